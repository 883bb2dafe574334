//! Choosing among the tables that apply at a spot, and then a row.

use super::follow::Follower;
use super::{Drawn, EventTable, How, Kind, Mix, Row, Spot};
use crate::{Library, RowId, State, Tone};
use rules::Dice;
use std::collections::HashSet;

/// How often each sort of table is turned to, while it has a fitting event left.
const OWN_WEIGHT: u32 = 4;
const TERRAIN_WEIGHT: u32 = 3;
const GENERAL_WEIGHT: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occasion {
    /// The GM's tables and the built-in ones, by the mix.
    Event,
    /// The GM's tables alone or, if none applies, a built-in Encounter.
    Check,
}

/// Every table that could come up at one spot.
pub(crate) struct Deck<'a> {
    state: &'a State,
    library: &'a Library,
    spot: Spot,
    /// Each with its weight.
    tables: Vec<(&'a EventTable, u32)>,
    mix: Mix,
}

impl<'a> Deck<'a> {
    pub fn new(state: &'a State, library: &'a Library, spot: Spot, occasion: Occasion) -> Self {
        let settings = &state.settings;
        let mut deck = Self { state, library, spot, tables: Vec::new(), mix: settings.mix.on(spot.road) };
        // With both tones there are twice as many built-in tables, which must not crowd out the GM's.
        let own_weight = if settings.tone == Tone::Both { 2 * OWN_WEIGHT } else { OWN_WEIGHT };
        deck.tables = deck.own_tables().into_iter().map(|table| (table, own_weight)).collect();
        if settings.built_in_events && (occasion == Occasion::Event || deck.tables.is_empty()) {
            let applying = library.tables_in(settings.tone).filter(|table| table.scope.holds(&spot, settings));
            let weight =
                |table: &EventTable| if table.scope.places.is_empty() { GENERAL_WEIGHT } else { TERRAIN_WEIGHT };
            deck.tables.extend(applying.map(|table| (table, weight(table))));
            if occasion == Occasion::Check {
                deck.mix = Mix::only(Kind::Encounter);
            }
        }
        deck
    }

    /// A stretch's own table takes the place of the GM's others, and so do a region's.
    fn own_tables(&self) -> Vec<&'a EventTable> {
        let has_a_row = |table: &&EventTable| table.rows.iter().any(|row| self.allows(row));
        if let Some(table) = self.spot.table.and_then(|id| self.state.table(id)).map(|it| &**it).filter(has_a_row) {
            return vec![table];
        }
        let in_use = self.state.tables.iter().map(|table| &**table).filter(|table| table.in_use);
        let applying = in_use.filter(|table| table.scope.holds(&self.spot, &self.state.settings)).filter(has_a_row);
        let (regional, others): (Vec<_>, Vec<_>) = applying.partition(|table| !table.scope.regions.is_empty());
        if regional.is_empty() { others } else { regional }
    }

    pub fn likeliest_table(&self) -> Option<&'a EventTable> {
        self.tables.iter().rev().max_by_key(|(_, weight)| weight).map(|(table, _)| *table)
    }

    fn allows(&self, row: &Row) -> bool {
        row.can_come_up(&self.spot, self.mix, &self.state.settings)
    }

    fn dealt(&self) -> impl Iterator<Item = (&'a EventTable, u32)> + Clone + '_ {
        self.tables.iter().copied().filter(|(table, _)| !table.is_rolled)
    }

    fn cards(&self) -> impl Iterator<Item = &'a Row> + '_ {
        self.dealt().flat_map(|(table, _)| &table.rows).filter(|row| self.allows(row))
    }

    /// It gives no row that is `ruled_out`.
    pub fn draw(&self, ruled_out: &[RowId], dice: &mut Dice) -> Option<Drawn> {
        let is_open = |row: &Row| self.allows(row) && !ruled_out.contains(&row.id);
        let live = self.tables.iter().filter(|(table, _)| table.rows.iter().any(is_open));
        let (tables, weights): (Vec<&EventTable>, Vec<u32>) = live.copied().unzip();
        // The dealt tables are one deck, which has all their weights.
        let has_rolled = tables.iter().any(|table| table.is_rolled);
        let chosen = if has_rolled { dice.weighted(&weights).map(|at| tables[at]) } else { None };
        let found = match chosen.filter(|table| table.is_rolled) {
            Some(table) => table.turn_to(&is_open, &[], dice).map(|(row, how)| (table, row, how)),
            None => self.deal(&is_open, dice).map(|(table, row)| (table, Some(row), How::Dealt)),
        };
        Some(Follower::run(self.state, self.library, Some(self.spot), dice, found?))
    }

    /// A kind by the mix, then a table, then a row: one that has not been seen, while there is any.
    fn deal(&self, is_open: &dyn Fn(&Row) -> bool, dice: &mut Dice) -> Option<(&'a EventTable, &'a Row)> {
        let seen: HashSet<RowId> = self.state.seen.rows.iter().copied().collect();
        let has_unseen = self.cards().any(|row| is_open(row) && !seen.contains(&row.id));
        let serves = |row: &Row, kind: Kind| {
            row.event.kind.is_none_or(|own| own == kind) && is_open(row) && !(has_unseen && seen.contains(&row.id))
        };
        let left = Kind::ALL
            .map(|kind| if self.cards().any(|it| serves(it, kind)) { u32::from(self.mix.weight(kind)) } else { 0 });
        let kind = Kind::ALL[dice.weighted(&left)?];
        let weight =
            |(table, weight): (&EventTable, u32)| weight * u32::from(table.rows.iter().any(|it| serves(it, kind)));
        let (table, _) = self.dealt().nth(dice.weighted(&self.dealt().map(weight).collect::<Vec<_>>())?)?;
        Some((table, table.deal(&|row| serves(row, kind), dice)?))
    }

    /// Once every card has been seen, they all come round again.
    pub fn reshuffle(&self, seen: &mut Vec<RowId>) {
        reshuffle(self.cards(), seen);
    }
}

pub(crate) fn reshuffle<'a>(cards: impl Iterator<Item = &'a Row>, seen: &mut Vec<RowId>) {
    let mut unseen: HashSet<RowId> = cards.map(|row| row.id).collect();
    let elsewhere = seen.iter().copied().filter(|id| !unseen.remove(id)).collect();
    if unseen.is_empty() {
        *seen = elsewhere;
    }
}
