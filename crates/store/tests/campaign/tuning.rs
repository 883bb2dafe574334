use crate::table::*;
use campaign::forecast::{ForecastRequest, Offer, Progress, Risk, Tuner, TuningQuestion, Wish};
use present::tuning::{self, OfferView};
use rules::{Forecast, Tally};

/// Four characters of level 4, and fifteen days of jungle under drawn weather.
fn jungle(mode: TravelMode) -> Game {
    let mut game = Game(Campaign::new("Test", mode, 7));
    game.run(Command::Recruit(["Ada", "Bo", "Cy", "Di"].map(|name| character(name, "Rogue", 4)).into()));
    game.run(Command::Route(RouteEdit::Add(stretch(TerrainId::JUNGLE, 15))));
    game
}

fn search(game: &Game, risk: Risk, scenes: Option<u32>) -> Option<(Offer, OfferView)> {
    search_for(game, Wish { risk, scenes, keeps_pace: false })
}

fn search_for(game: &Game, wish: Wish) -> Option<(Offer, OfferView)> {
    let (question, request) = TuningQuestion::of(game.0.state(), game.now(), wish).unwrap();
    let (mut tuner, mut told) = (Tuner::new(question.clone()), 0);
    loop {
        match tuner.step() {
            Some(Progress::Percent(percent)) => {
                assert!(std::mem::replace(&mut told, percent) < percent && percent < 100)
            }
            Some(Progress::Done(offer)) => {
                return offer.map(|offer| (Offer::clone(&offer), OfferView::of(&offer, &question, &request)));
            }
            None => assert!(!tuner.is_done()),
        }
    }
}

fn tune(game: &mut Game, risk: Risk, scenes: Option<u32>) -> (Offer, OfferView) {
    let (offer, view) = search(game, risk, scenes).unwrap();
    offer.command(game.0.state()).into_iter().for_each(|command| _ = game.run(command));
    (offer, view)
}

fn forecast(game: &Game, runs: u32) -> Tally {
    let mut forecast = Forecast::new(ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
    forecast.run_until(runs, u64::MAX);
    forecast.tally().clone()
}

#[test]
fn a_deadly_jungle_is_made_hard_but_fair_and_the_figure_is_from_other_runs() {
    for mode in [TravelMode::ThreeChecks, TravelMode::Combined] {
        let mut game = jungle(mode);
        assert!(forecast(&game, 1_000).deaths > 900);
        let (offer, view) = tune(&mut game, Risk::HardButFair, None);
        let own = forecast(&game, offer.tally.runs);
        assert!(own.share(own.runs - own.arrivals) <= 0.02 && view.shortfall.is_empty(), "{view:?}");
        assert!((own.mean_days().unwrap() / offer.tally.mean_days().unwrap() - 1.0).abs() < 0.02);
        assert_ne!(
            own.legs_played * 1_000 + u64::from(own.exhausted),
            offer.tally.legs_played * 1_000 + u64::from(offer.tally.exhausted)
        );
        assert!((1..=3).contains(&view.changes.len()), "{view:?}");
    }
}

#[test]
fn months_on_the_road_are_no_small_change_and_a_long_trip_is_pointed_out() {
    let mut game = jungle(TravelMode::Combined);
    let (offer, view) = search(&game, Risk::HardButFair, None).unwrap();
    game.run(Command::Tune(Tuning { camp_eases: true, one_level_a_leg: true, ..Tuning::of(game.0.state()) }));
    let by_mercy_alone = forecast(&game, 2_000);
    assert_eq!(by_mercy_alone.deaths, 0);
    assert!(offer.tally.mean_days().unwrap() < 0.8 * by_mercy_alone.mean_days().unwrap(), "{view:?}");
    assert!(view.delay.unwrap().ends_with("days, for a route of 15. A guide or a shorter way may help."));
    assert_eq!(search(&jungle(TravelMode::ThreeChecks), Risk::HardButFair, None).unwrap().1.delay, None);
}

#[test]
fn a_change_of_mode_ends_the_tuning() {
    let mut game = Game::planned(TravelMode::DayByDay, vec![stretch(TerrainId::DESERT, 14)]);
    let before = game.0.state().clone();
    tune(&mut game, Risk::AsWritten, Some(12));
    assert!(game.run(Command::Plan(PlanEdit::Mode(TravelMode::JourneyHp))).contains("The road’s tuning has ended"));
    game.run(Command::Plan(PlanEdit::Mode(TravelMode::DayByDay)));
    assert_eq!((tuning::in_force(game.0.state()), Tuning::of(game.0.state())), (None, Tuning::of(&before)));
}

#[test]
fn a_road_that_will_do_is_left_alone() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::GRASSLAND, 4)]);
    let before = game.0.clone();
    assert_eq!(tune(&mut game, Risk::HardButFair, None).1.changes, [""; 0]);
    assert_eq!(game.0, before);
}

#[test]
fn a_road_that_cannot_kill_does_not_when_every_roll_is_a_disaster() {
    let mut game = jungle(TravelMode::ThreeChecks);
    tune(&mut game, Risk::CannotKill, Some(8));
    game.run(Command::SetOut);
    while let Some(command) = game.obvious() {
        assert!(!matches!(game.question(), Question::Collapse(_)));
        game.run(game.now().pending().first().map_or(command, |&roll| Command::Total(roll, 1)));
    }
    assert_eq!(game.0.state().past[0].ending, Ending::Arrived);
}

#[test]
fn every_mode_is_tuned_to_about_so_many_scenes() {
    for &mode in TravelMode::ALL {
        for scenes in [1, 5] {
            let mut game = Game::planned(mode, vec![stretch(TerrainId::HILLS, 7)]);
            let (_, view) = tune(&mut game, Risk::HardButFair, Some(scenes));
            let median = forecast(&game, 2_000).events.quantile(0.5).unwrap();
            assert!(median.abs_diff(scenes) <= scenes / 5 && view.shortfall.is_empty(), "{mode:?} {median} {view:?}");
        }
    }
}

#[test]
fn it_says_so_when_nothing_gets_there() {
    let game = Game::planned(TravelMode::DayByDay, vec![Stretch { road: true, ..stretch(TerrainId::HILLS, 2) }]);
    let (_, view) = search(&game, Risk::AsWritten, Some(20)).unwrap();
    assert_eq!(view.shortfall, "Nothing gives about 20 scenes. This comes nearest, with about 5 scenes.");

    let mut game = jungle(TravelMode::ThreeChecks);
    game.change(Change::Exhaust(None, 5));
    assert_eq!(search(&game, Risk::CannotKill, None), None);
}

fn tuned_by_hand(game: &mut Game) {
    let untuned = Tuning::of(game.0.state());
    let tuning = Tuning { pace: Pace::Slow, pool_percent: 50, rest_at: Some(2), camp_eases: true, ..untuned };
    game.run(Command::Tune(tuning));
}

#[test]
fn one_tap_restores_the_written_rules() {
    let mut game = jungle(TravelMode::Combined);
    let before = game.0.state().clone();
    tuned_by_hand(&mut game);
    assert_eq!(game.now().sizes, [48]);
    assert_eq!(
        tuning::in_force(game.reloaded().0.state()).unwrap(),
        [
            "A slow pace",
            "The party stays put while anyone has exhaustion 2 or more",
            "Fewer legs: the journey has 50% of its usual hit points",
            "Mercy: each camp removes a level of exhaustion",
        ]
    );
    game.run(Command::RestoreWrittenRules);
    assert_eq!(game.0.state(), &before);
}

#[test]
fn a_tuning_ends_with_its_journey_but_what_the_gm_changed_since_stays() {
    let mut game = jungle(TravelMode::Combined);
    game.set(|it| it.rulebook.one_level_a_leg = true);
    let before = Tuning::of(game.0.state());
    tuned_by_hand(&mut game);
    game.run(Command::SetOut);
    game.run(Command::Order(Order::Pace(Pace::Fast)));
    assert_eq!(
        game.run(Command::CutShort(CutShort::ArriveNow)),
        "The road’s tuning has ended: it was for one journey, in one mode."
    );
    assert_eq!(Tuning::of(game.0.state()), Tuning { pace: Pace::Fast, ..before });
}

#[test]
fn on_the_road_only_the_rest_of_the_pool_is_resized_and_only_between_legs() {
    let mut game = Game::under_way(TravelMode::JourneyHp, vec![stretch(TerrainId::FOREST, 20)]);
    game.call(&[15, 18]);
    let tuning = Command::Tune(Tuning { pool_percent: 25, ..Tuning::of(game.0.state()) });
    assert_eq!(game.refusal(tuning.clone()), "Finish this leg first: the road is tuned between legs.");
    game.finish_leg();
    game.run(tuning);
    assert_eq!((game.left().as_str(), game.now().plan.length_ahead()), ("18 of 36 HP left", Days::whole(16)));
}

#[test]
fn a_wish_that_keeps_the_pace_is_met_without_changing_it() {
    let game = Game::planned(TravelMode::JourneyHp, vec![stretch(TerrainId::MOUNTAINS, 5)]);
    let paces = |keeps_pace| {
        let pace = |scenes| {
            let wish = Wish { risk: Risk::HardButFair, scenes: Some(scenes), keeps_pace };
            search_for(&game, wish).unwrap().0.tuning.pace
        };
        [1, 2, 3, 5, 8].map(pace)
    };
    assert_ne!(paces(false), [Pace::Regular; 5]);
    assert_eq!(paces(true), [Pace::Regular; 5]);
}
