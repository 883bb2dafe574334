//! Choosing a way across the map: the fastest and the safest side by side, or the GM's own.

use crate::app::{ForecastState, follow_forecast};
use crate::components::kit::*;
use campaign::Stretch;
use campaign::forecast::{ForecastRequest, Lacking};
use campaign::map::{Aim, Hex, Way};

const COLOURS: [&str; 2] = ["--accent", "--route-safe"];

#[derive(Clone, PartialEq)]
struct Offer {
    aim: Aim,
    way: Way,
    stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
pub struct Routing {
    app: App,
    /// What the GM has tapped. During a journey the way starts at the party, before these.
    pub points: RwSignal<Vec<Hex>>,
    draws: RwSignal<bool>,
    passed_by: RwSignal<Vec<Hex>>,
    offers: Memo<Vec<Offer>>,
    forecasts: [Signal<ForecastState>; 2],
}

fn fixed_start(open: &OpenCampaign) -> Option<Hex> {
    open.moment().place.hex.filter(|_| open.moment().leg.is_some())
}

impl Routing {
    pub fn new(app: App) -> Self {
        let (points, draws, passed_by) =
            (RwSignal::new(Vec::<Hex>::new()), RwSignal::new(false), RwSignal::new(Vec::new()));
        let offers = Memo::new(move |_| {
            let Some(open) = app.open.get() else { return Vec::new() };
            let (Some(map), settings) = (open.state().map.as_ref(), &open.moment().settings) else { return Vec::new() };
            let points: Vec<Hex> = fixed_start(&open).into_iter().chain(points.get()).collect();
            let aims = if draws.get() { &[Aim::Drawn][..] } else { &[Aim::Fastest, Aim::Safest] };
            let offer = |&aim| {
                map.way(&points, aim, settings).map(|way| Offer {
                    aim,
                    stretches: way.stretches(map, &passed_by.read(), settings),
                    way,
                })
            };
            aims.iter().filter_map(offer).collect()
        });
        let forecasts = [0, 1].map(|at: usize| {
            follow_forecast(1 + at as u32, false.into(), app.open, move || {
                let open = app.open.get()?;
                Some(ForecastRequest::along(open.state(), open.moment(), offers.read().get(at)?.stretches.clone()))
            })
        });
        Self { app, points, draws, passed_by, offers, forecasts }
    }

    /// A second tap on a point takes it out.
    pub fn tap(self, hex: Hex) {
        if self.app.now().is_some_and(|open| open.state().map.iter().any(|map| map.holds(hex))) {
            self.points
                .update(|points| if points.contains(&hex) { points.retain(|&it| it != hex) } else { points.push(hex) });
        }
    }

    pub fn lines(self) -> Vec<(Vec<Hex>, &'static str, bool)> {
        self.offers
            .get()
            .into_iter()
            .zip(COLOURS)
            .map(|(offer, colour)| (offer.way.0, colour, offer.aim == Aim::Safest))
            .collect()
    }

    pub fn panel(self) -> AnyView {
        self.app.show(move |open| {
            let (offers, tapped, started) = (self.offers.get(), self.points.read().len(), fixed_start(open).is_some());
            let lead = match tapped + usize::from(started) {
                0 => "Tap where the journey starts. Dragging moves the map.",
                1 if started => "To change course, tap any waypoints and then the new destination.",
                1 => "Now tap any waypoints, and then the destination.",
                _ if offers.is_empty() => "There is no way through. Routes cross no blank hex, and no open water without a boat (see Size and scale).",
                _ => "Tap again to go further, or on a point to take it out.",
            };
            let map = open.state().map.as_ref();
            let mut towns: Vec<Hex> = map.iter().flat_map(|map| offers.iter().flat_map(|offer| offer.way.settlements(map))).collect();
            towns.sort_unstable();
            towns.dedup();
            let stops = towns.into_iter().map(|hex| {
                let name = map.map(|map| map.label(hex)).filter(|label| !label.is_empty()).map_or(hex.to_string(), Into::into);
                toggle(&format!("Stop at {name}"), !self.passed_by.read().contains(&hex), move |stops| {
                    self.passed_by.update(|all| if stops { all.retain(|&it| it != hex) } else { all.push(hex) });
                })
            });
            block("stack", vec![
                hint(lead),
                block("offers", offers.iter().enumerate().map(|(at, offer)| self.card(open, at, offer)).collect()),
                when(matches!(&offers[..], [a, b] if a.way == b.way), || hint("Here the fastest way is also the safest.")),
                block("", stops.collect()),
                toggle("Draw my own: straight from tap to tap", self.draws.get(), move |draws| self.draws.set(draws)),
                when(tapped > 0, || row(vec![Button::new("Clear the points").on(move || self.points.set(Vec::new()))])),
            ])
        })
    }

    fn card(self, open: &OpenCampaign, at: usize, offer: &Offer) -> AnyView {
        let (app, forecast, name) = (self.app, self.forecasts[at], offer.aim.name());
        let outlook = live(move || match forecast.get() {
            ForecastState::Known { report, .. } => {
                let risks = report.chances.iter().map(|chance| hint(&format!("{} {}", chance.value, chance.note)));
                block("", [hint(&report.summary)].into_iter().chain(risks).collect())
            }
            ForecastState::Lacking(Lacking::Party | Lacking::Bonuses(_)) => {
                hint("A forecast needs a party with bonuses.")
            }
            _ => hint("…"),
        });
        let command = Command::TakeWay { way: offer.way.clone(), passed_by: self.passed_by.get() };
        let next = if open.moment().leg.is_some() { Screen::Travel } else { Screen::Plan };
        let size = format!(
            "{}, {}",
            words::days(offer.stretches.iter().map(|stretch| stretch.length).sum()),
            words::count(offer.way.0.len() - 1, "hex", "hexes")
        );
        block(
            if at == 0 { "way" } else { "way second" },
            vec![
                heading(name),
                text("", &size),
                outlook,
                Button::new("Take it")
                    .spoken(&format!("Take it: {name}"))
                    .on(move || app.run_then(command.clone(), next)),
            ],
        )
    }
}
