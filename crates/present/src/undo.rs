//! Naming what Undo and Redo did.

use crate::{Named, words};
use campaign::{Action, ActionKind, Undone};

pub fn undone(step: &Undone) -> String {
    let hidden = if step.kept_hidden { " What players cannot see now stays hidden from them." } else { "" };
    format!("Undid {}.{hidden}", named(step))
}

pub fn redone(step: &Undone) -> String {
    format!("Redid {}.", named(step))
}

/// `None` is a tap on Undo or Redo.
pub fn tap(action: Option<&Action>) -> String {
    action.map_or("Undo or Redo".into(), phrase)
}

/// For taps, as [`tap`] names them, that another tab was a moment ahead of.
pub fn overtaken(taps: &[String]) -> String {
    format!("Another tab had moved on a moment earlier, so {} did not count. Check, and try again.", words::list(taps))
}

fn named(Undone { action, ended_leg, .. }: &Undone) -> String {
    match (action.kind, ended_leg) {
        (ActionKind::EndLeg, Some(leg)) => format!("the end of leg {leg}"),
        (ActionKind::EndJourney, _) | (_, None) => phrase(action),
        (_, Some(leg)) => format!("{}, which had ended leg {leg}", phrase(action)),
    }
}

fn phrase(Action { kind, subject }: &Action) -> String {
    use ActionKind::*;
    let subject = match (subject.is_empty(), kind) {
        (true, Exhaustion | Condition) => "everyone".into(),
        (true, _) => "An event".into(),
        (false, _) => words::shortened(subject, 40),
    };
    let pattern = match *kind {
        Roll(step) => return format!("{subject}’s {} roll", step.name()),
        Correction(step) => return format!("the correction of {subject}’s {} roll", step.name()),
        Ruling(step) => return format!("the ruling on {}", step.name()),
        Rename => "the campaign’s new name",
        HouseRules => "a change to the house rules",
        Terrains => "a change to the terrains",
        Conditions => "a change to the list of conditions",
        EventMix => "a change to the mix of events",
        Tone => "a change to the tone or the narration",
        Calendar => "a change to the calendar",
        Climates => "a change to the climates or the kinds of weather",
        EncounterChecks => "a change to the encounter checks",
        Measure => "the change of measure",
        Reveal => "revealing something to the players",
        Recruit => "opening characters from a file",
        Join => "adding {}",
        Sheet => "a change to {}’s sheet",
        LevelUp => "{}’s new level",
        Leave | RemoveStretch | RemoveCreature => "removing {}",
        SitOut => "{} sitting out",
        Rejoin => "{} rejoining",
        HitDice => "a change to {}’s Hit Dice",
        Resource => "a change to {}’s slots or features",
        Exhaustion => "a change to {}’s exhaustion",
        Condition => "a change to {}’s conditions",
        ShortRest => "the short rest",
        LongRest => "the long rest",
        SettlementRest => "the two days of rest",
        StayInTown => "the days in town",
        Supplies => "a change to the supplies",
        Followers => "a change to the companions and mounts",
        Clock => "setting the clock",
        Speed => "setting the speed",
        Ends => "naming the journey’s start or end",
        Mode => "the change of mode",
        Climate => "a change to the weather on the way",
        Assumptions => "a change to what the forecast assumes",
        Deadline => "a change to the deadline",
        Route => "the new route",
        AddStretch => "adding {} to the route",
        EditStretch => "a change to the stretch {}",
        TurnBack => "turning back",
        Pace => "the change of pace",
        LegLength => "the new length of a leg",
        Jobs => "the change of jobs",
        Transport => "the change of transport",
        Transports => "a change to the list of transports",
        Tune => "tuning the road",
        WrittenRules => "going back to the written rules",
        RollOn => "rolling on",
        SetOff => "the day’s march",
        MarchOn => "an hour of forced march",
        MakeCamp => "making camp",
        StayPut => "staying put",
        TravelAfterAll => "travelling after all",
        SetOut => "setting out",
        Explore => "setting out to explore",
        Heading => "the heading",
        Search => "the search",
        Realise => "the party’s realising where it is",
        Weather => "the change of weather",
        Ground => "the change of ground",
        Rolls => "the rolls that were made together",
        Boon => "the choice of boon",
        Check => "the answer to an encounter check",
        PlayScene => "playing “{}”",
        PutOffScene => "putting off “{}”",
        SkipScene => "skipping “{}”",
        ReplaceScene => "replacing “{}”",
        RewriteScene => "rewriting “{}”",
        StopAtScene => "stopping at “{}”",
        GoOnFromScene => "going on from “{}”",
        SceneEnding => "what happened in “{}”",
        BringBack => "the choice to bring back “{}”",
        CampFirst => "making camp before arriving",
        NightChoice => "a choice for the night",
        EndLeg => "settling the night",
        Fate => "{}’s fate",
        GoShort => "what came of going short",
        EndJourney => "the end of the journey",
        PlanEvent => "planning “{}”",
        RemoveEvent => "removing “{}”",
        AddNote => "adding a note",
        EditNote => "a change to a note",
        RemoveNote => "removing a note",
        Retell => "a change to the chronicle",
        EndEvening => "ending the evening",
        AddTables => "adding to your tables",
        EditTable => "a change to the table {}",
        RemoveTable => "removing the table {}",
        RollTable => "the roll on a table",
        EditCreature => "the figures for {}",
        OpenMap => "the new map",
        RemoveMap => "removing the map",
        EditMap => "a change to the map",
        PlaceParty => "moving the party on the map",
        EditSite => "a change to a site",
        Key => "a change to the map’s key",
        Paint => "a change to the map’s hexes",
    };
    pattern.replace("{}", &subject)
}
