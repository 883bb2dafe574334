//! What a GM link carries and leaves out, in the same words for whoever sends it and whoever opens it.

use crate::status::Status;
use crate::{titles, words};
use campaign::{Campaign, LeftOut};

/// "Thornwick to High Cairn, with 4 characters. It goes on from day 13, leg 5."
pub fn carried(campaign: &Campaign) -> String {
    let moment = campaign.moment();
    let party = words::count(moment.party.characters.len(), "character", "characters");
    let from = match moment.leg {
        Some(_) => Status::of(campaign).day.to_lowercase(),
        None => format!("day {}, before setting out", moment.day),
    };
    let picture = if campaign.picture().is_some() { " Its map has drawn hexes, and not the picture." } else { "" };
    format!("{}, with {party}. It goes on from {from}.{picture}", titles::plan(&moment.plan))
}

/// `None` is for a link of format 1.
pub fn left_out(left_out: Option<LeftOut>) -> String {
    let Some(LeftOut { pages, notes, journeys }) = left_out else {
        return "This link is from an earlier version of Waymark. It leaves out the day, the leg under way, the weather, the journal, notes and past journeys, so the rest of the route starts afresh.".into();
    };
    let parts = [
        (pages > 0).then(|| format!("the journal ({})", words::count(pages, "page", "pages"))),
        (notes > 0).then(|| words::count(notes, "note", "notes")),
        (journeys > 0).then(|| words::count(journeys, "past journey", "past journeys")),
        Some("the steps of undo".into()),
    ];
    format!("The link leaves out {}.", words::list(&parts.into_iter().flatten().collect::<Vec<_>>()))
}
