//! Adding a guide, and editing or dismissing one.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Button, Choice, Choices, Folded, TextField, WholeField, required};
use crate::services::use_campaign;
use campaign::party::{Change, Character, Guide};
use campaign::{CharacterId, Command, limits};
use leptos::prelude::*;
use present::words;

const USUAL_SURVIVAL: std::ops::RangeInclusive<i8> = 0..=10;

#[component]
pub fn GuideDialog(who: Option<CharacterId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let known = who.and_then(|who| campaign.now().moment().party.get(who).map(Guide::of));
    let draft = dialog.form.draft(known.unwrap_or_default());
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    let save = move || {
        let guide = draft.get_untracked().character();
        Command::Change(match who {
            Some(id) => Change::Refit(Box::new(Character { id, ..guide })),
            None => Change::Join(Box::new(guide)),
        })
    };
    let dismiss = who.map(|who| {
        view! {
            <Button icon="trash-2" on_tap=move || dialog.close_with(Command::Change(Change::Leave(who)))>
                "Remove"
            </Button>
        }
    });
    view! {
        <Modal title="A guide">
            <TextField label="Name" value=move || draft.get().name on_commit=rename autofocus=who.is_none() />
            <Choices
                label="Survival"
                options=Choice::labelled(USUAL_SURVIVAL.map(|bonus| (bonus, words::signed(bonus))))
                current=move || draft.read().survival
                on_pick=move |bonus: i8| draft.write().survival = bonus
            />
            <p class="hint">"A guide can take any job with this bonus. They eat, and make no saves."</p>
            <Folded summary="Other figures">
                <div class="row fields">
                    <WholeField
                        label="Survival bonus"
                        value=move || Some(i64::from(draft.read().survival))
                        range=limits::BONUS.0..=limits::BONUS.1
                        on_commit=move |bonus| required(bonus).map(|bonus| draft.write().survival = bonus as i8)
                    />
                    <WholeField
                        label="Proficiency bonus"
                        value=move || Some(i64::from(draft.read().proficiency))
                        range=2..=6
                        on_commit=move |bonus| required(bonus).map(|bonus| draft.write().proficiency = bonus as u8)
                    />
                    <WholeField
                        label="Wisdom modifier"
                        value=move || Some(i64::from(draft.read().wisdom))
                        range=limits::BONUS.0..=limits::BONUS.1
                        on_commit=move |bonus| required(bonus).map(|bonus| draft.write().wisdom = bonus as i8)
                    />
                </div>
            </Folded>
            <div class="row">
                <SaveButton command=save />
                {dismiss}
            </div>
        </Modal>
    }
}
