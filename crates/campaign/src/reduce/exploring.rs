//! Beginning an exploration, keeping it from leg to leg, and giving it up for a destination.

use super::Reducer;
use super::planning::stop_in;
use crate::events::{Pin, repin};
use crate::explore::{Begun, Exploration, NEEDS_A_DESTINATION, Stride};
use crate::journal::{Remark, Story};
use crate::leg::Meaning;
use crate::limits::{self, Checked, Refusal};
use crate::map::{Direction, Hex, Map, Path};
use crate::{Destination, ExploreChoice, Moment, Notice, Plan, RouteChange, RouteEdit, Stretch};
use rules::{Days, TerrainId};
use std::sync::Arc;

pub(super) const NOT_EXPLORING: Refusal = Refusal::Because("The party is not exploring.");

impl Reducer<'_> {
    pub(super) fn explore(&mut self, choice: ExploreChoice) -> Checked {
        match choice {
            ExploreChoice::Begin => self.begin_exploring(),
            ExploreChoice::Head(bound) => self.head(bound),
            ExploreChoice::TurnAside => self.turn_aside(),
            ExploreChoice::MakeCamp => self.make_camp_early(),
            ExploreChoice::Realise => self.realise(),
            ExploreChoice::DrawTerrain => self.draw_terrain(),
        }
    }

    pub(super) fn is_exploring(&self) -> bool {
        self.state.plan.is_exploring()
    }

    fn begin_exploring(&mut self) -> Checked {
        limits::ensure(!self.is_exploring(), "The party is exploring already.")?;
        limits::ensure(self.state.plan.mode.can_explore(), NEEDS_A_DESTINATION)?;
        limits::ensure(self.moment.party.adventurers().next().is_some(), "Add a character before setting out.")?;
        let is_between_legs = self.is_between_legs() && !self.leg().is_ok_and(|leg| leg.route_waits);
        limits::ensure(is_between_legs, "Finish this leg first: exploring begins between legs.")?;
        let map = self.state.map.clone().ok_or(Refusal::Because("Exploring needs a map."))?;
        let hex = self.moment.place_to_explore_from().filter(|&hex| map.holds(hex));
        let hex = hex.ok_or(Refusal::Because("Put the party on the map first."))?;

        self.freeze();
        self.end_tuning();
        let old = self.state.plan.clone();
        let is_under_way = self.moment.leg.is_some();
        let begun = old.ahead.first().filter(|_| is_under_way).and_then(|stretch| begun_on(&stretch.path, hex));
        let from = if is_under_way { &old.from } else { &self.moment.place.name };
        let from = if from.is_empty() && !is_under_way { map.label(hex) } else { from }.to_owned();
        self.state.plan = Arc::new(Plan {
            exploration: Some(Exploration { begun, ..Exploration::starting_at(hex) }),
            wandered: old.wandered + old.behind.iter().map(Stretch::distance).sum(),
            deadline: old.deadline,
            ..old.sequel(from)
        });
        self.reveal(old.trail().filter(|_| is_under_way).collect());
        self.unpin_from_the_route(&old);
        if is_under_way {
            self.tell(Story::Explores)
        } else {
            self.report.notices.extend((!old.ahead.is_empty()).then_some(Notice::RouteDropped));
            self.begin_journey()?;
            self.journey()?.in_settlement = map.cell(hex).settlement;
            Ok(())
        }
    }

    /// An event for ground that was ahead keeps the day on which the party would have met it.
    fn unpin_from_the_route(&mut self, old: &Plan) {
        let planned = Arc::make_mut(&mut self.state.planned);
        repin(planned, old, &self.state.plan, self.moment.clock);
        planned.iter_mut().filter(|it| matches!(it.pin, Pin::Stretch(_))).for_each(|it| it.pin = Pin::Next);
    }

    fn tell(&mut self, story: Story) -> Checked {
        let now = self.now()?;
        self.inputs()?.add_intent(now, Meaning::Story(story)).map(drop)
    }

    /// For a leg that is being sealed.
    pub(super) fn keep_exploration(&mut self, moment: &Moment) -> Checked<Plan> {
        let mut plan = moment.plan.clone();
        plan.exploration.iter_mut().try_for_each(|party| self.chart(party))?;
        self.state.plan = Arc::new(plan.clone());
        Ok(plan)
    }

    /// The next journey starts from the hex in which an exploration ends.
    pub(super) fn explored_to_here(&self, plan: Plan) -> Plan {
        let Some((map, hex)) = self.state.map.as_ref().zip(self.state.live.place.hex) else { return plan };
        Plan { to: Destination::known(map.label(hex)), start: stop_in(hex, map), ..plan }
    }

    /// Puts what the party has seen on the map, unless it is wrong about where.
    fn chart(&mut self, party: &mut Exploration) -> Checked {
        let map = self.state.map.as_ref().ok_or(Refusal::Gone)?;
        for (hex, cell) in party.take_sure_sightings(map, self.state.settings.rulebook.exploring.sight) {
            self.map()?.set(hex, cell);
        }
        Ok(())
    }

    /// Between legs: the party as it stands, with no heading and knowing where it is.
    fn take_bearings(&mut self) -> Checked<(Exploration, Arc<Map>)> {
        limits::ensure(self.is_between_legs(), "Finish this leg first: the party is exploring.")?;
        let map = self.state.map.clone().ok_or(Refusal::Gone)?;
        let mut party = self.moment.plan.exploration.clone().ok_or(NOT_EXPLORING)?;
        party.put_right(&map);
        self.chart(&mut party)?;
        if let Some(since) = self.state.plan.exploration.as_ref().and_then(|it| it.lost_since) {
            self.tell(Story::Realises { since })?;
        }
        let inputs = self.inputs()?;
        (inputs.headings, inputs.realisations) = (Vec::new(), Vec::new());
        Ok((party, map))
    }

    pub(super) fn place_explorers(&mut self, hex: Hex) -> Checked {
        let (_, map) = self.take_bearings()?;
        self.plan().exploration = Some(Exploration::starting_at(hex));
        self.journey()?.in_settlement = map.cell(hex).settlement;
        self.remark(Remark::Route(RouteChange::Placed))
    }

    /// An edit that gives the party a route ends its exploring.
    pub(super) fn make_way_for(&mut self, edit: &RouteEdit) -> Checked {
        let takes_a_way = match edit {
            RouteEdit::Replace(..) => true,
            RouteEdit::Add(_) => false,
            RouteEdit::GoBy(..) | RouteEdit::Refit(_) => return Ok(()),
            _ => return Err(Refusal::Because("The party is exploring, and has no route.")),
        };
        let (party, map) = self.take_bearings()?;
        let plan = self.plan();
        plan.exploration = None;
        plan.origin = Some(party.at);
        plan.from = map.label(party.at).into();
        plan.start = stop_in(party.at, &map);
        plan.to = if takes_a_way { plan.to.clone() } else { Destination::known("") };
        // A new course keeps the ground of an old one that was crossing the same hex.
        plan.ahead = Vec::from_iter(stretch_begun(&party).filter(|_| takes_a_way));
        Ok(())
    }
}

fn begun_on(path: &Path, from: Hex) -> Option<Begun> {
    let direction = Direction::between(from, *path.hexes.first()?)?;
    let share = Days::ONE.share(path.step() - path.days_to(0), path.step());
    Some(Begun { stride: Stride::Step(direction), turn: None, share })
}

fn stretch_begun(party: &Exploration) -> Option<Stretch> {
    let direction = party.begun?.stride.direction()?;
    let left = Days::ONE - party.begun?.share;
    Some(Stretch {
        path: Path::new(vec![direction.from(party.at)], left, Days::ONE),
        ..Stretch::new(TerrainId::GRASSLAND, left)
    })
}
