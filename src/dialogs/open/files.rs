//! The files under preview. A worker reads each, and again whenever the GM changes how it is read.

use crate::browser::file_worker;
use crate::services::{Source, use_campaign};
use import::{Choices, Opened};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use web_sys::Blob;

const FILES_AT_ONCE: usize = 32;

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub content: Blob,
    pub choices: RwSignal<Choices>,
    /// With the choices that it was read by.
    pub opened: RwSignal<Option<(Choices, Opened)>>,
}

#[derive(Clone, Copy)]
pub struct Files {
    pub all: StoredValue<Vec<File>>,
    pub is_reading: RwSignal<bool>,
    /// How many times all have been read.
    pub rounds: RwSignal<u32>,
}

impl Files {
    /// Closing the dialog ends the work.
    pub fn read(sources: Vec<Source>) -> Self {
        let known = known_to_the_campaign();
        let file = |source: &Source| File {
            name: source.name(),
            content: source.content(),
            choices: RwSignal::new(known.clone()),
            opened: RwSignal::new(None),
        };
        let all = if sources.len() > FILES_AT_ONCE {
            let too_many = File { name: format!("{} files", sources.len()), ..file(&sources[0]) };
            let refusal = Opened::refused(format!("The limit is {FILES_AT_ONCE} files at once."));
            too_many.opened.set(Some((known.clone(), refusal)));
            vec![too_many]
        } else {
            sources.iter().map(file).collect()
        };
        let files = Self { all: StoredValue::new(all), is_reading: RwSignal::new(true), rounds: RwSignal::new(0) };
        Effect::new(move || {
            files.all.read_value().iter().for_each(|file| file.choices.track());
            files.is_reading.set(true);
            spawn_local_scoped_with_cancellation(files.read_those_that_changed());
        });
        files
    }

    async fn read_those_that_changed(self) {
        for file in self.all.get_value() {
            let choices = file.choices.get_untracked();
            if file.opened.read_untracked().as_ref().is_some_and(|(read_by, _)| *read_by == choices) {
                continue;
            }
            let opened = file_worker::open(&file.name, &file.content, &choices).await;
            let failure = |_| Opened::refused("It could not be read. Reload the page and try again.".into());
            file.opened.set(Some((choices, opened.unwrap_or_else(failure))));
        }
        self.is_reading.set(false);
        *self.rounds.write() += 1;
    }
}

fn known_to_the_campaign() -> Choices {
    let campaign = use_campaign().now();
    let state = campaign.state();
    Choices {
        terrains: state.settings.listed_terrains().map(|terrain| (terrain.numbers.id, terrain.name.clone())).collect(),
        tables: state.tables.iter().map(|table| table.name.clone()).collect(),
        ..Choices::default()
    }
}
