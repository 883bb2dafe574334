//! A guide: a companion who can take a job.

use super::{Character, Sheet};
use crate::{CharacterId, limits};
use rules::{ClassLevels, Edition, Member, proficiency_bonus};

const USUAL_SURVIVAL: i8 = 4;

/// All that the GM says of one. The party holds them as a [`Character`].
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    pub name: String,
    pub survival: i8,
    pub proficiency: u8,
    pub wisdom: i8,
    pub passive_perception: Option<u8>,
}

impl Default for Guide {
    fn default() -> Self {
        Self::of(&Self::with_member("", Member::guide(USUAL_SURVIVAL)))
    }
}

impl Guide {
    pub fn of(Character { sheet, member, .. }: &Character) -> Self {
        Self {
            name: sheet.name.clone(),
            survival: member.bonuses.survival.unwrap_or(0),
            proficiency: proficiency_bonus(member.level()),
            wisdom: member.bonuses.wisdom.unwrap_or(0),
            passive_perception: member.passive_perception,
        }
    }

    pub fn character(&self) -> Character {
        let level = (1..=limits::LEVEL).find(|&level| proficiency_bonus(level) >= self.proficiency);
        let mut member = Member::guide(self.survival);
        member.hit_dice = Member::new(level.unwrap_or(limits::LEVEL)).hit_dice;
        member.bonuses.wisdom = Some(self.wisdom);
        member.passive_perception = self.passive_perception;
        Self::with_member(&self.name, member)
    }

    fn with_member(name: &str, member: Member) -> Character {
        let classes = vec![ClassLevels::named("Guide", member.level(), Edition::default())];
        Character { id: CharacterId::default(), sheet: Sheet { name: name.into(), classes }, member }
    }
}
