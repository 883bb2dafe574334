//! Opening a campaign from the newest head that gives one. Nothing here writes.

use super::{Opened, ReadBack, Saves};
use crate::head::Head;
use crate::keys::{ASIDE, HEADS, is_record, key};
use crate::restore::VERSION;
use crate::{Store, Unreadable};
use campaign::Campaign;

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub campaign: Campaign,
    /// Some of it could not be read, or an earlier save was opened in its place.
    pub damaged: bool,
    /// It was saved in an earlier format, whose steps of undo could not be kept.
    pub lost_undo: bool,
}

impl Opening {
    /// For a campaign that is in memory, and so had nothing to lose in being read.
    pub(crate) fn whole(campaign: &Campaign) -> Self {
        Self { campaign: campaign.clone(), damaged: false, lost_undo: false }
    }
}

fn opens_whole(head: &str, stored: &dyn Fn(&str) -> Option<String>) -> bool {
    Head::parse(head).ok().and_then(|head| head.open(stored)).is_some_and(|read| read.lost.is_empty())
}

impl<S: Store> Saves<S> {
    /// The heads that parse, newest first, with their slots.
    pub(super) fn heads(&self, id: &str) -> Result<Vec<(usize, Head)>, Unreadable> {
        let mut heads = Vec::new();
        for (slot, name) in HEADS.iter().enumerate() {
            match self.store.get(&key(id, name)).map(|text| Head::parse(&text)) {
                Some(Ok(head)) => heads.push((slot, head)),
                Some(Err(Unreadable::Newer)) => return Err(Unreadable::Newer),
                _ => {}
            }
        }
        if matches!(&heads[..], [(_, a), (_, b)] if b.manifest.serial > a.manifest.serial) {
            heads.reverse();
        }
        Ok(heads)
    }

    /// The `Opened` does not yet say which records are stored.
    fn read_stored(&self, id: &str) -> Result<(Opening, Opened), Unreadable> {
        let headers = self.headers(id);
        let heads = self.heads(id)?;
        let stored = |name: &str| self.store.get(&key(id, name));
        let opened =
            heads.iter().enumerate().find_map(|(rank, (slot, head))| Some((rank, *slot, head, head.open(&stored)?)));
        let (rank, slot, head, read) = opened.ok_or(Unreadable::Damaged)?;
        let other_is_damaged = headers[1 - slot].is_some() && (heads.len() == 1 || rank > 0);
        let damaged: Vec<String> =
            read.lost.into_iter().chain(other_is_damaged.then(|| HEADS[1 - slot].into())).collect();
        let is_outdated = head.version < VERSION;
        let opening = Opening {
            campaign: read.campaign,
            damaged: !damaged.is_empty(),
            lost_undo: is_outdated && head.has_steps(),
        };
        let opened = Opened {
            serial: heads[0].1.manifest.serial,
            saved_at: head.manifest.listing.saved_at,
            slot,
            head: Some(head.clone()),
            headers,
            damaged,
            read_back: is_outdated.then_some(opens_whole as ReadBack),
            parts: read.parts,
            ..Opened::default()
        };
        Ok((opening, opened))
    }

    pub(crate) fn look_at(&self, id: &str) -> Result<Opening, Unreadable> {
        match self.held.get(id) {
            Some(held) => Ok(Opening::whole(&held.campaign)),
            None => Ok(self.read_stored(id)?.0),
        }
    }

    pub fn read(&self, id: &str) -> Result<Campaign, Unreadable> {
        Ok(self.look_at(id)?.campaign)
    }

    /// Reads a campaign in order to save it later.
    pub fn open(&mut self, id: &str) -> Result<Opening, Unreadable> {
        if self.held.contains_key(id) {
            return self.look_at(id);
        }
        let (opening, mut opened) = self.read_stored(id)?;
        let mut names = self.names_of(id);
        let named = opened.named();
        // While anything is damaged, records that no good head names may be all that is left of it.
        let sweeps = opened.damaged.is_empty() && !names.iter().any(|name| name.starts_with(ASIDE));
        names.retain(|name| is_record(name) && (sweeps || named.contains(name)) && !opened.damaged.contains(name));
        opened.stored = names;
        self.opened.insert(id.into(), opened);
        Ok(opening)
    }
}
