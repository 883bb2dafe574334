//! The editor's seasons and moons.

use super::rename;
use crate::components::{
    Button, Choice, Indexed, NumberField, Place, Select, TextField, WholeField, month_choices, required,
};
use campaign::calendar::{Calendar, Moon, SeasonStart};
use campaign::limits;
use leptos::prelude::*;
use rules::Season;

const NEW_MOON_CYCLE: f64 = 28.0;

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
        <div class="row fields" role="group" aria-label=move || season.get().name>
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

#[component]
pub fn Moons(draft: RwSignal<Calendar>) -> impl IntoView {
    let add = move || draft.write().moons.push(Moon::new("Another moon", NEW_MOON_CYCLE, 0.5));
    view! {
        <Indexed each=move || draft.read().moons.clone() let(place, moon)>
            <MoonRow draft place moon />
        </Indexed>
        <div class="row">
            <Button icon="plus" disabled=move || draft.read().moons.len() == limits::MOONS on_tap=add>
                "Add a moon"
            </Button>
        </div>
    }
}

#[component]
fn MoonRow(draft: RwSignal<Calendar>, place: Place, moon: ReadSignal<Moon>) -> impl IntoView {
    let edit = move |edit: &dyn Fn(&mut Moon)| {
        let mut edited = moon.get_untracked();
        edit(&mut edited);
        edited.check()?;
        draft.write().moons[place.now()] = edited;
        Ok(())
    };
    let remove = move || {
        let at = place.now();
        place.give_up();
        draft.write().moons.remove(at);
    };
    view! {
        <div class="row fields" role="group" aria-label=move || moon.get().name>
            <TextField
                label="Name"
                value=move || moon.get().name
                on_commit=move |name| edit(&|it| it.name = name.trim().into())
            />
            <NumberField
                label="Days in its cycle"
                value=move || moon.read().cycle()
                on_commit=move |days| edit(&|it| it.set_cycle(days))
            />
            <WholeField
                label="Days until full (0 is tonight)"
                value=move || Some(i64::from(moon.read().days_until_full(0)))
                range=0..=i64::from(limits::MOON_DAYS)
                on_commit=move |days| required(days).and_then(|days| edit(&|it| it.set_full_in(days as u32)))
            />
            <Button icon="trash-2" spoken=move || format!("Remove {}", moon.read().name) on_tap=remove />
        </div>
    }
}
