//! The weather of each day. It is not stored: it follows from the seed, the day and the ground, so it is the same
//! whenever it is looked at. A leg takes the weather of the day that it starts on.

use super::{SeasonWeather, Temperature, WeatherKind};
use crate::leg::find;
use crate::{Moment, State, fingerprint};
use rules::{Dice, Hour, Season, TerrainId};

/// Each day's weather comes of the last. So many days back, where that chain began no longer matters.
const DAYS_OF_MEMORY: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DayAhead {
    pub day: u32,
    pub weather: WeatherKind,
    pub temperature: Temperature,
    pub is_chosen: bool,
}

impl Moment {
    /// The first day on which another leg could start.
    pub(crate) fn first_day_ahead(&self) -> u32 {
        self.first_day_of_leg().map_or(self.day, |day| day.max(self.clock.floor()) + 1)
    }
}

impl State {
    pub fn season_on(&self, day: u32) -> Season {
        let by_date = self.settings.calendar.as_ref().and_then(|calendar| calendar.season_on(day));
        by_date.map_or(self.plan.season, |season| season.weather)
    }

    fn usual_weather(&self, season: Season, terrain: TerrainId) -> SeasonWeather {
        let climate = self.settings.terrain(terrain).numbers.climate.unwrap_or(self.plan.climate);
        self.settings.climates.get(climate, season)
    }

    fn chosen_weather(&self, day: u32) -> Option<WeatherKind> {
        let for_next_leg = self.live.journey.as_ref().and_then(|journey| journey.next_weather);
        find(&self.live.chosen_weather, &day).copied().or(for_next_leg.map(Into::into))
    }

    pub(crate) fn weather_on(&self, day: u32, terrain: TerrainId) -> WeatherKind {
        self.chosen_weather(day).or(self.plan.fixed_weather).unwrap_or_else(|| self.drawn_weather(day, terrain))
    }

    fn drawn_weather(&self, day: u32, terrain: TerrainId) -> WeatherKind {
        let usual = self.usual_weather(self.season_on(day), terrain);
        let ground = self.settings.terrain(terrain);
        let dice = |link: u32| Dice::keyed(&[self.live.seed.into(), fingerprint("weather"), link.into()]);
        let chain = (day..=day.saturating_add(DAYS_OF_MEMORY)).map(dice);
        self.settings.climates.draw(&usual, &ground.numbers, chain)
    }

    pub fn temperature(&self, day: u32, terrain: TerrainId, weather: WeatherKind) -> Temperature {
        let usual = match self.settings.terrain(terrain).look {
            TerrainId::UNDERGROUND => Temperature::Cool,
            _ => self.usual_weather(self.season_on(day), terrain).temperature,
        };
        usual.under(self.settings.climates.counts_as(weather))
    }

    /// From the first day ahead, each over the ground that the plan has for it.
    pub fn days_ahead(&self, moment: &Moment, count: u32) -> Vec<DayAhead> {
        let first = moment.first_day_ahead();
        let ahead = |day| {
            let terrain = self.ground_expected_on(day, moment);
            let weather = self.weather_on(day, terrain);
            let temperature = self.temperature(day, terrain, weather);
            DayAhead { day, weather, temperature, is_chosen: self.chosen_weather(day).is_some() }
        };
        (first..first + count).map(ahead).collect()
    }

    /// With no route, it is the last that the party crossed.
    fn ground_expected_on(&self, day: u32, moment: &Moment) -> TerrainId {
        let mut reached = moment.numbers.progress.elapsed;
        let under_way = moment.plan.ahead.iter().find(|stretch| {
            reached += stretch.length;
            reached.reaches(Hour::Midday.on(day))
        });
        let crossed = || moment.plan.behind.last().or(self.past.last()?.route.last());
        under_way.or(moment.plan.ahead.last()).or_else(crossed).map_or(TerrainId::GRASSLAND, |it| it.terrain)
    }
}
