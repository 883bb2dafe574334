//! Maps' pictures, which are kept apart from their campaigns: which are needed, and carrying them in a backup.

use crate::{BackupError, Saves, Store};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use campaign::map::PictureId;
use campaign::{limits, to_json};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// A backup, read only as far as is needed to part its pictures from the rest.
#[derive(Serialize, Deserialize)]
pub struct Parcel<'a> {
    waymark: u32,
    #[serde(borrow, default, skip_serializing_if = "Option::is_none")]
    records: Option<&'a RawValue>,
    /// Each file in base64.
    #[serde(borrow, default, skip_serializing_if = "BTreeMap::is_empty")]
    pictures: BTreeMap<PictureId, Base64<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Base64<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Parcel<'a> {
    pub fn open(backup: &'a str) -> Result<Self, BackupError> {
        serde_json::from_str(backup).map_err(BackupError::from)
    }

    pub fn add(&mut self, picture: &[u8]) {
        self.pictures.insert(PictureId::of(picture), Base64(BASE64_STANDARD.encode(picture).into()));
    }

    /// `None` for one that it lacks, or that has been changed.
    pub fn picture(&self, id: &PictureId) -> Option<Vec<u8>> {
        let file = BASE64_STANDARD.decode(self.pictures.get(id)?.0.as_bytes()).ok()?;
        (PictureId::of(&file) == *id).then_some(file)
    }

    /// `None` if it would be too large to open again.
    pub fn text(&self) -> Option<String> {
        Some(to_json(self)).filter(|text| text.len() <= limits::BACKUP_BYTES)
    }

    /// What [`crate::read_backup`] reads.
    pub fn without_pictures(&self) -> String {
        to_json(&Self { waymark: self.waymark, records: self.records, pictures: BTreeMap::new() })
    }

    pub fn has_pictures(&self) -> bool {
        !self.pictures.is_empty()
    }
}

impl<S: Store> Saves<S> {
    /// Those of `stored` that no campaign needs, deleted ones included. None while any cannot be opened to ask.
    pub fn spare_pictures(&self, mut stored: Vec<PictureId>) -> Vec<PictureId> {
        for listed in self.list() {
            match self.look_at(&listed.id) {
                Ok(opening) if !opening.damaged => stored.retain(|id| !opening.campaign.needs_picture(id)),
                _ => return Vec::new(),
            }
        }
        stored
    }
}
