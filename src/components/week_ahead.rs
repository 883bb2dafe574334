//! The next seven days, with weather that the GM can change.

use super::{Button, Choice, Item, Keyed, Select};
use crate::services::use_campaign;
use campaign::weather::WeatherKind;
use campaign::{Command, Settings};
use leptos::prelude::*;
use present::weather::{self, DayView};

fn weather_choices(settings: &Settings) -> Vec<Choice<WeatherKind>> {
    Choice::labelled(settings.climates.kinds().into_iter().map(|kind| (kind, weather::name(kind, settings))))
}

#[component]
pub fn WeekAhead() -> impl IntoView {
    let days = use_campaign().select(weather::week_ahead);
    view! {
        <div class="week">
            <Keyed each=days key=|view: &DayView| view.day let(view)>
                <Day view />
            </Keyed>
        </div>
        <p class="hint">
            "Players do not see this. A leg has the weather of the day that it starts on. A day that you have not chosen may differ if the party is on other ground by then."
        </p>
    }
}

#[component]
fn Day(view: ReadSignal<DayView>) -> impl IntoView {
    let campaign = use_campaign();
    let day = view.read_untracked().day;
    let choose = move |weather| campaign.dispatch(Command::WeatherOn(day, weather));
    view! {
        <Item name=move || view.get().heading detail=move || view.get().detail>
            <Show when=move || view.read().is_chosen>
                <Button icon="dices" spoken=format!("Leave day {day} to chance") on_tap=move || choose(None) />
            </Show>
            <Select
                label=format!("Weather on day {day}")
                options=campaign.select(|campaign| weather_choices(&campaign.state().settings))
                current=move || view.read().weather
                on_pick=move |weather| choose(Some(weather))
            />
        </Item>
    }
}
