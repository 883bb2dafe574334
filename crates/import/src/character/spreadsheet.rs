//! A party from a spreadsheet: a header, then a character on each row or in each column.

use super::Recruit;
use super::sheet_row::Row;
use crate::grid::{self, Cells, Sheet, cell_at};
use crate::json::slug;
use crate::reading::{FileKind, Reader, Role};
use crate::table::{names_rolls, names_text};
use crate::word_lists::meaning;
use crate::{Read, wrong};
use campaign::{Refusal, are_namesakes, limits};
use rules::Bonus;

pub const PARTY_TEMPLATE: &str = "\u{feff}Name,Class,Level,Con save,Survival,Cartography,Wisdom modifier,\
Survival proficient,Cartographer's tools,Cook's utensils,Exhaustion,Passive Perception\r\n\
Rook,Ranger,5,2,6,0,3,yes,no,no,0,16\r\n\
Bren,Fighter 2 / Wizard 3,5,5,0,6,0,no,yes,no,0,13\r\n";

const ROWS_ABOVE_HEADER: usize = 20;
/// With those that hold no character.
const MOST_ROWS: usize = 2_000;
const TOO_MANY: Refusal = Refusal::TooMany { what: "characters", limit: limits::PARTY };

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Name,
    Class,
    Level,
    HitDie,
    Bonus(Bonus),
    /// A score or a modifier.
    Wisdom,
    Intelligence,
    KnowsSurvival,
    /// A tick, or the bonus.
    MapTools,
    KnowsMaps,
    Cooks,
    Exhaustion,
    PassivePerception,
    /// The bonus, or the passive score.
    Perception,
    Ignore,
}

impl Role for Field {
    const KIND: FileKind = FileKind::Party;
    const NAMED: &[(Self, &str)] = &[
        (Self::Name, "Name"),
        (Self::Class, "Class"),
        (Self::Level, "Level"),
        (Self::HitDie, "Hit Die"),
        (Self::Bonus(Bonus::ConSave), "Con save"),
        (Self::Bonus(Bonus::Survival), "Survival"),
        (Self::Bonus(Bonus::Cartography), "Cartography bonus"),
        (Self::Bonus(Bonus::Wisdom), "Wisdom modifier"),
        (Self::Wisdom, "Wisdom score"),
        (Self::Intelligence, "Intelligence"),
        (Self::KnowsSurvival, "Training in Survival"),
        (Self::MapTools, "Cartographer’s tools"),
        (Self::KnowsMaps, "Training in cartography"),
        (Self::Cooks, "Cook’s utensils"),
        (Self::Exhaustion, "Exhaustion"),
        (Self::PassivePerception, "Passive Perception"),
        (Self::Perception, "Perception bonus"),
        (Self::Ignore, "Ignore"),
    ];
}

/// Of two headings for one field, the earlier here wins: "Name" may be the player's, but "Character" is not.
const HEADINGS: [(Field, &str); 17] = [
    (
        Field::Name,
        "character charactername charactersname namecharacter playercharacter charname char pc pcname hero adventurer \
         name player playername playersname nameplayer",
    ),
    (Field::Class, "class classes classlevel classandlevel classlvl classeslevels classsubclass levelclass"),
    (Field::Level, "level lvl lv totallevel characterlevel currentlevel"),
    (Field::HitDie, "hitdie"),
    (Field::Bonus(Bonus::ConSave), "consave constitutionsave consavingthrow constitutionsavingthrow"),
    (Field::Bonus(Bonus::Survival), "survival survivalmod survivalmodifier survivalwis"),
    (Field::Bonus(Bonus::Cartography), "cartography"),
    (Field::Bonus(Bonus::Wisdom), "wisdommodifier wisdommod wismod wismodifier"),
    (Field::Wisdom, "wisdom wis wisdomscore"),
    (Field::Intelligence, "intelligence int intmod intelligencemodifier"),
    (Field::KnowsSurvival, "traininginsurvival survivalproficient survivalproficiency proficientinsurvival"),
    (Field::MapTools, "cartographerstools cartographertools cartographer"),
    (Field::KnowsMaps, "trainingincartography cartographyproficient cartographyproficiency"),
    (Field::Cooks, "cooksutensils cookutensils cook cooking"),
    (Field::Exhaustion, "exhaustion exhaustionlevel"),
    (
        Field::PassivePerception,
        "passiveperception passivewisdom passivewisdomperception perceptionpassive passiveperc passive",
    ),
    (Field::Perception, "perception perceptionmod perceptionmodifier perceptionwis"),
];

fn fields(headings: &[String]) -> Vec<Field> {
    let is_known = |word: &String| meaning(&HEADINGS, word).is_some();
    let word = |heading: &str| slug(heading).trim_end_matches("bonus").to_owned();
    // "Name (player)" is known whole, and "Name (or nickname)" without its brackets.
    let known =
        |it: &String| Some(word(it)).filter(is_known).unwrap_or_else(|| word(it.split('(').next().unwrap_or(it)));
    let slugs: Vec<String> = headings.iter().map(known).collect();
    let mut fields = vec![Field::Ignore; headings.len()];
    for (field, words) in HEADINGS {
        if let Some(column) = words.split(' ').find_map(|word| slugs.iter().position(|slug| slug == word)) {
            fields[column] = field;
        }
    }
    fields
}

pub(crate) fn is_header(headings: &[String]) -> bool {
    let fields = fields(headings);
    let has_class = fields.contains(&Field::Class);
    // A character may have a weight, or be from somewhere.
    let is_roll = |it: &String| names_rolls(it) && !(has_class && ["weight", "from"].contains(&slug(it).as_str()));
    let is_numbered_text = headings.iter().any(|it| it == "#") && headings.iter().any(|it| names_text(it));
    let is_table = headings.iter().any(is_roll) || is_numbered_text;
    fields.contains(&Field::Name) && (has_class || fields.contains(&Field::Level)) && !is_table
}

/// The cells with a character on each row.
struct Party {
    sheet: Sheet,
    above: Vec<Cells>,
    /// Its characters were in columns, which the rows' numbers count.
    is_turned: bool,
}

impl Party {
    fn under_header(mut rows: Vec<Cells>, header: usize) -> Self {
        let mut sheet = Sheet { rows: rows.split_off(header), ..Sheet::default() };
        sheet.set_has_header(true);
        Self { sheet, above: rows, is_turned: false }
    }

    fn in_rows(text: &str, delimiter: u8) -> Option<Self> {
        grid::first_cells(text, delimiter).take(ROWS_ABOVE_HEADER).find(|(_, cells)| is_header(cells))?;
        let rows = grid::plain_cells(text, delimiter);
        let header = rows.iter().position(|(_, cells)| is_header(cells))?;
        Some(Self::under_header(rows, header))
    }

    fn in_columns(text: &str, delimiter: u8) -> Option<Self> {
        if grid::head(text).len() < text.len() || text.lines().nth(grid::MOST_COLUMNS).is_some() {
            return None;
        }
        let mut above = grid::plain_cells(text, delimiter);
        let rows = above.split_off(above.iter().position(|(_, cells)| grid::count_filled(cells) > 1)?);
        let width = rows.iter().map(|(_, cells)| cells.len()).max()?;
        let column = |at: usize| (at as u64 + 1, rows.iter().map(|(_, cells)| cell_at(cells, at).into()).collect());
        let mut columns: Vec<Cells> = (0..width).map(column).collect();
        columns.retain(|(_, cells)| grid::count_filled(cells) > 0);
        // The corner above the labels is often empty.
        if columns[0].1[0].is_empty() {
            columns[0].1[0] = "Name".into();
        }
        is_header(&columns[0].1).then(|| Self { above, is_turned: true, ..Self::under_header(columns, 0) })
    }

    fn find(text: &str) -> Option<Self> {
        let with_any_delimiter = |find: fn(&str, u8) -> _| grid::DELIMITERS.into_iter().find_map(|it| find(text, it));
        with_any_delimiter(Self::in_rows).or_else(|| with_any_delimiter(Self::in_columns))
    }

    fn read(mut self, reader: &mut Reader) -> Read<Vec<Recruit>> {
        let fields = reader.roles(&mut self.sheet, |sheet| {
            fields(&(0..sheet.width()).map(|column| sheet.heading(column).into()).collect::<Vec<_>>())
        });
        if !fields.contains(&Field::Name) || !(fields.contains(&Field::Level) || fields.contains(&Field::Class)) {
            return wrong(
                "A party needs a column for the name, and one for the level or the class. Say which they are.",
            );
        }
        if self.sheet.rows.len() > MOST_ROWS {
            return Err(TOO_MANY.into());
        }
        self.above.iter().for_each(|row| reader.leave_out_cells(row, "above the header"));
        self.name_ignored_columns(&fields, reader);
        let mut party: Vec<(&Cells, Recruit)> = Vec::new();
        for cells in self.sheet.rows.iter().filter(|(_, cells)| !is_header(cells)) {
            let place = format!("{} {}", if self.is_turned { "Column" } else { "Line" }, cells.0);
            let row = Row { place, fields: &fields, cells: &cells.1 };
            if let Some(why) = row.why_not_a_character() {
                reader.leave_out_cells(cells, why);
                continue;
            }
            let recruit = row.recruit()?;
            let name = &recruit.character.sheet.name;
            if let Some(earlier) = party.iter().position(|(_, it)| are_namesakes(&it.character.sheet.name, name)) {
                reader.warn(format!("{name} is there twice. The later one is used."));
                reader.leave_out_cells(party.remove(earlier).0, "a later one has the same name");
            }
            party.push((cells, recruit));
            if party.len() > limits::PARTY {
                return Err(TOO_MANY.into());
            }
        }
        if party.is_empty() {
            return wrong("That sheet has a party’s header, but no characters under it.");
        }
        Ok(party.into_iter().map(|(_, recruit)| recruit).collect())
    }

    fn name_ignored_columns(&self, fields: &[Field], reader: &mut Reader) {
        // A player's, beside the character's.
        let is_a_name = |heading: &str| self::fields(&[heading.into()]) == [Field::Name];
        let ignored = (0..fields.len()).filter(|&column| fields[column] == Field::Ignore);
        let headings: Vec<&str> =
            ignored.map(|column| self.sheet.heading(column)).filter(|it| !is_a_name(it)).collect();
        let headings = present::words::shortened(&present::words::joined(&headings, ", "), 200);
        if !headings.is_empty() {
            reader.warn(format!("Columns that were not read: {headings}."));
        }
    }
}

/// `None` unless it has a party's header.
pub(crate) fn read(text: &str, reader: &mut Reader) -> Read<Option<Vec<Recruit>>> {
    Party::find(text).map(|party| party.read(reader)).transpose()
}

/// For a text that the GM has said is a party. With no known header, its first row of cells stands as one.
pub(crate) fn read_regardless(text: &str, reader: &mut Reader) -> Read<Vec<Recruit>> {
    let as_it_comes = || {
        let rows = grid::plain_cells(text, grid::likeliest_delimiter(text));
        let header = rows.iter().position(|(_, cells)| grid::count_filled(cells) > 1).unwrap_or(0);
        Party::under_header(rows, header)
    };
    Party::find(text).unwrap_or_else(as_it_comes).read(reader)
}
