//! Text Mapper maps. An `include` is never followed, and no SVG is drawn.

mod draft;
mod statement;

pub use draft::{HexDraft, MapDraft};

use crate::grid::filled_lines;
use crate::reading::{FileKind, Reader};
use crate::terrain_words::{self, mentions};
use crate::{Read, wrong};
use campaign::map::{Hex, Layout, Number};
use present::words::shortened;
use rules::TerrainId;
use statement::{Statement, statement};
use std::collections::{BTreeMap, BTreeSet};

const COLOURS: [(TerrainId, &str); 8] = [
    (TerrainId::DESERT, "sand"),
    (TerrainId::WASTELAND, "dust poisoned"),
    (TerrainId::GRASSLAND, "light-green soil light-soil dark-soil"),
    (TerrainId::FOREST, "green dark-green"),
    (TerrainId::MOUNTAINS, "rock"),
    (TerrainId::BOG, "blue-green"),
    (TerrainId::ARCTIC, "white"),
    (TerrainId::OPEN_WATER, "blue"),
];
const FENCE: &str = "```text-mapper";
const NOT_ROADS: &str = "canyon cliff border";
const LONGEST_PATHS: usize = 500_000;

/// By the Obsidian plug-in's two options.
fn layout(horizontal: bool, swapped: bool) -> Layout {
    let plain = Layout::new(horizontal);
    let first = Hex(1 + i16::from(swapped), 1);
    plain.calling(first, Number(1, 1), swapped)
}

fn terrain(types: &[String]) -> Option<TerrainId> {
    terrain_words::terrain(types).or(COLOURS
        .iter()
        .find(|(_, words)| words.split(' ').any(|word| types.iter().any(|it| it == word)))
        .map(|&(id, _)| id))
}

/// The hexes from one waypoint to the next. Text Mapper measures nearness by the numbers and not on the page, and
/// of two neighbours that are as near takes the first clockwise from the upper left.
fn walk(from: Hex, to: Hex) -> impl Iterator<Item = Hex> {
    std::iter::successors(Some(from), move |&at| {
        let top = -(at.0 & 1);
        let clockwise =
            [(-1, top), (0, -1), (1, top), (1, top + 1), (0, 1), (-1, top + 1)].map(|(x, y)| Hex(at.0 + x, at.1 + y));
        let gap = |hex: &Hex| i32::from(hex.0 - to.0).pow(2) + i32::from(hex.1 - to.1).pow(2);
        clockwise.into_iter().filter(|_| at != to).min_by_key(gap)
    })
}

/// The hexes that each kind of path crosses.
#[derive(Default)]
struct Paths {
    roads: BTreeSet<Hex>,
    rivers: BTreeSet<Hex>,
    others: BTreeMap<String, BTreeSet<Hex>>,
}

impl Paths {
    fn of<'a>(statements: impl Iterator<Item = &'a Statement>, layout: Layout) -> Read<Self> {
        let mut paths = Self::default();
        let mut steps = 0;
        for path in statements.filter(|it| it.points.len() > 1 && !mentions(&it.types, NOT_ROADS)) {
            let hexes = match path.types.first() {
                _ if terrain_words::is_river(&path.types) => &mut paths.rivers,
                _ if terrain_words::is_road(&path.types) => &mut paths.roads,
                kind => paths.others.entry(kind.map_or("unnamed".into(), |it| shortened(it, 40))).or_default(),
            };
            for pair in path.points.windows(2) {
                let (from, to) = (layout.hex(pair[0]), layout.hex(pair[1]));
                steps += from.distance(to) as usize;
                if steps > LONGEST_PATHS {
                    return wrong("That map’s paths are longer than the limit of 500,000 hexes in all.");
                }
                hexes.extend(walk(from, to));
            }
        }
        Ok(paths)
    }
}

/// Whether it has what only a Text Mapper map has.
pub(crate) fn is_styled(text: &str) -> bool {
    let is_style =
        |line: &str| line.trim_start().starts_with("include ") || line.split(' ').nth(1) == Some("attributes");
    text.contains(FENCE) || text.lines().any(is_style)
}

/// Whether the text is mostly hexes and paths, as a table rolled on d1000 is not.
fn is_a_map(text: &str, statements: &[Statement], is_styled: bool) -> bool {
    let hexes = || statements.iter().filter(|it| it.points.len() == 1);
    let numbered = text.lines().filter(|line| line.trim_start().starts_with(|it: char| it.is_ascii_digit())).count();
    let terse = hexes().filter(|it| it.types.len() <= 4 && !it.is_prose).count();
    let past_first_column = hexes().any(|it| it.points[0].0 != 0);
    let in_order =
        hexes().zip(1..).all(|(it, count)| i32::from(it.points[0].0) * 100 + i32::from(it.points[0].1) == count);
    // "11-20 Temple" is a table's range far more often than a hex in row −20.
    let ranges = hexes().filter(|it| it.points[0].0 >= 0 && it.points[0].1 < 0).count();
    let all = hexes().count();
    let plausible = is_styled || (past_first_column && !in_order && 2 * terse > all && 2 * ranges < all);
    all > 0 && 2 * statements.len() > numbered && plausible
}

/// `None` if it is no map.
pub(crate) fn read(text: &str, reader: &mut Reader) -> Read<Option<MapDraft>> {
    let is_styled = is_styled(text);
    let text = text.split_once(FENCE).and_then(|(_, rest)| rest.split("```").next()).unwrap_or(text);
    let statements: Vec<Statement> = text.lines().filter_map(statement).collect();
    let hexes = || statements.iter().filter(|it| it.points.len() == 1);
    let says = |start: &str| text.lines().any(|line| line.trim_start().starts_with(start));
    if !is_a_map(text, &statements, is_styled) {
        return Ok(None);
    }
    if !is_styled {
        reader.takes_it_for(FileKind::Map);
        let is_lost =
            |line: &str| !line.starts_with(['#', '<']) && !line.starts_with("option ") && statement(line).is_none();
        for (at, line) in filled_lines(text).filter(|(_, line)| is_lost(line)) {
            reader.leave_out(at, line, "not a hex or a path");
        }
    }
    let layout = layout(says("option horizontal"), says("option swap-even-odd"));
    let level = hexes().map(|it| it.level).min().unwrap_or(0);
    let mut types: BTreeMap<Number, (Vec<String>, String)> = BTreeMap::new();
    for it in hexes().filter(|it| it.level == level) {
        let (all, label) = types.entry(it.points[0]).or_default();
        all.extend(it.types.iter().take(20usize.saturating_sub(all.len())).cloned());
        if !it.label.is_empty() {
            label.clone_from(&it.label);
        }
    }
    let mut draft = MapDraft { hexes: Vec::new(), paths: Vec::new(), layout };
    let Paths { roads, rivers, others } = Paths::of(statements.iter().filter(|it| it.level == level), layout)?;
    draft.paths = others.into_iter().take(40).map(|(kind, hexes)| (kind, hexes.into_iter().collect())).collect();
    for (at, (types, label)) in types {
        let word = types
            .iter()
            .find(|it| !terrain_words::names_building(std::slice::from_ref(it)))
            .map_or("no terrain given".into(), |it| shortened(it, 40));
        let road = roads.contains(&layout.hex(at));
        let river = rivers.contains(&layout.hex(at));
        let settlement = terrain_words::is_settlement(&types);
        draft.hexes.push(HexDraft { at, terrain: terrain(&types), word, road, river, settlement, label });
    }
    draft.frame()?;
    let notes = [
        (says("include "), "The map includes another file. It is not fetched, so anything in it is left out."),
        (hexes().any(|it| it.level != level), "The map has several levels. Only the first is read."),
    ];
    notes.into_iter().filter(|note| note.0).for_each(|note| reader.warn(note.1));
    let unknown = draft.unknown_words();
    if !unknown.is_empty() {
        reader.warn(format!("Terrain words that Waymark does not know: {}.", shortened(&unknown.join(", "), 300)));
    }
    Ok(Some(draft))
}
