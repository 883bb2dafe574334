//! The present moment of a leg with no destination.
//!
//! The leg is played twice. The first time it has only its first heading, unveered, which gives it its terrain and so
//! its Navigation or Orientation. The second time it has every heading, steered by what came of that roll.

use super::heading::Country;
use super::trek::{Steering, Trek};
use super::{Exploration, tidings};
use crate::journal::{Entry, Remark};
use crate::leg::{Briefing, Gap, Input, Inputs, Question, Replay, SetAside};
use crate::map::{Hex, Number, Side};
use crate::party::PartyInPlay;
use crate::{Going, Moment, Plan, State, Stretch, StretchId, Whereabouts};
use rules::{Days, Leg, Position, Stop, Wayfinding};
use std::sync::Arc;

/// Further than any leg goes.
const NO_LIMIT: Days = Days::whole(u32::MAX);
/// A laid route starts with the stretch that gives the leg its terrain, which the party does not walk.
const LEGS_GROUND: usize = 0;
const FIRST_WALKED: usize = 1;

/// How far an open leg with no destination has got.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// The hex that it is really in.
    pub at: Number,
    /// The hexes that it will really enter next, in this leg.
    pub ahead: Vec<Hex>,
    /// The planned days that its headings leave unused.
    pub ground_left: Days,
    /// The planned days that it has walked or searched.
    pub(crate) covered: Days,
}

struct Explorer<'a> {
    state: &'a State,
    inputs: &'a Inputs,
    party: &'a Exploration,
    country: Country<'a>,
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

pub(crate) fn moment(state: &State, horizon: Option<Days>) -> Moment {
    let explorer = Explorer::of(state).expect("a checked exploration has a map and a journey");
    let Trial { ground, reach, mut steering, asks_first } = explorer.try_first_heading();
    let laid = explorer.trek(&steering, NO_LIMIT, |_| false);
    let ground_left = if laid.length.reaches(reach) { Days::ZERO } else { reach - laid.length };
    let where_to = laid.unpainted.map_or(Question::Heading, Question::Terrain);
    let is_open = ground_left > Days::ZERO && (laid.unpainted.is_some() || !explorer.inputs.has_camped);
    let gap = match asks_first {
        Some(question) => Some(Gap { question, before: None }),
        None => is_open.then(|| Gap { question: where_to.clone(), before: Some(FIRST_WALKED + laid.stretches.len()) }),
    };
    let routed = explorer.routed(ground, &laid, ground_left);
    let briefing = Briefing { ground: Some(LEGS_GROUND), gap };
    let (mut replay, itinerary) = Replay::run(&routed, explorer.inputs, horizon, Some(briefing));
    let marches_on = offer_another_hour(&mut replay, explorer.inputs, where_to);

    let covered = ground_covered(&replay);
    if horizon.is_none() {
        steering.realises_after.iter_mut().for_each(|after| *after = covered.min(laid.length).min(*after));
    }
    let has_run_out = covered.reaches(laid.length) && (ground_left > Days::ZERO || marches_on);
    let mut walked = explorer.trek(&steering, if has_run_out { NO_LIMIT } else { covered }, |_| false);
    if replay.is_cut_short {
        walked.realise(walked.length);
    }
    tidings::tell(&mut replay, &walked.tidings);
    if replay.question == Some(Question::Over) && replay.march.is_some() && !explorer.inputs.stays_put {
        explorer.close(&mut replay, &mut walked.party);
    }

    let planned = explorer.trek(&steering, reach.max(covered), |_| false);
    let entered =
        |trek: &Trek| trek.party.looks.iter().filter(|it| !it.is_from_outside).map(|it| it.at).collect::<Vec<_>>();
    let has_stopped = replay.scenes.iter().any(|scene| scene.is_stop);
    let ahead = entered(&planned).into_iter().skip(entered(&walked).len()).filter(|_| !has_stopped).collect();
    let distance = routed.distance_over(first_walked(), covered);
    let moment = Moment::after(&routed, replay, itinerary);
    let course =
        Course { at: explorer.country.map.number(walked.party.at), ahead, ground_left, covered: walked.length };
    explorer.without_its_route(moment, walked, course, distance)
}

fn first_walked() -> Position {
    let mut position = Position::default();
    position.stretch = FIRST_WALKED;
    position
}

fn ground_covered(replay: &Replay) -> Days {
    let journey = &replay.in_play.journey;
    journey.route.days_ahead(first_walked()) - journey.days_ahead()
}

/// A forced march is offered where the headings have run out too. Returns whether it now waits for `where_to`.
fn offer_another_hour(replay: &mut Replay, inputs: &Inputs, where_to: Question) -> bool {
    let Some(Question::Dusk { hours, next_hour: None }) = replay.question else { return false };
    let next_hour = replay.leg.and_then(|leg| leg.next_whole_hour(&replay.in_play.journey));
    let marches_on = next_hour.is_some() && inputs.extra_hours > hours;
    replay.question = Some(if marches_on { where_to } else { Question::Dusk { hours, next_hour } });
    marches_on
}

impl<'a> Explorer<'a> {
    fn of(state: &'a State) -> Option<Self> {
        Some(Self {
            state,
            inputs: &state.live.journey.as_ref()?.inputs,
            party: state.plan.exploration.as_ref()?,
            country: Country::new(state.map.as_ref()?, &state.settings, state.plan.transport.as_ref()),
            numbers: PartyInPlay::at_start_of_leg(state).journey,
        })
    }

    /// Follows the leg's headings until one `is_enough`.
    fn trek(&self, steering: &Steering, limit: Days, is_enough: impl Fn(&Trek) -> bool) -> Trek<'_> {
        let mut trek = Trek::new(self.state, &self.country, &self.numbers, self.party.clone(), steering.clone(), limit);
        for (place, heading) in self.inputs.headings.iter().enumerate().filter(|_| !self.inputs.stays_put) {
            if !trek.follow(place, heading) || is_enough(&trek) {
                break;
            }
        }
        trek
    }

    fn try_first_heading(&self) -> Trial {
        let mut steering = Steering { realises_after: self.inputs.realisations.clone(), ..Steering::default() };
        let first = self.trek(&steering, NO_LIMIT, |trek| trek.length > Days::ZERO);
        let routed = self.routed(first.ground_here(Going::Lingers), &first, Days::ZERO);
        let (replay, _) = Replay::run(&routed, self.inputs, None, Some(Briefing { ground: None, gap: None }));
        let leg = replay.leg.expect("a laid route has a stretch ahead");
        let (reach, mode) = (leg.reach(&replay.in_play.journey), self.state.plan.mode.rules());
        let heading = first.followed.last().copied();
        steering.day = replay.starts.floor() + 1;
        match leg.wayfinding() {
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

    fn side(&self) -> Side {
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
        routed.live.journey.iter_mut().for_each(|journey| journey.position = first_walked());
        routed
    }

    /// Writes down where a leg that moved has ended, and leaves the next its veer.
    fn close(&self, replay: &mut Replay, party: &mut Exploration) {
        let number = |hex| self.country.map.number(hex);
        let believed = party.is_lost().then(|| number(party.believed));
        replay.entries.push(Entry::Remark(Remark::EndsIn { at: number(party.at), believed, veered: party.veer }));
        let will_veer = replay.leg.as_ref().and_then(Leg::wayfinding) == Some(Wayfinding::WillVeer);
        party.veer = will_veer.then(|| self.side());
    }

    /// The laid route was only for the rules. To the rest of the app the party is in a hex, with nothing ahead.
    fn without_its_route(&self, mut moment: Moment, walked: Trek, course: Course, distance: Days) -> Moment {
        let ground_of = |trek: &Trek| Stretch {
            name: self.country.map.label(trek.party.at).into(),
            ..trek.ground_here(Going::Lingers)
        };
        let reached = ground_of(&walked);
        if let Some(page) = moment.pages.last_mut().filter(|page| page.leg.is_some()) {
            page.place = reached.title(&self.state.settings).into();
            page.short_of_place = None;
            page.is_way_secret = self.state.settings.rulebook.exploring.gets_lost;
        }
        if let Some(leg) = &mut moment.leg {
            let unused =
                (0..self.inputs.headings.len()).filter(|place| !walked.followed.contains(place) && !leg.stays_put);
            leg.set_aside.extend(unused.map(|_| SetAside { input: Input::Heading, waits: !leg.has_moved }));
            leg.started_in = ground_of(&self.trek(&Steering::default(), Days::ZERO, |_| true));
            leg.reached = reached;
            leg.course = Some(course);
        }
        moment.place = Whereabouts { name: String::new(), hex: Some(walked.party.at) };
        moment.sizes.clear();
        moment.plan = Plan {
            exploration: Some(walked.party),
            wandered: self.state.plan.wandered + distance,
            behind: Vec::new(),
            ahead: Vec::new(),
            ..moment.plan
        };
        moment
    }
}
