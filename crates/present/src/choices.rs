//! The choices of a leg, each with what it would bring.

use crate::words::{self, percent};
use crate::{Named, titles};
use campaign::leg::Offer;
use campaign::party::Crew;
use campaign::{Moment, Settings};
use rules::{Boon, Check, Effect, Gift, Job, Journey, Leg, LegStep, Mood, Odds, Pace, Resource, Ruling, TravelMode};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub detail: String,
}

/// Who could hold one job, each with the chance of success on this leg.
#[derive(Clone, Debug, PartialEq)]
pub struct JobChoices {
    pub job: Job,
    pub step: LegStep,
    /// As last ordered, even if that waits for the next leg.
    pub current: Crew,
    /// Each traveller as the roller, keeping a helper where the crew has one.
    pub rollers: Vec<Choice<Crew>>,
    /// Nobody, then everyone who qualifies.
    pub helpers: Vec<Choice<Crew>>,
}

/// `None` if the roller's bonus is unknown.
fn success(leg: &Leg, journey: &Journey, step: LegStep, crew: rules::Crew) -> Option<f64> {
    let test = leg.test_at(journey, step, crew, Ruling::default());
    test.bonus.map(|_| Odds::of(&test).success())
}

/// Empty with no route or no party.
pub fn jobs(moment: &Moment) -> Vec<JobChoices> {
    moment.plan.mode.jobs().filter_map(|(job, step)| job_choices(moment, job, step)).collect()
}

fn job_choices(moment: &Moment, job: Job, step: LegStep) -> Option<JobChoices> {
    let (leg, party) = (moment.ready_leg()?, &moment.party);
    let is_able = |who| party.get(who).is_some_and(|it| it.member.can_help_at(step));
    let ordered = moment.next_party().orders.crew(job).filter(|crew| party.travellers().any(|it| it.id == crew.roller));
    let current =
        ordered.map(|crew| Crew { helper: crew.helper.filter(|&it| is_able(it)), ..crew }).or(moment.crew(job))?;
    let choice = |value: Crew, label: &str| {
        let chance = party.places_of(value).and_then(|crew| success(&leg, &moment.numbers, step, crew));
        Choice { value, label: label.into(), detail: chance.map_or("bonus unknown".into(), percent) }
    };
    let rollers = party.travellers().map(|roller| {
        let mut helpers = current.helper.into_iter().chain(party.travellers().map(|it| it.id));
        let crew = Crew { roller: roller.id, helper: helpers.find(|&who| who != roller.id && is_able(who)) };
        choice(if roller.id == current.roller { current } else { crew }, &roller.sheet.name)
    });
    let helpers = party.travellers().filter(|it| it.id != current.roller && is_able(it.id));
    let helpers = helpers.map(|helper| choice(Crew { helper: Some(helper.id), ..current }, &helper.sheet.name));
    let helpers = [choice(Crew { helper: None, ..current }, "Nobody")].into_iter().chain(helpers).collect();
    Some(JobChoices { job, step, current, rollers: rollers.collect(), helpers })
}

pub fn paces(moment: &Moment) -> Vec<Choice<Pace>> {
    let choice = |value: Pace| {
        let mut journey = moment.numbers.clone();
        journey.orders.pace = value;
        let time = match value {
            Pace::Slow => "×1⅓ time",
            Pace::Regular => "normal time",
            Pace::Fast => "×⅔ time",
        };
        let mut detail = time.to_owned();
        if let Some(leg) = moment.ready_leg().filter(|_| moment.stretch.as_ref().is_some_and(|stretch| !stretch.road)) {
            let hit = success(&leg, &journey, LegStep::Navigation, leg.crew_at(&journey, LegStep::Navigation));
            let hit = hit.map(|hit| format!(", {} to hit", percent(hit))).unwrap_or_default();
            detail = format!("DC {}{hit}, {time}", leg.navigation_dc(&journey));
        }
        Choice { value, label: value.name().into(), detail }
    };
    Pace::ALL.map(choice).into()
}

/// What a boon would bring. The saves are reckoned at this leg's DC.
pub fn boon(boon: Boon, moment: &Moment) -> String {
    let journey = &moment.numbers;
    let saves = |good_route| {
        let leg = moment.ready_leg()?;
        let each = journey.present().map(|(roller, _)| {
            let mut test =
                leg.test_at(journey, LegStep::Travel, rules::Crew { roller, helper: None }, Ruling::default());
            test.good_route = good_route;
            test.bonus.map(|_| Odds::of(&test).success())
        });
        each.sum::<Option<f64>>().map(|sum| percent(sum / journey.present().count() as f64))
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
        let (name, effect) = (settings.condition_name(id), words::condition_effect(id, settings));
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
