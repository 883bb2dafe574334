//! Tables in running text: numbered, bulleted or plain lists, and Markdown tables, among headings and prose.

use super::range::Range;
use super::{Rough, cells, dice_in, event};
use crate::Read;
use crate::markup::{plain, without_markdown};
use campaign::events::{Formula, Place};
use present::words::shortened;

#[derive(Clone, Debug, PartialEq)]
enum Line {
    Blank,
    Heading(String),
    Cells(Vec<String>),
    /// `sure` unless only a space follows the number, as in "3 wolves".
    Numbered {
        range: Range,
        text: String,
        sure: bool,
        whole: String,
    },
    Bullet(String),
    Text(String),
}

fn classify(line: &str, in_markdown_table: bool) -> Line {
    let line = line.trim().trim_start_matches('>').trim();
    // A spreadsheet pads a row with empty cells. One comma after words is only a comma.
    let unpadded = line.trim_end_matches([',', ';']);
    let line = if unpadded.is_empty() || line.len() - unpadded.len() > 1 { unpadded } else { line };
    if line.chars().all(|it| "-=*_` ".contains(it)) || line.starts_with("```") {
        return Line::Blank;
    }
    if line.starts_with('|') || (in_markdown_table && line.contains('|')) {
        // An escaped bar, as in an Obsidian link, is not a cell's edge.
        let line = line.replace("\\|", "\u{0}");
        let inner = line.strip_prefix('|').unwrap_or(&line);
        let cells = inner.strip_suffix('|').unwrap_or(inner).split('|').take(200);
        return Line::Cells(cells.map(|cell| without_markdown(cell.replace('\u{0}', "|").trim())).collect());
    }
    if line.starts_with('#') {
        return Line::Heading(plain(&without_markdown(line.trim_matches('#'))));
    }
    let bullet = line
        .strip_prefix(['-', '*', '+', '•', '–'])
        .filter(|rest| rest.starts_with([' ', '\t']) || line.starts_with('•'));
    let text = without_markdown(bullet.unwrap_or(line).trim());
    let text = text
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .filter(|it| !it.replace("\"\"", "").contains('"'))
        .map_or(text.clone(), |it| it.replace("\"\"", "\""));
    let numbered = Range::leading(&text).and_then(|(range, rest)| {
        let marked = rest.trim_start_matches(' ').strip_prefix(['.', ')', ':', '-', '–', '—', '|', ',', ';', '\t']);
        // "1,000 coins" and "1.5 miles" are text.
        let marked =
            marked.filter(|after| !(rest.starts_with(['.', ',']) && after.starts_with(|it: char| it.is_ascii_digit())));
        let after = marked.or(rest.strip_prefix([' ', '\u{a0}']))?.trim();
        Some(Line::Numbered {
            range,
            text: after.into(),
            sure: marked.is_some() || text.starts_with('0'),
            whole: text.clone(),
        })
    });
    match numbered {
        Some(numbered @ Line::Numbered { sure, .. }) if sure || bullet.is_none() => numbered,
        _ if bullet.is_some() => Line::Bullet(text),
        _ => Line::Text(text),
    }
}

fn lines(text: &str) -> Vec<Line> {
    // A note's front matter is no part of its tables, but keeps its lines so that they are numbered rightly.
    let front = text
        .strip_prefix("---\n")
        .and_then(|rest| rest.find("\n---"))
        .map_or(0, |end| text[..end + 5].lines().count() + 1);
    let raw: Vec<&str> = text.lines().enumerate().map(|(at, line)| if at < front { "" } else { line }).collect();
    let is_rule =
        |line: &&str| line.contains('|') && line.contains('-') && line.trim_matches(['|', '-', ':', ' ']).is_empty();
    let mut lines: Vec<Line> = Vec::new();
    for (at, line) in raw.iter().enumerate() {
        lines
            .push(classify(line, matches!(lines.last(), Some(Line::Cells(_))) || raw.get(at + 1).is_some_and(is_rule)));
    }
    // Bare numbers are rolls only where most of them follow on from each other.
    let ranges: Vec<Range> = lines
        .iter()
        .filter_map(|line| if let Line::Numbered { range, .. } = line { Some(*range) } else { None })
        .collect();
    let follow = ranges
        .windows(2)
        .filter(|pair| pair[1].low == pair[0].high + 1 || (pair[0].spans && pair[1].low >= pair[0].high))
        .count();
    let prose = lines.iter().filter(|line| matches!(line, Line::Text(_))).count();
    let rolls = 2 * follow >= ranges.len().max(2) - 1 && (follow > 2 || prose <= ranges.len());
    for line in &mut lines {
        if let Line::Numbered { sure: false, whole, .. } = line
            && !rolls
        {
            *line = Line::Text(std::mem::take(whole));
        }
    }
    lines
}

/// "d100 This place is…" names both the dice and the table.
fn titled(title: &str) -> Rough {
    let name = title
        .split_once([' ', '\t'])
        .filter(|(first, _)| Formula::parse(first).is_some())
        .map_or(title, |(_, rest)| rest);
    Rough { name: plain(name.trim_end_matches(':')), dice: dice_in(title), ..Rough::default() }
}

/// Of the lines above a table, one that starts with dice names it best, then the last heading, then a short line.
fn title(above: &[(usize, &Line)]) -> Rough {
    let texts = || {
        above.iter().rev().filter_map(|(_, line)| if let Line::Text(text) = line { Some(text.as_str()) } else { None })
    };
    let heading = above
        .iter()
        .rev()
        .find_map(|(_, line)| if let Line::Heading(text) = line { Some(text.as_str()) } else { None });
    let with_dice = texts().find(|text| {
        text.len() < 100
            && text.starts_with(['d', 'D', '1', '2'])
            && text.split([' ', '\t']).next().and_then(Formula::parse).is_some()
    });
    let is_header = |text: &&str| text.split_whitespace().count() <= 2 && (heading.is_some() || texts().count() > 1);
    let name = with_dice
        .filter(|text| !is_header(text))
        .or(heading)
        .or(texts().rfind(|text| text.len() < 100))
        .unwrap_or_default();
    let mut rough = titled(name);
    rough.dice = with_dice
        .and_then(dice_in)
        .or(rough.dice)
        .or(texts().next().filter(|text| text.to_lowercase().contains("roll")).and_then(dice_in));
    rough
}

pub(super) fn tables(text: &str, warnings: &mut Vec<String>) -> Read<Vec<Rough>> {
    let lines = lines(text);
    if !lines.iter().any(|line| matches!(line, Line::Cells(_) | Line::Numbered { .. } | Line::Bullet(_))) {
        return Ok(plain_lists(&lines));
    }
    let (mut tables, mut above): (Vec<Rough>, Vec<(usize, &Line)>) = Default::default();
    let (mut numbered, mut open) = (lines.iter().enumerate().peekable(), false);
    while let Some((at, line)) = numbered.next() {
        let (range, text) = match line {
            Line::Numbered { range, text, .. } => (Some(*range), text),
            Line::Bullet(text) => (None, text),
            Line::Cells(first) => {
                let mut rows = vec![(at as u64 + 1, first.clone())];
                while let Some((at, Line::Cells(cells))) = numbered.next_if(|(_, line)| matches!(line, Line::Cells(_)))
                {
                    rows.push((at as u64 + 1, cells.clone()));
                }
                let Rough { name, dice, .. } = title(&std::mem::take(&mut above));
                tables.extend(
                    cells::tables(rows, &name, warnings)?
                        .into_iter()
                        .map(|rough| Rough { dice: rough.dice.or(dice), ..rough }),
                );
                open = false;
                continue;
            }
            Line::Blank => continue,
            Line::Heading(_) | Line::Text(_) => {
                above.push((at, line));
                continue;
            }
        };
        let last = tables.last_mut().filter(|_| open).and_then(|table| table.rows.last_mut());
        let goes_on = last.as_ref().is_some_and(|(last, ..)| match (last, range) {
            (Some(last), Some(range)) => {
                range.low > last.low || range.low == 0 || (above.is_empty() && (range.low > 1 || range == *last))
            }
            _ => above.is_empty(),
        });
        match last.filter(|_| goes_on) {
            // A bullet under a numbered row, and text between two rows, belong to the row above.
            Some((Some(_), _, last)) if range.is_none() => {
                last.read.extend([" ", &plain(text)]);
                continue;
            }
            Some((.., last)) => last.read.extend(above.iter().filter_map(|(_, line)| {
                if let Line::Text(text) = line { Some(format!(" {}", plain(text))) } else { None }
            })),
            None => tables.push(title(&above)),
        }
        (above, open) = (Vec::new(), true);
        if let Some(table) = tables.last_mut() {
            table.rows.push((range, Place::Anywhere, event(text)));
        }
    }
    let after =
        above.iter().find_map(|(at, line)| if let Line::Text(text) = line { Some((at + 1, text)) } else { None });
    warnings.extend(after.map(|(line, text)| {
        format!("The text from line {line} on is not a row, and is left out: “{}”.", shortened(text, 40))
    }));
    // Markdown lets every item be "1.".
    for table in tables.iter_mut().filter(|table| table.rows.iter().all(|row| row.0 == Some(Range::exact(1, 1)))) {
        table.rows.iter_mut().for_each(|row| row.0 = None);
    }
    Ok(tables)
}

/// Every line is a row, but for headings and a first line that is plainly a title.
fn plain_lists(lines: &[Line]) -> Vec<Rough> {
    let mut tables = vec![Rough::default()];
    for (at, line) in lines.iter().enumerate() {
        let Some(table) = tables.last_mut() else { break };
        match line {
            Line::Heading(text) => tables.push(titled(text)),
            Line::Text(text) => {
                let stands_apart = matches!(lines[at + 1..], [Line::Blank, Line::Text(_), Line::Text(_), ..]);
                let names_dice =
                    text.starts_with(['d', 'D']) && text.split(' ').next().and_then(Formula::parse).is_some();
                if table.rows.is_empty() && table.name.is_empty() && (stands_apart || names_dice || text.ends_with(':'))
                {
                    *table = titled(text);
                } else {
                    table.rows.push((None, Place::Anywhere, event(text)));
                }
            }
            _ => {}
        }
    }
    tables.retain(|table| !table.rows.is_empty());
    tables
}
