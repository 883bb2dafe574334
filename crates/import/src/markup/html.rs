//! HTML's tags and entities, and the blocks of it that are secret.

use super::{enclosed, rewrite};
use crate::word_lists::is_among;

const INLINE_TAGS: &str = "a b i u s em strong span font code sub sup small mark img del";
const BLOCK_TAGS: &str = "p br div li ul ol hr h1 h2 h3 h4 h5 h6 table thead tbody tr td th blockquote section figure \
                          aside iframe script style";

struct Tag<'a> {
    name: String,
    is_closing: bool,
    attributes: &'a str,
    after: &'a str,
}

impl<'a> Tag<'a> {
    /// Only HTML's own, so that a GM's "<name of town>" stays, and so does "HP <a third … >half".
    fn starting(text: &'a str) -> Option<Self> {
        let (inner, after) = enclosed(text, "<", ">")?;
        let (is_closing, inner) = inner.strip_prefix('/').map_or((false, inner), |rest| (true, rest));
        let (name, attributes) = inner.split_once([' ', '/', '\n', '\t']).unwrap_or((inner, ""));
        let name = name.to_ascii_lowercase();
        let attributes = attributes.trim_matches([' ', '/', '\n', '\t']);
        let past_first_name = attributes.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '-');
        let is_well_formed = attributes.is_empty() || past_first_name.starts_with('=');
        let is_known = !name.is_empty() && (is_among(INLINE_TAGS, &name) || is_among(BLOCK_TAGS, &name));
        (is_well_formed && is_known).then_some(Self { name, is_closing, attributes, after })
    }

    fn is_secret(&self) -> bool {
        let classes = self.attributes.split_once("class=").map_or("", |(_, rest)| rest);
        let classes = classes.trim_start_matches(['"', '\'']).split(['"', '\'']).next().unwrap_or_default();
        classes.split_whitespace().any(|class| class == "secret")
    }

    /// What this tag holds, and what follows its end. One that never ends holds all the rest.
    fn contents(&self) -> (&'a str, &'a str) {
        let mut depth = 1;
        for (at, _) in self.after.match_indices('<') {
            let Some(tag) = Tag::starting(&self.after[at..]).filter(|tag| tag.name == self.name) else { continue };
            depth += if tag.is_closing { -1 } else { 1 };
            if depth == 0 {
                return (&self.after[..at], tag.after);
            }
        }
        (self.after, "")
    }
}

/// What anyone may see, and what Foundry's secret blocks and comments, HTML's or Obsidian's, hide.
pub(super) fn split_secrets(text: &str) -> (String, String) {
    let mut secret = String::new();
    let open = rewrite(text, &['<', '%'], |_, rest| {
        let block = || Tag::starting(rest).filter(Tag::is_secret).map(|tag| tag.contents());
        let (hidden, after) = enclosed(rest, "%%", "%%").or_else(|| enclosed(rest, "<!--", "-->")).or_else(block)?;
        secret.extend([hidden, " "]);
        Some((" ".into(), after))
    });
    (open, secret)
}

/// A secret as [`super::read`] knows it.
pub(crate) fn secret_markup(text: &str) -> String {
    format!("<section class=secret>{text}</section>")
}

pub(super) fn without_tags(text: &str) -> String {
    let text = rewrite(text, &['<'], |_, rest| {
        let tag = Tag::starting(rest)?;
        let is_code = !tag.is_closing && is_among("script style", &tag.name);
        let space = if is_among(INLINE_TAGS, &tag.name) { "" } else { " " };
        Some((space.into(), if is_code { tag.contents().1 } else { tag.after }))
    });
    html_escape::decode_html_entities(&text).into_owned()
}
