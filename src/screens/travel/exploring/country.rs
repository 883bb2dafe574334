//! The map round an exploring party, with what only the GM may know of where it is.

use crate::components::hex_map::{Chart, Emphasis, HexCanvas, Line, TerrainStyle};
use crate::components::{Button, WayHome};
use crate::services::pictures::{Shown, use_picture};
use crate::services::{Dialog, ForecastState, use_campaign, use_dialogs, use_forecasts};
use campaign::explore::Bound;
use campaign::leg::Question;
use campaign::map::Hex;
use campaign::{Campaign, Command, ExploreChoice};
use leptos::prelude::*;
use present::exploring::Astray;
use std::sync::Arc;

/// In hexes. A large key's other sites are on the Map screen.
const SITES_WITHIN: u32 = 15;

#[component]
pub fn Country() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let forecasts = use_forecasts();
    let picture = use_picture(campaign.select(|campaign| campaign.picture().cloned()));
    let told = Memo::new(move |_| Arc::new(campaign.get().at_its_scene().into_owned()));
    let way_home = Memo::new(move |_| match forecasts.state() {
        ForecastState::Known { request, .. } => request.way_home.clone(),
        _ => Vec::new(),
    });
    let chart = Memo::new(move |_| chart(&told.read(), &picture.read(), &way_home.read()));
    let touch = move |hexes: Vec<Hex>| {
        let now = campaign.now();
        let (Some(&hex), Some(map), Some(leg)) = (hexes.first(), &now.state().map, &now.moment().leg) else { return };
        if leg.takes_a_heading() {
            campaign.dispatch(Command::Explore(ExploreChoice::Head(Bound::For(hex))));
        } else if map.holds(hex) {
            dialogs.open(Dialog::Hex(map.number(hex)));
        }
    };
    view! {
        <div class="country">
            <HexCanvas chart on_touch=touch />
            <AstrayNote astray=Memo::new(move |_| Astray::of(&told.read())) />
            <WayHome />
        </div>
    }
}

fn chart(campaign: &Campaign, picture: &Shown, way_home: &[Hex]) -> Option<Chart> {
    let state = campaign.state();
    let moment = campaign.moment();
    let map = state.map.clone()?;
    let party = moment.plan.exploration.as_ref()?;
    let leg = moment.leg.as_ref()?;
    let ahead = [party.at].into_iter().chain(leg.course.as_ref()?.ahead.iter().copied()).collect();
    let way_home = if way_home.first() == Some(&party.at) { way_home.into() } else { Vec::new() };
    let sites = state.sites.iter().filter_map(|site| map.hex_numbered(site.at));
    let steps =
        party.believed.neighbours().into_iter().filter(|&hex| leg.question == Question::Heading && map.holds(hex));
    let chart = Chart {
        terrains: TerrainStyle::all(&state.settings),
        lines: vec![
            Line { hexes: way_home, colour: "--route-safe", is_dashed: true },
            Line { hexes: ahead, colour: "--accent", is_dashed: true },
        ],
        sites: sites.filter(|hex| hex.distance(party.at) <= SITES_WITHIN).collect(),
        steps: steps.collect(),
        selected: if let Question::Terrain(hex) = leg.question { Some(hex) } else { None },
        ..Chart::of(map.clone(), picture.art(), Emphasis::Exploring)
    };
    Some(chart.with_explorers(party, &state.settings))
}

#[component]
fn AstrayNote(astray: Memo<Option<Astray>>) -> impl IntoView {
    let campaign = use_campaign();
    let realise = move || campaign.dispatch(Command::Explore(ExploreChoice::Realise));
    view! {
        <div class="astray" role="status" hidden=move || astray.read().is_none()>
            <p>
                <b>"GM "</b>
                {move || astray.get().map(|it| it.text)}
            </p>
            <Button on_tap=realise>{move || astray.get().map(|it| it.remedy)}</Button>
        </div>
    }
}
