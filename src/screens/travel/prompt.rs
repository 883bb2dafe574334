//! The large panel: the story, and under it whatever the leg asks for now.

use super::Focus;
use super::asides::Asides;
use super::checks::ChecksQuestion;
use super::keypad::Keypad;
use super::night::NightChoices;
use super::questions::{
    ArrivalQuestion, BoonQuestion, DuskQuestion, FateQuestion, NoPartyQuestion, SetOffQuestion, ShortageQuestion,
};
use super::scene::SceneCard;
use super::story::Story;
use crate::browser::page;
use crate::components::{Fetched, Remade, StandIn};
use crate::services::{use_campaign, use_display};
use campaign::CharacterId;
use campaign::leg::{Question, SceneId};
use leptos::html;
use leptos::prelude::*;
use leptos::wasm_split::{SplitLoaderError, wasm_split};
use present::leg::{KeypadView, LegView};

/// A question that is no roll.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Prompt {
    SetOff,
    Dusk,
    Boon,
    Checks,
    Scene(SceneId),
    Arrival,
    Night,
    Fate(CharacterId),
    Shortage,
    NoParty,
}

impl Prompt {
    fn of(question: &Question) -> Option<Self> {
        Some(match question {
            Question::Rolls(_) | Question::Heading | Question::Terrain(_) | Question::Over => return None,
            Question::SetOff => Self::SetOff,
            Question::Dusk { .. } => Self::Dusk,
            Question::Boon => Self::Boon,
            Question::Checks => Self::Checks,
            Question::Scene(id) => Self::Scene(*id),
            Question::Arrival => Self::Arrival,
            Question::Night(_) => Self::Night,
            Question::Collapse(collapse) => Self::Fate(collapse.who),
            Question::Shortage(_) => Self::Shortage,
            Question::NoParty => Self::NoParty,
        })
    }
}

#[derive(Clone, Copy)]
struct Later {
    prompt: fn(Prompt, Memo<LegView>, Focus) -> AnyView,
    asides: fn(Memo<LegView>) -> AnyView,
}

/// A leg opens with rolls, so the first load has only the keypad.
#[wasm_split(play, fallible, wasm_split_path = leptos::wasm_split)]
fn fetch_prompts() -> Result<Later, SplitLoaderError> {
    Ok(Later { prompt: draw_prompt, asides: |leg| view! { <Asides leg /> }.into_any() })
}

fn draw_prompt(prompt: Prompt, leg: Memo<LegView>, focus: Focus) -> AnyView {
    match prompt {
        Prompt::SetOff => view! { <SetOffQuestion /> }.into_any(),
        Prompt::Dusk => view! { <DuskQuestion /> }.into_any(),
        Prompt::Boon => view! { <BoonQuestion focus /> }.into_any(),
        Prompt::Checks => view! { <ChecksQuestion /> }.into_any(),
        Prompt::Scene(id) => view! { <SceneCard id /> }.into_any(),
        Prompt::Arrival => view! { <ArrivalQuestion /> }.into_any(),
        Prompt::Night => view! { <NightChoices leg /> }.into_any(),
        Prompt::Fate(who) => view! { <FateQuestion who /> }.into_any(),
        Prompt::Shortage => view! { <ShortageQuestion /> }.into_any(),
        Prompt::NoParty => view! { <NoPartyQuestion /> }.into_any(),
    }
}

#[component]
pub fn PromptPanel(leg: Memo<LegView>, focus: Focus) -> impl IntoView {
    let campaign = use_campaign();
    let display = use_display();
    let keypad = campaign.select(move |campaign| KeypadView::of(&focus.row()?, campaign.moment()));
    let prompt = campaign.select(move |campaign| match campaign.moment().question() {
        _ if focus.is_on_boon() => Some(Prompt::Boon),
        question => Prompt::of(question?).filter(|_| focus.row().is_none()),
    });
    let prompts = Fetched::new(fetch_prompts);
    Effect::new(move || {
        if display.has_painted() {
            prompts.attempts.start();
        }
    });
    Effect::new(move || {
        if prompts.get().is_some() {
            untrack(|| campaign.begin_play());
        }
    });
    let panel = NodeRef::<html::Section>::new();
    let keep_focus = move || panel.try_get_untracked().flatten().iter().for_each(page::catch_focus);
    let asked = Memo::new(move |_| (prompt.get(), keypad.read().is_some()));
    Effect::watch(move || asked.get(), move |_, _, _| page::after_paint(keep_focus), false);
    let draw = move || match (prompt.get(), prompts.get()) {
        (Some(prompt), Some(later)) => (later.prompt)(prompt, leg, focus),
        (Some(_), None) => view! { <StandIn attempts=prompts.attempts /> }.into_any(),
        (None, _) => ().into_any(),
    };
    let class =
        move || if matches!(prompt.get(), Some(Prompt::Scene(_))) { "panel prompt at-scene" } else { "panel prompt" };
    view! {
        <section class=class aria-label="Now" tabindex="-1" node_ref=panel>
            <Story leg />
            <Remade key=move || prompts.get().is_some()>{prompts.get().map(|later| (later.asides)(leg))}</Remade>
            <Keypad asked=keypad focus />
            <Remade key=move || (prompt.get(), prompts.get().is_some())>{draw()}</Remade>
        </section>
    }
}
