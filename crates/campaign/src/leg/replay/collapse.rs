//! Characters who reach exhaustion 6, and the fate that the GM gave each.

use super::Replay;
use crate::CharacterId;
use crate::journal::Story;
use crate::leg::{Cause, Collapse, Fate, Question, find};
use rules::{LegStep, Member};

impl Replay<'_> {
    /// Gives anyone who has just reached exhaustion 6 the fate that the GM chose for that very collapse.
    pub(super) fn notice_collapses(&mut self, cause: Cause) {
        let fallen = self.in_play.party.travellers().filter(|character| character.member.has_collapsed());
        let fallen: Vec<CharacterId> = fallen.map(|character| character.id).collect();
        self.collapses_waiting.retain(|collapse| fallen.contains(&collapse.who));
        for who in fallen {
            let collapse = Collapse { who, cause };
            match find(&self.inputs.fates, &collapse) {
                _ if self.collapses_waiting.iter().any(|waiting| waiting.who == who) => {}
                Some(&fate) => self.meet_fate(collapse, fate),
                None => self.collapses_waiting.push(collapse),
            }
        }
    }

    fn meet_fate(&mut self, collapse: Collapse, fate: Fate) {
        let Ok(character) = self.in_play.party.get_mut(collapse.who) else { return };
        let story = match fate {
            Fate::ClingsToLife => {
                character.member.exhaustion = Member::COLLAPSE - 1;
                Story::ClingsToLife(collapse.who)
            }
            Fate::TravelsNoFurther => {
                character.member.present = false;
                Story::SitsOut(collapse.who)
            }
        };
        self.in_play.tell_the_rules();
        self.entries.push(story.into());
        self.collapses_answered.push(collapse);
    }

    /// Whoever falls at their save and goes no further eats nothing on the march, in whatever order the saves came.
    pub(super) fn meet_fates_before_the_march(&mut self) {
        if self.inputs.fates.iter().any(|(collapse, _)| collapse.cause == Cause::Step(LegStep::Travel)) {
            let everyone: Vec<_> = self.in_play.party.travellers().map(|character| character.id).collect();
            self.advance(Some(&everyone));
        }
    }

    pub(super) fn collapse(&self) -> Option<Question> {
        self.collapses_waiting.first().copied().map(Question::Collapse)
    }
}
