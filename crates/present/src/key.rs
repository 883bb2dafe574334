//! A hex and its sites as the GM reads them, the links between them, and searching the key.

use crate::{Named, terms, words};
use campaign::map::{Hex, Map, Number, Sight, Site};
use campaign::{Campaign, SiteId, State, are_namesakes};
use rules::Danger;
use std::collections::BTreeSet;

const EXCERPT: usize = 90;

/// A run of the GM's text, and the hex that it links to.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub text: String,
    pub link: Option<Number>,
}

/// `[[0402]]` links to a hex, and `[[Glass Well]]` to the site or label of that name. Other brackets stay as typed.
pub fn pieces(text: &str, state: &State) -> Vec<Piece> {
    let mut parts = text.split("[[");
    let mut pieces = vec![Piece { text: parts.next().unwrap_or_default().into(), link: None }];
    for part in parts {
        let linked = part.split_once("]]").and_then(|(inner, after)| {
            let (target, label) = inner.split_once('|').unwrap_or((inner, inner));
            Some((Piece { text: label.into(), link: Some(target_of(target, state)?) }, after))
        });
        match linked {
            Some((link, after)) => pieces.extend([link, Piece { text: after.into(), link: None }]),
            None => pieces.push(Piece { text: format!("[[{part}"), link: None }),
        }
    }
    pieces
}

fn target_of(target: &str, state: &State) -> Option<Number> {
    let map = state.map.as_ref()?;
    let site = || state.sites.iter().find(|site| !site.name.is_empty() && are_namesakes(&site.name, target));
    let label = || map.labels().iter().find(|(_, label)| are_namesakes(label, target));
    Number::parse(target).or_else(|| site().map(|site| site.at)).or_else(|| label().map(|(hex, _)| map.number(*hex)))
}

#[derive(Clone, Debug, PartialEq)]
pub struct HexView {
    /// "Hex 0412: Hollin".
    pub title: String,
    /// "Forest · road · Thornwood".
    pub facts: String,
    pub sites: Vec<SiteView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SiteView {
    pub id: SiteId,
    pub name: String,
    /// "Hidden", or "Visible · visited".
    pub standing: String,
    pub read: String,
    pub gm: String,
}

impl HexView {
    pub fn of(campaign: &Campaign, number: Number) -> Option<Self> {
        let state = campaign.state();
        let map = campaign.state().map.as_ref()?;
        let view = |site: &Site| SiteView {
            id: site.id,
            name: if site.name.is_empty() { "A site".into() } else { site.name.clone() },
            standing: words::joined(
                &[site.sight.name(), if campaign.has_visited(site.id) { "visited" } else { "" }],
                " · ",
            ),
            read: site.read.clone(),
            gm: site.gm.clone(),
        };
        Some(Self {
            title: words::joined(&[&format!("Hex {number}"), map.label(map.layout.hex(number))], ": "),
            facts: facts(map, number, state),
            sites: state.sites.iter().filter(|site| site.at == number).map(view).collect(),
        })
    }
}

fn facts(map: &Map, number: Number, state: &State) -> String {
    let Some(hex) = map.hex_numbered(number) else { return "Not on this map".into() };
    let cell = map.cell(hex);
    let terrain = cell.terrain.map(|id| &state.settings.terrain(id).name);
    let facts =
        [
            Some(terrain.map_or("No terrain".into(), |it| {
                if cell.is_guessed { format!("{it}, by its look") } else { it.clone() }
            })),
            cell.settlement.then(|| "settlement".into()),
            cell.road.then(|| "road".into()),
            cell.river.then(|| "river".into()),
            (cell.danger != Danger::Slight).then(|| terms::danger(cell.danger)),
            map.region(hex).map(|region| region.name.clone()),
        ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// How many sites would be scenes on the way through these hexes. The forecast does not count them.
pub fn sites_along(campaign: &Campaign, hexes: impl Iterator<Item = Hex>) -> usize {
    let Some(map) = &campaign.state().map else { return 0 };
    let numbers: BTreeSet<Number> = hexes.map(|hex| map.number(hex)).collect();
    let along = campaign.state().sites.iter().filter(|site| site.sight != Sight::Hidden && numbers.contains(&site.at));
    along.filter(|site| !campaign.has_visited(site.id)).count()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub at: Number,
    /// "0412 The Glass Well".
    pub title: String,
    /// Its text, from a little before the first word that was sought.
    pub excerpt: String,
}

/// The sites and labels that have every word of the query in their number, name or text. Names come first.
pub fn search(state: &State, query: &str) -> Vec<Match> {
    let query = query.to_lowercase();
    let sought: Vec<&str> = query.split_whitespace().collect();
    let (Some(map), Some(first)) = (&state.map, sought.first()) else { return Vec::new() };
    let has_all = |text: &str| {
        let text = text.to_lowercase();
        sought.iter().all(|word| text.contains(word))
    };
    let labels = map.labels().iter().map(|(hex, label)| (map.number(*hex), label, String::new()));
    let sites = state.sites.iter().map(|site| (site.at, &site.name, words::joined(&[&site.read, &site.gm], " ")));
    let found = |(at, name, text): (Number, &String, String)| {
        let title = words::joined(&[&at.to_string(), name], " ");
        has_all(&format!("{title} {text}")).then(|| Match { at, excerpt: excerpt(&text, first), title })
    };
    let mut matches: Vec<Match> = labels.chain(sites).filter_map(found).collect();
    matches.sort_by_cached_key(|it| (!has_all(&it.title), it.at));
    let numbered =
        Number::parse(&query).filter(|&at| map.hex_numbered(at).is_some() && matches.iter().all(|it| it.at != at));
    numbered
        .map(|at| Match { at, title: at.to_string(), excerpt: facts(map, at, state) })
        .into_iter()
        .chain(matches)
        .collect()
}

fn excerpt(text: &str, sought: &str) -> String {
    const WORDS_BEFORE: usize = 4;
    let text = Site::without_links(text);
    let all: Vec<&str> = text.split_whitespace().collect();
    let start =
        all.iter().position(|word| word.to_lowercase().contains(sought)).unwrap_or(0).saturating_sub(WORDS_BEFORE);
    words::shortened(&format!("{}{}", if start > 0 { "…" } else { "" }, all[start..].join(" ")), EXCERPT)
}
