//! Restocking on the road.

use super::modal::{DoneButton, Modal};
use crate::components::Stock;
use leptos::prelude::*;

#[component]
pub fn SuppliesDialog() -> impl IntoView {
    view! {
        <Modal title="Supplies">
            <Stock />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}
