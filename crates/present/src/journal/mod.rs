//! The journal's entries in words, for the GM.

mod changes;
mod inputs;
mod outcomes;
mod rolls;
mod search;
mod story;

pub(crate) use changes::rest_taken;
pub use rolls::Row;
pub(crate) use rolls::verdict_word;
pub use search::{Found, search};

use crate::dates::{self, Dates};
use crate::{Named, amounts, checks, titles, weather, words};
use campaign::journal::{Anchor, Changed, Entry, Mark, Names, Note, Page, Remark, TextKind};
use campaign::leg::{SceneOutcome, SceneRecord};
use campaign::{CharacterId, NoteId, Settings, State};
use rules::{Pace, TravelMode};

/// Words entries as of one page.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    pub settings: &'a Settings,
    pub names: &'a Names,
    pub mode: TravelMode,
}

impl<'a> Writer<'a> {
    pub fn for_page(page: &'a Page, state: &'a State) -> Self {
        Self { settings: &state.settings, names: &page.names, mode: page.mode.unwrap_or(state.plan.mode) }
    }

    pub fn name(&self, who: CharacterId) -> &'a str {
        self.names.of(who)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Story,
    Event,
    /// An event's text for the GM, or how the deadline was kept.
    Hook,
    /// What happened in a scene.
    Ending,
    Note {
        id: NoteId,
        is_public: bool,
    },
    Roll,
    Choice,
    Override,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub kind: LineKind,
    pub title: String,
    pub text: String,
    /// Set on the first line of an entry that the GM can retell.
    pub handle: Option<Handle>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub mark: Mark,
    pub can_swap: bool,
    pub is_retold: bool,
    /// Only a scene has one, which may be empty.
    pub ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    pub number: usize,
    pub heading: String,
    pub lines: Vec<Line>,
}

impl Line {
    pub fn is_of_the_story(&self) -> bool {
        matches!(self.kind, LineKind::Story | LineKind::Event | LineKind::Ending | LineKind::Note { .. })
    }
}

impl LineKind {
    fn line(self, text: impl Into<String>) -> Line {
        Line { kind: self, title: String::new(), text: text.into(), handle: None }
    }
}

/// "Leg 3 · Days 4–7 · Thornwood · Clear".
pub fn heading(page: &Page, settings: &Settings) -> String {
    let leg = page.leg.map(|leg| format!("Leg {leg}")).unwrap_or_default();
    let days = dates::heading(page.days(), &Dates::of(settings).span(page.days()));
    let weather = page.weather.map_or("", |kind| weather::name(kind, settings));
    words::joined(&[leg.as_str(), &days, &page.place, weather], " · ")
}

/// The notes that were added to a page after it was sealed.
pub(crate) fn later_notes(number: usize, state: &State) -> impl Iterator<Item = &Note> {
    state.notes.iter().filter(move |note| note.anchor == Anchor::EndOfPage(number))
}

/// Everything on the page with this number.
pub fn lines(number: usize, page: &Page, state: &State) -> Vec<Line> {
    let writer = Writer::for_page(page, state);
    let own = page.entries.iter().enumerate().flat_map(|(place, entry)| {
        let mut lines = writer.lines(entry, page, state);
        if let Some(line) = lines.iter_mut().find(|line| matches!(line.kind, LineKind::Story | LineKind::Event)) {
            line.handle = entry.can_be_retold().then(|| Handle {
                mark: Mark { page: number, entry: place },
                can_swap: matches!(entry, Entry::Narration(narration) if narration.is_from_library()),
                is_retold: page.retold.contains(&place),
                ending: if let Entry::Scene(scene) = entry { Some(scene.ending.clone()) } else { None },
            });
        }
        lines
    });
    own.chain(later_notes(number, state).map(note_line)).collect()
}

pub fn page_view(number: usize, page: &Page, state: &State) -> PageView {
    PageView { number, heading: heading(page, &state.settings), lines: lines(number, page, state) }
}

/// One for each event that was played on these pages. It may be empty.
pub fn event_titles(pages: &[Page]) -> Vec<String> {
    let title = |entry: &Entry| match entry {
        Entry::Scene(scene) if scene.outcome == SceneOutcome::Played => Some(scene.event.title.clone()),
        Entry::Remark(Remark::Text(text)) if text.kind == TextKind::Event => Some(text.title.clone()),
        _ => None,
    };
    pages.iter().flat_map(|page| &page.entries).filter_map(title).collect()
}

fn note_line(note: &Note) -> Line {
    LineKind::Note { id: note.id, is_public: note.is_public }.line(&note.text)
}

impl Writer<'_> {
    fn lines(&self, entry: &Entry, page: &Page, state: &State) -> Vec<Line> {
        match entry {
            Entry::SetOut { pace, speed } => {
                let pace =
                    (self.mode.rules().has_pace && *pace != Pace::Regular).then(|| format!("{} pace.", pace.name()));
                let speed = (*speed != rules::Journey::NORMAL_SPEED)
                    .then(|| format!("Speed {}.", amounts::quarters((*speed).into())));
                pace.into_iter().chain(speed).map(|text| LineKind::Choice.line(text)).collect()
            }
            Entry::Step(record) => vec![LineKind::Roll.line(self.row(record).sentence())],
            Entry::Checks(made) => checks::recorded(made).into_iter().map(|day| LineKind::Roll.line(day)).collect(),
            Entry::Scene(scene) => scene_lines(scene, Dates::of(self.settings)),
            Entry::Story(story) => vec![LineKind::Story.line(self.story(story))],
            Entry::Narration(narration) => vec![LineKind::Story.line(self.narration(narration))],
            Entry::Changed(changed) => vec![kind_of(changed).line(self.changed(changed))],
            Entry::Remark(remark) => self.remark(remark, state).into_iter().collect(),
            Entry::SetAside(input) => vec![LineKind::Override.line(format!("Not used: {}.", self.input(input)))],
            Entry::Deadline(deadline) => {
                let due = Dates::of(self.settings).day(*deadline);
                let verdict = dates::punctuality(*deadline, page.days().1);
                vec![LineKind::Hook.line(format!("The party was due on {due}, and arrives {verdict}."))]
            }
            Entry::Lost => vec![LineKind::Override.line("This page was lost to damage.")],
        }
    }

    fn remark(&self, remark: &Remark, state: &State) -> Option<Line> {
        Some(match remark {
            Remark::Note(id) => note_line(state.note(*id)?),
            Remark::Corrected { roll, from, to } => LineKind::Override.line(self.correction(*roll, *from, *to)),
            Remark::Route(change) => LineKind::Override.line(self.route_change(change)),
            Remark::Mode(mode) => LineKind::Override.line(format!("The journey goes on under {}.", mode.name())),
            Remark::HouseRules => LineKind::Override.line("The house rules are changed."),
            Remark::EndsIn { at, believed, veered } => {
                let veered = veered.map(|side| format!(", having veered {}", side.name())).unwrap_or_default();
                let believed = believed.map(|hex| format!(" It believes that it is in {hex}.")).unwrap_or_default();
                LineKind::Roll.line(format!("The party ends the leg in hex {at}{veered}.{believed}"))
            }
            Remark::Text(text) => {
                let kind = match text.kind {
                    TextKind::Story => LineKind::Story,
                    TextKind::Event => LineKind::Event,
                    TextKind::Hook => LineKind::Hook,
                    TextKind::Roll => LineKind::Roll,
                    TextKind::Choice => LineKind::Choice,
                    TextKind::Override => LineKind::Override,
                };
                Line { kind, title: text.title.clone(), text: text.text.clone(), handle: None }
            }
        })
    }
}

/// What the players chose, as against what the GM ruled.
fn kind_of(changed: &Changed) -> LineKind {
    match changed {
        Changed::HitDice { from, to, .. } | Changed::Resource { from, to, .. } if to < from => LineKind::Choice,
        Changed::Rest(_) | Changed::Stock { .. } | Changed::Mouths(_) => LineKind::Choice,
        _ => LineKind::Override,
    }
}

/// "Day 4 (17 Leafdrop), dusk, Thornwood".
pub(crate) fn scene_setting(day: u32, hour: rules::Hour, place: &str, dates: Dates) -> String {
    format!("{}, {}, {place}", dates.numbered(day), hour.name())
}

fn scene_lines(scene: &SceneRecord, dates: Dates) -> Vec<Line> {
    let SceneRecord { event, ending, .. } = scene;
    let setting = scene_setting(scene.day, scene.hour, &scene.place, dates);
    let stop = if scene.is_stop { " The party stops here." } else { "" };
    let fate = match scene.outcome {
        SceneOutcome::PutOff => "is put off",
        SceneOutcome::Skipped => "is skipped",
        SceneOutcome::Played => {
            let title = if event.title.is_empty() { event.kind.map_or("", Named::name) } else { &event.title };
            let read = Line { title: title.into(), ..LineKind::Event.line(&event.read) };
            let rest = [LineKind::Hook.line(&event.gm), LineKind::Ending.line(ending)];
            let rest = rest.into_iter().filter(|line| !line.text.is_empty());
            return [LineKind::Choice.line(format!("{setting}.{stop}")), read].into_iter().chain(rest).collect();
        }
    };
    let told = format!("{setting}: “{}” {fate}.{stop}", titles::event(event));
    vec![LineKind::Override.line(words::joined(&[&told, ending], " "))]
}
