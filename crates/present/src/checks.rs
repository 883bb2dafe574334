//! Encounter checks in words: how they are set, and what a leg's came to.

use crate::{dates, titles, words};
use campaign::OpenLeg;
use campaign::events::Event;
use campaign::leg::{Check, SceneId};
use rules::EncounterChecks;

/// "16 or more on a d20".
pub(crate) fn target(threshold: u8, sides: u8) -> String {
    match sides.checked_sub(threshold) {
        None => format!("never on a d{sides}"),
        Some(0) => format!("{threshold} on a d{sides}"),
        Some(_) => format!("{threshold} or more on a d{sides}"),
    }
}

/// "An encounter: 16 or more on a d20."
pub fn stakes(check: &Check) -> String {
    format!("An encounter: {}.", target(check.threshold, check.sides))
}

/// "3 a day, 16 or more on a d20: about 8 encounters in 10 days."
pub fn setting(checks: &EncounterChecks) -> String {
    let target = checks.shared_threshold().map_or(format!("on a d{}", checks.sides), |it| target(it, checks.sides));
    let in_ten_days = (10.0 * checks.expected_in_a_day()).round();
    format!(
        "{} a day, {target}: about {} in 10 days.",
        checks.daily.len(),
        words::count(in_ten_days, "encounter", "encounters")
    )
}

/// "Morning quiet, afternoon quiet, night: 7 zombies", for each day. Quiet days in a row share a line.
pub(crate) fn lines(leg: &OpenLeg) -> Vec<String> {
    let outcome = |(place, check): (usize, &Check)| {
        let name = if place == 0 { check.name.clone() } else { words::uncapitalised(&check.name) };
        match leg.scenes.iter().find(|scene| scene.id == SceneId::Check(check.time)) {
            Some(scene) => {
                format!("{name}: {}", scene.as_rolled().as_ref().map_or("an encounter".into(), in_brief))
            }
            None if check.answer.is_none() => format!("{name} to roll"),
            None => format!("{name} quiet"),
        }
    };
    let day_line = |day: &[Check]| day.iter().enumerate().map(outcome).collect::<Vec<_>>().join(", ");
    let days: Vec<&[Check]> = leg.checks.chunk_by(|one, next| one.time.day == next.time.day).collect();
    if let [only] = days[..] {
        return vec![day_line(only)];
    }
    let standing = |day: &[Check]| {
        let is_eventful = day.iter().any(|check| leg.scenes.iter().any(|it| it.id == SceneId::Check(check.time)));
        let is_alike = day.iter().all(|check| check.answer.is_none() == day[0].answer.is_none());
        (!is_eventful && is_alike).then_some(if day[0].answer.is_none() { "to roll" } else { "quiet" })
    };
    let line = |run: &[&[Check]]| {
        let span = dates::heading((run[0][0].time.day, run[run.len() - 1][0].time.day), "");
        standing(run[0]).map_or_else(|| format!("{span} · {}", day_line(run[0])), |word| format!("{span} {word}"))
    };
    days.chunk_by(|one, next| standing(one).is_some() && standing(one) == standing(next)).map(line).collect()
}

/// As far as its first stop, so that a day's line stays short.
fn in_brief(event: &Event) -> String {
    let title = titles::event(event);
    let end = [". ", "; ", ": "].iter().filter_map(|stop| title.find(stop)).min().unwrap_or(title.len());
    words::shortened(title[..end].trim_end_matches('.'), 36)
}

/// "Day 4, night".
pub fn title(check: &Check) -> String {
    format!("Day {}, {}", check.time.day, words::uncapitalised(&check.name))
}

/// "17: encounter". Empty while it is pending.
pub fn outcome(check: &Check) -> String {
    let Some(answer) = check.answer else { return String::new() };
    let face = answer.face().map(|face| face.to_string()).unwrap_or_default();
    words::joined(&[face.as_str(), if check.is_hit() { "encounter" } else { "quiet" }], ": ")
}

/// For the journal: a line for each day.
pub(crate) fn recorded(checks: &[Check]) -> Vec<String> {
    let one = |check: &Check| {
        let roll =
            check.answer.and_then(|answer| answer.face()).map(|face| format!("rolled {face}, ")).unwrap_or_default();
        let result = if check.is_hit() { "an encounter" } else { "quiet" };
        format!("{}, {result} ({roll}needs {})", words::uncapitalised(&check.name), check.threshold)
    };
    let line = |day: &[Check]| {
        let all: Vec<String> = day.iter().map(one).collect();
        format!("Encounter checks on day {}, d{}: {}.", day[0].time.day, day[0].sides, all.join("; "))
    };
    checks.chunk_by(|one, next| one.time.day == next.time.day).map(line).collect()
}
