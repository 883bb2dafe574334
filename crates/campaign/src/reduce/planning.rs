//! Changes to the plan and the route.

use super::Reducer;
use crate::events::repin;
use crate::journal::Remark;
use crate::leg::WaitingEdit;
use crate::limits::{self, Checked, Refusal};
use crate::map::{Crossing, Hex, Map, Paint, Way};
use crate::plan::Start;
use crate::{Destination, Notice, Plan, PlanEdit, RouteEdit, Stretch, StretchEdit, StretchId, plan};
use rules::{Position, Stop, TerrainId, TravelMode};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn plan(&mut self) -> &mut Plan {
        Arc::make_mut(&mut self.state.plan)
    }

    /// Freezes the ground behind the start of the open leg, so that the rest can be measured again.
    pub(super) fn freeze(&mut self) {
        let route = self.state.plan.route(&self.state.settings);
        if let Ok(at) = self.journey().map(|journey| std::mem::take(&mut journey.position))
            && at != Position::default()
        {
            self.plan().freeze(&route, at);
        }
    }

    pub(super) fn edit_plan(&mut self, edit: PlanEdit) -> Checked {
        match edit {
            PlanEdit::From(from) => self.plan().from = from.trim().into(),
            PlanEdit::To(name) => self.plan().to = Destination { name: name.trim().into(), ..self.moment.plan.to },
            PlanEdit::ToIsKnown(is_known) => self.plan().to = Destination { is_known, ..self.moment.plan.to.clone() },
            PlanEdit::Mode(mode) if mode == self.state.plan.mode => {}
            PlanEdit::Mode(mode) => {
                limits::ensure(self.is_between_legs(), "Finish this leg before changing the mode.")?;
                self.freeze();
                self.end_tuning();
                self.set_mode(mode);
                self.remark(Remark::Mode(mode))?;
            }
            PlanEdit::Climate(climate) => self.plan().climate = climate,
            PlanEdit::Season(season) => self.plan().season = season,
            PlanEdit::FixedWeather(weather) => self.plan().fixed_weather = weather,
            PlanEdit::Fights(fights) => self.plan().fights = fights,
            PlanEdit::Deadline(day) => self.plan().deadline = day,
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: TravelMode) {
        self.plan().mode = mode;
        if let Some(settings) = self.state.settings.suited_to(mode) {
            self.state.settings = Arc::new(settings);
        }
    }

    /// Once the party is on its way, the leg keeps its route, and the edit waits for it to end.
    pub(super) fn edit_route(&mut self, edit: RouteEdit) -> Checked {
        let settings = self.state.settings.clone();
        let first_id = self.state.live.ids.stretches(edit.ids_needed());
        if self.is_exploring() {
            self.make_way_for(&edit)?;
        }
        if edit == RouteEdit::TurnBack {
            self.stop_at_the_present_scene()?;
        }
        if let RouteEdit::Change(id, StretchEdit::Name(_) | StretchEdit::Place(_)) = edit
            && self.state.plan.ahead.iter().any(|stretch| stretch.id == id)
        {
            return self.plan().edit(&edit, first_id, &settings).map(drop);
        }
        if !self.is_on_its_way() && !self.leg().is_ok_and(|leg| leg.route_waits) {
            return self.edit_route_now(&edit, first_id);
        }
        limits::ensure(!self.leg()?.is_cut_short, "This journey has been ended.")?;
        let mut plan = self.moment.plan.clone();
        let change = plan.edit(&edit, first_id, &settings)?;
        limits::has_way_ahead(!plan.ahead.is_empty() || self.is_exploring())?;
        self.report.notices.extend(left_on_foot(&edit, &self.moment.plan, &plan));
        if !self.leg()?.route_waits {
            self.notify(Notice::RouteWaits);
        }
        let waiting = &mut self.inputs()?.route_edits;
        limits::at_most(waiting.len() + 1, limits::INPUTS_IN_A_LEG, "changes in one leg")?;
        waiting.push(WaitingEdit { edit, first_id });
        self.remark(Remark::Route(change))
    }

    fn edit_route_now(&mut self, edit: &RouteEdit, first_id: StretchId) -> Checked {
        self.freeze();
        let before = self.state.plan.clone();
        let settings = self.state.settings.clone();
        let change = self.plan().edit(edit, first_id, &settings)?;
        self.report.notices.extend(left_on_foot(edit, &before, &self.state.plan));
        let map = self.state.map.clone();
        self.plan().follow_way_to_its_end(map.as_deref());
        let clock = self.moment.numbers.progress.elapsed;
        repin(Arc::make_mut(&mut self.state.planned).as_mut_slice(), &before, &self.state.plan, clock);
        self.remark(Remark::Route(change))
    }

    /// Changes the ground under the open leg, which is then replayed on it. With no route, it paints a hex.
    pub(super) fn correct_terrain(&mut self, terrain: TerrainId) -> Checked {
        let Stretch { id, ref path, .. } = self.moment.stretch.clone().ok_or(Refusal::Gone)?;
        if self.is_exploring() {
            return self.paint(path.hexes.get(..1).unwrap_or_default(), &Paint::Terrain(Some(terrain)));
        }
        self.edit_route_now(&RouteEdit::Change(id, StretchEdit::Terrain(terrain)), StretchId::default())
    }

    /// The ends take their names from the map. Players are not told one that they have not seen.
    pub(super) fn take_way(&mut self, way: &Way, passed_by: &[Hex]) -> Checked {
        let map = self.state.map.clone().ok_or(Refusal::Gone)?;
        let (&start, &end) = way.0.first().zip(way.0.last()).ok_or(Refusal::Gone)?;
        let has_ground = way.0[1..].iter().all(|&hex| map.cell(hex).terrain.is_some());
        limits::ensure(has_ground, "A route cannot cross a hex that has no terrain.")?;
        let moment = self.moment.clone();
        let plan = &moment.plan;
        // A name that the GM typed holds for an unlabelled hex, unless it was for another.
        let yields = |name: &str, named: Option<Hex>, hex: Hex| {
            let is_elsewhere = named.is_some_and(|it| it != hex) || map.labels().iter().any(|(_, it)| it == name);
            !map.label(hex).is_empty() || is_elsewhere
        };
        if moment.leg.is_none() {
            let named = plan.origin.or(moment.place.hex.filter(|_| plan.from == moment.place.name));
            if yields(&plan.from, named, start) {
                self.plan().from = map.label(start).into();
            }
            self.plan().start = stop_in(start, &map);
        }
        let leaves_a_secret = moment.leg.is_some() && !plan.to.is_known && plan.end() != Some(end);
        // Whether players know it is the GM's word, for as long as the way leads to the same place.
        let is_the_same = plan.to.hex == Some(end) && plan.to.name == map.label(end);
        let is_another = leaves_a_secret || yields(&plan.to.name, plan.to.hex.or(plan.end()), end);
        self.plan().to = match is_another && !is_the_same {
            true => Destination::at(end, &map),
            false => Destination { hex: Some(end), ..plan.to.clone() },
        };
        let crossing = Crossing::new(&map, &moment.settings, plan.transport.as_ref());
        self.edit_route(RouteEdit::Replace(way.stretches_by(&crossing, passed_by), Some(start)))
    }

    pub(super) fn roll_hit_points(&mut self, id: StretchId) -> Checked {
        let moment = self.moment.clone();
        let stretch = moment.plan.ahead.iter().find(|stretch| stretch.id == id).ok_or(Refusal::Gone)?;
        // Keyed by the last roll and the journal, so that rolling again gives a new number.
        let entries = moment.pages.iter().map(|page| page.entries.len() as u32).sum::<u32>();
        let attempt = u32::from(stretch.hit_points.unwrap_or(0)) | entries << 16;
        let mut rolls = (0..4).map(|again| {
            let dice = &mut self.state.dice("hit points", u64::from(id.0) << 8 | again, attempt);
            stretch.numbers(&moment.settings).roll_hit_points(dice)
        });
        let points = rolls.find(|&points| Some(points) != stretch.hit_points).or(stretch.hit_points);
        self.edit_route(RouteEdit::Change(id, StretchEdit::HitPoints(points)))
    }

    pub(super) fn reverse(&mut self, past: usize) -> Checked {
        limits::ensure(self.moment.leg.is_none(), "Finish or abandon the present journey first.")?;
        let past = self.state.past.get(past).ok_or(Refusal::Gone)?.clone();
        limits::ensure(!past.route.is_empty(), "That journey covered no ground.")?;
        let end = plan::last_hex(&past.route).or(past.origin);
        let plan = self.plan();
        plan.from = past.reached().into();
        plan.start = past.route.last().map_or(Stop::None, |last| last.stop);
        plan.to = Destination { hex: past.origin, ..Destination::known(&past.from) };
        self.set_mode(past.mode);
        let start = Start { hex: past.origin, stop: past.start, place: past.from };
        self.edit_route(RouteEdit::Replace(plan::reversed(&past.route, start), end))
    }
}

/// Tells of the stretches that an edit has taken a transport from, or could not give one to.
fn left_on_foot(edit: &RouteEdit, before: &Plan, after: &Plan) -> Option<Notice> {
    let (transport, stretches) = match edit {
        RouteEdit::GoBy(Some(transport), first) => {
            let onward = after.ahead.iter().skip_while(|it| first.is_some_and(|first| it.id != first));
            (transport, onward.filter(|it| it.transport() != Some(transport)).count())
        }
        RouteEdit::Change(_, StretchEdit::Transport(_)) => return None,
        RouteEdit::Change(id, _) => {
            let [was, is] = [before, after].map(|plan| plan.ahead.iter().find(|it| it.id == *id)?.transport());
            (was?, usize::from(is != was))
        }
        _ => return None,
    };
    (stretches > 0).then(|| Notice::CannotCross { transport: transport.name.clone(), stretches })
}

pub(super) fn stop_in(hex: Hex, map: &Map) -> Stop {
    if map.cell(hex).settlement { Stop::Settlement } else { Stop::None }
}
