//! The characters that were found, to confirm or correct.

use super::confirm::Confirmable;
use crate::components::{Folded, Item, Lines, Toggle, Warning};
use crate::dialogs::character::{BonusFields, CharacterForm};
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign};
use campaign::Command;
use campaign::party::Character;
use import::Recruit;
use leptos::prelude::*;
use present::titles;
use rules::Skill;

const MOST_SHOWN: usize = 64;

#[derive(Clone, Copy)]
struct Candidate {
    draft: RwSignal<Character>,
    is_wanted: RwSignal<bool>,
}

#[component]
pub fn PartyPreview(recruits: Vec<Recruit>) -> impl IntoView {
    let form = use_this_dialog().form;
    let (mut candidates, mut cards) = (Vec::new(), Vec::new());
    for Recruit { character, working, warnings, .. } in recruits.into_iter().take(MOST_SHOWN) {
        let candidate = Candidate { draft: form.draft(character), is_wanted: RwSignal::new(true) };
        candidates.push(candidate);
        cards.push(view! { <RecruitCard candidate working warnings /> });
    }
    let command = move || {
        let wanted = candidates.iter().filter(|candidate| candidate.is_wanted.get_untracked());
        Ok(Command::Recruit(wanted.map(|candidate| candidate.draft.get_untracked()).collect()))
    };
    view! {
        <Confirmable label="Add to the party" screen=Screen::Party command>
            {cards}
        </Confirmable>
    }
}

#[component]
fn RecruitCard(candidate: Candidate, working: Vec<String>, warnings: Vec<String>) -> impl IntoView {
    let Candidate { draft, is_wanted } = candidate;
    let verb = use_campaign().select(move |campaign| {
        if campaign.moment().party.has_namesake_of(&draft.read()) {
            "Update, keeping their travel state"
        } else {
            "Add"
        }
        .to_owned()
    });
    let name = move || format!("{}, {}", draft.read().sheet.name, titles::calling(&draft.read().sheet.classes));
    view! {
        <div class="stack recruit">
            <Item name detail=move || facts(&draft.read())>
                <Toggle label=verb is_on=is_wanted on_switch=move |is_on: bool| is_wanted.set(is_on) />
            </Item>
            <BonusFields draft />
            <div>
                <Lines each=working class="hint" />
                {warnings.into_iter().map(|warning| view! { <Warning>{warning}</Warning> }).collect_view()}
            </div>
            <Folded summary="Correct anything else">
                <CharacterForm draft />
            </Folded>
        </div>
    }
}

fn facts(character: &Character) -> String {
    let member = &character.member;
    let dice = member.hit_dice.sizes().map(|(die, pool)| format!("{} of {}d{}", pool.left(), pool.max(), die.sides()));
    let mut facts: Vec<String> = dice.collect();
    facts.extend((member.training.cartography > Skill::Untrained).then(|| "cartographer’s tools".into()));
    facts.extend(member.training.cooking.then(|| "cook’s utensils".into()));
    facts.extend((member.exhaustion > 0).then(|| format!("exhaustion {}", member.exhaustion)));
    facts.extend(member.resources.iter().map(|(resource, pool)| {
        format!("{} {}/{}", titles::resource(&character.resource_name(resource)), pool.left(), pool.max())
    }));
    facts.join(" · ")
}
