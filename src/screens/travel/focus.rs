//! What the large panel is about: whatever the leg asks next, unless the GM has tapped something in its steps.

use campaign::leg::Roll;
use leptos::prelude::*;
use present::journal::Row;
use present::leg::LegView;
use rules::{LegStep, Verdict};

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// With the answer that it had when it was tapped.
    Roll(Roll, Option<Verdict>),
    Boon,
}

#[derive(Clone, Copy)]
pub struct Focus {
    leg: Memo<LegView>,
    /// With the number of the leg that it was tapped in.
    tapped: RwSignal<Option<(u32, Subject)>>,
}

impl Focus {
    pub fn new(leg: Memo<LegView>) -> Self {
        let focus = Self { leg, tapped: RwSignal::new(None) };
        // Otherwise Undo would bring it back.
        Effect::new(move || {
            if focus.tapped.read().is_some() && focus.subject().is_none() {
                focus.clear();
            }
        });
        focus
    }

    /// It lapses once it has been answered, here or in a dialog, or is no longer in the leg.
    fn subject(self) -> Option<Subject> {
        let (number, subject) = self.tapped.get()?;
        let leg = self.leg.read();
        let stands = match subject {
            Subject::Roll(roll, verdict) => leg.row(roll).is_some_and(|row| row.verdict == verdict),
            Subject::Boon => leg.rows.iter().any(|row| row.step == LegStep::Boon),
        };
        (stands && number == leg.number).then_some(subject)
    }

    /// The roll that the keypad is for.
    pub fn row(self) -> Option<Row> {
        let subject = self.subject();
        let leg = self.leg.read();
        match subject {
            Some(Subject::Roll(roll, _)) => leg.row(roll).cloned(),
            Some(Subject::Boon) => None,
            None => leg.first_pending().cloned(),
        }
    }

    pub fn is_on_boon(self) -> bool {
        self.subject() == Some(Subject::Boon)
    }

    pub fn move_to(self, row: &Row) {
        let subject = row.roll.map_or(Subject::Boon, |roll| Subject::Roll(roll, row.verdict));
        self.tapped.set(Some((self.leg.read_untracked().number, subject)));
    }

    pub fn clear(self) {
        self.tapped.maybe_update(|tapped| tapped.take().is_some());
    }
}
