//! Playing the rest of a journey many times, through the same steps as play.

mod advice;
mod autopilot;
mod larder;
mod skies;
mod tally;

pub use advice::Alternative;
pub use tally::{Histogram, Tally};

use crate::{Climate, Days, Halt, Journey, Leg, LegStep, Season, Sky, Weather, WeatherOdds};
use autopilot::Autopilot;
use larder::Larder;
use serde::{Deserialize, Serialize};

/// The weather that a forecast assumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    Fixed(Sky),
    Drawn(Climate, Season),
}

/// An allowance for fights: on this share of legs, everyone spends Hit Dice on a short rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fights {
    pub percent_of_legs: u8,
    pub hit_dice: u8,
}

/// What to forecast. Jobs, pace, rest days and leg length stay as the journey's orders have them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    pub journey: Journey,
    /// The leg in play, which every run finishes first.
    pub leg: Option<Leg>,
    pub outlook: Outlook,
    pub fights: Fights,
    /// Days since the journey began.
    pub deadline: Option<Days>,
    /// Where ground has an encounter threshold of its own. Each holds up to so many planned days along the route.
    #[serde(default)]
    pub thresholds: Vec<(Days, Option<u8>)>,
    /// The encounters that the leg in play has rolled and has yet to play.
    #[serde(default)]
    pub encounters_waiting: u32,
    /// The outlook's season gives way to each of these on its day. Days count from 1, and are in order.
    #[serde(default)]
    pub seasons: Vec<(u32, Season)>,
    /// In the place of the standard odds.
    #[serde(default)]
    pub climates: Vec<(Climate, Season, WeatherOdds)>,
    /// For a leg that starts on one of these days, whatever the outlook.
    #[serde(default)]
    pub chosen_weather: Vec<(u32, Weather)>,
}

impl Question {
    /// With no fights and no deadline.
    pub fn new(journey: Journey, outlook: Outlook) -> Self {
        Self {
            journey,
            leg: None,
            outlook,
            fights: Fights::default(),
            deadline: None,
            thresholds: Vec::new(),
            encounters_waiting: 0,
            seasons: Vec::new(),
            climates: Vec::new(),
            chosen_weather: Vec::new(),
        }
    }
}

/// A forecast in progress. Run `n` always has the same dice, so a question always gives the same figures, and two
/// questions are compared on the same luck. Its memory does not grow with the runs.
#[derive(Clone, Debug)]
pub struct Forecast {
    question: Question,
    /// The journey that each run plays on, reset from the question.
    scratch: Journey,
    autopilot: Autopilot,
    /// A run that lasts longer never arrives.
    give_up: Days,
    /// As each run finds it.
    larder: Option<Larder>,
    first_run: u32,
    tally: Tally,
}

impl Forecast {
    pub fn new(mut question: Question) -> Self {
        let start = &mut question.journey;
        start.party.truncate(Journey::PARTY_LIMIT);
        // Features bear on no roll, and leaving them out spares each run a copy of their names.
        start.party.iter_mut().for_each(|member| member.resources.features.clear());
        // What the open leg has already cost is no longer a risk.
        question.leg.iter_mut().for_each(|leg| leg.newly_strained = 0);
        let give_up = start.progress.elapsed + start.days_ahead().scaled(20, 1) + Days::whole(365);
        let larder = Larder::open(start);
        let scratch = start.clone();
        let tally = Tally::new(start);
        Self { autopilot: Autopilot::new(&question), question, scratch, give_up, larder, first_run: 0, tally }
    }

    /// It counts its runs from this one, and so shares no dice with a forecast of fewer.
    pub fn from_run(question: Question, first_run: u32) -> Self {
        Self { first_run, ..Self::new(question) }
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Plays more runs, until there are `runs` in all or `legs` legs have been played in all.
    pub fn run_until(&mut self, runs: u32, legs: u64) {
        while self.tally.runs < runs && self.tally.legs_played < legs {
            self.run();
        }
    }

    /// Inlined, it would be compiled as its caller is, which may be for size.
    #[inline(never)]
    fn run(&mut self) {
        let Self { question, scratch: journey, autopilot, tally, give_up, larder, first_run } = self;
        let mut larder = *larder;
        let start = &question.journey;
        journey.party.iter_mut().zip(&start.party).for_each(|(member, fresh)| member.go_back_to(fresh));
        (journey.progress, journey.supplies, journey.orders) = (start.progress, start.supplies, start.orders);
        autopilot.start(first_run.wrapping_add(tally.runs), question);
        let mut open = question.leg;
        let mut legs = 0;
        let mut strained = 0;
        let arrived = loop {
            autopilot.next_leg(journey.progress.elapsed);
            journey.orders.stay_put |= open.is_none() && journey.is_due_a_rest_day();
            let Some(mut leg) = open.take().or_else(|| Leg::set_out(journey, autopilot)) else { break true };
            legs += 1;
            let played = play(&mut leg, journey, autopilot, question.fights);
            let newly_strained = leg.newly_strained & !strained;
            if newly_strained != 0 {
                tally.note_strain(newly_strained, (strained == 0).then_some(leg.stretch()));
                strained |= newly_strained;
            }
            larder.iter_mut().for_each(|larder| larder.note_leg(journey));
            match played {
                Ok(()) => tally.note_leg(journey),
                Err(Halt::Collapsed(who)) => {
                    tally.note_death(who, leg.stretch());
                    break false;
                }
                Err(_) => break false,
            }
            if journey.has_arrived() {
                break true;
            }
            if journey.progress.elapsed > *give_up {
                break false;
            }
            journey.orders.stay_put = false;
            if let Some(rest) = journey.assumed_rest() {
                journey.rest(rest);
            }
        };
        tally.note_run(legs, strained != 0, larder.is_some_and(|larder| larder.ran_out()));
        if arrived {
            let elapsed = journey.progress.elapsed;
            let on_time = question.deadline.is_some_and(|deadline| elapsed <= deadline + Days::SLACK);
            tally.note_arrival(elapsed, legs, autopilot.events, autopilot.rolls, on_time);
            larder.iter().for_each(|larder| tally.note_rations(larder.needed()));
        }
    }
}

#[inline(always)]
fn play(leg: &mut Leg, journey: &mut Journey, autopilot: &mut Autopilot, fights: Fights) -> Result<(), Halt> {
    if fights.hit_dice > 0 && leg.next_step() <= LegStep::Scenes && autopilot.fights(fights) {
        fight(leg, journey, autopilot, fights.hit_dice)?;
    }
    leg.finish(journey, autopilot)
}

/// Plays up to the event, where a fight falls.
#[inline(never)]
fn fight(leg: &mut Leg, journey: &mut Journey, autopilot: &mut Autopilot, hit_dice: u8) -> Result<(), Halt> {
    while leg.next_step() < LegStep::Scenes {
        leg.advance(journey, autopilot)?;
    }
    journey.party.iter_mut().filter(|member| member.present).for_each(|member| member.hit_dice.lose(hit_dice));
    Ok(())
}
