//! Transports in words.

use crate::{Named, amounts};
use campaign::{Measure, Moment, Settings, Transport};
use rules::Days;

pub fn name(transport: Option<&Transport>) -> &str {
    transport.map_or("On foot", |transport| &transport.name)
}

/// "12 miles a day, 36 downstream · rivers and open water".
pub fn figures(transport: &rules::Transport, settings: &Settings) -> String {
    let is_metric = settings.measure == Measure::Kilometres;
    let settings =
        Settings { measure: if is_metric { Measure::Kilometres } else { Measure::Miles }, ..settings.clone() };
    let a_day = |is_downstream| amounts::ground(transport.days_on_foot(Days::ONE, is_downstream), &settings);
    let downstream = transport.miles_downstream.map(|_| format!(", {} downstream", a_day(true))).unwrap_or_default();
    format!("{} a day{downstream} · {}", a_day(false), transport.ground.name().to_lowercase())
}

/// The one that the party goes by wherever it can or, with none, that of the ground under it.
pub fn in_use(moment: &Moment) -> Option<&Transport> {
    let underfoot = moment.plan.ahead.first().filter(|_| moment.leg.is_some());
    moment.plan.transport.as_ref().or_else(|| underfoot?.transport())
}
