//! One feature under the names that different tools give it.

/// Each other name starts so, and is followed by the one that `rules` uses.
const OTHER_NAMES: [(&str, &str); 3] =
    [("font of magic", "sorcery points"), ("lay on hands", "lay on hands"), ("rage (", "rage")];

pub fn is_same_feature(one: &str, other: &str) -> bool {
    let usual = |name| {
        let starts_with = |start: &str| str::get(name, ..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        OTHER_NAMES.iter().find(|(start, _)| starts_with(start)).map_or(name, |(_, usual)| usual)
    };
    usual(one).eq_ignore_ascii_case(usual(other))
}
