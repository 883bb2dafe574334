//! How often each kind of event is drawn.

use super::Kind;
use serde::{Deserialize, Serialize};

/// The weights of Discovery, Encounter and Roleplay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mix([u8; 3]);

impl Default for Mix {
    fn default() -> Self {
        Self([1; 3])
    }
}

impl Mix {
    pub fn only(kind: Kind) -> Self {
        Self([0; 3]).with(kind, 1)
    }

    pub fn weight(self, kind: Kind) -> u8 {
        let Self([discovery, encounter, roleplay]) = self;
        match kind {
            Kind::Discovery => discovery,
            Kind::Encounter => encounter,
            Kind::Roleplay => roleplay,
        }
    }

    pub fn with(self, kind: Kind, weight: u8) -> Self {
        Self(Kind::ALL.map(|each| if each == kind { weight } else { self.weight(each) }))
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// A road has no Discoveries. Where the mix has nothing else, the other two are drawn evenly.
    pub fn on(self, is_road: bool) -> Self {
        if !is_road {
            return self;
        }
        let others = self.with(Kind::Discovery, 0);
        if others.total() > 0 { others } else { Self::default().with(Kind::Discovery, 0) }
    }
}
