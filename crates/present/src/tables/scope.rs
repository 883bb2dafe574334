//! Where a table applies, and why it may never come up.

use crate::{Named, words};
use campaign::events::{EventTable, Light, Place, Row, Spot};
use campaign::{Campaign, Settings, State};
use rules::Hour;

/// Empty for anywhere.
pub fn place(place: Place, settings: &Settings) -> &str {
    match place {
        Place::Anywhere => "",
        Place::Road => "Roads",
        Place::River => "Rivers",
        Place::Terrain(id) => &settings.terrain(id).name,
    }
}

/// "Forest or Roads, in Thornwood, by night".
fn scope(table: &EventTable, state: &State) -> String {
    let places: Vec<&str> = table.scope.places.iter().map(|&it| place(it, &state.settings)).collect();
    let regions = state.map.iter().flat_map(|map| map.regions()).filter(|it| table.scope.regions.contains(&it.id));
    let regions: Vec<&str> = regions.map(|region| region.name.as_str()).collect();
    let within = match (table.scope.regions.is_empty(), regions.is_empty()) {
        (true, _) => String::new(),
        (false, true) => "in a region that is gone".into(),
        (false, false) => format!("in {}", regions.join(" or ")),
    };
    let light = if table.scope.light == Light::Any { String::new() } else { words::lower(table.scope.light.name()) };
    let ground = if places.is_empty() && within.is_empty() { "Anywhere".into() } else { places.join(" or ") };
    words::capitalised(&words::joined(&[&ground, &within, &light], ", "))
}

/// "d20, 12 rows, rolled · Forest, by night".
pub fn summary(table: &EventTable, campaign: &Campaign) -> String {
    let rows = words::count(table.rows.len(), "row", "rows");
    let how = if table.is_rolled { "rolled" } else { "dealt" };
    let moment = campaign.moment();
    let own_stretches = moment.plan.ahead.iter().filter(|stretch| stretch.table == Some(table.id));
    let stretches: Vec<&str> = own_stretches.map(|stretch| stretch.title(&moment.settings)).collect();
    let own = if stretches.is_empty() { String::new() } else { format!("The table of {}", words::list(&stretches)) };
    let place = match (table.in_use, own.is_empty()) {
        (true, _) => scope(table, campaign.state()),
        (false, true) => "Only when called or picked".into(),
        (false, false) => String::new(),
    };
    words::joined(&[format!("{}, {rows}, {how}", table.dice), place, own], " · ")
}

/// For one that is meant to come up by itself. The route is not considered, since another may follow.
pub fn why_never(table: &EventTable, campaign: &Campaign) -> Option<String> {
    let state = campaign.state();
    let moment = campaign.moment();
    let book = &state.settings.rulebook;
    let is_regional = !table.scope.regions.is_empty();
    let checks_at = |is_night: bool| book.encounters.daily.iter().any(|check| (check.hour == Hour::Night) == is_night);
    let by_day = checks_at(false) || book.draws_events(moment.plan.mode);
    let by_night = checks_at(true);
    if !table.in_use || moment.plan.ahead.iter().any(|stretch| stretch.table == Some(table.id)) {
        return None;
    }
    let spots = spots(table, state);
    let applies = |spot: &&Spot| table.scope.holds(spot, &state.settings);
    let why = match table.scope.light {
        _ if !by_day && !by_night => "this mode draws no events. Switch on encounter checks, or an event on every leg",
        Light::Night if !by_night => "nothing is drawn at night until you set an encounter check for it",
        Light::Day if !by_day => "your only encounter checks are at night",
        _ if is_regional && spots.is_empty() => "no hex of the map is in its regions",
        _ if !spots.iter().any(|spot| applies(&spot)) => "its regions have none of its ground",
        _ if !spots.iter().filter(applies).any(|spot| has_a_row(table, spot, &state.settings)) => {
            "its dice, its ground or the mix rule out every row"
        }
        _ => return None,
    };
    Some(format!("It can never come up: {why}."))
}

/// Each kind of ground that its regions have or, with no regions, that a stretch could have.
fn spots(table: &EventTable, state: &State) -> Vec<Spot> {
    let is_night = table.scope.light == Light::Night;
    let spot = |terrain, road, river, region| Spot { terrain, road, river, region, is_night, table: None };
    if table.scope.regions.is_empty() {
        let terrains = state.settings.listed_terrains().map(|terrain| terrain.numbers.id);
        return terrains.flat_map(|terrain| [false, true].map(|road| spot(terrain, road, true, None))).collect();
    }
    let mut spots = Vec::new();
    for (map, hex) in state.map.iter().flat_map(|map| map.hexes().map(move |hex| (map, hex))) {
        let region = map.region(hex).map(|region| region.id).filter(|id| table.scope.regions.contains(id));
        let Some((cell, terrain)) = region.map(|_| map.cell(hex)).and_then(|cell| Some((cell, cell.terrain?))) else {
            continue;
        };
        // A hex with a road can also be entered off it.
        for here in [false, cell.road].map(|road| spot(terrain, road, cell.river, region)) {
            if !spots.contains(&here) {
                spots.push(here);
            }
        }
    }
    spots
}

fn has_a_row(table: &EventTable, spot: &Spot, settings: &Settings) -> bool {
    let mix = settings.mix.on(spot.road);
    let is_allowed = |row: &&Row| row.can_come_up(spot, mix, settings);
    let totals = if table.is_rolled { table.dice.totals() } else { Vec::new() };
    let is_reached = |row: &Row| {
        totals.get(totals.partition_point(|&(total, _)| total < row.low)).is_some_and(|&(total, _)| total <= row.high)
    };
    table.rows.iter().filter(is_allowed).any(|row| !table.is_rolled || is_reached(row))
}
