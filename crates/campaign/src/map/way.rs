//! A way across the map, and turning it into stretches.

use super::{Crossing, Hex, Map, Path};
use crate::{Campaign, Command, Settings, Stretch};
use rules::Stop;

/// The hexes of a route, from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Way(pub Vec<Hex>);

impl Campaign {
    /// Takes the same way again, if the ground that it crosses is no longer as the map has it.
    pub fn route_update(&self) -> Option<Command> {
        let map = self.state().map.as_ref()?;
        let plan = &self.moment().plan;
        let mut hexes: Vec<Hex> = plan.trail().last().into_iter().chain(plan.hexes_ahead()).collect();
        hexes.dedup();
        let stops: Vec<Hex> = plan
            .ahead
            .iter()
            .filter(|it| it.stop != Stop::None)
            .filter_map(|it| it.path.hexes.last().copied())
            .collect();
        let ground = |stretches: &[Stretch]| {
            let each_hex =
                stretches.iter().flat_map(|it| it.path.hexes.iter().map(|&hex| (hex, it.terrain, it.danger, it.road)));
            each_hex.skip_while(|(hex, ..)| Some(hex) == hexes.first()).collect::<Vec<_>>()
        };
        let passed_by: Vec<Hex> = hexes.iter().rev().skip(1).copied().filter(|hex| !stops.contains(hex)).collect();
        let way = Way(hexes.clone());
        let crossing = Crossing::new(map, &self.state().settings, plan.transport.as_ref());
        let now = ground(&way.stretches_by(&crossing, &passed_by));
        let is_whole = now.len() + 1 == hexes.len() && plan.ahead.iter().all(|stretch| stretch.path.is_on_map());
        (is_whole && now != ground(&plan.ahead)).then_some(Command::TakeWay { way, passed_by })
    }
}

impl Way {
    /// Straight from each point to the next.
    pub fn through(points: &[Hex]) -> Self {
        let lines = points.windows(2).flat_map(|pair| pair[0].line_to(pair[1]));
        Self(points.first().copied().into_iter().chain(lines).collect())
    }

    /// The settlements that it passes, the ends aside.
    pub fn settlements<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Hex> + 'a {
        self.0[1..self.0.len() - 1].iter().copied().filter(|&hex| map.cell(hex).settlement)
    }

    /// On foot.
    pub fn stretches(&self, map: &Map, passed_by: &[Hex], settings: &Settings) -> Vec<Stretch> {
        self.joined(map, passed_by, &|from, to| map.step(from, to, settings))
    }

    pub fn stretches_by(&self, crossing: &Crossing, passed_by: &[Hex]) -> Vec<Stretch> {
        self.joined(crossing.map, passed_by, &|from, to| crossing.step(from, to))
    }

    /// Like hexes run together. Each settlement is a stop, unless it is among those `passed_by`.
    fn joined(&self, map: &Map, passed_by: &[Hex], step: &dyn Fn(Hex, Hex) -> Option<Stretch>) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (&from, &hex) in self.0.iter().zip(self.0.iter().skip(1)) {
            let Some(step) = step(from, hex) else { continue };
            let ground = |it: &Stretch| (it.terrain, it.danger, it.road, it.river, it.downstream, it.ride.is_some());
            let like = |it: &Stretch| ground(it) == ground(&step) && it.stop == Stop::None;
            let stretch = match stretches.last_mut().filter(|last| like(last)) {
                Some(last) => {
                    last.extend(&step);
                    last
                }
                None => stretches.push_mut(Stretch { path: Path::new(Vec::new(), step.length, step.length), ..step }),
            };
            stretch.path.hexes.push(hex);
            // Players see a stretch's name as soon as they enter it, so a hidden label must not give it one.
            if !map.cell(hex).settlement && map.cell(hex).revealed && stretch.name.is_empty() {
                stretch.name = map.label(hex).into();
            } else if map.cell(hex).settlement && !passed_by.contains(&hex) {
                (stretch.stop, stretch.place) = (Stop::Settlement, map.label(hex).into());
            }
        }
        stretches
    }
}
