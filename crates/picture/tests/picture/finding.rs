use crate::canvas::Canvas;
use campaign::map::{Grid, Point};
use picture::{find_grid, working_size};
use rules::Dice;
use std::cell::RefCell;

fn found(canvas: &Canvas) -> Option<Grid> {
    find_grid(&canvas.pixels(), &|_| ())
}

#[test]
fn flat_pointy_stretched_faint_and_thick_grids_are_found_under_art() {
    for seed in 0..16 {
        let dice = &mut Dice::keyed(&[seed]);
        let spacing = [17.3, 31.0, 58.6, 104.2][seed as usize / 4];
        let mut grid = Grid::regular(seed % 2 == 1, spacing, (dice.below(40).into(), dice.below(40).into()));
        grid.step.0 *= 0.87 + f64::from(dice.below(27)) / 100.0;
        let mut canvas = Canvas::art((700 + dice.below(500), 640), dice);
        let (width, darkness) = if seed % 4 < 2 { (1.0, 0.35) } else { (spacing / 14.0, 0.9) };
        canvas.grid(grid, width, darkness);
        let found = found(&canvas).unwrap_or_else(|| panic!("seed {seed}"));
        let true_centre = grid.place(grid.hex_at(found.centre));
        let is_near = |a: Point, b: Point, within: f64| (a.0 - b.0).hypot(a.1 - b.1) < within * spacing;
        assert!(found.pointy == grid.pointy && is_near(found.step, grid.step, 0.005), "seed {seed}: {found:?}");
        assert!(is_near(found.centre, true_centre, 0.1), "seed {seed}: {found:?}");
    }
}

#[test]
fn a_map_with_a_margin_is_counted_from_its_first_printed_hex() {
    let (grid, mut canvas) = (Grid::regular(false, 60.0, (140.0, 150.0)), Canvas::new((700, 700), |_| [250; 3]));
    for (x, y) in campaign::map::Map::new(9, 8, None).hexes().map(|hex| grid.place(hex)) {
        let outline: Vec<Point> = grid.corners().iter().cycle().take(7).map(|it| (x + it.0, y + it.1)).collect();
        canvas.lines(&outline, 2.0, 1.0);
    }
    let (x, y) = found(&canvas).unwrap().centre;
    assert!((x - 140.0).hypot(y - 150.0) < 3.0, "{x}, {y}");
}

#[test]
fn art_alone_and_other_patterns_have_no_grid() {
    let octagon =
        [(0.3, 0.0), (0.7, 0.0), (1.0, 0.3), (1.0, 0.7), (0.7, 1.0), (0.3, 1.0), (0.0, 0.7), (0.0, 0.3), (0.3, 0.0)];
    let corner = [(0.0, 1.0), (0.0, 0.0), (1.0, 0.0)];
    let patterns: [(&str, &[Point], f64); 6] = [
        ("art", &[], 0.0),
        ("squares", &corner, 0.0),
        ("bricks", &corner, 0.5),
        ("triangles", &[(0.0, 0.0), (1.0, 0.0), (0.5, 1.0), (0.0, 0.0)], 0.5),
        ("staggered peaks", &[(0.2, 0.7), (0.5, 0.2), (0.8, 0.7), (0.2, 0.7)], 0.5),
        ("octagons", &octagon, 0.0),
    ];
    for ((name, shape, stagger), side) in patterns.into_iter().flat_map(|it| [(it, 30.0), (it, 70.0)]) {
        let mut canvas = Canvas::art((900, 700), &mut Dice::keyed(&[side as u64]));
        for (column, row) in (-1..31).flat_map(|column| (0..25).map(move |row| (column, row))) {
            let (left, top) = (f64::from(column) + stagger * f64::from(row % 2), f64::from(row));
            canvas.lines(
                &shape.iter().map(|(x, y)| ((left + x) * side, (top + y) * side)).collect::<Vec<_>>(),
                1.5,
                0.9,
            );
        }
        assert_eq!(found(&canvas), None, "{name} of {side}");
    }
    for size in [(1, 1), (2_000, 3), (40, 40), (300, 200)] {
        assert_eq!(found(&Canvas::new(size, |_| [200; 3])), None);
    }
}

#[test]
fn progress_only_rises_and_a_large_picture_is_worked_on_small() {
    let (shares, canvas) = (RefCell::new(Vec::new()), Canvas::art((1_300, 400), &mut Dice::keyed(&[1])));
    find_grid(&canvas.pixels(), &|share| shares.borrow_mut().push(share));
    let shares = shares.take();
    assert!(shares.len() > 3 && shares.is_sorted() && shares.iter().all(|share| (0.0..=1.0).contains(share)));
    assert_eq!([(6_000, 8_000), (640, 480), (90_000, 2)].map(working_size), [(1_536, 2_048), (640, 480), (2_048, 1)]);
}
