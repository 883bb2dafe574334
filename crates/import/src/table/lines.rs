//! What each line of running text is: a heading, a numbered row, a bullet, cells, or only words.

use super::range::Range;
use super::sheets::is_markdown_rule;
use super::weights::weight;
use super::{numbering, obsidian};
use crate::grid::MOST_COLUMNS;
use crate::markup::{enclosed, rewrite, without_markdown};

/// These need no space after them. The last three are Word's, from its symbol fonts.
const BULLETS: [char; 13] = ['•', '·', '◦', '▪', '‣', '●', '○', '■', '➢', '⁃', '\u{f0b7}', '\u{f0a7}', '\u{f0d8}'];
const AFTER_NUMBER: [char; 11] = ['.', ')', ']', ':', '-', '–', '—', '|', ',', ';', '\t'];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    /// A note's properties, or a number alone that is no roll, such as a page's.
    Stray(String),
    Heading(String),
    /// `^id`, which names the table above it for Obsidian's links.
    BlockId(String),
    Cells(Vec<String>),
    Numbered(Numbered),
    Bullet(String),
    /// Word's hollow bullet, in a list that has others.
    SubBullet(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Numbered {
    pub range: Range,
    /// As it was typed.
    pub number: String,
    /// Empty where it stands on the next line.
    pub text: String,
    /// More than a space marks the number as a roll, unlike that of "3 wolves".
    pub is_marked: bool,
    pub whole: String,
}

pub(super) fn classify(text: &str) -> Vec<Line> {
    let raw: Vec<&str> = text.lines().collect();
    let front_matter = raw.iter().skip(1).position(|line| line.trim_end() == "---").map(|end| end + 1).filter(|&end| {
        raw[0].trim_end() == "---"
            && raw[1..end].iter().any(|line| line.split(' ').next().is_some_and(|it| it.ends_with(':')))
    });
    let style = Style::of(&raw);
    let mut lines: Vec<Line> = Vec::new();
    for (at, line) in raw.iter().enumerate() {
        let is_in_table =
            matches!(lines.last(), Some(Line::Cells(_))) || raw.get(at + 1).is_some_and(|it| is_markdown_rule(it));
        lines.push(match line_of(line, is_in_table, style) {
            Line::Blank => Line::Blank,
            _ if front_matter.is_some_and(|end| at < end) => Line::Stray((*line).into()),
            line => line,
        });
    }
    numbering::settle(&mut lines);
    lines
}

fn line_of(line: &str, is_in_table: bool, style: Style) -> Line {
    let line = line.trim().trim_start_matches('>').trim();
    // A spreadsheet pads a row with empty cells. One comma after words is only a comma.
    let unpadded = line.trim_end_matches([',', ';']);
    let line = if style.is_padded || unpadded.is_empty() || line.len() - unpadded.len() > 1 { unpadded } else { line };
    let line = &obsidian::without_dice_roller(line);
    if line.starts_with("```")
        || line.starts_with("sep=")
        || (line.chars().all(|it| "-=*_`| ".contains(it)) && !(is_in_table && line.contains('|')))
    {
        return Line::Blank;
    }
    if let Some(id) = obsidian::block_id(line) {
        return Line::BlockId(id.into());
    }
    if line.starts_with('|') || (is_in_table && line.contains('|')) {
        return Line::Cells(cells(line));
    }
    if line.starts_with('#') && !line[1..].starts_with(|it: char| it.is_ascii_digit()) {
        return Line::Heading(without_markdown(line.trim_matches('#').trim()));
    }
    let typed_bullet = line.strip_prefix(['-', '*', '+', '–']).filter(|rest| rest.starts_with([' ', '\t']));
    let bullet = typed_bullet.or(line.strip_prefix(BULLETS)).or(line.strip_prefix("o\t"));
    let text = unquoted(without_markdown(bullet.unwrap_or(line).trim()));
    match Numbered::in_style(&text, style) {
        Some(numbered) if numbered.is_marked || bullet.is_none() => Line::Numbered(numbered),
        _ if style.has_solid_bullets && (line.starts_with("o\t") || line.starts_with('◦')) => Line::SubBullet(text),
        _ if bullet.is_some() => Line::Bullet(text),
        _ => Line::Text(text),
    }
}

fn cells(line: &str) -> Vec<String> {
    // A bar that is escaped, or within an Obsidian link, is not a cell's edge.
    let line = rewrite(&line.replace("\\|", "\0"), &['['], |_, rest| {
        enclosed(rest, "[[", "]]").map(|(link, after)| (format!("[[{}]]", link.replace('|', "\0")), after))
    });
    let inner = line.strip_prefix('|').unwrap_or(&line);
    let cells = inner.strip_suffix('|').unwrap_or(inner).split('|').take(MOST_COLUMNS);
    cells.map(|cell| without_markdown(cell.replace('\0', "|").trim())).collect()
}

/// A spreadsheet quotes a cell that has a comma, even in a file of one column.
fn unquoted(text: String) -> String {
    let inner = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| !it.replace("\"\"", "").contains('"')).map_or(text.clone(), |it| it.replace("\"\"", "\""))
}

/// How a whole text numbers its rows, where one line alone would leave doubt.
#[derive(Clone, Copy, Default)]
struct Style {
    /// "d2." is a row's number only in a list that starts at "d1.". Elsewhere it is a die.
    counts_in_dice: bool,
    /// Most lines start with a percentage. One alone, as in "50% chance of rain", is text.
    has_shares: bool,
    /// Every line ends with an empty cell.
    is_padded: bool,
    has_solid_bullets: bool,
}

impl Style {
    fn of(lines: &[&str]) -> Self {
        let starts_at_d1 = |line: &&str| {
            line.get(..3).is_some_and(|it| ["d1.", "d1)", "d1:", "d1 "].contains(&it.to_lowercase().as_str()))
        };
        let shares = lines.iter().filter(|line| share(line.trim_start_matches(['-', '*', ' '])).is_some()).count();
        let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
        let has_solid_bullets = lines.iter().any(|line| line.trim_start().starts_with(['•', '●', '\u{f0b7}']));
        let is_padded = lines.iter().filter(|line| line.trim_end().ends_with([',', ';'])).count() == filled;
        Self {
            is_padded,
            has_solid_bullets,
            counts_in_dice: lines.iter().any(starts_at_d1),
            has_shares: shares > 1 && 2 * shares > filled,
        }
    }
}

/// "12.5%" or "01–25%" at the start of a text, and the rest of it.
fn share(text: &str) -> Option<(Range, &str)> {
    let (number, rest) = text.split_once('%')?;
    Some((Range::whole(number).or(weight(number).map(|_| Range::exact(1, 1)))?, rest))
}

impl Numbered {
    pub fn starting(whole: &str) -> Option<Self> {
        Self::in_style(whole, Style::default())
    }

    fn in_style(whole: &str, style: Style) -> Option<Self> {
        let bare =
            whole.strip_prefix(['(', '[', '#']).or(whole.strip_prefix(['d', 'D']).filter(|_| style.counts_in_dice));
        let start = bare.unwrap_or(whole);
        let (range, rest) = share(start).filter(|_| style.has_shares).or_else(|| Range::leading(start))?;
        if whole.starts_with(['(', '[']) && !rest.starts_with([')', ']']) {
            return None;
        }
        let number = &start[..start.len() - rest.len()];
        // "1,000 coins" and "1.5 miles" are text, but "1,2d4 wolves" is a row.
        let is_decimal = rest.strip_prefix(['.', ',']).is_some_and(|after| {
            let past_digits = after.trim_start_matches(|it: char| it.is_ascii_digit());
            past_digits.len() < after.len() && !past_digits.starts_with('d')
        });
        let is_minus = rest.strip_prefix(" -").is_some_and(|after| after.starts_with(|it: char| it.is_ascii_digit()));
        let marked = rest.trim_start_matches(' ').strip_prefix(AFTER_NUMBER).filter(|_| !is_decimal && !is_minus);
        let text = marked.or(rest.strip_prefix([' ', '\u{a0}'])).or(rest.is_empty().then_some(""))?.trim();
        let is_marked = marked.is_some() || bare.is_some() || whole.starts_with('0') || number.ends_with('%');
        Some(Self { range, number: number.into(), text: text.into(), is_marked, whole: whole.into() })
    }
}
