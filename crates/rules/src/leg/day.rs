//! A leg that is one whole day: its march in miles, a forced march at dusk, and the night's long rest.

use crate::route::Walk;
use crate::{ConditionId, Days, Fact, Hour, Journey, Leg, LegStep, March, Pace, Rest, Stop, Table};

const MARCHING_HOURS: u64 = 8;

impl Pace {
    /// The planned days that a day's march covers.
    #[inline]
    pub fn days_march(self) -> Days {
        match self {
            Self::Slow => Days::ONE.scaled(3, 4),
            Self::Regular => Days::ONE,
            Self::Fast => Days::ONE.scaled(5, 4),
        }
    }

    /// The same for an hour of a forced march, in which a regular pace covers an eighth of its day.
    fn hours_march(self) -> Days {
        match self {
            Self::Slow => Days::ONE.scaled(2, 3 * MARCHING_HOURS),
            Self::Regular => Days::ONE.scaled(1, MARCHING_HOURS),
            Self::Fast => Days::ONE.scaled(4, 3 * MARCHING_HOURS),
        }
    }
}

impl Leg {
    pub const MOST_EXTRA_HOURS: u8 = 8;

    /// The hours of forced march whose saves are in.
    pub fn extra_hours(&self) -> u8 {
        self.hours
    }

    /// The planned days that one more hour of forced march would cover. `None` if there can be no more.
    pub fn next_hour(&self, journey: &Journey) -> Option<Days> {
        let at = journey.progress.position;
        let is_at_stop = at != self.set_out_from && journey.route.stop_at(at) != Stop::None;
        let hour = self.next_whole_hour(journey).filter(|_| !is_at_stop)?;
        Some(journey.route.walk(at, hour.0, false).distance)
    }

    /// The same, were there no stop and no end to the route.
    pub fn next_whole_hour(&self, journey: &Journey) -> Option<Days> {
        let underfoot = journey.route.stretches().get(journey.progress.position.stretch)?;
        let is_aboard = self.ground(journey).is_by_ship || underfoot.is_by_ship;
        let can_go_on = self.hours < Self::MOST_EXTRA_HOURS && !self.was_stopped && !is_aboard;
        can_go_on.then(|| self.halved_if_lost(self.pace(journey).hours_march()))
    }

    pub(super) fn halved_if_lost(&self, distance: Days) -> Days {
        if self.is_halved { distance.scaled(1, 2) } else { distance }
    }

    /// Navigation, and the day's march that follows from it.
    #[inline(never)]
    pub(super) fn travel_a_day(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let ground = *self.ground(journey);
        if !self.mode.rolls_navigation(ground.road, ground.river) {
            table.sets_off().then_some(())?;
            table.note(if ground.road { Fact::OnRoad } else { Fact::OnRiver });
        } else {
            let crew = self.crew_at(journey, LegStep::Navigation);
            let rolled = self.roll(journey, table, LegStep::Navigation, crew)?;
            if self.can_get_lost {
                self.find_the_way(journey, table, &rolled);
            }
            if rolled.tier.is_some_and(|tier| !tier.succeeds()) && self.wayfinding.is_none() {
                let favored = journey.is_favored(ground.terrain.id);
                self.is_halved = !favored;
                table.note(Fact::Strayed { favored });
            }
        }
        let from = journey.progress.position;
        let starts = journey.progress.elapsed;
        let whole_march = journey.route.walk(from, self.halved_if_lost(self.pace(journey).days_march()).0, false);
        // A clock that another mode has left part-way through a day comes back into step with the nights.
        let time = Days::whole(starts.floor() + 1) - starts;
        let (walk, _) = self.propose(journey, table, whole_march, time);
        (self.planned, self.set_out_from) = (walk, from);
        self.was_stopped = walk != whole_march;
        table.note(Fact::Moved { distance: walk.distance, time });
        self.go(journey, table, walk, time);
        self.is_afoot = !journey.has_arrived();
        if self.was_stopped {
            self.tell_of_the_evening(journey, table);
        }
        Some(())
    }

    /// One hour and its saves, or the choice to make camp.
    #[inline(never)]
    pub(super) fn march_on(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        if !self.is_in_round {
            let next_hour = self.next_hour(journey);
            let goes_on = table.marches_on(self.hours, next_hour.is_some())?;
            let Some(distance) = next_hour.filter(|_| goes_on) else {
                self.is_afoot = false;
                return Some(());
            };
            let from = journey.progress.position;
            let hour = journey.route.walk(from, distance.0, false);
            self.planned = Walk { distance: self.planned.distance + hour.distance, ..hour };
            journey.progress.position = hour.to;
            journey.progress.in_settlement = journey.route.stop_at(hour.to) == Stop::Settlement;
            table.note(Fact::MarchedOn { hour: self.hours + 1, from, distance: hour.distance });
            self.tell_of_the_evening(journey, table);
        }
        self.save_against_exhaustion(journey, table, LegStep::ForcedMarch)?;
        self.hours += 1;
        self.is_afoot = !journey.has_arrived();
        Some(())
    }

    fn tell_of_the_evening(&self, journey: &Journey, table: &mut impl Table) {
        let ends = journey.progress.elapsed;
        let evening = March {
            from: self.set_out_from,
            to: self.planned.to,
            distance: self.planned.distance,
            starts: Hour::Dusk.on(ends.ceil()),
            ends,
            starts_in_settlement: false,
            stays_put: false,
        };
        table.night_moves(&evening, &journey.route);
    }

    #[inline(never)]
    pub(super) fn sleep(&mut self, journey: &mut Journey, table: &mut impl Table) {
        table.note(Fact::Slept);
        for (who, member) in journey.party.iter_mut().enumerate().filter(|(_, it)| it.bears_the_road()) {
            let had = member.hit_dice.left();
            let exhaustion = member.exhaustion;
            member.rest(Rest::Long, journey.rulebook.edition);
            let dice = member.hit_dice.left() - had;
            let eased = (member.exhaustion < exhaustion).then_some(member.exhaustion);
            if dice > 0 || eased.is_some() {
                table.note(Fact::Recovered { who, due: dice, dice, eased });
            }
            for condition in ConditionId::among(member.conditions.pass_camp()) {
                table.note(Fact::Ended { who, condition });
            }
        }
    }
}
