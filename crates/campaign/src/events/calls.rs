//! Everything that a row calls: in words, by a name that stands in its text, or by its list alone.

use super::instructions::{Call, Instruction, TableNames, Target, instructions};
use super::words::words;
use super::{Field, Row, Sum};
use crate::are_namesakes;
use std::ops::Range;

const CALLING_FIELDS: [Field; 2] = [Field::Read, Field::Gm];

/// A table's name in the text, such as "2 × Bandits", whose place its results take.
#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub field: Field,
    pub at: Range<usize>,
    pub call: Call,
}

#[derive(Clone, Debug, Default)]
pub struct RowCalls {
    pub(super) instructions: Vec<(Field, Instruction)>,
    /// In the order of the text.
    pub(super) mentions: Vec<Mention>,
    pub(super) unspoken: Vec<Call>,
}

impl RowCalls {
    pub fn of<'a>(row: &Row, names: &dyn Fn() -> &'a TableNames) -> Self {
        let mut found = Self::default();
        for field in CALLING_FIELDS {
            found.instructions.extend(instructions(row.event.text(field), names).into_iter().map(|it| (field, it)));
        }
        for name in &row.calls {
            let known = names().meant_by(name);
            let is_this = |call: &Call| match &call.target {
                Target::Table(other) | Target::Missing(other) => are_namesakes(other, known.unwrap_or(name)),
                Target::Same => false,
            };
            if found.instructions.iter().flat_map(|(_, it)| &it.calls).any(is_this) {
                continue;
            }
            // A call by the whole name comes first, since two names may differ only in their dice.
            let target = if known.is_some() { Target::Table(name.clone()) } else { Target::Missing(name.clone()) };
            match found.mention_of(name, row) {
                Some((field, named_at)) => {
                    let (start, times) = times_before(&row.event.text(field)[..named_at.start]);
                    let at = start..named_at.end;
                    found.mentions.push(Mention { field, at, call: Call { target, times, named_at: Some(named_at) } });
                }
                None => found.unspoken.push(Call { target, times: Sum::number(1), named_at: None }),
            }
        }
        found.mentions.sort_unstable_by_key(|mention| mention.at.start);
        found
    }

    pub fn all(&self) -> impl Iterator<Item = &Call> {
        self.by_field().map(|(_, call)| call).chain(&self.unspoken)
    }

    fn by_field(&self) -> impl Iterator<Item = (Field, &Call)> {
        let instructed = self.instructions.iter().flat_map(|(field, it)| it.calls.iter().map(|call| (*field, call)));
        instructed.chain(self.mentions.iter().map(|mention| (mention.field, &mention.call)))
    }

    /// The first place where the name stands as whole words, and belongs to no other call.
    fn mention_of(&self, name: &str, row: &Row) -> Option<(Field, Range<usize>)> {
        let sentences = self.instructions.iter().map(|(field, instruction)| (*field, &instruction.sentence));
        let taken = sentences.chain(self.mentions.iter().map(|mention| (mention.field, &mention.at)));
        CALLING_FIELDS.into_iter().find_map(|field| {
            let text = row.event.text(field);
            let is_free = |at: &Range<usize>| {
                !text[..at.start].ends_with(char::is_alphanumeric)
                    && !text[at.end..].starts_with(char::is_alphanumeric)
                    && taken.clone().all(|(other, it)| other != field || it.end <= at.start || at.end <= it.start)
            };
            text.match_indices(name).map(|(start, _)| start..start + name.len()).find(is_free).map(|at| (field, at))
        })
    }
}

/// Where a "2 × " or a "1d4 x " at the end of a text starts, and what it says.
fn times_before(text: &str) -> (usize, Sum) {
    let counted = text.strip_suffix(" × ").or_else(|| text.strip_suffix(" x ")).and_then(|before| {
        let whole = |start: usize| Sum::read(&before[start..]).filter(|(_, rest)| rest.is_empty());
        words(before).iter().find_map(|word| Some((word.start, whole(word.start)?.0)))
    });
    counted.unwrap_or((text.len(), Sum::number(1)))
}

impl Row {
    /// Makes it call `new` wherever it called `old`. `names` are as they were before.
    pub(crate) fn follow_renaming(&mut self, old: &str, new: &str, names: &TableNames) {
        let calls = RowCalls::of(self, &|| names);
        let is_old = |name: &str| names.meant_by(name) == Some(old);
        let to_old = calls.by_field().filter(|(_, call)| matches!(&call.target, Target::Table(name) if is_old(name)));
        let mut places: Vec<_> = to_old.filter_map(|(field, call)| Some((field, call.named_at.clone()?))).collect();
        places.sort_unstable_by_key(|(_, at)| at.start);
        for (field, at) in places.into_iter().rev() {
            if let Some(text) = self.event.text_mut(field) {
                text.replace_range(at.clone(), new);
            }
        }
        self.calls.iter_mut().filter(|name| is_old(name)).for_each(|name| *name = new.into());
    }
}
