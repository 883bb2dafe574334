//! Laying hexes over a picture: confirming the grid that was found, setting one by hand, or giving it a scale.

use super::grid::PinFields;
use super::picture_draft::{Draft, Kind, Studied};
use super::scale_bar::ScaleBarFields;
use crate::components::hex_map::{Drag, HexCanvas};
use crate::components::{Button, Choice, Choices, NumberingFields, Remade, ScaleField, Toggle, Warning};
use crate::dialogs::modal::{Modal, use_this_dialog};
use crate::services::pictures::{Shown, use_picture};
use crate::services::{use_campaign, use_notices};
use campaign::map::Hex;
use campaign::{Command, State};
use leptos::prelude::*;
use present::words;

#[component]
pub fn PictureEditor(
    studied: Studied,
    /// The pins show from the start.
    #[prop(optional)]
    adjusts: bool,
    confirm: &'static str,
    #[prop(optional, into)] is_busy: Signal<bool>,
    #[prop(into)] on_confirm: Callback<Command>,
) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let notices = use_notices();
    let now = campaign.now();
    let found = studied.found;
    let is_its_own = now.picture() == Some(&studied.id);
    let draft = Draft::new(studied, now.state(), dialog.form);
    let Draft { kind, pinned, bar, layout, hex, keeps_hexes, .. } = draft;
    let selected = RwSignal::new(Hex(1, 1));
    let is_adjusting = RwSignal::new(adjusts);
    let has_grid = Memo::new(move |_| kind.get() != Kind::NoGrid);
    let chart = Memo::new(move |_| draft.chart(selected.get(), is_adjusting.get()));
    let pick = move |picked: Kind| {
        is_adjusting.update(|it| *it |= found.is_none_or(|grid| grid.pointy != (picked == Kind::Pointy)));
        draft.pick(picked);
    };
    let select = move |tapped: Vec<Hex>| selected.set(tapped[0]);
    let on_pin = Callback::new(move |(pin, to)| match has_grid.get_untracked() {
        true => pinned.write().drag(pin, to),
        false => bar.write().drag(pin, to),
    });
    let verdict = match found {
        _ if is_its_own => "This is the map’s own picture, with its hexes as they are now.",
        Some(_) => "Waymark found this grid. Check that it lies on the printed one, and that the numbers match.",
        None => {
            "Waymark found no hex grid here. Give the map’s scale or, if it has hexes, choose their kind and place them."
        }
    };
    let outcome = campaign.select(move |campaign| draft.outcome(campaign.state()));
    let set_scale = move |days| {
        hex.set(days);
        Ok(())
    };
    let submit = move || {
        if dialog.is_sound() {
            untrack(|| draft.command(campaign.now().state()))
                .map_or_else(|why| notices.refuse(why), |it| on_confirm.run(it));
        }
    };
    let kinds = Choice::labelled([(Kind::Flat, "Flat-topped"), (Kind::Pointy, "Pointy"), (Kind::NoGrid, "No grid")]);
    let replaces = campaign.select(move |campaign| campaign.state().map.is_some() && !is_its_own);
    let keeps = campaign.select(move |campaign| draft.keeps_hexes(campaign.state()));
    view! {
        <div class="picture-editor">
            <HexCanvas
                chart
                drag=move || if has_grid.get() { Drag::Pans } else { Drag::Measures }
                on_touch=select
                on_pin
            />
            <div class="stack">
                <p>{verdict}</p>
                <Choices label="Hexes" options=kinds current=kind on_pick=pick />
                <Show when=move || has_grid.get() fallback=move || view! { <ScaleBarFields bar /> }>
                    <Show
                        when=move || is_adjusting.get()
                        fallback=move || {
                            view! { <Button on_tap=move || is_adjusting.set(true)>"Set the grid by hand"</Button> }
                        }
                    >
                        <PinFields pinned />
                    </Show>
                    <NumberingFields layout hex=selected />
                </Show>
                <ScaleField hex on_commit=set_scale />
                <Show when=move || replaces.get()>
                    <Show when=move || draft.can_keep_hexes(campaign.get().state())>
                        <Toggle
                            label=move || kept_label(campaign.get().state())
                            is_on=keeps
                            on_switch=move |is_on: bool| keeps_hexes.set(Some(is_on))
                        />
                    </Show>
                    <p class="hint" hidden=keeps>
                        "It takes the place of this campaign’s map, with its key and the party’s trail. Undo brings them back."
                    </p>
                </Show>
                <div class="row">
                    <Button class="primary" disabled=is_busy on_tap=submit>
                        {confirm}
                    </Button>
                    <p class="hint" role="status">
                        {outcome}
                    </p>
                </div>
            </div>
        </div>
    }
}

fn kept_label(state: &State) -> String {
    let sites = Some(state.sites.len()).filter(|&count| count > 0).map(|count| words::count(count, "site", "sites"));
    let sites = sites.map(|sites| format!(" and its {sites}")).unwrap_or_default();
    format!("It is the same land: keep what is on the present map{sites}, hex by hex")
}

/// For the picture that the map has.
#[component]
pub fn GridDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let id = dialog.subject(|campaign| campaign.picture().cloned())?.get_untracked();
    dialog.rely_on(|campaign| campaign.picture().cloned(), "Another tab has opened another map.");
    let id = StoredValue::new(id);
    let picture = use_picture(Memo::new(move |_| Some(id.get_value())));
    let editor = move |art| {
        let studied = Studied { id: id.get_value(), art, found: None };
        view! { <PictureEditor studied adjusts=true confirm="Save" on_confirm=move |it| dialog.close_with(it) /> }
    };
    Some(view! {
        <Modal title="The picture’s grid and scale">
            <Remade key=move || std::mem::discriminant(
                &*picture.read(),
            )>
                {match picture.get() {
                    Shown::Art(art) => editor(art).into_any(),
                    Shown::Failed(why) => {
                        view! { <Warning>{format!("The picture cannot be shown, because {}.", why.cause())}</Warning> }
                            .into_any()
                    }
                    Shown::Loading | Shown::Nothing => view! { <p class="hint">"Loading…"</p> }.into_any(),
                }}
            </Remade>
        </Modal>
    })
}
