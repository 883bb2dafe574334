//! What the party travels by: the miles of its day, and the ground that it can cross.

use crate::{Biome, Days, Stretch};
use serde::{Deserialize, Serialize};

/// The ground that a transport can cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ground {
    Land,
    RoadsAndGentle,
    RiversAndOpenWater,
    OpenWater,
    /// And none of it is difficult.
    Any,
}

impl Ground {
    pub const ALL: &[Self] = &[Self::Land, Self::RoadsAndGentle, Self::RiversAndOpenWater, Self::OpenWater, Self::Any];

    /// Whether rough land slows it.
    pub fn can_be_difficult(self) -> bool {
        matches!(self, Self::Land | Self::RoadsAndGentle)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transport {
    /// Of a planned day.
    pub miles: u16,
    /// The same down a river, if that differs.
    pub miles_downstream: Option<u16>,
    pub ground: Ground,
    /// Those in it have advantage on Travel saves.
    pub is_ridden: bool,
    /// It goes by day and night, with no pace and no forced march.
    pub is_ship: bool,
}

impl Transport {
    /// A mount goes no further in a day.
    pub const ON_FOOT: Self =
        Self { miles: 24, miles_downstream: None, ground: Ground::Land, is_ridden: false, is_ship: false };
    pub const WAGON: Self = Self { ground: Ground::RoadsAndGentle, is_ridden: true, ..Self::ON_FOOT };
    pub const ROWBOAT: Self =
        Self { miles: 12, miles_downstream: Some(36), ground: Ground::RiversAndOpenWater, ..Self::WAGON };
    pub const SAILING_SHIP: Self = Self { miles: 48, ground: Ground::OpenWater, is_ship: true, ..Self::WAGON };

    /// At a flying speed in feet.
    pub const fn flying(feet: u16) -> Self {
        Self { miles: ((feet as u32 * 8 + 5) / 10) as u16, ground: Ground::Any, ..Self::ON_FOOT }
    }

    /// The speed in feet at which a flyer covers its miles.
    pub const fn flying_speed(&self) -> u16 {
        ((self.miles as u32 * 10 + 4) / 8) as u16
    }

    /// The rules do not know which of the GM's terrains are water. A road over it is a bridge.
    pub fn crosses(&self, stretch: &Stretch, is_open_water: bool) -> bool {
        match self.ground {
            Ground::Land => !is_open_water || stretch.road,
            Ground::RoadsAndGentle => stretch.road || (stretch.terrain.biome == Biome::Gentle && !is_open_water),
            Ground::RiversAndOpenWater => is_open_water || stretch.river,
            Ground::OpenWater => is_open_water,
            Ground::Any => true,
        }
    }

    fn miles_a_day(&self, is_downstream: bool) -> u64 {
        self.miles_downstream.filter(|_| is_downstream).unwrap_or(self.miles).max(1).into()
    }

    /// The planned days of ground that takes so long on foot.
    pub fn days_over(&self, on_foot: Days, is_downstream: bool) -> Days {
        on_foot.scaled(Self::ON_FOOT.miles.into(), self.miles_a_day(is_downstream))
    }

    /// The days on foot of ground that it covers in so many planned days.
    pub fn days_on_foot(&self, planned: Days, is_downstream: bool) -> Days {
        planned.scaled(self.miles_a_day(is_downstream), Self::ON_FOOT.miles.into())
    }
}
