//! The fight card. It is the GM's alone: nothing in `players` reaches it.

mod bestiary;
mod foes;
mod mentions;
mod names;

pub use bestiary::Bestiary;
pub use foes::{Foe, foes};

use crate::journal::scene_setting;
use crate::{Named, titles, words};
use campaign::leg::{Scene, SceneId};
use campaign::{Campaign, Creature};
use rules::{CheckTime, Difficulty, Hour, Watch, XP_BY_CHALLENGE};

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
        let (moment, (event, _)) = (campaign.moment(), scene.event.as_ref()?);
        let foes = foes(event, &scene.counts, moment.party.level(), &campaign.state().creatures, bestiary);
        foes.first()?;
        let budgets = Difficulty::budgets(moment.party.travellers().map(|it| it.member.level()));
        let (difficulty, working) = difficulty(&foes, budgets);
        let mut view = Self {
            title: titles::event(&scene.as_rolled()?),
            setting: scene_setting(scene.day, scene.hour, &scene.place),
            difficulty,
            working,
            facts: vec![distance(scene, campaign)],
            foes: foes.iter().map(FoeView::of).collect(),
            lacks_perception: false,
        };
        view.add_watch(scene, campaign, &foes);
        Some(view)
    }

    fn add_watch(&mut self, scene: &Scene, campaign: &Campaign, foes: &[Foe]) -> Option<()> {
        let (moment, names) = (campaign.moment(), words::brief_names(&campaign.moment().names()));
        let nth = if let SceneId::Check(time) = scene.id { time.nth } else { 0 };
        let watch =
            Watch::at(CheckTime { day: scene.day, hour: scene.hour, nth }, &moment.leg_numbers?, &moment.numbers);
        let watchers: Vec<_> = watch.watchful.iter().map(|&place| &moment.party.characters[place]).collect();
        let listed = |is_listed: &dyn Fn(Option<u8>) -> bool| -> Vec<&str> {
            watchers.iter().filter(|it| is_listed(it.member.passive_perception)).map(|it| names.of(it.id)).collect()
        };
        let watching = match listed(&|_| true)[..] {
            [] => "nobody is watching".into(),
            [only] if scene.hour == Hour::Night => format!("{only}’s watch"),
            ref all => format!("{} watching", words::list(all)),
        };
        let pace = (watch.pace_shift != 0).then(|| format!(" at {} for the pace", words::signed(watch.pace_shift)));
        self.facts.push(format!("{}, {watching}{}", words::capitalised(scene.hour.name()), pace.unwrap_or_default()));

        let bonus = foes.iter().filter(|foe| !foe.is_alternative).filter_map(|foe| foe.creature?.stealth).min()?;
        let stealth = 1 + campaign.dice_for(scene.id, "stealth").below(20) as i16 + i16::from(bonus);
        let unsure = watchers.iter().find(|watcher| watcher.member.passive_perception.is_none());
        self.lacks_perception = unsure.is_some();
        let verdict = match listed(&|passive| passive.is_some_and(|it| watch.notices(it, stealth)))[..] {
            [] if unsure.is_some() => String::new(),
            [] => "nobody notices them".into(),
            [only] => format!("{only} notices them"),
            ref all if all.len() == watchers.len() => "they all notice".into(),
            ref all => format!("{} notice them", words::list(all)),
        };
        let needed = words::integer(stealth - i16::from(watch.pace_shift));
        let others = unsure
            .map(|_| format!("{} with passive Perception {needed} or more", words::list(&listed(&|it| it.is_none()))));
        let others =
            others.map(|who| if verdict.is_empty() { format!("noticed by {who}") } else { format!("so would {who}") });
        let outcome = words::joined(&[verdict, others.unwrap_or_default()], ", and ");
        self.facts.push(format!("Stealth {} (d20 {}): {outcome}", words::integer(stealth), words::signed(bonus)));
        Some(())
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
        Some(creature)
            if foe.number == Some(1)
                && !foe.is_qualified
                && words::lower(&foe.name) != words::lower(&creature.name) =>
        {
            words::lower(&creature.name)
        }
        _ => foe.name.clone(),
    };
    let number = foe.number.map(|number| number.to_string()).unwrap_or_default();
    words::joined(&[if foe.is_alternative { "or" } else { "" }, &number, &name], " ")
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
        _ if foe.is_alternative => Err("an alternative"),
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
    let may_be_harder = foes.iter().any(|foe| worth(foe).is_err() && !foe.is_alternative);
    let [xp, low, moderate, high] = [xp, budgets[0], budgets[1], budgets[2]].map(words::thousands);
    (
        format!("{}{name} for this party", if may_be_harder { "At least " } else { "" }),
        words::joined(&[format!("{xp} XP: Low to {low}, Moderate to {moderate}, High to {high}."), leaves_out], " "),
    )
}

fn distance(scene: &Scene, campaign: &Campaign) -> String {
    let (count, die) = campaign.state().settings.terrain(scene.spot.terrain).look.encounter_distance();
    let mut dice = campaign.dice_for(scene.id, "distance");
    let tens: u32 = (0..count).map(|_| u32::from(dice.roll(die))).sum();
    format!("{} feet away ({count}d{} × 10)", 10 * tens, die.sides())
}

/// Each challenge rating's XP, and "¼ (50 XP)".
pub fn challenge_ratings() -> impl Iterator<Item = (u32, String)> {
    let ratings = ["0", "⅛", "¼", "½"].map(String::from).into_iter().chain((1..).map(|rating: u8| rating.to_string()));
    XP_BY_CHALLENGE
        .into_iter()
        .zip(ratings)
        .map(|(xp, rating)| (xp, format!("{rating} ({} XP)", words::thousands(xp.into()))))
}
