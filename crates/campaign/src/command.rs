//! Everything that a GM can do to a campaign.

use crate::calendar::Calendar;
use crate::events::{Event, EventTable, Planned, TableKey, Throw};
use crate::explore::Bound;
use crate::journal::Mark;
use crate::leg::{CheckAnswer, CutShort, DuskChoice, Fate, Roll, SceneId};
use crate::map::{Hex, Map, Paint, Site, Way};
use crate::party::{Change, Character, Order};
use crate::weather::{LegWeather, WeatherKind};
use crate::{
    CharacterId, Creature, CreatureId, EventId, NoteId, RouteEdit, Secret, Settings, SiteId, StretchId, TableId, Tuning,
};
use rules::{
    Boon, CheckTime, Climate, Fights, Gift, Hardships, Resource, Ruling, Season, TerrainId, TravelMode, Verdict,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Rename(String),
    Settings(Box<Settings>),
    /// Its new months and moons are given ids.
    Calendar(Option<Box<Calendar>>),
    /// Shows players one kind of secret, or hides it again.
    Reveal(Secret, bool),
    /// A change to the party or its clock, at this moment of play.
    Change(Change),
    /// Adds characters, or updates those of the same name.
    Recruit(Vec<Character>),
    Plan(PlanEdit),
    Route(RouteEdit),
    /// Makes a way across the map the route, with a stop at each settlement but those passed by.
    TakeWay {
        way: Way,
        passed_by: Vec<Hex>,
    },
    RollHitPoints(StretchId),
    /// Plans a past journey the other way.
    Reverse(usize),
    Order(Order),
    BestCrews,
    /// For the rest of this journey.
    Tune(Tuning),
    RestoreWrittenRules,
    StayPut(bool),
    SetOut,
    Explore(ExploreChoice),
    /// The weather of the open leg.
    Sky(LegWeather),
    /// The weather of a day to come. With none, it is drawn again.
    WeatherOn(u32, Option<WeatherKind>),
    /// The terrain of the open leg's stretch.
    Terrain(TerrainId),
    /// A called total. Given again, it is a correction, and a natural 20 stays one.
    Total(Roll, i16),
    /// Any answer to a roll, with the GM's reason if there is one.
    Enter(Roll, Verdict, String),
    /// The app rolls this one, or rolls it again.
    Roll(Roll),
    /// The app rolls until a choice is needed.
    RollTheRest,
    /// The app plays days until something happens or, with no destination, until this leg is over.
    RollOn,
    /// Begins a day that needs no Navigation.
    SetOff,
    Dusk(DuskChoice),
    Rule(Vec<Roll>, Ruling, String),
    /// Picks the boon, or changes it.
    Boon(Boon),
    Check(CheckChoice),
    Scene(SceneId, SceneChoice),
    CampOnArrival(bool),
    Night(NightChoice),
    /// Answers a character's collapse.
    Fate(CharacterId, Fate),
    /// What follows from running out of supplies.
    GoShort(Hardships),
    CutShort(CutShort),
    /// Adds a planned event, or replaces the one with its id.
    PlanEvent(Planned),
    RemoveEvent(EventId),
    Note(NoteEdit),
    Retell(Mark, Retell),
    EndEvening,
    AddTables(Vec<EventTable>),
    /// Replaces the table with its id.
    EditTable(EventTable),
    RemoveTable(TableId),
    /// Takes a result from a table, outside any scene.
    RollTable(TableKey, Throw),
    /// Adds one, or replaces the one with its id or its name.
    PutCreature(Creature),
    RemoveCreature(CreatureId),
    /// Another map in the place of this one, or none. What lay on the old one says nothing about the new.
    OpenMap(Option<Map>),
    /// The same hexes, with another size, scale, numbering or list of regions.
    EditMap(Map),
    /// The same land on other hexes. The key and the party go with it.
    RedrawMap(Map),
    PartyIsAt(Hex),
    /// Adds sites, or replaces those with their ids.
    PutSites(Vec<Site>),
    RemoveSites(Vec<SiteId>),
    /// A site that the party has visited is no scene again.
    MarkVisited(SiteId, bool),
    Paint(Vec<Hex>, Paint),
    /// Several commands as one step of undo.
    Together(Vec<Command>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlanEdit {
    From(String),
    To(String),
    /// Whether players may read the destination's name.
    ToIsKnown(bool),
    Mode(TravelMode),
    Climate(Climate),
    Season(Season),
    FixedWeather(Option<WeatherKind>),
    Fights(Fights),
    Deadline(Option<u32>),
}

/// An unpainted hex is answered with [`Command::Paint`], and a destination is given with [`Command::TakeWay`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExploreChoice {
    /// From where the party stands, as a new journey or in the place of the route ahead.
    Begin,
    Head(Bound),
    /// Where the party has stopped at a scene, it gives up its heading for another, and does not make camp.
    TurnAside,
    /// With ground left.
    MakeCamp,
    /// The party knows where it is, and stops veering.
    Realise,
    /// For the hex that the leg asks about.
    DrawTerrain,
}

/// For the open leg's encounter checks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckChoice {
    /// Given again, it is a correction.
    Answer(CheckTime, CheckAnswer),
    RollTheRest,
    RestAreQuiet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SceneChoice {
    Played,
    /// It waits among the planned events, for the next leg.
    Later,
    Skip,
    /// Draws another in its place. A planned event goes on waiting.
    Swap,
    Pick(TableKey, Throw),
    /// A planned event or a site is rewritten for good.
    Rewrite(Event),
    /// Ends the march at this scene, or lets it go on after all.
    StopHere(bool),
    /// What happened, for the chronicle.
    Ending(String),
    /// Whether Played or Skip keeps it as a thread.
    BringBack(bool),
}

/// For one entry of the story.
#[derive(Clone, Debug, PartialEq)]
pub enum Retell {
    /// Another of the library's lines.
    Swap,
    /// Empty text strikes it. Only a scene has an ending.
    Reword {
        text: String,
        ending: String,
    },
    AsItWas,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NightChoice {
    Recover(CharacterId, Option<Resource>),
    /// For one character, or for everyone.
    Give(Option<CharacterId>, Option<Gift>),
    /// Rolls again: once for the party, or for each character.
    Roll {
        each: bool,
    },
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoteEdit {
    /// At this moment of play, or at the end of a past journey.
    Add {
        text: String,
        is_public: bool,
        past: Option<usize>,
    },
    Change {
        id: NoteId,
        text: String,
        is_public: bool,
    },
    Remove(NoteId),
}
