//! A character: who they are, beside the numbers that the rules keep.

use super::is_same_feature;
use crate::CharacterId;
use crate::limits::{self, Checked, Refusal};
use rules::{Bonus, ClassLevels, Edition, HitDice, Member, Pool, Resource, class_features, pact_slots, spell_slots};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// At least one. A character with no class has one with no name.
    pub classes: Vec<ClassLevels>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub id: CharacterId,
    pub sheet: Sheet,
    pub member: Member,
}

/// A resource in a form that still means the same once the sheet has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResourceName {
    Slots(u8),
    Pact,
    Feature(String),
}

impl Character {
    pub fn new(name: &str, classes: Vec<ClassLevels>, edition: Edition) -> Self {
        let sheet = Sheet { name: name.into(), classes: Vec::new() };
        let mut character = Self { id: CharacterId::default(), sheet, member: Member::new(0) };
        character.set_classes(classes, edition);
        character
    }

    pub fn resource_name(&self, resource: Resource) -> ResourceName {
        match resource {
            Resource::Slots(level) => ResourceName::Slots(level),
            Resource::Pact => ResourceName::Pact,
            Resource::Feature(index) => {
                let feature = self.member.resources.features.get(usize::from(index));
                ResourceName::Feature(feature.map(|it| it.name.clone()).unwrap_or_default())
            }
        }
    }

    /// Fills in what the classes give. What is spent stays spent, and what the GM added or changed stays too.
    pub fn set_classes(&mut self, classes: Vec<ClassLevels>, edition: Edition) {
        let old = std::mem::replace(&mut self.sheet.classes, classes);
        let classes = &self.sheet.classes;
        let resources = &mut self.member.resources;
        let shifted =
            |pool: Pool, before: u8, after: u8| pool.resized(pool.max().saturating_add(after).saturating_sub(before));
        let dice = HitDice::from(classes.iter().map(|class| (class.die, Pool::full(class.levels))).collect::<Vec<_>>());
        self.member.hit_dice = keeping_spent(dice, self.member.hit_dice);
        for ((pool, before), after) in resources.slots.iter_mut().zip(spell_slots(&old)).zip(spell_slots(classes)) {
            *pool = shifted(*pool, before, after);
        }
        let (pact, pact_level) = pact_slots(classes);
        (resources.pact, resources.pact_level) = (shifted(resources.pact, pact_slots(&old).0, pact), pact_level);
        let (before, after) = (class_features(&old, edition), class_features(classes, edition));
        let uses = |list: &[rules::Feature], name: &str| {
            list.iter().find(|it| is_same_feature(&it.name, name)).map(|it| it.uses.max())
        };
        resources.features.retain_mut(|feature| match (uses(&before, &feature.name), uses(&after, &feature.name)) {
            (Some(before), Some(after)) => {
                feature.uses = shifted(feature.uses, before, after);
                true
            }
            (given, _) => given.is_none(),
        });
        for feature in after {
            if uses(&before, &feature.name).is_none() && uses(&resources.features, &feature.name).is_none() {
                resources.features.push(feature);
            }
        }
    }

    /// One more level in a class, with the bonuses that proficiency raises.
    pub(crate) fn level_up(&mut self, class: usize, edition: Edition) -> Checked {
        let mut classes = self.sheet.classes.clone();
        let level = self.member.level();
        classes.get_mut(class).ok_or(Refusal::Gone)?.levels += 1;
        self.set_classes(classes, edition);
        self.member.raise_bonuses(level, &self.sheet.classes);
        Ok(())
    }

    /// This sheet's numbers with the travel state of `old`: what is spent, exhaustion and conditions.
    pub fn carrying_on_from(mut self, old: &Member) -> Self {
        let member = &mut self.member;
        (member.present, member.exhaustion, member.conditions) = (old.present, old.exhaustion, old.conditions.clone());
        member.went_short = old.went_short;
        member.hit_dice = keeping_spent(member.hit_dice, old.hit_dice);
        let (new, old) = (&mut member.resources, &old.resources);
        for (pool, old) in new.slots.iter_mut().zip(old.slots).chain([(&mut new.pact, old.pact)]) {
            *pool = old.resized(pool.max());
        }
        for feature in &mut new.features {
            if let Some(old) = old.features.iter().find(|old| is_same_feature(&old.name, &feature.name)) {
                feature.uses = old.uses.resized(feature.uses.max());
            }
        }
        self
    }

    /// Takes those that this sheet lacks.
    pub(crate) fn fill_bonuses(&mut self, known: &Member) {
        for &bonus in Bonus::ALL {
            self.member.set_bonus(bonus, self.member.bonus(bonus).or(known.bonus(bonus)));
        }
    }

    pub fn check(&self) -> Checked {
        limits::name(&self.sheet.name)?;
        let level: i64 = self.sheet.classes.iter().map(|class| i64::from(class.levels)).sum();
        limits::within(level, 1, limits::LEVEL.into(), "The total level")?;
        limits::ensure(level == i64::from(self.member.level()), "There must be one Hit Die for each level.")?;
        for class in &self.sheet.classes {
            limits::optional_name(&class.name)?;
            limits::within(class.levels, 1, limits::LEVEL.into(), "A class’s level")?;
        }
        for bonus in Bonus::ALL.iter().filter_map(|&bonus| self.member.bonus(bonus)) {
            limits::within(bonus, limits::BONUS.0, limits::BONUS.1, "A bonus")?;
        }
        let (least, most) = limits::PASSIVE_PERCEPTION;
        limits::within(self.member.passive_perception.map_or(least, i64::from), least, most, "Passive Perception")?;
        limits::within(self.member.exhaustion, 0, Member::COLLAPSE.into(), "Exhaustion")?;
        let features = &self.member.resources.features;
        limits::at_most(features.len(), limits::FEATURES, "features for a character")?;
        features.iter().try_for_each(|feature| limits::name(&feature.name))
    }
}

/// Dice of a size that is gone are spent from the smallest that there are.
fn keeping_spent(new: HitDice, old: HitDice) -> HitDice {
    let mut dice: HitDice =
        new.sizes().map(|(die, pool)| (die, old.of_size(die).resized(pool.max()))).collect::<Vec<_>>().into();
    for die in rules::Die::ALL {
        let owed = (old.max() - old.left()).saturating_sub(dice.max() - dice.left());
        dice.adjust(die, -(owed.min(100) as i8));
    }
    dice
}
