//! What the Travel and Plan screens say: steps, DCs, keys and plain amounts.

use crate::table::*;
use present::leg::{KeypadView, Stage};
use present::status::{self, Status};
use present::{amounts, route};
use rules::Tier;

fn steps(game: &Game) -> Vec<String> {
    let line = |step: &present::leg::StepView| {
        format!("{}{} {}", if step.stage == Stage::Now { "> " } else { "" }, step.name, step.note).trim().to_owned()
    };
    game.view().steps.iter().map(line).collect()
}

fn keypad(game: &Game) -> KeypadView {
    KeypadView::of(game.view().first_pending().unwrap(), game.now()).unwrap()
}

#[test]
fn every_step_is_listed_from_the_start_with_its_own_dc() {
    let mut game = Game::in_forest(TravelMode::Combined);
    assert_eq!(
        steps(&game),
        ["> Travel DC 13", "Navigation DC 15", "Progress 67 of 67 HP left", "Event", "Camp DC 13"]
    );
    game.run(plan_event(Pin::Day(1, Some(Hour::Dusk)), "A toll"));
    game.call(&[12, 7, 13]);
    assert_eq!(
        steps(&game),
        ["Travel DC 13", "Navigation DC 15", "Progress 67 of 67 HP left", "> Day 1, dusk · A toll", "Camp DC 13"]
    );
    let briefs: Vec<_> = game.view().rows.into_iter().map(|row| row.brief).collect();
    assert_eq!(briefs, ["Fails: −1 Hit Die", "Disaster: −2 Hit Dice", "Fails. A miss: one day lost."]);
    assert_eq!(
        game.texts(LineKind::Roll)[2],
        "Ada’s Navigation roll, Survival +2: 13 against DC 15. Fails by 2. A miss: one day lost."
    );
    assert_eq!(Status::of(&game.0).setting, "dusk · Forest");
}

#[test]
fn the_keypad_explains_its_dc_by_whichever_rule_set_it() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(Command::Order(Order::Pace(Pace::Fast)));
    game.call(&[13, 13]);
    let clear = keypad(&game);
    assert_eq!((clear.title.as_str(), clear.target.as_str()), ("Ada navigates", "Navigation DC 17"));
    assert_eq!(clear.explanation, "d20 + Survival +2. The DC is 15 for Forest and +2 for the pace.");
    assert_eq!(
        (clear.keys.tier(16), clear.keys.tier(17), clear.keys.likely),
        (Some(Tier::Fail), Some(Tier::Success), 3..=22)
    );
    assert_eq!(clear.chance, "30% to succeed");

    game.run(Command::Sky(Weather::Downpour.into()));
    let wet = keypad(&game);
    assert_eq!(wet.target, "Navigation DC 18");
    assert!(wet.explanation.ends_with("The DC is 13 for Forest, +3 for downpour and +2 for the pace."));

    game.run(Command::Rule(vec![wet.roll], rules::Ruling { dc_shift: -5, ..Default::default() }, String::new()));
    assert!(keypad(&game).explanation.ends_with("+2 for the pace and −5 for your ruling."));
}

#[test]
fn the_plan_gives_the_dcs_that_the_legs_then_ask_for() {
    for &mode in TravelMode::ALL {
        for terrain in TerrainId::standard() {
            let game = Game::under_way(mode, vec![stretch(terrain, 3)]);
            let facts = &route::stretches(game.now())[0].facts;
            for step in game.view().steps.iter().filter(|step| step.note.starts_with("DC")) {
                let fact = facts.split(" · ").find(|fact| fact.contains(&step.name));
                assert!(fact.is_some_and(|fact| fact.ends_with(&step.note)), "{facts} lacks {step:?}");
            }
        }
    }
}

#[test]
fn times_and_distances_are_said_without_decimals() {
    let times = [
        (0.05, "under an hour"),
        (0.25, "a quarter of a day"),
        (0.33, "a few hours"),
        (0.5, "half a day"),
        (0.83, "most of a day"),
        (1.0, "1 day"),
        (1.1, "about a day"),
        (1.75, "1¾ days"),
        (2.4, "about 2½ days"),
        (46.72, "about 47 days"),
    ];
    for (days, said) in times {
        assert_eq!(amounts::days(Days::from_f64(days).unwrap()), said);
    }
    let length = Days::from_f64(0.83).unwrap();
    let grounds = Measure::ALL.map(|measure| amounts::ground(length, &Settings { measure, ..Settings::default() }));
    assert_eq!(grounds, ["20 miles", "20 miles", "30 km", "3½ hexes"]);
}

#[test]
fn the_pool_is_the_journeys_and_supplies_last_whole_days() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    assert_eq!(Status::of(&game.0).left, "15 days of road left");
    game.call(&[15]);
    let progress = keypad(&game);
    assert_eq!(progress.title, "Ada rolls for progress");
    assert_eq!(progress.explanation, "3d10 +1 (Wisdom). The journey has 67 of its 67 hit points left.");

    game.change(Change::TrackSupplies(true));
    game.change(Change::Count { food: Some(Days::whole(5)), water: Some(Days::ONE) });
    assert_eq!(status::supplies_left(game.now()).unwrap(), "Food for 2 days, water for less than a day");
}

#[test]
fn a_long_name_is_cut_short_on_the_travel_screen_and_whole_in_the_journal() {
    let (mut game, name) = (Game::in_forest(TravelMode::ThreeChecks), "N".repeat(200));
    game.change(refit(ADA, character(&name, "Cleric", 5)));
    assert_eq!(keypad(&game).title, format!("{}… saves", "N".repeat(23)));
    game.call(&[13]);
    assert!(game.texts(LineKind::Roll)[0].starts_with(&name));
}

#[test]
fn a_mount_shortens_the_days_and_never_the_miles() {
    let ridden = Stretch { mount: 50, length: Days::ONE.scaled(1, 2), ..stretch(TerrainId::FOREST, 1) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![ridden, stretch(TerrainId::FOREST, 2)]);
    assert_eq!(Status::of(&game.0).left, "2½ days of road left");
    game.set(|settings| settings.measure = Measure::Miles);
    assert_eq!((Status::of(&game.0).left, route::total(game.now())), ("72 miles left".into(), "72 miles".into()));
    game.call(&[13, 13]);
    let march = game.view().rows.into_iter().find(|row| row.step == LegStep::March).unwrap();
    assert_eq!(march.outcome, "The party covers 36 miles in 1 day.");
    assert_eq!(Status::of(&game.0).left, "36 miles left");
}

#[test]
fn the_day_on_the_screen_never_runs_backwards() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(plan_event(Pin::Day(2, Some(Hour::Dusk)), "A toll"));
    game.call(&[13, 13, 25, 20]);
    assert_eq!((game.question(), game.now().day), (&Question::Boon, 5));
    let mut days = Vec::new();
    for _ in 0..3 {
        days.push(Status::of(&game.0).day);
        game.run(game.obvious().unwrap());
    }
    assert_eq!(days, ["Day 2, leg 1", "Day 2, leg 1", "Day 5, leg 1"]);
}
