//! A bonus that a sheet lacks, asked for when the app must roll with it.

use super::modal::Modal;
use crate::components::BonusChoices;
use crate::services::{use_apps_dice, use_campaign, use_dialogs};
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use rules::Bonus;

#[component]
pub fn BonusDialog(who: CharacterId, bonus: Bonus, then: Command) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let send_with_dice = use_apps_dice();
    let then = StoredValue::new(then);
    let give = move |refit: Command| {
        let then = then.get_value();
        campaign.dispatch_then(refit, || {
            dialogs.close();
            send_with_dice(then);
        });
    };
    view! {
        <Modal title="The app needs this bonus">
            <BonusChoices who bonus on_pick=give />
            <p class="hint">"Any other number can be typed under Party."</p>
        </Modal>
    }
}
