//! Standing warnings, and the notice that passes.

use super::{Button, Remade, Warning};
use crate::browser::{platform, updates};
use crate::services::{StorageNews, use_campaign, use_content, use_display, use_notices, use_saved};
use leptos::prelude::*;

const NOT_SAVED: &str =
    "Not saved: this browser’s storage is full or blocked. Play goes on, but back up before you close this page.";
const BEHIND: &str = "Another tab has play of this campaign that could not be saved. Go on there, or back it up there.";
const DELETED: &str = "Another tab has deleted this campaign. Any change here brings it back.";
const CLEARED: &str =
    "This browser’s storage was cleared. The open campaign has been saved again. Restore any others from a backup.";
const NO_ROOM_FOR_UNDO: &str =
    "Storage is nearly full. Play is saved, but Undo will start afresh after a reload. Make room under Campaigns.";
const NO_CONTENT: &str = "The narration and most events could not be loaded. Play goes on with the general events, and Waymark keeps trying.";

#[derive(Clone, PartialEq, Hash)]
struct Banner {
    text: String,
    is_alarm: bool,
    answers: &'static [Answer],
}

/// A banner's button.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Answer {
    BackUpAll,
    BringBack,
    FetchContent,
    Update,
    PutOffUpdate,
    DismissStorageNews,
    DismissContent,
    DismissNotice,
}

fn standing_banners() -> Vec<Banner> {
    let campaign = use_campaign();
    let saved = use_saved();
    let mut banners = Vec::new();
    let mut show = |text: &str, is_alarm, answers| banners.push(Banner { text: text.into(), is_alarm, answers });
    match campaign.storage_news() {
        _ if saved.has_unsaved_play() || saved.is_blocked() => show(NOT_SAVED, true, &[Answer::BackUpAll][..]),
        Some(StorageNews::Cleared) => show(CLEARED, false, &[Answer::DismissStorageNews]),
        Some(StorageNews::NoRoomForUndo) => show(NO_ROOM_FOR_UNDO, false, &[Answer::DismissStorageNews]),
        None => {}
    }
    if campaign.id().is_some_and(|id| saved.is_unsaved_elsewhere(&id)) {
        show(BEHIND, true, &[]);
    }
    if campaign.is_deleted() {
        show(DELETED, true, &[Answer::BringBack]);
    }
    if use_content().has_failed() {
        show(NO_CONTENT, false, &[Answer::FetchContent, Answer::DismissContent]);
    }
    // Updating reloads the page, which would lose what is not saved.
    if use_display().has_update() && !saved.has_unsaved_play() {
        show("A new version of Waymark is ready.", false, &[Answer::Update, Answer::PutOffUpdate]);
    }
    if let Some(text) = use_notices().banner() {
        show(&text, false, &[Answer::DismissNotice]);
    }
    banners
}

#[component]
pub(super) fn Banners() -> impl IntoView {
    let banners = Memo::new(|_| standing_banners());
    let draw = |Banner { text, is_alarm, answers }| {
        view! {
            <div class=if is_alarm { "banner alarm" } else { "banner" } role="status">
                <p>{text}</p>
                <div class="row">{answers.iter().map(|&answer| view! { <AnswerButton answer /> }).collect_view()}</div>
            </div>
        }
    };
    view! { <Remade key=move || banners.get()>{banners.get_untracked().into_iter().map(draw).collect_view()}</Remade> }
}

#[component]
fn AnswerButton(answer: Answer) -> impl IntoView {
    let campaign = use_campaign();
    let content = use_content();
    let display = use_display();
    let notices = use_notices();
    let on_tap = Callback::new(move |()| match answer {
        Answer::BackUpAll => campaign.ask_for_backup(None),
        Answer::BringBack => campaign.bring_back(&campaign.id().unwrap_or_default()),
        Answer::FetchContent => content.fetch(),
        Answer::Update => updates::accept(),
        Answer::PutOffUpdate => display.put_off_update(),
        Answer::DismissStorageNews => campaign.dismiss_storage_news(),
        Answer::DismissContent => content.do_without(),
        Answer::DismissNotice => notices.set_banner(None),
    });
    let label = match answer {
        Answer::BackUpAll => "Back up all",
        Answer::BringBack => "Bring it back",
        Answer::FetchContent => "Try now",
        Answer::Update => "Update now",
        Answer::PutOffUpdate => "Later",
        Answer::DismissStorageNews | Answer::DismissContent | Answer::DismissNotice => {
            return view! { <Button icon="x" spoken="Dismiss" on_tap /> }.into_any();
        }
    };
    view! { <Button on_tap>{label}</Button> }.into_any()
}

/// An open dialog hides the page from everyone, so it has one of its own.
#[component]
pub fn Toast(#[prop(into)] is_shown: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let message = move || {
        let message = notices.toast().filter(|_| is_shown.get())?;
        Some(view! { <p class=if message.is_refusal { "notice refusal" } else { "notice" }>{message.text.clone()}</p> })
    };
    view! {
        <div class="notices" role="status">
            {message}
        </div>
    }
}

#[component]
pub fn SafariAdvice() -> impl IntoView {
    platform::needs_installing().then(|| {
        view! {
            <Warning>
                "Safari may delete this site’s campaigns after seven days without a visit. To keep them, tap Share, then Add to Home Screen (on a Mac, Add to Dock). The installed app has its own storage, so back up here and open the file there."
            </Warning>
        }
    })
}
