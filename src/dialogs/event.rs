//! Writing one event: for the scene on the table or for later.

use super::modal::{Modal, SaveButton, use_this_dialog};
use super::timing::TimingFields;
use crate::components::{Choice, DraftText, Select, TextField};
use crate::services::use_campaign;
use campaign::events::{Event, Field, Kind, Pin, Planned};
use campaign::leg::SceneId;
use campaign::{Command, EventId, SceneChoice, limits};
use leptos::prelude::*;
use present::Named;
use present::timing::Timing;

#[component]
pub fn EventFields(draft: RwSignal<Event>, #[prop(default = "Read aloud")] text_label: &'static str) -> impl IntoView {
    let kinds = Choice::labelled([(None, "Any")].into_iter().chain(Kind::ALL.map(|kind| (Some(kind), kind.name()))));
    let level = use_campaign().now().moment().party.level();
    let band = Event::band_of(level);
    let set_foes = move |foes: String| {
        limits::text(&foes)?;
        draft.write().set_foes(band, foes.trim());
        Ok(())
    };
    let foes_label = match draft.read_untracked().has_foes_by_level() {
        true => format!("Creatures, for a party of level {level}"),
        false => "Creatures, in place of those in the text".into(),
    };
    view! {
        <div class="row fields">
            <DraftText label="Title, for the GM only" draft part=|it: &mut Event| &mut it.title />
            <Select
                label="Kind"
                options=kinds
                current=move || draft.read().kind
                on_pick=move |kind| draft.write().kind = kind
            />
        </div>
        <DraftText label=text_label multiline=true draft part=|it: &mut Event| &mut it.read />
        <DraftText label="For the GM only" multiline=true draft part=|it: &mut Event| &mut it.gm />
        <TextField label=foes_label value=move || draft.read().text(Field::Foes(band)).to_owned() on_commit=set_foes />
    }
}

#[component]
pub fn RewriteEventDialog(id: SceneId) -> impl IntoView {
    let event = use_campaign().now().moment().scene(id).and_then(|scene| scene.event.clone());
    let dialog = use_this_dialog();
    dialog.rely_on_scene(id);
    let draft = dialog.form.draft(event.map(|(event, _)| event).unwrap_or_default());
    view! {
        <Modal title="Rewrite the event">
            <EventFields draft />
            <div class="row">
                <SaveButton command=move || Command::Scene(id, SceneChoice::Rewrite(draft.get_untracked())) />
            </div>
        </Modal>
    }
}

/// With no `id`, it plans a new one.
#[component]
pub fn PlannedEventDialog(id: Option<EventId>, pin: Pin) -> impl IntoView {
    let form = use_this_dialog().form;
    let now = use_campaign().now();
    let known = now.moment().planned.iter().find(|planned| Some(planned.id) == id);
    let draft = form.draft(known.map(|planned| planned.event.clone()).unwrap_or_default());
    let timing =
        form.draft(known.filter(|it| !it.is_thread()).map_or(Timing::once(pin), |it| Timing::of(it, now.moment())));
    let last_time = Some(draft.get_untracked().last_time).filter(|text| !text.is_empty());
    let command = move || {
        let Timing { pin, schedule } = timing.get_untracked();
        Command::PlanEvent(Planned { id: id.unwrap_or_default(), pin, schedule, event: draft.get_untracked() })
    };
    view! {
        <Modal title="A planned event">
            <TimingFields timing />
            {last_time.map(|text| view! { <p class="aside">"Last time: " {text}</p> })}
            <EventFields draft />
            <div class="row">
                <SaveButton command />
            </div>
        </Modal>
    }
}
