//! Making a map's numbers match the printed ones, by saying what one hex is called.

use super::{Choice, Select, TextField};
use campaign::map::{Hex, Layout, Number};
use leptos::prelude::*;

#[component]
pub fn NumberingFields(layout: RwSignal<Layout>, #[prop(into)] hex: Signal<Hex>) -> impl IntoView {
    let number = move || layout.get().number(hex.get());
    // Whatever else changes, the hex in hand keeps the number that the GM has checked.
    let renumber = move |number: Number, row_first: bool, offsets_odd: bool| {
        let mut changed = layout.get_untracked();
        changed.row_first = row_first;
        layout.set(changed.calling(hex.get_untracked(), number, offsets_odd));
    };
    let set_number = move |text: String| {
        let typed = Number::parse(&text).ok_or("Type a number such as 0412, or 104.012.")?;
        let now = layout.get_untracked();
        renumber(typed, now.row_first, now.offsets_odd());
        Ok(())
    };
    let offsets = move || match layout.read().pointy {
        false => Choice::labelled([(false, "Even columns are lower"), (true, "Odd columns are lower")]),
        true => Choice::labelled([(false, "Even rows are further right"), (true, "Odd rows are further right")]),
    };
    view! {
        <div class="row fields">
            <TextField label="The ringed hex is number" value=move || number().to_string() on_commit=set_number />
            <Select
                label="Numbers give"
                options=Choice::labelled([(false, "Column, then row"), (true, "Row, then column")])
                current=move || layout.read().row_first
                on_pick=move |row_first| renumber(untrack(number), row_first, layout.get_untracked().offsets_odd())
            />
            <Select
                label="Stagger"
                options=offsets
                current=move || layout.read().offsets_odd()
                on_pick=move |offsets_odd| renumber(untrack(number), layout.get_untracked().row_first, offsets_odd)
            />
        </div>
    }
}
