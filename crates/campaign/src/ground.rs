//! What a stretch and the map under it say of encounters there.

use crate::events::Spot;
use crate::map::{Hex, Region};
use crate::{State, Stretch};
use rules::{Days, Position};

impl State {
    fn region_at(&self, hex: Option<Hex>) -> Option<&Region> {
        self.map.as_ref()?.region(hex?)
    }

    pub(crate) fn spot(&self, stretch: &Stretch, hex: Option<Hex>, is_night: bool) -> Spot {
        Spot {
            terrain: stretch.terrain,
            road: stretch.road,
            river: stretch.river || self.map.as_ref().zip(hex).is_some_and(|(map, hex)| map.cell(hex).river),
            region: self.region_at(hex).map(|region| region.id),
            is_night,
            table: stretch.table,
        }
    }

    /// The rules know only planned days, which a transport has changed. This is the distance in them.
    pub(crate) fn distance_over(&self, from: Position, days: Days) -> Days {
        self.plan.distance_over(&self.plan.route(&self.settings), from, days)
    }

    /// A stretch's own threshold comes before its region's.
    pub(crate) fn threshold_at(&self, stretch: &Stretch, hex: Option<Hex>) -> Option<u8> {
        stretch.threshold.or_else(|| self.region_at(hex)?.threshold)
    }

    /// The same along a whole route, as the forecast takes it.
    pub(crate) fn thresholds_along(&self, stretches: &[Stretch]) -> Vec<(Days, Option<u8>)> {
        let mut thresholds = Vec::new();
        let mut behind = Days::ZERO;
        for stretch in stretches {
            for (place, &hex) in stretch.path.hexes.iter().enumerate() {
                let entered = stretch.path.days_to(place).min(stretch.length);
                thresholds.push((behind + entered, self.threshold_at(stretch, Some(hex))));
            }
            behind += stretch.length;
            thresholds.push((behind, self.threshold_at(stretch, stretch.path.hexes.last().copied())));
        }
        if thresholds.iter().all(|(_, threshold)| threshold.is_none()) { Vec::new() } else { thresholds }
    }
}
