//! The way ahead, as the Plan screen lists it.

use crate::{Named, amounts, terms, titles, words};
use campaign::{Measure, Moment, Settings, Stretch, StretchId};
use rules::{Days, LegStep, Stop, TerrainId};

#[derive(Clone, Debug, PartialEq)]
pub struct StretchView {
    pub id: StretchId,
    pub title: String,
    pub look: TerrainId,
    /// Its DCs, danger, road and stop.
    pub facts: String,
    pub extent: Days,
    /// The extent, in words.
    pub length: String,
}

pub fn stretches(moment: &Moment) -> Vec<StretchView> {
    let settings = &moment.settings;
    let view = |(stretch, &size): (&Stretch, &u64)| StretchView {
        id: stretch.id,
        title: stretch.title(settings).into(),
        look: settings.terrain(stretch.terrain).look,
        facts: facts(stretch, size, moment),
        extent: stretch.extent(settings.measure),
        length: amounts::route([stretch], settings),
    };
    moment.plan.ahead.iter().zip(&moment.sizes).map(view).collect()
}

fn facts(stretch: &Stretch, size: u64, moment: &Moment) -> String {
    let has_pool = moment.plan.mode.rules().has_pool;
    let danger = terms::danger(stretch.danger);
    let facts = [
        (!stretch.name.is_empty()).then(|| moment.settings.terrain(stretch.terrain).name.clone()),
        Some(dcs(stretch, moment)),
        has_pool.then(|| format!("{size} journey HP · {danger}")),
        stretch.road.then(|| "road".into()),
        stretch.river.then(|| if stretch.downstream { "downstream" } else { "river" }.into()),
        stretch.transport().map(|transport| words::shortened(&transport.name, 30)),
        (stretch.distance() != stretch.length).then(|| other_measure(stretch, &moment.settings)),
        (stretch.stop != Stop::None).then(|| format!("ends at {}", titles::stop(stretch))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Whichever of its days and its distance the row does not give, where the two differ.
fn other_measure(stretch: &Stretch, settings: &Settings) -> String {
    let amount = match settings.measure {
        Measure::Days => amounts::ground(stretch.distance(), settings),
        _ => amounts::days(stretch.length),
    };
    if stretch.mount == 100 { amount } else { amount + ", with its multiplier" }
}

/// Before weather and pace: "Travel and Camp DC 13 · Navigation DC 15".
pub fn dcs(stretch: &Stretch, moment: &Moment) -> String {
    let terrain = moment.settings.terrain(stretch.terrain).numbers;
    let mode = moment.plan.mode;
    let checks = mode.rules().steps.iter().filter(|&&step| step.check().is_some() && step != LegStep::Navigation);
    let checks: Vec<&str> = checks.map(|step| step.name()).collect();
    let common = (!checks.is_empty()).then(|| format!("{} DC {}", words::list(&checks), terrain.biome.dc()));
    let least = if mode.rules().weather_counts { terrain.biome.dc() } else { 0 };
    let own = if mode.rules().leg_is_a_day { terrain.daily_navigation_dc() } else { terrain.navigation_dc };
    let navigation = mode.has(LegStep::Navigation).then(|| match stretch.is_navigated_in(mode) {
        true => format!("Navigation DC {}", least.max(own.into())),
        false => "no Navigation roll".into(),
    });
    let foraging = moment.party.supplies.tracked.then(|| format!("Foraging DC {}", terrain.foraging_dc()));
    common.into_iter().chain(navigation).chain(foraging).collect::<Vec<_>>().join(" · ")
}

/// The same, with what may still change them in this mode.
pub fn starting_dcs(stretch: &Stretch, moment: &Moment) -> String {
    let changers = if moment.plan.mode.rules().weather_counts { "weather and pace" } else { "pace" };
    format!("{}, before {changers}", dcs(stretch, moment))
}

/// "13 days, 78 journey HP". Empty with no route.
pub fn total(moment: &Moment) -> String {
    if moment.plan.ahead.is_empty() {
        return String::new();
    }
    let length = amounts::route(&moment.plan.ahead, &moment.settings);
    match moment.plan.mode.rules().has_pool {
        true => format!("{length}, {} journey HP", moment.sizes.iter().sum::<u64>()),
        false => length,
    }
}
