//! The weather of a forecast's legs.

use crate::{Climate, Days, Dice, Outlook, Question, Season, Sky, Terrain, Weather, WeatherOdds};

#[derive(Clone, Debug)]
pub(super) struct Skies {
    outlook: Outlook,
    seasons: Vec<(u32, Season)>,
    chosen: Vec<(u32, Weather)>,
    /// By climate and season.
    odds: [[WeatherOdds; 4]; 4],
    /// What was drawn last.
    pub last: Option<Weather>,
}

impl Skies {
    pub fn of(question: &Question) -> Self {
        let mut odds = Climate::ALL.map(|climate| Season::ALL.map(|season| climate.odds(season)));
        for &(climate, season, own) in &question.climates {
            odds[climate as usize][season as usize] = own;
        }
        let seasons = question.seasons.clone();
        let chosen = question.chosen_weather.clone();
        Self { outlook: question.outlook, seasons, chosen, odds, last: None }
    }

    /// For a leg that starts at this time.
    #[inline]
    pub fn next(&mut self, clock: Days, terrain: &Terrain, dice: &mut Dice) -> Sky {
        let day = || clock.floor() + 1;
        let usual = match self.outlook {
            Outlook::Fixed(sky) => sky,
            Outlook::Drawn(climate, first_season) => {
                let begun = self.seasons.partition_point(|&(starts, _)| starts <= day());
                let season = self.seasons[..begun].last().map_or(first_season, |&(_, season)| season);
                let odds = &self.odds[terrain.climate.unwrap_or(climate) as usize][season as usize];
                let weather = odds.draw(terrain, self.last, &mut dice.split());
                (*self.last.insert(weather)).into()
            }
        };
        self.chosen.iter().find(|&&(on, _)| on == day()).map_or(usual, |&(_, weather)| weather.into())
    }
}
