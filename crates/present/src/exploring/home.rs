//! The way to the nearest settlement that the party knows of, and its risks.

use crate::forecast::Report;
use crate::{Named, terms, titles, words};
use campaign::Campaign;
use campaign::forecast::ForecastRequest;
use campaign::map::Compass;
use rules::Danger;

/// "Hollin is 5 hexes south-east. Arrival on day 9 · high danger · 12% chance of running out."
/// `None` if the party has moved since it was asked.
pub fn way_home(request: &ForecastRequest, report: &Report, campaign: &Campaign) -> Option<String> {
    let (map, (&from, hexes)) = (campaign.state().map.as_ref()?, request.way_home.split_first()?);
    (campaign.moment().place.hex == Some(from)).then_some(())?;
    let name = words::capitalised(&words::brief_name(titles::stop(request.stretches.last()?)));
    let distance = words::count(hexes.len(), "hex", "hexes");
    let towards = Compass::between(from, *hexes.last()?, map.layout);
    let worst = request.stretches.iter().map(|stretch| stretch.danger).max().filter(|&it| it > Danger::Slight);
    let chances = report.chances.iter().map(|chance| format!("{} {}", chance.value, chance.note));
    let risks: Vec<String> =
        [report.summary.clone()].into_iter().chain(worst.map(terms::danger)).chain(chances).collect();
    Some(format!("{name} is {distance} {}. {}.", towards.name(), risks.join(" · ")))
}

/// For a party that has no way to a settlement to be forecast, or had none if that `is_stale`.
pub fn no_way_home(campaign: &Campaign, is_stale: bool) -> Option<&'static str> {
    let mut here = campaign.state().map.iter().zip(campaign.moment().place.hex);
    match here.any(|(map, hex)| map.cell(hex).settlement) {
        true => Some("The party is in a settlement."),
        false => (!is_stale).then_some("The party knows of no settlement that it can reach."),
    }
}
