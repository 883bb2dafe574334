//! Journeys with fixed dice, and forecast questions, against results from a separate model of the rules.

#[path = "../examples/replay/case/mod.rs"]
mod case;

use serde_json::Value;

fn agree(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual, expected) {
        (Value::Number(a), Value::Number(b)) => (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() <= tolerance,
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b, tolerance))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && b.iter().all(|(key, b)| a.get(key).is_some_and(|a| agree(a, b, tolerance)))
        }
        _ => actual == expected,
    }
}

/// Each case's name, answer and expected answer.
fn answers(cases: &str, count: usize) -> impl Iterator<Item = (Value, Value, Value)> {
    assert_eq!(cases.lines().count(), count);
    cases.lines().map(|line| {
        let mut given: Value = serde_json::from_str(line).unwrap();
        (given["name"].take(), case::answer(line, 100_000).unwrap(), given["expected"].take())
    })
}

#[test]
fn scripted_journeys_give_their_expected_results() {
    let examples = answers(include_str!("cases/examples.jsonl"), 20);
    let random = answers(include_str!("cases/random.jsonl"), 60);
    let day_by_day = answers(include_str!("cases/day_by_day.jsonl"), 40);
    for (name, actual, expected) in examples.chain(random).chain(day_by_day) {
        assert!(agree(&actual, &expected, 0.0001), "{name}\n  actual {actual}\nexpected {expected}");
    }
}

#[test]
fn forecasts_agree_with_the_separate_model() {
    for (name, actual, expected) in answers(include_str!("cases/forecasts.jsonl"), 7) {
        for (key, tolerance) in [("mean_days", 0.15), ("mean_legs", 0.15), ("p_exhausted", 0.012), ("p_death", 0.012)] {
            assert!(agree(&actual[key], &expected[key], tolerance), "{name}: {actual} against {expected}");
        }
    }
}
