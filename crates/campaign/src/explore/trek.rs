//! Walking a leg's headings from the party's true place, hex by hex.

use super::heading::Country;
use super::{Begun, Bound, Exploration, Heading, Look, Sketch, Stride};
use crate::journal::Story;
use crate::map::{Direction, Hex, Path, Side, Sight, Site};
use crate::{Going, State, Stretch};
use rules::{Days, TerrainId};

/// What the leg's roll and the GM's word do to the walk.
#[derive(Clone, Debug, Default)]
pub(super) struct Steering {
    /// The party veers from the start of the heading at this place.
    pub veers_from: Option<(usize, Side)>,
    /// It realises at the start of the heading at this place.
    pub realises_before: Option<usize>,
    /// It realises once it has covered so much.
    pub realises_after: Vec<Days>,
    /// The first day of the leg.
    pub day: u32,
    /// The heading is walked as it was meant, so that giving it up later changes no DC.
    pub is_trial: bool,
}

/// What comes after a stride.
#[derive(PartialEq)]
enum Then {
    GoOn,
    NextHeading,
    Halt,
}

#[derive(Clone)]
pub(super) struct Trek<'a> {
    state: &'a State,
    country: &'a Country<'a>,
    numbers: &'a rules::Journey,
    steering: Steering,
    /// It covers no more than this.
    limit: Days,
    /// Whether the next stride's ground may join the last stretch.
    is_within_a_heading: bool,
    /// The last of the present heading.
    last_step: Option<Direction>,
    pub party: Exploration,
    pub stretches: Vec<Stretch>,
    /// The planned days of all the stretches.
    pub length: Days,
    /// What there is to tell, each after so much ground.
    pub tidings: Vec<(Days, Story)>,
    /// The hex that it has halted before, for want of a terrain.
    pub unpainted: Option<Hex>,
    /// The places of the headings that it has set out on.
    pub followed: Vec<usize>,
}

impl<'a> Trek<'a> {
    /// Less than this would be taken for rounding.
    pub fn least_ground() -> Days {
        Days::ONE.scaled(1, 1_000)
    }

    pub fn new(
        state: &'a State,
        country: &'a Country,
        numbers: &'a rules::Journey,
        party: Exploration,
        steering: Steering,
        limit: Days,
    ) -> Self {
        let mut trek = Self {
            state,
            country,
            numbers,
            steering,
            limit,
            is_within_a_heading: false,
            last_step: None,
            party,
            stretches: Vec::new(),
            length: Days::ZERO,
            tidings: Vec::new(),
            unpainted: None,
            followed: Vec::new(),
        };
        if !state.settings.rulebook.exploring.gets_lost {
            trek.realise(Days::ZERO);
        }
        trek.realise_if_due(Days::ZERO);
        trek
    }

    /// Returns whether it came to its end, so that another could follow.
    pub fn follow(&mut self, place: usize, heading: &Heading) -> bool {
        if let Some((_, side)) = self.steering.veers_from.filter(|&(from, _)| from == place) {
            self.party.veer = Some(side);
        }
        let Some((strides, towards)) = self.country.strides(&self.party, heading) else { return true };
        self.followed.push(place);
        self.tell(towards.map_or(Story::Searches, Story::Heads));
        self.party.bound = Some(heading.bound).filter(|&bound| bound != Bound::Searching).or(self.party.bound);
        (self.is_within_a_heading, self.last_step) = (false, None);
        // A party that finds that it was wrong about where it is chooses its way again.
        if self.steering.realises_before == Some(place) && self.realise(self.length) {
            return true;
        }
        let legs_limit = self.limit;
        let given_up_after =
            heading.given_up_after.filter(|&after| !self.steering.is_trial && !after.reaches(legs_limit));
        self.limit = given_up_after.unwrap_or(legs_limit);
        let then = strides.into_iter().map(|stride| self.take(stride)).find(|then| *then != Then::GoOn);
        self.limit = legs_limit;
        self.realise_if_due(self.length);
        then != Some(Then::Halt) || given_up_after.is_some_and(|after| self.length.reaches(after))
    }

    /// The ground of the hex that the party is in, for as long as it takes to cross. It covers no distance.
    pub fn ground_here(&self, going: Going) -> Stretch {
        let at = self.party.at;
        let map = self.country.map;
        let ground = self.country.crossing.step(at, at).unwrap_or_else(|| Stretch::new(TerrainId::GRASSLAND, map.hex));
        Stretch { path: Path::new(vec![at], ground.length, ground.length), measured: Some(Days::ZERO), going, ..ground }
    }

    fn take(&mut self, stride: Stride) -> Then {
        if self.length.reaches(self.limit) {
            return Then::Halt;
        }
        let begun = self.party.begun.take().filter(|begun| begun.stride == stride);
        let share = begun.map_or(Days::ZERO, |begun| begun.share);
        let Stride::Step(meant) = stride else {
            let begun = Begun { stride, turn: None, share };
            return self.cover(self.ground_here(Going::Searches), begun).unwrap_or(Then::NextHeading);
        };
        let turn = begun.and_then(|begun| begun.turn).or(self.party.veer.filter(|_| self.can_veer(meant)));
        let real = turn.map_or(meant, |side| meant.turned(side, self.country.map.layout));
        let (from, to) = (self.party.at, real.from(self.party.at));
        if !self.country.map.holds(to) || !self.country.crossing.can_enter(from, self.country.map.cell(to)) {
            return self.come_up_against(to);
        }
        if !self.country.map.holds(meant.from(self.party.believed)) {
            return Then::NextHeading;
        }
        let Some(ground) = self.country.crossing.step(from, to) else {
            (self.unpainted, self.party.begun) = (Some(to), begun);
            return Then::Halt;
        };
        let ground = Stretch { path: Path::new(vec![to], ground.length, ground.length), ..ground };
        match self.cover(ground, Begun { stride, turn, share }) {
            Some(Then::Halt) => Then::Halt,
            // It has realised on the way, and so knows which way it was really going.
            Some(then) => {
                self.arrive(real, real);
                then
            }
            None => self.arrive(meant, real),
        }
    }

    fn can_veer(&self, meant: Direction) -> bool {
        let at = self.party.at;
        let settings = self.country.settings;
        let is_at_home = self.country.map.cell(at).terrain.is_some_and(|terrain| self.numbers.is_favored(terrain));
        let ahead = self.country.crossing.step(at, meant.from(at));
        !is_at_home && ahead.is_none_or(|ground| self.numbers.can_veer_on(&ground.numbers(settings)))
    }

    /// Covers what is left of a stride. `None` if it does so whole, and the party is no wiser at the end.
    fn cover(&mut self, mut ground: Stretch, begun: Begun) -> Option<Then> {
        let whole = ground.length;
        ground.cut(whole.share(begun.share, Days::ONE).min(whole - Self::least_ground()));
        let starts = self.length;
        let ends = self.length + ground.length;
        let is_finished = self.limit.reaches(ends);
        self.length = if is_finished { ends } else { self.limit };
        self.party.begun = Some(Begun { share: begun.share + Days::ONE.share(self.length - starts, whole), ..begun });
        if !is_finished {
            // The hex stays in the path, unreached, so that a scene on the way there keeps its ground.
            ground = Stretch { path: ground.path.clone(), ..ground.cut(self.length - starts) };
        }
        self.add(ground);
        let has_realised = self.realise_if_due(if is_finished { ends - Self::least_ground() } else { self.limit });
        if !is_finished {
            return Some(Then::Halt);
        }
        self.party.begun = None;
        has_realised.then_some(Then::NextHeading)
    }

    /// Like hexes of one heading run together.
    fn add(&mut self, ground: Stretch) {
        let is_like = |last: &Stretch| last.is_like(&ground) && last.ride.is_some() == ground.ride.is_some();
        match self.stretches.last_mut().filter(|last| self.is_within_a_heading && is_like(last)) {
            Some(last) => last.extend(&ground),
            None => self.stretches.push(ground),
        }
        self.is_within_a_heading = true;
    }

    fn arrive(&mut self, meant: Direction, real: Direction) -> Then {
        let map = self.country.map;
        let party = &mut self.party;
        party.enter(real.from(party.at), meant.from(party.believed));
        if meant != real {
            party.lost_since.get_or_insert(self.steering.day);
        }
        let before =
            self.last_step.replace(meant).filter(|before| before.from(party.at).distance(meant.from(party.at)) == 1);
        party.bound = match party.bound {
            Some(Bound::For(goal)) if goal == party.believed => Some(Bound::Onward(before.unwrap_or(meant), meant)),
            Some(Bound::Onward(first, second)) => Some(Bound::Onward(second, first)),
            bound => bound,
        };
        let at = party.at;
        let cell = map.cell(party.at);
        let knows_the_place = party.is_lost() && (cell.settlement || cell.road || self.recognises(at));
        if cell.settlement {
            self.tell(Story::Reaches { name: map.label(at).into(), is_settlement: true });
        }
        let has_realised = (knows_the_place && self.realise(self.length)) | self.realise_if_due(self.length);
        if has_realised || cell.settlement { Then::NextHeading } else { Then::GoOn }
    }

    /// By a site that it has visited, or by a landmark or a label that was on its map before it got lost.
    fn recognises(&self, hex: Hex) -> bool {
        let map = self.country.map;
        let state = self.state;
        let known = Sketch::while_sure(map, &self.party, state.settings.rulebook.exploring.sight).get(hex);
        let is_familiar =
            |site: &Site| state.seen.sites.contains(&site.id) || (site.sight == Sight::Landmark && known.is_some());
        let knows_its_name = known.as_ref().is_some_and(|it| it.cell.revealed) && !map.label(hex).is_empty();
        knows_its_name || state.sites.iter().filter(|site| site.at == map.number(hex)).any(is_familiar)
    }

    fn come_up_against(&mut self, hex: Hex) -> Then {
        let is_water = self.country.map.holds(hex);
        self.tell(Story::IsBarred { is_water });
        self.realise(self.length);
        self.party.looks.push(Look { at: hex, believed: hex, is_from_outside: true });
        Then::NextHeading
    }

    /// Returns whether the party had anything to realise.
    fn realise_if_due(&mut self, covered: Days) -> bool {
        let (due, later) =
            self.steering.realises_after.iter().partition::<Vec<Days>, _>(|&&after| covered.reaches(after));
        self.steering.realises_after = later;
        due.into_iter().min().is_some_and(|after| self.realise(after.min(self.length)))
    }

    /// Returns whether it had anything to realise.
    pub fn realise(&mut self, after: Days) -> bool {
        let was_astray = self.party.is_lost() || self.party.begun.is_some_and(|begun| begun.turn.is_some());
        if let Some(since) = self.party.put_right(self.country.map) {
            self.tidings.push((after, Story::Realises { since }));
        }
        was_astray
    }

    fn tell(&mut self, story: Story) {
        self.tidings.push((self.length, story));
    }
}
