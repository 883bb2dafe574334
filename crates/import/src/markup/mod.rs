//! Reducing HTML, Markdown and other tools' inline markup to plain text.

mod foundry;
mod html;
mod markdown;

pub(crate) use foundry::{call_markup, is_foundry_id};
pub(crate) use html::secret_markup;
pub(crate) use markdown::without_markdown;

/// Starts the name of a call that knows its table only by an id.
pub(crate) const BY_ID: char = '^';

/// What a piece of marked-up text says.
#[derive(Default)]
pub(crate) struct Said {
    pub text: String,
    /// What its author hid from players.
    pub secret: String,
    /// The tables that it rolls on. Each stands in the text under the same name, or under a label.
    pub calls: Vec<String>,
}

pub(crate) fn read(marked: &str) -> Said {
    let (open, secret) = html::split_secrets(marked);
    let mut calls = Vec::new();
    let [text, secret] = [open, secret].map(|part| {
        let part = foundry::without_enrichers(&html::without_tags(&part), &mut calls);
        part.split_whitespace().collect::<Vec<_>>().join(" ")
    });
    Said { text, secret, calls }
}

pub(crate) fn plain(marked: &str) -> String {
    read(marked).text
}

/// At each of `starts`, `read` is given what came before and what is left. It may answer with a replacement and the
/// text that follows what it replaces.
pub(crate) fn rewrite<'a>(
    mut text: &'a str,
    starts: &[char],
    mut read: impl FnMut(&str, &'a str) -> Option<(String, &'a str)>,
) -> String {
    let mut out = String::new();
    while let Some(at) = text.find(starts) {
        out += &text[..at];
        text = &text[at..];
        match read(&out, text) {
            Some((replacement, after)) => {
                out += &replacement;
                text = after;
            }
            None => {
                let (start, after) = text.split_at(text.ceil_char_boundary(1));
                out += start;
                text = after;
            }
        }
    }
    out + text
}

/// What lies between `open` and `close`, and what follows. The search ends at the next `open`, which keeps reading
/// linear however many are never closed.
pub(crate) fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let body = text.strip_prefix(open)?;
    let is_mark = |&at: &usize| [close, open].iter().any(|mark| body.as_bytes()[at..].starts_with(mark.as_bytes()));
    let (inner, rest) = body.split_at((0..body.len()).find(is_mark)?);
    Some((inner, rest.strip_prefix(close)?))
}
