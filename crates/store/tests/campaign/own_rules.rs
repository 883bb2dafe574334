//! Adding the GM's own terrains and conditions, and removing them again.

use crate::table::*;
use campaign::events::{EventTable, Place};
use campaign::map::Map;
use rules::Mood;

const ASH: TerrainId = TerrainId(14);
const CHOKING: ConditionId = ConditionId(10);

fn with_two_of_each() -> Game {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.set(|settings| {
        ["Ash", "Salt"].into_iter().for_each(|name| add_terrain(settings, name));
        ["Choking", "Homesick"].into_iter().for_each(|name| add_condition(settings, name));
    });
    game
}

fn edited(game: &Game, edit: impl FnOnce(&mut Settings)) -> Command {
    let mut settings = Settings::clone(&game.now().settings);
    edit(&mut settings);
    Command::Settings(Box::new(settings))
}

#[test]
fn a_terrain_that_nothing_uses_is_removed_and_the_next_keeps_its_id() {
    let mut game = with_two_of_each();
    game.run(Command::Terrain(TerrainId(15)));
    game.set(|settings| settings.removed_terrains.push(ASH));
    let own: Vec<_> = game.now().settings.listed_terrains().skip(14).map(|it| it.name.as_str()).collect();
    assert_eq!(own, ["Salt"]);
    assert_eq!(game.now().stretch.as_ref().unwrap().title(&game.now().settings), "Salt");
}

#[test]
fn a_terrain_in_use_stays_and_the_refusal_says_where() {
    let mut ranger = character("Cy", "Ranger", 5);
    ranger.member.favored.push(ASH);
    let uses = [
        (vec![Command::Terrain(ASH)], "The route crosses"),
        (vec![Command::Terrain(ASH), Command::CutShort(CutShort::ArriveNow)], "A past journey"),
        (vec![Command::OpenMap(Some(Map::new(2, 2, Some(ASH))))], "on the map"),
        (
            vec![Command::AddTables(vec![EventTable::of("Ashes", Place::Terrain(ASH), vec![event("Soot")])])],
            "your tables",
        ),
        (vec![Command::Recruit(vec![ranger])], "favored terrain"),
    ];
    for (commands, why) in uses {
        let mut game = with_two_of_each();
        game.run(Command::Together(commands));
        let refusal = game.refusal(edited(&game, |settings| settings.removed_terrains.push(ASH)));
        assert!(refusal.contains(why), "{refusal}");
    }
    let mut game = with_two_of_each();
    assert!(game.refusal(edited(&game, |it| it.removed_terrains.push(TerrainId::BOG))).contains("Only your own"));
}

#[test]
fn a_removed_condition_is_never_given_and_keeps_its_name_in_the_journal() {
    let mut game = with_two_of_each();
    game.change(Change::Give(Some(ADA), gift(CHOKING)));
    assert!(game.refusal(edited(&game, |it| it.remove_condition(CHOKING))).starts_with("Someone has"));
    game.change(Change::End(ADA, CHOKING));
    game.set(|settings| settings.remove_condition(CHOKING));
    let settings = &game.now().settings;
    assert!(settings.rulebook.conditions_of(Mood::Negative).all(|(id, _)| id != CHOKING));
    assert_eq!(settings.listed_conditions().count(), 11);
    assert!(game.texts(LineKind::Override).contains(&"Ada is given Choking.".into()));
}

#[test]
fn removing_makes_room_in_a_full_list() {
    let mut game = with_two_of_each();
    game.set(|settings| (12..ConditionId::LIMIT).for_each(|_| add_condition(settings, "Odd")));
    assert_eq!(game.refusal(edited(&game, |it| add_condition(it, "One more"))), "The limit is 32 conditions.");
    game.set(|settings| settings.remove_condition(CHOKING));
    game.set(|settings| add_condition(settings, "One more"));
    assert_eq!(game.now().settings.listed_conditions().count(), ConditionId::LIMIT);
    assert_eq!(game.now().settings.condition_name(CHOKING), "One more");
}
