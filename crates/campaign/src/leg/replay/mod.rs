//! Plays the open leg through the rules from its start, making each change where the GM made it, until an answer is
//! missing. Nothing else decides what a leg comes to, so a corrected leg equals one entered right the first time.

mod briefing;
mod collapse;
mod ending;

pub(crate) use briefing::{Briefing, Gap};

use super::answers::{Answers, Heard};
use super::inputs::Intent;
use super::{
    Ask, Asked, Cause, Check, Collapse, GoingShort, Inputs, Itinerary, Meaning, Night, Peril, Point, Question, Scene,
    SceneId,
};
use crate::journal::{Entry, Names, Remark, Story};
use crate::limits::Refusal;
use crate::party::PartyInPlay;
use crate::{CharacterId, RouteChange, State};
use rules::{Days, Halt, Leg, LegStep, March, Position, Stop};

/// Days of rest before the leg, which get a page of their own.
#[derive(Clone, Copy)]
pub(crate) struct Interlude {
    pub from: Days,
    pub to: Days,
    /// How many of the entries belong to it.
    pub entries: usize,
}

pub(crate) struct Replay<'a> {
    pub(super) state: &'a State,
    pub(super) inputs: &'a Inputs,
    pub in_play: PartyInPlay,
    /// `None` only until the party sets out on it.
    pub leg: Option<Leg>,
    pub question: Option<Question>,
    pub entries: Vec<Entry>,
    pub names: Names,
    pub asks: Vec<Ask>,
    pub scenes: Vec<Scene>,
    pub checks: Vec<Check>,
    pub march: Option<March>,
    pub interlude: Option<Interlude>,
    /// The clock as the party set out on the leg.
    pub starts: Days,
    /// The changes that could not be made, by id.
    pub refused: Vec<(usize, Refusal)>,
    pub is_cut_short: bool,
    pub scenes_done: Vec<SceneId>,
    pub(super) collapses_answered: Vec<Collapse>,
    pub(super) night: Option<Night>,
    /// Those that the leg has come to.
    pub(super) shortages: Vec<GoingShort>,
    horizon: Option<Days>,
    /// `None` on a journey with a destination.
    briefing: Option<Briefing>,
    collapses_waiting: Vec<Collapse>,
    /// The stop that the march ends at, which is told once the scenes on the way to it are over.
    stop_to_tell: Option<Story>,
}

impl<'a> Replay<'a> {
    /// With a `horizon`, the march goes no further than that time.
    pub fn run(
        state: &'a State,
        inputs: &'a Inputs,
        horizon: Option<Days>,
        briefing: Option<Briefing>,
    ) -> (Self, Itinerary) {
        let mut replay = Self { horizon, briefing, ..Self::at_start(state, inputs) };
        replay.notice_collapses(Cause::BeforeTheLeg);
        let at_the_end = |intent: &&Intent| intent.point.step == Some(LegStep::Done);
        for intent in inputs.intents.iter().filter(|intent| !at_the_end(intent)) {
            replay.play_to(&intent.point);
            replay.carry_out(intent);
        }
        replay.play_to(&Point { step: Some(LegStep::Done), ..Point::default() });
        let mut itinerary = Itinerary::of(state, &replay.in_play.journey);
        replay.cut_short(&mut itinerary);
        inputs.intents.iter().filter(at_the_end).for_each(|intent| replay.carry_out(intent));
        if replay.question.is_none() {
            replay.question = Some(replay.close());
        }
        (replay, itinerary)
    }

    fn at_start(state: &'a State, inputs: &'a Inputs) -> Self {
        Self {
            state,
            inputs,
            in_play: PartyInPlay::at_start_of_leg(state),
            leg: None,
            question: None,
            entries: Vec::new(),
            names: Names::of_party(&state.live.party),
            asks: Vec::new(),
            scenes: Vec::new(),
            checks: Vec::new(),
            march: None,
            interlude: None,
            starts: state.live.clock,
            refused: Vec::new(),
            is_cut_short: false,
            scenes_done: Vec::new(),
            collapses_answered: Vec::new(),
            night: None,
            shortages: Vec::new(),
            horizon: None,
            briefing: None,
            collapses_waiting: Vec::new(),
            stop_to_tell: None,
        }
    }

    fn clock(&self) -> Days {
        self.in_play.journey.progress.elapsed
    }

    /// A leg that the GM cuts short before anything is rolled never began.
    pub fn has_begun(&self) -> bool {
        self.inputs.cut_short.is_none() || !self.inputs.is_fresh()
    }

    fn set_out(&mut self) {
        let journey = &self.in_play.journey;
        let sky = self.state.settings.climates.sky(self.inputs.sky);
        self.leg = match &self.briefing {
            Some(briefing) => Leg::explore(journey, sky, briefing.ground),
            None => Leg::set_out_under(journey, sky),
        };
        self.starts = self.clock();
        if let Some(leg) = self.leg.filter(|_| self.has_begun()) {
            let on_the_move = Entry::SetOut { pace: leg.pace(journey), speed: leg.speed() };
            self.entries.push(if self.inputs.stays_put { Story::StaysPut.into() } else { on_the_move });
        }
        self.owe_for_an_earlier_shortage();
        self.question = self.gap_before_the_leg();
    }

    /// Plays up to a point, or to the first question before it.
    fn play_to(&mut self, point: &Point) {
        let Some(last_step) = point.step else { return };
        if self.leg.is_none() {
            self.set_out();
        }
        while let (None, Some(leg)) = (&self.question, self.leg.filter(|_| self.has_begun())) {
            let step = leg.next_step();
            let here = (step, leg.round_at(step));
            if here == (last_step, point.round) {
                self.finish_scenes(step, point.scenes);
                if !point.saves.is_empty() {
                    self.advance(Some(&point.saves));
                }
            }
            if here >= (last_step, point.round) {
                return;
            }
            if step == LegStep::Travel {
                self.meet_fates_before_the_march();
            }
            self.question =
                self.collapse().or_else(|| self.finish_scenes(step, usize::MAX)).or_else(|| self.advance(None));
        }
    }

    /// Makes a change. Past a question it is made all the same, so that the GM still sees it.
    fn carry_out(&mut self, intent: &Intent) {
        let change = match &intent.meaning {
            Meaning::Remark(Remark::Route(RouteChange::TurnedBack)) => {
                return self.entries.push(Story::TurnsBack.into());
            }
            Meaning::Remark(remark) => return self.entries.push(Entry::Remark(remark.clone())),
            Meaning::Story(story) => return self.entries.push(story.clone().into()),
            Meaning::Change(change) => change,
        };
        let before = self.clock();
        match (self.state.extras.apply_change)(&mut self.in_play, change, self.leg.as_mut()) {
            Ok(entry) => self.entries.push(entry),
            Err(why) => return self.refused.push((intent.id, why)),
        }
        let is_in_town =
            matches!(self.entries.last(), Some(Entry::Story(Story::RestsInSettlement | Story::StaysInTown(_))));
        if self.leg.is_none() && is_in_town {
            let from = self.interlude.map_or(before, |interlude| interlude.from);
            self.interlude = Some(Interlude { from, to: self.clock(), entries: self.entries.len() });
        }
        self.names.learn(&self.in_play.party);
        self.notice_collapses(Cause::Change(intent.id));
        self.question.take_if(|question| *question == Question::NoParty);
    }

    /// Writes down the scenes of this step that are over, up to `most` of them, and asks for the first that is not.
    fn finish_scenes(&mut self, step: LegStep, most: usize) -> Option<Question> {
        if step == LegStep::Scenes && !self.checks.is_empty() {
            if self.checks.iter().any(|check| check.answer.is_none()) {
                return Some(Question::Checks);
            }
            if !self.entries.iter().any(|entry| matches!(entry, Entry::Checks(_))) {
                self.entries.push(Entry::Checks(self.checks.clone()));
            }
        }
        let ends = self.march.map(|march| march.ends);
        let is_at_the_end = |scene: &Scene| ends.is_some_and(|ends| scene.clock.reaches(ends));
        let scenes = self.scenes.iter().filter(|scene| scene.step == step);
        for scene in scenes.clone().filter(|scene| scene.outcome.is_some()).take(most) {
            if !self.scenes_done.contains(&scene.id) {
                self.scenes_done.push(scene.id);
                self.entries.extend(self.stop_to_tell.take_if(|_| is_at_the_end(scene)).map(Entry::from));
                self.entries.extend(scene.record().map(Entry::Scene));
            }
        }
        let next = scenes.clone().find(|scene| scene.outcome.is_none());
        let next_to_write = scenes.clone().find(|scene| !self.scenes_done.contains(&scene.id));
        if step >= LegStep::Scenes && next_to_write.is_none_or(is_at_the_end) {
            self.entries.extend(self.stop_to_tell.take().map(Entry::from));
        }
        self.gap_before(next).filter(|_| step == LegStep::Scenes).or(next.map(|scene| Question::Scene(scene.id)))
    }

    fn ask_the_rules(&mut self, saves: Option<&[CharacterId]>, previews: bool) -> (Result<(), Halt>, Heard) {
        let Self { state, inputs, in_play, leg: Some(leg), scenes, checks, horizon, is_cut_short, .. } = self else {
            return (Ok(()), Heard::default());
        };
        let is_route_extended =
            leg.next_step() == LegStep::Arrival && !Itinerary::of(state, &in_play.journey).plan.ahead.is_empty();
        in_play.by_the_rules(|party, journey| {
            let heard = Heard::default();
            let mut table = Answers {
                state,
                inputs,
                party,
                leg: *leg,
                scenes,
                checks,
                horizon: *horizon,
                is_route_extended,
                is_cut_short: *is_cut_short,
                saves,
                previews,
                heard,
            };
            if saves.is_some() {
                leg.take_rolls(journey, &mut table);
                return (Ok(()), table.heard);
            }
            (leg.advance(journey, &mut table), table.heard)
        })
    }

    /// Plays one step, or only these characters' rolls of it. Returns what it waits for, if anything.
    fn advance(&mut self, saves: Option<&[CharacterId]>) -> Option<Question> {
        let step = self.leg?.next_step();
        let round = self.leg?.round_at(step);
        let party_at_night = (step == LegStep::Night).then(|| self.in_play.party.clone());
        let (played, heard) = self.ask_the_rules(saves, false);
        self.night =
            party_at_night.zip(heard.camp).map(|(party, camp)| Night::of(camp, &self.inputs.night, &party, self.state));
        self.asks.extend(heard.answered);
        if let Some(shortage) = heard.shortage {
            self.notice_shortage(shortage);
        }
        self.entries.extend(heard.records.into_iter().map(Entry::Step));
        self.march = heard.march.or(self.march);
        if let Some(from) = heard.moved_from {
            self.notice_stop(from);
            self.keep_checks_up_to_date();
        }
        self.notice_collapses(if round == 0 { Cause::Step(step) } else { Cause::Round(step, round) });
        match played {
            Err(Halt::NoParty) => Some(Question::NoParty),
            Err(Halt::Waiting) => self.collapse().or_else(|| Some(self.waiting_at(step, heard.pending))),
            _ => None,
        }
    }

    fn waiting_at(&mut self, step: LegStep, pending: Vec<Ask>) -> Question {
        match (step, self.night.clone()) {
            (LegStep::Boon, _) => Question::Boon,
            (LegStep::Arrival, _) => Question::Arrival,
            (LegStep::Navigation, _) if pending.is_empty() => Question::SetOff,
            (LegStep::ForcedMarch, _) if pending.is_empty() => self.dusk(),
            (LegStep::GoingShort, _) if let Some(asked) = self.shortages.last() => Question::Shortage(asked.shortage),
            (_, Some(night)) => {
                let kept = (self.in_play.clone(), self.leg);
                let (_, mut heard) = self.ask_the_rules(None, true);
                (self.in_play, self.leg) = kept;
                Question::Night(Night { preview: heard.records.pop(), ..night })
            }
            _ => {
                let rolls = pending.iter().map(|ask| ask.roll).collect();
                for ask in pending {
                    self.asks.push(Ask { perils: self.perils(&ask), ..ask });
                }
                Question::Rolls(rolls)
            }
        }
    }

    fn dusk(&self) -> Question {
        let journey = &self.in_play.journey;
        // The leg keeps its route, so another hour would lead further along a way that the party has left.
        let next_hour = self.leg.and_then(|leg| leg.next_hour(journey)).filter(|_| !self.inputs.leaves_the_way());
        Question::Dusk {
            hours: self.leg.map_or(0, |leg| leg.extra_hours()),
            next_hour: next_hour.map(|days| self.state.distance_over(journey.progress.position, days)),
        }
    }

    /// A forced march moves the night's checks, which are written down already.
    fn keep_checks_up_to_date(&mut self) {
        for entry in &mut self.entries {
            if let Entry::Checks(made) = entry {
                made.clone_from(&self.checks);
            }
        }
    }

    fn perils(&self, ask: &Ask) -> Vec<Peril> {
        let (Some(leg), Asked::Test(test)) = (&self.leg, &ask.asked) else { return Vec::new() };
        let by_id = |peril: rules::Peril| Peril {
            who: self.in_play.party.characters[peril.who].id,
            exhaustion: peril.exhaustion,
            death: peril.death,
        };
        leg.perils(&self.in_play.journey, test).into_iter().map(by_id).collect()
    }

    fn notice_stop(&mut self, from: Position) {
        let journey = &self.in_play.journey;
        let at = journey.progress.position;
        if at != from && at.is_at_border() && !journey.has_arrived() && self.briefing.is_none() {
            let stretch = &self.state.plan.ahead[at.stretch - 1];
            let reaches =
                Story::Reaches { name: stretch.place.clone(), is_settlement: stretch.stop == Stop::Settlement };
            self.stop_to_tell = (stretch.stop != Stop::None).then_some(reaches);
        }
    }
}
