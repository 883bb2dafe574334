//! Picking a terrain or the weather, by picture.

use super::{Button, Choice, Choices, Keyed};
use crate::services::use_campaign;
use campaign::events::Place;
use campaign::weather::WeatherKind;
use campaign::{Settings, Terrain};
use leptos::prelude::*;
use present::{Named, weather, words};
use rules::{Severity, TerrainId, Weather};

/// A tile for each of the campaign's terrains.
#[component]
pub fn TerrainSelector(
    label: &'static str,
    /// Without it, a tile is an action and not a choice.
    #[prop(optional, into)]
    current: Option<Signal<TerrainId>>,
    #[prop(into)] on_pick: Callback<TerrainId>,
) -> impl IntoView {
    let terrains =
        use_campaign().select(|campaign| campaign.state().settings.listed_terrains().cloned().collect::<Vec<_>>());
    let tile = move |terrain: ReadSignal<Terrain>| {
        let Terrain { numbers, look, .. } = terrain.get_untracked();
        let pressed = current.map(|current| Signal::derive(move || current.get() == numbers.id));
        view! {
            <Button icon=terrain_icon(look) nostrip:pressed=pressed on_tap=move || on_pick.run(numbers.id)>
                {move || terrain.get().name}
            </Button>
        }
    };
    view! {
        <div class="tiles" role="group" aria-label=label>
            <Keyed each=terrains key=|terrain: &Terrain| (terrain.numbers.id.0, terrain.look.0) children=tile />
        </div>
    }
}

/// Each kind of weather, with what it adds on this terrain.
#[component]
pub fn WeatherSelector(
    #[prop(into)] terrain: Signal<rules::Terrain>,
    #[prop(into)] current: Signal<WeatherKind>,
    #[prop(into)] on_pick: Callback<WeatherKind>,
) -> impl IntoView {
    let settings = use_campaign().settings();
    let band = move |severity: Severity| {
        let choice = move |kind: WeatherKind| {
            let settings = settings.read();
            let look = settings.climates.counts_as(kind);
            let typical = if terrain.read().typical.contains(look) { "typical: +0" } else { "" };
            let choice = Choice::new(kind, weather::name(kind, &settings)).icon(weather_icon(look)).detail(typical);
            (look.severity() == severity).then_some(choice)
        };
        let kinds = move || settings.get().climates.kinds().into_iter().filter_map(choice).collect::<Vec<_>>();
        let label = format!("{} {}", severity.name(), words::signed(severity.dc()));
        view! { <Choices label options=kinds current on_pick=move |kind: WeatherKind| on_pick.run(kind) /> }
    };
    view! { <div class="stack">{Severity::ALL.into_iter().map(band).collect_view()}</div> }
}

/// By a terrain's look.
pub fn terrain_icon(look: TerrainId) -> &'static str {
    const ICONS: [&str; 14] = [
        "wheat",
        "shell",
        "tree-deciduous",
        "bone",
        "mountain",
        "waves-horizontal",
        "trees",
        "sprout",
        "sun",
        "snowflake",
        "mountain-snow",
        "pickaxe",
        "droplets",
        "tree-palm",
    ];
    ICONS.get(usize::from(look.0)).unwrap_or(&"trees")
}

pub fn weather_icon(weather: Weather) -> &'static str {
    match weather {
        Weather::Clear => "sun",
        Weather::Cloudy => "cloud",
        Weather::LightRain => "cloud-drizzle",
        Weather::Wind => "wind",
        Weather::LightFog => "haze",
        Weather::Heat => "thermometer-sun",
        Weather::Cold => "thermometer-snowflake",
        Weather::Downpour => "cloud-rain-wind",
        Weather::StrongWind => "wind",
        Weather::Snowfall => "cloud-snow",
        Weather::DeepFog => "cloud-fog",
        Weather::Drought => "sun-dim",
        Weather::Hurricane => "tornado",
        Weather::Wildfire => "flame",
        Weather::Blizzard => "snowflake",
    }
}

pub fn terrain_choices<T>(settings: &Settings, value: fn(TerrainId) -> T) -> impl Iterator<Item = Choice<T>> {
    settings.listed_terrains().map(move |terrain| Choice::new(value(terrain.numbers.id), &terrain.name))
}

pub fn place_choices(settings: &Settings) -> Vec<Choice<Place>> {
    let mut places =
        Choice::labelled([(Place::Anywhere, "Anywhere"), (Place::Road, "Roads"), (Place::River, "Rivers")]);
    places.extend(terrain_choices(settings, Place::Terrain));
    places
}
