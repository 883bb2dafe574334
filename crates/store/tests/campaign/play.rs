use crate::table::*;
use campaign::journal::{Entry, Narration};
use present::typed;
use rules::{Biome, Bonus, Edge, Effect, Pool, Ruling, Skill, Tier};

#[test]
fn the_sample_is_played_to_arrival_in_every_mode() {
    for &mode in TravelMode::ALL {
        let mut game = Game::sample(mode, 3);
        assert!(!game.now().pending().is_empty() && game.0.history().undo.is_empty());
        game.finish_journey();
        let past = game.0.state().just_ended().unwrap();
        assert_eq!((past.ending, present::titles::past(past).as_str()), (Ending::Arrived, "Thornwick to High Cairn"));
        assert_eq!(game.texts(LineKind::Story).last().unwrap(), "The party arrives at High Cairn.");
    }
}

#[test]
fn a_loss_explains_itself() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.spend_hit_dice(BO, 4);
    game.run(Command::Total(save_of(BO), 1));
    let rows = game.view().rows;
    assert!(rows[0].is_pending());
    assert_eq!(
        rows[1].sentence(),
        "Bo’s Travel roll, Con save +2: 1 against DC 13. Disaster: fails by 12. Loses 2 Hit Dice but had 1, so exhaustion 1."
    );
}

#[test]
fn exhaustion_6_stops_play_at_once_and_asks() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.spend_hit_dice(ADA, 5);
    game.change(Change::Exhaust(Some(ADA), 5));
    assert_eq!(game.view().rows[0].peril.as_deref(), Some("Can kill Ada: 75%"));
    game.run(Command::Total(save_of(ADA), 1));
    assert!(matches!(game.question(), Question::Collapse(collapse) if collapse.who == ADA));
    assert_eq!(game.refusal(Command::RollTheRest), "The leg is not at that step.");
    game.run(Command::Fate(ADA, Fate::ClingsToLife));
    assert_eq!((game.now().pending(), game.member(ADA).exhaustion), (&[save_of(BO)][..], 5));
}

#[test]
fn undoing_a_draw_and_taking_it_again_gives_the_same_but_a_reroll_does_not() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(Command::RollTheRest);
    let first = game.0.state().clone();
    game.0.undo();
    game.run(Command::RollTheRest);
    assert_eq!(*game.0.state(), first);
    let event = game.event();
    game.choose(SceneChoice::Swap);
    assert_ne!(game.event(), event);
    let rerolled = (0..8).map(|_| {
        game.run(Command::Roll(game.roll_at(LegStep::Navigation)));
        game.view().rows[0].total()
    });
    assert!(rerolled.collect::<std::collections::BTreeSet<_>>().len() > 3);
}

#[test]
fn the_app_asks_for_a_bonus_before_it_rolls_but_a_typed_total_needs_none() {
    let mut game = Game::in_forest(TravelMode::Combined);
    let mut ada = character("Ada", "Cleric", 5);
    ada.member.bonuses.con_save = None;
    game.change(refit(ADA, ada));
    assert_eq!(game.attempt(Command::RollTheRest), Err(Refusal::NeedsBonus { who: ADA, bonus: Bonus::ConSave }));
    assert_eq!((game.view().rows[0].sum.as_str(), game.view().rows[0].odds), ("Con save +?", None));
    game.run(Command::Total(save_of(ADA), 18));
    assert_eq!(game.view().rows[0].tier, Some(Tier::Great));
}

#[test]
fn camp_offers_only_what_is_spent_and_shows_the_condition_first() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    [1, 3, 3].into_iter().for_each(|level| _ = game.change(Change::Spend(ADA, Resource::Slots(level), -1)));
    game.call(&[13, 13, 13, 18]);
    game.run(Command::Night(NightChoice::Give(None, Some(gift(ConditionId::WELL_FED)))));
    let Question::Night(night) = game.question() else { panic!("not night") };
    assert_eq!(night.offers.len(), 1);
    assert_eq!(
        present::choices::recoveries(&night.offers[0], game.now()),
        [(Resource::Slots(1), "1st-level slots +1".into()), (Resource::Slots(3), "3rd-level slots +2".into())]
    );
    assert_eq!(game.view().night_preview, "Ada recovers 3rd-level slots (+2). Everyone is Well Fed (+d4 on saves).");
    assert!(!game.member(BO).conditions.contains(ConditionId::WELL_FED));
    game.run(Command::Night(NightChoice::Done));
    assert_eq!(game.member(ADA).resources.slots.map(Pool::left)[..3], [3, 3, 2]);
    assert_eq!(game.view().rows[1].terms(), "Con save +2, +d4 (Well Fed)");
}

#[test]
fn a_ruling_is_shown_with_its_reason_and_journalled() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(Command::Rule(
        game.now().pending().into(),
        Ruling { edge: Edge::Advantage, dc_shift: -5 },
        "a guide".into(),
    ));
    game.call(&[10]);
    assert_eq!(
        game.texts(LineKind::Roll),
        ["Ada’s Navigation roll, Survival +2, advantage (a guide), DC −5 (a guide): 10 against DC 10. Succeeds."]
    );
}

#[test]
fn staying_put_rolls_only_camp_and_a_failure_costs_nothing() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.run(Command::StayPut(true));
    game.call(&[1]);
    game.run(Command::Night(NightChoice::Done));
    assert_eq!((game.now().day, game.left().as_str(), game.member(ADA).hit_dice.left()), (2, "67 of 67 HP left", 5));
    assert!(!game.leg().stays_put);
}

#[test]
fn a_settlement_needs_no_camp_check_and_two_days_there_restore_everything() {
    let town = Stretch { stop: Stop::Settlement, place: "Hollin".into(), ..stretch(TerrainId::FOREST, 1) };
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![town, stretch(TerrainId::HILLS, 2)]);
    game.call(&[1, 1, 13]);
    assert_eq!(
        game.refusal(Command::Change(Change::Rest(Rest::Settlement))),
        "Finish this leg first: that rest comes between legs."
    );
    game.run(Command::Night(NightChoice::Done));
    assert_eq!(game.member(ADA).hit_dice.left(), 4);
    game.change(Change::Rest(Rest::Settlement));
    assert_eq!((game.member(ADA).hit_dice.left(), game.now().day), (5, 4));
    assert_eq!(present::journal::heading(&game.pages()[1], &game.now().settings), "Days 2–3");
    assert!(game.texts(LineKind::Story).contains(&"The party reaches Hollin.".into()));
}

#[test]
fn a_name_that_comes_twice_in_one_batch_is_one_character() {
    let mut game = Game::planned(TravelMode::Combined, vec![]);
    game.run(Command::Recruit(vec![character("Cy", "Bard", 2), character("cy", "Bard", 3)]));
    let party = &game.now().party.characters;
    assert_eq!((party.len(), party[2].member.level()), (3, 3));
}

#[test]
fn a_level_up_keeps_what_is_spent_and_raises_trained_bonuses() {
    let mut ada = character("Ada", "Sorcerer", 4);
    ada.member.training.survival = Skill::Expert;
    let mut game = Game::planned(TravelMode::Combined, vec![]);
    game.run(Command::Recruit(vec![ada]));
    game.change(Change::Spend(ADA, Resource::Slots(1), -1));
    game.change(Change::HitDie(ADA, Die::D6, -1));
    game.change(Change::Give(Some(ADA), gift(ConditionId::TIRED)));
    game.change(Change::LevelUp(ADA, 0));
    let ada = game.member(ADA);
    assert_eq!((game.now().party.characters.len(), ada.hit_dice.left(), ada.level()), (2, 4, 5));
    assert_eq!(ada.resources.slots[..3], [Pool::new(3, 4), Pool::full(3), Pool::full(2)]);
    assert_eq!(ada.resources.features[0].uses, Pool::full(5));
    assert_eq!((ada.bonuses.con_save, ada.bonuses.survival, ada.bonuses.cartography), (Some(3), Some(4), Some(2)));
    assert!(ada.conditions.contains(ConditionId::TIRED));
}

#[test]
fn a_custom_condition_and_terrain_bear_on_the_roll() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.set(|settings| {
        add_terrain(settings, "Ash plain");
        settings.terrains[14].numbers.biome = Biome::Harsh;
        add_condition(settings, "Choking");
        settings.edit_conditions(|all| all[10].effects = vec![Effect::SavesDown, Effect::Slower]);
    });
    game.run(Command::Terrain(TerrainId(14)));
    game.change(Change::Give(None, gift(ConditionId(10))));
    let leg = game.now().leg_numbers.unwrap();
    assert_eq!((leg.dc(), leg.speed(), game.view().rows[0].terms().as_str()), (15, 3, "Con save +2, −d4 (Choking)"));
}

#[test]
fn limits_are_named() {
    let mut game = Game::in_forest(TravelMode::Combined);
    let crowd = (0..15).map(|at| character(&format!("Extra {at}"), "Rogue", 1)).collect();
    let join = |name: &str, level| Command::Change(Change::Join(Box::new(character(name, "Rogue", level))));
    for (command, message) in [
        (Command::Recruit(crowd), "The limit is 16 characters."),
        (join("Tall", 21), "The total level must be from 1 to 20."),
        (join(" ", 1), "A name cannot be empty."),
        (join(&"é".repeat(201), 1), "A name can have at most 200 characters."),
        (Command::Route(RouteEdit::Add(stretch(TerrainId::BOG, 3_636))), "The limit is 3650 days for a route."),
        (Command::Route(RouteEdit::Add(stretch(TerrainId::BOG, 0))), "A stretch must be longer than 0."),
        (
            Command::Route(RouteEdit::Replace(vec![stretch(TerrainId::BOG, 1); 501], None)),
            "The limit is 500 stretches.",
        ),
        (note(&"x".repeat(10_001), true), "A note or event can have at most 10000 characters."),
    ] {
        assert_eq!(game.refusal(command), message);
    }
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for (text, value) in
        [("2.5", 2.5), (" 2,5 ", 2.5), ("1/4", 0.25), ("1 1/2", 1.5), ("+3", 3.0), ("−1", -1.0), ("0,125", 0.125)]
    {
        assert_eq!(typed::parse_number(text), Ok(value), "{text}");
    }
    for text in ["1,200", "", "NaN", "inf", "1/0", "three"] {
        assert!(typed::parse_number(text).is_err(), "{text}");
    }
}

#[test]
fn a_refused_level_up_announces_nothing() {
    let mut game = Game::in_forest(TravelMode::Combined);
    game.change(refit(ADA, character("Ada", "Cleric", 19)));
    assert_eq!(game.change(Change::LevelUp(ADA, 0)), "Ada is now Cleric 20. Check the bonuses against the sheet.");
    assert_eq!(game.refusal(Command::Change(Change::LevelUp(ADA, 0))), "The total level must be from 1 to 20.");
}

#[test]
fn resetting_the_house_rules_leaves_what_the_events_screen_sets() {
    let mut settings =
        Settings { mix: Mix::only(events::Kind::Encounter), built_in_events: false, ..Settings::default() };
    settings.rulebook.events_in_three_checks = true;
    let expected = settings.clone();
    settings.rulebook.one_level_a_leg = true;
    settings.rulebook.fast_shift = 3;
    settings.reset_rules();
    assert_eq!(settings, expected);
}

#[test]
fn there_is_one_long_rest_between_two_legs_and_it_is_announced() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.spend_hit_dice(ADA, 5);
    assert!(game.change(Change::Rest(Rest::Long)).starts_with("A long rest: resources and Hit Dice return"));
    assert_eq!(
        game.refusal(Command::Change(Change::Rest(Rest::Long))),
        "The party has had its long rest. The next comes after a leg."
    );
    assert_eq!(game.member(ADA).hit_dice.left(), 2);
    game.quiet_leg();
    game.change(Change::Rest(Rest::Long));
    assert_eq!(game.member(ADA).hit_dice.left(), 4);
}

#[test]
fn narration_follows_the_roll_that_it_tells_of() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    let subjects = |game: &Game| -> Vec<_> {
        let subject = |entry: &Entry| match entry {
            Entry::Step(record) => Some(("roll", record.roll()?.who)),
            Entry::Narration(Narration::Line(line)) => Some(("line", line.who?)),
            _ => None,
        };
        game.pages()[0].entries.iter().filter_map(subject).collect()
    };
    // Bo's is the save worth a line, and it comes in last.
    game.call(&[13, 1, 2, 2]);
    let expected =
        [("roll", ADA), ("roll", BO), ("line", BO), ("roll", ADA), ("line", ADA), ("roll", ADA), ("line", ADA)];
    assert_eq!(subjects(&game), expected);
    game.finish_leg();
    assert_eq!(subjects(&game), expected);
}
