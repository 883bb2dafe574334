//! What the GM is told after a command.

use crate::dates::Dates;
use crate::journal::{Writer, rest_taken, verdict_word};
use crate::{status, terms, titles, words};
use campaign::journal::Story;
use campaign::{Moment, Notice, Report};

/// `moment` is where the command led. `None` if there is nothing to tell.
pub fn report(report: &Report, moment: &Moment) -> Option<String> {
    let writer =
        Writer { settings: &moment.settings, names: &words::brief_names(&report.names), mode: moment.plan.mode };
    let sentences: Vec<_> = report.notices.iter().map(|notice| sentence(notice, &writer, moment)).collect();
    Some(words::joined(&sentences, " ")).filter(|text| !text.is_empty())
}

fn sentence(notice: &Notice, writer: &Writer, moment: &Moment) -> String {
    match *notice {
        Notice::Corrected { roll, from, to } => writer.correction(roll, from, to),
        Notice::HitDiceChanged { who, from, to } => format!("{}: Hit Dice from {from} to {to}.", writer.name(who)),
        Notice::ExhaustionChanged { who, from, to } => format!("{}: exhaustion from {from} to {to}.", writer.name(who)),
        Notice::ProgressChanged if moment.plan.is_exploring() => {
            format!("The party is now {}.", status::left(moment))
        }
        Notice::ProgressChanged => format!("The leg now runs to day {}, with {}.", moment.day, status::left(moment)),
        Notice::StockChanged => status::supplies_left(moment).map(|left| left + ".").unwrap_or_default(),
        Notice::NothingElseChanged => "The party and its progress are the same.".into(),
        Notice::TermsChanged { roll, verdict } => {
            format!("Check {}’s {}: its terms changed.", writer.name(roll.who), verdict_word(verdict))
        }
        Notice::SetAside(ref unused) => writer.set_aside(unused),
        Notice::OrderWaits(order) => {
            format!("This leg is under way, so that starts with the next: {}.", writer.order(order))
        }
        Notice::RouteWaits => "This leg is under way, so the new route starts with the next.".into(),
        Notice::ChecksWait => "This leg has had its encounter checks, so that starts with the next.".into(),
        Notice::Rerouted => "The route now takes the fastest way from where the party is.".into(),
        Notice::GroundChanged => "The route still has the old ground. To bring it up to date, see Route.".into(),
        Notice::RouteLeftMap => {
            "The route keeps its days, but no longer follows the map. Take a new way from here under Route.".into()
        }
        Notice::StandsIn { job, who } => format!("{} {} now.", writer.name(who), terms::job_verb(job)),
        Notice::EventsMissed(1) => "The party missed a planned event. It waits under Events for a new place.".into(),
        Notice::EventsMissed(count) => {
            format!("The party missed {count} planned events. They wait under Events for a new place.")
        }
        Notice::EventsUndated(count) => format!(
            "The calendar has no date ahead for {}, now set for a day of the campaign instead. Check under Events.",
            words::count(count, "planned event", "planned events")
        ),
        Notice::WeatherPassedOver(day) => {
            format!("This leg keeps its first day’s weather, not what you chose for day {day}.")
        }
        Notice::ThreadKept => "The scene is kept as an open thread, under Events.".into(),
        Notice::StayedInTown(days) => {
            let today = Dates::of(&moment.settings).numbered(moment.day);
            format!("{} It is {}.", writer.story(&Story::StaysInTown(days)), words::uncapitalised_start(&today))
        }
        Notice::Rested(rest) => rest_taken(rest).into(),
        Notice::LevelledUp(who) => {
            let calling = moment.party.get(who).map(|it| titles::calling(&it.sheet.classes)).unwrap_or_default();
            format!("{} is now {calling}. Check the bonuses against the sheet.", writer.name(who))
        }
        Notice::LegOver { leg, ref closing } => {
            let news: Vec<_> = closing.iter().map(|record| writer.news(record)).collect();
            format!("Leg {leg} is over. {}", words::joined(&news, " "))
        }
        Notice::QuietDays(days) => format!("{days} quiet days pass. Their rolls are in the Journal."),
        Notice::CannotCross { ref transport, stretches } => format!(
            "{} cannot cross {} of the way ahead.",
            words::brief_name(transport),
            words::count(stretches, "stretch", "stretches")
        ),
        Notice::RouteDropped => "The planned route is dropped. Undo brings it back.".into(),
        Notice::TerrainDrawn(terrain) => format!("Drawn: {}.", moment.settings.terrain(terrain).name),
        Notice::Tuned => "The road is tuned, for this journey only.".into(),
        Notice::WrittenRules => "The road is back to the written rules.".into(),
        Notice::TuningEnded => "The road’s tuning has ended: it was for one journey, in one mode.".into(),
    }
}
