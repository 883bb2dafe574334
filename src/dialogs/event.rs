//! Writing one event: for the scene on the table or for later.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Choice, DraftText, Select, TextField, WholeField, required};
use crate::services::use_campaign;
use campaign::events::{Event, Field, Kind, Pin, Planned};
use campaign::leg::SceneId;
use campaign::{Command, EventId, Moment, SceneChoice, limits};
use leptos::prelude::*;
use present::{Named, titles};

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
    let (form, now) = (use_this_dialog().form, use_campaign().now());
    let known = now.moment().planned.iter().find(|planned| Some(planned.id) == id);
    let (draft, pin) = (form.draft(known.map(|planned| planned.event.clone()).unwrap_or_default()), form.draft(pin));
    let command = move || {
        Command::PlanEvent(Planned {
            id: id.unwrap_or_default(),
            pin: pin.get_untracked(),
            event: draft.get_untracked(),
        })
    };
    view! {
        <Modal title="A planned event">
            <PinFields pin />
            <EventFields draft />
            <div class="row">
                <SaveButton command />
            </div>
        </Modal>
    }
}

#[component]
fn PinFields(pin: RwSignal<Pin>) -> impl IntoView {
    let campaign = use_campaign();
    let day_and_hour = move || if let Pin::Day(day, hour) = pin.get() { (day, hour) } else { (0, None) };
    let set_day = move |day: Option<i64>| required(day).map(|day| pin.set(Pin::Day(day as u32, day_and_hour().1)));
    let hours = || [vec![Choice::new(None, "Any time")], Choice::hours(Some)].concat();
    view! {
        <div class="row fields">
            <Select
                label="When"
                options=campaign.select(move |campaign| pins(pin.get(), campaign.moment()))
                current=pin
                on_pick=move |picked: Pin| pin.set(picked)
            />
            <Show when=move || matches!(pin.get(), Pin::Day(..))>
                <WholeField
                    label=move || format!("Day (now {})", campaign.get().moment().day)
                    value=move || Some(i64::from(day_and_hour().0))
                    range=1..=i64::from(limits::CAMPAIGN_DAYS)
                    on_commit=set_day
                />
                <Select
                    label="Time of day"
                    options=hours()
                    current=move || day_and_hour().1
                    on_pick=move |hour| pin.set(Pin::Day(day_and_hour().0, hour))
                />
            </Show>
        </div>
    }
}

fn pins(current: Pin, moment: &Moment) -> Vec<Choice<Pin>> {
    let on_a_day = if let Pin::Day(..) = current { current } else { Pin::Day(moment.day + 1, None) };
    let mut pins = vec![(Pin::Next, "At the next event".to_owned()), (on_a_day, "On a day".into())];
    let titles: Vec<&str> = moment.plan.ahead.iter().map(|stretch| stretch.title(&moment.settings)).collect();
    for (place, (stretch, title)) in moment.plan.ahead.iter().zip(&titles).enumerate() {
        let has_namesake = titles.iter().filter(|&other| other == title).count() > 1;
        let which = if has_namesake { format!(" (stretch {})", place + 1) } else { String::new() };
        pins.push((Pin::Stretch(stretch.id), format!("In {title}{which}")));
    }
    if pins.iter().all(|(offered, _)| *offered != current) {
        pins.push((current, titles::pin(current, moment)));
    }
    Choice::labelled(pins)
}
