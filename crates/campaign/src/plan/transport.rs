//! Which stretches of the way ahead go by which transport.

use super::Plan;
use crate::limits::{self, Checked};
use crate::{Measure, Settings, Stretch, StretchEdit, Transport};
use rules::{Days, TerrainId};

impl Plan {
    /// To add to the route: so long in the GM's measure, and by the party's transport if that can cross it.
    pub fn new_stretch(&self, terrain: TerrainId, extent: Days, settings: &Settings) -> Stretch {
        let mut stretch = Stretch::new(terrain, extent);
        stretch.go_by(self.transport.as_ref().filter(|it| it.crosses(&stretch, settings)), false);
        if settings.measure == Measure::Days {
            stretch.take(extent);
        }
        stretch
    }

    /// Ground that it cannot cross keeps what it has.
    pub(super) fn go_by(&mut self, transport: Option<&Transport>, first: usize, settings: &Settings) {
        let can_cross = |stretch: &&mut Stretch| transport.is_none_or(|it| it.crosses(stretch, settings));
        for stretch in self.ahead.iter_mut().skip(first).filter(can_cross) {
            stretch.go_by(transport, stretch.downstream);
        }
        self.transport = transport.cloned();
    }

    /// Gives its new figures to whatever goes by this transport.
    pub(super) fn refit(&mut self, transport: &Transport, settings: &Settings) {
        let is_it = |other: Option<&Transport>| other.is_some_and(|other| other.id == transport.id);
        for stretch in self.ahead.iter_mut().filter(|stretch| is_it(stretch.transport())) {
            stretch.go_by(Some(transport).filter(|it| it.crosses(stretch, settings)), stretch.downstream);
        }
        if is_it(self.transport.as_ref()) {
            self.transport = Some(transport.clone());
        }
    }

    pub(crate) fn uses(&self, transport: &Transport) -> bool {
        self.ahead.iter().filter_map(Stretch::transport).chain(&self.transport).any(|it| it.id == transport.id)
    }

    /// Where the ground changes, a transport that can no longer cross it is left, and the party's own is taken up if
    /// it now can.
    pub(super) fn change_stretch(&mut self, at: usize, edit: &StretchEdit, settings: &Settings) -> Checked {
        let stretch = &mut self.ahead[at];
        let crosses = |transport: &&Transport, stretch: &Stretch| transport.crosses(stretch, settings);
        let was_left_behind = self.transport.as_ref().filter(|it| !crosses(it, stretch) && stretch.mount == 100);
        stretch.change(edit)?;
        if stretch.transport().is_some_and(|own| !crosses(&own, stretch)) {
            limits::ensure(
                !matches!(edit, StretchEdit::Transport(_)),
                "That transport cannot cross this ground. Change the terrain, the road or the river first.",
            )?;
            stretch.go_by(None, stretch.downstream);
        }
        if let (None, Some(transport)) = (stretch.transport(), was_left_behind.filter(|it| crosses(it, stretch))) {
            stretch.go_by(Some(transport), stretch.downstream);
        }
        Ok(())
    }
}
