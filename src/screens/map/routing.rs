//! Choosing a way across the map: the fastest and the safest side by side, or the GM's own.

use crate::components::{Button, Indexed, Keyed, Lines, Toggle};
use crate::services::{ForecastState, Screen, follow_forecast, use_campaign, use_router};
use campaign::forecast::{ForecastRequest, Lacking};
use campaign::map::{Aim, Hex, Way};
use campaign::{Campaign, Command, Stretch};
use leptos::prelude::*;
use present::{Named, amounts, words};

const COLOURS: [&str; 2] = ["--accent", "--route-safe"];

#[derive(Clone, PartialEq)]
struct Offer {
    aim: Aim,
    way: Way,
    stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
pub struct Routing {
    /// What the GM has tapped. During a journey the way starts at the party, before these.
    points: RwSignal<Vec<Hex>>,
    is_drawn: RwSignal<bool>,
    passed_by: RwSignal<Vec<Hex>>,
    offers: Memo<Vec<Offer>>,
}

fn fixed_start(campaign: &Campaign) -> Option<Hex> {
    campaign.moment().place.hex.filter(|_| campaign.moment().leg.is_some())
}

/// Takes it out if it is there, and otherwise adds it.
fn switch(hexes: &mut Vec<Hex>, hex: Hex) {
    if hexes.contains(&hex) { hexes.retain(|&other| other != hex) } else { hexes.push(hex) }
}

impl Routing {
    pub fn new() -> Self {
        let (points, passed_by) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
        let is_drawn = RwSignal::new(false);
        let offers = use_campaign().select(move |campaign| {
            let (Some(map), settings) = (&campaign.state().map, &campaign.state().settings) else { return Vec::new() };
            let points: Vec<Hex> = fixed_start(campaign).into_iter().chain(points.get()).collect();
            let aims: &[Aim] = if is_drawn.get() { &[Aim::Drawn] } else { &[Aim::Fastest, Aim::Safest] };
            let offer = |&aim| {
                let way = map.way(&points, aim, settings)?;
                Some(Offer { aim, stretches: way.stretches(map, &passed_by.read(), settings), way })
            };
            aims.iter().filter_map(offer).collect()
        });
        Self { points, is_drawn, passed_by, offers }
    }

    pub fn points(self) -> Vec<Hex> {
        self.points.get()
    }

    /// A second tap on a point takes it out.
    pub fn tap(self, hex: Hex) {
        switch(&mut self.points.write(), hex);
    }

    pub fn lines(self) -> Vec<(Vec<Hex>, &'static str, bool)> {
        let line = |(offer, colour): (Offer, _)| (offer.way.0, colour, offer.aim == Aim::Safest);
        self.offers.get().into_iter().zip(COLOURS).map(line).collect()
    }

    fn lead(self, campaign: &Campaign) -> &'static str {
        let is_started = fixed_start(campaign).is_some();
        match self.points.read().len() + usize::from(is_started) {
            0 => "Tap where the journey starts. Dragging moves the map.",
            1 if is_started => "To change course, tap any waypoints and then the new destination.",
            1 => "Now tap any waypoints, and then the destination.",
            _ if self.offers.read().is_empty() => {
                "There is no way through. Routes cross no blank hex, and no open water without a boat (see Size and scale)."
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
        let name = |hex: Hex| if map.label(hex).is_empty() { hex.to_string() } else { map.label(hex).into() };
        hexes.into_iter().map(|hex| (hex, name(hex))).collect()
    }
}

#[component]
pub fn RoutingOptions(routing: Routing) -> impl IntoView {
    let campaign = use_campaign();
    let Routing { points, is_drawn, passed_by, offers } = routing;
    let settlements = campaign.select(move |campaign| routing.settlements(campaign));
    let are_the_same = move || matches!(&offers.read()[..], [one, other] if one.way == other.way);
    view! {
        <p class="hint">{campaign.select(move |campaign| routing.lead(campaign))}</p>
        <div class="offers">
            <Indexed each=offers let(place, offer)>
                <WayCard place=place.now() offer passed_by />
            </Indexed>
        </div>
        <Show when=are_the_same>
            <p class="hint">"Here the fastest way is also the safest."</p>
        </Show>
        <div>
            <Keyed each=settlements key=|(hex, _): &(Hex, String)| hex.to_string() let(settlement)>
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
        <Show when=move || !points.read().is_empty()>
            <div class="row">
                <Button on_tap=move || points.set(Vec::new())>"Clear the points"</Button>
            </div>
        </Show>
    }
}

#[component]
fn WayCard(place: usize, offer: ReadSignal<Offer>, passed_by: RwSignal<Vec<Hex>>) -> impl IntoView {
    let (campaign, router) = (use_campaign(), use_router());
    let forecast = RwSignal::new(ForecastState::Waiting);
    let request = campaign.select(move |campaign| {
        Some(ForecastRequest::along(campaign.state(), campaign.moment(), offer.get().stretches))
    });
    follow_forecast(1 + place as u32, false.into(), request.into(), forecast);
    let outlook = move || match forecast.get() {
        ForecastState::Known { report, .. } => {
            let risks = report.chances.iter().map(|chance| format!("{} {}", chance.value, chance.note));
            [report.summary.clone()].into_iter().chain(risks).collect()
        }
        ForecastState::Lacking(Lacking::Party | Lacking::Bonuses(_)) => {
            vec!["A forecast needs a party with bonuses.".into()]
        }
        _ => vec!["…".to_owned()],
    };
    let size = move || {
        let offer = offer.read();
        let time = amounts::days(offer.stretches.iter().map(|stretch| stretch.length).sum());
        format!("{}, {}", words::capitalised(&time), words::count(offer.way.0.len() - 1, "hex", "hexes"))
    };
    let take = move || {
        let next = if campaign.now().moment().leg.is_some() { Screen::Travel } else { Screen::Plan };
        let command = Command::TakeWay { way: offer.get_untracked().way, passed_by: passed_by.get_untracked() };
        campaign.dispatch_then(command, || router.go(next));
    };
    let name = move || offer.read().aim.name();
    view! {
        <div class=if place == 0 { "way" } else { "way second" }>
            <h3>{name}</h3>
            <p>{size}</p>
            <div>
                <Lines each=outlook class="hint" />
            </div>
            <Button spoken=move || format!("Take it: {}", name()) on_tap=take>
                "Take it"
            </Button>
        </div>
    }
}
