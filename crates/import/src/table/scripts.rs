//! Tables written as lines for a program: Hex Describe's, and Roll20's import scripts.

use super::Block;
use super::roles::Role;
use crate::grid::{Sheet, filled_lines};
use crate::markup::{call_markup, enclosed, rewrite};
use crate::reading::Reader;
use campaign::events::Formula;
use std::collections::HashMap;

/// What may stand before a table's name in Hex Describe's brackets.
const MODIFIERS: [&str; 10] =
    ["same ", "here ", "with ", "and ", "nearby ", "other ", "later ", "global ", "capitalize ", "titlecase "];

fn weighted(title: &str) -> Block {
    let sheet = Sheet { title: title.trim().into(), ..Sheet::default() };
    Block { sheet, roles: Some(vec![Role::Weight, Role::Text]), is_marked: true, ..Block::default() }
}

pub(super) fn is_roll20(text: &str) -> bool {
    filled_lines(text).any(|(_, line)| line.starts_with("!import-table"))
}

/// `!import-table --Name --show`, then `!import-table-item --Name --text --weight --picture`.
pub(super) fn roll20(text: &str, reader: &mut Reader) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut places = HashMap::new();
    for (at, line) in filled_lines(text) {
        match line.split(" --").map(str::trim).collect::<Vec<_>>()[..] {
            ["!import-table", ..] => {}
            ["!import-table-item", name, text, ref rest @ ..] => {
                let place = *places.entry(name).or_insert_with(|| {
                    blocks.push(weighted(name));
                    blocks.len() - 1
                });
                let weight = rest.first().copied().unwrap_or_default();
                blocks[place].sheet.rows.push((at, vec![weight.into(), unescaped(text)]));
            }
            _ => reader.leave_out(at, line, "not a table’s command"),
        }
    }
    blocks
}

/// The exporter writes `[` as `<%%91%%>`, so that the chat does not roll it.
fn unescaped(text: &str) -> String {
    rewrite(text, &['<'], |_, rest| {
        let (code, after) = enclosed(rest, "<%%", "%%>")?;
        Some((char::from_u32(code.parse().ok()?)?.into(), after))
    })
}

fn hex_describe_name(line: &str) -> Option<&str> {
    line.strip_prefix(';').filter(|name| name.contains(char::is_alphanumeric) && !name.contains(';'))
}

fn hex_describe_row(line: &str) -> Option<(&str, &str)> {
    line.split_once(',').filter(|(weight, _)| weight.parse::<u32>().is_ok())
}

pub(super) fn is_hex_describe(text: &str) -> bool {
    let lines = || filled_lines(text).map(|(_, line)| line).filter(|line| !line.starts_with('#'));
    lines().zip(lines().skip(1)).any(|(name, row)| {
        hex_describe_name(name)
            .and(hex_describe_row(row))
            .is_some_and(|(_, text)| !text.contains(';') || text.contains(' '))
    })
}

/// `;name`, then a line of `weight,text` for each row.
pub(super) fn hex_describe(text: &str, reader: &mut Reader) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (at, line) in filled_lines(text) {
        match (hex_describe_name(line), hex_describe_row(line), blocks.last_mut()) {
            (Some(name), ..) => blocks.push(weighted(name)),
            (_, Some((weight, text)), Some(block)) => {
                block.sheet.rows.push((at, vec![weight.into(), without_brackets(text)]));
            }
            _ => reader.leave_out(at, line, if line.starts_with('#') { "a comment" } else { "no weight" }),
        }
    }
    blocks
}

/// `[2d4]` is a roll, `[this|that]` a choice, and `[name]` a call.
fn without_brackets(text: &str) -> String {
    rewrite(text, &['['], |_, rest| {
        let (inner, after) = enclosed(rest, "[", "]")?;
        let inner = inner.split(" as ").next().unwrap_or(inner);
        let is_roll = inner.split(['+', '-', 'x', '*']).next().and_then(Formula::parse).is_some();
        let said = if is_roll {
            inner.into()
        } else if inner.contains('|') {
            inner.replace('|', " or ")
        } else {
            call_markup(MODIFIERS.iter().fold(inner, |name, word| name.strip_prefix(word).unwrap_or(name)))
        };
        Some((said, after))
    })
}
