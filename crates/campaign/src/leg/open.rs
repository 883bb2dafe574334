//! How the open leg stands, once it has been replayed.

use super::{Ask, Check, Itinerary, Question, Replay, Scene, SetAside};
use crate::explore::Course;
use crate::limits::Refusal;
use crate::party::Order;
use crate::weather::LegWeather;
use crate::{Journey, State, Stretch};
use rules::{Leg, LegStep};

#[derive(Clone, Debug, PartialEq)]
pub struct OpenLeg {
    pub number: u32,
    pub steps: &'static [LegStep],
    pub step: LegStep,
    pub question: Question,
    pub sky: LegWeather,
    pub stays_put: bool,
    /// Nothing has been rolled or played, so the party is still between legs.
    pub is_fresh: bool,
    /// Its ground and time are settled, by a hit, a miss or the day's march.
    pub has_moved: bool,
    /// The GM has ended the journey, and only the last questions are left.
    pub is_cut_short: bool,
    /// Every roll that it has come to.
    pub asks: Vec<Ask>,
    /// Empty until its ground and time are known.
    pub scenes: Vec<Scene>,
    /// The same, and none beyond a stop.
    pub checks: Vec<Check>,
    pub set_aside: Vec<SetAside>,
    /// What starts with the next leg.
    pub next_orders: Vec<Order>,
    pub route_waits: bool,
    /// Not all of the route edits that wait have lapsed.
    pub has_new_route: bool,
    /// What waits is a turn or a new course.
    pub leaves_the_way: bool,
    /// The stretch that the party set out in.
    pub started_in: Stretch,
    /// The leg's own stretch or, until the party has entered that, the one that it is in.
    pub reached: Stretch,
    /// `None` on a journey with a destination.
    pub course: Option<Course>,
    /// The changes that could not be made, by id.
    pub(crate) refused: Vec<(usize, Refusal)>,
}

impl OpenLeg {
    /// With no destination: whether it asks for a heading, or can still change the one that it has.
    pub fn takes_a_heading(&self) -> bool {
        self.question == Question::Heading || (self.is_fresh && !self.has_moved && !self.stays_put)
    }

    /// With no destination: whether it has stopped at a scene of its march, and rolled nothing since.
    pub fn can_turn_aside(&self) -> bool {
        let has_stopped = self.scenes.iter().any(|scene| scene.is_stop);
        let is_pending = |roll| matches!(&self.question, Question::Rolls(rolls) if rolls.contains(roll));
        let has_rolled_since = self.asks.iter().any(|ask| ask.roll.step > LegStep::Scenes && !is_pending(&ask.roll));
        self.course.is_some() && has_stopped && !has_rolled_since && !self.is_cut_short
    }

    /// Whether it waits for a heading, or for the terrain of the hex that one leads into.
    pub fn asks_the_way(&self) -> bool {
        matches!(self.question, Question::Heading | Question::Terrain(_))
    }

    pub(crate) fn of(state: &State, journey: &Journey, replay: &Replay, leg: &Leg, itinerary: &Itinerary) -> Self {
        let inputs = &journey.inputs;
        let at = replay.in_play.journey.progress.position;
        let underfoot = &state.plan.ahead[at.stretch.min(leg.stretch())];
        let has_entered = itinerary.plan.has_entered(underfoot.id);
        Self {
            number: journey.leg,
            steps: leg.steps(),
            step: if replay.is_cut_short { LegStep::Done } else { leg.next_step() },
            question: replay.question.clone().unwrap_or(Question::Over),
            sky: inputs.sky,
            stays_put: inputs.stays_put,
            is_fresh: inputs.is_fresh(),
            has_moved: replay.march.is_some() && !inputs.stays_put,
            is_cut_short: replay.is_cut_short,
            asks: replay.asks.clone(),
            scenes: replay.scenes.clone(),
            checks: replay.checks.clone(),
            set_aside: replay.set_aside(itinerary),
            next_orders: inputs.next_orders.clone(),
            route_waits: !inputs.route_edits.is_empty(),
            has_new_route: inputs.route_edits.len() > itinerary.lapsed.len(),
            leaves_the_way: inputs.leaves_the_way(),
            started_in: state.plan.ahead[journey.position.stretch.min(leg.stretch())].clone(),
            reached: itinerary.plan.behind.last().filter(|_| !has_entered).unwrap_or(underfoot).clone(),
            course: None,
            refused: replay.refused.clone(),
        }
    }
}
