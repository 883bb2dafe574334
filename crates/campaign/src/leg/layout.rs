//! Which scenes a leg has, and the day, hour and place of each.

use super::scene::SceneInput;
use super::visit::Visit;
use super::{Check, Inputs, Origin, Scene, SceneId, SceneOutcome, find};
use crate::events::{Drawn, Event};
use crate::map::Hex;
use crate::{SiteId, State};
use rules::{CheckTime, Days, Hour, Leg, LegStep, March, Route};
use std::ops::Range;

/// When a scene falls. A night is at a whole day, which would otherwise read as the next morning.
#[derive(Clone, Copy)]
pub(super) struct When {
    pub clock: Days,
    pub is_night: bool,
}

impl When {
    pub fn by_day(clock: Days) -> Self {
        Self { clock, is_night: false }
    }

    pub fn within(span: Range<Days>, percent: u32) -> Self {
        Self::by_day(span.start + (span.end - span.start).scaled(percent.into(), 100))
    }
}

/// Lays scenes out along the march that a leg would make if nothing stopped it.
pub(crate) struct Layout<'a> {
    pub state: &'a State,
    pub inputs: &'a Inputs,
    pub leg: &'a Leg,
    pub march: &'a March,
    pub route: &'a Route,
}

impl Layout<'_> {
    /// In order, as far as the one that the party stops at.
    pub fn scenes_and_checks(&self) -> (Vec<Scene>, Vec<Check>) {
        let mut checks = self.checks();
        let mut scenes = self.scenes_with(&checks);
        if self.has_drawn_scene_beside(&scenes) {
            let when = When::within(self.time_in(self.leg.stretch()), 15 + self.state.dice("hour", 0, 0).below(71));
            scenes.push(self.scene(SceneId::Drawn, when, None));
        }
        put_in_order(&mut scenes);
        if let Some(stop) = scenes.iter().find(|scene| scene.is_stop).map(|scene| scene.clock) {
            scenes.retain(|scene| scene.clock <= stop);
            scenes.iter_mut().for_each(|scene| scene.can_stop &= scene.is_stop || scene.clock < stop);
            checks.retain(|check| stop.reaches(check.time.clock()));
        }
        checks.sort_unstable_by_key(|check| check.time);
        (scenes, checks)
    }

    /// Those of the GM's planned events and sites.
    pub(crate) fn prepared_scenes(&self) -> Vec<Scene> {
        let mut scenes = self.planned_scenes();
        scenes.extend(self.visits().into_iter().map(|(id, visit, clock)| self.site_scene(id, visit, clock)));
        scenes
    }

    fn scenes_with(&self, checks: &[Check]) -> Vec<Scene> {
        let mut scenes = (self.state.extras.prepared_scenes)(self);
        scenes.extend(checks.iter().filter_map(|check| self.check_scene(check)));
        scenes
    }

    /// For the evening of a day whose march has ended elsewhere than was laid out. The night moves with the party, and
    /// whatever lies on ground that it has newly covered comes at dusk.
    pub fn move_the_night(&self, scenes: &mut Vec<Scene>, checks: &mut Vec<Check>) {
        let tonight = self.checks();
        let is_stopped = scenes.iter().any(|scene| scene.is_stop);
        scenes.retain(|scene| scene.step != LegStep::NightScenes);
        let mut new = self.scenes_with(&tonight);
        new.retain(|new| scenes.iter().all(|old| old.id != new.id) && (new.hour == Hour::Night || !is_stopped));
        put_in_order(&mut new);
        scenes.extend(new.into_iter().map(|scene| Scene {
            step: scene.step.max(LegStep::DuskScenes),
            can_stop: false,
            is_stop: false,
            ..scene
        }));
        checks.retain(|check| self.march.starts.reaches(check.time.clock()));
        checks.extend(tonight);
    }

    /// Any other scene takes the place of the drawn one, unless the table had already come to that.
    fn has_drawn_scene_beside(&self, planned: &[Scene]) -> bool {
        let is_called_for = self.leg.calls_for_event(&self.state.settings.rulebook);
        let Some(input) = find(&self.inputs.scenes, &SceneId::Drawn) else {
            return is_called_for && planned.is_empty();
        };
        // What the GM has chosen or played stays, whatever a correction brings in beside it.
        let is_kept =
            input.drawn.is_some() && (input.drawn_for.is_none() || input.outcome == Some(SceneOutcome::Played));
        let came_later = |scene: &Scene| {
            scene.id.planned().is_some_and(|id| find(&self.inputs.planned_at, &id) >= Some(&LegStep::Scenes))
        };
        is_kept || (is_called_for && planned.iter().all(came_later))
    }

    /// The whole leg, if it covers no ground there.
    pub(super) fn time_in(&self, stretch: usize) -> Range<Days> {
        self.march.time_in(self.route, stretch).unwrap_or(self.march.starts..self.march.ends)
    }

    /// One that has been played stays, whatever becomes of its roll or its threshold.
    fn check_scene(&self, check: &Check) -> Option<Scene> {
        let (id, CheckTime { hour, .. }) = (SceneId::Check(check.time), check.time);
        let is_played = || find(&self.inputs.scenes, &id).is_some_and(|it| it.outcome == Some(SceneOutcome::Played));
        let when = When { clock: check.time.clock(), is_night: hour == Hour::Night };
        (check.is_hit() || is_played()).then(|| self.scene(id, when, None))
    }

    /// The place in the plan of the stretch that the party is in at this time, and the hex that it is crossing.
    pub(super) fn ground_at(&self, clock: Days) -> (usize, Option<Hex>) {
        let at = self.march.stretch_at(self.route, clock).unwrap_or(self.leg.stretch());
        let ahead = &self.state.plan.ahead;
        let before: Days = ahead[..at].iter().map(|stretch| stretch.length).sum();
        (at, ahead[at].path.hex_at(self.march.along_at(self.route, clock) - before))
    }

    fn site_scene(&self, id: SiteId, visit: Visit, clock: Days) -> Scene {
        let event = (visit.event.clone(), Origin::Site(id, visit.at));
        let scene = Scene { visit: Some(visit), ..self.scene(SceneId::Site(id), When::by_day(clock), Some(event)) };
        // A hex that is entered as a day ends belongs to that day, and not to the next morning.
        let ends_a_day = clock.floor() > 0 && Days::whole(clock.floor()).reaches(clock);
        if ends_a_day { Scene { day: clock.floor(), hour: Hour::Dusk, ..scene } } else { scene }
    }

    pub(super) fn scene(&self, id: SceneId, When { clock, is_night }: When, own: Option<(Event, Origin)>) -> Scene {
        let march = self.march;
        let input = find(&self.inputs.scenes, &id);
        let clock = input.and_then(|input| input.clock).map_or(clock, |fell| fell.clamp(march.starts, march.ends));
        let (at, hex) = self.ground_at(clock);
        let stretch = &self.state.plan.ahead[at];
        let spot = self.state.spot(stretch, hex, is_night);
        // An event that the app drew for other ground is put back, unless it has been played.
        let fits = |input: &&SceneInput| input.outcome.is_some() || input.drawn_for.is_none_or(|then| then == spot);
        let drawn = input.filter(fits).and_then(|input| input.drawn.clone());
        let drawn = drawn.map(|Drawn { event, source }| (event, source.map_or(Origin::Written, Origin::Table)));
        let is_last_night = is_night && clock.reaches(march.ends) && march.to != self.route.end();
        let has_own_step = is_last_night && self.leg.steps().contains(&LegStep::NightScenes);
        let (day, hour) = if is_night { (clock.floor(), Hour::Night) } else { Hour::at(clock) };
        let can_stop = march.from != march.to && !march.starts.reaches(clock) && !clock.reaches(march.ends);
        Scene {
            id,
            step: if has_own_step { LegStep::NightScenes } else { LegStep::Scenes },
            clock,
            day,
            hour,
            place: stretch.title(&self.state.settings).into(),
            event: drawn.or(own),
            counts: input.map(|input| input.counts.clone()).unwrap_or_default(),
            spot,
            outcome: input.and_then(|input| input.outcome),
            can_stop,
            is_stop: can_stop && self.inputs.stop_at == Some(id),
            ending: input.map(|input| input.ending.clone()).unwrap_or_default(),
            comes_back: input.is_some_and(|input| input.comes_back),
            visit: None,
        }
    }
}

/// No two have the same id, and a stable sort would add to the first load.
fn put_in_order(scenes: &mut [Scene]) {
    scenes.sort_unstable_by_key(|scene| (scene.clock, scene.id));
}
