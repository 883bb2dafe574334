//! What the things in a campaign are called.

use crate::words::{self, ordinal};
use campaign::events::Event;
use campaign::map::Site;
use campaign::party::ResourceName;
use campaign::{Ending, Past, Plan, Stretch, limits};
use rules::{ClassLevels, Stop};
use std::collections::HashSet;

/// "Thornwick to High Cairn". Either end may be empty.
pub fn journey(from: &str, to: &str) -> String {
    match (from, to) {
        ("", "") => "A journey".into(),
        (from, "") => format!("From {from}"),
        ("", to) => format!("To {to}"),
        (from, to) if from == to => format!("{from} and back"),
        (from, to) => format!("{from} to {to}"),
    }
}

/// For the GM, who knows the destination.
pub fn plan(plan: &Plan) -> String {
    if plan.is_exploring() { exploration(&plan.from) } else { journey(&plan.from, &plan.to.name) }
}

/// For the GM, who knows the destination.
pub fn past(past: &Past) -> String {
    if past.ending == Ending::Explored { exploration(&past.from) } else { journey(&past.from, &past.to.name) }
}

pub(crate) fn exploration(from: &str) -> String {
    if from.is_empty() { "Exploring".into() } else { format!("Exploring from {from}") }
}

pub(crate) fn stop_called(name: &str, is_settlement: bool) -> &str {
    match (name, is_settlement) {
        ("", true) => "a settlement",
        ("", false) => "a stop",
        (name, _) => name,
    }
}

pub fn stop(stretch: &Stretch) -> &str {
    stop_called(&stretch.place, stretch.stop == Stop::Settlement)
}

/// "Fighter 2, Wizard 3".
pub fn calling(classes: &[ClassLevels]) -> String {
    let part =
        |class: &ClassLevels| format!("{} {}", if class.name.is_empty() { "Level" } else { &class.name }, class.levels);
    classes.iter().map(part).collect::<Vec<_>>().join(", ")
}

pub fn resource(resource: &ResourceName) -> String {
    match resource {
        ResourceName::Slots(level) => format!("{}-level slots", ordinal(*level)),
        ResourceName::Pact => "Pact slots".into(),
        ResourceName::Feature(name) => name.clone(),
    }
}

/// Its title, or else how it starts.
pub fn event(event: &Event) -> String {
    let first_line = event.heading().trim_start().split('\n').next().unwrap_or_default();
    words::shortened(&Site::without_links(first_line), 60)
}

/// The name as it is, if that is not `taken`. Otherwise "Name (copy)", "Name (copy 2)" and so on, for the mark "copy".
pub fn distinct(name: &str, mark: &str, taken: &HashSet<String>) -> String {
    let marked = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    let stem = marked.filter(|(_, old)| old.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end() == mark);
    let stem = stem.map_or(name, |(stem, _)| stem);
    let mut candidate = name.to_owned();
    let mut count = 0;
    while taken.contains(&candidate) {
        count += 1;
        let ending = if count == 1 { format!(" ({mark})") } else { format!(" ({mark} {count})") };
        candidate = words::shortened(stem, limits::NAME - ending.len()) + &ending;
    }
    candidate
}
