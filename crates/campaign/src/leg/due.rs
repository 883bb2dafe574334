//! The planned events that fall due on a march.

use super::layout::{Layout, When};
use super::{Origin, Scene, SceneId, find};
use crate::events::{Pin, Planned};
use crate::limits;
use rules::{Hour, LegStep, March};

impl Layout<'_> {
    pub(super) fn planned_scenes(&self) -> Vec<Scene> {
        let answered = self.inputs.scenes.iter().filter_map(|(id, input)| Some((*id, input.answered.as_ref()?)));
        let mut scenes: Vec<Scene> = answered.clone().filter_map(|(id, it)| self.planned_scene(id, it)).collect();
        for planned in self.state.planned.iter() {
            let waiting = self.scene_ids(planned).into_iter().filter(|id| answered.clone().all(|it| it.0 != *id));
            let due = waiting.filter_map(|id| self.planned_scene(id, planned));
            scenes.extend(due.filter(|scene| self.is_in_time(planned, scene)));
        }
        scenes
    }

    fn scene_ids(&self, planned: &Planned) -> Vec<SceneId> {
        if !planned.repeats() {
            return vec![SceneId::Planned(planned.id)];
        }
        let days = planned.days_from(self.march.starts.floor() + 1, self.state.settings.calendar.as_deref());
        let days = days.take_while(|&day| day <= self.march.ends.ceil()).take(limits::REPEATS_IN_A_LEG);
        days.map(|day| SceneId::Repeat(planned.id, day)).collect()
    }

    fn planned_scene(&self, id: SceneId, planned: &Planned) -> Option<Scene> {
        let when = match (id, planned.pin) {
            (SceneId::Repeat(_, day), Pin::Day(_, hour)) => {
                // It is never overdue: a time that has passed, on the last leg or in a town, does not come again.
                let hour = hour.unwrap_or(Planned::REPEATS_AT);
                self.when(Pin::Day(day, Some(hour))).filter(|_| !self.march.starts.reaches(hour.on(day)))
            }
            _ => self.when(planned.pin),
        };
        Some(self.scene(id, when?, Some((planned.event.clone(), Origin::Planned(planned.id)))))
    }

    /// Whether it was planned before the leg had gone past its step.
    fn is_in_time(&self, planned: &Planned, scene: &Scene) -> bool {
        let last_chance = if scene.step == LegStep::NightScenes { LegStep::Night } else { LegStep::Scenes };
        find(&self.inputs.planned_at, &planned.id).is_none_or(|&step| step <= last_chance)
    }

    /// `None` if it is not due in this leg. What is overdue comes first.
    fn when(&self, pin: Pin) -> Option<When> {
        let March { from, starts, ends, .. } = *self.march;
        let plan = &self.state.plan;
        let overdue = When::by_day(starts);
        match pin {
            Pin::Unplaced | Pin::Thread(_) => None,
            Pin::Next => Some(When::within(starts..ends, 50)),
            Pin::Day(day, None) => (ends.ceil() >= day).then(|| When::by_day(Hour::Midday.on(day).clamp(starts, ends))),
            Pin::Day(day, Some(hour)) if starts.reaches(hour.on(day)) => Some(overdue),
            Pin::Day(day, Some(hour)) => {
                ends.reaches(hour.on(day)).then(|| When { clock: hour.on(day), is_night: hour == Hour::Night })
            }
            Pin::Stretch(id) => match plan.ahead.iter().position(|stretch| stretch.id == id) {
                Some(at) if at == self.leg.stretch() || self.march.time_in(self.route, at).is_some() => {
                    Some(When::within(self.time_in(at), 50))
                }
                Some(at) if at < from.stretch => Some(overdue),
                _ => plan.has_entered(id).then_some(overdue),
            },
        }
    }
}
