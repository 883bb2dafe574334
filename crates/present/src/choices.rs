//! The choices of a leg, each with what it would bring.

use crate::words::{self, percent};
use crate::{Named, amounts, terms, titles};
use campaign::leg::Offer;
use campaign::{Moment, Settings, Stretch};
use rules::{Boon, Check, Days, Effect, Gift, Journey, Leg, LegStep, Mood, Odds, Pace, Resource, Ruling, TravelMode};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub detail: String,
}

/// `None` if the roller's bonus is unknown.
pub(crate) fn success(leg: &Leg, journey: &Journey, step: LegStep, crew: rules::Crew) -> Option<f64> {
    let test = leg.test_at(journey, step, crew, Ruling::default());
    test.bonus.map(|_| Odds::of(&test).success())
}

pub fn paces(moment: &Moment) -> Vec<Choice<Pace>> {
    let leg_is_a_day = moment.plan.mode.rules().leg_is_a_day;
    let is_rolled = |stretch: &Stretch| stretch.is_navigated_in(moment.plan.mode);
    let leg =
        moment.ready_leg().filter(|_| moment.stretch.as_ref().is_some_and(is_rolled) && fixed_pace(moment).is_none());
    let choice = |value: Pace| {
        let mut journey = moment.numbers.clone();
        journey.orders.pace = value;
        let gain = match value {
            _ if is_at_sea(moment) => format!("a {} pace once ashore", words::lower(value.name())),
            _ if leg_is_a_day => {
                format!("{} a day", amounts::exact_ground(days_march(value, moment), &moment.settings))
            }
            Pace::Slow => "×1⅓ time".into(),
            Pace::Regular => "normal time".into(),
            Pace::Fast => "×⅔ time".into(),
        };
        let roll = leg.map(|leg| {
            let chance = success(&leg, &journey, LegStep::Navigation, leg.crew_at(&journey, LegStep::Navigation));
            let aim = if leg_is_a_day { "to keep the way" } else { "to hit" };
            let chance = chance.map(|chance| format!(", {} {aim}", percent(chance))).unwrap_or_default();
            format!("DC {}{chance}", leg.navigation_dc(&journey))
        });
        Choice { value, label: value.name().into(), detail: words::joined(&[roll.unwrap_or_default(), gain], ", ") }
    };
    Pace::ALL.map(choice).into()
}

/// Over easy ground, by the transport that the day starts with.
fn days_march(pace: Pace, moment: &Moment) -> Days {
    moment.stretch.as_ref().map_or(pace.days_march(), |stretch| stretch.walking_days(pace.days_march()))
}

/// In a mode with a pace, only a ship fixes it at regular.
pub(crate) fn is_at_sea(moment: &Moment) -> bool {
    moment.leg_numbers.is_some_and(|leg| leg.fixed_pace() == Some(Pace::Regular))
}

/// Why the party has no choice of pace on this leg, if it has none.
pub fn fixed_pace(moment: &Moment) -> Option<&'static str> {
    match moment.leg_numbers?.fixed_pace()? {
        Pace::Slow => Some("Exhaustion has halved someone’s speed, so today’s pace is slow."),
        Pace::Regular | Pace::Fast => Some("A ship has no pace: it sails by day and night."),
    }
}

/// What a boon would bring. The saves are reckoned at this leg's DC.
pub fn boon(boon: Boon, moment: &Moment) -> String {
    let journey = &moment.numbers;
    let saves = |good_route| {
        let leg = moment.ready_leg()?;
        let savers = journey.present().filter(|(_, member)| !member.is_guide);
        let each = savers.map(|(roller, _)| {
            let mut test =
                leg.test_at(journey, LegStep::Travel, rules::Crew { roller, helper: None }, Ruling::default());
            test.good_route = good_route;
            test.bonus.map(|_| Odds::of(&test).success())
        });
        each.sum::<Option<f64>>().map(|sum| percent(sum / moment.party.adventurers().count() as f64))
    };
    let odds =
        saves(false).zip(saves(true)).map(|(plain, better)| format!(": on average {better} to pass, up from {plain}"));
    let speed = |speed_shift| {
        let mut journey = journey.clone();
        journey.progress.speed_shift = speed_shift;
        f64::from(journey.speed())
    };
    match boon {
        Boon::Speed => format!("The next leg’s ground takes {} less time", percent(1.0 - speed(0) / speed(1))),
        Boon::Advantage => format!("On everyone’s next Travel save{}", odds.unwrap_or_default()),
    }
}

/// What one character could recover tonight: "3rd-level slots +2".
pub fn recoveries(offer: &Offer, moment: &Moment) -> Vec<(Resource, String)> {
    let Some(character) = moment.party.get(offer.who) else { return Vec::new() };
    let label = |resource, amount| format!("{} +{amount}", titles::resource(&character.resource_name(resource)));
    offer.options.iter().map(|&(resource, amount)| (resource, label(resource, amount))).collect()
}

/// A gift for each condition that matters in the mode, and for one like Forgetful, for each check that it could spoil.
pub fn gifts(settings: &Settings, mode: TravelMode, mood: Mood) -> Vec<(Gift, String)> {
    let mut gifts = Vec::new();
    for (id, condition) in settings.rulebook.conditions_of(mood).filter(|(_, condition)| condition.matters_in(mode)) {
        let name = settings.condition_name(id);
        let effect = terms::condition_effect(id, settings);
        if !condition.has(Effect::Forget) {
            gifts.push((Gift { condition: id, forgets: Check::Travel }, format!("{name}: {effect}")));
            continue;
        }
        let effect = if condition.effects.len() == 1 { "disadvantage" } else { &effect };
        for (step, check) in mode.rules().steps.iter().filter_map(|step| Some((step, step.check()?))) {
            gifts.push((Gift { condition: id, forgets: check }, format!("{name}: {effect} on {}", step.name())));
        }
    }
    gifts
}
