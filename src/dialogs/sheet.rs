//! A character's sheet at the table: spending after a fight, conditions and rests.

use super::counters::{CounterStepper, counters};
use super::modal::{Modal, use_this_dialog};
use super::rests::Rests;
use crate::components::{Button, Choice, Indexed, Item, Keyed, Select, Stepper};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::party::Change;
use campaign::{CharacterId, Command, Moment};
use leptos::prelude::*;
use present::{choices, terms, words};
use rules::{ConditionId, Effect, Gift, Member, Mood};

#[derive(Clone, PartialEq)]
struct Held {
    id: ConditionId,
    name: String,
    detail: String,
}

#[component]
pub fn SheetDialog(who: CharacterId) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let character = use_this_dialog().subject(move |campaign| campaign.moment().party.get(who).cloned())?;
    let change = move |change| campaign.dispatch(Command::Change(change));
    let level = move || character.read().member.exhaustion;
    let effect =
        campaign.select(move |campaign| terms::exhaustion_effect(level(), campaign.state().settings.rulebook.edition));
    let held = campaign.select(move |campaign| conditions(&character.read().member, campaign.moment()));
    let gifts = campaign.select(|campaign| gifts(campaign.moment()));
    let give = move |gift: Option<Gift>| {
        if let Some(gift) = gift {
            change(Change::Give(Some(who), gift));
        }
    };
    let is_present = move || character.read().member.present;
    Some(view! {
        <Modal title=move || character.read().sheet.name.clone()>
            <div class="columns counters">
                <Indexed each=move || counters(&character.read()) let(_place, counter)>
                    <Item name=move || counter.get().name>
                        <CounterStepper counter what=move || counter.get().name />
                    </Item>
                </Indexed>
                <Item name="Exhaustion" detail=move || if level() == 0 { String::new() } else { effect.get() }>
                    <Stepper
                        what="Exhaustion"
                        can_lower=move || level() != 0
                        can_raise=move || level() != Member::COLLAPSE
                        on_step=move |by: i8| change(Change::Exhaust(Some(who), by))
                    >
                        {level}
                    </Stepper>
                </Item>
            </div>
            <div>
                <Keyed each=held key=|held: &Held| held.id.0 let(held)>
                    <Item name=move || held.get().name detail=move || held.get().detail>
                        <Button
                            spoken=move || format!("Extend {}", held.read().name)
                            on_tap=move || change(Change::Extend(who, held.get_untracked().id))
                        >
                            "Extend"
                        </Button>
                        <Button
                            spoken=move || format!("End {}", held.read().name)
                            on_tap=move || change(Change::End(who, held.get_untracked().id))
                        >
                            "End"
                        </Button>
                    </Item>
                </Keyed>
            </div>
            <div class="row fields">
                <Select label="Give a condition" options=gifts current=Signal::stored(None) on_pick=give />
                <Button on_tap=move || change(
                    Change::Present(who, !is_present()),
                )>{move || if is_present() { "Sit out" } else { "Rejoin" }}</Button>
                <Button icon="pencil" on_tap=move || dialogs.open(Dialog::Character(Some(who)))>
                    "Edit"
                </Button>
            </div>
            <Rests />
        </Modal>
    })
}

fn conditions(member: &Member, moment: &Moment) -> Vec<Held> {
    let settings = &moment.settings;
    let held = |id| {
        let forgets = settings.rulebook.condition(id).is_some_and(|condition| condition.has(Effect::Forget));
        let check = member.conditions.forgets().filter(|_| forgets);
        let check = check.map(|check| format!(" ({})", terms::check_name(check, moment.plan.mode))).unwrap_or_default();
        let lasts = words::count(member.conditions.camps_left(id), "more camp", "more camps");
        let detail = format!("{}{check}; lasts through {lasts}", terms::condition_effect(id, settings));
        Held { id, name: settings.condition_name(id).into(), detail }
    };
    member.conditions.iter().map(held).collect()
}

fn gifts(moment: &Moment) -> Vec<Choice<Option<Gift>>> {
    let moods = [Mood::Positive, Mood::Negative].into_iter();
    let gifts = moods.flat_map(|mood| choices::gifts(&moment.settings, moment.plan.mode, mood));
    Choice::labelled([(None, "Choose…".into())].into_iter().chain(gifts.map(|(gift, name)| (Some(gift), name))))
}
