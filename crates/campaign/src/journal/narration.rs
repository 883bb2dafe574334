//! The story's side of the rolls, as the journal keeps it.

use crate::{CharacterId, LineId};
use rules::ConditionId;
use serde::{Deserialize, Serialize};

/// A line of the library as it was told, and who stands for `{who}` and `{helper}` in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    #[serde(default)]
    pub id: LineId,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<CharacterId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helper: Option<CharacterId>,
}

/// `everyone` is whether `who` holds every traveller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Narration {
    Line(Line),
    Exhausted {
        who: Vec<CharacterId>,
        everyone: bool,
        level: u8,
    },
    Wakes {
        who: Vec<CharacterId>,
        everyone: bool,
        condition: ConditionId,
    },
    Finds {
        who: CharacterId,
        thing: String,
        #[serde(default)]
        id: LineId,
    },
    Loses {
        who: CharacterId,
        thing: String,
        #[serde(default)]
        id: LineId,
    },
    /// The GM's words in the place of a line. None, for one that is struck.
    Own(String),
}

impl Narration {
    pub fn is_from_library(&self) -> bool {
        matches!(self, Self::Line(_) | Self::Finds { .. } | Self::Loses { .. })
    }

    pub(crate) fn library_line(&mut self) -> Option<(&mut LineId, &mut String)> {
        match self {
            Self::Line(Line { id, text, .. })
            | Self::Finds { id, thing: text, .. }
            | Self::Loses { id, thing: text, .. } => Some((id, text)),
            Self::Exhausted { .. } | Self::Wakes { .. } | Self::Own(_) => None,
        }
    }
}
