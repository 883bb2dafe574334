//! What the screens show of a forecast.

use rules::Alternative;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The day of arrival, and how much there is to play.
    pub spreads: Vec<Figure>,
    pub chances: Vec<Figure>,
    pub chance_of_death: f64,
    /// How much to carry. `None` while supplies are not tracked.
    pub provisions: Option<String>,
    pub bars: Vec<Bar>,
    pub warning: Option<(String, String)>,
    pub trails: Vec<Trail>,
    pub advice: Option<Vec<Advice>>,
    pub summary: String,
    /// The summary's middle day and its last. `None` if no run arrives.
    pub arrival: Option<(u32, u32)>,
    /// Whether the deadline will be met or, with none, the summary. For the middle of a line.
    pub outlook: String,
    pub assumptions: String,
}

impl Report {
    pub fn arrives_before(&self, other: &Self) -> bool {
        self.arrival.is_some_and(|own| other.arrival.is_none_or(|other| own < other))
    }
}

/// A value, and what it is of.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub value: String,
    pub note: String,
}

/// The share of runs that arrive on these days.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// Of the first of them.
    pub number: u32,
    pub days: String,
    pub share: f64,
    pub usual: bool,
}

/// One character's mean Hit Dice, by the share of the route behind them.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub name: String,
    pub most: u8,
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub alternative: Alternative,
    pub label: String,
    /// What it gains and costs.
    pub effect: String,
}
