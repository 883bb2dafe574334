//! Cells, from a spreadsheet's file or its clipboard, or from a Markdown table.

use crate::markup::without_markdown;

pub(crate) const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];
pub(crate) const MOST_COLUMNS: usize = 200;
const ROWS_SAMPLED: usize = 300;
const BYTES_SAMPLED: usize = 200_000;

/// A row that is not empty, with its line number.
pub(crate) type Cells = (u64, Vec<String>);

/// Rows that belong together.
#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub title: String,
    /// A row of several cells just above the header, which may title tables that stand side by side.
    pub over_header: Option<Cells>,
    pub header: Option<Cells>,
    pub rows: Vec<Cells>,
}

impl Sheet {
    pub fn width(&self) -> usize {
        self.header.iter().chain(&self.rows).map(|(_, cells)| cells.len()).max().unwrap_or(0)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |(_, cells)| cell_at(cells, column))
    }

    pub fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        filled(&self.rows, column)
    }

    pub fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        mostly(&self.rows, column, holds)
    }

    pub fn is_worded(&self, column: usize) -> bool {
        self.mostly(column, |cell| cell.contains(char::is_alphabetic))
    }

    pub fn set_has_header(&mut self, has_header: bool) {
        match self.header.take() {
            Some(header) if !has_header => self.rows.insert(0, header),
            None if has_header && !self.rows.is_empty() => self.header = Some(self.rows.remove(0)),
            header => self.header = header,
        }
    }
}

pub(crate) fn cell_at(cells: &[String], column: usize) -> &str {
    cells.get(column).map_or("", String::as_str)
}

pub(crate) fn filled(rows: &[Cells], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |(_, cells)| cell_at(cells, column)).filter(|cell| !cell.is_empty())
}

pub(crate) fn mostly(rows: &[Cells], column: usize, holds: impl Fn(&str) -> bool) -> bool {
    2 * filled(rows, column).filter(|cell| holds(cell)).count() > filled(rows, column).count()
}

pub(crate) fn count_filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The row of dashes under a Markdown header.
pub(crate) fn is_rule(cells: &[String]) -> bool {
    cells.iter().any(|cell| cell.contains('-')) && cells.iter().all(|cell| cell.chars().all(|it| "-: ".contains(it)))
}

pub(crate) fn cells(text: &str, delimiter: u8) -> impl Iterator<Item = Cells> + '_ {
    cells_with_last_whole(text, delimiter, MOST_COLUMNS)
}

/// Past so many `columns`, a delimiter with a space after it starts no new cell.
pub(crate) fn cells_with_last_whole(text: &str, delimiter: u8, columns: usize) -> impl Iterator<Item = Cells> + '_ {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(move |record| {
        // A record is placed at the first of the blank lines above it.
        let (line, start) = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
        let blanks = text.as_bytes()[start.min(text.len())..].iter().take_while(|&&it| it == b'\n').count();
        let mut cells: Vec<String> = Vec::new();
        for (column, raw) in record.iter().take(MOST_COLUMNS).enumerate() {
            match cells.last_mut().filter(|_| column >= columns && raw.starts_with(' ') && !raw.trim().is_empty()) {
                Some(last) => *last += &format!("{}{}", char::from(delimiter), raw.trim_end()),
                None => cells.push(cell(raw)),
            }
        }
        (line + blanks as u64, cells)
    });
    rows.filter(|(_, cells)| count_filled(cells) > 0 && !cells[0].starts_with("sep="))
}

/// Its first rows, however long or empty they are: enough to tell what a text is.
pub(crate) fn first_cells(text: &str, delimiter: u8) -> impl Iterator<Item = Cells> + '_ {
    cells(head(text), delimiter).take(ROWS_SAMPLED)
}

/// Trimmed, each with its number.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Whole lines from its start.
pub(crate) fn head(text: &str) -> &str {
    let end = text.floor_char_boundary(BYTES_SAMPLED);
    &text[..text[end..].find('\n').map_or(text.len(), |rest| end + rest)]
}

/// As [`cells`], but between pipes they are a Markdown table's, without its markup or its rule.
pub(crate) fn plain_cells(text: &str, delimiter: u8) -> Vec<Cells> {
    if delimiter != b'|' {
        return cells(text, delimiter).collect();
    }
    // A pipe within a cell is escaped. Text has no NUL, so that can stand for it meanwhile.
    let plain = |cell: &String| without_markdown(&cell.replace('\0', "|"));
    let text = text.replace("\\|", "\0");
    let rows = cells(&text, delimiter).filter(|(_, cells)| !is_rule(cells));
    rows.map(|(line, cells)| (line, cells.iter().map(plain).collect())).collect()
}

/// The one that splits the most rows, for a text that the GM has said is cells.
pub(crate) fn likeliest_delimiter(text: &str) -> u8 {
    let rows_split = |&delimiter: &u8| first_cells(text, delimiter).filter(|row| row.1.len() > 1).count();
    DELIMITERS.into_iter().rev().max_by_key(rows_split).unwrap_or(b',')
}

/// It may be behind apostrophes already.
fn is_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

fn cell(raw: &str) -> String {
    // After `, ` the CSV reader leaves the quotes on.
    let quoted = raw.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
    let text = quoted.filter(|it| !it.contains('"')).unwrap_or(raw).trim();
    text.strip_prefix('\'').filter(|rest| is_like_formula(rest)).unwrap_or(text).into()
}

/// With a byte-order mark, without which Excel misreads UTF-8. No cell can run as a formula, and all are quoted, so
/// that a spreadsheet which splits on semicolons finds none either.
pub(crate) fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let quoted =
        |cell: &String| format!("\"{}{}\"", if is_like_formula(cell) { "'" } else { "" }, cell.replace('"', "\"\""));
    rows.into_iter().fold("\u{feff}".into(), |csv: String, row| {
        csv + &row.iter().map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
    })
}
