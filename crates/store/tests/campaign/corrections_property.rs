//! A corrected leg equals one entered right the first time, and no entered roll disappears unannounced.

use crate::random_commands::any_command;
use crate::table::*;
use campaign::leg::Input;
use proptest::prelude::*;

/// One leg at one table: every total and every choice follows from the seed and from what is asked.
#[derive(Clone, Copy)]
struct Script {
    seed: u64,
    /// The GM takes Stop here wherever it is offered.
    stops: bool,
}

impl Script {
    fn dice(self, purpose: &str, step: LegStep) -> Dice {
        Dice::keyed(&[self.seed, fingerprint(purpose), step as u64])
    }

    /// A worn party with little food, and events on the days ahead.
    fn start(self, mode: TravelMode) -> Game {
        let dice = &mut self.dice("start", LegStep::Done);
        let mut game = Game::planned(
            mode,
            vec![stretch(TerrainId::FOREST, 1 + dice.below(6)), stretch(TerrainId::BOG, pick(dice, &[1, 40]))],
        );
        game.stock_up(dice.below(16));
        game.spend_hit_dice(ADA, dice.below(6) as u8);
        game.attempt(Command::Change(Change::Exhaust(Some(ADA), pick(dice, &[0, 2, 5, 5])))).ok();
        for _ in 0..dice.below(3) {
            game.run(plan_event(Pin::Day(1 + dice.below(5), pick(dice, &[None, Some(Hour::Night)])), "Planned"));
        }
        if dice.below(2) == 0 {
            game.run(job_for(Job::Navigate, ADA));
            game.run(Command::Order(Order::Forage(BO, true)));
        }
        game.run(Command::SetOut);
        game
    }

    fn total(self, roll: Roll) -> i16 {
        1 + self.dice(&format!("total of {}", roll.who.0 + 10 * u32::from(roll.round)), roll.step).below(26) as i16
    }

    /// What the GM does just before this roll.
    fn change_before(self, roll: Roll) -> Command {
        let dice = &mut self.dice(&format!("change before {}", roll.who.0), roll.step);
        let changes = [
            Change::HitDie(ADA, Die::D8, -1),
            Change::HitDie(BO, Die::D10, -2),
            Change::Spend(ADA, Resource::Slots(1), -1),
            Change::Restock { food: Days::ONE, water: Days::whole(2) },
            Change::Followers(vec![Follower::new("Mule", Days::whole(2))]),
            Change::Exhaust(Some(BO), 1),
            Change::Give(Some(BO), gift(ConditionId::TIRED)),
        ];
        let others = [
            Command::Order(Order::Pace(Pace::Fast)),
            Command::Route(RouteEdit::Change(StretchId(2), StretchEdit::Danger(Danger::High))),
            Command::Route(RouteEdit::Add(stretch(TerrainId::HILLS, 2))),
        ];
        pick(dice, &[&changes.map(Command::Change)[..], &others].concat())
    }

    /// The next command, given that one roll may be called wrongly.
    fn answer(self, game: &Game, slip: Option<(Roll, i16)>) -> Command {
        match *game.question() {
            Question::Rolls(ref rolls) => {
                let wrong = slip.filter(|(roll, _)| *roll == rolls[0]).map(|(_, total)| total);
                Command::Total(rolls[0], wrong.unwrap_or(self.total(rolls[0])))
            }
            Question::Collapse(collapse) => {
                let fates = [Fate::ClingsToLife, Fate::TravelsNoFurther];
                Command::Fate(collapse.who, pick(&mut self.dice("fate", LegStep::Done), &fates))
            }
            Question::Scene(id) if game.scene().can_stop && !game.scene().is_stop && self.stops => {
                Command::Scene(id, SceneChoice::StopHere(true))
            }
            Question::Shortage(_) => game.worst_hardship(),
            Question::Dusk { hours, next_hour: Some(_) } if u64::from(hours) < self.seed % 3 => {
                Command::Dusk(DuskChoice::MarchAnHour)
            }
            Question::NoParty => Command::CutShort(CutShort::Abandon),
            _ => game.obvious().unwrap(),
        }
    }

    /// Plays as far as the last tap before the leg would be sealed. Returns the changes that were made, each with
    /// the roll that it came before.
    fn play_open(self, game: &mut Game, slip: Option<(Roll, i16)>, changes_before: impl Fn(Roll) -> bool) -> Vec<Roll> {
        let mut changed = Vec::new();
        loop {
            if let Some(roll) = game.now().pending().first().map(|&roll| whoever_holds(roll))
                && changes_before(roll)
                && !changed.contains(&roll)
                && game.attempt(self.change_before(roll)).is_ok()
            {
                changed.push(roll);
                continue;
            }
            let mut next = game.clone();
            next.run(self.answer(game, slip));
            if next.0.state().live.pages > 0 {
                return changed;
            }
            *game = next;
        }
    }

    fn seal(self, game: &mut Game) {
        while game.0.state().live.pages == 0 {
            game.run(self.answer(game, None));
        }
    }
}

/// A job's roll is the same place in the leg, whoever makes it.
fn whoever_holds(roll: Roll) -> Roll {
    if roll.step.job().is_some() { Roll { who: CharacterId::default(), ..roll } } else { roll }
}

fn outcome(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let now = game.now();
    (now.party.clone(), now.clock, now.plan.clone(), now.numbers.progress, now.planned.clone(), game.view().rows)
}

/// The totals that the GM has entered in the open leg, and that count.
fn totals(game: &Game) -> Vec<(Roll, Verdict)> {
    game.now().records().filter_map(|record| Some((record.roll()?, record.rolled.as_ref()?.verdict))).collect()
}

proptest! {
    #![proptest_config(seeded(300, 3))]

    #[test]
    fn a_corrected_leg_equals_one_entered_right_the_first_time(
        mode in 0..TravelMode::ALL.len(),
        seed: u64,
        which: prop::sample::Index,
        wrong in 1..30i16,
    ) {
        let script = Script { seed, stops: false };
        let start = script.start(TravelMode::ALL[mode]);
        let mut plain = start.clone();
        script.play_open(&mut plain, None, |_| false);
        prop_assume!(!totals(&plain).is_empty());
        let (slipped, _) = *which.get(&totals(&plain));

        // Whether a stop is offered depends on the march, so only a slip that leaves the march alone is tried with one.
        let moves_the_march = TravelMode::ALL[mode].has(LegStep::Navigation) && slipped.step < LegStep::Scenes;
        let script = Script { seed, stops: seed.is_multiple_of(2) && !moves_the_march };

        // Every leg comes to these rolls, so the GM's changes have the same place in both.
        let is_certain = |roll: Roll| roll.step <= LegStep::Navigation || roll == whoever_holds(slipped);
        let mut corrected = start.clone();
        let changed = script.play_open(&mut corrected, Some((slipped, wrong)), is_certain);
        prop_assume!(corrected.now().record(slipped).is_some());
        corrected.run(Command::Total(slipped, script.total(slipped)));
        script.seal(&mut corrected);

        let mut right = start;
        script.play_open(&mut right, None, |roll| changed.contains(&roll));
        script.seal(&mut right);
        prop_assert_eq!(outcome(&corrected), outcome(&right));
    }
}

proptest! {
    #![proptest_config(seeded(48, 4))]

    #[test]
    fn no_entered_roll_disappears_unannounced(
        mode in 0..TravelMode::ALL.len(),
        seeds in prop::collection::vec(any::<u64>(), 60..120),
    ) {
        let mut game = Game::sample(TravelMode::ALL[mode], 1);
        for seed in seeds {
            let (before, pages) = (totals(&game), game.0.state().live.pages);
            let Ok(report) = game.attempt(any_command(&game, seed)) else { continue };
            let sealed = game.0.journal().pages(pages..game.0.state().live.pages);
            let is_written_down = |roll: Roll| {
                sealed.iter().flat_map(|page| &page.entries).any(|entry| match entry {
                    journal::Entry::Step(record) => record.roll() == Some(roll),
                    _ => false,
                })
            };
            let is_announced = |roll: Roll| {
                report.notices.iter().any(|notice| {
                    matches!(notice, Notice::SetAside(unused) if matches!(unused.input, Input::Roll(it, _) if it == roll))
                })
            };
            for (roll, verdict) in before {
                let still_counts = if sealed.is_empty() { game.now().record(roll).is_some() } else { is_written_down(roll) };
                prop_assert!(still_counts || is_announced(roll), "{:?} {:?} is gone: {:?}", roll, verdict, report);
            }
        }
    }
}
