//! The button that takes in whole campaigns.

use super::{Button, Warning};
use leptos::prelude::*;
use store::NoRoom;

/// It refuses what will not fit. The GM may then insist, since a backup must open on any device.
#[component]
pub fn AddIfRoom(
    #[prop(into)] label: String,
    check_room: impl Fn() -> Result<(), NoRoom> + Send + Sync + 'static,
    #[prop(into)] add: Callback<()>,
) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let try_adding = move || match check_room() {
        Ok(()) => add.run(()),
        Err(why) => refusal.set(Some(why.to_string())),
    };
    let is_refused = move || refusal.read().is_some();
    view! {
        <div class="row">
            <Button class="primary" on_tap=try_adding>
                {label}
            </Button>
        </div>
        <Show when=is_refused>
            <div role="alert">
                <Warning>
                    {move || refusal.get()} " Nothing was added. Deleting a campaign for good makes room."
                </Warning>
            </div>
            <div class="row">
                <Button on_tap=add>"Open it anyway, even if it is not saved"</Button>
            </div>
        </Show>
    }
}
