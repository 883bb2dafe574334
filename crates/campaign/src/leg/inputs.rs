//! What the table has said in the open leg. Each input is kept with its cause, and is used only while that holds.

use super::night::NightInputs;
use super::scene::SceneInput;
use super::{Basis, CheckAnswer, Roll, SceneId};
use crate::events::Planned;
use crate::explore::Heading;
use crate::journal::{Remark, Story};
use crate::limits::{self, Checked};
use crate::party::{Change, Order};
use crate::weather::LegWeather;
use crate::{CharacterId, EventId, RouteEdit, SiteId, StretchId};
use rules::{Boon, CheckTime, Days, Die, EncounterChecks, Faces, Hardships, LegStep, Ruling, Shortage, Verdict};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Inputs {
    pub sky: LegWeather,
    pub stays_put: bool,
    pub answers: Vec<(Roll, Answer)>,
    /// Each with the GM's reason.
    pub rulings: Vec<(Roll, (Ruling, String))>,
    pub has_set_off: bool,
    /// With no destination, in the order in which they were given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub headings: Vec<Heading>,
    /// The planned days that the party had covered each time that the GM said it knew where it was.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub realisations: Vec<Days>,
    /// The GM has called off the veer of a failed Navigation, before it covered any ground.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub holds_course: bool,
    pub boon: Option<Boon>,
    /// In the order of their times.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<(CheckTime, CheckAnswer)>,
    /// The checks that this leg keeps, since the GM changed them once its scenes had begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_checks: Option<EncounterChecks>,
    pub scenes: Vec<(SceneId, SceneInput)>,
    /// Events that were planned at this step, and so come in this leg only if their own step is not behind it.
    pub planned_at: Vec<(EventId, LegStep)>,
    /// Sites that were put on this leg's ground once its scenes were over.
    pub late_sites: Vec<SiteId>,
    pub stop_at: Option<SceneId>,
    /// Of forced march.
    pub extra_hours: u8,
    pub has_camped: bool,
    pub camps_on_arrival: Option<bool>,
    pub night: NightInputs,
    pub fates: Vec<(Collapse, Fate)>,
    /// Supplies that ran out before this leg, with nothing decided. Only a save of format 1 has any.
    pub earlier_shortage: RanOut,
    pub hardships: Vec<(GoingShort, Hardships)>,
    pub cut_short: Option<CutShort>,
    /// In the order of their points.
    pub intents: Vec<Intent>,
    /// These two were asked for once the leg had used the old ones, and take effect when it ends.
    pub route_edits: Vec<WaitingEdit>,
    pub next_orders: Vec<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Answer {
    /// With what it was called on, to tell if that has changed since.
    Called {
        verdict: Verdict,
        basis: Basis,
        reason: String,
    },
    Faces {
        faces: Faces,
        attempt: u32,
    },
    /// Enough faces for any critical hit.
    Dice {
        die: Die,
        faces: Vec<u8>,
        attempt: u32,
    },
}

impl Answer {
    pub const DAMAGE_FACES: usize = 12;

    pub fn called(&self) -> Option<Verdict> {
        if let Self::Called { verdict, .. } = self { Some(*verdict) } else { None }
    }
}

/// A point in a leg: at this step and round, once these of its rolls and so many of its scenes were done.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Point {
    /// `None` is before the party sets out on the leg.
    pub step: Option<LegStep>,
    #[serde(skip_serializing_if = "super::is_zero")]
    pub round: u8,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<CharacterId>,
    pub scenes: usize,
}

impl Point {
    fn order(&self) -> (Option<LegStep>, u8, usize, usize) {
        (self.step, self.round, self.saves.len(), self.scenes)
    }
}

/// Something that the GM did between the rolls. It stays at the point where it was done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Intent {
    /// Counted within the leg.
    pub id: usize,
    pub point: Point,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meaning {
    Change(Change),
    Remark(Remark),
    Story(Story),
}

/// It holds the ids of the stretches that it makes, so that later edits and events can name them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WaitingEdit {
    pub edit: RouteEdit,
    pub first_id: StretchId,
}

/// A character at exhaustion 6, and what took them there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collapse {
    pub who: CharacterId,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    BeforeTheLeg,
    Step(LegStep),
    /// A change by the GM, by its id.
    Change(usize),
    /// One round of a step that has several.
    Round(LegStep, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    ClingsToLife,
    TravelsNoFurther,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuskChoice {
    MakeCamp,
    MarchAnHour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RanOut {
    pub food: bool,
    pub water: bool,
}

/// A shortage that the GM is asked about. Ending the journey in mid-leg may bring a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GoingShort {
    pub shortage: Shortage,
    pub is_cut_short: bool,
}

/// How the GM ends a journey before its route is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CutShort {
    /// With the time and supplies that the rest of the route takes.
    ArriveNow,
    /// By magic, which takes no time and shows nothing of the way.
    ArriveAtOnce,
    Abandon,
}

pub(crate) fn find<'a, K: PartialEq, V>(list: &'a [(K, V)], key: &K) -> Option<&'a V> {
    list.iter().find(|(other, _)| other == key).map(|(_, value)| value)
}

/// Sets the value for a key in a short list.
pub(crate) fn put<K: PartialEq, V>(list: &mut Vec<(K, V)>, key: K, value: V) {
    match list.iter_mut().find(|(other, _)| *other == key) {
        Some((_, old)) => *old = value,
        None => list.push((key, value)),
    }
}

impl Inputs {
    /// The party has taken a new course, or turned back and not turned again.
    pub fn leaves_the_way(&self) -> bool {
        let edits = || self.route_edits.iter().map(|waiting| &waiting.edit);
        let turns = edits().filter(|edit| matches!(edit, RouteEdit::TurnBack)).count();
        turns % 2 == 1 || edits().any(|edit| matches!(edit, RouteEdit::Replace(..)))
    }

    /// Nothing has been rolled or played, so the party is still between legs.
    pub fn is_fresh(&self) -> bool {
        let has_played = self.scenes.iter().any(|(_, scene)| scene.outcome.is_some());
        self.answers.is_empty() && !self.has_set_off && !has_played && self.night.settled.is_none()
    }

    /// Returns its id. After a correction the leg may stand earlier than intents that it already has.
    pub fn add_intent(&mut self, point: Point, meaning: Meaning) -> Checked<usize> {
        limits::at_most(self.intents.len() + 1, limits::INPUTS_IN_A_LEG, "changes in one leg")?;
        let id = self.intents.iter().map(|intent| intent.id.saturating_add(1)).max().unwrap_or(0);
        let at = self.intents.partition_point(|intent| intent.point.order() <= point.order());
        self.intents.insert(at, Intent { id, point, meaning });
        Ok(id)
    }

    pub fn scene_mut(&mut self, id: SceneId) -> &mut SceneInput {
        let at = self.scenes.iter().position(|(other, _)| *other == id).unwrap_or(self.scenes.len());
        if at == self.scenes.len() {
            self.scenes.push((id, SceneInput::default()));
        }
        &mut self.scenes[at].1
    }

    pub fn forget_remarks(&mut self) {
        self.intents.retain(|intent| !matches!(intent.meaning, Meaning::Remark(_)));
    }

    pub fn check(&self) -> Checked {
        for order in &self.next_orders {
            if let Order::LegDays(days) = order {
                limits::leg(*days)?;
            }
        }
        self.earlier_checks.iter().try_for_each(crate::settings::check_encounters)?;
        self.scenes.iter().filter_map(|(_, scene)| scene.answered.as_ref()).try_for_each(Planned::check)?;
        self.answers.iter().try_for_each(|(_, answer)| match answer {
            Answer::Called { verdict: Verdict::Total { total, .. }, .. } => limits::within(*total, -99, 999, "A total"),
            Answer::Dice { faces, .. } => limits::whole(faces.len() == Answer::DAMAGE_FACES),
            Answer::Called { .. } | Answer::Faces { .. } => Ok(()),
        })
    }
}
