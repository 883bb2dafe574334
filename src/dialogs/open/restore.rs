//! Waymark's own files and links. Neither ever replaces a campaign.

use super::confirm::Confirmations;
use crate::browser::clock;
use crate::components::{Button, GmLinkOffer, Item, Warning};
use crate::services::{Route, Screen, UNDO_LOST, use_campaign, use_dialogs, use_router, use_saved};
use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use present::words;
use std::cmp::Ordering;
use store::link::{Link, read_link};
use store::{Listed, Restored, read_backup};

#[component]
pub fn BackupPreview(text: String) -> impl IntoView {
    let (campaign, dialogs, router, saved) = (use_campaign(), use_dialogs(), use_router(), use_saved());
    let (found, unread) = match read_backup(&text) {
        Ok(read) => read,
        Err(why) => return Either::Left(view! { <Warning>{why.to_string()}</Warning> }),
    };
    Confirmations::await_one();
    let twin_of = move |restored: &Restored| saved.listed().into_iter().find(|listed| listed.id == restored.id);
    let item = |restored: &Restored| view! { <Item name=restored.listing.name.clone() detail=described(restored, twin_of(restored)) /> };
    let items = found.iter().map(item).collect_view();
    let add = move |restored: &Restored| match twin_of(restored) {
        Some(_) => saved.add(&campaign.marked(&restored.opening.campaign, "restored"), None, restored.listing.saved_at),
        None => saved.add(&restored.opening.campaign, Some(&restored.id), restored.listing.saved_at),
    };
    let restore = move || {
        let ids: Vec<String> = found.iter().map(add).collect();
        let is_open = campaign.switch_to(&ids[0]);
        dialogs.close_all();
        router.go(if is_open && ids.len() == 1 { Screen::Travel } else { Screen::Campaigns });
    };
    let lost = (unread > 0).then(|| {
        view! { <Warning>{words::count(unread, "more campaign", "more campaigns")} " in this file cannot be read."</Warning> }
    });
    Either::Right(view! {
        <h3>"A backup"</h3>
        <div>{items}</div>
        {lost}
        <div class="row">
            <Button class="primary" on_tap=restore>
                "Restore it"
            </Button>
        </div>
    })
}

/// `twin` is the campaign here that has the same id.
fn described(Restored { listing, opening, .. }: &Restored, twin: Option<Listed>) -> String {
    let comparison = twin.map(|twin| {
        let Ok(here) = twin.listing else { return "The one here cannot be opened, and is left as it is.".into() };
        let age = match listing.saved_at.cmp(&here.saved_at) {
            Ordering::Greater => "newer than",
            Ordering::Less => "older than",
            Ordering::Equal => "the same age as",
        };
        format!("It is {age} the one here ({}), and is added as a copy.", clock::date_and_time(here.saved_at))
    });
    let sentences: [&str; 4] = [
        &format!("{}, saved {}.", listing.standing, clock::date_and_time(listing.saved_at)),
        comparison.as_deref().unwrap_or_default(),
        if opening.damaged { "Part of it was damaged; this is the last good state." } else { "" },
        if opening.lost_undo { UNDO_LOST } else { "" },
    ];
    words::joined(&sentences, " ")
}

#[component]
pub fn LinkPreview(text: String) -> impl IntoView {
    let (dialogs, router) = (use_dialogs(), use_router());
    let link = read_link(&text).inspect(|_| _ = Confirmations::await_one());
    match link {
        Ok(Link::Gm(campaign)) => EitherOf3::A(view! { <GmLinkOffer offered=*campaign /> }),
        Ok(Link::Player(view)) => {
            let fragment: String = text[text.rfind("#/").unwrap_or(0)..].split_whitespace().collect();
            let show = move || {
                dialogs.close_all();
                router.visit(Route::of(&fragment));
            };
            EitherOf3::B(view! {
                <Item name=view.title detail=format!("A player link from day {}.", view.day)>
                    <Button class="primary" on_tap=show>
                        "Show it"
                    </Button>
                </Item>
            })
        }
        Err(why) => EitherOf3::C(view! { <Warning>{why.to_string()}</Warning> }),
    }
}
