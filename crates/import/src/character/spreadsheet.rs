//! A party from a spreadsheet: a header row, then a character on each row.

use super::{Recruit, modifier};
use crate::grid::{self, Cells};
use crate::json::slug;
use crate::{Read, wrong};
use campaign::party::Character;
use campaign::{Refusal, limits};
use present::Named;
use present::words::{parse_number, shortened, signed};
use rules::Bonus;
use rules::{ClassLevels, Edition, Skill};

pub const PARTY_TEMPLATE: &str = "\u{feff}Name,Class,Level,Con save,Survival,Cartography,Wisdom modifier,\
Survival proficient,Cartographer's tools,Cook's utensils,Exhaustion\r\n\
Rook,Ranger,5,2,6,0,3,yes,no,no,0\r\n\
Bren,Fighter 2 / Wizard 3,5,5,0,6,0,no,yes,no,0\r\n";

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Class,
    Level,
    Bonus(Bonus),
    /// A score or a modifier.
    Wisdom,
    Intelligence,
    KnowsSurvival,
    KnowsMaps,
    Cooks,
    Exhaustion,
}

fn column(header: &str) -> Option<Column> {
    Some(match slug(header).trim_end_matches("bonus") {
        "name" | "character" | "charactername" | "pc" => Column::Name,
        "class" | "classes" => Column::Class,
        "level" | "lvl" | "lv" | "totallevel" => Column::Level,
        "consave" | "constitutionsave" | "consavingthrow" | "constitutionsavingthrow" => Column::Bonus(Bonus::ConSave),
        "survival" => Column::Bonus(Bonus::Survival),
        "cartography" => Column::Bonus(Bonus::Cartography),
        "wisdommodifier" | "wisdommod" | "wismod" | "wismodifier" => Column::Bonus(Bonus::Wisdom),
        "wisdom" | "wis" | "wisdomscore" => Column::Wisdom,
        "intelligence" | "int" | "intmod" | "intelligencemodifier" => Column::Intelligence,
        "survivalproficient" | "survivalproficiency" | "proficientinsurvival" => Column::KnowsSurvival,
        "cartographerstools" | "cartographer" | "cartographyproficient" => Column::KnowsMaps,
        "cooksutensils" | "cook" | "cooking" => Column::Cooks,
        "exhaustion" => Column::Exhaustion,
        _ => return None,
    })
}

/// `None` unless one of the first rows is a party's header.
pub(crate) fn read(text: &str, warnings: &mut Vec<String>) -> Read<Option<Vec<Recruit>>> {
    let columns = |cells: &[String]| cells.iter().map(|cell| column(cell)).collect::<Vec<_>>();
    let is_header = |(_, cells): &Cells| {
        let has = |column| columns(cells).contains(&Some(column));
        let is_table = cells.iter().any(|cell| crate::table::names_rolls(cell));
        has(Column::Name) && (has(Column::Level) || has(Column::Class)) && !is_table
    };
    let found = grid::DELIMITERS
        .into_iter()
        .find_map(|it| Some((it, grid::cells(text, it).take(20).position(|row| is_header(&row))?)));
    let Some((delimiter, at)) = found else { return Ok(None) };
    let mut rows = grid::cells(text, delimiter).skip(at);
    let (_, header) = rows.next().unwrap_or_default();
    let unread: Vec<_> = header
        .iter()
        .filter(|cell| !cell.is_empty() && column(cell).is_none())
        .map(|cell| shortened(cell, 30))
        .collect();
    warnings.extend((!unread.is_empty()).then(|| format!("Columns that were not read: {}.", unread.join(", "))));
    let mut party = Vec::new();
    for (line, cells) in rows.filter(|row| !is_header(row) && !crate::table::is_rule(&row.1)) {
        let row = Row {
            line,
            cells: columns(&header).into_iter().zip(cells).filter_map(|(column, cell)| Some((column?, cell))).collect(),
        };
        if row.cells.iter().filter(|(_, cell)| !cell.is_empty()).count() < 2 {
            warnings
                .push(format!("Line {line} is left out: a character needs a name, and a level or a class with one."));
            continue;
        }
        if ["total", "totals", "average", "sum"].contains(&slug(row.text(Column::Name)).as_str()) {
            warnings.push(format!("Line {line} is left out, as it sums up the others."));
            continue;
        }
        party.push(row.recruit()?);
        if party.len() > limits::PARTY {
            return Err(Refusal::TooMany { what: "characters", limit: limits::PARTY }.into());
        }
    }
    if party.is_empty() {
        wrong("That sheet has a party’s header, but no characters under it.")
    } else {
        Ok(Some(party))
    }
}

struct Row {
    line: u64,
    cells: Vec<(Column, String)>,
}

impl Row {
    fn text(&self, wanted: Column) -> &str {
        self.cells.iter().find(|(column, _)| *column == wanted).map_or("", |(_, cell)| cell)
    }

    fn whole(&self, column: Column, what: &str, (low, high): (i64, i64)) -> Read<Option<i32>> {
        let text = self.text(column);
        if ["", "-", "—", "–", "na"].contains(&text) || slug(text) == "na" {
            return Ok(None);
        }
        match parse_number(text) {
            Ok(value) if value.fract() == 0.0 && (low..=high).contains(&(value as i64)) => Ok(Some(value as i32)),
            _ => wrong(format!(
                "Line {}: {what} is “{}”. It must be a whole number from {low} to {high}.",
                self.line,
                shortened(text, 30)
            )),
        }
    }

    fn skill(&self, column: Column) -> Read<Skill> {
        match (self.text(column), slug(self.text(column)).as_str()) {
            ("✓" | "✔", _) | (_, "yes" | "y" | "true" | "x" | "1" | "10" | "proficient") => Ok(Skill::Proficient),
            (_, "expert" | "expertise") => Ok(Skill::Expert),
            (_, "" | "no" | "n" | "false" | "0" | "00" | "na") => Ok(Skill::Untrained),
            (text, _) => wrong(format!("Line {}: “{}” should be yes, no or expert.", self.line, shortened(text, 30))),
        }
    }

    /// "Ranger", or "Fighter 2 / Wizard 3".
    fn classes(&self) -> Read<Vec<ClassLevels>> {
        let level = self.whole(Column::Level, "the level", (1, limits::LEVEL.into()))?;
        let parts: Vec<&str> = self.text(Column::Class).split(['/', ',', '+', '&', ';']).map(str::trim).collect();
        let class = |part: &&str| {
            let name = part.trim_end_matches(|it: char| it.is_ascii_digit());
            let levels =
                part[name.len()..].parse().ok().or(level.filter(|_| parts.len() == 1).map(|level| level as u8))?;
            Some(ClassLevels::named(name.trim(), levels, Edition::Y2014))
        };
        let classes: Option<Vec<_>> = parts.iter().map(class).collect();
        let total = |classes: &Vec<ClassLevels>| classes.iter().map(|class| i32::from(class.levels)).sum::<i32>();
        match classes.filter(|classes| level.is_none_or(|level| level == total(classes))) {
            Some(classes) => Ok(classes),
            None => wrong(format!(
                "Line {}: give a level, or each class’s levels adding up to it, as in “Fighter 2 / Wizard 3”.",
                self.line
            )),
        }
    }

    fn recruit(&self) -> Read<Recruit> {
        let mut character = Character::new(self.text(Column::Name), self.classes()?, Edition::Y2014);
        let is_known = |name: &str| name.is_empty() || ClassLevels::known_names().any(|known| known == name);
        let unknown = character.sheet.classes.iter().filter(|class| !is_known(&class.name));
        let mut warnings: Vec<_> = unknown
            .map(|class| {
                format!("“{}” is not a class that Waymark knows: d8 Hit Dice and no slots stand in.", class.name)
            })
            .collect();
        let member = &mut character.member;
        for &bonus in Bonus::ALL {
            let typed = self.whole(Column::Bonus(bonus), bonus.name(), limits::BONUS)?;
            member.set_bonus(bonus, typed.map(|value| value as i8));
        }
        let mut ability = |column, what: &str| {
            let value = self.whole(column, what, (-5, 30))?;
            let score = value.filter(|&value| value > 5 && !self.text(column).starts_with('+'));
            warnings.extend(score.map(|score| {
                format!("{what} {score} is read as a score, so its modifier is {}.", signed(modifier(score)))
            }));
            Read::Ok(score.map(modifier).or(value).map(|value| value as i8))
        };
        member.bonuses.wisdom = member.bonuses.wisdom.or(ability(Column::Wisdom, "Wisdom")?);
        let intelligence = ability(Column::Intelligence, "Intelligence")?;
        (member.training.survival, member.training.cartography) =
            (self.skill(Column::KnowsSurvival)?, self.skill(Column::KnowsMaps)?);
        member.training.cooking = self.skill(Column::Cooks)? > Skill::Untrained;
        member.exhaustion = self.whole(Column::Exhaustion, "exhaustion", (0, 6))?.unwrap_or(0) as u8;
        character.check().or_else(|why| wrong(format!("Line {}: {why}", self.line)))?;
        let given = Bonus::ALL.iter().filter_map(|&bonus| {
            Some(format!("{} {}: as typed", bonus.name(), signed(character.member.bonus(bonus)?)))
        });
        Ok(Recruit { working: given.collect(), character, intelligence, warnings })
    }
}
