//! The map, its key, and the party's place on it.

use super::Reducer;
use super::planning::stop_in;
use crate::leg::SceneId;
use crate::limits::{self, Checked, Refusal};
use crate::map::{Hex, Map, Paint, Path, Site};
use crate::{Notice, RouteEdit, SiteId, Whereabouts};
use rules::LegStep;
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn map(&mut self) -> Checked<&mut Map> {
        self.state.map.as_mut().map(Arc::make_mut).ok_or(Refusal::Gone)
    }

    pub(super) fn open_map(&mut self, map: Option<Map>) {
        self.forget_hexes();
        self.state.sites = Arc::default();
        Arc::make_mut(&mut self.state.seen).sites.clear();
        self.state.map = None;
        if let Some(mut map) = map {
            map.id = self.state.live.ids.map();
            self.keep_map(map);
        }
    }

    pub(super) fn edit_map(&mut self, mut edited: Map) -> Checked {
        let old = self.state.map.clone().ok_or(Refusal::Gone)?;
        limits::ensure(self.is_party_on(&edited), "The party or its route lies beyond that edge.")?;
        edited.check()?;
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
        if map.layout == old.layout && self.is_party_on(&map) {
            return self.edit_map(map);
        }
        let party = self.moment.place.hex.and_then(|hex| map.hex_numbered(old.number(hex)));
        map.id = self.state.live.ids.map();
        self.forget_hexes();
        self.keep_map(map);
        self.refresh()?;
        party.map_or(Ok(()), |hex| self.place_party(hex))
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
    fn forget_hexes(&mut self) {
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
    }

    pub(super) fn place_party(&mut self, hex: Hex) -> Checked {
        let map = self.state.map.clone().filter(|map| map.holds(hex)).ok_or(Refusal::Gone)?;
        let moment = self.moment.clone();
        let (plan, is_under_way) = (&moment.plan, moment.leg.is_some());
        if (is_under_way || plan.origin.is_some()) && plan.trail().last() != Some(hex) {
            self.edit_route(RouteEdit::Place(hex))?;
            self.report.notices.retain(|notice| *notice != Notice::RouteWaits);
            if plan.hexes_ahead().next().is_some() && plan.hexes_ahead().all(|it| it != hex) {
                self.notify(Notice::RouteLeftMap);
            }
        }
        if !is_under_way && moment.place.hex != Some(hex) {
            let name = map.label(hex).to_owned();
            if plan.from == moment.place.name || plan.origin.is_some_and(|origin| origin != hex) {
                self.plan().from.clone_from(&name);
            }
            self.plan().start = stop_in(hex, &map);
            self.state.live.place = Whereabouts { name, hex: Some(hex) };
            self.map()?.paint(&[hex], &Paint::Revealed(true));
        }
        Ok(())
    }

    pub(super) fn put_sites(&mut self, sites: Vec<Site>) -> Checked {
        self.state.map.as_ref().ok_or(Refusal::Gone)?;
        for site in sites {
            if site.id == SiteId::default() {
                let id = self.state.live.ids.site();
                Arc::make_mut(&mut self.state.sites).push(Site { id, ..site });
            } else {
                let id = site.id;
                *self.site_mut(id)? = site;
            }
        }
        self.pass_late_sites()
    }

    pub(super) fn site_mut(&mut self, id: SiteId) -> Checked<&mut Site> {
        let at = self.state.sites.binary_search_by_key(&id, |site| site.id).map_err(|_| Refusal::Gone)?;
        Ok(&mut Arc::make_mut(&mut self.state.sites)[at])
    }

    pub(super) fn remove_sites(&mut self, ids: &[SiteId]) {
        Arc::make_mut(&mut self.state.sites).retain(|site| !ids.contains(&site.id));
    }

    pub(super) fn mark_visited(&mut self, id: SiteId, is_visited: bool) -> Checked {
        let is_in_this_leg = self.moment.scene(SceneId::Site(id)).is_some_and(|scene| scene.outcome.is_some());
        limits::ensure(!is_in_this_leg, "This leg has come to that site. Finish the leg first, or use Undo.")?;
        self.note_visit(id, is_visited);
        self.pass_late_sites()
    }

    pub(super) fn note_visit(&mut self, id: SiteId, is_visited: bool) {
        let visited = &mut Arc::make_mut(&mut self.state.seen).sites;
        visited.retain(|&other| other != id);
        visited.extend(is_visited.then_some(id));
    }

    /// A site that turns up on ground whose scenes are over waits for the party to come that way again.
    fn pass_late_sites(&mut self) -> Checked {
        if !self.leg().is_ok_and(|leg| leg.step > LegStep::Scenes) {
            return Ok(());
        }
        self.refresh()?;
        for scene in self.moment.clone().leg.iter().flat_map(|leg| &leg.scenes) {
            if let (SceneId::Site(id), None) = (scene.id, scene.outcome) {
                self.inputs()?.late_sites.push(id);
            }
        }
        Ok(())
    }
}
