//! Maps' pictures: storing them, showing them, and clearing out those that no campaign needs.
//!
//! It has no handle among the other services, which would bring it into the first load.

use super::{SavedCampaigns, use_saved};
use crate::browser::clock;
use crate::browser::file_worker::{self, Art, Failure, PictureSource};
use campaign::map::PictureId;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use std::cell::RefCell;
use std::collections::BTreeMap;
use web_sys::Blob;

/// A preference that changes whenever a picture is stored, so that other tabs look again for one that they lack.
const LAST_STORED: &str = "picture-stored";

thread_local! {
    /// The last one that was shown, since decoding takes seconds.
    static DECODED: RefCell<Option<(PictureId, Art)>> = const { RefCell::new(None) };
    /// Those that the storage would not take. They can be shown and backed up until the page closes.
    static UNSTORED: RefCell<BTreeMap<PictureId, (Blob, Failure)>> = const { RefCell::new(BTreeMap::new()) };
}

pub fn source(id: &PictureId) -> PictureSource {
    let file = UNSTORED.with_borrow(|all| all.get(id).map(|(file, _)| file.clone()));
    file.map_or(PictureSource::Stored(id.clone()), PictureSource::File)
}

pub fn why_unstored(id: &PictureId) -> Option<Failure> {
    UNSTORED.with_borrow(|all| all.get(id).map(|(_, why)| *why))
}

pub fn remember(id: PictureId, art: Art) {
    DECODED.set(Some((id, art)));
}

pub async fn keep(saved: SavedCampaigns, id: PictureId, file: Blob) -> Result<(), Failure> {
    let outcome = file_worker::keep(&id, &file).await;
    UNSTORED.with_borrow_mut(|all| match outcome {
        Ok(()) => all.remove(&id),
        Err(why) => all.insert(id, (file, why)),
    });
    saved.prefer(LAST_STORED, &clock::now().to_string());
    outcome
}

/// Removes every picture that no campaign needs. Play that another tab could not save may need any.
pub fn sweep(saved: SavedCampaigns) {
    spawn_local(async move {
        let Ok(stored) = file_worker::stored().await else { return };
        if stored.is_empty() || saved.is_blocked() || saved.has_unsaved_play_elsewhere() {
            return;
        }
        for id in saved.read(|saves| saves.spare_pictures(stored)) {
            file_worker::remove(&id).await.ok();
        }
    });
}

#[derive(Clone, PartialEq)]
pub enum Shown {
    /// There is no picture to show.
    Nothing,
    Loading,
    Art(Art),
    Failed(Failure),
}

impl Shown {
    pub fn art(&self) -> Option<Art> {
        if let Self::Art(art) = self { Some(art.clone()) } else { None }
    }
}

/// Never the art of another picture than the one that `id` names at that moment.
pub fn use_picture(id: Memo<Option<PictureId>>) -> Memo<Shown> {
    let saved = use_saved();
    let loaded = RwSignal::new(None::<(PictureId, Result<Art, Failure>)>);
    let last_stored = Memo::new(move |_| saved.follow_preference(LAST_STORED));
    let decoded = |id: &PictureId| DECODED.with_borrow(|last| last.clone().filter(|(known, _)| known == id));
    Effect::new(move || {
        let (Some(id), _) = (id.get(), last_stored.get()) else { return };
        if let Some((id, art)) = decoded(&id) {
            return loaded.set(Some((id, Ok(art))));
        }
        spawn_local_scoped_with_cancellation(async move {
            let outcome = file_worker::show(&source(&id)).await;
            outcome.iter().for_each(|art| remember(id.clone(), art.clone()));
            loaded.set(Some((id, outcome)));
        });
    });
    Memo::new(move |_| match (id.get(), loaded.get()) {
        (None, _) => Shown::Nothing,
        (Some(id), Some((known, outcome))) if id == known => outcome.map_or_else(Shown::Failed, Shown::Art),
        (Some(id), _) => decoded(&id).map_or(Shown::Loading, |(_, art)| Shown::Art(art)),
    })
}
