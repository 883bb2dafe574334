//! What the GM should know, or may do, beside the leg's question.

use crate::components::{Button, Lines};
use crate::services::{Dialog, use_apps_dice, use_campaign, use_dialogs};
use leptos::prelude::*;
use present::leg::{Answer, LegView, Offer, offers};

#[component]
pub fn Asides(leg: Memo<LegView>) -> impl IntoView {
    let offers = use_campaign().select(move |campaign| offers(campaign.moment(), &leg.read()));
    view! {
        <div class="asides">
            <Lines each=move || leg.read().set_aside.clone() class="peril" />
            <Lines each=move || Vec::from_iter(leg.read().waiting.clone()) class="hint" />
            {move || offers.get().into_iter().map(|offer| view! { <OfferLine offer /> }).collect_view()}
        </div>
    }
}

#[component]
fn OfferLine(offer: Offer) -> impl IntoView {
    let dialogs = use_dialogs();
    let send_with_dice = use_apps_dice();
    let button = move |(label, answer): (&'static str, Answer)| {
        let take = move || match answer.clone() {
            Answer::Send(command) => _ = send_with_dice(command),
            Answer::StayInTown => dialogs.open(Dialog::StayInTown),
        };
        view! { <Button on_tap=take>{label}</Button> }
    };
    view! {
        <div class="offer">
            <p>{offer.lead}</p>
            {offer.answers.into_iter().map(button).collect_view()}
        </div>
    }
}
