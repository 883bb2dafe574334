//! The question of where to go.

use crate::{Named, amounts, words};
use campaign::Campaign;
use campaign::explore::Bound;
use campaign::leg::Question;
use campaign::map::{Hex, Sight};
use rules::Days;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WayView {
    pub title: String,
    pub hint: String,
    /// The hex whose terrain is asked for, in the place of a heading.
    pub unpainted: Option<Hex>,
    /// The leg has covered some ground, so the party makes camp where at first it would stay put.
    pub has_moved: bool,
    /// What becomes of the time if it does.
    pub halting: &'static str,
    /// What searching here would find.
    pub search: String,
    /// "Keep going north-east".
    pub onward: Option<(Bound, String)>,
}

impl WayView {
    /// `None` unless the leg asks the way.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let moment = campaign.moment();
        let map = campaign.state().map.as_ref()?;
        let leg = moment.leg.as_ref().filter(|leg| leg.asks_the_way())?;
        let course = leg.course.as_ref()?;
        let party = moment.plan.exploration.as_ref()?;
        let unpainted = if let Question::Terrain(hex) = leg.question { Some(hex) } else { None };
        let hexes = |ground: Days| match amounts::rounded(ground.to_f64() / leg.reached.length.to_f64()).as_str() {
            "½" => "half a hex".into(),
            count => words::count(count, "hex", "hexes"),
        };
        let (title, hint) = match unpainted {
            Some(hex) => (format!("What is in hex {}?", map.number(hex)), "It has no terrain yet.".into()),
            None if !leg.has_moved => {
                let span = if moment.plan.mode.rules().leg_is_a_day { "A day" } else { "This leg" };
                let reach = hexes(moment.leg_numbers?.reach(&moment.numbers));
                ("Which way?".into(), format!("Tap a hex, near or far. {span} covers {reach} like this one."))
            }
            None if course.ground_left == Days::ZERO => ("Which way now?".into(), "Tap a hex to march on to.".into()),
            None => (
                "Which way now?".into(),
                format!("There is still time for {} like this one.", hexes(course.ground_left)),
            ),
        };
        let halting = match (leg.has_moved, moment.plan.mode.rules().leg_is_a_day) {
            (false, _) => "For a day",
            (true, true) => "For the rest of the day",
            (true, false) => "The clock stays as it is",
        };
        let hidden = campaign.state().sites.iter().filter(|site| site.at == course.at && site.sight == Sight::Hidden);
        let search = match hidden.filter(|site| !campaign.has_visited(site.id)).count() {
            0 => "Nothing is hidden".into(),
            count => words::count(count, "hidden site", "hidden sites"),
        };
        let onward = campaign.onward().map(|(bound, towards)| {
            let label = match (bound, towards) {
                (Bound::For(goal), _) if goal.distance(party.believed) > 1 => {
                    format!("Keep going to {}", map.number(goal))
                }
                (_, Some(towards)) => format!("Keep going {}", towards.name()),
                (_, None) => "Keep searching".into(),
            };
            (bound, label)
        });
        Some(Self { title, hint, unpainted, has_moved: leg.has_moved, halting, search, onward })
    }
}
