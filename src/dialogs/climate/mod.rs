//! Where the weather on the way comes from.

mod kinds;
mod odds;

pub use kinds::WeatherKindDialog;
pub use odds::ClimateOddsDialog;

use super::modal::Modal;
use crate::components::{Button, Choice, Choices, Select};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::{Command, PlanEdit};
use leptos::prelude::*;
use present::{weather, words};
use rules::{Climate, Season};

#[component]
pub fn ClimateDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let edit = move |edit| campaign.dispatch(Command::Plan(edit));
    let fixed = campaign.select(|campaign| campaign.moment().plan.fixed_weather);
    let sources = campaign.select(|campaign| {
        let settings = &campaign.state().settings;
        let always = |kind| (Some(kind), format!("Always {}", words::uncapitalised(weather::name(kind, settings))));
        let drawn = (None, "Drawn from the climate and season".into());
        Choice::labelled([drawn].into_iter().chain(settings.climates.kinds().into_iter().map(always)))
    });
    let follows_date = campaign.select(|it| it.state().settings.calendar.iter().any(|it| !it.seasons.is_empty()));
    let by_date = move || {
        view! { <p>{move || format!("The season follows the date: it is {}.", weather::season(campaign.get().moment()))}</p> }
    };
    view! {
        <Modal title="Weather on the way">
            <Select
                label="Each leg’s weather"
                options=sources
                current=fixed
                on_pick=move |it| edit(PlanEdit::FixedWeather(it))
            />
            <Show when=move || fixed.get().is_none()>
                <Choices
                    label="Climate"
                    options=Choice::named(&Climate::ALL)
                    current=move || campaign.get().moment().plan.climate
                    on_pick=move |climate: Climate| edit(PlanEdit::Climate(climate))
                />
                <Show when=move || !follows_date.get() fallback=by_date>
                    <Choices
                        label="Season"
                        options=Choice::named(&Season::ALL)
                        current=move || campaign.get().moment().plan.season
                        on_pick=move |season: Season| edit(PlanEdit::Season(season))
                    />
                </Show>
            </Show>
            <div class="row">
                <Button icon="pencil" on_tap=move || dialogs.push(Dialog::ClimateOdds)>
                    "Edit climates and kinds of weather"
                </Button>
            </div>
            <p class="hint">"Calendar, in the menu, has the next seven days’ weather and the date."</p>
        </Modal>
    }
}
