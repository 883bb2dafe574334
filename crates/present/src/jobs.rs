//! Who could do what on this leg, each with their chance.

use crate::choices::{Choice, success};
use crate::words::percent;
use campaign::party::{Character, Crew};
use campaign::{CharacterId, Moment};
use rules::{CheckTime, Hindrance, Hour, Job, LegStep, Watch};

/// Who could hold one job.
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

/// One traveller's day, apart from the crews.
#[derive(Clone, Debug, PartialEq)]
pub struct DayJob {
    pub who: CharacterId,
    pub name: String,
    /// As last ordered, whether or not they can.
    pub forages: bool,
    /// Their chance, or what keeps them from it.
    pub foraging: String,
    pub is_watchful: bool,
    /// They navigate, and so cannot be made to watch.
    pub is_busy: bool,
    /// Their passive Perception, or what keeps them from watching.
    pub watching: String,
}

fn chance(chance: Option<f64>) -> String {
    chance.map_or("bonus unknown".into(), percent)
}

/// Empty with no route or no party.
pub fn crews(moment: &Moment) -> Vec<JobChoices> {
    moment.plan.mode.jobs().filter_map(|(job, step)| job_choices(moment, job, step)).collect()
}

fn job_choices(moment: &Moment, job: Job, step: LegStep) -> Option<JobChoices> {
    let leg = moment.ready_leg()?;
    let party = &moment.party;
    let is_able = |who| party.get(who).is_some_and(|it| it.member.can_help_at(step));
    let ordered = moment.next_party().orders.crew(job).filter(|crew| party.travellers().any(|it| it.id == crew.roller));
    let current =
        ordered.map(|crew| Crew { helper: crew.helper.filter(|&it| is_able(it)), ..crew }).or(moment.crew(job))?;
    let choice = |value: Crew, label: &str| {
        let odds = party.places_of(value).and_then(|crew| success(&leg, &moment.numbers, step, crew));
        Choice { value, label: label.into(), detail: chance(odds) }
    };
    let rollers = party.travellers().map(|roller| {
        let mut helpers = current.helper.into_iter().chain(party.travellers().map(|it| it.id));
        let crew = Crew { roller: roller.id, helper: helpers.find(|&who| who != roller.id && is_able(who)) };
        let mut choice = choice(if roller.id == current.roller { current } else { crew }, &roller.sheet.name);
        if choice.value.helper.is_some() && choice.detail.ends_with('%') {
            choice.detail += " with help";
        }
        choice
    });
    let helpers = party.travellers().filter(|it| it.id != current.roller && is_able(it.id));
    let helpers = helpers.map(|helper| choice(Crew { helper: Some(helper.id), ..current }, &helper.sheet.name));
    let helpers = [choice(Crew { helper: None, ..current }, "Nobody")].into_iter().chain(helpers).collect();
    Some(JobChoices { job, step, current, rollers: rollers.collect(), helpers })
}

/// As last ordered, even if that waits for the next leg. Empty with no route or no party.
pub fn day_jobs(moment: &Moment) -> Vec<DayJob> {
    let Some(leg) = moment.ready_leg() else { return Vec::new() };
    let journey = &moment.numbers_as_ordered();
    let ordered = moment.next_party().orders.foragers;
    let watch = Watch::at(CheckTime { day: moment.day, hour: Hour::Midday, nth: 0 }, &leg, journey);
    let day_job = |(place, character): (usize, &Character)| {
        let is_watchful = watch.watchful.contains(&place);
        let is_busy = !is_watchful && leg.foragers(journey).all(|forager| forager != place);
        let foraging = match leg.hindrance_to_foraging(journey, place) {
            None => chance(success(&leg, journey, LegStep::Forage, rules::Crew { roller: place, helper: None })),
            Some(Hindrance::FastPace) => "not at a fast pace".into(),
            Some(Hindrance::FindsTheWay) => "not while finding the way".into(),
            Some(_) => "nothing to find here".into(),
        };
        let watching = match character.member.passive_perception {
            _ if is_busy => "navigates".into(),
            _ if !is_watchful => "forages".into(),
            passive => passive.map(|score| format!("passive {score}")).unwrap_or_default(),
        };
        let who = character.id;
        let name = character.sheet.name.clone();
        DayJob { who, name, forages: ordered.contains(&who), foraging, is_watchful, is_busy, watching }
    };
    moment.party.characters.iter().enumerate().filter(|(_, it)| it.member.present).map(day_job).collect()
}
