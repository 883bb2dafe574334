//! Editing one season of a climate.

use super::kinds::OwnKinds;
use crate::components::{Button, Choice, Keyed, Select, WholeField, required};
use crate::dialogs::modal::{DoneButton, Modal, use_this_dialog};
use crate::services::use_campaign;
use campaign::weather::{SeasonWeather, Temperature, WeatherKind};
use leptos::prelude::*;
use present::{weather, words};
use rules::{Climate, Season};

/// Each change is made at once.
#[component]
pub fn ClimateOddsDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let now = use_campaign().now();
    let climate = RwSignal::new(now.state().plan.climate);
    let season = RwSignal::new(now.state().season_on(now.moment().day));
    let usual = campaign.select(move |campaign| campaign.state().settings.climates.get(climate.get(), season.get()));
    let edited = move |edit: &dyn Fn(&mut SeasonWeather)| {
        let mut usual = usual.get_untracked();
        edit(&mut usual);
        campaign.edit_settings(|settings| settings.climates.set(usual))
    };
    let set_severe = move |share| {
        let share = required(share)? as u8;
        Ok(campaign.try_dispatch(edited(&|it| it.severe_percent = share))?)
    };
    let weight_field = move |kind: ReadSignal<WeatherKind>| {
        let kind = kind.get_untracked();
        let label = campaign.select(move |campaign| {
            let settings = &campaign.state().settings;
            format!(
                "{}, {}",
                weather::name(kind, settings),
                words::percent(weather::share(kind, &usual.read(), settings))
            )
        });
        let set = move |weight: Option<i64>| {
            Ok(campaign.try_dispatch(edited(&|it| it.set_weight(kind, weight.unwrap_or(0) as u8)))?)
        };
        view! { <WholeField label value=move || Some(i64::from(usual.read().weight(kind))) range=0..=100 on_commit=set /> }
    };
    let kinds = campaign.select(|campaign| campaign.state().settings.climates.kinds());
    let reset = move || campaign.dispatch(edited(&|it| *it = SeasonWeather::standard(it.climate, it.season)));
    // A refused entry would otherwise be taken for the next climate's.
    let if_sound = move |turn: &dyn Fn()| _ = dialog.is_sound().then(turn);
    view! {
        <Modal title="Climates and kinds of weather">
            <div class="row fields">
                <Select
                    label="Climate"
                    options=Choice::named(&Climate::ALL)
                    current=climate
                    on_pick=move |it| if_sound(&|| climate.set(it))
                />
                <Select
                    label="Season"
                    options=Choice::named(&Season::ALL)
                    current=season
                    on_pick=move |it| if_sound(&|| season.set(it))
                />
                <Select
                    label="Usually"
                    options=Choice::named(&Temperature::ALL)
                    current=move || usual.read().temperature
                    on_pick=move |temperature| campaign.dispatch(edited(&|it| it.temperature = temperature))
                />
                <WholeField
                    label="Severe days in 100"
                    value=move || Some(i64::from(usual.read().severe_percent))
                    range=0..=100
                    on_commit=set_severe
                />
            </div>
            <p class="hint">
                "Each number is a weight, and its label says about how often that comes to. The severe kinds share the severe days. Desert, Arctic and Jungle keep their own climates."
            </p>
            <div class="columns narrow weights">
                <Keyed each=kinds key=|kind: &WeatherKind| kind.place() children=weight_field />
            </div>
            <OwnKinds />
            <div class="row">
                <DoneButton />
                <Button on_tap=reset>"Reset this season"</Button>
            </div>
        </Modal>
    }
}
