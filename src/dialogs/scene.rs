//! Reading back what has been told, and picking the event of a scene.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, Select, StoryByDay};
use crate::services::{use_campaign, use_content};
use campaign::events::{Drawn, EventTable, Kind, Place, Row};
use campaign::leg::SceneId;
use campaign::{Command, SceneChoice};
use leptos::prelude::*;
use present::players::Gate;
use present::{Named, tables, titles};

const ROWS_AT_FIRST: usize = 100;
const ROWS_MORE: usize = 400;

#[component]
pub fn StoryDialog() -> impl IntoView {
    let library = use_content().library;
    let story = use_campaign().select(move |campaign| Gate::new(campaign, &library.read()).now(None).story);
    view! {
        <Modal title="The story so far">
            <StoryByDay story />
            <p class="hint">"The Journal has the whole of it, with every roll."</p>
        </Modal>
    }
}

/// For a GM who rolls the table with real dice, or knows what they want.
#[component]
pub fn PickEventDialog(id: SceneId) -> impl IntoView {
    let (campaign, library) = (use_campaign(), use_content().library);
    use_this_dialog().rely_on_this_leg();
    let (chosen, shown) = (RwSignal::new(0), RwSignal::new(ROWS_AT_FIRST));
    let all = campaign.select(move |campaign| {
        let own = campaign.state().tables.iter().map(|table| EventTable::clone(table));
        library.read().tables().iter().cloned().chain(own).collect::<Vec<_>>()
    });
    let names =
        move || Choice::labelled(all.read().iter().map(|table| format!("{} ({})", table.name, table.dice)).enumerate());
    let rows = move || {
        let all = all.read();
        let table = all.get(chosen.get())?;
        let is_on_road = campaign.now().moment().stretch.as_ref().is_some_and(|stretch| stretch.road);
        let bars_discoveries = is_on_road && table.place != Place::Road;
        let button = |row: &Row| view! { <RowButton id drawn=Drawn::from_row(table, row) range=tables::range(row) bars_discoveries /> };
        Some(table.rows.iter().take(shown.get()).map(button).collect_view())
    };
    view! {
        <Modal title="Roll or pick an event">
            <Select label="Table" options=names current=chosen on_pick=move |place: usize| chosen.set(place) />
            <div class="menu">{rows}</div>
            <Show when=move || all.read().get(chosen.get()).is_some_and(|table| table.rows.len() > shown.get())>
                <Button on_tap=move || *shown.write() += ROWS_MORE>"More rows"</Button>
            </Show>
        </Modal>
    }
}

#[component]
fn RowButton(id: SceneId, drawn: Drawn, range: String, bars_discoveries: bool) -> impl IntoView {
    let dialog = use_this_dialog();
    let label = format!("{range}. {}", titles::event(&drawn.event));
    let detail = match drawn.event.kind {
        Some(Kind::Discovery) if bars_discoveries => "Roads have no Discoveries: roll again",
        kind => kind.map_or("", Named::name),
    };
    view! {
        <Button detail on_tap=move || dialog.submit(|| Command::Scene(id, SceneChoice::Pick(drawn.clone())))>
            {label}
        </Button>
    }
}
