//! Answering a roll in ways that the keypad lacks: any other total, or the GM's word.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, Choices, Stepper, TextField, Toggle};
use crate::services::use_campaign;
use campaign::leg::Roll;
use campaign::{Command, limits};
use leptos::ev;
use leptos::prelude::*;
use present::{Named, words};
use rules::{Edge, Tier, Verdict};

const MOST_DIGITS: usize = 3;
const REASONS: [&str; 4] = ["a spell", "a guide", "an inn", "a good idea"];
const EDGES: [(Edge, &str); 3] =
    [(Edge::Straight, "Neither"), (Edge::Advantage, "Advantage"), (Edge::Disadvantage, "Disadvantage")];

/// Digits on the screen, so that the system keyboard stays down.
#[component]
pub fn AnotherTotalDialog(roll: Roll, natural_20: bool) -> impl IntoView {
    let dialog = use_this_dialog();
    dialog.rely_on_this_leg();
    let digits = dialog.form.draft(String::new());
    let is_negative = RwSignal::new(false);
    let total = move || digits.read().parse::<i16>().ok().map(|size| if is_negative.get() { -size } else { size });
    let enter = move || match total() {
        Some(total) if natural_20 => {
            dialog.submit(|| Command::Enter(roll, Verdict::Total { total, natural_20 }, String::new()))
        }
        Some(total) => dialog.submit(|| Command::Total(roll, total)),
        None => {}
    };
    let type_digit = move |digit| digits.update(|digits| digits.extend((digits.len() < MOST_DIGITS).then_some(digit)));
    let change_sign = move || is_negative.update(|is_negative| *is_negative = !*is_negative);
    let delete_digit = move || _ = digits.write().pop();
    let key = move |digit: char| {
        view! {
            <Button repeats=true on_tap=move || type_digit(digit)>
                {digit.to_string()}
            </Button>
        }
    };
    // After a digit from the keyboard, Enter enters the total, whichever button has the focus.
    let has_typed = StoredValue::new(false);
    let keyboard = window_event_listener(ev::keydown, move |event| {
        let key = event.key();
        let digit = key.parse().ok().filter(char::is_ascii_digit);
        match (key.as_str(), digit) {
            (_, Some(digit)) => type_digit(digit),
            ("-", _) => change_sign(),
            ("Backspace", _) => delete_digit(),
            ("Enter", _) if has_typed.get_value() => enter(),
            _ => return has_typed.set_value(false),
        }
        has_typed.set_value(true);
        event.prevent_default();
    });
    on_cleanup(move || keyboard.remove());
    view! {
        <Modal title="Another total">
            <output class="typed">{move || is_negative.get().then_some("−")} {digits}</output>
            <div class="keys digits" role="group" aria-label="Digits">
                {('1'..='9').map(key).collect_view()}
                <Button spoken="Change the sign" on_tap=change_sign>
                    "±"
                </Button>
                {key('0')}
                <Button icon="delete" spoken="Delete a digit" repeats=true on_tap=delete_digit />
            </div>
            <Button class="primary" disabled=move || total().is_none() on_tap=enter>
                "Enter"
            </Button>
        </Modal>
    }
}

/// For a spell, a guide or an inn.
#[component]
pub fn RulingDialog(roll: Roll) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    dialog.rely_on_this_leg();
    let now = campaign.now();
    let (ruling, reason) = now.moment().ask(roll).and_then(|ask| ask.terms.ruling()).unwrap_or_default();
    let ruling = dialog.form.draft(ruling);
    let reason = dialog.form.draft(reason.to_owned());
    let title = format!("GM ruling: {}’s {} roll", now.moment().names().of(roll.who), roll.step.name());
    let is_for_all = RwSignal::new(false);
    let others = campaign.select(move |campaign| {
        campaign
            .moment()
            .pending()
            .iter()
            .copied()
            .filter(|other| *other != roll && other.step == roll.step)
            .collect::<Vec<_>>()
    });
    let rolls =
        move || [vec![roll], if is_for_all.get_untracked() { others.get_untracked() } else { Vec::new() }].concat();
    let apply = move || dialog.submit(|| Command::Rule(rolls(), ruling.get_untracked(), reason.get_untracked()));
    let settle = move |verdict| {
        let enter = |roll| Command::Enter(roll, verdict, reason.get_untracked());
        dialog.submit(|| Command::Together(rolls().into_iter().map(enter).collect()));
    };
    let usual_reason = move |usual: &'static str| {
        view! {
            <Button pressed=move || *reason.read() == usual on_tap=move || reason.set(usual.into())>
                {usual}
            </Button>
        }
    };
    let set_reason = move |typed: String| {
        limits::optional_name(&typed)?;
        reason.set(typed);
        Ok(())
    };
    let named = move |tier: Tier| view! { <Button on_tap=move || settle(Verdict::Named(tier))>{tier.name()}</Button> };
    let shift = move || ruling.get().dc_shift;
    view! {
        <Modal title>
            <div class="row">{REASONS.into_iter().map(usual_reason).collect_view()}</div>
            <TextField label="Reason, for the journal" value=reason on_commit=set_reason />
            <Show when=move || !others.read().is_empty()>
                <Toggle
                    label="For everyone who has yet to save"
                    is_on=is_for_all
                    on_switch=move |is_on: bool| is_for_all.set(is_on)
                />
            </Show>
            <h3>"Change the roll"</h3>
            <Choices
                label="Grant"
                options=Choice::labelled(EDGES)
                current=move || ruling.get().edge
                on_pick=move |edge: Edge| ruling.write().edge = edge
            />
            <div class="row">
                <Stepper
                    what="DC"
                    can_lower=move || { shift() > -limits::DC_SHIFT }
                    can_raise=move || { shift() < limits::DC_SHIFT }
                    on_step=move |by: i8| ruling.write().dc_shift += by
                >
                    {move || format!("DC {}", words::signed(shift()))}
                </Stepper>
                <Button class="primary" on_tap=apply>
                    "Apply"
                </Button>
            </div>
            <h3>"Or settle it without a roll"</h3>
            <div class="row">
                {Tier::ALL.into_iter().map(named).collect_view()}
                <Button on_tap=move || settle(Verdict::Skipped)>"Skip the roll"</Button>
            </div>
        </Modal>
    }
}
