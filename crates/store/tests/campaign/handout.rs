use crate::table::*;
use present::leg::DuskView;
use present::players::handout;
use rules::{Leg, Unit};

fn text(game: &Game) -> String {
    handout(&game.gate().table_rules()).markdown()
}

#[test]
fn it_follows_the_settings() {
    let mut game = Game::in_forest(TravelMode::Combined);
    assert!(!text(&Game::in_forest(TravelMode::JourneyHp)).contains("Camp"));
    assert!(!text(&game).contains("at most one level"));
    game.set(|settings| {
        settings.rulebook.one_level_a_leg = true;
        settings.rulebook.fast_shift = 3;
        add_condition(settings, "Homesick");
    });
    assert!(["at most one level", "A fast one is +3", "Homesick"].iter().all(|words| text(&game).contains(words)));
}

#[test]
fn it_defines_each_result_that_the_mode_has() {
    for &mode in TravelMode::ALL {
        let expected = match mode.rules().has_tiers {
            true => {
                "Great: 5 or more over the DC. Success: the DC, or up to 4 over. Fail: 1 to 4 under. Disaster: 5 or more under."
            }
            false => "Success: the DC or more. Fail: anything less.",
        };
        assert!(text(&Game::in_forest(mode)).contains(expected), "{mode:?}");
    }
}

#[test]
fn every_result_of_a_save_or_a_camp_says_gain_or_lose() {
    let text = text(&Game::in_forest(TravelMode::ThreeChecks));
    for heading in ["Travel:", "Camp:"] {
        let section = text.split("## ").find(|section| section.starts_with(heading)).unwrap();
        let verbs = ["Great: ", "Success: ", "Fail: ", "Disaster: "]
            .map(|result| section.split_once(result).unwrap().1.split(' ').next().unwrap());
        let on_success = if heading == "Camp:" { "regain" } else { "lose" };
        assert_eq!(verbs, ["regain", on_success, "lose", "lose"], "{heading}");
    }
}

#[test]
fn it_numbers_the_levels_of_exhaustion() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    let levels = "1: disadvantage on checks. 2: half speed. 3: disadvantage on attacks and saves. \
        4: half maximum hit points. 5: speed 0 (must be carried). 6: death.";
    assert!(text(&game).contains(levels));
    game.set(|settings| settings.rulebook.edition = Edition::Y2024);
    assert!(text(&game).contains("Each level is −2 on d20 tests, −5 feet of speed. Level 6 is death."));
}

#[test]
fn its_figures_are_those_that_the_rules_play() {
    let mut game = Game::in_forest(TravelMode::DayByDay);
    game.set_checks(0, 20, false);
    game.stock_up(100);
    let paces = [Pace::Slow, Pace::Regular, Pace::Fast];
    let [slow, regular, fast] = paces.map(|pace| Unit::Miles.amount(pace.days_march()));
    assert!(text(&game).contains(&format!("covers {slow}, {regular} or {fast} miles")));

    let [slow, regular, fast] = paces.map(|pace| {
        let mut game = game.clone();
        game.run(Command::Order(Order::Pace(pace)));
        game.call(&[20]);
        DuskView::of(game.now()).unwrap().next_hour.unwrap().replace(" miles, and Con saves at DC 11", "")
    });
    let march = format!("up to {} hours more, of {slow}, {regular} or {fast} miles", Leg::MOST_EXTRA_HOURS);
    assert!(text(&game).contains(&march), "{march}");

    let hunger_dc = game.now().leg_numbers.unwrap().dc_at(&game.now().numbers, LegStep::Hunger);
    assert!(text(&game).contains(&format!("a DC {hunger_dc} Constitution save")));
}
