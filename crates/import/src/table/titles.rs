//! What the lines above a table say of it.

use super::headings::{heads_one_column, names_text};
use super::lines::Line;
use super::range::dice_in;
use crate::grid::Cells;
use crate::markup;
use crate::reading::Reader;
use campaign::events::Formula;

const LONGEST_TITLE: usize = 100;
pub(super) const NOT_IN_A_TABLE: &str = "not part of a table";

pub(super) struct Title {
    pub name: String,
    /// Where the name stands.
    pub line: Option<u64>,
    /// The line that names its dice.
    pub dice: String,
    /// "Event", over a list of one column.
    pub header: Option<Cells>,
}

/// Headings and prose since the last row, each with the number of its line.
#[derive(Default)]
pub(super) struct Above<'a>(pub Vec<(u64, &'a Line)>);

impl<'a> Above<'a> {
    /// A line with dice and a name is the best title, then the last heading, then the first short line. What is not
    /// used is left out.
    pub fn take_title(&mut self, reader: &mut Reader) -> Title {
        let header = self
            .take(self.last_text(|text| heads_one_column(text) && names_text(text)))
            .map(|(at, text)| (at, vec![text.into()]));
        let dice_line = self.take(self.last_text(|text| text.len() < LONGEST_TITLE && starts_with_dice(text)));
        let instruction = self.0.last().map(|(_, line)| words(line)).filter(|text| says_to_roll(text));
        let with_name = dice_line.filter(|(_, text)| !without_dice(text).is_empty() && !names_text(without_dice(text)));
        // In "d6 Find", under a title, the word only heads a column.
        let named = with_name
            .filter(|(_, text)| without_dice(text).contains(' '))
            .or_else(|| self.take(self.0.iter().rposition(|(_, line)| matches!(line, Line::Heading(_)))))
            .or_else(|| self.take(self.0.iter().position(|(_, line)| could_be_name(words(line)))))
            .or(with_name);
        let dice = dice_line.or(named).map(|(_, text)| text).filter(|text| starts_with_dice(text)).or(instruction);
        self.leave_out(reader);
        Title {
            name: named.map_or("", |(_, text)| without_dice(text)).trim_end_matches(':').into(),
            line: named.map(|(at, _)| at),
            dice: dice.unwrap_or_default().into(),
            header,
        }
    }

    pub fn leave_out(&mut self, reader: &mut Reader) {
        self.0.drain(..).for_each(|(at, line)| reader.leave_out(at, words(line), NOT_IN_A_TABLE));
    }

    fn last_text(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.0.iter().rposition(|(_, line)| matches!(line, Line::Text(text) if is_wanted(text)))
    }

    fn take(&mut self, place: Option<usize>) -> Option<(u64, &'a str)> {
        place.map(|place| self.0.remove(place)).map(|(at, line)| (at, words(line)))
    }
}

fn words(line: &Line) -> &str {
    if let Line::Heading(text) | Line::Text(text) = line { text } else { "" }
}

fn says_to_roll(text: &str) -> bool {
    text.to_lowercase().contains("roll") && dice_in(text).next().is_some()
}

fn could_be_name(text: &str) -> bool {
    let is_sentence = text.ends_with('.') && !text.ends_with("..");
    text.len() < LONGEST_TITLE && !is_sentence && markup::read(text).calls.is_empty() && !says_to_roll(text)
}

pub(super) fn starts_with_dice(text: &str) -> bool {
    text.split([' ', '\t']).next().and_then(Formula::parse).is_some()
}

/// "d100 This place is…" names both the dice and the table.
fn without_dice(title: &str) -> &str {
    if starts_with_dice(title) { title.split_once([' ', '\t']).map_or("", |(_, name)| name.trim()) } else { title }
}

/// "Forest encounters", as no row would be.
pub(super) fn is_name_of_table(text: &str) -> bool {
    let last_word = text.rsplit_once(' ').map_or(String::new(), |(_, word)| word.to_lowercase());
    ["encounters", "events"].contains(&last_word.as_str()) && !text.to_lowercase().starts_with("no ")
}

/// "d100 Result", as at the top of each page.
pub(super) fn is_header(text: &str) -> bool {
    text.starts_with(['d', 'D']) && starts_with_dice(text) && text.split_whitespace().count() <= 4
}
