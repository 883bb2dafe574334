use crate::table::*;
use campaign::forecast::ForecastRequest;
use campaign::map::{Hex, Map, Site, Way};
use present::leg::{DuskView, KeypadView};

const MARCH_ON: Command = Command::Dusk(DuskChoice::MarchAnHour);
const END_THE_DAY: Command = Command::Dusk(DuskChoice::MakeCamp);

fn quiet(stretches: Vec<Stretch>) -> Game {
    let mut game = Game::under_way(TravelMode::DayByDay, stretches);
    game.set_checks(0, 20, false);
    game
}

fn miles(terrain: TerrainId, miles: u64) -> Stretch {
    Stretch::new(terrain, Days::ONE.scaled(miles, 24))
}

fn miles_left(game: &Game) -> f64 {
    rules::Unit::Miles.amount(game.now().plan.length_ahead())
}

fn step_names(game: &Game) -> Vec<String> {
    game.view().steps.into_iter().map(|step| step.name).collect()
}

#[test]
fn the_pace_gives_the_miles_and_bears_on_the_roll_by_edition() {
    for (edition, pace, terms, left) in [
        (Edition::Y2014, Pace::Slow, "Survival +2, +5 (pace)", 82.0),
        (Edition::Y2014, Pace::Fast, "Survival +2, −5 (pace)", 70.0),
        (Edition::Y2024, Pace::Slow, "Survival +2, advantage (slow pace)", 82.0),
        (Edition::Y2024, Pace::Fast, "Survival +2, disadvantage (fast pace)", 70.0),
    ] {
        let mut game = quiet(vec![miles(TerrainId::HILLS, 100)]);
        game.set(|it| it.rulebook.edition = edition);
        game.run(Command::Order(Order::Pace(pace)));
        let row = game.view().first_pending().unwrap().clone();
        assert_eq!((row.terms().as_str(), row.dc), (terms, Some(10)));
        game.call(&[10]);
        assert_eq!((miles_left(&game).round(), game.now().clock), (left, Days::ONE));
    }
}

#[test]
fn a_road_day_waits_for_a_tap_so_that_the_pace_can_still_be_picked() {
    let mut game = quiet(vec![Stretch { road: true, ..miles(TerrainId::FOREST, 100) }]);
    assert_eq!((game.question(), game.now().clock), (&Question::SetOff, Days::ZERO));
    assert_eq!(game.run(Command::Order(Order::Pace(Pace::Fast))), "");
    game.run(Command::SetOff);
    assert_eq!(miles_left(&game).round(), 70.0);
    assert_eq!(game.refusal(Command::StayPut(true)), "The party can only stay put between legs.");
}

#[test]
fn a_forced_march_asks_hour_by_hour_and_ends_at_a_stop() {
    let ford = Stretch { stop: Stop::Halt, place: "the ford".into(), ..miles(TerrainId::FOREST, 28) };
    let mut game = quiet(vec![ford, miles(TerrainId::FOREST, 48)]);
    game.call(&[15]);
    let dusk = DuskView::of(game.now()).unwrap();
    assert_eq!(
        (dusk.lead.as_str(), dusk.next_hour.as_deref()),
        ("The ford is 4 miles on.", Some("3 miles, and Con saves at DC 11"))
    );
    game.run(MARCH_ON);
    assert_eq!(game.view().first_pending().unwrap().peril.as_deref(), Some("Can exhaust Ada: 40%"));
    game.call(&[10, 11]);
    assert_eq!(DuskView::of(game.now()).unwrap().next_hour.unwrap(), "1 mile, and Con saves at DC 12");
    game.run(MARCH_ON);
    game.call(&[11, 12]);
    assert_eq!((game.member(ADA).exhaustion, game.member(BO).exhaustion), (2, 0));
    assert_eq!(step_names(&game), ["Navigation", "Forced march, hour 1", "Forced march, hour 2", "Long rest"]);
    assert!(game.view().lines.contains(&"The party reaches the ford.".to_owned()));
    assert_eq!(game.refusal(MARCH_ON), "The party can march no further today.");
    assert_eq!(game.run(END_THE_DAY), "Leg 1 is over. The party takes a long rest. Ada eases to exhaustion 1.");
    assert!(!game.now().numbers.rests_on_offer().is_empty() && game.now().party.has_rested);
}

#[test]
fn a_forced_marchs_dc_is_explained_with_any_ruling() {
    let mut game = quiet(vec![miles(TerrainId::FOREST, 100)]);
    game.call(&[15]);
    game.run(MARCH_ON);
    let ruling = rules::Ruling { dc_shift: 2, ..Default::default() };
    game.run(Command::Rule(game.now().pending().to_vec(), ruling, String::new()));
    let keypad = KeypadView::of(game.view().first_pending().unwrap(), game.now()).unwrap();
    assert_eq!(keypad.target, "Forced march DC 13");
    assert!(keypad.explanation.ends_with("The DC is 10, +1 for 1 extra hour and +2 for your ruling."));
}

#[test]
fn correcting_navigation_takes_back_the_hours_that_are_no_longer_needed() {
    let mut game = quiet(vec![miles(TerrainId::FOREST, 20)]);
    game.call(&[3]);
    game.run(MARCH_ON);
    game.call(&[1, 20]);
    assert_eq!((miles_left(&game), game.member(ADA).exhaustion), (6.5, 1));
    let told = game.correct(LegStep::Navigation, 15);
    assert!(told.contains("No longer applies: 1 hour of forced march."), "{told}");
    assert_eq!((game.question(), game.member(ADA).exhaustion), (&Question::Arrival, 0));
}

#[test]
fn each_collapse_on_a_forced_march_is_asked_about_by_itself() {
    let mut game = quiet(vec![miles(TerrainId::FOREST, 100)]);
    game.change(Change::Exhaust(Some(ADA), 5));
    game.call(&[15]);
    assert_eq!((game.now().pace(), miles_left(&game).round()), (Pace::Slow, 82.0));
    for _ in 0..2 {
        game.run(MARCH_ON);
        game.call(&[1]);
        game.run(Command::Fate(ADA, Fate::ClingsToLife));
        game.call(&[20]);
    }
    assert_eq!(game.member(ADA).exhaustion, 5);
}

#[test]
fn encounter_checks_come_and_go_with_the_mode_unless_the_gm_has_had_a_say() {
    let count = |game: &Game| game.now().settings.rulebook.encounters.daily.len();
    let switch = |game: &mut Game, mode| _ = game.run(Command::Plan(PlanEdit::Mode(mode)));
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    switch(&mut game, TravelMode::DayByDay);
    assert_eq!(count(&game), 2);
    switch(&mut game, TravelMode::Combined);
    assert_eq!(count(&game), 0);
    switch(&mut game, TravelMode::DayByDay);
    let mut kept = game.clone();
    kept.set_checks(3, 17, false);
    switch(&mut kept, TravelMode::Combined);
    assert_eq!(count(&kept), 3);
    game.set_checks(0, 20, false);
    switch(&mut game, TravelMode::Combined);
    switch(&mut game, TravelMode::DayByDay);
    assert_eq!(count(&game), 0);
}

#[test]
fn stopping_at_a_scene_gives_back_the_ground_and_keeps_the_day_and_its_night() {
    let mut game = Game::under_way(TravelMode::DayByDay, vec![miles(TerrainId::FOREST, 20)]);
    game.set_checks(2, 18, true);
    game.call(&[15]);
    game.check(&[20]);
    game.choose(SceneChoice::StopHere(true));
    game.check(&[20]);
    game.choose(SceneChoice::Played);
    assert_eq!((miles_left(&game), game.now().clock), (10.0, Days::ONE));
    assert_eq!(*game.question(), Question::Dusk { hours: 0, next_hour: None });
    game.run(END_THE_DAY);
    assert_eq!(game.scene().hour, Hour::Night);
}

#[test]
fn a_forced_march_into_a_settlement_escapes_the_nights_encounter() {
    let town = Stretch { stop: Stop::Settlement, ..miles(TerrainId::FOREST, 26) };
    let mut game = Game::under_way(TravelMode::DayByDay, vec![town, miles(TerrainId::FOREST, 48)]);
    game.set_checks(2, 18, true);
    game.call(&[15]);
    game.check(&[1, 20]);
    assert_eq!(game.leg().scenes.len(), 1);
    let told = game.run(MARCH_ON);
    assert!(told.contains("No longer applies: the encounter check of day 1, night."), "{told}");
    game.call(&[20, 20]);
    game.run(END_THE_DAY);
    assert_eq!(game.leg().number, 2);
}

#[test]
fn a_site_that_a_forced_march_enters_is_played_at_dusk() {
    let mut game = Game::planned(TravelMode::DayByDay, Vec::new());
    game.set_checks(0, 20, false);
    let map = Map::new(1, 9, Some(TerrainId::GRASSLAND));
    let site = |row, read: &str| Site { read: read.into(), ..Site::new(map.number(Hex(1, row))) };
    game.run(Command::OpenMap(Some(map.clone())));
    game.run(Command::PutSites(vec![site(5, "By day"), site(6, "By dusk")]));
    game.run(Command::TakeWay { way: Way::through(&[Hex(1, 1), Hex(1, 9)]), passed_by: Vec::new() });
    game.run(Command::SetOut);
    game.call(&[15]);
    assert_eq!(game.event().read, "By day");
    game.choose(SceneChoice::Played);
    for _ in 0..2 {
        game.run(MARCH_ON);
        game.call(&[20, 20]);
    }
    game.run(END_THE_DAY);
    assert_eq!((game.event().read.as_str(), game.scene().day, game.scene().hour), ("By dusk", 1, Hour::Dusk));
    game.choose(SceneChoice::Played);
    assert_eq!((game.leg().number, game.now().place.hex), (2, Some(Hex(1, 6))));
}

#[test]
fn rolling_on_stops_at_a_scene_a_shortage_a_stop_and_the_arrival_as_one_step_of_undo() {
    let road = |days| Stretch { road: true, ..stretch(TerrainId::FOREST, days) };
    let mut game = quiet(vec![Stretch { stop: Stop::Settlement, ..road(8) }, road(3)]);
    game.stock_up(10);
    game.run(plan_event(Pin::Day(4, None), "A rider"));
    let before = game.0.state().clone();
    assert_eq!(game.run(Command::RollOn), "3 quiet days pass. Their rolls are in the Journal.");
    assert_eq!(game.event().read, "A rider");
    assert_eq!(game.refusal(Command::RollOn), "The leg is not at that step.");
    let mut undone = game.clone();
    undone.0.undo();
    assert_eq!(undone.0.state(), &before);

    game.choose(SceneChoice::Played);
    game.run(Command::RollOn);
    assert_eq!((game.leg().number, game.question()), (6, &Question::Shortage(Shortage { food: 1, water: 1 })));
    game.stock_up(100);
    game.run(Command::RollOn);
    assert_eq!((game.leg().number, game.now().numbers.progress.in_settlement), (9, true));
    game.run(Command::RollOn);
    assert_eq!((game.leg().number, game.question()), (11, &Question::Arrival));
}

#[test]
fn rolling_on_gives_what_tapping_through_would() {
    let (mut tapped, mut rolled) = (Game::sample(TravelMode::DayByDay, 5), Game::sample(TravelMode::DayByDay, 5));
    tapped.finish_journey();
    while let Some(command) = rolled.obvious() {
        rolled.run(if rolled.now().can_roll_on() { Command::RollOn } else { command });
    }
    assert!(tapped.pages().len() > 15);
    assert_eq!((rolled.0.state(), rolled.pages()), (tapped.0.state(), tapped.pages()));
}

#[test]
fn the_forecast_counts_whole_days_and_the_checks_that_hit() {
    // Ada keeps the way on 13 or more, so a day covers 0.7 of its ground on average.
    let game = Game::under_way(TravelMode::DayByDay, vec![stretch(TerrainId::FOREST, 70)]);
    let mut forecast = rules::Forecast::new(ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
    forecast.run_until(2_000, u64::MAX);
    let tally = forecast.tally();
    assert!((tally.mean_days().unwrap() - 100.3).abs() < 0.4 && tally.mean_days() == tally.mean_legs());
    assert!((29..=31).contains(&tally.events.quantile(0.5).unwrap()));
}
