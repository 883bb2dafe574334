//! Ids. Nothing that a GM makes is known by its place in a list or by its wording.

use serde::{Deserialize, Serialize};

/// The default, 0, is for something that is not in a campaign yet. The reducer gives it a real one.
macro_rules! ids {
    ($($name:ident($number:ty);)+) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub $number);
    )+};
}

ids! {
    CharacterId(u32);
    StretchId(u32);
    TableId(u32);
    RowId(u64);
    EventId(u32);
    NoteId(u32);
    MapId(u32);
    LineId(u32);
    SiteId(u32);
    RegionId(u16);
    CreatureId(u32);
    MonthId(u32);
    MoonId(u32);
    TransportId(u32);
}

impl CharacterId {
    /// Tells their dice from everyone else's.
    pub(crate) fn dice_key(self) -> u64 {
        u64::from(self.0).saturating_sub(1)
    }
}

impl RowId {
    /// Built-in rows have 32-bit ids, from `content/`. The GM's own are numbered from here.
    pub const FIRST_OWN: Self = Self(1 << 32);
}

/// How many of each kind have been given out. Each is counted apart, so that no id hints at another kind's number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ids {
    characters: u32,
    stretches: u32,
    tables: u32,
    rows: u32,
    events: u32,
    notes: u32,
    maps: u32,
    #[serde(default)]
    sites: u32,
    #[serde(default)]
    creatures: u32,
    #[serde(default)]
    months: u32,
    #[serde(default)]
    moons: u32,
}

fn next(count: &mut u32) -> u32 {
    *count = count.wrapping_add(1);
    *count
}

impl Ids {
    pub fn character(&mut self) -> CharacterId {
        CharacterId(next(&mut self.characters))
    }

    /// The first of so many in a row.
    pub fn stretches(&mut self, count: usize) -> StretchId {
        let first = StretchId(self.stretches.wrapping_add(1));
        self.stretches = self.stretches.wrapping_add(count as u32);
        first
    }

    pub fn table(&mut self) -> TableId {
        TableId(next(&mut self.tables))
    }

    pub fn row(&mut self) -> RowId {
        RowId(RowId::FIRST_OWN.0 + u64::from(next(&mut self.rows)))
    }

    pub fn event(&mut self) -> EventId {
        EventId(next(&mut self.events))
    }

    pub fn note(&mut self) -> NoteId {
        NoteId(next(&mut self.notes))
    }

    pub fn site(&mut self) -> SiteId {
        SiteId(next(&mut self.sites))
    }

    pub fn creature(&mut self) -> CreatureId {
        CreatureId(next(&mut self.creatures))
    }

    pub fn month(&mut self) -> MonthId {
        MonthId(next(&mut self.months))
    }

    pub fn moon(&mut self) -> MoonId {
        MoonId(next(&mut self.moons))
    }

    pub fn map(&mut self) -> MapId {
        MapId(next(&mut self.maps))
    }
}

/// Whether people would take two names for one, although ids tell their bearers apart.
pub fn are_namesakes(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.trim().chars().flat_map(char::to_lowercase));
    one.eq(other)
}
