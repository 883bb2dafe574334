//! What each value of an enum is called on the screen.

use campaign::calendar::{MonthKind, Preset};
use campaign::events::{Kind, Light};
use campaign::forecast::Risk;
use campaign::map::{Aim, Sight};
use campaign::map::{Compass, Side};
use campaign::weather::Temperature;
use campaign::{Ending, Measure, Secret, Tone};
use rules::{
    Biome, Bonus, Boon, Climate, Danger, Difficulty, Edition, Effect, Ground, Hour, LegStep, Pace, Season, Severity,
    Skill, Tier, TravelMode, Weather,
};

pub trait Named: Copy {
    fn name(self) -> &'static str;
}

/// An enum of the rules that can grow ends in `_ => ""`. A test finds any value that is left with that name.
macro_rules! named {
    ($($kind:ident { $($value:pat => $name:literal),+ $(,)? })+) => {$(
        impl Named for $kind {
            fn name(self) -> &'static str {
                use $kind::*;
                match self {
                    $($value => $name),+
                }
            }
        }
    )+};
}

named! {
    TravelMode { ThreeChecks => "Three Checks", JourneyHp => "Journey HP", Combined => "Combined", DayByDay => "Day by Day", _ => "" }
    LegStep {
        StayPut => "Staying put", Travel => "Travel", March => "March", Orientation => "Orientation",
        Navigation => "Navigation", Damage => "Progress", Boon => "Boon", Scenes => "Event", Arrival => "Arrival",
        Camp => "Camp", NightScenes => "Event", Night => "Night", Done => "End", ForcedMarch => "Forced march",
        Forage => "Foraging", Finds => "Yield", DuskScenes => "Event", GoingShort => "Going short", Hunger => "Hunger",
        LongRest => "Long rest", _ => "",
    }
    Bonus {
        ConSave => "Con save", Survival => "Survival", Cartography => "Cartographer’s tools",
        Wisdom => "Wisdom modifier", _ => "",
    }
    Hour { Morning => "morning", Midday => "midday", Afternoon => "afternoon", Dusk => "dusk", Night => "night", _ => "" }
    Ground {
        Land => "Land", RoadsAndGentle => "Roads and gentle ground", RiversAndOpenWater => "Rivers and open water",
        OpenWater => "Open water", Any => "Any ground", _ => "",
    }
    Risk { CannotKill => "Cannot kill", HardButFair => "Hard but fair", AsWritten => "As written" }
    Pace { Slow => "Slow", Regular => "Regular", Fast => "Fast" }
    Boon { Speed => "+¼ speed", Advantage => "Advantage" }
    Tier { Great => "Great", Success => "Success", Fail => "Fail", Disaster => "Disaster" }
    Biome { Gentle => "Gentle", Moderate => "Moderate", Harsh => "Harsh" }
    Danger { Safe => "Safe", Slight => "Slight", Moderate => "Moderate", High => "High", Deadly => "Deadly" }
    Severity { Neutral => "Neutral", Inclement => "Inclement", Harsh => "Harsh", Severe => "Severe" }
    Climate { Temperate => "Temperate", Cold => "Cold", Arid => "Arid", Tropical => "Tropical" }
    Season { Spring => "Spring", Summer => "Summer", Autumn => "Autumn", Winter => "Winter" }
    Skill { Untrained => "Untrained", Proficient => "Proficient", Expert => "Expert" }
    Edition { Y2014 => "2014", Y2024 => "2024" }
    Weather {
        Clear => "Clear", Cloudy => "Cloudy", LightRain => "Light rain", Wind => "Wind", LightFog => "Light fog",
        Heat => "Heat", Cold => "Cold", Downpour => "Downpour", StrongWind => "Strong wind", Snowfall => "Snowfall",
        DeepFog => "Deep fog", Drought => "Drought", Hurricane => "Hurricane", Wildfire => "Wildfire",
        Blizzard => "Blizzard",
    }
    Effect {
        Find => "finds something small", SavesUp => "+d4 on saves", ChecksUp => "+d4 on checks", Faster => "+¼ speed",
        Forget => "loses gear, and has disadvantage on one check", SavesDown => "−d4 on saves",
        ChecksDown => "−d4 on checks", Slower => "−¼ speed", HalfSlots => "recovers only half of a slot level",
        LoseHitDie => "loses 1 Hit Die",
    }
    Temperature {
        Freezing => "Freezing", Cold => "Cold", Cool => "Cool", Mild => "Mild", Warm => "Warm", Hot => "Hot",
        Scorching => "Scorching",
    }
    Preset { Plain => "The plain calendar", Gregorian => "The real calendar", Harptos => "Harptos" }
    MonthKind { Month => "Month", Festival => "Festival", FestivalInTheWeek => "Festival, with weekdays" }
    Tone { Wry => "Wry", Serious => "Serious", Both => "Both" }
    Kind { Discovery => "Discovery", Encounter => "Encounter", Roleplay => "Roleplay" }
    Difficulty { Low => "Low", Moderate => "Moderate", High => "High", BeyondHigh => "Beyond High" }
    Light { Any => "Day and night", Day => "By day", Night => "By night" }
    Aim { Fastest => "Fastest", Safest => "Safest", Drawn => "As drawn" }
    Sight { Landmark => "Landmark", Visible => "Visible", Hidden => "Hidden" }
    Ending { Arrived => "Arrived", Abandoned => "Abandoned", Explored => "Explored" }
    Side { Left => "left", Right => "right" }
    Compass {
        North => "north", NorthEast => "north-east", East => "east", SouthEast => "south-east",
        South => "south", SouthWest => "south-west", West => "west", NorthWest => "north-west"
    }
    Measure { Days => "Days", Miles => "Miles", Kilometres => "Kilometres", Hexes => "Hexes" }
    Secret {
        Dcs => "DCs", JourneyHp => "Journey HP", Danger => "Danger", RoadAhead => "The road ahead",
        PlannedEvents => "Planned events", Notes => "GM notes", Forecast => "The forecast",
    }
}
