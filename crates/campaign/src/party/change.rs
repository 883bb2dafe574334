//! What the GM can do to the party outside the rolls.

use super::{Character, Follower, PartyInPlay, check_followers};
use crate::CharacterId;
use crate::journal::{Changed, Entry, Story};
use crate::limits::{self, Checked, Refusal};
use rules::{ConditionId, Days, Die, Gift, Leg, Member, Resource, Rest};
use serde::{Deserialize, Serialize};

/// Each says what the GM meant, and not the totals that it gave, so it still holds after a correction.
/// Where a character is optional, `None` is every traveller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Join(Box<Character>),
    /// A new sheet for the character with its id. What is spent, exhaustion and conditions stay.
    Refit(Box<Character>),
    /// One more level in the class at this place on their sheet.
    LevelUp(CharacterId, usize),
    Leave(CharacterId),
    Present(CharacterId, bool),
    HitDie(CharacterId, Die, i8),
    Spend(CharacterId, Resource, i8),
    Exhaust(Option<CharacterId>, i8),
    Give(Option<CharacterId>, Gift),
    End(CharacterId, ConditionId),
    Extend(CharacterId, ConditionId),
    Rest(Rest),
    /// So many days pass in a settlement.
    StayInTown(u32),
    /// So many more rations.
    Restock {
        food: Days,
        water: Days,
    },
    /// The GM has counted one kind of ration, or both.
    Count {
        food: Option<Days>,
        water: Option<Days>,
    },
    TrackSupplies(bool),
    Followers(Vec<Follower>),
    /// Sets the campaign's clock.
    Clock(Days),
    /// Sets the last route's effect on speed, in quarters.
    SpeedShift(i8),
}

impl PartyInPlay {
    /// Returns the journal's entry. A refused change does nothing.
    pub fn apply(&mut self, change: &Change, leg: Option<&mut Leg>) -> Checked<Entry> {
        let entry = match *change {
            Change::Join(ref character) => self.join(character)?.into(),
            Change::Refit(ref character) => self.refit(Character::clone(character))?.into(),
            Change::LevelUp(who, class) => {
                let mut raised = self.party.get_mut(who)?.clone();
                raised.level_up(class, self.journey.rulebook.edition)?;
                self.refit(raised)?.into()
            }
            Change::Leave(who) => self.leave(who, leg)?.into(),
            Change::Present(who, present) => {
                let member = &mut self.party.get_mut(who)?.member;
                limits::ensure(member.present != present, "That is so already.")?;
                member.present = present;
                if present { Story::Rejoins(who) } else { Story::SitsOut(who) }.into()
            }
            Change::HitDie(who, die, by) => {
                let dice = &mut self.party.get_mut(who)?.member.hit_dice;
                let from = dice.left();
                dice.adjust(die, by);
                Changed::HitDice { who, die, from, to: unless_unmoved(from, dice.left())? }.into()
            }
            Change::Spend(who, resource, by) => self.spend(who, resource, by)?.into(),
            Change::Exhaust(who, by) => self.exhaust(who, by)?.into(),
            Change::Give(who, gift) => {
                let book = self.journey.rulebook.clone();
                book.condition(gift.condition).ok_or(Refusal::Gone)?;
                self.each(who, |member| member.receive(&book, gift))?;
                Changed::Given { who, condition: gift.condition }.into()
            }
            Change::End(who, condition) => {
                self.holder(who, condition)?.conditions.end(condition);
                Changed::Ended { who, condition }.into()
            }
            Change::Extend(who, condition) => {
                self.holder(who, condition)?.conditions.extend(condition);
                Changed::Extended { who, condition }.into()
            }
            Change::Rest(rest) => self.rest(rest)?,
            Change::StayInTown(days) => {
                limits::within(days, 1, limits::ROUTE_DAYS.into(), "The days in town")?;
                limits::clock(self.journey.progress.elapsed + Days::whole(days))?;
                self.by_the_rules(|_, journey| journey.stay_in_settlement(days));
                Story::StaysInTown(days).into()
            }
            Change::Restock { food, water } => {
                let stock = self.party.supplies.stock;
                self.stock(stock.food + food, stock.water + water)?.into()
            }
            Change::Count { food, water } => {
                let stock = self.party.supplies.stock;
                self.stock(food.unwrap_or(stock.food), water.unwrap_or(stock.water))?.into()
            }
            Change::TrackSupplies(tracked) => {
                self.party.supplies.tracked = tracked;
                Changed::TrackSupplies(tracked).into()
            }
            Change::Followers(ref followers) => {
                check_followers(followers)?;
                self.party.supplies.followers.clone_from(followers);
                Changed::Mouths(followers.iter().map(Follower::need).sum()).into()
            }
            Change::Clock(clock) => {
                limits::within(
                    clock.min(Days::whole(limits::CAMPAIGN_DAYS)).ceil(),
                    0,
                    limits::SET_DAY.into(),
                    "The day",
                )?;
                self.journey.progress.elapsed = clock;
                Changed::Clock(clock).into()
            }
            Change::SpeedShift(quarters) => {
                limits::within(quarters, -4, 4, "The change of speed, in quarters,")?;
                self.journey.progress.speed_shift = quarters;
                Changed::Speed(self.journey.speed()).into()
            }
        };
        self.tell_the_rules();
        Ok(entry)
    }

    fn join(&mut self, character: &Character) -> Checked<Story> {
        limits::at_most(self.party.characters.len() + 1, limits::PARTY, "characters")?;
        limits::whole(self.party.get(character.id).is_none())?;
        character.check()?;
        self.party.characters.push(character.clone());
        Ok(Story::Joins(character.id))
    }

    fn refit(&mut self, character: Character) -> Checked<Changed> {
        character.check()?;
        let old = self.party.get_mut(character.id)?;
        *old = character.carrying_on_from(&old.member);
        Ok(Changed::Sheet { who: old.id, classes: old.sheet.classes.clone() })
    }

    fn leave(&mut self, who: CharacterId, leg: Option<&mut Leg>) -> Checked<Story> {
        let place = self.party.place_of(who).ok_or(Refusal::Gone)?;
        if let Some(leg) = leg {
            leg.remove_member(&mut self.journey, place)
                .ok_or(Refusal::Because("Roll the damage of their hit first."))?;
        }
        self.party.characters.remove(place);
        self.party.orders.crews.retain(|(_, crew)| crew.roller != who);
        self.party.orders.crews.iter_mut().for_each(|(_, crew)| _ = crew.helper.take_if(|helper| *helper == who));
        self.party.orders.foragers.retain(|&forager| forager != who);
        Ok(Story::Leaves(who))
    }

    fn spend(&mut self, who: CharacterId, resource: Resource, by: i8) -> Checked<Changed> {
        let character = self.party.get_mut(who)?;
        let left = |character: &Character| character.member.resources.get(resource).map_or(0, |pool| pool.left());
        let from = left(character);
        character.member.resources.adjust(resource, by);
        let to = unless_unmoved(from, left(character))?;
        Ok(Changed::Resource { who, resource: character.resource_name(resource), from, to })
    }

    fn exhaust(&mut self, who: Option<CharacterId>, by: i8) -> Checked<Changed> {
        let level = |party: &super::Party| Some(party.get(who?)?.member.exhaustion);
        let from = level(&self.party);
        self.each(who, |member| member.exhaustion = member.exhaustion.saturating_add_signed(by).min(Member::COLLAPSE))?;
        let to = from.zip(level(&self.party)).map(|(from, to)| unless_unmoved(from, to)).transpose()?;
        Ok(Changed::Exhaustion { who, by, to })
    }

    fn rest(&mut self, rest: Rest) -> Checked<Entry> {
        if rest.comes_once() {
            limits::ensure(!self.party.has_rested, "The party has had its long rest. The next comes after a leg.")?;
            self.party.has_rested = true;
        }
        self.by_the_rules(|_, journey| journey.rest(rest));
        Ok(if rest == Rest::Settlement { Story::RestsInSettlement.into() } else { Changed::Rest(rest).into() })
    }

    fn stock(&mut self, food: Days, water: Days) -> Checked<Changed> {
        limits::ensure(self.party.supplies.tracked, "Supplies are switched off.")?;
        limits::rations(food.max(water))?;
        let stock = &mut self.party.supplies.stock;
        (stock.food, stock.water) = (food, water);
        Ok(Changed::Stock { food, water })
    }

    fn holder(&mut self, who: CharacterId, condition: ConditionId) -> Checked<&mut Member> {
        Some(&mut self.party.get_mut(who)?.member).filter(|it| it.conditions.contains(condition)).ok_or(Refusal::Gone)
    }

    fn each(&mut self, who: Option<CharacterId>, mut act: impl FnMut(&mut Member)) -> Checked {
        match who {
            Some(who) => act(&mut self.party.get_mut(who)?.member),
            None => {
                self.party.characters.iter_mut().map(|it| &mut it.member).filter(|it| it.bears_the_road()).for_each(act)
            }
        }
        Ok(())
    }
}

fn unless_unmoved(from: u8, to: u8) -> Checked<u8> {
    limits::ensure(from != to, "That is already at its limit.").map(|()| to)
}
