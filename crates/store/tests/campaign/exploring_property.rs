//! What any exploring must keep: its secret from the players, its corrections, and the campaign whole.

use crate::explorers::*;
use crate::random_commands::{any_command, keeps_a_campaign_whole};
use crate::secrets_property::{in_links, on_screen};
use crate::table::*;
use proptest::prelude::*;

const LAND: [TerrainId; 5] =
    [TerrainId::GRASSLAND, TerrainId::LIGHT_WOODS, TerrainId::FOREST, TerrainId::HILLS, TerrainId::DESERT];
const LEGS: usize = 4;

/// Land in bands that run along the drift of a party that heads north and veers to this side. So it meets the same
/// ground, labels and sites as one that does not veer. Every hex that is `unmet` is something else altogether.
fn banded(side: Side, seed: u64, unmet: &[Hex]) -> (Map, Vec<Site>) {
    let (mut map, mut sites) = (Map::new(30, 24, None), Vec::new());
    for hex in map.hexes() {
        let Hex(column, row) = hex;
        let band = row - (column + 1) / 2 + if side == Side::Left { column } else { 0 };
        let (key, name) = match unmet.contains(&hex) {
            true => ([seed, column as u64, row as u64], format!("SECRET {column} {row}")),
            false => ([seed, band as u64, 0], format!("Band {band}")),
        };
        let dice = &mut Dice::keyed(&key);
        map.paint(&[hex], &Paint::Terrain(Some(pick(dice, &LAND))));
        map.paint(&[hex], &Paint::Danger(pick(dice, &Danger::ALL)));
        if dice.below(4) == 0 {
            map.paint(&[hex], &Paint::Label(name.clone()));
        }
        if dice.below(4) == 0 {
            let sight = pick(dice, &[Sight::Visible, Sight::Hidden]);
            sites.push(Site { read: format!("A cairn on {name}."), name, sight, ..Site::new(map.number(hex)) });
        }
    }
    (map, sites)
}

#[derive(Clone, Copy)]
struct Trip {
    mode: TravelMode,
    sight: u8,
    seed: u64,
}

impl Trip {
    fn begin(self, (map, sites): (Map, Vec<Site>), navigation_dc: u8) -> Game {
        let mut game = Game::exploring(self.mode, map);
        game.stock_up(20);
        game.set_checks(2, 15, false);
        game.set(|settings| {
            settings.rulebook.exploring.sight = self.sight;
            settings.terrains.iter_mut().for_each(|it| it.numbers.own_daily_navigation_dc = Some(navigation_dc));
        });
        let secrets = [Secret::JourneyHp, Secret::Danger, Secret::RoadAhead, Secret::Forecast];
        game.run(Command::Together(secrets.map(|secret| Command::Reveal(secret, true)).into()));
        game.run(Command::Together(vec![Command::PutSites(sites), Command::Plan(PlanEdit::FixedWeather(None))]));
        game.run(Command::Together(vec![job_for(Job::Navigate, ADA), Command::Order(Order::Forage(BO, true))]));
        game
    }

    /// Only the first roll for the way is a bad one. Under Day by Day it fails against a DC of 15 and not one of 10.
    /// Under Three Checks it is a disaster for both, and the GM holds the party that must not veer to its course.
    fn play(self, land: (Map, Vec<Site>), veers: bool, mut look: impl FnMut(&Game)) -> Game {
        let mut game = self.begin(land, if veers { 15 } else { 10 });
        let dice = &mut Dice::keyed(&[self.seed]);
        while game.leg().number as usize <= LEGS {
            let Hex(column, row) = game.explorers().believed;
            let command = match (game.question(), game.view().first_pending()) {
                (Question::Heading, _) if !veers && game.explorers().veer.is_some() => REALISE,
                (Question::Heading, _) if game.leg().has_moved && dice.below(3) == 0 => {
                    pick(dice, &[MAKE_CAMP, head(Bound::Searching)])
                }
                (Question::Heading, _) => head(Bound::For(Hex(column, (row - 1 - dice.below(5) as i16).max(1)))),
                (&Question::Scene(id), _) if game.card().offers_stop && dice.below(2) == 0 => {
                    let stop = Command::Scene(id, SceneChoice::StopHere(true));
                    Command::Together(vec![stop, Command::Explore(ExploreChoice::TurnAside)])
                }
                (_, Some(row)) if row.step.job() == Some(Job::Navigate) => {
                    let (bad, fair) = if self.mode == DayByDay { (12, 17) } else { (1, row.dc.unwrap() + 1) };
                    Command::Total(row.roll.unwrap(), if game.leg().number == 1 { bad } else { fair })
                }
                _ => game.obvious().unwrap(),
            };
            let is_seen_by_both = command != REALISE;
            game.run(command);
            if is_seen_by_both {
                look(&game);
            }
        }
        game
    }

    /// All that players receive after each tap.
    fn as_players_have_it(self, side: Side, veers: bool) -> (Game, Vec<String>) {
        let rehearsed = self.play(banded(side, self.seed, &[]), veers, |_| ());
        let is_unmet =
            |hex: &Hex| rehearsed.explorers().trail.iter().all(|it| it.distance(*hex) > self.sight.max(1).into());
        let unmet: Vec<Hex> = rehearsed.map().hexes().filter(is_unmet).collect();
        let mut received = Vec::new();
        let game = self.play(banded(side, self.seed, &unmet), veers, |game| {
            received.push(format!("{}\n{:?}", on_screen(game), in_links(game)))
        });
        (game, received)
    }

    fn side(self) -> Side {
        let mut side = None;
        self.play(banded(Side::Left, self.seed, &[]), true, |game| side = side.or(game.explorers().veer));
        side.unwrap()
    }
}

fn any_exploring_command(game: &Game, seed: u64) -> Command {
    let dice = &mut Dice::keyed(&[seed, 1]);
    let Hex(column, row) = game.now().place.hex.unwrap_or(Hex(7, 6));
    let hex = Hex(column - 3 + dice.below(7) as i16, row - 3 + dice.below(7) as i16);
    let asks_the_way = game.now().leg.as_ref().is_none_or(|leg| leg.question == Question::Heading);
    let sight = dice.below(4) as u8;
    match dice.below(if asks_the_way { 10 } else { 30 }) {
        0..3 => head(Bound::For(hex)),
        3 => game.0.onward().map_or(BEGIN, |(bound, _)| head(bound)),
        4 => pick(dice, &[head(Bound::Searching), REALISE, BEGIN, MAKE_CAMP]),
        5 => Command::Paint(vec![hex], Paint::Terrain(pick(dice, &[None, None, Some(TerrainId::OPEN_WATER)]))),
        6 if dice.below(2) == 0 => {
            let mut settings = Settings::clone(&game.now().settings);
            settings.rulebook.exploring.sight = sight;
            settings.rulebook.exploring.gets_lost = sight > 0;
            settings.draws_terrain = sight == 2;
            Command::Settings(Box::new(settings))
        }
        10..14 => game.now().pending().first().map_or(BEGIN, |&roll| Command::Total(roll, 1)),
        _ => any_command(game, seed),
    }
}

proptest! {
    #![proptest_config(seeded(12, 3))]

    #[test]
    fn a_lost_party_gives_players_what_one_that_did_not_veer_would(is_daily: bool, sight in 0..=3u8, seed: u64) {
        let trip = Trip { mode: if is_daily { DayByDay } else { ThreeChecks }, sight, seed };
        let side = trip.side();
        let ((mut lost, to_the_lost), (sure, to_the_sure)) = (trip.as_players_have_it(side, true), trip.as_players_have_it(side, false));
        prop_assert!(lost.explorers().at != sure.explorers().at && !sure.explorers().is_lost());
        prop_assert_eq!(to_the_lost.len(), to_the_sure.len());
        for (one, other) in to_the_lost.iter().zip(&to_the_sure) {
            prop_assert!(!one.contains("SECRET"), "{}", one);
            prop_assert_eq!(one, other);
        }
        lost.run(REALISE);
        prop_assert_eq!(lost.players().patch.party, Some(lost.explorers().at));
        prop_assert!(lost.players_know("lost its way"));
    }
}

proptest! {
    #![proptest_config(seeded(40, 4))]

    #[test]
    fn a_corrected_roll_for_the_way_leaves_the_party_as_one_entered_right(is_daily: bool, seed: u64, wrong in 1..25i16, right in 1..25i16) {
        let dice = &mut Dice::keyed(&[seed]);
        let mut game = Game(Campaign::sample_region(if is_daily { DayByDay } else { ThreeChecks }, seed as u32, &LIBRARY));
        game.run(Command::PartyIsAt(Hex(5 + dice.below(6) as i16, 3 + dice.below(2) as i16 * 6)));
        game.head_for(Hex(3, 5));
        while game.now().pending().first().is_some_and(|roll| roll.step == LegStep::Travel) {
            game.call(&[15]);
        }
        let Some(&roll) = game.now().pending().first().filter(|roll| roll.step.job() == Some(Job::Navigate)) else { return Ok(()) };
        let mut corrected = game.clone();
        corrected.run(Command::Total(roll, wrong));
        corrected.run(Command::Total(roll, right));
        game.run(Command::Total(roll, right));
        prop_assert_eq!((&corrected.now().plan, corrected.question()), (&game.now().plan, game.question()));
        prop_assert_eq!(corrected.players().patch, game.players().patch);
    }

    #[test]
    fn any_commands_keep_an_exploration_whole(is_daily: bool, seeds in prop::collection::vec(any::<u64>(), 60..120)) {
        let game = Game(Campaign::sample_region(if is_daily { DayByDay } else { ThreeChecks }, 1, &LIBRARY));
        keeps_a_campaign_whole(game, &seeds, any_exploring_command)?;
    }
}
