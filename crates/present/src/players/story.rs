//! The gate's part that decides which of the journal's entries players may read.

use super::Gate;
use crate::chronicle::{Passage, Setting, Voice};
use crate::journal::{Writer, later_notes};
use crate::{Named, words};
use campaign::Secret;
use campaign::journal::{Entry, Mark, Narration, Note, Outcome, Page, Remark, StepRecord, TextKind};
use campaign::leg::SceneOutcome;
use rules::{Job, LegStep, Verdict};

impl Gate<'_> {
    /// With the results of the rolls, which most readers then leave out.
    pub(super) fn story(&self, pages: Vec<(usize, Page)>, is_wanted: impl Fn(Mark) -> bool) -> Vec<Passage> {
        let state = self.campaign.state();
        let mut story: Vec<Passage> = Vec::new();
        for (number, page) in pages {
            let before = story.last().map(|passage| &passage.setting);
            let setting = Setting::of(&page, page.known_place(), before, &state.settings);
            let writer = Writer::for_page(&page, state);
            let wanted = page.entries.iter().zip(0..).filter(|&(_, entry)| is_wanted(Mark { page: number, entry }));
            let told = wanted
                .filter(|(entry, _)| !(page.is_way_secret && tells_of_the_way(entry)))
                .flat_map(|(entry, _)| self.told(entry, &writer));
            let last = Mark { page: number, entry: page.entries.len().saturating_sub(1) };
            let all = told.chain(later_notes(number, state).filter(|_| is_wanted(last)).map(note));
            let shown =
                all.filter(|(voice, text)| !text.is_empty() && (*voice != Voice::Aside || self.reveals(Secret::Notes)));
            story.extend(shown.map(|(voice, text)| Passage { setting: setting.clone(), voice, text }));
        }
        story
    }

    /// Every kind of entry is named here, so that a new one is not shown until someone decides that it may be.
    fn told(&self, entry: &Entry, writer: &Writer) -> Vec<(Voice, String)> {
        match entry {
            Entry::Story(story) => vec![(Voice::Story, writer.story(story))],
            Entry::Narration(own @ Narration::Own(_)) => vec![(Voice::Story, writer.narration(own))],
            Entry::Narration(narration) => vec![(Voice::Narration, writer.narration(narration))],
            Entry::Scene(scene) if scene.outcome == SceneOutcome::Played => vec![
                (Voice::ReadAloud, scene.event.read.clone()),
                (Voice::Aside, scene.event.gm.clone()),
                (Voice::Ending, scene.ending.clone()),
            ],
            Entry::Step(record) => vec![(Voice::Result, self.result(record, writer))],
            Entry::Remark(Remark::Note(id)) => self.campaign.state().note(*id).map(note).into_iter().collect(),
            Entry::Remark(Remark::Text(text)) => match text.kind {
                TextKind::Story => vec![(Voice::Story, text.text.clone())],
                TextKind::Event => vec![(Voice::ReadAloud, text.text.clone())],
                TextKind::Hook => vec![(Voice::Aside, text.text.clone())],
                TextKind::Roll | TextKind::Choice | TextKind::Override => Vec::new(),
            },
            Entry::Remark(
                Remark::Corrected { .. }
                | Remark::Route(_)
                | Remark::Mode(_)
                | Remark::HouseRules
                | Remark::EndsIn { .. },
            )
            | Entry::SetOut { .. }
            | Entry::Checks(_)
            | Entry::Scene(_)
            | Entry::Changed(_)
            | Entry::SetAside(_)
            | Entry::Deadline(_)
            | Entry::Lost => Vec::new(),
        }
    }

    /// "Bren, Travel: fail. Loses 1 Hit Die." A few totals with their tiers would give the DC away, so they go with it.
    fn result(&self, record: &StepRecord, writer: &Writer) -> String {
        let felt = StepRecord {
            outcomes: record.outcomes.iter().filter(|it| is_felt(it)).cloned().collect(),
            ..record.clone()
        };
        let row = writer.row(&felt);
        let verdict = match (row.tier, row.verdict, row.dc) {
            (Some(tier), Some(Verdict::Total { .. }), Some(dc)) if self.reveals(Secret::Dcs) => {
                format!("{}, {} against DC {dc}", words::lower(tier.name()), row.total())
            }
            (Some(tier), ..) => words::lower(tier.name()),
            _ if record.step == LegStep::Damage => String::new(),
            _ => return row.outcome,
        };
        let rolled =
            if verdict.is_empty() { verdict } else { format!("{}, {}: {verdict}.", row.name, row.step.name()) };
        words::joined(&[rolled, row.outcome], " ")
    }
}

/// A boon would show that the roll was great.
fn tells_of_the_way(entry: &Entry) -> bool {
    matches!(entry, Entry::Step(record) if record.step == LegStep::Boon || (record.step.job() == Some(Job::Navigate) && record.rolled.is_some()))
}

/// Ground covered and hit points dealt would measure the road ahead. The story tells of supplies running out.
fn is_felt(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Moved { .. }
        | Outcome::MarchedOn { .. }
        | Outcome::Hit { .. }
        | Outcome::RanOut { .. }
        | Outcome::Veers { .. } => false,
        Outcome::OnRoad
        | Outcome::OnRiver
        | Outcome::Strayed { .. }
        | Outcome::Exhausted { .. }
        | Outcome::Found { .. }
        | Outcome::WentShort { .. }
        | Outcome::Slept
        | Outcome::Missed { .. }
        | Outcome::PoorRoute { .. }
        | Outcome::CampSpoiled
        | Outcome::Chose(_)
        | Outcome::Sheltered
        | Outcome::RestlessDay
        | Outcome::Lost { .. }
        | Outcome::Recovered { .. }
        | Outcome::Regained { .. }
        | Outcome::Refreshed { .. }
        | Outcome::Gained { .. }
        | Outcome::Ended { .. }
        | Outcome::CastGoodberry { .. } => true,
    }
}

fn note(note: &Note) -> (Voice, String) {
    (if note.is_public { Voice::Note } else { Voice::Aside }, note.text.clone())
}
