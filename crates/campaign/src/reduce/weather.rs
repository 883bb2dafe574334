//! Drawing each leg's weather one leg ahead, so that the GM can see it coming and overrule it.

use super::Reducer;
use crate::limits::Checked;
use rules::{TerrainId, Weather};

impl Reducer<'_> {
    pub(super) fn choose_coming(&mut self, weather: Weather) -> Checked {
        let journey = self.journey()?;
        journey.coming = weather;
        journey.coming_over = None;
        Ok(())
    }

    pub(super) fn draw_coming_unless_chosen(&mut self) {
        if self.state.live.journey.as_ref().is_some_and(|journey| journey.coming_over.is_some()) {
            self.draw_coming();
        }
    }

    /// Over the ground where the open leg starts.
    pub(super) fn draw_coming(&mut self) {
        let Some(journey) = &self.state.live.journey else { return };
        let Some(terrain) = self.state.plan.ahead.get(journey.position.stretch).map(|it| it.terrain) else { return };
        let coming = self.weather_over(terrain, (journey.leg > 0).then_some(journey.inputs.sky.weather), 1);
        if let Some(journey) = &mut self.state.live.journey {
            journey.coming = coming;
            journey.coming_over = Some(terrain);
        }
    }

    /// Gives a new leg the weather that was coming, or draws again if that was for other ground.
    pub(super) fn bring_weather(&mut self) -> Checked {
        let terrain = self.moment.stretch.as_ref().map(|stretch| stretch.terrain);
        let journey = self.journey()?;
        let (coming, drawn_over) = (journey.coming, journey.coming_over);
        let weather = match drawn_over.zip(terrain) {
            Some((drawn_over, terrain)) if drawn_over != terrain => self.weather_over(terrain, Some(coming), 0),
            _ => coming,
        };
        self.inputs()?.sky = weather.into();
        self.draw_coming();
        Ok(())
    }

    fn weather_over(&self, terrain: TerrainId, last: Option<Weather>, legs_ahead: u64) -> Weather {
        let (plan, terrain) = (&self.state.plan, &self.state.settings.terrain(terrain).numbers);
        let drawn = || plan.climate.draw(plan.season, terrain, last, &mut self.state.dice("weather", legs_ahead, 0));
        plan.fixed_weather.unwrap_or_else(drawn)
    }
}
