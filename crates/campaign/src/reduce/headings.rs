//! Answering a leg that has no destination: its headings, its unpainted hexes, and the GM's word that it realises.

use super::exploring::NOT_EXPLORING;
use super::{NOT_AT_THAT_STEP, Reducer};
use crate::Notice;
use crate::explore::{Bound, Heading};
use crate::leg::Question;
use crate::limits::{self, Checked, Refusal};
use crate::map::Paint;
use rules::{Days, TerrainId};

impl Reducer<'_> {
    /// Until something is rolled, a new heading takes the place of the last.
    pub(super) fn head(&mut self, bound: Bound) -> Checked {
        let leg = self.leg()?;
        limits::ensure(leg.takes_a_heading(), "This leg is under way. To change its heading, use Undo.")?;
        if leg.question != Question::Heading {
            self.inputs()?.headings.pop();
            self.refresh()?;
        }
        let plan = &self.moment.plan;
        let map = self.state.map.as_ref().ok_or(NOT_EXPLORING)?;
        let party = plan.exploration.as_ref().ok_or(NOT_EXPLORING)?;
        let heading = Heading::given(bound, party, map, &self.state.settings, self.state.plan.transport.as_ref())?;
        let headings = &mut self.inputs()?.headings;
        limits::at_most(headings.len() + 1, limits::HEADINGS_IN_A_LEG, "headings in one leg")?;
        headings.push(heading);
        Ok(())
    }

    pub(super) fn turn_aside(&mut self) -> Checked {
        let leg = self.leg()?;
        let course = leg.course.as_ref().filter(|_| leg.can_turn_aside()).ok_or(NOT_AT_THAT_STEP)?;
        let covered = course.covered;
        let inputs = self.inputs()?;
        inputs.headings.last_mut().ok_or(NOT_AT_THAT_STEP)?.given_up_after = Some(covered);
        inputs.stop_at = None;
        Ok(())
    }

    pub(super) fn make_camp_early(&mut self) -> Checked {
        let leg = self.leg()?;
        if leg.question != Question::Heading || !leg.has_moved {
            return Err(NOT_AT_THAT_STEP);
        }
        let hours = self.moment.leg_numbers.map_or(0, |leg| leg.extra_hours());
        let inputs = self.inputs()?;
        (inputs.has_camped, inputs.extra_hours) = (true, hours);
        Ok(())
    }

    /// At a scene, the party realises there, and not where the dice have already taken it.
    pub(super) fn realise(&mut self) -> Checked {
        let at_a_scene = matches!(self.leg()?.question, Question::Scene(_));
        let told = at_a_scene.then(|| self.moment.as_told(&self.state)).flatten();
        let moment = told.as_ref().unwrap_or(&self.moment);
        let party = moment.plan.exploration.as_ref().ok_or(NOT_EXPLORING)?;
        limits::ensure(party.is_lost() || party.turn().is_some(), "The party knows where it is.")?;
        let covered = moment.leg.as_ref().and_then(|leg| leg.course.as_ref()).ok_or(NOT_EXPLORING)?.covered;
        let has_yet_to_veer = self.leg()?.has_moved && covered == Days::ZERO;
        self.inputs()?.holds_course |= has_yet_to_veer;
        let realisations = &mut self.inputs()?.realisations;
        limits::at_most(realisations.len() + 1, limits::HEADINGS_IN_A_LEG, "changes in one leg")?;
        realisations.push(covered);
        Ok(())
    }

    pub(super) fn draw_terrain(&mut self) -> Checked {
        let Question::Terrain(hex) = self.leg()?.question else { return Err(NOT_AT_THAT_STEP) };
        let settings = self.state.settings.clone();
        let map = self.state.map.as_ref().ok_or(Refusal::Gone)?;
        let neighbours: Vec<TerrainId> = hex.neighbours().into_iter().filter_map(|it| map.cell(it).terrain).collect();
        let dice = &mut self.state.dice("terrain", map.index(hex).unwrap_or(0) as u64, 0);
        let terrain = TerrainId::draw_beside(&neighbours, |id| settings.terrain(id).look, dice);
        self.map()?.paint(&[hex], &Paint::Terrain(Some(terrain)));
        self.notify(Notice::TerrainDrawn(terrain));
        Ok(())
    }

    /// Does for a leg with no destination what needs no tap.
    pub(super) fn settle_the_course(&mut self) -> Checked {
        loop {
            match self.leg()?.question {
                Question::Terrain(_) if self.state.settings.draws_terrain => self.draw_terrain()?,
                // The heading was the tap that a day on a road waits for.
                Question::SetOff => self.set_off()?,
                _ => return Ok(()),
            }
            self.refresh()?;
        }
    }
}
