//! What the runs of a forecast add up to.

use crate::{Days, Journey, Rations};
use serde::{Deserialize, Serialize};

/// Counts of whole numbers, in a fixed number of equal buckets that widen when a value overflows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    /// A bucket holds 2 to this power of values.
    shift: u32,
    counts: Vec<u32>,
}

impl Histogram {
    const BUCKETS: usize = 1024;

    fn new() -> Self {
        Self { shift: 0, counts: vec![0; Self::BUCKETS] }
    }

    #[inline]
    fn add(&mut self, value: u32) {
        while (value >> self.shift) as usize >= Self::BUCKETS {
            for bucket in 0..Self::BUCKETS {
                self.counts[bucket] = self.counts.iter().skip(2 * bucket).take(2).sum();
            }
            self.shift += 1;
        }
        self.counts[(value >> self.shift) as usize] += 1;
    }

    /// How many values share a bucket.
    pub fn width(&self) -> u32 {
        1 << self.shift
    }

    /// Each bucket's lowest value and its count, in order.
    pub fn buckets(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..).map(|bucket| bucket << self.shift).zip(self.counts.iter().copied())
    }

    /// The value that this share of the counts do not exceed. `None` while it is empty.
    pub fn quantile(&self, share: f64) -> Option<u32> {
        let wanted = (f64::from(self.counts.iter().sum::<u32>()) * share).max(1.0);
        let mut seen = 0;
        self.buckets().find_map(|(value, count)| {
            seen += count;
            (f64::from(seen) >= wanted).then_some(value)
        })
    }

    /// The same, from the top of its bucket: an amount that is sure to be enough.
    pub fn ceiling(&self, share: f64) -> Option<u32> {
        self.quantile(share).map(|lowest| lowest + self.width() - 1)
    }
}

/// Counts are of runs. Lists are by place in the party or on the route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub runs: u32,
    pub legs_played: u64,
    pub arrivals: u32,
    pub deaths: u32,
    /// Someone gained a level of exhaustion.
    pub exhausted: u32,
    /// Food or water ran out.
    pub ran_out: u32,
    pub on_time: u32,
    /// The day of arrival, counted from the start of the journey.
    pub arrival_day: Histogram,
    /// The events still to come, in the runs that arrive.
    pub events: Histogram,
    /// The rolls still to come, in the runs that arrive.
    pub rolls: Histogram,
    /// The rations of each that the party must set out with, in the runs that arrive. Empty with no supplies.
    #[serde(default = "Histogram::new")]
    pub food_needed: Histogram,
    #[serde(default = "Histogram::new")]
    pub water_needed: Histogram,
    /// Of the longest run.
    #[serde(default)]
    pub most_legs: u32,
    pub deaths_of: Vec<u32>,
    pub deaths_in: Vec<u32>,
    pub exhausted_of: Vec<u32>,
    /// Where the first level of exhaustion came.
    pub exhausted_in: Vec<u32>,
    total_days: f64,
    total_legs: u64,
    /// For each part of the route: the legs that ended there, then each member's Hit Dice summed over them.
    trail: Vec<[u32; 1 + Journey::PARTY_LIMIT]>,
    parts_per_measure: f64,
}

impl Tally {
    const PARTS: usize = 20;
    /// Means settle long before rare events do, and noting every leg of every run would cost a twentieth of the time.
    const RUNS_IN_THE_TRAIL: u32 = 2_000;

    pub(super) fn new(journey: &Journey) -> Self {
        let members = vec![0; journey.party.len()];
        let stretches = vec![0; journey.route.stretches().len()];
        Self {
            runs: 0,
            legs_played: 0,
            arrivals: 0,
            deaths: 0,
            exhausted: 0,
            ran_out: 0,
            on_time: 0,
            arrival_day: Histogram::new(),
            events: Histogram::new(),
            rolls: Histogram::new(),
            food_needed: Histogram::new(),
            water_needed: Histogram::new(),
            most_legs: 0,
            deaths_of: members.clone(),
            deaths_in: stretches.clone(),
            exhausted_of: members,
            exhausted_in: stretches,
            total_days: 0.0,
            total_legs: 0,
            trail: vec![Default::default(); Self::PARTS + 1],
            parts_per_measure: Self::PARTS as f64 / journey.route.total().max(1) as f64,
        }
    }

    /// A count as a share of all runs.
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.runs.max(1))
    }

    /// Runs that were given up, far past the planned length.
    pub fn never_arrive(&self) -> u32 {
        self.runs - self.arrivals - self.deaths
    }

    /// Over the runs that arrive; `None` if none does.
    pub fn mean_days(&self) -> Option<f64> {
        (self.arrivals > 0).then(|| self.total_days / f64::from(self.arrivals))
    }

    /// Over the runs that arrive; `None` if none does.
    pub fn mean_legs(&self) -> Option<f64> {
        (self.arrivals > 0).then(|| self.total_legs as f64 / f64::from(self.arrivals))
    }

    /// A member's mean Hit Dice after a leg, by the share of the route behind it. Thinly sampled places are left out.
    pub fn hit_dice_along(&self, who: usize) -> impl Iterator<Item = (f64, f64)> + '_ {
        let sampled =
            self.trail.iter().enumerate().filter(|(_, sums)| sums[0] > self.runs.min(Self::RUNS_IN_THE_TRAIL) / 50);
        sampled.filter_map(move |(part, sums)| {
            Some((part as f64 / Self::PARTS as f64, f64::from(*sums.get(1 + who)?) / f64::from(sums[0])))
        })
    }

    #[inline]
    pub(super) fn note_leg(&mut self, journey: &Journey) {
        if self.runs >= Self::RUNS_IN_THE_TRAIL {
            return;
        }
        let covered = journey.route.covered(journey.progress.position) as i64 as f64;
        let sums = &mut self.trail[((covered * self.parts_per_measure + 0.5) as usize).min(Self::PARTS)];
        sums[0] = sums[0].wrapping_add(1);
        for (sum, member) in sums[1..].iter_mut().zip(&journey.party) {
            *sum = sum.wrapping_add(member.hit_dice.left().into());
        }
    }

    pub(super) fn note_strain(&mut self, members: u16, first_in: Option<usize>) {
        for (who, count) in self.exhausted_of.iter_mut().enumerate() {
            *count += u32::from(members >> who & 1);
        }
        if let Some(stretch) = first_in {
            self.exhausted_in[stretch] += 1;
        }
    }

    pub(super) fn note_death(&mut self, who: usize, stretch: usize) {
        self.deaths += 1;
        self.deaths_of[who] += 1;
        self.deaths_in[stretch] += 1;
    }

    pub(super) fn note_run(&mut self, legs: u32, exhausted: bool, ran_out: bool) {
        self.runs += 1;
        self.legs_played += u64::from(legs);
        self.most_legs = self.most_legs.max(legs);
        self.exhausted += u32::from(exhausted);
        self.ran_out += u32::from(ran_out);
    }

    pub(super) fn note_rations(&mut self, needed: Rations) {
        self.food_needed.add(needed.food.ceil());
        self.water_needed.add(needed.water.ceil());
    }

    pub(super) fn note_arrival(&mut self, elapsed: Days, legs: u32, events: u32, rolls: u32, on_time: bool) {
        self.arrivals += 1;
        self.on_time += u32::from(on_time);
        self.total_days += elapsed.to_f64();
        self.total_legs += u64::from(legs);
        self.arrival_day.add(elapsed.ceil());
        self.events.add(events);
        self.rolls.add(rolls);
    }
}
