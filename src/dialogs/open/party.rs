//! The characters that were found, to confirm or correct.

use super::confirm::Confirmable;
use crate::components::{Folded, Item, Lines, Toggle, Warning};
use crate::dialogs::character::{BonusFields, CharacterForm};
use crate::dialogs::modal::use_this_dialog;
use crate::services::{Screen, use_campaign};
use campaign::party::{Character, Sheet};
use campaign::{Command, are_namesakes};
use import::{Recruit, Stated};
use leptos::prelude::*;
use present::titles;
use rules::Skill;

const MOST_SHOWN: usize = 64;

#[derive(Clone, Copy)]
struct Candidate {
    draft: RwSignal<Character>,
    /// The character in the party whom the draft updates.
    known: Memo<Option<Character>>,
    is_wanted: RwSignal<bool>,
}

impl Candidate {
    /// The draft holds what the party knows too, so that what the GM sees and corrects is what goes in.
    fn new(character: Character, stated: Stated, is_wanted: bool) -> Self {
        let campaign = use_campaign();
        let edition = campaign.now().state().settings.rulebook.edition;
        let old = campaign.now().moment().party.named(&character.sheet.name).cloned();
        let first = old.map_or(character.clone(), |old| stated.merge(&character, &old, edition));
        let draft = use_this_dialog().form.draft(first);
        let known = campaign.select(move |campaign| campaign.moment().party.named(&draft.read().sheet.name).cloned());
        let merge_again = move |now: &Option<Character>, before: Option<&Option<Character>>, _| {
            let before = before.and_then(Option::as_ref);
            let current = draft.get_untracked();
            let (new, stated) = match before {
                None => (current, stated),
                // Another tab has edited them.
                Some(before) if now.as_ref().is_some_and(|now| now.id == before.id) => (current, Stated::SHEET),
                // The draft has a new name, so what it took from its namesake must go.
                Some(_) => {
                    let sheet = Sheet { name: current.sheet.name, ..character.sheet.clone() };
                    (Character { sheet, ..character.clone() }, stated)
                }
            };
            draft.set(now.as_ref().map_or(new.clone(), |old| stated.merge(&new, old, edition)));
        };
        Effect::watch(move || known.get(), merge_again, false);
        Self { draft, known, is_wanted: RwSignal::new(is_wanted) }
    }
}

#[component]
pub fn PartyPreview(mut recruits: Vec<Recruit>) -> impl IntoView {
    recruits.truncate(MOST_SHOWN);
    let names: Vec<String> = recruits.iter().map(|recruit| recruit.character.sheet.name.clone()).collect();
    let mut candidates = Vec::new();
    let mut cards = Vec::new();
    for (place, Recruit { character, stated, working, mut warnings, .. }) in recruits.into_iter().enumerate() {
        let comes_again = names[place + 1..].iter().any(|later| are_namesakes(later, &names[place]));
        warnings
            .extend(comes_again.then(|| format!("{} is here twice, so only the later one is ticked.", names[place])));
        let candidate = Candidate::new(character, stated, !comes_again);
        candidates.push(candidate);
        cards.push(view! { <RecruitCard candidate working warnings /> });
    }
    let command = move || {
        let wanted = candidates.iter().filter(|candidate| candidate.is_wanted.get_untracked());
        let wanted: Vec<Character> = wanted.map(|candidate| candidate.draft.get_untracked()).collect();
        let name = |place: usize| &wanted[place].sheet.name;
        match (0..wanted.len()).find(|&one| (0..one).any(|other| are_namesakes(name(one), name(other)))) {
            Some(twin) => Err(format!("{} is ticked twice. Untick one, or give it another name.", name(twin))),
            None if wanted.is_empty() => Err("Tick at least one character.".into()),
            None => Ok(Command::Recruit(wanted)),
        }
    };
    view! {
        <Confirmable label="Add to the party" screen=Screen::Party command>
            {cards}
        </Confirmable>
    }
}

#[component]
fn RecruitCard(candidate: Candidate, working: Vec<String>, warnings: Vec<String>) -> impl IntoView {
    let Candidate { draft, known, is_wanted } = candidate;
    let verb = move || if known.read().is_some() { "Update, keeping their travel state" } else { "Add" }.to_owned();
    let name = move || format!("{}, {}", draft.read().sheet.name, titles::calling(&draft.read().sheet.classes));
    let changes = move || {
        let changes = import::changes(known.read().as_ref()?, &draft.read());
        let heading = if changes.is_empty() { "Nothing will change." } else { "This will change, and all else stays:" };
        Some(view! {
            <div class="changes">
                <p>{heading}</p>
                <ul>{changes.into_iter().map(|change| view! { <li>{change}</li> }).collect_view()}</ul>
            </div>
        })
    };
    view! {
        <div class="stack recruit">
            <Item name detail=move || facts(&draft.read())>
                <Toggle label=verb is_on=is_wanted on_switch=move |is_on: bool| is_wanted.set(is_on) />
            </Item>
            {changes}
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
