//! Which of a Foundry actor's active effects apply, and what each changes.

use crate::json::Json;
use serde_json::Value;
use std::collections::HashMap;

pub(super) const PROFICIENCY: &str = "attributes.prof";

/// In the order that Foundry applies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mode {
    Custom,
    Multiply,
    Add,
    Lower,
    Raise,
    Replace,
}

pub(super) struct Change {
    pub source: String,
    /// Without `system.` or `data.`.
    pub key: String,
    pub mode: Mode,
    pub value: String,
}

/// An actor's or an item's own data: `system`, or `data` before 2.0.
pub(super) fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// Where dnd5e 6.0 moved a bonus to. Effects may use either path.
pub(super) fn path_since_6(key: &str) -> String {
    match key.split('.').collect::<Vec<_>>()[..] {
        ["bonuses", "abilities", roll] => format!("rolls.ability.{roll}.bonus"),
        ["abilities", ability, "bonuses", roll] => format!("abilities.{ability}.{roll}.roll.bonus"),
        [list, id, "bonuses", "check"] => format!("{list}.{id}.roll.bonus"),
        _ => key.into(),
    }
}

fn is_active(item: &Value) -> bool {
    let data = system(item);
    let kind = [data.at("type.value"), &data["consumableType"]].map(Json::text);
    let needs_equipping =
        item["type"] != "consumable" || kind.iter().any(|kind| ["rod", "trinket", "wand"].contains(kind));
    let unattuned = data["attunement"] == 1 || (data["attunement"] == "required" && !data["attuned"].is_true());
    !(unattuned || (needs_equipping && data["equipped"] == false))
}

/// From 3.0 an item's effects stay on the item. Before, they were copied to the actor.
fn keeps_effects_on_items(actor: &Value) -> bool {
    let data = system(actor);
    let newer_item = |item: &&Value| system(item)["properties"].is_array() || system(item)["hd"].is_object();
    data["favorites"].is_array() || data.at("traits.dm").is_object() || actor["items"].items().iter().any(newer_item)
}

pub(super) fn effects(actor: &Value) -> Vec<&Value> {
    let items = actor["items"].items();
    let by_id: HashMap<&str, &Value> =
        items.iter().map(|item| (item["_id"].text(), *item)).filter(|(id, _)| !id.is_empty()).collect();
    let origin = |effect: &Value| by_id.get(effect["origin"].text().rsplit('.').next()?).copied();
    let mut effects = actor["effects"].items();
    effects.retain(|effect| origin(effect).is_none_or(is_active));
    if keeps_effects_on_items(actor) {
        let on_items = items.iter().filter(|item| is_active(item)).flat_map(|item| item["effects"].items());
        effects.extend(on_items.filter(|effect| effect["transfer"].is_true()));
    }
    effects.retain(|effect| {
        let enchantment = effect["type"] == "enchantment" || effect.at("flags.dnd5e.type") == "enchantment";
        // An aura module copies an aura on to everyone in it, its owner too.
        !(effect["disabled"].is_true() || enchantment || effect.at("flags.ActiveAuras.applied").is_true())
    });
    effects
}

pub(super) fn changes(effects: &[&Value]) -> Vec<Change> {
    let mut all = Vec::new();
    for effect in effects {
        let source = [&effect["name"], &effect["label"]].map(Json::text).into_iter().find(|name| !name.is_empty());
        for change in [&effect["changes"], effect.at("system.changes")]
            .map(Json::items)
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
        {
            let key = change["key"].text().trim_start_matches("system.").trim_start_matches("data.");
            let mode = match (change["type"].text(), change["mode"].integer()) {
                ("multiply", _) | ("", Some(1)) => Mode::Multiply,
                ("add" | "subtract", _) | ("", Some(2)) => Mode::Add,
                ("downgrade", _) | ("", Some(3)) => Mode::Lower,
                ("upgrade", _) | ("", Some(4)) => Mode::Raise,
                ("override", _) | ("", Some(5)) => Mode::Replace,
                // The D&D Beyond importer's way of adding to it.
                _ if key == PROFICIENCY => Mode::Add,
                _ => Mode::Custom,
            };
            let value = change["value"].as_str().map_or_else(|| change["value"].to_string(), |text| text.trim().into());
            let value = if change["type"] == "subtract" { format!("-({value})") } else { value };
            all.push(Change { source: source.unwrap_or("an effect").into(), key: key.into(), mode, value });
        }
    }
    all.truncate(2_000);
    all.sort_by_key(|change| change.mode);
    all
}
