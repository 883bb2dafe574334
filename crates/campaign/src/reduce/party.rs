//! Changes to the party, made between journeys, between legs or in the middle of one.

use super::Reducer;
use crate::Notice;
use crate::journal::Page;
use crate::leg::{Fate, Meaning, Question};
use crate::limits::{self, Checked};
use crate::party::{Change, Character, PartyInPlay};
use rules::{Days, Rest};

impl Reducer<'_> {
    pub(super) fn change(&mut self, mut change: Change) -> Checked {
        if let Some(&Question::Collapse(collapse)) = self.moment.question() {
            // The same answer from the character's sheet belongs to this collapse just as much.
            match change {
                Change::Exhaust(Some(who), -1) if who == collapse.who => return self.fate(who, Fate::ClingsToLife),
                Change::Present(who, false) if who == collapse.who => return self.fate(who, Fate::TravelsNoFurther),
                _ => {}
            }
        }
        match &mut change {
            Change::Join(character) => character.id = self.state.live.ids.character(),
            Change::Refit(character) => self.fill_earlier_bonuses(character),
            Change::Rest(rest) => self.allow_rest(*rest)?,
            Change::StayInTown(_) => {
                limits::ensure(!self.moment.is_in_mid_leg(), "Finish this leg first: days in town come between legs.")?;
            }
            Change::SpeedShift(_) => {
                let is_before_the_leg = self.now().is_ok_and(|now| now.step.is_none());
                limits::ensure(is_before_the_leg, "A leg’s speed can be changed only before it begins.")?;
            }
            _ => {}
        }
        let notice = match change {
            Change::Rest(rest) => Some(Notice::Rested(rest)),
            Change::StayInTown(days) => Some(Notice::StayedInTown(days)),
            Change::LevelUp(who, _) => Some(Notice::LevelledUp(who)),
            _ => None,
        };
        if self.moment.leg.is_some() { self.change_in_leg(change) } else { self.change_between_journeys(&change) }?;
        self.report.notices.extend(notice);
        Ok(())
    }

    fn allow_rest(&self, rest: Rest) -> Checked {
        limits::ensure(self.state.plan.mode.allows(rest), "In this mode, camps take the place of a long rest.")?;
        limits::ensure(
            rest == Rest::Short || !self.moment.is_in_mid_leg(),
            "Finish this leg first: that rest comes between legs.",
        )
    }

    fn change_between_journeys(&mut self, change: &Change) -> Checked {
        let mut in_play = PartyInPlay::at_start_of_leg(&self.state);
        let entry = in_play.apply(change, None)?;
        if let Change::StayInTown(days) = *change {
            let from = self.state.next_morning();
            let place = self.state.live.place.name.clone();
            self.pages.push(Page {
                from,
                to: from + Days::whole(days),
                place,
                entries: vec![entry],
                ..Page::default()
            });
            self.state.live.pages += 1;
        }
        self.state.live.clock = in_play.journey.progress.elapsed;
        self.state.live.party = in_play.party;
        self.refresh()
    }

    /// Pins the change to this point of the leg, and refuses it if a replay cannot make it there.
    fn change_in_leg(&mut self, change: Change) -> Checked {
        let now = self.now()?;
        let first_day = self.moment.first_day_of_leg();
        let id = self.inputs()?.add_intent(now, Meaning::Change(change))?;
        self.refresh()?;
        if self.moment.first_day_of_leg() != first_day {
            self.bring_weather()?;
        }
        self.leg()?.refused.iter().find(|(refused, _)| *refused == id).map_or(Ok(()), |(_, why)| Err(why.clone()))
    }

    /// A bonus that was only unknown holds for the rolls that are already in.
    fn fill_earlier_bonuses(&mut self, known: &Character) {
        let live = &mut self.state.live;
        let Some(journey) = &mut live.journey else { return };
        let sheets = journey.inputs.intents.iter_mut().filter_map(|intent| match &mut intent.meaning {
            Meaning::Change(Change::Join(character) | Change::Refit(character)) => Some(&mut **character),
            _ => None,
        });
        for character in live.party.characters.iter_mut().chain(sheets).filter(|character| character.id == known.id) {
            character.fill_bonuses(&known.member);
        }
    }

    /// One with the name of a character in the party takes the place of their sheet.
    pub(super) fn recruit(&mut self, characters: Vec<Character>) -> Checked {
        for character in characters {
            self.change(match self.moment.party.named(&character.sheet.name) {
                Some(old) => Change::Refit(Box::new(Character { id: old.id, ..character })),
                None => Change::Join(Box::new(character)),
            })?;
        }
        Ok(())
    }
}
