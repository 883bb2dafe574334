//! The present moment of a leg with no destination: its headings are laid as a route, the leg is replayed along that,
//! and the party is walked over as much ground as the replay covered.

use super::laying::{Explorer, Laid, NO_LIMIT, start_of_the_walk};
use super::trek::{Steering, Trek};
use super::{Exploration, tidings};
use crate::journal::{Entry, Remark, Story};
use crate::leg::{Input, Question, Replay, SetAside};
use crate::map::{Hex, Number};
use crate::{Going, Moment, Plan, State, Stretch, Whereabouts};
use rules::{Days, Leg, Wayfinding};

/// How far an open leg with no destination has got.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// The hex that the party is really in.
    pub at: Number,
    /// The hexes that it will really enter next, in this leg.
    pub ahead: Vec<Hex>,
    /// The planned days that its headings leave unused.
    pub ground_left: Days,
    /// The planned days that it has walked or searched.
    pub(crate) covered: Days,
}

/// With a `horizon`, the march goes no further than that time.
pub(crate) fn moment(state: &State, horizon: Option<Days>) -> Moment {
    let explorer = Explorer::of(state).expect("a checked exploration has a map and a journey");
    let laid = explorer.lay();
    let (mut replay, itinerary) = Replay::run(&laid.routed, explorer.inputs, horizon, Some(laid.briefing()));
    explorer.offer_another_hour(&mut replay, &laid);

    let mut walked = explorer.walk(&laid, &replay, horizon.is_some());
    tidings::tell(&mut replay, &walked.tidings);
    if replay.question == Some(Question::Over) && replay.march.is_some() && !explorer.inputs.stays_put {
        explorer.close(&mut replay, &mut walked.party);
    }
    let course = explorer.course(&laid, &replay, &walked);
    let distance = laid.routed.distance_over(start_of_the_walk(), ground_covered(&replay));
    explorer.without_its_route(Moment::after(&laid.routed, replay, itinerary), walked, course, distance)
}

/// With any part of the day that the party has spent in its hex.
fn ground_covered(replay: &Replay) -> Days {
    let journey = &replay.in_play.journey;
    journey.route.days_ahead(start_of_the_walk()) - journey.days_ahead()
}

impl Explorer<'_> {
    /// A forced march is offered where the headings have run out too, and then waits for another.
    fn offer_another_hour(&self, replay: &mut Replay, laid: &Laid) {
        let Some(Question::Dusk { hours, next_hour: None }) = replay.question else { return };
        let next_hour = replay.leg.and_then(|leg| leg.next_whole_hour(&replay.in_play.journey));
        let marches_on = next_hour.is_some() && self.inputs.extra_hours > hours;
        replay.question = Some(if marches_on { laid.where_to.clone() } else { Question::Dusk { hours, next_hour } });
    }

    fn walk(&self, laid: &Laid, replay: &Replay, is_cut_back_for_telling: bool) -> Trek<'_> {
        let covered = ground_covered(replay);
        let mut steering = laid.steering.clone();
        // A march that stops short takes its realising with it.
        for after in steering.realises_after.iter_mut().filter(|_| !is_cut_back_for_telling) {
            *after = covered.min(laid.length).min(*after);
        }
        // With ground to spare, the party also comes up against whatever has ended its last heading.
        let would_go_on = laid.ground_left > Days::ZERO || replay.question.as_ref() == Some(&laid.where_to);
        let has_run_out = covered.reaches(laid.length) && (would_go_on || laid.length == Days::ZERO);
        let mut walked = self.trek(&steering, if has_run_out { NO_LIMIT } else { covered });
        if replay.is_cut_short {
            walked.realise(walked.length);
        }
        walked
    }

    fn course(&self, laid: &Laid, replay: &Replay, walked: &Trek) -> Course {
        let entered = |trek: &Trek| -> Vec<Hex> {
            trek.party.looks.iter().filter(|look| !look.is_from_outside).map(|look| look.at).collect()
        };
        let planned = self.trek(&laid.steering, laid.reach.max(walked.length));
        let has_stopped = replay.scenes.iter().any(|scene| scene.is_stop);
        Course {
            at: self.country.map.number(walked.party.at),
            ahead: entered(&planned).into_iter().skip(entered(walked).len()).filter(|_| !has_stopped).collect(),
            ground_left: laid.ground_left,
            covered: walked.length,
        }
    }

    /// Writes down where a leg that moved has ended, and leaves the next its veer.
    fn close(&self, replay: &mut Replay, party: &mut Exploration) {
        let number = |hex| self.country.map.number(hex);
        let believed = party.is_lost().then(|| number(party.believed));
        replay.entries.push(Entry::Remark(Remark::EndsIn { at: number(party.at), believed, veered: party.veer }));
        replay.entries.extend(party.is_searching().then(|| Story::SearchGoesOn.into()));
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
            leg.started_in = ground_of(&self.trek(&Steering::default(), Days::ZERO));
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
