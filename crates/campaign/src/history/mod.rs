//! Undo and redo. A step names the values that differ between two states, so it is small and holds no journal.

mod action;
mod edit;
mod naming;

pub use action::{Action, ActionKind};

use crate::{Part, Record, State, to_json};
use edit::Edit;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const STEPS: usize = 60;

#[derive(Serialize, Deserialize)]
struct Step {
    action: Action,
    edits: Vec<(Part, Vec<Edit>)>,
}

fn value_of(state: &State, part: Part) -> Value {
    state.part_json(part).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

impl Step {
    /// `None` if the two are the same.
    fn between(action: &Action, from: &State, to: &State) -> Option<Self> {
        let added = to.parts().filter(|part| matches!(part, Part::Table(id) if from.table(*id).is_none()));
        let touched = from.parts().chain(added).filter(|&part| !from.shares(to, part));
        let edits: Vec<_> = touched
            .map(|part| (part, edit::between(&value_of(from, part), &value_of(to, part))))
            .filter(|(_, edits)| !edits.is_empty())
            .collect();
        (!edits.is_empty()).then(|| Self { action: action.clone(), edits })
    }

    fn read(record: &Record) -> Option<Self> {
        serde_json::from_str(&record.text()?).ok()
    }

    fn record(&self) -> Record {
        Record::new(&to_json(self))
    }

    /// `None` unless it leads to a sound state whose pages the journal has.
    fn taken_from(self, state: &State, pages: usize) -> Option<(Action, State)> {
        let mut reached = state.clone();
        for (part, edits) in self.edits {
            let mut value = value_of(state, part);
            edits.into_iter().try_for_each(|edit| edit.apply(&mut value))?;
            reached.read_part(part, &to_json(&value))?;
        }
        (reached.check(None).is_ok() && reached.live.pages <= pages).then_some((self.action, reached))
    }
}

/// A step that was taken, back or forward.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undone {
    pub action: Action,
    /// The leg that the action had sealed.
    pub ended_leg: Option<u32>,
    /// Something that players could see before that action stays hidden from them.
    pub kept_hidden: bool,
}

fn leg_ended(earlier: &State, later: &State) -> Option<u32> {
    let leg = |state: &State| state.live.journey.as_ref().map(|journey| journey.leg);
    leg(earlier).filter(|_| leg(earlier) != leg(later))
}

/// Each record is a step. The next to be taken is the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub undo: Vec<Record>,
    pub redo: Vec<Record>,
}

impl History {
    /// Returns whether anything changed. Hiding something from players leaves no step, since undo would not show it.
    pub(crate) fn remember(&mut self, action: Action, before: &State, after: &State) -> bool {
        let mut undone = before.clone();
        let hid_something = undone.keep_hidden(after);
        let step = Step::between(&action, after, &undone);
        if step.is_none() && !hid_something {
            return false;
        }
        // The step leads all the way back, so that undo can tell the GM what it then hides again.
        let step = if hid_something { step.and(Step::between(&action, after, before)) } else { step };
        self.redo.clear();
        self.undo.extend(step.as_ref().map(Step::record));
        self.undo.drain(..self.undo.len().saturating_sub(STEPS));
        true
    }

    /// Makes the last step lead back from `after`, where it led back from `before`.
    pub(crate) fn amend(&mut self, before: &State, after: &State, pages: usize) {
        self.redo.clear();
        match self.undo.pop().and_then(|last| Step::read(&last)?.taken_from(before, pages)) {
            Some((action, earlier)) => _ = self.remember(action, &earlier, after),
            None => self.undo.clear(),
        }
    }

    /// Passes over steps that have nothing left to undo. One that leads nowhere is dropped, with all before it.
    pub(crate) fn undo(&mut self, state: &State, pages: usize) -> Option<(Undone, State)> {
        loop {
            let Some((action, mut reached)) = Step::read(&self.undo.pop()?).and_then(|it| it.taken_from(state, pages))
            else {
                self.undo.clear();
                return None;
            };
            let kept_hidden = reached.keep_hidden(state);
            if let Some(forward) = Step::between(&action, &reached, state) {
                self.redo.push(forward.record());
                return Some((Undone { action, ended_leg: leg_ended(&reached, state), kept_hidden }, reached));
            }
        }
    }

    pub(crate) fn redo(&mut self, state: &State, pages: usize) -> Option<(Undone, State)> {
        let Some((action, reached)) = Step::read(&self.redo.pop()?).and_then(|it| it.taken_from(state, pages)) else {
            self.redo.clear();
            return None;
        };
        self.undo.extend(Step::between(&action, &reached, state).as_ref().map(Step::record));
        Some((Undone { action, ended_leg: leg_ended(state, &reached), kept_hidden: false }, reached))
    }
}
