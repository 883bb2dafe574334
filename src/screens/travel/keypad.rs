//! Entering a total: one tap on a grid that fits the roll.

use super::Focus;
use super::leg::tier_class;
use crate::components::button::group;
use crate::components::kit::*;
use crate::screens::later::{self, Form};
use campaign::leg::Asked;
use campaign::{Moment, Refusal};
use present::journal::Row;
use rules::{Tier, Verdict};

/// With the key for any other number, four rows of seven.
const KEYS: i16 = 27;

pub fn keypad(app: App, moment: &Moment, entry: &Row, focus: Focus) -> AnyView {
    let Some(ask) = entry.roll.and_then(|roll| moment.ask(roll)) else { return ().into_any() };
    let (roll, test) = (ask.roll, if let Asked::Test(test) = ask.asked { Some(test) } else { None });
    let marked = ArcRwSignal::new(false);
    let is_marked = marked.clone();
    let send = move |command| {
        if app.run(command) {
            focus.clear();
        }
    };
    let enter = move |verdict| send(Command::Enter(roll, verdict, String::new()));
    let total = move |total| match is_marked.get_untracked() {
        true => enter(Verdict::Total { total, natural_20: true }),
        false => send(Command::Total(roll, total)),
    };
    let (low, high) = ask.asked.range();
    let (low, high) = if ask.missing().is_some() { (low, high + 7) } else { (low, high) };
    let low = low + ((high - low + 1 - KEYS) / 2).max(0);
    let keys = (low..=high.min(low + KEYS - 1)).map(|number| {
        let (total, tier) =
            (total.clone(), test.and_then(|test| test.tier(Verdict::Total { total: number, natural_20: false })));
        Button::new(&words::integer(number)).class(tier.map_or("", tier_class)).on(move || total(number))
    });
    let any = total.clone();
    let other = Button::symbol("ellipsis", "Another number").on(move || ask_any_number(app, any.clone()));
    let tiers = test
        .iter()
        .flat_map(|test| Tier::ALL.into_iter().filter(|&tier| test.tier(Verdict::Named(tier)) == Some(tier)));
    let tiers =
        tiers.map(|tier| Button::new(tier.name()).class(tier_class(tier)).on(move || enter(Verdict::Named(tier))));
    let verdict = entry.verdict;
    let natural = live(move || {
        let marked = marked.clone();
        let is_natural = marked.get() || matches!(verdict, Some(Verdict::Total { natural_20: true, .. }));
        Button::new("Nat 20").spoken("Nat 20: mark a natural 20").pressed(is_natural).on(move || match verdict {
            Some(Verdict::Total { total, natural_20 }) => enter(Verdict::Total { total, natural_20: !natural_20 }),
            _ => marked.update(|marked| *marked = !*marked),
        })
    });
    let dc = test.map(|test| format!("DC {}", test.dc)).unwrap_or_default();
    let includes =
        if test.is_some() { format!("Include d20 + {}.", entry.terms()) } else { format!("{}.", entry.terms()) };
    let last = match entry.is_pending() {
        true => Button::new("Roll the rest for me")
            .icon("dices")
            .primary()
            .on(move || roll_or_ask(app, Command::RollTheRest, focus)),
        false => Button::new("Leave it as it is").on(move || focus.clear()),
    };
    panel(
        &format!("{}’s {}", entry.name, if test.is_none() { "damage" } else { "total" }),
        vec![span("dc", &dc)],
        vec![
            text("hint includes", &includes),
            group("Total", "keys", keys.chain([other]).collect()),
            group("Or name the result", "tiers", tiers.collect()),
            block(
                "actions",
                vec![
                    Button::new(if entry.is_pending() { "Roll this one" } else { "Roll again" })
                        .on(move || roll_or_ask(app, Command::Roll(roll), focus)),
                    when(test.is_some_and(|test| test.can_crit), || natural),
                    when(test.is_some(), || Button::new("GM ruling").on(move || later::ask(app, Form::Ruling(roll)))),
                ],
            ),
            last,
        ],
    )
}

fn roll_or_ask(app: App, command: Command, focus: Focus) {
    match app.attempt(command) {
        Ok(()) => focus.clear(),
        Err(Refusal::NeedsBonus { who, bonus }) => later::ask(app, Form::Bonus(who, bonus)),
        Err(why) => app.refuse(why.to_string()),
    }
}

/// Digits on the screen, so that the system keyboard stays down.
fn ask_any_number(app: App, enter: impl Fn(i16) + Clone + Send + Sync + 'static) {
    app.ask("Another total", move || {
        let (typed, enter) = (RwSignal::new(0i16), enter.clone());
        let digit = |digit: i16| {
            Button::new(&digit.to_string()).on(move || {
                typed.update(|it| {
                    *it = if it.abs() < 100 { *it * 10 + if *it < 0 { -digit } else { digit } } else { *it }
                })
            })
        };
        let sign = Button::new("±").spoken("Change the sign").on(move || typed.update(|it| *it = -*it));
        let back = Button::symbol("delete", "Delete a digit").on(move || typed.update(|it| *it /= 10));
        let done = Button::new("Enter").primary().on(move || {
            enter(typed.get_untracked());
            app.close();
        });
        let keys = (1..=9).map(digit).chain([sign, digit(0), back]).collect();
        vec![live(move || text("typed", &words::integer(typed.get()))), group("Digits", "keys digits", keys), done]
            .into_any()
    });
}
