//! A GM's table for the tests to sit at.

pub use campaign::events::{Event, EventTable, Formula, Mix, Pin, Place, Planned, TableKey, Throw};
pub use campaign::leg::{CheckAnswer, CutShort, DuskChoice, Fate, Question, Roll};
pub use campaign::party::{Change, Character, Crew, Follower, Guide, Order};
pub use campaign::*;
pub use present::journal::LineKind;
pub use rules::{
    Bonuses, Boon, ConditionId, Danger, Days, Dice, Die, Edition, Gift, Hardships, Hour, Hunger, Job, LegStep, Member,
    Pace, Resource, Rest, Shortage, Stop, TerrainId, TravelMode, Verdict, Weather,
};

use campaign::journal::Page;
use present::fight::{Bestiary, FightView};
use present::journal::{Line, Row};
use present::leg::{LegView, SceneView};
use present::players::{Gate, PlayerView};
use proptest::test_runner::{Config, RngSeed};
use rules::{Check, ClassLevels};
use std::sync::LazyLock;

pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    Library::default()
        .with_general()
        .with_fetched([
            include_str!("../../../../content/events/terrain.json"),
            include_str!("../../../../content/narration.json"),
            include_str!("../../../../content/serious/general.json"),
            include_str!("../../../../content/serious/terrain.json"),
            include_str!("../../../../content/serious/narration.json"),
        ])
        .unwrap()
});

pub static BESTIARY: LazyLock<Bestiary> =
    LazyLock::new(|| Bestiary::read(include_str!("../../../../content/creatures.jsonl")).unwrap());

pub const ADA: CharacterId = CharacterId(1);
pub const BO: CharacterId = CharacterId(2);
/// Whoever joins them first.
pub const CY: CharacterId = CharacterId(3);

#[derive(Clone, Debug)]
pub struct Game(pub Campaign);

pub fn character(name: &str, class: &str, level: u8) -> Character {
    let mut character = Character::new(name, vec![ClassLevels::named(class, level, Edition::Y2014)], Edition::Y2014);
    character.member.bonuses = Bonuses { con_save: Some(2), cartography: Some(2), survival: Some(2), wisdom: Some(1) };
    character
}

pub fn refit(id: CharacterId, character: Character) -> Change {
    Change::Refit(Box::new(Character { id, ..character }))
}

pub fn stretch(terrain: TerrainId, days: u32) -> Stretch {
    Stretch::new(terrain, Days::whole(days))
}

pub fn save_of(who: CharacterId) -> Roll {
    Roll::new(LegStep::Travel, who)
}

pub fn gift(condition: ConditionId) -> Gift {
    Gift { condition, forgets: Check::Travel }
}

pub fn add_terrain(settings: &mut Settings, name: &str) {
    settings.put_terrain(None, Terrain { name: name.into(), ..Terrain::standard(TerrainId::FOREST) });
}

pub fn add_condition(settings: &mut Settings, name: &str) {
    settings.put_condition(
        None,
        name,
        rules::Condition { mood: rules::Mood::Negative, effects: Vec::new(), retired: false },
    );
}

pub fn job_for(job: Job, roller: CharacterId) -> Command {
    Command::Order(Order::Crew(job, Crew { roller, helper: None }))
}

pub fn event(read: &str) -> Event {
    Event { read: read.into(), ..Default::default() }
}

/// A rolled table that is read aloud. Each row is its range, a space and its text: "1-14 A quiet day".
pub fn rolled(name: &str, dice: &str, rows: &[&str]) -> EventTable {
    let row = |line: &&str| {
        let (range, text) = line.split_once(' ').unwrap();
        let (low, high) = range.split_once('-').unwrap_or((range, range));
        events::Row { low: low.parse().unwrap(), high: high.parse().unwrap(), event: event(text), ..Default::default() }
    };
    EventTable {
        dice: Formula::parse(dice).unwrap(),
        is_rolled: true,
        rows: rows.iter().map(row).collect(),
        ..EventTable::of(name, Place::Anywhere, Vec::new())
    }
}

/// One that is only there to be called.
pub fn sub_table(name: &str, text: &str) -> EventTable {
    EventTable { in_use: false, ..rolled(name, "d1", &[&format!("1 {text}")]) }
}

pub fn plan_event(pin: Pin, read: &str) -> Command {
    Command::PlanEvent(Planned { id: EventId::default(), pin, event: event(read), schedule: None })
}

pub fn note(text: &str, is_public: bool) -> Command {
    Command::Note(NoteEdit::Add { text: text.into(), is_public, past: None })
}

pub fn pick<T: Clone>(dice: &mut Dice, all: &[T]) -> T {
    all[dice.below(all.len() as u32) as usize].clone()
}

pub fn seeded(cases: u32, seed: u64) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// Starting and changing a campaign.
impl Game {
    /// Ada, a cleric, and Bo, a fighter, both level 5 and under clear skies.
    pub fn planned(mode: TravelMode, stretches: Vec<Stretch>) -> Self {
        let mut game = Self(Campaign::new("Test", mode, 7));
        game.run(Command::Recruit(vec![character("Ada", "Cleric", 5), character("Bo", "Fighter", 5)]));
        game.run(Command::Plan(PlanEdit::FixedWeather(Some(Weather::Clear.into()))));
        game.run(Command::Route(RouteEdit::Replace(stretches, None)));
        game
    }

    pub fn under_way(mode: TravelMode, stretches: Vec<Stretch>) -> Self {
        let mut game = Self::planned(mode, stretches);
        game.run(Command::SetOut);
        game
    }

    /// Fifteen days of it.
    pub fn in_forest(mode: TravelMode) -> Self {
        Self::under_way(mode, vec![stretch(TerrainId::FOREST, 15)])
    }

    pub fn sample(mode: TravelMode, seed: u32) -> Self {
        Self(Campaign::sample(mode, seed, &LIBRARY))
    }

    pub fn attempt(&mut self, command: Command) -> Result<Report, Refusal> {
        self.0.apply(command, &LIBRARY)
    }

    /// Returns what the GM is told, which may be nothing.
    #[track_caller]
    pub fn run(&mut self, command: Command) -> String {
        let report = self.attempt(command).unwrap();
        present::notices::report(&report, self.now()).unwrap_or_default()
    }

    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> String {
        let before = self.0.clone();
        let why = self.attempt(command).unwrap_err().to_string();
        assert_eq!(self.0, before);
        why
    }

    #[track_caller]
    pub fn change(&mut self, change: Change) -> String {
        self.run(Command::Change(change))
    }

    pub fn set(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::clone(&self.0.state().settings);
        edit(&mut settings);
        self.run(Command::Settings(Box::new(settings)));
    }

    /// With these tables and no built-in events, at the first scene of Journey HP in a forest.
    pub fn at_scene_from(tables: Vec<EventTable>) -> Self {
        let mut game = Self::in_forest(TravelMode::JourneyHp);
        game.use_only(tables);
        game.call(&[1]);
        game
    }

    pub fn use_only(&mut self, tables: Vec<EventTable>) {
        self.run(Command::AddTables(tables));
        self.set(|it| it.built_in_events = false);
    }

    /// So many checks a day at their usual times, on a d20.
    pub fn set_checks(&mut self, count: usize, threshold: u8, gm_rolls: bool) {
        self.set(|settings| {
            settings.set_checks_a_day(count);
            settings.rulebook.encounters.daily.iter_mut().for_each(|check| check.threshold = threshold);
            settings.gm_rolls_checks = gm_rolls;
        });
    }

    /// Switches supplies on, with so many rations of each kind.
    pub fn stock_up(&mut self, rations: u32) {
        let rations = Some(Days::whole(rations));
        self.change(Change::TrackSupplies(true));
        self.change(Change::Count { food: rations, water: rations });
    }

    pub fn spend_hit_dice(&mut self, who: CharacterId, count: u8) {
        let (die, _) = self.member(who).hit_dice.sizes().next().unwrap();
        (0..count).for_each(|_| _ = self.change(Change::HitDie(who, die, -1)));
    }
}

/// Playing it.
impl Game {
    /// Gives these totals to the pending rolls, in order.
    #[track_caller]
    pub fn call(&mut self, totals: &[i16]) {
        for &total in totals {
            self.run(Command::Total(self.now().pending()[0], total));
        }
    }

    /// Gives these faces to the pending encounter checks, in order.
    #[track_caller]
    pub fn check(&mut self, faces: &[u8]) {
        for &face in faces {
            let time = self.leg().checks.iter().find(|check| check.answer.is_none()).unwrap().time;
            self.run(Command::Check(CheckChoice::Answer(time, CheckAnswer::Called(face))));
        }
    }

    /// The open leg's roll at a step that has only one.
    #[track_caller]
    pub fn roll_at(&self, step: LegStep) -> Roll {
        self.leg().asks.iter().map(|ask| ask.roll).find(|roll| roll.step == step).unwrap()
    }

    #[track_caller]
    pub fn correct(&mut self, step: LegStep, total: i16) -> String {
        self.run(Command::Total(self.roll_at(step), total))
    }

    /// Answers the scene that is on the table.
    #[track_caller]
    pub fn choose(&mut self, choice: SceneChoice) -> String {
        self.run(Command::Scene(self.scene().id, choice))
    }

    /// What a GM who leaves everything to the app would tap next.
    pub fn obvious(&self) -> Option<Command> {
        Some(match *self.now().question()? {
            Question::Rolls(_) => Command::RollTheRest,
            Question::SetOff => Command::SetOff,
            Question::Dusk { .. } => Command::Dusk(DuskChoice::MakeCamp),
            Question::Heading if self.leg().has_moved => Command::Explore(ExploreChoice::MakeCamp),
            Question::Terrain(_) => Command::Explore(ExploreChoice::DrawTerrain),
            Question::Boon => Command::Boon(Boon::Speed),
            Question::Checks => Command::Check(CheckChoice::RollTheRest),
            Question::Scene(id) => Command::Scene(id, SceneChoice::Played),
            Question::Arrival => Command::CampOnArrival(false),
            Question::Night(_) => Command::Night(NightChoice::Done),
            Question::Collapse(collapse) => Command::Change(Change::Exhaust(Some(collapse.who), -6)),
            Question::Shortage(_) => Command::GoShort(Hardships::default()),
            Question::Heading | Question::NoParty | Question::Over => return None,
        })
    }

    /// The fullest consequence of the shortage that the leg asks about.
    pub fn worst_hardship(&self) -> Command {
        let shortage = if let Some(&Question::Shortage(it)) = self.now().question() { it } else { Shortage::default() };
        Command::GoShort(shortage.hardships(self.now().plan.mode)[0])
    }

    pub fn finish_leg(&mut self) {
        let pages = self.0.state().live.pages;
        while self.0.state().live.pages == pages
            && let Some(command) = self.obvious()
        {
            self.run(command);
        }
    }

    /// Finishes the leg with a bare success on every roll that is still to come.
    pub fn quiet_leg(&mut self) {
        let pages = self.0.state().live.pages;
        while self.0.state().live.pages == pages {
            match self.view().first_pending() {
                Some(row) => self.call(&[row.dc.unwrap_or(5)]),
                None => _ = self.run(self.obvious().unwrap()),
            }
        }
    }

    pub fn finish_journey(&mut self) {
        while let Some(command) = self.obvious() {
            self.run(command);
        }
    }
}

/// Looking at it.
impl Game {
    pub fn now(&self) -> &Moment {
        self.0.moment()
    }

    #[track_caller]
    pub fn leg(&self) -> &OpenLeg {
        self.now().leg.as_ref().unwrap()
    }

    #[track_caller]
    pub fn question(&self) -> &Question {
        &self.leg().question
    }

    pub fn view(&self) -> LegView {
        LegView::of(&self.0, &LIBRARY)
    }

    #[track_caller]
    pub fn row(&self, step: LegStep) -> Row {
        self.view().row(self.roll_at(step)).unwrap().clone()
    }

    #[track_caller]
    pub fn member(&self, who: CharacterId) -> Member {
        self.now().party.get(who).unwrap().member.clone()
    }

    /// Exactly what is left of the route, which the screens round. The frozen samples have it in these words.
    pub fn left(&self) -> String {
        let now = self.now();
        if now.plan.mode.rules().has_pool {
            let left: u64 = now.sizes.iter().sum();
            return format!("{left} of {} HP left", left + u64::from(now.plan.points_behind));
        }
        let amount = present::words::number(now.settings.unit().amount(now.plan.length_ahead()));
        let unit = if now.settings.measure == Measure::Days { ("day", "days") } else { ("mile", "miles") };
        format!("{} to go", present::words::count(amount, unit.0, unit.1))
    }

    /// Whole rations of food and of water.
    pub fn stock(&self) -> (u32, u32) {
        let stock = self.now().party.supplies.stock;
        (stock.food.floor(), stock.water.floor())
    }

    /// The scene that is on the table.
    #[track_caller]
    pub fn scene(&self) -> &leg::Scene {
        let Question::Scene(id) = *self.question() else { panic!("the leg asks for {:?}", self.question()) };
        self.now().scene(id).unwrap()
    }

    #[track_caller]
    pub fn event(&self) -> Event {
        self.scene().as_rolled().unwrap()
    }

    #[track_caller]
    pub fn card(&self) -> SceneView {
        SceneView::of(self.scene(), &self.0, Some(&BESTIARY))
    }

    #[track_caller]
    pub fn fight(&self) -> FightView {
        self.card().fight.unwrap()
    }

    /// As another tab, or this one after a reload, would have it.
    pub fn reloaded(&self) -> Self {
        let mut saves = store::Saves::new(store::Memory::new());
        saves.save("id", &self.0, 0).unwrap();
        Self(saves.read("id").unwrap())
    }

    /// What each planned event that still waits would read aloud.
    pub fn waiting_events(&self) -> Vec<&str> {
        self.now().planned.iter().map(|planned| planned.event.read.as_str()).collect()
    }

    /// The whole journal, the open pages too.
    pub fn pages(&self) -> Vec<Page> {
        let sealed = self.0.journal().pages(0..self.0.state().live.pages);
        sealed.into_iter().chain(self.0.telling(&LIBRARY).pages).collect()
    }

    pub fn lines(&self) -> Vec<Line> {
        let pages = self.pages();
        pages.iter().enumerate().flat_map(|(at, page)| present::journal::lines(at, page, self.0.state())).collect()
    }

    pub fn texts(&self, kind: LineKind) -> Vec<String> {
        self.lines().into_iter().filter(|line| line.kind == kind).map(|line| line.text).collect()
    }

    pub fn gate(&self) -> Gate<'_> {
        Gate::new(&self.0, &LIBRARY)
    }

    pub fn players(&self) -> PlayerView {
        self.gate().now(Some("SECRET forecast".into()))
    }

    /// Whether this is anywhere in the players' window or in a chronicle of theirs.
    pub fn players_know(&self, text: &str) -> bool {
        let journeys = (0..self.0.state().past.len()).map(Some).chain([None]);
        let views = journeys.map(|past| self.gate().whole_journey(past)).chain([self.players()]);
        views.into_iter().any(|view| format!("{view:?} {}", view.chronicle().markdown()).contains(text))
    }
}

/// A few bytes changed, cut out or repeated.
pub fn mutated(text: &str, dice: &mut Dice) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..1 + dice.below(3) {
        let at = dice.below(bytes.len() as u32) as usize;
        let end = (at + 1 + dice.below(12) as usize).min(bytes.len());
        match dice.below(5) {
            _ if bytes.is_empty() => {}
            0 => _ = bytes.drain(at..end),
            1 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
            2 => bytes[at] = b"0123456789-[]{}\",aZ_"[dice.below(20) as usize],
            // Most changes to a number leave the JSON whole, and so reach the checks behind it.
            _ => {
                if let Some(digit) = bytes[at..].iter().position(u8::is_ascii_digit) {
                    let number =
                        ["0", "7", "99", "255", "65535", "4294967295", "1844674407370955161"][dice.below(7) as usize];
                    bytes.splice(at + digit..=at + digit, number.bytes());
                }
            }
        }
    }
    String::from_utf8_lossy(&bytes).into()
}
