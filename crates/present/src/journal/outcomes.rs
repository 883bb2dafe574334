//! What came of a step, in sentences: first for the party, then one for each thing that befell its characters.

use super::Writer;
use super::story::ran_out;
use crate::{amounts, terms, titles, words};
use campaign::CharacterId;
use campaign::journal::{Outcome, StepRecord};
use rules::{Boon, Days, Effect, Hardships, LegStep, Tier};

/// A verb as it is said of one and of several.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Verb {
    one: &'static str,
    several: &'static str,
}

pub(super) const IS: Verb = Verb { one: "is", several: "are" };
pub(super) const COLLAPSES: Verb = Verb { one: "collapses", several: "collapse" };
pub(super) const WAKES: Verb = Verb { one: "wakes", several: "wake" };
const LOSES: Verb = Verb { one: "loses", several: "lose" };
const EASES: Verb = Verb { one: "eases", several: "ease" };
const REGAINS: Verb = Verb { one: "regains", several: "regain" };
const RECOVERS: Verb = Verb { one: "recovers", several: "recover" };
const FINDS: Verb = Verb { one: "finds", several: "find" };
const GOES: Verb = Verb { one: "goes", several: "go" };
const SPENDS: Verb = Verb { one: "spends", several: "spend" };

/// Something that befell one character or more.
pub(super) struct Deed {
    pub who: Vec<CharacterId>,
    pub verb: Verb,
    pub rest: String,
}

enum Told {
    OfParty(String),
    OfOne(CharacterId, Verb, String),
}

impl Writer<'_> {
    pub fn outcomes(&self, record: &StepRecord) -> String {
        let mut sentences = Vec::new();
        let mut deeds = Vec::<Deed>::new();
        for outcome in &record.outcomes {
            match self.told(outcome) {
                Told::OfParty(sentence) => sentences.push(sentence),
                Told::OfOne(who, verb, rest) => {
                    match deeds.iter_mut().find(|it| (it.verb, &it.rest) == (verb, &rest)) {
                        Some(deed) => deed.who.push(who),
                        None => deeds.push(Deed { who: vec![who], verb, rest }),
                    }
                }
            }
        }
        sentences.extend(deeds.iter().map(|deed| match record.step.is_save() {
            // A save's row already names its roller.
            true => format!("{} {}.", words::capitalised(deed.verb.one), deed.rest),
            false => self.deed(deed, deed.who.len() == usize::from(record.travellers)),
        }));
        sentences.join(" ")
    }

    /// For a GM who has not seen the step's row.
    pub fn news(&self, record: &StepRecord) -> String {
        let Some(rolled) = record.rolled.as_ref().filter(|it| it.tier == Some(Tier::Fail)) else {
            return self.outcomes(record);
        };
        match record.step {
            LegStep::Forage => format!("{} finds nothing.", self.name(rolled.who)),
            _ => format!("{} {}", self.name(rolled.who), words::uncapitalised_start(&self.outcomes(record))),
        }
    }

    pub(super) fn deed(&self, Deed { who, verb, rest }: &Deed, everyone: bool) -> String {
        let names: Vec<_> = who.iter().map(|&who| self.name(who)).collect();
        match names[..] {
            [name] => format!("{name} {} {rest}.", verb.one),
            _ if everyone => format!("Everyone {} {rest}.", verb.one),
            _ => format!("{} {} {rest}.", words::list(&names), verb.several),
        }
    }

    fn told(&self, outcome: &Outcome) -> Told {
        let party = |sentence: &str| Told::OfParty(sentence.into());
        let condition = |id| self.settings.condition_name(id);
        match *outcome {
            Outcome::Moved { distance: Days::ZERO, .. } => party("The party stays in its hex."),
            Outcome::Moved { distance, .. } if self.mode.rules().leg_is_a_day => {
                party(&format!("The party covers {}.", amounts::ground(distance, self.settings)))
            }
            Outcome::Moved { distance, time } => party(&format!(
                "The party covers {} in {}.",
                amounts::ground(distance, self.settings),
                amounts::days(time)
            )),
            Outcome::OnRoad if self.mode.rules().has_pool => party("On the road, Navigation hits without a roll."),
            Outcome::OnRoad => party("On the road, nobody needs to navigate."),
            Outcome::OnRiver => party("Along the river, nobody needs to navigate."),
            Outcome::Strayed { favored: true } => party("On favored terrain it costs no ground."),
            Outcome::Strayed { favored: false } => party("Today’s ground is halved."),
            Outcome::Veers { from_next_leg: false } => party("The party veers (secret)."),
            Outcome::Veers { from_next_leg: true } => party("The party will veer on its next leg (secret)."),
            Outcome::MarchedOn { distance: Days::ZERO, .. } => party("The party searches on."),
            Outcome::MarchedOn { distance, .. } => {
                party(&format!("The party marches {} more.", amounts::ground(distance, self.settings)))
            }
            Outcome::WentShort { hardships, .. } if hardships == Hardships::default() => {
                party("Going short has no effect this time.")
            }
            Outcome::WentShort { shortage, hardships } => party(&format!(
                "{}: {}. Tonight eases no exhaustion.",
                crate::leg::shortage_title(shortage),
                self.hardships(hardships)
            )),
            Outcome::Slept => party("The party takes a long rest."),
            Outcome::Exhausted { who, level: Some(level) } => Told::OfOne(who, GOES, format!("to exhaustion {level}")),
            Outcome::Exhausted { who, level: None } => {
                Told::OfOne(who, IS, "spared: one level of exhaustion is the most in a leg".into())
            }
            Outcome::Found { who, food, water } => {
                let what = if food == water {
                    "food, and as much water"
                } else if food > 0 {
                    "food"
                } else {
                    "water"
                };
                Told::OfOne(who, FINDS, format!("{} of {what}", words::count(food.max(water), "ration", "rations")))
            }
            Outcome::Hit { damage, dealt, time } => {
                let spare = if dealt < damage { ". The leg ends there, so the rest of the roll is spare" } else { "" };
                let loss = words::count(dealt, "hit point", "hit points");
                party(&format!("The journey loses {loss} in {}{spare}.", amounts::days(time)))
            }
            Outcome::Missed { favored: true } => party("A miss, but on favored terrain it costs only half a day."),
            Outcome::Missed { favored: false } => party("A miss: one day lost."),
            Outcome::PoorRoute { favored: true } => party("On favored terrain it costs no speed."),
            Outcome::PoorRoute { favored: false } => party("−¼ speed next leg."),
            Outcome::CampSpoiled => party("Disadvantage on tonight’s Camp check."),
            Outcome::Chose(Boon::Speed) => party("+¼ speed next leg."),
            Outcome::Chose(Boon::Advantage) => party("Advantage on the next Travel saves."),
            Outcome::Sheltered => party("A night in a settlement counts as a successful camp."),
            Outcome::RestlessDay => party("Staying put, so nothing is lost."),
            Outcome::RanOut { food, water } => party(ran_out(food, water)),
            Outcome::Lost { who, dice, had, exhausted } => {
                let cost = match exhausted {
                    Some(level) => format!(" but had {had}, so exhaustion {level}"),
                    None if dice > had => format!(" but had {had}; one level of exhaustion is the most in a leg"),
                    None => String::new(),
                };
                Told::OfOne(who, LOSES, words::hit_dice(dice) + &cost)
            }
            Outcome::Recovered { who, dice: 0, eased: None } => Told::OfOne(who, IS, "already at full Hit Dice".into()),
            Outcome::Recovered { who, dice: 0, eased: Some(0) } => Told::OfOne(who, IS, "no longer exhausted".into()),
            Outcome::Recovered { who, dice: 0, eased: Some(level) } => {
                Told::OfOne(who, EASES, format!("to exhaustion {level}"))
            }
            Outcome::Recovered { who, dice, eased } => {
                let eased = match eased {
                    None => String::new(),
                    Some(0) => ", which ends the exhaustion".into(),
                    Some(level) => format!(", down to exhaustion {level}"),
                };
                Told::OfOne(who, REGAINS, words::hit_dice(dice) + &eased)
            }
            Outcome::Regained { who, ref resource, amount } => {
                Told::OfOne(who, RECOVERS, format!("{} (+{amount})", titles::resource(resource)))
            }
            Outcome::Refreshed { who } => Told::OfOne(who, RECOVERS, "pact slots and short-rest features".into()),
            Outcome::Gained { who, gift } => {
                let mut effect = terms::condition_effect(gift.condition, self.settings);
                if self.settings.rulebook.condition(gift.condition).is_some_and(|it| it.has(Effect::Forget)) {
                    effect += &format!(": {}", terms::check_name(gift.forgets, self.mode));
                }
                Told::OfOne(who, IS, format!("{} ({effect})", condition(gift.condition)))
            }
            Outcome::Ended { who, condition: id } => Told::OfOne(who, IS, format!("no longer {}", condition(id))),
            Outcome::CastGoodberry { who, casts, tracked } => {
                let where_kept = if tracked { "" } else { ", to mark on the player’s sheet" };
                Told::OfOne(who, SPENDS, format!("{} on goodberry{where_kept}", words::count(casts, "slot", "slots")))
            }
        }
    }
}
