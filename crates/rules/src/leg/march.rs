//! Covering ground and time, and stopping short of both.

use crate::route::Walk;
use crate::{Days, Fact, Journey, Leg, Position, Route, Stop, Table};
use std::ops::Range;

/// The ground and time that a leg is about to cover. A miss or a day in place covers no ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct March {
    pub from: Position,
    pub to: Position,
    /// In planned days.
    pub distance: Days,
    /// The clock as it starts and as it ends.
    pub starts: Days,
    pub ends: Days,
    pub(crate) starts_in_settlement: bool,
    pub(crate) stays_put: bool,
}

impl March {
    /// When the party is in a stretch. `None` if it covers none of it.
    pub fn time_in(&self, route: &Route, stretch: usize) -> Option<Range<Days>> {
        let enters = stretch < self.to.stretch || (stretch == self.to.stretch && !self.to.is_at_border());
        if stretch < self.from.stretch || !enters || self.from == self.to {
            return None;
        }
        let clock_at_start_of = |stretch: usize| {
            let before: Days = route.stretches()[self.from.stretch..stretch].iter().map(|it| it.length).sum();
            let distance = (before - route.days_into(self.from)).min(self.distance);
            self.starts + (self.ends - self.starts).share(distance, self.distance)
        };
        Some(clock_at_start_of(stretch)..clock_at_start_of(stretch + 1))
    }

    /// When the party has first covered so many planned days of a stretch. Where there is a pool, that is on a whole
    /// hit point, so a party that stops then is not short of it. `None` if that is before this march or after it.
    pub fn time_at(&self, route: &Route, stretch: usize, into: Days) -> Option<Days> {
        let days_ahead = route.days_ahead(route.position_at(stretch, into)?);
        let is_reached_at = |at: Position| days_ahead.reaches(route.days_ahead(at));
        if is_reached_at(self.from) || !is_reached_at(self.to) {
            return None;
        }
        let distance = route.days_ahead(self.from) - days_ahead;
        let distance = if distance.reaches(self.distance) { self.distance } else { distance };
        Some(self.starts + (self.ends - self.starts).share(distance, self.distance))
    }

    /// The planned days from the route's start to where the party is at this time.
    pub fn along_at(&self, route: &Route, clock: Days) -> Days {
        let behind = route.days_ahead(Position::default()) - route.days_ahead(self.from);
        behind + self.distance.share(clock - self.starts, self.ends - self.starts)
    }

    /// The stretch that the party is in at this time. `None` if it covers no ground.
    pub fn stretch_at(&self, route: &Route, clock: Days) -> Option<usize> {
        let entered = (self.from.stretch..=self.to.stretch).filter_map(|at| Some((at, self.time_in(route, at)?)));
        entered.reduce(|here, next| if next.1.start < clock { next } else { here }).map(|(at, _)| at)
    }
}

impl Leg {
    #[inline(always)]
    pub(super) fn stay_put(&mut self, journey: &mut Journey, table: &mut impl Table) {
        // It covers no ground, so the table cannot shorten it.
        self.propose(journey, table, self.planned, Days::ONE);
        self.spend(journey, table, Days::ONE);
    }

    #[inline(always)]
    pub(super) fn march(&mut self, journey: &mut Journey, table: &mut impl Table) {
        let time = self.planned.distance.scaled(Journey::NORMAL_SPEED.into(), self.speed.into());
        let (walk, time) = self.propose(journey, table, self.planned, time);
        table.note(Fact::Moved { distance: walk.distance, time });
        self.go(journey, table, walk, time);
    }

    /// Tells the table of a march, and returns as much of it as the table lets the party make.
    #[inline(always)]
    pub(super) fn propose(&self, journey: &Journey, table: &mut impl Table, walk: Walk, time: Days) -> (Walk, Days) {
        let from = journey.progress.position;
        let starts = journey.progress.elapsed;
        let march = March {
            from,
            to: walk.to,
            distance: walk.distance,
            starts,
            ends: starts + time,
            starts_in_settlement: journey.progress.in_settlement,
            stays_put: self.stays_put,
        };
        match table.stop_at(&march, &journey.route) {
            Some(clock) if walk.to != from && clock < march.ends => {
                let taken = clock - starts;
                (journey.route.walk_within(from, walk.distance.share(taken, time)), taken)
            }
            _ => (walk, time),
        }
    }

    /// The party sets foot on the road, whether or not it gets anywhere: the last route's effects are used.
    #[inline(always)]
    pub(super) fn go(&mut self, journey: &mut Journey, table: &mut impl Table, walk: Walk, time: Days) {
        let progress = &mut journey.progress;
        progress.in_settlement = walk.to != progress.position && journey.route.stop_at(walk.to) == Stop::Settlement;
        progress.position = walk.to;
        progress.speed_shift = 0;
        progress.good_route = false;
        self.spend(journey, table, time);
    }

    /// Time passes: supplies are used.
    #[inline]
    fn spend(&mut self, journey: &mut Journey, table: &mut impl Table, time: Days) {
        journey.progress.elapsed += time;
        self.time = time;
        if journey.supplies.is_some() {
            self.owed += journey.eat(time, self.ground(journey).terrain.fertile, &mut |fact| table.note(fact));
            journey.end_fasts_unless(self.owed);
        }
    }
}
