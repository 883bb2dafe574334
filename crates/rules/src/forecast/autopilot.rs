//! The table that a forecast plays at: it rolls everything and makes the assumed choices.

use super::skies::Skies;
use crate::{
    Boon, Check, ConditionId, Damage, Days, Dice, EncounterChecks, Fights, Gift, March, Member, Mood, Question,
    Resource, Route, Rulebook, Sky, Stretch, Table, Test, Verdict,
};

#[derive(Clone, Debug)]
pub(super) struct Autopilot {
    /// Deals each leg its own dice, so that one extra roll does not shift the luck of every later leg.
    dealer: Dice,
    dice: Dice,
    skies: Skies,
    /// When the present leg starts.
    clock: Days,
    /// By mood.
    conditions: [Vec<ConditionId>; 2],
    tonight: Option<ConditionId>,
    checks: EncounterChecks,
    thresholds: Vec<(Days, Option<u8>)>,
    /// Apart from the others, so that switching checks on changes no other figure.
    check_dice: Dice,
    /// Those of the present leg, which take the place of its drawn event.
    encounters: u32,
    pub events: u32,
    pub rolls: u32,
}

impl Autopilot {
    pub fn new(question: &Question) -> Self {
        let of = |mood| question.journey.rulebook.conditions_of(mood).map(|(id, _)| id).collect();
        Self {
            dealer: Dice::keyed(&[]),
            dice: Dice::keyed(&[]),
            skies: Skies::of(question),
            clock: question.journey.progress.elapsed,
            conditions: [of(Mood::Positive), of(Mood::Negative)],
            tonight: None,
            checks: question.journey.rulebook.encounters.clone(),
            thresholds: question.thresholds.clone(),
            check_dice: Dice::keyed(&[]),
            encounters: 0,
            events: 0,
            rolls: 0,
        }
    }

    pub fn start(&mut self, run: u32, question: &Question) {
        self.dealer = Dice::keyed(&[run.into()]);
        self.check_dice = Dice::keyed(&[run.into(), 1]);
        self.skies.last = question.leg.map(|leg| leg.sky().weather);
        self.encounters = question.encounters_waiting;
        self.events = question.encounters_waiting;
        self.rolls = 0;
    }

    #[inline(never)]
    fn make_checks(&mut self, march: &March, route: &Route) {
        // A party that is lost at a border is on the ground ahead.
        let step_in = if march.from == march.to { Days::SLACK + Days::SLACK } else { Days::ZERO };
        self.encounters = 0;
        for (time, check) in self.checks.during(march, route) {
            let local = self.thresholds.last().and_then(|last| {
                let along = march.along_at(route, time.clock()) + step_in;
                self.thresholds.get(self.thresholds.partition_point(|(end, _)| !end.reaches(along))).unwrap_or(last).1
            });
            let face = 1 + self.check_dice.below(self.checks.sides.into());
            self.encounters += u32::from(face >= check.threshold_on(local).into());
        }
        self.events += self.encounters;
    }

    #[inline]
    pub fn next_leg(&mut self, clock: Days) {
        self.clock = clock;
        self.dice = self.dealer.split();
    }

    pub fn fights(&mut self, fights: Fights) -> bool {
        self.dice.below(100) < fights.percent_of_legs.into()
    }
}

impl Table for Autopilot {
    #[inline]
    fn sky(&mut self, stretch: &Stretch) -> Sky {
        self.skies.next(self.clock, &stretch.terrain, &mut self.dice)
    }

    #[inline(always)]
    fn test(&mut self, test: &Test) -> Option<Verdict> {
        self.rolls += 1;
        Some(test.roll(self.dice.faces()))
    }

    #[inline]
    fn damage(&mut self, damage: &Damage) -> Option<i16> {
        self.rolls += 1;
        Some(damage.roll(std::iter::repeat_with(|| self.dice.roll(damage.die))))
    }

    #[inline]
    fn boon(&mut self) -> Option<Boon> {
        Some(Boon::Speed)
    }

    #[inline(always)]
    fn stop_at(&mut self, march: &March, route: &Route) -> Option<Days> {
        if !self.checks.daily.is_empty() {
            self.make_checks(march, route);
        }
        None
    }

    #[inline]
    fn event(&mut self, due: bool) -> bool {
        self.events += u32::from(due & (self.encounters == 0));
        true
    }

    #[inline]
    fn settle_camp(&mut self, _recovers: bool, mood: Option<Mood>) -> bool {
        if let Some(mood) = mood {
            let choices = &self.conditions[mood as usize];
            self.tonight = choices.get(self.dice.below(choices.len() as u32) as usize).copied();
        }
        true
    }

    /// Only a goodberry caster's slots bear on the journey.
    #[inline]
    fn resource(&mut self, _who: usize, member: &Member, book: &Rulebook) -> Option<Resource> {
        if member.goodberry { member.best_recovery(book) } else { None }
    }

    #[inline]
    fn condition(&mut self, _who: usize, _mood: Mood) -> Option<Gift> {
        self.tonight.map(|condition| Gift { condition, forgets: Check::Travel })
    }
}
