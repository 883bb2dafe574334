//! The map's key: what there is to find in each hex.

use super::Number;
use crate::SiteId;
use crate::events::Event;
use crate::limits::{self, Checked};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// Seen from afar: players read its name once its hex is revealed.
    Landmark,
    /// Found by entering the hex.
    #[default]
    Visible,
    Hidden,
}

impl Sight {
    pub const ALL: [Self; 3] = [Self::Landmark, Self::Visible, Self::Hidden];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub id: SiteId,
    /// By its printed number, as a key has it, so that putting the map's numbers right puts the key right too.
    pub at: Number,
    pub name: String,
    pub read: String,
    pub gm: String,
    pub sight: Sight,
    /// The fingerprint of the row that it was opened from, which tells a changed row from a changed site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_key: Option<u64>,
}

impl Site {
    pub fn new(at: Number) -> Self {
        let name = String::new();
        let read = String::new();
        let gm = String::new();
        Self { id: SiteId::default(), at, name, read, gm, sight: Sight::default(), from_key: None }
    }

    /// For where a link cannot be followed.
    pub fn without_links(text: &str) -> String {
        text.replace("[[", "").replace("]]", "")
    }

    /// What is played when the party comes upon it.
    pub(crate) fn event(&self) -> Event {
        Event {
            title: self.name.clone(),
            read: Self::without_links(&self.read),
            gm: self.gm.clone(),
            ..Event::default()
        }
    }

    pub(crate) fn check(&self) -> Checked {
        let is_blank = [&self.name, &self.read, &self.gm].iter().all(|text| text.trim().is_empty());
        limits::ensure(!is_blank, "A site needs a name or some text.")?;
        limits::optional_name(&self.name)?;
        limits::text(&self.read)?;
        limits::text(&self.gm)
    }
}
