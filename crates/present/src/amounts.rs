//! Times and distances as they are said at the table, with no decimals.

use crate::words::count;
use campaign::{Measure, Settings, Stretch};
use rules::{Days, Unit};

/// From here up, a fraction adds nothing.
const ROUND_FROM: f64 = 10.0;

/// A number of quarters: "1¼".
pub fn quarters(quarters: u32) -> String {
    let whole = if (1..4).contains(&quarters) { String::new() } else { (quarters / 4).to_string() };
    whole + ["", "¼", "½", "¾"][quarters as usize % 4]
}

/// To the nearest half while it is small, and never 0 for something that is not: "2½", "47".
pub fn rounded(amount: f64) -> String {
    if amount >= ROUND_FROM {
        return (amount.round() as u64).to_string();
    }
    quarters(2 * ((amount * 2.0).round() as u32).max(u32::from(amount > 0.0)))
}

/// "half a day", "1¾ days", "about 47 days". Only a whole number of quarters is given as exact.
pub fn days(days: Days) -> String {
    let length = days.to_f64();
    let nearest = (length * 4.0).round() as u32;
    if Days::ONE.scaled(nearest.into(), 4) == days {
        return match nearest {
            0 => "no time".into(),
            1 => "a quarter of a day".into(),
            2 => "half a day".into(),
            3 => "three quarters of a day".into(),
            _ => count(quarters(nearest), "day", "days"),
        };
    }
    match length {
        ..0.125 => "under an hour".into(),
        ..0.4 => "a few hours".into(),
        ..0.6 => "about half a day".into(),
        ..0.9 => "most of a day".into(),
        ..1.25 => "about a day".into(),
        _ => format!("about {} days", rounded(length)),
    }
}

/// How many whole days something lasts: "2 days", "less than a day".
pub fn whole_days(days: Days) -> String {
    match days.floor() {
        0 => "less than a day".into(),
        whole => count(whole, "day", "days"),
    }
}

/// These stretches together, in the GM's measure: "36 miles", or "1½ days". Transport or difficult ground changes the days, and not the miles.
pub fn route<'a>(stretches: impl IntoIterator<Item = &'a Stretch>, settings: &Settings) -> String {
    extent(stretches.into_iter().map(|stretch| stretch.extent(settings.measure)).sum(), settings)
}

/// A [`Stretch::extent`].
pub fn extent(length: Days, settings: &Settings) -> String {
    if settings.measure == Measure::Days && length > Days::ZERO { days(length) } else { ground(length, settings) }
}

/// The same as [`ground`] but for hexes, which may be too coarse to tell two distances apart: "18 miles (3 hexes)".
pub fn exact_ground(length: Days, settings: &Settings) -> String {
    match settings.measure {
        Measure::Hexes => format!("{} miles ({})", rounded(Unit::Miles.amount(length)), ground(length, settings)),
        _ => ground(length, settings),
    }
}

/// A distance beside a time, where a second number of days would puzzle: miles stand in for those.
pub fn ground(length: Days, settings: &Settings) -> String {
    let (unit, one, many) = match settings.measure {
        Measure::Days | Measure::Miles => (Unit::Miles, "mile", "miles"),
        Measure::Kilometres => (settings.unit(), "km", "km"),
        Measure::Hexes => (settings.unit(), "hex", "hexes"),
    };
    match rounded(unit.amount(length)).as_str() {
        "½" => format!("half a {one}"),
        amount => count(amount, one, many),
    }
}
