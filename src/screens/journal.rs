//! The journal: every entry by leg, or the journey as a story.

use crate::components::{Button, Choice, Choices, DocumentTools, DocumentView, Keyed, Panel, Select};
use crate::services::{Dialog, Screen, use_campaign, use_content, use_dialogs, use_router};
use campaign::{Campaign, Command};
use leptos::prelude::*;
use present::journal::{self, Line, LineKind};
use present::players::Gate;
use present::{Named, chronicle, titles, words};

const PAGES_AT_FIRST: usize = 20;
const PAGES_MORE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Log,
    PlayersStory,
    GmStory,
}

/// A past journey by its place, or `None` for the present one.
type Journey = Option<usize>;

#[component]
pub fn JournalScreen() -> impl IntoView {
    let (campaign, dialogs, router) = (use_campaign(), use_dialogs(), use_router());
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
    ]);
    let reverse = move || {
        if let Some(past) = journey.get_untracked() {
            campaign.dispatch_then(Command::Reverse(past), || router.go(Screen::Plan));
        }
    };
    let tools = move || {
        view! {
            <Show when=move || journey.get().is_some()>
                <Button icon="undo-2" on_tap=reverse>
                    "Plan it in reverse"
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
                    <Choices
                        label="Read as"
                        options=readings
                        current=reading
                        on_pick=move |it: Reading| reading.set(it)
                    />
                </div>
                <div class="stack">
                    <Show
                        when=move || reading.get() == Reading::Log
                        fallback=move || view! { <Chronicle journey reading /> }
                    >
                        <Log journey />
                    </Show>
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

#[derive(Clone, PartialEq)]
struct PageView {
    number: usize,
    heading: String,
    lines: Vec<Line>,
}

/// The latest pages first.
#[component]
fn Log(journey: Memo<Journey>) -> impl IntoView {
    let (campaign, library) = (use_campaign(), use_content().library);
    let most = RwSignal::new(PAGES_AT_FIRST);
    let pages = campaign.select(move |campaign| {
        let pages = campaign.pages(journey.get(), most.get(), &library.read()).into_iter().rev();
        let view = |(number, page)| PageView {
            number,
            heading: journal::heading(&page),
            lines: journal::lines(number, &page, campaign.state()),
        };
        pages.map(view).collect::<Vec<_>>()
    });
    let has_more = campaign.select(move |campaign| {
        let past = journey.get().and_then(|place| campaign.state().past.get(place));
        past.map_or(campaign.state().current_pages(), |past| past.pages.clone()).len() > most.get()
    });
    view! {
        <Show when=move || !pages.read().is_empty() fallback=NothingYet>
            <Keyed each=pages key=|page: &PageView| page.number let(page)>
                <div class="journal-page">
                    <h3>{move || page.read().heading.clone()}</h3>
                    {move || page.get().lines.into_iter().map(|line| view! { <Entry line /> }).collect_view()}
                </div>
            </Keyed>
        </Show>
        <Show when=move || has_more.get()>
            <Button on_tap=move || *most.write() += PAGES_MORE>"Show earlier legs"</Button>
        </Show>
    }
}

#[component]
fn Entry(line: Line) -> impl IntoView {
    let dialogs = use_dialogs();
    let (class, mark) = match line.kind {
        LineKind::Story => ("entry story", ""),
        LineKind::Event => ("entry event", "Event"),
        LineKind::Note { is_public: true, .. } => ("entry note", "Note"),
        LineKind::Note { is_public: false, .. } => ("entry note", "GM only"),
        LineKind::Hook => ("entry", "GM only"),
        LineKind::Roll => ("entry", "Roll"),
        LineKind::Choice => ("entry", "Choice"),
        LineKind::Override => ("entry", "Override"),
    };
    let note = if let LineKind::Note { id, .. } = line.kind { Some(id) } else { None };
    let edit = note.map(|id| {
        let spoken = format!("Edit the note: {}", words::shortened(&line.text, 40));
        view! { <Button icon="pencil" spoken on_tap=move || dialogs.open(Dialog::Note(id)) /> }
    });
    view! {
        <div class=class>
            <span class="mark">{mark}</span>
            <p>{words::joined(&[&line.title, &line.text], ". ")}</p>
            {edit}
        </div>
    }
}
