//! What players must not hear of where the party is.

use crate::{Named, words};
use campaign::Campaign;

#[derive(Clone, Debug, PartialEq)]
pub struct Astray {
    pub text: String,
    /// For the button that ends it.
    pub remedy: &'static str,
}

impl Astray {
    /// `None` while the party is where it believes, and holds its heading.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let moment = campaign.moment();
        let map = campaign.state().map.as_ref()?;
        let party = moment.plan.exploration.as_ref()?;
        let lost = party.lost_since.map(|day| {
            let are_lost = match moment.day.saturating_sub(day) {
                0 => "got lost today".into(),
                1 => "have been lost since yesterday".into(),
                _ => format!("have been lost since day {day}"),
            };
            let by_luck = if party.believed == party.at { ", which by luck they are" } else { "" };
            format!("They {are_lost}, and think that they are in {}{by_luck}.", map.number(party.believed))
        });
        let veer = party.turn().map(|side| match party.veer == Some(side) {
            true => format!("They veer {}.", side.name()),
            false => format!("They are part-way into the wrong hex, to the {}.", side.name()),
        });
        let remedy = if party.is_lost() { "They realise" } else { "They hold their course" };
        let text = words::joined(&[lost.unwrap_or_default(), veer.unwrap_or_default()], " ");
        (!text.is_empty()).then_some(Self { text, remedy })
    }
}
