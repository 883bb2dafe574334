//! Terrain by example: having the worker study the picture's hexes, and applying each example that the GM gives.

use crate::browser::file_worker::{self, Failure};
use crate::services::pictures::{self, Shown};
use crate::services::{OpenCampaign, use_campaign};
use campaign::Command;
use campaign::map::{Hex, Paint};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use picture::Looks;
use present::words;
use rules::TerrainId;

#[derive(Clone, Copy)]
pub struct Teacher {
    campaign: OpenCampaign,
    picture: Memo<Shown>,
    /// `None` until the picture has been studied.
    looks: RwSignal<Option<Result<Looks, Failure>>>,
    /// The last example that was given before then.
    waiting: StoredValue<Option<Hex>>,
}

impl Teacher {
    /// The picture is not studied until it `is_wanted`.
    pub fn new(picture: Memo<Shown>, is_wanted: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let campaign = use_campaign();
        let teacher = Self { campaign, picture, looks: RwSignal::new(None), waiting: StoredValue::new(None) };
        let was_wanted = Memo::new(move |was: Option<&bool>| was == Some(&true) || is_wanted());
        let subject = campaign.select(move |campaign| {
            let map = campaign.state().map.as_ref().filter(|_| was_wanted.get() && teacher.can_teach())?;
            Some((map.picture.clone()?, map.layout.pointy))
        });
        Effect::new(move || {
            teacher.looks.set(None);
            let Some(((picture, _), map)) = subject.get().zip(campaign.now().state().map.clone()) else { return };
            spawn_local_scoped_with_cancellation(async move {
                teacher.looks.set(Some(file_worker::looks(&pictures::source(&picture.id), &map).await));
                teacher.catch_up();
            });
        });
        teacher
    }

    pub fn can_teach(self) -> bool {
        matches!(*self.picture.read(), Shown::Loading | Shown::Art(_))
    }

    pub fn teach(self, hex: Hex, terrain: Option<TerrainId>) {
        let command = match (&*self.looks.read_untracked(), &self.campaign.now().state().map) {
            (Some(Ok(looks)), Some(map)) => looks.teach(map, vec![hex], terrain),
            _ => {
                self.waiting.set_value(Some(hex));
                Command::Paint(vec![hex], Paint::Terrain(terrain))
            }
        };
        self.campaign.dispatch(command);
    }

    /// Giving an example again makes the other hexes follow it, and all before it. It may have been undone.
    fn catch_up(self) {
        let Some((hex, map)) = self.waiting.write_value().take().zip(self.campaign.now().state().map.clone()) else {
            return;
        };
        if !map.cell(hex).is_guessed {
            self.teach(hex, map.cell(hex).terrain);
        }
    }

    /// Empty for a map that has no picture.
    pub fn standing(self) -> String {
        let campaign = self.campaign.get();
        let Some(map) = campaign.state().map.as_ref().filter(|_| self.can_teach()) else { return String::new() };
        let unnamed =
            map.hexes().map(|hex| map.cell(hex)).filter(|cell| cell.is_guessed && cell.terrain.is_none()).count();
        match &*self.looks.read() {
            None => "Studying the picture…".into(),
            Some(Err(why)) => format!("No hexes will follow your examples, because {}.", why.cause()),
            Some(Ok(_)) if unnamed == 0 => "Every hex has a terrain.".into(),
            Some(Ok(_)) => format!("{} no terrain yet.", words::count(unnamed, "hex has", "hexes have")),
        }
    }
}
