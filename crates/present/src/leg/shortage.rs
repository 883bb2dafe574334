//! The question that a shortage puts to the GM.

use crate::choices::Choice;
use crate::journal::Writer;
use crate::{terms, words};
use campaign::Moment;
use rules::{Hardships, Hunger, LegStep, Shortage};

/// "Short of food for 2 days, and short of water for a day".
pub fn shortage_title(Shortage { food, water }: Shortage) -> String {
    let without = |what: &str, days: u8| match days {
        0 => String::new(),
        1 => format!("short of {what} for a day"),
        _ => format!("short of {what} for {days} days"),
    };
    if food == water {
        return words::capitalised(&without("food and water", food));
    }
    words::capitalised(&words::joined(&[without("food", food), without("water", water)], ", and "))
}

/// What the GM can make of it in this mode.
pub fn hardships(shortage: Shortage, moment: &Moment) -> Vec<Choice<Hardships>> {
    let writer = Writer { settings: &moment.settings, names: &moment.names(), mode: moment.plan.mode };
    let Some(dc) = moment.leg_numbers.map(|leg| leg.dc_at(&moment.numbers, LegStep::Hunger)) else { return Vec::new() };
    let choice = |value: Hardships| {
        let levels = words::count(shortage.water, "level", "levels");
        let hunger = value.hunger.map_or(String::new(), |hunger| match hunger {
            Hunger::Saves => {
                format!("{} each at DC {dc}, or exhaustion", words::count(shortage.food, "Con save", "Con saves"))
            }
            _ => terms::condition_effect(rules::ConditionId::HUNGRY, &moment.settings),
        });
        let thirst = if value.thirst { format!("{levels} of exhaustion each") } else { String::new() };
        let label = if value == Hardships::default() {
            "Let it pass".into()
        } else {
            words::capitalised(&writer.hardships(value))
        };
        Choice { value, label, detail: words::joined(&[thirst, hunger], ", then ") }
    };
    shortage.hardships(moment.plan.mode).into_iter().map(choice).collect()
}
