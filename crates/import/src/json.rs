//! Reading JSON whose shape varies: what is absent or of another type reads as nothing.

use serde_json::Value;

pub(crate) trait Json {
    /// By a dotted path.
    fn at(&self, path: &str) -> &Value;
    /// Also from a string or a boolean.
    fn number(&self) -> Option<f64>;
    fn text(&self) -> &str;
    /// An array's items, or an object's values.
    fn items(&self) -> Vec<&Value>;

    /// Small enough that sums of them cannot overflow.
    fn integer(&self) -> Option<i32> {
        self.number().map(|number| number.clamp(-10_000.0, 10_000.0) as i32)
    }

    fn is(&self, number: i32) -> bool {
        self.integer() == Some(number)
    }

    fn is_true(&self) -> bool {
        self.number().is_some_and(|number| number != 0.0)
    }
}

impl Json for Value {
    fn at(&self, path: &str) -> &Value {
        path.split('.').fold(self, |value, key| &value[key])
    }

    fn number(&self) -> Option<f64> {
        match self {
            Self::String(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            Self::Bool(flag) => Some(u8::from(*flag).into()),
            other => other.as_f64(),
        }
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or_default().trim()
    }

    fn items(&self) -> Vec<&Value> {
        match self {
            Self::Array(items) => items.iter().collect(),
            Self::Object(fields) => fields.values().collect(),
            _ => Vec::new(),
        }
    }
}

/// Lower case, letters and digits only: "Cook’s Utensils" and "cooks-utensils" are the same.
pub(crate) fn slug(text: &str) -> String {
    text.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
