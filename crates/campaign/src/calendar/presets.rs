//! The calendars that come with the app.

use super::{Anchor, Calendar, Date, LeapYears, Month, MonthKind, Moon, SeasonStart, Year};
use rules::Season;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Plain,
    Gregorian,
    Harptos,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Gregorian, Self::Harptos];

    /// With this day of the campaign at the start of a season, so that the weather goes on as it was.
    pub fn calendar(self, today: u32, season: Season) -> Calendar {
        let (calendar, year) = match self {
            Self::Plain => (plain(), 1),
            Self::Gregorian => (gregorian(), 2026),
            Self::Harptos => (harptos(), 1492),
        };
        let SeasonStart { month, day, .. } = calendar.seasons[season as usize];
        calendar.with_date(today, Date { year, month, day })
    }
}

/// Each is a month and a day, from spring to winter.
fn seasons(starts: [(usize, u16); 4]) -> Vec<SeasonStart> {
    let named = ["Spring", "Summer", "Autumn", "Winter"].into_iter().zip(Season::ALL).zip(starts);
    named.map(|((name, weather), (month, day))| SeasonStart { name: name.into(), weather, month, day }).collect()
}

/// Those of one day are festivals.
fn months(lengths: &[(&str, u16)], festival: MonthKind) -> Vec<Month> {
    let month = |&(name, days)| Month::new(name, if days == 1 { festival } else { MonthKind::Month }, days);
    lengths.iter().map(month).collect()
}

fn new_year(year: i32, weekday: usize) -> Anchor {
    Anchor { day: 1, date: Date { year, month: 0, day: 1 }, weekday }
}

/// 364 days, which are 52 weeks and 13 moons.
fn plain() -> Calendar {
    #[rustfmt::skip]
    let lengths = [
        ("Thaw", 30), ("Sowing", 30), ("Blossom", 30), ("Greenfair", 1),
        ("Haytime", 30), ("Longlight", 30), ("Reaping", 30), ("Harvest Home", 1),
        ("Vintage", 30), ("Leafdrop", 30), ("Mists", 30), ("Lantern Night", 1),
        ("Frost", 30), ("Longdark", 30), ("Lean", 30), ("Year’s End", 1),
    ];
    let weekdays = ["Marketday", "Ploughday", "Millday", "Midweek", "Anvilday", "Hearthday", "Restday"];
    Calendar {
        name: "The plain calendar".into(),
        year: Year { months: months(&lengths, MonthKind::FestivalInTheWeek), leap_years: LeapYears::default() },
        era: String::new(),
        weekdays: weekdays.map(Into::into).into(),
        weeks_restart: false,
        seasons: seasons([(0, 1), (4, 1), (8, 1), (12, 1)]),
        moons: vec![Moon::new("Moon", 28.0, 13.5)],
        anchor: new_year(1, 0),
    }
}

/// Its moon is the mean one, so it can be a night off the sky's.
fn gregorian() -> Calendar {
    #[rustfmt::skip]
    let lengths = [
        ("January", 31), ("February", 28), ("March", 31), ("April", 30), ("May", 31), ("June", 30),
        ("July", 31), ("August", 31), ("September", 30), ("October", 31), ("November", 30), ("December", 31),
    ];
    let mut months = months(&lengths, MonthKind::Festival);
    months[1].days_in_leap_year = 29;
    Calendar {
        name: "The real calendar".into(),
        year: Year { months, leap_years: LeapYears::every(&LeapYears::GREGORIAN) },
        era: String::new(),
        weekdays: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"].map(Into::into).into(),
        weeks_restart: false,
        seasons: seasons([(2, 20), (5, 21), (8, 22), (11, 21)]),
        moons: vec![Moon::new("Moon", 29.530_588_853, 20.36)],
        anchor: new_year(2000, 5),
    }
}

/// The days of its tenday have no names. Its moon makes 48 cycles in four years.
fn harptos() -> Calendar {
    #[rustfmt::skip]
    let lengths = [
        ("Hammer", 30), ("Midwinter", 1), ("Alturiak", 30), ("Ches", 30), ("Tarsakh", 30), ("Greengrass", 1),
        ("Mirtul", 30), ("Kythorn", 30), ("Flamerule", 30), ("Midsummer", 1), ("Shieldmeet", 1), ("Eleasis", 30),
        ("Eleint", 30), ("Highharvestide", 1), ("Marpenoth", 30), ("Uktar", 30), ("Feast of the Moon", 1),
        ("Nightal", 30),
    ];
    let mut months = months(&lengths, MonthKind::Festival);
    months[10].days = 0;
    Calendar {
        name: "Harptos".into(),
        year: Year { months, leap_years: LeapYears::every(&[4]) },
        era: "DR".into(),
        weekdays: Vec::new(),
        weeks_restart: false,
        seasons: seasons([(3, 19), (7, 20), (12, 21), (17, 20)]),
        moons: vec![Moon::new("Selûne", 30.4375, 0.5)],
        anchor: new_year(1372, 0),
    }
}
