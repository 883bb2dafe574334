//! The large panel: the story, and under it whatever the leg asks for now.

use super::Focus;
use super::keypad::Keypad;
use super::night::NightChoices;
use super::questions::{ArrivalQuestion, BoonQuestion, FateQuestion, NoPartyQuestion, ShortageQuestion};
use super::scene::SceneCard;
use super::story::Story;
use crate::components::{Button, Indexed, Keyed, Lines};
use crate::services::use_campaign;
use campaign::leg::{Question, SceneId};
use campaign::party::Change;
use campaign::{Campaign, CharacterId, Command, SceneChoice};
use leptos::prelude::*;
use present::leg::{KeypadView, LegView};
use rules::Rest;

/// A question that is no roll.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Prompt {
    Boon,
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
            Question::Rolls(_) | Question::Over => return None,
            Question::Boon => Self::Boon,
            Question::Scene(id) => Self::Scene(*id),
            Question::Arrival => Self::Arrival,
            Question::Night(_) => Self::Night,
            Question::Collapse(collapse) => Self::Fate(collapse.who),
            Question::Shortage(_) => Self::Shortage,
            Question::NoParty => Self::NoParty,
        })
    }
}

#[component]
pub fn PromptPanel(leg: Memo<LegView>, focus: Focus) -> impl IntoView {
    let campaign = use_campaign();
    let keypad = campaign.select(move |campaign| KeypadView::of(&focus.row()?, campaign.moment()));
    let prompt = campaign.select(move |campaign| match campaign.moment().question() {
        _ if focus.is_on_boon() => Some(Prompt::Boon),
        question => Prompt::of(question?).filter(|_| keypad.read().is_none()),
    });
    let class =
        move || if matches!(prompt.get(), Some(Prompt::Scene(_))) { "panel prompt at-scene" } else { "panel prompt" };
    view! {
        <section class=class aria-label="Now">
            <Story leg />
            <Asides leg />
            <Keypad asked=keypad focus />
            <Keyed each=move || Vec::from_iter(prompt.get()) key=Prompt::clone let(prompt)>
                {match prompt.get_untracked() {
                    Prompt::Boon => view! { <BoonQuestion focus /> }.into_any(),
                    Prompt::Scene(id) => view! { <SceneCard leg id /> }.into_any(),
                    Prompt::Arrival => view! { <ArrivalQuestion /> }.into_any(),
                    Prompt::Night => view! { <NightChoices leg /> }.into_any(),
                    Prompt::Fate(who) => view! { <FateQuestion who /> }.into_any(),
                    Prompt::Shortage => view! { <ShortageQuestion /> }.into_any(),
                    Prompt::NoParty => view! { <NoPartyQuestion /> }.into_any(),
                }}
            </Keyed>
        </section>
    }
}

/// Something that the app offers and never does by itself.
#[derive(Clone, PartialEq)]
struct Offer {
    lead: String,
    label: &'static str,
    command: Command,
}

/// What the GM should know, or may do, beside the question.
#[component]
fn Asides(leg: Memo<LegView>) -> impl IntoView {
    let campaign = use_campaign();
    let set_aside = Memo::new(move |_| leg.read().set_aside.clone());
    let waiting = Memo::new(move |_| leg.read().waiting.clone().unwrap_or_default());
    let offers = campaign.select(move |campaign| offers(campaign, &leg.read()));
    view! {
        <div class="asides">
            <Lines each=set_aside class="peril" />
            <p class="hint" hidden=move || waiting.read().is_empty()>
                {waiting}
            </p>
            <Indexed each=offers let(_place, offer)>
                <div class="offer">
                    <p>{move || offer.read().lead.clone()}</p>
                    <Button on_tap=move || {
                        campaign.dispatch(offer.get_untracked().command)
                    }>{move || offer.read().label}</Button>
                </div>
            </Indexed>
        </div>
    }
}

fn offers(campaign: &Campaign, view: &LegView) -> Vec<Offer> {
    let moment = campaign.moment();
    let offer = |lead: &str, label, command| Offer { lead: lead.into(), label, command };
    if let Some(scene) = view.scenes.iter().find(|scene| scene.is_stop) {
        let go_on = Command::Scene(scene.id, SceneChoice::StopHere(false));
        return vec![offer(&format!("{}: the party stops here.", scene.setting), "Go on after all", go_on)];
    }
    let Some(leg) = moment.leg.as_ref().filter(|leg| leg.is_fresh && !leg.has_moved && !leg.is_cut_short) else {
        return Vec::new();
    };
    if leg.stays_put {
        return vec![offer("Staying put for a day.", "Travel after all", Command::StayPut(false))];
    }
    let rests = moment.numbers.rests_on_offer().into_iter().filter_map(|rest| {
        let take = Command::Change(Change::Rest(rest));
        match rest {
            Rest::Settlement => Some(offer("The party is in a settlement.", "Rest two days", take)),
            Rest::Long if !moment.party.has_rested => Some(offer("Before the next leg:", "Long rest", take)),
            Rest::Long | Rest::Short => None,
        }
    });
    rests.collect()
}
