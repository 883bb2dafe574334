//! The open leg, as the Travel screen shows it.

mod dusk;
mod keypad;
mod offers;
mod scene;
mod shortage;
mod steps;

pub use dusk::DuskView;
pub use keypad::{KeypadView, Keys};
pub use offers::{Answer, Offer, offers};
pub use scene::SceneView;
pub use shortage::{hardships, shortage_title};
pub use steps::{Stage, StepId, StepView};

use crate::dates::Dates;
use crate::journal::{Row, Writer, scene_setting};
use crate::words;
use campaign::journal::Entry;
use campaign::leg::{Question, Roll, SceneId};
use campaign::{Campaign, Library, Moment};

/// Between journeys it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LegView {
    pub number: u32,
    pub steps: Vec<StepView>,
    /// As they came, but with rolls that are made together in the party's order.
    pub rows: Vec<Row>,
    /// The scene that the march ends at, with its day, hour and place.
    pub stop: Option<(SceneId, String)>,
    /// Everything that there has been to narrate in this leg, in order.
    pub lines: Vec<String>,
    /// A question to put to the players.
    pub cue: Option<String>,
    /// A sentence for each input that the leg is not using.
    pub set_aside: Vec<String>,
    /// What starts with the next leg.
    pub waiting: Option<String>,
    /// What ending the leg now would do, while it asks for the night's choices.
    pub night_preview: String,
}

impl LegView {
    pub fn of(campaign: &Campaign, library: &Library) -> Self {
        let moment = campaign.moment();
        let telling = campaign.telling(library);
        let (Some(leg), Some(page)) = (&moment.leg, telling.pages.last()) else { return Self::default() };
        let names = words::brief_names(&page.names);
        let writer = Writer { names: &names, ..Writer::for_page(page, campaign.state()) };
        let lines = page.entries.iter().filter_map(|entry| match entry {
            Entry::Narration(narration) => Some(writer.narration(narration)),
            Entry::Story(story) => Some(writer.story(story)),
            _ => None,
        });
        let waiting = leg.next_orders.iter().map(|&order| writer.order(order));
        let waiting: Vec<_> = waiting.chain(leg.has_new_route.then(|| "the new route".into())).collect();
        let preview = if let Question::Night(night) = &leg.question { night.preview.as_ref() } else { None };
        let rows = rows(moment, &writer);
        let stop = leg.scenes.iter().find(|scene| scene.is_stop);
        Self {
            number: leg.number,
            steps: steps::steps(moment, leg, &rows),
            rows,
            stop: stop.map(|scene| {
                (scene.id, scene_setting(scene.day, scene.hour, &scene.place, Dates::of(&moment.settings)))
            }),
            lines: lines.filter(|line| !line.is_empty()).collect(),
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
    let are_rolled_together = |a: &Row, b: &Row| (a.step, a.round) == (b.step, b.round) && a.roll.and(b.roll).is_some();
    for together in rows.chunk_by_mut(are_rolled_together) {
        together.sort_unstable_by_key(|row| row.roll.map(|roll| roll.who));
    }
    rows
}
