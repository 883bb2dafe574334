//! The weather on the way: where it comes from, each climate's odds, and the GM's own kinds.

use super::modal::{DoneButton, Modal, SaveButton, use_this_dialog};
use crate::components::{Button, Choice, Choices, Keyed, Select, TextField, WholeField, required, weather_icon};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::weather::{Climates, OwnWeather, SeasonWeather, Temperature, WeatherKind};
use campaign::{Command, PlanEdit, limits};
use leptos::prelude::*;
use present::{Named, weather, words};
use rules::{Climate, Season, Weather};

#[component]
pub fn ClimateDialog() -> impl IntoView {
    let (campaign, dialogs) = (use_campaign(), use_dialogs());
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

/// Each change is made at once.
#[component]
pub fn ClimateOddsDialog() -> impl IntoView {
    let (campaign, dialog, now) = (use_campaign(), use_this_dialog(), use_campaign().now());
    let (climate, season) =
        (RwSignal::new(now.state().plan.climate), RwSignal::new(now.state().season_on(now.moment().day)));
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
                <Keyed each=kinds key=|kind: &WeatherKind| Climates::place_of(*kind) children=weight_field />
            </div>
            <OwnKinds />
            <div class="row">
                <DoneButton />
                <Button on_tap=reset>"Reset this season"</Button>
            </div>
        </Modal>
    }
}

#[component]
fn OwnKinds() -> impl IntoView {
    let (settings, dialogs) = (use_campaign().settings(), use_dialogs());
    let button = move |(place, own): (u8, &OwnWeather)| {
        let name = own.name.clone();
        view! {
            <Button icon=weather_icon(own.counts_as) on_tap=move || dialogs.push(Dialog::WeatherKind(Some(place)))>
                {name}
            </Button>
        }
    };
    view! {
        <div class="row">
            {move || {
                (0..).zip(&settings.read().climates.own).filter(|(_, own)| !own.is_removed).map(button).collect_view()
            }} <Button icon="plus" on_tap=move || dialogs.push(Dialog::WeatherKind(None))>
                "Add a kind of weather"
            </Button>
        </div>
    }
}

/// With no `place`, it adds one.
#[component]
pub fn WeatherKindDialog(place: Option<u8>) -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
    let known = place.and_then(|place| campaign.now().state().settings.climates.own.get(usize::from(place)).cloned());
    let draft = dialog.form.draft(known.unwrap_or(OwnWeather {
        name: String::new(),
        counts_as: Weather::Wind,
        is_removed: false,
    }));
    let put = move |own: OwnWeather| campaign.edit_settings(|settings| settings.climates.put_own(place, own));
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    let standard =
        Weather::ALL.map(|kind| (kind, format!("{} (DC {})", kind.name(), words::signed(kind.severity().dc()))));
    let remove = move || dialog.close_with(put(OwnWeather { is_removed: true, ..draft.get_untracked() }));
    view! {
        <Modal title="A kind of weather">
            <div class="row fields">
                <TextField label="Name" autofocus=true value=move || draft.get().name on_commit=rename />
                <Select
                    label="Counts as"
                    options=Choice::labelled(standard)
                    current=move || draft.read().counts_as
                    on_pick=move |weather| draft.write().counts_as = weather
                />
            </div>
            <p class="hint">
                "It has that kind’s DC and picture, and is typical or absent where that is. You can choose it for any day, and it is drawn wherever you give it a weight."
            </p>
            <div class="row">
                <SaveButton command=move || put(draft.get_untracked()) />
                <Show when=move || place.is_some()>
                    <Button icon="trash-2" on_tap=remove>
                        "Remove"
                    </Button>
                </Show>
            </div>
        </Modal>
    }
}
