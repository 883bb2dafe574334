//! The GM's own kinds of weather.

use crate::components::{Button, Choice, Select, TextField, weather_icon};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::weather::{OwnWeather, WeatherKind};
use campaign::{are_namesakes, limits};
use leptos::prelude::*;
use present::{Named, weather, words};
use rules::Weather;

#[component]
pub fn OwnKinds() -> impl IntoView {
    let settings = use_campaign().settings();
    let dialogs = use_dialogs();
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
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let known = place.and_then(|place| campaign.now().state().settings.climates.own.get(usize::from(place)).cloned());
    let draft = dialog.form.draft(known.unwrap_or(OwnWeather {
        name: String::new(),
        counts_as: Weather::Wind,
        is_removed: false,
    }));
    let put = move |own: OwnWeather| campaign.edit_settings(|settings| settings.climates.put_own(place, own));
    let rename = move |name: String| {
        limits::name(&name)?;
        let settings = campaign.now().state().settings.clone();
        let mut others =
            settings.climates.kinds().into_iter().filter(|&kind| Some(kind) != place.map(WeatherKind::Own));
        if others.any(|kind| are_namesakes(weather::name(kind, &settings), &name)) {
            return Err("Another kind of weather has that name.".into());
        }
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
