//! What the GM's changes to the party and the route came to.

use super::Writer;
use crate::{Named, amounts, titles, transport, words};
use campaign::journal::{Changed, Story};
use campaign::{CharacterId, RouteChange, StretchEdit};
use rules::{Hardships, Hunger, Rest, Stop};

pub(crate) fn rest_taken(rest: Rest) -> &'static str {
    match rest {
        Rest::Short => "A short rest: pact slots and short-rest features return.",
        Rest::Long => {
            "A long rest: resources and Hit Dice return, and conditions pass. It eases exhaustion, except in those who went short."
        }
        Rest::Settlement => "Two days in a settlement: everything returns.",
    }
}

impl Writer<'_> {
    pub(super) fn name_or_everyone(&self, who: Option<CharacterId>) -> &str {
        who.map_or("Everyone", |who| self.name(who))
    }

    pub(super) fn changed(&self, changed: &Changed) -> String {
        let condition = |id| self.settings.condition_name(id);
        match *changed {
            Changed::Sheet { who, ref classes } => {
                format!("{}’s sheet is updated: {}.", self.name(who), titles::calling(classes))
            }
            Changed::HitDice { who, die, from, to } => {
                format!("{}: Hit Dice (d{}) from {from} to {to}.", self.name(who), die.sides())
            }
            Changed::Resource { who, ref resource, from, to } => {
                format!("{}: {} from {from} to {to}.", self.name(who), titles::resource(resource))
            }
            Changed::Exhaustion { who, by, to } => {
                let level = to.map(|level| format!(", to {level}")).unwrap_or_default();
                format!("{}: exhaustion {}{level}.", self.name_or_everyone(who), words::signed(by))
            }
            Changed::Given { who, condition: id } => {
                format!("{} is given {}.", self.name_or_everyone(who), condition(id))
            }
            Changed::Ended { who, condition: id } => format!("{} is no longer {}.", self.name(who), condition(id)),
            Changed::Extended { who, condition: id } => {
                format!("{} stays {} for one more camp.", self.name(who), condition(id))
            }
            Changed::Rest(rest) => rest_taken(rest).into(),
            Changed::Stock { food, water } => {
                let [food, water] = [food, water].map(|rations| amounts::rounded(rations.to_f64()));
                format!("The stock is now {food} rations of food and {water} of water.")
            }
            Changed::TrackSupplies(true) => "Food and water are counted from here on.".into(),
            Changed::TrackSupplies(false) => "Food and water are no longer counted.".into(),
            Changed::Mouths(need) => {
                let rations = words::number(need.to_f64());
                format!("Companions and mounts now need {} a day.", words::count(rations, "ration", "rations"))
            }
            Changed::Clock(clock) => format!("The campaign’s clock is set to {}.", words::time(clock)),
            Changed::Speed(speed) => format!("Speed is set to {}.", amounts::quarters(speed.into())),
            Changed::Skipped(time) => format!("The GM ends the journey, adding {}.", amounts::days(time)),
        }
    }

    /// "thirst and saves against hunger". Empty for none.
    pub fn hardships(&self, Hardships { thirst, hunger }: Hardships) -> String {
        let hunger = hunger.map_or("", |hunger| match hunger {
            Hunger::Saves => "saves against hunger",
            _ => self.settings.condition_name(rules::ConditionId::HUNGRY),
        });
        words::joined(&[if thirst { "thirst" } else { "" }, hunger], " and ")
    }

    pub(super) fn route_change(&self, change: &RouteChange) -> String {
        match change {
            RouteChange::Added { title, length } => format!("Added to the route: {title}, {}.", amounts::days(*length)),
            RouteChange::Changed { title, edit } => format!("{title} now has {}.", self.stretch_edit(edit)),
            RouteChange::Removed { title } => format!("Taken off the route: {title}."),
            RouteChange::Moved { title, later: true } => format!("{title} now comes later."),
            RouteChange::Moved { title, later: false } => format!("{title} now comes earlier."),
            RouteChange::Settled { title } => format!("A settlement now lies half-way through {title}."),
            RouteChange::NewCourse => "The party changes course.".into(),
            RouteChange::Placed => "The party is moved on the map.".into(),
            RouteChange::Rescaled => "The way ahead is measured at the map’s new scale.".into(),
            RouteChange::GoesBy(name) => format!("From here on: {}.", name.as_deref().unwrap_or("on foot")),
            RouteChange::Refitted(name) => format!("The way ahead is measured again for {name}."),
            RouteChange::TurnedBack => self.story(&Story::TurnsBack),
        }
    }

    pub(super) fn stretch_edit(&self, edit: &StretchEdit) -> String {
        match *edit {
            StretchEdit::Name(ref name) => format!("the name {name}"),
            StretchEdit::Place(ref place) => format!("{} at its end", titles::stop_called(place, false)),
            StretchEdit::Terrain(terrain) => format!("the terrain {}", self.settings.terrain(terrain).name),
            StretchEdit::Distance(distance) => format!("{} to go", amounts::ground(distance, self.settings)),
            StretchEdit::Length(days) => format!("{} to go", amounts::days(days)),
            StretchEdit::Mount(percent) => {
                format!("its days multiplied by {}", words::number(f64::from(percent) / 100.0))
            }
            StretchEdit::Danger(danger) => format!("the danger level {}", danger.name()),
            StretchEdit::Road(true) => "a road".into(),
            StretchEdit::Road(false) => "no road".into(),
            StretchEdit::River(true) => "a river".into(),
            StretchEdit::River(false) => "no river".into(),
            StretchEdit::Downstream(true) => "the current with it".into(),
            StretchEdit::Downstream(false) => "no current with it".into(),
            StretchEdit::Transport(ref by) => format!("the transport {}", transport::name(by.as_ref())),
            StretchEdit::Threshold(Some(least)) => format!("encounters on {least} or more"),
            StretchEdit::Threshold(None) => "the usual chance of encounters".into(),
            StretchEdit::Table(Some(_)) => "a table of its own".into(),
            StretchEdit::Table(None) => "the usual tables".into(),
            StretchEdit::Stop(Stop::None) => "no stop at its end".into(),
            StretchEdit::Stop(stop) => format!("{} at its end", titles::stop_called("", stop == Stop::Settlement)),
            StretchEdit::HitPoints(Some(points)) => format!("{points} journey HP"),
            StretchEdit::HitPoints(None) => "its average hit points".into(),
        }
    }
}
