//! How numbers, names and lists are written.

use crate::Named;
use campaign::journal::Names;
use std::fmt::Display;

/// For the Travel screen and its notices, where a name of 200 characters would push everything else aside.
pub fn brief_names(names: &Names) -> Names {
    names.map(brief_name)
}

pub fn brief_name(name: &str) -> String {
    shortened(name, 24)
}

/// Those that are not empty, with `separator` between them.
pub fn joined<T: AsRef<str>>(parts: &[T], separator: &str) -> String {
    parts.iter().map(|part| part.as_ref().trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// With a true minus sign.
pub fn integer(value: impl Into<i32>) -> String {
    value.into().to_string().replace('-', "−")
}

pub fn signed(value: impl Into<i32>) -> String {
    let value = value.into();
    if value < 0 { integer(value) } else { format!("+{value}") }
}

/// For a field: to two decimals at most, and never 0 for something that is not.
pub fn number(value: f64) -> String {
    let hundredths = ((value * 100.0).round() as u64).max(u64::from(value > 0.0));
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => whole.to_string(),
        (whole, part) if part % 10 == 0 => format!("{whole}.{}", part / 10),
        (whole, part) => format!("{whole}.{part:02}"),
    }
}

pub fn count(amount: impl Display, one: &str, many: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {}", if amount == "1" { one } else { many })
}

pub fn hit_dice(dice: u8) -> String {
    count(dice, "Hit Die", "Hit Dice")
}

/// Whole percent. Only the impossible is 0% and only the certain 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1%".into(),
        100 if chance < 1.0 - 1e-9 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

/// "day 5, midday". A whole day reads as the morning after it.
pub fn time(clock: rules::Days) -> String {
    let (day, hour) = rules::Hour::at(clock);
    format!("day {day}, {}", hour.name())
}

pub fn ordinal(level: u8) -> String {
    format!("{level}{}", ["th", "st", "nd", "rd"].get(usize::from(level)).unwrap_or(&"th"))
}

/// "Bren, Vex and Rook".
pub fn list<T: AsRef<str>>(items: &[T]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// At most `most` characters, the last of them an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().count() {
        length if length <= most => text.into(),
        _ if most < 2 => text.chars().take(most).collect(),
        _ => text.chars().take(most - 1).chain(['…']).collect(),
    }
}

/// Letter by letter. `str::to_lowercase` would add 3 kB to the first load.
pub fn lower(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// For the middle of a sentence. A name with more capitals than its first keeps them all.
pub fn uncapitalised(text: &str) -> String {
    if text.chars().skip(1).any(char::is_uppercase) { text.into() } else { lower(text) }
}

/// For a sentence of ours that may have names in it.
pub fn uncapitalised_start(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}

/// "12,500".
pub fn thousands(number: u64) -> String {
    if number < 1_000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1_000), number % 1_000) }
}
