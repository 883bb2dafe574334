//! How a text was understood, for the GM to see, and what the GM says in its place.

use crate::grid::{Cells, Sheet};
use present::words::{count, shortened};
use rules::TerrainId;
use serde::{Deserialize, Serialize};

const MOST_WARNINGS: usize = 20;
const MOST_LINES_KEPT: usize = 2_000;
const LONGEST_LINE_KEPT: usize = 300;
const LONGEST_SAMPLE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Tables,
    Party,
    Key,
    /// Text Mapper's, which has no columns.
    Map,
}

/// What is known beside the file itself. The default leaves everything to be worked out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub kind: Option<FileKind>,
    /// In the order of [`Reading::sheets`].
    pub sheets: Vec<SheetChoices>,
    /// The campaign's, by the GM's names for them.
    pub terrains: Vec<(TerrainId, String)>,
    /// The names of the campaign's tables, which a row may call in words.
    pub tables: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetChoices {
    pub has_header: Option<bool>,
    /// Columns, each with the place of its role in [`Reading::roles`]. A later one wins.
    pub roles: Vec<(usize, usize)>,
}

impl Choices {
    pub fn sheet(&mut self, place: usize) -> &mut SheetChoices {
        self.sheets.resize(self.sheets.len().max(place + 1), SheetChoices::default());
        &mut self.sheets[place]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// `None` for a format that leaves nothing to choose.
    pub kind: Option<FileKind>,
    /// The names of the roles that a column can have.
    pub roles: Vec<String>,
    pub sheets: Vec<SheetReading>,
    /// About the file as a whole.
    pub warnings: Vec<String>,
    pub left_out: LeftOut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetReading {
    pub title: String,
    pub has_header: bool,
    pub columns: Vec<ColumnReading>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnReading {
    pub column: usize,
    /// Its heading, or else its first cell.
    pub label: String,
    /// A place in [`Reading::roles`].
    pub role: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub count: usize,
    /// The first of them.
    pub lines: Vec<LostLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LostLine {
    pub line: u64,
    pub text: String,
    pub why: String,
}

impl LeftOut {
    pub fn summary(&self) -> Option<String> {
        (self.count > 0).then(|| format!("{} left out", count(self.count, "line was", "lines were")))
    }
}

/// What a column holds, in one kind of file.
pub(crate) trait Role: Copy + PartialEq + 'static {
    const KIND: FileKind;
    const NAMED: &[(Self, &str)];
}

/// A reading in progress.
pub(crate) struct Reader<'a> {
    pub choices: &'a Choices,
    reading: Reading,
}

impl<'a> Reader<'a> {
    pub fn new(choices: &'a Choices) -> Self {
        Self { choices, reading: Reading::default() }
    }

    pub fn finish(mut self) -> Reading {
        self.reading.left_out.lines.sort_by_key(|lost| lost.line);
        self.reading
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        let warnings = &mut self.reading.warnings;
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    /// From here on, the GM may say that the file is of another kind.
    pub fn takes_it_for(&mut self, kind: FileKind) {
        self.reading.kind = Some(kind);
    }

    pub fn lines_left_out(&self) -> usize {
        self.reading.left_out.count
    }

    pub fn leave_out(&mut self, line: u64, text: &str, why: &str) {
        let left_out = &mut self.reading.left_out;
        left_out.count += 1;
        if left_out.lines.len() < MOST_LINES_KEPT {
            left_out.lines.push(LostLine { line, text: shortened(text.trim(), LONGEST_LINE_KEPT), why: why.into() });
        }
    }

    pub fn leave_out_cells(&mut self, (line, cells): &Cells, why: &str) {
        self.leave_out(*line, &present::words::joined(cells, " | "), why);
    }

    /// The role of each of a sheet's columns: the GM's choice, or else the guess.
    pub fn roles<R: Role>(&mut self, sheet: &mut Sheet, guess: impl FnOnce(&Sheet) -> Vec<R>) -> Vec<R> {
        let chosen = self.choices.sheets.get(self.reading.sheets.len()).cloned().unwrap_or_default();
        if let Some(has_header) = chosen.has_header {
            sheet.set_has_header(has_header);
        }
        let mut roles = guess(sheet);
        for (column, role) in chosen.roles {
            if let (Some(slot), Some((role, _))) = (roles.get_mut(column), R::NAMED.get(role)) {
                *slot = *role;
            }
        }
        let described = |(column, role): (usize, &R)| {
            let first = sheet.filled(column).next()?;
            let label = Some(sheet.heading(column)).filter(|heading| !heading.is_empty()).unwrap_or(first);
            let role = R::NAMED.iter().position(|(known, _)| known == role)?;
            Some(ColumnReading { column, label: shortened(label, LONGEST_SAMPLE), role })
        };
        let columns = roles.iter().enumerate().filter_map(described).collect();
        self.takes_it_for(R::KIND);
        self.reading.roles = R::NAMED.iter().map(|&(_, name)| name.into()).collect();
        let title = shortened(&sheet.title, LONGEST_SAMPLE);
        self.reading.sheets.push(SheetReading { title, has_header: sheet.header.is_some(), columns });
        roles
    }
}
