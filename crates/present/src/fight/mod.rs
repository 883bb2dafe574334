//! The fight card. It is the GM's alone: nothing in `players` reaches it.

mod bestiary;
mod foes;
mod meeting;
mod mentions;
mod names;

pub use bestiary::Bestiary;
pub use foes::{Doubt, Foe, foes};

use crate::dates::Dates;
use crate::journal::scene_setting;
use crate::{Named, titles, words};
use campaign::leg::Scene;
use campaign::{Campaign, Creature, are_namesakes};
use meeting::Meeting;
use rules::{Difficulty, XP_BY_CHALLENGE};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FightView {
    /// "Wolves at the ford".
    pub title: String,
    /// "Day 4, dusk, Thornwood".
    pub setting: String,
    /// "Moderate for this party".
    pub difficulty: String,
    /// The sum behind that, and what it leaves out.
    pub working: String,
    /// The distance, the time, the watch and who notices.
    pub facts: Vec<String>,
    pub foes: Vec<FoeView>,
    /// A watcher's sheet has no passive Perception.
    pub lacks_perception: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoeView {
    /// "7 wolves".
    pub label: String,
    /// "2d6", or whose figures stand in.
    pub aside: String,
    /// With a name and nothing else for one that is not known.
    pub creature: Creature,
    /// "AC 13", "11 HP" and the speed. Any may be empty.
    pub figures: [String; 3],
    pub is_known: bool,
}

impl FightView {
    /// `None` for a scene that names no creature.
    pub fn of(scene: &Scene, campaign: &Campaign, bestiary: &Bestiary) -> Option<Self> {
        Self::at(&Meeting::in_scene(scene, campaign)?, campaign, bestiary)
    }

    /// For the result that the GM last took from a table, met here and now.
    pub fn of_loose_roll(campaign: &Campaign, bestiary: &Bestiary) -> Option<Self> {
        Self::at(&Meeting::with_loose_roll(campaign)?, campaign, bestiary)
    }

    fn at(meeting: &Meeting, campaign: &Campaign, bestiary: &Bestiary) -> Option<Self> {
        let party = &campaign.moment().party;
        let own = &campaign.state().creatures;
        let foes = foes(&meeting.event, meeting.counts, party.level(), own, bestiary);
        foes.first()?;
        let (difficulty, working) =
            difficulty(&foes, Difficulty::budgets(party.adventurers().map(|it| it.member.level())));
        let stealth = foes.iter().filter(|foe| foe.doubt.is_none()).filter_map(|foe| foe.creature?.stealth).min();
        let (facts, lacks_perception) = meeting.facts(stealth, campaign);
        Some(Self {
            title: titles::event(&meeting.event.with_counts(meeting.counts)),
            setting: scene_setting(
                meeting.time.day,
                meeting.time.hour,
                &meeting.place,
                Dates::of(&campaign.state().settings),
            ),
            difficulty,
            working,
            facts,
            foes: foes.iter().map(FoeView::of).collect(),
            lacks_perception,
        })
    }

    /// For a tracker or a chat: a line for each kind of creature.
    pub fn plain_text(&self) -> String {
        let foes = self.foes.iter().map(|FoeView { label, creature, figures, .. }| {
            let initiative =
                creature.initiative.map(|it| format!("initiative {}", words::signed(it))).unwrap_or_default();
            let figures = words::joined(&[&figures[0], &figures[1], &figures[2], &initiative], ", ");
            let all = words::joined(&[&figures, &creature.attacks, &creature.traits], " | ");
            words::joined(&[label, &all.replace('\n', " ")], ": ")
        });
        let opening = [format!("{} ({})", self.title, self.setting), format!("{}. {}", self.difficulty, self.working)];
        opening.into_iter().chain(self.facts.iter().cloned()).chain(foes).collect::<Vec<_>>().join("\n")
    }
}

fn label(foe: &Foe) -> String {
    let name = match foe.creature {
        Some(creature) if foe.number == Some(1) && !foe.is_qualified && !are_namesakes(&foe.name, &creature.name) => {
            words::lower(&creature.name)
        }
        _ => foe.name.clone(),
    };
    let number = foe.number.map(|number| number.to_string()).unwrap_or_default();
    let doubt = match foe.doubt {
        Some(Doubt::Alternative) => "or",
        Some(Doubt::Chance) => "perhaps",
        None => "",
    };
    words::joined(&[doubt, &number, &name], " ")
}

impl FoeView {
    fn of(foe: &Foe) -> Self {
        let creature = foe.creature.cloned().unwrap_or(Creature { name: foe.kind(), ..Creature::default() });
        let stand_in = if foe.is_qualified { format!("as {}", words::lower(&creature.name)) } else { String::new() };
        Self {
            label: label(foe),
            aside: words::joined(&[&foe.formula, &stand_in], ", "),
            figures: figures(&creature),
            creature,
            is_known: foe.creature.is_some(),
        }
    }
}

fn figures(creature: &Creature) -> [String; 3] {
    [
        creature.armor_class.map(|it| format!("AC {it}")).unwrap_or_default(),
        creature.hit_points.map(|it| format!("{it} HP")).unwrap_or_default(),
        creature.speed.clone(),
    ]
}

/// For the list of the GM's own.
pub fn summary(creature: &Creature) -> String {
    if creature.is_ignored { "Not a creature".into() } else { words::joined(&figures(creature), " · ") }
}

fn difficulty(foes: &[Foe], budgets: [u64; 3]) -> (String, String) {
    let worth = |foe: &Foe| match (foe.number, foe.creature.and_then(|creature| creature.xp)) {
        _ if foe.doubt == Some(Doubt::Alternative) => Err("an alternative"),
        _ if foe.doubt == Some(Doubt::Chance) => Err("a chance"),
        (_, None) => Err("no challenge rating"),
        (None, _) => Err("no number"),
        (Some(number), Some(xp)) => Ok(number.saturating_mul(xp.into())),
    };
    let left_out: Vec<String> =
        foes.iter().filter_map(|foe| Some(format!("{} ({})", foe.name, worth(foe).err()?))).collect();
    let leaves_out = if left_out.is_empty() { String::new() } else { format!("Left out: {}.", left_out.join(", ")) };
    let Some(xp) = foes.iter().filter_map(|foe| worth(foe).ok()).reduce(u64::saturating_add) else {
        return ("Difficulty unknown".into(), leaves_out);
    };
    let name = Difficulty::of(xp, budgets).name();
    let may_be_harder = foes.iter().any(|foe| worth(foe).is_err() && foe.doubt != Some(Doubt::Alternative));
    let [xp, low, moderate, high] = [xp, budgets[0], budgets[1], budgets[2]].map(words::thousands);
    (
        format!("{}{name} for this party", if may_be_harder { "At least " } else { "" }),
        words::joined(&[format!("{xp} XP: Low to {low}, Moderate to {moderate}, High to {high}."), leaves_out], " "),
    )
}

/// Each challenge rating's XP, and "¼ (50 XP)".
pub fn challenge_ratings() -> impl Iterator<Item = (u32, String)> {
    let ratings = ["0", "⅛", "¼", "½"].map(String::from).into_iter().chain((1..).map(|rating: u8| rating.to_string()));
    XP_BY_CHALLENGE
        .into_iter()
        .zip(ratings)
        .map(|(xp, rating)| (xp, format!("{rating} ({} XP)", words::thousands(xp.into()))))
}
