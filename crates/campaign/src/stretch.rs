//! One stretch of a plan, and the edits to it.

use crate::limits::{self, Checked, Refusal};
use crate::map::Path;
use crate::{Measure, Ride, Settings, StretchId, TableId, Transport};
use rules::{Danger, Days, Stop, TerrainId, TravelMode};
use serde::{Deserialize, Serialize};

/// A stretch of the route, with what the rules do not need to know of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub id: StretchId,
    /// Empty for one that goes by its terrain.
    pub name: String,
    pub terrain: TerrainId,
    /// Planned days, with the transport or the multiplier counted.
    pub length: Days,
    /// With no transport, what the days are multiplied by, in percent.
    pub mount: u16,
    pub danger: Danger,
    pub road: bool,
    pub stop: Stop,
    /// What the stop is called.
    pub place: String,
    pub hit_points: Option<u16>,
    pub path: Path,
    /// Its true distance, if a map gave one. Difficult ground makes the days more, and not this.
    #[serde(default)]
    pub measured: Option<Days>,
    /// It follows a river, whatever the map says.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub river: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub downstream: bool,
    /// `None` is on foot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ride: Option<Ride>,
    /// Its own threshold for encounter checks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threshold: Option<u8>,
    /// It takes the place of the GM's other tables here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    #[serde(skip)]
    pub going: Going,
}

/// What the party does on a stretch. Only the route that is laid for a leg with no destination has any but the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Going {
    #[default]
    Crosses,
    Searches,
    /// It stays in its hex, and comes upon nothing.
    Lingers,
}

impl Stretch {
    pub fn new(terrain: TerrainId, length: Days) -> Self {
        Self {
            id: StretchId::default(),
            name: String::new(),
            terrain,
            length,
            mount: 100,
            danger: Danger::Slight,
            road: false,
            stop: Stop::None,
            place: String::new(),
            hit_points: None,
            path: Path::default(),
            measured: None,
            river: false,
            downstream: false,
            ride: None,
            threshold: None,
            table: None,
            going: Going::Crosses,
        }
    }

    pub fn title<'a>(&'a self, settings: &'a Settings) -> &'a str {
        if self.name.is_empty() { &settings.terrain(self.terrain).name } else { &self.name }
    }

    /// For ground behind the party: the stop that it has come to, if that has a name, or else the ground's title.
    pub fn place_reached<'a>(&'a self, settings: &'a Settings) -> &'a str {
        if self.stop == Stop::None || self.place.is_empty() { self.title(settings) } else { &self.place }
    }

    /// How far it is, as days on foot over easy ground.
    pub fn distance(&self) -> Days {
        self.measured.unwrap_or_else(|| self.walking_days(self.length))
    }

    /// Its size in the GM's measure: its planned days, or else its distance.
    pub fn extent(&self, measure: Measure) -> Days {
        if measure == Measure::Days { self.length } else { self.distance() }
    }

    pub fn is_navigated_in(&self, mode: TravelMode) -> bool {
        mode.rolls_navigation(self.road, self.river)
    }

    pub fn numbers(&self, settings: &Settings) -> rules::Stretch {
        let mut stretch = rules::Stretch::new(settings.terrain(self.terrain).numbers, self.length);
        (stretch.danger, stretch.road, stretch.stop) = (self.danger, self.road, self.stop);
        (stretch.hit_points, stretch.river) = (self.hit_points, self.river);
        if let Some(transport) = self.transport() {
            (stretch.is_ridden, stretch.is_by_ship) = (transport.numbers.is_ridden, transport.numbers.is_ship);
        }
        stretch
    }

    /// Cuts off and returns the first `days`. This keeps the rest, and the stop.
    pub(crate) fn cut(&mut self, days: Days) -> Self {
        let path = self.path.cut(days);
        let measured = self.measured.map(|all| all.share(days, self.length));
        self.measured = self.measured.zip(measured).map(|(all, covered)| all - covered);
        self.length = self.length - days;
        Self { length: days, stop: Stop::None, place: String::new(), hit_points: None, path, measured, ..self.clone() }
    }

    /// Whether a day on it and a day on the other are played alike.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let ground = |it: &Self| (it.terrain, it.danger, it.road, it.river, it.threshold, it.table, it.path.step());
        ground(self) == ground(other)
    }

    /// Adds like ground at its end.
    pub(crate) fn extend(&mut self, more: &Self) {
        self.measured = self.measured.map(|distance| distance + more.distance());
        self.length += more.length;
        self.path.hexes.extend(&more.path.hexes);
    }

    /// Its distance and its days both change by the ratio of `after` to `before`.
    pub(crate) fn rescale(&mut self, before: Days, after: Days) {
        self.measured = self.measured.map(|distance| distance.share(after, before));
        self.take(self.length.share(after, before));
    }

    /// The same hexes, in another time.
    pub(crate) fn take(&mut self, days: Days) {
        self.path.rescale(self.length, days);
        self.length = days;
    }

    pub(crate) fn check(&self, settings: &Settings) -> Checked {
        limits::optional_name(&self.name)?;
        limits::optional_name(&self.place)?;
        limits::ensure(self.length > Days::ZERO, "A stretch must be longer than 0.")?;
        check_days(self.length)?;
        limits::ensure((5..=1000).contains(&self.mount), "The days can be multiplied by 0.05 to 10.")?;
        limits::within(self.hit_points.unwrap_or(1), 1, limits::STRETCH_HIT_POINTS, "Hit points")?;
        limits::threshold(self.threshold)?;
        self.transport().map_or(Ok(()), Transport::check)?;
        settings.terrains.get(usize::from(self.terrain.0)).map(drop).ok_or(Refusal::Gone)
    }
}

pub(crate) fn check_days(days: Days) -> Checked {
    if days <= Days::whole(limits::ROUTE_DAYS) {
        return Ok(());
    }
    Err(Refusal::TooMany { what: "days for a route", limit: limits::ROUTE_DAYS as usize })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StretchEdit {
    Name(String),
    Place(String),
    Terrain(TerrainId),
    /// As days on foot over easy ground.
    Distance(Days),
    /// Planned days. A distance that the map gave stays as it is.
    Length(Days),
    Mount(u16),
    Danger(Danger),
    Road(bool),
    Stop(Stop),
    HitPoints(Option<u16>),
    River(bool),
    Downstream(bool),
    /// `None` is on foot.
    Transport(Option<Transport>),
    Threshold(Option<u8>),
    Table(Option<TableId>),
}

impl StretchEdit {
    /// Sets a stretch's [`Stretch::extent`].
    pub fn extent(extent: Days, measure: Measure) -> Self {
        if measure == Measure::Days { Self::Length(extent) } else { Self::Distance(extent) }
    }
}

impl Stretch {
    pub(crate) fn change(&mut self, edit: &StretchEdit) -> Checked {
        match *edit {
            StretchEdit::Name(ref name) => self.name = name.trim().into(),
            StretchEdit::Place(ref place) => self.place = place.trim().into(),
            StretchEdit::Terrain(terrain) => self.terrain = terrain,
            StretchEdit::Distance(distance) => {
                check_days(distance.scaled(1, 20))?;
                match self.measured {
                    Some(before) => self.rescale(before, distance),
                    None => self.take(self.planned_days(distance)),
                }
            }
            StretchEdit::Length(days) => self.take(days),
            StretchEdit::Mount(mount) => {
                limits::ensure(self.ride.is_none(), "A transport has its own miles a day. Go on foot first.")?;
                self.take(self.length.scaled(mount.max(1).into(), self.mount.into()));
                self.mount = mount;
            }
            StretchEdit::Danger(danger) => self.danger = danger,
            StretchEdit::Road(road) => self.road = road,
            StretchEdit::Stop(stop) => self.stop = stop,
            StretchEdit::HitPoints(points) => self.hit_points = points,
            StretchEdit::River(river) => {
                self.river = river;
                self.set_downstream(self.downstream && river);
            }
            StretchEdit::Downstream(downstream) => self.set_downstream(downstream && self.river),
            StretchEdit::Transport(ref transport) => self.go_by(transport.as_ref(), self.downstream),
            StretchEdit::Threshold(threshold) => self.threshold = threshold,
            StretchEdit::Table(table) => self.table = table,
        }
        Ok(())
    }
}
