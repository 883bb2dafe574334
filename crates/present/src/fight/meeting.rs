//! How the party comes upon creatures: how far off they are, who is watching, and who notices them.

use crate::{Named, status, words};
use campaign::Campaign;
use campaign::events::{Count, Event, Kind};
use campaign::leg::{Scene, SceneId};
use rules::{CheckTime, Dice, Hour, TerrainId, Watch};

pub(super) struct Meeting<'a> {
    pub event: Event,
    pub counts: &'a [Count],
    pub time: CheckTime,
    pub place: String,
    /// `None` between journeys.
    terrain: Option<TerrainId>,
    distance_dice: Dice,
    stealth_dice: Dice,
}

impl<'a> Meeting<'a> {
    pub fn in_scene(scene: &'a Scene, campaign: &Campaign) -> Option<Self> {
        let mut event = scene.event.as_ref()?.0.clone();
        let mut time = CheckTime { day: scene.day, hour: scene.hour, nth: 0 };
        if let SceneId::Check(check) = scene.id {
            event.kind.get_or_insert(Kind::Encounter);
            time.nth = check.nth;
        }
        Some(Self {
            event,
            counts: &scene.counts,
            time,
            place: scene.place.clone(),
            terrain: Some(scene.spot.terrain),
            distance_dice: campaign.dice_for(scene.id, "distance"),
            stealth_dice: campaign.dice_for(scene.id, "stealth"),
        })
    }

    pub fn with_loose_roll(campaign: &'a Campaign) -> Option<Self> {
        let roll = campaign.state().loose_roll()?;
        let moment = campaign.moment();
        let ((day, hour), stretch) = (status::day_and_hour(moment), moment.leg.as_ref().map(|leg| &leg.reached));
        Some(Self {
            event: roll.drawn.event.clone(),
            counts: &roll.counts,
            time: CheckTime { day, hour, nth: 0 },
            place: stretch.map(|stretch| stretch.title(&moment.settings).into()).unwrap_or_default(),
            terrain: stretch.map(|stretch| stretch.terrain),
            distance_dice: campaign.dice_for_loose_roll(roll, "loose distance"),
            stealth_dice: campaign.dice_for_loose_roll(roll, "loose stealth"),
        })
    }

    /// A phrase for each, and whether a watcher has no passive Perception. `stealth` is the creatures' lowest bonus.
    pub fn facts(&self, stealth: Option<i8>, campaign: &Campaign) -> (Vec<String>, bool) {
        let moment = campaign.moment();
        let Some((terrain, leg)) = self.terrain.zip(moment.leg_numbers) else { return (Vec::new(), false) };
        let watchers = Watchers::new(Watch::at(self.time, &leg, &moment.numbers), campaign);
        let mut facts = vec![self.distance(terrain, campaign), watchers.at(self.time.hour)];
        facts.extend(stealth.map(|bonus| {
            let total = Watch::roll_stealth(bonus, &mut self.stealth_dice.clone());
            format!("Stealth {} (d20 {}): {}", words::integer(total), words::signed(bonus), watchers.against(total))
        }));
        (facts, stealth.is_some() && !watchers.named(|passive| passive.is_none()).is_empty())
    }

    fn distance(&self, terrain: TerrainId, campaign: &Campaign) -> String {
        let look = campaign.state().settings.terrain(terrain).look;
        let (count, die) = look.encounter_distance();
        let feet = look.roll_encounter_distance(&mut self.distance_dice.clone());
        format!("{feet} feet away ({count}d{} × 10)", die.sides())
    }
}

struct Watchers {
    watch: Watch,
    /// Each one's name and passive Perception.
    all: Vec<(String, Option<u8>)>,
}

impl Watchers {
    fn new(watch: Watch, campaign: &Campaign) -> Self {
        let party = &campaign.moment().party;
        let names = words::brief_names(&campaign.moment().names());
        let characters = watch.watchful.iter().map(|&place| &party.characters[place]);
        Self { all: characters.map(|it| (names.of(it.id).into(), it.member.passive_perception)).collect(), watch }
    }

    fn named(&self, is_wanted: impl Fn(Option<u8>) -> bool) -> Vec<&str> {
        self.all.iter().filter(|(_, passive)| is_wanted(*passive)).map(|(name, _)| name.as_str()).collect()
    }

    /// "Night: Ada’s watch".
    fn at(&self, hour: Hour) -> String {
        let watching = match self.named(|_| true)[..] {
            [] => "nobody is watching".into(),
            [only] if hour == Hour::Night => format!("{only}’s watch"),
            ref all => format!("{} watching", words::list(all)),
        };
        let shift = self.watch.pace_shift;
        let pace = (shift != 0).then(|| format!(" at {} for the pace", words::signed(shift)));
        format!("{}: {watching}{}", words::capitalised(hour.name()), pace.unwrap_or_default())
    }

    /// Who notices, and the score that those without one would need.
    fn against(&self, stealth: i16) -> String {
        let unsure = self.named(|passive| passive.is_none());
        let verdict = match self.named(|passive| passive.is_some_and(|it| self.watch.notices(it, stealth)))[..] {
            [] => None,
            [only] => Some(format!("{only} notices them")),
            ref all if all.len() == self.all.len() => Some("they all notice".into()),
            ref all => Some(format!("{} notice them", words::list(all))),
        };
        let needed = words::integer(stealth - i16::from(self.watch.pace_shift));
        let others = (!unsure.is_empty())
            .then(|| format!("{} would need passive Perception {needed} to notice", words::list(&unsure)));
        match (verdict, others) {
            (None, None) => "nobody notices them".into(),
            (None, Some(others)) => others,
            (Some(verdict), None) => verdict,
            (Some(verdict), Some(others)) => format!("{verdict}, and {others}"),
        }
    }
}
