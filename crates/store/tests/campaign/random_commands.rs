//! Whatever a GM taps, in whatever order.

use crate::table::*;
use campaign::calendar::Preset;
use campaign::events::Schedule;
use campaign::forecast::ForecastRequest;
use campaign::journal::Mark;
use campaign::map::{Hex, Paint, Site, Way};
use present::leg::{KeypadView, Stage};
use present::status::Status;
use present::timing::Timing;
use proptest::prelude::*;
use rules::{Check, Edge, Forecast, Ruling, Season, Tier};
use std::collections::HashSet;
use store::{Memory, Saves};

/// A short straight way on the map, from wherever the party is.
pub fn any_way(game: &Game, dice: &mut Dice) -> Command {
    let start = game.now().place.hex.unwrap_or(Hex(2, 2));
    let end = Hex(2 + dice.below(4) as i16, 2 + dice.below(5) as i16);
    Command::TakeWay { way: Way([start].into_iter().chain(start.line_to(end)).collect()), passed_by: vec![] }
}

fn any_map_command(game: &Game, dice: &mut Dice) -> Command {
    let Some(mut map) = game.0.state().map.as_deref().cloned() else { return Command::OpenMap(None) };
    let hexes: Vec<Hex> = game.now().plan.hexes_ahead().take(3).chain([Hex(3, 4)]).collect();
    let (hex, id) = (pick(dice, &hexes), SiteId(1 + dice.below(3)));
    let site = Site { read: "A standing stone.".into(), ..Site::new(map.number(hex)) };
    match dice.below(9) {
        0 => Command::PartyIsAt(hex),
        1 => Command::RemoveSites(vec![id]),
        2 => Command::MarkVisited(id, dice.below(2) == 0),
        3 => {
            map.hex = pick(dice, &[Days::ONE.scaled(1, 4), Days::ONE]);
            Command::EditMap(map)
        }
        4 => Command::RedrawMap(map.turned().unwrap()),
        _ => Command::PutSites(vec![site]),
    }
}

fn any_encounter_command(game: &Game, scene: leg::SceneId, dice: &mut Dice) -> Command {
    let times: Vec<_> = game.now().leg.iter().flat_map(|leg| &leg.checks).map(|check| check.time).collect();
    let table = pick(dice, &[TableKey::BuiltIn(0), TableKey::Own(TableId(1))]);
    let throw = pick(dice, &[Throw::ByTheApp, Throw::Total(2), Throw::Total(99)]);
    let answer = pick(dice, &[CheckAnswer::Called(20), CheckAnswer::Called(0), CheckAnswer::Quiet]);
    match dice.below(5) {
        0 | 1 if !times.is_empty() => Command::Check(CheckChoice::Answer(pick(dice, &times), answer)),
        2 => Command::Scene(scene, SceneChoice::Pick(table, throw)),
        3 => Command::RollTable(table, throw),
        _ => Command::AddTables(vec![rolled(
            "Wild",
            "d4",
            &["1 2d6 wolves", "2 Roll twice", "3 Roll on the Lost table"],
        )]),
    }
}

/// Half the time the obvious thing, so that journeys get somewhere; otherwise anything, sensible or not.
pub fn any_command(game: &Game, seed: u64) -> Command {
    let dice = &mut Dice::keyed(&[seed]);
    if let Some(command) = game.obvious().filter(|_| dice.below(2) == 0) {
        return command;
    }
    let someone = |dice: &mut Dice| CharacterId(1 + dice.below(6));
    let (who, terrain, by) = (someone(dice), TerrainId(dice.below(15) as u8), pick(dice, &[-1, -1, -3, 1, 6]));
    let asked = game.now().leg.iter().flat_map(|leg| &leg.asks).map(|ask| ask.roll);
    let roll = pick(dice, &asked.chain([save_of(who)]).collect::<Vec<_>>());
    let scenes = game.now().leg.iter().flat_map(|leg| &leg.scenes).map(|scene| scene.id);
    let scene = pick(dice, &scenes.chain([leg::SceneId::Drawn]).collect::<Vec<_>>());
    let gift = Gift { condition: ConditionId(dice.below(11) as u8), forgets: pick(dice, &Check::ALL) };
    let days = pick(
        dice,
        &[Days::ZERO, Days::ONE.scaled(1, 1000), Days::ONE.scaled(1, 3), Days::ONE, Days::whole(4), Days::whole(4_000)],
    );
    let id = game.now().plan.ahead.get(dice.below(3) as usize).map_or(StretchId::default(), |stretch| stretch.id);
    let edit = pick(
        dice,
        &[
            StretchEdit::Terrain(terrain),
            StretchEdit::Distance(days),
            StretchEdit::Road(true),
            StretchEdit::Stop(Stop::Settlement),
            StretchEdit::Mount(50),
            StretchEdit::HitPoints(Some(3)),
            StretchEdit::Danger(Danger::Deadly),
            StretchEdit::Name("Ünder <the> \"hill\" 🌲".into()),
        ],
    );
    let mut settings = Settings::clone(&game.0.state().settings);
    match dice.below(8) {
        5 | 6 => settings.set_checks_a_day(dice.below(7) as usize),
        7 => settings.gm_rolls_checks ^= true,
        0 => settings.rulebook.edition = Edition::Y2024,
        1 => settings.rulebook.one_level_a_leg ^= true,
        2 => settings.rulebook.events_in_three_checks ^= true,
        3 => settings.terrains[6].numbers.hit_die = pick(dice, &Die::ALL),
        _ => add_condition(&mut settings, "Odd"),
    }
    let changes = [
        Change::Join(Box::new(character("New", "Warlock", 1 + dice.below(21) as u8))),
        refit(who, character("Again", "Wizard", 1 + dice.below(20) as u8)),
        Change::LevelUp(who, 0),
        Change::Leave(who),
        Change::Present(who, by > 0),
        Change::HitDie(who, pick(dice, &Die::ALL), by),
        Change::Spend(
            who,
            pick(dice, &[Resource::Slots(1), Resource::Slots(10), Resource::Pact, Resource::Feature(0)]),
            by,
        ),
        Change::Exhaust(Some(who), by),
        Change::Give(Some(who), gift),
        Change::Extend(who, gift.condition),
        Change::Rest(pick(dice, &[Rest::Short, Rest::Long, Rest::Settlement])),
        Change::Restock { food: days, water: days },
        Change::Count { food: Some(days), water: None },
        Change::TrackSupplies(by < 0),
        Change::Clock(days),
        Change::StayInTown(days.ceil()),
        Change::SpeedShift(by),
    ];
    let verdict = [
        Verdict::Total { total: dice.below(35) as i16 - 5, natural_20: false },
        Verdict::Total { total: 1, natural_20: false },
        Verdict::Named(pick(dice, &Tier::ALL)),
        Verdict::Skipped,
        Verdict::Total { total: 20, natural_20: true },
    ];
    let crew = Order::Crew(pick(dice, &[Job::Navigate, Job::Camp]), Crew { roller: who, helper: Some(someone(dice)) });
    match dice.below(48) {
        42..48 => any_command_of_days_or_jobs(game, who, id, dice),
        38..42 => any_command_of_time_or_story(game, scene, dice),
        0..7 => Command::Change(pick(dice, &changes)),
        7..13 => Command::Enter(roll, pick(dice, &verdict), String::new()),
        13..16 => Command::Route(pick(
            dice,
            &[
                RouteEdit::Change(id, edit.clone()),
                RouteEdit::Change(id, edit),
                RouteEdit::Remove(id),
                RouteEdit::Move { id, later: true },
                RouteEdit::SettleWithin(id),
                RouteEdit::TurnBack,
            ],
        )),
        16 | 17 => Command::Route(RouteEdit::Add(Stretch::new(terrain, days))),
        18 | 19 => Command::Order(pick(dice, &[Order::Pace(Pace::Fast), Order::LegDays(days), crew])),
        33 | 34 => any_encounter_command(game, scene, dice),
        20 | 35 => Command::Settings(Box::new(settings)),
        21 => Command::Plan(PlanEdit::Mode(pick(dice, TravelMode::ALL))),
        22 => Command::Scene(
            scene,
            pick(
                dice,
                &[
                    SceneChoice::Swap,
                    SceneChoice::Skip,
                    SceneChoice::Later,
                    SceneChoice::Rewrite(event("Mine")),
                    SceneChoice::StopHere(by < 0),
                ],
            ),
        ),
        23 => Command::Night(pick(
            dice,
            &[
                NightChoice::Give(Some(who), Some(gift)),
                NightChoice::Roll { each: true },
                NightChoice::Recover(who, Some(Resource::Slots(2))),
            ],
        )),
        24 => plan_event(
            pick(
                dice,
                &[
                    Pin::Next,
                    Pin::Day(game.now().day + 1, None),
                    Pin::Day(game.now().day, Some(Hour::Night)),
                    Pin::Stretch(id),
                ],
            ),
            "Planned",
        ),
        25 => pick(
            dice,
            &[
                Command::Terrain(terrain),
                Command::Sky(Weather::Blizzard.into()),
                Command::RollHitPoints(id),
                Command::Roll(roll),
            ],
        ),
        26 => pick(
            dice,
            &[
                Command::Rule(vec![roll], Ruling { edge: Edge::Advantage, dc_shift: by }, String::new()),
                Command::Paint(vec![Hex(3, 3)], Paint::Terrain(Some(terrain))),
            ],
        ),
        27 if dice.below(3) == 0 => pick(
            dice,
            &[
                Command::CutShort(CutShort::ArriveNow),
                Command::CutShort(CutShort::ArriveAtOnce),
                Command::CutShort(CutShort::Abandon),
                Command::CampOnArrival(true),
            ],
        ),
        28 => pick(dice, &[Command::StayPut(by < 0), Command::BestCrews, Command::Boon(Boon::Advantage)]),
        29 => pick(dice, &[Command::Fate(who, Fate::TravelsNoFurther), game.worst_hardship()]),
        30 => note("A note\nof two lines", by < 0),
        31 => any_way(game, dice),
        32 => any_map_command(game, dice),
        _ => pick(dice, &[Command::SetOut, Command::SetOut, Command::Reverse(0)]),
    }
}

fn any_command_of_days_or_jobs(game: &Game, who: CharacterId, id: StretchId, dice: &mut Dice) -> Command {
    let transport = game.now().settings.transports.get(dice.below(6) as usize).cloned();
    let guide = Guide { name: "Wend".into(), ..Guide::default() }.character();
    let tuning = Tuning { pool_percent: pick(dice, &[1, 50, 400]), rest_at: Some(1), ..Tuning::of(game.0.state()) };
    let mut settings = Settings::clone(&game.now().settings);
    settings.transports[1].numbers.miles = 1 + dice.below(60) as u16;
    let all = [
        Command::RollOn,
        Command::Dusk(DuskChoice::MarchAnHour),
        Command::Order(Order::Forage(who, dice.below(4) > 0)),
        Command::Change(Change::TrackSupplies(true)),
        Command::Change(Change::Join(Box::new(guide))),
        Command::Route(RouteEdit::GoBy(transport.clone(), None)),
        Command::Route(RouteEdit::Change(id, StretchEdit::Transport(transport))),
        Command::Route(RouteEdit::Change(id, pick(dice, &[StretchEdit::River(true), StretchEdit::Downstream(true)]))),
        Command::Settings(Box::new(settings)),
        pick(dice, &[Command::Tune(tuning), Command::RestoreWrittenRules]),
    ];
    match game.now().question() {
        Some(Question::Dusk { .. }) => Command::Dusk(DuskChoice::MarchAnHour),
        Some(Question::Shortage(_)) => game.worst_hardship(),
        _ => pick(dice, &all),
    }
}

fn any_command_of_time_or_story(game: &Game, scene: leg::SceneId, dice: &mut Dice) -> Command {
    let today = game.now().day;
    let occasions = Timing::once(Pin::Next).occasions(game.now());
    let repeats = pick(dice, &occasions[1..]).0.repeats(game.now().settings.calendar.as_deref());
    let mark =
        Mark { page: game.0.state().live.pages.saturating_sub(dice.below(2) as usize), entry: dice.below(9) as usize };
    let reworded = Retell::Reword { text: pick(dice, &["", "Reworded."]).into(), ending: "So it ended.".into() };
    match dice.below(10) {
        0 => Command::Calendar(
            (dice.below(4) > 0).then(|| pick(dice, &Preset::ALL).calendar(today, Season::Winter).into()),
        ),
        1 if !repeats.is_empty() => {
            let (Timing { pin, schedule }, _) = pick(dice, &repeats);
            Command::PlanEvent(Planned { id: EventId::default(), pin, schedule, event: event("Dated") })
        }
        1 | 2 => crate::dated_events::schedule(Schedule::Every { days: 1 + dice.below(3) }, today, None),
        3 => Command::WeatherOn(today + dice.below(3), Some(pick(dice, &Weather::ALL).into())),
        4 | 5 => {
            Command::Scene(scene, pick(dice, &[SceneChoice::Ending("It ended.".into()), SceneChoice::BringBack(true)]))
        }
        6 => Command::EndEvening,
        _ => Command::Retell(mark, pick(dice, &[Retell::Swap, Retell::AsItWas, reworded])),
    }
}

/// Everything that a screen asks of a campaign.
pub fn look_at(game: &Game) {
    let now = game.now();
    for member in now.party.characters.iter().map(|character| &character.member) {
        assert!(member.hit_dice.left() <= member.level() && member.exhaustion <= 6);
        assert_eq!(member.hit_dice.sizes().map(|(_, pool)| pool.left()).sum::<u8>(), member.hit_dice.left());
        assert!(member.resources.iter().all(|(_, pool)| pool.left() <= pool.max()));
    }
    assert!(now.numbers.remaining() <= now.numbers.route.total());
    assert_eq!(now.sizes.len(), now.plan.ahead.len());
    assert!(game.view().rows.iter().all(|row| !row.sentence().contains('{')));
    let view = game.view();
    let listed: Vec<_> = view.steps.iter().flat_map(|step| &step.rows).collect();
    let is_let_pass = view.rows.iter().any(|row| row.sentence().contains("Going short has no effect"));
    let unlisted = [Some(LegStep::Night), is_let_pass.then_some(LegStep::GoingShort)];
    assert_eq!(
        listed,
        view.rows.iter().filter(|row| !unlisted.contains(&Some(row.step))).collect::<Vec<_>>(),
        "every row is under a step, once and in order"
    );
    let ids: HashSet<_> = view.steps.iter().map(|step| step.id).collect();
    assert_eq!(ids.len(), view.steps.len(), "steps are drawn by their ids");
    assert!(view.steps.iter().filter(|step| step.stage == Stage::Now).count() <= 1);
    for row in view.rows.iter().filter(|row| row.is_pending()) {
        let keypad = KeypadView::of(row, now).unwrap();
        assert!(row.dc.is_none_or(|dc| keypad.target.ends_with(&format!("DC {dc}"))));
    }
    let said = format!(
        "{:?} {:?} {:?}",
        view.rows.iter().map(|row| row.sentence()).collect::<Vec<_>>(),
        Status::of(&game.0),
        view.lines
    );
    let has_decimal =
        said.as_bytes().windows(3).any(|it| it[0].is_ascii_digit() && it[1] == b'.' && it[2].is_ascii_digit());
    assert!(!has_decimal && !view.lines.concat().contains('{'), "{said}");
    for scene in now.leg.iter().flat_map(|leg| &leg.scenes) {
        let card = present::leg::SceneView::of(scene, &game.0, Some(&BESTIARY));
        assert_eq!(card.result.is_some(), scene.event.is_some());
    }
    let paces = present::choices::paces(now).into_iter().map(|pace| pace.detail);
    assert_eq!(paces.collect::<HashSet<_>>().len(), 3, "each pace says how it differs");
    assert!(present::jobs::crews(now).iter().all(|job| job.helpers.len() <= job.rollers.len()));
    assert!(present::jobs::day_jobs(now).iter().all(|job| !(job.is_busy && job.is_watchful)));
    assert!(game.players().quarters <= 4);
    assert_eq!(present::weather::week_ahead(&game.0).len(), 7);
    assert!(now.planned.iter().all(|planned| !present::planned::when(planned, now).is_empty()));
    assert!(game.gate().leg().markdown().encode_utf16().count() <= 2_000);
    assert!(game.0.route_update().is_none() || now.plan.hexes_ahead().next().is_some());
    if let Ok(request) = ForecastRequest::of(game.0.state(), now) {
        let mut forecast = Forecast::new(request.question);
        forecast.run_until(1, 1);
        assert_eq!(forecast.tally().runs, 1);
    }
}

fn assert_way_is_in_one_piece(now: &Moment) {
    let hexes: Vec<Hex> = now.plan.trail().chain(now.plan.hexes_ahead()).collect();
    assert!(hexes.windows(2).all(|pair| pair[0].distance(pair[1]) <= 1), "{hexes:?}");
    assert!(now.plan.ahead.iter().all(|stretch| stretch.path.is_on_map() != stretch.path.hexes.is_empty()));
}

/// Each command is refused whole, or can be shown, undone, redone and saved.
pub fn keeps_a_campaign_whole(
    mut game: Game,
    seeds: &[u64],
    any: fn(&Game, u64) -> Command,
) -> Result<(), TestCaseError> {
    let mut saves = Saves::new(Memory::new());
    for &seed in seeds {
        let (before, pages) = (game.0.clone(), game.pages());
        if game.attempt(any(&game, seed)).is_err() {
            prop_assert_eq!(&game.0, &before, "a refused command changed something");
            continue;
        }
        look_at(&game);
        assert_way_is_in_one_piece(game.now());
        prop_assert_ne!(game.now().question(), Some(&Question::Over));
        if game.0 != before {
            let mut stepped = game.clone();
            prop_assert!(stepped.0.undo().is_some());
            prop_assert_eq!((stepped.0.state(), stepped.pages()), (before.state(), pages));
            prop_assert!(stepped.0.redo().is_some());
            prop_assert_eq!(&stepped.0, &game.0);
        }
        saves.save("id", &game.0, 0).unwrap();
        prop_assert_eq!(&saves.read("id").unwrap(), &game.0);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(48, 1))]

    #[test]
    fn any_commands_keep_a_campaign_whole(mode in 0..TravelMode::ALL.len(), seeds in prop::collection::vec(any::<u64>(), 60..120)) {
        keeps_a_campaign_whole(Game::sample(TravelMode::ALL[mode], 1), &seeds, any_command)?;
    }
}
