//! What a replay is told of a leg with no destination, whose route was laid from its headings.

use super::Replay;
use crate::leg::{Question, Scene};

pub(crate) struct Briefing {
    /// The stretch that gives the leg its terrain, once that is known.
    pub ground: Option<usize>,
    pub gap: Option<Gap>,
}

/// Where the headings give out, and what is asked there.
#[derive(Clone)]
pub(crate) struct Gap {
    pub question: Question,
    /// The first stretch beyond them. With none, the leg cannot begin.
    pub before: Option<usize>,
}

impl Replay<'_> {
    fn gap(&self) -> Option<&Gap> {
        self.briefing.as_ref()?.gap.as_ref()
    }

    pub(super) fn gap_before_the_leg(&self) -> Option<Question> {
        let gap = self.gap().filter(|gap| gap.before.is_none())?;
        self.collapse().or(Some(gap.question.clone()))
    }

    /// The party plays what it meets on the way before it is asked where to go next.
    pub(super) fn gap_before(&self, next: Option<&Scene>) -> Option<Question> {
        let gap = self.gap()?;
        let march = self.march?;
        let clock = march.time_in(&self.in_play.journey.route, gap.before?).map_or(march.ends, |time| time.start);
        let has_stopped = self.scenes.iter().any(|scene| scene.is_stop);
        (!has_stopped && next.is_none_or(|scene| !clock.reaches(scene.clock))).then(|| gap.question.clone())
    }
}
