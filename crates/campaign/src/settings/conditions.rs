//! A campaign's conditions: the standard ones, and the GM's own.

use super::{Settings, put};
use crate::limits::{self, Checked, Refusal};
use rules::{Condition, ConditionId};

pub(super) const CONDITIONS: [&str; 10] = [
    "Lucky",
    "Well Fed",
    "Well Rested",
    "Well Prepared",
    "Forgetful",
    "Hungry",
    "Tired",
    "Paranoid",
    "Frazzled",
    "Worn Out",
];

impl Settings {
    pub fn condition_name(&self, id: ConditionId) -> &str {
        self.condition_names.get(usize::from(id.0)).map_or("", String::as_str)
    }

    /// Those that have not been removed.
    pub fn listed_conditions(&self) -> impl Iterator<Item = (ConditionId, &Condition)> {
        let all = (0..).map(ConditionId).zip(self.rulebook.conditions());
        all.filter(|(id, _)| !self.removed_conditions.contains(id))
    }

    pub fn is_standard_condition(id: ConditionId) -> bool {
        usize::from(id.0) < CONDITIONS.len()
    }

    /// As [`Self::put_terrain`], for a condition.
    pub fn put_condition(&mut self, id: Option<ConditionId>, name: &str, condition: Condition) {
        let is_full = self.condition_names.len() >= ConditionId::LIMIT;
        let place = id.or_else(|| self.removed_conditions.pop_if(|_| is_full)).map(|id| id.0);
        put(&mut self.condition_names, place, name.into());
        self.edit_conditions(|all| put(all, place, condition));
    }

    pub fn remove_condition(&mut self, id: ConditionId) {
        self.removed_conditions.push(id);
        self.edit_conditions(|all| {
            if let Some(condition) = all.get_mut(usize::from(id.0)) {
                condition.retired = true;
            }
        });
    }

    pub fn edit_conditions(&mut self, edit: impl FnOnce(&mut Vec<Condition>)) {
        let mut all = self.rulebook.conditions().to_vec();
        edit(&mut all);
        self.rulebook.set_conditions(all);
    }

    /// The standard ten go back to what they were, and the GM's own are no longer given.
    pub fn reset_conditions(&mut self) {
        self.condition_names.splice(..CONDITIONS.len(), Self::default().condition_names);
        self.edit_conditions(|all| {
            all.iter_mut().for_each(|condition| condition.retired = true);
            all.splice(..CONDITIONS.len(), Condition::standard());
        });
    }

    pub(super) fn check_conditions(&self) -> Checked {
        let names = &self.condition_names;
        limits::at_most(names.len(), ConditionId::LIMIT, "conditions")?;
        let removes_only_own = self.removed_conditions.iter().all(|&id| !Self::is_standard_condition(id));
        limits::ensure(removes_only_own, "Only your own conditions can be removed.")?;
        if names.len() < CONDITIONS.len() || names.len() != self.rulebook.conditions().len() {
            return Err(Refusal::Gone);
        }
        names.iter().try_for_each(|name| limits::name(name))
    }
}
