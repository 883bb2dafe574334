//! One page of rules for the players, as this campaign plays them.

use super::TableRules;
use crate::Named;
use crate::document::{Block, Document};
use crate::terms;
use crate::words::signed;
use rules::{Check, Edition, LegStep, Mood};

pub fn handout(rules: &TableRules) -> Document {
    let sections = [
        every_roll(rules),
        travel(rules),
        finding_the_way(rules),
        exploring(rules),
        forced_march(rules),
        camp(rules),
        conditions(rules),
        exhaustion(rules),
        supplies(rules),
    ];
    let sections = sections.into_iter().filter(|section| !section.lines.is_empty());
    let blocks = sections.flat_map(|Section { title, lines }| [Block::Heading(title), Block::List(lines)]);
    Document([Block::Title("How travel works".into())].into_iter().chain(blocks).collect())
}

/// One with no lines is left out.
struct Section {
    title: String,
    lines: Vec<String>,
}

impl Section {
    fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), lines: Vec::new() }
    }

    fn says(self, line: &str) -> Self {
        self.says_if(true, &[line])
    }

    fn says_if(mut self, applies: bool, lines: &[&str]) -> Self {
        if applies {
            self.lines.extend(lines.iter().map(ToString::to_string));
        }
        self
    }
}

impl TableRules {
    fn can_veer(&self) -> bool {
        self.is_exploring && self.settings.rulebook.exploring.gets_lost
    }
}

fn every_roll(TableRules { mode, .. }: &TableRules) -> Section {
    let results = match mode.rules().has_tiers {
        true => {
            "Great: 5 or more over the DC. Success: the DC, or up to 4 over. Fail: 1 to 4 under. Disaster: 5 or more under."
        }
        false => "Success: the DC or more. Fail: anything less.",
    };
    Section::new("Every roll")
        .says("Call out your finished total. On a check, one helper who is proficient gives you advantage.")
        .says(results)
        .says_if(
            mode.takes_hit_dice(),
            &["A quarter or half of your Hit Dice is counted from your maximum, rounded down, and is at least 1."],
        )
}

fn travel(TableRules { mode, .. }: &TableRules) -> Section {
    Section::new("Travel: everyone makes a Constitution save").says_if(
        mode.has(LegStep::Travel),
        &[
            "Great: regain 1 Hit Die. Success: lose nothing.",
            "Fail: lose a quarter of your Hit Dice. Disaster: lose half of them.",
        ],
    )
}

fn finding_the_way(rules: &TableRules) -> Section {
    let mode = rules.mode;
    let book = &rules.settings.rulebook;
    let orients = mode.has(LegStep::Orientation);
    let skill = if orients { "Intelligence (cartographer’s tools)" } else { "Wisdom (Survival)" };
    let section = Section::new(format!("{}: one of you rolls {skill}", terms::check_name(Check::Navigate, mode)));
    if mode.rules().leg_is_a_day {
        return a_days_navigation(section, rules);
    }
    let makes_progress = mode.has(LegStep::Damage);
    let pace = format!(
        "A slow pace is {} to the DC and your progress, and takes a third longer. A fast one is {}, and takes a third less.",
        signed(book.slow_shift),
        signed(book.fast_shift)
    );
    section
        .says_if(
            makes_progress,
            &[
                "Success: roll for progress, with one die for each point of proficiency bonus, plus Wisdom and pace. A road is always a success.",
                "Fail: lose a day, and make no progress.",
            ],
        )
        .says_if(orients, &["Success: keep your speed. Fail: lose ¼ speed for the next leg."])
        .says_if(mode.has(LegStep::Boon), &["Great: as a success, and choose: gain ¼ speed for the next leg, or advantage for all on its Travel save."])
        .says_if(mode.has(LegStep::Camp), &["Disaster: as a fail, and tonight’s Camp check has disadvantage."])
        .says_if(makes_progress && book.criticals, &["A natural 20 always succeeds, and doubles the dice."])
        .says_if(mode.rules().has_pace, &[&pace])
}

fn a_days_navigation(section: Section, rules: &TableRules) -> Section {
    let pace = match rules.settings.rulebook.edition {
        Edition::Y2014 => "Slow is +5 to this roll, and fast −5.",
        Edition::Y2024 => "Slow gives this roll advantage, and fast disadvantage.",
    };
    let failure =
        if rules.can_veer() { "turn off your heading for the day" } else { "lose half of the day’s ground" };
    section
        .says(&format!("A slow, regular or fast day covers 18, 24 or 30 miles. {pace}"))
        .says(&format!("Fail: {failure}. On a road or a river, nobody rolls."))
        .says("If exhaustion has halved anyone’s speed as the day starts, the pace is slow.")
}

fn exploring(rules: &TableRules) -> Section {
    Section::new("Exploring")
        .says_if(
            rules.is_exploring,
            &[
                "Name a heading: any hex, near or far. If you reach it with ground left, name another or make camp.",
                "Searching a hex takes as long as crossing it, and finds what is hidden there.",
            ],
        )
        .says_if(
            rules.can_veer(),
            &["The GM does not say how the navigator’s roll went. Your map shows where you believe you are."],
        )
        .says_if(
            rules.can_veer() && rules.mode.has(LegStep::Orientation),
            &["After a disaster, you turn off your heading for the whole of the next leg."],
        )
        .says_if(
            rules.can_veer(),
            &["You find out on a success by 5 or more, at a road, a settlement or a place that you know, or where the way is barred."],
        )
}

fn forced_march(TableRules { mode, .. }: &TableRules) -> Section {
    Section::new("Forced march: everyone makes a Constitution save each hour").says_if(
        mode.has(LegStep::ForcedMarch),
        &["At dusk you may march up to 8 hours more, of 2, 3 or 4 miles by pace. The DC is 10 plus the extra hours so far. Fail: gain a level of exhaustion."],
    )
}

fn camp(TableRules { mode, .. }: &TableRules) -> Section {
    Section::new("Camp: one of you rolls Wisdom (Survival), for everyone").says_if(
        mode.has(LegStep::Camp),
        &[
            "Great: regain half of your Hit Dice and one resource, and gain a good condition.",
            "Success: regain a quarter of your Hit Dice and one resource.",
            "Fail: lose 1 Hit Die, and gain a bad condition.",
            "Disaster: lose a quarter of your Hit Dice, and gain a bad condition.",
            "A resource is one long-rest feature, or all your slots of one level. Pact slots and short-rest features always return. Sleep alone gives nothing else back.",
        ],
    )
}

fn conditions(TableRules { mode, settings, .. }: &TableRules) -> Section {
    let listed = |label: &str, mood: Mood| {
        let each = settings.rulebook.conditions_of(mood);
        let each =
            each.map(|(id, _)| format!("{} ({})", settings.condition_name(id), terms::condition_effect(id, settings)));
        format!("{label}: {}.", each.collect::<Vec<_>>().join(", "))
    };
    Section::new("Conditions last through the next camp")
        .says_if(mode.has(LegStep::Camp), &[&listed("Good", Mood::Positive), &listed("Bad", Mood::Negative)])
}

fn exhaustion(TableRules { mode, settings, .. }: &TableRules) -> Section {
    let book = &settings.rulebook;
    let is_daily = mode.rules().leg_is_a_day;
    let levels = match book.edition {
        Edition::Y2014 => {
            let each = (1..).zip(terms::EXHAUSTION_2014).map(|(level, effect)| format!("{level}: {effect}."));
            format!("The levels add up. {} 6: death.", each.collect::<Vec<_>>().join(" "))
        }
        Edition::Y2024 => format!("Each level is {}. Level 6 is death.", terms::exhaustion_effect(1, book.edition)),
    };
    Section::new(format!("Exhaustion ({} rules)", book.edition.name()))
        .says(&levels)
        .says_if(
            mode.takes_hit_dice(),
            &["Gain one level if you lose more Hit Dice than you have. Regaining any removes one. Two days in a settlement restore everything."],
        )
        .says_if(is_daily, &["Every night is an ordinary long rest, which removes one level."])
        .says_if(mode.rules().long_rests && !is_daily, &["Between legs you may take an ordinary long rest."])
        .says_if(mode.has(LegStep::Camp) && book.camp_eases, &["Every camp also removes one level."])
        .says_if((mode.takes_hit_dice() || is_daily) && book.one_level_a_leg, &["You gain at most one level in a leg."])
}

fn supplies(rules: &TableRules) -> Section {
    Section::new("Supplies").says_if(
        rules.tracks_supplies,
        &[
            "Everyone uses a ration of food and one of water a day. An Outlander feeds six where the land allows; goodberry feeds ten for a slot.",
            "To forage, roll Wisdom (Survival): a success finds 1d6 + Wisdom rations of each for every day of the leg. You cannot at a fast pace or while finding the way, and you keep no watch.",
            "A day without water can cost a level of exhaustion, and one without food a DC 10 Constitution save against one. That night removes none.",
        ],
    )
}
