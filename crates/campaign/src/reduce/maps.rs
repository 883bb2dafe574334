//! The map, and the party's place on it.

use super::Reducer;
use super::planning::stop_in;
use crate::limits::{self, Checked, Refusal};
use crate::map::{Aim, Hex, Map, Paint, Path, Wayfinder};
use crate::{Destination, Notice, Plan, RegionId, RouteEdit, Whereabouts};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn map(&mut self) -> Checked<&mut Map> {
        self.state.map.as_mut().map(Arc::make_mut).ok_or(Refusal::Gone)
    }

    pub(super) fn open_map(&mut self, map: Option<Map>) -> Checked {
        self.forget_hexes()?;
        self.state.sites = Arc::default();
        let seen = Arc::make_mut(&mut self.state.seen);
        (seen.sites, seen.found) = (Vec::new(), Vec::new());
        // Another map numbers its regions afresh. A table that was for one stays bound, to none.
        for table in self.state.tables.iter_mut().filter(|table| !table.scope.regions.is_empty()) {
            Arc::make_mut(table).scope.regions = vec![RegionId::default()];
        }
        self.state.map = None;
        if let Some(mut map) = map {
            map.id = self.state.live.ids.map();
            self.keep_map(map);
        }
        Ok(())
    }

    pub(super) fn edit_map(&mut self, mut edited: Map) -> Checked {
        let old = self.state.map.clone().ok_or(Refusal::Gone)?;
        limits::ensure(self.is_party_on(&edited), "The party or its route lies beyond that edge.")?;
        edited.check()?;
        let going = |map: &Map| (map.hex, map.difficult_ground, map.boat);
        let rewrites_the_leg = self.is_exploring() && self.is_on_its_way() && going(&edited) != going(&old);
        limits::ensure(!rewrites_the_leg, "Finish this leg first: that would change the ground that it has covered.")?;
        edited.id = old.id;
        let (before, after) = (old.hex, edited.hex);
        self.keep_map(edited);
        if before != after && self.moment.plan.hexes_ahead().next().is_some() {
            self.edit_route(RouteEdit::Rescale { before, after })?;
        }
        self.pass_late_sites()
    }

    pub(super) fn redraw_map(&mut self, mut map: Map) -> Checked {
        let old = self.state.map.clone().ok_or(Refusal::Gone)?;
        // Where no numbers are printed, a site belongs to its place in the picture.
        if !old.shows_hexes() || !map.shows_hexes() {
            for site in Arc::make_mut(&mut self.state.sites) {
                site.at = map.number(map.heir(&old, old.layout.hex(site.at)));
            }
        }
        if old.hexes().all(|hex| map.heir(&old, hex) == hex) && self.is_party_on(&map) {
            return self.edit_map(map);
        }
        let before = self.moment.clone();
        let heir = |hex: Option<Hex>| hex.map(|hex| map.heir(&old, hex)).filter(|&hex| map.holds(hex));
        let party = heir(before.place.hex);
        let start = heir(before.plan.trail().last());
        let end = heir(before.plan.hexes_ahead().last());
        map.id = self.state.live.ids.map();
        self.forget_hexes()?;
        self.keep_map(map);
        self.refresh()?;
        party.map_or(Ok(()), |hex| self.place_party(hex))?;
        if before.plan.hexes_ahead().next().is_some() {
            self.find_way_again(start.zip(end), &before.plan)
        } else {
            Ok(())
        }
    }

    pub(super) fn paint(&mut self, hexes: &[Hex], paint: &Paint) -> Checked {
        let ground = |reducer: &Self| {
            let ahead =
                reducer.state.map.iter().flat_map(|map| reducer.moment.plan.hexes_ahead().map(|it| map.cell(it)));
            ahead.map(|cell| (cell.terrain, cell.danger, cell.road)).collect::<Vec<_>>()
        };
        let before = ground(self);
        self.map()?.paint(hexes, paint);
        if ground(self) != before && !self.report.notices.contains(&Notice::GroundChanged) {
            self.notify(Notice::GroundChanged);
        }
        Ok(())
    }

    /// A campaign has one size of hex, and the map's is that.
    fn keep_map(&mut self, map: Map) {
        if self.state.settings.hex != map.hex {
            Arc::make_mut(&mut self.state.settings).hex = map.hex;
        }
        self.state.map = Some(Arc::new(map));
    }

    /// A save of format 1 may have a route that lies beyond its map already.
    fn is_party_on(&self, map: &Map) -> bool {
        let plan = &self.moment.plan;
        let was_off = |hex| self.state.map.iter().all(|old| !old.holds(hex));
        plan.trail().chain(plan.hexes_ahead()).chain(self.moment.place.hex).all(|hex| map.holds(hex) || was_off(hex))
    }

    /// A hex means nothing on another map, so every route keeps its stretches and loses its hexes.
    fn forget_hexes(&mut self) -> Checked {
        limits::ensure(!self.is_exploring(), "The party is exploring these hexes. End the exploration first.")?;
        self.state.live.place.hex = None;
        self.plan().forget_map();
        for past in Arc::make_mut(&mut self.state.past) {
            past.origin = None;
            past.route.iter_mut().for_each(|stretch| stretch.path = Path::default());
        }
        if let Ok(inputs) = self.inputs() {
            inputs.route_edits.retain(|waiting| !matches!(waiting.edit, RouteEdit::Place(_)));
            inputs.route_edits.iter_mut().for_each(|waiting| waiting.edit.forget_map());
        }
        Ok(())
    }

    pub(super) fn place_party(&mut self, hex: Hex) -> Checked {
        let map = self.state.map.clone().filter(|map| map.holds(hex)).ok_or(Refusal::Gone)?;
        let moment = self.moment.clone();
        if self.is_exploring() {
            return self.place_explorers(hex);
        }
        let plan = &moment.plan;
        let is_under_way = moment.leg.is_some();
        if (is_under_way || plan.origin.is_some()) && plan.trail().last() != Some(hex) {
            self.edit_route(RouteEdit::Place(hex))?;
            if !is_under_way {
                // A journey that has yet to begin starts there.
                self.plan().behind.clear();
                self.plan().origin = Some(hex);
            }
            let end = plan.hexes_ahead().last().filter(|_| plan.hexes_ahead().all(|it| it != hex));
            end.map_or(Ok(()), |end| self.find_way_again(Some((hex, end)), plan))?;
            self.report.notices.retain(|notice| *notice != Notice::RouteWaits);
        }
        if !is_under_way && moment.place.hex != Some(hex) {
            let name = map.label(hex).to_owned();
            if plan.from == moment.place.name || plan.origin.is_some_and(|origin| origin != hex) {
                self.plan().from.clone_from(&name);
            }
            self.plan().start = stop_in(hex, &map);
            self.state.live.place = Whereabouts { name, hex: Some(hex) };
            let mistaken = moment.place.hex.filter(|&old| self.was_only_placed_in(old, &map));
            self.map()?.paint(mistaken.as_slice(), &Paint::Revealed(false));
            self.map()?.paint(&[hex], &Paint::Revealed(true));
        }
        Ok(())
    }

    /// No journey has brought the party to this hex, and players know of nothing next to it.
    fn was_only_placed_in(&self, hex: Hex, map: &Map) -> bool {
        let is_known = |hex: Hex| map.holds(hex) && map.cell(hex).revealed;
        !hex.neighbours().into_iter().any(is_known) && self.state.past.is_empty()
    }

    /// For a route that has lost its hexes: the fastest way between these ends, and whatever `old` had typed beyond.
    fn find_way_again(&mut self, ends: Option<(Hex, Hex)>, old: &Plan) -> Checked {
        self.refresh()?;
        let map = self.state.map.clone().ok_or(Refusal::Gone)?;
        let moment = self.moment.clone();
        let finder = Wayfinder::new(&map, &moment);
        let way = ends.and_then(|(start, end)| finder.way(&[start, end], Aim::Fastest));
        let Some((way, (start, end))) = way.zip(ends) else {
            self.notify(Notice::RouteLeftMap);
            return Ok(());
        };
        let typed = old.ahead.iter().rposition(|stretch| stretch.path.is_on_map()).map_or(0, |last| last + 1);
        let stretches = [&finder.stretches(&way, &[]), &old.ahead[typed..]].concat();
        self.plan().to = Destination { hex: Some(end), ..old.to.clone() };
        self.notify(Notice::Rerouted);
        self.edit_route(RouteEdit::Replace(stretches, Some(start)))
    }
}
