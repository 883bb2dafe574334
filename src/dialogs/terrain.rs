//! Adding a terrain, and editing or removing one. Nothing changes until it is saved.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Button, Choice, Choices, Folded, Select, TextField, Toggle, WholeField, required};
use crate::services::use_campaign;
use campaign::{Terrain, are_namesakes, limits};
use leptos::prelude::*;
use present::Named;
use rules::{Biome, Die, Severity, TerrainId, Weather, WeatherSet};

/// With no `id`, it adds one, which starts as Forest does.
#[component]
pub fn TerrainDialog(id: Option<TerrainId>) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let known = id.map(|id| campaign.now().state().settings.terrain(id).clone());
    let draft =
        dialog.form.draft(known.unwrap_or(Terrain { name: String::new(), ..Terrain::standard(TerrainId::FOREST) }));
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().name = name.trim().into();
        Ok(())
    };
    let warning = campaign.select(move |campaign| {
        let mut others = campaign.state().settings.listed_terrains().filter(|other| Some(other.numbers.id) != id);
        let is_doubled = others.any(|other| are_namesakes(&other.name, &draft.read().name));
        if is_doubled { "Another terrain has this name. They will look alike in every list." } else { "" }.to_owned()
    });
    let biomes = Biome::ALL.map(|biome| Choice::new(biome, biome.name()).detail(format!("DC {}", biome.dc())));
    let remove = id.filter(|&id| !Terrain::is_standard(id)).map(|id| {
        let remove = move || dialog.close_with(campaign.edit_settings(|settings| settings.removed_terrains.push(id)));
        view! {
            <Button icon="trash-2" on_tap=remove>
                "Remove"
            </Button>
        }
    });
    view! {
        <Modal title="A terrain">
            <div class="row fields">
                <TextField label="Name" value=move || draft.get().name on_commit=rename warning />
                <Select
                    label="Picture, events and narration of"
                    options=Choice::labelled(TerrainId::standard().map(|look| (look, Terrain::standard_name(look))))
                    current=move || draft.read().look
                    on_pick=move |look: TerrainId| draft.write().look = look
                />
            </div>
            <Choices
                label="Biome"
                options=biomes.to_vec()
                current=move || draft.read().numbers.biome
                on_pick=move |biome: Biome| draft.write().numbers.biome = biome
            />
            <div class="row fields">
                <WholeField
                    label="Navigation DC"
                    value=move || Some(i64::from(draft.read().numbers.navigation_dc))
                    range=1..=limits::TERRAIN_DC
                    on_commit=move |dc| required(dc).map(|dc| draft.write().numbers.navigation_dc = dc as u8)
                />
                <WholeField
                    label="The same in Day by Day"
                    value=move || Some(i64::from(draft.read().numbers.daily_navigation_dc()))
                    range=1..=limits::TERRAIN_DC
                    on_commit=move |dc| {
                        required(dc).map(|dc| draft.write().numbers.own_daily_navigation_dc = Some(dc as u8))
                    }
                />
                <Select
                    label="Hit die"
                    options=Choice::dice()
                    current=move || draft.read().numbers.hit_die
                    on_pick=move |die: Die| draft.write().numbers.hit_die = die
                />
            </div>
            <Provisions draft />
            <Toggle
                label="An Outlander can live off it"
                is_on=move || draft.read().numbers.fertile
                on_switch=move |is_on: bool| draft.write().numbers.fertile = is_on
            />
            <Folded summary="Weather that is typical here, and adds nothing">
                <WeatherToggles
                    draft
                    set=|numbers| &mut numbers.typical
                    offers=|kind| kind.severity() != Severity::Neutral
                />
            </Folded>
            <Folded summary="Weather that is never drawn here">
                <WeatherToggles draft set=|numbers| &mut numbers.never offers=|kind| kind != Weather::Clear />
            </Folded>
            <div class="row">
                <SaveButton command=move || {
                    campaign.edit_settings(|settings| settings.put_terrain(id, draft.get_untracked()))
                } />
                {remove}
            </div>
        </Modal>
    }
}

#[component]
fn Provisions(draft: RwSignal<Terrain>) -> impl IntoView {
    view! {
        <div class="row fields">
            <WholeField
                label="Foraging DC"
                value=move || Some(i64::from(draft.read().numbers.foraging_dc()))
                range=1..=limits::TERRAIN_DC
                on_commit=move |dc| required(dc).map(|dc| draft.write().numbers.own_foraging_dc = Some(dc as u8))
            />
            <Toggle
                label="It has no food"
                is_on=move || draft.read().numbers.lacks_food
                on_switch=move |is_on: bool| draft.write().numbers.lacks_food = is_on
            />
            <Toggle
                label="It has no water"
                is_on=move || draft.read().numbers.lacks_water
                on_switch=move |is_on: bool| draft.write().numbers.lacks_water = is_on
            />
        </div>
    }
}

#[component]
fn WeatherToggles(
    draft: RwSignal<Terrain>,
    set: fn(&mut rules::Terrain) -> &mut WeatherSet,
    offers: fn(Weather) -> bool,
) -> impl IntoView {
    let toggle = move |kind: Weather| {
        view! {
            <Toggle
                label=kind.name()
                is_on=move || set(&mut draft.get().numbers).contains(kind)
                on_switch=move |_: bool| set(&mut draft.write().numbers).toggle(kind)
            />
        }
    };
    view! {
        <div class="columns narrow">
            {Weather::ALL.into_iter().filter(|&kind| offers(kind)).map(toggle).collect_view()}
        </div>
    }
}
