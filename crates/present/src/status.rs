//! Where things stand, in a phrase or a sentence.

use crate::dates::{self, Dates};
use crate::leg::LegView;
use crate::{Named, amounts, titles, words};
use campaign::leg::{Question, Scene};
use campaign::{Campaign, Ending, Measure, Moment, OpenLeg, State};
use rules::{Days, Edition, Hour, LegStep, Pace};

/// "9 days of road left", or "120 miles left". With no destination, "in hex 0412".
pub fn left(moment: &Moment) -> String {
    if let Some(course) = moment.leg.as_ref().and_then(|leg| leg.course.as_ref()) {
        return format!("in hex {}", course.at);
    }
    let length = moment.plan.length_ahead();
    match moment.settings.measure {
        _ if length == Days::ZERO => "no road left".into(),
        Measure::Days => format!("{} of road left", amounts::days(length)),
        _ => format!("{} left", amounts::route(&moment.plan.ahead, &moment.settings)),
    }
}

/// "The journey has 49 of its 73 hit points left". `None` in a mode with no pool.
pub fn pool(moment: &Moment) -> Option<String> {
    let (left, whole) = hit_points(moment);
    moment.plan.mode.rules().has_pool.then(|| format!("The journey has {left} of its {whole} hit points left"))
}

/// "49 of 73 HP left".
pub(crate) fn pool_in_brief(moment: &Moment) -> String {
    let (left, whole) = hit_points(moment);
    format!("{left} of {whole} HP left")
}

fn hit_points(moment: &Moment) -> (u64, u64) {
    let left: u64 = moment.sizes.iter().sum();
    (left, left + u64::from(moment.plan.points_behind))
}

/// "Food for 4 days, water for 2 days", on the ground where the party is. `None` while supplies are off.
pub fn supplies_left(moment: &Moment) -> Option<String> {
    moment.numbers.supplies?;
    let fertile = moment.leg.as_ref().is_some_and(|leg| moment.settings.terrain(leg.reached.terrain).numbers.fertile);
    let lasts = |what: &str, days: Days| match days {
        Days::ZERO => format!("no {what}"),
        days => format!("{what} for {}", amounts::whole_days(days)),
    };
    Some(moment.numbers.supplies_last(fertile).map_or("Living off the land".into(), |(food, water)| {
        words::capitalised(&format!("{}, {}", lasts("food", food), lasts("water", water)))
    }))
}

/// At a whole day, it is night for a party that has marched and morning for one that has yet to.
pub fn day_and_hour(moment: &Moment) -> (u32, Hour) {
    let (day, hour) = Hour::at(moment.clock);
    (
        moment.day,
        if day > moment.day {
            Hour::Night
        } else if day < moment.day {
            Hour::Morning
        } else {
            hour
        },
    )
}

/// The dice settle a whole march first, but the story has come only as far as this.
fn next_scene(leg: &OpenLeg) -> Option<&Scene> {
    let next = leg.scenes.iter().find(|scene| scene.outcome.is_none() && scene.step <= leg.step.max(LegStep::Scenes));
    next.filter(|_| !leg.asks_the_way())
}

/// Where a leg is a day, the clock has run on to night, although the party has used only a part of its march.
fn hour_of_the_question(moment: &Moment, leg: &OpenLeg) -> Option<Hour> {
    let reach = moment.leg_numbers.filter(|_| moment.plan.mode.rules().leg_is_a_day)?.reach(&moment.numbers);
    let ground_left = leg.course.as_ref()?.ground_left;
    Some(if ground_left > Days::ZERO { Hour::at(Days::ONE.share(reach - ground_left, reach)).1 } else { Hour::Dusk })
}

/// The line above the landscape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// "Day 4, leg 2".
    pub day: String,
    /// "17 Leafdrop, dusk · full moon tonight · Thornwood · speed ¾".
    pub setting: String,
    pub left: String,
    /// "due in 12 days". Empty with no deadline.
    pub due: String,
    /// It has a date, a deadline or a hex, and so more to say.
    pub is_long: bool,
}

impl Status {
    /// Empty between journeys. Until the scenes of a march are over, the time and place are the next one's.
    pub fn of(campaign: &Campaign) -> Self {
        let moment = campaign.moment();
        let (Some(leg), Some(numbers), Some(stretch)) = (&moment.leg, moment.leg_numbers, &moment.stretch) else {
            return Self::default();
        };
        let scene = next_scene(leg);
        let (day, hour) = scene.map_or(day_and_hour(moment), |scene| (scene.day, scene.hour));
        let is_setting_out = !leg.has_moved && leg.course.is_none() && !moment.numbers.progress.in_settlement;
        let ground = if is_setting_out { stretch.title(&moment.settings) } else { moment.here() };
        let place = scene.map_or(ground, |scene| &scene.place);
        // A camp is made wherever the march ends, so by the clock a leg may end and the next begin at any hour.
        let time = match scene {
            None if leg.step >= LegStep::Camp && moment.numbers.progress.in_settlement => "night",
            None if leg.step >= LegStep::Camp => "in camp",
            None if leg.has_moved && leg.asks_the_way() => hour_of_the_question(moment, leg).unwrap_or(hour).name(),
            None if leg.has_moved && leg.step > LegStep::Scenes && moment.plan.mode.rules().leg_is_a_day => "dusk",
            None if !leg.has_moved || leg.question == Question::Checks => "",
            _ => hour.name(),
        };
        let speed = Some(numbers.speed()).filter(|&quarters| quarters != rules::Journey::NORMAL_SPEED);
        let speed = speed.map(|quarters| format!("speed {}", amounts::quarters(quarters.into()))).unwrap_or_default();
        let so_far = campaign.at_its_scene();
        let supplies = supplies_left(so_far.moment()).unwrap_or_default();
        // With no destination, what is left is the supplies.
        let (last, left) = match &leg.course {
            Some(course) => (if scene.is_none() { format!("hex {}", course.at) } else { String::new() }, supplies),
            None => (supplies, words::capitalised(&left(so_far.moment()))),
        };
        let dates = Dates::of(&moment.settings);
        let time = words::joined(&[&dates.date(day), time], ", ");
        Self {
            day: format!("Day {day}, leg {}", leg.number),
            setting: words::joined(&[time, dates.moon(day), words::shortened(place, 30), speed, last], " · "),
            left,
            is_long: dates.0.is_some() || moment.plan.deadline.is_some() || leg.course.is_some(),
            due: moment.plan.deadline.map(|deadline| dates::due(deadline, day)).unwrap_or_default(),
        }
    }
}

/// What a fast pace costs the party when a fight finds it.
pub fn haste_warning(moment: &Moment) -> Option<&'static str> {
    let is_hurrying = moment.pace() == Pace::Fast;
    is_hurrying.then_some(match moment.settings.rulebook.edition {
        Edition::Y2014 => "Fast, so −5 to passive Perception.",
        Edition::Y2024 => "Fast, so disadvantage on Perception.",
    })
}

/// For the list of campaigns: "Thornwick to High Cairn, leg 3".
pub fn standing(state: &State) -> String {
    match (&state.live.journey, state.just_ended()) {
        (Some(journey), _) => format!("{}, leg {}", titles::plan(&state.plan), journey.leg),
        (None, Some(past)) if past.ending == Ending::Abandoned => format!("{}, abandoned", titles::past(past)),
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
        Question::Rolls(_) => view.first_pending().map(|row| format!("{} rolls {}", row.name, row.step.name()))?,
        Question::SetOff => "the day’s march".into(),
        Question::Heading => "a heading".into(),
        Question::Terrain(_) => "the terrain of a hex".into(),
        Question::Dusk { .. } => "camp, or a forced march".into(),
        Question::Boon => "the navigator picks a boon".into(),
        Question::Checks => "the encounter checks".into(),
        Question::Scene(_) => "an event".into(),
        Question::Arrival => "the arrival".into(),
        Question::Night(_) => "the night in camp".into(),
        Question::Collapse(collapse) => format!("the fate of {}", moment.names().of(collapse.who)),
        Question::Shortage(_) => "the supplies have run out".into(),
    };
    let leg = moment.leg.as_ref()?;
    let place = if leg.course.is_some() { &leg.reached } else { moment.stretch.as_ref()? }.title(&moment.settings);
    let (day, place) = next_scene(leg).map_or((moment.day, place), |scene| (scene.day, &scene.place));
    let day = Dates::of(&moment.settings).numbered(day);
    Some(format!("{day}, in {place}, {}.{} Next: {next}.", left(moment), ailing.collect::<String>()))
}

/// `None` with no deadline.
pub fn deadline(moment: &Moment) -> Option<String> {
    let deadline = moment.plan.deadline?;
    let day = Dates::of(&moment.settings).day(deadline);
    Some(format!("The deadline is {day}, so the party is {}.", dates::due(deadline, moment.day)))
}

/// The DCs of the open leg: "DC 13, Navigation DC 15".
pub fn dcs(moment: &Moment) -> Option<String> {
    let leg = moment.leg_numbers?;
    let mode = moment.plan.mode;
    let common = mode.rules().weather_counts.then(|| format!("DC {}", leg.dc()));
    let own = mode.jobs().filter(|&(_, step)| step == rules::LegStep::Navigation);
    let own = own.map(|(_, step)| format!("{} DC {}", step.name(), leg.dc_at(&moment.numbers, step)));
    Some(common.into_iter().chain(own).collect::<Vec<_>>().join(", "))
}
