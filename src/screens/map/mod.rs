//! The Map screen: painting it, looking things up, and planning a route across it.

mod brush;
mod regions;
mod routing;
mod sites;
mod teacher;
mod way_card;

use crate::components::hex_map::{Chart, HexCanvas, Line, TerrainStyle};
use crate::components::{Button, Choices, Panel, Remade, Warning};
use crate::services::pictures::{self, Shown, use_picture};
use crate::services::{Dialog, use_campaign, use_dialogs};
use brush::{Brush, BrushOptions, Reach, Tool};
use campaign::map::{Hex, Map, Number, Paint};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use routing::{Routing, RoutingOptions};
use rules::TerrainId;
use sites::{SelectedHex, SiteOptions};
use teacher::Teacher;

#[component]
pub fn MapScreen() -> impl IntoView {
    let map = use_campaign().select(|campaign| campaign.state().map.as_ref().map(|map| map.id()));
    // Points and brushes mean nothing on another map.
    view! {
        <Show when=move || map.read().is_some() fallback=NoMap>
            <Remade key=move || map.get()>
                <MapEditor />
            </Remade>
        </Show>
    }
}

#[component]
fn NoMap() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let start = move || {
        let mut map = Map::new(20, 14, Some(TerrainId::GRASSLAND));
        map.hex = campaign.now().state().settings.hex;
        campaign.dispatch(Command::OpenMap(Some(map)));
    };
    view! {
        <div class="page">
            <Panel title="Map">
                <p>
                    "A map is optional. Open your own or paint one, and Waymark finds the fastest and the safest way across it, follows the party, and shows the players only what they have seen."
                </p>
                <div class="row">
                    <Button class="primary" icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                        "Open my map"
                    </Button>
                    <Button icon="paintbrush" on_tap=start>
                        "Start a map"
                    </Button>
                </div>
                <p class="hint">
                    "A picture (PNG, JPEG or WebP) with or without hexes, a hex key, or a Text Mapper map."
                </p>
            </Panel>
        </div>
    }
}

#[derive(Clone, Copy)]
struct Editor {
    brush: RwSignal<Brush>,
    tool: Memo<Tool>,
    selected: RwSignal<Option<Number>>,
    picture: Memo<Shown>,
    routing: Routing,
    teacher: Teacher,
}

impl Editor {
    fn new() -> Self {
        let campaign = use_campaign();
        let picture = use_picture(campaign.select(|campaign| campaign.picture().cloned()));
        let has_ground = |map: &Map| map.hexes().any(|hex| map.cell(hex).terrain.is_some());
        let first_tool =
            if campaign.now().state().map.as_deref().is_some_and(has_ground) { Tool::Route } else { Tool::Terrain };
        let brush = RwSignal::new(Brush::new(first_tool, campaign.now().picture().is_some()));
        let tool = Memo::new(move |_| brush.get().tool);
        let teacher = Teacher::new(picture, move || tool.get() == Tool::Terrain);
        // The picture may turn out to be missing, or come back.
        let can_teach = Memo::new(move |_| teacher.can_teach());
        let follow = move |&can_teach: &bool| brush.update(|brush| *brush = brush.with(brush.tool, can_teach));
        Effect::watch(move || can_teach.get(), move |now, _, _| follow(now), false);
        Self { brush, tool, selected: RwSignal::new(None), picture, routing: Routing::new(), teacher }
    }

    fn chart(self, campaign: &Campaign) -> Option<Chart> {
        let state = campaign.state();
        let plan = &campaign.moment().plan;
        let tool = self.tool.get();
        let map = state.map.clone()?;
        let told = campaign.as_told();
        let mut lines = vec![Line { hexes: plan.trail().collect(), colour: "--accent", is_dashed: false }];
        let offered = if tool == Tool::Route { self.routing.lines() } else { Vec::new() };
        if offered.is_empty() {
            let hexes = plan.trail().last().into_iter().chain(plan.hexes_ahead()).collect();
            lines.push(Line { hexes, colour: "--accent", is_dashed: true });
        }
        lines.extend(offered);
        let sites = state.sites.iter().filter(|_| tool == Tool::Sites).filter_map(|site| map.hex_numbered(site.at));
        let selected = self.selected.get().filter(|_| matches!(tool, Tool::Sites | Tool::Route));
        let chart = Chart {
            terrains: TerrainStyle::all(&state.settings),
            party: told.moment().place.hex.or(plan.origin),
            lines,
            points: if tool == Tool::Route { self.routing.points() } else { Vec::new() },
            sites: sites.collect(),
            selected: selected.and_then(|number| map.hex_numbered(number)),
            ..Chart::of(map, self.picture.read().art(), tool.emphasis())
        };
        Some(match &told.moment().plan.exploration {
            Some(party) => chart.with_explorers(party, &state.settings),
            None => chart,
        })
    }
}

#[component]
fn MapEditor() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let editor = Editor::new();
    let Editor { brush, tool, selected, picture, routing, teacher } = editor;
    let chart = campaign.select(move |campaign| editor.chart(campaign));
    let touch = move |hexes: Vec<Hex>| {
        let Some(map) = campaign.now().state().map.clone() else { return };
        let Some(&hex) = hexes.iter().find(|&&hex| map.holds(hex)) else { return };
        let brush = brush.get_untracked();
        match (brush.tool, brush.paint(), brush.reach) {
            (_, Some(Paint::Terrain(terrain)), Reach::Example) => teacher.teach(hex, terrain),
            (_, Some(paint), Reach::Fill) => campaign.dispatch(Command::Paint(map.patch_round(hex), paint)),
            (_, Some(paint), _) => campaign.dispatch(Command::Paint(hexes, paint)),
            (Tool::Label, ..) => dialogs.open(Dialog::HexLabel(hex)),
            (Tool::Party, ..) => campaign.dispatch(Command::PartyIsAt(hex)),
            (Tool::Route, ..) => routing.tap(hex),
            _ => {}
        }
        selected.set(Some(map.number(hex)).filter(|_| matches!(brush.tool, Tool::Route | Tool::Sites)));
    };
    let pick_tool = move |tool: Tool| brush.set(brush.get_untracked().with(tool, untrack(|| teacher.can_teach())));
    let size = move || {
        view! {
            <Button icon="settings" on_tap=move || dialogs.open(Dialog::MapSize)>
                "Size and scale"
            </Button>
        }
    };
    view! {
        <div class="map">
            <HexCanvas chart drag=move || brush.get().drag() on_touch=touch />
            <Panel title="Map" tools=size>
                <div class="map-tools unlabelled">
                    <Choices label="Tool" options=Tool::choices() current=tool on_pick=pick_tool />
                </div>
                <div class="scrolls stack">
                    <PictureTrouble picture />
                    <Show when=move || tool.get() == Tool::Route>
                        <RoutingOptions routing />
                        <SelectedHex selected />
                    </Show>
                    <Show when=move || tool.get() == Tool::Sites>
                        <SiteOptions selected />
                    </Show>
                    <Show when=move || !matches!(tool.get(), Tool::Route | Tool::Sites)>
                        <BrushOptions brush teacher />
                    </Show>
                </div>
            </Panel>
        </div>
    }
}

#[component]
fn PictureTrouble(picture: Memo<Shown>) -> impl IntoView {
    let campaign = use_campaign();
    let trouble = move || {
        match &*picture.read() {
        Shown::Failed(why) => Some(format!(
            "The map’s picture cannot be shown, because {}. These are its drawn hexes. Open the same file again to bring it back.",
            why.cause()
        )),
        _ => pictures::why_unstored(campaign.get().picture()?).map(|why| {
            format!(
                "The picture is not stored, because {}. Once this page closes the map will have drawn hexes, but a backup made now keeps it.",
                why.cause()
            )
        }),
    }
    };
    move || trouble().map(|trouble| view! { <Warning>{trouble}</Warning> })
}
