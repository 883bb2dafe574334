//! Every mix of changes that is worth trying, and how large a change each is.

use super::{Risk, Wish};
use crate::Tuning;
use rules::{Days, Journey, Pace, Question, Route};

/// The size of each change. Jobs cost the table nothing, the GM's own choices a little, and house rules the most.
const NEW_CREWS: f64 = 1.0;
const OWN_CHOICE: f64 = 2.0;
const NEW_POOL: f64 = 3.0;
const REST_DAYS: f64 = 4.0;
const MERCY: f64 = 6.0;
/// Besides, for each time that a leg or the pool is doubled or halved.
const A_DOUBLING: f64 = 2.0;

/// A party that rests, or is spared and limps on, may take so many times the trip's length for nothing. Each doubling
/// beyond that counts as a mercy.
const FREE_DELAY: f64 = 1.5;

const LEG_LENGTHS: [u32; 8] = [1, 2, 3, 5, 7, 10, 14, 30];
const SMALLER_POOLS: [u16; 4] = [75, 50, 35, 25];
const POOLS: [u16; 20] = [400, 300, 200, 150, 125, 100, 80, 65, 50, 40, 30, 25, 20, 15, 10, 7, 5, 3, 2, 1];
const MOST_THRESHOLDS: u8 = 20;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub tuning: Tuning,
    pub takes_best_crews: bool,
    pub size: f64,
    /// Only playing it shows how long the trip then takes.
    is_delay_counted: bool,
}

impl Candidate {
    /// Adds to its size for a trip that takes `delay` times its length, once. Returns whether it grew.
    pub fn count_delay(&mut self, delay: f64) -> bool {
        let Tuning { rest_at, camp_eases, one_level_a_leg, .. } = self.tuning;
        let spares_the_party = rest_at.is_some() || camp_eases || one_level_a_leg;
        let grows = !self.is_delay_counted && spares_the_party && delay > FREE_DELAY;
        if grows {
            self.size += MERCY * (delay / FREE_DELAY).log2();
        }
        self.is_delay_counted = true;
        grows
    }

    pub fn applied_to(&self, question: &Question) -> Question {
        applied(question, &self.tuning, self.takes_best_crews)
    }
}

pub(super) fn applied(question: &Question, tuning: &Tuning, takes_best_crews: bool) -> Question {
    let mut question = question.clone();
    if let Some(leg) = question.first_leg().filter(|_| takes_best_crews) {
        for (job, step) in question.journey.travel_mode().jobs() {
            let crew = leg.best_crew_at(&question.journey, step);
            question.journey.orders.set_crew(job, crew);
        }
    }
    let Journey { orders, rulebook, route, .. } = &mut question.journey;
    (orders.leg_days, orders.pace, orders.rest_at) = (tuning.leg_days, tuning.pace, tuning.rest_at);
    tuning.write_into(rulebook);
    *route = Route::with_pool(route.travel_mode(), route.stretches().to_vec(), tuning.pool_percent);
    question
}

/// The first changes nothing.
pub(super) fn smallest_first(question: &Question, untuned: &Tuning, wish: Wish) -> Vec<Candidate> {
    let mut all =
        Mixes(vec![Candidate { tuning: untuned.clone(), takes_best_crews: false, size: 0.0, is_delay_counted: false }]);
    let journey = &question.journey;
    let mode = journey.travel_mode();
    let wants_scenes = wish.scenes.is_some();
    if applied(question, untuned, true) != applied(question, untuned, false) {
        all.vary([(true, NEW_CREWS)], |it, takes| it.takes_best_crews = takes);
    }
    if mode.rules().has_pace && !wish.keeps_pace {
        let paces = Pace::ALL.into_iter().filter(|&pace| pace != untuned.pace);
        all.vary(paces.map(|pace| (pace, OWN_CHOICE)), |it, pace| it.tuning.pace = pace);
    }
    if mode.rules().has_leg_length {
        let lengths = leg_lengths(journey.days_ahead(), untuned.leg_days, wish.scenes).into_iter();
        let size = |days: Days| OWN_CHOICE + doublings(days.to_f64() / untuned.leg_days.to_f64());
        all.vary(lengths.map(|days| (days, size(days))), |it, days| it.tuning.leg_days = days);
    }
    if mode.rules().has_pool {
        let pools = if wants_scenes { &POOLS[..] } else { &SMALLER_POOLS };
        let pools = pools.iter().copied().filter(|&percent| percent != Route::WHOLE_POOL);
        let size = |percent| NEW_POOL + doublings(f64::from(percent) / f64::from(Route::WHOLE_POOL));
        all.vary(pools.map(|percent| (percent, size(percent))), |it, percent| it.tuning.pool_percent = percent);
    }
    if wants_scenes && mode.rules().has_leg_length && !untuned.event_every_leg {
        all.vary([(true, OWN_CHOICE)], |it, has_events| it.tuning.event_every_leg = has_events);
    }
    if let Some(&usual) = untuned.thresholds.first().filter(|_| wants_scenes && !mode.rules().event_every_leg) {
        let sides = journey.rulebook.encounters.sides;
        let thresholds = (1..=sides).rev().step_by(sides.div_ceil(MOST_THRESHOLDS).into());
        let size = |least: u8| OWN_CHOICE + doublings(f64::from(sides + 1 - least) / f64::from(sides + 1 - usual));
        all.vary(thresholds.map(|least| (least, size(least))), |it, least| it.tuning.thresholds.fill(least));
    }
    if wish.risk != Risk::AsWritten && mode.takes_hit_dice() {
        // The lower the level that stops the party, the more days it costs.
        let levels = (1..=3).map(|level| (level, REST_DAYS + f64::from(3 - level) / 2.0));
        all.vary(levels, |it, level| it.tuning.rest_at = Some(level));
        all.vary((!untuned.one_level_a_leg).then_some(((), MERCY)), |it, ()| it.tuning.one_level_a_leg = true);
        all.vary((!untuned.camp_eases).then_some(((), MERCY)), |it, ()| it.tuning.camp_eases = true);
    }
    all.0.sort_by(|a, b| a.size.total_cmp(&b.size));
    all.0
}

struct Mixes(Vec<Candidate>);

impl Mixes {
    /// Adds a copy of every candidate for each of these values, which come with their sizes.
    fn vary<T: Copy>(&mut self, values: impl IntoIterator<Item = (T, f64)>, set: impl Fn(&mut Candidate, T)) {
        let so_far = self.0.len();
        for (value, size) in values {
            for at in 0..so_far {
                let mut candidate = self.0[at].clone();
                set(&mut candidate, value);
                candidate.size += size;
                self.0.push(candidate);
            }
        }
    }
}

fn doublings(ratio: f64) -> f64 {
    A_DOUBLING * ratio.log2().abs()
}

/// The usual lengths up to the whole route, and those that would give so many scenes with an event in each leg.
fn leg_lengths(route: Days, present: Days, scenes: Option<u32>) -> Vec<Days> {
    let usual =
        LEG_LENGTHS.map(Days::whole).into_iter().filter(|&days| days < route && (days > present || scenes.is_some()));
    let mut lengths: Vec<Days> = usual.chain([Days::whole(route.ceil())]).collect();
    // Poor routes and exhaustion slow the party, so each leg may need some room to spare.
    for (scenes, percent) in scenes.into_iter().flat_map(|scenes| [90, 100, 115, 135, 200].map(|it| (scenes, it))) {
        let length = route.scaled(percent, 100 * u64::from(scenes.max(1)));
        let parts_of_a_day = if length > Days::whole(3) { 1 } else { 4 };
        lengths.push(Days::ONE.scaled(length.scaled(parts_of_a_day, 1).ceil().into(), parts_of_a_day));
    }
    lengths.retain(|&days| days != present && crate::limits::leg(days).is_ok());
    lengths.sort_unstable();
    lengths.dedup();
    lengths
}
