//! Turns a case into calls on the rules, and the outcome into JSON. The format is in `docs/development.md`.

mod script;

use rules::*;
use script::{CONDITIONS, Script, Scripted};
use serde::Deserialize;
use serde_json::{Value, json};
use std::error::Error;

const FAVORED: TerrainId = TerrainId(1);

#[derive(Deserialize)]
struct Case {
    mode: TravelMode,
    exhaustion_rules: u16,
    leg_days: Option<f64>,
    party: Vec<Character>,
    route: Vec<Ground>,
    #[serde(default)]
    legs: Vec<Script>,
    forecast: Option<Script>,
}

#[derive(Deserialize)]
struct Character {
    level: u8,
    hit_dice: u8,
    exhaustion: u8,
    #[serde(flatten)]
    bonuses: Bonuses,
    proficient: Vec<String>,
    slots_max: Vec<u8>,
    slots: Vec<u8>,
}

#[derive(Deserialize)]
struct Ground {
    days: f64,
    biome: Option<Biome>,
    dc: u8,
    forage_dc: Option<u8>,
    hit_die: Option<u8>,
    danger_die: Option<u8>,
    road: bool,
    favored: bool,
}

/// The answer to one line. A forecast question is played `runs` times.
pub fn answer(line: &str, runs: u32) -> Result<Value, Box<dyn Error>> {
    let case: Case = serde_json::from_str(line)?;
    let mut journey = case.journey()?;
    if let Some(script) = &case.forecast {
        script.give_orders(&mut journey);
        let mut forecast = Forecast::new(Question::new(journey, Outlook::Fixed(script.sky())));
        forecast.run_until(runs, u64::MAX);
        let tally = forecast.tally();
        return Ok(json!({
            "mean_days": tally.mean_days(),
            "mean_legs": tally.mean_legs(),
            "p_exhausted": tally.share(tally.exhausted),
            "p_death": tally.share(tally.deaths),
        }));
    }
    let mut results = Vec::new();
    for script in &case.legs {
        script.give_orders(&mut journey);
        let mut table = Scripted::new(script);
        let Some(mut leg) = Leg::set_out(&journey, &mut table) else { break };
        let played = leg.finish(&mut journey, &mut table);
        if played == Err(Halt::Waiting) {
            return Err(format!("leg {} lacks a roll or choice for {:?}", results.len() + 1, leg.next_step()).into());
        }
        results.push(case.report(&journey, table));
        if played.is_err() {
            break;
        }
    }
    Ok(results.into())
}

impl Case {
    fn journey(&self) -> Result<Journey, Box<dyn Error>> {
        let mut book = Rulebook::default();
        book.edition = serde_json::from_value(self.exhaustion_rules.to_string().into())?;
        let stretches = self.route.iter().map(Ground::stretch).collect::<Option<_>>();
        let route = Route::for_mode(self.mode, stretches.ok_or("a stretch has an impossible length or die")?);
        let mut journey = Journey::new(book, route, self.party.iter().map(Character::member).collect());
        journey.orders.leg_days = Days::from_f64(self.leg_days.unwrap_or(1.0)).ok_or("leg_days is out of range")?;
        // A case leaves supplies out, and foraging needs them on. Running short has no effect unless the table gives one.
        journey.supplies = (self.mode == TravelMode::DayByDay).then(Supplies::default);
        Ok(journey)
    }

    fn report(&self, journey: &Journey, table: Scripted) -> Value {
        let party = journey.party.iter().zip(&self.party).map(|(member, character)| {
            let mut conditions: Vec<_> = member.conditions.iter().map(|id| CONDITIONS[usize::from(id.0)]).collect();
            conditions.sort_unstable();
            let slots = member.resources.slots.iter().take(character.slots_max.len());
            json!({
                "hit_dice": member.hit_dice.left(),
                "exhaustion": member.exhaustion,
                "conditions": conditions,
                "slots": slots.map(|pool| pool.left()).collect::<Vec<_>>(),
            })
        });
        let has_pool = self.mode.rules().has_pool;
        let mut report = json!({
            "travel": (!table.travel.is_empty()).then_some(table.travel),
            "navigate": table.navigate,
            "camp": table.camp,
            "days": journey.progress.elapsed.to_f64(),
            "remaining": if has_pool { journey.remaining() as f64 } else { journey.days_ahead().to_f64() },
            "party": party.collect::<Vec<_>>(),
        });
        if self.mode == TravelMode::DayByDay {
            report["found"] = table.found.into();
            remove(&mut report, &["travel", "camp"]);
            report["party"].as_array_mut().into_iter().flatten().for_each(|member| remove(member, &["conditions"]));
        }
        report
    }
}

fn remove(object: &mut Value, keys: &[&str]) {
    if let Some(object) = object.as_object_mut() {
        object.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

impl Character {
    fn member(&self) -> Member {
        let knows = |name: &str| self.proficient.iter().any(|known| known == name);
        // A case's bonuses are finished, and favored terrain adds nothing to an expert's.
        let skill = |name| if knows(name) { Skill::Expert } else { Skill::Untrained };
        let mut member = Member::new(self.level);
        member.hit_dice = vec![(Die::D8, Pool::new(self.hit_dice, self.level))].into();
        (member.exhaustion, member.bonuses, member.favored) = (self.exhaustion, self.bonuses, vec![FAVORED]);
        member.training =
            Training { cartography: skill("cartography"), survival: skill("survival"), cooking: knows("cooking") };
        for (pool, (&left, &max)) in member.resources.slots.iter_mut().zip(self.slots.iter().zip(&self.slots_max)) {
            *pool = Pool::new(left, max);
        }
        member
    }
}

impl Ground {
    fn stretch(&self) -> Option<Stretch> {
        let mut terrain = Terrain::standard(if self.favored { FAVORED } else { TerrainId(0) });
        terrain.biome = self.biome.unwrap_or(terrain.biome);
        terrain.hit_die = self.hit_die.map_or(Some(terrain.hit_die), Die::with_sides)?;
        terrain.navigation_dc = self.dc;
        terrain.own_daily_navigation_dc = Some(self.dc);
        terrain.own_foraging_dc = self.forage_dc;
        let mut stretch = Stretch::new(terrain, Days::from_f64(self.days).filter(|&days| days > Days::ZERO)?);
        if let Some(sides) = self.danger_die {
            stretch.danger = Danger::ALL.into_iter().find(|danger| danger.die().sides() == sides)?;
        }
        stretch.road = self.road;
        Some(stretch)
    }
}
