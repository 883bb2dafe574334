//! The difference between two JSON values, by the path to each thing that differs.
//!
//! RFC 6902 patches, as libraries make them, compare lists place by place: removing the first of a table's 2,000 rows
//! would name them all. Here a list keeps what its two ends have in common.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A path is a JSON Pointer. No key of a state has a character that it would need to escape.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Edit {
    Set { path: String, value: Value },
    Splice { path: String, at: usize, removed: usize, items: Vec<Value> },
}

/// What turns `from` into `to`.
pub(super) fn between(from: &Value, to: &Value) -> Vec<Edit> {
    let mut edits = Vec::new();
    compare("", from, to, &mut edits);
    edits
}

fn compare(path: &str, from: &Value, to: &Value, edits: &mut Vec<Edit>) {
    match (from, to) {
        (Value::Object(from), Value::Object(to)) if from.keys().eq(to.keys()) => {
            for ((key, old), new) in from.iter().zip(to.values()).filter(|((_, old), new)| old != new) {
                compare(&format!("{path}/{key}"), old, new, edits);
            }
        }
        (Value::Array(from), Value::Array(to)) if from.len() == to.len() => {
            for (at, (old, new)) in from.iter().zip(to).enumerate().filter(|(_, (old, new))| old != new) {
                compare(&format!("{path}/{at}"), old, new, edits);
            }
        }
        (Value::Array(from), Value::Array(to)) => {
            let at = from.iter().zip(to).take_while(|(old, new)| old == new).count();
            let (from, to) = (&from[at..], &to[at..]);
            let same_end = from.iter().rev().zip(to.iter().rev()).take_while(|(old, new)| old == new).count();
            let items = to[..to.len() - same_end].to_vec();
            edits.push(Edit::Splice { path: path.into(), at, removed: from.len() - same_end, items });
        }
        _ if from != to => edits.push(Edit::Set { path: path.into(), value: to.clone() }),
        _ => {}
    }
}

impl Edit {
    /// `None` if the value has no such place.
    pub fn apply(self, root: &mut Value) -> Option<()> {
        match self {
            Self::Set { path, value } => *root.pointer_mut(&path)? = value,
            Self::Splice { path, at, removed, items } => {
                let list = root.pointer_mut(&path)?.as_array_mut()?;
                let end = at.checked_add(removed).filter(|&end| end <= list.len())?;
                list.splice(at..end, items);
            }
        }
        Some(())
    }
}
