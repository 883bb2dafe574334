//! Foundry's inline markup: `[[/r 1d4#note]]`, `@UUID[…]{label}` and `&Reference[Poisoned]`. Obsidian's links and
//! Roll20's inline rolls have the same brackets.

use super::{BY_ID, enclosed, rewrite};
use present::words::capitalised;

const ID_LENGTH: usize = 16;
const KINDS_LINKED: [(&str, &str); 3] =
    [("Actor", "(a linked creature)"), ("Item", "(a linked item)"), ("Journal", "(a linked note)")];

/// A call as [`super::read`] knows it, for the readers of formats that write theirs another way.
pub(crate) fn call_markup(table: &str) -> String {
    format!("@RollTable[{}]", table.replace(['[', ']'], ""))
}

/// Sixteen random letters and digits, as a name of that length is not.
pub(crate) fn is_foundry_id(text: &str) -> bool {
    text.len() == ID_LENGTH
        && text.bytes().all(|it| it.is_ascii_alphanumeric())
        && !text.bytes().skip(1).all(|it| it.is_ascii_lowercase())
}

/// A label wins over what it labels.
pub(super) fn without_enrichers(text: &str, calls: &mut Vec<String>) -> String {
    rewrite(text, &['[', '@', '&'], |_, rest| {
        let (Enricher { said, is_call }, after) = in_brackets(rest).or_else(|| reference(rest))?;
        let (label, after) = enclosed(after, "{", "}").map_or((None, after), |(label, after)| (Some(label), after));
        if is_call {
            calls.push(label.filter(|_| said.starts_with(BY_ID)).map_or_else(|| said.clone(), Into::into));
        }
        Some((label.map_or(said, Into::into), after))
    })
}

struct Enricher {
    said: String,
    is_call: bool,
}

fn in_brackets(text: &str) -> Option<(Enricher, &str)> {
    let (inner, after) = enclosed(text, "[[", "]]")?;
    // A damage type in brackets closes just before the roll does, and so does the table of Roll20's `1t[Name]`.
    let after = after.strip_prefix(']').filter(|_| inner.contains('[')).unwrap_or(after);
    let enricher = match inner.trim().trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix("t[") {
        Some(table) => Enricher { said: table.trim_end_matches([']', ' ']).into(), is_call: true },
        None => Enricher { said: inline_roll(inner), is_call: false },
    };
    Some((enricher, after))
}

fn reference(text: &str) -> Option<(Enricher, &str)> {
    let word = text.strip_prefix(['@', '&'])?;
    let (kind, tail) = word.split_at(word.find(|it: char| !it.is_ascii_alphabetic()).filter(|&at| at > 0)?);
    let (inner, after) = enclosed(tail, "[", "]")?;
    let words: Vec<&str> = inner.split('|').next()?.split(' ').filter(|word| !word.contains('=')).collect();
    let name = match words.join(" ") {
        name if name.is_empty() => inner.split([' ', '=']).nth(1).unwrap_or_default().into(),
        name => name,
    };
    let is_address = ["UUID", "Compendium", "Embed"].contains(&kind);
    let last = if is_address { name.rsplit('.').next()? } else { &name };
    let is_id = is_foundry_id(last) || (kind == "UUID" && !last.contains(' '));
    let is_call = kind == "RollTable" || (is_address && name.split('.').any(|part| part == "RollTable"));
    let linked = KINDS_LINKED.iter().find(|(linked, _)| kind.contains(linked) || name.contains(linked));
    let said = match (is_id, is_call) {
        (true, true) => format!("{BY_ID}{last}"),
        (true, false) => linked.map_or("(a link)", |(_, said)| said).into(),
        (false, _) => last.into(),
    };
    Some((Enricher { said, is_call }, after))
}

fn inline_roll(inner: &str) -> String {
    if let Some((_, label)) = inner.rsplit_once('|').filter(|_| !inner.starts_with('/')) {
        return label.into();
    }
    let inner = inner.split('#').find(|part| !part.is_empty()).unwrap_or_default().replace('[', " ").replace(']', "");
    let (command, rest) =
        inner.strip_prefix('/').map_or(("", inner.as_str()), |it| it.split_once(' ').unwrap_or((it, "")));
    let mut dc = String::new();
    let mut words = Vec::new();
    let is_test = matches!(command, "save" | "check" | "skill" | "tool");
    for word in rest.split_whitespace() {
        let (key, value) = word.split_once('=').unwrap_or(("", word));
        match key {
            "dc" | "" if is_test && value.parse::<u8>().is_ok() => dc = format!("DC {value} "),
            "" | "ability" | "skill" | "tool" | "formula" | "type" if is_test => words.push(capitalised(value)),
            "" | "formula" | "type" => words.push(value.replace("temphp", "temporary hit points")),
            _ => {}
        }
    }
    dc + &words.join(" ") + if command == "save" { " save" } else { "" }
}
