//! The journey as the GM planned it: its ends and its stretches.

mod edit;
mod retrace;
mod transport;

pub use edit::{RouteChange, RouteEdit};
pub use retrace::GivenUp;
pub(crate) use retrace::{Start, reversed};

use crate::explore::Exploration;
use crate::limits::{self, Checked};
use crate::map::{Hex, Map, Path};
use crate::stretch::check_days;
use crate::weather::WeatherKind;
use crate::{Settings, Stretch, StretchId, Transport, Tuned};
use rules::{Climate, Days, Fights, Position, Route, Season, Stop, TravelMode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Destination {
    pub name: String,
    /// Players may read its name. One that comes from a hidden hex is the GM's until the party arrives.
    pub is_known: bool,
    /// The hex that it names. The name holds only while the way ends there.
    #[serde(default)]
    pub(crate) hex: Option<Hex>,
}

impl Destination {
    pub(crate) fn known(name: &str) -> Self {
        Self { name: name.into(), is_known: true, hex: None }
    }

    /// With no name if the hex has no label.
    pub(crate) fn at(hex: Hex, map: &Map) -> Self {
        let name = map.label(hex);
        Self { name: name.into(), is_known: name.is_empty() || map.cell(hex).revealed, hex: Some(hex) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub from: String,
    /// What the journey sets out from, which a way back ends in.
    #[serde(default)]
    pub start: Stop,
    pub to: Destination,
    pub mode: TravelMode,
    /// Frozen ground. The party's position counts from the start of `ahead`.
    pub behind: Vec<Stretch>,
    pub ahead: Vec<Stretch>,
    /// The hit points of the frozen ground.
    pub points_behind: u32,
    /// How much of `behind` lay before the party last turned back.
    pub turned_at: usize,
    /// What lay ahead when it did, until it takes a new course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_up: Option<GivenUp>,
    /// The hex that the journey starts from.
    pub origin: Option<Hex>,
    pub climate: Climate,
    /// Unless the calendar has seasons.
    pub season: Season,
    /// What every leg starts with. `None` draws it from the climate.
    pub fixed_weather: Option<WeatherKind>,
    pub fights: Fights,
    /// A day of the campaign.
    pub deadline: Option<u32>,
    /// What new stretches and ways across the map go by, where it can cross them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transport: Option<Transport>,
    /// `Some` while the party has no destination. Then there is no stretch behind or ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exploration: Option<Exploration>,
    /// The distance that this journey has covered besides `behind`: while it explored, and before.
    #[serde(default)]
    pub wandered: Days,
    /// These three last for one journey: see [`Tuning`](crate::Tuning).
    #[serde(default = "whole_pool")]
    pub pool_percent: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rest_at: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tuned: Option<Tuned>,
}

fn whole_pool() -> u16 {
    Route::WHOLE_POOL
}

impl Plan {
    pub(crate) fn new(mode: TravelMode) -> Self {
        Self {
            from: String::new(),
            start: Stop::None,
            to: Destination::known(""),
            mode,
            behind: Vec::new(),
            ahead: Vec::new(),
            points_behind: 0,
            turned_at: 0,
            given_up: None,
            origin: None,
            climate: Climate::default(),
            season: Season::default(),
            fixed_weather: None,
            fights: Fights::default(),
            deadline: None,
            transport: None,
            exploration: None,
            wandered: Days::ZERO,
            pool_percent: Route::WHOLE_POOL,
            rest_at: None,
            tuned: None,
        }
    }

    /// An empty plan that starts from `from` in the same lands.
    pub(crate) fn sequel(&self, from: String) -> Self {
        let Self { climate, season, fixed_weather, fights, .. } = *self;
        let start = self.behind.last().map_or(self.start, |last| last.stop);
        Self {
            from,
            start,
            climate,
            season,
            fixed_weather,
            fights,
            transport: self.transport.clone(),
            ..Self::new(self.mode)
        }
    }

    pub fn is_exploring(&self) -> bool {
        self.exploration.is_some()
    }

    pub fn route(&self, settings: &Settings) -> Route {
        self.route_along(&self.ahead, settings)
    }

    pub(crate) fn route_along(&self, stretches: &[Stretch], settings: &Settings) -> Route {
        Route::with_pool(
            self.mode,
            stretches.iter().map(|stretch| stretch.numbers(settings)).collect(),
            self.pool_percent,
        )
    }

    /// The hexes that the party has stood in on this journey, in order.
    pub fn trail(&self) -> impl Iterator<Item = Hex> + '_ {
        self.origin.into_iter().chain(self.behind.iter().flat_map(|stretch| stretch.path.hexes.iter().copied()))
    }

    /// The hexes that it has yet to enter.
    pub fn hexes_ahead(&self) -> impl Iterator<Item = Hex> + '_ {
        self.ahead.iter().flat_map(|stretch| stretch.path.hexes.iter().copied())
    }

    /// The last hex of the route.
    pub(crate) fn end(&self) -> Option<Hex> {
        last_hex(&self.ahead).or(last_hex(&self.behind))
    }

    pub fn length_behind(&self) -> Days {
        self.behind.iter().map(|stretch| stretch.length).sum()
    }

    pub fn length_ahead(&self) -> Days {
        self.ahead.iter().map(|stretch| stretch.length).sum()
    }

    /// How many whole quarters of the way are behind.
    pub fn quarters_behind(&self) -> u8 {
        let behind = self.length_behind();
        (behind.ticks().saturating_mul(4) / (behind + self.length_ahead()).ticks().max(1)) as u8
    }

    /// How far it is, from a position on `route`, to so many planned days further.
    pub(crate) fn distance_over(&self, route: &Route, from: Position, mut days: Days) -> Days {
        let mut distance = Days::ZERO;
        let mut already_covered = route.days_into(from);
        for stretch in self.ahead.iter().skip(from.stretch) {
            let length = days.min(stretch.length - std::mem::take(&mut already_covered));
            distance += stretch.distance().share(length, stretch.length);
            days = days - length;
        }
        distance
    }

    /// Whether the party has covered any of this stretch.
    pub fn has_entered(&self, id: StretchId) -> bool {
        self.behind.iter().any(|stretch| stretch.id == id)
    }

    /// Gives up a destination that was named for a hex where the way no longer ends, or arriving would announce it.
    pub(crate) fn follow_way_to_its_end(&mut self, map: Option<&Map>) {
        let end = self.end();
        if self.to.hex.is_some() && self.to.hex != end {
            self.to = end.zip(map).map_or(Destination::known(""), |(end, map)| Destination::at(end, map));
        }
    }

    pub(crate) fn forget_map(&mut self) {
        self.origin = None;
        self.to.hex = None;
        self.given_up.take_if(|given_up| given_up.is_on_map());
        self.behind.iter_mut().chain(&mut self.ahead).for_each(|stretch| stretch.path = Path::default());
    }

    /// Moves the ground behind `at` out of the route, splitting the present stretch.
    pub(crate) fn freeze(&mut self, route: &Route, at: Position) {
        let has_pool = self.mode.rules().has_pool;
        let mut covered: Vec<Stretch> = self.ahead.drain(..at.stretch).collect();
        if let Some(stretch) = self.ahead.first_mut().filter(|_| !at.is_at_border()) {
            covered.push(stretch.cut(route.days_into(at)));
            if has_pool {
                stretch.hit_points = stretch.hit_points.map(|_| route.left_in_stretch(at) as u16);
            }
        }
        if has_pool {
            self.points_behind = self.points_behind.saturating_add(route.covered(at) as u32);
        }
        self.leave_behind(covered);
    }

    /// The pieces of a stretch that was split are joined again, unless it was edited between them.
    pub(crate) fn leave_behind(&mut self, covered: Vec<Stretch>) {
        for piece in covered.into_iter().filter(|stretch| stretch.length > Days::ZERO) {
            let kind = |it: &Stretch| (it.id, it.mount, it.downstream);
            match self.behind.last_mut() {
                Some(last) if last.is_like(&piece) && kind(last) == kind(&piece) && last.ride == piece.ride => {
                    last.extend(&piece);
                    let length = last.length;
                    let measured = last.measured;
                    let path = std::mem::take(&mut last.path);
                    *last = Stretch { length, measured, path, hit_points: None, ..piece };
                }
                _ => self.behind.push(piece),
            }
        }
    }

    pub(crate) fn check(&self, settings: &Settings) -> Checked {
        limits::optional_name(&self.from)?;
        limits::optional_name(&self.to.name)?;
        limits::at_most(self.ahead.len(), limits::STRETCHES, "stretches")?;
        self.behind.iter().chain(&self.ahead).try_for_each(|stretch| stretch.check(settings))?;
        self.given_up.iter().try_for_each(|given_up| given_up.check(settings))?;
        check_days(self.length_ahead())?;
        self.transport.iter().try_for_each(Transport::check)?;
        self.tuned.iter().try_for_each(|tuned| tuned.before.check())?;
        limits::whole((1..=limits::POOL_PERCENT).contains(&self.pool_percent) && self.rest_at != Some(0))?;
        limits::within(self.deadline.unwrap_or(1), 1, limits::CAMPAIGN_DAYS.into(), "The deadline")?;
        limits::within(self.fights.percent_of_legs, 0, 100, "The share of legs")
    }
}

pub(crate) fn last_hex(stretches: &[Stretch]) -> Option<Hex> {
    stretches.iter().flat_map(|stretch| &stretch.path.hexes).next_back().copied()
}
