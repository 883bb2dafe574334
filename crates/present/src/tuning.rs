//! A tuned road in words: what an offer would change, and what differs from the written rules.

use crate::forecast::{self, Figure};
use crate::words::{self, percent};
use crate::{Named, amounts};
use campaign::forecast::{Answer, ForecastRequest, Offer, Risk, TuningQuestion, Wish};
use campaign::{State, Tuning};
use rules::{Days, Route, Tally, TravelMode};

#[derive(Clone, Debug, PartialEq)]
pub struct OfferView {
    /// Empty if the offer meets the wish.
    pub shortfall: String,
    /// If the trip would take far longer than its length.
    pub delay: Option<String>,
    /// From the road as it was before any tuning. Empty if that will do.
    pub changes: Vec<String>,
    pub departures: Vec<String>,
    pub figures: Vec<Figure>,
    pub basis: String,
}

pub fn risk_detail(risk: Risk) -> String {
    match risk {
        Risk::CannotKill => "The road alone takes no life".into(),
        Risk::HardButFair => format!("A death on at most {} of trips", percent(risk.most_chance())),
        Risk::AsWritten => "Whatever the rules bring".into(),
    }
}

/// With no offer at all.
pub fn failure(wish: Wish) -> String {
    match wish.risk {
        Risk::AsWritten => "Nothing gets the party there. Check the navigator and the DCs.".into(),
        risk => format!(
            "Nothing that was tried makes this road “{}”. Rest the party first, or shorten the route.",
            words::lower(risk.name())
        ),
    }
}

impl OfferView {
    pub fn of(offer: &Offer, asked: &TuningQuestion, request: &ForecastRequest) -> Self {
        let tuned = ForecastRequest { question: asked.with(offer), ..request.clone() };
        let report = forecast::report(&tuned, &Answer { tally: offer.tally.clone(), advice: None });
        let mode = tuned.question.journey.travel_mode();
        let sides = request.settings.rulebook.encounters.sides;
        let crews = offer.takes_best_crews.then(|| forecast::crews(&tuned));
        let changes = crews.into_iter().chain(choices(&offer.tuning, &asked.untuned, sides));
        let departures = house_rules(&offer.tuning, mode);
        let earlier = house_rules(&asked.untuned, mode);
        let added = departures.iter().filter(|it| !earlier.contains(it)).cloned();
        Self {
            shortfall: shortfall(asked.wish, &offer.tally),
            delay: delay(&offer.tally, request.question.journey.days_ahead()),
            changes: changes.chain(added).collect(),
            departures,
            figures: report.spreads.into_iter().chain(report.chances).collect(),
            basis: format!(
                "From {} fresh runs, which had no part in choosing this.",
                words::thousands(offer.tally.runs.into())
            ),
        }
    }
}

fn shortfall(wish: Wish, tally: &Tally) -> String {
    let scenes = |count: u32| words::count(count, "scene", "scenes");
    match (wish.scenes, tally.events.quantile(0.5)) {
        _ if !wish.is_safe_enough(tally) => "On fresh dice this falls just short of what you asked.".into(),
        (Some(wanted), Some(nearest)) if !wish.has_its_scenes(tally) => {
            format!("Nothing gives about {}. This comes nearest, with about {}.", scenes(wanted), scenes(nearest))
        }
        _ => String::new(),
    }
}

fn delay(tally: &Tally, length: Days) -> Option<String> {
    let days = tally.arrival_day.quantile(0.5)?;
    let planned = length.ceil();
    let is_long = days > 2 * planned && days >= planned + 7;
    is_long.then(|| {
        format!("The trip then takes about {days} days, for a route of {planned}. A guide or a shorter way may help.")
    })
}

/// What the written rules leave to the table, where it differs from `before`.
fn choices(tuning: &Tuning, before: &Tuning, sides: u8) -> Vec<String> {
    let threshold = tuning.thresholds.first().filter(|_| tuning.thresholds != before.thresholds);
    let all = [
        (tuning.pace != before.pace).then(|| format!("A {} pace", words::lower(tuning.pace.name()))),
        (tuning.leg_days != before.leg_days).then(|| format!("Legs of {}", amounts::days(tuning.leg_days))),
        threshold.map(|&least| format!("Encounter checks hit with {}", crate::checks::target(least, sides))),
        tuning.rest_at.map(|level| format!("The party stays put while anyone has exhaustion {level} or more")),
    ];
    all.into_iter().flatten().collect()
}

/// What differs from the written rules.
fn house_rules(tuning: &Tuning, mode: TravelMode) -> Vec<String> {
    let is_resized = mode.rules().has_pool && tuning.pool_percent != Route::WHOLE_POOL;
    let legs = if tuning.pool_percent < Route::WHOLE_POOL { "Fewer" } else { "More" };
    let all = [
        is_resized.then(|| format!("{legs} legs: the journey has {}% of its usual hit points", tuning.pool_percent)),
        (tuning.event_every_leg && mode.rules().has_leg_length).then(|| "Every leg has an event".into()),
        (tuning.camp_eases && mode.takes_hit_dice()).then(|| "Mercy: each camp removes a level of exhaustion".into()),
        (tuning.one_level_a_leg).then(|| "Mercy: at most one level of exhaustion in a leg".into()),
    ];
    all.into_iter().flatten().collect()
}

/// All that a tuning in force has changed. `None` if there is none.
pub fn in_force(state: &State) -> Option<Vec<String>> {
    state.plan.tuned.as_ref()?;
    let now = Tuning::of(state);
    let sides = state.settings.rulebook.encounters.sides;
    Some([choices(&now, &Tuning::untuned(state), sides), house_rules(&now, state.plan.mode)].concat())
}
