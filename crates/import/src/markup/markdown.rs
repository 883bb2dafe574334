//! Markdown's emphasis and links, which a spreadsheet's cells do not have.

use super::{enclosed, rewrite};

const MARKS: [&str; 6] = ["***", "**", "__", "*", "_", "`"];

pub(crate) fn without_markdown(text: &str) -> String {
    rewrite(&rewrite(text, &['['], |_, rest| link(rest)), &['*', '_', '`', '\\'], emphasis)
}

fn link(text: &str) -> Option<(String, &str)> {
    let (label, after) = enclosed(text, "[", "]")?;
    let (_, after) = enclosed(after, "(", ")")?;
    Some((label.into(), after))
}

fn emphasis<'a>(before: &str, text: &'a str) -> Option<(String, &'a str)> {
    if let Some(escaped) = text.strip_prefix('\\').filter(|rest| rest.starts_with(['*', '_', '`', '#', '<', '.'])) {
        return Some((escaped[..1].into(), &escaped[1..]));
    }
    let mark = MARKS.into_iter().find(|mark| text.starts_with(mark))?;
    let (inner, after) = enclosed(text, mark, mark).filter(|(inner, _)| !inner.is_empty() && inner.trim() == *inner)?;
    // Within a word or a sum, as in "2d6*10", a single mark is itself.
    let is_joined = |letter: char| letter.is_alphanumeric() || letter == ')';
    let is_inside = before.ends_with(is_joined) || after.starts_with(char::is_alphanumeric);
    (!(is_inside && ["*", "_"].contains(&mark))).then(|| (inner.into(), after))
}
