//! Entering a total with one tap. The keys stay in the page, each in its place, for every roll.

use super::Focus;
use super::steps::tier_class;
use crate::components::Button;
use crate::services::{Dialog, OpenCampaign, use_apps_dice, use_campaign, use_dialogs};
use campaign::Command;
use campaign::leg::Roll;
use leptos::prelude::*;
use present::Named;
use present::leg::{KeypadView, Keys};
use rules::{Tier, Verdict};

/// A roll with no results to name has this many more keys in their place.
const MORE_KEYS: i16 = 10;

/// The roll on the keypad, and the ways to answer it.
#[derive(Clone, Copy)]
struct Answering {
    view: ReadSignal<KeypadView>,
    /// The GM has said that the next total is a natural 20.
    is_marked: RwSignal<bool>,
    campaign: OpenCampaign,
    focus: Focus,
}

impl Answering {
    fn roll(self) -> Roll {
        self.view.read_untracked().roll
    }

    fn send(self, command: Command) {
        self.campaign.dispatch_then(command, || self.finish());
    }

    fn finish(self) {
        self.is_marked.maybe_update(std::mem::take);
        self.focus.clear();
    }

    fn enter(self, verdict: Verdict) {
        self.send(Command::Enter(self.roll(), verdict, String::new()));
    }

    fn total(self, total: i16) {
        match self.is_marked.get_untracked() {
            true => self.enter(Verdict::Total { total, natural_20: true }),
            false => self.send(Command::Total(self.roll(), total)),
        }
    }

    fn is_natural_20(self) -> bool {
        self.is_marked.get() || matches!(self.view.read().verdict, Some(Verdict::Total { natural_20: true, .. }))
    }

    fn switch_natural_20(self) {
        match self.view.get_untracked().verdict {
            Some(Verdict::Total { total, natural_20 }) => self.enter(Verdict::Total { total, natural_20: !natural_20 }),
            _ => self.is_marked.update(|is_marked| *is_marked = !*is_marked),
        }
    }
}

/// It is hidden while no roll is `asked`.
#[component]
pub fn Keypad(asked: Memo<Option<KeypadView>>, focus: Focus) -> impl IntoView {
    // While it is hidden it keeps the last roll, so that its keys are made once.
    let shown = RwSignal::new(asked.get_untracked().unwrap_or_default());
    Effect::new(move || {
        if let Some(view) = asked.get().filter(|view| *view != *shown.read_untracked()) {
            shown.set(view);
        }
    });
    view! {
        <div class="keypad" hidden=move || asked.read().is_none()>
            <KeypadBody view=shown.read_only() focus />
        </div>
    }
}

#[component]
fn KeypadBody(view: ReadSignal<KeypadView>, focus: Focus) -> impl IntoView {
    let campaign = use_campaign();
    let answering = Answering { view, is_marked: RwSignal::new(false), campaign, focus };
    // A mark is for one answer to one roll, so it outlasts a ruling and nothing else.
    let answering_what = Memo::new(move |_| (view.read().roll, view.read().verdict));
    Effect::watch(move || answering_what.get(), move |_, _, _| answering.is_marked.maybe_update(std::mem::take), false);
    let keys = Memo::new(move |_| view.read().keys.clone());
    let has_tiers = Memo::new(move |_| !view.read().tiers.is_empty());
    let key = move |total| view! { <Key total keys answering /> };
    view! {
        <div class="asking">
            <h2>{move || view.read().title.clone()}</h2>
            <span class="dc">{move || view.read().target.clone()}</span>
            <p class="hint">
                {move || view.read().explanation.clone()} " "
                <span class="peril">{move || view.read().peril.clone()}</span>
            </p>
            <span class="chance">{move || view.read().chance.clone()}</span>
        </div>
        <div class="keys" role="group" aria-label="Total">
            {(1..=Keys::LAST).map(key).collect_view()}
        </div>
        <Show
            when=move || has_tiers.get()
            fallback=move || {
                view! {
                    <div class="keys more" role="group" aria-label="Higher totals">
                        {(Keys::LAST + 1..=Keys::LAST + MORE_KEYS).map(key).collect_view()}
                    </div>
                }
            }
        >
            <div class="tiers" role="group" aria-label="Or name the result">
                {[Tier::Disaster, Tier::Fail, Tier::Success, Tier::Great]
                    .into_iter()
                    .map(|tier| view! { <NamedResult tier answering /> })
                    .collect_view()}
            </div>
        </Show>
        <Actions answering has_tiers />
    }
}

#[component]
fn Key(total: i16, keys: Memo<Keys>, answering: Answering) -> impl IntoView {
    let class = move || {
        let keys = keys.read();
        if keys.likely.contains(&total) { tier_class(keys.tier(total)) } else { "unlikely" }
    };
    view! {
        <button type="button" class=class on:click=move |_| answering.total(total)>
            {total}
        </button>
    }
}

/// It is hidden for a result that the roll cannot have.
#[component]
fn NamedResult(tier: Tier, answering: Answering) -> impl IntoView {
    let chance =
        move || answering.view.read().tiers.iter().find(|(named, _)| *named == tier).map(|(_, chance)| chance.clone());
    view! {
        <button
            type="button"
            class=tier_class(Some(tier))
            hidden=move || chance().is_none()
            aria-label=tier.name()
            aria-description=chance
            on:click=move |_| answering.enter(Verdict::Named(tier))
        >
            {tier.name()}
            " "
            <span class="odds">{chance}</span>
        </button>
    }
}

/// Those that do not apply keep their room, so that none moves.
#[component]
fn Actions(answering: Answering, has_tiers: Memo<bool>) -> impl IntoView {
    let dialogs = use_dialogs();
    let send_with_dice = use_apps_dice();
    let view = answering.view;
    let is_pending = Memo::new(move |_| view.read().verdict.is_none());
    let cannot_crit = Memo::new(move |_| !view.read().can_crit);
    let is_natural_20 = Memo::new(move |_| answering.is_natural_20());
    let let_the_app_roll = move |command| {
        if send_with_dice(command) {
            answering.finish();
        }
    };
    let is_exploring = answering.campaign.is_exploring();
    let roll_the_rest =
        move || let_the_app_roll(if is_exploring.get_untracked() { Command::RollOn } else { Command::RollTheRest });
    let another_total = move || {
        dialogs.open(Dialog::AnotherTotal { roll: answering.roll(), natural_20: answering.is_marked.get_untracked() })
    };
    view! {
        <div class="actions">
            <Button on_tap=another_total>"Another total"</Button>
            <Button disabled=move || !has_tiers.get() on_tap=move || dialogs.open(Dialog::Ruling(answering.roll()))>
                "GM ruling"
            </Button>
            <Button
                spoken="Nat 20: mark a natural 20"
                disabled=cannot_crit
                pressed=is_natural_20
                on_tap=move || answering.switch_natural_20()
            >
                "Nat 20"
            </Button>
            <Button class="ahead" on_tap=move || let_the_app_roll(Command::Roll(answering.roll()))>
                {move || if is_pending.get() { "Roll this one" } else { "Roll again" }}
            </Button>
            <Show
                when=move || is_pending.get()
                fallback=move || {
                    view! {
                        <Button class="last" on_tap=move || answering.focus.clear()>
                            "Leave it as it is"
                        </Button>
                    }
                }
            >
                <Button class="primary last" icon="dices" on_tap=roll_the_rest>
                    {move || if is_exploring.get() { "Roll the whole leg" } else { "Roll the rest for me" }}
                </Button>
            </Show>
        </div>
    }
}
