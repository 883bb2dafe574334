//! What a character's card shows.

use super::kit::*;
use present::card::{Badge, Card};
use rules::Edition;

/// With `explains`, exhaustion says what it does.
pub fn card_face(card: &Card, badges: &[Badge], roles: &str, explains: Option<Edition>) -> Vec<AnyView> {
    let (left, most) = card.hit_dice;
    let pips = (0..most.min(20)).map(|die| span(if die < left { "pip full" } else { "pip" }, ""));
    let conditions = card.badges(badges).map(|badge| {
        block(
            if badge.positive { "badge good" } else { "badge bad" },
            vec![span("", &badge.name), span("extra", &format!(" {} ", badge.effect()))],
        )
    });
    let exhaustion = (card.exhaustion > 0).then(|| {
        let effect = explains.map(|edition| format!(": {}", words::exhaustion_effect(card.exhaustion, edition)));
        span("badge bad strong", &format!("Exhaustion {}{}", card.exhaustion, effect.unwrap_or_default()))
    });
    let slots = card.slots.iter().map(|&(level, left, most)| {
        let name = if level == 0 { "Pact".into() } else { words::ordinal(level) };
        // Where room is short, only the first letter of the name and what is left are shown.
        let (short, rest) = name.split_at(1);
        let parts = vec![
            span("hint", short),
            span("hint extra", rest),
            span("", &format!(" {left}")),
            span("extra", &format!("/{most} ")),
        ];
        block(if left < most { "slot spent" } else { "slot" }, parts)
    });
    let spent: Vec<_> = card.spent.iter().map(|(name, left, most)| format!("{name} {left}/{most}")).collect();
    vec![
        block(
            "card-head",
            vec![span("name", &card.name), span("hint", if card.present { roles } else { "sitting out" })],
        ),
        span("hint calling", &card.calling),
        block(
            "dice",
            vec![
                block(if most > 8 { "pips many" } else { "pips" }, pips.collect()),
                span("count", &format!("{left}/{most}")),
                span("hint", " Hit Dice "),
            ],
        ),
        block("badges", exhaustion.into_iter().chain(conditions).collect()),
        block(if card.slots.len() > 4 { "slots many" } else { "slots" }, slots.collect()),
        span("hint spent-features", &spent.join(", ")),
    ]
}
