//! Reducing HTML, Markdown and Foundry's inline markup to plain text.

const INLINE_TAGS: [&str; 16] =
    ["a", "b", "i", "u", "s", "em", "strong", "span", "font", "code", "sub", "sup", "small", "mark", "img", "del"];
const BLOCK_TAGS: [&str; 24] = [
    "p",
    "br",
    "div",
    "li",
    "ul",
    "ol",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "table",
    "thead",
    "tbody",
    "tr",
    "td",
    "th",
    "blockquote",
    "section",
    "figure",
    "aside",
    "iframe",
];
/// Markup that does not close within this many bytes is left as text, which keeps reading linear.
const REACH: usize = 2_000;

pub(crate) fn plain(text: &str) -> String {
    let text = rewrite(text, &['<'], tag);
    let text = rewrite(&html_escape::decode_html_entities(&text), &['[', '@', '&'], enricher);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Markdown's emphasis and links, which a spreadsheet's cells do not have.
pub(crate) fn without_markdown(text: &str) -> String {
    let link = |rest: &str| {
        let (label, after) = enclosed(rest, "[", "](").filter(|(label, _)| !label.contains('['))?;
        Some((label.to_owned(), rest.len() - after.len() + after.find(')')? + 1))
    };
    let emphasis = |rest: &str| {
        let mark = ["***", "**", "__", "*", "`"].into_iter().find(|mark| rest.starts_with(mark))?;
        let (inner, after) =
            enclosed(rest, mark, mark).filter(|(inner, _)| !inner.is_empty() && inner.trim() == *inner)?;
        Some((inner.to_owned(), rest.len() - after.len()))
    };
    rewrite(&rewrite(text, &['['], link), &['*', '_', '`'], emphasis)
}

/// At each of `starts`, `read` may give a replacement and the length that it replaces.
fn rewrite(mut text: &str, starts: &[char], read: impl Fn(&str) -> Option<(String, usize)>) -> String {
    let mut out = String::new();
    while let Some(at) = text.find(starts) {
        out += &text[..at];
        text = &text[at..];
        let (replacement, length) = read(&text[..text.floor_char_boundary(REACH)]).unwrap_or((text[..1].into(), 1));
        out += &replacement;
        text = &text[length..];
    }
    out + text
}

fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(open)?.split_once(close)
}

/// Only HTML's own tags go, so that a GM's "<name of town>" stays.
fn tag(rest: &str) -> Option<(String, usize)> {
    let (inner, after) = enclosed(rest, "<", ">")?;
    let name = inner.trim_start_matches('/').split([' ', '/', '\n', '\t']).next()?.to_ascii_lowercase();
    let length = rest.len() - after.len();
    match name.as_str() {
        "script" | "style" => {
            let end = format!("</{name}>");
            Some((" ".into(), length + after.to_ascii_lowercase().find(&end).map_or(0, |at| at + end.len())))
        }
        name if INLINE_TAGS.contains(&name) => Some((String::new(), length)),
        name => BLOCK_TAGS.contains(&name).then(|| (" ".into(), length)),
    }
}

/// `[[/r 1d4#note]]`, `@UUID[…]{label}` or `&Reference[Poisoned]`. A label wins over what it labels.
fn enricher(rest: &str) -> Option<(String, usize)> {
    let (said, after) = match enclosed(rest, "[[", "]]") {
        // A damage type in brackets closes just before the roll does.
        Some((inner, after)) if inner.contains('[') && after.starts_with(']') => (inline_roll(inner), &after[1..]),
        Some((inner, after)) => (inline_roll(inner), after),
        None => {
            let word = rest.strip_prefix(['@', '&'])?;
            let tail = word.trim_start_matches(|it: char| it.is_ascii_alphabetic());
            let (inner, after) = enclosed(tail, "[", "]").filter(|_| tail.len() < word.len())?;
            let is_address = word.starts_with("UUID") || word.starts_with("Compendium") || word.starts_with("Embed");
            let name =
                inner.split('|').next()?.split(' ').filter(|word| !word.contains('=')).collect::<Vec<_>>().join(" ");
            let name = if name.is_empty() { inner.split([' ', '=']).nth(1).unwrap_or_default().into() } else { name };
            (if is_address { name.rsplit('.').next()?.into() } else { name }, after)
        }
    };
    let (said, after) = enclosed(after, "{", "}").map_or((said, after), |(label, after)| (label.into(), after));
    Some((said, rest.len() - after.len()))
}

fn inline_roll(inner: &str) -> String {
    let inner = inner
        .split('#')
        .next()
        .unwrap_or_default()
        .rsplit('|')
        .next()
        .unwrap_or_default()
        .replace('[', " ")
        .replace(']', "");
    let (command, rest) =
        inner.strip_prefix('/').map_or(("", inner.as_str()), |it| it.split_once(' ').unwrap_or((it, "")));
    let (mut dc, mut words) = (String::new(), Vec::new());
    let is_test = matches!(command, "save" | "check" | "skill" | "tool");
    for word in rest.split_whitespace() {
        let (key, value) = word.split_once('=').unwrap_or(("", word));
        match key {
            "dc" | "" if is_test && value.parse::<u8>().is_ok() => dc = format!("DC {value} "),
            "" | "ability" | "skill" | "tool" | "formula" | "type" if is_test => {
                words.push(present::words::capitalised(value))
            }
            "" | "formula" | "type" => words.push(value.replace("temphp", "temporary hit points")),
            _ => {}
        }
    }
    dc + &words.join(" ") + if command == "save" { " save" } else { "" }
}
