//! Dice and numbers as they are written in a row: `2d6`, `1d4+2`, `3d6 × 10`.

use super::Formula;
use rules::Dice;

const MOST_DICE: u64 = 100;
const MOST_SIDES: u64 = 10_000;
const LARGEST_NUMBER: u64 = 1_000_000;
const MOST_TERMS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    Number(u64),
    Dice { count: u64, sides: u64 },
}

/// Terms that are added or taken away, and then multiplied: `1d4 + 1 × 10` runs from 20 to 50, as tables mean it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sum {
    /// Each after its sign.
    terms: Vec<(i64, Term)>,
    factor: u64,
}

impl Sum {
    pub(super) fn number(number: u64) -> Self {
        Self { terms: vec![(1, Term::Number(number))], factor: 1 }
    }

    /// The sum that a text starts with, and what follows it. A plain number is a sum of one term.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let (first, mut rest) = term(text)?;
        let mut sum = Self { terms: vec![(1, first)], factor: 1 };
        if !sum.has_dice() {
            return Some((sum, rest));
        }
        loop {
            let added = after(&['+'], rest).map(|next| (1, next));
            let signed = added.or_else(|| after(&['-', '−', '–'], rest).map(|next| (-1, next)));
            let Some((sign, (next, beyond))) = signed.and_then(|(sign, next)| Some((sign, term(next)?))) else { break };
            sum.terms.push((sign, next));
            rest = beyond;
        }
        if let Some((Term::Number(factor), beyond)) = after(&['×', 'x', 'X', '*'], rest).and_then(term) {
            (sum.factor, rest) = (factor, beyond);
        }
        Some((sum, rest))
    }

    pub fn has_dice(&self) -> bool {
        self.terms.iter().any(|(_, term)| matches!(term, Term::Dice { .. }))
    }

    pub(super) fn is_within_limits(&self) -> bool {
        let is_within = |&(_, term): &(i64, Term)| match term {
            Term::Number(number) => number <= LARGEST_NUMBER,
            Term::Dice { count, sides } => (1..=MOST_DICE).contains(&count) && (1..=MOST_SIDES).contains(&sides),
        };
        self.terms.len() <= MOST_TERMS && self.factor <= LARGEST_NUMBER && self.terms.iter().all(is_within)
    }

    /// Never below 0, which is also what a sum beyond the limits gives.
    pub fn roll(&self, dice: &mut Dice) -> u64 {
        let value = |&(sign, term): &(i64, Term)| match term {
            Term::Number(number) => sign * number as i64,
            Term::Dice { count, sides } => sign * i64::from(Formula::new(count as u8, sides as u16).roll(dice)),
        };
        if self.is_within_limits() { self.terms.iter().map(value).sum::<i64>().max(0) as u64 * self.factor } else { 0 }
    }
}

/// What follows one of these signs, with or without spaces round it.
fn after<'a>(signs: &[char], text: &'a str) -> Option<&'a str> {
    const SPACES: [char; 2] = [' ', '\u{a0}'];
    Some(text.trim_start_matches(SPACES).strip_prefix(signs)?.trim_start_matches(SPACES))
}

fn term(text: &str) -> Option<(Term, &str)> {
    let count = number(text);
    let sides = count.map_or(text, |(_, rest)| rest).strip_prefix(['d', 'D']).and_then(|sides| {
        let hundred = sides.strip_prefix('%').or_else(|| sides.strip_prefix("00"));
        hundred.map(|rest| (100, rest)).or_else(|| digits(sides))
    });
    match sides {
        Some((sides, rest)) => Some((Term::Dice { count: count.map_or(1, |(count, _)| count), sides }, rest)),
        None => count.map(|(number, rest)| (Term::Number(number), rest)),
    }
}

/// With or without commas between its thousands.
fn number(text: &str) -> Option<(u64, &str)> {
    let (mut number, mut rest) = digits(text)?;
    while let Some((group, beyond)) = rest.strip_prefix(',').and_then(digits)
        && rest.len() - beyond.len() == ",000".len()
    {
        (number, rest) = (number.saturating_mul(1_000).saturating_add(group), beyond);
    }
    Some((number, rest))
}

fn digits(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}
