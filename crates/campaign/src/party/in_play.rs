//! The party as the campaign knows it, by id, kept in step with the journey that the rules play, by place.

use super::{Follower, Party};
use crate::State;
use rules::Days;

/// A place that nobody has, which makes the rules suggest a crew.
const NOBODY: rules::Crew = rules::Crew { roller: usize::MAX, helper: None };

#[derive(Clone, Debug)]
pub(crate) struct PartyInPlay {
    pub party: Party,
    pub journey: rules::Journey,
}

impl PartyInPlay {
    pub fn at_start_of_leg(state: &State) -> Self {
        let live = &state.live;
        let settings = &state.settings;
        let mut journey = rules::Journey::new(settings.rulebook.clone(), state.plan.route(settings), Vec::new());
        journey.progress.elapsed = live.clock;
        journey.orders.rest_at = state.plan.rest_at;
        if let Some(under_way) = &live.journey {
            journey.progress.position = under_way.position;
            journey.progress.speed_shift = under_way.speed_shift;
            journey.progress.good_route = under_way.good_route;
            journey.progress.in_settlement = under_way.in_settlement;
            journey.orders.stay_put = under_way.inputs.stays_put;
        }
        let mut in_play = Self { party: live.party.clone(), journey };
        in_play.tell_the_rules();
        in_play
    }

    /// Call this after changing `party`.
    pub fn tell_the_rules(&mut self) {
        let Self { party, journey } = self;
        journey.party = party.characters.iter().map(|character| character.member.clone()).collect();
        let mut stock = party.supplies.stock;
        let need: Days = party.supplies.followers.iter().map(Follower::need).sum();
        (stock.followers, stock.followers_part) = (need.floor() as u16, need - Days::whole(need.floor()));
        journey.supplies = party.supplies.tracked.then_some(stock);
        party.give_orders_to(journey);
    }

    /// Lets the rules change the journey, and takes what they did into the party.
    pub fn by_the_rules<T>(&mut self, play: impl FnOnce(&Party, &mut rules::Journey) -> T) -> T {
        let outcome = play(&self.party, &mut self.journey);
        for (character, member) in self.party.characters.iter_mut().zip(&self.journey.party) {
            character.member.clone_from(member);
        }
        if let Some(mut stock) = self.journey.supplies {
            // The list of followers is the one place where they are kept.
            (stock.followers, stock.followers_part) = (0, Days::ZERO);
            self.party.supplies.stock = stock;
        }
        outcome
    }
}

impl Party {
    pub(crate) fn give_orders_to(&self, journey: &mut rules::Journey) {
        journey.orders.pace = self.orders.pace;
        journey.orders.leg_days = self.orders.leg_days;
        journey.orders.set_foragers(self.orders.foragers.iter().filter_map(|&who| self.place_of(who)));
        for (job, _) in journey.travel_mode().jobs() {
            journey.orders.set_crew(job, self.orders.crew(job).and_then(|crew| self.places_of(crew)).unwrap_or(NOBODY));
        }
    }
}
