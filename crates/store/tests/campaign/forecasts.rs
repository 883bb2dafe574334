use crate::table::*;
use campaign::forecast::*;
use rules::{Bonus, Forecast};

fn request(game: &Game) -> ForecastRequest {
    ForecastRequest::of(game.0.state(), game.now()).unwrap()
}

fn answers(game: &Game) -> Vec<Answer> {
    let (mut job, mut answers) = (ForecastJob::new(request(game).question, true), Vec::new());
    while !job.is_done() {
        answers.extend(job.step());
    }
    answers
}

fn report(game: &Game) -> present::forecast::Report {
    present::forecast::report(&request(game), answers(game).last().unwrap())
}

#[test]
fn a_forecast_is_refined_repeatable_and_its_advice_does_what_it_says() {
    let mut game = Game::planned(TravelMode::ThreeChecks, vec![stretch(TerrainId::MOUNTAINS, 15)]);
    let mut guide = character("Cy", "Ranger", 5);
    guide.member.bonuses = Bonuses { con_save: Some(2), cartography: Some(6), survival: Some(6), wisdom: Some(3) };
    game.run(Command::Recruit(vec![guide]));
    let all = answers(&game);
    assert_eq!(
        all.iter().map(|it| (it.tally.runs, it.advice.is_some())).collect::<Vec<_>>(),
        [(500, false), (20_000, false), (20_000, true)]
    );
    assert_eq!(all, answers(&game));
    let (asked, last) = (request(&game), &all[2]);
    let (alarm, culprit) = present::forecast::report(&asked, last).warning.unwrap();
    assert!(alarm.starts_with("Someone dies on") && culprit.ends_with("in Mountains."), "{alarm} {culprit}");
    assert_eq!(last.advice.as_ref().unwrap().len(), 3);
    for (alternative, promised) in last.advice.as_ref().unwrap() {
        assert!(promised.share(promised.deaths) < last.tally.share(last.tally.deaths) - 0.02);
        game.run(asked.command(*alternative).unwrap());
        let mut forecast = Forecast::new(request(&game).question);
        forecast.run_until(promised.runs, u64::MAX);
        assert_eq!(forecast.tally(), promised, "{alternative:?}");
        game.0.undo();
    }
}

#[test]
fn a_journey_that_cannot_end_says_so_and_shows_no_arrival() {
    let mut game = Game::planned(TravelMode::JourneyHp, vec![stretch(TerrainId::SWAMP, 30)]);
    game.set(|it| (it.rulebook.criticals, it.terrains[12].numbers.navigation_dc) = (false, 40));
    let report = report(&game);
    assert_eq!(report.warning.unwrap().0, "The party never arrives on every trip.");
    assert_eq!((report.summary.as_str(), report.spreads.len(), report.bars.len()), ("No arrival in sight", 0, 0));
}

#[test]
fn a_forecast_goes_on_from_the_middle_of_a_leg_and_counts_deadline_and_supplies() {
    let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::DESERT, 1)]);
    game.stock_up(9);
    game.run(Command::Plan(PlanEdit::Deadline(Some(1))));
    game.change(Change::Count { food: Some(Days::ONE), water: None });
    game.call(&[15]);
    let report = report(&game);
    let figures: Vec<String> =
        report.spreads.iter().chain(&report.chances).map(|it| format!("{} {}", it.value, it.note)).collect();
    assert_eq!(
        figures,
        [
            "Day 1 nearly always",
            "1 roll nearly always",
            "0% someone exhausted",
            "0% someone dies",
            "100% chance of running out",
            "100% there by day 1"
        ]
    );
}

#[test]
fn exhaustion_that_the_open_leg_has_already_cost_is_no_longer_a_risk() {
    let risk = |days, one_level_a_leg| {
        let mut game = Game::under_way(TravelMode::ThreeChecks, vec![stretch(TerrainId::DESERT, days)]);
        game.set(|it| it.rulebook.one_level_a_leg = one_level_a_leg);
        game.spend_hit_dice(ADA, 5);
        game.call(&[1]);
        assert_eq!(game.member(ADA).exhaustion, 1);
        let tally = answers(&game).pop().unwrap().tally;
        tally.share(tally.exhausted)
    };
    assert_eq!((risk(1, false), risk(1, true)), (0.0, 0.0));
    // With a second day there is a camp, where only the mercy setting spares her another level.
    let (capped, uncapped) = (risk(2, true), risk(2, false));
    assert!(0.0 < capped && capped + 0.05 < uncapped && uncapped < 0.99, "{capped} {uncapped}");
}

#[test]
fn a_forecast_names_the_bonuses_that_it_lacks() {
    let mut game = Game::planned(TravelMode::JourneyHp, vec![stretch(TerrainId::BOG, 3)]);
    let mut ada = character("Ada", "Cleric", 5);
    ada.member.bonuses = Bonuses { survival: Some(9), ..Bonuses::default() };
    game.change(refit(ADA, ada));
    assert_eq!(ForecastRequest::of(game.0.state(), game.now()).unwrap().missing, [(ADA, Bonus::Wisdom)]);
}
