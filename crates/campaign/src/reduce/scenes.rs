//! Playing the open leg's scenes, and planning events.

use super::{NOT_AT_THAT_STEP, Reducer};
use crate::events::{Drawn, Event, Pin, Planned};
use crate::leg::{Origin, Question, Scene, SceneId, SceneOutcome, put};
use crate::limits::{self, Checked, Refusal};
use crate::{EventId, Notice, SceneChoice};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn scene(&mut self, id: SceneId, choice: SceneChoice) -> Checked {
        let scene = self.moment.scene(id).ok_or(NOT_AT_THAT_STEP)?.clone();
        // A stop can be taken back for as long as the leg is open.
        if self.leg()?.question != Question::Scene(id) && choice != SceneChoice::StopHere(false) {
            return Err(NOT_AT_THAT_STEP);
        }
        match choice {
            SceneChoice::Played => {
                self.conclude(id, SceneOutcome::Played)?;
                self.keep_thread(&scene);
            }
            SceneChoice::Ending(ending) => {
                limits::text(&ending)?;
                self.inputs()?.scene_mut(id).ending = ending.trim().into();
            }
            SceneChoice::BringBack(comes_back) => self.inputs()?.scene_mut(id).comes_back = comes_back,
            SceneChoice::Later => self.conclude(id, SceneOutcome::PutOff)?,
            SceneChoice::Skip => {
                self.conclude(id, SceneOutcome::Skipped)?;
                self.keep_thread(&scene);
            }
            SceneChoice::Swap => self.swap(&scene)?,
            SceneChoice::Pick(table, throw) => self.pick(&scene, table, throw)?,
            SceneChoice::Rewrite(event) => self.rewrite(scene, event)?,
            SceneChoice::StopHere(stops) => {
                limits::ensure(scene.can_stop, "There is no ground beyond this scene to give back.")?;
                self.inputs()?.stop_at = stops.then_some(id);
            }
        }
        Ok(())
    }

    /// A party that turns or gives up at a scene does so there, and not where the dice would have taken it.
    pub(super) fn stop_at_the_present_scene(&mut self) -> Checked {
        if let Some(&Question::Scene(id)) = self.moment.question()
            && self.moment.scene(id).is_some_and(|scene| scene.can_stop)
        {
            self.inputs()?.stop_at = Some(id);
            self.refresh()?;
        }
        Ok(())
    }

    fn conclude(&mut self, id: SceneId, outcome: SceneOutcome) -> Checked {
        let planned = id.planned().and_then(|id| self.state.planned_event(id)).cloned();
        let visit = self.moment.scene(id).and_then(|scene| scene.visit.clone());
        let input = self.inputs()?.scene_mut(id);
        input.visit = visit;
        input.outcome = Some(outcome);
        input.answered = planned;
        Ok(())
    }

    /// It is kept at once, and not with the leg: the evening may end first, and no correction unplays a scene.
    fn keep_thread(&mut self, scene: &Scene) {
        let Some(event) = scene.as_rolled().filter(|_| scene.comes_back) else { return };
        let last_time = if scene.ending.is_empty() { &event.last_time } else { &scene.ending }.clone();
        let kept = Planned::next(self.state.live.ids.event(), Event { last_time, ..event });
        Arc::make_mut(&mut self.state.planned).push(Planned { pin: Pin::Thread(scene.day), ..kept });
        self.notify(Notice::ThreadKept);
    }

    pub(super) fn choose(&mut self, id: SceneId, drawn: Drawn) -> Checked {
        drawn.event.check()?;
        let input = self.inputs()?.scene_mut(id);
        input.drawn = Some(drawn);
        input.drawn_for = None;
        Ok(())
    }

    fn rewrite(&mut self, scene: Scene, event: Event) -> Checked {
        match scene.event.map(|(_, origin)| origin) {
            Some(Origin::Planned(id)) => self.planned_mut(id)?.event = event,
            Some(Origin::Site(id, _)) => {
                let site = self.site_mut(id)?;
                (site.name, site.read, site.gm) = (event.title, event.read, event.gm);
            }
            Some(Origin::Table(source)) => self.choose(scene.id, Drawn { event, source: Some(source) })?,
            Some(Origin::Written) | None => self.choose(scene.id, Drawn { event, source: None })?,
        }
        Ok(())
    }

    /// One that the open leg has played is in the journal, and no longer the plan's.
    fn planned_mut(&mut self, id: EventId) -> Checked<&mut Planned> {
        let is_waiting = self.moment.planned.iter().any(|planned| planned.id == id);
        limits::ensure(is_waiting, "That event has been played or removed.")?;
        Arc::make_mut(&mut self.state.planned).iter_mut().find(|planned| planned.id == id).ok_or(Refusal::Gone)
    }

    pub(super) fn plan_event(&mut self, mut planned: Planned) -> Checked {
        planned.check()?;
        self.follow_schedule(&mut planned, u32::MAX)
            .ok_or(Refusal::Because("The calendar has no such day to come."))?;
        let is_placed_anew = self.state.planned_event(planned.id).is_none_or(|old| old.pin != planned.pin);
        if planned.id == EventId::default() {
            planned.id = self.state.live.ids.event();
            Arc::make_mut(&mut self.state.planned).push(planned.clone());
        } else {
            *self.planned_mut(planned.id)? = planned.clone();
        }
        if is_placed_anew && let Ok(step) = self.leg().map(|leg| leg.step) {
            put(&mut self.inputs()?.planned_at, planned.id, step);
        }
        Ok(())
    }

    pub(super) fn remove_event(&mut self, id: EventId) -> Checked {
        self.planned_mut(id)?;
        Arc::make_mut(&mut self.state.planned).retain(|planned| planned.id != id);
        Ok(())
    }
}
