//! A Foundry VTT dnd5e actor, from 1.x on. It goes by shape, since the version may be missing or wrong.

use super::formula::{self, Unknown};
use super::foundry_effects::{self, Change, Mode, PROFICIENCY, path_since_6, system};
use super::{Class, Recruit, Sum, modifier, skill, small};
use crate::json::{Json, slug};
use crate::{Read, wrong};
use present::words::{capitalised, shortened};
use rules::Bonus;
use rules::{Casting, Member, Pool, Training};
use serde_json::Value;

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

pub(super) fn read(actor: &Value) -> Read<Recruit> {
    let data = system(actor);
    let name = shortened(actor["name"].text(), 60);
    match actor["type"].text() {
        "npc" => return wrong(format!("“{name}” is an NPC. Export a player character.")),
        _ if data.at("abilities.con").is_null() || data.at("skills.sur").is_null() => {
            return wrong(format!(
                "“{name}” is from another game system, or is not a character. Waymark reads dnd5e characters."
            ));
        }
        "character" => {}
        other => return wrong(format!("“{name}” is of type “{}”, not a player character.", shortened(other, 30))),
    }
    let items = actor["items"].items();
    let classes: Vec<&Value> =
        items.iter().copied().filter(|item| item["type"] == "class" || item["type"] == "subclass").take(60).collect();
    let recruit = Recruit::new(actor["name"].text(), classes.iter().filter_map(|item| class(item, &classes)).collect());
    let effects = foundry_effects::effects(actor);
    let scores = ABILITIES.map(|ability| data["abilities"][ability]["value"].integer().unwrap_or(10));
    let changes = &foundry_effects::changes(&effects);
    let proficiency = recruit.proficiency();
    let mut reader = Reader { actor, data, classes, changes, scores, proficiency, recruit };
    // What is stored for it is stale.
    reader.proficiency = reader.changed(PROFICIENCY, Some(proficiency.into())).map_or(proficiency, |it| it as i32);
    reader.scores =
        ABILITIES.map(|ability| reader.field(&format!("abilities.{ability}.value")).map_or(10, |score| score as i32));
    reader.bonuses();
    reader.passive_perception();
    reader.slots();
    reader.features(&items);
    let by_effect = effects.iter().find_map(|effect| effect.at("flags.dnd5e.exhaustionLevel").integer());
    let exhaustion = by_effect.or(data.at("attributes.exhaustion").integer()).unwrap_or(0);
    reader.recruit.member().exhaustion = small(exhaustion).min(Member::COLLAPSE);
    Ok(reader.recruit)
}

fn identifier(item: &Value) -> String {
    slug(Some(system(item)["identifier"].text()).filter(|it| !it.is_empty()).unwrap_or(item["name"].text()))
}

fn class(item: &Value, all: &[&Value]) -> Option<Class> {
    let data = Some(system(item)).filter(|_| item["type"] == "class")?;
    let subclasses =
        all.iter().map(|it| system(it)).filter(|it| slug(it["classIdentifier"].text()) == identifier(item));
    // The oldest files have the progression in place of the object that holds it.
    let progressions = subclasses
        .chain([data])
        .map(|it| it["spellcasting"].as_str().unwrap_or(it.at("spellcasting.progression").text()));
    let casting = match progressions.into_iter().find(|it| !["", "none"].contains(it)) {
        Some("full") => Casting::Full,
        Some("half") if data.at("source.rules").integer() == Some(2024) => Casting::HalfUp,
        Some("half") => Casting::Half,
        Some("artificer") => Casting::HalfUp,
        Some("third") => Casting::Third,
        Some("pact") => Casting::Pact,
        _ => Casting::None,
    };
    let die = data.at("hd.denomination").as_str().unwrap_or(data["hitDice"].text());
    Some(Class {
        name: item["name"].text().into(),
        levels: data["levels"].integer().unwrap_or(0),
        sides: die.rsplit('d').next().and_then(|sides| sides.parse().ok()),
        spent: data.at("hd.spent").integer().or(data["hitDiceUsed"].integer()).unwrap_or(0),
        casting,
    })
}

struct Reader<'a> {
    actor: &'a Value,
    data: &'a Value,
    /// Subclasses too.
    classes: Vec<&'a Value>,
    changes: &'a [Change],
    scores: [i32; 6],
    proficiency: i32,
    recruit: Recruit,
}

impl Reader<'_> {
    fn score(&self, ability: &str) -> Option<i32> {
        ABILITIES.iter().position(|known| *known == ability).map(|at| self.scores[at])
    }

    fn class(&self, name: &str) -> Option<&Value> {
        self.classes.iter().copied().find(|item| identifier(item) == slug(name))
    }

    /// `own` is the modifier that `@mod` means here.
    fn evaluate(&self, formula: &str, own: Option<i32>) -> Result<i32, Unknown> {
        let reference = |path: &str| match path.split('.').collect::<Vec<_>>()[..] {
            ["prof"] | ["attributes", "prof"] => Some(self.proficiency),
            ["details", "level"] => Some(self.recruit.character.member.level().into()),
            ["mod"] => own,
            ["abilities", ability, "mod"] => self.score(ability).map(modifier),
            ["abilities", ability, "value"] => self.score(ability),
            ["classes", class, "levels"] => system(self.class(class)?)["levels"].integer(),
            ["scale", class, id, ..] => self.scale(class, id),
            _ => None,
        };
        formula::evaluate(formula, &|path| reference(path).map(f64::from))
    }

    fn scale(&self, class: &str, id: &str) -> Option<i32> {
        let item = system(self.class(class)?);
        let level = item["levels"]
            .integer()
            .or_else(|| system(self.class(item["classIdentifier"].text())?)["levels"].integer())?;
        let named = |it: &&Value| {
            [it.at("configuration.identifier"), &it["title"]].iter().any(|name| slug(name.text()) == slug(id))
        };
        let steps = item["advancement"]
            .items()
            .into_iter()
            .filter(|it| it["type"] == "ScaleValue")
            .find(named)?
            .at("configuration.scale");
        let step = (1..=level.min(20)).rev().map(|level| &steps[level.to_string()]).find(|step| !step.is_null());
        step.map_or(Some(0), |step| step["value"].integer().or(step["number"].integer()))
    }

    fn not_understood(&mut self, source: &str, formula: &str, why: Unknown) {
        let source = shortened(source, 40);
        let formula = shortened(formula, 60);
        self.recruit.warn(match why {
            Unknown::Dice => format!("{source} adds dice ({formula}), which are left out of the bonus."),
            Unknown::Other => format!("{source} has a formula that is not understood ({formula}). Check the numbers."),
        });
    }

    /// A number or a flag, with its effects applied.
    fn field(&mut self, key: &str) -> Option<f64> {
        self.changed(key, if key.starts_with("flags.") { self.actor } else { self.data }.at(key).number())
    }

    fn flag(&mut self, name: &str) -> bool {
        self.field(&format!("flags.dnd5e.{name}")).is_some_and(|flag| flag > 0.0)
    }

    fn changed(&mut self, key: &str, mut value: Option<f64>) -> Option<f64> {
        for change in self.changes.iter().filter(|change| change.key == key) {
            let by = match change.value.parse::<f64>().or_else(|_| self.evaluate(&change.value, None).map(f64::from)) {
                Ok(by) => by,
                Err(why) => {
                    self.not_understood(&change.source, &change.value, why);
                    continue;
                }
            };
            let old = value.unwrap_or(0.0);
            value = Some(match change.mode {
                Mode::Multiply => old * by,
                Mode::Add => old + by,
                Mode::Lower => old.min(by),
                Mode::Raise => old.max(by),
                Mode::Replace | Mode::Custom => by,
            });
        }
        value.map(|value| value.clamp(-1_000.0, 1_000.0))
    }

    /// Adds the formulas in these fields, and those that effects put there.
    fn add_bonuses(&mut self, sum: &mut Sum, keys: &[&str], own: i32) {
        for key in keys {
            let moved = path_since_6(key);
            let stored =
                Some(self.data.at(&moved)).filter(|it| !it.is_null() && *it != "").unwrap_or(self.data.at(key));
            let mut formulas =
                vec![("the sheet’s bonus", stored.as_f64().map_or(stored.text().into(), |it| it.to_string()))];
            for change in self.changes.iter().filter(|change| change.key == *key || change.key == moved) {
                if change.mode == Mode::Replace {
                    formulas.clear();
                }
                match change.mode {
                    Mode::Multiply | Mode::Lower => self.not_understood(&change.source, &change.value, Unknown::Other),
                    _ => formulas.push((&change.source, change.value.clone())),
                }
            }
            for (source, formula) in formulas.into_iter().filter(|(_, formula)| !formula.is_empty()) {
                match self.evaluate(&formula, Some(own)) {
                    Ok(value) => sum.add(source, value),
                    Err(why) => self.not_understood(&capitalised(source), &formula, why),
                }
            }
        }
    }

    /// How many times proficiency counts with a tool.
    fn tool(&mut self, key: &str, name: &str) -> f64 {
        let old = self.data.at("traits.toolProf");
        let granted = self.changes.iter().filter(|it| it.key == "traits.toolProf.value").map(|it| it.value.as_str());
        let listed = old["value"].items().into_iter().map(Json::text).chain(granted).any(|it| it == key || it == "art");
        let typed = old["custom"].text().split(';').any(|it| slug(it).starts_with(name));
        let items = self.actor["items"].items().into_iter().filter(|item| item["type"] == "tool");
        let is_this = |item: &&Value| {
            [system(item).at("type.baseItem"), &system(item)["baseItem"]].contains(&&key.into())
                || slug(item["name"].text()).starts_with(name)
        };
        let owned = items.filter(is_this).filter_map(|item| system(item)["proficient"].number());
        let keyed = [key, "art"].map(|key| self.field(&format!("tools.{key}.value")));
        let times = owned.chain(keyed.into_iter().flatten()).fold(f64::from(u8::from(listed || typed)), f64::max);
        if times == 1.0 && (self.flag("toolExpertise") || self.item_named("toolexpertise").is_some()) {
            2.0
        } else {
            times
        }
    }

    fn item_named(&self, name: &str) -> Option<&Value> {
        self.actor["items"].items().into_iter().find(|item| identifier(item) == name)
    }

    /// Under 2024 rules Jack of All Trades is for skills alone. The world's setting is not in the export, so the
    /// feature's own rules stand for it, or else a class's.
    fn is_jack_with_tools(&self) -> bool {
        let sources = [self.item_named("jackofalltrades"), self.class("bard")].into_iter().flatten();
        let rules = sources.chain(self.classes.iter().copied()).find_map(|it| system(it).at("source.rules").integer());
        rules != Some(2024)
    }

    /// `kind` is "skill" or "tool".
    fn check(&mut self, kind: &str, ability: &str, times: f64, own_bonus: &str) -> Sum {
        let own = self.score(ability).map_or(0, modifier);
        let mut sum = Sum::of(&capitalised(ability), own);
        let is_jack = self.flag("jackOfAllTrades") && (kind == "skill" || self.is_jack_with_tools());
        let least = ["check", kind].map(|roll| self.field(&format!("rolls.ability.{roll}.proficiency")));
        let times = least.into_iter().flatten().chain(is_jack.then_some(0.5)).fold(times, f64::max);
        sum.add_proficiency(self.proficiency, times);
        self.add_bonuses(&mut sum, &[own_bonus, &format!("bonuses.abilities.{kind}")], own);
        self.add_bonuses(&mut sum, &[&format!("abilities.{ability}.bonuses.check"), "bonuses.abilities.check"], own);
        sum
    }

    /// Its bonus, and how many times proficiency counts in that.
    fn wisdom_skill(&mut self, id: &str) -> (Sum, f64) {
        let key = format!("skills.{id}.ability");
        let changes = self.changes;
        let replaced = changes.iter().rfind(|it| it.key == key).map(|it| it.value.as_str());
        let ability = Some(replaced.unwrap_or(self.data.at(&key).text())).filter(|it| ABILITIES.contains(it));
        let trained = self.field(&format!("skills.{id}.value")).unwrap_or(0.0);
        (self.check("skill", ability.unwrap_or("wis"), trained, &format!("skills.{id}.bonuses.check")), trained)
    }

    fn passive_perception(&mut self) {
        let mut sum = self.wisdom_skill("prc").0.passive();
        sum.add("Observant", 5 * i32::from(self.flag("observantFeat")));
        // 1 is advantage on the skill, and −1 disadvantage.
        sum.add("advantage or disadvantage", 5 * (self.field("skills.prc.roll.mode").unwrap_or(0.0) as i32).signum());
        self.add_bonuses(&mut sum, &["skills.prc.bonuses.passive"], self.score("wis").map_or(0, modifier));
        self.recruit.set_passive_perception(sum);
    }

    fn bonuses(&mut self) {
        let [_, _, con, int, wis, _] = self.scores.map(modifier);
        let mut save = Sum::of("Con", con);
        let proficient =
            ["abilities.con.proficient", "flags.dnd5e.diamondSoul"].map(|key| self.field(key).unwrap_or(0.0));
        save.add_proficiency(self.proficiency, proficient[0].max(proficient[1].min(1.0)));
        self.add_bonuses(&mut save, &["abilities.con.bonuses.save", "bonuses.abilities.save"], con);
        self.recruit.set(Bonus::ConSave, save);
        let ((survival, wilds), maps) = (self.wisdom_skill("sur"), self.tool("cartographer", "cartographer"));
        self.recruit.set(Bonus::Survival, survival);
        let cartography = self.check("tool", "int", maps, "tools.cartographer.bonuses.check");
        self.recruit.set(Bonus::Cartography, cartography);
        self.recruit.set(Bonus::Wisdom, Sum::of(&format!("Wis {} gives", self.scores[4]), wis));
        self.recruit.intelligence = i8::try_from(int).ok();
        let cooking = self.tool("cook", "cooks") >= 1.0;
        self.recruit.train(Training { cartography: skill(maps), survival: skill(wilds), cooking });
    }

    /// Stored maximums are stale or missing, so only an override is believed.
    fn slots(&mut self) {
        for level in 1..=10 {
            let key = if level == 10 { "spells.pact".into() } else { format!("spells.spell{level}") };
            let forced = self.field(&format!("{key}.override"));
            let left = self.data.at(&key)["value"].integer();
            let resources = &mut self.recruit.member().resources;
            let pool = resources.slots.get_mut(level - 1).unwrap_or(&mut resources.pact);
            let max = forced.map_or(pool.max(), |max| small(max as i32));
            *pool = Pool::new(left.map_or(max, small), max);
        }
        let resources = &mut self.recruit.member().resources;
        resources.pact_level = resources.pact_level.max(u8::from(resources.pact.max() > 0));
        let classes = &self.recruit.character.sheet.classes;
        let casters = classes.iter().filter(|class| !matches!(class.casting, Casting::None | Casting::Pact)).count();
        let halved = |class: &&rules::ClassLevels| {
            class.casting == Casting::Half && class.levels % 2 == 1 && (class.levels == 1 || casters > 1)
        };
        let newer = self.classes.iter().any(|item| system(item)["hd"].is_object());
        if let Some(class) = classes.iter().find(halved).filter(|_| newer) {
            self.recruit.warn(format!(
                "{} levels are rounded down for slots, as in 2014. Under 2024 rules, check the slots.",
                class.name
            ));
        }
        if self.classes.iter().any(|item| !["", "0"].contains(&system(item).at("hd.additional").text())) {
            self.recruit.warn("Extra Hit Dice beyond one a level are left out.".into());
        }
    }

    fn features(&mut self, items: &[&Value]) {
        for item in items {
            let activities = system(item)["activities"].items();
            for uses in [system(item)].into_iter().chain(activities).map(|holder| &holder["uses"]) {
                let recovery = uses["recovery"].items();
                if uses["per"] == "lr" || recovery.iter().any(|entry| entry["period"] == "lr") {
                    self.feature(item["name"].text(), uses);
                }
            }
        }
        for resource in
            self.data["resources"].items().into_iter().filter(|it| it["lr"].is_true() && !it["sr"].is_true())
        {
            self.feature(resource["label"].text(), resource);
        }
    }

    fn feature(&mut self, name: &str, uses: &Value) {
        let formula = uses["max"].text();
        let max = match uses["max"].integer() {
            Some(max) => max,
            None if formula.is_empty() => return,
            None => self.evaluate(formula, None).unwrap_or_else(|_| {
                self.not_understood(name, formula, Unknown::Other);
                uses["value"].integer().unwrap_or(1).max(1)
            }),
        };
        let left = uses["spent"].integer().map(|spent| max - spent).or(uses["value"].integer());
        self.recruit.add_feature(name, left.unwrap_or(max), max);
    }
}
