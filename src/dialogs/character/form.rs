//! The form for a character. It edits a draft, and asks for little.

use super::classes::ClassFields;
use super::resources::ResourceFields;
use crate::components::{Choice, Folded, Select, TextField, Toggle, WholeField};
use crate::services::use_campaign;
use campaign::party::Character;
use campaign::{Terrain, limits};
use leptos::prelude::*;
use present::Named;
use rules::{Bonus, Skill};

#[component]
pub fn CharacterForm(draft: RwSignal<Character>, #[prop(optional)] warns_of_namesakes: bool) -> impl IntoView {
    let skills = || Choice::named(&[Skill::Untrained, Skill::Proficient, Skill::Expert]);
    let rename = move |name: String| {
        limits::name(&name)?;
        draft.write().sheet.name = name.trim().into();
        Ok(())
    };
    let set_perception = move |score: Option<i64>| {
        draft.write().member.passive_perception = score.map(|score| score as u8);
        Ok(())
    };
    let warning = use_campaign().select(move |campaign| {
        let is_doubled = warns_of_namesakes && campaign.moment().party.has_namesake_of(&draft.read());
        if is_doubled { "Someone in the party has this name. Their rolls will look alike." } else { "" }.to_owned()
    });
    view! {
        <TextField label="Name" value=move || draft.read().sheet.name.clone() on_commit=rename warning />
        <ClassFields draft />
        <p class="hint">
            "That is all that is needed. Bonuses, straight from the sheet, add odds, a forecast and the app’s own dice."
        </p>
        <BonusFields draft />
        <Folded summary="Proficiencies, for helping, and passive Perception">
            <div class="row fields">
                <Select
                    label="Training in Survival"
                    options=skills()
                    current=move || draft.read().member.training.survival
                    on_pick=move |skill: Skill| draft.write().member.training.survival = skill
                />
                <Select
                    label="Training in cartography"
                    options=skills()
                    current=move || draft.read().member.training.cartography
                    on_pick=move |skill: Skill| draft.write().member.training.cartography = skill
                />
                <WholeField
                    label="Passive Perception"
                    value=move || draft.read().member.passive_perception.map(i64::from)
                    range=limits::PASSIVE_PERCEPTION.0..=limits::PASSIVE_PERCEPTION.1
                    on_commit=set_perception
                />
                <Toggle
                    label="Cook’s utensils"
                    is_on=move || draft.read().member.training.cooking
                    on_switch=move |is_on: bool| draft.write().member.training.cooking = is_on
                />
            </div>
        </Folded>
        <Folded summary="Slots and features">
            <ResourceFields draft />
        </Folded>
        <Folded summary="Rangers, Outlanders and goodberry">
            <WildernessFields draft />
        </Folded>
    }
}

#[component]
pub fn BonusFields(draft: RwSignal<Character>) -> impl IntoView {
    let field = move |&bonus: &Bonus| {
        let set = move |value: Option<i64>| {
            draft.write().member.set_bonus(bonus, value.map(|value| value as i8));
            Ok(())
        };
        let value = move || draft.read().member.bonus(bonus).map(i64::from);
        view! { <WholeField label=bonus.name() value range=limits::BONUS.0..=limits::BONUS.1 on_commit=set /> }
    };
    view! { <div class="row fields">{Bonus::ALL.iter().map(field).collect_view()}</div> }
}

#[component]
fn WildernessFields(draft: RwSignal<Character>) -> impl IntoView {
    let settings = use_campaign().settings();
    let favored = move |terrain: &Terrain| {
        let id = terrain.numbers.id;
        let favor = move |is_favored: bool| {
            let favored = &mut draft.write().member.favored;
            favored.retain(|&other| other != id);
            favored.extend(is_favored.then_some(id));
        };
        view! { <Toggle label=terrain.name.clone() is_on=move || draft.read().member.favored.contains(&id) on_switch=favor /> }
    };
    view! {
        <span class="field-label">"A 2014 ranger’s favored terrain"</span>
        <div class="columns narrow">{move || settings.read().listed_terrains().map(favored).collect_view()}</div>
        <Toggle
            label="Outlander: feeds and waters six where the land allows"
            is_on=move || draft.read().member.outlander
            on_switch=move |is_on: bool| draft.write().member.outlander = is_on
        />
        <Toggle
            label="Casts goodberry each day: feeds ten, for a slot"
            is_on=move || draft.read().member.goodberry
            on_switch=move |is_on: bool| draft.write().member.goodberry = is_on
        />
    }
}
