//! Who rolls and who helps, and the test that they face.

use crate::{
    Bonus, Edge, Edition, Effect, Job, Journey, Leg, LegStep, Member, Odds, Pace, Ruling, Skill, Test,
    proficiency_bonus,
};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A roller and a helper, by their places in the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    pub roller: usize,
    pub helper: Option<usize>,
}

impl Member {
    /// Whether they are present and proficient as this step demands of a helper.
    #[inline]
    pub fn can_help_at(&self, step: LegStep) -> bool {
        let trained = step.bonus().is_some_and(|bonus| self.skill(bonus) > Skill::Untrained);
        self.present && (trained || (step == LegStep::Camp && self.training.cooking))
    }
}

impl Leg {
    /// What the pace does to the roll itself, which is so only for a whole day's Navigation.
    #[inline(always)]
    fn pace_on_roll(&self, journey: &Journey, step: LegStep) -> (i8, Edge) {
        if step != LegStep::Navigation || !journey.travel_mode().rules().leg_is_a_day {
            return (0, Edge::Straight);
        }
        match (journey.rulebook.edition, self.pace(journey)) {
            (_, Pace::Regular) => (0, Edge::Straight),
            (Edition::Y2014, Pace::Slow) => (5, Edge::Straight),
            (Edition::Y2014, Pace::Fast) => (-5, Edge::Straight),
            (Edition::Y2024, Pace::Slow) => (0, Edge::Advantage),
            (Edition::Y2024, Pace::Fast) => (0, Edge::Disadvantage),
        }
    }

    /// The test that `crew` would face at a step. A helper who does not qualify is left out.
    ///
    /// # Panics
    /// If the step has no d20 test, or the roller is not in the party.
    #[inline(always)]
    pub fn test_at(&self, journey: &Journey, step: LegStep, crew: Crew, ruling: Ruling) -> Test {
        let bonus = step.bonus().filter(|_| step.is_test()).expect("the step has a d20 test");
        let book = &journey.rulebook;
        let member = &journey.party[crew.roller];
        let is_save = step.is_save();
        let at_home = step.job().is_some()
            && member.skill(bonus) == Skill::Proficient
            && member.favored.contains(&self.ground(journey).terrain.id);
        let (pace_shift, pace_edge) = self.pace_on_roll(journey, step);
        let helps = |&who: &usize| who != crew.roller && journey.party.get(who).is_some_and(|it| it.can_help_at(step));
        let old_rules = book.edition == Edition::Y2014;
        Test {
            check: step.nearest_check(),
            step,
            round: self.round_at(step),
            who: crew.roller,
            dc: self.dc_at(journey, step) + i16::from(ruling.dc_shift),
            bonus: member.bonus(bonus),
            favored: if at_home { proficiency_bonus(member.level()) as i8 } else { 0 },
            fatigue: if old_rules { 0 } else { -2 * member.exhaustion.min(Member::COLLAPSE) as i8 },
            pace_shift,
            pace_edge,
            rides: (step == LegStep::Travel) & self.rides,
            helper: crew.helper.filter(helps),
            good_route: (step == LegStep::Travel) & self.good_route,
            exhausted: old_rules & (member.exhaustion >= if is_save { 3 } else { 1 }),
            forgetful: step.check().is_some_and(|check| member.forgets(book, check)),
            bad_route: (step == LegStep::Camp) & self.bad_route,
            ruling,
            plus_d4: member.feels(book, if is_save { Effect::SavesUp } else { Effect::ChecksUp }),
            minus_d4: member.feels(book, if is_save { Effect::SavesDown } else { Effect::ChecksDown }),
            can_crit: step == LegStep::Navigation && book.criticals && journey.travel_mode().rules().has_pool,
            pass_or_fail: !self.has_tiers | step.check().is_none(),
        }
    }

    /// The crew as ordered for a step's d20 test, or the suggested one if its roller is not travelling.
    #[inline]
    pub fn crew_at(&self, journey: &Journey, step: LegStep) -> Crew {
        let crew = journey.orders.crew(step.job().unwrap_or(Job::Navigate));
        match journey.party.get(crew.roller) {
            Some(roller) if roller.present => crew,
            _ => self.suggested_crew_at(journey, step),
        }
    }

    /// Who takes a job until the party says otherwise. The Navigator is whoever has the best Survival.
    #[cold]
    pub(crate) fn suggested_crew_at(&self, journey: &Journey, step: LegStep) -> Crew {
        if step != LegStep::Navigation {
            return self.best_crew_at(journey, step);
        }
        let merit = |crew: &Crew| {
            let member = &journey.party[crew.roller];
            (member.bonuses.survival, member.training.survival, member.bonuses.wisdom, Reverse(crew.roller))
        };
        crews(journey, step).max_by_key(merit).unwrap_or_default()
    }

    /// The roller and helper with the best odds. Ties go to the higher Wisdom, then to the earlier member.
    pub fn best_crew_at(&self, journey: &Journey, step: LegStep) -> Crew {
        let merit = |crew: &Crew| {
            let test = self.test_at(journey, step, *crew, Ruling::default());
            let wisdom = journey.party[crew.roller].bonuses.wisdom;
            (Odds::of(&test).merit(), test.modifier(), wisdom, Reverse(crew.roller))
        };
        crews(journey, step).max_by_key(merit).unwrap_or_default()
    }

    /// The bonuses that a forecast rolls with and that the sheets lack, each once.
    pub fn missing_bonuses(&self, journey: &Journey) -> Vec<(usize, Bonus)> {
        let mode = journey.travel_mode();
        let mut missing = Vec::new();
        for &step in mode.rules().steps {
            let Some(bonus) = step.bonus() else { continue };
            let job_test = mode.jobs().find(|&(job, _)| step.job() == Some(job));
            let rolls = |who: usize| match step {
                LegStep::Travel => journey.party[who].bears_the_road(),
                LegStep::Forage | LegStep::Finds => self.foragers(journey).any(|forager| forager == who),
                _ => job_test.is_some_and(|(_, test)| self.crew_at(journey, test).roller == who),
            };
            for (who, member) in journey.present().filter(|&(who, _)| rolls(who)) {
                if member.bonus(bonus).is_none() && !missing.contains(&(who, bonus)) {
                    missing.push((who, bonus));
                }
            }
        }
        missing
    }
}

/// Each traveller as the roller, with the first who can help them.
fn crews(journey: &Journey, step: LegStep) -> impl Iterator<Item = Crew> {
    journey.present().map(move |(roller, _)| {
        let helper = journey.present().find(|&(who, it)| who != roller && it.can_help_at(step));
        Crew { roller, helper: helper.map(|(who, _)| who) }
    })
}
