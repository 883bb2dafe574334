//! A D&D Beyond character, out of its envelope.

use super::beyond_modifiers::{ClassFeatures, class_with, is_from_2024, is_unconditional, modifiers};
use super::{Class, Recruit, Sum, modifier, skill, small};
use crate::json::{Json, slug};
use present::words::shortened;
use rules::Bonus;
use rules::{Casting, Member, Pool, Training};
use serde_json::Value;

/// By id, from 1.
const ABILITIES: [(&str, &str); 6] = [
    ("strength", "Str"),
    ("dexterity", "Dex"),
    ("constitution", "Con"),
    ("intelligence", "Int"),
    ("wisdom", "Wis"),
    ("charisma", "Cha"),
];
const CON: i32 = 3;
const INT: i32 = 4;
const WIS: i32 = 5;
const PERCEPTION: i32 = 14;
const SURVIVAL: i32 = 15;

/// The `typeId`s of the manual edits to one kind of total.
struct Edits {
    replaces: i32,
    adds: [i32; 2],
    level: i32,
}

const SAVE: Edits = Edits { replaces: 38, adds: [39, 40], level: 41 };
const SKILL: Edits = Edits { replaces: 23, adds: [24, 25], level: 26 };
const SKILL_ABILITY: i32 = 27;
const PASSIVE_PERCEPTION: i32 = 5;
const TOOL_LEVEL: i32 = 34;

pub(super) fn read(sheet: &Value) -> Recruit {
    let recruit = Recruit::new(sheet["name"].text(), sheet["classes"].items().into_iter().map(class).collect());
    let mut reader = Reader { sheet, modifiers: modifiers(sheet), scores: [10; 6], proficiency: 0, recruit };
    let raised: i32 = reader.values("bonus", "proficiency-bonus").map(|(_, by)| by).sum();
    reader.proficiency = reader.recruit.proficiency() + raised;
    reader.warn_of_conditional_scores();
    reader.scores = [1, 2, 3, 4, 5, 6].map(|id| reader.score(id));
    reader.bonuses();
    reader.passive_perception();
    reader.slots();
    reader.features();
    let exhaustion =
        sheet["conditions"].items().into_iter().find(|it| it["id"].is(4)).and_then(|it| it["level"].integer());
    reader.recruit.member().exhaustion = small(exhaustion.unwrap_or(0)).min(Member::COLLAPSE);
    reader.recruit
}

fn class(class: &Value) -> Class {
    let name = class.at("definition.name").text();
    let rules = class.at("definition.spellRules");
    // Classes that cast nothing carry a slot table all the same.
    let casts =
        class.at("definition.canCastSpells").is_true() || class.at("subclassDefinition.canCastSpells").is_true();
    let casting = match rules["multiClassSpellSlotDivisor"].integer() {
        _ if !casts => Casting::None,
        _ if name.starts_with("Warlock") || name.starts_with("Blood Hunter") => Casting::Pact,
        Some(2) if rules["multiClassSpellSlotRounding"].is(2) || name.starts_with("Artificer") => Casting::HalfUp,
        Some(2) => Casting::Half,
        Some(3) => Casting::Third,
        _ => Casting::Full,
    };
    let levels = class["level"].integer().unwrap_or(0);
    let spent = class["hitDiceUsed"].integer().unwrap_or(0);
    Class { name: name.into(), levels, sides: class.at("definition.hitDice").integer(), spent, casting }
}

/// The multiplier of a level in a manual edit: 1 none, 2 half, 3 proficient, 4 expertise.
fn times(level: i32) -> f64 {
    [0.0, 0.0, 0.5, 1.0, 2.0][level.clamp(0, 4) as usize]
}

struct Reader<'a> {
    sheet: &'a Value,
    modifiers: Vec<(&'a str, &'a Value)>,
    scores: [i32; 6],
    proficiency: i32,
    recruit: Recruit,
}

impl<'a> Reader<'a> {
    fn of_type(&self, kind: &str, subjects: &[&str]) -> Vec<(&'a str, &'a Value)> {
        let about = |it: &Value| {
            subjects.iter().any(|subject| {
                [&it["subType"], &it["friendlySubtypeName"]].iter().any(|name| slug(name.text()) == slug(subject))
            })
        };
        self.modifiers.iter().copied().filter(|(_, it)| it["type"] == kind && about(it)).take(100).collect()
    }

    fn values(&self, kind: &str, subject: &str) -> impl Iterator<Item = (&'a Value, i32)> + use<'a> {
        let counted = self.of_type(kind, &[subject]).into_iter().filter(|(_, it)| is_unconditional(it));
        counted.filter_map(|(_, it)| Some((it, it["value"].integer().or(it["fixedValue"].integer())?)))
    }

    fn score(&self, id: i32) -> i32 {
        let stat = |list: &str| {
            self.sheet[list].items().into_iter().find(|it| it["id"].is(id)).and_then(|it| it["value"].integer())
        };
        let subject = format!("{}-score", ABILITIES[id as usize - 1].0);
        let raised: i32 =
            self.values("bonus", "ability-score-maximum").filter(|(it, _)| it["statId"].is(id)).map(|(_, by)| by).sum();
        let base = stat("stats").unwrap_or(10);
        let mut cap = 20 + raised;
        let mut gained = 0;
        for (bonus, by) in self.values("bonus", &subject) {
            // "Maximum of 22" names the cap; "+2 to score maximum" raises it.
            let said = bonus["restriction"]
                .text()
                .split(|it: char| !it.is_ascii_digit())
                .filter_map(|it| it.parse::<u8>().ok())
                .max();
            cap = said.map(i32::from).map_or(cap, |said| {
                if said > 20 {
                    cap.max(said)
                } else if said <= 4 && raised == 0 {
                    cap + said
                } else {
                    cap
                }
            });
            gained += by;
        }
        let built = (base + gained).min(cap) + stat("bonusStats").unwrap_or(0);
        stat("overrideStats")
            .filter(|&score| score > 0)
            .unwrap_or(self.values("set", &subject).map(|(_, to)| to).fold(built, i32::max))
    }

    fn warn_of_conditional_scores(&mut self) {
        for (name, short) in [CON, INT, WIS].map(|id| ABILITIES[id as usize - 1]) {
            let bonuses = self.of_type("bonus", &[&format!("{name}-score")]);
            for (source, _) in bonuses.into_iter().filter(|(_, bonus)| !is_unconditional(bonus)) {
                self.recruit.warn(format!(
                    "A bonus to {short} from {} is left out, as it is conditional.",
                    shortened(source, 40)
                ));
            }
        }
    }

    fn modifier(&self, id: &Value) -> Option<i32> {
        self.scores.get(usize::try_from(id.integer()? - 1).ok()?).copied().map(modifier)
    }

    fn edit(&self, kind: i32, id: i32) -> Option<i32> {
        let edits = self.sheet["characterValues"].items().into_iter();
        edits
            .filter(|it| it["typeId"].is(kind) && it["valueId"].integer() == Some(id))
            .find_map(|it| it["value"].integer())
    }

    fn training(&self, subject: &str) -> f64 {
        let has =
            |kind| self.of_type(kind, &[subject]).iter().any(|(_, it)| is_unconditional(it) || kind == "proficiency");
        if has("expertise") { 2.0 } else { u8::from(has("proficiency")).into() }
    }

    fn tool(&self, name: &str, ids: [i32; 2]) -> f64 {
        let custom = self.sheet["customProficiencies"]
            .items()
            .into_iter()
            .filter(|it| it["type"].is(2) && slug(it["name"].text()) == slug(name));
        let levels = custom
            .map(|it| it["proficiencyLevel"].integer().unwrap_or(3))
            .chain(ids.into_iter().filter_map(|id| self.edit(TOOL_LEVEL, id)));
        let times = levels.map(times).fold(self.training(name), f64::max);
        if times == 1.0 && class_with(self.sheet, "Tool Expertise").is_some() { 2.0 } else { times }
    }

    fn total(&mut self, ability: i32, times: f64, subjects: &[&str], edits: Option<(&Edits, i32)>) -> Sum {
        if let Some(total) = edits.and_then(|(edits, id)| self.edit(edits.replaces, id)) {
            return Sum::of("set by hand to", total);
        }
        let at = ability.clamp(1, 6) as usize - 1;
        let mut sum = Sum::of(ABILITIES[at].1, modifier(self.scores[at]));
        sum.add_proficiency(self.proficiency, times);
        for (source, bonus) in self.of_type("bonus", subjects) {
            let by_proficiency = bonus["bonusTypes"].items().contains(&&1.into()).then_some(self.proficiency);
            let parts = [
                bonus["value"].integer().or(bonus["fixedValue"].integer()),
                self.modifier(&bonus["statId"]),
                by_proficiency,
            ];
            match parts.into_iter().flatten().reduce(|a, b| a + b) {
                Some(value) if is_unconditional(bonus) => sum.add(source, value),
                _ => self.recruit.warn(format!(
                    "A bonus to {} from {} is left out, as it is conditional or rolled.",
                    shortened(&bonus["subType"].text().replace('-', " "), 40),
                    shortened(source, 40)
                )),
            }
        }
        for by in edits.into_iter().flat_map(|(edits, id)| edits.adds.map(|kind| self.edit(kind, id))).flatten() {
            sum.add("added by hand", by);
        }
        sum
    }

    fn check(&mut self, ability: i32, times: f64, subject: &str, edits: Option<(&Edits, i32)>) -> Sum {
        let by_ability = format!("{}-ability-checks", ABILITIES[ability.clamp(1, 6) as usize - 1].0);
        let subjects = [subject, "ability-checks", &by_ability];
        // Under 2024 rules Jack of All Trades is for skills alone.
        let is_revised_bard = |class: &&Value| class.at("definition.name") == "Bard" && is_from_2024(class);
        let is_barred = subject.ends_with("-tools") && self.sheet["classes"].items().iter().any(is_revised_bard);
        let jack = !is_barred && !self.of_type("half-proficiency", &subjects).is_empty();
        self.total(ability, if jack { times.max(0.5) } else { times }, &subjects, edits)
    }

    /// Its bonus, and how many times proficiency counts in that.
    fn wisdom_skill(&mut self, name: &str, id: i32) -> (Sum, f64) {
        let trained = self.edit(SKILL.level, id).map_or(self.training(name), times);
        (self.check(self.edit(SKILL_ABILITY, id).unwrap_or(WIS), trained, name, Some((&SKILL, id))), trained)
    }

    fn passive_perception(&mut self) {
        let mut sum = self.wisdom_skill("perception", PERCEPTION).0.passive();
        for (source, bonus) in self.of_type("bonus", &["passive-perception"]) {
            sum.add(source, bonus["value"].integer().filter(|_| is_unconditional(bonus)).unwrap_or(0));
        }
        let edits = self.sheet["characterValues"].items().into_iter();
        let set = edits.filter(|it| it["typeId"].is(PASSIVE_PERCEPTION)).find_map(|it| it["value"].integer());
        self.recruit.set_passive_perception(set.map_or(sum, |total| Sum::of("set by hand to", total)));
    }

    fn bonuses(&mut self) {
        let saves = ["constitution-saving-throws", "saving-throws"];
        let hardy = self.edit(SAVE.level, CON).map_or(self.training(saves[0]).max(self.training(saves[1])), times);
        let save = self.total(CON, hardy, &saves, Some((&SAVE, CON)));
        self.recruit.set(Bonus::ConSave, save);
        let (survival, wilds) = self.wisdom_skill("survival", SURVIVAL);
        self.recruit.set(Bonus::Survival, survival);
        let maps = self.tool("cartographers-tools", [106, 413]);
        let cartography = self.check(INT, maps, "cartographers-tools", None);
        self.recruit.set(Bonus::Cartography, cartography);
        let [.., int, wis, _] = self.scores;
        self.recruit.set(Bonus::Wisdom, Sum::of(&format!("Wis {wis} gives"), modifier(wis)));
        self.recruit.intelligence = i8::try_from(modifier(int)).ok();
        let cooking = self.tool("cooks-utensils", [108, 419]) >= 1.0;
        self.recruit.train(Training { cartography: skill(maps), survival: skill(wilds), cooking });
    }

    /// A lone caster has their class's own table, which may be homebrew. `available` is never the maximum.
    fn slots(&mut self) {
        let classes = self.sheet["classes"].items();
        let table = |wanted: &dyn Fn(Casting) -> bool| match classes
            .iter()
            .filter(|it| wanted(class(it).casting))
            .collect::<Vec<_>>()[..]
        {
            [only] => only.at("definition.spellRules.levelSpellSlots")
                [only["level"].integer().unwrap_or(0).max(0) as usize]
                .items(),
            _ => Vec::new(),
        };
        let [own, pact] = [table(&|it| !matches!(it, Casting::None | Casting::Pact)), table(&|it| it == Casting::Pact)]
            .map(|row| row.iter().map(|count| small(count.integer().unwrap_or(0))).collect::<Vec<_>>());
        let left = |list: &str, level: Option<u8>, max: u8| {
            let rows = self.sheet[list]
                .items()
                .into_iter()
                .filter(|it| level.is_none_or(|level| it["level"].is(level.into())));
            Pool::new(max.saturating_sub(small(rows.filter_map(|it| it["used"].integer()).max().unwrap_or(0))), max)
        };
        let resources = &mut self.recruit.character.member.resources;
        for (pool, level) in resources.slots.iter_mut().zip(1..) {
            *pool = left("spellSlots", Some(level), own.get(usize::from(level) - 1).copied().unwrap_or(pool.max()));
        }
        let (level, count) =
            (1..=9).zip(pact).rfind(|&(_, count)| count > 0).unwrap_or((resources.pact_level, resources.pact.max()));
        (resources.pact_level, resources.pact) = (level, left("pactMagic", Some(level), count));
    }

    fn features(&mut self) {
        let sheet = self.sheet;
        let class_features = ClassFeatures::of(self.sheet);
        let lists =
            [&sheet["actions"], &sheet["spells"]].into_iter().flat_map(Json::items).chain([&sheet["inventory"]]);
        for holder in lists.flat_map(Json::items).take(5_000) {
            let uses = &holder["limitedUse"];
            if !(uses["resetType"].is(2) || slug(uses["resetType"].text()) == "longrest")
                || !class_features.is_earned(holder)
            {
                continue;
            }
            let by_proficiency = uses["useProficiencyBonus"].is_true().then_some(self.proficiency);
            let mut max = uses["maxUses"].integer().unwrap_or(0).max(0);
            for (by, operator) in
                [(self.modifier(&uses["statModifierUsesId"]), "operator"), (by_proficiency, "proficiencyBonusOperator")]
            {
                max = by.map_or(max, |by| {
                    if uses[operator].is(2) { max.max(1).saturating_mul(by) } else { max + by }.clamp(1, 255)
                });
            }
            let name = holder["name"].as_str().unwrap_or(holder.at("definition.name").text());
            self.recruit.add_feature(name.trim(), max - uses["numberUsed"].integer().unwrap_or(0), max);
        }
    }
}
