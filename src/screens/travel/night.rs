//! The night in camp: a resource for each, and the condition.

use crate::components::{Button, Choice, GiftSelect, Keyed, Scrolls, Select};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::leg::Question;
use campaign::{Campaign, CharacterId, Command, NightChoice};
use leptos::prelude::*;
use present::leg::LegView;
use present::{choices, words};
use rules::{Gift, Mood, Resource};

#[derive(Clone, Default, PartialEq)]
struct Tonight {
    recoveries: Vec<Recovery>,
    /// Who must mark their own sheets. It may be empty.
    untracked: String,
    /// `None` for a camp that gives no condition.
    mood: Option<Mood>,
    /// `None` if each has their own.
    shared_gift: Option<Option<Gift>>,
}

#[derive(Clone, PartialEq)]
struct Recovery {
    who: CharacterId,
    label: String,
    options: Vec<Choice<Option<Resource>>>,
    pick: Option<Resource>,
}

impl Tonight {
    fn of(campaign: &Campaign) -> Self {
        let moment = campaign.moment();
        let names = words::brief_names(&campaign.moment().names());
        let Some(Question::Night(night)) = moment.question() else { return Self::default() };
        let recoveries = night.offers.iter().map(|offer| {
            let spent = choices::recoveries(offer, moment).into_iter().map(|(resource, name)| (Some(resource), name));
            let options = Choice::labelled(spent.chain([(None, "Nothing".into())]));
            Recovery { who: offer.who, label: format!("{} recovers", names.of(offer.who)), options, pick: offer.pick }
        });
        let untracked = moment.party.adventurers().filter(|it| night.camp.recovers && !it.member.tracked);
        Self {
            recoveries: recoveries.collect(),
            untracked: words::list(&untracked.map(|it| names.of(it.id)).collect::<Vec<_>>()),
            mood: night.camp.mood,
            shared_gift: night.shared_gift(),
        }
    }
}

#[component]
pub fn NightChoices(leg: Memo<LegView>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let tonight = campaign.select(Tonight::of);
    let choose = move |choice| campaign.dispatch(Command::Night(choice));
    let preview = move || match leg.read().night_preview.as_str() {
        "" => "The night passes, and nothing more changes.".to_owned(),
        preview => preview.to_owned(),
    };
    view! {
        <div class="question">
            <h2>"The night in camp"</h2>
            <Scrolls label="Tonight" class="stack">
                <div class="columns">
                    <Keyed each=move || tonight.get().recoveries key=|recovery: &Recovery| recovery.who let(recovery)>
                        <Select
                            label=move || recovery.get().label
                            options=move || recovery.get().options
                            current=move || recovery.read().pick
                            on_pick=move |pick| choose(NightChoice::Recover(recovery.get_untracked().who, pick))
                        />
                    </Keyed>
                </div>
                <p class="hint" hidden=move || tonight.read().untracked.is_empty()>
                    {move || tonight.get().untracked}
                    ": recover one resource on your own sheet."
                </p>
                <Show when=move || tonight.read().mood.is_some()>
                    <div class="row fields">
                        <Show
                            when=move || tonight.read().shared_gift.is_some()
                            fallback=|| view! { <p class="hint">"Each has a condition of their own."</p> }
                        >
                            <GiftSelect
                                label="Everyone’s condition"
                                who=None
                                mood=move || tonight.read().mood
                                current=move || tonight.read().shared_gift.flatten()
                            />
                        </Show>
                        <Button
                            icon="dices"
                            spoken="Roll the condition again"
                            on_tap=move || choose(NightChoice::Roll { each: false })
                        />
                        <Button
                            icon="users"
                            spoken="A condition for each character"
                            on_tap=move || dialogs.open(Dialog::NightConditions)
                        />
                    </div>
                </Show>
                <p class="aside preview">{preview}</p>
            </Scrolls>
            <div class="actions">
                <Button class="primary last ahead" icon="sunrise" on_tap=move || choose(NightChoice::Done)>
                    "End the leg"
                </Button>
            </div>
        </div>
    }
}
