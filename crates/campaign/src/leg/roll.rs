//! One roll of a leg: whose it is, and everything that bears on it.

use crate::CharacterId;
use crate::party::Party;
use rules::{Bonus, ConditionId, Damage, Die, Edge, Effect, LegStep, Rulebook, Ruling, Test};
use serde::{Deserialize, Serialize};

/// A total belongs to its step and to whoever rolled it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Roll {
    pub step: LegStep,
    pub who: CharacterId,
    /// The hour of a forced march, or the day of hunger. Otherwise 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub round: u8,
}

impl Roll {
    pub fn new(step: LegStep, who: CharacterId) -> Self {
        Self { step, who, round: 0 }
    }
}

pub(crate) fn is_zero(round: &u8) -> bool {
    *round == 0
}

/// A roll as the rules ask for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Test(Test),
    Damage(Damage),
}

/// A roll that the leg has come to, answered or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub roll: Roll,
    pub asked: Asked,
    pub terms: Terms,
    /// Whom it can exhaust, while it is pending.
    pub perils: Vec<Peril>,
}

/// The chances that a roll gives someone a level of exhaustion, and that it takes them to the sixth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peril {
    pub who: CharacterId,
    pub exhaustion: f64,
    pub death: f64,
}

/// A bonus of `None` is one that the sheet lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terms {
    Check { dc: i16, bonus: Option<i8>, edge: Edge, reasons: Vec<Reason> },
    Damage { count: u8, die: Die, wisdom: Option<i8>, pace: i16, critical: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Helper(CharacterId),
    GoodRoute,
    Exhausted,
    Forgetful(ConditionId),
    BadRoute,
    PlusD4(ConditionId),
    MinusD4(ConditionId),
    Favored(i8),
    Fatigue(i8),
    Rides,
    /// What it adds, or else its advantage or disadvantage.
    Pace(i8, Edge),
    /// With the GM's reason, which may be empty.
    Ruling(Ruling, String),
    /// The job is this character's, who is not travelling.
    StandsInFor(CharacterId),
}

/// What a called total depends on, apart from the roller's own sheet. The DC is not among it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    Check { edge: Edge, plus_d4: bool, minus_d4: bool, shift: i8 },
    Damage { count: u8, die: Die, pace: i16 },
}

impl Asked {
    /// The totals that the dice allow.
    pub fn range(&self) -> (i16, i16) {
        match self {
            Self::Test(test) => test.range(),
            Self::Damage(damage) => damage.range(),
        }
    }
}

impl Ask {
    pub(crate) fn for_test(test: &Test, why_ruled: &str, party: &Party, book: &Rulebook) -> Self {
        let roller = &party.characters[test.who];
        let cause = |effect: Effect| {
            let mut held = roller.member.conditions.iter();
            held.find(|&id| book.condition(id).is_some_and(|condition| condition.has(effect)))
        };
        let (plus, minus) = match test.step.is_save() {
            true => (Effect::SavesUp, Effect::SavesDown),
            false => (Effect::ChecksUp, Effect::ChecksDown),
        };
        let holder = test.step.job().and_then(|job| party.orders.crew(job)).map(|crew| crew.roller);
        let reasons = [
            test.helper.map(|helper| Reason::Helper(party.characters[helper].id)),
            test.good_route.then_some(Reason::GoodRoute),
            test.rides.then_some(Reason::Rides),
            (test.pace_shift != 0 || test.pace_edge != Edge::Straight)
                .then_some(Reason::Pace(test.pace_shift, test.pace_edge)),
            test.exhausted.then_some(Reason::Exhausted),
            cause(Effect::Forget).filter(|_| test.forgetful).map(Reason::Forgetful),
            test.bad_route.then_some(Reason::BadRoute),
            cause(plus).map(Reason::PlusD4),
            cause(minus).map(Reason::MinusD4),
            (test.favored != 0).then_some(Reason::Favored(test.favored)),
            (test.fatigue != 0).then_some(Reason::Fatigue(test.fatigue)),
            (test.ruling != Ruling::default()).then(|| Reason::Ruling(test.ruling, why_ruled.into())),
            holder.filter(|&holder| holder != roller.id).map(Reason::StandsInFor),
        ];
        let reasons = reasons.into_iter().flatten().collect();
        Self {
            roll: Roll { step: test.step, who: roller.id, round: test.round },
            asked: Asked::Test(*test),
            terms: Terms::Check { dc: test.dc, bonus: test.bonus, edge: test.edge(), reasons },
            perils: Vec::new(),
        }
    }

    pub(super) fn for_damage(damage: &Damage, party: &Party) -> Self {
        let Damage { count, die, wisdom, pace, critical, .. } = *damage;
        Self {
            roll: Roll::new(damage.step, party.characters[damage.who].id),
            asked: Asked::Damage(*damage),
            terms: Terms::Damage { count, die, wisdom, pace, critical },
            perils: Vec::new(),
        }
    }

    /// The bonus that the app's dice would need, if the sheet lacks it.
    pub fn missing(&self) -> Option<Bonus> {
        let (Terms::Check { bonus, .. } | Terms::Damage { wisdom: bonus, .. }) = self.terms;
        self.roll.step.bonus().filter(|_| bonus.is_none())
    }
}

impl Terms {
    pub fn reasons(&self) -> &[Reason] {
        match self {
            Self::Check { reasons, .. } => reasons,
            Self::Damage { .. } => &[],
        }
    }

    pub fn helper(&self) -> Option<CharacterId> {
        self.reasons().iter().find_map(|reason| if let Reason::Helper(who) = reason { Some(*who) } else { None })
    }

    pub fn ruling(&self) -> Option<(Ruling, &str)> {
        self.reasons().iter().find_map(|reason| match reason {
            Reason::Ruling(ruling, why) => Some((*ruling, why.as_str())),
            _ => None,
        })
    }

    pub fn basis(&self) -> Basis {
        match *self {
            Self::Damage { count, die, pace, .. } => Basis::Damage { count, die, pace },
            Self::Check { edge, ref reasons, .. } => {
                let shift = |reason: &Reason| match *reason {
                    Reason::Favored(by) | Reason::Fatigue(by) | Reason::Pace(by, _) => by,
                    _ => 0,
                };
                Basis::Check {
                    edge,
                    plus_d4: reasons.iter().any(|reason| matches!(reason, Reason::PlusD4(_))),
                    minus_d4: reasons.iter().any(|reason| matches!(reason, Reason::MinusD4(_))),
                    shift: reasons.iter().map(shift).fold(0, i8::saturating_add),
                }
            }
        }
    }
}
