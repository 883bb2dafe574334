//! Bringing a campaign's sites up to date with a key, without losing what the GM has written since.

use super::{KeyDraft, KeyEntry};
use campaign::map::{Number, Site};
use campaign::{SiteId, are_namesakes, fingerprint, to_json};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Merged {
    /// A new one has no id yet.
    pub changed: Vec<Site>,
    pub unchanged: usize,
    /// Those that the key does not have.
    pub others: Vec<SiteId>,
}

impl Merged {
    pub fn added(&self) -> usize {
        self.changed.iter().filter(|site| site.id == SiteId::default()).count()
    }
}

/// Of a site as a key gives it. It leaves out the text to read aloud, which the GM often adds.
fn mark(site: &Site) -> u64 {
    fingerprint(to_json(&(&site.name, &site.gm)))
}

/// From the surest sign that two are one site, to the least.
const LIKENESSES: [fn(&Site, &Site) -> bool; 3] = [
    |old, new| old.from_key == new.from_key,
    |old, new| !new.name.is_empty() && are_namesakes(&old.name, &new.name),
    |old, _| old.from_key.is_some(),
];

impl KeyDraft {
    pub fn merged(&self, sites: &[Site]) -> Merged {
        let mut others: BTreeMap<Number, Vec<&Site>> = BTreeMap::new();
        sites.iter().for_each(|site| others.entry(site.at).or_default().push(site));
        let row = |entry| KeyEntry::site(entry).map(|new| (entry, Site { from_key: Some(mark(&new)), ..new }, None));
        let mut rows: Vec<(&KeyEntry, Site, Option<&Site>)> = self.entries.iter().filter_map(row).collect();
        for are_one in LIKENESSES {
            for (_, new, old) in rows.iter_mut().filter(|(.., old)| old.is_none()) {
                let here = others.entry(new.at).or_default();
                *old = here.iter().position(|old| are_one(old, new) && may_be_one(old, new)).map(|at| here.remove(at));
            }
        }
        let mut merged =
            Merged { others: others.values().flatten().map(|site| site.id).collect(), ..Merged::default() };
        for (entry, new, old) in rows {
            match old.map(|old| (old, updated(old, &new, entry))) {
                Some((old, updated)) if updated == *old => merged.unchanged += 1,
                Some((_, updated)) => merged.changed.push(updated),
                None => merged.changed.push(new),
            }
        }
        merged
    }
}

/// Two sites of a hex whose names and texts both differ are two sites, as when a second key is opened.
fn may_be_one(old: &Site, new: &Site) -> bool {
    old.from_key == new.from_key || are_namesakes(&old.name, &new.name) || old.gm == new.gm
}

fn updated(old: &Site, new: &Site, entry: &KeyEntry) -> Site {
    let or_old = |new: &String, old: &String| if new.is_empty() { old.clone() } else { new.clone() };
    let mut site = Site { read: or_old(&new.read, &old.read), sight: entry.sight.unwrap_or(old.sight), ..old.clone() };
    if old.from_key != new.from_key {
        let is_the_gms = old.from_key != Some(mark(old)) && !old.gm.is_empty();
        site.from_key = new.from_key;
        site.name = or_old(&new.name, &old.name);
        site.gm = match is_the_gms {
            true if old.gm.contains(&new.gm) => old.gm.clone(),
            true => format!("{}\n\nThe key now says: {}", old.gm, new.gm),
            false => or_old(&new.gm, &old.gm),
        };
    }
    site
}
