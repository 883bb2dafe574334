//! The plan split at the party's feet, with the route edits that wait for the leg to end.

use crate::events::{Planned, repin};
use crate::{Plan, RouteEdit, State};
use rules::Days;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Itinerary {
    pub plan: Plan,
    /// The size of each stretch of `plan.ahead`, in the route's measure.
    pub sizes: Vec<u64>,
    pub planned: Arc<Vec<Planned>>,
    /// A corrected roll may have taken the party past the stretch that an edit was about.
    pub lapsed: Vec<RouteEdit>,
}

impl Itinerary {
    pub fn of(state: &State, journey: &rules::Journey) -> Self {
        let route = &journey.route;
        let at = journey.progress.position;
        let mut plan = Plan::clone(&state.plan);
        plan.freeze(route, at);
        let size = |stretch| if stretch == at.stretch { route.left_in_stretch(at) } else { route.size(stretch) };
        let sizes = (at.stretch..route.stretches().len()).map(size).collect();
        let mut itinerary = Self { plan, sizes, planned: state.planned.clone(), lapsed: Vec::new() };
        (state.extras.make_waiting_edits)(&mut itinerary, state, journey.progress.elapsed);
        itinerary.plan.follow_way_to_its_end(state.map.as_deref());
        itinerary
    }

    pub fn make_waiting_edits(&mut self, state: &State, clock: Days) {
        for waiting in state.live.journey.iter().flat_map(|journey| &journey.inputs.route_edits) {
            let mut edited = self.plan.clone();
            if edited.edit(&waiting.edit, waiting.first_id, &state.settings).is_err() {
                self.lapsed.push(waiting.edit.clone());
                continue;
            }
            repin(Arc::make_mut(&mut self.planned).as_mut_slice(), &self.plan, &edited, clock);
            let route = edited.route(&state.settings);
            self.sizes = (0..edited.ahead.len()).map(|stretch| route.size(stretch)).collect();
            self.plan = edited;
        }
    }
}
