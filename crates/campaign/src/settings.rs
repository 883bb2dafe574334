//! A campaign's house rules and preferences.

use crate::limits::{self, Checked, Refusal};
use rules::{Condition, ConditionId, Days, Mood, Rulebook, TerrainId, Unit};
use serde::{Deserialize, Serialize};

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
    /// The time to cross a hex, which keeps "a third of a hex a day" exact.
    pub hex: Days,
    /// The weights of Discovery, Encounter and Roleplay.
    pub mix: [u8; 3],
    pub built_in_events: bool,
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

    pub fn unit(&self) -> Unit {
        match self.measure {
            Measure::Days => Unit::Days,
            Measure::Miles => Unit::Miles,
            Measure::Kilometres => Unit::Kilometres,
            Measure::Hexes => Unit::Hexes { per_day: 1.0 / self.hex.to_f64() },
        }
    }

    /// A new terrain that starts as a copy of Forest.
    pub fn add_terrain(&mut self, name: &str) {
        let mut terrain = Terrain { name: name.into(), ..Terrain::standard(TerrainId::FOREST) };
        terrain.numbers.id = TerrainId(self.terrains.len() as u8);
        self.terrains.push(terrain);
    }

    pub fn add_condition(&mut self, name: &str) {
        self.condition_names.push(name.into());
        self.edit_conditions(|all| all.push(Condition { mood: Mood::Negative, effects: Vec::new(), retired: false }));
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

    /// The house rules go back to their defaults. Events, terrains and conditions have their own screens or resets.
    pub fn reset_rules(&mut self) {
        let mut rulebook = Rulebook::default();
        rulebook.set_conditions(self.rulebook.conditions().to_vec());
        rulebook.events_in_three_checks = self.rulebook.events_in_three_checks;
        let Self { measure, hex, .. } = Self::default();
        (self.rulebook, self.measure, self.hex) = (rulebook, measure, hex);
    }

    pub(crate) fn check(&self) -> Checked {
        limits::at_most(self.terrains.len(), limits::TERRAINS, "terrains")?;
        limits::at_most(self.condition_names.len(), ConditionId::LIMIT, "conditions")?;
        let whole = self.terrains.len() >= TERRAINS.len()
            && self.condition_names.len() >= CONDITIONS.len()
            && self.condition_names.len() == self.rulebook.conditions().len();
        let in_place = |(terrain, id): (&Terrain, u8)| terrain.numbers.id.0 == id && terrain.look <= TerrainId::JUNGLE;
        if !whole || !self.terrains.iter().zip(0..).all(in_place) {
            return Err(Refusal::Gone);
        }
        for terrain in &self.terrains {
            limits::name(&terrain.name)?;
            limits::within(terrain.numbers.navigation_dc, 1, 40, "A navigation DC")?;
        }
        self.condition_names.iter().try_for_each(|name| limits::name(name))?;
        limits::within(self.rulebook.slow_shift, -10, 10, "A pace’s shift")?;
        limits::within(self.rulebook.fast_shift, -10, 10, "A pace’s shift")?;
        limits::ensure(self.mix != [0; 3], "At least one kind of event must be in the mix.")?;
        check_hex_time(self.hex)
    }
}

pub(crate) fn check_hex_time(hex: Days) -> Checked {
    let possible = Days::ONE.scaled(1, 100)..=Days::whole(100);
    limits::ensure(possible.contains(&hex), "A day must cover from a hundredth of a hex to 100 hexes.")
}
