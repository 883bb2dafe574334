use crate::canvas::Canvas;
use campaign::map::{Grid, Hex, Layout, Map, Picture, PictureId};
use campaign::{Campaign, Command, Library};
use picture::Looks;
use rules::{Dice, TerrainId, TravelMode};

/// Sea, then grass, then hills, which are the same green with peaks drawn on it.
fn truth(hex: Hex) -> TerrainId {
    [TerrainId::OPEN_WATER, TerrainId::GRASSLAND, TerrainId::HILLS][(hex.0 as usize / 5).min(2)]
}

struct Lesson(Campaign, Looks);

impl Lesson {
    fn new() -> Self {
        let (grid, dice) = (Grid::regular(false, 40.0, (24.0, 20.0)), &mut Dice::keyed(&[3]));
        let is_sea = |point| truth(grid.hex_at(point)) == TerrainId::OPEN_WATER;
        let mut canvas = Canvas::new((520, 400), |point| {
            if is_sea(point) { [60, 110, 190] } else { [150, 180, 90] }.map(|it| it + dice.below(12) as u8)
        });
        canvas.grid(grid, 1.0, 0.8);
        let map = Map::over(Picture::new(PictureId::of(b""), canvas.size, grid, true), Layout::default()).unwrap();
        for (x, y) in map.hexes().filter(|&hex| truth(hex) == TerrainId::HILLS).map(|hex| grid.place(hex)) {
            let x = x + f64::from(dice.below(5)) - 2.0;
            canvas.lines(&[(x - 11.0, y + 8.0), (x, y - 8.0), (x + 11.0, y + 8.0)], 3.0, 0.9);
        }
        let mut lesson =
            Self(Campaign::new("Test", TravelMode::Combined, 1), Looks::of(&canvas.pixels(), &grid, map.hexes()));
        lesson.0.apply(Command::OpenMap(Some(map)), &Library::default()).unwrap();
        lesson
    }

    fn map(&self) -> &Map {
        self.0.state().map.as_ref().unwrap()
    }

    fn teach(&mut self, hex: Hex, terrain: TerrainId) {
        self.0.apply(self.1.teach(self.map(), vec![hex], Some(terrain)), &Library::default()).unwrap();
    }

    /// Away from the picture's edges.
    fn terrains_in(&self, column: i16) -> Vec<Option<TerrainId>> {
        let mut terrains: Vec<_> = (2..9).map(|row| self.map().cell(Hex(column, row)).terrain).collect();
        terrains.dedup();
        terrains
    }
}

#[test]
fn like_hexes_follow_an_example_in_one_step_and_unlike_ones_wait() {
    let mut lesson = Lesson::new();
    lesson.teach(Hex(6, 4), TerrainId::GRASSLAND);
    assert_eq!([2, 8, 12].map(|it| lesson.terrains_in(it)), [[None], [Some(TerrainId::GRASSLAND)], [None]]);
    let before = lesson.map().clone();
    lesson.teach(Hex(11, 4), TerrainId::HILLS);
    assert_eq!([8, 12].map(|it| lesson.terrains_in(it)), [[Some(TerrainId::GRASSLAND)], [Some(TerrainId::HILLS)]]);
    lesson.0.undo();
    assert_eq!(*lesson.map(), before);
}

#[test]
fn a_hex_that_the_gm_set_is_never_overwritten() {
    let mut lesson = Lesson::new();
    lesson.teach(Hex(7, 3), TerrainId::UNDERGROUND);
    for hex in [Hex(7, 4), Hex(7, 2), Hex(6, 3), Hex(8, 3)] {
        lesson.teach(hex, TerrainId::GRASSLAND);
    }
    assert_eq!(lesson.map().cell(Hex(7, 3)).terrain, Some(TerrainId::UNDERGROUND));
}
