//! One campaign: its state, its journal and its history, changed only by commands.

use crate::events::LooseRoll;
use crate::journal::{Journal, Original, Page, Telling};
use crate::leg::Question;
use crate::leg::SceneId;
use crate::map::PictureId;
use crate::reduce::Reducer;
use crate::reduce::dispatch::Reach;
use crate::{Action, Command, History, Library, Moment, Refusal, Report, SiteId, State, Undone};
use rules::{Dice, TravelMode};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// Cheap to clone: its large parts are shared.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    state: State,
    pub(crate) moment: Arc<Moment>,
    journal: Journal,
    history: History,
}

/// How much [`Campaign::without_memory`] dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub pages: usize,
    pub notes: usize,
    pub journeys: usize,
}

impl Campaign {
    pub fn new(name: &str, mode: TravelMode, seed: u32) -> Self {
        Self::starting_from(State::new(name, mode, seed))
    }

    pub(crate) fn starting_from(state: State) -> Self {
        Self { moment: Arc::new(Moment::of(&state)), state, journal: Journal::default(), history: History::default() }
    }

    /// From what was stored. `None` if the journal lacks pages that the state counts.
    pub fn restored(state: State, journal: Journal, history: History) -> Option<Self> {
        (state.live.pages <= journal.len()).then(|| Self { journal, history, ..Self::starting_from(state) })
    }

    /// The same moment of play, with nothing of what led to it: no journal, notes, past journeys or undo.
    pub fn without_memory(&self) -> (Self, LeftOut) {
        let mut state = self.state.clone();
        let left_out = LeftOut { pages: state.live.pages, notes: state.notes.len(), journeys: state.past.len() };
        state.live.pages = 0;
        state.notes = Arc::default();
        state.past = Arc::default();
        state.live.evening = None;
        Arc::make_mut(&mut state.retold).retain(|retelling| matches!(retelling.original, Original::Open(_)));
        if let Some(journey) = &mut state.live.journey {
            journey.inputs.forget_remarks();
        }
        (Self::starting_from(state), left_out)
    }

    /// To look at and not to play: the campaign with the open leg only as far as its story has been told.
    pub fn as_told(&self) -> Self {
        let mut state = self.state.clone();
        // A journey that the GM has cut short is not over until its last questions are answered.
        let is_ending = state.live.journey.as_mut().and_then(|journey| journey.inputs.cut_short.take()).is_some();
        let moment = if is_ending { Arc::new(Moment::of(&state)) } else { self.moment.clone() };
        let moment = moment.as_told(&state).map_or(moment, Arc::new);
        Self { state, moment, journal: self.journal.clone(), history: History::default() }
    }

    /// For the GM. While a scene is on the table the party is there, and otherwise where the dice have taken it.
    pub fn at_its_scene(&self) -> Cow<'_, Self> {
        match self.moment.question() {
            Some(Question::Scene(_)) => Cow::Owned(self.as_told()),
            _ => Cow::Borrowed(self),
        }
    }

    pub fn without_undo(self) -> Self {
        Self { history: History::default(), ..self }
    }

    /// For a copy, whose name is no step of undo. The name must be within its limit.
    pub fn called(mut self, name: String) -> Self {
        self.state.live.name = name;
        self
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn moment(&self) -> &Moment {
        &self.moment
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// What has happened since the last sealed page, with its narration and as the GM has retold it.
    pub fn telling(&self, library: &Library) -> Telling {
        let mut telling = Telling::of(&self.state, &self.moment, library);
        telling
            .pages
            .iter_mut()
            .zip(self.state.live.pages..)
            .for_each(|(page, number)| self.state.retell(number, page));
        telling
    }

    /// The last `most` pages of a past journey, or of the present one with those still open. Each has its number.
    pub fn pages(&self, past: Option<usize>, most: usize, library: &Library) -> Vec<(usize, Page)> {
        let range = self.state.pages_of(past);
        let is_past = past.is_some_and(|at| at < self.state.past.len());
        let first = range.start.max(range.end.saturating_sub(most));
        self.pages_within(first..if is_past { range.end } else { usize::MAX }, library)
    }

    /// Those with these numbers, sealed or open, as the GM has retold them.
    pub fn pages_within(&self, numbers: Range<usize>, library: &Library) -> Vec<(usize, Page)> {
        let sealed = self.state.live.pages;
        let stored = self.journal.pages(numbers.start.min(sealed)..numbers.end.min(sealed));
        let mut pages: Vec<(usize, Page)> = (numbers.start..).zip(stored).collect();
        pages.iter_mut().for_each(|(number, page)| self.state.retell(*number, page));
        if numbers.end > sealed {
            let open = (sealed..).zip(self.telling(library).pages);
            pages.extend(open.filter(|(number, page)| numbers.contains(number) && !page.entries.is_empty()));
        }
        pages
    }

    /// For the figures of a scene's fight, which are the same whenever they are asked for, until it is swapped.
    pub fn dice_for(&self, scene: SceneId, purpose: &str) -> Dice {
        self.state.scene_dice(scene, purpose, 0)
    }

    /// The same for a result outside any scene.
    pub fn dice_for_loose_roll(&self, roll: &LooseRoll, purpose: &str) -> Dice {
        self.state.dice(purpose, 0, roll.number)
    }

    pub fn has_visited(&self, id: SiteId) -> bool {
        let mut scenes = self.moment.leg.iter().flat_map(|leg| &leg.scenes);
        self.state.seen.sites.contains(&id) || scenes.any(|scene| scene.visited() == Some(id))
    }

    /// Whether a hidden site has been played as a scene.
    pub fn has_found(&self, id: SiteId) -> bool {
        let mut scenes = self.moment.leg.iter().flat_map(|leg| &leg.scenes);
        self.state.seen.found.contains(&id) || scenes.any(|scene| scene.is_played() && scene.visited() == Some(id))
    }

    pub fn picture(&self) -> Option<&PictureId> {
        Some(&self.state.map.as_ref()?.picture.as_ref()?.id)
    }

    /// Whether it shows this picture, or Undo or Redo could bring it back.
    pub fn needs_picture(&self, id: &PictureId) -> bool {
        let mut steps = self.history.undo.iter().chain(&self.history.redo);
        self.picture() == Some(id) || steps.any(|step| step.text().is_some_and(|text| text.contains(&id.0)))
    }

    /// What a command would be called, if it were applied now.
    pub fn action_of(&self, command: &Command) -> Action {
        Action::of(command, &self.state, &self.moment)
    }

    /// A refused command changes nothing. An accepted one may have something to tell the GM.
    pub fn apply(&mut self, command: Command, library: &Library) -> Result<Report, Refusal> {
        self.apply_within(Reach::WHOLE, command, library)
    }

    /// The same for the Travel screen's own commands, with far less code behind it. It refuses any other.
    pub fn apply_in_play(&mut self, command: Command, library: &Library) -> Result<Report, Refusal> {
        self.apply_within(Reach::PLAY, command, library)
    }

    /// The same for setting out and for rolls, with less still. What follows from them waits for [`Self::settle`].
    pub fn apply_at_keypad(&mut self, command: Command, library: &Library) -> Result<Report, Refusal> {
        self.apply_within(Reach::KEYPAD, command, library)
    }

    fn apply_within(&mut self, reach: Reach, command: Command, library: &Library) -> Result<Report, Refusal> {
        let action = self.action_of(&command);
        let mut reducer = Reducer::new(self, library, reach);
        reducer.apply(command)?;
        let has_changed = self.history.remember(action, &self.state, &reducer.state);
        Ok(if has_changed { self.take_over(reducer) } else { reducer.report })
    }

    /// Makes the checks and draws that are due, as part of the last step of undo. Returns whether there were any.
    pub fn settle(&mut self, library: &Library) -> bool {
        let mut reducer = Reducer::new(self, library, Reach::PLAY);
        let has_changed = reducer.settle().is_ok() && reducer.state.live != self.state.live;
        if has_changed {
            self.history.amend(&self.state, &reducer.state, self.journal.len());
            self.take_over(reducer);
        }
        has_changed
    }

    fn take_over(&mut self, reducer: Reducer) -> Report {
        (reducer.state.extras.write_pages)(&mut self.journal, self.state.live.pages, &reducer.pages);
        self.state = reducer.state;
        self.moment = reducer.moment;
        reducer.report
    }

    /// It never shows players anything that is hidden from them now.
    pub fn undo(&mut self) -> Option<Undone> {
        let (undone, state) = self.history.undo(&self.state, self.journal.len())?;
        self.move_to(state);
        Some(undone)
    }

    pub fn redo(&mut self) -> Option<Undone> {
        let (redone, state) = self.history.redo(&self.state, self.journal.len())?;
        self.move_to(state);
        Some(redone)
    }

    fn move_to(&mut self, state: State) {
        self.moment = Arc::new(Moment::of(&state));
        self.state = state;
    }
}
