//! The choice at the end of a day's march.

use crate::{amounts, titles, words};
use campaign::Moment;
use campaign::leg::Question;
use rules::{Days, LegStep, Stop};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DuskView {
    /// How far it is to the next stop, or why the party goes no further.
    pub lead: String,
    /// What one more hour gains and costs. `None` if there can be none.
    pub next_hour: Option<String>,
}

impl DuskView {
    pub fn of(moment: &Moment) -> Option<Self> {
        let &Question::Dusk { hours, next_hour } = moment.question()? else { return None };
        let settings = &moment.settings;
        let dc = moment.leg_numbers?.dc_at(&moment.numbers, LegStep::ForcedMarch);
        let next_hour = next_hour.map(|distance| {
            let gain =
                if distance == Days::ZERO { "More searching".into() } else { amounts::ground(distance, settings) };
            format!("{gain}, and Con saves at DC {dc}")
        });
        let so_far = if hours > 0 {
            format!("The party has marched {} extra.", words::count(hours, "hour", "hours"))
        } else {
            String::new()
        };
        let ahead = match next_hour {
            Some(_) => next_stop(moment),
            None if moment.leg.as_ref()?.leaves_the_way => "The party takes its new way in the morning.".into(),
            None => "There is no marching on today.".into(),
        };
        Some(Self { lead: words::joined(&[so_far, ahead], " "), next_hour })
    }
}

/// "Hollin is 5 miles on."
fn next_stop(moment: &Moment) -> String {
    let plan = &moment.plan;
    if let Some(party) = &plan.exploration {
        return if party.is_searching() { "The search is not finished." } else { "" }.into();
    }
    let stop = plan.ahead.iter().position(|it| it.stop != Stop::None).filter(|&at| at + 1 < plan.ahead.len());
    let name = match stop {
        Some(at) => titles::stop(&plan.ahead[at]),
        None if plan.to.name.is_empty() => "the journey’s end",
        None => &plan.to.name,
    };
    let distance = plan.ahead.iter().take(stop.map_or(usize::MAX, |at| at + 1)).map(|it| it.distance()).sum();
    format!("{} is {} on.", words::capitalised(&words::brief_name(name)), amounts::ground(distance, &moment.settings))
}
