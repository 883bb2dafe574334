//! Every dialog, as a value. A screen opens one by naming it here, and never imports the code that draws it.

use campaign::events::{Pin, Row, TableKey};
use campaign::journal::Mark;
use campaign::leg::{Roll, SceneId};
use campaign::map::{Hex, Number};
use campaign::{
    CharacterId, Command, Creature, EventId, NoteId, Refusal, RegionId, SiteId, StretchId, TableId, TransportId,
};
use leptos::prelude::Callback;
use rules::{Bonus, ConditionId, TerrainId};
use web_sys::{Blob, File};

/// Where an id is optional, `None` makes a new one.
#[derive(Clone)]
pub enum Dialog {
    Menu,
    /// For the screen that is shown.
    Help,
    HowToExport,
    Open,
    Preview(Vec<Source>),
    RenameCampaign {
        id: String,
        name: String,
    },
    DestroyCampaign {
        id: String,
    },
    /// For the GM's screen, or for a link that was opened there.
    LeavePlayersView {
        link: Option<String>,
    },

    Character(Option<CharacterId>),
    Sheet(CharacterId),
    LevelUp(CharacterId),
    /// `then` is the command that needed it.
    Bonus {
        who: CharacterId,
        bonus: Bonus,
        then: Box<Command>,
    },
    Guide(Option<CharacterId>),
    Supplies,

    Mode,
    Climate,
    ClimateOdds,
    WeatherKind(Option<u8>),
    Calendar,
    StayInTown,
    Stretch(StretchId),
    Assumptions,
    /// With a chance, Set out has led here.
    Tune {
        chance_of_death: Option<f64>,
    },
    SuddenTrip,
    Explore,
    Transport,
    TransportEditor(Option<TransportId>),

    Ground,
    Weather,
    Pace,
    LegLength,
    Jobs,
    LegMenu,
    Endings,
    AnotherTotal {
        roll: Roll,
        natural_20: bool,
    },
    Ruling(Roll),
    NightConditions,
    StorySoFar,
    /// Only a scene has an ending.
    Reword {
        mark: Mark,
        text: String,
        ending: Option<String>,
    },
    EveningEnded,
    Previously,
    Checks,
    PickEvent(SceneId),
    RewriteEvent(SceneId),
    Perception,
    Cost,
    Creature(Box<Creature>),
    RollTable(Option<TableKey>),

    /// The pin is offered for a new event, or a thread.
    PlannedEvent(Option<EventId>, Pin),
    Table(Option<TableId>),
    TableRow {
        row: Row,
        for_gm: bool,
        on_save: Callback<Row, Result<(), Refusal>>,
    },
    /// At this moment of play, or at the end of a past journey.
    NewNote {
        past: Option<usize>,
    },
    Note(NoteId),
    Terrain(Option<TerrainId>),
    Condition(Option<ConditionId>),
    MapSize,
    HexNumbers,
    Grid,
    Hex(Number),
    HexLabel(Hex),
    Site(Option<SiteId>, Number),
    Region(Option<RegionId>),
}

/// Something that the GM has picked, dropped or pasted.
#[derive(Clone)]
pub enum Source {
    File(File),
    Pasted(String),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(file) => file.name(),
            Self::Pasted(_) => "Pasted".into(),
        }
    }

    pub fn content(&self) -> Blob {
        match self {
            Self::File(file) => file.clone().into(),
            Self::Pasted(text) => {
                Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).expect("any text makes a file")
            }
        }
    }
}
