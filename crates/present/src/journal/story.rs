//! The entries that tell the story. Players may read every one of these.

use super::Writer;
use super::outcomes::{COLLAPSES, Deed, IS, WAKES};
use crate::{Named, titles, words};
use campaign::journal::{Line, Narration, Story};

pub(super) fn ran_out(food: bool, water: bool) -> &'static str {
    match (food, water) {
        (true, true) => "The party is out of food and water.",
        (true, false) => "The party is out of food.",
        (false, _) => "The party is out of water.",
    }
}

impl Writer<'_> {
    pub fn story(&self, story: &Story) -> String {
        match *story {
            Story::Joins(who) => format!("{} joins the party.", self.name(who)),
            Story::Leaves(who) => format!("{} leaves the party.", self.name(who)),
            Story::SitsOut(who) => format!("{} travels no further for now.", self.name(who)),
            Story::Rejoins(who) => format!("{} is with the party again.", self.name(who)),
            Story::ClingsToLife(who) => format!("{} clings to life.", self.name(who)),
            Story::StaysPut => "The party stays where it is for a day.".into(),
            Story::TurnsBack => "The party turns back.".into(),
            Story::Explores => "The party leaves its route, to explore.".into(),
            Story::Heads(towards) => format!("The party heads {}.", towards.name()),
            Story::Searches => "The party searches the ground round about.".into(),
            Story::SearchGoesOn => "The search is not finished.".into(),
            Story::IsBarred { is_water: true } => "Open water bars the way.".into(),
            Story::IsBarred { is_water: false } => "The party can go no further that way.".into(),
            Story::Realises { since } => {
                format!("The party realises that it lost its way on day {since}, and puts its map right.")
            }
            Story::EndsExploring => "Here the party’s exploring ends.".into(),
            Story::RestsInSettlement => "The party rests for two days under a roof, and recovers fully.".into(),
            Story::StaysInTown(1) => "The party spends a day in town.".into(),
            Story::StaysInTown(days) => format!("The party spends {days} days in town, and recovers fully."),
            Story::Reaches { ref name, is_settlement } => {
                format!("The party reaches {}.", titles::stop_called(name, is_settlement))
            }
            Story::RanOut { food, water } => ran_out(food, water).into(),
            Story::Arrives(ref name) if name.is_empty() => "The party arrives.".into(),
            Story::Arrives(ref name) => format!("The party arrives at {name}."),
            Story::Abandons => "Here the party gives up the journey.".into(),
        }
    }

    pub fn narration(&self, narration: &Narration) -> String {
        match *narration {
            Narration::Line(ref line) => self.cast(line),
            Narration::Exhausted { ref who, everyone, level } => {
                let (verb, rest) = match level {
                    ..=1 => (IS, "worn to exhaustion"),
                    2..=4 => (IS, "more exhausted than before"),
                    5 => (IS, "close to collapse"),
                    6.. => (COLLAPSES, "from exhaustion"),
                };
                self.deed(&Deed { who: who.clone(), verb, rest: rest.into() }, everyone)
            }
            Narration::Wakes { ref who, everyone, condition } => {
                let rest = words::lower(self.settings.condition_name(condition));
                self.deed(&Deed { who: who.clone(), verb: WAKES, rest }, everyone)
            }
            Narration::Finds { who, ref thing, .. } => format!("{} finds {thing}.", self.name(who)),
            Narration::Own(ref text) => text.clone(),
            Narration::Loses { who, ref thing, .. } => format!("{} loses {thing}.", self.name(who)),
        }
    }

    /// Names go in last and in one pass, so that a name is never read as a placeholder.
    pub fn cast(&self, line: &Line) -> String {
        let [who, helper] = [line.who, line.helper].map(|who| who.map_or("", |who| self.name(who)));
        line.text.split("{who}").map(|part| part.replace("{helper}", helper)).collect::<Vec<_>>().join(who)
    }
}
