//! The terrain and the weather of the open leg.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Choice, Select, TerrainSelector, Toggle, WeatherSelector};
use crate::services::use_campaign;
use campaign::Command;
use leptos::prelude::*;
use present::{Named, route, words};
use rules::{Sky, TerrainId, Weather};

#[component]
pub fn GroundDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let stretch = dialog.subject(|campaign| campaign.moment().stretch.clone())?;
    let facts = use_campaign().select(move |campaign| {
        let stretch = stretch.read();
        let biome = campaign.state().settings.terrain(stretch.terrain).numbers.biome;
        format!(
            "{}, before weather and pace. {} ground, {}, with {} danger (d{}). A change applies to the rest of this stretch.",
            route::dcs(&stretch, campaign.moment()),
            biome.name(),
            words::difficult_ground_hint(biome),
            stretch.danger.name().to_lowercase(),
            stretch.danger.die().sides()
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
    now: Sky,
    coming: Weather,
    terrain: rules::Terrain,
    counts: bool,
}

#[component]
pub fn WeatherDialog() -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
    let skies = dialog.subject(|campaign| {
        let moment = campaign.moment();
        Some(Skies {
            now: moment.leg.as_ref()?.sky,
            coming: campaign.state().live.journey.as_ref()?.coming,
            terrain: moment.settings.terrain(moment.stretch.as_ref()?.terrain).numbers,
            counts: moment.plan.mode.rules().weather_counts,
        })
    })?;
    Some(view! {
        <Modal title="The weather">
            <Show when=move || !skies.get().counts>
                <p class="hint">"In this mode the weather is description only."</p>
            </Show>
            <WeatherSelector
                terrain=move || skies.get().terrain
                current=move || skies.get().now.weather
                on_pick=move |weather: Weather| dialog.close_with(Command::Sky(weather.into()))
            />
            <Toggle
                label="It is typical here, and adds nothing"
                is_on=move || skies.get().now.typical
                on_switch=move |typical: bool| {
                    campaign
                        .dispatch(
                            Command::Sky(Sky {
                                typical,
                                ..skies.get_untracked().now
                            }),
                        )
                }
            />
            <Select
                label="Coming next leg, unless the ground changes"
                options=Choice::named(&Weather::ALL)
                current=move || skies.get().coming
                on_pick=move |weather: Weather| campaign.dispatch(Command::Coming(weather))
            />
        </Modal>
    })
}
