//! The part of the map that players have seen.

use crate::words;
use campaign::explore::{Known, Sketch};
use campaign::map::{Cell, Hex, Layout, Map, Number, Paint, Picture, Sight, Site};
use campaign::{Campaign, Secret, limits};
use rules::Danger;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub party: Option<Hex>,
    /// The known hexes, nearest to the party first, each with the names that players have for it. Terrains are standard ones.
    pub hexes: Vec<(Hex, Cell, String)>,
    pub layout: Layout,
    /// For a window on this device, which draws it in these hexes alone. No link has it.
    #[serde(skip)]
    pub picture: Option<Picture>,
}

impl Patch {
    /// A party that is lost has what it has really seen, drawn round where it believes that it is.
    pub(super) fn of(campaign: &Campaign) -> Option<Self> {
        let state = campaign.state();
        let moment = campaign.moment();
        let map = state.map.as_ref()?;
        let exploration = moment.plan.exploration.as_ref();
        let party = exploration.map(|it| it.believed).or(moment.place.hex);
        let sketch = Sketch::of(map, exploration, state.settings.rulebook.exploring.sight);
        let trail: BTreeSet<Hex> = moment.trail().collect();
        let mut sites: BTreeMap<Number, Vec<&Site>> = BTreeMap::new();
        state.sites.iter().for_each(|site| sites.entry(site.at).or_default().push(site));
        let sites_in = |hex: Hex| sites.get(&map.number(hex)).into_iter().flatten();
        let shown = map.hexes().filter_map(|hex| {
            let passed = trail.contains(&hex).then(|| Known::at(hex, Cell { revealed: true, ..map.cell(hex) }));
            let Known { cell, named_after, landmarks_of } = passed.or_else(|| sketch.get(hex))?;
            let landmarks = landmarks_of.into_iter().flat_map(sites_in).filter(|site| site.sight == Sight::Landmark);
            let explored = named_after.filter(|_| cell.is_explored).into_iter().flat_map(sites_in);
            let sites = landmarks.chain(explored.filter(|site| is_found_by_exploring(site, campaign)));
            let label = named_after.map(|hex| map.label(hex));
            let mut names: Vec<&str> = label.into_iter().chain(sites.map(|site| site.name.as_str())).collect();

            names.dedup();
            Some((hex, as_shown(cell, campaign), words::shortened(&words::joined(&names, ", "), limits::NAME)))
        });
        let mut hexes: Vec<_> = shown.collect();
        hexes.sort_by_key(|(hex, ..)| party.map(|party| party.distance(*hex)));
        // Its art would give the true place away.
        let picture = map.picture.clone().filter(|_| !moment.is_way_secret());
        Some(Self { party, hexes, layout: map.layout, picture })
    }

    /// A map just large enough for these hexes, so that the size of the real one stays unknown.
    pub fn map(&self) -> Option<Map> {
        self.hexes.first()?;
        let mut map = Map::holding(self.hexes.iter().map(|(hex, ..)| *hex)).ok()?;
        map.layout = self.layout;
        map.picture.clone_from(&self.picture);
        for (hex, cell, label) in &self.hexes {
            map.set(*hex, *cell);
            if !label.is_empty() {
                map.paint(&[*hex], &Paint::Label(label.clone()));
            }
        }
        Some(map)
    }
}

fn is_found_by_exploring(site: &Site, campaign: &Campaign) -> bool {
    site.sight == Sight::Visible || (site.sight == Sight::Hidden && campaign.has_found(site.id))
}

fn as_shown(Cell { terrain, danger, road, settlement, river, revealed, .. }: Cell, campaign: &Campaign) -> Cell {
    let state = campaign.state();
    let danger = if state.live.revealed.contains(Secret::Danger) { danger } else { Danger::Slight };
    let terrain = terrain.map(|id| state.settings.terrain(id).look);
    Cell { terrain, danger, road, settlement, river, revealed, is_seen: !revealed, ..Cell::BLANK }
}
