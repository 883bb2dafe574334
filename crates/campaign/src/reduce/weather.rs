//! Giving a leg the weather of its day, and choosing a day's weather ahead.

use super::Reducer;
use crate::limits::{self, Checked};
use crate::weather::WeatherKind;

impl Reducer<'_> {
    pub(super) fn choose_weather(&mut self, day: u32, weather: Option<WeatherKind>) -> Checked {
        let first = self.moment.first_day_ahead();
        limits::ensure(day >= first, "That day has come. Change this leg’s weather instead.")?;
        let live = &mut self.state.live;
        live.journey.iter_mut().for_each(|journey| journey.next_weather = None);
        live.chosen_weather.retain(|&(other, _)| other != day && other + 1 >= first);
        live.chosen_weather.extend(weather.map(|weather| (day, weather)));
        Ok(())
    }

    pub(super) fn bring_weather(&mut self) -> Checked {
        let Some((day, stretch)) = self.moment.first_day_of_leg().zip(self.moment.stretch.as_ref()) else {
            return Ok(());
        };
        let weather = self.state.weather_on(day, stretch.terrain);
        let journey = self.journey()?;
        journey.inputs.sky = weather.into();
        journey.next_weather = None;
        self.refresh()
    }
}
