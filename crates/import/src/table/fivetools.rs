//! 5etools' tables: `{table: [{name, colLabels, rows}]}`.

use super::Block;
use crate::grid::{MOST_COLUMNS, Sheet};
use crate::json::Json;
use crate::markup::call_markup;
use crate::word_lists::meaning;
use serde_json::Value;

/// Which of a tag's parts is its label, where that is not the third. The first is its text.
const LABELS: [(usize, &str); 6] = [
    (0, "filter link book adventure color 5etools"),
    (1, "dice damage chance d20 area"),
    (3, "deity card"),
    (4, "quickref subclass"),
    (5, "classFeature"),
    (7, "subclassFeature"),
];
const DEEPEST_TAG: usize = 16;

/// A file of them, or one by itself.
pub(super) fn tables_in(file: &Value) -> Vec<&Value> {
    let grouped = file["tableGroup"].items().into_iter().flat_map(|group| group["tables"].items());
    let all = file["table"].items().into_iter().chain(grouped).chain([file]);
    all.filter(|table| table["rows"].is_array()).collect()
}

pub(super) fn block(table: &Value) -> Block {
    let cells = |row: &Value| row.get("row").unwrap_or(row).items().into_iter().take(MOST_COLUMNS).map(cell).collect();
    let name = [&table["name"], &table["caption"]].into_iter().map(cell).find(|name| !name.is_empty());
    let sheet = Sheet {
        title: name.unwrap_or_default(),
        header: table.get("colLabels").map(|labels| (0, cells(labels))),
        rows: (1..).zip(table["rows"].items().into_iter().map(cells)).collect(),
        ..Sheet::default()
    };
    Block { sheet, is_marked: true, ..Block::default() }
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => without_tags(text).trim().into(),
        Value::Number(number) => number.to_string(),
        Value::Array(parts) => parts.iter().map(cell).collect::<Vec<_>>().join(" "),
        _ => match ["exact", "min", "max"].map(|end| value["roll"][end].integer()) {
            [Some(roll), ..] => roll.to_string(),
            [_, Some(low), Some(high)] => format!("{low}-{high}"),
            _ => {
                let parts = ["name", "entry", "entries", "items"].iter().filter_map(|key| value.get(key));
                parts.map(cell).collect::<Vec<_>>().join(" ")
            }
        },
    }
}

/// `{@creature wolf|MM|wolves}`, which may stand within another.
fn without_tags(text: &str) -> String {
    let mut outer = Vec::new();
    let mut current = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '{' && outer.len() < DEEPEST_TAG && letters.next_if_eq(&'@').is_some() {
            outer.push(std::mem::take(&mut current));
        } else if let Some(before) = outer.pop_if(|_| letter == '}') {
            current = before + &shown(&current);
        } else {
            current.push(letter);
        }
    }
    outer.concat() + &current
}

fn shown(tag: &str) -> String {
    let (name, rest) = tag.split_once(' ').unwrap_or((tag, ""));
    let parts: Vec<&str> = rest.split('|').collect();
    let place = meaning(&LABELS, name).unwrap_or(2);
    match (name, parts.get(place).filter(|label| !label.is_empty())) {
        ("table", Some(label)) => format!("{}{{{label}}}", call_markup(parts[0])),
        ("table", None) => call_markup(parts[0]),
        (_, Some(label)) => (*label).into(),
        ("dc", None) => format!("DC {}", parts[0]),
        ("chance", None) => format!("{} percent", parts[0]),
        ("hit", None) if !rest.starts_with(['+', '-']) => format!("+{}", parts[0]),
        _ => parts[0].into(),
    }
}
