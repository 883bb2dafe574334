//! The Map screen: painting, and planning a route across it.

mod brush;
mod routing;

use crate::components::hex_painter::Chart;
use crate::components::{Button, Choices, HexCanvas, Panel};
use crate::services::{Dialog, use_campaign, use_dialogs};
use brush::{Brush, BrushOptions, Tool};
use campaign::map::{Hex, Map};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use routing::{Routing, RoutingOptions};
use rules::TerrainId;

#[component]
pub fn MapScreen() -> impl IntoView {
    let has_map = use_campaign().select(|campaign| campaign.state().map.is_some());
    view! {
        <Show when=move || has_map.get() fallback=NoMap>
            <MapEditor />
        </Show>
    }
}

#[component]
fn NoMap() -> impl IntoView {
    let (campaign, dialogs) = (use_campaign(), use_dialogs());
    let start = move || campaign.dispatch(Command::OpenMap(Some(Map::new(20, 14, Some(TerrainId::GRASSLAND)))));
    view! {
        <div class="page">
            <Panel title="Map">
                <p>
                    "A map is optional. Paint a hex map, and Waymark finds the fastest and the safest way across it, follows the party, and shows the players only what they have seen."
                </p>
                <div class="row">
                    <Button class="primary" icon="paintbrush" on_tap=start>
                        "Start a map"
                    </Button>
                    <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                        "Open a Text Mapper map"
                    </Button>
                </div>
            </Panel>
        </div>
    }
}

#[component]
fn MapEditor() -> impl IntoView {
    let (campaign, dialogs) = (use_campaign(), use_dialogs());
    let (brush, routing) = (RwSignal::new(Brush::default()), Routing::new());
    let tool = Memo::new(move |_| brush.get().tool);
    let chart = campaign.select(move |campaign| Some(chart(campaign, tool.get(), routing)));
    let touch = move |hexes: Vec<Hex>| {
        let tapped = hexes.first().copied().filter(|&hex| campaign.now().state().map.iter().any(|map| map.holds(hex)));
        match (brush.get_untracked().paint(), tapped) {
            (Some(paint), _) => campaign.dispatch(Command::Paint(hexes, paint)),
            (None, Some(hex)) if tool.get_untracked() == Tool::Label => dialogs.open(Dialog::HexLabel(hex)),
            (None, Some(hex)) => routing.tap(hex),
            (None, None) => {}
        }
    };
    let pick_tool = move |tool: Tool| brush.update(|brush| *brush = Brush { tool, erases: false, ..*brush });
    let size = move || {
        view! {
            <Button icon="settings" on_tap=move || dialogs.open(Dialog::MapSize)>
                "Size and scale"
            </Button>
        }
    };
    view! {
        <div class="map">
            <HexCanvas chart paints=move || brush.get().paint().is_some() on_touch=touch />
            <Panel title="Map" tools=size>
                <div class="map-tools">
                    <Choices label="Tool" options=Tool::choices() current=tool on_pick=pick_tool />
                </div>
                <div class="scrolls stack">
                    <Show when=move || tool.get() == Tool::Route fallback=move || view! { <BrushOptions brush /> }>
                        <RoutingOptions routing />
                    </Show>
                </div>
            </Panel>
        </div>
    }
}

fn chart(campaign: &Campaign, tool: Tool, routing: Routing) -> Chart {
    let (moment, plan) = (campaign.moment(), &campaign.moment().plan);
    let mut lines = vec![(plan.trail().collect(), "--accent", false)];
    let offered = routing.lines();
    if offered.is_empty() {
        let ahead = plan.ahead.iter().flat_map(|stretch| stretch.path.iter().copied());
        lines.push((plan.trail().last().into_iter().chain(ahead).collect(), "--accent", true));
    }
    lines.extend(offered);
    Chart {
        map: campaign.state().map.clone(),
        looks: moment.settings.terrains.iter().map(|terrain| terrain.look).collect(),
        party: moment.place.hex.or(plan.origin),
        lines,
        points: routing.points(),
        shows_danger: matches!(tool, Tool::Danger | Tool::Route),
        dims_hidden: tool == Tool::Reveal,
        outlines_blank: true,
    }
}
