//! JSON files: what kind each is, by its shape.

use crate::reading::Reader;
use crate::{Found, ImportError, Read, calendar, character, table, unreadable};
use serde_json::{Deserializer, Value};
use std::collections::HashSet;

/// A list may start with a bracket too: "[[1d4]] wolves".
pub(crate) fn looks_like_json(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', '{', ' ', '\n', '\t']);
    inside.chars().next().is_none_or(|first| "\"}]".contains(first))
}

pub(crate) fn read(text: &str, stem: &str, reader: &mut Reader) -> Read<Found> {
    // A Foundry pack has a document on each line.
    let mut values: Vec<Value> = match Deserializer::from_str(text).into_iter().collect() {
        Ok(values) => values,
        Err(error) if error.is_eof() => return Err(ImportError::CutShort),
        Err(error) if error.to_string().starts_with("recursion") => return Err(ImportError::TooDeep),
        Err(error) => return Err(ImportError::Broken(error.line(), error.column())),
    };
    if values.iter().any(|value| value.get("waymark").is_some()) {
        return Ok(Found::Backup(text.into()));
    }
    let items = match &mut values[..] {
        [Value::Array(items)] => std::mem::take(items),
        _ => as_last_saved(values),
    };
    items.iter().try_for_each(unreadable::refuse_json)?;
    if items.is_empty() {
        return Err(ImportError::Empty);
    }
    if let [only] = &items[..]
        && let Some(calendar) = calendar::read_json(only, stem, reader)?
    {
        return Ok(Found::Calendar(calendar));
    }
    match table::read_json(&items, stem, reader)? {
        Some(tables) => Ok(Found::Tables(tables)),
        None => Ok(Found::Party(items.iter().map(character::read_json).collect::<Read<_>>()?)),
    }
}

/// A pack only ever adds lines: the last with an id stands, and may say that its document was deleted.
fn as_last_saved(mut documents: Vec<Value>) -> Vec<Value> {
    let mut seen = HashSet::new();
    documents.reverse();
    documents.retain(|it| it["_id"].as_str().is_none_or(|id| seen.insert(id.to_owned())) && it["$$deleted"] != true);
    documents.reverse();
    documents
}
