//! Waymark's own backups. They never replace a campaign.

use super::confirm::Section;
use crate::browser::clock;
use crate::browser::file_worker::{self, Failure};
use crate::components::{AddIfRoom, Item, Warning};
use crate::services::{
    Newcomer, Notices, SavedCampaigns, Screen, UNDO_LOST, pictures, use_campaign, use_notices, use_saved,
};
use campaign::map::PictureId;
use leptos::prelude::*;
use leptos::task::spawn_local;
use present::words;
use std::cmp::{Ordering, Reverse};
use std::collections::{HashMap, HashSet};
use store::{Listed, Restored, read_backup};
use web_sys::Blob;

pub struct BackupFile {
    pub name: String,
    /// Without its pictures, which are taken from the `file` once it is restored.
    pub text: String,
    pub file: Blob,
}

/// All the backups that were opened together.
#[component]
pub fn BackupsPreview(files: Vec<BackupFile>) -> impl IntoView {
    let mut found = Vec::new();
    let mut warnings = Vec::new();
    let mut pictures = Vec::new();
    for BackupFile { name, text, file } in files {
        match read_backup(&text) {
            Ok((campaigns, unread)) => {
                let ids = campaigns.iter().filter_map(|it| it.opening.campaign.picture().cloned());
                pictures.extend(ids.collect::<HashSet<_>>().into_iter().map(|id| (id, file.clone())));
                found.extend(campaigns);
                let unread = (unread > 0).then(|| words::count(unread, "more campaign", "more campaigns"));
                warnings.extend(unread.map(|unread| format!("{name}: {unread} in this file cannot be read.")));
            }
            Err(why) => warnings.push(format!("{name}: {why}")),
        }
    }
    // Of two backups of one campaign, the later keeps its name.
    found.sort_by_key(|restored| Reverse(restored.listing.saved_at));
    view! {
        {warnings.into_iter().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
        {(!found.is_empty()).then(|| view! { <Restorable found pictures /> })}
    }
}

#[component]
fn Restorable(
    found: Vec<Restored>,
    /// Each with the backup that should hold it.
    pictures: Vec<(PictureId, Blob)>,
) -> impl IntoView {
    let campaign = use_campaign();
    let saved = use_saved();
    let section = Section::new();
    let notices = use_notices();
    let here: HashMap<String, Listed> = untrack(|| saved.listed()).into_iter().map(|it| (it.id.clone(), it)).collect();
    let mut seen = HashSet::new();
    let item = |restored: &Restored| {
        let detail = described(restored, here.get(&restored.id), !seen.insert(restored.id.clone()));
        view! { <Item name=restored.listing.name.clone() detail /> }
    };
    let items = found.iter().map(item).collect_view();
    let label = match found.len() {
        1 => "Restore it".into(),
        count => format!("Restore {count} campaigns"),
    };
    let found = StoredValue::new(found);
    let check_room = move || saved.room_for(found.read_value().iter().map(|restored| &restored.opening.campaign));
    let add = move || {
        let added = saved.add(found.get_value().into_iter().map(newcomer).collect());
        spawn_local(restore_pictures(saved, notices, pictures.clone()));
        let is_open = campaign.switch_to(&added[0].0);
        section.finish(if is_open && added.len() == 1 { Screen::Travel } else { Screen::Campaigns });
    };
    view! {
        <div class="stack" hidden=move || section.is_finished()>
            <h3>"From a backup"</h3>
            <div>{items}</div>
            <AddIfRoom label check_room add />
        </div>
    }
}

async fn restore_pictures(saved: SavedCampaigns, notices: Notices, wanted: Vec<(PictureId, Blob)>) {
    for (id, backup) in wanted {
        let trouble = match file_worker::unpack(&backup, &id).await {
            Ok(file) => pictures::keep(saved, id, file).await.err().map(Failure::cause),
            Err(_) if file_worker::stored().await.is_ok_and(|stored| stored.contains(&id)) => None,
            Err(Failure::Missing) => Some("the backup has no sound copy of it"),
            Err(why) => Some(why.cause()),
        };
        if let Some(cause) = trouble {
            notices
                .set_banner(Some(format!("A map’s picture was not restored, because {cause}. Its drawn hexes were.")));
        }
    }
}

fn newcomer(Restored { id, listing, opening }: Restored) -> Newcomer {
    Newcomer { campaign: opening.campaign, id: Some(id), saved_at: listing.saved_at, mark: "restored" }
}

/// `twin` is the campaign here that has the same id. `is_repeat` if one that is listed above has it too.
fn described(Restored { listing, opening, .. }: &Restored, twin: Option<&Listed>, is_repeat: bool) -> String {
    let comparison = match twin.map(|twin| &twin.listing) {
        Some(Ok(here)) => {
            let age = match listing.saved_at.cmp(&here.saved_at) {
                Ordering::Greater => "newer than",
                Ordering::Less => "older than",
                Ordering::Equal => "the same age as",
            };
            format!("It is {age} the one here ({}), and is added as a copy.", clock::date_and_time(here.saved_at))
        }
        Some(Err(_)) => "The one here cannot be opened, and is left as it is.".into(),
        None if is_repeat => "It is another backup of a campaign above, and is added as a copy.".into(),
        None => String::new(),
    };
    let sentences: [&str; 4] = [
        &format!("{}, saved {}.", listing.standing, clock::date_and_time(listing.saved_at)),
        &comparison,
        if opening.damaged { "Part of it was damaged; this is the last good state." } else { "" },
        if opening.lost_undo { UNDO_LOST } else { "" },
    ];
    words::joined(&sentences, " ")
}
