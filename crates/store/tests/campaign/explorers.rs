//! A table whose party has no destination.

use crate::table::*;
pub use campaign::explore::{Bound, Exploration};
pub use campaign::map::{Cell, Direction, Hex, Map, Paint, Side, Sight, Site};
pub use rules::TravelMode::{DayByDay, ThreeChecks};

pub const START: Hex = Hex(15, 20);
pub const BEGIN: Command = Command::Explore(ExploreChoice::Begin);
pub const MAKE_CAMP: Command = Command::Explore(ExploreChoice::MakeCamp);
pub const REALISE: Command = Command::Explore(ExploreChoice::Realise);

/// So many hexes north of the start.
pub fn north(hexes: i16) -> Hex {
    Hex(START.0, START.1 - hexes)
}

pub fn head(bound: Bound) -> Command {
    Command::Explore(ExploreChoice::Head(bound))
}

/// Four hexes are a day's march. Navigation is DC 5, and the three checks DC 10.
pub fn plains() -> Map {
    Map::new(30, 30, Some(TerrainId::GRASSLAND))
}

impl Game {
    /// With no encounter checks.
    pub fn exploring(mode: TravelMode, map: Map) -> Self {
        let mut game = Self::planned(mode, Vec::new());
        game.set_checks(0, 18, false);
        game.run(Command::Together(vec![Command::OpenMap(Some(map)), Command::PartyIsAt(START), BEGIN]));
        game
    }

    #[track_caller]
    pub fn head_for(&mut self, hex: Hex) -> String {
        self.run(head(Bound::For(hex)))
    }

    #[track_caller]
    pub fn keep_going(&mut self) {
        self.run(head(self.0.onward().unwrap().0));
    }

    pub fn paint(&mut self, hexes: &[Hex], paint: Paint) {
        self.run(Command::Paint(hexes.into(), paint));
    }

    pub fn put_site(&mut self, hex: Hex, name: &str, sight: Sight) {
        let at = self.map().number(hex);
        self.run(Command::PutSites(vec![Site {
            name: name.into(),
            read: format!("You find {name}."),
            sight,
            ..Site::new(at)
        }]));
    }

    pub fn map(&self) -> &Map {
        self.0.state().map.as_ref().unwrap()
    }

    #[track_caller]
    pub fn explorers(&self) -> &Exploration {
        self.now().plan.exploration.as_ref().unwrap()
    }

    /// The true place and the believed one.
    pub fn places(&self) -> (Hex, Hex) {
        (self.explorers().at, self.explorers().believed)
    }

    /// A hex of the players' map, with its names.
    pub fn shown(&self, hex: Hex) -> Option<(Cell, String)> {
        self.players().patch.hexes.into_iter().find(|it| it.0 == hex).map(|(_, cell, names)| (cell, names))
    }

    /// Where so many steps north take a party that veers to this side.
    pub fn veered(&self, side: Side, steps: usize) -> Hex {
        let direction = Direction::between(START, north(1)).unwrap().turned(side, self.map().layout);
        (0..steps).fold(START, |hex, _| direction.from(hex))
    }

    /// The side to which a failure would turn this day's steps.
    pub fn todays_side(&self) -> Side {
        let mut trial = self.clone();
        trial.run(Command::Paint(trial.map().hexes().collect(), Paint::Terrain(Some(TerrainId::GRASSLAND))));
        trial.head_for(Hex(trial.explorers().believed.0, trial.explorers().believed.1 - 1));
        trial.call(&[-9]);
        trial.explorers().veer.unwrap()
    }

    pub fn story(&self) -> String {
        self.texts(LineKind::Story).join(" ")
    }
}
