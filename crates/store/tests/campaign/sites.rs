//! The map's key in play.

use crate::map_routes::{HARROW, country, planned_on, way};
use crate::table::*;
use campaign::map::*;
use present::key::{self, HexView};

fn site(row: i16, name: &str, sight: Sight) -> Site {
    Site { name: name.into(), gm: format!("SECRET of {name}"), sight, ..Site::new(Number(1, row)) }
}

/// Setting out down the first column, four hexes to the day.
fn with_sites(mode: TravelMode, sites: Vec<Site>) -> Game {
    let mut game = planned_on(country(Days::ONE.scaled(1, 4)), mode);
    game.run(Command::Together(vec![Command::PutSites(sites), Command::SetOut]));
    game
}

fn scenes(game: &Game) -> Vec<(String, u32, Hour)> {
    game.leg().scenes.iter().map(|it| (it.event.clone().unwrap().0.title, it.day, it.hour)).collect()
}

fn played(game: &Game) -> Vec<String> {
    present::journal::event_titles(&game.pages())
}

#[test]
fn each_site_that_is_not_hidden_is_a_scene_as_its_hex_is_entered_and_only_once() {
    let sites = vec![
        site(5, "Ford", Sight::Visible),
        site(3, "Well", Sight::Landmark),
        site(3, "Cache", Sight::Hidden),
        site(3, "Shrine", Sight::Visible),
        site(1, "Gate", Sight::Visible),
    ];
    let mut game = with_sites(TravelMode::ThreeChecks, sites);
    assert_eq!(key::sites_along(&game.0, game.now().plan.hexes_ahead()), 3);
    game.call(&[10, 10, 10]);
    assert_eq!(
        scenes(&game),
        [("Well".into(), 1, Hour::Midday), ("Shrine".into(), 1, Hour::Midday), ("Ford".into(), 1, Hour::Dusk)]
    );
    game.quiet_leg();
    game.run(Command::Route(RouteEdit::TurnBack));
    game.finish_journey();
    assert_eq!(played(&game), ["Well", "Shrine", "Ford", "Gate"]);
    assert!(!game.players_know("SECRET") && !game.players_know("Shrine") && game.players_know("Well"));

    game.run(Command::Together(vec![
        Command::MarkVisited(SiteId(1), false),
        way(&[HARROW, Hex(1, 6)]),
        Command::SetOut,
    ]));
    game.finish_journey();
    assert_eq!(played(&game)[4..], ["Ford"]);
}

#[test]
fn in_every_mode_no_site_is_missed_or_met_twice_and_stopping_at_one_leaves_the_party_there() {
    for (&mode, seed) in TravelMode::ALL.iter().cycle().zip(0..30) {
        let dice = &mut Dice::keyed(&[seed]);
        let hex = pick(dice, &[Days::ONE.scaled(1, 4), Days::ONE.scaled(2, 3), Days::ONE.scaled(7, 5)]);
        let mut game = planned_on(country(hex), mode);
        let names: Vec<String> = (2..=9).map(|row| format!("Site {row}")).collect();
        let sites = names.iter().zip(2..).map(|(name, row)| site(row, name, Sight::Visible)).collect();
        game.run(Command::Together(vec![Command::PutSites(sites), Command::SetOut]));
        while let Some(command) = game.obvious() {
            if let Command::Scene(leg::SceneId::Site(id), _) = command
                && dice.below(3) == 0
                && game.attempt(Command::Scene(leg::SceneId::Site(id), SceneChoice::StopHere(true))).is_ok()
            {
                // One hit point can be more than a small hex.
                let beyond = game.now().place.hex.unwrap().1 - game.0.state().site(id).unwrap().at.1;
                assert!(
                    beyond == 0 || (beyond == 1 && mode.rules().has_pool && hex < Days::ONE),
                    "seed {seed}: {beyond}"
                );
            }
            game.run(command);
        }
        let met: Vec<String> = played(&game).into_iter().filter(|title| title.starts_with("Site ")).collect();
        assert_eq!(met, names, "seed {seed}");
    }
}

#[test]
fn a_site_takes_the_place_of_the_drawn_event_and_a_miss_takes_it_back() {
    let mut game = with_sites(TravelMode::JourneyHp, vec![site(2, "Well", Sight::Visible)]);
    game.call(&[15, 3]);
    assert_eq!(scenes(&game).len(), 1);
    game.run(Command::CutShort(CutShort::Abandon));
    assert!(!game.0.has_visited(SiteId(1)), "its scene was never answered");

    let mut game = with_sites(TravelMode::Combined, vec![site(2, "Well", Sight::Visible)]);
    game.call(&[10, 10, 10, 3]);
    game.choose(SceneChoice::Played);
    assert!(game.correct(LegStep::Navigation, 9).contains("playing “Well”"));
    game.quiet_leg();
    assert!(!game.0.has_visited(SiteId(1)));
}

#[test]
fn a_played_site_stands_whatever_becomes_of_the_key_and_a_late_one_does_not_reopen_the_leg() {
    let mut game = with_sites(TravelMode::ThreeChecks, vec![site(2, "Well", Sight::Visible)]);
    game.call(&[10, 10, 10]);
    game.choose(SceneChoice::Played);
    game.run(Command::PutSites(vec![site(3, "Late", Sight::Visible), site(6, "Ahead", Sight::Visible)]));
    game.run(Command::RemoveSites(vec![SiteId(1)]));
    assert_eq!(game.leg().step, LegStep::Camp);
    let mut elsewhere = game.clone();
    elsewhere.run(Command::OpenMap(None));
    assert_eq!((played(&elsewhere), elsewhere.0.state().sites.len()), (vec!["Well".into()], 0));
    game.finish_journey();
    assert_eq!(played(&game), ["Well", "Ahead"]);
}

#[test]
fn a_site_can_be_rewritten_for_good_put_off_or_swapped() {
    let sites = (2..5).map(|row| site(row, &format!("Site {row}"), Sight::Visible)).collect();
    let mut game = with_sites(TravelMode::ThreeChecks, sites);
    game.call(&[10, 10, 10]);
    game.choose(SceneChoice::Rewrite(Event { read: "A path leads to [[0402]].".into(), ..game.event() }));
    game.choose(SceneChoice::Played);
    game.choose(SceneChoice::Later);
    game.choose(SceneChoice::Swap);
    game.quiet_leg();
    assert!(game.players_know("A path leads to 0402.") && game.0.state().sites[0].read.contains("[[0402]]"));
    assert_eq!([1, 2, 3].map(|id| game.0.has_visited(SiteId(id))), [true, true, false]);
    assert_eq!(game.now().planned[0].event.title, "Site 3");
}

#[test]
fn undo_does_not_show_a_landmark_that_was_hidden() {
    let mut game =
        with_sites(TravelMode::ThreeChecks, vec![site(1, "Tower", Sight::Landmark), site(8, "Far", Sight::Landmark)]);
    assert!(game.players_know("Harrow, Tower") && !game.players_know("Far"));
    game.run(Command::PutSites(vec![Site { id: SiteId(1), ..site(1, "Tower of lies", Sight::Hidden) }]));
    assert!(game.0.undo().unwrap().kept_hidden && !game.players_know("Tower"));
}

#[test]
fn the_key_is_searched_and_its_references_are_links() {
    let well = Site {
        gm: "Dry. See [[0105]], [[the ford|there]], [[Harrow]] and [[nowhere]] or [[".into(),
        ..site(3, "Glass Well", Sight::Hidden)
    };
    let game = with_sites(
        TravelMode::ThreeChecks,
        vec![Site { read: "A dry well.".into(), ..site(5, "The Ford", Sight::Visible) }, well.clone()],
    );
    let found = |query| key::search(game.0.state(), query).into_iter().map(|it| it.title).collect::<Vec<_>>();
    assert_eq!(found("WELL"), ["0103 Glass Well", "0105 The Ford"]);
    assert_eq!(
        (found("dry ford secret"), found("fenw"), found("0707")),
        (vec!["0105 The Ford".into()], vec!["0109 Fenwick".into()], vec!["0707".into()])
    );
    let pieces = key::pieces(&well.gm, game.0.state());
    assert_eq!(pieces.iter().filter_map(|it| it.link).collect::<Vec<_>>(), [Number(1, 5), Number(1, 5), Number(1, 1)]);
    assert_eq!(
        pieces.into_iter().map(|it| it.text).collect::<String>(),
        "Dry. See 0105, there, Harrow and [[nowhere]] or [["
    );
    let harrow = HexView::of(&game.0, Number(1, 1)).unwrap();
    assert_eq!((harrow.title.as_str(), harrow.facts.as_str()), ("Hex 0101: Harrow", "Grassland · settlement"));
}

#[test]
fn a_key_has_limits() {
    let mut game = with_sites(TravelMode::ThreeChecks, vec![]);
    assert_eq!(
        game.refusal(Command::PutSites(vec![site(2, "One", Sight::Visible); 5_001])),
        "The limit is 5000 sites."
    );
    assert_eq!(game.refusal(Command::PutSites(vec![Site::new(Number(1, 1))])), "A site needs a name or some text.");
}
