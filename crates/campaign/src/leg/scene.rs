//! A leg's scenes: which it has, and the day, hour and place of each.

use super::visit::Visit;
use super::{Check, Inputs, find};
use crate::events::{Count, Deck, Drawn, Event, Occasion, Pin, Planned, Source, Spot, TableKey};
use crate::map::{Hex, Number};
use crate::{EventId, Library, SiteId, State};
use rules::{CheckTime, Days, Dice, Hour, Leg, LegStep, March, Route};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A scene is known by what brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneId {
    Planned(EventId),
    Site(SiteId),
    /// The event that the mode calls for in a leg with no other scene.
    Drawn,
    /// An encounter check that hit.
    Check(CheckTime),
}

impl SceneId {
    /// Tells its dice from those of the leg's other scenes.
    pub(crate) fn dice_key(self) -> u64 {
        match self {
            Self::Drawn => 0,
            Self::Planned(id) => id.0.into(),
            Self::Site(id) => u64::from(id.0) << 32,
            Self::Check(CheckTime { day, hour, nth }) => {
                u64::from(day) << 32 | 1 << 31 | (hour as u64) << 8 | u64::from(nth)
            }
        }
    }
}

impl State {
    /// They are the same until the scene is swapped. `key` tells apart several for one purpose.
    pub(crate) fn scene_dice(&self, scene: SceneId, purpose: &str, key: u64) -> Dice {
        let input = self.live.journey.as_ref().and_then(|journey| find(&journey.inputs.scenes, &scene));
        self.dice(purpose, key ^ scene.dice_key(), input.map_or(0, |input| input.swaps))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SceneOutcome {
    Played,
    PutOff,
    Skipped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SceneInput {
    /// For a planned scene, what is played in its event's place.
    pub drawn: Option<Drawn>,
    /// Where the app drew it for; `None` if the GM chose it.
    pub drawn_for: Option<Spot>,
    /// What the dice in its text came to.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<Count>,
    pub swaps: u32,
    pub outcome: Option<SceneOutcome>,
    /// Its planned event as the GM answered it. The scene stands, wherever that event is moved afterwards.
    pub answered: Option<Planned>,
    /// The same for its site.
    pub visit: Option<Visit>,
}

/// Where a scene's event came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Planned(EventId),
    Site(SiteId, Number),
    Table(Source),
    Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub id: SceneId,
    pub step: LegStep,
    pub clock: Days,
    pub day: u32,
    pub hour: Hour,
    /// Its stretch's title.
    pub place: String,
    /// `None` until it is drawn, and where no table has an event for the ground.
    /// Its dice stand as formulas: see [`Self::as_rolled`].
    pub event: Option<(Event, Origin)>,
    pub counts: Vec<Count>,
    pub spot: Spot,
    pub outcome: Option<SceneOutcome>,
    /// There is ground beyond it to give back.
    pub can_stop: bool,
    /// The march ends at it.
    pub is_stop: bool,
    pub(crate) visit: Option<Visit>,
}

/// A scene that is over, as the journal keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneRecord {
    pub day: u32,
    pub hour: Hour,
    pub place: String,
    pub event: Event,
    pub outcome: SceneOutcome,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stop: bool,
}

impl Scene {
    /// Its event as it is told, with totals in the place of its dice.
    pub fn as_rolled(&self) -> Option<Event> {
        self.event.as_ref().map(|(event, _)| event.with_counts(&self.counts))
    }

    pub fn is_played(&self) -> bool {
        self.outcome == Some(SceneOutcome::Played)
    }

    pub fn source(&self) -> Option<&Source> {
        if let Some((_, Origin::Table(source))) = &self.event { Some(source) } else { None }
    }

    pub(crate) fn occasion(&self) -> Occasion {
        if matches!(self.id, SceneId::Check(_)) { Occasion::Check } else { Occasion::Event }
    }

    /// The table that its event came from, or else the one that would most likely be turned to.
    pub fn table_in_use(&self, state: &State, library: &Library) -> Option<TableKey> {
        let likeliest = || {
            let table = Deck::new(state, library, self.spot, self.occasion()).likeliest_table()?;
            state.all_tables(library).find(|(_, other)| std::ptr::eq(*other, table)).map(|(key, _)| key)
        };
        self.source().and_then(|source| state.table_of(source.lookups.first()?, library)).or_else(likeliest)
    }

    pub(super) fn record(&self) -> Option<SceneRecord> {
        let event = Event { ground: String::new(), foes: Vec::new(), ..self.as_rolled()? };
        let Self { day, hour, is_stop, .. } = *self;
        Some(SceneRecord { day, hour, place: self.place.clone(), event, outcome: self.outcome?, is_stop })
    }

    /// The site that it has dealt with. One whose place another event took waits for the party's return.
    pub fn visited(&self) -> Option<SiteId> {
        match (&self.event, self.outcome) {
            (Some((_, Origin::Site(id, _))), Some(_)) => Some(*id),
            _ => None,
        }
    }

    /// The planned event that it has used up, by playing or skipping it.
    pub fn used_up(&self) -> Option<EventId> {
        match (&self.event, self.outcome?) {
            (Some((_, Origin::Planned(id))), SceneOutcome::Played | SceneOutcome::Skipped) => Some(*id),
            _ => None,
        }
    }
}

/// When a scene falls. A night is at a whole day, which would otherwise read as the next morning.
#[derive(Clone, Copy)]
struct When {
    clock: Days,
    is_night: bool,
}

impl When {
    fn by_day(clock: Days) -> Self {
        Self { clock, is_night: false }
    }

    fn within(span: Range<Days>, percent: u32) -> Self {
        Self::by_day(span.start + (span.end - span.start).scaled(percent.into(), 100))
    }
}

/// Lays scenes out along the march that a leg would make if nothing stopped it.
pub(super) struct Layout<'a> {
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
        let answered = self.inputs.scenes.iter().filter_map(|(_, input)| input.answered.as_ref());
        let waiting = self.state.planned.iter().filter(|planned| answered.clone().all(|it| it.id != planned.id));
        let mut scenes: Vec<Scene> = answered.clone().filter_map(|planned| self.planned_scene(planned)).collect();
        scenes.extend(
            waiting.filter_map(|planned| self.planned_scene(planned).filter(|it| self.is_in_time(planned, it))),
        );
        scenes.extend(self.visits().into_iter().map(|(id, visit, clock)| self.site_scene(id, visit, clock)));
        scenes.extend(checks.iter().filter_map(|check| self.check_scene(check)));
        if self.has_drawn_scene_beside(&scenes) {
            let when = When::within(self.time_in(self.leg.stretch()), 15 + self.state.dice("hour", 0, 0).below(71));
            scenes.push(self.scene(SceneId::Drawn, when, None));
        }
        scenes.sort_by_key(|scene| (scene.clock, scene.id));
        if let Some(stop) = scenes.iter().find(|scene| scene.is_stop).map(|scene| scene.clock) {
            scenes.retain(|scene| scene.clock <= stop);
            scenes.iter_mut().for_each(|scene| scene.can_stop &= scene.is_stop || scene.clock < stop);
            checks.retain(|check| stop.reaches(check.time.clock()));
        }
        checks.sort_unstable_by_key(|check| check.time);
        (scenes, checks)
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
        let came_later = |scene: &Scene| matches!(scene.id, SceneId::Planned(id) if find(&self.inputs.planned_at, &id) >= Some(&LegStep::Scenes));
        is_kept || (is_called_for && planned.iter().all(came_later))
    }

    /// The whole leg, if it covers no ground there.
    fn time_in(&self, stretch: usize) -> Range<Days> {
        self.march.time_in(self.route, stretch).unwrap_or(self.march.starts..self.march.ends)
    }

    fn planned_scene(&self, planned: &Planned) -> Option<Scene> {
        let event = (planned.event.clone(), Origin::Planned(planned.id));
        Some(self.scene(SceneId::Planned(planned.id), self.when(planned.pin)?, Some(event)))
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

    /// Whether it was planned before the leg had gone past its step.
    fn is_in_time(&self, planned: &Planned, scene: &Scene) -> bool {
        let last_chance = if scene.step == LegStep::NightScenes { LegStep::Night } else { LegStep::Scenes };
        find(&self.inputs.planned_at, &planned.id).is_none_or(|&step| step <= last_chance)
    }

    /// `None` if it is not due in this leg. What is overdue comes first.
    fn when(&self, pin: Pin) -> Option<When> {
        let March { from, starts, ends, .. } = *self.march;
        let (plan, overdue) = (&self.state.plan, When::by_day(starts));
        match pin {
            Pin::Unplaced => None,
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

    fn scene(&self, id: SceneId, When { clock, is_night }: When, own: Option<(Event, Origin)>) -> Scene {
        let march = self.march;
        let (at, hex) = self.ground_at(clock);
        let stretch = &self.state.plan.ahead[at];
        let spot = self.state.spot(stretch, hex, is_night);
        let input = find(&self.inputs.scenes, &id);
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
            visit: None,
        }
    }
}
