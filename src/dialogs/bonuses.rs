//! A bonus that a sheet lacks, asked for when the app must roll with it.

use super::modal::{Modal, use_this_dialog};
use crate::components::BonusChoices;
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use rules::Bonus;

#[component]
pub fn BonusDialog(who: CharacterId, bonus: Bonus) -> impl IntoView {
    let dialog = use_this_dialog();
    view! {
        <Modal title="The app needs this bonus">
            <BonusChoices who bonus on_pick=move |refit: Command| dialog.close_with(refit) />
            <p class="hint">"Any other number can be typed under Party."</p>
        </Modal>
    }
}
