//! The built-in creatures, read from `content/creatures.jsonl` and put into the words of a fight card.

use crate::words::{self, signed};
use campaign::Creature;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What tables call a creature that the file has in several forms, or spells another way.
const OTHER_NAMES: [(&str, &[&str]); 16] = [
    ("Werebear, Hybrid Form", &["Werebear"]),
    ("Wereboar, Hybrid Form", &["Wereboar"]),
    ("Wererat, Hybrid Form", &["Wererat"]),
    ("Weretiger, Hybrid Form", &["Weretiger"]),
    ("Werewolf, Hybrid Form", &["Werewolf"]),
    ("Vampire, Vampire Form", &["Vampire"]),
    ("Deep Gnome (Svirfneblin)", &["Deep Gnome", "Svirfneblin"]),
    ("Succubus/Incubus", &["Succubus", "Incubus"]),
    ("Giant Rat (Diseased)", &["Diseased Giant Rat"]),
    ("Will-o'-Wisp", &["Will-o'-the-Wisp"]),
    ("Tyrannosaurus Rex", &["Tyrannosaurus"]),
    ("Animated Armor", &["Animated Armour"]),
    ("Gray Ooze", &["Grey Ooze"]),
    ("Saber-Toothed Tiger", &["Sabre-Toothed Tiger"]),
    ("Specter", &["Spectre"]),
    ("Draft Horse", &["Draught Horse"]),
];

#[derive(Deserialize)]
struct Facts {
    name: String,
    xp: u32,
    ac: u8,
    hp: u16,
    speed: Speeds,
    /// From Strength to Charisma.
    scores: [i8; 6],
    stealth: i8,
    traits: Vec<String>,
    actions: Vec<Action>,
}

#[derive(Deserialize)]
struct Speeds {
    walk: Option<String>,
    burrow: Option<String>,
    climb: Option<String>,
    fly: Option<String>,
    swim: Option<String>,
}

#[derive(Deserialize)]
struct Action {
    name: String,
    hit: Option<i8>,
    range: Option<String>,
    save: Option<String>,
    #[serde(default)]
    damage: Vec<String>,
    recharge: Option<u8>,
    /// How many of each action a Multiattack has. A hydra's is no number.
    #[serde(default)]
    makes: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bestiary {
    /// One that has other names is here under each.
    creatures: Vec<Creature>,
}

impl Bestiary {
    pub fn read(lines: &str) -> serde_json::Result<Self> {
        let mut creatures = Vec::new();
        for line in lines.lines() {
            let creature = serde_json::from_str::<Facts>(line)?.into_creature();
            let others = OTHER_NAMES.iter().filter(|(name, _)| *name == creature.name).flat_map(|(_, others)| *others);
            creatures.extend(others.map(|&name| Creature { name: name.into(), ..creature.clone() }));
            creatures.push(creature);
        }
        Ok(Self { creatures })
    }

    pub fn creatures(&self) -> &[Creature] {
        &self.creatures
    }
}

impl Facts {
    fn into_creature(self) -> Creature {
        let Speeds { walk, burrow, climb, fly, swim } = self.speed;
        let speeds = [
            ("", walk.filter(|it| it != "0 ft.")),
            ("burrow ", burrow),
            ("climb ", climb),
            ("fly ", fly),
            ("swim ", swim),
        ];
        Creature {
            name: self.name,
            xp: Some(self.xp),
            armor_class: Some(self.ac),
            hit_points: Some(self.hp),
            initiative: Some((self.scores[1] - 10).div_euclid(2)),
            stealth: Some(self.stealth),
            speed: words::joined(
                &speeds.map(|(how, far)| far.map(|far| format!("{how}{far}")).unwrap_or_default()),
                ", ",
            ),
            attacks: self.actions.iter().map(Action::phrase).collect::<Vec<_>>().join("; "),
            traits: self.traits.join(", "),
            ..Creature::default()
        }
    }
}

impl Action {
    /// "Bite +4, 2d4+2 piercing".
    fn phrase(&self) -> String {
        let made = self.makes.iter().map(|(action, times)| match times.as_u64() {
            Some(1) | None => action.clone(),
            Some(times) => format!("{action} ×{times}"),
        });
        let aside = match (self.recharge, &self.range) {
            (Some(6), _) => "recharge 6".into(),
            (Some(least), _) => format!("recharge {least}–6"),
            (None, Some(range)) => format!("{range} ft."),
            (None, None) => made.collect::<Vec<_>>().join(", "),
        };
        let aside = if aside.is_empty() { aside } else { format!("({aside})") };
        let opening = words::joined(&[self.name.clone(), self.hit.map(signed).unwrap_or_default(), aside], " ");
        let save = self.save.as_ref().map(|save| format!("{save} save")).unwrap_or_default();
        words::joined(&[opening, self.damage.join(" and "), save], ", ")
    }
}
