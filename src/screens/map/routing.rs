//! Choosing a way across the map: the fastest and the safest side by side, or the GM's own.

use super::way_card::WayCard;
use crate::components::hex_map::Line;
use crate::components::{Button, ExploreButton, Indexed, Keyed, Toggle, TransportButton};
use crate::services::{ForecastState, follow_forecast, use_campaign};
use campaign::explore::Exploration;
use campaign::forecast::ForecastRequest;
use campaign::map::{Aim, Hex, Way, Wayfinder};
use campaign::{Campaign, Stretch};
use leptos::prelude::*;
use rules::Days;

#[derive(Clone, PartialEq)]
pub struct Offer {
    pub aim: Aim,
    pub way: Way,
    pub stretches: Vec<Stretch>,
    pub expected: Days,
    /// Which of the forecasts is this way's.
    place: usize,
}

#[derive(Clone, Copy)]
pub struct Routing {
    /// What the GM has tapped. The way starts at the party, before these, if its place is known.
    points: RwSignal<Vec<Hex>>,
    starts_elsewhere: RwSignal<bool>,
    start: Memo<Option<Hex>>,
    is_drawn: RwSignal<bool>,
    passed_by: RwSignal<Vec<Hex>>,
    offers: Memo<Vec<Offer>>,
    forecasts: [RwSignal<ForecastState>; 2],
}

/// Takes it out if it is there, and otherwise adds it.
fn switch(hexes: &mut Vec<Hex>, hex: Hex) {
    if hexes.contains(&hex) { hexes.retain(|&other| other != hex) } else { hexes.push(hex) }
}

impl Routing {
    pub fn new() -> Self {
        let points = RwSignal::new(Vec::new());
        let passed_by = RwSignal::new(Vec::new());
        let campaign = use_campaign();
        let is_drawn = RwSignal::new(false);
        let starts_elsewhere = RwSignal::new(false);
        let start = campaign.select(move |campaign| {
            campaign.moment().place.hex.filter(|_| campaign.moment().leg.is_some() || !starts_elsewhere.get())
        });
        let found = campaign.select(move |campaign| {
            let points: Vec<Hex> = start.get().into_iter().chain(points.get()).collect();
            let aims: &[Aim] = if is_drawn.get() { &[Aim::Drawn] } else { &[Aim::Fastest, Aim::Safest] };
            ways(campaign, &points, aims, &passed_by.read())
        });
        let forecasts = [0, 1].map(|place| {
            let forecast = RwSignal::new(ForecastState::Waiting);
            let request = campaign.select(move |campaign| {
                let offer = found.read().get(place).cloned()?;
                Some(ForecastRequest::along(campaign.state(), campaign.moment(), offer.stretches))
            });
            follow_forecast(1 + place as u32, false.into(), request.into(), forecast);
            forecast
        });
        // The search goes by averages for each hex. The forecast plays the whole way, and has the last word.
        let offers = Memo::new(move |_| match (&found.get()[..], forecasts.map(|it| it.get())) {
            (
                [_, safest],
                [
                    ForecastState::Known { report: fast, is_stale: false, .. },
                    ForecastState::Known { report: safe, is_stale: false, .. },
                ],
            ) if safe.arrives_before(&fast) => {
                vec![Offer { aim: Aim::Fastest, ..safest.clone() }, safest.clone()]
            }
            (found, _) => found.to_vec(),
        });
        Self { points, starts_elsewhere, start, is_drawn, passed_by, offers, forecasts }
    }

    pub fn points(self) -> Vec<Hex> {
        self.points.get()
    }

    /// A second tap on a point takes it out.
    pub fn tap(self, hex: Hex) {
        // A GM who taps the party first means it as the start, which it is already.
        if self.start.get_untracked() != Some(hex) || !self.points.read_untracked().is_empty() {
            switch(&mut self.points.write(), hex);
        }
    }

    pub fn lines(self) -> Vec<Line> {
        let line = |offer: Offer| {
            let is_safest = offer.aim == Aim::Safest;
            Line {
                hexes: offer.way.0,
                colour: if is_safest { "--route-safe" } else { "--accent" },
                is_dashed: is_safest,
            }
        };
        self.offers.get().into_iter().map(line).collect()
    }

    fn lead(self, campaign: &Campaign) -> &'static str {
        let has_start = self.start.read().is_some();
        match self.points.read().len() + usize::from(has_start) {
            _ if campaign.moment().plan.exploration.as_ref().is_some_and(Exploration::is_lost) => {
                "The party is lost, and will realise if it is given a destination. To keep it lost, tap that as a heading on Travel."
            }
            0 => "Tap where the journey starts. Dragging moves the map.",
            1 if campaign.state().plan.is_exploring() => {
                "To give the party a destination, tap any waypoints and then that."
            }
            1 if has_start && campaign.as_told().moment().place.hex != self.start.get() => {
                "This leg’s scenes are not over. A new course starts where its march ends, unless you use Stop here at a scene."
            }
            1 if has_start && campaign.moment().leg.is_some() => {
                "To change course, tap any waypoints and then the new destination."
            }
            1 if has_start => "The way starts where the party stands. Tap any waypoints, and then the destination.",
            1 => "Now tap any waypoints, and then the destination.",
            _ if self.offers.read().is_empty() => {
                "There is no way through. Routes cross no hex that lacks a terrain, and no open water without a vessel or wings."
            }
            _ => "Tap again to go further, or on a point to take it out.",
        }
    }

    /// Those on any of the ways, each with its name.
    fn settlements(self, campaign: &Campaign) -> Vec<(Hex, String)> {
        let Some(map) = &campaign.state().map else { return Vec::new() };
        let mut hexes: Vec<Hex> = self.offers.read().iter().flat_map(|offer| offer.way.settlements(map)).collect();
        hexes.sort_unstable();
        hexes.dedup();
        let name =
            |hex: Hex| if map.label(hex).is_empty() { map.number(hex).to_string() } else { map.label(hex).into() };
        hexes.into_iter().map(|hex| (hex, name(hex))).collect()
    }
}

fn ways(campaign: &Campaign, points: &[Hex], aims: &[Aim], passed_by: &[Hex]) -> Vec<Offer> {
    let Some(map) = &campaign.state().map else { return Vec::new() };
    let finder = Wayfinder::new(map, campaign.moment());
    let offer = |(place, &aim)| {
        let way = finder.way(points, aim)?;
        let stretches = finder.stretches(&way, passed_by);
        Some(Offer { aim, stretches, expected: finder.expected_time(&way), way, place })
    };
    aims.iter().enumerate().filter_map(offer).collect()
}

#[component]
pub fn RoutingOptions(routing: Routing) -> impl IntoView {
    let campaign = use_campaign();
    let Routing { points, starts_elsewhere, start, is_drawn, passed_by, offers, forecasts } = routing;
    let can_start_elsewhere = move || start.read().is_some() && campaign.get().moment().leg.is_none();
    let settlements = campaign.select(move |campaign| routing.settlements(campaign));
    let update = campaign.select(Campaign::route_update);
    let bring_up_to_date = move || {
        if let Some(update) = update.get_untracked() {
            campaign.dispatch(update);
        }
    };
    let are_the_same = move || matches!(&offers.read()[..], [one, other] if one.way == other.way);
    view! {
        <p class="hint">{campaign.select(move |campaign| routing.lead(campaign))}</p>
        <div class="offers">
            <Indexed each=offers let(_place, offer)>
                <WayCard offer forecast=Signal::derive(move || forecasts[offer.read().place].get()) passed_by />
            </Indexed>
        </div>
        <Show when=are_the_same>
            <p class="hint">"Here the fastest way is also the safest."</p>
        </Show>
        <div>
            <Keyed each=settlements key=|(hex, _): &(Hex, String)| *hex let(settlement)>
                <Toggle
                    label=move || format!("Stop at {}", settlement.read().1)
                    is_on=move || !passed_by.read().contains(&settlement.read().0)
                    on_switch=move |_: bool| switch(&mut passed_by.write(), settlement.get_untracked().0)
                />
            </Keyed>
        </div>
        <Show when=move || !settlements.read().is_empty()>
            <p class="hint">"A leg ends at a stop, and goes no further. In a settlement the party can rest."</p>
        </Show>
        <Toggle
            label="Draw my own: straight from tap to tap"
            is_on=is_drawn
            on_switch=move |is_on: bool| is_drawn.set(is_on)
        />
        <div class="row">
            <TransportButton />
            <Show when=move || !points.read().is_empty()>
                <Button on_tap=move || points.set(Vec::new())>"Clear the points"</Button>
            </Show>
            <Show when=move || points.read().is_empty() && update.read().is_some()>
                <Button on_tap=bring_up_to_date>"Bring the route up to date with the map"</Button>
            </Show>
            <Show when=move || points.read().is_empty() && campaign.get().moment().leg.is_none()>
                <ExploreButton />
            </Show>
            <Show when=can_start_elsewhere>
                <Button on_tap=move || starts_elsewhere.set(true)>"Start somewhere else"</Button>
            </Show>
        </div>
    }
}
