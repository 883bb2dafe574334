//! Picks the library's lines for the open leg, and sets each after the roll that it tells of.

use super::{Entry, Line, Mark, Narration, Outcome, Page, StepRecord};
use crate::leg::Question;
use crate::library::Need;
use crate::weather::WeatherKind;
use crate::{CharacterId, Library, LineId, Moment, OpenLeg, State, Stretch};
use rules::{ConditionId, Effect, Job, LegStep, Tier};

/// What has happened since the last sealed page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Telling {
    /// The open leg's page, after one for any days of rest before it.
    pub pages: Vec<Page>,
    /// A question to put to the players now.
    pub cue: Option<Line>,
    pub(crate) told: Vec<LineId>,
}

impl Telling {
    pub(crate) fn of(state: &State, moment: &Moment, library: &Library) -> Self {
        let mut pages = moment.pages.clone();
        let (Some(leg), Some(page)) = (&moment.leg, pages.last_mut()) else { return Self { pages, ..Self::default() } };
        let mut narrator = Narrator { state, moment, leg, library, entries: Vec::new(), told: Vec::new() };
        narrator.narrate(&page.entries);
        let cue = narrator.cue();
        page.entries = narrator.entries;
        Self { pages, cue, told: narrator.told }
    }

    /// Where the next entry will come, after so many sealed pages.
    pub(crate) fn end(&self, sealed: usize) -> Mark {
        let entry = self.pages.last().filter(|page| page.leg.is_some()).map_or(0, |page| page.entries.len());
        Mark { page: sealed + self.pages.len().saturating_sub(1), entry }
    }
}

struct Narrator<'a> {
    state: &'a State,
    moment: &'a Moment,
    leg: &'a OpenLeg,
    library: &'a Library,
    entries: Vec<Entry>,
    told: Vec<LineId>,
}

/// The name that `narration.json` gives a result.
fn occasion(step: LegStep, tier: Tier) -> Option<String> {
    let check = match step {
        LegStep::Travel => "travel",
        LegStep::Orientation | LegStep::Navigation => "navigate",
        LegStep::ForcedMarch => "march",
        LegStep::Forage => "forage",
        LegStep::Camp => "camp",
        _ => return None,
    };
    let tier = match tier {
        Tier::Great => "great",
        Tier::Success => "success",
        Tier::Fail => "fail",
        Tier::Disaster => "disaster",
    };
    Some(format!("{check}_{tier}"))
}

fn record_at(step: LegStep, entry: &Entry) -> Option<&StepRecord> {
    match entry {
        Entry::Step(record) if record.step == step => Some(record),
        _ => None,
    }
}

impl Narrator<'_> {
    fn narrate(&mut self, entries: &[Entry]) {
        let leg = self.leg;
        let is_last_of = |step, at| entries.iter().rposition(|entry| record_at(step, entry).is_some()) == Some(at);
        for (at, entry) in entries.iter().enumerate() {
            let beds_down =
                record_at(LegStep::LongRest, entry).is_some() && !self.moment.numbers.progress.in_settlement;
            if beds_down || record_at(LegStep::Camp, entry).is_some_and(|camp| camp.rolled.is_some()) {
                self.tell("make_camp", &leg.reached, None, None);
            }
            self.entries.push(entry.clone());
            match entry {
                Entry::SetOut { .. } => self.tell("set_out", &leg.started_in, None, None),
                Entry::Step(record) if !record.step.has_several_rollers() => self.tell_step(&[record]),
                Entry::Step(StepRecord { step, .. }) if leg.step > *step && is_last_of(*step, at) => {
                    self.tell_step(&entries.iter().filter_map(|it| record_at(*step, it)).collect::<Vec<_>>());
                }
                _ => {}
            }
        }
        if leg.step == LegStep::Camp && matches!(leg.question, Question::Rolls(_)) {
            self.tell("make_camp", &leg.reached, None, None);
        }
    }

    /// Of a step's rolls, the one that is furthest from plain success is worth a line.
    fn tell_step(&mut self, records: &[&StepRecord]) {
        let drama = |record: &&&StepRecord| {
            let rolled = record.rolled.as_ref()?;
            let rank = match rolled.tier? {
                Tier::Success if record.step == LegStep::Forage => 2,
                Tier::Success => 0,
                Tier::Fail => 1,
                Tier::Great => 2,
                Tier::Disaster => 3,
            };
            Some((rank, self.luck(rolled.who)))
        };
        if let Some(record) = records.iter().max_by_key(drama) {
            // Before its scenes, the party may yet stop short of the ground that it is bound for.
            self.tell_roll(
                record,
                if record.step < LegStep::Scenes { &self.leg.started_in } else { &self.leg.reached },
            );
        }
        self.tell_effects(records);
    }

    fn tell_roll(&mut self, record: &StepRecord, ground: &Stretch) {
        if record.outcomes.contains(&Outcome::OnRoad) {
            self.tell("navigate_road", ground, None, None);
        }
        if record.outcomes.contains(&Outcome::OnRiver) {
            self.tell("navigate_river", ground, None, None);
        }
        let is_secret = record.step.job() == Some(Job::Navigate) && self.moment.is_way_secret();
        if let Some(rolled) = record.rolled.as_ref().filter(|_| !is_secret)
            && let Some(occasion) = rolled.tier.and_then(|tier| occasion(record.step, tier))
        {
            self.tell(&occasion, ground, Some(rolled.who), rolled.terms.helper());
        }
    }

    /// New exhaustion and conditions, once for all who share one.
    fn tell_effects(&mut self, records: &[&StepRecord]) {
        let mut effects = Vec::new();
        for record in records {
            for outcome in &record.outcomes {
                match *outcome {
                    Outcome::Lost { who, exhausted: Some(level), .. }
                    | Outcome::Exhausted { who, level: Some(level) } => {
                        forget_earlier_level(&mut effects, who);
                        let effect = Narration::Exhausted { who: Vec::new(), everyone: false, level };
                        share(&mut effects, effect, who, record.travellers);
                    }
                    Outcome::Gained { who, gift } => self.gained(&mut effects, who, gift.condition, record.travellers),
                    _ => {}
                }
            }
        }
        self.entries.extend(effects.into_iter().map(Entry::Narration));
    }

    /// One thing is found or lost for the whole party, or the list would soon be spent.
    fn gained(&mut self, effects: &mut Vec<Narration>, who: CharacterId, condition: ConditionId, travellers: u8) {
        let has = |effect| self.state.settings.rulebook.condition(condition).is_some_and(|it| it.has(effect));
        let finds = has(Effect::Find);
        let loses = has(Effect::Forget);
        if finds && !effects.iter().any(|it| matches!(it, Narration::Finds { .. })) {
            effects.extend(self.pick("lucky", &self.leg.reached).map(|(thing, id)| Narration::Finds {
                who,
                thing,
                id,
            }));
        }
        if loses && !effects.iter().any(|it| matches!(it, Narration::Loses { .. })) {
            effects.extend(self.pick("forgetful", &self.leg.reached).map(|(thing, id)| Narration::Loses {
                who,
                thing,
                id,
            }));
        }
        if !finds && !loses {
            share(effects, Narration::Wakes { who: Vec::new(), everyone: false, condition }, who, travellers);
        }
    }

    /// Picks the cue of every step that the leg has come to, so that none is asked twice, and returns the present one.
    fn cue(&mut self) -> Option<Line> {
        let leg = self.leg;
        let mut present = None;
        for &step in leg.steps.iter().filter(|&&step| step <= leg.step) {
            let helped = |job| self.moment.crew(job).filter(|crew| crew.helper.is_some());
            let (occasion, who, helper) = match (step, step.job().filter(|_| step.check().is_some())) {
                (LegStep::Night, _) => {
                    let who = self.moment.party.adventurers().map(|it| it.id).max_by_key(|&who| self.luck(who));
                    ("fireside", who, None)
                }
                (_, Some(job)) if let Some(crew) = helped(job) => {
                    (if job == Job::Camp { "help_camp" } else { "help_navigate" }, Some(crew.roller), crew.helper)
                }
                _ => continue,
            };
            let line = self.line(occasion, &leg.reached, who, helper);
            present = line.filter(|_| step == leg.step);
        }
        present.filter(|_| matches!(leg.question, Question::Rolls(_) | Question::Night(_)))
    }

    /// Breaks ties between characters, differently in each leg.
    fn luck(&self, who: CharacterId) -> u32 {
        self.state.dice("spotlight", who.dice_key(), 0).below(1000)
    }

    fn tell(&mut self, occasion: &str, ground: &Stretch, who: Option<CharacterId>, helper: Option<CharacterId>) {
        let line = self.line(occasion, ground, who, helper);
        self.entries.extend(line.map(|line| Entry::Narration(Narration::Line(line))));
    }

    fn line(
        &mut self,
        occasion: &str,
        ground: &Stretch,
        who: Option<CharacterId>,
        helper: Option<CharacterId>,
    ) -> Option<Line> {
        if self.state.settings.is_narration_off {
            return None;
        }
        self.pick(occasion, ground).map(|(text, id)| Line { id, text, who, helper })
    }

    /// Players read these lines, so `ground` must be where the party has stood.
    fn pick(&mut self, occasion: &str, ground: &Stretch) -> Option<(String, LineId)> {
        let settings = &self.state.settings;
        // A line for snow would be wrong for the ash that counts as it.
        let weather = if let WeatherKind::Standard(weather) = self.leg.sky.kind { Some(weather) } else { None };
        let need = Need { moment: occasion, look: settings.terrain(ground.terrain).look, weather, tone: settings.tone };
        let dice = &mut self.state.dice(occasion, 0, 0);
        let (text, id) = self.library.line(need, &self.state.seen.lines, dice)?;
        self.told.push(id);
        Some((text.into(), id))
    }
}

/// Someone who is worn down hour after hour is told of once, as they end up.
fn forget_earlier_level(effects: &mut Vec<Narration>, character: CharacterId) {
    effects.retain_mut(|effect| {
        let Narration::Exhausted { who, everyone, .. } = effect else { return true };
        *everyone &= !who.contains(&character);
        who.retain(|&other| other != character);
        !who.is_empty()
    });
}

/// Adds a character to the effect of this kind, which starts with nobody.
fn share(effects: &mut Vec<Narration>, effect: Narration, character: CharacterId, travellers: u8) {
    let is_same = |other: &Narration| match (other, &effect) {
        (Narration::Exhausted { level: a, .. }, Narration::Exhausted { level: b, .. }) => a == b,
        (Narration::Wakes { condition: a, .. }, Narration::Wakes { condition: b, .. }) => a == b,
        _ => false,
    };
    let at = effects.iter().position(is_same).unwrap_or(effects.len());
    if at == effects.len() {
        effects.push(effect);
    }
    if let Narration::Exhausted { who, everyone, .. } | Narration::Wakes { who, everyone, .. } = &mut effects[at] {
        who.push(character);
        *everyone = who.len() > 1 && who.len() == usize::from(travellers);
    }
}
