//! One leg, played by walking its mode's list of steps.

mod camp;
mod march;
mod navigate;
mod travel;

pub use march::March;
pub use navigate::Damage;

use crate::route::Walk;
use crate::{Crew, Days, Fact, Journey, LegStep, Member, Rulebook, Sky, Stop, Stretch, Table, Tier, TravelMode};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// Why a leg cannot go on yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    #[error("the table has not answered")]
    Waiting,
    /// This member is at exhaustion 6. The GM decides what that means.
    #[error("a traveller has reached exhaustion 6")]
    Collapsed(usize),
    #[error("nobody is travelling")]
    NoParty,
}

/// A leg in play. It can stop at any question and be resumed with the same [`Journey`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    mode: TravelMode,
    stays_put: bool,
    /// How many of its steps are behind it.
    steps_taken: u8,
    stretch: usize,
    speed: u8,
    sky: Sky,
    /// Biome plus weather.
    pub(crate) dc: i16,
    pub(crate) has_tiers: bool,
    pub(crate) good_route: bool,
    pub(crate) bad_route: bool,
    /// Where the march will end unless a scene stops it. Until that is known, where the party stands.
    planned: Walk,
    /// Who has made the Travel save, one bit each.
    saved: u16,
    /// Who has gained exhaustion in this leg, one bit each.
    strained: u16,
    /// The same, for a forecast to clear and count: the mercy setting needs `strained` kept whole.
    pub(crate) newly_strained: u16,
    /// Who rolled Navigation, and so rolls its damage.
    navigator: Option<usize>,
    /// `None` until it is rolled, and if it is not.
    navigation: Option<Tier>,
    critical: bool,
    /// Only a party that has arrived can decline to.
    camps: bool,
    camp: Option<Tier>,
}

/// How a d20 test went.
struct Rolled {
    /// `None` if it was skipped.
    tier: Option<Tier>,
    critical: bool,
}

impl Leg {
    /// Fixes the leg's speed, ground and weather. `None` if the route is done.
    #[inline]
    pub fn set_out(journey: &Journey, table: &mut impl Table) -> Option<Self> {
        Self::begin(journey, |ground| table.sky(ground))
    }

    /// The same, under weather that is known already.
    pub fn set_out_under(journey: &Journey, sky: Sky) -> Option<Self> {
        Self::begin(journey, |_| sky)
    }

    /// This leg after its orders or route have changed. One that has not moved yet is planned again.
    pub(crate) fn replanned(self, journey: &Journey) -> Option<Self> {
        if self.steps_taken > 0 {
            return Some(self);
        }
        Self::begin(journey, |_| self.sky).map(|leg| Self { saved: self.saved, strained: self.strained, ..leg })
    }

    #[inline(always)]
    fn begin(journey: &Journey, sky: impl FnOnce(&Stretch) -> Sky) -> Option<Self> {
        let (route, at, mode) = (&journey.route, journey.progress.position, journey.travel_mode());
        route.stretches().get(at.stretch)?;
        let speed = journey.speed();
        let stays_put = journey.orders.stay_put;
        let planned = if stays_put {
            // A party that has just reached a stop stays there, at the end of the stretch behind it.
            let main = at.stretch - usize::from(route.stop_at(at) != Stop::None);
            Walk { to: at, distance: Days::ZERO, main }
        } else if mode.rules().has_leg_length {
            let reach = journey.orders.leg_days.max(Days::SLACK).scaled(speed.into(), 4);
            route.walk(at, reach.0, false)
        } else {
            Walk { to: at, distance: Days::ZERO, main: at.stretch }
        };
        let ground = &route.stretches()[planned.main];
        let sky = sky(ground);
        Some(Self {
            mode,
            stays_put,
            steps_taken: 0,
            stretch: planned.main,
            speed,
            sky,
            dc: ground.terrain.biome.dc() + sky.dc(&ground.terrain),
            has_tiers: mode.rules().has_tiers,
            good_route: journey.progress.good_route,
            bad_route: false,
            planned,
            saved: 0,
            strained: 0,
            newly_strained: 0,
            navigator: None,
            navigation: None,
            critical: false,
            camps: true,
            camp: None,
        })
    }

    /// Every step that this leg may take. It passes over those that turn out to have nothing to do.
    #[inline]
    pub fn steps(&self) -> &'static [LegStep] {
        if self.stays_put { self.mode.rules().steps_in_place } else { self.mode.rules().steps }
    }

    #[inline]
    pub fn next_step(&self) -> LegStep {
        self.steps().get(usize::from(self.steps_taken)).copied().unwrap_or(LegStep::Done)
    }

    /// The stretch that gives the leg its terrain, danger and road.
    pub fn stretch(&self) -> usize {
        self.stretch
    }

    /// In quarters: 4 is normal.
    pub fn speed(&self) -> u8 {
        self.speed
    }

    pub fn sky(&self) -> Sky {
        self.sky
    }

    /// Biome plus weather: the DC of Travel, Orientation and Camp.
    pub fn dc(&self) -> i16 {
        self.dc
    }

    /// Plays one step. Nothing happens while a traveller is at exhaustion 6.
    #[inline]
    pub fn advance(&mut self, journey: &mut Journey, table: &mut impl Table) -> Result<(), Halt> {
        self.play(journey, table, true)
    }

    /// Plays to the end of the leg, or to the first halt.
    #[inline]
    pub fn finish(&mut self, journey: &mut Journey, table: &mut impl Table) -> Result<(), Halt> {
        self.play(journey, table, false)
    }

    /// Takes a member out of the party in mid-leg; those after them move up. Returns `None`, and changes nothing,
    /// while they have a hit's damage to roll.
    pub fn remove_member(&mut self, journey: &mut Journey, who: usize) -> Option<Member> {
        if who >= journey.party.len() || (self.next_step() == LegStep::Damage && self.navigator == Some(who)) {
            return None;
        }
        let before = bit(who) - 1;
        for members in [&mut self.saved, &mut self.strained, &mut self.newly_strained] {
            *members = (*members & before) | (*members >> 1 & !before);
        }
        self.navigator = self.navigator.filter(|&it| it != who).map(|it| if it > who { it - 1 } else { it });
        Some(journey.party.remove(who))
    }

    #[inline(always)]
    fn play(&mut self, journey: &mut Journey, table: &mut impl Table, one_step: bool) -> Result<(), Halt> {
        journey.present().next().ok_or(Halt::NoParty)?;
        if let Some(who) = journey.collapsed() {
            return Err(Halt::Collapsed(who));
        }
        if self.stays_put != journey.orders.stay_put && self.steps_taken == 0 {
            self.follow_new_orders(journey);
        }
        let (steps, first) = (self.steps(), self.steps_taken);
        let mut halt = None;
        let _ = LegStep::try_each(
            #[inline(always)]
            |step| {
                if steps.get(usize::from(self.steps_taken)) != Some(&step) {
                    return ControlFlow::Continue(());
                }
                let is_first = self.steps_taken == first;
                if is_first || self.has_work_at(step, journey, table) {
                    // The march belongs to the saves before it: the party moves whatever came of them.
                    if (halt.is_some() || (one_step && !is_first)) && step != LegStep::March {
                        return ControlFlow::Break(());
                    }
                    if self.take_step(step, journey, table).is_none() {
                        halt = Some(Halt::Waiting);
                        return ControlFlow::Break(());
                    }
                    if self.strained != 0 && step.can_exhaust() {
                        halt = journey.collapsed().map(Halt::Collapsed);
                    }
                }
                self.steps_taken += 1;
                ControlFlow::Continue(())
            },
        );
        halt.map_or(Ok(()), Err)
    }

    /// Until it takes its first step, a party may still decide to stay, or to go after all.
    #[cold]
    fn follow_new_orders(&mut self, journey: &Journey) {
        *self = self.replanned(journey).unwrap_or(*self);
    }

    /// Whether the leg takes a step that it has come to, or passes over it.
    #[inline(always)]
    fn has_work_at(&self, step: LegStep, journey: &Journey, table: &mut impl Table) -> bool {
        match step {
            LegStep::StayPut | LegStep::Travel | LegStep::March | LegStep::Navigation | LegStep::Done => true,
            // A leg that would have arrived needs no route and earns no boon, even if a scene then stops it short.
            LegStep::Orientation => self.planned.to != journey.route.end(),
            LegStep::Boon => self.navigation == Some(Tier::Great) && self.planned.to != journey.route.end(),
            LegStep::Damage => self.navigation.is_none_or(Tier::succeeds),
            LegStep::Scenes => !self.stays_put || table.has_scenes(step),
            LegStep::Arrival => journey.has_arrived(),
            LegStep::Camp | LegStep::Night => self.camps,
            LegStep::NightScenes => self.camps && table.has_scenes(step),
        }
    }

    /// `None` while the table has not answered.
    #[inline(always)]
    fn take_step(&mut self, step: LegStep, journey: &mut Journey, table: &mut impl Table) -> Option<()> {
        match step {
            LegStep::StayPut => self.stay_put(journey, table),
            LegStep::Travel => self.travel(journey, table)?,
            LegStep::March => self.march(journey, table),
            LegStep::Orientation => self.orient(journey, table)?,
            LegStep::Navigation => self.navigate(journey, table)?,
            LegStep::Damage => self.hit(journey, table)?,
            LegStep::Boon => self.boon(journey, table)?,
            LegStep::Scenes => table.event(self.calls_for_event(&journey.rulebook)).then_some(())?,
            LegStep::Arrival => self.camps = table.camp_on_arrival()?,
            LegStep::Camp => self.camp(journey, table)?,
            LegStep::NightScenes => table.event(false).then_some(())?,
            LegStep::Night => self.night(journey, table)?,
            LegStep::Done => {}
        }
        Some(())
    }

    /// Whether an event is drawn if the leg has no scene of its own.
    #[inline]
    pub fn calls_for_event(&self, book: &Rulebook) -> bool {
        !self.stays_put && book.draws_events(self.mode)
    }

    #[inline]
    pub(crate) fn ground<'a>(&self, journey: &'a Journey) -> &'a Stretch {
        &journey.route.stretches()[self.stretch]
    }

    /// Puts a test to the table, and uses up Forgetful if it is rolled.
    #[inline(always)]
    fn roll(&self, journey: &mut Journey, table: &mut impl Table, step: LegStep, crew: Crew) -> Option<Rolled> {
        let test = self.test_at(journey, step, crew, table.ruling(step.check()?, crew.roller));
        let verdict = table.test(&test)?;
        let tier = test.tier(verdict);
        table.note(Fact::Tested { test, verdict, tier });
        if test.forgetful && tier.is_some() {
            let conditions = &mut journey.party[crew.roller].conditions;
            conditions.forgets = None;
            conditions.end_all(journey.rulebook.only_forgetful());
        }
        Some(Rolled { tier, critical: test.crits(verdict) })
    }

    #[inline(always)]
    pub(crate) fn take_dice(&mut self, book: &Rulebook, who: usize, member: &mut Member, dice: u8) -> Fact {
        let had = member.hit_dice.left();
        let exhausts = member.lose(dice, book.one_level_a_leg & (self.strained & bit(who) != 0));
        let gained = bit(who) * u16::from(exhausts);
        self.strained |= gained;
        self.newly_strained |= gained;
        Fact::Lost { who, dice, had, exhausted: exhausts.then_some(member.exhaustion) }
    }
}

/// Any recovery that is due, even at full Hit Dice, removes a level of exhaustion.
#[inline(always)]
fn give_dice(who: usize, member: &mut Member, due: u8) -> Fact {
    let dice = member.hit_dice.recover(due);
    Fact::Recovered { who, due, dice, eased: member.ease_if(due > 0).then_some(member.exhaustion) }
}

#[inline(always)]
fn bit(who: usize) -> u16 {
    1 << (who % Journey::PARTY_LIMIT)
}
