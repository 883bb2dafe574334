//! Format 1's open leg, as format 2's inputs.

use super::journal::Notes;
use super::tables::Tables;
use super::{Old, character, character_id, items, text, with};
use campaign::journal::Anchor;
use campaign::leg::{Input, Roll};
use campaign::{Campaign, limits, to_json};
use rules::{Job, LegStep};
use serde_json::{Value, json};

/// Format 1 kept the two crews in this order.
const JOBS: [Job; 2] = [Job::Navigate, Job::Camp];

#[derive(Clone)]
pub(super) struct OpenLeg {
    pub inputs: Value,
    pub crews: Vec<Value>,
    /// The planned events, with any rewrite that was made on the table.
    pub planned: Vec<Value>,
    /// How many characters joined in the leg.
    pub joined: usize,
    pub last_stretch_id: u64,
}

/// The one key of an enum's JSON, and its content.
fn variant(value: &Value) -> (&str, &Value) {
    match value.as_object().and_then(|object| object.iter().next()) {
        Some((name, content)) => (name, content),
        None => (text(value), value),
    }
}

fn crew(old: &Value) -> Value {
    json!({ "roller": character_id(&old["roller"]), "helper": character_id(&old["helper"]) })
}

fn step(old_step: &str, old: &Old) -> LegStep {
    match old_step {
        "travel" => LegStep::Travel,
        "navigate" if old.plan["mode"] == "three_checks" => LegStep::Orientation,
        "navigate" => LegStep::Navigation,
        "damage" => LegStep::Damage,
        "boon" => LegStep::Boon,
        "event" => LegStep::Scenes,
        "arrival" => LegStep::Arrival,
        "camp" => LegStep::Camp,
        "night" => LegStep::Night,
        _ => LegStep::Done,
    }
}

/// A job's roll did not say whose it was. It is taken to be the ordered roller's, or nobody's.
fn roll(old_roll: &Value, old: &Old) -> Value {
    let (name, place) = variant(old_roll);
    let step = step(name, old);
    let holder = JOBS.iter().position(|&job| step.job() == Some(job)).map(|at| &old.live["crews"][at]["roller"]);
    json!({ "step": step, "who": character_id(holder.unwrap_or(place)).as_u64().unwrap_or(0) })
}

/// The terms were a sentence: "advantage +d4 −2", or "3d8, pace +2".
fn basis(terms: &str) -> Value {
    let number = |word: &str| word.replace('−', "-").parse::<i64>().unwrap_or(0);
    if let Some((dice, pace)) = terms.split_once(", pace ") {
        let (count, sides) = dice.split_once('d').unwrap_or_default();
        return json!({ "damage": { "count": number(count), "die": format!("d{sides}"), "pace": number(pace) } });
    }
    let words: Vec<&str> = terms.split(' ').collect();
    let edge = words.first().copied().filter(|word| word.ends_with("advantage")).unwrap_or("straight");
    let shift = words.last().copied().map_or(0, number);
    json!({ "check": { "edge": edge, "plus_d4": words.contains(&"+d4"), "minus_d4": words.contains(&"−d4"), "shift": shift } })
}

fn answer(old: &Value) -> Value {
    match variant(old) {
        ("called", it) => json!({ "called": with(it, [("basis", basis(text(&it["terms"])))]) }),
        ("dice", it) => json!({ "dice": with(it, [("die", json!(format!("d{}", it["sides"])))]) }),
        _ => old.clone(),
    }
}

/// Pairs of a place and something, by id.
fn by_id(pairs: &Value) -> Vec<Value> {
    items(pairs).iter().map(|pair| json!([character_id(&pair[0]), pair[1]])).collect()
}

impl OpenLeg {
    pub fn of(old: &Old, tables: &Tables, notes: &mut Notes) -> Self {
        let trip = &old.live["trip"];
        let crews = JOBS.iter().zip(items(&old.live["crews"])).filter(|(_, crew)| !crew.is_null());
        let mut leg = Self {
            inputs: Value::Null,
            crews: crews.map(|(job, old)| json!([job, crew(old)])).collect(),
            planned: items(&old.plan["planned"]).iter().map(planned).collect(),
            joined: 0,
            last_stretch_id: old.plan["last_id"].as_u64().unwrap_or(0),
        };
        if trip.is_null() {
            items(&old.live["loose"]).iter().for_each(|entry| _ = notes.remark(entry, Anchor::NextJourney));
            return leg;
        }
        let inputs = &trip["inputs"];
        let keyed = |list: &str, value: fn(&Value) -> Value| -> Vec<Value> {
            items(&inputs[list]).iter().map(|pair| json!([roll(&pair[0], old), value(&pair[1])])).collect()
        };
        let next_orders = [("pace", "next_pace"), ("leg_days", "next_leg_days")].into_iter();
        let next_orders =
            next_orders.filter(|(_, old)| !inputs[old].is_null()).map(|(new, old)| json!({ new: inputs[old] }));
        let (scenes, held) = leg.scenes(old, tables);
        let is_out = |ration: &str| trip["ran_out"] == true && old.live["supplies"][ration] == 0;
        leg.inputs = json!({
            "sky": inputs["sky"],
            "stays_put": old.live["orders"]["stay_put"],
            "answers": keyed("answers", answer),
            "rulings": keyed("rulings", Value::clone),
            "boon": inputs["boon"],
            "scenes": scenes,
            "planned_at": held,
            "camps_on_arrival": inputs["camps_on_arrival"],
            "night": {
                "recoveries": by_id(&inputs["recoveries"]),
                "gifts": by_id(&inputs["gifts"]),
                "gift_rolls": inputs["gift_rolls"],
                "gift_each": inputs["gift_each"],
            },
            "earlier_shortage": { "food": is_out("food"), "water": is_out("water") },
            "intents": leg.intents(old, notes),
            "route_edits": leg.route_edits(&inputs["route_edits"]),
            "next_orders": next_orders.collect::<Vec<_>>(),
        });
        leg
    }

    fn intents(&mut self, old: &Old, notes: &mut Notes) -> Vec<Value> {
        let mut intents = Vec::new();
        let mut add = |point: Value, meaning: Value| {
            intents.push(json!({ "id": intents.len(), "point": point, "meaning": meaning }))
        };
        for entry in items(&old.live["loose"]) {
            add(json!({}), json!({ "remark": notes.remark(entry, Anchor::Marked) }));
        }
        for pair in items(&old.live["trip"]["inputs"]["changes"]) {
            let step = step(text(&pair[0]["step"]), old);
            let saved = pair[0]["saves"].as_u64().filter(|_| step == LegStep::Travel).unwrap_or(0);
            let saves: Vec<_> =
                (0..limits::PARTY).filter(|place| saved >> place & 1 == 1).map(|place| place + 1).collect();
            let meaning = match variant(&pair[1]) {
                ("remark", entry) => json!({ "remark": notes.remark(entry, Anchor::Marked) }),
                (name, content) => json!({ "change": self.change(name, content, old) }),
            };
            add(json!({ "step": step, "saves": saves }), meaning);
        }
        intents
    }

    fn change(&mut self, name: &str, content: &Value, old: &Old) -> Value {
        match name {
            "join" => {
                let place = items(&old.live["party"]).len() + self.joined;
                self.joined += 1;
                json!({ "join": character(content, &json!(place)) })
            }
            "refit" => json!({ "refit": character(&content[1], &content[0]) }),
            "leave" => json!({ "leave": character_id(content) }),
            "stock" => json!({ "count": content }),
            "rest" | "clock" | "speed_shift" => json!({ name: content }),
            // All the others start with a place in the party.
            _ => {
                let rest = items(content).iter().skip(1).cloned();
                let fields: Vec<_> = [character_id(&content[0])].into_iter().chain(rest).collect();
                json!({ name: fields })
            }
        }
    }

    /// A waiting edit took the next free ids when it was applied, and later edits count on that.
    fn route_edits(&mut self, old: &Value) -> Vec<Value> {
        let numbered = |edit: &Value| {
            let first_id = self.last_stretch_id.saturating_add(1);
            self.last_stretch_id = self.last_stretch_id.saturating_add(match variant(edit) {
                ("add" | "settle_within", _) => 1,
                ("replace", content) => items(&content[0]).len() as u64,
                ("turn_back", _) => limits::STRETCHES as u64,
                _ => 0,
            });
            json!({ "edit": edit, "first_id": first_id })
        };
        items(old).iter().map(numbered).collect()
    }

    /// The events on the table were settled all at once. Returns their scenes, and the planned events that the leg
    /// was going to leave for the next.
    fn scenes(&mut self, old: &Old, tables: &Tables) -> (Vec<Value>, Vec<Value>) {
        let inputs = &old.live["trip"]["inputs"];
        let state = text(&inputs["event_state"]);
        let on_the_table = items(&inputs["events"]);
        let outcome = |when_skipped: &str| match state {
            "done" => json!("played"),
            "skipped" => json!(when_skipped),
            _ => Value::Null,
        };
        let mut scenes = Vec::new();
        let mut held = Vec::new();
        let mut drawn = None;
        for event in on_the_table {
            match self.planned.iter_mut().find(|planned| planned["id"] == event["planned"]) {
                Some(planned) => {
                    *planned = with(planned, [("event", event["event"].clone())]);
                    if state == "done" {
                        // It stayed played even if a correction had since taken the leg short of it.
                        *planned = with(planned, [("pin", json!("next"))]);
                    }
                    scenes.push(json!([{ "planned": planned["id"] }, { "outcome": outcome("put_off") }]));
                }
                None => drawn = Some(tables.drawn(event)),
            }
        }
        if drawn.is_some() || state != "open" {
            scenes.push(json!(["drawn", { "drawn": drawn, "outcome": outcome("skipped") }]));
        }
        if state != "open" || old.live["orders"]["stay_put"] == true {
            let waiting =
                self.planned.iter().filter(|it| on_the_table.iter().all(|event| event["planned"] != it["id"]));
            held.extend(waiting.map(|planned| json!([planned["id"], LegStep::Done])));
        }
        (scenes, held)
    }

    /// Restores the campaign, with each job's rolls given to whoever made them in format 1. A job that nobody held
    /// went to whoever was suggested as the leg began. Where its holder was not travelling, it went to the crew with
    /// the best odds, which then holds the job for this leg.
    pub fn restored_with(mut self, restore: impl Fn(&Self) -> Option<Campaign>) -> Option<Campaign> {
        let vacant: Vec<Job> = JOBS.into_iter().filter(|job| self.crews.iter().all(|it| it[0] != json!(job))).collect();
        if !self.inputs.is_null() && !vacant.is_empty() {
            let unplayed = restore(&Self { inputs: json!({ "sky": self.inputs["sky"] }), ..self.clone() })?;
            for job in vacant {
                if let Some(crew) = unplayed.moment().crew(job) {
                    self.hand_over(job, &json!(crew));
                }
            }
        }
        let mut campaign = restore(&self)?;
        for job in JOBS {
            if let Some(crew) = stand_in(&campaign, job) {
                self.hand_over(job, &json!(crew));
                campaign = restore(&self)?;
            }
        }
        Some(campaign)
    }

    fn hand_over(&mut self, job: Job, crew: &Value) {
        let ordered = self.crews.iter().position(|pair| pair[0] == json!(job)).map(|at| self.crews.remove(at));
        self.crews.push(json!([job, crew]));
        let next_orders =
            items(&self.inputs["next_orders"]).iter().cloned().chain(ordered.map(|it| json!({ "crew": it })));
        self.inputs = with(&self.inputs, [("next_orders", next_orders.collect())]);
        for list in ["answers", "rulings"] {
            let handed = items(&self.inputs[list]).iter().map(|pair| {
                let is_of_job =
                    serde_json::from_str::<Roll>(&to_json(&pair[0])).is_ok_and(|it| it.step.job() == Some(job));
                if is_of_job {
                    json!([with(&pair[0], [("who", crew["roller"].clone())]), pair[1]])
                } else {
                    pair.clone()
                }
            });
            self.inputs = with(&self.inputs, [(list, handed.collect())]);
        }
    }
}

/// Who made a job's rolls, if the leg is now asking someone else for one that is already in.
fn stand_in(campaign: &Campaign, job: Job) -> Option<campaign::party::Crew> {
    let moment = campaign.moment();
    let asked = moment.pending().iter().find(|roll| roll.step.job() == Some(job))?;
    let mut unused = moment.leg.as_ref()?.set_aside.iter();
    unused.find(|it| matches!(it.input, Input::Roll(roll, _) if roll.step == asked.step && roll.who != asked.who))?;
    let (_, step) = moment.plan.mode.jobs().find(|&(other, _)| other == job)?;
    moment.party.crew_at(moment.ready_leg()?.best_crew_at(&moment.numbers, step))
}

fn planned(old: &Value) -> Value {
    match variant(&old["pin"]) {
        ("day", day) => with(old, [("pin", json!({ "day": [day, null] }))]),
        _ => old.clone(),
    }
}
