//! The leg as a steady list of named steps. All are there from its start, and only scenes are added.

use super::SceneView;
use crate::journal::Row;
use crate::{Named, words};
use campaign::leg::{Question, SceneId, SceneOutcome};
use campaign::{Moment, OpenLeg};
use rules::LegStep;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepId {
    Step(LegStep),
    Scene(SceneId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Done,
    Now,
    ToCome,
}

/// A step that the table thinks of as one, with the lesser steps that follow it.
#[derive(Clone, Debug, PartialEq)]
pub struct StepView {
    pub id: StepId,
    pub name: String,
    /// Its DC, or what became of it.
    pub note: String,
    pub stage: Stage,
    pub rows: Vec<Row>,
}

pub(super) fn steps(moment: &Moment, leg: &OpenLeg, rows: &[Row], scenes: &[SceneView]) -> Vec<StepView> {
    let heads: Vec<LegStep> = leg.steps.iter().copied().filter(|&step| is_named(step)).collect();
    let head_of = |step: LegStep| heads.iter().copied().rfind(|&head| head <= step).or(heads.first().copied());
    let is_at_scene = matches!(leg.step, LegStep::Scenes | LegStep::NightScenes | LegStep::Arrival);
    let mut steps = Vec::new();
    for &step in leg.steps {
        if !heads.contains(&step) {
            steps.extend(scene_steps(moment, leg, step, scenes));
            continue;
        }
        let stage = match head_of(leg.step) {
            _ if step > leg.step => Stage::ToCome,
            Some(head) if head == step && !is_at_scene => Stage::Now,
            _ => Stage::Done,
        };
        // What the night brings is long, and is told before the leg ends and again after.
        let is_listed = |row: &&Row| head_of(row.step) == Some(step) && row.step != LegStep::Night;
        let rows: Vec<Row> = rows.iter().filter(is_listed).cloned().collect();
        let note = note(moment, step, stage, &rows);
        steps.push(StepView { id: StepId::Step(step), name: step.name().into(), note, stage, rows });
    }
    steps
}

fn is_named(step: LegStep) -> bool {
    step.check().is_some() || matches!(step, LegStep::Damage | LegStep::StayPut)
}

/// A ruling can give one roller a DC of their own, which is then on their row.
fn note(moment: &Moment, step: LegStep, stage: Stage, rows: &[Row]) -> String {
    let rolls: Vec<&Row> = rows.iter().filter(|row| row.roll.is_some()).collect();
    let is_on_road = step == LegStep::Navigation && moment.stretch.as_ref().is_some_and(|stretch| stretch.road);
    let usual = moment.leg_numbers.filter(|_| step.check().is_some()).map(|leg| leg.dc_at(&moment.numbers, step));
    let dc = match rolls[..] {
        [] if step == LegStep::StayPut => None,
        [] if stage == Stage::Done || is_on_road => return "no roll".into(),
        [first, ..] if rolls.iter().all(|row| row.dc == first.dc) => first.dc,
        _ => usual,
    };
    dc.map(|dc| format!("DC {dc}")).unwrap_or_default()
}

/// Until the leg's ground and time are known, one line stands for the scene that is sure to come.
fn scene_steps(moment: &Moment, leg: &OpenLeg, step: LegStep, views: &[SceneView]) -> Vec<StepView> {
    let draws_event = moment.leg_numbers.is_some_and(|it| it.calls_for_event(&moment.settings.rulebook));
    if leg.scenes.is_empty() && step == LegStep::Scenes && draws_event {
        let (id, name) = (StepId::Scene(SceneId::Drawn), step.name().into());
        return vec![StepView { id, name, note: String::new(), stage: Stage::ToCome, rows: Vec::new() }];
    }
    let scenes = leg.scenes.iter().zip(views).filter(|(scene, _)| scene.step == step);
    let scenes = scenes.map(|(scene, view)| {
        let (stage, note) = match scene.outcome {
            Some(SceneOutcome::Played) => (Stage::Done, "played"),
            Some(SceneOutcome::PutOff) => (Stage::Done, "put off"),
            Some(SceneOutcome::Skipped) => (Stage::Done, "skipped"),
            None if leg.question == Question::Scene(scene.id) => (Stage::Now, view.kind.map_or("", Named::name)),
            None if scene.id == SceneId::Drawn => (Stage::ToCome, ""),
            None if matches!(scene.id, SceneId::Site(_)) => (Stage::ToCome, "site"),
            None => (Stage::ToCome, "planned"),
        };
        let name = format!("Day {}, {} · {}", scene.day, scene.hour.name(), words::shortened(&view.title, 30));
        StepView { id: StepId::Scene(scene.id), name, note: note.into(), stage, rows: Vec::new() }
    });
    scenes.collect()
}
