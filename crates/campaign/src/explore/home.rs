//! The way back to shelter, which takes the place of a destination in the forecast.

use crate::map::Wayfinder;
use crate::{Moment, State, Stretch};

impl Moment {
    /// From the party's true place to the nearest settlement that it has seen. `None` if it is in one, or has no
    /// way to any. It may search the whole map, so it is not for every tap.
    pub fn way_home(&self, state: &State) -> Option<Vec<Stretch>> {
        let party = self.plan.exploration.as_ref()?;
        let map = &party.charted(state.map.as_ref()?, self.settings.rulebook.exploring.sight);
        let is_home = |hex| map.cell(hex).settlement && map.cell(hex).is_known();
        map.hexes().find(|&hex| is_home(hex))?;
        let finder = Wayfinder::new(map, self);
        Some(finder.stretches(&finder.to_nearest(party.at, is_home)?, &[]))
    }
}
