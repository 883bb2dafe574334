//! Orientation and Navigation, a hit's damage, and the choice after a great result.

use crate::{Boon, Days, Die, Fact, Journey, Leg, LegStep, Table, Tier, proficiency_bonus};

/// A roll of dice and Wisdom: the damage of a hit, or what a forager finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    pub step: LegStep,
    /// The roller's place in the party.
    pub who: usize,
    /// Already doubled for a critical.
    pub count: u8,
    pub die: Die,
    pub wisdom: Option<i8>,
    pub pace: i16,
    pub critical: bool,
}

impl Damage {
    /// What is added to the dice. An unknown Wisdom counts as 0.
    #[inline]
    pub fn modifier(&self) -> i16 {
        i16::from(self.wisdom.unwrap_or(0)) + self.pace
    }

    /// The total that the first `count` of these faces make.
    #[inline]
    pub fn roll(&self, faces: impl IntoIterator<Item = u8>) -> i16 {
        faces.into_iter().take(self.count.into()).map(i16::from).sum::<i16>() + self.modifier()
    }

    /// The least and the most that it can deal.
    pub fn range(&self) -> (i16, i16) {
        let total = |face| self.roll(std::iter::repeat(face)).max(1);
        (total(1), total(self.die.sides()))
    }
}

impl Leg {
    #[inline(always)]
    pub(super) fn orient(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let crew = self.crew_at(journey, LegStep::Orientation);
        let rolled = self.roll(journey, table, LegStep::Orientation, crew)?;
        self.navigation = rolled.tier;
        if self.has_lost_the_way() {
            let favored = journey.is_favored(self.ground(journey).terrain.id);
            table.note(Fact::PoorRoute { favored });
            journey.progress.speed_shift = if favored { 0 } else { -1 };
            self.spoil_camp_on_disaster(table);
        }
        if self.can_get_lost {
            self.find_the_way(journey, table, &rolled);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn navigate(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        if self.ground(journey).road {
            table.note(Fact::OnRoad);
            return Some(());
        }
        let crew = self.crew_at(journey, LegStep::Navigation);
        let rolled = self.roll(journey, table, LegStep::Navigation, crew)?;
        self.navigator = Some(crew.roller);
        self.navigation = rolled.tier;
        self.critical = rolled.critical;
        if self.has_lost_the_way() {
            let favored = journey.is_favored(self.ground(journey).terrain.id);
            let (walk, time) = self.propose(journey, table, self.planned, Self::time_lost(favored));
            table.note(Fact::Missed { time, favored });
            self.go(journey, table, walk, time);
            self.spoil_camp_on_disaster(table);
        }
        Some(())
    }

    /// What a miss costs.
    #[inline]
    pub(crate) fn time_lost(is_favored: bool) -> Days {
        if is_favored { Days::ONE.scaled(1, 2) } else { Days::ONE }
    }

    #[inline]
    fn has_lost_the_way(&self) -> bool {
        self.navigation.is_some_and(|tier| !tier.succeeds())
    }

    #[inline]
    fn spoil_camp_on_disaster(&mut self, table: &mut impl Table) {
        if self.navigation == Some(Tier::Disaster) {
            self.bad_route = true;
            table.note(Fact::CampSpoiled);
        }
    }

    #[inline(always)]
    pub(crate) fn damage_by(&self, journey: &Journey, who: usize) -> Damage {
        let navigator = &journey.party[who];
        let dice = proficiency_bonus(navigator.level());
        Damage {
            step: LegStep::Damage,
            who,
            count: if self.critical { 2 * dice } else { dice },
            die: self.ground(journey).danger.die(),
            wisdom: navigator.bonuses.wisdom,
            pace: journey.rulebook.pace_shift(self.pace(journey)),
            critical: self.critical,
        }
    }

    /// A hit belongs to whoever made it, even if they have sat out since.
    #[inline(always)]
    pub(super) fn hit(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let who = self
            .navigator
            .filter(|&who| who < journey.party.len())
            .unwrap_or_else(|| self.crew_at(journey, LegStep::Navigation).roller);
        let is_on_road = self.ground(journey).road;
        let pace = self.pace(journey);
        let total = table.damage(&self.damage_by(journey, who))?;
        let damage = total.max(1) as u16;
        let route = &journey.route;
        let from = journey.progress.position;
        self.planned = route.walk(from, damage.into(), is_on_road);
        let (walk, time) = self.propose(journey, table, self.planned, pace.time(self.planned.distance, self.speed));
        table.note(Fact::Hit { damage, dealt: (route.covered(walk.to) - route.covered(from)) as u16, time });
        self.go(journey, table, walk, time);
        Some(())
    }

    #[inline(always)]
    pub(super) fn boon(&mut self, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        let boon = table.boon()?;
        journey.progress.speed_shift = i8::from(boon == Boon::Speed);
        journey.progress.good_route = boon == Boon::Advantage;
        table.note(Fact::Chose(boon));
        Some(())
    }
}
