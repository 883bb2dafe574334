//! The numbers on a sheet that rolls are made with.

use crate::{Bonuses, Member, Skill};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bonus {
    ConSave,
    Survival,
    Cartography,
    Wisdom,
}

impl Bonus {
    pub const ALL: &[Self] = &[Self::ConSave, Self::Survival, Self::Cartography, Self::Wisdom];
}

impl Member {
    /// `None` if the sheet lacks it.
    #[inline]
    pub fn bonus(&self, bonus: Bonus) -> Option<i8> {
        let Bonuses { con_save, survival, cartography, wisdom } = self.bonuses;
        match bonus {
            Bonus::ConSave => con_save,
            Bonus::Survival => survival,
            Bonus::Cartography => cartography,
            Bonus::Wisdom => wisdom,
        }
    }

    pub fn set_bonus(&mut self, bonus: Bonus, value: Option<i8>) {
        match bonus {
            Bonus::ConSave => self.bonuses.con_save = value,
            Bonus::Survival => self.bonuses.survival = value,
            Bonus::Cartography => self.bonuses.cartography = value,
            Bonus::Wisdom => self.bonuses.wisdom = value,
        }
    }

    /// The training behind a bonus, which lets them help and which favored terrain doubles.
    #[inline]
    pub(crate) fn skill(&self, bonus: Bonus) -> Skill {
        match bonus {
            Bonus::Survival => self.training.survival,
            Bonus::Cartography => self.training.cartography,
            Bonus::ConSave | Bonus::Wisdom => Skill::Untrained,
        }
    }
}
