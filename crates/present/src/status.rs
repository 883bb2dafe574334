//! Where things stand, in a phrase or a sentence.

use crate::leg::LegView;
use crate::{Named, titles, words};
use campaign::leg::Question;
use campaign::{Moment, State};
use rules::{Edition, Pace};

/// "49 of 73 HP left", or the distance that is.
pub fn left(moment: &Moment) -> String {
    if moment.plan.mode.rules().has_pool {
        let left: u64 = moment.sizes.iter().sum();
        return format!("{left} of {} HP left", left + u64::from(moment.plan.points_behind));
    }
    format!("{} to go", words::distance(moment.plan.length_ahead(), &moment.settings))
}

/// "Food for 4 days, water for 2.5", on the ground where the party is. `None` while supplies are off.
pub fn supplies_left(moment: &Moment) -> Option<String> {
    moment.numbers.supplies?;
    let fertile = moment.leg.as_ref().is_some_and(|leg| moment.settings.terrain(leg.reached.terrain).numbers.fertile);
    Some(moment.numbers.supplies_last(fertile).map_or("Living off the land".into(), |(food, water)| {
        format!("Food for {}, water for {}", words::days(food), words::number(water.to_f64()))
    }))
}

/// What a fast pace costs the party when a fight finds it.
pub fn haste_warning(moment: &Moment) -> Option<&'static str> {
    let is_hurrying = moment.plan.mode.rules().has_pace && moment.party.orders.pace == Pace::Fast;
    is_hurrying.then_some(match moment.settings.rulebook.edition {
        Edition::Y2014 => "Fast pace: −5 to passive Perception.",
        Edition::Y2024 => "Fast pace: disadvantage on Perception.",
    })
}

/// For the list of campaigns: "Thornwick to High Cairn, leg 3".
pub fn standing(state: &State) -> String {
    match (&state.live.journey, state.just_ended()) {
        (Some(journey), _) => format!("{}, leg {}", titles::plan(&state.plan), journey.leg),
        (None, Some(past)) => format!("{}, ended", titles::past(past)),
        (None, None) => "Planning".into(),
    }
}

/// For a GM who has been away: the day, the place, conditions and who rolls next.
pub fn recap(moment: &Moment, view: &LegView) -> Option<String> {
    let ailing = moment.party.travellers().filter_map(|character| {
        let member = &character.member;
        let conditions = member.conditions.iter().map(|id| moment.settings.condition_name(id).to_owned());
        let exhaustion = (member.exhaustion > 0).then(|| format!("at exhaustion {}", member.exhaustion));
        let all: Vec<_> = conditions.chain(exhaustion).collect();
        (!all.is_empty()).then(|| format!(" {} is {}.", character.sheet.name, words::list(&all)))
    });
    let next = match moment.question()? {
        Question::NoParty | Question::Over => return None,
        Question::Rolls(_) => view.first_pending().map(|row| format!("{} rolls {}", row.name, row.sum))?,
        Question::Boon => "the navigator picks a boon".into(),
        Question::Scene(_) => "an event".into(),
        Question::Arrival => "the arrival".into(),
        Question::Night(_) => "the night in camp".into(),
        Question::Collapse(collapse) => format!("the fate of {}", moment.names().of(collapse.who)),
        Question::Shortage(_) => "the supplies have run out".into(),
    };
    let place = moment.stretch.as_ref()?.title(&moment.settings);
    Some(format!("Day {}, in {place}, {}.{} Next: {next}.", moment.day, left(moment), ailing.collect::<String>()))
}

/// The DCs of the open leg: "DC 13, Navigation DC 15".
pub fn dcs(moment: &Moment) -> Option<String> {
    let (leg, mode) = (moment.leg_numbers?, moment.plan.mode);
    let common = mode.rules().weather_counts.then(|| format!("DC {}", leg.dc()));
    let own = mode.jobs().filter(|&(_, step)| step == rules::LegStep::Navigation);
    let own = own.map(|(_, step)| format!("{} DC {}", step.name(), leg.dc_at(&moment.numbers, step)));
    Some(common.into_iter().chain(own).collect::<Vec<_>>().join(", "))
}
