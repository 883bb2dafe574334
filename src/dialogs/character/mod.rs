//! Adding a character, editing one, and giving one a level.

mod classes;
mod form;
mod resources;

pub use form::{BonusFields, CharacterForm};

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::Button;
use crate::services::{use_campaign, use_notices};
use campaign::party::{Change, Character};
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use rules::ClassLevels;

/// `None` adds a character.
#[component]
pub fn CharacterDialog(who: Option<CharacterId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let notices = use_notices();
    let now = campaign.now();
    let party = &now.moment().party;
    let edition = now.state().settings.rulebook.edition;
    let blank = move |level| Character::new("", vec![ClassLevels::named("", level, edition)], edition);
    let known = who.and_then(|who| party.get(who).cloned());
    let untouched = StoredValue::new(known.unwrap_or_else(|| blank(party.level().max(1))));
    let draft = RwSignal::new(untouched.get_value());
    dialog.form.protect(move || *draft.read() != *untouched.read_value());
    dialog.rely_on(
        move |campaign| campaign.moment().party.get(who?).map(|known| (known.sheet.clone(), known.member.bonuses)),
        "Another tab has changed this sheet. Close this, and edit it again.",
    );

    let command = move || {
        let character = Box::new(draft.get_untracked());
        Command::Change(if who.is_some() { Change::Refit(character) } else { Change::Join(character) })
    };
    let start_another = move || {
        let added = draft.get_untracked();
        notices.tell(format!("{} is added.", added.sheet.name));
        untouched.set_value(blank(added.member.level()));
        draft.set(untouched.get_value());
    };
    let save_and_go_on = move || {
        if dialog.is_sound() {
            campaign.dispatch_then(command(), start_another);
        }
    };
    view! {
        <Modal title=if who.is_some() { "Edit a character" } else { "Add a character" }>
            <CharacterForm draft warns_of_namesakes=true />
            <div class="row">
                <SaveButton command />
                <Show when=move || who.is_none()>
                    <Button on_tap=save_and_go_on>"Save and add another"</Button>
                </Show>
            </div>
        </Modal>
    }
}

/// For a character with more than one class.
#[component]
pub fn LevelUpDialog(who: CharacterId) -> impl IntoView {
    let dialog = use_this_dialog();
    let classes = dialog.subject(move |campaign| Some(campaign.moment().party.get(who)?.sheet.classes.clone()))?;
    let button = move |(place, class): (usize, ClassLevels)| {
        let raise = move || dialog.close_with(Command::Change(Change::LevelUp(who, place)));
        view! { <Button on_tap=raise>{format!("{} {}", class.name, class.levels + 1)}</Button> }
    };
    Some(view! {
        <Modal title="In which class?">
            <div class="row">{move || classes.get().into_iter().enumerate().map(button).collect_view()}</div>
        </Modal>
    })
}
