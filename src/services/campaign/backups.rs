//! Making a backup, and knowing when one is due.

use super::OpenCampaign;
use crate::browser::clock;
use crate::browser::file_worker::{self, Failure};
use crate::services::pictures;
use leptos::prelude::*;
use leptos::task::spawn_local;
use present::words;
use store::{Backup, Saves};
use wasm_bindgen::JsValue;

/// A backup is due after so many new pages of the journal.
const PAGES_UNGUARDED: usize = 5;

impl OpenCampaign {
    pub fn is_backup_due(self) -> bool {
        let pages = self.get().state().live.pages;
        self.id().is_some_and(|id| pages >= self.0.saved.follow(|saves| saves.pages_backed_up(&id)) + PAGES_UNGUARDED)
    }

    /// One campaign by its id, or the open one and every other that is not deleted.
    pub fn back_up(self, only: Option<&str>) {
        let saved = self.0.saved;
        let open = self.0.id.get_untracked();
        let shown = self.now();
        let ids: Vec<String> = match only {
            Some(id) => vec![id.into()],
            None => {
                let others = saved.read(Saves::list).into_iter().filter(|it| !it.trashed && !self.is_open(&it.id));
                others.map(|it| it.id).chain(open.clone()).collect()
            }
        };
        match saved.read(|saves| saves.backup(&ids, open.as_deref().map(|id| (id, &*shown)), clock::now())) {
            Ok(backup) if backup.pictures.is_empty() => self.hand_over(backup.text.as_str().into(), backup, 0),
            Ok(backup) => spawn_local(self.hand_over_with_pictures(backup)),
            Err(why) => self.0.notices.refuse(why.to_string()),
        }
    }

    pub fn back_up_this(self) {
        self.back_up(self.0.id.get_untracked().as_deref());
    }

    /// Whatever goes wrong with the pictures, the campaigns get out. Only a file that would be too large is refused,
    /// since each campaign can still be backed up whole.
    async fn hand_over_with_pictures(self, backup: Backup) {
        let sources: Vec<_> = backup.pictures.iter().map(pictures::source).collect();
        match file_worker::pack(&backup.text, &sources).await {
            Ok((file, packed)) => self.hand_over(file.into(), backup, sources.len() - packed),
            Err(why @ Failure::TooLarge) => {
                self.0
                    .notices
                    .refuse(format!("No backup was made, because {}. Back up one campaign at a time.", why.cause()));
            }
            Err(_) => self.hand_over(backup.text.as_str().into(), backup, sources.len()),
        }
    }

    /// The reminder is cleared only if the file got out.
    fn hand_over(self, file: JsValue, backup: Backup, pictures_lacking: usize) {
        let Backup { campaigns, unreadable, damaged, .. } = backup;
        let (name, mut what) = match &campaigns[..] {
            [(_, only)] => (only.name.as_str(), format!("The backup of “{}”", words::shortened(&only.name, 40))),
            [] => ("damaged", format!("A copy of {} that cannot be opened", words::count(unreadable, "save", "saves"))),
            all => ("all", format!("The backup of {} campaigns", all.len())),
        };
        let lacks_play = untrack(|| campaigns.iter().any(|(id, _)| self.0.saved.is_unsaved_elsewhere(id)));
        let caveats = [
            (unreadable > 0 && !campaigns.is_empty()).then(|| format!("with {unreadable} more that cannot be opened")),
            (damaged > 0).then(|| format!("with only the last good state of {damaged} whose save is damaged")),
            (pictures_lacking > 0).then(|| {
                format!("without {} that could not be read", words::count(pictures_lacking, "picture", "pictures"))
            }),
            lacks_play.then(|| "without another tab’s unsaved play".into()),
        ];
        let caveats: Vec<String> = caveats.into_iter().flatten().collect();
        if !caveats.is_empty() {
            what += &format!(", {},", caveats.join(", and "));
        }
        let stem = format!("waymark {} {name}", clock::today());
        self.0.notices.offer_file_then(&stem, "json", &file, what, move || {
            self.0.saved.write(|saves| campaigns.iter().for_each(|(id, it)| saves.note_backup(id, it.pages)));
        });
    }

    /// Everything that is stored for a campaign, damaged or not.
    pub fn download_damaged(self, id: &str) {
        let text = self.0.saved.read(|saves| saves.salvage(id));
        self.0.notices.offer_file(&format!("waymark {} damaged", clock::today()), "json", &text);
    }
}
