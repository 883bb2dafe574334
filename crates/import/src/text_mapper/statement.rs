//! One line of a Text Mapper map: a hex or a path.

use campaign::limits;
use campaign::map::Number;
use present::words::shortened;

pub struct Statement {
    /// One for a hex, more for a path.
    pub points: Vec<Number>,
    pub level: u8,
    pub types: Vec<String>,
    pub label: String,
    /// It has a colon or ends a sentence, as a line of a key does.
    pub is_prose: bool,
}

pub fn statement(line: &str) -> Option<Statement> {
    let (first, level, mut rest) = point(line.trim())?;
    let mut points = vec![first];
    while let Some((next, _, after)) = rest.strip_prefix('-').and_then(point) {
        points.push(next);
        rest = after;
    }
    if !rest.is_empty() && !rest.starts_with(char::is_whitespace) {
        return None;
    }
    // Labels go before the types are split. A number after one is its font size.
    let pieces: Vec<&str> = rest.split(['"', '“', '”']).collect();
    let words = pieces.iter().step_by(2).flat_map(|piece| piece.split_whitespace());
    let types = words
        .filter(|word| word.starts_with(char::is_alphabetic) && !word.contains('='))
        .take(20)
        .map(str::to_lowercase);
    let named = pieces.windows(2).step_by(2).find(|pair| pair[0].ends_with("name=") || !pair[0].ends_with('='));
    Some(Statement {
        points,
        level,
        is_prose: pieces[0].contains(':') || pieces[0].trim_end().ends_with('.'),
        types: types.collect(),
        label: shortened(named.map_or("", |pair| pair[1].trim()), limits::NAME),
    })
}

/// `XXYY[ZZ]` or `XXX.YYY[.ZZ]`, with its level and the rest of the text.
fn point(text: &str) -> Option<(Number, u8, &str)> {
    fn signed(text: &str, digits: Option<usize>) -> Option<(i16, &str)> {
        let sign = usize::from(text.starts_with('-'));
        let run = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = text.split_at(
            sign + digits
                .map_or(Some(run).filter(|run| (2..=3).contains(run)), |digits| (run >= digits).then_some(digits))?,
        );
        Some((number.parse().ok()?, rest))
    }
    let dotted = signed(text, None).and_then(|(column, rest)| Some((column, signed(rest.strip_prefix('.')?, None)?)));
    let (column, (row, rest)) =
        dotted.or_else(|| signed(text, Some(2)).and_then(|(column, rest)| Some((column, signed(rest, Some(2))?))))?;
    let level = Some(rest.strip_prefix('.').unwrap_or(rest))
        .filter(|it| !it.starts_with('-'))
        .and_then(|it| signed(it, Some(2)));
    let (level, rest) = level.unwrap_or((0, rest));
    Some((Number(column, row), level as u8, rest))
}
