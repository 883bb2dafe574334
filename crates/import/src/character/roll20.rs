//! A Roll20 character on the 2014 sheet, as the VTT Enhancement Suite exports it. It holds finished bonuses.

use super::{Class, Recruit, Sum, skill, small};
use crate::json::{Json, slug};
use crate::{Read, wrong};
use campaign::party::is_same_feature;
use present::words::{capitalised, shortened};
use rules::{Bonus, Casting, ClassLevels, Edition, Member, Pool, Training, class_features};
use serde_json::Value;
use std::collections::BTreeMap;

/// Attributes by their names in lower case.
struct Attributes<'a>(BTreeMap<String, &'a Value>);

impl Attributes<'_> {
    fn current(&self, name: &str) -> &Value {
        self.0.get(name).map_or(&Value::Null, |attribute| &attribute["current"])
    }

    fn number(&self, name: &str) -> Option<i32> {
        self.current(name).integer()
    }

    /// What is left, and the most.
    fn pool(&self, name: &str) -> Option<(i32, i32)> {
        let most = self.0.get(name)?["max"].integer()?;
        Some((self.number(name).unwrap_or(most), most))
    }

    /// The start of the names in each row of a repeating section, with the row's own name.
    fn rows(&self, ending: &'static str) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(move |(name, it)| Some((name.strip_suffix(ending)?, it["current"].text())))
    }
}

pub(super) fn read(character: &Value) -> Read<Recruit> {
    let named = character["attribs"].items().into_iter().map(|it| (it["name"].text().to_lowercase(), it));
    let sheet = Attributes(named.collect());
    let name = character["name"].text();
    if sheet.current("npc").is_true() {
        return wrong(format!("“{}” is an NPC. Export a player character.", shortened(name, 60)));
    }
    if sheet.number("level").or(sheet.number("base_level")).is_none() || sheet.0.contains_key("store") {
        return wrong(format!(
            "“{}” is a Roll20 character, but not on its 2014 fifth-edition sheet, the only one that Waymark reads. Type \
             the numbers on the Party screen or in the party template.",
            shortened(name, 60)
        ));
    }
    let mut recruit = Recruit::new(name, classes(&sheet));
    bonuses(&sheet, &mut recruit);
    slots(&sheet, recruit.member());
    features(&sheet, &mut recruit);
    recruit.member().exhaustion = small(sheet.number("exhaustion_level").unwrap_or(0)).min(Member::COLLAPSE);
    Ok(recruit)
}

/// The sheet counts Hit Dice in one pool, so those that are spent go from the first class on.
fn classes(sheet: &Attributes) -> Vec<Class> {
    let is_taken = |prefix: &String| sheet.current(&format!("{prefix}_flag")).is_true();
    let later = (1..=3).map(|nth| format!("multiclass{nth}")).filter(is_taken);
    let mut levels: Vec<(&str, i32)> =
        later.map(|it| (sheet.current(&it).text(), sheet.number(&format!("{it}_lvl")).unwrap_or(1))).collect();
    let the_rest = sheet.number("level").unwrap_or(1) - levels.iter().map(|it| it.1).sum::<i32>();
    let is_custom = sheet.current("custom_class").is_true();
    let custom_name = Some(sheet.current("cust_classname").text()).filter(|name| is_custom && !name.is_empty());
    levels.insert(
        0,
        (custom_name.unwrap_or(sheet.current("class").text()), sheet.number("base_level").unwrap_or(the_rest)),
    );
    let mut spent = sheet.pool("hit_dice").map_or(0, |(left, most)| most - left);
    let class = |(at, (name, levels)): (usize, (&str, i32))| {
        let usual = ClassLevels::named(&capitalised(name), 1, Edition::Y2014);
        let own_die = sheet.number(if is_custom { "cust_hitdietype" } else { "hitdietype" }).filter(|_| at == 0);
        let casting = match sheet.current("cust_spellslots").text() {
            _ if at > 0 || !is_custom => usual.casting,
            "full" => Casting::Full,
            "half" => Casting::Half,
            "third" => Casting::Third,
            _ => usual.casting,
        };
        spent -= levels;
        Class {
            name: usual.name,
            levels,
            sides: own_die.or(Some(usual.die.sides().into())),
            spent: spent + levels,
            casting,
        }
    };
    levels.into_iter().enumerate().map(class).collect()
}

fn bonuses(sheet: &Attributes, recruit: &mut Recruit) {
    let finished = [
        (Bonus::ConSave, "constitution_save_bonus"),
        (Bonus::Survival, "survival_bonus"),
        (Bonus::Wisdom, "wisdom_mod"),
    ];
    for (bonus, name) in finished {
        match sheet.number(name) {
            Some(total) => recruit.set(bonus, Sum::of("the sheet says", total)),
            None => recruit.warn(format!("The file has no {name}. Type it in.")),
        }
    }
    let from_bonus = || Some(Sum::of("Perception", sheet.number("perception_bonus")?).passive());
    if let Some(sum) = sheet.number("passive_wisdom").map(|total| Sum::of("the sheet says", total)).or_else(from_bonus)
    {
        recruit.set_passive_perception(sum);
    }
    let (maps, extra) = tool(sheet, "cartographer");
    if let Some(intelligence) = sheet.number("intelligence_mod") {
        let is_jack = sheet.current("jack_of_all_trades").text().contains("jack");
        let mut sum = Sum::of("Int", intelligence);
        sum.add_proficiency(
            sheet.number("pb").unwrap_or(recruit.proficiency()),
            maps.max(if is_jack { 0.5 } else { 0.0 }),
        );
        sum.add("the sheet’s bonus", extra);
        recruit.set(Bonus::Cartography, sum);
        recruit.intelligence = i8::try_from(intelligence).ok();
    }
    let is_trained = sheet.current("survival_prof").text().contains("pb");
    let survival = if is_trained { sheet.current("survival_type").number().unwrap_or(1.0) } else { 0.0 };
    recruit.train(Training {
        cartography: skill(maps),
        survival: skill(survival),
        cooking: tool(sheet, "cook").0 >= 1.0,
    });
}

/// How many times proficiency counts with it, and what else is added.
fn tool(sheet: &Attributes, name: &str) -> (f64, i32) {
    let is_this = |(_, tool): &(&str, &str)| slug(tool).starts_with(name);
    let Some((row, _)) = sheet.rows("toolname").find(is_this) else {
        let is_listed =
            sheet.rows("_name").filter(|(row, _)| row.starts_with("repeating_proficiencies")).any(|it| is_this(&it));
        return (f64::from(u8::from(is_listed)), 0);
    };
    let times = match sheet.current(&format!("{row}toolbonus_base")).text() {
        formula if formula.contains("*2") => 2.0,
        formula if formula.contains("/2") => 0.5,
        _ => 1.0,
    };
    (times, sheet.number(&format!("{row}tool_mod")).unwrap_or(0))
}

/// The sheet counts pact slots among the others, and its "expended" holds those that remain.
fn slots(sheet: &Attributes, member: &mut Member) {
    let resources = &mut member.resources;
    for (pool, level) in resources.slots.iter_mut().zip(1..) {
        let Some(total) = sheet.number(&format!("lvl{level}_slots_total")).map(small) else { continue };
        let left = sheet.number(&format!("lvl{level}_slots_expended")).map_or(total, small);
        let has_pact = level == resources.pact_level && total >= pool.max() + resources.pact.max();
        let pact = if has_pact { resources.pact.max() } else { 0 };
        *pool = Pool::new(left, total - pact);
        if has_pact {
            resources.pact = Pool::new(left - pool.left(), pact);
        }
    }
}

/// The sheet does not say which rest restores a resource, so only those known to need a long one are taken.
fn features(sheet: &Attributes, recruit: &mut Recruit) {
    let known = class_features(&recruit.character.sheet.classes, Edition::Y2014);
    let is_resource = |row: &str| ["resource", "resource_left", "resource_right"].iter().any(|end| row.ends_with(end));
    for (row, name) in sheet.rows("_name").filter(|(row, name)| is_resource(row) && !name.is_empty()) {
        match sheet.pool(row) {
            Some((left, most)) if known.iter().any(|it| is_same_feature(&it.name, name)) => {
                recruit.add_feature(name, left, most)
            }
            _ => recruit.warn(format!(
                "“{}” is left out. Add it as a feature if a long rest restores it.",
                shortened(name, 40)
            )),
        }
    }
}
