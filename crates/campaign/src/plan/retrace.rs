//! The same ground, the other way.

use crate::limits::{self, Checked};
use crate::map::{Hex, Path};
use crate::{Destination, Settings, Stretch};
use rules::{Days, Stop};
use serde::{Deserialize, Serialize};

/// The way that a party turned its back on. If it turns again, it takes this up where it left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GivenUp {
    pub(super) way: Vec<Stretch>,
    pub(super) to: Destination,
}

impl GivenUp {
    pub(super) fn is_on_map(&self) -> bool {
        self.way.iter().any(|stretch| stretch.path.is_on_map())
    }

    /// For a party that has come back to the middle of this hex, although it turned part-way across the next.
    pub(super) fn restart_from(&mut self, hex: Hex) {
        let Some(first) = self.way.first_mut().filter(|first| first.path.is_on_map()) else { return };
        if first.path.hexes.first() == Some(&hex) {
            first.cut(first.path.days_to(0));
            self.way.retain(|stretch| stretch.length > Days::ZERO);
            return;
        }
        let step = first.path.step();
        let length = first.length + step - first.path.days_to(0);
        first.measured = first.measured.map(|distance| distance.share(length, first.length));
        first.length = length;
        first.path = Path::new(first.path.hexes.clone(), step, step);
    }

    pub(super) fn check(&self, settings: &Settings) -> Checked {
        limits::optional_name(&self.to.name)?;
        self.way.iter().try_for_each(|stretch| stretch.check(settings))
    }
}

/// Where some ground began.
pub(crate) struct Start {
    pub hex: Option<Hex>,
    pub stop: Stop,
    pub place: String,
}

/// Each stop stays where it is, so it ends the stretch that it used to start.
pub(crate) fn reversed(stretches: &[Stretch], start: Start) -> Vec<Stretch> {
    let all: Days = stretches.iter().map(|stretch| stretch.length).sum();
    let Start { hex: mut here, mut stop, mut place } = start;
    let mut back = Vec::new();
    for (at, stretch) in stretches.iter().enumerate() {
        let mut turned = Stretch { stop, place: place.clone(), hit_points: None, ..stretch.clone() };
        if stretch.path.is_on_map() {
            // A hex that was begun and given up for another course is not crossed again.
            let is_last = at + 1 == stretches.len();
            let part_crossed = if is_last { stretch.path.beyond(stretch.length).min(all) } else { Days::ZERO };
            let Some(path) = path_back(&stretch.path, here, part_crossed) else { continue };
            here = stretch.path.hexes.last().copied().or(here);
            turned.length = path.days_to(path.hexes.len() - 1);
            turned.measured = stretch.measured.map(|distance| distance.share(turned.length, stretch.length));
            turned.path = path;
        }
        // Only a boat's rider has had reason to say which way the river runs.
        let knows_the_flow = stretch.transport().is_some_and(|it| it.numbers.miles_downstream.is_some());
        turned.set_downstream(stretch.river && knows_the_flow && !stretch.downstream);
        back.push(turned);
        stop = stretch.stop;
        place.clone_from(&stretch.place);
    }
    back.reverse();
    back
}

/// To the hex that it left `from`, starting `part_crossed` beyond its last. `None` if that is no way at all.
fn path_back(path: &Path, from: Option<Hex>, part_crossed: Days) -> Option<Path> {
    let mut hexes: Vec<Hex> = from.into_iter().chain(path.hexes.iter().copied()).collect();
    hexes.dedup();
    let first = if part_crossed > Days::ZERO { part_crossed } else { hexes.pop().map(|_| path.step())? };
    hexes.reverse();
    (!hexes.is_empty()).then(|| Path::new(hexes, first, path.step()))
}
