//! A scene, as the GM reads it out.

use crate::journal::scene_setting;
use crate::{status, tables, titles};
use campaign::Moment;
use campaign::events::{Event, Kind};
use campaign::leg::{Origin, Scene, SceneId};

#[derive(Clone, Debug, PartialEq)]
pub struct SceneView {
    pub id: SceneId,
    /// Its title, or else how it starts.
    pub title: String,
    /// Its title, or else a word for it, since its text stands right below.
    pub heading: String,
    pub kind: Option<Kind>,
    /// "Day 4, dusk, Thornwood".
    pub setting: String,
    /// "General, 17 on d30".
    pub source: String,
    /// `None` where no table has an event for the ground.
    pub read_aloud: Option<String>,
    /// For the GM alone, each after its label.
    pub notes: Vec<(String, String)>,
    pub is_over: bool,
    /// The party can stop at it, and has not.
    pub offers_stop: bool,
    pub is_stop: bool,
}

impl SceneView {
    pub(super) fn of(scene: &Scene, moment: &Moment) -> Self {
        let event = scene.event.as_ref().map(|(event, _)| event);
        Self {
            id: scene.id,
            title: event.map_or("An event".into(), titles::event),
            heading: event
                .map(|event| event.title.clone())
                .filter(|title| !title.is_empty())
                .unwrap_or(if matches!(scene.id, SceneId::Site(_)) { "A site" } else { "An event" }.into()),
            kind: event.and_then(|event| event.kind),
            setting: scene_setting(scene.day, scene.hour, &scene.place),
            source: source(scene),
            read_aloud: event.map(|event| event.read.clone()),
            notes: event.map(|event| notes(event, moment)).unwrap_or_default(),
            is_over: scene.outcome.is_some(),
            offers_stop: scene.can_stop && !scene.is_stop,
            is_stop: scene.is_stop,
        }
    }
}

fn source(scene: &Scene) -> String {
    match &scene.event {
        Some((_, Origin::Planned(_))) => "Planned".into(),
        Some((_, Origin::Site(_, number))) => format!("Hex {number}"),
        Some((_, Origin::Table(row))) => {
            let waits = match scene.id {
                SceneId::Planned(_) => ". Your planned event waits for the next leg.",
                SceneId::Site(_) => ". The site waits for the party’s return.",
                SceneId::Drawn => "",
            };
            format!("{}, {} on {}{waits}", row.table, tables::span(row.low, row.high), row.dice)
        }
        Some((_, Origin::Written)) => "Your own".into(),
        None => String::new(),
    }
}

fn notes(event: &Event, moment: &Moment) -> Vec<(String, String)> {
    let level = moment.party.level();
    let haste = status::haste_warning(moment).filter(|_| event.kind == Some(Kind::Encounter));
    let notes = [
        ("GM".into(), event.gm.as_str()),
        ("Ground".into(), &event.ground),
        (format!("Level {level}"), event.foes_for(level).unwrap_or_default()),
        ("Pace".into(), haste.unwrap_or_default()),
    ];
    notes.into_iter().filter(|(_, text)| !text.is_empty()).map(|(label, text)| (label, text.into())).collect()
}
