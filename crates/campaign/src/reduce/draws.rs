//! Taking events from tables, and rolling the dice in them. Both are stored, and so stay the same whatever becomes
//! of the tables.

use super::Reducer;
use crate::events::{Deck, LooseRoll, Occasion, Source, Spot, TableKey, Throw, reshuffle};
use crate::leg::{Question, Scene, SceneId};
use crate::limits::{self, Checked};
use std::sync::Arc;

/// A long leg's later encounters are drawn as the GM works towards them.
const SCENES_MADE_READY: usize = 20;

impl Reducer<'_> {
    /// Draws for the scene on the table, and for the checks that hit, so that the leg can say what they brought.
    pub(super) fn make_scenes_ready(&mut self) -> Checked {
        let leg = self.leg()?;
        let is_wanted = |scene: &&Scene| {
            scene.outcome.is_none()
                && (matches!(scene.id, SceneId::Check(_)) || leg.question == Question::Scene(scene.id))
        };
        let wanted: Vec<Scene> = leg.scenes.iter().filter(is_wanted).take(SCENES_MADE_READY).cloned().collect();
        let before = self.inputs()?.scenes.clone();
        for scene in wanted {
            if self.is_exploring() && matches!(scene.id, SceneId::Drawn | SceneId::Planned(_)) {
                self.inputs()?.scene_mut(scene.id).clock = Some(scene.clock);
            }
            let event = match scene.event {
                Some((event, _)) => Some(event),
                None if self.draw(&scene)? => self.inputs()?.scene_mut(scene.id).drawn.clone().map(|it| it.event),
                None => continue,
            };
            let dice_for = |key: u64| self.state.scene_dice(scene.id, "count", key);
            let counts = event.map(|event| event.roll_counts(&dice_for)).unwrap_or_default();
            if counts != scene.counts {
                self.inputs()?.scene_mut(scene.id).counts = counts;
            }
        }
        if self.inputs()?.scenes == before { Ok(()) } else { self.refresh() }
    }

    fn count_swap(&mut self, id: SceneId) -> Checked {
        let input = self.inputs()?.scene_mut(id);
        input.swaps = input.swaps.wrapping_add(1);
        // Both were said of the event that is going.
        (input.ending, input.comes_back) = (String::new(), false);
        Ok(())
    }

    pub(super) fn swap(&mut self, scene: &Scene) -> Checked {
        self.count_swap(scene.id)?;
        limits::ensure(self.draw(scene)?, "There is no other event for this ground.")
    }

    pub(super) fn pick(&mut self, scene: &Scene, table: TableKey, throw: Throw) -> Checked {
        self.count_swap(scene.id)?;
        let dice = &mut self.state.scene_dice(scene.id, "event", 0);
        let drawn = self.state.take_from((table, throw), self.library, Some(scene.spot), dice)?;
        self.choose(scene.id, drawn)
    }

    /// Returns whether there was an event to draw. It is no card that the leg has dealt, the scene's own included. A
    /// rolled row may come again, or Swap would bend its table's odds.
    fn draw(&mut self, scene: &Scene) -> Checked<bool> {
        let swaps = self.inputs()?.scene_mut(scene.id).swaps;
        let laid_out: Vec<SceneId> = self.leg()?.scenes.iter().map(|other| other.id).collect();
        let others = self.inputs()?.scenes.iter().filter(|(id, _)| *id != scene.id && laid_out.contains(id));
        let sources = others.filter_map(|(_, input)| input.drawn.as_ref()?.source.as_ref());
        let own = scene.source().and_then(Source::first_card);
        let ruled_out: Vec<_> = sources.flat_map(Source::cards).chain(own).collect();
        let dice = &mut self.state.dice("event", scene.id.dice_key(), swaps);
        let deck = Deck::new(&self.state, self.library, scene.spot, scene.occasion());
        // A long leg may have more encounters than the deck has cards.
        let Some(drawn) = deck.draw(&ruled_out, dice).or_else(|| deck.draw(own.as_slice(), dice)) else {
            return Ok(false);
        };
        let input = self.inputs()?.scene_mut(scene.id);
        input.drawn = Some(drawn);
        input.drawn_for = Some(scene.spot);
        Ok(true)
    }

    pub(super) fn roll_table(&mut self, table: TableKey, throw: Throw) -> Checked {
        let number = self.state.loose_roll().map_or(0, |last| last.number.wrapping_add(1));
        let stretch = self.moment.leg.as_ref().map(|leg| &leg.reached);
        let hex = self.moment.place.hex;
        let spot = stretch.map(|stretch| self.state.spot(stretch, hex, false));
        let drawn =
            self.state.take_from((table, throw), self.library, spot, &mut self.state.dice("table", 0, number))?;
        let counts = drawn.event.roll_counts(&|key| self.state.dice("table count", key, number));
        drawn.source.iter().for_each(|source| self.mark_seen(source, None));
        Arc::make_mut(&mut self.state.seen).loose_roll = Some(LooseRoll { number, drawn, counts });
        Ok(())
    }

    /// The deck that it was dealt from is shuffled once that is spent, and so is each table that it called.
    pub(super) fn mark_seen(&mut self, source: &Source, deck: Option<(Spot, Occasion)>) {
        let mut rows = self.state.seen.rows.clone();
        for (place, lookup) in source.lookups.iter().enumerate().filter(|(_, lookup)| lookup.is_card) {
            rows.retain(|&row| Some(row) != lookup.row);
            rows.extend(lookup.row);
            if let Some((spot, occasion)) = deck.filter(|_| place == 0) {
                Deck::new(&self.state, self.library, spot, occasion).reshuffle(&mut rows);
            } else if let Some(key) = self.state.table_of(lookup, self.library) {
                reshuffle(self.state.table_at(key, self.library).into_iter().flat_map(|table| &table.rows), &mut rows);
            }
        }
        Arc::make_mut(&mut self.state.seen).rows = rows;
    }
}
