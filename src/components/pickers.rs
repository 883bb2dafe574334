//! Picking a terrain or the weather, by picture.

use super::button::group;
use super::kit::*;
use campaign::Settings;
use campaign::events::Place;
use rules::{Severity, Terrain, TerrainId, Weather};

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
    const ICONS: [&str; 15] = [
        "sun",
        "cloud",
        "cloud-drizzle",
        "wind",
        "haze",
        "thermometer-sun",
        "thermometer-snowflake",
        "cloud-rain-wind",
        "wind",
        "cloud-snow",
        "cloud-fog",
        "sun-dim",
        "tornado",
        "flame",
        "snowflake",
    ];
    ICONS[weather as usize]
}

pub fn terrain_picker(
    label: &str,
    settings: &Settings,
    current: Option<TerrainId>,
    pick: impl Fn(TerrainId) + Copy + Send + Sync + 'static,
) -> AnyView {
    let tiles = settings.terrains.iter().map(|terrain| {
        let id = terrain.numbers.id;
        let tile = Button::new(&terrain.name).icon(terrain_icon(terrain.look));
        if current.is_some() { tile.pressed(current == Some(id)) } else { tile }.on(move || pick(id))
    });
    group(label, "tiles", tiles.collect())
}

/// Each kind with what it adds on this terrain.
pub fn weather_picker(
    terrain: &Terrain,
    current: Weather,
    pick: impl Fn(Weather) + Copy + Send + Sync + 'static,
) -> AnyView {
    let band = |severity: Severity| {
        let kinds = Weather::ALL.into_iter().filter(|kind| kind.severity() == severity).map(|kind| {
            let typical = if terrain.typical.contains(kind) { "typical: +0" } else { "" };
            (kind, Button::new(kind.name()).icon(weather_icon(kind)).detail(typical))
        });
        choices(&format!("{} {}", severity.name(), words::signed(severity.dc())), kinds.collect(), current, pick)
    };
    block("stack", Severity::ALL.map(band).into())
}

pub fn weather_options() -> Vec<(Weather, String)> {
    Weather::ALL.map(|kind| (kind, kind.name().into())).into()
}

pub fn terrain_options(settings: &Settings) -> impl Iterator<Item = (TerrainId, String)> + '_ {
    settings.terrains.iter().map(|terrain| (terrain.numbers.id, terrain.name.clone()))
}

pub fn place_options(settings: &Settings) -> Vec<(Place, String)> {
    let terrains = terrain_options(settings).map(|(id, name)| (Place::Terrain(id), name));
    [(Place::Anywhere, "Anywhere".into()), (Place::Road, "Roads".into())].into_iter().chain(terrains).collect()
}
