//! Naming an input that a leg has set aside, or an order that waits.

use super::{Writer, verdict_word};
use crate::{Named, amounts, terms, titles, words};
use campaign::RouteEdit;
use campaign::leg::{Fate, Input, SetAside};
use campaign::party::{Change, Order};
use rules::{Resource, Rest};

impl Writer<'_> {
    pub fn set_aside(&self, SetAside { input, waits }: &SetAside) -> String {
        let standing = if *waits { "Kept until the leg comes to it" } else { "No longer applies" };
        format!("{standing}: {}.", self.input(input))
    }

    pub(super) fn input(&self, input: &Input) -> String {
        match *input {
            Input::Roll(roll, verdict) => {
                let total = verdict.map_or("the app’s dice".into(), verdict_word);
                format!("{}’s {} roll ({total})", self.name(roll.who), roll.step.name())
            }
            Input::Ruling(roll) => format!("the ruling on {}’s {} roll", self.name(roll.who), roll.step.name()),
            Input::Boon(boon) => format!("the boon ({})", boon.name()),
            Input::Check(time) => format!("the encounter check of day {}, {}", time.day, time.hour.name()),
            Input::Scene(ref event) if event.last_time.is_empty() => format!("playing “{}”", titles::event(event)),
            Input::Scene(ref event) => format!("playing “{}” (“{}”)", titles::event(event), event.last_time),
            Input::Heading => "a heading".into(),
            Input::StopHere => "stopping at a scene".into(),
            Input::Recovery(who) => format!("what {} picked to recover", self.name(who)),
            Input::Condition(id) => format!("the night’s condition ({})", self.settings.condition_name(id)),
            Input::Fate(who, Fate::ClingsToLife) => format!("{} clinging to life", self.name(who)),
            Input::Fate(who, Fate::TravelsNoFurther) => format!("{} travelling no further", self.name(who)),
            Input::ForcedMarch(hours) => format!("{} of forced march", words::count(hours, "hour", "hours")),
            Input::Hardships(hardships) => format!("going short ({})", self.hardships(hardships)),
            Input::Change(ref change) => self.change(change),
            Input::Route(RouteEdit::Change(_, ref edit)) => format!("giving a stretch {}", self.stretch_edit(edit)),
            Input::Route(RouteEdit::Add(ref stretch)) => {
                format!("adding {} to the route", stretch.title(self.settings))
            }
            Input::Route(RouteEdit::Remove(_)) => "taking a stretch off the route".into(),
            Input::Route(RouteEdit::Move { .. }) => "moving a stretch".into(),
            Input::Route(RouteEdit::SettleWithin(_)) => "adding a settlement".into(),
            Input::Route(RouteEdit::Replace(..)) => "the change of course".into(),
            Input::Route(RouteEdit::Place(_)) => "moving the party on the map".into(),
            Input::Route(RouteEdit::Rescale { .. }) => "the map’s new scale".into(),
            Input::Route(RouteEdit::GoBy(..) | RouteEdit::Refit(_)) => "the change of transport".into(),
            Input::Route(RouteEdit::TurnBack) => "turning back".into(),
        }
    }

    fn change(&self, change: &Change) -> String {
        let condition = |id| self.settings.condition_name(id);
        let verb = |by: i8| if by < 0 { "spending" } else { "regaining" };
        match *change {
            Change::Join(ref character) => format!("{} joining", character.sheet.name),
            Change::Refit(ref character) => format!("{}’s new sheet", character.sheet.name),
            Change::LevelUp(who, _) => format!("{}’s new level", self.name(who)),
            Change::Leave(who) => format!("{} leaving", self.name(who)),
            Change::Present(who, true) => format!("{} rejoining", self.name(who)),
            Change::Present(who, false) => format!("{} sitting out", self.name(who)),
            Change::HitDie(who, _, by) => {
                format!("{} {} {}", self.name(who), verb(by), words::hit_dice(by.unsigned_abs()))
            }
            Change::Spend(who, Resource::Feature(_), by) => format!("{} {} a feature’s use", self.name(who), verb(by)),
            Change::Spend(who, Resource::Slots(_) | Resource::Pact, by) => {
                format!("{} {} a slot", self.name(who), verb(by))
            }
            Change::Exhaust(who, by) => format!("{}’s exhaustion {}", self.name_or_everyone(who), words::signed(by)),
            Change::Give(who, gift) => {
                format!("{} being given {}", self.name_or_everyone(who), condition(gift.condition))
            }
            Change::End(who, id) => format!("ending {}’s {}", self.name(who), condition(id)),
            Change::Extend(who, id) => format!("extending {}’s {}", self.name(who), condition(id)),
            Change::Rest(Rest::Short) => "a short rest".into(),
            Change::Rest(Rest::Long) => "a long rest".into(),
            Change::Rest(Rest::Settlement) => "two days of rest".into(),
            Change::StayInTown(_) => "the days in town".into(),
            Change::Restock { .. } | Change::Count { .. } | Change::TrackSupplies(_) => {
                "a change to the supplies".into()
            }
            Change::Followers(_) => "a change to the companions and mounts".into(),
            Change::Clock(_) => "setting the clock".into(),
            Change::SpeedShift(_) => "setting the speed".into(),
        }
    }

    /// "a fast pace", "Rook navigates with Ilse".
    pub fn order(&self, order: Order) -> String {
        match order {
            Order::Pace(pace) => format!("a {} pace", pace.name().to_ascii_lowercase()),
            Order::LegDays(days) => format!("legs of {}", amounts::days(days)),
            Order::Forage(who, true) => format!("{} forages", self.name(who)),
            Order::Forage(who, false) => format!("{} stops foraging", self.name(who)),
            Order::Crew(job, crew) => {
                let helper = crew.helper.map(|helper| format!(" with {}", self.name(helper))).unwrap_or_default();
                format!("{} {}{helper}", self.name(crew.roller), terms::job_verb(job))
            }
        }
    }
}
