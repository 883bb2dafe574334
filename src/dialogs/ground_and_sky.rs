//! The terrain and the weather of the open leg.

use super::modal::{Modal, use_this_dialog};
use crate::components::{TerrainSelector, Toggle, WeatherSelector, WeekAhead};
use crate::services::use_campaign;
use campaign::Command;
use campaign::weather::{LegWeather, Temperature, WeatherKind};
use leptos::prelude::*;
use present::{Named, route, terms, words};
use rules::TerrainId;

#[component]
pub fn GroundDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let stretch = dialog.subject(|campaign| campaign.moment().stretch.clone())?;
    let facts = use_campaign().select(move |campaign| {
        let stretch = stretch.read();
        let first_hex = campaign
            .state()
            .map
            .as_ref()
            .zip(stretch.path.hexes.first())
            .filter(|_| campaign.state().plan.is_exploring());
        let change = first_hex.map_or("A change applies to the rest of this stretch.".into(), |(map, &hex)| {
            format!("A change repaints hex {}.", map.number(hex))
        });
        let biome = campaign.state().settings.terrain(stretch.terrain).numbers.biome;
        format!(
            "{}. {} ground, {}, with {} danger (d{}). {}",
            route::starting_dcs(&stretch, campaign.moment()),
            biome.name(),
            terms::difficult_ground_hint(biome),
            stretch.danger.name().to_lowercase(),
            stretch.danger.die().sides(),
            change
        )
    });
    Some(view! {
        <Modal title="The ground of this leg">
            <TerrainSelector
                label="Terrain"
                current=move || stretch.read().terrain
                on_pick=move |id: TerrainId| dialog.close_with(Command::Terrain(id))
            />
            <p class="hint">{facts}</p>
        </Modal>
    })
}

#[derive(Clone, Copy, PartialEq)]
struct Skies {
    now: LegWeather,
    temperature: Temperature,
    terrain: rules::Terrain,
    counts: bool,
}

#[component]
pub fn WeatherDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let skies = dialog.subject(|campaign| {
        let moment = campaign.moment();
        let now = moment.leg.as_ref()?.sky;
        let terrain = moment.stretch.as_ref()?.terrain;
        Some(Skies {
            now,
            temperature: campaign.state().temperature(moment.first_day_of_leg()?, terrain, now.kind),
            terrain: moment.settings.terrain(terrain).numbers,
            counts: moment.plan.mode.rules().weather_counts,
        })
    })?;
    let mark_typical =
        move |typical| campaign.dispatch(Command::Sky(LegWeather { typical, ..skies.get_untracked().now }));
    Some(view! {
        <Modal title="The weather">
            <h3>{move || format!("This leg is {}", words::lower(skies.get().temperature.name()))}</h3>
            <Show when=move || !skies.get().counts>
                <p class="hint">"In this mode the weather is description only."</p>
            </Show>
            <WeatherSelector
                terrain=move || skies.get().terrain
                current=move || skies.get().now.kind
                on_pick=move |kind: WeatherKind| dialog.close_with(Command::Sky(kind.into()))
            />
            <Toggle
                label="It is typical here, and adds nothing"
                is_on=move || skies.get().now.typical
                on_switch=mark_typical
            />
            <h3>"The next seven days"</h3>
            <WeekAhead />
        </Modal>
    })
}
