//! Tables in running text: numbered, bulleted or plain lists, and Markdown tables, among headings and prose.

use super::headings::{headed, heads_one_column, is_only_secret};
use super::lines::{self, Line};
use super::range::Range;
use super::roles::Role;
use super::titles::{Above, NOT_IN_A_TABLE, Title, is_header, is_name_of_table, starts_with_dice};
use super::{Block, sheets, weights};
use crate::grid::{Cells, Sheet};
use crate::markup::secret_markup;
use crate::reading::Reader;
use crate::word_lists::is_among;

/// No row ends with one of these, so the next line goes on from it.
const NEVER_LAST: &str = "a an the of to by with from and or but that is are as at into";

pub(super) fn blocks(text: &str, reader: &mut Reader) -> Vec<Block> {
    let lines = lines::classify(text);
    for (number, line) in (1..).zip(&lines) {
        if let Line::Stray(text) = line {
            reader.leave_out(number, text, NOT_IN_A_TABLE);
        }
    }
    let is_marked = lines
        .iter()
        .any(|line| matches!(line, Line::Cells(_) | Line::Numbered(_) | Line::Bullet(_) | Line::SubBullet(_)));
    let mut walk = Walk { reader, blocks: Vec::new(), list: None, above: Above::default() };
    if is_marked {
        walk.among_prose(&lines)
    } else {
        walk.plain_lists(&lines)
    }
    walk.close_list();
    walk.above.leave_out(walk.reader);
    walk.blocks
}

struct Item {
    line: u64,
    last_line: u64,
    number: Option<(Range, String)>,
    text: String,
}

struct List {
    title: Title,
    items: Vec<Item>,
    is_marked: bool,
}

struct Walk<'a, 'r> {
    reader: &'a mut Reader<'r>,
    blocks: Vec<Block>,
    /// The one that more rows may join.
    list: Option<List>,
    above: Above<'a>,
}

impl<'a> Walk<'a, '_> {
    fn among_prose(&mut self, lines: &'a [Line]) {
        let mut lines = (1..).zip(lines).peekable();
        while let Some((at, line)) = lines.next() {
            match line {
                Line::Numbered(row) => self.add_row(at, Some((row.range, row.number.clone())), &row.text),
                Line::Bullet(text) => self.add_row(at, None, text),
                Line::Cells(first) => {
                    let mut rows = vec![(at, first.clone())];
                    while let Some((at, Line::Cells(cells))) = lines.next_if(|it| matches!(it.1, Line::Cells(_))) {
                        rows.push((at, cells.clone()));
                    }
                    self.add_cells(rows);
                }
                Line::BlockId(id) => {
                    self.close_list();
                    if let Some(block) = self.blocks.last_mut() {
                        block.id.clone_from(id);
                    }
                }
                Line::SubBullet(text) if self.is_just_under_a_row(at) => self.extend_last_row(at, text),
                Line::SubBullet(text) => self.add_row(at, None, text),
                Line::Text(text) if self.is_just_under_a_row(at) && after_secret_label(text).is_some() => {
                    self.extend_last_row(at, text);
                }
                Line::Text(text) if self.wraps(at, text) => self.extend_last_row(at, text),
                Line::Heading(_) | Line::Text(_) => self.above.0.push((at, line)),
                Line::Blank | Line::Stray(_) => {}
            }
        }
    }

    /// Every line is a row, but for headings and a first line that is plainly a title.
    fn plain_lists(&mut self, lines: &'a [Line]) {
        for (at, line) in (1..).zip(lines) {
            let Line::Text(text) = line else {
                if let Line::Heading(_) = line {
                    self.close_list();
                    self.above.0.push((at, line));
                }
                continue;
            };
            let stands_apart = matches!(lines[at as usize..], [Line::Blank, Line::Text(_), Line::Text(_), ..]);
            let names_dice = text.starts_with(['d', 'D']) && starts_with_dice(text);
            let is_title = self.above.0.is_empty() && (stands_apart || text.ends_with(':') || is_name_of_table(text));
            if self.list.is_none() && (is_title || names_dice || heads_one_column(text)) {
                self.above.0.push((at, line));
                continue;
            }
            if self.list.is_none() {
                self.open_list(false);
            }
            self.push_item(at, None, text);
        }
    }

    fn add_cells(&mut self, rows: Vec<Cells>) {
        self.close_list();
        let Title { name, dice, header, line } = self.above.take_title(self.reader);
        header.iter().for_each(|header| self.reader.leave_out_cells(header, NOT_IN_A_TABLE));
        let found = sheets::find(rows, &name, self.reader);
        if let Some(line) = line.filter(|_| found.is_empty()) {
            self.reader.leave_out(line, &name, NOT_IN_A_TABLE);
        }
        let block = |sheet| Block { sheet, dice: dice.clone(), is_marked: true, ..Block::default() };
        self.blocks.extend(found.into_iter().map(block));
    }

    fn add_row(&mut self, at: u64, number: Option<(Range, String)>, text: &str) {
        let last = self.list.as_ref().and_then(|list| list.items.last()).map(|item| item.number.as_ref());
        let goes_on = match (last, &number) {
            (None, _) => false,
            (Some(Some((last, _))), Some((range, typed))) => {
                let is_unordered = range.low > 1 || range == last || typed.ends_with('%');
                range.low > last.low || range.low == 0 && last.low > 0 || (self.above.0.is_empty() && is_unordered)
            }
            // A bullet under a numbered row belongs to it.
            (Some(Some(_)), None) if self.above.0.is_empty() => return self.extend_last_row(at, text),
            (Some(last), _) => self.above.0.is_empty() && last.is_none() && number.is_none(),
        };
        if goes_on {
            self.give_text_between_rows_to_last();
        } else {
            self.close_list();
            self.open_list(number.is_none());
        }
        self.push_item(at, number, text);
    }

    fn give_text_between_rows_to_last(&mut self) {
        for (at, line) in std::mem::take(&mut self.above.0) {
            match line {
                Line::Text(text) if !is_header(text) => self.extend_last_row(at, text),
                _ => self.above.0.push((at, line)),
            }
        }
        self.above.leave_out(self.reader);
    }

    fn is_just_under_a_row(&self, at: u64) -> bool {
        self.list.as_ref().and_then(|list| list.items.last()).is_some_and(|item| item.last_line + 1 == at)
    }

    /// Whether this line goes on from the row just above it, even if no other row follows.
    fn wraps(&self, at: u64, text: &str) -> bool {
        let items = self.list.as_ref().map_or(&[][..], |list| &list.items);
        let Some((last, earlier)) = items.split_last().filter(|(last, _)| last.last_line + 1 == at) else {
            return false;
        };
        let is_finished = |item: &Item| item.text.ends_with(['.', '!', '?', '”', '"', ')']);
        let ends_midway = last.text.rsplit(' ').next().is_some_and(|word| is_among(NEVER_LAST, word));
        let is_cut_short = ends_midway || (!is_finished(last) && earlier.last().is_some_and(is_finished));
        let starts_small = text.starts_with(|it: char| it.is_lowercase() || it.is_ascii_digit());
        !is_header(text) && !text.ends_with(':') && (starts_small || is_cut_short || last.text.ends_with(','))
    }

    fn extend_last_row(&mut self, at: u64, text: &str) {
        if let Some(item) = self.list.as_mut().and_then(|list| list.items.last_mut()) {
            item.text += &after_secret_label(text).map_or_else(|| format!(" {text}"), secret_markup);
            item.last_line = at;
        }
    }

    fn push_item(&mut self, at: u64, number: Option<(Range, String)>, text: &str) {
        if let Some(list) = &mut self.list {
            list.items.push(Item { line: at, last_line: at, number, text: text.into() });
        }
    }

    fn open_list(&mut self, is_marked: bool) {
        self.list = Some(List { title: self.above.take_title(self.reader), items: Vec::new(), is_marked });
    }

    fn close_list(&mut self) {
        self.blocks.extend(self.list.take().map(List::into_block));
    }
}

/// "GM only: …", or Obsidian's "[!secret] …".
fn after_secret_label(text: &str) -> Option<&str> {
    let (label, rest) = text.strip_prefix("[!").and_then(|it| it.split_once(']')).or(text.split_once(':'))?;
    is_only_secret(label).then_some(rest)
}

/// "Wolves (25%)" as its share and its text.
fn with_share_last(text: &str) -> Option<(&str, &str)> {
    let (text, share) = text.trim_end_matches(')').rsplit_once([' ', '('])?;
    weights::weight(share)
        .filter(|_| share.ends_with('%'))
        .map(|_| (share, text.trim_end_matches([' ', '-', '–', ':'])))
}

impl List {
    fn into_block(self) -> Block {
        let Self { title, items, is_marked } = self;
        let all_numbers = |holds: fn(Range, &str) -> bool| {
            items.iter().all(|item| item.number.as_ref().is_some_and(|(range, typed)| holds(*range, typed)))
        };
        // Markdown lets every item be "1.".
        let are_ones = items.len() > 1 && all_numbers(|range, _| range == Range::exact(1, 1));
        let has_shares_last = items.iter().all(|item| item.number.is_none() && with_share_last(&item.text).is_some());
        let first = if has_shares_last || all_numbers(|range, typed| typed.ends_with('%') && !range.spans()) {
            Some(Role::Weight)
        } else if all_numbers(|_, _| true) && !are_ones {
            Some(Role::Roll)
        } else {
            None
        };
        let row = |item: &Item| {
            let numbered = item.number.as_ref().map(|(_, typed)| (typed.as_str(), item.text.as_str()));
            let cells = numbered.or_else(|| with_share_last(&item.text)).filter(|_| first.is_some());
            (
                item.line,
                cells.map_or_else(|| vec![item.text.clone()], |(number, text)| vec![number.into(), text.into()]),
            )
        };
        let text = title.header.as_ref().and_then(|(_, cells)| headed(&cells[0])).unwrap_or(Role::Text);
        let header =
            title.header.map(|(at, cells)| (at, first.map(|_| String::new()).into_iter().chain(cells).collect()));
        Block {
            sheet: Sheet { title: title.name, header, rows: items.iter().map(row).collect(), ..Sheet::default() },
            dice: title.dice,
            roles: Some(first.into_iter().chain([text]).collect()),
            is_marked: is_marked || are_ones,
            ..Block::default()
        }
    }
}
