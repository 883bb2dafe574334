//! What a spreadsheet makes of a range such as `1-3`.

const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// A date stored as a count of days, from 1930 to 2090.
const SERIALS: std::ops::RangeInclusive<u32> = 10_959..=69_399;

/// Its runs of digits and its runs of letters.
fn parts(cell: &str) -> (Vec<&str>, Vec<&str>) {
    let runs = |is_in: fn(char) -> bool| cell.split(|it| !is_in(it)).filter(|run| !run.is_empty()).take(8).collect();
    (runs(|it| it.is_ascii_digit()), runs(|it| !it.is_ascii() && it != '\u{a0}' || it.is_ascii_alphabetic()))
}

/// Wherever it stands: "3-Jan", "01-févr", "01/03/2026", "2026-01-03 00:00", "1月3日" or "46025".
pub(super) fn is_date(cell: &str) -> bool {
    if cell.len() > 24 {
        return false;
    }
    let is_joined = cell.contains(['-', '/', '.']);
    let (numbers, words) = parts(cell);
    match (&numbers[..], &words[..]) {
        ([serial], []) => *serial == cell && serial.parse().is_ok_and(|days| SERIALS.contains(&days)),
        ([_, _, _, ..], []) => is_joined,
        ([day] | [day, _], [month]) => {
            let is_foreign = is_joined && day.len() == 2 && (3..=5).contains(&month.chars().count());
            is_foreign || MONTHS.contains(&month.to_lowercase().as_str())
        }
        _ => numbers.len() >= 2 && cell.contains(['月', '월']),
    }
}

/// In a column of rolls, where nothing else looks like this: "3 janv.", "maalis.20" or "1/3".
pub(super) fn may_be_date(cell: &str) -> bool {
    let (numbers, words) = parts(cell);
    let is_month = |word: &str| (3..=10).contains(&word.chars().count()) && word.contains(char::is_alphabetic);
    let is_short = match words[..] {
        [] => numbers.len() == 2 && cell.contains('/'),
        [word] => (1..=2).contains(&numbers.len()) && is_month(word) && cell.contains(['-', '/', '.']),
        _ => false,
    };
    // "#DIV/0!" is a spreadsheet's error.
    is_date(cell) || (is_short && !cell.starts_with('#'))
}
