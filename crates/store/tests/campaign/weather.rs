//! The weather of the days ahead, the seasons, and the GM's own kinds and climates.

use crate::calendars::{keep, starting};
use crate::table::*;
use campaign::calendar::Preset;
use campaign::forecast::ForecastRequest;
use campaign::weather::{OwnWeather, SeasonWeather, Temperature, WeatherKind};
use present::weather::week_ahead;
use rules::{Climate, Forecast, Season};

const ASH: WeatherKind = WeatherKind::Own(0);

fn under_open_skies(stretches: Vec<Stretch>) -> Game {
    let mut game = Game::planned(TravelMode::ThreeChecks, stretches);
    game.run(Command::Together(vec![Command::Plan(PlanEdit::FixedWeather(None)), Command::SetOut]));
    game
}

fn kinds_ahead(game: &Game, days: u32) -> Vec<WeatherKind> {
    game.0.state().days_ahead(game.now(), days).iter().map(|day| day.weather).collect()
}

fn add_ash(settings: &mut Settings) {
    settings
        .climates
        .put_own(None, OwnWeather { name: "Ashfall".into(), counts_as: Weather::Snowfall, is_removed: false });
}

fn always(kind: WeatherKind, season: Season, settings: &mut Settings) {
    let mut usual =
        SeasonWeather { weights: Vec::new(), severe_percent: 0, ..SeasonWeather::standard(Climate::Temperate, season) };
    usual.set_weight(kind, 1);
    settings.climates.set(usual);
}

#[test]
fn the_week_that_the_gm_sees_is_the_week_that_comes_on_any_ground() {
    let mut game =
        under_open_skies([TerrainId::FOREST, TerrainId::DESERT, TerrainId::ARCTIC].map(|it| stretch(it, 3)).into());
    let week = week_ahead(&game.0);
    assert_eq!(week.iter().map(|it| it.day).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 7, 8]);
    assert!(week.iter().any(|day| day.weather != week[0].weather));
    for day in week {
        game.quiet_leg();
        assert_eq!((game.now().day, game.leg().sky.kind), (day.day, day.weather));
    }
}

#[test]
fn choosing_a_day_changes_that_day_alone_and_nothing_that_players_see() {
    let mut game = under_open_skies(vec![stretch(TerrainId::FOREST, 15)]);
    let (drawn, shown) = (kinds_ahead(&game, 7), game.players());
    game.run(Command::WeatherOn(4, Some(Weather::Blizzard.into())));
    let mut chosen = drawn.clone();
    chosen[2] = Weather::Blizzard.into();
    assert_eq!((kinds_ahead(&game, 7), game.players()), (chosen, shown));
    assert_eq!(week_ahead(&game.0)[2].detail, "Freezing");
    let mut left_to_chance = game.clone();
    left_to_chance.run(Command::WeatherOn(4, None));
    assert_eq!(kinds_ahead(&left_to_chance, 7), drawn);
    game.change(Change::StayInTown(3));
    assert_eq!(game.now().leg_numbers.unwrap().dc(), 18);
    assert!(game.refusal(Command::WeatherOn(4, None)).starts_with("That day has come."));
}

#[test]
fn one_days_weather_tends_to_hold_for_the_next() {
    let days = kinds_ahead(&under_open_skies(vec![stretch(TerrainId::HILLS, 3_000)]), 3_000);
    let held = |apart: usize| days.iter().zip(&days[apart..]).filter(|(one, other)| one == other).count();
    assert!(held(1) > held(30) + 300, "{} against {}", held(1), held(30));
}

#[test]
fn the_season_follows_the_date_in_play_and_in_the_forecast() {
    let mut game = under_open_skies(vec![stretch(TerrainId::GRASSLAND, 12)]);
    game.set(|settings| {
        always(Weather::Clear.into(), Season::Autumn, settings);
        always(Weather::Snowfall.into(), Season::Winter, settings);
    });
    let exhausted = |game: &Game| {
        let mut forecast = Forecast::new(ForecastRequest::of(game.0.state(), game.now()).unwrap().question);
        forecast.run_until(2_000, u64::MAX);
        forecast.tally().exhausted
    };
    game.run(keep(starting(Preset::Gregorian, 2023, 10, 1)));
    let in_autumn = exhausted(&game);
    game.run(keep(starting(Preset::Gregorian, 2023, 12, 18)));
    let expected = [Weather::Clear, Weather::Clear, Weather::Snowfall, Weather::Snowfall];
    assert_eq!(kinds_ahead(&game, 4), expected.map(WeatherKind::Standard));
    let into_winter = exhausted(&game);
    assert!(into_winter > in_autumn + 400, "{in_autumn} and {into_winter}");
    // The same days, chosen one by one, are the same forecast.
    game.run(keep(starting(Preset::Gregorian, 2023, 10, 1)));
    game.run(Command::Together((4..70).map(|day| Command::WeatherOn(day, Some(Weather::Snowfall.into()))).collect()));
    assert_eq!(exhausted(&game), into_winter);
}

#[test]
fn the_gms_own_weather_is_drawn_counted_and_named() {
    let mut game = under_open_skies(vec![stretch(TerrainId::FOREST, 15)]);
    game.set(add_ash);
    assert!(!kinds_ahead(&game, 300).contains(&ASH));
    game.set(|settings| always(ASH, Season::Spring, settings));
    game.quiet_leg();
    assert_eq!((game.leg().sky.kind, game.now().leg_numbers.unwrap().dc()), (ASH, 16));
    assert_eq!(game.players().standing(), "Day 2 · Forest · Ashfall");
    let keypad = present::leg::KeypadView::of(game.view().first_pending().unwrap(), game.now());
    assert!(format!("{keypad:?}").contains("+3 for ashfall"));
    game.quiet_leg();
    game.set(|settings| settings.climates.own[0].is_removed = true);
    assert!(!kinds_ahead(&game, 7).contains(&ASH) && game.reloaded().players_know("## Day 2: Forest, ashfall"));
}

#[test]
fn weather_that_is_chosen_for_a_day_cannot_be_removed() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.set(add_ash);
    game.run(Command::WeatherOn(3, Some(ASH)));
    let mut settings = Settings::clone(&game.now().settings);
    settings.climates.own[0].is_removed = true;
    assert_eq!(
        game.refusal(Command::Settings(settings.into())),
        "That weather is chosen for days to come, so it stays."
    );
}

#[test]
fn the_word_for_the_temperature_never_fights_the_weather() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    for (climate, season) in Climate::ALL.into_iter().flat_map(|climate| Season::ALL.map(|season| (climate, season))) {
        game.run(Command::Together([PlanEdit::Climate(climate), PlanEdit::Season(season)].map(Command::Plan).into()));
        let under = |weather: Weather| game.0.state().temperature(1, TerrainId::FOREST, weather.into());
        assert!(under(Weather::Heat) >= Temperature::Hot && under(Weather::Cold) <= Temperature::Cold);
        assert!(under(Weather::Downpour) > Temperature::Freezing && under(Weather::Snowfall) == Temperature::Freezing);
    }
}

#[test]
fn the_gm_is_told_when_a_long_leg_runs_through_a_chosen_day() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(Command::Together(vec![
        Command::Order(Order::LegDays(Days::whole(3))),
        Command::WeatherOn(3, Some(Weather::Blizzard.into())),
    ]));
    game.call(&[14]);
    assert_eq!(
        game.run(Command::Total(save_of(BO), 14)),
        "This leg keeps its first day’s weather, not what you chose for day 3."
    );
}
