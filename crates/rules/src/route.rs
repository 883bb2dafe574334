//! A route: its stretches, how it is measured, and moving along it.

use crate::{Biome, Days, Dice, Die, Terrain, TravelMode};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    Safe,
    Slight,
    Moderate,
    High,
    Deadly,
}

impl Danger {
    pub const ALL: [Self; 5] = [Self::Safe, Self::Slight, Self::Moderate, Self::High, Self::Deadly];

    /// The damage die: the more danger, the smaller.
    #[inline]
    pub fn die(self) -> Die {
        match self {
            Self::Safe => Die::D12,
            Self::Slight => Die::D10,
            Self::Moderate => Die::D8,
            Self::High => Die::D6,
            Self::Deadly => Die::D4,
        }
    }
}

/// What lies at the end of a stretch. No leg passes a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    #[default]
    None,
    Halt,
    Settlement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stretch {
    pub terrain: Terrain,
    /// Planned days at a regular pace, with difficult ground and any mount counted.
    pub length: Days,
    pub danger: Danger,
    pub road: bool,
    pub stop: Stop,
    /// Hit points that the GM rolled or typed, in place of the average.
    pub hit_points: Option<u16>,
    /// It follows a river.
    #[serde(default)]
    pub river: bool,
    /// The party rides in a wagon or a vessel, and has advantage on Travel saves.
    #[serde(default)]
    pub is_ridden: bool,
    /// A ship has no pace and no forced march.
    #[serde(default)]
    pub is_by_ship: bool,
}

impl Stretch {
    /// Slightly dangerous, with no road and no stop.
    pub fn new(terrain: Terrain, length: Days) -> Self {
        Self {
            terrain,
            length,
            danger: Danger::Slight,
            road: false,
            stop: Stop::None,
            hit_points: None,
            river: false,
            is_ridden: false,
            is_by_ship: false,
        }
    }

    /// The planned days of a distance over this ground. Off the road, moderate ground takes half as long again
    /// and harsh ground twice as long.
    pub fn with_difficult_ground(self) -> Self {
        let halves = match self.terrain.biome {
            _ if self.road => 2,
            Biome::Gentle => 2,
            Biome::Moderate => 3,
            Biome::Harsh => 4,
        };
        Self { length: self.length.scaled(halves, 2), ..self }
    }

    /// Ranks ways for safety: days, weighed by the biome and by the danger, which doubles with each level.
    pub fn exposure(&self) -> Days {
        let biome = match self.terrain.biome {
            Biome::Gentle => 1,
            Biome::Moderate => 2,
            Biome::Harsh => 4,
        };
        let danger = match self.danger {
            Danger::Safe => 1,
            Danger::Slight => 2,
            Danger::Moderate => 4,
            Danger::High => 8,
            Danger::Deadly => 16,
        };
        self.length.scaled(biome + danger, 1)
    }

    /// Two stretches that add up to this one. The second keeps the stop.
    pub fn halves(self) -> [Self; 2] {
        let length = self.length.scaled(1, 2);
        let points = self.hit_points.map(|points| points / 2);
        let rest = self.hit_points.zip(points).map(|(all, first)| all - first);
        [
            Self { length, hit_points: points.map(|points| points.max(1)), stop: Stop::None, ..self },
            Self { length: self.length - length, hit_points: rest, ..self },
        ]
    }

    /// One hit die for each day, and a share of one for a part of a day. At least 1.
    pub fn roll_hit_points(&self, dice: &mut Dice) -> u16 {
        let whole = self.length.floor();
        let mut roll = || u64::from(dice.roll(self.terrain.hit_die));
        let part = roll() * (self.length - Days::whole(whole)).0 / Days::TICKS;
        let total = part + (0..whole).map(|_| roll()).sum::<u64>();
        total.clamp(1, u16::MAX.into()) as u16
    }
}

/// A place on a [`Route`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The stretch that lies under the next step; the number of stretches once the route is done.
    pub stretch: usize,
    /// How much of that stretch is behind, in the route's measure.
    pub(crate) into: u64,
}

impl Position {
    /// No ground of the present stretch has been covered.
    pub fn is_at_border(self) -> bool {
        self.into == 0
    }
}

/// Stretches, measured for a mode: in hit points where there is a pool, otherwise in fractions of a day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    mode: TravelMode,
    stretches: Vec<Stretch>,
    /// Where each stretch starts, and last where the route ends.
    marks: Vec<u64>,
    #[serde(default = "whole_pool")]
    pool_percent: u16,
}

fn whole_pool() -> u16 {
    Route::WHOLE_POOL
}

impl Route {
    /// In percent.
    pub const WHOLE_POOL: u16 = 100;

    pub fn for_mode(mode: TravelMode, stretches: Vec<Stretch>) -> Self {
        Self::with_pool(mode, stretches, Self::WHOLE_POOL)
    }

    /// Each stretch that has no hit points of its own is worth this share of its average.
    pub fn with_pool(mode: TravelMode, stretches: Vec<Stretch>, pool_percent: u16) -> Self {
        // A die's average ends in a half, so the running total is kept in half-ticks.
        const POINT: u64 = 2 * Days::TICKS;
        let mut marks = vec![0];
        let mut end = 0;
        let mut worth = Days::SLACK.0;
        for stretch in &stretches {
            end = match stretch.hit_points.map(|points| u64::from(points.max(1))) {
                _ if !mode.rules().has_pool => end + stretch.length.0.max(1),
                Some(points) => {
                    worth += points * POINT;
                    end + points
                }
                None => {
                    let average = stretch.length.0 * u64::from(stretch.terrain.hit_die.sides() + 1);
                    worth += Days(average).scaled(pool_percent.into(), Self::WHOLE_POOL.into()).0;
                    (worth / POINT).max(end + 1)
                }
            };
            marks.push(end);
        }
        Self { mode, stretches, marks, pool_percent }
    }

    pub fn pool_percent(&self) -> u16 {
        self.pool_percent
    }

    #[inline]
    pub fn travel_mode(&self) -> TravelMode {
        self.mode
    }

    #[inline]
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The whole route, in its measure.
    pub fn total(&self) -> u64 {
        self.marks[self.stretches.len()]
    }

    /// One stretch, in the route's measure; 0 past the end.
    #[inline]
    pub fn size(&self, stretch: usize) -> u64 {
        self.marks.get(stretch.saturating_add(1)).map_or(0, |end| end - self.marks[stretch])
    }

    /// The ground behind a position, in the route's measure.
    #[inline]
    pub fn covered(&self, at: Position) -> u64 {
        self.marks.get(at.stretch).map_or(self.total(), |start| start + at.into)
    }

    /// Whether the position lies on this route.
    pub fn holds(&self, at: Position) -> bool {
        at.into < self.size(at.stretch) || at == self.end()
    }

    pub fn end(&self) -> Position {
        Position { stretch: self.stretches.len(), into: 0 }
    }

    /// The planned days of the present stretch that are behind a position.
    #[inline]
    pub fn days_into(&self, at: Position) -> Days {
        match self.stretches.get(at.stretch) {
            Some(stretch) if self.mode.rules().has_pool => stretch.length.scaled(at.into, self.size(at.stretch)),
            _ => Days(at.into),
        }
    }

    /// The first position that is so many planned days into a stretch.
    pub(crate) fn position_at(&self, stretch: usize, into: Days) -> Option<Position> {
        let length = self.stretches.get(stretch)?.length;
        let size = self.size(stretch);
        // Rounding must not cost a whole hit point more.
        let into = if self.mode.rules().has_pool { into - Days::SLACK } else { into };
        let least = (u128::from(into.0) * u128::from(size)).div_ceil(length.0.max(1).into());
        let into = u64::try_from(least).unwrap_or(size).max(1);
        Some(if into < size { Position { stretch, into } } else { Position { stretch: stretch + 1, into: 0 } })
    }

    /// The planned days from a position to the end.
    pub fn days_ahead(&self, at: Position) -> Days {
        self.stretches.iter().skip(at.stretch).map(|stretch| stretch.length).sum::<Days>() - self.days_into(at)
    }

    /// The hit points of the present stretch that are still ahead of a position.
    pub fn left_in_stretch(&self, at: Position) -> u64 {
        self.size(at.stretch) - at.into
    }

    /// Moves `amount` of the route's measure, or as far as the next stop. `on_road` also stops where the road ends.
    #[inline]
    pub(crate) fn walk(&self, from: Position, mut amount: u64, on_road: bool) -> Walk {
        let slack = if self.mode.rules().has_pool { 0 } else { Days::SLACK.0 };
        let mut walk = Walk { to: from, distance: Days::ZERO, main: from.stretch };
        let mut most = None;
        while let Some(stretch) = self.stretches.get(walk.to.stretch) {
            let index = walk.to.stretch;
            let left = self.left_in_stretch(walk.to);
            let before = self.days_into(walk.to);
            let finishes = amount + slack >= left;
            let here = if finishes { left } else { amount };
            if Some((here, stretch.terrain.biome)) > most {
                (most, walk.main) = (Some((here, stretch.terrain.biome)), index);
            }
            if !finishes {
                walk.to.into += here;
                walk.distance += self.days_into(walk.to) - before;
                break;
            }
            walk.to = Position { stretch: index + 1, into: 0 };
            walk.distance += stretch.length - before;
            amount = amount.saturating_sub(here);
            let road_ends = on_road && !self.stretches.get(index + 1).is_some_and(|next| next.road);
            if amount <= slack || stretch.stop != Stop::None || road_ends {
                break;
            }
        }
        walk
    }

    /// Moves as far as the route's measure allows without passing `distance`. A part of a hit point is dropped.
    pub(crate) fn walk_within(&self, from: Position, distance: Days) -> Walk {
        let mut to = Position { stretch: from.stretch, into: 0 };
        let mut beyond = self.days_into(from) + distance;
        while let Some(stretch) = self.stretches.get(to.stretch) {
            if !beyond.reaches(stretch.length) {
                let slack = if self.mode.rules().has_pool { Days::SLACK } else { Days::ZERO };
                to.into = Days(self.size(to.stretch)).share(beyond + slack, stretch.length).0;
                break;
            }
            beyond = beyond - stretch.length;
            to.stretch += 1;
        }
        self.walk(from, self.covered(to).saturating_sub(self.covered(from)), false)
    }

    /// What the party has just reached, if it stands at the end of a stretch.
    #[inline]
    pub(crate) fn stop_at(&self, at: Position) -> Stop {
        match at.stretch.checked_sub(1) {
            Some(last) if at.into == 0 => self.stretches[last].stop,
            _ => Stop::None,
        }
    }
}

/// A move along a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub to: Position,
    /// In planned days.
    pub distance: Days,
    /// The stretch where it covers the most; on a tie the harder biome, then the earlier one.
    pub main: usize,
}
