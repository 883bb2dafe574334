//! A first guess at the roles of a table's columns.

use super::headings::{headed, is_only_secret};
use super::range::{Range, is_dash};
use super::roles::{Role, holds_ranges, kind_named, sides};
use super::weights::weight;
use crate::grid::Sheet;
use crate::json::slug;
use crate::reading::Choices;
use crate::terrain_words::place_of_table;

const LONGEST_TITLES: usize = 80;

/// The roles, and whether a column was taken for weights with no heading to say so.
pub(super) fn guess(sheet: &Sheet, choices: &Choices) -> (Vec<Role>, bool) {
    let mut guess = Guess { sheet, roles: vec![None; sheet.width()] };
    let is_unsure = !guess.ranges_by_terrain(choices) && guess.rolls();
    guess.texts_by_terrain(choices);
    guess.known_headings();
    let rolls = guess.with(Role::Roll);
    match rolls[..] {
        [_, _, ..] => sides(sheet, &rolls).into_iter().for_each(|side| guess.text_within(side)),
        _ => guess.text_within(0..sheet.width()),
    }
    (guess.roles.into_iter().map(|role| role.unwrap_or(Role::Gm)).collect(), is_unsure)
}

struct Guess<'a> {
    sheet: &'a Sheet,
    roles: Vec<Option<Role>>,
}

impl Guess<'_> {
    fn undecided(&self) -> Vec<usize> {
        (0..self.roles.len()).filter(|&it| self.roles[it].is_none() && self.sheet.filled(it).next().is_some()).collect()
    }

    fn with(&self, role: Role) -> Vec<usize> {
        (0..self.roles.len()).filter(|&column| self.roles[column] == Some(role)).collect()
    }

    fn headed(&self, column: usize) -> Option<Role> {
        headed(self.sheet.heading(column))
    }

    fn ranges(&self, column: usize) -> impl Iterator<Item = Range> {
        self.sheet.filled(column).filter_map(Range::whole)
    }

    /// Mostly rising, as rolls do and challenge ratings or weights do not.
    fn rises(&self, column: usize) -> bool {
        let lows: Vec<i32> = self.ranges(column).map(|range| range.low).filter(|&low| low != 0).collect();
        5 * lows.windows(2).filter(|pair| pair[0] >= pair[1]).count() < lows.len().max(1)
    }

    fn numeric(&self) -> Vec<usize> {
        self.undecided().into_iter().filter(|&column| holds_ranges(self.sheet, column)).collect()
    }

    /// "Beast, Forest, Desert", with each beast's range in each terrain or a dash for none.
    fn ranges_by_terrain(&mut self, choices: &Choices) -> bool {
        let is_place = |column: usize| place_of_table(self.sheet.heading(column), choices).is_some();
        let sheet = self.sheet;
        let mut columns = self.numeric();
        if columns.iter().any(|&column| self.headed(column) == Some(Role::Roll) && !is_place(column)) {
            return false;
        }
        columns.retain(|&it| {
            self.rises(it) && !sheet.heading(it).is_empty() && (self.headed(it).is_none() || is_place(it))
        });
        let has_dashes = |&column: &usize| sheet.filled(column).any(is_dash);
        let is_by_terrain =
            columns.iter().any(|&it| is_place(it)) || (columns.len() > 1 && columns.iter().any(has_dashes));
        if is_by_terrain {
            for column in columns {
                self.roles[column] = Some(Role::Separate);
            }
        }
        is_by_terrain
    }

    /// Finds the column of rolls or weights. It answers whether weights were only a guess.
    fn rolls(&mut self) -> bool {
        let sheet = self.sheet;
        let numeric = self.numeric();
        let among = |holds: &dyn Fn(usize) -> bool| numeric.iter().copied().find(|&column| holds(column));
        let says_roll = among(&|column| self.headed(column) == Some(Role::Roll));
        let roll = says_roll.or(among(&|column| self.ranges(column).any(Range::spans)));
        let are_weights = |&column: &usize| {
            let are_percentages = sheet.mostly(column, |cell| cell.ends_with('%'));
            let says_so = self.headed(column) == Some(Role::Weight) || are_percentages;
            says_so && sheet.mostly(column, |cell| weight(cell).is_some())
        };
        if let Some(column) = self.undecided().into_iter().find(are_weights).filter(|_| roll.is_none()) {
            self.roles[column] = Some(Role::Weight);
            return false;
        }
        let is_bare = sheet.header.is_none();
        if let Some(roll) = roll.or(among(&|column| self.rises(column))) {
            let high = among(&|column| column > roll && self.headed(column) == Some(Role::High));
            let beside: Vec<usize> =
                numeric.iter().copied().filter(|&it| it > roll && self.starts_a_side(it)).collect();
            beside.into_iter().chain([roll]).for_each(|column| self.roles[column] = Some(Role::Roll));
            if let Some(column) = high {
                self.roles[column] = Some(Role::High);
            }
            return false;
        }
        let are_numbers = |&column: &usize| is_bare && sheet.mostly(column, |cell| weight(cell).is_some());
        let Some(column) = self.undecided().into_iter().find(are_numbers) else { return false };
        let mut numbers: Vec<&str> = sheet.filled(column).collect();
        numbers.sort_unstable();
        let are_weights = numbers.windows(2).any(|pair| pair[0] == pair[1]) || !numeric.contains(&column);
        self.roles[column] = Some(if are_weights { Role::Weight } else { Role::Roll });
        are_weights
    }

    /// A second column of rolls between two of words starts a table that is printed beside the first.
    fn starts_a_side(&self, column: usize) -> bool {
        let is_roll = self.headed(column) == Some(Role::Roll) || (self.sheet.header.is_none() && self.rises(column));
        let repeats_headings = column >= 2 && self.sheet.heading(column) == self.sheet.heading(column - 2);
        let has_words_before = (0..column).any(|it| self.sheet.is_worded(it));
        has_words_before
            && is_roll
            && (self.sheet.is_worded(column + 1) || repeats_headings && self.sheet.header.is_some())
    }

    /// "d6, Forest, Desert", with a text for each.
    fn texts_by_terrain(&mut self, choices: &Choices) {
        let is_place = |&column: &usize| place_of_table(self.sheet.heading(column), choices).is_some();
        let worded: Vec<usize> = self.undecided().into_iter().filter(|&it| self.sheet.is_worded(it)).collect();
        let unknown: Vec<usize> = worded.into_iter().filter(|&column| self.headed(column).is_none()).collect();
        let places: Vec<usize> = unknown.into_iter().filter(is_place).collect();
        if places.len() > 1 && self.with(Role::Roll).len() < 2 && self.with(Role::Separate).is_empty() {
            for column in places {
                self.roles[column] = Some(Role::Separate);
            }
        }
    }

    fn known_headings(&mut self) {
        for column in self.undecided() {
            let is_index = ["", "no", "id", "nr"].contains(&slug(self.sheet.heading(column)).as_str());
            self.roles[column] = match self.headed(column) {
                Some(Role::Roll | Role::High | Role::Weight) => None,
                Some(Role::Kind) if !self.sheet.mostly(column, |cell| kind_named(cell).is_some()) => None,
                None if is_index && !self.sheet.heading(column).is_empty() && !self.sheet.is_worded(column) => {
                    Some(Role::Ignore)
                }
                role => role,
            };
        }
    }

    /// Gives one table's columns a text and perhaps a title. Whatever is left is for the GM.
    fn text_within(&mut self, columns: std::ops::Range<usize>) {
        let sheet = self.sheet;
        let within = |all: Vec<usize>| all.into_iter().filter(|it| columns.contains(it)).collect::<Vec<_>>();
        let unknown = within(self.undecided());
        let texts = within(self.with(Role::Text));
        let is_heard = !within(self.with(Role::Read)).is_empty();
        let has_own_texts = self.with(Role::Separate).into_iter().any(|column| !holds_ranges(sheet, column));
        if is_heard || !texts.is_empty() {
            let name = unknown.into_iter().find(|&column| slug(sheet.heading(column)) == "name");
            let is_short = |&column: &usize| sheet.filled(column).all(|cell| cell.len() <= LONGEST_TITLES);
            let names_the_event = |column| ["event", "encounter"].contains(&slug(sheet.heading(column)).as_str());
            // What is not read aloud must not be heard with what is.
            let unheard = texts.into_iter().filter(|_| is_heard).collect::<Vec<_>>();
            let event = unheard.iter().copied().find(|&it| names_the_event(it) && is_short(&it));
            let title = name.or(event).filter(|_| within(self.with(Role::Title)).is_empty());
            for column in unheard {
                self.roles[column] = Some(Role::Gm);
            }
            if let Some(column) = title {
                self.roles[column] = Some(Role::Title);
            }
        } else if !has_own_texts {
            let worded = unknown.iter().copied().find(|&column| sheet.is_worded(column));
            // In "d6, Terrain" or "d6, Hook", that is what the table gives.
            let is_spare = |&column: &usize| !is_only_secret(sheet.heading(column));
            let spare = [Role::Title, Role::Gm, Role::Terrain, Role::Kind].map(|role| within(self.with(role)));
            let text = worded.or(spare.into_iter().flatten().find(is_spare)).or(unknown.first().copied());
            if let Some(column) = text {
                self.roles[column] = Some(Role::Text);
            }
        }
    }
}
