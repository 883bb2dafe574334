//! Which of a D&D Beyond character's modifiers and features count.

use crate::json::Json;
use serde_json::Value;
use std::collections::{HashMap, HashSet};

const MOST_WITH_ONE_ID: usize = 50;
const CLASSES_OF_2024: std::ops::RangeInclusive<u64> = 2_190_875..=2_190_886;
/// The Player's Handbook and the free rules.
const BOOKS_OF_2024: [i32; 2] = [145, 148];

fn is_active(item: &Value) -> bool {
    let definition = &item["definition"];
    let equipped = item["equipped"].is_true();
    if definition["canAttune"].is_true() {
        return item["isAttuned"].is_true() && (equipped || !definition["canEquip"].is_true());
    }
    equipped || !(definition["canEquip"].is_true() || definition["isConsumable"].is_true())
}

/// The features of a character's classes, by their ids.
pub(super) struct ClassFeatures<'a> {
    by_id: HashMap<String, Vec<(&'a Value, &'a Value)>>,
    replaced: HashSet<String>,
}

impl<'a> ClassFeatures<'a> {
    pub fn of(sheet: &'a Value) -> Self {
        let mut by_id: HashMap<String, Vec<_>> = HashMap::new();
        for class in sheet["classes"].items() {
            features_of(class).for_each(|it| by_id.entry(it["id"].to_string()).or_default().push((class, it)));
        }
        let options = sheet["optionalClassFeatures"].items();
        Self { by_id, replaced: options.iter().map(|it| it["affectedClassFeatureId"].to_string()).collect() }
    }

    /// Whether a class's modifier or action is one that the character has.
    pub fn is_earned(&self, granted: &Value) -> bool {
        let id = granted["componentId"].to_string();
        let is_source =
            |(_, it): &&(_, &Value)| it["entityTypeId"].is_null() || it["entityTypeId"] == granted["componentTypeId"];
        let Some((class, feature)) = self.by_id.get(&id).into_iter().flatten().take(MOST_WITH_ONE_ID).find(is_source)
        else {
            return true;
        };
        let needs = feature["requiredLevel"].integer().unwrap_or(1);
        // Old files do not say what a later class grants. It never grants saves.
        let first_class_only = granted["availableToMulticlass"]
            .as_bool()
            .map_or(needs == 1 && granted["subType"].text().ends_with("-saving-throws"), |all| !all);
        !self.replaced.contains(&id)
            && Some(needs) <= class["level"].integer()
            && (class["isStartingClass"].is_true() || !first_class_only)
    }
}

/// The class that has given the character this feature.
pub(super) fn class_with<'a>(sheet: &'a Value, name: &str) -> Option<&'a Value> {
    sheet["classes"].items().into_iter().find(|class| {
        let is_reached =
            |feature: &Value| Some(feature["requiredLevel"].integer().unwrap_or(1)) <= class["level"].integer();
        features_of(class).any(|feature| feature["name"] == name && is_reached(feature))
    })
}

fn features_of(class: &Value) -> impl Iterator<Item = &Value> {
    let own = class["classFeatures"].items().into_iter().map(|it| &it["definition"]);
    own.chain(class.at("definition.classFeatures").items())
}

pub(super) fn is_from_2024(class: &Value) -> bool {
    let is_revised_book = |source: &&Value| BOOKS_OF_2024.iter().any(|&book| source["sourceId"] == book);
    class.at("definition.id").as_u64().is_some_and(|id| CLASSES_OF_2024.contains(&id))
        || class.at("definition.sources").items().iter().any(is_revised_book)
}

/// Each with where it comes from.
pub(super) fn modifiers(sheet: &Value) -> Vec<(&str, &Value)> {
    let from = |source: &'static str, key: &str| {
        sheet["modifiers"][key].items().into_iter().take(2_000).map(move |it| (source, it))
    };
    let feats = sheet.at("background.definition.grantedFeats").items();
    let background_gives_scores = feats.iter().any(|feat| feat["name"].text().contains("Ability Score"));
    let species = from("species", "race").filter(|(_, it)| {
        !(background_gives_scores && it["type"] == "bonus" && it["subType"].text().ends_with("-score"))
    });
    let items = sheet["inventory"].items().into_iter().filter(|item| is_active(item)).flat_map(|item| {
        item.at("definition.grantedModifiers").items().into_iter().map(|it| (item.at("definition.name").text(), it))
    });
    let features = ClassFeatures::of(sheet);
    let class = from("class", "class").filter(|(_, it)| features.is_earned(it));
    species.chain(from("background", "background")).chain(from("feat", "feat")).chain(class).chain(items).collect()
}

/// A restriction makes a bonus conditional, unless it only speaks of a score's cap, or of which score may be chosen.
pub(super) fn is_unconditional(modifier: &Value) -> bool {
    let restriction = modifier["restriction"].text().to_lowercase();
    let about_cap = ["maximum", "already higher", "or higher"];
    let about_choice = ["saving throw proficiency", "you do not have", "already increased", "different ability"];
    let is_harmless = about_cap.iter().chain(&about_choice).any(|words| restriction.contains(words));
    restriction.is_empty() || (is_harmless && modifier["subType"].text().contains("score"))
}
