//! The open leg, as the Travel screen shows it.

use crate::journal::{Row, Writer, scene_setting};
use crate::{Named, tables, titles, words};
use campaign::journal::{Entry, Narration, Story};
use campaign::leg::{Origin, Question, Roll, Scene, SceneId, Shortage};
use campaign::{Campaign, Library, Moment, OpenLeg};
use rules::{Hardship, LegStep};

/// Between journeys it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LegView {
    pub steps: Vec<StepView>,
    /// The saves in the party's order, then everything else as it came.
    pub rows: Vec<Row>,
    pub scenes: Vec<SceneView>,
    /// The latest line to narrate.
    pub line: Option<String>,
    /// A question to put to the players.
    pub cue: Option<String>,
    /// A sentence for each input that the leg is not using.
    pub set_aside: Vec<String>,
    /// What starts with the next leg.
    pub waiting: Option<String>,
    /// What ending the leg now would do, while it asks for the night's choices.
    pub night_preview: String,
}

/// A step that the table thinks of as one, with the lesser steps that follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct StepView {
    pub name: &'static str,
    pub is_now: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SceneView {
    pub id: SceneId,
    pub title: String,
    /// "Day 4, dusk, Thornwood".
    pub setting: String,
    /// "General, 17 on d30".
    pub source: String,
    pub is_over: bool,
}

impl LegView {
    pub fn of(campaign: &Campaign, library: &Library) -> Self {
        let (moment, telling) = (campaign.moment(), campaign.telling(library));
        let (Some(leg), Some(page)) = (&moment.leg, telling.pages.last()) else { return Self::default() };
        let writer = Writer::for_page(page, campaign.state());
        let line = page.entries.iter().rev().find_map(|entry| match entry {
            Entry::Narration(Narration::Line(line)) => Some(writer.cast(line)),
            Entry::Story(story @ (Story::StaysPut | Story::Reaches { .. })) => Some(writer.story(story)),
            _ => None,
        });
        let waiting = leg.next_orders.iter().map(|&order| writer.order(order));
        let waiting: Vec<_> = waiting.chain(leg.has_new_route.then(|| "the new route".into())).collect();
        let preview = if let Question::Night(night) = &leg.question { night.preview.as_ref() } else { None };
        Self {
            steps: steps(moment, leg),
            rows: rows(moment, &writer),
            scenes: leg.scenes.iter().map(SceneView::of).collect(),
            line,
            cue: telling.cue.as_ref().map(|cue| writer.cast(cue)),
            set_aside: leg.set_aside.iter().map(|unused| writer.set_aside(unused)).collect(),
            waiting: (!waiting.is_empty()).then(|| format!("From the next leg: {}.", waiting.join("; "))),
            night_preview: preview.map(|night| writer.outcomes(night)).unwrap_or_default(),
        }
    }

    pub fn row(&self, roll: Roll) -> Option<&Row> {
        self.rows.iter().find(|row| row.roll == Some(roll))
    }

    pub fn first_pending(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.is_pending())
    }
}

fn rows(moment: &Moment, writer: &Writer) -> Vec<Row> {
    let pending = moment.pending().iter().filter_map(|&roll| moment.ask(roll)).map(|ask| writer.pending_row(ask));
    let mut rows: Vec<Row> = moment.records().map(|record| writer.row(record)).chain(pending).collect();
    // Ids rise in the order of joining, which is the party's order.
    let saves = rows.iter().take_while(|row| row.step == LegStep::Travel).count();
    rows[..saves].sort_unstable_by_key(|row| row.roll.map(|roll| roll.who));
    rows
}

/// The steps that have a d20 test, and those with scenes.
fn steps(moment: &Moment, leg: &OpenLeg) -> Vec<StepView> {
    let draws_event = moment.leg_numbers.is_some_and(|it| it.calls_for_event(&moment.settings.rulebook));
    let is_shown = |&step: &LegStep| {
        step.check().is_some()
            || leg.scenes.iter().any(|it| it.step == step)
            || (step == LegStep::Scenes && draws_event)
    };
    let shown: Vec<LegStep> = leg.steps.iter().copied().filter(is_shown).collect();
    let now = shown.iter().rfind(|&&step| step <= leg.step);
    shown.iter().map(|step| StepView { name: step.name(), is_now: Some(step) == now }).collect()
}

impl SceneView {
    fn of(scene: &Scene) -> Self {
        let source = match &scene.event {
            Some((_, Origin::Planned(_))) => "Planned".into(),
            Some((_, Origin::Table(row))) => {
                format!("{}, {} on {}", row.table, tables::span(row.low, row.high), row.dice)
            }
            Some((_, Origin::Written)) => "Your own".into(),
            None => String::new(),
        };
        let is_swapped = matches!((scene.id, &scene.event), (SceneId::Planned(_), Some((_, Origin::Table(_)))));
        let source = if is_swapped { source + ". Your planned event waits for the next leg." } else { source };
        Self {
            id: scene.id,
            title: scene.event.as_ref().map_or("An event".into(), |(event, _)| titles::event(event)),
            setting: scene_setting(scene.day, scene.hour, &scene.place),
            source,
            is_over: scene.outcome.is_some(),
        }
    }
}

/// "The food ran out".
pub fn shortage_title(Shortage { food, water }: Shortage) -> String {
    format!(
        "The {} ran out",
        words::joined(&[if food { "food" } else { "" }, if water { "water" } else { "" }], " and ")
    )
}

/// What the GM can make of a shortage in this mode.
pub fn hardships(moment: &Moment) -> Vec<(Hardship, String)> {
    let writer = Writer { settings: &moment.settings, names: &moment.names(), mode: moment.plan.mode };
    moment.plan.mode.hardships().iter().map(|&hardship| (hardship, writer.hardship(hardship))).collect()
}
