//! A campaign's house rules and preferences.

use crate::calendar::Calendar;
use crate::limits::{self, Checked, Refusal};
use crate::weather::Climates;
use crate::{Tone, Transport};
use rules::{Condition, ConditionId, Days, EncounterChecks, Exploring, Rulebook, TerrainId, TravelMode, Unit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const TERRAINS: [&str; 14] = [
    "Grassland",
    "Coast",
    "Light woods",
    "Wasteland",
    "Hills",
    "Open water",
    "Forest",
    "Bog",
    "Desert",
    "Arctic",
    "Mountains",
    "Underground",
    "Swamp",
    "Jungle",
];
const CONDITIONS: [&str; 10] = [
    "Lucky",
    "Well Fed",
    "Well Rested",
    "Well Prepared",
    "Forgetful",
    "Hungry",
    "Tired",
    "Paranoid",
    "Frazzled",
    "Worn Out",
];

/// A row of the terrain table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    pub name: String,
    pub numbers: rules::Terrain,
    /// The standard terrain whose picture, events and narration it uses.
    pub look: TerrainId,
}

impl Terrain {
    pub fn standard(id: TerrainId) -> Self {
        Self { name: Self::standard_name(id).into(), numbers: rules::Terrain::standard(id), look: id }
    }

    /// Only the GM's own can be removed.
    pub fn is_standard(id: TerrainId) -> bool {
        usize::from(id.0) < TERRAINS.len()
    }

    pub fn standard_name(id: TerrainId) -> &'static str {
        TERRAINS.get(usize::from(id.0)).unwrap_or(&"")
    }

    /// The standard terrain with this name, in any case and with `_` or `-` for a space.
    pub fn standard_id(name: &str) -> Option<TerrainId> {
        let name = name.trim().replace(['_', '-'], " ");
        TerrainId::standard().find(|&id| Self::standard_name(id).eq_ignore_ascii_case(&name))
    }
}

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
    /// The weights of Discovery, Encounter and Roleplay.
    pub mix: [u8; 3],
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
            mix: [1; 3],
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
    /// An id that is not in the table reads as its first row.
    pub fn terrain(&self, id: TerrainId) -> &Terrain {
        self.terrains.get(usize::from(id.0)).unwrap_or(&self.terrains[0])
    }

    pub fn condition_name(&self, id: ConditionId) -> &str {
        self.condition_names.get(usize::from(id.0)).map_or("", String::as_str)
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

    /// The mix, with no Discovery on a road.
    pub fn mix_on(&self, is_road: bool) -> [u32; 3] {
        match self.mix.map(u32::from) {
            [_, 0, 0] if is_road => [0, 1, 1],
            [_, encounter, roleplay] if is_road => [0, encounter, roleplay],
            mix => mix,
        }
    }

    pub fn unit(&self) -> Unit {
        match self.measure {
            Measure::Days => Unit::Days,
            Measure::Miles => Unit::Miles,
            Measure::Kilometres => Unit::Kilometres,
            Measure::Hexes => Unit::Hexes { per_day: 1.0 / self.hex.to_f64() },
        }
    }

    /// Those that have not been removed.
    pub fn listed_terrains(&self) -> impl Iterator<Item = &Terrain> {
        self.terrains.iter().filter(|terrain| !self.removed_terrains.contains(&terrain.numbers.id))
    }

    /// Those that have not been removed.
    pub fn listed_conditions(&self) -> impl Iterator<Item = (ConditionId, &Condition)> {
        let all = (0..).map(ConditionId).zip(self.rulebook.conditions());
        all.filter(|(id, _)| !self.removed_conditions.contains(id))
    }

    pub fn is_standard_condition(id: ConditionId) -> bool {
        usize::from(id.0) < CONDITIONS.len()
    }

    /// Replaces the terrain with this id, or adds one. In a full list, it takes the place of one that was removed.
    pub fn put_terrain(&mut self, id: Option<TerrainId>, mut terrain: Terrain) {
        let is_full = self.terrains.len() >= limits::TERRAINS;
        let id = id.or_else(|| self.removed_terrains.pop_if(|_| is_full));
        terrain.numbers.id = id.unwrap_or(TerrainId(self.terrains.len() as u8));
        put(&mut self.terrains, id.map(|id| id.0), terrain);
    }

    /// As [`Self::put_terrain`], for a condition.
    pub fn put_condition(&mut self, id: Option<ConditionId>, name: &str, condition: Condition) {
        let is_full = self.condition_names.len() >= ConditionId::LIMIT;
        let place = id.or_else(|| self.removed_conditions.pop_if(|_| is_full)).map(|id| id.0);
        put(&mut self.condition_names, place, name.into());
        self.edit_conditions(|all| put(all, place, condition));
    }

    pub fn remove_condition(&mut self, id: ConditionId) {
        self.removed_conditions.push(id);
        self.edit_conditions(|all| all.get_mut(usize::from(id.0)).into_iter().for_each(|it| it.retired = true));
    }

    pub fn edit_conditions(&mut self, edit: impl FnOnce(&mut Vec<Condition>)) {
        let mut all = self.rulebook.conditions().to_vec();
        edit(&mut all);
        self.rulebook.set_conditions(all);
    }

    /// The standard rows go back to their numbers. The GM's own stay, since routes and maps name them.
    pub fn reset_terrains(&mut self) {
        self.terrains.splice(..TERRAINS.len(), Self::default().terrains);
    }

    /// The standard ten go back to what they were, and the GM's own are no longer given.
    pub fn reset_conditions(&mut self) {
        self.condition_names.splice(..CONDITIONS.len(), Self::default().condition_names);
        self.edit_conditions(|all| {
            all.iter_mut().for_each(|condition| condition.retired = true);
            all.splice(..CONDITIONS.len(), Condition::standard());
        });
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
        limits::at_most(self.terrains.len(), limits::TERRAINS, "terrains")?;
        limits::at_most(self.condition_names.len(), ConditionId::LIMIT, "conditions")?;
        let whole = self.terrains.len() >= TERRAINS.len()
            && self.condition_names.len() >= CONDITIONS.len()
            && self.condition_names.len() == self.rulebook.conditions().len();
        let removes_only_own = self.removed_terrains.iter().all(|&id| !Terrain::is_standard(id))
            && self.removed_conditions.iter().all(|&id| !Self::is_standard_condition(id));
        limits::ensure(removes_only_own, "Only your own terrains and conditions can be removed.")?;
        let in_place = |(terrain, id): (&Terrain, u8)| terrain.numbers.id.0 == id && terrain.look <= TerrainId::JUNGLE;
        if !whole || !self.terrains.iter().zip(0..).all(in_place) {
            return Err(Refusal::Gone);
        }
        for terrain in &self.terrains {
            limits::name(&terrain.name)?;
            let numbers = &terrain.numbers;
            for dc in [numbers.navigation_dc, numbers.daily_navigation_dc(), numbers.foraging_dc()] {
                limits::within(dc, 1, 40, "A terrain’s DC")?;
            }
        }
        limits::at_most(self.transports.len(), limits::TRANSPORTS, "transports")?;
        self.transports.iter().try_for_each(Transport::check)?;
        self.condition_names.iter().try_for_each(|name| limits::name(name))?;
        limits::within(self.rulebook.slow_shift, -10, 10, "A pace’s shift")?;
        limits::within(self.rulebook.fast_shift, -10, 10, "A pace’s shift")?;
        limits::within(self.rulebook.exploring.sight, 0, Exploring::FURTHEST_SIGHT.into(), "The range of sight")?;
        limits::ensure(self.mix != [0; 3], "At least one kind of event must be in the mix.")?;
        self.checks_switched_off.iter().chain([&self.rulebook.encounters]).try_for_each(check_encounters)?;
        self.climates.check()?;
        self.calendar.iter().try_for_each(|calendar| calendar.check())?;
        check_hex_time(self.hex)
    }
}

pub(crate) fn check_encounters(checks: &EncounterChecks) -> Checked {
    limits::at_most(checks.daily.len(), EncounterChecks::MOST_IN_A_DAY, "encounter checks a day")?;
    limits::within(checks.sides, 2, 100, "The sides of the encounter die")?;
    checks.daily.iter().try_for_each(|check| {
        limits::name(&check.name)?;
        limits::within(check.threshold, 1, checks.sides.into(), "The roll that brings an encounter")
    })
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
