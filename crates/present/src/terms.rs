//! The rules' own terms, and what they do.

use crate::Named;
use campaign::Settings;
use rules::{Biome, Check, ConditionId, Edition, Job, TravelMode};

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
