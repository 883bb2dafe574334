//! The leg as a steady list of named steps. All are there from its start, and only scenes are added.

use crate::journal::Row;
use crate::{Named, checks, choices, status, titles, words};
use campaign::journal::Outcome;
use campaign::leg::{Question, SceneId, SceneOutcome};
use campaign::{Moment, OpenLeg};
use rules::{Hardships, LegStep};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepId {
    /// With its round, if it has several.
    Step(LegStep, u8),
    Checks,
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
    /// What the encounter checks came to.
    pub lines: Vec<String>,
}

pub(super) fn steps(moment: &Moment, leg: &OpenLeg, rows: &[Row]) -> Vec<StepView> {
    // What the night brings is long, and is told before the leg ends and again after. A shortage with no effect is
    // left to the story.
    let unlisted = [Some(LegStep::Night), is_shortage_let_pass(moment).then_some(LegStep::GoingShort)];
    let rows: Vec<Row> = rows.iter().filter(|row| !unlisted.contains(&Some(row.step))).cloned().collect();
    let heads: Vec<LegStep> = leg.steps.iter().copied().filter(|&step| is_named(step, moment, leg, &rows)).collect();
    let head_of = |step: LegStep| heads.iter().copied().rfind(|&head| head <= step).or(heads.first().copied());
    let is_at_scene = leg.step.is_for_scenes() || leg.step == LegStep::Arrival;
    let mut steps = Vec::new();
    for &step in leg.steps {
        if !heads.contains(&step) {
            steps.extend(checks_step(moment, leg).filter(|_| step == LegStep::Scenes));
            steps.extend(scene_steps(moment, leg, step));
            continue;
        }
        let stage = match head_of(leg.step) {
            _ if step > leg.step => Stage::ToCome,
            Some(head) if head == step && !is_at_scene => Stage::Now,
            _ => Stage::Done,
        };
        let rows: Vec<Row> = rows.iter().filter(|row| head_of(row.step) == Some(step)).cloned().collect();
        let mut rounds: Vec<&[Row]> = rows.chunk_by(|a, b| a.round == b.round).collect();
        rounds.extend(rounds.is_empty().then_some(&[][..]));
        for (place, rows) in rounds.iter().enumerate() {
            let stage = if place + 1 < rounds.len() { Stage::Done } else { stage };
            steps.push(round_view(moment, step, stage, rows));
        }
    }
    steps
}

/// Foraging and going short take no room from a party that does neither.
fn is_named(step: LegStep, moment: &Moment, leg: &OpenLeg, rows: &[Row]) -> bool {
    let has_rows = rows.iter().any(|row| row.step == step);
    match step {
        LegStep::Forage => has_rows || (leg.step < step && !moment.foragers().is_empty()),
        LegStep::GoingShort => has_rows || matches!(leg.question, Question::Shortage(_)),
        LegStep::Finds | LegStep::Hunger => has_rows,
        LegStep::StayPut | LegStep::Damage | LegStep::ForcedMarch | LegStep::LongRest => true,
        _ => step.check().is_some(),
    }
}

fn round_view(moment: &Moment, step: LegStep, stage: Stage, rows: &[Row]) -> StepView {
    let round = rows.first().map_or(0, |row| row.round);
    let name = match (step, round) {
        (_, 0) => step.name().into(),
        (LegStep::ForcedMarch, hour) => format!("{}, hour {hour}", step.name()),
        (_, day) => format!("{}, day {day}", step.name()),
    };
    let note = note(moment, step, stage, rows);
    StepView { id: StepId::Step(step, round), name, note, stage, rows: rows.into(), lines: Vec::new() }
}

fn is_shortage_let_pass(moment: &Moment) -> bool {
    let mut outcomes = moment.records().flat_map(|record| &record.outcomes);
    outcomes.any(|it| matches!(it, Outcome::WentShort { hardships, .. } if *hardships == Hardships::default()))
}

/// A ruling can give one roller a DC of their own, which is then on their row.
fn note(moment: &Moment, step: LegStep, stage: Stage, rows: &[Row]) -> String {
    let rolls: Vec<&Row> = rows.iter().filter(|row| row.roll.is_some()).collect();
    let is_on_road =
        step == LegStep::Navigation && moment.stretch.as_ref().is_some_and(|it| !it.is_navigated_in(moment.plan.mode));
    let usual = moment.leg_numbers.filter(|_| step.is_test()).map(|leg| leg.dc_at(&moment.numbers, step));
    let dc = match rolls[..] {
        [] if step == LegStep::ForcedMarch => {
            let may_march = stage != Stage::Done && moment.leg_numbers.is_some() && !choices::is_at_sea(moment);
            return if may_march { "if they choose" } else { "none" }.into();
        }
        _ if step == LegStep::Damage => return status::pool_in_brief(moment),
        [] if step.bonus().is_none() => None,
        [] if stage == Stage::Done || is_on_road => return "no roll".into(),
        [first, ..] if rolls.iter().all(|row| row.dc == first.dc) => first.dc,
        _ => usual,
    };
    dc.map(|dc| format!("DC {dc}")).unwrap_or_default()
}

/// It stands from the leg's start, and goes if the march turns out to pass no check.
fn checks_step(moment: &Moment, leg: &OpenLeg) -> Option<StepView> {
    let is_awaited = moment.settings.rulebook.encounters.is_on() && !leg.has_moved && !leg.stays_put;
    let stage = match leg.question {
        _ if leg.checks.is_empty() && !is_awaited => return None,
        _ if leg.step < LegStep::Scenes => Stage::ToCome,
        Question::Checks => Stage::Now,
        _ => Stage::Done,
    };
    let shared = leg.checks.first().filter(|first| leg.checks.iter().all(|check| check.threshold == first.threshold));
    Some(StepView {
        id: StepId::Checks,
        name: "Encounter checks".into(),
        note: shared.map(|check| format!("{}+ on d{}", check.threshold, check.sides)).unwrap_or_default(),
        stage,
        rows: Vec::new(),
        lines: if stage == Stage::ToCome { Vec::new() } else { checks::lines(leg) },
    })
}

/// Until the leg's ground and time are known, one line stands for the scene that is sure to come.
fn scene_steps(moment: &Moment, leg: &OpenLeg, step: LegStep) -> Vec<StepView> {
    let draws_event = moment.leg_numbers.is_some_and(|it| it.calls_for_event(&moment.settings.rulebook));
    if leg.scenes.is_empty() && step == LegStep::Scenes && draws_event {
        let id = StepId::Scene(SceneId::Drawn);
        let name = step.name().into();
        return vec![StepView {
            id,
            name,
            note: String::new(),
            stage: Stage::ToCome,
            rows: Vec::new(),
            lines: Vec::new(),
        }];
    }
    let scenes = leg.scenes.iter().filter(|scene| scene.step == step).map(|scene| {
        let event = scene.as_rolled();
        let (stage, note) = match scene.outcome {
            Some(SceneOutcome::Played) => (Stage::Done, "played"),
            Some(SceneOutcome::PutOff) => (Stage::Done, "put off"),
            Some(SceneOutcome::Skipped) => (Stage::Done, "skipped"),
            None if leg.question == Question::Scene(scene.id) => {
                (Stage::Now, event.as_ref().and_then(|it| it.kind).map_or("", Named::name))
            }
            None if matches!(scene.id, SceneId::Drawn | SceneId::Check(_)) => (Stage::ToCome, ""),
            None if matches!(scene.id, SceneId::Site(_)) => (Stage::ToCome, "site"),
            None => (Stage::ToCome, "planned"),
        };
        let title = event.as_ref().map_or("An event".into(), titles::event);
        let name = format!("Day {}, {} · {}", scene.day, scene.hour.name(), words::shortened(&title, 30));
        StepView { id: StepId::Scene(scene.id), name, note: note.into(), stage, rows: Vec::new(), lines: Vec::new() }
    });
    scenes.collect()
}
