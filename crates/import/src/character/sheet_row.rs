//! One character's cells in a spreadsheet, as people type them.

use super::spreadsheet::Field;
use super::update::{Depth, Stated};
use super::{Recruit, modifier};
use crate::grid::cell_at;
use crate::json::slug;
use crate::word_lists::is_among;
use crate::{Read, wrong};
use campaign::limits;
use campaign::party::Character;
use present::Named;
use present::typed::parse_number;
use present::words::{shortened, signed};
use rules::{Bonus, Casting, ClassLevels, Die, Edition, Member, Skill};

/// With what a spreadsheet calls TRUE and FALSE in other languages.
const YES: &str = "✓ ✔ ✅ ☑ ☒ 🗸 ● x y yes true proficient trained prof ja oui sí si sì sim tak да wahr vrai verdadero vero \
                   verdadeiro waar sant sann sand tosi prawda pravda igaz истина doğru";
const NO: &str = "✗ ✘ ❌ ☐ ○ - – — n no n/a none false untrained nein non não nee nej nie нет falsch faux falso onwaar \
                  falskt usann falsk epätosi fałsz nepravda hamis ложь yanlış";
const LEVEL_WORDS: [&str; 8] = ["level", "lvl", "lv", "l", "st", "nd", "rd", "th"];
const THIRD_CASTERS: [&str; 2] = ["eldritchknight", "arcanetrickster"];

pub(super) struct Row<'a> {
    /// "Line 3", for messages.
    pub place: String,
    pub fields: &'a [Field],
    pub cells: &'a [String],
}

impl Row<'_> {
    fn text(&self, wanted: Field) -> &str {
        self.fields.iter().position(|&field| field == wanted).map_or("", |column| cell_at(self.cells, column))
    }

    fn wrong<T>(&self, why: impl std::fmt::Display) -> Read<T> {
        wrong(format!("{}: {why}", self.place))
    }

    pub fn why_not_a_character(&self) -> Option<&'static str> {
        match slug(self.text(Field::Name)).as_str() {
            "total" | "totals" | "average" | "sum" => Some("it sums up the others"),
            _ if self.text(Field::Name).is_empty() => Some("no name"),
            _ if self.text(Field::Level).is_empty() && self.text(Field::Class).is_empty() => Some("no level or class"),
            _ => None,
        }
    }

    fn whole_in(&self, text: &str, what: &str, (low, high): (i64, i64)) -> Read<Option<i32>> {
        if ["", "-", "—", "–"].contains(&text) || slug(text) == "na" {
            return Ok(None);
        }
        match parse_number(text) {
            Ok(value) if value.fract() == 0.0 && (low..=high).contains(&(value as i64)) => Ok(Some(value as i32)),
            _ => self
                .wrong(format!("{what} is “{}”. It must be a whole number from {low} to {high}.", shortened(text, 30))),
        }
    }

    fn whole(&self, field: Field, what: &str, range: (i64, i64)) -> Read<Option<i32>> {
        self.whole_in(self.text(field), what, range)
    }

    /// Under a tool's name, 1 is a tick. A signed number, or 2 and above, is a bonus.
    fn holds_bonus(&self, field: Field) -> bool {
        let text = self.text(field);
        parse_number(text).is_ok_and(|number| number >= 2.0 || text.starts_with(['+', '-', '−']))
    }

    /// `None` if the cell is blank.
    fn skill(&self, field: Field) -> Read<Option<Skill>> {
        let word = self.text(field).to_lowercase().replace('\u{fe0f}', "");
        let says = |words: &str, number: f64| is_among(words, &word) || parse_number(&word) == Ok(number);
        Ok(Some(match word.as_str() {
            "" => return Ok(None),
            "expert" | "expertise" => Skill::Expert,
            _ if says(YES, 1.0) => Skill::Proficient,
            _ if says(NO, 0.0) || word == Skill::Untrained.name().to_lowercase() => Skill::Untrained,
            _ => return self.wrong(format!("“{}” should be yes, no or expert.", shortened(self.text(field), 30))),
        }))
    }

    /// "5", "5th", "Level 5", or one for each class: "2/3".
    fn levels(&self) -> Read<Vec<u8>> {
        let level = |text: &str| {
            let is_dressed = words_in(text).all(|word| LEVEL_WORDS.contains(&word.to_lowercase().as_str()));
            let bare = text.trim_matches(|it: char| is_dressed && (it.is_alphabetic() || " .°º".contains(it)));
            self.whole_in(bare, "the level", (1, limits::LEVEL.into())).map(|level| level.map(|it| it as u8))
        };
        let text = self.text(Field::Level);
        let parts = if slug(text) == "na" { Vec::new() } else { text.split(['/', '+']).collect() };
        parts.into_iter().filter_map(|part| level(part.trim()).transpose()).collect()
    }

    fn classes(&self) -> Read<Vec<ClassLevels>> {
        let levels = self.levels()?;
        let named = classes_in(self.text(Field::Class));
        let with_levels = |(at, (name, own)): (usize, &(String, Option<u8>))| {
            let levels = own.or(levels.get(at).copied().filter(|_| levels.len() == named.len()))?;
            Some(ClassLevels::named(name, levels, Edition::Y2014))
        };
        let classes: Option<Vec<_>> = named.iter().enumerate().map(with_levels).collect();
        let stated: u32 = levels.iter().copied().map(u32::from).sum();
        let adds_up = |classes: &Vec<ClassLevels>| {
            stated == 0 || stated == classes.iter().map(|it| u32::from(it.levels)).sum::<u32>()
        };
        let Some(mut classes) = classes.filter(adds_up) else {
            return self.wrong("give a level, or each class’s levels adding up to it, as in “Fighter 2 / Wizard 3”.");
        };
        for (class, subclass) in ["Fighter", "Rogue"].into_iter().zip(THIRD_CASTERS) {
            let casts = |it: &&mut ClassLevels| it.name == class && slug(self.text(Field::Class)).contains(subclass);
            classes.iter_mut().filter(casts).for_each(|class| class.casting = Casting::Third);
        }
        let sides = self.text(Field::HitDie).rsplit(['d', 'D']).next().and_then(|sides| sides.parse().ok());
        if let ([only], Some(die)) = (&mut classes[..], sides.and_then(Die::with_sides)) {
            only.die = die;
        }
        Ok(classes)
    }

    fn modifier(&self, field: Field, what: &str, warnings: &mut Vec<String>) -> Read<Option<i8>> {
        // Of "16 (+3)" or "+3 (16)", the part with a sign.
        let signed_part = self.text(field).split(['(', ')']).map(str::trim).find(|it| it.starts_with(['+', '-', '−']));
        let text = signed_part.unwrap_or(self.text(field).split('(').next().unwrap_or_default().trim());
        let value = self.whole_in(text, what, (-5, 30))?;
        let score = value.filter(|&value| value > 5 && signed_part.is_none());
        warnings.extend(score.map(|score| {
            format!("{what} {score} is read as a score, so its modifier is {}.", signed(modifier(score)))
        }));
        Ok(score.map(modifier).or(value).map(|value| value as i8))
    }

    /// Under Survival, a tick says that they are trained, and gives no bonus.
    fn has_survival_tick(&self) -> bool {
        let field = Field::Bonus(Bonus::Survival);
        self.whole(field, "", limits::BONUS).is_err() && self.skill(field).is_ok()
    }

    fn read_bonuses(&self, member: &mut Member, warnings: &mut Vec<String>) -> Read<()> {
        for &bonus in Bonus::ALL {
            let field = match bonus {
                Bonus::Survival if self.has_survival_tick() => continue,
                Bonus::Cartography if self.holds_bonus(Field::MapTools) => Field::MapTools,
                _ => Field::Bonus(bonus),
            };
            member.set_bonus(bonus, self.whole(field, bonus.name(), limits::BONUS)?.map(|value| value as i8));
        }
        member.bonuses.wisdom = member.bonuses.wisdom.or(self.modifier(Field::Wisdom, "Wisdom", warnings)?);
        Ok(())
    }

    /// Under a plain "Perception", 10 or more with no sign is the passive score, and a tick gives none.
    fn passive_perception(&self, warnings: &mut Vec<String>) -> Read<Option<u8>> {
        let stated = self.whole(Field::PassivePerception, "passive Perception", limits::PASSIVE_PERCEPTION)?;
        let plain = self.whole(Field::Perception, "", (-9, 40)).ok().flatten().filter(|_| stated.is_none());
        let score = plain.filter(|&value| value >= 10 && !self.text(Field::Perception).starts_with('+'));
        warnings.extend(score.map(|score| format!("Perception {score} is read as the passive score.")));
        Ok(stated.or(score).or(plain.map(|bonus| 10 + bonus)).map(|score| score as u8))
    }

    /// It answers with what the row speaks of.
    fn read_training(&self, member: &mut Member, warnings: &mut Vec<String>) -> Read<Stated> {
        let survival =
            self.skill(if self.has_survival_tick() { Field::Bonus(Bonus::Survival) } else { Field::KnowsSurvival })?;
        let has_bonus_for_tools = self.holds_bonus(Field::MapTools);
        let tools = if has_bonus_for_tools { None } else { self.skill(Field::MapTools)? };
        let maps = self.skill(Field::KnowsMaps)?.or(tools);
        let cooks = if self.holds_bonus(Field::Cooks) { Some(Skill::Proficient) } else { self.skill(Field::Cooks)? };
        if has_bonus_for_tools && maps.is_none() {
            warnings.push("Cartographer’s tools is read as a bonus. Set their training too, if they have it.".into());
        }
        member.training.survival = survival.unwrap_or(Skill::Untrained);
        member.training.cartography = maps.unwrap_or(Skill::Untrained);
        member.training.cooking = cooks > Some(Skill::Untrained);
        let depth = if self.text(Field::Class).is_empty() { Depth::Level } else { Depth::Classes };
        Ok(Stated { depth, survival: survival.is_some(), cartography: maps.is_some(), cooking: cooks.is_some() })
    }

    pub fn recruit(&self) -> Read<Recruit> {
        let mut character = Character::new(self.text(Field::Name), self.classes()?, Edition::Y2014);
        let mut warnings: Vec<String> = character.sheet.classes.iter().filter_map(warning_if_unknown).collect();
        self.read_bonuses(&mut character.member, &mut warnings)?;
        let stated = self.read_training(&mut character.member, &mut warnings)?;
        let intelligence = self.modifier(Field::Intelligence, "Intelligence", &mut warnings)?;
        character.member.exhaustion = self.whole(Field::Exhaustion, "exhaustion", (0, 6))?.unwrap_or(0) as u8;
        character.member.passive_perception = self.passive_perception(&mut warnings)?;
        character.check().or_else(|why| self.wrong(why))?;
        let typed =
            |&bonus: &Bonus| Some(format!("{} {}: as typed", bonus.name(), signed(character.member.bonus(bonus)?)));
        let passive = character.member.passive_perception.map(|score| format!("Passive Perception {score}"));
        let working = Bonus::ALL.iter().filter_map(typed).chain(passive).collect();
        Ok(Recruit { character, stated, intelligence, working, warnings })
    }
}

fn warning_if_unknown(ClassLevels { name, die, .. }: &ClassLevels) -> Option<String> {
    let is_known = name.is_empty() || ClassLevels::known_names().any(|known| known == name);
    (!is_known).then(|| {
        format!("“{name}” is not a class that Waymark knows: d{} Hit Dice and no slots stand in.", die.sides())
    })
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Each with its levels if it has them: "Ranger (Hunter) 5", "5th-level Life Cleric", "Fighter 2 / Wizard 3".
fn classes_in(cell: &str) -> Vec<(String, Option<u8>)> {
    let known = |word: &str| ClassLevels::known_names().find(|name| name.eq_ignore_ascii_case(word));
    let numbers =
        |text: &str| text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect::<Vec<u8>>();
    let names: Vec<&str> = words_in(cell).filter_map(known).collect();
    // A bracket holds a subclass, whose own words and marks say nothing here.
    let outside: String = cell.split(['(', ')']).step_by(2).collect();
    let parts: Vec<&str> =
        outside.split(['/', ',', '+', '&', ';']).filter(|part| part.contains(char::is_alphabetic)).collect();
    if !names.is_empty() && numbers(cell).len() == names.len() {
        return names.into_iter().map(Into::into).zip(numbers(cell).into_iter().map(Some)).collect();
    }
    let class = |part: &str| {
        let own_words = part.split([' ', '.']).map(|word| word.trim_matches(|it: char| !it.is_alphabetic()));
        let own_words: Vec<&str> = own_words
            .filter(|word| {
                !word.is_empty() && !words_in(word).all(|it| LEVEL_WORDS.contains(&it.to_lowercase().as_str()))
            })
            .collect();
        (words_in(part).find_map(known).map_or_else(|| own_words.join(" "), Into::into), numbers(part).first().copied())
    };
    match parts[..] {
        // "Cleric, Life".
        [_, _] if names.len() == 1 && numbers(cell).is_empty() && cell.contains(',') => vec![(names[0].into(), None)],
        [] | [_] => vec![(class(&outside).0, numbers(cell).first().copied())],
        _ => parts.into_iter().map(class).collect(),
    }
}
