//! The journal: every entry by leg, or the journey as a story.

pub mod notes;

use crate::components::document::{document_tools, document_view};
use crate::components::kit::*;
use campaign::State;
use campaign::journal::Page;
use present::journal::{self, Line, LineKind};
use present::players::Gate;
use present::{chronicle, titles};
use std::sync::Arc;

const PAGES_AT_A_TIME: usize = 20;
const NOTHING_YET: &str = "Nothing is written yet. Every roll, choice and note will be here.";

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Log,
    PlayersStory,
    GmStory,
}

pub fn screen(app: App) -> AnyView {
    let ended = app.now().and_then(|open| open.state().just_ended().map(|_| open.state().past.len() - 1));
    // A past journey by its place, or the present one.
    let (journey, pages) = (RwSignal::new(ended), RwSignal::new(PAGES_AT_A_TIME));
    let reading = RwSignal::new(if ended.is_some() { Reading::PlayersStory } else { Reading::Log });
    app.show(move |open| {
        let state = open.state();
        let past = journey.get().filter(|&at| at < state.past.len());
        let earlier = state.past.iter().enumerate().rev().map(|(at, it)| {
            (Some(at), format!("{} ({}, day {})", titles::past(it), it.ending.name().to_lowercase(), it.last_day()))
        });
        let journeys = [(None, "This journey".into())].into_iter().chain(earlier).collect();
        let readings = [
            (Reading::Log, "Every roll"),
            (Reading::PlayersStory, "Players’ chronicle"),
            (Reading::GmStory, "GM’s chronicle"),
        ];
        let readings = readings.map(|(it, name)| (it, Button::new(name))).into();
        let controls = vec![
            when(!state.past.is_empty(), || select("Journey", journeys, past, move |at| journey.set(at))),
            choices("Read as", readings, reading.get(), move |it| reading.set(it)),
        ];
        let reverse = past.map_or(().into_any(), |at| {
            Button::new("Plan it in reverse")
                .icon("undo-2")
                .on(move || app.run_then(Command::Reverse(at), Screen::Plan))
        });
        let add_note = Button::new("Add a note").icon("pencil").on(move || notes::ask_to_add(app, past));
        let body = match reading.get() {
            Reading::Log => log(app, open, past, pages),
            story => chronicle_view(app, open, past, story),
        };
        block(
            "page",
            vec![panel("Journal", vec![reverse, add_note], vec![block("row fields", controls), block("stack", body)])],
        )
    })
}

/// The latest pages first.
fn log(app: App, open: &OpenCampaign, past: Option<usize>, most: RwSignal<usize>) -> Vec<AnyView> {
    let state = open.state();
    let pages = open.campaign.pages(past, most.get(), &app.library.get());
    if pages.is_empty() {
        return vec![hint(NOTHING_YET)];
    }
    let sealed = past.map_or(state.current_pages().len(), |at| state.past[at].pages.len());
    let more = when(sealed > most.get(), || {
        Button::new("Show earlier legs").on(move || most.update(|most| *most += 5 * PAGES_AT_A_TIME))
    });
    pages.iter().rev().map(|(number, it)| page(app, *number, it, state)).chain([more]).collect()
}

fn chronicle_view(app: App, open: &OpenCampaign, past: Option<usize>, reading: Reading) -> Vec<AnyView> {
    let library = app.library.get();
    let (chronicle, mark) = match reading {
        Reading::GmStory => (chronicle::for_gm(&open.campaign, past, &library), " GM"),
        _ => (Gate::new(&open.campaign, &library).whole_journey(past).chronicle(), ""),
    };
    if chronicle.is_blank() {
        return vec![hint(NOTHING_YET)];
    }
    let view = document_view(&chronicle);
    vec![document_tools(app, chronicle.title().to_owned() + mark, Arc::new(chronicle)), view]
}

fn page(app: App, number: usize, page: &Page, state: &State) -> AnyView {
    let lines = journal::lines(number, page, state).into_iter().map(|it| line(app, &it));
    block("journal-page", [heading(&journal::heading(page))].into_iter().chain(lines).collect())
}

fn line(app: App, line: &Line) -> AnyView {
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
    let edit = match line.kind {
        LineKind::Note { id, .. } => {
            Button::symbol("pencil", &format!("Edit the note: {}", words::shortened(&line.text, 40)))
                .on(move || notes::ask_to_edit(app, id))
        }
        _ => ().into_any(),
    };
    block(class, vec![span("mark", mark), text("", &words::joined(&[&line.title, &line.text], ". ")), edit])
}
