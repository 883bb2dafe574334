//! Waymark's own files and links. Neither ever replaces a campaign.

use crate::app::UNDO_LOST;
use crate::browser::{clock, location};
use crate::components::kit::*;
use crate::screens::share::offer_journey;
use std::cmp::Ordering;
use store::link::{Link, read_link};
use store::{Restored, read_backup};

pub fn backup(app: App, text: &str) -> AnyView {
    let (found, unread) = match read_backup(text) {
        Ok(read) => read,
        Err(why) => return warning(&why.to_string()),
    };
    let saves = app.listed();
    let twin = move |restored: &Restored| saves.iter().find(|it| it.id == restored.id).cloned();
    let lines = found.iter().map(|restored| {
        let comparison = twin(restored).map(|twin| {
            match twin.listing.map(|listing| {
                (restored.listing.saved_at.cmp(&listing.saved_at), clock::date_and_time(listing.saved_at))
            }) {
                Ok((Ordering::Greater, here)) => {
                    format!(" It is newer than the one here ({here}), and is added as a copy.")
                }
                Ok((Ordering::Less, here)) => {
                    format!(" It is older than the one here ({here}), and is added as a copy.")
                }
                Ok(_) => " It is the same age as the one here, and is added as a copy.".into(),
                Err(_) => " The one here cannot be opened, and is left as it is.".into(),
            }
        });
        let damage =
            if restored.opening.damaged { " Part of it was damaged; this is the last good state." } else { "" };
        let undo = if restored.opening.lost_undo { format!(" {UNDO_LOST}") } else { String::new() };
        let listing = &restored.listing;
        item(
            &listing.name,
            &format!(
                "{}, saved {}.{}{damage}{undo}",
                listing.standing,
                clock::date_and_time(listing.saved_at),
                comparison.unwrap_or_default()
            ),
            vec![],
        )
    });
    let lines = block("", lines.collect());
    let restore = move || {
        let add = |it: &Restored| match twin(it) {
            Some(_) => app.add_to_saves(&app.marked(&it.opening.campaign, "restored"), None, it.listing.saved_at),
            None => app.add_to_saves(&it.opening.campaign, Some(&it.id), it.listing.saved_at),
        };
        let ids: Vec<String> = found.iter().map(add).collect();
        app.switch_to(&ids[0]);
        if ids.len() > 1 {
            app.go(Screen::Campaigns);
        }
    };
    let lost = when(unread > 0, || {
        warning(&format!("{} in this file cannot be read.", words::count(unread, "more campaign", "more campaigns")))
    });
    block("stack", vec![heading("A backup"), lines, lost, row(vec![Button::new("Restore it").primary().on(restore)])])
}

pub fn link(app: App, text: &str) -> AnyView {
    match read_link(text) {
        Ok(Link::Gm(campaign)) => offer_journey(app, *campaign),
        Ok(Link::Player(view)) => {
            let fragment: String = text[text.rfind("#/").unwrap_or(0)..].split_whitespace().collect();
            item(
                &view.title,
                &format!("A player link from day {}.", view.day),
                vec![Button::new("Show it").primary().on(move || location::go(&fragment))],
            )
        }
        Err(why) => warning(&why.to_string()),
    }
}
