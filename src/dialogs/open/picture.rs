//! A picture that was opened: its grid is sought, confirmed, and then it is stored.

use super::confirm::Section;
use crate::browser::file_worker::{self, Failure, PictureSource};
use crate::components::{Button, Remade, Warning};
use crate::dialogs::map::{PictureEditor, Studied};
use crate::services::{Screen, pictures, use_campaign, use_dialogs, use_notices, use_saved};
use campaign::Command;
use campaign::map::PictureId;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped_with_cancellation};
use web_sys::Blob;

/// Closing the dialog cancels the search.
#[component]
pub fn PicturePreview(name: String, id: PictureId, file: Blob) -> impl IntoView {
    let dialogs = use_dialogs();
    let section = Section::new();
    let progress = RwSignal::new(0.05);
    let outcome = RwSignal::new(None::<Result<Studied, Failure>>);
    let source = PictureSource::File(file.clone());
    spawn_local_scoped_with_cancellation(async move {
        let studied = file_worker::study(&source, move |share| _ = progress.try_set(share)).await;
        outcome.set(Some(studied.map(|(art, found)| Studied { id, art, found })));
    });
    let trouble = move |why| match why {
        Failure::Broken => format!("{name}: {}", import::BROKEN_PICTURE),
        why => format!("{name} cannot be opened, because {}.", why.cause()),
    };
    view! {
        <Remade key=move || {
            outcome.read().is_some()
        }>
            {match outcome.get() {
                Some(Ok(studied)) => view! { <Confirmation studied file=file.clone() section /> }.into_any(),
                Some(Err(why)) => {
                    let trouble = trouble(why);
                    view! { <Warning>{trouble}</Warning> }.into_any()
                }
                None => {
                    view! {
                        <div class="row">
                            <label class="working">
                                "Looking for the grid…" <progress max="1" value=progress></progress>
                            </label>
                            <Button on_tap=move || dialogs.close()>"Cancel"</Button>
                        </div>
                    }
                        .into_any()
                }
            }}
        </Remade>
    }
}

#[component]
fn Confirmation(studied: Studied, file: Blob, section: Section) -> impl IntoView {
    let campaign = use_campaign();
    let notices = use_notices();
    let saved = use_saved();
    let (is_busy, Studied { id, art, .. }) = (RwSignal::new(false), studied.clone());
    // It is stored first, so that a players' window finds it as soon as it hears of the map.
    let take_in = move |command: Command| {
        let id = id.clone();
        let art = art.clone();
        let file = file.clone();
        is_busy.set(true);
        spawn_local(async move {
            pictures::remember(id.clone(), art);
            pictures::keep(saved, id, file).await.ok();
            let is_still_wanted = is_busy.try_set(false).is_none();
            match is_still_wanted.then(|| campaign.take_in(command)) {
                Some(Ok(())) => section.finish(Screen::Map),
                Some(Err(why)) => notices.refuse(why),
                None => {}
            }
            pictures::sweep(saved);
        });
    };
    view! {
        <div hidden=move || section.is_finished()>
            <PictureEditor studied confirm="Use this map" is_busy on_confirm=take_in />
        </div>
    }
}
