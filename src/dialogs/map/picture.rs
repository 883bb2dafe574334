//! Laying hexes over a picture: confirming the grid that was found, setting one by hand, or giving it a scale.

use super::grid::{PinFields, Pinned};
use super::scale_bar::{ScaleBar, ScaleBarFields};
use crate::browser::file_worker::Art;
use crate::components::hex_map::{Chart, Drag, Emphasis, HexCanvas};
use crate::components::{Button, Choice, Choices, NumberingFields, Remade, ScaleField, Toggle, Warning};
use crate::dialogs::modal::{Modal, use_this_dialog};
use crate::services::pictures::{Shown, use_picture};
use crate::services::{Form, use_campaign, use_notices};
use campaign::map::{Grid, Hex, Layout, Map, Picture, PictureId, Point};
use campaign::{Command, Measure, Refusal, State, limits};
use leptos::prelude::*;
use present::words;
use rules::{Days, Unit};
use std::sync::Arc;

#[derive(Clone)]
pub struct Studied {
    pub id: PictureId,
    pub art: Art,
    pub found: Option<Grid>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flat,
    Pointy,
    NoGrid,
}

#[derive(Clone, Copy)]
struct Draft {
    studied: StoredValue<Studied>,
    kind: RwSignal<Kind>,
    pinned: RwSignal<Pinned>,
    bar: RwSignal<ScaleBar>,
    layout: RwSignal<Layout>,
    hex: RwSignal<Days>,
    /// `None` until the GM says.
    keeps_hexes: RwSignal<Option<bool>>,
}

impl Draft {
    /// It starts as the campaign's map is, if that has this very picture.
    fn new(studied: Studied, state: &State, form: Form) -> Self {
        let own = state.map.as_ref().filter(|map| map.picture.as_ref().is_some_and(|it| it.id == studied.id));
        let unit = if state.settings.measure == Measure::Kilometres { Unit::Kilometres } else { Unit::Miles };
        let (grid, bar) = match own {
            Some(map) if map.shows_hexes() => (Some(map.grid()), ScaleBar::new(unit)),
            Some(map) => (None, ScaleBar::of(map.grid(), map.hex, unit)),
            None => (studied.found, ScaleBar::new(unit)),
        };
        let size = size_of(&studied.art);
        let kind = grid.map_or(Kind::NoGrid, |grid| if grid.pointy { Kind::Pointy } else { Kind::Flat });
        let mut layout = Layout::new(kind == Kind::Pointy);
        layout.row_first = state.map.iter().any(|map| map.picture.is_none() && map.layout.row_first);
        Self {
            kind: RwSignal::new(kind),
            pinned: form.draft(grid.map_or(Pinned::guess(false, size), |grid| Pinned::new(grid, size))),
            bar: form.draft(bar),
            layout: form.draft(own.map_or(layout, |map| map.layout)),
            hex: form.draft(state.settings.hex),
            keeps_hexes: RwSignal::new(None),
            studied: StoredValue::new(studied),
        }
    }

    fn pick(self, kind: Kind) {
        self.kind.set(kind);
        let (pointy, Studied { art, found, .. }) = (kind == Kind::Pointy, self.studied.get_value());
        if kind != Kind::NoGrid && self.pinned.get_untracked().grid.pointy != pointy {
            let found = found.filter(|grid| grid.pointy == pointy);
            self.pinned
                .set(found.map_or(Pinned::guess(pointy, size_of(&art)), |grid| Pinned::new(grid, size_of(&art))));
            self.layout.set(Layout::new(pointy));
        }
    }

    fn over(self, grid: Grid, layout: Layout) -> Result<Map, Refusal> {
        let Studied { id, art, .. } = self.studied.get_value();
        let mut map = Map::over(Picture::new(id, art.size, grid, self.kind.get() != Kind::NoGrid), layout)?;
        map.hex = self.hex.get();
        Ok(map)
    }

    fn map(self) -> Result<Map, String> {
        let (grid, layout) = match self.kind.get() {
            Kind::NoGrid => {
                let grid = self.bar.get().grid(self.hex.get());
                (grid.ok_or("Drag along the scale bar, and type its distance.")?, Layout::default())
            }
            Kind::Flat | Kind::Pointy => (self.pinned.get().grid, self.layout.get()),
        };
        let cure =
            if self.kind.get() == Kind::NoGrid { "Give a hex more miles under Scale" } else { "Make the hexes larger" };
        self.over(grid, layout)
            .map_err(|_| format!("That is more hexes than the limit of {0} × {0}. {cure}.", limits::MAP_SIDE))
    }

    /// The picture is shown even while its hexes are not sound.
    fn chart(self, selected: Hex, shows_pins: bool) -> Option<Chart> {
        let (art, has_grid) = (self.studied.read_value().art.clone(), self.kind.get() != Kind::NoGrid);
        let sound = self.map().ok().filter(|_| has_grid);
        let emphasis = if sound.is_some() { Emphasis::Grid } else { Emphasis::ScaleBar };
        let (width, height) = size_of(&art);
        let bare =
            || self.over(Grid::regular(false, width.max(height).max(24.0) / 10.0, (0.0, 0.0)), Layout::default()).ok();
        let pins = if has_grid { Some(self.pinned.get().pins()).filter(|_| shows_pins) } else { self.bar.get().ends };
        Some(Chart {
            pins: pins.into_iter().flatten().collect(),
            selected: sound.is_some().then_some(selected),
            ..Chart::of(Arc::new(sound.or_else(bare)?), Some(art), emphasis)
        })
    }

    /// A map that has a key and no picture is likely to have been waiting for this one.
    fn keeps_hexes(self, state: &State) -> bool {
        let is_same_land = |map: &Arc<Map>| match &map.picture {
            Some(picture) => picture.id == self.studied.read_value().id,
            None => !state.sites.is_empty(),
        };
        self.can_keep_hexes(state) && self.keeps_hexes.get().unwrap_or(state.map.iter().any(is_same_land))
    }

    fn can_keep_hexes(self, state: &State) -> bool {
        self.map().is_ok_and(|map| state.map.iter().any(|old| map.can_take_over(old)))
    }

    fn outcome(self, state: &State) -> String {
        let map = match self.map() {
            Ok(map) => map,
            Err(why) => return why,
        };
        let (columns, rows) = map.size();
        if !map.shows_hexes() {
            return format!("Routes will run over {columns} × {rows} unseen hexes.");
        }
        let keeps_numbers = self.keeps_hexes(state) && state.map.iter().all(|old| old.shows_hexes());
        match state.sites.iter().filter(|site| keeps_numbers && map.hex_numbered(site.at).is_none()).count() {
            0 => format!("{columns} × {rows} hexes."),
            off => format!("With these numbers, {} off the map.", words::count(off, "site is", "sites are")),
        }
    }

    fn command(self, state: &State) -> Result<Command, String> {
        let mut map = self.map()?;
        Ok(match state.map.as_ref().filter(|_| self.keeps_hexes(state)) {
            Some(old) => {
                map.take_over(old);
                Command::RedrawMap(map)
            }
            None => Command::OpenMap(Some(map)),
        })
    }
}

fn size_of(art: &Art) -> Point {
    (art.size.0.into(), art.size.1.into())
}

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
    let (campaign, dialog, notices) = (use_campaign(), use_this_dialog(), use_notices());
    let (now, found) = (campaign.now(), studied.found);
    let is_its_own = now.picture() == Some(&studied.id);
    let draft = Draft::new(studied, now.state(), dialog.form);
    let Draft { kind, pinned, bar, layout, hex, keeps_hexes, .. } = draft;
    let (selected, is_adjusting) = (RwSignal::new(Hex(1, 1)), RwSignal::new(adjusts));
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
