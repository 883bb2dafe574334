//! One page of rules for the players, as this campaign plays them.

use super::TableRules;
use crate::Named;
use crate::document::{Block, Document};
use crate::words::{self, signed};
use rules::{Check, Edition, LegStep, Mood};

pub fn handout(TableRules { mode, settings, tracks_supplies, is_exploring }: &TableRules) -> Document {
    let book = &settings.rulebook;
    let mut blocks = vec![Block::Title("How travel works".into())];
    let mut section = |title: &str, lines: &[(bool, &str)]| {
        let lines: Vec<String> = lines.iter().filter(|line| line.0).map(|line| line.1.into()).collect();
        if !lines.is_empty() {
            blocks.extend([Block::Heading(title.into()), Block::List(lines)]);
        }
    };
    let (wears, has_tiers) = (mode.takes_hit_dice(), mode.rules().has_tiers);
    let [saves, orients, camps] = [LegStep::Travel, LegStep::Orientation, LegStep::Camp].map(|step| mode.has(step));
    let is_daily = mode.rules().leg_is_a_day;
    let can_veer = *is_exploring && book.exploring.gets_lost;
    section(
        "Every roll",
        &[
            (true, "Call out your finished total. One helper who is proficient gives you advantage."),
            (has_tiers, "Great is 5 or more over the DC. A disaster is 5 or more under it."),
            (wears, "A quarter or a half is of your maximum Hit Dice, rounded down, and at least 1."),
        ],
    );
    section(
        "Travel: everyone makes a Constitution save",
        &[(saves, "Great: regain 1 Hit Die. Fail: lose a quarter. Disaster: lose a half.")],
    );
    let skill = if orients { "Intelligence (cartographer’s tools)" } else { "Wisdom (Survival)" };
    let pace = format!(
        "A slow pace is {} to the DC and your progress, and takes a third longer. A fast one is {}, and takes a third less.",
        signed(book.slow_shift),
        signed(book.fast_shift)
    );
    let daily_pace = match book.edition {
        Edition::Y2014 => {
            "A slow, regular or fast day covers 18, 24 or 30 miles. Slow is +5 to this roll, and fast −5."
        }
        Edition::Y2024 => {
            "A slow, regular or fast day covers 18, 24 or 30 miles. Slow gives this roll advantage, and fast disadvantage."
        }
    };
    section(
        &format!("{}: one of you rolls {skill}", words::check_name(Check::Navigate, *mode)),
        &[
            (
                mode.has(LegStep::Damage),
                "A hit wears the journey down by one die for each point of proficiency bonus, plus Wisdom and pace. A miss costs a day. Roads always hit.",
            ),
            (mode.rules().has_pace && !is_daily, &pace),
            (is_daily, daily_pace),
            (is_daily && !can_veer, "A failure halves the day’s ground. On a road or a river, nobody rolls."),
            (
                is_daily && can_veer,
                "A failure turns you off your heading for the day. On a road or a river, nobody rolls.",
            ),
            (is_daily, "If exhaustion has halved anyone’s speed as the day starts, the pace is slow."),
            (mode.has(LegStep::Damage) && book.criticals, "A natural 20 always hits, and doubles the dice."),
            (mode.has(LegStep::Boon), "Great: choose +¼ speed, or advantage for all on the next Travel save."),
            (orients, "Fail or disaster: −¼ speed on the next leg."),
            (camps, "Disaster: disadvantage on tonight’s Camp check."),
        ],
    );
    section(
        "Exploring",
        &[
            (
                *is_exploring,
                "Name a heading: any hex, near or far. If you reach it with ground left, name another or make camp.",
            ),
            (*is_exploring, "Searching a hex takes as long as crossing it, and finds what is hidden there."),
            (can_veer, "The GM does not say how the navigator’s roll went. Your map shows where you believe you are."),
            (can_veer && orients, "After a disaster, you turn off your heading for the whole of the next leg."),
            (
                can_veer,
                "You find out on a success by 5 or more, at a road, a settlement or a place that you know, or where the way is barred.",
            ),
        ],
    );
    section(
        "Forced march: everyone makes a Constitution save each hour",
        &[(
            mode.has(LegStep::ForcedMarch),
            "At dusk you may march up to 8 hours more, of 2, 3 or 4 miles by pace. The DC is 10 plus the extra hours so far. Fail, and you gain a level of exhaustion.",
        )],
    );
    section(
        "Camp: one of you rolls Wisdom (Survival)",
        &[
            (
                camps,
                "Great: all regain a half and one resource, and gain a good condition. Success: a quarter and one resource.",
            ),
            (camps, "Fail: all lose 1 Hit Die and gain a bad condition. Disaster: a quarter, and a bad condition."),
            (
                camps,
                "A resource is one long-rest feature, or all your slots of one level. Pact slots and short-rest features always return. Sleep alone gives nothing else back.",
            ),
        ],
    );
    let [good, bad] = [Mood::Positive, Mood::Negative].map(|mood| {
        let each = book
            .conditions_of(mood)
            .map(|(id, _)| format!("{} ({})", settings.condition_name(id), words::condition_effect(id, settings)));
        each.collect::<Vec<_>>().join(", ")
    });
    section(
        "Conditions last through the next camp",
        &[(camps, &format!("Good: {good}.")), (camps, &format!("Bad: {bad}."))],
    );
    let levels = match book.edition {
        Edition::Y2014 => {
            format!("Levels 1 to 5 add, in turn: {}. Level 6 is death.", words::exhaustion_effect(5, book.edition))
        }
        Edition::Y2024 => "Each level is −2 on d20 tests and −5 feet of speed. Level 6 is death.".into(),
    };
    section(
        &format!("Exhaustion ({} rules)", book.edition.name()),
        &[
            (
                wears,
                "Losing more Hit Dice than you have gives one level. Regaining any removes one. Two days in a settlement restore everything.",
            ),
            (true, &levels),
            (is_daily, "Every night is an ordinary long rest, which removes one level."),
            (mode.rules().long_rests && !is_daily, "Between legs you may take an ordinary long rest."),
            (camps && book.camp_eases, "Every camp also removes one level."),
            ((wears || is_daily) && book.one_level_a_leg, "You gain at most one level in a leg."),
        ],
    );
    section(
        "Supplies",
        &[
            (
                *tracks_supplies,
                "Everyone uses a ration of food and one of water a day. An Outlander feeds six where the land allows; goodberry feeds ten for a slot.",
            ),
            (
                *tracks_supplies,
                "To forage, roll Wisdom (Survival): a success finds 1d6 + Wisdom rations of each for every day of the leg. You cannot at a fast pace or while finding the way, and you keep no watch.",
            ),
            (
                *tracks_supplies,
                "A day without water can cost a level of exhaustion, and one without food a DC 10 Constitution save against one. That night removes none.",
            ),
        ],
    );
    Document(blocks)
}
