//! Laying a leg's headings out as a route for the ordinary replay.
//!
//! That takes a trial: the leg is played along its first heading, unveered, which gives it its terrain and so its
//! Navigation or Orientation. Then every heading is laid, steered by what came of that roll.

use super::Exploration;
use super::heading::Country;
use super::trek::{Steering, Trek};
use crate::leg::{Briefing, Gap, Inputs, Question, Replay};
use crate::map::Side;
use crate::party::PartyInPlay;
use crate::{Going, State, Stretch, StretchId};
use rules::{Days, Position, Stop, Wayfinding};
use std::sync::Arc;

/// Further than any leg goes.
pub(super) const NO_LIMIT: Days = Days::whole(u32::MAX);
/// A laid route starts with the stretch that gives the leg its terrain, which the party does not walk.
const LEGS_GROUND: usize = 0;
const FIRST_WALKED: usize = 1;

pub(super) fn start_of_the_walk() -> Position {
    let mut position = Position::default();
    position.stretch = FIRST_WALKED;
    position
}

/// An exploring party as its open leg found it, with what has been said in that leg.
pub(super) struct Explorer<'a> {
    pub state: &'a State,
    pub inputs: &'a Inputs,
    pub country: Country<'a>,
    party: &'a Exploration,
    numbers: rules::Journey,
}

/// What the first heading has settled.
struct Trial {
    ground: Stretch,
    reach: Days,
    steering: Steering,
    /// The leg cannot begin until this is answered.
    asks_first: Option<Question>,
}

/// All of a leg's headings, as a route. Its spans are planned days.
pub(super) struct Laid {
    /// The state as it would be were they its route.
    pub routed: State,
    pub steering: Steering,
    pub length: Days,
    /// What the leg covers if they are long enough, and how far they fall short of that.
    pub reach: Days,
    pub ground_left: Days,
    /// What would be asked where they end.
    pub where_to: Question,
    gap: Option<Gap>,
}

impl Laid {
    pub fn briefing(&self) -> Briefing {
        Briefing { ground: Some(LEGS_GROUND), gap: self.gap.clone() }
    }
}

impl<'a> Explorer<'a> {
    pub fn of(state: &'a State) -> Option<Self> {
        Some(Self {
            state,
            inputs: &state.live.journey.as_ref()?.inputs,
            country: Country::new(state.map.as_ref()?, &state.settings, state.plan.transport.as_ref()),
            party: state.plan.exploration.as_ref()?,
            numbers: PartyInPlay::at_start_of_leg(state).journey,
        })
    }

    pub fn lay(&self) -> Laid {
        let Trial { ground, reach, steering, asks_first } = self.try_first_heading();
        let trek = self.trek(&steering, NO_LIMIT);
        let ground_left = if trek.length.reaches(reach) { Days::ZERO } else { reach - trek.length };
        let where_to = trek.unpainted.map_or(Question::Heading, Question::Terrain);
        let is_open = ground_left > Days::ZERO && (trek.unpainted.is_some() || !self.inputs.has_camped);
        let gap = match asks_first {
            Some(question) => Some(Gap { question, before: None }),
            None => {
                is_open.then(|| Gap { question: where_to.clone(), before: Some(FIRST_WALKED + trek.stretches.len()) })
            }
        };
        Laid {
            routed: self.routed(ground, &trek, ground_left),
            steering,
            length: trek.length,
            reach,
            ground_left,
            where_to,
            gap,
        }
    }

    /// Follows the leg's headings for so much ground.
    pub fn trek(&self, steering: &Steering, limit: Days) -> Trek<'_> {
        self.trek_until(steering, limit, |_| false)
    }

    fn trek_until(&self, steering: &Steering, limit: Days, is_enough: impl Fn(&Trek) -> bool) -> Trek<'_> {
        let mut trek = Trek::new(self.state, &self.country, &self.numbers, self.party.clone(), steering.clone(), limit);
        for (place, heading) in self.inputs.headings.iter().enumerate() {
            let before = self.inputs.stays_put.then(|| trek.clone());
            let has_ended = trek.follow(place, heading);
            // A party that stays put keeps what it learnt from a heading that was barred at once, and follows no other.
            if let Some(before) = before.filter(|_| trek.length > Days::ZERO || !has_ended) {
                return before;
            }
            if !has_ended || is_enough(&trek) {
                break;
            }
        }
        trek
    }

    fn try_first_heading(&self) -> Trial {
        let mut steering = Steering { realises_after: self.inputs.realisations.clone(), ..Steering::default() };
        let first = self
            .trek_until(&Steering { is_trial: true, ..steering.clone() }, NO_LIMIT, |trek| trek.length > Days::ZERO);
        let routed = self.routed(first.ground_here(Going::Lingers), &first, Days::ZERO);
        let (replay, _) = Replay::run(&routed, self.inputs, None, Some(Briefing { ground: None, gap: None }));
        let leg = replay.leg.expect("a laid route has a stretch ahead");
        let reach = leg.reach(&replay.in_play.journey);
        let mode = self.state.plan.mode.rules();
        let heading = first.followed.last().copied();
        steering.day = replay.starts.floor() + 1;
        match leg.wayfinding() {
            Some(Wayfinding::Veers) if self.inputs.holds_course => {}
            Some(Wayfinding::Veers) => steering.veers_from = heading.map(|place| (place, self.side())),
            Some(Wayfinding::Realises) if mode.leg_is_a_day => steering.realises_before = heading,
            Some(Wayfinding::Realises) => steering.realises_after.push(first.length.min(reach)),
            _ => {}
        }
        // A day takes its terrain from its first hex, and a longer leg from all that its first heading covers.
        let needed = if mode.leg_is_a_day { Days::ZERO } else { reach };
        let lacks_ground = first.length == Days::ZERO || (first.unpainted.is_some() && !first.length.reaches(needed));
        let underfoot = Some(self.party.at).filter(|&hex| self.country.map.cell(hex).terrain.is_none());
        let asks_first = underfoot.or(first.unpainted).map_or(Question::Heading, Question::Terrain);
        Trial {
            ground: routed.plan.ahead[leg.stretch()].clone(),
            reach,
            steering,
            asks_first: ((lacks_ground || underfoot.is_some()) && !self.inputs.stays_put).then_some(asks_first),
        }
    }

    /// The side of any veer that this leg's roll brings.
    pub fn side(&self) -> Side {
        if self.state.dice("veer", 0, 0).below(2) == 0 { Side::Left } else { Side::Right }
    }

    /// The state as it would be were the trek its route. That goes on past a stop, so that the party never arrives.
    fn routed(&self, legs_ground: Stretch, trek: &Trek, ground_left: Days) -> State {
        let lingering = |length| Stretch { length, ..trek.ground_here(Going::Lingers) };
        let mut ahead = vec![Stretch { stop: Stop::None, ..legs_ground }];
        ahead.extend_from_slice(&trek.stretches);
        // A day lasts until dusk however little is walked, and its hexes are entered when they would be on a full one.
        let idle = if self.state.plan.mode.rules().leg_is_a_day { ground_left } else { Days::ZERO };
        if idle > Days::ZERO || trek.stretches.is_empty() {
            ahead.push(lingering(idle.max(Trek::least_ground())));
        }
        let is_in_settlement = self.country.map.cell(trek.party.at).settlement;
        if let Some(last) = ahead.last_mut() {
            last.stop = if is_in_settlement { Stop::Settlement } else { Stop::Halt };
        }
        ahead.push(lingering(Days::ONE));
        // Planned events name stretches that were counted up from 1.
        ahead.iter_mut().zip(0..).for_each(|(stretch, place)| stretch.id = StretchId(u32::MAX - place));
        let mut routed = self.state.clone();
        Arc::make_mut(&mut routed.plan).ahead = ahead;
        routed.live.journey.iter_mut().for_each(|journey| journey.position = start_of_the_walk());
        routed
    }
}
