//! Characters. Neither Foundry nor D&D Beyond stores totals, so each is worked out and its working shown.

mod beyond;
mod beyond_modifiers;
mod formula;
mod foundry;
mod foundry_effects;
mod roll20;
mod sheet_row;
pub(crate) mod spreadsheet;
mod update;

pub use spreadsheet::PARTY_TEMPLATE;
pub use update::{Stated, changes};

use crate::json::Json;
use crate::{Read, wrong};
use campaign::limits;
use campaign::party::{Character, is_same_feature};
use present::Named;
use present::words::{shortened, signed};
use rules::Bonus;
use rules::{Casting, ClassLevels, Die, Edition, Feature, Member, Pool, Skill, Training};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recruit {
    pub character: Character,
    pub stated: Stated,
    pub intelligence: Option<i8>,
    /// How each bonus was worked out, a line each.
    pub working: Vec<String>,
    /// What could not be worked out, for the GM to check.
    pub warnings: Vec<String>,
}

pub(crate) fn read_json(value: &Value) -> Read<Recruit> {
    let inner = ["actor", "data", "character"].iter().map(|key| &value[key]);
    let candidates: Vec<&Value> = [value].into_iter().chain(inner).collect();
    if let Some(actor) = candidates.iter().find(|it| it["items"].is_array() && it["type"].is_string()) {
        return foundry::read(actor);
    }
    if let Some(sheet) = candidates.iter().find(|it| it["stats"].is_array() && it["classes"].is_array()) {
        return Ok(beyond::read(sheet));
    }
    if let Some(character) = candidates.iter().find(|it| it["attribs"].is_array()) {
        return roll20::read(character);
    }
    if value["success"] == false {
        return wrong(
            "D&D Beyond sent an error in place of the character. Set the character to public and fetch it again.",
        );
    }
    match value["type"].text() {
        "" => wrong(
            "That JSON is not a Foundry, D&D Beyond or Roll20 character, a Foundry or 5etools table, a Simple Calendar or Fantasy-Calendar export, or a Waymark backup.",
        ),
        kind => wrong(format!("That is an export of type “{}”, not a character or a table.", shortened(kind, 30))),
    }
}

/// A total, as the terms that make it.
#[derive(Default)]
struct Sum(Vec<(String, i32)>);

impl Sum {
    fn of(label: &str, value: i32) -> Self {
        Self(vec![(label.into(), value)])
    }

    fn total(&self) -> i32 {
        self.0.iter().fold(0, |total, (_, value)| total.saturating_add(*value))
    }

    fn working(&self) -> String {
        self.0
            .iter()
            .take(12)
            .map(|(label, value)| format!("{label} {}", signed(*value)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The passive score of a check.
    fn passive(mut self) -> Self {
        self.0.insert(0, ("base".into(), 10));
        self
    }

    fn add(&mut self, label: &str, value: i32) {
        self.0.extend((value != 0).then(|| (shortened(label, 40), value)));
    }

    /// `times` is 0, a half, 1 or 2.
    fn add_proficiency(&mut self, proficiency: i32, times: f64) {
        let label = if times >= 2.0 {
            "expertise"
        } else if times >= 1.0 {
            "proficiency"
        } else {
            "half proficiency"
        };
        self.add(label, (f64::from(proficiency) * times.clamp(0.0, 2.0)) as i32);
    }
}

fn modifier(score: i32) -> i32 {
    (score - 10).div_euclid(2)
}

fn skill(times: f64) -> Skill {
    [Skill::Untrained, Skill::Proficient, Skill::Expert][times.clamp(0.0, 2.0) as usize]
}

fn small(value: i32) -> u8 {
    value.clamp(0, 255) as u8
}

/// A class as a file gives it.
struct Class {
    name: String,
    levels: i32,
    sides: Option<i32>,
    spent: i32,
    casting: Casting,
}

impl Recruit {
    /// With Hit Dice and the usual slots, and no features.
    fn new(name: &str, mut classes: Vec<Class>) -> Self {
        let mut warnings = Vec::new();
        classes.retain(|class| class.levels > 0);
        if classes.is_empty() {
            warnings.push("The file gives no class levels, so this is level 1. Correct it.".into());
            classes.push(Class { name: String::new(), levels: 1, sides: Some(8), spent: 0, casting: Casting::None });
        }
        let mut room = i32::from(limits::LEVEL);
        let mut levels = Vec::new();
        let mut dice = Vec::new();
        if classes.iter().take(100).map(|class| class.levels).sum::<i32>() > room {
            warnings.push("The file has more than 20 levels. Those past 20 are left out.".into());
        }
        for class in classes.iter().take(limits::LEVEL.into()) {
            let name = shortened(&class.name, limits::NAME);
            let count = small(class.levels.min(room));
            let die = class.sides.and_then(|sides| Die::with_sides(small(sides)));
            warnings.extend(die.is_none().then(|| format!("The Hit Die of {name} is not d4 to d12, so d8 stands in.")));
            room -= i32::from(count);
            if count > 0 {
                let die = die.unwrap_or(Die::D8);
                dice.push((die, Pool::new(count.saturating_sub(small(class.spent)), count)));
                levels.push(ClassLevels { name, levels: count, die, casting: class.casting });
            }
        }
        let name = if name.is_empty() { "Unnamed".into() } else { shortened(name, limits::NAME) };
        let mut character = Character::new(&name, levels, Edition::Y2014);
        (character.member.hit_dice, character.member.resources.features) = (dice.into(), Vec::new());
        Self { character, stated: Stated::SHEET, intelligence: None, working: Vec::new(), warnings }
    }

    fn member(&mut self) -> &mut Member {
        &mut self.character.member
    }

    fn proficiency(&self) -> i32 {
        rules::proficiency_bonus(self.character.member.level()).into()
    }

    fn train(&mut self, training: Training) {
        self.member().training = training;
        self.stated.cartography = training.cartography > Skill::Untrained;
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < 20 && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn set(&mut self, bonus: Bonus, sum: Sum) {
        let total = sum.total();
        if !(limits::BONUS.0..=limits::BONUS.1).contains(&total.into()) {
            return self.warn(format!(
                "{} came to {}, which cannot be right. Type it in.",
                bonus.name(),
                signed(total)
            ));
        }
        self.member().set_bonus(bonus, Some(total as i8));
        self.working.push(format!("{} {}: {}", bonus.name(), signed(total), sum.working()));
    }

    fn set_passive_perception(&mut self, sum: Sum) {
        let (total, (least, most)) = (sum.total(), limits::PASSIVE_PERCEPTION);
        if !(least..=most).contains(&total.into()) {
            return self.warn(format!("Passive Perception came to {total}, which cannot be right. Type it in."));
        }
        self.member().passive_perception = Some(small(total));
        // Its first term is a score, which takes no sign.
        self.working.push(format!("Passive Perception {total}: {}", sum.working().replacen('+', "", 1)));
    }

    /// Files often list one feature in two places, one of them stale. The larger pool stands, or else the more spent.
    fn add_feature(&mut self, name: &str, left: i32, max: i32) {
        let name = shortened(name, limits::NAME);
        let features = &mut self.character.member.resources.features;
        let uses = Pool::new(small(left), small(max));
        if max <= 0 || name.is_empty() {
            return;
        }
        if let Some(known) = features.iter_mut().find(|known| is_same_feature(&known.name, &name)) {
            known.uses = std::cmp::max_by_key(known.uses, uses, |pool| (pool.max(), pool.max() - pool.left()));
            return;
        }
        if features.len() == limits::FEATURES {
            return self.warn(format!("Only the first {} long-rest features are kept.", limits::FEATURES));
        }
        features.push(Feature { name, uses, short_rest: false });
    }
}
