//! Changes to the way ahead.

use super::{Destination, GivenUp, Plan, Start, last_hex, reversed};
use crate::limits::{self, Checked, Refusal};
use crate::map::{Hex, Path};
use crate::{Settings, Stretch, StretchEdit, StretchId, Transport};
use rules::{Days, Stop};
use serde::{Deserialize, Serialize};

const KEEPS_ITS_ORDER: &str = "A way across the map must stay in one piece. Take another way on the Map instead.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RouteEdit {
    Add(Stretch),
    Change(StretchId, StretchEdit),
    Remove(StretchId),
    Move {
        id: StretchId,
        later: bool,
    },
    /// Splits a stretch in two, with a settlement between.
    SettleWithin(StretchId),
    /// A whole new way ahead, starting from this hex if it was drawn on the map.
    Replace(Vec<Stretch>, Option<Hex>),
    TurnBack,
    /// From this stretch on, or from where the party is. With no transport, on foot.
    GoBy(Option<Transport>, Option<StretchId>),
    /// A transport has other figures.
    Refit(Transport),
    /// The party is in this hex, whatever the route says.
    Place(Hex),
    /// The map's hexes have another size.
    Rescale {
        before: Days,
        after: Days,
    },
}

impl RouteEdit {
    /// The most stretches that it can make.
    pub(crate) fn ids_needed(&self) -> usize {
        match self {
            Self::Change(..) | Self::Remove(_) | Self::Move { .. } | Self::Place(_) | Self::Rescale { .. } => 0,
            Self::GoBy(..) | Self::Refit(_) => 0,
            Self::Add(_) | Self::SettleWithin(_) => 1,
            Self::Replace(stretches, _) => stretches.len(),
            Self::TurnBack => limits::STRETCHES,
        }
    }

    pub(crate) fn forget_map(&mut self) {
        if let Self::Replace(stretches, origin) = self {
            *origin = None;
            stretches.iter_mut().for_each(|stretch| stretch.path = Path::default());
        }
    }
}

/// What an edit did, for the journal. A stretch goes by the title that it had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RouteChange {
    Added { title: String, length: Days },
    Changed { title: String, edit: StretchEdit },
    Removed { title: String },
    Moved { title: String, later: bool },
    Settled { title: String },
    NewCourse,
    TurnedBack,
    Placed,
    Rescaled,
    GoesBy(Option<String>),
    Refitted(String),
}

impl Plan {
    /// New stretches are numbered from `first_id`. Unless the edit only names something, freeze the plan first.
    pub(crate) fn edit(&mut self, edit: &RouteEdit, first_id: StretchId, settings: &Settings) -> Checked<RouteChange> {
        let find = |id| self.place_of(id).map(|at| (at, self.ahead[at].title(settings).to_owned()));
        let change = match *edit {
            RouteEdit::Add(ref stretch) => {
                self.ahead.push(Stretch { id: first_id, ..stretch.clone() });
                RouteChange::Added { title: stretch.title(settings).into(), length: stretch.length }
            }
            RouteEdit::Change(id, ref edit) => {
                let (at, title) = find(id)?;
                self.change_stretch(at, edit, settings)?;
                RouteChange::Changed { title, edit: edit.clone() }
            }
            RouteEdit::Remove(id) => {
                let (at, title) = find(id)?;
                let leaves_a_gap = self.ahead[at].path.is_on_map() && last_hex(&self.ahead[at + 1..]).is_some();
                limits::ensure(!leaves_a_gap, KEEPS_ITS_ORDER)?;
                self.ahead.remove(at);
                RouteChange::Removed { title }
            }
            RouteEdit::Move { id, later } => {
                let (at, title) = find(id)?;
                let other = self.place_to_move(id, later)?;
                self.ahead.swap(at, other);
                RouteChange::Moved { title, later }
            }
            RouteEdit::SettleWithin(id) => {
                let (at, title) = find(id)?;
                self.settle_within(at, first_id, settings);
                RouteChange::Settled { title }
            }
            RouteEdit::Replace(ref stretches, origin) => {
                self.change_course(numbered(stretches.clone(), first_id), origin)?;
                RouteChange::NewCourse
            }
            RouteEdit::TurnBack => {
                self.turn_back(first_id)?;
                RouteChange::TurnedBack
            }
            RouteEdit::GoBy(ref transport, first) => {
                self.go_by(transport.as_ref(), first.map_or(Ok(0), |id| self.place_of(id))?, settings);
                RouteChange::GoesBy(transport.as_ref().map(|it| it.name.clone()))
            }
            RouteEdit::Refit(ref transport) => {
                self.refit(transport, settings);
                RouteChange::Refitted(transport.name.clone())
            }
            RouteEdit::Place(hex) => {
                self.place_party(hex);
                RouteChange::Placed
            }
            RouteEdit::Rescale { before, after } => {
                self.rescale(before, after);
                RouteChange::Rescaled
            }
        };
        self.check(settings).map(|()| change)
    }

    fn place_of(&self, id: StretchId) -> Checked<usize> {
        self.ahead.iter().position(|stretch| stretch.id == id).ok_or(Refusal::Gone)
    }

    /// The place that a stretch would change to.
    pub fn place_to_move(&self, id: StretchId, later: bool) -> Checked<usize> {
        let at = self.place_of(id)?;
        let other = if later { Some(at + 1).filter(|&it| it < self.ahead.len()) } else { at.checked_sub(1) };
        let other = other.ok_or(Refusal::Because("That stretch cannot move further."))?;
        limits::ensure(!self.ahead[at].path.is_on_map() || !self.ahead[other].path.is_on_map(), KEEPS_ITS_ORDER)?;
        Ok(other)
    }

    fn change_course(&mut self, mut way: Vec<Stretch>, origin: Option<Hex>) -> Checked {
        if !self.behind.iter().any(|stretch| stretch.path.is_on_map()) {
            self.origin = origin;
        }
        let starts_here = origin.is_none() || origin == self.trail().last();
        limits::ensure(starts_here, "That way does not start where the party is.")?;
        // Ground that is part-way across a hex is kept if the new way enters that hex too.
        if let (Some(old), Some(new)) = (self.ahead.first().map(|it| &it.path), way.first_mut())
            && old.is_on_map()
            && old.hexes.first() == new.path.hexes.first()
        {
            new.cut(new.path.step().share(old.step() - old.days_to(0), old.step()));
        }
        self.ahead = way;
        self.given_up = None;
        Ok(())
    }

    fn settle_within(&mut self, at: usize, id: StretchId, settings: &Settings) {
        let stretch = &mut self.ahead[at];
        let [first, second] = stretch.numbers(settings).halves();
        // On the map, a settlement stands in a hex.
        let middle_hex = (stretch.path.hexes.len() / 2).checked_sub(1);
        let days = middle_hex.map_or(first.length, |place| stretch.path.days_to(place));
        let mut first_half = Stretch { stop: Stop::Settlement, hit_points: first.hit_points, ..stretch.cut(days) };
        if middle_hex.is_none() {
            first_half.path = Path::default();
            stretch.path = Path::new(stretch.path.hexes.clone(), stretch.path.days_to(0), stretch.path.days_to(0));
        }
        stretch.hit_points = second.hit_points.map(|points| points.max(1));
        stretch.id = id;
        self.ahead.insert(at, first_half);
    }

    /// To the start or, if the party has turned before, to where it did and on by the way that it gave up there.
    fn turn_back(&mut self, first_id: StretchId) -> Checked {
        let (earlier, walked) = self.behind.split_at(self.turned_at.min(self.behind.len()));
        let (stop, place) = earlier.last().map_or((self.start, &self.from), |last| (last.stop, &last.place));
        let turned_in = last_hex(earlier).or(self.origin);
        let mut way = reversed(walked, Start { hex: turned_in, stop, place: place.clone() });
        let mut to = Destination::known(place);
        if let Some(mut given_up) = self.given_up.take() {
            if let Some(hex) = turned_in.filter(|_| last_hex(walked).is_some()) {
                given_up.restart_from(hex);
            }
            way.extend(given_up.way);
            to = given_up.to;
        }
        limits::ensure(!way.is_empty(), "There is no ground to go back over yet.")?;
        let left_ahead = std::mem::replace(&mut self.ahead, numbered(way, first_id));
        self.turned_at = self.behind.len();
        let to = Destination { hex: self.end(), ..to };
        self.given_up = Some(GivenUp { way: left_ahead, to: std::mem::replace(&mut self.to, to) });
        Ok(())
    }

    /// From a hex on the way ahead, the way goes on. From any other, it keeps its stretches and loses its hexes.
    fn place_party(&mut self, hex: Hex) {
        let place_in = |stretch: &Stretch| stretch.path.hexes.iter().position(|&it| it == hex);
        match self.ahead.iter().enumerate().find_map(|(at, stretch)| Some((at, place_in(stretch)?))) {
            Some((at, place)) => {
                let stretch = &mut self.ahead[at];
                let is_its_end = place + 1 == stretch.path.hexes.len();
                let part = (!is_its_end).then(|| stretch.cut(stretch.path.days_to(place)));
                stretch.hit_points = None;
                let passed = self.ahead.drain(..at + usize::from(is_its_end)).chain(part).collect();
                self.leave_behind(passed);
            }
            None => {
                self.forget_map();
                self.origin = Some(hex);
            }
        }
    }

    /// The days behind the party have been spent, so there only the distance changes.
    fn rescale(&mut self, before: Days, after: Days) {
        for stretch in self.behind.iter_mut().filter(|stretch| stretch.path.is_on_map()) {
            stretch.measured = stretch.measured.map(|distance| distance.share(after, before));
        }
        let given_up = self.given_up.iter_mut().flat_map(|given_up| &mut given_up.way);
        for stretch in self.ahead.iter_mut().chain(given_up).filter(|stretch| stretch.path.is_on_map()) {
            stretch.rescale(before, after);
        }
    }
}

fn numbered(mut stretches: Vec<Stretch>, first_id: StretchId) -> Vec<Stretch> {
    for (stretch, count) in stretches.iter_mut().zip(0..) {
        stretch.id = StretchId(first_id.0.wrapping_add(count));
    }
    stretches
}
