//! One leg's faces and choices, and the table that answers from them.

use rules::*;
use serde::Deserialize;
use serde_json::{Value, json};

/// In the order of their ids.
pub const CONDITIONS: [&str; 10] = [
    "lucky",
    "well_fed",
    "well_rested",
    "well_prepared",
    "forgetful",
    "hungry",
    "tired",
    "paranoid",
    "frazzled",
    "worn_out",
];

#[derive(Deserialize)]
pub struct Script {
    #[serde(default = "fair")]
    weather: Severity,
    #[serde(default)]
    pace: Pace,
    #[serde(default)]
    travel: Vec<Roll>,
    #[serde(default)]
    navigate: Roll,
    #[serde(default)]
    camp: Roll,
    /// For each extra hour, each member's two d20s.
    #[serde(default)]
    march: Vec<Vec<[u8; 2]>>,
    #[serde(default)]
    forage: Vec<Roll>,
}

fn fair() -> Severity {
    Severity::Neutral
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Roll {
    d20: Option<[u8; 2]>,
    d4: u8,
    d6: u8,
    by: usize,
    helper: Option<usize>,
    damage: Vec<u8>,
    boon: Option<Boon>,
    positive: String,
    negative: String,
    forgets: Option<Check>,
    recover: Vec<Option<u8>>,
}

impl Script {
    pub fn give_orders(&self, journey: &mut Journey) {
        let crew = |roll: &Roll| Crew { roller: roll.by, helper: roll.helper };
        let orders = &mut journey.orders;
        (orders.pace, orders.navigate, orders.camp) = (self.pace, crew(&self.navigate), crew(&self.camp));
        orders.set_foragers(self.forage.iter().map(|roll| roll.by));
    }

    pub fn sky(&self) -> Sky {
        Weather::ALL.into_iter().find(|kind| kind.severity() == self.weather).unwrap_or_default().into()
    }
}

pub struct Scripted<'a> {
    script: &'a Script,
    pub travel: Vec<Option<Tier>>,
    pub navigate: Value,
    pub camp: Option<Tier>,
    /// Rations of food.
    pub found: u32,
}

impl<'a> Scripted<'a> {
    pub fn new(script: &'a Script) -> Self {
        Self { script, travel: Vec::new(), navigate: Value::Null, camp: None, found: 0 }
    }

    fn forager(&self, who: usize) -> Option<&'a Roll> {
        self.script.forage.iter().find(|roll| roll.by == who)
    }
}

impl Table for Scripted<'_> {
    fn sky(&mut self, _: &Stretch) -> Sky {
        self.script.sky()
    }

    fn test(&mut self, test: &Test) -> Option<Verdict> {
        let roll = match test.step {
            LegStep::Travel => self.script.travel.get(test.who)?,
            LegStep::Orientation | LegStep::Navigation => &self.script.navigate,
            LegStep::ForcedMarch => {
                let d20 = *self.script.march.get(usize::from(test.round) - 1)?.get(test.who)?;
                &Roll { d20: Some(d20), ..Roll::default() }
            }
            LegStep::Forage => self.forager(test.who)?,
            LegStep::Camp => &self.script.camp,
            _ => return None,
        };
        Some(test.roll(Faces { d20: roll.d20?, d4: [roll.d4; 2] }))
    }

    fn damage(&mut self, damage: &Damage) -> Option<i16> {
        if damage.step == LegStep::Finds {
            return Some(damage.roll([self.forager(damage.who)?.d6]));
        }
        Some(damage.roll(self.script.navigate.damage.get(..damage.count.into())?.iter().copied()))
    }

    fn marches_on(&mut self, hours: u8, _: bool) -> Option<bool> {
        Some(usize::from(hours) < self.script.march.len())
    }

    fn boon(&mut self) -> Option<Boon> {
        self.script.navigate.boon
    }

    fn settle_camp(&mut self, _: bool, mood: Option<Mood>) -> bool {
        mood.is_none_or(|mood| self.condition(0, mood).is_some())
    }

    fn resource(&mut self, who: usize, _: &Member, _: &Rulebook) -> Option<Resource> {
        self.script.camp.recover.get(who)?.map(Resource::Slots)
    }

    fn condition(&mut self, _: usize, mood: Mood) -> Option<Gift> {
        let camp = &self.script.camp;
        let name = if mood == Mood::Positive { &camp.positive } else { &camp.negative };
        let condition = ConditionId(CONDITIONS.iter().position(|known| known == name)? as u8);
        Some(Gift { condition, forgets: camp.forgets.unwrap_or(Check::Travel) })
    }

    fn note(&mut self, fact: Fact) {
        match fact {
            Fact::Tested { test, tier, .. } => match test.step.check() {
                Some(Check::Travel) => self.travel.push(tier),
                Some(Check::Navigate) => self.navigate = json!(tier),
                Some(Check::Camp) => self.camp = tier,
                None => {}
            },
            Fact::OnRoad => self.navigate = json!("road"),
            Fact::Found { food, .. } => self.found += food,
            _ => {}
        }
    }
}
