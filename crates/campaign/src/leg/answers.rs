//! The table that the rules ask in one step of a replay. It answers from the inputs, and writes down what follows.

use super::layout::Layout;
use super::night::Camp;
use super::{Answer, Ask, Check, GoingShort, Inputs, Roll, Scene, find};
use crate::journal::{Outcome, Rolled, Shown, StepRecord};
use crate::party::Party;
use crate::{CharacterId, State};
use rules::{
    Boon, Damage, Days, Edge, Fact, Gift, Hardships, Leg, LegStep, March, Member, Mood, Position, Resource, Route,
    Rulebook, Ruling, Shortage, Sky, Stretch, Table, Test, Verdict,
};

/// What one step asked and did.
#[derive(Default)]
pub(super) struct Heard {
    pub records: Vec<StepRecord>,
    pub answered: Vec<Ask>,
    pub pending: Vec<Ask>,
    /// The leg's march before any stop, if this step made it.
    pub march: Option<March>,
    /// Where the party was before this step moved it.
    pub moved_from: Option<Position>,
    pub camp: Option<Camp>,
    pub shortage: Option<GoingShort>,
}

pub(super) struct Answers<'a> {
    pub state: &'a State,
    pub inputs: &'a Inputs,
    /// As the step found them.
    pub party: &'a Party,
    pub leg: Leg,
    pub scenes: &'a mut Vec<Scene>,
    pub checks: &'a mut Vec<Check>,
    /// The march goes no further than this time.
    pub horizon: Option<Days>,
    /// The party has come to the end of the route, but the edits that wait take it further.
    pub is_route_extended: bool,
    pub is_cut_short: bool,
    /// If there is a list, only their rolls are answered yet.
    pub saves: Option<&'a [CharacterId]>,
    /// Plays the night with its choices as they stand, accepted or not.
    pub previews: bool,
    pub heard: Heard,
}

impl Answers<'_> {
    fn id(&self, place: usize) -> CharacterId {
        self.party.characters[place].id
    }

    fn answer(&self, roll: Roll) -> Option<&Answer> {
        find(&self.inputs.answers, &roll).filter(|_| self.saves.is_none_or(|saves| saves.contains(&roll.who)))
    }

    fn begin_record(&mut self, step: LegStep, rolled: Option<Rolled>) {
        let travellers = self.party.adventurers().count() as u8;
        self.heard.records.push(StepRecord { step, rolled, outcomes: Vec::new(), travellers });
    }

    /// Writes down a roll that has this result, or notes that it is pending.
    fn settle(&mut self, ask: Ask, result: Option<(Verdict, Shown)>, test: Option<&Test>) -> Option<Verdict> {
        let Some((verdict, shown)) = result else {
            self.heard.pending.push(ask);
            return None;
        };
        let called_on = match self.answer(ask.roll) {
            Some(Answer::Called { verdict: Verdict::Total { .. }, basis, .. }) => Some(*basis),
            _ => None,
        };
        let rolled = Rolled {
            who: ask.roll.who,
            round: ask.roll.round,
            terms: ask.terms.clone(),
            verdict,
            tier: test.and_then(|test| test.tier(verdict)),
            critical: test.is_some_and(|test| test.crits(verdict)),
            shown,
            called_on: called_on.filter(|&basis| basis != ask.terms.basis()),
        };
        self.begin_record(ask.roll.step, Some(rolled));
        self.heard.answered.push(ask);
        Some(verdict)
    }
}

impl Table for Answers<'_> {
    fn sky(&mut self, _: &Stretch) -> Sky {
        self.state.settings.climates.sky(self.inputs.sky)
    }

    fn ruling(&mut self, _: rules::Check, who: usize) -> Ruling {
        let step = self.leg.next_step();
        let roll = Roll { step, who: self.id(who), round: self.leg.round_at(step) };
        find(&self.inputs.rulings, &roll).map(|(ruling, _)| *ruling).unwrap_or_default()
    }

    fn test(&mut self, test: &Test) -> Option<Verdict> {
        let roll = Roll { step: test.step, who: self.id(test.who), round: test.round };
        let result = match self.answer(roll) {
            Some(Answer::Called { verdict, reason, .. }) => Some((*verdict, Shown::Called(reason.clone()))),
            Some(Answer::Faces { faces, .. }) => {
                let d20s = if test.edge() == Edge::Straight { &faces.d20[..1] } else { &faces.d20 };
                let [plus, minus] = faces.d4;
                let shown = Shown::Dice(d20s.into(), test.plus_d4.then_some(plus), test.minus_d4.then_some(minus));
                Some((test.roll(*faces), shown))
            }
            Some(Answer::Dice { .. }) | None => None,
        };
        let why_ruled = find(&self.inputs.rulings, &roll).map_or("", |(_, why)| why);
        self.settle(Ask::for_test(test, why_ruled, self.party, &self.state.settings.rulebook), result, Some(test))
    }

    fn damage(&mut self, damage: &Damage) -> Option<i16> {
        let ask = Ask::for_damage(damage, self.party);
        let result = match self.answer(ask.roll) {
            Some(Answer::Called { verdict: Verdict::Total { total, .. }, reason, .. }) => {
                Some((*total, Shown::Called(reason.clone())))
            }
            Some(Answer::Dice { die, faces, .. }) if *die == damage.die => {
                let counted: Vec<u8> = faces.iter().copied().take(damage.count.into()).collect();
                Some((damage.roll(counted.iter().copied()), Shown::Dice(counted, None, None)))
            }
            _ => None,
        };
        let total = result.as_ref().map(|(total, _)| *total);
        self.settle(ask, result.map(|(total, shown)| (Verdict::Total { total, natural_20: false }, shown)), None);
        total
    }

    fn boon(&mut self) -> Option<Boon> {
        self.inputs.boon
    }

    fn stop_at(&mut self, march: &March, route: &Route) -> Option<Days> {
        (*self.scenes, *self.checks) =
            Layout { state: self.state, inputs: self.inputs, leg: &self.leg, march, route }.scenes_and_checks();
        (self.heard.march, self.heard.moved_from) = (Some(*march), Some(march.from));
        self.scenes.iter().filter(|scene| scene.is_stop).map(|scene| scene.clock).chain(self.horizon).min()
    }

    fn sets_off(&mut self) -> bool {
        !self.inputs.is_fresh()
    }

    fn marches_on(&mut self, hours: u8, can: bool) -> Option<bool> {
        let goes_on = can && hours < self.inputs.extra_hours;
        (goes_on || self.inputs.has_camped).then_some(goes_on)
    }

    fn night_moves(&mut self, evening: &March, route: &Route) {
        // A march that is cut back only for the telling has not ended there.
        if self.horizon.is_none() {
            let layout = Layout { state: self.state, inputs: self.inputs, leg: &self.leg, march: evening, route };
            layout.move_the_night(self.scenes, self.checks);
        }
    }

    fn weighs_going_short(&self) -> bool {
        true
    }

    fn go_short(&mut self, shortage: Shortage) -> Option<Hardships> {
        let asked = self.heard.shortage.insert(GoingShort { shortage, is_cut_short: self.is_cut_short });
        find(&self.inputs.hardships, asked).copied()
    }

    fn has_scenes(&mut self, step: LegStep) -> bool {
        self.scenes.iter().any(|scene| scene.step == step) || (step == LegStep::Scenes && !self.checks.is_empty())
    }

    fn camp_on_arrival(&mut self) -> Option<bool> {
        // A route that has been extended is not done, so its camp is not optional.
        if self.is_route_extended { Some(true) } else { self.inputs.camps_on_arrival }
    }

    fn settle_camp(&mut self, recovers: bool, mood: Option<Mood>) -> bool {
        self.heard.camp = Some(Camp { recovers, mood });
        self.previews || self.inputs.night.settled == self.heard.camp
    }

    fn resource(&mut self, who: usize, member: &Member, book: &Rulebook) -> Option<Resource> {
        self.inputs.night.recovery(self.id(who), member, book)
    }

    fn condition(&mut self, who: usize, mood: Mood) -> Option<Gift> {
        self.inputs.night.gift(self.id(who), mood, self.state)
    }

    fn note(&mut self, fact: Fact) {
        let Some(mut outcome) = Outcome::of(fact, self.party) else { return };
        if let Fact::MarchedOn { from, .. } = fact {
            self.heard.moved_from = Some(from);
        }
        if let (Outcome::Moved { distance, .. } | Outcome::MarchedOn { distance, .. }, Some(from)) =
            (&mut outcome, self.heard.moved_from)
        {
            *distance = self.state.distance_over(from, *distance);
        }
        if matches!(outcome, Outcome::Moved { .. }) {
            self.begin_record(LegStep::March, None);
        } else if self.heard.records.is_empty() {
            self.begin_record(self.leg.next_step(), None);
        }
        if let Some(record) = self.heard.records.last_mut() {
            record.outcomes.push(outcome);
        }
    }
}
