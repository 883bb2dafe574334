//! Modes as lists of steps, stopping a march short, and the rules that sit beside them.

use rules::*;

/// Succeeds at everything, deals `damage`, and stops the march at `stop`.
#[derive(Default)]
struct Steady {
    damage: i16,
    stop: Option<Days>,
    has_scenes: bool,
    marches: Vec<March>,
    damage_rollers: Vec<usize>,
}

impl Table for Steady {
    fn sky(&mut self, _: &Stretch) -> Sky {
        Sky::default()
    }

    fn test(&mut self, _: &Test) -> Option<Verdict> {
        Some(Verdict::Named(Tier::Success))
    }

    fn damage(&mut self, damage: &Damage) -> Option<i16> {
        self.damage_rollers.push(damage.who);
        Some(self.damage)
    }

    fn boon(&mut self) -> Option<Boon> {
        Some(Boon::Speed)
    }

    fn stop_at(&mut self, march: &March, _: &Route) -> Option<Days> {
        self.marches.push(*march);
        self.stop
    }

    fn has_scenes(&mut self, _: LegStep) -> bool {
        self.has_scenes
    }

    fn settle_camp(&mut self, _: bool, _: Option<Mood>) -> bool {
        true
    }

    fn resource(&mut self, _: usize, _: &Member, _: &Rulebook) -> Option<Resource> {
        None
    }

    fn condition(&mut self, _: usize, _: Mood) -> Option<Gift> {
        None
    }
}

fn forest(mode: TravelMode, days: &[u32], party: usize) -> Journey {
    let stretch = |&days: &u32| Stretch::new(Terrain::standard(TerrainId::FOREST), Days::whole(days));
    Journey::new(
        Rulebook::default(),
        Route::for_mode(mode, days.iter().map(stretch).collect()),
        vec![Member::new(5); party],
    )
}

/// Each step at which the leg stands as it is advanced, as `read` gives it.
fn walked<T>(journey: &mut Journey, table: &mut Steady, read: fn(&Leg) -> T) -> Vec<T> {
    let mut leg = Leg::set_out(journey, table).unwrap();
    let mut steps = Vec::new();
    while leg.next_step() != LegStep::Done {
        assert!(steps.len() < 20, "{:?} is never taken", leg.next_step());
        steps.push(read(&leg));
        leg.advance(journey, table).unwrap();
    }
    steps
}

#[test]
fn every_mode_lists_its_steps_in_order_and_plays_them_to_the_end() {
    for &mode in TravelMode::ALL {
        for (stay_put, listed) in [(false, mode.rules().steps), (true, mode.rules().steps_in_place)] {
            assert!(listed.is_sorted_by(|a, b| a < b), "{mode:?}");
            let mut journey = forest(mode, &[9], 2);
            journey.orders.stay_put = stay_put;
            let taken = walked(&mut journey, &mut Steady { has_scenes: true, ..Steady::default() }, Leg::next_step);
            let idle = {
                use LegStep::*;
                [March, Boon, Forage, Finds, Arrival, GoingShort, Hunger]
            };
            let expected: Vec<_> = listed.iter().copied().filter(|step| !idle.contains(step)).collect();
            assert_eq!(taken, expected, "{mode:?}");
        }
    }
}

#[test]
fn a_table_that_knows_nothing_of_scenes_meets_the_first_releases_steps() {
    use Step::*;
    let steps = |mode: Mode, stay_put| {
        let mut journey = forest(mode.into(), &[9], 2);
        journey.orders.stay_put = stay_put;
        walked(&mut journey, &mut Steady::default(), Leg::step)
    };
    assert_eq!(steps(Mode::ThreeChecks, false), [Travel, Navigate, Event, Camp, Night]);
    assert_eq!(steps(Mode::JourneyHp, false), [Navigate, Damage, Event]);
    assert_eq!(steps(Mode::Combined, false), [Travel, Navigate, Damage, Event, Camp, Night]);
    assert_eq!(steps(Mode::Combined, true), [Travel, Camp, Night]);
    assert_eq!(steps(Mode::JourneyHp, true), [Travel]);
}

#[test]
fn stopping_short_gives_back_ground_time_and_supplies_and_cancels_an_arrival() {
    let mut journey = forest(TravelMode::ThreeChecks, &[1, 3], 2);
    let mut supplies = Supplies::default();
    supplies.food = Days::whole(20);
    (journey.supplies, journey.orders.leg_days) = (Some(supplies), Days::whole(7));
    let mut table = Steady { stop: Some(Hour::Midday.on(2)), ..Steady::default() };
    let steps = walked(&mut journey, &mut table, Leg::next_step);
    assert_eq!(steps, [LegStep::Travel, LegStep::Scenes, LegStep::Camp, LegStep::Night]);
    assert_eq!((journey.progress.elapsed.to_f64(), journey.days_ahead().to_f64()), (1.5, 2.5));
    assert_eq!(journey.supplies.unwrap().food, Days::whole(17));
    assert_eq!(table.marches[0].time_in(&journey.route, 0), Some(Days::ZERO..Days::ONE));
    assert_eq!(table.marches[0].stretch_at(&journey.route, Hour::Dusk.on(2)), Some(1));
}

#[test]
fn stopping_short_in_a_pool_keeps_the_whole_hit_points_covered_by_then() {
    // Ten days of forest are 45 HP, so 27 take six days, and a day and a half is worth 6.75.
    let mut journey = forest(TravelMode::JourneyHp, &[10], 1);
    walked(&mut journey, &mut Steady { damage: 27, stop: Some(Hour::Midday.on(2)), ..Steady::default() }, Leg::step);
    assert_eq!((journey.progress.elapsed.to_f64(), journey.remaining()), (1.5, 39));
}

#[test]
fn a_hit_stays_with_its_navigator_and_the_best_survival_stands_in() {
    let mut journey = forest(TravelMode::JourneyHp, &[30], 4);
    for (member, survival) in journey.party.iter_mut().zip([7, 1, 1, 3]) {
        member.bonuses.survival = Some(survival);
    }
    journey.party[3].training.survival = Skill::Proficient;
    let table = &mut Steady::default();
    let mut leg = Leg::set_out(&journey, table).unwrap();
    leg.advance(&mut journey, table).unwrap();
    assert_eq!(leg.remove_member(&mut journey, 0), None);
    journey.party[0].present = false;
    leg.finish(&mut journey, table).unwrap();
    assert_eq!(table.damage_rollers, [0]);
    assert_eq!(leg.crew(&journey, Check::Navigate).roller, 3);
}

#[test]
fn a_long_rest_ends_conditions() {
    let mut journey = forest(TravelMode::JourneyHp, &[9], 1);
    journey.party[0].receive(&Rulebook::default(), Gift { condition: ConditionId::HUNGRY, forgets: Check::Travel });
    assert_eq!(journey.rests_on_offer(), [Rest::Long]);
    journey.rest(Rest::Long);
    assert_eq!((journey.party[0].conditions.iter().count(), journey.rests_on_offer()), (0, vec![]));
}

#[test]
fn a_table_that_knows_nothing_of_going_short_meets_no_further_step() {
    let [fed, starving] = [None, Some(Supplies::default())].map(|supplies| {
        let mut journey = forest(TravelMode::Combined, &[9], 2);
        journey.supplies = supplies;
        walked(&mut journey, &mut Steady::default(), Leg::step)
    });
    assert_eq!(fed, starving);
}

#[test]
fn a_2024_short_rest_returns_one_use_of_four_features() {
    let names = ["Rage", "Second Wind", "Wild Shape", "Channel Divinity: Turn Undead", "Indomitable", "Rage of Ages"];
    for (edition, expected) in [(Edition::Y2014, [0; 6]), (Edition::Y2024, [1, 1, 1, 1, 0, 0])] {
        let mut member = Member::new(9);
        member.resources.features =
            names.map(|name| Feature { name: name.into(), uses: Pool::new(0, 3), short_rest: false }).into();
        member.rest(Rest::Short, edition);
        assert!(member.resources.features.iter().map(|it| it.uses.left()).eq(expected), "{edition:?}");
    }
}

#[test]
fn every_hour_of_the_march_reads_back_as_itself() {
    for &hour in Hour::ALL.iter().filter(|&&hour| hour != Hour::Night) {
        assert_eq!(Hour::at(hour.on(17)), (17, hour));
    }
    assert_eq!(Hour::Night.on(17), Days::whole(17));
}

#[test]
fn a_party_may_decide_to_stay_until_the_leg_takes_its_first_step() {
    let (mut journey, table) = (forest(TravelMode::ThreeChecks, &[5], 2), &mut Steady::default());
    let mut leg = Leg::set_out(&journey, table).unwrap();
    journey.orders.stay_put = true;
    leg.finish(&mut journey, table).unwrap();
    assert_eq!((journey.progress.elapsed, journey.days_ahead()), (Days::ONE, Days::whole(5)));
}

#[test]
fn a_navigator_who_is_taken_out_of_the_list_leaves_the_damage_to_another() {
    let (mut journey, table) = (forest(TravelMode::JourneyHp, &[5], 2), &mut Steady::default());
    journey.orders.navigate = Crew { roller: 1, helper: None };
    let mut leg = Leg::set_out(&journey, table).unwrap();
    leg.advance(&mut journey, table).unwrap();
    journey.party.pop();
    leg.finish(&mut journey, table).unwrap();
    assert_eq!(table.damage_rollers, [0]);
}
