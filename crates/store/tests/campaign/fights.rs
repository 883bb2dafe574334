//! The fight card.

use crate::table::*;
use present::fight::foes;
use rules::Difficulty;

fn facing(text: &str) -> Game {
    Game::at_scene_from(vec![EventTable { for_gm: true, ..rolled("Wilds", "d1", &[&format!("1 {text}")]) }])
}

fn give_perception(game: &mut Game, who: CharacterId, score: u8) {
    let mut character = game.now().party.get(who).unwrap().clone();
    character.member.passive_perception = Some(score);
    game.change(Change::Refit(Box::new(character)));
}

fn stealth(game: &Game) -> u8 {
    game.fight().facts[2].split(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn every_built_in_encounter_is_known_and_no_worse_than_high_unless_it_says_so() {
    let mut faults = Vec::new();
    for event in LIBRARY.tables().iter().flat_map(|table| &table.rows).map(|row| &row.event) {
        for (listed, level) in event.foes.iter().zip([3, 8, 14, 19]) {
            let foes = foes(event, &[], level, &[], &BESTIARY);
            let read: Vec<String> = foes.iter().map(|foe| format!("{} {}", foe.number.unwrap(), foe.name)).collect();
            assert_eq!(&present::words::list(&read), listed);
            assert!(foes.iter().all(|foe| foe.creature.is_some() && !foe.is_qualified), "{listed}");
            let xp = foes.iter().map(|foe| foe.number.unwrap() * u64::from(foe.creature.unwrap().xp.unwrap())).sum();
            let difficulty = Difficulty::of(xp, Difficulty::budgets([level; 4].into_iter()));
            if difficulty == Difficulty::BeyondHigh && !event.gm.contains("beyond High") {
                faults.push(format!("{} at level {level}: {listed}, {xp} XP", event.title));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_difficulty_runs_up_to_its_budget() {
    let budgets = Difficulty::budgets([1, 5, 20].into_iter());
    assert_eq!(budgets, [6_950, 14_025, 23_200]);
    let expected = [Difficulty::Low, Difficulty::Moderate, Difficulty::High, Difficulty::BeyondHigh];
    assert_eq!([6_950, 6_951, 23_200, 23_201].map(|xp| Difficulty::of(xp, budgets)), expected);
}

#[test]
fn the_copied_fight_has_all_that_the_card_has() {
    let mut game = facing("7d1 wolves and 1 young red dragon");
    give_perception(&mut game, BO, 40);
    let text = game.fight().plain_text();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("7 wolves and 1 young red dragon (Day 1, ") && lines[0].ends_with(", Forest)"));
    assert_eq!(lines[1], "Beyond High for this party. 6,250 XP: Low to 1,000, Moderate to 1,500, High to 2,200.");
    assert!(lines[2].ends_with("0 feet away (2d8 × 10)") && lines[3].ends_with(": Bo watching"));
    assert!(lines[4].ends_with("(d20 +4): Bo notices them"));
    assert_eq!(
        lines[5..],
        [
            "7 wolves: AC 13, 11 HP, 40 ft., initiative +2 | Bite +4, 2d4+2 piercing | Keen Hearing and Smell, Pack Tactics",
            "1 young red dragon: AC 18, 178 HP, 40 ft., climb 40 ft., fly 80 ft., initiative +0 | Multiattack (Bite, Claw ×2); \
             Bite +10, 2d10+6 piercing and 1d6 fire; Claw +10, 2d6+6 slashing; Fire Breath (recharge 5–6), 16d6 fire, DEX 17 save",
        ]
    );
    assert_eq!(game.fight().foes[0].aside, "7d1");
}

#[test]
fn a_watcher_notices_on_a_tie_and_the_pace_counts_by_its_edition() {
    for (pace, edition, shift) in [
        (Pace::Regular, Edition::Y2014, 0),
        (Pace::Fast, Edition::Y2014, -5),
        (Pace::Slow, Edition::Y2014, 0),
        (Pace::Slow, Edition::Y2024, 5),
    ] {
        let mut game = Game::in_forest(TravelMode::JourneyHp);
        game.set(|settings| settings.rulebook.edition = edition);
        game.run(Command::Together(vec![
            Command::Order(Order::Pace(pace)),
            plan_event(Pin::Next, "2 assassins and 1 scout"),
        ]));
        game.call(&[1]);
        let needed = stealth(&game).saturating_add_signed(-shift);
        assert!(
            game.fight().facts[2].ends_with(&format!("(d20 +6): Bo would need passive Perception {needed} to notice"))
        );
        for (score, verdict) in [(needed, "Bo notices them"), (needed - 1, "nobody notices them")] {
            give_perception(&mut game, BO, score);
            assert!(game.fight().facts[2].ends_with(verdict) && !game.fight().lacks_perception);
        }
    }
}

#[test]
fn the_night_watch_passes_round_the_party() {
    let mut game = Game::in_forest(TravelMode::JourneyHp);
    game.run(Command::Order(Order::Pace(Pace::Fast)));
    let watch = |day| {
        game.run(plan_event(Pin::Day(day, Some(Hour::Night)), "2 wolves"));
        game.call(&[1]);
        let watch = game.fight().facts.remove(1);
        game.finish_leg();
        watch
    };
    assert_eq!([1, 2, 3].map(watch), ["Night: Ada’s watch", "Night: Bo’s watch", "Night: Ada’s watch"]);
}

#[test]
fn an_unknown_creature_is_left_out_until_it_has_figures_once() {
    let mut game = facing("4 goblins and 2 nilbogs");
    let fight = game.fight();
    assert_eq!((fight.difficulty.as_str(), fight.foes[1].label.as_str()), ("At least Low for this party", "2 nilbogs"));
    assert!(fight.working.ends_with("Left out: nilbogs (no challenge rating)."));
    game.run(Command::PutCreature(Creature { xp: Some(450), armor_class: Some(13), ..fight.foes[1].creature.clone() }));
    game.choose(SceneChoice::Rewrite(event("1 nilbog, 4 goblins and 1 Nilbog")));
    let fight = game.reloaded().fight();
    assert_eq!((fight.difficulty.as_str(), fight.foes[0].figures[0].as_str()), ("Moderate for this party", "AC 13"));
}

#[test]
fn the_gms_figures_replace_a_built_in_creatures_and_a_word_can_be_ruled_out() {
    let mut game = facing("2 ogres and 3 menhirs");
    let [ogre, menhir] = [0, 1].map(|at| game.fight().foes[at].creature.clone());
    game.run(Command::PutCreature(Creature { hit_points: Some(99), ..ogre }));
    game.run(Command::PutCreature(Creature { is_ignored: true, ..menhir }));
    let foes = game.fight().foes;
    assert_eq!((foes.len(), foes[0].figures[1].as_str()), (1, "99 HP"));
    game.run(Command::RemoveCreature(foes[0].creature.id));
    assert_eq!(game.fight().foes[0].figures[1], "59 HP");
}

#[test]
fn the_card_stays_the_same_until_it_is_swapped_and_players_get_none_of_it() {
    let mut game = facing("3 owlbears");
    let fight = game.fight();
    game.spend_hit_dice(ADA, 1);
    assert_eq!(game.reloaded().fight(), fight);
    Secret::ALL.into_iter().for_each(|secret| _ = game.run(Command::Reveal(secret, true)));
    for _ in 0..2 {
        for secret in ["feet away", "Stealth", "for this party", "AC 13", "watching", "Beak"] {
            assert!(fight.plain_text().contains(secret) && !game.players_know(secret), "{secret}");
        }
        game.finish_leg();
    }
}

#[test]
fn a_creature_that_comes_by_chance_is_shown_and_not_counted() {
    let fight = facing("4 bandits (50% chance of a bandit captain)").fight();
    assert_eq!(
        (fight.difficulty.as_str(), fight.foes[1].label.as_str()),
        ("At least Low for this party", "perhaps 1 bandit captain")
    );
    assert!(fight.working.starts_with("100 XP") && fight.working.ends_with("Left out: bandit captain (a chance)."));
}

#[test]
fn a_list_of_creatures_takes_the_place_of_those_in_the_text() {
    let mut game = facing("Hunters, and 2 wolves");
    let mut rewritten = event("Hunters, and 2 wolves");
    rewritten.set_foes(1, "3d1 scouts and a beholder");
    game.choose(SceneChoice::Rewrite(rewritten.clone()));
    assert_eq!(Vec::from_iter(game.fight().foes.into_iter().map(|foe| foe.label)), ["3 scouts", "1 beholder"]);
    rewritten.set_foes(3, "");
    assert_eq!(rewritten, event("Hunters, and 2 wolves"));
}

#[test]
fn a_table_rolled_by_hand_has_a_fight_card() {
    let mut game = facing("3d1 ogres");
    game.run(Command::RollTable(TableKey::Own(TableId(1)), Throw::ByTheApp));
    let card = |game: &Game| present::fight::FightView::of_loose_roll(&game.0, &BESTIARY).unwrap();
    assert_eq!((card(&game).difficulty, card(&game).facts.len()), ("Moderate for this party".into(), 3));
    assert_eq!(card(&game.reloaded()), card(&game));
    game.run(Command::CutShort(CutShort::Abandon));
    assert_eq!((card(&game).foes[0].label.as_str(), card(&game).facts), ("3 ogres", vec![]));
}

#[test]
fn an_average_beside_the_dice_is_no_second_number() {
    assert_eq!(facing("3d1 (7) cultists").fight().foes[0].label, "3 cultists");
}
