//! A journey that has just ended, summed up.

use crate::dates::{self, Dates};
use crate::forecast::Figure;
use crate::{Named, amounts, journal, words};
use campaign::{Campaign, Ending, Stretch};

const EVENTS_NAMED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub title: String,
    pub day: String,
    pub figures: Vec<Figure>,
    pub events: String,
    pub has_route: bool,
}

impl Summary {
    pub fn of(campaign: &Campaign) -> Self {
        let Some(past) = campaign.state().just_ended() else { return Self::default() };
        let title = match past.ending {
            Ending::Abandoned => "The journey is abandoned".into(),
            Ending::Explored => "The exploration is over".into(),
            Ending::Arrived if past.to.name.is_empty() => "The party has arrived".into(),
            Ending::Arrived => format!("Arrived at {}", past.to.name),
        };
        let dates = Dates::of(&campaign.state().settings);
        let deadline = past.deadline.filter(|_| past.ending == Ending::Arrived);
        let title = words::joined(
            &[title, deadline.map(|day| dates::punctuality(day, past.last_day())).unwrap_or_default()],
            ", ",
        );
        let events = journal::event_titles(&campaign.journal().pages(past.pages.clone()));
        let mut named: Vec<String> =
            events.iter().filter(|title| !title.is_empty()).take(EVENTS_NAMED).cloned().collect();
        let ground =
            amounts::ground(past.wandered + past.route.iter().map(Stretch::distance).sum(), &campaign.state().settings);
        let mut figures = vec![
            Figure {
                value: words::capitalised(&amounts::days(past.ended - past.started)),
                note: format!("for {ground}"),
            },
            Figure { value: words::count(past.legs, "leg", "legs"), note: past.mode.name().into() },
        ];
        figures.extend(
            deadline.map(|day| Figure { value: words::capitalised(&dates.day(day)), note: "was the deadline".into() }),
        );
        figures.extend(
            (!events.is_empty())
                .then(|| Figure { value: words::count(events.len(), "event", "events"), note: "on the way".into() }),
        );
        let has_stayed = campaign.moment().clock > past.ended;
        let now = if has_stayed {
            format!("Now {}", words::uncapitalised_start(&dates.numbered(campaign.moment().day)))
        } else {
            String::new()
        };
        let day = words::joined(&[dates.numbered(past.last_day()), now], ". ");
        let unnamed = events.len() - named.len();
        named.extend((unnamed > 0 && !named.is_empty()).then(|| format!("{unnamed} more")));
        let events = if named.is_empty() { String::new() } else { format!("{}.", words::list(&named)) };
        Self { title, day, figures, events, has_route: past.ending != Ending::Explored }
    }
}
