//! What an exploration still lacks: a mode that needs no destination, a map, or the party's place on it.

use super::modal::Modal;
use crate::components::hex_map::{Chart, Emphasis, HexCanvas, TerrainStyle};
use crate::components::{Button, Remade};
use crate::services::pictures::use_picture;
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::explore::{Lack, NEEDS_A_DESTINATION};
use campaign::map::{Hex, Map};
use campaign::{Campaign, Command, ExploreChoice, PlanEdit};
use leptos::prelude::*;
use present::{Named, terms};
use rules::TravelMode;

/// At the usual scale, a week's walk from its middle to any edge.
const BLANK_SIDE: u8 = 60;

#[component]
pub fn ExploreDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let lack = campaign.select(Campaign::lack_to_explore);
    // The exploration begins with the answer that leaves nothing lacking, and is one step of undo with it.
    let supply = Callback::new(move |commands: Vec<Command>| {
        let mut supplied = Campaign::clone(&campaign.now());
        let is_last = supplied.apply(Command::Together(commands.clone()), &Default::default()).is_ok()
            && supplied.lack_to_explore().is_none();
        let begin = is_last.then_some(Command::Explore(ExploreChoice::Begin));
        campaign.dispatch_then(Command::Together(commands.into_iter().chain(begin).collect()), || {
            if is_last {
                dialogs.close_all();
                router.go(Screen::Travel);
            }
        });
    });
    let question = move || match lack.get_untracked() {
        Some(Lack::Mode) => view! { <AnotherMode supply /> }.into_any(),
        Some(Lack::Map) => view! { <AnyMap supply /> }.into_any(),
        Some(Lack::Place) | None => view! { <StartingHex supply /> }.into_any(),
    };
    view! {
        <Modal title="Explore">
            <Remade key=move || lack.get()>{question()}</Remade>
        </Modal>
    }
}

#[component]
fn AnotherMode(supply: Callback<Vec<Command>>) -> impl IntoView {
    let switch = move |&mode: &TravelMode| {
        view! {
            <Button detail=terms::mode_line(mode) on_tap=move || supply.run(vec![Command::Plan(PlanEdit::Mode(mode))])>
                {format!("Switch to {}", mode.name())}
            </Button>
        }
    };
    view! {
        <p>{NEEDS_A_DESTINATION}</p>
        <div class="menu">{TravelMode::ALL.iter().filter(|mode| mode.can_explore()).map(switch).collect_view()}</div>
    }
}

#[component]
fn AnyMap(supply: Callback<Vec<Command>>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let start_blank = move || {
        let mut map = Map::new(BLANK_SIDE, BLANK_SIDE, None);
        map.hex = campaign.now().state().settings.hex;
        let middle = i16::from(BLANK_SIDE / 2);
        supply.run(vec![Command::OpenMap(Some(map)), Command::PartyIsAt(Hex(middle, middle))]);
    };
    view! {
        <p>"The party goes hex by hex, with no destination, so it needs a map."</p>
        <div class="menu">
            <Button
                icon="folder-open"
                detail="A picture, a hex key or a Text Mapper map"
                on_tap=move || dialogs.open(Dialog::Open)
            >
                "Open my map"
            </Button>
            <Button icon="paintbrush" detail="Fill it in as they go" on_tap=start_blank>
                "Start on a blank map"
            </Button>
        </div>
    }
}

#[component]
fn StartingHex(supply: Callback<Vec<Command>>) -> impl IntoView {
    let campaign = use_campaign();
    let picture = use_picture(campaign.select(|campaign| campaign.picture().cloned()));
    let chart = campaign.select(move |campaign| {
        let chart = Chart::of(campaign.state().map.clone()?, picture.read().art(), Emphasis::None);
        Some(Chart { terrains: TerrainStyle::all(&campaign.state().settings), ..chart })
    });
    let touch = move |hexes: Vec<Hex>| {
        let on_the_map = hexes.into_iter().find(|&hex| campaign.now().state().map.iter().any(|map| map.holds(hex)));
        if let Some(hex) = on_the_map {
            supply.run(vec![Command::PartyIsAt(hex)]);
        }
    };
    view! {
        <p>"Tap the hex where the party stands."</p>
        <HexCanvas chart on_touch=touch />
    }
}
