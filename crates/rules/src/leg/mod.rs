//! One leg, played by walking its mode's list of steps.

mod camp;
mod day;
mod dc;
mod forage;
mod going_short;
mod march;
mod navigate;
mod play;
mod strain;
mod travel;
mod wayfinding;

pub use dc::DcParts;
pub use forage::Hindrance;
pub use going_short::{Hardships, Hunger, Shortage};
pub use march::March;
pub use navigate::Damage;
pub use wayfinding::Wayfinding;

use crate::route::Walk;
use crate::{
    Crew, Days, Fact, Journey, LegStep, Member, Pace, Position, Rations, Rulebook, Sky, Stop, Stretch, Table, Test,
    Tier, TravelMode,
};
use serde::{Deserialize, Serialize};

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
    /// One bit for each.
    steps_left: u32,
    stretch: usize,
    speed: u8,
    sky: Sky,
    /// Where the party has no choice of pace.
    fixed_pace: Option<Pace>,
    /// Biome plus weather.
    pub(crate) dc: i16,
    pub(crate) has_tiers: bool,
    pub(crate) good_route: bool,
    pub(crate) rides: bool,
    pub(crate) bad_route: bool,
    /// Where the march will end unless a scene stops it. Until that is known, where the party stands.
    planned: Walk,
    /// Who has made the Travel save, or that of the round in play, one bit each.
    saved: u16,
    /// Some of a round's saves have been asked for.
    is_in_round: bool,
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
    /// What its march or its day in place has taken.
    time: Days,
    /// Who has made the foraging check, and who has yet to roll for what they found, one bit each.
    foraged: u16,
    finders: u16,
    /// What the stock has not covered.
    owed: Rations,
    /// The days of hunger that have been saved for, out of those that must be.
    fasts: u8,
    fasts_due: u8,
    /// The rest is for a leg that is a whole day.
    set_out_from: Position,
    is_halved: bool,
    /// A scene has ended the day's march.
    was_stopped: bool,
    /// The party has yet to make camp or to arrive.
    is_afoot: bool,
    /// Of forced march.
    hours: u8,
    /// It has no destination, and the party may veer.
    #[serde(default)]
    can_get_lost: bool,
    #[serde(default)]
    wayfinding: Option<Wayfinding>,
}

/// How a d20 test went.
struct Rolled {
    /// `None` if it was skipped.
    tier: Option<Tier>,
    /// By 5 or more, even where that is only a success.
    is_great: bool,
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
        if self.has_taken_a_step() {
            return Some(self);
        }
        Self::begin(journey, |_| self.sky).map(|leg| Self { saved: self.saved, strained: self.strained, ..leg })
    }

    #[inline(always)]
    fn begin(journey: &Journey, sky: impl FnOnce(&Stretch) -> Sky) -> Option<Self> {
        let route = &journey.route;
        let at = journey.progress.position;
        let mode = journey.travel_mode();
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
            steps_left: mode.step_set(stays_put),
            stretch: planned.main,
            speed,
            sky,
            fixed_pace: journey.fixed_pace_on(ground),
            dc: ground.terrain.biome.dc() + sky.dc(&ground.terrain),
            has_tiers: mode.rules().has_tiers,
            good_route: journey.progress.good_route,
            rides: ground.is_ridden,
            bad_route: false,
            planned,
            saved: 0,
            is_in_round: false,
            strained: 0,
            newly_strained: 0,
            navigator: None,
            navigation: None,
            critical: false,
            camps: true,
            camp: None,
            time: Days::ZERO,
            foraged: 0,
            finders: 0,
            owed: Rations::default(),
            fasts: 0,
            fasts_due: 0,
            set_out_from: at,
            is_halved: false,
            was_stopped: false,
            is_afoot: false,
            hours: 0,
            can_get_lost: false,
            wayfinding: None,
        })
    }

    /// Every step that this leg may take. It passes over those that turn out to have nothing to do.
    #[inline]
    pub fn steps(&self) -> &'static [LegStep] {
        if self.stays_put { self.mode.rules().steps_in_place } else { self.mode.rules().steps }
    }

    #[inline]
    pub fn next_step(&self) -> LegStep {
        self.steps().iter().copied().find(|step| self.steps_left & step.bit() != 0).unwrap_or(LegStep::Done)
    }

    fn has_taken_a_step(&self) -> bool {
        self.steps_left != self.mode.step_set(self.stays_put)
    }

    /// The stretch that gives the leg its terrain, danger and road.
    pub fn stretch(&self) -> usize {
        self.stretch
    }

    /// In quarters: 4 is normal.
    pub fn speed(&self) -> u8 {
        self.speed
    }

    /// `Some` where the party has no choice.
    pub fn fixed_pace(&self) -> Option<Pace> {
        self.fixed_pace
    }

    /// As ordered, unless the party has no choice.
    #[inline]
    pub fn pace(&self, journey: &Journey) -> Pace {
        self.fixed_pace.unwrap_or(journey.orders.pace)
    }

    pub fn sky(&self) -> Sky {
        self.sky
    }

    /// Biome plus weather: the DC of Travel, Orientation and Camp.
    pub fn dc(&self) -> i16 {
        self.dc
    }

    /// Takes a member out of the party in mid-leg; those after them move up. Returns `None`, and changes nothing,
    /// while they have a hit's damage to roll.
    pub fn remove_member(&mut self, journey: &mut Journey, who: usize) -> Option<Member> {
        if who >= journey.party.len() || (self.next_step() == LegStep::Damage && self.navigator == Some(who)) {
            return None;
        }
        let before = bit(who) - 1;
        for members in
            [&mut self.saved, &mut self.strained, &mut self.newly_strained, &mut self.foraged, &mut self.finders]
        {
            *members = (*members & before) | (*members >> 1 & !before);
        }
        self.navigator = self.navigator.filter(|&it| it != who).map(|it| if it > who { it - 1 } else { it });
        Some(journey.party.remove(who))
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
        let test = self.test_at(journey, step, crew, table.ruling(step.nearest_check(), crew.roller));
        let verdict = table.test(&test)?;
        let tier = test.tier(verdict);
        table.note(Fact::Tested { test, verdict, tier });
        if test.forgetful && tier.is_some() {
            let conditions = &mut journey.party[crew.roller].conditions;
            conditions.forgets = None;
            conditions.end_all(journey.rulebook.only_forgetful());
        }
        let is_great = Test { pass_or_fail: false, ..test }.tier(verdict) == Some(Tier::Great);
        Some(Rolled { tier, is_great, critical: test.crits(verdict) })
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

/// Even at full Hit Dice, a recovery that `eases` removes a level of exhaustion.
#[inline(always)]
fn give_dice(who: usize, member: &mut Member, due: u8, eases: bool) -> Fact {
    let dice = member.hit_dice.recover(due);
    Fact::Recovered { who, due, dice, eased: member.ease_if(eases).then_some(member.exhaustion) }
}

#[inline(always)]
fn bit(who: usize) -> u16 {
    1 << (who % Journey::PARTY_LIMIT)
}
