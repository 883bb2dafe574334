//! The numbers that start a row: `7`, `1-3`, `01–05`, `99–00`, `-2`, `18+`, `4 or less`.

use campaign::events::Formula;

const DASHES: [char; 6] = ['-', '–', '—', '−', '‑', '‒'];
const LONGEST_CELL: usize = 40;
const HIGHEST: i32 = 10_000;
const USUAL_DICE: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];
const DOWNWARDS: [&str; 7] = ["or less", "or lower", "or under", "or below", "or fewer", "and below", "and under"];
const UPWARDS: [&str; 8] = ["+", "or more", "or higher", "or above", "or over", "or greater", "and above", "and up"];
/// Each with how far its number is from the range's one end.
const BOUNDS: [(&str, Open, i32); 13] = [
    ("under ", Open::Below, -1),
    ("below ", Open::Below, -1),
    ("less than ", Open::Below, -1),
    ("over ", Open::Above, 1),
    ("above ", Open::Above, 1),
    ("more than ", Open::Above, 1),
    ("<=", Open::Below, 0),
    ("≤", Open::Below, 0),
    ("up to ", Open::Below, 0),
    ("<", Open::Below, -1),
    (">=", Open::Above, 0),
    ("≥", Open::Above, 0),
    (">", Open::Above, 1),
];

/// The side on which a range runs as far as the dice do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Open {
    Neither,
    Below,
    Above,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub low: i32,
    pub high: i32,
    pub open: Open,
}

fn number(text: &str) -> Option<(i32, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok().filter(|&number| number <= HIGHEST)?, rest))
}

fn signed(text: &str) -> Option<(i32, &str)> {
    match text.strip_prefix(DASHES) {
        Some(digits) => number(digits).map(|(number, rest)| (-number, rest)),
        None => number(text.strip_prefix('+').unwrap_or(text)),
    }
}

fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    text.get(..words.len()).filter(|start| start.eq_ignore_ascii_case(words)).map(|_| &text[words.len()..])
}

impl Range {
    pub fn exact(low: i32, high: i32) -> Self {
        Self { low, high, open: Open::Neither }
    }

    pub fn spans(self) -> bool {
        self.low != self.high || self.open != Open::Neither
    }

    pub fn follows(self, earlier: Self) -> bool {
        self.low == earlier.high + 1 || (self.low == 0 && matches!(earlier.high, 9 | 99 | 999))
    }

    /// The range that a text starts with, and the rest of it.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let open_at = |end, open| Self { low: end, high: end, open };
        if let Some((rest, open, by)) = BOUNDS.iter().find_map(|it| Some((after_words(text, it.0)?, it.1, it.2))) {
            return signed(rest.trim_start()).map(|(end, rest)| (open_at(end + by, open), rest));
        }
        let (low, rest) = signed(text)?;
        for (phrases, open) in [(&DOWNWARDS[..], Open::Below), (&UPWARDS, Open::Above)] {
            let after = phrases.iter().find_map(|words| after_words(rest.strip_prefix(' ').unwrap_or(rest), words));
            if let Some(after) = after.filter(|after| !after.starts_with(char::is_alphanumeric)) {
                return Some((open_at(low, open), after));
            }
        }
        let joined = rest.trim_start().strip_prefix(DASHES).or(rest.strip_prefix(" to ")).map(str::trim_start);
        // In "3 - 2 wolves" and "3 - 4d6 wolves" the dash only sets the text apart.
        let second =
            joined.and_then(if low < 0 || text.starts_with('+') { signed } else { number }).filter(|&(high, after)| {
                !after.starts_with(char::is_alphabetic)
                    && (high > low || high == 0 || after.is_empty() || !rest.starts_with(' '))
            });
        Some(match second {
            Some((high, after)) if let Some(after) = after.strip_prefix('+') => (Self::exact(low, high), after),
            Some((high, after)) => (Self::exact(low, high), after),
            None => (Self::exact(low, low), rest),
        })
    }

    /// "1 or 2", "1, 2, 3".
    fn listed(cell: &str) -> Option<Self> {
        let numbers = cell.split(", ").flat_map(|part| part.split(" or ")).map(|number| number.parse().ok());
        let numbers: Vec<u16> = numbers.collect::<Option<_>>()?;
        let follow_on = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
        let (low, high) = (i32::from(numbers[0]), i32::from(numbers[numbers.len() - 1]));
        (numbers.len() > 1 && follow_on && high <= HIGHEST).then_some(Self::exact(low, high))
    }

    /// A cell that is a range and nothing else, perhaps dressed as `(1)`, `#1`, `d1.` or `1.0`.
    pub fn whole(cell: &str) -> Option<Self> {
        let cell = &Some(cell).filter(|it| it.len() <= LONGEST_CELL)?.split_whitespace().collect::<Vec<_>>().join(" ");
        let bare = cell.strip_prefix(['d', 'D']).filter(|_| cell.ends_with(['.', ')'])).unwrap_or(cell);
        // `'1-3` and `="1-3"` keep a spreadsheet from making a date of it.
        let bare = bare.trim_start_matches(['(', '[', '#', '\'', '=', '"']).trim_end_matches('"');
        if let Some(range) = Self::listed(bare) {
            return Some(range);
        }
        let (range, rest) = Self::leading(bare)?;
        if !rest.is_empty() && is_dash(rest) && !range.spans() {
            return Some(Self { open: Open::Below, ..range });
        }
        let is_thousands = rest == ",000";
        let is_trim = rest.trim_start_matches(['.', ',', ':', ')', ']', '%']).trim_matches('0').is_empty();
        (is_trim && !is_thousands).then_some(range)
    }
}

pub(super) fn is_dash(cell: &str) -> bool {
    cell.chars().all(|it| DASHES.contains(&it))
}

/// Numbers the rows that have none, closes open ends where the dice do, and reads a zero that comes after other
/// numbers as the die's top face.
pub(super) fn settle(ranges: &[Option<Range>], dice: Option<Formula>) -> Vec<(i32, i32)> {
    let totals: Vec<i32> = dice.map_or(Vec::new(), |dice| dice.totals().iter().map(|it| it.0 as i32).collect());
    if ranges.len() == totals.len() && ranges.iter().all(Option::is_none) {
        return totals.iter().map(|&total| (total, total)).collect();
    }
    let ends = || ranges.iter().flatten().flat_map(|range| [range.low, range.high]);
    let lowest = ends().min().unwrap_or(0);
    let highest = ends().max().unwrap_or(0);
    let below_top = highest.max(totals.last().map_or(0, |most| most - 1));
    let top_face = [10, 100, 1_000].into_iter().find(|&top| below_top < top).unwrap_or(HIGHEST);
    let least = totals.first().copied().unwrap_or(1);
    let most = totals.last().copied().or(USUAL_DICE.into_iter().find(|&sides| sides >= highest)).unwrap_or(highest);
    let mut last = least - 1;
    let settled = ranges.iter().enumerate().map(|(at, range)| {
        let range = match *range {
            None => (last + 1, last + 1),
            Some(Range { high, open: Open::Below, .. }) => (least.min(high), high),
            Some(Range { low, open: Open::Above, .. }) => (low, most.max(low)),
            Some(Range { low: 0, high: 0, .. }) if at > 0 && lowest == 0 && last > 0 => (top_face, top_face),
            Some(Range { low: low @ 1.., high: 0, .. }) => (low, top_face),
            Some(Range { low, high, .. }) => (low, high),
        };
        last = range.1;
        range
    });
    settled.collect()
}

/// The dice whose totals run from `least` to `most`.
pub(super) fn spanning(least: u32, most: u32) -> Formula {
    match least {
        2..=4 if most.is_multiple_of(least) && most / least < 100 && is_usual_die(most / least) => {
            Formula::new(least as u8, (most / least) as u16)
        }
        _ => Formula::die(most as usize),
    }
}

pub(super) fn is_usual_die(sides: u32) -> bool {
    USUAL_DICE.contains(&(sides as i32))
}

/// Each of the dice that a heading names: "Weather (2d8)", "d6+X", "d12 + d8".
pub(super) fn dice_in(text: &str) -> impl Iterator<Item = Formula> {
    text.split(|it: char| !it.is_alphanumeric() && it != '%').filter_map(Formula::parse)
}
