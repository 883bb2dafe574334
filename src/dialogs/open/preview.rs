//! What was found in the files, each kind in a section of its own.

use super::calendar::CalendarPreview;
use super::confirm::Unconfirmed;
use super::files::{File, Files};
use super::key::KeyPreview;
use super::link::LinkPreview;
use super::map::MapPreview;
use super::party::PartyPreview;
use super::picture::PicturePreview;
use super::reading::HowItWasRead;
use super::restore::{BackupFile, BackupsPreview};
use super::tables::TablesPreview;
use crate::components::{Button, Remade, Warning};
use crate::dialogs::modal::Modal;
use crate::services::{Source, use_dialogs};
use import::{Found, Opened};
use leptos::prelude::*;

#[component]
pub fn PreviewDialog(sources: Vec<Source>) -> impl IntoView {
    let dialogs = use_dialogs();
    let files = Files::read(sources);
    // Reading again would offer once more what has gone in.
    let has_confirmed = RwSignal::new(false);
    let waiting = move || {
        view! {
            <p class="hint">"Reading…"</p>
            <div class="row">
                <Button on_tap=move || dialogs.dismiss()>"Cancel"</Button>
            </div>
        }
    };
    let readings = move || {
        let all = files.all.get_value();
        let is_alone = all.len() == 1;
        all.into_iter().map(|file| view! { <HowItWasRead file is_alone /> }).collect_view()
    };
    view! {
        <Modal title="Check before it goes in">
            <Show when=move || { files.rounds.get() > 0 } fallback=waiting>
                <Show when=move || !has_confirmed.get()>{readings()}</Show>
                <div class="stack" inert=files.is_reading>
                    <Remade key=move || files.rounds.get()>
                        <Findings files=files.all.get_value() has_confirmed />
                    </Remade>
                </div>
            </Show>
        </Modal>
    }
}

/// All the characters are one section, and so are all the tables, and all the backups.
#[component]
fn Findings(files: Vec<File>, has_confirmed: RwSignal<bool>) -> impl IntoView {
    let dialogs = use_dialogs();
    Unconfirmed::provide(has_confirmed);
    let mut recruits = Vec::new();
    let mut tables = Vec::new();
    let mut warnings = Vec::new();
    let mut sections = Vec::new();
    let mut backups = Vec::new();
    let mut keys = Vec::new();
    let mut has_picture = false;
    for File { name, content: file, opened, .. } in files {
        let Some((_, Opened { found, reading })) = opened.get_untracked() else { continue };
        warnings.extend(found.as_ref().err().into_iter().chain(&reading.warnings).map(|it| format!("{name}: {it}")));
        let Ok(found) = found else { continue };
        match found {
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
            Found::Calendar(calendar) => sections.push(view! { <CalendarPreview calendar /> }.into_any()),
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
