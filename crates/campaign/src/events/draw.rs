//! Drawing an event that fits the ground and that the campaign has not seen.

use super::{Event, EventTable, Formula, Kind, Place, Row};
use crate::{Library, RowId, State, Stretch};
use rules::Dice;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// How often each sort of table is turned to, while it has a fitting event left.
const OWN_WEIGHT: u32 = 4;
const TERRAIN_WEIGHT: u32 = 3;
const GENERAL_WEIGHT: u32 = 2;

struct Card<'a> {
    /// The table's place in the deck's list.
    table: usize,
    row: &'a Row,
    weight: u32,
}

/// Every row that could come up on one stretch.
pub(crate) struct Deck<'a> {
    tables: Vec<(&'a EventTable, u32)>,
    cards: Vec<Card<'a>>,
    /// With no Discovery on a road.
    mix: [u32; 3],
}

impl<'a> Deck<'a> {
    pub fn new(state: &'a State, library: &'a Library, stretch: &Stretch) -> Self {
        let settings = &state.settings;
        let fits = |place: Place| match place {
            Place::Anywhere => true,
            Place::Road => stretch.road,
            Place::Terrain(id) => id == stretch.terrain || id == settings.terrain(stretch.terrain).look,
        };
        let mut mix = settings.mix.map(u32::from);
        if stretch.road {
            mix = if mix[1..] == [0, 0] { [0, 1, 1] } else { [0, mix[1], mix[2]] };
        }
        let built_in = library.tables().iter().filter(|_| settings.built_in_events);
        let built_in =
            built_in.map(|it| (it, if it.place == Place::Anywhere { GENERAL_WEIGHT } else { TERRAIN_WEIGHT }));
        let own = state.tables.iter().map(|table| (&**table, OWN_WEIGHT));
        let tables: Vec<_> = own.chain(built_in).filter(|(table, _)| table.in_use && fits(table.place)).collect();
        let mut cards = Vec::new();
        for (at, (table, _)) in tables.iter().enumerate() {
            for (row, chance) in table.rows.iter().zip(table.chances()) {
                if fits(row.place) && row.event.kind.is_none_or(|kind| mix[kind as usize] > 0) {
                    cards.push(Card { table: at, row, weight: 1 + (chance * 1e6) as u32 });
                }
            }
        }
        Self { tables, cards, mix }
    }

    /// Draws one that is not among those `ruled_out`, nor, while there is any other, among those `seen`.
    pub fn draw(&self, seen: &[RowId], ruled_out: &[RowId], dice: &mut Dice) -> Option<Drawn> {
        let seen: HashSet<RowId> = seen.iter().copied().collect();
        let mut cards: Vec<&Card> = self.cards.iter().filter(|card| !ruled_out.contains(&card.row.id)).collect();
        if cards.iter().any(|card| !seen.contains(&card.row.id)) {
            cards.retain(|card| !seen.contains(&card.row.id));
        }
        let serves = |card: &Card, kind: Kind| card.row.event.kind.is_none_or(|own| own == kind);
        let left = Kind::ALL.map(|kind| self.mix[kind as usize] * u32::from(cards.iter().any(|it| serves(it, kind))));
        let kind = Kind::ALL[dice.weighted(&left)?];
        cards.retain(|card| serves(card, kind));
        let has_cards = |table: usize| u32::from(cards.iter().any(|card| card.table == table));
        let tables: Vec<u32> = self.tables.iter().enumerate().map(|(at, (_, weight))| weight * has_cards(at)).collect();
        let table = dice.weighted(&tables)?;
        cards.retain(|card| card.table == table);
        let card = cards[dice.weighted(&cards.iter().map(|card| card.weight).collect::<Vec<_>>())?];
        Some(Drawn::from_row(self.tables[table].0, card.row))
    }

    /// Once every card has been seen, they all come round again.
    pub fn reshuffle(&self, seen: &mut Vec<RowId>) {
        let mut unseen: HashSet<RowId> = self.cards.iter().map(|card| card.row.id).collect();
        let elsewhere = seen.iter().copied().filter(|id| !unseen.remove(id)).collect();
        if unseen.is_empty() {
            *seen = elsewhere;
        }
    }
}

/// The row that an event came from, as it was then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub row: RowId,
    pub table: String,
    pub dice: Formula,
    pub low: u32,
    pub high: u32,
}

/// An event that was not planned. It is stored whole, so that it stays the same whatever becomes of its table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    pub event: Event,
    /// `None` if the GM wrote it on the spot. A rewrite keeps it.
    pub source: Option<Source>,
}

impl Drawn {
    pub fn from_row(table: &EventTable, row: &Row) -> Self {
        let source = Source { row: row.id, table: table.name.clone(), dice: table.dice, low: row.low, high: row.high };
        let mut event = row.event.clone();
        if table.for_gm {
            event.gm = [std::mem::take(&mut event.read), event.gm].join("\n").trim().into();
        }
        Self { event, source: Some(source) }
    }
}
