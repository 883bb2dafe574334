//! Dates, moons and deadlines, and days in town.

use crate::table::*;
use campaign::calendar::{Calendar, Date, LeapYears, Month, MonthKind, Moon, Phase, Preset};
use campaign::forecast::{Answer, ForecastRequest};
use present::dates::Dates;
use present::status::Status;
use proptest::prelude::*;
use rules::{Forecast, Season};

/// With day 1 of the campaign on this date. Months count from 1 here.
pub fn starting(preset: Preset, year: i32, month: usize, day: u16) -> Calendar {
    preset.calendar(1, Season::Spring).with_date(1, Date { year, month: month - 1, day })
}

pub fn keep(calendar: Calendar) -> Command {
    Command::Calendar(Some(calendar.into()))
}

/// Day 1 is Monday, 26 February 2024.
pub fn in_february(mode: TravelMode, days: u32) -> Game {
    let mut game = Game::planned(mode, vec![stretch(TerrainId::FOREST, days)]);
    game.run(keep(starting(Preset::Gregorian, 2024, 2, 26)));
    game.run(Command::SetOut);
    game
}

fn in_full(calendar: &Calendar, day: u32) -> String {
    Dates(Some(calendar)).in_full(day)
}

#[test]
fn the_real_calendar_has_the_real_leap_days_weekdays_and_moons() {
    for (year, next) in
        [(2024, "Thursday, 29 February 2024"), (1900, "Thursday, 1 March 1900"), (2000, "Tuesday, 29 February 2000")]
    {
        assert_eq!(in_full(&starting(Preset::Gregorian, year, 2, 28), 2), next);
    }
    let calendar = starting(Preset::Gregorian, 1969, 7, 20);
    assert_eq!([1, 20_001].map(|day| in_full(&calendar, day)), ["Sunday, 20 July 1969", "Monday, 22 April 2024"]);
    // The moon was eclipsed on 21 January 2000, and the sun on 8 April 2024.
    let phase = |calendar: Calendar| calendar.phase(&calendar.moons[0], 1);
    assert_eq!(phase(starting(Preset::Gregorian, 2000, 1, 21)), Phase::Full);
    assert_eq!(phase(starting(Preset::Gregorian, 2024, 4, 8)), Phase::New);
}

#[test]
fn harptos_has_shieldmeet_only_in_a_leap_year() {
    let days = |year| [1, 2, 3].map(|day| in_full(&starting(Preset::Harptos, year, 9, 30), day));
    assert_eq!(days(1492), ["30 Flamerule 1492 DR", "Midsummer 1492 DR", "Shieldmeet 1492 DR"]);
    assert_eq!(days(1493)[2], "1 Eleasis 1493 DR");
    assert_eq!(Dates(Some(&starting(Preset::Harptos, 1492, 1, 1))).moon(1), "full moon tonight");
}

#[test]
fn a_span_repeats_only_what_changes() {
    let calendar = starting(Preset::Harptos, 1492, 18, 28);
    let spans = [(1, 3), (3, 4), (33, 34)].map(|days| Dates(Some(&calendar)).span(days));
    assert_eq!(
        spans,
        ["28–30 Nightal 1492 DR", "30 Nightal 1492 DR to 1 Hammer 1493 DR", "30 Hammer to Midwinter 1493 DR"]
    );
    assert_eq!(in_full(&starting(Preset::Plain, 1, 1, 1), 8), "Marketday, 8 Thaw, year 1");
}

fn any_calendar(dice: &mut Dice) -> Calendar {
    let mut calendar = starting(Preset::Plain, 1, 1, 1);
    let month = |dice: &mut Dice| Month {
        days: dice.below(6) as u16,
        ..Month::new("A month", pick(dice, &[MonthKind::Month, MonthKind::Festival]), 1 + dice.below(5) as u16)
    };
    calendar.year.months =
        [Month::new("First", MonthKind::Month, 2)].into_iter().chain((0..dice.below(5)).map(|_| month(dice))).collect();
    let intervals = pick(dice, &[&[][..], &[3], &[2, 6], &[2, 6, 12]]);
    calendar.year.leap_years = LeapYears { counted_from: dice.below(5) as i32, ..LeapYears::every(intervals) };
    calendar.seasons.clear();
    calendar.moons = vec![Moon::new("Moon", 2.0 + f64::from(dice.below(900)) / 100.0, 0.3)];
    calendar.anchor.date.year = dice.below(20) as i32 - 15;
    calendar
}

proptest! {
    #![proptest_config(seeded(64, 5))]

    #[test]
    fn counting_agrees_with_walking_day_by_day(seed: u64) {
        let calendar = any_calendar(&mut Dice::keyed(&[seed]));
        prop_assert!(calendar.check().is_ok());
        let (leap, moved) = (&calendar.year.leap_years, calendar.anchored_at(77));
        let is_leap = |year: i32| leap.intervals.iter().filter(|&&every| (year - leap.counted_from) % i32::from(every) == 0).count() % 2 == 1;
        let (mut day, mut weekdays, mut full_moons) = (0, calendar.weekdays.iter().cycle(), 0);
        for year in (calendar.anchor.date.year..).take(25) {
            for (place, month) in calendar.year.months.iter().enumerate() {
                for number in 1..=if is_leap(year) { month.days_in_leap_year } else { month.days } {
                    day += 1;
                    let date = Date { year, month: place, day: number };
                    let weekday = (month.kind == MonthKind::Month).then(|| weekdays.next().unwrap().as_str());
                    prop_assert_eq!((calendar.date(day), calendar.day(date), calendar.weekday(date)), (date, day.into(), weekday));
                    let phase = calendar.phase(&calendar.moons[0], day);
                    prop_assert_eq!((moved.date(day), moved.weekday(date), moved.phase(&moved.moons[0], day)), (date, weekday, phase));
                    full_moons += u32::from(phase == Phase::Full);
                }
            }
        }
        prop_assert_eq!(full_moons, ((f64::from(day) - 0.300_001) / calendar.moons[0].cycle()) as u32 + 1);
    }
}

#[test]
fn editing_the_year_leaves_today_as_it_was() {
    let mut calendar = starting(Preset::Gregorian, 2024, 2, 26).anchored_at(40);
    let today = |calendar: &Calendar| (in_full(calendar, 40), Dates(Some(calendar)).moon(40));
    let before = today(&calendar);
    calendar.insert_month(0, Month::new("Zeroth", MonthKind::Month, 11));
    calendar.remove_month(2);
    assert_eq!((today(&calendar), &calendar.season_on(40).unwrap().name), (before, &"Spring".to_owned()));
}

#[test]
fn a_calendar_past_its_limits_is_refused_by_name() {
    let mut game = Game::in_forest(TravelMode::ThreeChecks);
    let mut refusal = |edit: fn(&mut Calendar)| {
        let mut calendar = starting(Preset::Plain, 1, 1, 1);
        edit(&mut calendar);
        game.refusal(keep(calendar))
    };
    assert_eq!(refusal(|it| it.year.months = vec![it.year.months[0].clone(); 101]), "The limit is 100 months.");
    assert_eq!(refusal(|it| it.moons = vec![it.moons[0].clone(); 21]), "The limit is 20 moons.");
    assert_eq!(refusal(|it| it.year.months.iter_mut().for_each(|it| it.days = 0)), "A year needs at least one day.");
}

#[test]
fn one_date_is_worded_alike_for_the_table_the_journal_and_the_players() {
    let mut game = in_february(TravelMode::ThreeChecks, 9);
    game.run(Command::Plan(PlanEdit::Deadline(Some(7))));
    (0..3).for_each(|_| game.quiet_leg());
    let status = Status::of(&game.0);
    assert_eq!([status.setting, status.due], ["29 February · waning moon · Forest", "due in 3 days"]);
    let heading = "Day 4 (29 February 2024)";
    assert!(present::journal::heading(game.pages().last().unwrap(), &game.now().settings).contains(heading));
    assert!(present::chronicle::for_gm(&game.0, None, &LIBRARY).markdown().contains(heading));
    assert!(game.players().chronicle().markdown().contains(heading));
    assert_eq!(game.players().standing(), "Day 4 (Thursday, 29 February 2024) · Forest · Clear · waning moon");
    assert_eq!(game.reloaded().0, game.0);
}

#[test]
fn an_arrival_is_early_or_late_and_players_are_not_told_the_deadline() {
    for (deadline, verdict) in [
        (2, "27 February, and arrives 2 days late"),
        (4, "29 February, and arrives on the day"),
        (5, "1 March, and arrives 1 day early"),
    ] {
        let mut game = in_february(TravelMode::ThreeChecks, 4);
        game.run(Command::Plan(PlanEdit::Deadline(Some(deadline))));
        (0..4).for_each(|_| game.quiet_leg());
        assert_eq!(game.texts(LineKind::Hook).last().unwrap(), &format!("The party was due on {verdict}."));
        assert_eq!((game.0.state().past[0].deadline, game.now().plan.deadline), (Some(deadline), None));
        assert!(!game.players_know("due on"));
    }
}

#[test]
fn the_date_runs_on_through_town_to_the_next_journey() {
    let mut game = in_february(TravelMode::ThreeChecks, 2);
    game.stock_up(20);
    (0..2).for_each(|_| game.quiet_leg());
    game.change(Change::Exhaust(None, 2));
    let stock = game.stock();
    assert_eq!(game.change(Change::StayInTown(1)), "The party spends a day in town. It is day 4 (29 February).");
    assert_eq!(game.member(ADA).exhaustion, 2);
    game.change(Change::StayInTown(10));
    assert_eq!((game.member(ADA).exhaustion, game.stock()), (0, stock));
    assert_eq!(game.players().standing(), "Day 14 (Sunday, 10 March 2024) · Arrived on 27 February");
    game.run(Command::Together(vec![Command::Route(RouteEdit::Add(stretch(TerrainId::HILLS, 2))), Command::SetOut]));
    assert_eq!(game.players().date, "Sunday, 10 March 2024");
    let chronicle = game.players().chronicle().markdown();
    assert!(
        chronicle.contains("## Days 4–13 (29 February to 9 March 2024)\n\nThe party spends 10 days"),
        "{chronicle}"
    );
}

#[test]
fn days_in_town_come_between_legs_and_undo_gives_them_back() {
    let mut game = in_february(TravelMode::ThreeChecks, 9);
    game.change(Change::StayInTown(5));
    assert_eq!((game.now().day, game.now().pages[0].days()), (6, (1, 5)));
    game.call(&[14]);
    assert_eq!(
        game.refusal(Command::Change(Change::StayInTown(1))),
        "Finish this leg first: days in town come between legs."
    );
    (0..2).for_each(|_| _ = game.0.undo());
    assert_eq!(game.now().day, 1);
}

#[test]
fn the_forecast_gives_dates() {
    let mut game = in_february(TravelMode::JourneyHp, 9);
    game.run(Command::Route(RouteEdit::Replace(vec![Stretch { road: true, ..stretch(TerrainId::FOREST, 9) }], None)));
    for (deadline, date, outlook) in [(9, "5 March", "likely on time"), (8, "4 March", "likely late")] {
        game.run(Command::Plan(PlanEdit::Deadline(Some(deadline))));
        let request = ForecastRequest::of(game.0.state(), game.now()).unwrap();
        let mut forecast = Forecast::new(request.question.clone());
        forecast.run_until(50, u64::MAX);
        let report = present::forecast::report(&request, &Answer { tally: forecast.tally().clone(), advice: None });
        assert_eq!([&report.summary, &report.outlook], ["Arrival on 5 March", outlook]);
        assert_eq!(report.chances[0].note, format!("there by {date}"));
    }
}
