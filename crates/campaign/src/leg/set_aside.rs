//! The inputs that a replay did not use. They are kept, in case another correction brings them back, and named.

use super::{CheckAnswer, Fate, Itinerary, Meaning, Question, Replay, Roll, SceneOutcome};
use crate::events::Event;
use crate::party::Change;
use crate::{CharacterId, RouteEdit};
use rules::{Boon, CheckTime, ConditionId, Hardships, LegStep, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// With no verdict, it was the app's dice.
    Roll(Roll, Option<Verdict>),
    Ruling(Roll),
    Boon(Boon),
    /// An encounter check that the GM answered.
    Check(CheckTime),
    /// A scene that was played, with what happened in it.
    Scene(Event),
    StopHere,
    Heading,
    Recovery(CharacterId),
    Condition(ConditionId),
    Fate(CharacterId, Fate),
    /// So many hours of it.
    ForcedMarch(u8),
    Hardships(Hardships),
    Change(Change),
    Route(RouteEdit),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub input: Input,
    /// The leg has yet to come to it again. Otherwise it no longer applies.
    pub waits: bool,
}

impl Replay<'_> {
    pub(crate) fn set_aside(&self, itinerary: &Itinerary) -> Vec<SetAside> {
        let lapsed_edits = itinerary.lapsed.iter().map(|edit| lapsed(Input::Route(edit.clone())));
        let mut all = self.unused_rolls();
        all.extend(self.unused_checks());
        all.extend(self.unused_scenes());
        all.extend(self.unused_choices());
        all.extend(self.unused_changes());
        all.extend(lapsed_edits);
        all
    }

    fn step(&self) -> LegStep {
        self.leg.filter(|_| !self.is_cut_short).map_or(LegStep::Done, |leg| leg.next_step())
    }

    /// An input of a step: it waits while the leg has not asked at that step, or gone past it.
    fn of_step(&self, step: LegStep, input: Input) -> SetAside {
        use Question::{Dusk, Night, Rolls, Scene, Shortage};
        let is_asking = matches!(self.question, Some(Rolls(_) | Scene(_) | Dusk { .. } | Shortage(_) | Night(_)));
        let round = self.leg.map_or(0, |leg| leg.round_at(step));
        let is_for_a_later_round = matches!(input, Input::Roll(roll, _) | Input::Ruling(roll) if roll.round > round);
        let is_to_come = !is_asking || (is_for_a_later_round && matches!(self.question, Some(Rolls(_))));
        SetAside { input, waits: step > self.step() || (step == self.step() && is_to_come) }
    }

    fn unused_rolls(&self) -> Vec<SetAside> {
        let is_pending = |roll: &Roll| matches!(&self.question, Some(Question::Rolls(rolls)) if rolls.contains(roll));
        let is_asked = |roll: &Roll| self.asks.iter().any(|ask| ask.roll == *roll);
        let answers = self.inputs.answers.iter().filter(|(roll, _)| !is_asked(roll) || is_pending(roll));
        let answers = answers.map(|(roll, answer)| self.of_step(roll.step, Input::Roll(*roll, answer.called())));
        let rulings = self.inputs.rulings.iter().filter(|(roll, _)| !is_asked(roll));
        let rulings = rulings.map(|(roll, _)| self.of_step(roll.step, Input::Ruling(*roll)));
        answers.chain(rulings.filter(|ruling| !ruling.waits)).collect()
    }

    /// Those beyond a stop are dropped with the ground, and a quiet one that had no die is not missed.
    fn unused_checks(&self) -> Vec<SetAside> {
        let stop = self.scenes.iter().find(|scene| scene.is_stop).map(|scene| scene.clock);
        let unused = self.inputs.checks.iter().filter(|(time, answer)| {
            matches!(answer, CheckAnswer::Called(_) | CheckAnswer::Encounter)
                && stop.is_none_or(|stop| time.clock() <= stop)
                && self.checks.iter().all(|check| check.time != *time)
        });
        let waits = !self.is_cut_short && self.march.is_none();
        unused.map(|&(time, _)| SetAside { input: Input::Check(time), waits }).collect()
    }

    fn unused_scenes(&self) -> Vec<SetAside> {
        let played = self.inputs.scenes.iter().filter(|(_, scene)| scene.outcome == Some(SceneOutcome::Played));
        let mut unused = Vec::new();
        for (id, input) in played.filter(|(id, _)| !self.scenes_done.contains(id)) {
            let planned = id.planned().and_then(|id| self.state.planned_event(id));
            let event = input.drawn.as_ref().map(|drawn| &drawn.event).or(planned.map(|planned| &planned.event));
            let event = event.or(input.visit.as_ref().map(|visit| &visit.event));
            let is_laid_out = self.scenes.iter().any(|scene| scene.id == *id);
            let waits = !self.is_cut_short && (self.march.is_none() || is_laid_out);
            let as_played =
                event.map(|event| Event { last_time: input.ending.clone(), ..event.with_counts(&input.counts) });
            unused.extend(as_played.map(|event| SetAside { input: Input::Scene(event), waits }));
        }
        if self.inputs.stop_at.is_some() && self.march.is_some() && !self.scenes.iter().any(|scene| scene.is_stop) {
            unused.push(lapsed(Input::StopHere));
        }
        unused
    }

    /// A choice that only waits is not worth a word: the GM will see it when the leg comes to it.
    fn unused_choices(&self) -> Vec<SetAside> {
        let inputs = self.inputs;
        let night = self.night.as_ref();
        let chose = self
            .entries
            .iter()
            .any(|it| matches!(it, crate::journal::Entry::Step(record) if record.step == LegStep::Boon));
        let boon = inputs.boon.filter(|_| !chose).map(|boon| self.of_step(LegStep::Boon, Input::Boon(boon)));
        let recoveries = inputs.night.recoveries.iter().filter(|(who, pick)| {
            let mut offers = night.iter().flat_map(|night| &night.offers);
            pick.is_some() && !offers.any(|offer| (offer.who, offer.pick) == (*who, *pick))
        });
        let recoveries = recoveries.map(|(who, _)| self.of_step(LegStep::Night, Input::Recovery(*who)));
        let is_given = |gift| night.is_some_and(|night| night.gifts.iter().any(|(_, given)| *given == Some(gift)));
        let gifts = inputs.night.gifts.iter().filter_map(|(_, gift)| *gift).filter(|&gift| !is_given(gift));
        let gifts = gifts.map(|gift| self.of_step(LegStep::Night, Input::Condition(gift.condition)));
        let hardships = inputs
            .hardships
            .iter()
            .filter(|(asked, it)| *it != Hardships::default() && !self.shortages.contains(asked));
        let hardships = hardships.map(|&(_, it)| self.of_step(LegStep::GoingShort, Input::Hardships(it)));
        let all = boon.into_iter().chain(self.unmarched_hours()).chain(recoveries).chain(gifts).chain(hardships);
        all.filter(|unused| !unused.waits).collect()
    }

    fn unmarched_hours(&self) -> Option<SetAside> {
        let is_in_an_hour =
            self.step() == LegStep::ForcedMarch && !matches!(self.question, Some(Question::Dusk { .. }));
        let hours = self.inputs.extra_hours.saturating_sub(self.leg?.extra_hours());
        (hours > 0 && !is_in_an_hour).then(|| self.of_step(LegStep::ForcedMarch, Input::ForcedMarch(hours)))
    }

    fn unused_changes(&self) -> Vec<SetAside> {
        let fates = self.inputs.fates.iter().filter(|(collapse, _)| !self.collapses_answered.contains(collapse));
        let fates = fates.map(|(collapse, fate)| {
            let waits =
                matches!(collapse.cause, super::Cause::Step(step) | super::Cause::Round(step, _) if step > self.step());
            SetAside { input: Input::Fate(collapse.who, *fate), waits }
        });
        let refused = self.inputs.intents.iter().filter(|intent| self.refused.iter().any(|(id, _)| *id == intent.id));
        let changes = refused.filter_map(|intent| match &intent.meaning {
            Meaning::Change(change) => {
                Some(SetAside { input: Input::Change(change.clone()), waits: intent.point.step > Some(self.step()) })
            }
            Meaning::Remark(_) | Meaning::Story(_) => None,
        });
        fates.chain(changes).collect()
    }
}

fn lapsed(input: Input) -> SetAside {
    SetAside { input, waits: false }
}
