//! The closed enums of the first release, and everything that takes or gives them.
//!
//! Programs match on [`Mode`], [`Step`] and [`Check`] exhaustively, so those cannot grow. The rules run on
//! [`TravelMode`], [`LegStep`] and [`Job`], which can, and this module alone translates.

use crate::{
    Check, Crew, Job, Journey, Leg, LegStep, Member, Rest, Route, Rulebook, Ruling, Skill, Stretch, Test, TravelMode,
};
use serde::{Deserialize, Serialize};

/// The first three modes. [`TravelMode`] has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    ThreeChecks,
    JourneyHp,
    Combined,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::ThreeChecks, Self::JourneyHp, Self::Combined];

    /// The route is a pool of hit points.
    pub fn has_pool(self) -> bool {
        TravelMode::from(self).rules().has_pool
    }

    /// There are Travel saves and Camp checks.
    pub fn wears_down(self) -> bool {
        TravelMode::from(self).takes_hit_dice()
    }
}

impl From<Mode> for TravelMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::ThreeChecks => Self::ThreeChecks,
            Mode::JourneyHp => Self::JourneyHp,
            Mode::Combined => Self::Combined,
        }
    }
}

/// What a leg does next, in broad terms. [`LegStep`] tells every step apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Travel,
    Navigate,
    Damage,
    Boon,
    Event,
    Arrival,
    Camp,
    /// Resources and conditions, after the Camp check.
    Night,
    Done,
}

impl Check {
    /// The step at which a mode makes this check.
    pub fn step_in(self, mode: TravelMode) -> LegStep {
        match self {
            Self::Travel => LegStep::Travel,
            Self::Navigate if mode.has(LegStep::Orientation) => LegStep::Orientation,
            Self::Navigate => LegStep::Navigation,
            Self::Camp => LegStep::Camp,
        }
    }
}

impl LegStep {
    /// A save reads as Travel, and foraging as Camp, which is Survival too.
    #[inline]
    pub(crate) fn nearest_check(self) -> Check {
        self.check().unwrap_or(if self.is_save() { Check::Travel } else { Check::Camp })
    }
}

impl Route {
    pub fn new(mode: Mode, stretches: Vec<Stretch>) -> Self {
        Self::for_mode(mode.into(), stretches)
    }

    /// Day by Day reads as the other mode that is measured in days.
    pub fn mode(&self) -> Mode {
        match self.travel_mode() {
            TravelMode::ThreeChecks | TravelMode::DayByDay => Mode::ThreeChecks,
            TravelMode::JourneyHp => Mode::JourneyHp,
            TravelMode::Combined => Mode::Combined,
        }
    }
}

impl Journey {
    pub fn mode(&self) -> Mode {
        self.route.mode()
    }
}

impl Leg {
    pub fn step(&self) -> Step {
        match self.next_step() {
            LegStep::StayPut | LegStep::Travel | LegStep::March => Step::Travel,
            LegStep::Orientation | LegStep::Navigation => Step::Navigate,
            LegStep::Damage => Step::Damage,
            LegStep::Boon => Step::Boon,
            LegStep::Scenes | LegStep::ForcedMarch | LegStep::Forage | LegStep::Finds | LegStep::DuskScenes => {
                Step::Event
            }
            LegStep::Arrival => Step::Arrival,
            LegStep::GoingShort | LegStep::Hunger | LegStep::Camp => Step::Camp,
            LegStep::NightScenes | LegStep::Night | LegStep::LongRest => Step::Night,
            LegStep::Done => Step::Done,
        }
    }

    /// The test that `crew` would face now. A helper who does not qualify is left out.
    ///
    /// # Panics
    /// If the roller is not in the party.
    pub fn test(&self, journey: &Journey, check: Check, crew: Crew, ruling: Ruling) -> Test {
        self.test_at(journey, check.step_in(journey.travel_mode()), crew, ruling)
    }

    /// The crew as ordered, or the suggested one if its roller is not travelling.
    pub fn crew(&self, journey: &Journey, check: Check) -> Crew {
        self.crew_at(journey, check.step_in(journey.travel_mode()))
    }

    /// Who takes a role until the party says otherwise. The Navigator is whoever has the best Survival.
    pub fn suggested_crew(&self, journey: &Journey, check: Check) -> Crew {
        self.suggested_crew_at(journey, check.step_in(journey.travel_mode()))
    }

    /// The roller and helper with the best odds. Ties go to the higher Wisdom, then to the earlier member.
    pub fn best_crew(&self, journey: &Journey, check: Check) -> Crew {
        self.best_crew_at(journey, check.step_in(journey.travel_mode()))
    }
}

impl Member {
    /// The sheet's bonus for a check, and the training behind it.
    pub fn aptitude(&self, mode: Mode, check: Check) -> (Option<i8>, Skill) {
        let bonus = check.step_in(mode.into()).bonus();
        bonus.map_or((None, Skill::Untrained), |bonus| (self.bonus(bonus), self.skill(bonus)))
    }

    /// Whether they are present and proficient as the check demands of a helper.
    pub fn can_help(&self, mode: Mode, check: Check) -> bool {
        self.can_help_at(check.step_in(mode.into()))
    }
}

impl Rest {
    /// Where camps are rolled, they take the place of the long rest.
    pub fn is_allowed_in(self, mode: Mode) -> bool {
        TravelMode::from(mode).allows(self)
    }
}

impl Rulebook {
    /// Whether a leg in this mode ends in an event even when the GM has planned none.
    pub fn has_events(&self, mode: Mode) -> bool {
        self.draws_events(mode.into())
    }
}

impl crate::Orders {
    /// Who holds a job.
    #[inline]
    pub fn crew(&self, job: Job) -> Crew {
        match job {
            Job::Navigate => self.navigate,
            Job::Camp => self.camp,
        }
    }

    pub fn set_crew(&mut self, job: Job, crew: Crew) {
        match job {
            Job::Navigate => self.navigate = crew,
            Job::Camp => self.camp = crew,
        }
    }
}
