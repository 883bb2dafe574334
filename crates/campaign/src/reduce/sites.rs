//! The map's key, and which of its sites have been visited.

use super::Reducer;
use crate::SiteId;
use crate::leg::SceneId;
use crate::limits::{self, Checked, Refusal};
use crate::map::Site;
use rules::LegStep;
use std::sync::Arc;

impl Reducer<'_> {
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
        let seen = Arc::make_mut(&mut self.state.seen);
        seen.sites.retain(|&other| other != id);
        seen.sites.extend(is_visited.then_some(id));
        seen.found.retain(|&other| other != id || is_visited);
    }

    /// A site that turns up on ground whose scenes are over waits for the party to come that way again.
    pub(super) fn pass_late_sites(&mut self) -> Checked {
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
