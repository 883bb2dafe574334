//! Sealing a leg that is over: its outcomes become the state, and its entries a page that is never played again.

use super::Reducer;
use crate::events::{Pin, Planned};
use crate::journal::{Entry, Story, Telling};
use crate::leg::{CutShort, Origin, SceneId, SceneOutcome};
use crate::limits::Checked;
use crate::map::{Hex, Paint, Sight};
use crate::{Ending, LineId, Moment, Notice, OpenLeg, Plan};
use rules::{LegStep, Position};
use std::sync::Arc;

/// A long journey forgets its oldest lines, which may then be told again.
const LINES_REMEMBERED: usize = 320;

impl Reducer<'_> {
    pub(super) fn seal(&mut self) -> Checked {
        let moment = self.moment.clone();
        let leg = self.leg()?.clone();
        let cut_short = self.inputs()?.cut_short;
        let ending = match cut_short {
            _ if self.is_exploring() => cut_short.map(|_| Ending::Explored),
            Some(CutShort::Abandon) => Some(Ending::Abandoned),
            _ => moment.plan.ahead.is_empty().then_some(Ending::Arrived),
        };
        let has_begun = moment.pages.last().is_some_and(|page| page.leg.is_some());
        self.write_pages(&moment, &leg, ending);
        self.keep_scenes(&moment, &leg);
        self.keep_party(&moment, has_begun);
        let walked = if self.is_exploring() { self.keep_exploration(&moment)? } else { self.walked(&moment) };
        // Magic shows nothing of the way.
        let shown = if cut_short == Some(CutShort::ArriveAtOnce) { &walked } else { &moment.plan };
        let here = moment.place.hex.filter(|_| !self.is_exploring());
        self.reveal(shown.trail().chain(walked.trail()).chain(here).collect());
        if let Some(ending) = ending {
            self.unpin_what_was_missed(&walked);
            let legs = if has_begun { leg.number } else { leg.number - 1 };
            let unseen = moment.plan.behind.len().saturating_sub(shown.behind.len());
            let plan = if ending == Ending::Explored { self.explored_to_here(walked) } else { moment.plan.clone() };
            return self.end_journey(plan, ending, legs, unseen);
        }
        self.keep_progress(&moment, &leg)?;
        let unseen_from = if leg.steps.contains(&LegStep::Night) { LegStep::Night } else { LegStep::Forage };
        let closing = moment.records().filter(|record| record.step >= unseen_from).cloned().collect();
        self.notify(Notice::LegOver { leg: leg.number, closing });
        self.open_leg()
    }

    /// The plan as far as the party has really played it, without any ground that the GM skipped.
    fn walked(&self, moment: &Moment) -> Plan {
        let mut plan = Plan::clone(&self.state.plan);
        plan.freeze(&moment.numbers.route, moment.numbers.progress.position);
        plan
    }

    fn write_pages(&mut self, moment: &Moment, leg: &OpenLeg, ending: Option<Ending>) {
        let Telling { mut pages, told, .. } = Telling::of(&self.state, moment, self.library);
        if let Some(page) = pages.last_mut() {
            page.entries.extend(leg.set_aside.iter().map(|unused| Entry::SetAside(unused.input.clone())));
            page.entries.extend(ending.map(|ending| match ending {
                Ending::Arrived => Story::Arrives(moment.plan.to.name.clone()).into(),
                Ending::Abandoned => Story::Abandons.into(),
                Ending::Explored => Story::EndsExploring.into(),
            }));
            page.entries.extend(moment.plan.deadline.filter(|_| ending == Some(Ending::Arrived)).map(Entry::Deadline));
        }
        self.seal_retellings(&pages);
        self.state.live.pages += pages.len();
        self.pages.extend(pages);
        self.remember_lines(&told);
    }

    fn remember_lines(&mut self, told: &[LineId]) {
        let lines = &mut Arc::make_mut(&mut self.state.seen).lines;
        lines.extend(told);
        lines.drain(..lines.len().saturating_sub(LINES_REMEMBERED));
    }

    fn keep_scenes(&mut self, moment: &Moment, leg: &OpenLeg) {
        self.state.planned = moment.planned.clone();
        for scene in &leg.scenes {
            if let Some(id) = scene.visited() {
                self.note_visit(id, true);
                let is_found = scene.is_played() && self.state.site(id).is_some_and(|site| site.sight == Sight::Hidden);
                Arc::make_mut(&mut self.state.seen).found.extend(is_found.then_some(id));
            }
            match (&scene.event, scene.outcome) {
                (None, _) | (_, None | Some(SceneOutcome::Skipped)) => {}
                (Some((_, Origin::Planned(_))), _) if matches!(scene.id, SceneId::Planned(_)) => {}
                (Some(_), Some(outcome)) => {
                    let deck = Some((scene.spot, scene.occasion()));
                    if let Some(source) = scene.source() {
                        self.mark_seen(source, deck);
                    }
                    if let Some(event) = scene.as_rolled().filter(|_| outcome == SceneOutcome::PutOff) {
                        let planned = Planned::next(self.state.live.ids.event(), event);
                        Arc::make_mut(&mut self.state.planned).push(planned);
                    }
                }
            }
        }
    }

    fn keep_party(&mut self, moment: &Moment, has_travelled: bool) {
        let live = &mut self.state.live;
        live.party = moment.next_party();
        live.party.has_rested &= !has_travelled;
        live.party.has_rested |= moment.records().any(|record| record.step == LegStep::LongRest);
        live.clock = moment.clock;
        live.place = moment.place.clone();
    }

    fn keep_progress(&mut self, moment: &Moment, leg: &OpenLeg) -> Checked {
        if leg.route_waits && leg.course.is_none() {
            self.state.plan = Arc::new(moment.plan.clone());
            self.unpin_lapsed_stretches();
        }
        let progress = moment.numbers.progress;
        let journey = self.journey()?;
        journey.position =
            if leg.route_waits || leg.course.is_some() { Position::default() } else { progress.position };
        journey.speed_shift = progress.speed_shift;
        journey.good_route = progress.good_route;
        journey.in_settlement = progress.in_settlement;
        Ok(())
    }

    /// An event may have been planned for a stretch that a lapsed edit never made.
    fn unpin_lapsed_stretches(&mut self) {
        let plan = &self.state.plan;
        let is_on_route = |id| plan.behind.iter().chain(&plan.ahead).any(|stretch| stretch.id == id);
        for planned in Arc::make_mut(&mut self.state.planned) {
            if matches!(planned.pin, Pin::Stretch(id) if !is_on_route(id)) {
                planned.pin = Pin::Unplaced;
            }
        }
    }

    pub(super) fn reveal(&mut self, mut hexes: Vec<Hex>) {
        hexes.retain(|&hex| self.state.map.iter().any(|map| !map.cell(hex).revealed));
        if !hexes.is_empty()
            && let Ok(map) = self.map()
        {
            map.paint(&hexes, &Paint::Revealed(true));
        }
    }
}
