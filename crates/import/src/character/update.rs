//! A character who is opened again: what the file says goes in, and what it does not speak of stays.

use campaign::party::{Character, is_same_feature};
use present::words::{ordinal, signed};
use present::{Named, titles};
use rules::{Bonus, ClassLevels, Edition, Feature, Member, Skill};
use serde::{Deserialize, Serialize};

/// How much of a character's levels a file describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    Level,
    /// By name, so that Hit Dice, slots and features only follow from them.
    Classes,
    Resources,
}

/// What a file speaks of. A tool that it does not list may be one that the GM ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stated {
    pub depth: Depth,
    pub survival: bool,
    pub cartography: bool,
    pub cooking: bool,
}

impl Stated {
    /// For a character who has been merged and corrected, and must be merged again.
    pub const SHEET: Self = Self { depth: Depth::Resources, survival: true, cartography: false, cooking: false };

    /// `old`, with what `new` says of them, and with their travel state.
    pub fn merge(self, new: &Character, old: &Character, edition: Edition) -> Character {
        let mut merged = old.clone();
        merged.sheet.name.clone_from(&new.sheet.name);
        match self.depth {
            Depth::Level => merged.set_classes(at_level(&old.sheet.classes, new.member.level()), edition),
            Depth::Classes => {
                merged.set_classes(new.sheet.classes.iter().map(|it| as_set_up(it, old, edition)).collect(), edition);
            }
            Depth::Resources => {
                merged.sheet.classes.clone_from(&new.sheet.classes);
                (merged.member.hit_dice, merged.member.resources) = (new.member.hit_dice, new.member.resources.clone());
                merged.member.resources.features = features(&new.member, &old.member);
            }
        }
        self.take_bonuses_and_training(&mut merged.member, &new.member);
        let member = &mut merged.member;
        let new = &new.member;
        member.favored.extend(new.favored.iter().filter(|terrain| !old.member.favored.contains(terrain)));
        member.passive_perception = new.passive_perception.or(member.passive_perception);
        member.outlander |= new.outlander;
        member.goodberry |= new.goodberry;
        merged.carrying_on_from(&old.member)
    }

    fn take_bonuses_and_training(self, member: &mut Member, new: &Member) {
        // A bonus that was worked out without the GM's tick would be too low with it.
        let is_ticked_here = !self.cartography && member.training.cartography > new.training.cartography;
        for &bonus in Bonus::ALL {
            let (old, new) = (member.bonus(bonus), new.bonus(bonus));
            let keeps_higher = bonus == Bonus::Cartography && is_ticked_here && self.depth == Depth::Resources;
            member.set_bonus(bonus, if keeps_higher { new.max(old) } else { new.or(old) });
        }
        let training = &mut member.training;
        let new = new.training;
        training.survival = new.survival.max(if self.survival { Skill::Untrained } else { training.survival });
        training.cartography =
            new.cartography.max(if self.cartography { Skill::Untrained } else { training.cartography });
        training.cooking = new.cooking || (training.cooking && !self.cooking);
    }
}

/// Levels are gained in the last class, and lost from it first.
fn at_level(classes: &[ClassLevels], level: u8) -> Vec<ClassLevels> {
    let mut left = level;
    let mut classes = classes.to_vec();
    for class in &mut classes {
        class.levels = class.levels.min(left);
        left -= class.levels;
    }
    classes.retain(|class| class.levels > 0);
    if let Some(last) = classes.last_mut() {
        last.levels += left;
    }
    classes
}

/// A class that is only named keeps the Hit Die and the spellcasting that it had.
fn as_set_up(class: &ClassLevels, old: &Character, edition: Edition) -> ClassLevels {
    let named = |edition| ClassLevels::named(&class.name, class.levels, edition);
    match old.sheet.classes.iter().find(|known| known.name.eq_ignore_ascii_case(&class.name)) {
        _ if *class != named(Edition::Y2014) => class.clone(),
        Some(known) => ClassLevels { levels: class.levels, ..known.clone() },
        None => named(edition),
    }
}

/// Those that they had keep their names, their places and their rests.
fn features(new: &Member, old: &Member) -> Vec<Feature> {
    let mut features = old.resources.features.clone();
    for feature in &new.resources.features {
        match features.iter().position(|known| is_same_feature(&known.name, &feature.name)) {
            Some(known) => features[known].uses = feature.uses,
            None if features.len() < campaign::limits::FEATURES => features.push(feature.clone()),
            None => {}
        }
    }
    features
}

/// What differs between two sheets of one character, a line each.
pub fn changes(old: &Character, new: &Character) -> Vec<String> {
    let (before, after) = (facts(old), facts(new));
    let value = |facts: &[(String, String)], name: &str| facts.iter().find(|it| it.0 == name).map(|it| it.1.clone());
    let gone = before.iter().filter(|(name, _)| value(&after, name).is_none());
    let changed = |(name, _): &(String, String)| {
        let [was, now] = [&before, &after].map(|facts| value(facts, name).unwrap_or("none".into()));
        (was != now).then(|| format!("{name}: {was} → {now}"))
    };
    after.iter().chain(gone).filter_map(changed).collect()
}

fn facts(character: &Character) -> Vec<(String, String)> {
    let member = &character.member;
    let resources = &character.member.resources;
    let dice: Vec<String> =
        member.hit_dice.sizes().map(|(die, pool)| format!("{}d{}", pool.max(), die.sides())).collect();
    let tick = |is_ticked: bool| if is_ticked { "yes" } else { "no" }.to_owned();
    let mut facts: Vec<(String, String)> = [
        ("Name", character.sheet.name.clone()),
        ("Class", titles::calling(&character.sheet.classes)),
        ("Hit Dice", dice.join(" + ")),
        ("Training in Survival", member.training.survival.name().into()),
        ("Training in cartography", member.training.cartography.name().into()),
        ("Cook’s utensils", tick(member.training.cooking)),
        ("Favored terrains", member.favored.len().to_string()),
        ("Outlander", tick(member.outlander)),
        ("Goodberry", tick(member.goodberry)),
    ]
    .map(|(name, value)| (name.into(), value))
    .into();
    facts.extend(Bonus::ALL.iter().filter_map(|&bonus| Some((bonus.name().into(), signed(member.bonus(bonus)?)))));
    facts.extend(member.passive_perception.map(|score| ("Passive Perception".into(), score.to_string())));
    let slots = (1..).zip(resources.slots).map(|(level, pool)| (format!("{}-level slots", ordinal(level)), pool));
    let pact = (format!("Pact slots ({})", ordinal(resources.pact_level)), resources.pact);
    let pools = slots.chain([pact]).chain(resources.features.iter().map(|it| (it.name.clone(), it.uses)));
    facts.extend(pools.filter(|(_, pool)| pool.max() > 0).map(|(name, pool)| (name, pool.max().to_string())));
    facts
}
