//! The one way in for a campaign, from a save, a backup or a link, in any format.

use crate::format1;
use campaign::journal::Journal;
use campaign::{Campaign, History, Part, State, TableId};

/// Of saves, backups and links alike.
pub(crate) const VERSION: u32 = 2;

const NAMES: [(Part, &str); Part::FIXED.len()] = [
    (Part::Live, "live"),
    (Part::Settings, "settings"),
    (Part::Plan, "plan"),
    (Part::Planned, "planned"),
    (Part::Notes, "notes"),
    (Part::Map, "map"),
    (Part::Sites, "sites"),
    (Part::Past, "past"),
    (Part::Seen, "seen"),
    (Part::Creatures, "creatures"),
    (Part::Retold, "retold"),
];

/// A part's name, and then its JSON or what stands for it.
pub(crate) fn line(part: Part, content: &str) -> String {
    match part {
        Part::Table(id) => format!("table-{} {content}", id.0),
        _ => format!("{} {content}", NAMES.iter().find(|(named, _)| *named == part).map_or("", |(_, name)| name)),
    }
}

/// The part that the line at this place holds, and its content.
pub(crate) fn part_of(line: &str, at: usize, version: u32) -> Option<(Part, &str)> {
    if version == 1 {
        return Some((*format1::PARTS.get(at)?, line));
    }
    let (name, content) = line.split_once(' ')?;
    let part = match name.strip_prefix("table-") {
        Some(id) => Part::Table(TableId(id.parse().ok()?)),
        None => NAMES.iter().find(|(_, known)| *known == name)?.0,
    };
    Some((part, content))
}

/// A campaign as it was stored, without any part that was lost.
#[derive(Default)]
pub(crate) struct Stored {
    pub version: u32,
    pub parts: Vec<(Part, String)>,
    pub journal: Journal,
    pub history: History,
}

impl Stored {
    /// `None` unless it is sound.
    pub fn restore(self) -> Option<Campaign> {
        match self.version {
            1 => format1::migrate(&self.parts, &self.journal),
            _ => Campaign::restored(State::from_parts(&self.parts)?, self.journal, self.history),
        }
    }
}
