//! The one reducer: a command and a state in, a checked state out.

mod calendar;
mod checks;
mod choices;
pub(crate) mod dispatch;
mod draws;
mod exploring;
mod headings;
mod journey;
mod maps;
mod material;
mod notices;
mod orders;
mod party;
mod planning;
mod quiet_days;
mod rolls;
mod scenes;
mod seal;
mod settings;
mod sites;
mod story;
mod tuning;
mod weather;

use crate::journal::{Journal, Page, Remark};
use crate::leg::{Inputs, Meaning, Point, Question};
use crate::limits::{self, Checked, Refusal};
use crate::{Campaign, Command, Journey, Library, Moment, Notice, OpenLeg, Report, State};
use dispatch::Reach;
use rules::LegStep;
use std::sync::Arc;

pub(crate) struct Reducer<'a> {
    pub state: State,
    /// Where `state` leads, as of the last [`Self::refresh`].
    pub moment: Arc<Moment>,
    /// To add to the journal.
    pub pages: Vec<Page>,
    pub report: Report,
    /// The last state that passed its check.
    checked: State,
    journal: Journal,
    library: &'a Library,
    reach: Reach,
}

const NO_JOURNEY: Refusal = Refusal::Because("No journey is under way.");
const NOT_AT_THAT_STEP: Refusal = Refusal::Because("The leg is not at that step.");

impl<'a> Reducer<'a> {
    pub fn new(campaign: &Campaign, library: &'a Library, reach: Reach) -> Self {
        let state = campaign.state();
        let moment = campaign.moment.clone();
        let journal = campaign.journal().clone();
        let report = Report { notices: Vec::new(), names: moment.names() };
        Self {
            state: State { extras: reach.extras.unwrap_or(state.extras), ..state.clone() },
            moment,
            pages: Vec::new(),
            report,
            checked: state.clone(),
            journal,
            library,
            reach,
        }
    }

    pub fn apply(&mut self, command: Command) -> Checked {
        if let Command::Together(commands) = command {
            return commands.into_iter().try_for_each(|command| self.apply(command));
        }
        let before = self.moment.clone();
        let watch = notices::Watch::over(&command, &before);
        (self.reach.carry_out)(self, command)?;
        self.refresh()?;
        self.tell_what_changed(&before, watch);
        (self.reach.settle)(self)
    }

    /// Checks the state, and plays the open leg again.
    fn refresh(&mut self) -> Checked {
        (self.reach.check)(&self.state, &self.checked)?;
        self.checked = self.state.clone();
        self.moment = Arc::new(Moment::of(&self.state));
        self.report.names.learn(&self.moment.party);
        Ok(())
    }

    /// Does what needs no tap: makes the app's encounter checks, draws the events that are due, and seals a leg that
    /// is over.
    pub fn settle(&mut self) -> Checked {
        if self.is_exploring() {
            self.settle_the_course()?;
        }
        let Ok(leg) = self.leg() else { return Ok(()) };
        limits::at_most(leg.checks.len(), limits::CHECKS_IN_A_LEG, "encounter checks in one leg")?;
        if leg.step < LegStep::Scenes && leg.question != Question::Over {
            return Ok(());
        }
        self.roll_checks_if_due()?;
        match self.leg()?.question {
            Question::Over => self.seal(),
            Question::Checks => Ok(()),
            _ => self.make_scenes_ready(),
        }
    }

    fn notify(&mut self, notice: Notice) {
        self.report.notices.push(notice);
    }

    fn journey(&mut self) -> Checked<&mut Journey> {
        self.state.live.journey.as_mut().ok_or(NO_JOURNEY)
    }

    fn inputs(&mut self) -> Checked<&mut Inputs> {
        Ok(&mut self.journey()?.inputs)
    }

    fn leg(&self) -> Checked<&OpenLeg> {
        self.moment.leg.as_ref().ok_or(NO_JOURNEY)
    }

    /// Nothing has been rolled or played since the last leg ended, or there is no journey.
    fn is_between_legs(&self) -> bool {
        self.moment.leg.as_ref().is_none_or(|leg| leg.is_fresh && !leg.is_cut_short)
    }

    /// The point that the open leg stands at. A day in place has passed as soon as it is ordered.
    fn now(&self) -> Checked<Point> {
        let leg = self.leg()?;
        if !self.moment.is_in_mid_leg() {
            return Ok(Point::default());
        }
        let saves = self.moment.records().filter_map(|record| record.roll());
        let round = self.moment.leg_numbers.map_or(0, |numbers| numbers.round_at(leg.step));
        let saves = saves.filter(|roll| (roll.step, roll.round) == (leg.step, round));
        let scenes = leg.scenes.iter().filter(|scene| scene.step == leg.step && scene.outcome.is_some());
        Ok(Point { step: Some(leg.step), round, saves: saves.map(|roll| roll.who).collect(), scenes: scenes.count() })
    }

    /// Notes something at this point of the open leg, if there is one.
    fn remark(&mut self, remark: Remark) -> Checked {
        let Ok(now) = self.now() else { return Ok(()) };
        self.inputs()?.add_intent(now, Meaning::Remark(remark)).map(drop)
    }
}
