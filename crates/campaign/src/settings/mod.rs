//! A campaign's house rules and preferences.

mod checks;
mod conditions;
mod terrains;

pub(crate) use checks::check_encounters;
pub use terrains::Terrain;

use crate::calendar::Calendar;
use crate::events::Mix;
use crate::limits::{self, Checked};
use crate::weather::Climates;
use crate::{Tone, Transport};
use conditions::CONDITIONS;
use rules::{ConditionId, Days, EncounterChecks, Exploring, Rulebook, TerrainId, Unit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Days,
    Miles,
    Kilometres,
    Hexes,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Days, Self::Miles, Self::Kilometres, Self::Hexes];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rulebook: Rulebook,
    /// By [`ConditionId`].
    pub condition_names: Vec<String>,
    /// By [`TerrainId`].
    pub terrains: Vec<Terrain>,
    pub measure: Measure,
    /// The time to cross a hex, which keeps "a third of a hex a day" exact. With a map, it is the map's.
    pub hex: Days,
    pub mix: Mix,
    pub built_in_events: bool,
    /// Encounter checks wait for the GM's dice. Otherwise the app makes them.
    #[serde(default)]
    pub gm_rolls_checks: bool,
    /// The encounter checks as they were, while they are off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checks_switched_off: Option<EncounterChecks>,
    /// The checks are on only because the mode has them, and go when it does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub checks_follow_mode: bool,
    /// Ids are places in the lists above, so a removed row keeps its place, and its name for the journal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed_terrains: Vec<TerrainId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed_conditions: Vec<ConditionId>,
    /// Of the built-in events and narration.
    #[serde(default)]
    pub tone: Tone,
    #[serde(default)]
    pub is_narration_off: bool,
    #[serde(default)]
    pub climates: Climates,
    #[serde(default)]
    pub calendar: Option<Arc<Calendar>>,
    #[serde(default = "Transport::standard")]
    pub transports: Vec<Transport>,
    /// An unpainted hex that the party enters has its terrain drawn, and the GM is not asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draws_terrain: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rulebook: Rulebook::default(),
            condition_names: CONDITIONS.map(Into::into).into(),
            terrains: TerrainId::standard().map(Terrain::standard).collect(),
            measure: Measure::Days,
            hex: Days::ONE.scaled(1, 4),
            mix: Mix::default(),
            built_in_events: true,
            gm_rolls_checks: false,
            checks_switched_off: None,
            checks_follow_mode: false,
            removed_terrains: Vec::new(),
            removed_conditions: Vec::new(),
            tone: Tone::default(),
            is_narration_off: false,
            climates: Climates::default(),
            calendar: None,
            transports: Transport::standard(),
            draws_terrain: false,
        }
    }
}

impl Settings {
    pub fn unit(&self) -> Unit {
        match self.measure {
            Measure::Days => Unit::Days,
            Measure::Miles => Unit::Miles,
            Measure::Kilometres => Unit::Kilometres,
            Measure::Hexes => Unit::Hexes { per_day: 1.0 / self.hex.to_f64() },
        }
    }

    /// The house rules go back to their defaults. Events, exploring, terrains and conditions have their own screens or resets.
    pub fn reset_rules(&mut self) {
        let mut rulebook = Rulebook::default();
        rulebook.set_conditions(self.rulebook.conditions().to_vec());
        rulebook.events_in_three_checks = self.rulebook.events_in_three_checks;
        rulebook.encounters = self.rulebook.encounters.clone();
        rulebook.exploring = self.rulebook.exploring;
        let Self { measure, hex, .. } = Self::default();
        (self.rulebook, self.measure, self.hex) = (rulebook, measure, hex);
    }

    pub(crate) fn check(&self) -> Checked {
        self.check_terrains()?;
        self.check_conditions()?;
        limits::at_most(self.transports.len(), limits::TRANSPORTS, "transports")?;
        self.transports.iter().try_for_each(Transport::check)?;
        limits::within(self.rulebook.slow_shift, -10, 10, "A pace’s shift")?;
        limits::within(self.rulebook.fast_shift, -10, 10, "A pace’s shift")?;
        limits::within(self.rulebook.exploring.sight, 0, Exploring::FURTHEST_SIGHT.into(), "The range of sight")?;
        limits::ensure(self.mix.total() > 0, "At least one kind of event must be in the mix.")?;
        self.checks_switched_off.iter().chain([&self.rulebook.encounters]).try_for_each(check_encounters)?;
        self.climates.check()?;
        self.calendar.iter().try_for_each(|calendar| calendar.check())?;
        check_hex_time(self.hex)
    }
}

pub(crate) fn put<T>(list: &mut Vec<T>, place: Option<u8>, item: T) {
    match place.and_then(|place| list.get_mut(usize::from(place))) {
        Some(old) => *old = item,
        None => list.push(item),
    }
}

pub(crate) fn check_hex_time(hex: Days) -> Checked {
    let possible = Days::ONE.scaled(1, 100)..=Days::whole(100);
    limits::ensure(possible.contains(&hex), "A day must cover from a hundredth of a hex to 100 hexes.")
}
