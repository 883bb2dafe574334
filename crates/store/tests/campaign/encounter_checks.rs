//! Encounter checks in play.

use crate::table::*;
use campaign::events::Kind;
use campaign::forecast::ForecastRequest;
use present::leg::StepId;

/// Three checks a day at 16, with the GM's dice, and one table.
fn with_checks(mode: TravelMode, stretches: Vec<Stretch>) -> Game {
    let mut game = Game::under_way(mode, stretches);
    game.use_only(vec![EventTable { for_gm: true, ..rolled("Graves", "d1", &["1 7d1 zombies"]) }]);
    game.set_checks(3, 16, true);
    game
}

fn at_the_checks() -> Game {
    let mut game = with_checks(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 15)]);
    game.call(&[13, 13, 13]);
    game
}

fn lines(game: &Game) -> Vec<String> {
    game.view().steps.into_iter().find(|step| step.id == StepId::Checks).unwrap().lines
}

/// The day and hour of every check on a journey of quiet legs.
fn all_checks(mut game: Game) -> Vec<(u32, Hour)> {
    while game.now().leg.is_some() {
        game.quiet_leg();
    }
    let entries = game.pages().into_iter().flat_map(|page| page.entries);
    let checks = entries.flat_map(|entry| if let journal::Entry::Checks(checks) = entry { checks } else { Vec::new() });
    checks.map(|check| (check.time.day, check.time.hour)).collect()
}

#[test]
fn the_leg_reads_out_its_checks_and_the_night_comes_after_camp() {
    let mut game = at_the_checks();
    assert_eq!(game.question(), &Question::Checks);
    game.check(&[15, 3, 16]);
    assert_eq!(lines(&game), ["Morning quiet, afternoon quiet, night: 7 zombies"]);
    assert_eq!(game.leg().step, LegStep::Camp);
    game.call(&[13]);
    assert_eq!((game.scene().day, game.scene().hour, game.event().gm.as_str()), (1, Hour::Night, "7 zombies"));
    game.finish_leg();
    let journal = "Encounter checks on day 1, d20: morning, quiet (rolled 15, needs 16); \
                   afternoon, quiet (rolled 3, needs 16); \
                   night, an encounter (rolled 16, needs 16).";
    assert!(game.texts(LineKind::Roll).contains(&journal.into()));
    assert!(!game.players_know("zombies") && !game.players_know("needs"));
}

#[test]
fn every_check_is_made_once_in_every_mode_however_the_legs_fall() {
    for (&mode, leg_days) in TravelMode::ALL.iter().flat_map(|mode| [(mode, (1, 3)), (mode, (5, 2))]) {
        let mut game = with_checks(mode, vec![stretch(TerrainId::FOREST, 4), stretch(TerrainId::HILLS, 2)]);
        game.set_checks(3, 16, false);
        _ = game.attempt(Command::Order(Order::LegDays(Days::ONE.scaled(leg_days.0, leg_days.1))));
        let each_day = (1..=6).flat_map(|day| [Hour::Morning, Hour::Afternoon, Hour::Night].map(|hour| (day, hour)));
        assert_eq!(all_checks(game), each_day.take(17).collect::<Vec<_>>(), "{mode:?}");
    }
}

#[test]
fn none_is_made_in_a_night_at_a_settlement() {
    for halves in [3, 4] {
        let town = Stretch { stop: Stop::Settlement, ..Stretch::new(TerrainId::FOREST, Days::ONE.scaled(halves, 2)) };
        let game = with_checks(TravelMode::ThreeChecks, vec![town, stretch(TerrainId::FOREST, 2)]);
        let nights = all_checks(game).into_iter().filter(|(_, hour)| *hour == Hour::Night);
        assert_eq!(nights.map(|(day, _)| day).collect::<Vec<_>>(), [1, 3]);
    }
}

#[test]
fn a_day_in_place_has_its_checks() {
    for &mode in TravelMode::ALL {
        let mut game = with_checks(mode, vec![stretch(TerrainId::FOREST, 15)]);
        game.run(Command::StayPut(true));
        game.check(&[20, 1, 1]);
        assert_eq!(
            (game.scene().hour, game.fight().facts[1].as_str()),
            (Hour::Morning, "Morning: Ada and Bo watching")
        );
    }
}

#[test]
fn a_hit_takes_the_place_of_the_drawn_event_and_is_an_encounter() {
    for (faces, scenes) in [([1, 1, 1], 1), ([1, 1, 20], 1), ([20, 20, 20], 3)] {
        let mut game = Game::in_forest(TravelMode::JourneyHp);
        game.set_checks(3, 16, true);
        game.call(&[1]);
        game.check(&faces);
        let hits: Vec<Event> = game
            .leg()
            .scenes
            .iter()
            .filter(|it| it.id != leg::SceneId::Drawn)
            .map(|it| it.as_rolled().unwrap())
            .collect();
        assert_eq!((game.leg().scenes.len(), hits.len()), (scenes, faces.iter().filter(|&&it| it == 20).count()));
        assert!(
            hits.iter()
                .all(|hit| hit.kind == Some(Kind::Encounter) && hits.iter().filter(|it| *it == hit).count() == 1)
        );
    }
}

#[test]
fn a_long_leg_reads_by_the_day() {
    let mut game = with_checks(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 15)]);
    game.run(Command::Order(Order::LegDays(Days::whole(5))));
    game.call(&[13, 13, 13]);
    game.check(&[1, 1, 1, 1, 1, 1, 1, 20]);
    assert_eq!(
        lines(&game),
        ["Days 1–2 quiet", "Day 3 · Morning quiet, afternoon: an encounter, night to roll", "Days 4–5 to roll"]
    );
    game.run(Command::Check(CheckChoice::RestAreQuiet));
    assert_eq!(lines(&game)[1..], ["Day 3 · Morning quiet, afternoon: 7 zombies, night quiet", "Days 4–5 quiet"]);
}

#[test]
fn a_corrected_check_equals_one_entered_right_unless_its_scene_was_played() {
    let (mut game, mut right) = (at_the_checks(), at_the_checks());
    game.check(&[17, 3, 3]);
    right.check(&[7, 3, 3]);
    let correction = Command::Check(CheckChoice::Answer(game.leg().checks[0].time, CheckAnswer::Called(7)));
    let mut played = game.clone();
    game.run(correction.clone());
    assert_eq!(game.now(), right.now());
    played.choose(SceneChoice::Played);
    played.run(correction);
    assert_eq!((played.leg().scenes.len(), played.leg().set_aside.len()), (1, 0));
    let too_high = Command::Check(CheckChoice::Answer(game.leg().checks[0].time, CheckAnswer::Called(21)));
    assert_eq!(game.refusal(too_high), "The roll must be from 1 to 20.");
}

#[test]
fn stopping_drops_the_hits_beyond_and_their_checks_are_made_afresh() {
    let mut game = at_the_checks();
    game.check(&[20, 20, 20]);
    game.choose(SceneChoice::StopHere(true));
    assert_eq!((lines(&game), game.view().set_aside), (vec!["Morning: 7 zombies".into()], vec![]));
    game.quiet_leg();
    game.call(&[13, 13, 13]);
    let pending: Vec<_> =
        game.leg().checks.iter().map(|check| (check.time.day, check.time.hour, check.answer)).collect();
    assert_eq!(pending, [(1, Hour::Afternoon, None), (1, Hour::Night, None), (2, Hour::Morning, None)]);
}

#[test]
fn a_check_that_a_correction_leaves_behind_is_named() {
    let mut game = with_checks(TravelMode::JourneyHp, vec![stretch(TerrainId::FOREST, 15)]);
    game.call(&[20, 9]);
    game.check(&[1, 1, 1, 5]);
    assert!(game.correct(LegStep::Damage, 5).contains("No longer applies: the encounter check of day 2, morning."));
}

#[test]
fn checks_that_are_changed_once_the_scenes_are_over_start_with_the_next_leg() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.call(&[13, 13, 13]);
    game.set_checks(3, 16, true);
    assert_eq!((game.leg().step, game.leg().checks.len()), (LegStep::Camp, 0));
    game.quiet_leg();
    game.call(&[13, 13, 13]);
    assert_eq!((game.question(), game.leg().checks.len()), (&Question::Checks, 3));
}

#[test]
fn the_apps_dice_are_stored_and_hit_as_often_as_they_should() {
    let mut game = with_checks(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 400)]);
    game.set_checks(3, 16, false);
    game.run(Command::Order(Order::LegDays(Days::whole(300))));
    game.call(&[13, 13, 13]);
    let checks = game.leg().checks.clone();
    assert!((180..=270).contains(&checks.iter().filter(|check| check.is_hit()).count()));
    game.0.undo().unwrap();
    game.call(&[13]);
    game.set(|settings| settings.gm_rolls_checks = true);
    assert_eq!(game.reloaded().leg().checks, checks);
}

#[test]
fn a_leg_with_too_many_checks_is_refused_by_name() {
    let mut game = with_checks(TravelMode::ThreeChecks, vec![stretch(TerrainId::FOREST, 3_000)]);
    game.run(Command::Order(Order::LegDays(Days::whole(2_000))));
    game.call(&[13]);
    let last_save = Command::Total(game.now().pending()[0], 13);
    assert_eq!(game.refusal(last_save), "The limit is 1000 encounter checks in one leg.");
}

#[test]
fn the_forecast_counts_the_scenes_of_checks() {
    let events = |mode, threshold| {
        let mut game = Game::planned(mode, vec![Stretch { road: true, ..stretch(TerrainId::GRASSLAND, 20) }]);
        for mut character in game.now().party.characters.clone() {
            character.member.bonuses =
                Bonuses { con_save: Some(30), cartography: Some(9), survival: Some(9), wisdom: Some(0) };
            game.change(Change::Refit(Box::new(character)));
        }
        game.set_checks(2, threshold, false);
        let mut forecast = rules::Forecast::new(ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
        forecast.run_until(2_000, u64::MAX);
        forecast.tally().events.quantile(0.5).unwrap()
    };
    // Twenty days and nineteen nights, with no drawn event beside a hit.
    assert_eq!((events(TravelMode::JourneyHp, 1), events(TravelMode::Combined, 1) <= 39), (39, true));
    assert!((7..=10).contains(&events(TravelMode::ThreeChecks, 16)));
}

#[test]
fn another_die_keeps_the_chance() {
    let mut settings = campaign::Settings::default();
    settings.set_checks_a_day(2);
    let mut checks = settings.rulebook.encounters;
    let after = |sides| {
        checks.change_die(sides);
        checks.daily[0].threshold
    };
    assert_eq!([100, 20, 6, 4].map(after), [86, 18, 6, 4]);
}

#[test]
fn another_number_of_checks_keeps_what_the_gm_has_typed() {
    fn recount(settings: &mut campaign::Settings, count: usize) -> Vec<String> {
        settings.set_checks_a_day(count);
        settings.rulebook.encounters.daily.iter().map(|it| format!("{} {}", it.name, it.threshold)).collect()
    }
    let settings = &mut campaign::Settings::default();
    assert_eq!(recount(settings, 2), ["Day 18", "Night 18"]);
    assert_eq!(recount(settings, 3), ["Morning 18", "Afternoon 18", "Night 18"]);
    let daily = &mut settings.rulebook.encounters.daily;
    (daily[0].threshold, daily[1].name) = (12, "Second watch".into());
    let four = ["Morning 12", "Second watch 18", "Dusk 18", "Night 18"];
    assert_eq!(recount(settings, 4), four);
    assert_eq!((recount(settings, 0), recount(settings, 0)), (vec![], vec![]));
    assert_eq!(recount(settings, 4), four);
    assert_eq!(recount(settings, 2), four[..2]);
}
