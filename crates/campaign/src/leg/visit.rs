//! The sites that a march comes to.

use super::layout::Layout;
use super::{SceneId, find};
use crate::events::Event;
use crate::map::{Number, Sight};
use crate::{Going, SiteId, StretchId};
use rules::Days;
use serde::{Deserialize, Serialize};

/// A site as the party came upon it. Once it is answered it stands, whatever becomes of the site or the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub at: Number,
    pub event: Event,
    stretch: StretchId,
    /// Counted from the stretch's end, which stays where it is when the ground behind is frozen.
    short_of_end: Days,
}

/// A hex that the march enters, or has finished searching.
struct Entered {
    at: Number,
    stretch: StretchId,
    short_of_end: Days,
    is_searched: bool,
    clock: Days,
}

impl Layout<'_> {
    /// Each with the time at which the party enters its hex.
    pub(super) fn visits(&self) -> Vec<(SiteId, Visit, Days)> {
        let entered = self.hexes_entered();
        let answered = self.inputs.scenes.iter().filter_map(|(id, input)| match (id, &input.visit) {
            (SceneId::Site(id), Some(visit)) => {
                Some((*id, visit.clone(), self.time_of_answered(*id, visit, &entered)?))
            }
            _ => None,
        });
        let mut visits: Vec<_> = answered.collect();
        for &Entered { at, stretch, short_of_end, is_searched, clock } in &entered {
            for site in
                self.state.sites.iter().filter(|site| site.at == at && (is_searched || site.sight != Sight::Hidden))
            {
                if self.is_due(site.id) && visits.iter().all(|(id, ..)| *id != site.id) {
                    visits.push((site.id, Visit { at, event: site.event(), stretch, short_of_end }, clock));
                }
            }
        }
        visits
    }

    fn hexes_entered(&self) -> Vec<Entered> {
        let mut entered = Vec::new();
        let Some(map) = &self.state.map else { return entered };
        let stretches = self.state.plan.ahead.iter().take(self.march.to.stretch + 1).skip(self.march.from.stretch);
        for stretch in stretches.filter(|stretch| stretch.going != Going::Lingers) {
            let is_reached = |&(place, _): &(usize, _)| stretch.length.reaches(stretch.path.days_to(place));
            for (place, &hex) in stretch.path.hexes.iter().enumerate().take_while(is_reached) {
                let short_of_end = stretch.length - stretch.path.days_to(place);
                let is_searched = stretch.going == Going::Searches;
                let Some(clock) = self.time_of(stretch.id, short_of_end) else { continue };
                entered.push(Entered { at: map.number(hex), stretch: stretch.id, short_of_end, is_searched, clock });
            }
        }
        entered
    }

    /// With no destination the route is laid afresh at every tap, so a visit goes by its hex.
    fn time_of_answered(&self, id: SiteId, visit: &Visit, entered: &[Entered]) -> Option<Days> {
        if self.state.plan.exploration.is_none() {
            return self.time_of(visit.stretch, visit.short_of_end);
        }
        let is_hidden = self.state.site(id).is_some_and(|site| site.sight == Sight::Hidden);
        let there = || entered.iter().filter(|hex| hex.at == visit.at);
        there().find(|hex| hex.is_searched && is_hidden).or(there().next()).map(|hex| hex.clock)
    }

    fn is_due(&self, id: SiteId) -> bool {
        let is_answered = find(&self.inputs.scenes, &SceneId::Site(id)).is_some_and(|input| input.visit.is_some());
        !is_answered && !self.state.seen.sites.contains(&id) && !self.inputs.late_sites.contains(&id)
    }

    /// `None` unless this march reaches that point of a stretch.
    fn time_of(&self, stretch: StretchId, short_of_end: Days) -> Option<Days> {
        let ahead = &self.state.plan.ahead;
        let at = ahead.iter().position(|it| it.id == stretch)?;
        self.march.time_at(self.route, at, ahead[at].length - short_of_end)
    }
}
