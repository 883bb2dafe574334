//! Adding a condition, and editing or removing one.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Button, Choice, Choices, TextField, Toggle};
use crate::services::use_campaign;
use campaign::{Settings, are_namesakes, limits};
use leptos::prelude::*;
use present::{Named, words};
use rules::{Condition, ConditionId, Effect, Mood};

const MOODS: [(Mood, &str); 2] = [(Mood::Positive, "A great camp"), (Mood::Negative, "A failed camp")];

/// With no `id`, it adds one. Nothing changes until it is saved.
#[component]
pub fn ConditionDialog(id: Option<ConditionId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let settings = campaign.now().state().settings.clone();
    let name = dialog.form.draft(id.map_or("", |id| settings.condition_name(id)).to_owned());
    let known = id.and_then(|id| settings.rulebook.condition(id).cloned());
    let draft =
        dialog.form.draft(known.unwrap_or(Condition { mood: Mood::Negative, effects: Vec::new(), retired: false }));
    let rename = move |typed: String| {
        limits::name(&typed)?;
        name.set(typed.trim().into());
        Ok(())
    };
    let warning = campaign.select(move |campaign| {
        let settings = &campaign.state().settings;
        let mut others = settings.listed_conditions().map(|(other, _)| other).filter(|&other| Some(other) != id);
        let is_doubled = others.any(|other| are_namesakes(settings.condition_name(other), &name.read()));
        if is_doubled { "Another condition has this name. They will look alike on the cards." } else { "" }.to_owned()
    });
    let toggle = move |effect: Effect| {
        let switch = move |has: bool| {
            let effects = &mut draft.write().effects;
            effects.retain(|&other| other != effect);
            effects.extend(has.then_some(effect));
        };
        view! { <Toggle label=words::capitalised(effect.name()) is_on=move || draft.read().has(effect) on_switch=switch /> }
    };
    let command =
        move || campaign.edit_settings(|it| it.put_condition(id, &name.get_untracked(), draft.get_untracked()));
    let remove = id.filter(|&id| !Settings::is_standard_condition(id)).map(|id| {
        let remove = move || dialog.close_with(campaign.edit_settings(|settings| settings.remove_condition(id)));
        view! {
            <Button icon="trash-2" on_tap=remove>
                "Remove"
            </Button>
        }
    });
    view! {
        <Modal title="A condition">
            <TextField label="Name" value=name on_commit=rename warning />
            <Choices
                label="It comes from"
                options=Choice::labelled(MOODS)
                current=move || draft.read().mood
                on_pick=move |mood: Mood| draft.write().mood = mood
            />
            <div class="columns">{Effect::ALL.into_iter().map(toggle).collect_view()}</div>
            <Toggle
                label="Camps can give it"
                is_on=move || !draft.read().retired
                on_switch=move |is_on: bool| draft.write().retired = !is_on
            />
            <div class="row">
                <SaveButton command />
                {remove}
            </div>
        </Modal>
    }
}
