//! A character who is opened again.

use crate::{found, foundry, with};
use campaign::party::Character;
use import::{Found, changes};
use rules::{ClassLevels, Die, Edition, Feature, Pool, Skill, TerrainId};

fn recruit(text: &str) -> import::Recruit {
    let Found::Party(mut party) = found(text) else { panic!("no party: {text}") };
    party.remove(0)
}

fn updated(old: &Character, text: &str) -> Character {
    let new = recruit(text);
    new.stated.merge(&new.character, old, Edition::Y2014)
}

/// As the GM has set her up, after opening her from Foundry.
fn wren() -> Character {
    let mut wren = recruit(&foundry::new().to_string()).character;
    let member = &mut wren.member;
    member.resources.features.push(Feature { name: "Lucky coin".into(), uses: Pool::new(1, 3), short_rest: true });
    (member.training.cartography, member.training.cooking, member.bonuses.cartography) =
        (Skill::Proficient, true, Some(2));
    (member.favored, member.outlander) = (vec![TerrainId::FOREST], true);
    wren
}

#[test]
fn the_same_file_or_a_bare_sheet_changes_nothing() {
    for text in
        [foundry::new().to_string().as_str(), "Name,Level\nWren,5", "Name,Class,Level,Cook's utensils\nWren,Ranger,5,"]
    {
        assert_eq!(updated(&wren(), text), wren(), "{text}");
    }
}

#[test]
fn what_the_file_says_goes_in_and_is_listed() {
    let raised = updated(&wren(), &with(foundry::new(), &[("/items/0/system/levels", 9.into())]).to_string());
    assert_eq!(
        changes(&wren(), &raised),
        [
            "Class: Ranger 5 → Ranger 9",
            "Hit Dice: 5d10 → 9d10",
            "Survival: +6 → +7",
            "2nd-level slots: 2 → 3",
            "3rd-level slots: none → 2"
        ]
    );
    assert_eq!(raised.member.hit_dice.of_size(Die::D10), Pool::new(7, 9));
    let typed = updated(&wren(), "Name,Level,Cook's utensils,Survival\nWren,6,no,8");
    assert_eq!(
        changes(&wren(), &typed),
        ["Class: Ranger 5 → Ranger 6", "Hit Dice: 5d10 → 6d10", "Cook’s utensils: yes → no", "Survival: +6 → +8"]
    );
}

#[test]
fn a_feature_grows_and_keeps_what_is_spent_under_any_of_its_names() {
    let sorcerer = |level| vec![ClassLevels::named("Sorcerer", level, Edition::Y2014)];
    let mut ash = Character::new("Ash", sorcerer(5), Edition::Y2014);
    let font =
        |left, most| vec![Feature { name: "Font of Magic".into(), uses: Pool::new(left, most), short_rest: false }];
    ash.member.resources.features = font(3, 5);
    assert_eq!(updated(&ash, "Name,Class\nAsh,Sorcerer 7").member.resources.features, font(5, 7));
    ash.set_classes(sorcerer(6), Edition::Y2014);
    assert_eq!(ash.member.resources.features, font(4, 6));
}

#[test]
fn a_new_passive_perception_is_listed() {
    let sharper = updated(&wren(), "Name,Level,Passive Perception\nWren,5,18");
    assert_eq!(changes(&wren(), &sharper), ["Passive Perception: 13 → 18"]);
}
