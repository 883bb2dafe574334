//! What the GM is shown while the next leg has nothing to show.

use crate::journal::{self, LineKind, Writer};
use crate::{Named, titles, words};
use campaign::journal::Entry;
use campaign::leg::SceneOutcome;
use campaign::{Campaign, Library};
use rules::{LegStep, Verdict};

/// A heading, and a line for each of the last leg's rolls and scenes or, before the first, for each note.
pub fn last_leg(campaign: &Campaign, library: &Library) -> (&'static str, Vec<String>) {
    let state = campaign.state();
    let mut pages = campaign.pages(None, 2, library);
    let page = match pages.iter().rposition(|(number, page)| *number < state.live.pages && page.leg.is_some()) {
        Some(at) => pages.swap_remove(at).1,
        None => {
            let lines = pages.iter().flat_map(|(number, page)| journal::lines(*number, page, state));
            return (
                "Notes",
                lines.filter(|line| matches!(line.kind, LineKind::Note { .. })).map(|line| line.text).collect(),
            );
        }
    };
    let names = words::brief_names(&page.names);
    let writer = Writer { names: &names, ..Writer::for_page(&page, state) };
    let line = |entry: &Entry| match entry {
        Entry::Step(record) if record.rolled.is_some() && record.step.is_test() => {
            let row = writer.row(record);
            let total = if matches!(row.verdict, Some(Verdict::Total { .. })) { row.total() } else { String::new() };
            Some(format!("{}, {}. {}", row.name, words::joined(&[row.step.name(), &total], " "), row.brief))
        }
        Entry::Scene(scene) if scene.outcome == SceneOutcome::Played => {
            Some(format!("{} · {}", words::capitalised(scene.hour.name()), titles::event(&scene.event)))
        }
        Entry::Step(record) if matches!(record.step, LegStep::Boon | LegStep::Finds | LegStep::Night) => {
            Some(writer.outcomes(record))
        }
        Entry::Story(story) => Some(writer.story(story)),
        _ => None,
    };
    let (first, last) = page.days();
    let is_yesterday = first == last && last + 1 == campaign.moment().day;
    (
        if is_yesterday { "Yesterday" } else { "The last leg" },
        page.entries.iter().filter_map(line).filter(|line| !line.is_empty()).collect(),
    )
}
