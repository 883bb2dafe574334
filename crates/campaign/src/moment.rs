//! The present moment: where a state leads once its open leg is played.

use crate::events::Planned;
use crate::journal::{Anchor, Entry, Names, Page, Remark, StepRecord, days_between};
use crate::leg::{Ask, Itinerary, OpenLeg, Question, Replay, Roll, Scene, SceneId};
use crate::map::Hex;
use crate::party::{Crew, Party, PartyInPlay};
use crate::{CharacterId, Journey, Plan, Settings, State, Stretch, Whereabouts};
use rules::{Days, Job, Leg, LegStep, Pace, Ruling};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub settings: Arc<Settings>,
    pub party: Party,
    pub clock: Days,
    /// The day of the campaign, counted from 1. Between journeys, the day on which the party would set out.
    pub day: u32,
    pub place: Whereabouts,
    /// The plan, split at the party's feet, with the changes that wait for the leg to end.
    pub plan: Plan,
    /// The size of each stretch of `plan.ahead`, in hit points where there is a pool.
    pub sizes: Vec<u64>,
    /// The planned events that are still to be played.
    pub planned: Arc<Vec<Planned>>,
    /// The journey as the rules have it now, on the route as the leg found it.
    pub numbers: rules::Journey,
    /// The open leg as the rules have it or, while planning, the first as it would start. `None` with no route.
    pub leg_numbers: Option<Leg>,
    /// The stretch that gives that leg its ground.
    pub stretch: Option<Stretch>,
    /// `None` between journeys.
    pub leg: Option<OpenLeg>,
    /// What has happened since the last sealed page, without its narration. The last is the open leg's.
    pub pages: Vec<Page>,
}

impl Moment {
    pub(crate) fn of(state: &State) -> Self {
        match &state.live.journey {
            Some(journey) => Self::on_the_road(state, journey, None),
            None => Self::between_journeys(state),
        }
    }

    /// This moment with its march cut back to where the story stands, if the dice have run ahead of that. Until the
    /// scenes are over, the party has got only as far as the one on the table, and may yet stop there.
    pub(crate) fn as_told(&self, state: &State) -> Option<Self> {
        let leg =
            self.leg.as_ref().filter(|leg| leg.has_moved && leg.step <= LegStep::Scenes && !leg.asks_the_way())?;
        let told =
            leg.scenes.iter().filter(|scene| scene.outcome.is_some() || leg.question == Question::Scene(scene.id));
        let horizon = told.map(|scene| scene.clock).max().or(self.pages.last().map(|page| page.from));
        Some(Self::on_the_road(state, state.live.journey.as_ref()?, horizon))
    }

    fn between_journeys(state: &State) -> Self {
        let PartyInPlay { party, journey: mut numbers } = PartyInPlay::at_start_of_leg(state);
        let clock = state.live.clock;
        let next_morning = state.next_morning();
        numbers.progress.elapsed = next_morning;
        let sky = state.settings.climates.sky(state.plan.fixed_weather.unwrap_or_default().into());
        let leg_numbers = Leg::set_out_under(&numbers, sky);
        let Itinerary { plan, sizes, planned, .. } = Itinerary::of(state, &numbers);
        let notes = state.notes.iter().filter(|note| note.anchor == Anchor::NextJourney);
        let entries = notes.map(|note| Entry::Remark(Remark::Note(note.id))).collect();
        Self {
            settings: state.settings.clone(),
            party,
            clock,
            day: next_morning.floor() + 1,
            place: state.live.place.clone(),
            stretch: leg_numbers.map(|leg| state.plan.ahead[leg.stretch()].clone()),
            plan,
            sizes,
            planned,
            numbers,
            leg_numbers,
            leg: None,
            pages: vec![Page { from: clock, to: clock, entries, ..Page::default() }],
        }
    }

    fn on_the_road(state: &State, journey: &Journey, horizon: Option<Days>) -> Self {
        if state.plan.is_exploring() {
            return (state.extras.explore)(state, horizon);
        }
        let (replay, itinerary) = Replay::run(state, &journey.inputs, horizon, None);
        Self::after(state, replay, itinerary)
    }

    pub(crate) fn after(state: &State, replay: Replay, itinerary: Itinerary) -> Self {
        let journey = state.live.journey.as_ref().expect("only a journey is replayed");
        let leg_numbers = replay.leg.expect("a checked journey has a stretch ahead");
        let stretch = state.plan.ahead[leg_numbers.stretch()].clone();
        let leg = OpenLeg::of(state, journey, &replay, &leg_numbers, &itinerary);
        let pages = pages(state, &leg, &stretch, &replay);
        let Itinerary { plan, sizes, mut planned, .. } = itinerary;
        for id in leg.scenes.iter().filter(|it| replay.scenes_done.contains(&it.id)).filter_map(Scene::used_up) {
            Arc::make_mut(&mut planned).retain(|planned| planned.id != id);
        }
        let PartyInPlay { party, journey: numbers } = replay.in_play;
        let clock = numbers.progress.elapsed;
        Self {
            settings: state.settings.clone(),
            party,
            clock,
            day: days_between(replay.starts, clock, true).1,
            place: Whereabouts { name: String::new(), hex: plan.trail().last() },
            plan,
            sizes,
            planned,
            numbers,
            leg_numbers: Some(leg_numbers),
            stretch: Some(stretch),
            leg: Some(leg),
            pages,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        self.leg.as_ref().map(|leg| &leg.question)
    }

    /// `None` between journeys.
    pub fn first_day_of_leg(&self) -> Option<u32> {
        self.leg.as_ref().and(self.pages.last()).map(|page| page.from.floor() + 1)
    }

    /// Something has been rolled or played, or the day has been spent, so only a short rest can be taken.
    pub fn is_in_mid_leg(&self) -> bool {
        self.leg.as_ref().is_some_and(|leg| !leg.is_fresh || leg.is_cut_short || leg.stays_put || leg.has_moved)
    }

    /// The stop or the ground that the party stands at. Empty between journeys, and where the map is blank.
    pub fn here(&self) -> &str {
        match (&self.leg, self.plan.behind.last()) {
            (None, _) => "",
            (Some(_), _) if self.is_on_blank_paper() => "",
            (Some(_), Some(last)) => last.place_reached(&self.settings),
            (Some(leg), None) => leg.reached.title(&self.settings),
        }
    }

    /// Players are not told how Navigation or Orientation goes.
    pub fn is_way_secret(&self) -> bool {
        self.plan.is_exploring() && self.settings.rulebook.exploring.gets_lost
    }

    /// The GM has yet to say what the ground under an exploring party is.
    pub fn is_on_blank_paper(&self) -> bool {
        self.place.hex.is_some_and(|hex| self.question() == Some(&Question::Terrain(hex)))
    }

    /// Where the party stands or, failing that, where the planned route starts.
    pub fn place_to_explore_from(&self) -> Option<Hex> {
        self.place.hex.or(self.plan.origin)
    }

    /// The rolls that the leg waits for.
    pub fn pending(&self) -> &[Roll] {
        if let Some(Question::Rolls(rolls)) = self.question() { rolls } else { &[] }
    }

    pub fn ask(&self, roll: Roll) -> Option<&Ask> {
        self.leg.as_ref()?.asks.iter().find(|ask| ask.roll == roll)
    }

    pub fn scene(&self, id: SceneId) -> Option<&Scene> {
        self.leg.as_ref()?.scenes.iter().find(|scene| scene.id == id)
    }

    /// Of everyone who has been in the party since the last sealed page.
    pub fn names(&self) -> Names {
        let mut names = self.pages.last().map(|page| page.names.clone()).unwrap_or_default();
        names.learn(&self.party);
        names
    }

    /// What each of the open leg's steps has come to, in order.
    pub fn records(&self) -> impl Iterator<Item = &StepRecord> {
        let entries = self.pages.iter().flat_map(|page| &page.entries);
        entries.filter_map(|entry| if let Entry::Step(record) = entry { Some(record) } else { None })
    }

    pub fn record(&self, roll: Roll) -> Option<&StepRecord> {
        self.records().find(|record| record.roll() == Some(roll))
    }

    /// The leg's numbers, once there is someone to roll.
    pub fn ready_leg(&self) -> Option<Leg> {
        self.leg_numbers.filter(|_| self.party.travellers().next().is_some())
    }

    /// Who rolls and who really helps. `None` with no route or no party, and for a job that the mode lacks.
    pub fn crew(&self, job: Job) -> Option<Crew> {
        let (leg, (_, step)) = (self.ready_leg()?, self.plan.mode.jobs().find(|&(other, _)| other == job)?);
        let crew = leg.crew_at(&self.numbers, step);
        self.party
            .crew_at(rules::Crew { helper: leg.test_at(&self.numbers, step, crew, Ruling::default()).helper, ..crew })
    }

    /// Those who have been told to forage, and can on this leg.
    pub fn foragers(&self) -> Vec<CharacterId> {
        let places = self.leg_numbers.iter().flat_map(|leg| leg.foragers(&self.numbers));
        places.map(|place| self.party.characters[place].id).collect()
    }

    /// The pace of the open leg, or of the first. It may not be the one that was ordered.
    pub fn pace(&self) -> Pace {
        self.leg_numbers.map_or(self.party.orders.pace, |leg| leg.pace(&self.numbers))
    }

    /// The rolls that are still to come in the open leg, on their terms as they stand.
    pub fn rolls_to_come(&self) -> Vec<Ask> {
        let (Some(leg), Some(numbers)) = (&self.leg, self.ready_leg()) else { return Vec::new() };
        let mut asks: Vec<Ask> = self.pending().iter().filter_map(|&roll| self.ask(roll)).cloned().collect();
        for &step in leg.steps.iter().filter(|&&step| step > leg.step && step.job().and(step.check()).is_some()) {
            let test = numbers.test_at(&self.numbers, step, numbers.crew_at(&self.numbers, step), Ruling::default());
            asks.push(Ask::for_test(&test, "", &self.party, &self.settings.rulebook));
        }
        for roller in numbers.foragers(&self.numbers).filter(|_| leg.step < LegStep::Forage) {
            let crew = rules::Crew { roller, helper: None };
            let test = numbers.test_at(&self.numbers, LegStep::Forage, crew, Ruling::default());
            let at = asks.partition_point(|ask| ask.roll.step <= LegStep::Forage);
            asks.insert(at, Ask::for_test(&test, "", &self.party, &self.settings.rulebook));
        }
        asks
    }

    /// The party as the next leg will find it: with the orders that wait.
    pub fn next_party(&self) -> Party {
        let mut party = self.party.clone();
        self.leg.iter().flat_map(|leg| &leg.next_orders).for_each(|&order| party.orders.give(order));
        party
    }

    /// This leg's journey, were the orders that wait in force.
    pub fn numbers_as_ordered(&self) -> rules::Journey {
        let mut journey = self.numbers.clone();
        self.next_party().give_orders_to(&mut journey);
        journey
    }

    /// The journey from here with the route as it will be once the leg is over.
    pub fn numbers_ahead(&self) -> rules::Journey {
        self.numbers_along(&self.plan.ahead)
    }

    /// The journey from here, were these stretches the way ahead.
    pub(crate) fn numbers_along(&self, stretches: &[Stretch]) -> rules::Journey {
        let mut journey = self.numbers.clone();
        journey.route = self.plan.route_along(stretches, &self.settings);
        journey.progress.position = rules::Position::default();
        journey
    }

    /// The hexes that the party has stood in on the journey under way.
    pub fn trail(&self) -> impl Iterator<Item = Hex> + '_ {
        self.plan.trail().filter(|_| self.leg.is_some())
    }
}

impl State {
    /// A journey starts in the morning.
    pub(crate) fn next_morning(&self) -> Days {
        Days::whole(self.live.clock.ceil())
    }
}

fn pages(state: &State, leg: &OpenLeg, stretch: &Stretch, replay: &Replay) -> Vec<Page> {
    let blank = Page { mode: Some(state.plan.mode), names: replay.names.clone(), ..Page::default() };
    let (before, own) = replay.entries.split_at(replay.interlude.map_or(0, |interlude| interlude.entries));
    let interlude =
        replay.interlude.map(|it| Page { from: it.from, to: it.to, entries: before.into(), ..blank.clone() });
    let mut page =
        Page { from: replay.starts, to: replay.in_play.journey.progress.elapsed, entries: own.into(), ..blank };
    if replay.has_begun() {
        page.leg = Some(leg.number);
        page.weather = Some(leg.sky.kind);
        page.place = stretch.title(&state.settings).into();
        page.short_of_place = (leg.reached.id != stretch.id).then(|| leg.reached.place_reached(&state.settings).into());
    }
    interlude.into_iter().chain([page]).collect()
}
