//! One character, as the travel rules see them.

use crate::{Check, Conditions, Die, Edition, Effect, Gift, HitDice, Pool, Resource, Resources, Rulebook, TerrainId};
use serde::{Deserialize, Serialize};

/// The proficiency bonus of a total level.
#[inline]
pub fn proficiency_bonus(level: u8) -> u8 {
    2 + level.saturating_sub(1) / 4
}

/// Finished bonuses, as on the sheet. A typed total needs none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonuses {
    pub con_save: Option<i8>,
    pub cartography: Option<i8>,
    pub survival: Option<i8>,
    /// The modifier, which Navigation adds to damage.
    pub wisdom: Option<i8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    #[default]
    Untrained,
    Proficient,
    Expert,
}

/// Who may help, and whose bonus favored terrain doubles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    pub cartography: Skill,
    pub survival: Skill,
    pub cooking: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// One who sits out makes no rolls, and nothing happens to them.
    pub present: bool,
    pub hit_dice: HitDice,
    pub exhaustion: u8,
    pub conditions: Conditions,
    pub resources: Resources,
    pub bonuses: Bonuses,
    pub training: Training,
    /// As on the sheet.
    #[serde(default)]
    pub passive_perception: Option<u8>,
    /// A ranger's favored terrains.
    pub favored: Vec<TerrainId>,
    pub outlander: bool,
    /// Casts goodberry on each day that the party would otherwise eat from its stock.
    pub goodberry: bool,
    /// Their slots and features are kept here. Otherwise the player keeps them, and the rules neither spend nor
    /// offer any.
    #[serde(default = "is_tracked_unless_told")]
    pub tracked: bool,
    /// A guide takes jobs and eats. They make no saves, and the road does nothing to them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guide: bool,
    /// Tonight's rest or camp removes none of their exhaustion.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub went_short: bool,
}

fn is_tracked_unless_told() -> bool {
    true
}

impl Member {
    /// The level of exhaustion that kills.
    pub const COLLAPSE: u8 = 6;

    /// A rested character with d8 Hit Dice and no known bonuses.
    pub fn new(level: u8) -> Self {
        Self {
            present: true,
            hit_dice: vec![(Die::D8, Pool::full(level))].into(),
            exhaustion: 0,
            conditions: Conditions::default(),
            resources: Resources::default(),
            bonuses: Bonuses::default(),
            training: Training::default(),
            passive_perception: None,
            favored: Vec::new(),
            outlander: false,
            goodberry: false,
            tracked: true,
            is_guide: false,
            went_short: false,
        }
    }

    /// They find the way with this bonus in any mode, and can help with any job. For damage they have proficiency +2,
    /// which follows from their level, and Wisdom +0.
    pub fn guide(survival: i8) -> Self {
        let bonuses =
            Bonuses { con_save: None, cartography: Some(survival), survival: Some(survival), wisdom: Some(0) };
        let training = Training { cartography: Skill::Proficient, survival: Skill::Proficient, cooking: false };
        Self { bonuses, training, is_guide: true, tracked: false, ..Self::new(1) }
    }

    /// They travel, and are no guide.
    #[inline]
    pub fn bears_the_road(&self) -> bool {
        self.present & !self.is_guide
    }

    #[inline]
    pub fn level(&self) -> u8 {
        self.hit_dice.max()
    }

    /// At exhaustion 6. Play waits for the GM while such a character is present.
    #[inline]
    pub fn has_collapsed(&self) -> bool {
        self.exhaustion >= Self::COLLAPSE
    }

    /// Exhaustion has taken their speed to 0.
    pub fn must_be_carried(&self, edition: Edition) -> bool {
        edition == Edition::Y2014 && self.exhaustion == 5
    }

    /// Exhaustion has halved their speed.
    #[inline]
    pub fn is_slowed(&self, edition: Edition) -> bool {
        self.exhaustion >= if edition == Edition::Y2014 { 2 } else { 3 }
    }

    #[inline]
    pub fn feels(&self, book: &Rulebook, effect: Effect) -> bool {
        self.conditions.active & book.having(effect) != 0
    }

    /// What a camp could give back, and how much of each. Only what is spent is offered.
    pub fn recoverable<'a>(&'a self, book: &'a Rulebook) -> impl Iterator<Item = (Resource, u8)> + 'a {
        let resources = &self.resources;
        let kept = resources.iter().filter(|_| self.tracked);
        let spent =
            kept.filter(|&(it, pool)| pool.spent() > 0 && !resources.is_refilled_by_short_rest(it, book.edition));
        spent.map(|(resource, pool)| {
            let halved = matches!(resource, Resource::Slots(_)) && self.feels(book, Effect::HalfSlots);
            (resource, pool.spent() >> u8::from(halved))
        })
    }

    /// The pick that gives back the most, counting a slot at its level and a whole feature as a good slot or two.
    pub fn best_recovery(&self, book: &Rulebook) -> Option<Resource> {
        let worth = |&(resource, amount): &(Resource, u8)| match resource {
            Resource::Slots(level) => u32::from(level) * u32::from(amount) * 10,
            _ => {
                let max = self.resources.get(resource).map_or(1, Pool::max);
                u32::from(proficiency_bonus(self.level())) * 10 * u32::from(amount) / u32::from(max)
            }
        };
        self.recoverable(book).filter(|&(_, amount)| amount > 0).max_by_key(worth).map(|(resource, _)| resource)
    }

    /// Gives a condition outside a camp, with its instant effects.
    pub fn receive(&mut self, book: &Rulebook, gift: Gift) {
        self.hold(book, gift);
        if gift.condition.bit() & book.having(Effect::LoseHitDie) != 0 {
            self.lose(1, false);
        }
    }

    /// Puts back all that a journey changes, features aside. A whole clone would cost a forecast much more.
    #[inline]
    pub(crate) fn go_back_to(&mut self, earlier: &Self) {
        (self.hit_dice, self.exhaustion, self.went_short) = (earlier.hit_dice, earlier.exhaustion, earlier.went_short);
        (self.resources.slots, self.resources.pact) = (earlier.resources.slots, earlier.resources.pact);
        self.conditions.clone_from(&earlier.conditions);
    }

    /// Takes on what lasts of a condition.
    #[inline]
    pub(crate) fn hold(&mut self, book: &Rulebook, gift: Gift) {
        let bit = gift.condition.bit();
        self.conditions.active |= bit & book.lasting();
        if bit & book.having(Effect::Forget) != 0 {
            self.conditions.forgets = Some(gift.forgets);
        }
    }

    #[inline]
    pub(crate) fn forgets(&self, book: &Rulebook, check: Check) -> bool {
        self.feels(book, Effect::Forget) && self.conditions.forgets == Some(check)
    }

    /// Loses Hit Dice. Returns whether that cost a level of exhaustion, which a `spared` character never pays.
    #[inline(always)]
    pub(crate) fn lose(&mut self, count: u8, spared: bool) -> bool {
        let exhausts = (count > self.hit_dice.left()) & !spared & !self.has_collapsed();
        self.hit_dice.lose(count);
        self.exhaustion += u8::from(exhausts);
        exhausts
    }

    /// Removes a level of exhaustion from the living. Returns whether there was one.
    #[inline]
    pub(crate) fn ease_if(&mut self, earned: bool) -> bool {
        let eased = earned & (self.exhaustion > 0) & !self.has_collapsed();
        self.exhaustion -= u8::from(eased);
        eased
    }

    /// Their own share of the party's speed, in quarters.
    #[inline]
    pub(crate) fn speed_shift(&self, book: &Rulebook) -> i8 {
        i8::from(self.feels(book, Effect::Faster))
            - i8::from(self.feels(book, Effect::Slower))
            - i8::from(self.is_slowed(book.edition))
    }
}
