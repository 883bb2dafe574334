//! A forecast's answer, in words and figures.

mod report;
mod spread;

pub use report::{Advice, Bar, Figure, Report, Trail};

use crate::dates::Dates;
use crate::journal::Writer;
use crate::words::{self, percent};
use crate::{Named, amounts};
use campaign::forecast::{Answer, ForecastRequest};
use campaign::journal::Names;
use campaign::party::Order;
use rules::{Alternative, Outlook, Question, Tally};
use spread::{Spread, bars};

pub fn report(request: &ForecastRequest, answer: &Answer) -> Report {
    let ForecastRequest { settings, .. } = request;
    let names = request.party.characters.iter().map(|character| character.sheet.name.clone()).collect();
    let places = request.stretches.iter().map(|stretch| stretch.title(settings).into()).collect();
    Reporter { request, dates: Dates::of(settings), names, places }.report(answer)
}

/// "Rook navigates with Ilse; Vex camps".
pub(crate) fn crews(request: &ForecastRequest) -> String {
    let journey = &request.question.journey;
    let names = Names::of_party(&request.party);
    let mode = journey.travel_mode();
    let writer = Writer { settings: &request.settings, names: &names, mode };
    let crews =
        mode.jobs().filter_map(|(job, _)| Some(Order::Crew(job, request.party.crew_at(journey.orders.crew(job))?)));
    crews.map(|order| writer.order(order)).collect::<Vec<_>>().join("; ")
}

/// A question, with the names of its places in the party and on the route.
struct Reporter<'a> {
    request: &'a ForecastRequest,
    dates: Dates<'a>,
    names: Vec<String>,
    places: Vec<String>,
}

impl Reporter<'_> {
    fn report(&self, Answer { tally, advice }: &Answer) -> Report {
        let journey = &self.request.question.journey;
        let trail = |(who, member): (usize, &rules::Member)| {
            let start = journey.route.covered(journey.progress.position) as f64 / journey.route.total().max(1) as f64;
            let later = tally.hit_dice_along(who).filter(|&(along, _)| along > start);
            let points = [(start, f64::from(member.hit_dice.left()))].into_iter().chain(later).collect();
            Trail { name: self.names[who].clone(), most: member.level(), points }
        };
        let advice =
            advice.as_ref().map(|all| all.iter().filter_map(|(it, tried)| self.advice(*it, tally, tried)).collect());
        let summary = self.summary(tally);
        Report {
            spreads: self.spreads(tally),
            chances: self.chances(tally),
            chance_of_death: tally.share(tally.deaths),
            provisions: self.provisions(tally),
            bars: bars(tally, self.request.days_before, self.dates),
            warning: self.warning(tally),
            trails: journey
                .present()
                .filter(|(_, it)| !it.is_guide && journey.travel_mode().takes_hit_dice())
                .map(trail)
                .collect(),
            advice,
            outlook: self.punctuality(tally).map_or(words::uncapitalised_start(&summary), Into::into),
            summary,
            arrival: Spread::of(&tally.arrival_day, self.request.days_before).map(|days| (days.middle, days.high)),
            assumptions: self.assumptions(tally.runs),
        }
    }

    fn summary(&self, tally: &Tally) -> String {
        match Spread::of(&tally.arrival_day, self.request.days_before) {
            Some(Spread { low, middle, high }) if low < high => {
                format!("Arrival around {}, usually {}", self.dates.day(middle), self.dates.between(low, high))
            }
            Some(Spread { middle, .. }) => format!("Arrival on {}", self.dates.day(middle)),
            None => "No arrival in sight".into(),
        }
    }

    /// Of the runs that arrive at all. `None` with no deadline, or once it has passed.
    fn punctuality(&self, tally: &Tally) -> Option<&'static str> {
        let deadline = self.request.question.deadline?;
        let arrivals = tally.arrival_day.buckets().map(|(_, runs)| runs).sum::<u32>();
        let verdict = match f64::from(tally.on_time) / f64::from(arrivals.max(1)) {
            0.75.. => "likely on time",
            0.25.. => "may be late",
            _ => "likely late",
        };
        (arrivals > 0 && !self.request.question.journey.progress.elapsed.reaches(deadline)).then_some(verdict)
    }

    fn spreads(&self, tally: &Tally) -> Vec<Figure> {
        let journey = &self.request.question.journey;
        let has_events = journey.rulebook.draws_events(journey.travel_mode()) || journey.rulebook.encounters.is_on();
        let figures = [
            Spread::of(&tally.arrival_day, self.request.days_before)
                .map(|days| days.figure(words::capitalised(&self.dates.day(days.middle)), self.dates)),
            Spread::of(&tally.events, 0)
                .filter(|_| has_events)
                .map(|it| it.figure(words::count(it.middle, "event", "events"), Dates(None))),
            Spread::of(&tally.rolls, 0)
                .map(|rolls| rolls.figure(words::count(rolls.middle, "roll", "rolls"), Dates(None))),
        ];
        figures.into_iter().flatten().collect()
    }

    fn chances(&self, tally: &Tally) -> Vec<Figure> {
        let Question { journey, deadline, .. } = &self.request.question;
        let chance = |count, note: &str| Figure { value: percent(tally.share(count)), note: note.into() };
        let can_harm = journey.travel_mode().takes_hit_dice();
        let figures = [
            can_harm.then(|| chance(tally.exhausted, "someone exhausted")),
            can_harm.then(|| chance(tally.deaths, "someone dies")),
            journey.supplies.map(|_| chance(tally.ran_out, "chance of running out")),
            deadline.map(|days| {
                chance(tally.on_time, &format!("there by {}", self.dates.day(self.request.days_before + days.ceil())))
            }),
        ];
        figures.into_iter().flatten().collect()
    }

    fn provisions(&self, tally: &Tally) -> Option<String> {
        let stock = self.request.question.journey.supplies?;
        let (food, water) = (tally.food_needed.ceiling(0.9)?, tally.water_needed.ceiling(0.9)?);
        let has_food = words::number(stock.food.to_f64());
        let has_water = words::number(stock.water.to_f64());
        let rations = words::count(food, "ration", "rations");
        Some(format!(
            "For nine trips in ten, carry {rations} of food and {water} of water. The party has {has_food} and {has_water}."
        ))
    }

    /// Its first sentence is the alarm, and its second says who and where.
    fn warning(&self, tally: &Tally) -> Option<(String, String)> {
        let trips = |count: u32| match (tally.share(count) * 100.0).round() as u32 {
            0 => "fewer than 1 trip in 100".into(),
            100 if count == tally.runs => "every trip".into(),
            100 => "nearly every trip".into(),
            trips => words::count(trips, "trip", "trips") + " in 100",
        };
        let most = |counts: &[u32], names: &[String]| {
            counts.iter().zip(names).max_by_key(|it| it.0).map(|it| it.1.clone()).unwrap_or_default()
        };
        let culprit =
            |of: &[u32], at: &[u32]| format!("Most often {}, in {}.", most(of, &self.names), most(at, &self.places));
        if tally.never_arrive() > tally.runs / 100 {
            let why = "They are still on the road far past the planned length. Check the navigator and the DCs.";
            Some((format!("The party never arrives on {}.", trips(tally.never_arrive())), why.into()))
        } else if tally.deaths > tally.runs / 200 {
            Some((format!("Someone dies on {}.", trips(tally.deaths)), culprit(&tally.deaths_of, &tally.deaths_in)))
        } else {
            let alarm = format!("Someone is exhausted on {}.", trips(tally.exhausted));
            (tally.exhausted > tally.runs / 20).then(|| (alarm, culprit(&tally.exhausted_of, &tally.exhausted_in)))
        }
    }

    fn advice(&self, alternative: Alternative, plan: &Tally, tried: &Tally) -> Option<Advice> {
        let label = match alternative {
            Alternative::Crews { .. } => {
                crews(&ForecastRequest { question: self.request.question.with(alternative), ..self.request.clone() })
            }
            Alternative::Pace(pace) => format!("Keep a {} pace", pace.name().to_lowercase()),
            Alternative::LegDays(days) => format!("Make each leg {}", amounts::days(days)),
            Alternative::SettlementAfter(at) => format!("Rest in a settlement after {}", self.places.get(at)?),
            Alternative::SettlementWithin(at) => {
                format!("Rest in a settlement half-way through {}", self.places.get(at)?)
            }
            Alternative::CampEases => "House rule: each camp removes a level of exhaustion".into(),
            Alternative::OneLevelALeg => "House rule: one level of exhaustion a leg at most".into(),
            _ => return None,
        };
        let moved = |of: fn(&Tally) -> u32, what: &str| {
            let (before, after) = (percent(plan.share(of(plan))), percent(tried.share(of(tried))));
            (before != after).then(|| format!("{after} {what}"))
        };
        let harm = moved(|it| it.deaths, "die").or_else(|| moved(|it| it.exhausted, "exhausted"));
        let days = plan.mean_days().zip(tried.mean_days()).map(|(before, after)| (after - before).round() as i32);
        let days = days
            .filter(|&days| days != 0)
            .map(|days| format!("{} {}", words::signed(days), if days.abs() == 1 { "day" } else { "days" }));
        let effects = [
            harm,
            moved(|it| it.on_time, "on time"),
            moved(|it| it.ran_out, "run out"),
            moved(Tally::never_arrive, "never arrive"),
            days,
        ];
        Some(Advice { alternative, label, effect: effects.into_iter().flatten().collect::<Vec<_>>().join(" · ") })
    }

    fn assumptions(&self, runs: u32) -> String {
        let Question { journey, outlook, fights, seasons, .. } = &self.request.question;
        let weather = match outlook {
            Outlook::Fixed(sky) => format!("{} weather", sky.weather.name()),
            Outlook::Drawn(climate, _) if !seasons.is_empty() => format!("{} weather by the date", climate.name()),
            Outlook::Drawn(climate, season) => format!("{} {} weather", climate.name(), season.name()),
        };
        let rests = match journey.orders.rest_at {
            _ if journey.travel_mode().rules().leg_is_a_day => "no forced march",
            _ if journey.travel_mode().rules().long_rests => "a long rest after each leg",
            Some(_) => "great results pick speed, conditions are rolled, rest days as tuned",
            None => "great results pick speed, conditions are rolled, rests only in settlements",
        };
        let supplies = if journey.supplies.is_some() {
            " Nothing is bought on the way, and going short costs nothing."
        } else {
            ""
        };
        let fights = match fights.percent_of_legs.min(fights.hit_dice) {
            0 => "nothing spent in fights".into(),
            _ => {
                format!("fights cost {} each on {}% of legs", words::hit_dice(fights.hit_dice), fights.percent_of_legs)
            }
        };
        let checks = if journey.rulebook.encounters.daily.is_empty() {
            ""
        } else {
            " Events include the encounter checks that hit."
        };
        format!(
            "From {} runs: jobs, pace and legs as set, {}, {rests}, {fights}.{checks}{supplies}",
            words::thousands(runs.into()),
            weather.to_lowercase()
        )
    }
}
