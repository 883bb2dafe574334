//! What the app offers beside the leg's question, and never does by itself.

use super::LegView;
use crate::words;
use campaign::leg::{Asked, Question};
use campaign::party::Change;
use campaign::{Command, ExploreChoice, Moment, OpenLeg, SceneChoice};
use rules::{LegStep, Rest, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub lead: String,
    pub answers: Vec<(&'static str, Answer)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Send(Command),
    /// The GM has yet to say for how long.
    StayInTown,
}

fn offer(lead: &str, label: &'static str, command: Command) -> Offer {
    Offer { lead: lead.into(), answers: vec![(label, Answer::Send(command))] }
}

pub fn offers(moment: &Moment, view: &LegView) -> Vec<Offer> {
    let Some(leg) = &moment.leg else { return Vec::new() };
    if let Some(offer) = after_stopping(leg, view).or_else(|| natural_20(leg, view)) {
        return vec![offer];
    }
    if !leg.is_fresh || leg.has_moved || leg.is_cut_short {
        return rolling_on(moment).into_iter().collect();
    }
    if leg.stays_put {
        return vec![offer("Staying put for a day.", "Travel after all", Command::StayPut(false))];
    }
    rests(moment).chain(rolling_on(moment)).collect()
}

fn after_stopping(leg: &OpenLeg, view: &LegView) -> Option<Offer> {
    let (id, setting) = view.stop.as_ref().filter(|_| !leg.leaves_the_way)?;
    let go_on = Command::Scene(*id, SceneChoice::StopHere(false));
    let mut offer = offer(&format!("{setting}: the party stops here."), "Go on after all", go_on);
    // The heading is asked for after the scene, so until then the tap would seem to do nothing.
    if leg.can_turn_aside() && !matches!(leg.question, Question::Scene(_)) {
        offer.answers.push(("Go another way", Answer::Send(Command::Explore(ExploreChoice::TurnAside))));
    }
    Some(offer)
}

/// For a total that the dice can give in no other way, until its progress is rolled.
fn natural_20(leg: &OpenLeg, view: &LegView) -> Option<Offer> {
    let ask =
        leg.asks.iter().find(|ask| matches!(ask.asked, Asked::Test(test) if test.can_crit && test.bonus.is_some()))?;
    let Verdict::Total { total, natural_20: false } = view.row(ask.roll)?.verdict? else { return None };
    let has_progress = view.rows.iter().any(|row| row.step == LegStep::Damage && !row.is_pending());
    let mark = Command::Enter(ask.roll, Verdict::Total { total, natural_20: true }, String::new());
    let (_, highest) = ask.asked.range();
    (total == highest && !has_progress && leg.step <= LegStep::Scenes)
        .then(|| offer(&format!("{total} is the most that the dice can give."), "It was a natural 20", mark))
}

fn rolling_on(moment: &Moment) -> Option<Offer> {
    // Later rolls of the day have Roll the rest for me, and need the room for their odds.
    let is_at_later_roll = moment.pending().iter().any(|roll| roll.step != LegStep::Navigation);
    let label = match moment.question()? {
        _ if !moment.plan.is_exploring() => (!is_at_later_roll).then_some("Roll on until something happens")?,
        Question::Heading => "Make camp and roll the rest",
        // An exploring party's keypad has this already.
        _ => return None,
    };
    moment.can_roll_on().then(|| offer("App’s dice:", label, Command::RollOn))
}

fn rests(moment: &Moment) -> impl Iterator<Item = Offer> {
    let journey = &moment.numbers;
    let on_offer = moment.numbers.rests_on_offer();
    let is_in_town = journey.progress.in_settlement;
    let has_use_for_a_town = on_offer.contains(&Rest::Settlement) || journey.supplies.is_some();
    let can_sleep = on_offer.contains(&Rest::Long) && !moment.party.has_rested;
    let is_spent = journey.is_due_a_rest_day() && !is_in_town;
    let rests = [
        (is_in_town && has_use_for_a_town).then(|| in_town(moment)),
        can_sleep.then(|| offer("Before the next leg:", "Long rest", Command::Change(Change::Rest(Rest::Long)))),
        is_spent.then(|| offer("The road is tuned for a rest day now.", "Stay put", Command::StayPut(true))),
    ];
    rests.into_iter().flatten()
}

fn in_town(moment: &Moment) -> Offer {
    let name = moment.plan.behind.last().map(|last| last.place.as_str()).filter(|name| !name.is_empty());
    let lead = format!("The party is in {}.", name.map_or("a settlement".into(), words::brief_name));
    Offer { lead, answers: vec![("Let days pass", Answer::StayInTown)] }
}
