use crate::table::*;
use campaign::forecast::{Answer, ForecastRequest};
use present::jobs;

/// Ada navigates and Bo forages.
fn foraging(mode: TravelMode, days: u32) -> Game {
    let mut game = Game::planned(mode, vec![stretch(TerrainId::FOREST, days)]);
    game.set_checks(0, 20, false);
    game.stock_up(0);
    game.run(job_for(Job::Navigate, ADA));
    game.run(Command::Order(Order::Forage(BO, true)));
    game.run(Command::SetOut);
    game
}

fn play_until_foraging(game: &mut Game) {
    while game.now().pending().first().is_none_or(|roll| roll.step != LegStep::Forage) {
        match game.view().first_pending() {
            Some(row) => game.call(&[row.dc.unwrap_or(4)]),
            None => _ = game.run(game.obvious().unwrap()),
        }
        assert_eq!(game.leg().number, 1, "the leg had no foraging");
    }
}

fn hire_guide(game: &mut Game, survival: i8) {
    game.change(Change::Join(Box::new(Guide { name: "Wend".into(), survival, ..Guide::default() }.character())));
}

#[test]
fn what_is_foraged_counts_first_in_every_mode() {
    for &mode in TravelMode::ALL {
        let mut game = foraging(mode, 15);
        play_until_foraging(&mut game);
        let row = game.view().first_pending().unwrap().clone();
        assert_eq!((row.name.as_str(), row.dc, row.odds.unwrap().success()), ("Bo", Some(10), 0.65));
        let eaten = game.now().clock.to_f64() * 2.0;
        game.call(&[10, 7]);
        if game.leg().number == 1 {
            game.quiet_leg();
        }
        assert!((game.now().party.supplies.stock.food.to_f64() - (7.0 - eaten)).abs() < 1e-6, "{mode:?}");
        assert!(game.lines().iter().all(|line| !line.text.contains("run out")), "{mode:?}");
    }
}

#[test]
fn a_find_counts_for_each_whole_day_and_only_for_what_the_ground_has() {
    let mut game = foraging(TravelMode::ThreeChecks, 15);
    game.set(|it| it.terrains[usize::from(TerrainId::FOREST.0)].numbers.lacks_water = true);
    game.run(Command::Order(Order::LegDays(Days::ONE.scaled(7, 2))));
    play_until_foraging(&mut game);
    game.call(&[10, 4]);
    assert_eq!(game.row(LegStep::Finds).outcome, "Bo finds 12 rations of food.");
    assert_eq!((game.question(), game.stock()), (&Question::Shortage(Shortage { food: 0, water: 4 }), (5, 0)));
    let told = game.correct(LegStep::Forage, 9);
    assert!(told.contains("No longer applies: Bo’s Yield roll (4)."), "{told}");
    assert_eq!(*game.question(), Question::Shortage(Shortage { food: 4, water: 4 }));
}

#[test]
fn nobody_forages_at_a_fast_pace_while_finding_the_way_or_on_the_leg_that_arrives() {
    let mut game = foraging(TravelMode::DayByDay, 1);
    game.run(Command::Order(Order::Forage(ADA, true)));
    let reasons = |game: &Game| jobs::day_jobs(game.now()).into_iter().map(|job| job.foraging).collect::<Vec<_>>();
    assert_eq!(reasons(&game), ["not while finding the way", "65%"]);
    assert!(jobs::day_jobs(game.now()).iter().all(|job| !job.is_watchful));
    game.run(Command::Order(Order::Pace(Pace::Fast)));
    assert_eq!((reasons(&game)[1].as_str(), game.now().foragers()), ("not at a fast pace", vec![]));
    game.run(Command::Order(Order::Pace(Pace::Regular)));
    game.call(&[15]);
    assert_eq!(*game.question(), Question::Arrival);
}

#[test]
fn a_forager_who_is_named_too_late_starts_with_the_next_leg() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.stock_up(40);
    game.call(&[13; 3]);
    let told = game.run(Command::Order(Order::Forage(BO, true)));
    assert_eq!(told, "This leg is under way, so that starts with the next: Bo forages.");
    game.quiet_leg();
    assert_eq!(game.now().foragers(), [BO]);
}

#[test]
fn a_guide_takes_a_job_and_eats_but_makes_no_saves_and_has_no_card() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.stock_up(30);
    hire_guide(&mut game, 7);
    game.run(job_for(Job::Navigate, CY));
    assert_eq!(game.now().pending(), [save_of(ADA), save_of(BO)]);
    game.call(&[13, 13]);
    assert_eq!(game.view().first_pending().unwrap().terms(), "Survival +7");
    game.call(&[15]);
    assert_eq!(game.view().first_pending().unwrap().terms(), "2d10 +0 (Wisdom)");
    game.call(&[9]);
    game.choose(SceneChoice::Played);
    game.call(&[1]);
    assert_eq!(game.row(LegStep::Camp).outcome, "Everyone loses 1 Hit Die.");
    game.finish_leg();
    assert_eq!((game.member(CY), game.now().party.level()), (Member::guide(7), 5));
    assert_eq!(game.now().party.supplies.stock.food, Days::whole(30) - game.now().clock.scaled(3, 1));
    assert_eq!((game.players().cards.len(), game.players().duties.len()), (2, 2));
}

#[test]
fn a_guide_finds_the_way_in_three_checks_with_survival_alone() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 5)]);
    hire_guide(&mut game, 7);
    let request = ForecastRequest::of(game.0.state(), game.now()).unwrap();
    assert_eq!((game.now().crew(Job::Navigate).unwrap().roller, request.missing), (CY, vec![]));
}

#[test]
fn the_forecast_says_how_much_to_carry_and_that_much_is_enough() {
    let report = |game: &Game| {
        let request = ForecastRequest::of(game.0.state(), game.now()).unwrap();
        let mut forecast = rules::Forecast::new(request.question.clone());
        forecast.run_until(4_000, u64::MAX);
        let tally = forecast.tally().clone();
        (present::forecast::report(&request, &Answer { tally: tally.clone(), advice: None }), tally)
    };
    let mut on_a_road =
        Game::under_way(TravelMode::DayByDay, vec![Stretch { road: true, ..stretch(TerrainId::HILLS, 9) }]);
    on_a_road.stock_up(17);
    let (words, tally) = report(&on_a_road);
    let advice = "For nine trips in ten, carry 18 rations of food and 18 of water. The party has 17 and 17.";
    assert_eq!((words.provisions.unwrap().as_str(), tally.ran_out), (advice, tally.runs));

    let mut game = foraging(TravelMode::DayByDay, 15);
    let enough = report(&game).1.food_needed.ceiling(0.9).unwrap();
    assert!((2..15).contains(&enough), "foraging feeds them on most days, so {enough} is wrong");
    for (rations, is_enough) in [(enough, true), (enough - 1, false)] {
        game.stock_up(rations);
        let tally = report(&game).1;
        assert_eq!(tally.share(tally.ran_out) <= 0.1, is_enough);
    }
}
