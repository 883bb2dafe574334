//! Letting days pass in a town.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Lines, WholeField, required};
use crate::services::use_campaign;
use campaign::party::Change;
use campaign::{Command, limits};
use leptos::prelude::*;
use present::{planned, words};

const FIRST_OFFERED: u32 = 3;

#[component]
pub fn StayInTownDialog() -> impl IntoView {
    let (dialog, days) = (use_this_dialog(), RwSignal::new(FIRST_OFFERED));
    let stay = move || dialog.submit(|| Command::Change(Change::StayInTown(days.get_untracked())));
    view! {
        <Modal title="Let days pass in town">
            <WholeField
                label="Days"
                value=move || Some(i64::from(days.get()))
                range=1..=i64::from(limits::ROUTE_DAYS)
                on_commit=move |typed| required(typed).map(|typed| days.set(typed as u32))
            />
            <div class="row">
                <Button class="primary" on_tap=stay>
                    {move || format!("Let {} pass", words::count(days.get(), "day", "days"))}
                </Button>
            </div>
            <Lines each=use_campaign().select(move |campaign| planned::in_town(days.get(), campaign.moment())) />
            <p class="hint">"The town feeds the party. Two days or more restore everything."</p>
        </Modal>
    }
}
