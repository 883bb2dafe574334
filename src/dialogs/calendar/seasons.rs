//! The editor's seasons.

use super::rename;
use crate::components::{Button, Choice, Indexed, Place, Select, TextField, WholeField, month_choices, required};
use campaign::calendar::{Calendar, SeasonStart};
use campaign::limits;
use leptos::prelude::*;
use rules::Season;

#[component]
pub fn Seasons(draft: RwSignal<Calendar>) -> impl IntoView {
    let add = move || {
        draft.write().seasons.push(SeasonStart {
            name: "New season".into(),
            weather: Season::default(),
            month: 0,
            day: 1,
        });
    };
    view! {
        <Indexed each=move || draft.read().seasons.clone() let(place, season)>
            <SeasonRow draft place season />
        </Indexed>
        <div class="row">
            <Button icon="plus" disabled=move || draft.read().seasons.len() == limits::SEASONS on_tap=add>
                "Add a season"
            </Button>
        </div>
    }
}

#[component]
fn SeasonRow(draft: RwSignal<Calendar>, place: Place, season: ReadSignal<SeasonStart>) -> impl IntoView {
    let edit = move |edit: &dyn Fn(&mut SeasonStart)| edit(&mut draft.write().seasons[place.now()]);
    let remove = move || {
        let at = place.now();
        place.give_up();
        draft.write().seasons.remove(at);
    };
    view! {
        <div class="row fields of-calendar" role="group" aria-label=move || season.get().name>
            <TextField
                label="Name"
                value=move || season.get().name
                on_commit=move |name| rename(&name, &mut draft.write().seasons[place.now()].name)
            />
            <WholeField
                label="Starts on day"
                value=move || Some(i64::from(season.read().day))
                range=1..=i64::from(limits::MONTH_DAYS)
                on_commit=move |day| required(day).map(|day| edit(&|it| it.day = day as u16))
            />
            <Select
                label="Of the month"
                options=move || month_choices(&draft.read())
                current=move || season.read().month
                on_pick=move |month| edit(&|it| it.month = month)
            />
            <Select
                label="Weather of"
                options=Choice::named(&Season::ALL)
                current=move || season.read().weather
                on_pick=move |weather| edit(&|it| it.weather = weather)
            />
            <Button icon="trash-2" spoken=move || format!("Remove {}", season.read().name) on_tap=remove />
        </div>
    }
}
