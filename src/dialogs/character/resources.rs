//! A character's spell slots and features.

use crate::components::{Button, Indexed, Place, TextField, Toggle, WholeField, required};
use campaign::limits;
use campaign::party::Character;
use leptos::prelude::*;
use present::words;
use rules::{Feature, Pool};

const SPELL_LEVELS: u8 = 9;

#[component]
pub fn ResourceFields(draft: RwSignal<Character>) -> impl IntoView {
    let features = Memo::new(move |_| draft.read().member.resources.features.clone());
    let add = move || {
        let features = &mut draft.write().member.resources.features;
        features.push(Feature {
            name: format!("Feature {}", features.len() + 1),
            uses: Pool::full(1),
            short_rest: false,
        });
    };
    view! {
        <Toggle
            label="Keep track of these in the app"
            is_on=move || draft.read().member.tracked
            on_switch=move |is_on: bool| draft.write().member.tracked = is_on
        />
        <div class="slot-fields">
            {(1..=SPELL_LEVELS).map(|level| view! { <SlotsField draft level /> }).collect_view()} <SlotsField draft />
        </div>
        <Indexed each=features let(place, feature)>
            <FeatureLine draft place feature />
        </Indexed>
        <div class="row">
            <Button icon="plus" disabled=move || { features.read().len() >= limits::FEATURES } on_tap=add>
                "Add a feature"
            </Button>
        </div>
    }
}

/// With no `level`, it is for pact slots.
#[component]
fn SlotsField(draft: RwSignal<Character>, #[prop(optional)] level: Option<u8>) -> impl IntoView {
    let place = level.map(|level| usize::from(level - 1));
    let value = move || {
        let resources = &draft.read().member.resources;
        Some(i64::from(place.map_or(resources.pact, |place| resources.slots[place]).max()))
    };
    let resize = move |most: Option<i64>| {
        let resources = &mut draft.write().member.resources;
        let pool = place.map_or(&mut resources.pact, |place| &mut resources.slots[place]);
        *pool = pool.resized(most.unwrap_or(0) as u8);
        Ok(())
    };
    view! { <WholeField label=level.map_or("Pact".into(), words::ordinal) value range=0..=20 on_commit=resize /> }
}

#[component]
fn FeatureLine(draft: RwSignal<Character>, place: Place, feature: ReadSignal<Feature>) -> impl IntoView {
    let replace = move |new: Feature| draft.write().member.resources.features[place.now()] = new;
    let remove = move || {
        draft.write().member.resources.features.remove(place.now());
        place.give_up();
    };
    let rename = move |name: String| {
        limits::name(&name)?;
        replace(Feature { name: name.trim().into(), ..feature.get_untracked() });
        Ok(())
    };
    let resize = move |most: Option<i64>| {
        let old = feature.get_untracked();
        replace(Feature { uses: old.uses.resized(required(most)? as u8), ..old });
        Ok(())
    };
    view! {
        <div class="row fields">
            <TextField label="Feature" value=move || feature.get().name on_commit=rename />
            <WholeField
                label="Uses"
                value=move || Some(i64::from(feature.read().uses.max()))
                range=1..=255
                on_commit=resize
            />
            <Toggle
                label="Short rest"
                is_on=move || feature.read().short_rest
                on_switch=move |short_rest: bool| replace(Feature {
                    short_rest,
                    ..feature.get_untracked()
                })
            />
            <Button icon="trash-2" spoken=move || format!("Remove {}", feature.read().name) on_tap=remove />
        </div>
    }
}
