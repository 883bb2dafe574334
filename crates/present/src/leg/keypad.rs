//! What the keypad shows for one roll.

use crate::journal::Row;
use crate::{Named, status, weather, words};
use campaign::Moment;
use campaign::leg::{Asked, Roll};
use rules::{LegStep, Test, Tier, Verdict};
use std::ops::RangeInclusive;

/// With no bonus on the sheet, a total this much higher than the dice is still likely.
const UNKNOWN_BONUS: i16 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct KeypadView {
    pub roll: Roll,
    /// `Some` for a roll that is being corrected.
    pub verdict: Option<Verdict>,
    /// "Rook navigates".
    pub title: String,
    /// "Navigation DC 15".
    pub target: String,
    /// What the total includes or, for a correction, what came of it.
    pub explanation: String,
    /// "60% to succeed".
    pub chance: String,
    pub peril: String,
    pub keys: Keys,
    /// The results that can be named, each with its chance if that is known.
    pub tiers: Vec<(Tier, String)>,
    pub can_crit: bool,
}

/// What each total would come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys {
    /// Totals outside it can still be entered, since a spell may add to a roll.
    pub likely: RangeInclusive<i16>,
    /// By total, from 1. Empty for a roll that has no DC.
    tiers: Vec<Tier>,
}

impl Keys {
    /// The keys for a d20 test run from 1 to this.
    pub const LAST: i16 = 30;

    pub fn tier(&self, total: i16) -> Option<Tier> {
        self.tiers.get(usize::try_from(total - 1).ok()?).copied()
    }
}

/// For a keypad that has not been asked anything yet.
impl Default for KeypadView {
    fn default() -> Self {
        Self {
            roll: Roll::new(LegStep::Done, Default::default()),
            verdict: None,
            title: String::new(),
            target: String::new(),
            explanation: String::new(),
            chance: String::new(),
            peril: String::new(),
            keys: Keys { likely: 1..=Keys::LAST, tiers: Vec::new() },
            tiers: Vec::new(),
            can_crit: false,
        }
    }
}

impl KeypadView {
    /// `None` for a row that is no roll.
    pub fn of(row: &Row, moment: &Moment) -> Option<Self> {
        let ask = moment.ask(row.roll?)?;
        let test = match ask.asked {
            Asked::Test(test) => Some(test),
            Asked::Damage(_) => None,
        };
        let (low, high) = ask.asked.range();
        let likely = low..=if ask.missing().is_some() { high + UNKNOWN_BONUS } else { high };
        let tier_of = |total| test?.tier(Verdict::Total { total, natural_20: false });
        let explanation = match (row.verdict, test) {
            (Some(_), _) => words::joined(&[row.sentence().as_str(), row.stale.as_deref().unwrap_or_default()], " "),
            (None, Some(_)) => format!("d20 + {}. {}", row.terms(), origin_of_dc(row, moment).unwrap_or_default()),
            (None, None) if row.step == LegStep::Finds => format!("{}: the rations found in a day.", row.terms()),
            (None, None) => format!("{}. {}.", row.terms(), status::pool(moment).unwrap_or_default()),
        };
        Some(Self {
            roll: ask.roll,
            verdict: row.verdict,
            title: title(row),
            target: row.dc.map(|dc| format!("{} DC {dc}", row.step.name())).unwrap_or_default(),
            explanation,
            chance: row.odds.map(|odds| format!("{} to succeed", words::percent(odds.success()))).unwrap_or_default(),
            peril: row.peril.clone().unwrap_or_default(),
            keys: Keys { likely, tiers: (1..=Keys::LAST).map_while(tier_of).collect() },
            tiers: test.map(|test| named_results(&test, row)).unwrap_or_default(),
            can_crit: test.is_some_and(|test| test.can_crit),
        })
    }
}

fn title(row: &Row) -> String {
    let name = &row.name;
    match row.step {
        _ if !row.is_pending() => format!("Correct {name}’s roll"),
        step if step.is_save() => format!("{name} saves"),
        LegStep::Forage => format!("{name} forages"),
        LegStep::Finds => format!("{name} rolls for the find"),
        LegStep::Orientation | LegStep::Navigation => format!("{name} navigates"),
        LegStep::Damage => format!("{name} rolls for progress"),
        LegStep::Camp => format!("{name} makes camp"),
        _ => format!("{name} rolls"),
    }
}

/// "The DC is 15 for Forest, +3 for downpour and +2 for the pace."
fn origin_of_dc(row: &Row, moment: &Moment) -> Option<String> {
    let parts = moment.leg_numbers?.dc_parts(&moment.numbers, row.step);
    let base = match row.step {
        LegStep::ForcedMarch | LegStep::Hunger => parts.base.to_string(),
        _ => format!(
            "{} for {}",
            parts.base,
            words::brief_name(&moment.settings.terrain(moment.stretch.as_ref()?.terrain).name)
        ),
    };
    let added = [
        (parts.weather, words::lower(weather::name(moment.leg.as_ref()?.sky.kind, &moment.settings))),
        (parts.pace, "the pace".into()),
        (parts.hours, words::count(parts.hours, "extra hour", "extra hours")),
        (row.dc? - parts.total(), "your ruling".into()),
    ];
    let added =
        added.into_iter().filter(|(by, _)| *by != 0).map(|(by, why)| format!("{} for {why}", words::signed(by)));
    let said: Vec<_> = [base].into_iter().chain(added).collect();
    let why = if row.step == LegStep::Hunger { " There is one save for each day without food." } else { "" };
    Some(format!("The DC is {}.{why}", words::list(&said)))
}

fn named_results(test: &Test, row: &Row) -> Vec<(Tier, String)> {
    let possible = Tier::ALL.into_iter().filter(|&tier| test.tier(Verdict::Named(tier)) == Some(tier));
    possible.map(|tier| (tier, row.odds.map(|odds| words::percent(odds.chance(tier))).unwrap_or_default())).collect()
}
