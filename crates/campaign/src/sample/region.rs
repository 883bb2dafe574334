//! The region to explore that a first visit offers, made from `content/sample-region.json`.

use super::{ground, painted, party};
use crate::events::{Event, EventTable, Light, Place, Scope};
use crate::map::{Hex, Map, Paint, Sight, Site};
use crate::party::{Change, Crew, Guide, Order};
use crate::{
    Campaign, CharacterId, Command, ExploreChoice, Library, Measure, NoteEdit, PlanEdit, Refusal, Settings, Tone,
};
use rules::{Days, EncounterChecks, Job, Season, TravelMode};
use serde::Deserialize;

/// Eight days' worth, for the four and their guide.
const RATIONS: Days = Days::whole(40);
const RANGER: CharacterId = CharacterId(3);
const GUIDE: CharacterId = CharacterId(5);

#[derive(Deserialize)]
struct Region {
    name: String,
    ground: Vec<String>,
    roads: Vec<Vec<Hex>>,
    rivers: Vec<Vec<Hex>>,
    /// The party starts in the first.
    settlements: Vec<Label>,
    labels: Vec<Label>,
    guide: String,
    note: String,
    sites: Vec<KeyedSite>,
    tables: Vec<Table>,
}

#[derive(Deserialize)]
struct Label {
    at: Hex,
    name: String,
}

#[derive(Deserialize)]
struct KeyedSite {
    at: Hex,
    name: String,
    sight: Sight,
    read: String,
    gm: String,
}

/// It is rolled, with a row for each face.
#[derive(Deserialize)]
struct Table {
    name: String,
    /// The letters of its terrains. With none, it is for anywhere.
    ground: String,
    light: Light,
    rows: Vec<Event>,
}

impl Campaign {
    /// Four travellers and a guide, about to give their first heading. A mode that cannot explore gives way to Day by Day.
    pub fn sample_region(mode: TravelMode, seed: u32, library: &Library) -> Self {
        let text = include_str!("../../../../content/sample-region.json");
        let region: Region = serde_json::from_str(text).expect("the sample is tested");
        let mode = if mode.can_explore() { mode } else { TravelMode::DayByDay };
        region.campaign(mode, seed, library).expect("the sample is tested in every mode").without_undo()
    }
}

impl Region {
    fn campaign(self, mode: TravelMode, seed: u32, library: &Library) -> Result<Campaign, Refusal> {
        let mut campaign = Campaign::new(&self.name, mode, seed);
        let map = self.map();
        let mut settings =
            Settings { measure: Measure::Hexes, tone: Tone::Serious, ..Settings::clone(&campaign.state().settings) };
        settings.rulebook.encounters = EncounterChecks::day_and_night();
        let guide = Guide { name: self.guide, ..Guide::default() }.character();
        let site = |it: KeyedSite| Site {
            name: it.name,
            read: it.read,
            gm: it.gm,
            sight: it.sight,
            ..Site::new(map.number(it.at))
        };
        let sites = self.sites.into_iter().map(site).collect();
        let commands = vec![
            Command::Settings(Box::new(settings)),
            Command::Recruit(party().into_iter().chain([guide]).collect()),
            Command::Change(Change::TrackSupplies(true)),
            Command::Change(Change::Restock { food: RATIONS, water: RATIONS }),
            Command::Order(Order::Crew(Job::Navigate, Crew { roller: GUIDE, helper: None })),
            Command::Order(Order::Forage(RANGER, true)),
            Command::Plan(PlanEdit::Season(Season::Autumn)),
            Command::OpenMap(Some(map)),
            Command::PutSites(sites),
            Command::AddTables(self.tables.into_iter().map(Table::rolled).collect()),
            Command::PartyIsAt(self.settlements[0].at),
            Command::Note(NoteEdit::Add { text: self.note, is_public: false, past: None }),
            Command::Explore(ExploreChoice::Begin),
        ];
        campaign.apply(Command::Together(commands), library)?;
        Ok(campaign)
    }

    /// The party knows the road, and the settlements on it.
    fn map(&self) -> Map {
        let mut map = painted(&self.ground.iter().map(String::as_str).collect::<Vec<_>>());
        map.paint(&self.roads.concat(), &Paint::Road(true));
        map.paint(&self.roads.concat(), &Paint::Revealed(true));
        map.paint(&self.rivers.concat(), &Paint::River(true));
        for settlement in &self.settlements {
            map.paint(&[settlement.at], &Paint::Settlement(true));
        }
        for Label { at, name } in self.settlements.iter().chain(&self.labels) {
            map.paint(&[*at], &Paint::Label(name.clone()));
        }
        map
    }
}

impl Table {
    fn rolled(self) -> EventTable {
        let places = self.ground.chars().map(|letter| Place::Terrain(ground(letter).0)).collect();
        let scope = Scope { places, light: self.light, ..Scope::default() };
        EventTable { is_rolled: true, scope, ..EventTable::of(&self.name, Place::Anywhere, self.rows) }
    }
}
