//! How numbers and the rules' own terms are written and read.

use crate::Named;
use campaign::Settings;
use campaign::journal::Names;
use rules::{Biome, Check, ConditionId, Edition, Job, TravelMode};
use std::fmt::Display;

pub fn check_name(check: Check, mode: TravelMode) -> &'static str {
    check.step_in(mode).name()
}

pub fn mode_line(mode: TravelMode) -> &'static str {
    match mode {
        TravelMode::ThreeChecks => "For a road that wears the party down, so that they arrive with less than they had.",
        TravelMode::JourneyHp => "For a road full of story, with a scene after every roll and nothing lost.",
        TravelMode::DayByDay => "For the game’s ordinary travel, with no new rules for your table to learn.",
        TravelMode::Combined => "For hardship and story at once, with the most rolls in a leg.",
        _ => "",
    }
}

/// What the holder of a job does: "navigates".
pub fn job_verb(job: Job) -> &'static str {
    match job {
        Job::Navigate => "navigates",
        Job::Camp => "camps",
        _ => "",
    }
}

pub fn danger(danger: rules::Danger) -> String {
    match danger {
        rules::Danger::Safe => "safe".into(),
        danger => format!("{} danger", danger.name().to_lowercase()),
    }
}

pub fn difficult_ground_hint(biome: Biome) -> &'static str {
    match biome {
        Biome::Gentle => "almost never difficult terrain",
        Biome::Moderate => "sometimes difficult terrain",
        Biome::Harsh => "almost always difficult terrain",
    }
}

/// What a condition does: "+d4 on saves".
pub fn condition_effect(id: ConditionId, settings: &Settings) -> String {
    let effects = settings.rulebook.condition(id).map_or(&[][..], |condition| &condition.effects);
    let names: Vec<_> = effects.iter().map(|effect| effect.name()).collect();
    if names.is_empty() { "no effect on rolls".into() } else { names.join("; ") }
}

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

/// What each level adds, from the first.
pub const EXHAUSTION_2014: [&str; 5] = [
    "disadvantage on checks",
    "half speed",
    "disadvantage on attacks and saves",
    "half maximum hit points",
    "speed 0 (must be carried)",
];

/// What a level of exhaustion does.
pub fn exhaustion_effect(level: u8, edition: Edition) -> String {
    match (level, edition) {
        (6.., _) => "death, unless the GM rules otherwise".into(),
        (_, Edition::Y2014) => EXHAUSTION_2014[..level.into()].join(", "),
        (_, Edition::Y2024) => format!("−{} on d20 tests, −{} feet of speed", 2 * level, 5 * level),
    }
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

/// A number as people type it: `2.5`, `2,5`, `1/3`, `1 1/2`, `+3` or `−1`.
pub fn parse_number(text: &str) -> Result<f64, &'static str> {
    const NOT_A_NUMBER: &str = "Type a number, such as 3, 1.5 or 1/3.";
    let text = text.trim().replace(['−', '–'], "-");
    if text.split_once(',').is_some_and(|(whole, part)| part.len() == 3 && whole != "0") {
        return Err("That comma could mark thousands or decimals. Leave it out, or use a point.");
    }
    let decimal = |text: &str| text.trim().replace(',', ".").parse::<f64>().map_err(|_| NOT_A_NUMBER);
    let value = match text.split_once('/') {
        Some((above, below)) => {
            let (whole, above) = above.trim().split_once(' ').unwrap_or(("0", above));
            decimal(whole)? + decimal(above)? / decimal(below)?
        }
        None => decimal(&text)?,
    };
    if value.is_finite() { Ok(value) } else { Err(NOT_A_NUMBER) }
}
