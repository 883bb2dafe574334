//! Changes to the house rules, the terrains and the conditions.

use super::Reducer;
use crate::events::Place;
use crate::journal::Remark;
use crate::limits::{self, Checked};
use crate::{Notice, OpenLeg, RouteEdit, Settings, Stretch, Transport};
use rules::{ConditionId, LegStep, TerrainId};
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn change_settings(&mut self, mut settings: Settings) -> Checked {
        settings.hex = self.state.map.as_ref().map_or(settings.hex, |map| map.hex);
        settings.calendar.clone_from(&self.state.settings.calendar);
        settings.check()?;
        let old = self.state.settings.clone();
        let keeps_terrains = settings.terrains.len() >= old.terrains.len();
        limits::ensure(keeps_terrains, "A terrain stays, since routes and maps name it.")?;
        for &id in settings.removed_terrains.iter().filter(|id| !old.removed_terrains.contains(id)) {
            self.check_terrain_is_unused(id)?;
        }
        for &id in settings.removed_conditions.iter().filter(|id| !old.removed_conditions.contains(id)) {
            self.check_condition_is_unused(id)?;
        }
        self.check_weather_is_unused(&settings)?;
        if old.terrains.iter().zip(&settings.terrains).any(|(old, new)| old.numbers.hit_die != new.numbers.hit_die) {
            self.freeze();
        }
        if settings.rulebook.encounters != old.rulebook.encounters {
            settings.checks_follow_mode = false;
            self.keep_checks_that_have_been_played(&old)?;
        }
        let changes_rules = settings.rulebook != old.rulebook || settings.terrains != old.terrains;
        let is_changed = |transport: &&Transport| old.transport(transport.id).is_some_and(|it| it != *transport);
        let refitted: Vec<Transport> = settings.transports.iter().filter(is_changed).cloned().collect();
        let is_gone = |transport: &&Transport| settings.transport(transport.id).is_none();
        let strands = old.transports.iter().filter(is_gone).any(|transport| self.moment.plan.uses(transport));
        limits::ensure(!strands, "The party travels by this, so it stays. Choose another transport first.")?;
        self.state.settings = Arc::new(settings);
        for transport in refitted {
            if self.moment.plan.uses(&transport) {
                self.edit_route(RouteEdit::Refit(transport))?;
                self.refresh()?;
            }
        }
        if changes_rules { self.remark(Remark::HouseRules) } else { Ok(()) }
    }

    fn keep_checks_that_have_been_played(&mut self, old: &Settings) -> Checked {
        let has_played = |leg: &OpenLeg| leg.step > LegStep::Scenes || leg.scenes.iter().any(|it| it.outcome.is_some());
        if self.leg().is_ok_and(has_played) {
            self.inputs()?.earlier_checks.get_or_insert_with(|| old.rulebook.encounters.clone());
            self.notify(Notice::ChecksWait);
        }
        Ok(())
    }

    fn check_terrain_is_unused(&self, id: TerrainId) -> Checked {
        let state = &self.state;
        let moment = &self.moment;
        let crosses = |route: &[Stretch]| route.iter().any(|stretch| stretch.terrain == id);
        let is_on_route = crosses(&state.plan.ahead) || crosses(&moment.plan.ahead) || crosses(&moment.plan.behind);
        let is_on_map = state.map.iter().any(|map| map.hexes().any(|hex| map.cell(hex).terrain == Some(id)));
        let here = Place::Terrain(id);
        let has_table = state
            .tables
            .iter()
            .any(|it| it.scope.places.contains(&here) || it.rows.iter().any(|row| row.place == here));
        let is_favored = moment.party.characters.iter().any(|character| character.member.favored.contains(&id));
        limits::ensure(!is_on_route, "The route crosses this terrain, so it stays.")?;
        limits::ensure(!state.past.iter().any(|past| crosses(&past.route)), "A past journey crossed it, so it stays.")?;
        limits::ensure(!is_on_map, "This terrain is on the map, so it stays.")?;
        limits::ensure(!has_table, "One of your tables is for this terrain, so it stays.")?;
        limits::ensure(!is_favored, "It is a character’s favored terrain, so it stays.")
    }

    fn check_weather_is_unused(&self, settings: &Settings) -> Checked {
        let ahead = self.state.live.chosen_weather.iter().filter(|(day, _)| *day >= self.moment.day);
        let mut in_use = ahead.map(|&(_, kind)| kind).chain(self.state.plan.fixed_weather);
        let kinds = settings.climates.kinds();
        limits::ensure(
            in_use.all(|kind| kinds.contains(&kind)),
            "That weather is chosen for days to come, so it stays.",
        )
    }

    fn check_condition_is_unused(&self, id: ConditionId) -> Checked {
        let mut party = self.moment.party.characters.iter();
        limits::ensure(
            !party.any(|character| character.member.conditions.contains(id)),
            "Someone has this condition. End it on their card first.",
        )
    }
}
