//! Weights and percentages, as ranges that give each row the same share.

use super::range::Range;
use present::typed::parse_number;

const FRACTIONS: [(char, &str); 5] = [('½', " 1/2"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('¼', " 1/4"), ('¾', " 3/4")];
const MOST_FACES: f64 = 10_000.0;

/// "3", "0.5", "1/3", "1½", "x3" or "25%".
pub(super) fn weight(cell: &str) -> Option<f64> {
    let number = FRACTIONS.iter().fold(cell.to_owned(), |number, (sign, typed)| number.replace(*sign, typed));
    parse_number(number.trim_matches(['%', ' ', 'x', '×'])).ok().filter(|weight| (0.0..1e12).contains(weight))
}

/// One after another, for weights above zero. The second value is whether any had to be rounded.
pub(super) fn ranges(weights: &[f64]) -> (Vec<Range>, bool) {
    let total: f64 = weights.iter().sum();
    let is_whole = |scale: &f64| weights.iter().all(|it| (it * scale - (it * scale).round().max(1.0)).abs() < 1e-6);
    let mut scales = (1..=MOST_FACES as u32).map(f64::from).take_while(|scale| total * scale <= MOST_FACES + 0.5);
    let exact = scales.find(is_whole);
    let scale = match exact {
        // A d66 or a d88 is two dice read as digits, which would miss some of these rows.
        Some(scale) if [66.0, 88.0].contains(&(total * scale).round()) => 2.0 * scale,
        Some(scale) => scale,
        None => (MOST_FACES - weights.len() as f64) / total,
    };
    let mut last = 0;
    let ranges = weights.iter().map(|weight| {
        let low = last + 1;
        last += (weight * scale).round().max(1.0) as i32;
        Range::exact(low, last)
    });
    (ranges.collect(), exact.is_none())
}
