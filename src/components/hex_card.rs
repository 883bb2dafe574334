//! What is in one hex: its number, its ground and its sites.

use super::{Button, Item, Keyed, LinkedText};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::map::Number;
use leptos::prelude::*;
use present::key::{HexView, SiteView};

#[component]
pub fn HexCard(#[prop(into)] number: Signal<Number>, on_link: Callback<Number>) -> impl IntoView {
    let dialogs = use_dialogs();
    let hex = use_campaign().select(move |campaign| HexView::of(campaign, number.get()));
    let sites = move || hex.get().map(|hex| hex.sites).unwrap_or_default();
    let edit = move |id| dialogs.push(Dialog::Site(id, number.get_untracked()));
    view! {
        <div class="stack hex-card">
            <div aria-live="polite">
                <h3>{move || hex.get().map(|hex| hex.title)}</h3>
                <p class="hint">{move || hex.get().map(|hex| hex.facts)}</p>
            </div>
            <Keyed each=sites key=|site: &SiteView| site.id let(site)>
                <Item name=move || site.get().name detail=move || site.get().standing>
                    <Button
                        icon="pencil"
                        spoken=move || format!("Edit {}", site.read().name)
                        on_tap=move || edit(Some(site.get_untracked().id))
                    />
                </Item>
                <p class="story apart" hidden=move || site.read().read.is_empty()>
                    <LinkedText text=move || site.get().read on_link />
                </p>
                <p class="aside" hidden=move || site.read().gm.is_empty()>
                    <LinkedText text=move || site.get().gm on_link />
                </p>
            </Keyed>
            <div class="row">
                <Button icon="plus" on_tap=move || edit(None)>
                    "Add a site"
                </Button>
            </div>
        </div>
    }
}
