//! Finding who a fight is with in an event's text.

use crate::table::*;
use campaign::events::Kind;
use present::fight::{Doubt, foes};

/// Each foe's number and its creature, or its name with a question mark.
fn found(event: &Event) -> String {
    let named = foes(event, &[], 5, &[], &BESTIARY).into_iter().map(|foe| {
        let name = foe.creature.map_or(format!("{}?", foe.name), |creature| creature.name.clone());
        format!(
            "{}{} {name}",
            foe.doubt.map_or("", |doubt| if doubt == Doubt::Chance { "perhaps " } else { "or " }),
            foe.number.map_or("some".into(), |it| it.to_string())
        )
    });
    named.collect::<Vec<_>>().join(", ")
}

#[test]
fn names_and_numbers_are_read_as_tables_write_them() {
    for (text, expected) in [
        ("7 wolves and 1 dire wolf", "7 Wolf, 1 Dire Wolf"),
        ("Three hungry wolves and a pair of harpies", "3 Wolf, 2 Harpy"),
        ("2 swarms of rats, 3 octopi, 2 succubi and 4 djinn", "2 Swarm of Rats, 3 Octopus, 2 Succubus, 4 Djinni"),
        ("2 werewolves, 2 sphinxes and 3 will-o’-wisps", "2 Werewolf, 2 sphinxes?, 3 Will-o'-Wisp"),
        ("An OWLBEAR", "1 Owlbear"),
        ("Troll", "1 Troll"),
        ("Goblins (4)", "4 Goblin"),
        ("Skeleton x3", "3 Skeleton"),
        ("2 × Bandit Captain", "2 Bandit Captain"),
        ("A pack of wolves", "some Wolf"),
        ("2-8 wolves", "some Wolf"),
        ("4 goblin archers", "4 Goblin"),
        ("6 goblins led by a goblin boss", "6 Goblin, 1 goblin boss?"),
        ("3 shadow mastiffs", "3 Mastiff"),
        ("2 drow mages and 3 worg scouts", "2 Mage, 3 Worg"),
        ("5 trappers (commoners) and 1 half-ogre", "5 Commoner, 1 half-ogre?"),
        ("4 smelly, hooting apes", "4 Ape"),
        ("In the woods four treants", "4 Treant"),
        ("A treant. On a 1, the treant is angry.\nThe treant sings.", "1 Treant"),
        ("An ogre\nAn ogre", "2 Ogre"),
        ("The carcass of a mammoth, and 5 dead kobolds", ""),
        ("2 ogre zombies", "2 Ogre Zombie"),
        ("5 twig blights", "5 twig blights?"),
        ("2 wolves guard a cave", "2 Wolf"),
        ("3 wolves or 1 brown bear", "3 Wolf, or 1 Brown Bear"),
        ("5 wolves. They flee once 3 wolves are down.", "5 Wolf"),
        ("3 wolves\n2 wolves", "5 Wolf"),
        ("4 bandits with a cart and 3 barrels", "4 Bandit"),
        ("7 wolves. They want the mule.", "7 Wolf"),
        ("They meet the ogre", "1 Ogre"),
        ("4 goblins. The ogre leads them.", "4 Goblin, 1 Ogre"),
        ("A troll and a displacer beast", "1 Troll, 1 displacer beast?"),
        ("4 goblins and a goblin boss", "4 Goblin, 1 goblin boss?"),
        ("An ancient dragon circles overhead", "1 ancient dragon?"),
        ("5 kuo-toa and 1 kuo-toa whip", "5 kuo-toa?, 1 kuo-toa whip?"),
        ("3 harpies, 2 cyclopes and 4 oxen", "3 Harpy, 2 cyclopes?, 4 oxen?"),
        ("7 gnolls and 1 gnoll pack lord", "7 Gnoll, 1 gnoll pack lord?"),
        ("2 fire giants and 1 fire giant dreadnought", "2 Fire Giant, 1 Fire Giant"),
        ("An ogre eats giant snails", "1 Ogre"),
        ("Twenty-five skeletons and thirteen zombies", "25 Skeleton, 13 Zombie"),
        ("**5 _goblins_**", "5 Goblin"),
        ("3 wolves; on a 6 add a dire wolf", "3 Wolf, perhaps 1 Dire Wolf"),
        ("11 goblins, 2 butchered mastodons and a motorized drilling machine", "11 Goblin"),
        ("2 ogres attack. If they stay, a troll comes.", "2 Ogre, perhaps 1 Troll"),
        ("50% chance of 3 wolves", "3 Wolf"),
        ("A green hag disguised as a commoner", "1 Green Hag"),
        ("No wolves tonight", ""),
        ("Wolf tracks, and an owlbear’s nest", ""),
        ("A shadow falls across the road. Stay on guard.", ""),
        ("100 gold coins, 30 feet down. DC 13 Athletics.", ""),
        ("A quiet day at the going rates", ""),
    ] {
        assert_eq!(found(&event(text)), expected, "{text}");
    }
}

#[test]
fn a_title_or_a_note_that_speaks_of_them_again_adds_none() {
    let event =
        Event { title: "Wolves".into(), gm: "3 wolves. The wolves want the mule.".into(), ..event("Three wolves.") };
    assert_eq!(found(&event), "3 Wolf");
}

#[test]
fn an_event_that_is_no_encounter_needs_a_figure() {
    let of_kind = |kind, text| found(&Event { kind: Some(kind), ..event(text) });
    assert_eq!(of_kind(Kind::Roleplay, "A knight asks the way"), "");
    assert_eq!(of_kind(Kind::Roleplay, "If they refuse: 2 knights"), "2 Knight");
    assert_eq!(of_kind(Kind::Encounter, "A beholder"), "1 beholder?");
    assert_eq!(of_kind(Kind::Encounter, "A waterfall"), "");
}

#[test]
fn every_built_in_creature_is_known_by_its_name_and_its_plural() {
    for creature in BESTIARY.creatures() {
        let listed = |text: String| found(&Event { foes: vec![text; 4], ..Event::default() });
        assert_eq!(listed(format!("1 {}", creature.name.to_lowercase())), format!("1 {}", creature.name));
        if creature.name.ends_with(|last: char| "abcdegklmnprtw".contains(last)) {
            assert_eq!(listed(format!("2 {}s", creature.name)), format!("2 {}", creature.name));
        }
    }
}

#[test]
fn of_the_built_in_events_only_encounters_have_a_fight() {
    for event in LIBRARY.tables().iter().flat_map(|table| &table.rows).map(|row| &row.event) {
        assert_eq!(found(event).is_empty(), event.foes.is_empty(), "{}: {}", event.title, found(event));
    }
}

#[test]
fn every_built_in_creatures_hit_points_follow_from_its_dice_and_constitution() {
    for line in include_str!("../../../../content/creatures.jsonl").lines() {
        let creature: serde_json::Value = serde_json::from_str(line).unwrap();
        let mut roll =
            creature["hp_roll"].as_str().unwrap().split(['d', '+', '-']).map(|it| it.parse::<i64>().unwrap());
        let (dice, sides) = (roll.next().unwrap(), roll.next().unwrap());
        let modifier = (creature["scores"][2].as_i64().unwrap() - 10).div_euclid(2);
        assert_eq!(creature["hp"], (dice * (sides + 1) / 2 + dice * modifier).max(1), "{}", creature["name"]);
    }
}
