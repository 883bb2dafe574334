//! Has the worker read each source, and shows what was found in them.

use super::confirm::Unconfirmed;
use super::key::KeyPreview;
use super::link::LinkPreview;
use super::map::MapPreview;
use super::party::PartyPreview;
use super::picture::PicturePreview;
use super::restore::{BackupFile, BackupsPreview};
use super::tables::TablesPreview;
use crate::browser::worker;
use crate::components::{Button, Warning};
use crate::dialogs::modal::Modal;
use crate::services::{Source, use_dialogs};
use import::{Found, Opened};
use leptos::prelude::*;
use web_sys::Blob;

/// Below it are the forecasts' channels.
const FIRST_CHANNEL: u32 = 10;
const FILES_AT_ONCE: usize = 32;

#[derive(Clone)]
struct Reading {
    name: String,
    file: Blob,
    /// `None` until the worker answers.
    outcome: Option<Result<Opened, String>>,
}

#[component]
pub fn PreviewDialog(sources: Vec<Source>) -> impl IntoView {
    let readings = read(sources);
    let is_read = move || readings.read().iter().all(|reading| reading.outcome.is_some());
    view! {
        <Modal title="Check before it goes in">
            <Show when=is_read fallback=|| view! { <p class="hint">"Reading…"</p> }>
                <Findings readings=readings.get_untracked() />
            </Show>
        </Modal>
    }
}

fn read(sources: Vec<Source>) -> RwSignal<Vec<Reading>> {
    if sources.len() > FILES_AT_ONCE {
        let outcome = Some(Err(format!("The limit is {FILES_AT_ONCE} files at once.")));
        return RwSignal::new(vec![Reading {
            name: format!("{} files", sources.len()),
            file: sources[0].content(),
            outcome,
        }]);
    }
    let readings = RwSignal::new(Vec::new());
    for (place, source) in sources.into_iter().enumerate() {
        let (name, file) = (source.name(), source.content());
        readings.write().push(Reading { name: name.clone(), file: file.clone(), outcome: None });
        worker::ask(FIRST_CHANNEL + place as u32, "open", [&name.into(), &file], move |answer| {
            let opened = answer.and_then(|answer| serde_json::from_str(&answer).ok());
            let outcome = opened.unwrap_or(Err("It could not be read. Reload the page and try again.".into()));
            readings.try_update(|readings| readings[place].outcome = Some(outcome));
        });
    }
    readings
}

/// All the characters are one section, and so are all the tables, and all the backups.
#[component]
fn Findings(readings: Vec<Reading>) -> impl IntoView {
    let dialogs = use_dialogs();
    Unconfirmed::provide();
    let (mut recruits, mut tables, mut warnings, mut sections) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut backups, mut keys, mut has_picture) = (Vec::new(), Vec::new(), false);
    for Reading { name, file, outcome } in readings {
        let Some(Ok(opened)) = outcome else {
            warnings.extend(outcome.and_then(Result::err).map(|why| format!("{name}: {why}")));
            continue;
        };
        warnings.extend(opened.warnings.iter().map(|warning| format!("{name}: {warning}")));
        match opened.found {
            Found::Party(found) => recruits.extend(found),
            Found::Tables(found) => tables.extend(found),
            Found::Map(draft) => sections.push(view! { <MapPreview draft /> }.into_any()),
            Found::Picture(_) if has_picture => {
                warnings.push(format!("{name}: a campaign has one map, so only the first picture is opened."))
            }
            Found::Picture(draft) => {
                has_picture = true;
                sections.push(view! { <PicturePreview name id=draft.id file /> }.into_any());
            }
            Found::Key(draft) => keys.push(view! { <KeyPreview draft /> }.into_any()),
            Found::Backup(text) => backups.push(BackupFile { name, text, file }),
            Found::Link(text) => sections.push(view! { <LinkPreview text /> }.into_any()),
        }
    }
    // A key goes on the map that was opened with it.
    sections.extend(keys);
    let has_found_nothing = recruits.is_empty() && tables.is_empty() && backups.is_empty() && sections.is_empty();
    view! {
        {warnings.into_iter().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
        <BackupsPreview files=backups />
        {(!recruits.is_empty()).then(|| view! { <PartyPreview recruits /> })}
        {(!tables.is_empty()).then(|| view! { <TablesPreview tables /> })}
        {sections}
        <div class="row">
            <Button on_tap=move || dialogs.dismiss()>{if has_found_nothing { "Try another" } else { "Back" }}</Button>
        </div>
    }
}
