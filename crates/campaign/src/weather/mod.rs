//! Kinds of weather and climates, as the GM has made them, and the weather of each day.

mod days;
mod temperature;

pub use days::DayAhead;
pub use temperature::Temperature;

use crate::limits::{self, Checked};
use rules::{Climate, Dice, Season, Sky, Terrain, Weather, WeatherOdds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum WeatherKind {
    Standard(Weather),
    /// By its place in [`Climates::own`].
    Own(u8),
}

impl WeatherKind {
    /// Among all kinds, of which the standard ones come first.
    pub fn place(self) -> usize {
        match self {
            Self::Standard(weather) => weather as usize,
            Self::Own(place) => Weather::ALL.len() + usize::from(place),
        }
    }
}

impl Default for WeatherKind {
    fn default() -> Self {
        Weather::Clear.into()
    }
}

impl From<Weather> for WeatherKind {
    fn from(weather: Weather) -> Self {
        Self::Standard(weather)
    }
}

/// A leg's weather.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegWeather {
    #[serde(rename = "weather")]
    pub kind: WeatherKind,
    /// The GM has marked it as typical here.
    pub typical: bool,
}

impl<Kind: Into<WeatherKind>> From<Kind> for LegWeather {
    fn from(kind: Kind) -> Self {
        Self { kind: kind.into(), typical: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnWeather {
    pub name: String,
    /// The standard kind whose DC and picture it has, and that it comes and goes with.
    pub counts_as: Weather,
    /// It keeps its place, and its name for the journal.
    pub is_removed: bool,
}

/// One season of one climate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonWeather {
    pub climate: Climate,
    pub season: Season,
    /// By [`WeatherKind::place`]. Any beyond its end is 0.
    pub weights: Vec<u8>,
    pub severe_percent: u8,
    pub temperature: Temperature,
}

/// The default is the standard kinds and climates.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Climates {
    pub own: Vec<OwnWeather>,
    pub edited: Vec<SeasonWeather>,
}

impl SeasonWeather {
    pub fn standard(climate: Climate, season: Season) -> Self {
        let odds = climate.odds(season);
        let weights = odds.weights.map(|it| it as u8).into();
        let temperature = Temperature::usual(climate, season);
        Self { climate, season, weights, severe_percent: odds.severe_percent, temperature }
    }

    pub fn weight(&self, kind: WeatherKind) -> u8 {
        self.weights.get(kind.place()).copied().unwrap_or(0)
    }

    pub fn set_weight(&mut self, kind: WeatherKind, weight: u8) {
        let place = kind.place();
        self.weights.resize(self.weights.len().max(place + 1), 0);
        self.weights[place] = weight;
    }
}

impl Climates {
    /// Those that have not been removed.
    pub fn kinds(&self) -> Vec<WeatherKind> {
        let own = (0..).zip(&self.own).filter(|(_, own)| !own.is_removed).map(|(place, _)| WeatherKind::Own(place));
        Weather::ALL.into_iter().map(WeatherKind::Standard).chain(own).collect()
    }

    /// Replaces the kind at this place, or adds one.
    pub fn put_own(&mut self, place: Option<u8>, own: OwnWeather) {
        crate::settings::put(&mut self.own, place, own);
    }

    pub fn counts_as(&self, kind: WeatherKind) -> Weather {
        match kind {
            WeatherKind::Standard(weather) => weather,
            WeatherKind::Own(place) => self.own.get(usize::from(place)).map_or(Weather::Clear, |own| own.counts_as),
        }
    }

    pub fn sky(&self, LegWeather { kind, typical }: LegWeather) -> Sky {
        Sky { weather: self.counts_as(kind), typical }
    }

    pub fn get(&self, climate: Climate, season: Season) -> SeasonWeather {
        let edited = self.edited.iter().find(|it| (it.climate, it.season) == (climate, season));
        edited.cloned().unwrap_or_else(|| SeasonWeather::standard(climate, season))
    }

    pub fn set(&mut self, weather: SeasonWeather) {
        self.edited.retain(|it| (it.climate, it.season) != (weather.climate, weather.season));
        if weather != SeasonWeather::standard(weather.climate, weather.season) {
            self.edited.push(weather);
        }
    }

    /// As the rules know it: each of the GM's kinds adds to the one that it counts as.
    pub(crate) fn odds(&self, weather: &SeasonWeather) -> WeatherOdds {
        let mut odds = weather.climate.odds(weather.season);
        odds.severe_percent = weather.severe_percent;
        odds.weights.fill(0);
        for kind in self.kinds() {
            odds.weights[self.counts_as(kind) as usize] += u16::from(weather.weight(kind));
        }
        odds
    }

    /// The last of a chain of days, each drawn with its own dice from the one before.
    fn draw(&self, usual: &SeasonWeather, terrain: &Terrain, chain: impl Iterator<Item = Dice>) -> WeatherKind {
        let odds = self.odds(usual);
        let kinds = self.kinds();
        chain.fold(WeatherKind::default(), |last, mut dice| {
            let drawn = odds.draw(terrain, Some(self.counts_as(last)), &mut dice);
            let weight =
                |&kind: &WeatherKind| if self.counts_as(kind) == drawn { usual.weight(kind).into() } else { 0 };
            dice.weighted(&kinds.iter().map(weight).collect::<Vec<_>>()).map_or(drawn.into(), |place| kinds[place])
        })
    }

    pub(crate) fn check(&self) -> Checked {
        limits::at_most(self.own.len(), limits::KINDS_OF_WEATHER, "kinds of weather of your own")?;
        self.own.iter().try_for_each(|own| limits::name(&own.name))?;
        self.edited.iter().try_for_each(|it| limits::within(it.severe_percent, 0, 100, "The share of severe days"))
    }
}
