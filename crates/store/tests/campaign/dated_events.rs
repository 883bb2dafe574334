//! Planned events that are set by the calendar, or that repeat.

use crate::calendars::{in_february, keep, starting};
use crate::table::*;
use campaign::calendar::{Calendar, Preset};
use campaign::events::Schedule;
use campaign::journal::Entry;
use present::timing::Timing;

pub fn schedule(schedule: Schedule, day: u32, hour: Option<Hour>) -> Command {
    let planned = Planned::next(EventId::default(), event("The bell rings."));
    Command::PlanEvent(Planned { pin: Pin::Day(day, hour), schedule: Some(schedule), ..planned })
}

fn calendar(game: &Game) -> Calendar {
    game.now().settings.calendar.as_deref().unwrap().clone()
}

fn days_played(game: &Game) -> Vec<u32> {
    let entries = game.pages().into_iter().flat_map(|page| page.entries);
    let day = |entry| match entry {
        Entry::Scene(scene) if scene.event.read == "The bell rings." && scene.outcome == leg::SceneOutcome::Played => {
            Some(scene.day)
        }
        _ => None,
    };
    entries.filter_map(day).collect()
}

fn walk_to_the_end(game: &mut Game) {
    while game.now().leg.is_some() {
        game.quiet_leg();
    }
}

fn when(game: &Game) -> String {
    present::planned::when(&game.now().planned[0], game.now())
}

#[test]
fn a_repeat_comes_once_on_each_of_its_days_however_long_the_legs() {
    for (leg_days, hour) in
        [(Days::ONE.scaled(1, 2), None), (Days::ONE, Some(Hour::Night)), (Days::whole(7), Some(Hour::Morning))]
    {
        let mut game = Game::in_forest(TravelMode::ThreeChecks);
        game.run(Command::Together(vec![
            Command::Order(Order::LegDays(leg_days)),
            schedule(Schedule::Every { days: 3 }, 2, hour),
        ]));
        walk_to_the_end(&mut game);
        assert_eq!(days_played(&game), [2, 5, 8, 11, 14], "{leg_days:?}");
        assert!(when(&game).starts_with("Day 17") && when(&game).ends_with("every 3 days"), "{}", when(&game));
    }
}

#[test]
fn a_full_moon_comes_once_or_every_time() {
    for (repeats, days) in [(false, &[29][..]), (true, &[29, 58])] {
        let mut game = in_february(TravelMode::ThreeChecks, 70);
        let moon = calendar(&game).moons[0].id;
        game.run(Command::Order(Order::LegDays(Days::whole(7))));
        game.run(schedule(Schedule::FullMoon { moon, repeats }, 1, Some(Hour::Night)));
        assert!(when(&game).starts_with("Day 29 (25 March), night, full moon"), "{}", when(&game));
        walk_to_the_end(&mut game);
        assert_eq!((days_played(&game), game.now().planned.len()), (days.into(), repeats.into()));
    }
}

#[test]
fn monthly_and_yearly_events_mind_short_months_and_leap_days() {
    let mut game = in_february(TravelMode::ThreeChecks, 9);
    let february = calendar(&game).year.months[1].id;
    game.run(schedule(Schedule::Monthly { day: 31 }, 1, None));
    game.run(schedule(Schedule::Yearly { month: february, day: 29 }, 1, None));
    let calendar = calendar(&game);
    let days: Vec<Vec<u32>> =
        game.now().planned.iter().map(|it| it.days_from(1, Some(&calendar)).take(3).collect()).collect();
    assert_eq!(days, [[4, 35, 65], [4, 4 + 1_461, 4 + 2 * 1_461]]);
}

#[test]
fn an_event_keeps_its_festival_when_the_date_is_corrected_and_its_day_when_the_calendar_goes() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(keep(starting(Preset::Harptos, 1492, 9, 1)));
    let mut harptos = calendar(&game);
    game.run(schedule(Schedule::Festival { festival: harptos.year.months[9].id, repeats: false }, 1, None));
    assert_eq!(when(&game), "Day 31 (Midsummer)");
    harptos.year.months[9].name = "Long Night".into();
    game.run(keep(harptos.with_date(1, harptos.date(21))));
    assert_eq!(when(&game), "Day 11 (Long Night)");
    assert!(game.run(Command::Calendar(None)).starts_with("The calendar has no date ahead for 1 planned event"));
    assert_eq!(when(&game), "Day 11");
}

#[test]
fn a_repeat_that_is_put_off_comes_next_and_one_that_passes_in_town_does_not() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(schedule(Schedule::Every { days: 5 }, 1, None));
    game.call(&[14, 14, 14]);
    game.choose(SceneChoice::Later);
    (0..2).for_each(|_| game.quiet_leg());
    assert!(present::planned::in_town(6, game.now()).concat().contains("with no scene: “The bell rings.”"));
    game.change(Change::StayInTown(6));
    (0..3).for_each(|_| game.quiet_leg());
    assert_eq!(days_played(&game), [2, 11]);
}

#[test]
fn stopping_at_a_repeat_leaves_the_later_ones_for_the_next_leg() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(Command::Together(vec![
        Command::Order(Order::LegDays(Days::whole(7))),
        schedule(Schedule::Every { days: 2 }, 2, None),
    ]));
    game.call(&[14, 14, 14]);
    game.choose(SceneChoice::StopHere(true));
    (0..2).for_each(|_| game.quiet_leg());
    assert_eq!(days_played(&game), [2, 4, 6, 8]);
}

#[test]
fn every_timing_on_offer_can_be_saved_and_reads_back_as_it_was() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    game.run(keep(starting(Preset::Harptos, 1493, 9, 1)));
    let (start, calendar) = (game.clone(), calendar(&game));
    let occasions = Timing::once(Pin::Next).occasions(start.now());
    assert_eq!(occasions.len(), 2 + 1 + 6 + 1);
    for (timing, label) in occasions.iter().flat_map(|(it, _)| it.repeats(Some(&calendar))) {
        let (mut game, Timing { pin, schedule }) = (start.clone(), timing);
        game.run(Command::PlanEvent(Planned { id: EventId::default(), pin, schedule, event: event("A bell.") }));
        assert_eq!(Timing::of(&game.now().planned[0], game.now()), timing, "{label}");
        assert!(timing.occasions(game.now()).iter().any(|(offered, _)| *offered == timing));
        assert_eq!(game.now().planned[0].repeats(), label != "Once");
    }
}
