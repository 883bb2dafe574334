//! Handing the players their map as a picture.

use super::Button;
use super::hex_map::{Chart, to_canvas};
use crate::browser::{files, platform};
use crate::services::pictures::{Shown, use_picture};
use crate::services::{use_notices, use_player_view};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

const NOT_DRAWN: &str = "This device could not draw the picture.";

#[component]
pub fn PlayersMapButtons() -> impl IntoView {
    let notices = use_notices();
    let view = use_player_view();
    let picture = use_picture(Memo::new(move |_| view.read().patch.picture.as_ref().map(|it| it.id.clone())));
    let png = move || {
        let chart = Chart::for_players(&view.get_untracked().patch, picture.get_untracked().art());
        let png = chart.and_then(|chart| to_canvas(&chart)).map(|canvas| files::png_of(&canvas));
        png.or_else(|| {
            notices.refuse(NOT_DRAWN);
            None
        })
    };
    let save = move || {
        let Some(png) = png() else { return };
        let stem = format!("waymark map day {}", view.get_untracked().day);
        spawn_local(async move {
            match JsFuture::from(png).await {
                Ok(file) => notices.offer_file_then(&stem, "png", &file, "The players’ map".into(), || ()),
                Err(_) => notices.refuse(NOT_DRAWN),
            }
        });
    };
    let copy = move || {
        let Some(copied) = png().map(|png| JsFuture::from(platform::copy_picture(&png))) else { return };
        spawn_local(async move {
            match copied.await {
                Ok(_) => notices.tell("The players’ map is copied."),
                Err(_) => notices.refuse("This browser would not copy it. Save it instead."),
            }
        });
    };
    let is_loading = move || *picture.read() == Shown::Loading;
    view! {
        <div class="row" hidden=move || view.read().patch.hexes.is_empty()>
            <Button icon="download" disabled=is_loading on_tap=save>
                "Save the players’ map"
            </Button>
            <Button icon="copy" spoken="Copy the players’ map" disabled=is_loading on_tap=copy>
                "Copy it"
            </Button>
        </div>
    }
}
