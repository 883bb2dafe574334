//! The journal: every entry by leg, the journey as a story, or what a search finds.

mod pages;

use crate::components::{Button, Choice, Choices, DocumentTools, DocumentView, Panel, Remade, Select, TextField};
use crate::services::{Dialog, Screen, use_campaign, use_content, use_dialogs, use_router};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use pages::{Log, Matches};
use present::players::Gate;
use present::{Named, chronicle, titles};

#[derive(Clone, Copy, PartialEq, Hash)]
enum Reading {
    Log,
    PlayersStory,
    GmStory,
    Editing,
}

/// A past journey by its place, or `None` for the present one.
type Journey = Option<usize>;

#[component]
pub fn JournalScreen() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let now = campaign.now();
    let just_ended = now.state().just_ended().map(|_| now.state().past.len() - 1);
    let picked = RwSignal::new(just_ended);
    let reading = RwSignal::new(if just_ended.is_some() { Reading::PlayersStory } else { Reading::Log });
    // Undo may take back the end of the one that was picked.
    let journey = campaign.select(move |campaign| picked.get().filter(|&place| place < campaign.state().past.len()));
    let journeys = campaign.select(journeys);
    let readings = Choice::labelled([
        (Reading::Log, "Every roll"),
        (Reading::PlayersStory, "Players’ chronicle"),
        (Reading::GmStory, "GM’s chronicle"),
        (Reading::Editing, "Edit the chronicle"),
    ]);
    let reverse = move || {
        if let Some(past) = journey.get_untracked() {
            campaign.dispatch_then(Command::Reverse(past), || router.go(Screen::Plan));
        }
    };
    let wanted = RwSignal::new(String::new());
    let search = move |words: String| {
        wanted.set(words.trim().into());
        Ok(())
    };
    let read_as = move |picked: Reading| {
        wanted.set(String::new());
        reading.set(picked);
    };
    let shown = Memo::new(move |_| wanted.read().is_empty().then(|| reading.get()));
    let body = move || match shown.get() {
        None => view! { <Matches wanted /> }.into_any(),
        Some(Reading::Log) => view! { <Log journey /> }.into_any(),
        Some(Reading::Editing) => view! { <Log journey is_being_edited=true /> }.into_any(),
        Some(Reading::PlayersStory | Reading::GmStory) => view! { <Chronicle journey reading /> }.into_any(),
    };
    let tools = move || {
        view! {
            <Show when=move || journey.get().is_some()>
                <Button icon="undo-2" on_tap=reverse>
                    "Plan the way back"
                </Button>
            </Show>
            <Button
                icon="pencil"
                on_tap=move || {
                    dialogs
                        .open(Dialog::NewNote {
                            past: journey.get_untracked(),
                        })
                }
            >
                "Add a note"
            </Button>
        }
    };
    view! {
        <div class="page">
            <Panel title="Journal" tools>
                <div class="row fields">
                    <Show when=move || { journeys.read().len() > 1 }>
                        <Select
                            label="Journey"
                            options=journeys
                            current=journey
                            on_pick=move |it: Journey| picked.set(it)
                        />
                    </Show>
                    <Choices label="Read as" options=readings current=reading on_pick=read_as />
                    <TextField label="Search the journal" value=wanted on_commit=search />
                </div>
                <div class="stack">
                    <Remade key=move || shown.get()>{body()}</Remade>
                </div>
            </Panel>
        </div>
    }
}

fn journeys(campaign: &Campaign) -> Vec<Choice<Journey>> {
    let earlier = campaign.state().past.iter().enumerate().rev().map(|(place, past)| {
        (
            Some(place),
            format!("{} ({}, day {})", titles::past(past), past.ending.name().to_lowercase(), past.last_day()),
        )
    });
    Choice::labelled([(None, "This journey".into())].into_iter().chain(earlier))
}

#[component]
fn NothingYet() -> impl IntoView {
    view! { <p class="hint">"Nothing is written yet. Every roll, choice and note will be here."</p> }
}

#[component]
fn Chronicle(journey: Memo<Journey>, reading: RwSignal<Reading>) -> impl IntoView {
    let library = use_content().library;
    let is_gms = move || reading.get() == Reading::GmStory;
    let document = use_campaign().select(move |campaign| match is_gms() {
        true => chronicle::for_gm(campaign, journey.get(), &library.read()),
        false => Gate::new(campaign, &library.read()).whole_journey(journey.get()).chronicle(),
    });
    view! {
        <Show when=move || !document.read().is_blank() fallback=NothingYet>
            <DocumentTools document mark=move || if is_gms() { "GM" } else { "" } />
            <DocumentView document />
        </Show>
    }
}
