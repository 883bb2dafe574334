//! Format 1's stretches, whose hexes lay evenly along them and had no distance of their own.

use super::{items, with};
use serde_json::{Value, json};

/// Rewrites every stretch that lies anywhere in `value`. `hex` is the map's scale, in ticks.
pub(super) fn rewrite_stretches(value: &mut Value, hex: Option<u64>) {
    match value {
        Value::Object(fields) if fields.contains_key("path") => *value = stretch(value, hex),
        Value::Object(fields) => fields.values_mut().for_each(|field| rewrite_stretches(field, hex)),
        Value::Array(all) => all.iter_mut().for_each(|item| rewrite_stretches(item, hex)),
        _ => {}
    }
}

fn stretch(old: &Value, hex: Option<u64>) -> Value {
    let count = items(&old["path"]).len() as u64;
    let step = old["length"].as_u64().and_then(|length| length.checked_div(count));
    let measured = step.and(hex).map(|hex| hex.saturating_mul(count));
    let path = json!({ "hexes": old["path"], "first": step.unwrap_or(0), "step": step.unwrap_or(0) });
    with(old, [("path", path), ("measured", json!(measured))])
}
