//! Picking the condition that tonight's camp gives.

use super::{Choice, Select};
use crate::services::use_campaign;
use campaign::{CharacterId, Command, NightChoice};
use leptos::prelude::*;
use present::choices::gifts;
use rules::{Gift, Mood};

#[component]
pub fn GiftSelect(
    #[prop(into)] label: Signal<String>,
    /// `None` is everyone.
    who: Option<CharacterId>,
    #[prop(into)] mood: Signal<Option<Mood>>,
    #[prop(into)] current: Signal<Option<Gift>>,
) -> impl IntoView {
    let campaign = use_campaign();
    let options = campaign.select(move |campaign| {
        let moment = campaign.moment();
        let gifts = mood.get().map(|mood| gifts(&moment.settings, moment.plan.mode, mood)).unwrap_or_default();
        Choice::labelled(gifts.into_iter().map(|(gift, name)| (Some(gift), name)).chain([(None, "None".into())]))
    });
    let give = move |gift: Option<Gift>| campaign.dispatch(Command::Night(NightChoice::Give(who, gift)));
    view! { <Select label options current on_pick=give /> }
}
