//! How long ground takes on average, for ranking ways without playing them.

use crate::{Days, Journey, Leg, LegStep, Member, Odds, Route, Ruling, Stretch, Weather};

/// A navigator who cannot succeed would make every way off the road equally endless.
const LEAST_CHANCE: f64 = 0.05;
const STAND_IN_LEVEL: u8 = 3;

impl Journey {
    /// The time that this party would take over a stretch in fair weather, with what losing the way costs on average.
    /// It counts no boon. With nobody travelling, it assumes a navigator of level 3 with no bonus.
    pub fn expected_time(&self, stretch: Stretch) -> Days {
        let mode = self.travel_mode();
        let party =
            if self.present().next().is_some() { self.party.clone() } else { vec![Member::new(STAND_IN_LEVEL)] };
        let mut trial =
            Self::new(self.rulebook.clone(), Route::with_pool(mode, vec![stretch], self.route.pool_percent()), party);
        trial.orders = self.orders;
        trial.orders.stay_put = false;
        let leg = Leg::set_out_under(&trial, Weather::Clear.into()).expect("the route has a stretch");
        let chance_at = |step| {
            let test = leg.test_at(&trial, step, leg.crew_at(&trial, step), Ruling::default());
            Odds::of(&test).success().max(LEAST_CHANCE)
        };
        let is_favored = trial.is_favored(stretch.terrain.id);
        if mode.rules().leg_is_a_day {
            let is_sure = is_favored || !mode.rolls_navigation(stretch.road, stretch.river);
            let share_of_ground = if is_sure { 1.0 } else { (1.0 + chance_at(LegStep::Navigation)) / 2.0 };
            let days = stretch.length.to_f64() / leg.pace(&trial).days_march().to_f64() / share_of_ground;
            return Days::from_f64(days).unwrap_or(stretch.length);
        }
        let mut days = trial.time_ahead().to_f64();
        if mode.has(LegStep::Orientation) && !is_favored {
            let quarters_of_speed = 3.0 + chance_at(LegStep::Orientation);
            days *= 4.0 / quarters_of_speed;
        }
        if mode.has(LegStep::Navigation) && !stretch.road {
            let damage = leg.damage_by(&trial, leg.crew_at(&trial, LegStep::Navigation).roller);
            let (least, most) = damage.range();
            let points = stretch.length.to_f64() * f64::from(stretch.terrain.hit_die.sides() + 1) / 2.0;
            let points = points * f64::from(self.route.pool_percent()) / f64::from(Route::WHOLE_POOL);
            let hits = points / (f64::from(least + most) / 2.0);
            let misses = hits * (1.0 / chance_at(LegStep::Navigation) - 1.0);
            days += misses * Leg::time_lost(is_favored).to_f64();
        }
        Days::from_f64(days).unwrap_or(stretch.length)
    }
}
