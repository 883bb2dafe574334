//! A scene, as the GM reads it out.

use crate::fight::{Bestiary, FightView};
use crate::results::{ResultView, Run};
use crate::{status, words};
use campaign::Campaign;
use campaign::events::{Event, Field, Kind};
use campaign::leg::{Origin, Scene, SceneId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneView {
    /// Its title, or else a word for it, since its text stands right below.
    pub heading: String,
    /// "Thornwood, 14 on d20", or "Planned".
    pub source: String,
    /// `None` where no table has an event for the ground.
    pub result: Option<ResultView>,
    pub fight: Option<FightView>,
    /// The party can stop at it, and has not.
    pub offers_stop: bool,
    pub ending: String,
    pub comes_back: bool,
}

impl SceneView {
    /// It has no fight until the `bestiary` has come.
    pub fn of(scene: &Scene, campaign: &Campaign, bestiary: Option<&Bestiary>) -> Self {
        let fight = bestiary.and_then(|bestiary| FightView::of(scene, campaign, bestiary));
        let result = result(scene, campaign, fight.as_ref());
        let untitled = match scene.id {
            SceneId::Site(_) => "A site",
            SceneId::Check(_) => "An encounter",
            SceneId::Planned(_) | SceneId::Repeat(..) | SceneId::Drawn => "An event",
        };
        Self {
            heading: result.as_ref().map(|it| it.title.clone()).filter(|it| !it.is_empty()).unwrap_or(untitled.into()),
            source: result.as_ref().map(|result| source(scene, result)).unwrap_or_default(),
            result,
            fight,
            offers_stop: scene.can_stop && !scene.is_stop,
            ending: scene.ending.clone(),
            comes_back: scene.comes_back,
        }
    }
}

/// What the fight card says in full is not said again in a note.
fn result(scene: &Scene, campaign: &Campaign, fight: Option<&FightView>) -> Option<ResultView> {
    let (moment, (event, _)) = (campaign.moment(), scene.event.as_ref()?);
    let level = moment.party.level();
    let carded: Vec<&str> = fight.iter().flat_map(|fight| &fight.foes).map(|foe| foe.label.as_str()).collect();
    let is_on_the_card = words::list(&carded) == scene.as_rolled()?.text(Field::Foes(Event::band_of(level)));
    let mut result = ResultView::of(event, &scene.counts, scene.source(), Some(level).filter(|_| !is_on_the_card));
    let haste = status::haste_warning(moment).filter(|_| event.kind == Some(Kind::Encounter) && fight.is_none());
    result.notes.extend(haste.map(|haste| ("Pace".into(), vec![Run::Text(haste.into())])));
    let last_time = Some(&event.last_time).filter(|text| !text.is_empty());
    result.notes.extend(last_time.map(|text| ("Last time".into(), vec![Run::Text(text.clone())])));
    Some(result)
}

fn source(scene: &Scene, result: &ResultView) -> String {
    match (&scene.event, scene.id) {
        (Some((_, Origin::Planned(_))), _) => "Planned".into(),
        (Some((_, Origin::Site(_, number))), _) => format!("Hex {number}"),
        (Some((_, Origin::Written)) | None, _) => "Your own".into(),
        (_, SceneId::Planned(_)) => format!("{}. Your planned event waits for the next leg.", result.source),
        (_, SceneId::Repeat(..)) => format!("{}. Your planned event comes on its next day.", result.source),
        (_, SceneId::Site(_)) => format!("{}. The site waits for the party’s return.", result.source),
        (_, SceneId::Drawn | SceneId::Check(_)) => result.source.clone(),
    }
}
