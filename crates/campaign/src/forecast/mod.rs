//! Putting the present plan to the forecast, and taking its advice.

mod job;
mod tuner;
mod weather;

pub use job::{Answer, ForecastJob};
pub use tuner::{Offer, Progress, Risk, Tuner, TuningQuestion, Wish};

use crate::leg::SceneId;
use crate::map::Hex;
use crate::party::{Order, Party};
use crate::{CharacterId, Command, Moment, RouteEdit, Settings, State, Stretch, StretchEdit};
use job::ROUGH;
use rules::{Alternative, Bonus, Days, Forecast, Job, Leg, Question, Stop};
use std::sync::Arc;

/// Why there is nothing to forecast.
#[derive(Clone, Debug, PartialEq)]
pub enum Lacking {
    Route,
    Party,
}

/// A question for the forecast, with what its answer's places and days stand for.
#[derive(Clone, Debug, PartialEq)]
pub struct ForecastRequest {
    pub question: Question,
    /// By the question's places.
    pub stretches: Vec<Stretch>,
    /// For a party with no destination, the hexes from its own to the settlement. Otherwise it is empty.
    pub way_home: Vec<Hex>,
    pub party: Party,
    /// The days of the campaign before the question's first. They are left out so that its tallies stay exact.
    pub days_before: u32,
    pub settings: Arc<Settings>,
    /// The bonuses that the sheets lack, which count as +0.
    pub missing: Vec<(CharacterId, Bonus)>,
}

impl ForecastRequest {
    /// With no destination, it is of the way to the nearest known settlement.
    pub fn of(state: &State, moment: &Moment) -> Result<Self, Lacking> {
        match &moment.leg {
            Some(leg) if leg.course.is_some() => {
                let stretches = moment.way_home(state).ok_or(Lacking::Route)?;
                let way_home =
                    moment.place.hex.into_iter().chain(stretches.iter().flat_map(|it| it.path.hexes.clone())).collect();
                Ok(Self { way_home, ..Self::along(state, moment, stretches)? })
            }
            Some(leg) if !leg.route_waits && !leg.is_cut_short => {
                Self::new(state, moment, state.plan.ahead.clone(), moment.numbers.clone(), moment.leg_numbers)
            }
            _ => Self::along(state, moment, moment.plan.ahead.clone()),
        }
    }

    /// The party as it is now, setting out along these stretches.
    pub fn along(state: &State, moment: &Moment, stretches: Vec<Stretch>) -> Result<Self, Lacking> {
        let journey = moment.numbers_along(&stretches);
        Self::new(state, moment, stretches, journey, None)
    }

    fn new(
        state: &State,
        moment: &Moment,
        stretches: Vec<Stretch>,
        mut journey: rules::Journey,
        leg: Option<Leg>,
    ) -> Result<Self, Lacking> {
        let plan = &moment.plan;
        let party = moment.next_party();
        let started = state.live.journey.as_ref().map_or(journey.progress.elapsed, |journey| journey.started);
        let days_before = started.min(journey.progress.elapsed).floor();
        journey.progress.elapsed = journey.progress.elapsed - Days::whole(days_before);
        party.give_orders_to(&mut journey);
        let mut question = weather::question(journey, state, days_before);
        question.leg = leg;
        question.fights = plan.fights;
        question.thresholds = state.thresholds_along(&stretches);
        let scenes = moment.leg.iter().filter(|_| leg.is_some()).flat_map(|leg| &leg.scenes);
        question.encounters_waiting =
            scenes.filter(|scene| matches!(scene.id, SceneId::Check(_)) && scene.outcome.is_none()).count() as u32;
        question.deadline = plan.deadline.map(|day| Days::whole(day) - Days::whole(days_before));
        let leg = question.first_leg().ok_or(Lacking::Route)?;
        party.adventurers().next().ok_or(Lacking::Party)?;
        let journey = &mut question.journey;
        for (job, step) in plan.mode.jobs() {
            let crew = leg.crew_at(journey, step);
            let helper = crew.helper.filter(|&helper| journey.party[helper].can_help_at(step));
            journey.orders.set_crew(job, rules::Crew { helper, ..crew });
        }
        let missing = leg.missing_bonuses(journey).into_iter().map(|(at, bonus)| (party.characters[at].id, bonus));
        let missing = missing.collect();
        Ok(Self {
            question,
            stretches,
            way_home: Vec::new(),
            party,
            days_before,
            settings: state.settings.clone(),
            missing,
        })
    }

    /// From so few runs that a tap can wait for them.
    pub fn rough_chance_of_death(&self) -> f64 {
        let mut forecast = Forecast::new(self.question.clone());
        forecast.run_until(ROUGH.runs, ROUGH.legs);
        forecast.tally().share(forecast.tally().deaths)
    }

    /// The one command that takes this advice.
    pub fn command(&self, alternative: Alternative) -> Option<Command> {
        let with_rule = |switch_on: fn(&mut rules::Rulebook)| {
            let mut settings = Settings::clone(&self.settings);
            switch_on(&mut settings.rulebook);
            Command::Settings(Box::new(settings))
        };
        Some(match alternative {
            Alternative::Crews { navigate, camp } => {
                let crews = self.question.journey.travel_mode().jobs().map(|(job, _)| {
                    let crew = self.party.crew_at(if job == Job::Camp { camp } else { navigate })?;
                    Some(Command::Order(Order::Crew(job, crew)))
                });
                Command::Together(crews.collect::<Option<_>>()?)
            }
            Alternative::Pace(pace) => Command::Order(Order::Pace(pace)),
            Alternative::LegDays(days) => Command::Order(Order::LegDays(days)),
            Alternative::SettlementAfter(at) => {
                Command::Route(RouteEdit::Change(self.stretches.get(at)?.id, StretchEdit::Stop(Stop::Settlement)))
            }
            Alternative::SettlementWithin(at) => Command::Route(RouteEdit::SettleWithin(self.stretches.get(at)?.id)),
            Alternative::CampEases => with_rule(|book| book.camp_eases = true),
            Alternative::OneLevelALeg => with_rule(|book| book.one_level_a_leg = true),
            _ => return None,
        })
    }
}
