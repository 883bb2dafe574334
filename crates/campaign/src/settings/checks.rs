//! Switching encounter checks on and off, and changing how many a day has.

use super::Settings;
use crate::limits::{self, Checked};
use rules::{EncounterCheck, EncounterChecks, Hour, TravelMode};

impl Settings {
    /// So many a day. Switching them off and on again loses nothing.
    pub fn set_checks_a_day(&mut self, count: usize) {
        let checks = &mut self.rulebook.encounters;
        if checks.daily.is_empty() {
            *checks = self.checks_switched_off.take().unwrap_or_default();
        }
        if count == 0 {
            self.checks_switched_off = Some(std::mem::take(checks)).filter(|it| it.is_on());
        } else if count != checks.daily.len() {
            checks.daily = recounted(checks, count);
        }
    }

    /// With encounter checks on or off as this mode has them, unless the GM has had a say. `None` if that is so already.
    pub(crate) fn suited_to(&self, mode: TravelMode) -> Option<Self> {
        let is_wanted = mode.rules().checks_for_encounters;
        let is_untouched = self.rulebook.encounters.daily.is_empty() && self.checks_switched_off.is_none();
        (if is_wanted { is_untouched } else { self.checks_follow_mode }).then(|| {
            let mut suited = Self { checks_follow_mode: is_wanted, ..self.clone() };
            suited.rulebook.encounters = if is_wanted { EncounterChecks::day_and_night() } else { Default::default() };
            suited
        })
    }
}

/// The names and times of so many checks a day.
fn usual(count: usize) -> Vec<(&'static str, Hour)> {
    use Hour::{Afternoon, Dusk, Midday, Morning, Night};
    let whole_day =
        [("Morning", Morning), ("Midday", Midday), ("Afternoon", Afternoon), ("Dusk", Dusk), ("Night", Night)];
    let [morning, _, afternoon, dusk, night] = whole_day;
    match count {
        0 => Vec::new(),
        1 => vec![("Day", Midday)],
        2 => vec![("Day", Midday), night],
        3 => vec![morning, afternoon, night],
        4 => vec![morning, afternoon, dusk, night],
        5 => whole_day.into(),
        _ => whole_day.into_iter().chain([("Late night", Night)]).collect(),
    }
}

/// Checks that the GM has named, timed or given thresholds of their own stay, as far as there is room.
fn recounted(checks: &EncounterChecks, count: usize) -> Vec<EncounterCheck> {
    let old = &checks.daily;
    let is_usual = old.iter().map(|it| (it.name.as_str(), it.hour)).eq(usual(old.len()));
    let mut daily = if is_usual && checks.shared_threshold().is_some() { Vec::new() } else { old.clone() };
    let threshold = old.last().map_or(EncounterCheck::USUAL_THRESHOLD, |last| last.threshold);
    let mut spare = usual(count);
    spare.sort_by_key(|(_, hour)| daily.iter().any(|check| check.hour == *hour));
    spare.retain(|(name, _)| daily.iter().all(|check| check.name != *name));
    daily.extend(spare.into_iter().map(|(name, hour)| EncounterCheck::new(name, hour, threshold)));
    daily.truncate(count);
    daily.sort_by_key(|check| check.hour);
    daily
}

pub(crate) fn check_encounters(checks: &EncounterChecks) -> Checked {
    limits::at_most(checks.daily.len(), EncounterChecks::MOST_IN_A_DAY, "encounter checks a day")?;
    limits::within(checks.sides, 2, 100, "The sides of the encounter die")?;
    checks.daily.iter().try_for_each(|check| {
        limits::name(&check.name)?;
        limits::within(check.threshold, 1, checks.sides.into(), "The roll that brings an encounter")
    })
}
