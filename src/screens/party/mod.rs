//! The Party screen.

mod supplies;

use crate::components::{Button, CardFace, Item, Keyed, Panel, SuddenTripButton, Warning};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::party::{Change, Character, Guide};
use campaign::{Campaign, Command, limits};
use leptos::prelude::*;
use present::card::CardView;
use present::{Named, words};
use rules::Bonus;
use supplies::SuppliesPanel;

#[component]
pub fn PartyScreen() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let cards = campaign.select(|campaign| CardView::party(campaign.moment()));
    let is_planning = campaign.select(|campaign| campaign.moment().leg.is_none());
    let namesake = campaign.select(namesake);
    let guides = campaign.select(|campaign| {
        campaign.moment().party.characters.iter().filter(|it| it.member.is_guide).cloned().collect::<Vec<_>>()
    });
    let tools = move || {
        view! {
            <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                "Open a file"
            </Button>
            <Button icon="plus" on_tap=move || dialogs.open(Dialog::Character(None))>
                "Add a character"
            </Button>
        }
    };
    view! {
        <div class="page wide">
            <Panel title="Party" tools>
                <Show when=move || cards.read().is_empty()>
                    <p class="hint">
                        "A name and a level make a character. Or open characters from Foundry, D&D Beyond or a spreadsheet."
                    </p>
                </Show>
                <Show when=move || namesake.read().is_some()>
                    <Warning>
                        "Two characters are called " {namesake} ". Their rolls and journal entries will look alike."
                    </Warning>
                </Show>
                <div class="cards roster">
                    <Keyed each=cards key=|view: &CardView| view.id let(view)>
                        <CharacterCard view />
                    </Keyed>
                </div>
                <Keyed each=guides key=|guide: &Character| guide.id let(guide)>
                    <GuideItem guide />
                </Keyed>
                <Show when=move || is_planning.get() && !cards.read().is_empty()>
                    <div class="row">
                        <Button class="primary" icon="route" on_tap=move || router.go(Screen::Plan)>
                            "Plan the route"
                        </Button>
                        <SuddenTripButton />
                    </div>
                </Show>
            </Panel>
            <SuppliesPanel />
        </div>
    }
}

fn namesake(campaign: &Campaign) -> Option<String> {
    let party = &campaign.moment().party;
    let is_doubled = |character: &&Character| party.has_namesake_of(character);
    party.characters.iter().find(is_doubled).map(|character| character.sheet.name.clone())
}

#[component]
fn GuideItem(guide: ReadSignal<Character>) -> impl IntoView {
    let dialogs = use_dialogs();
    let who = guide.read_untracked().id;
    let name = move || guide.read().sheet.name.clone();
    view! {
        <Item name detail=move || format!("Guide, Survival {}", words::signed(Guide::of(&guide.read()).survival))>
            <Button spoken=move || format!("Edit: {}", name()) on_tap=move || dialogs.open(Dialog::Guide(Some(who)))>
                "Edit"
            </Button>
        </Item>
    }
}

#[component]
fn CharacterCard(view: ReadSignal<CardView>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let who = view.read_untracked().id;
    let change = move |change| campaign.dispatch(Command::Change(change));
    let spoken = move |verb: &str| format!("{verb}: {}", view.read().card.name);
    let bonuses = campaign.select(move |campaign| {
        let member = &campaign.moment().party.get(who)?.member;
        let said =
            |&bonus: &Bonus| format!("{} {}", bonus.name(), member.bonus(bonus).map_or("?".into(), words::signed));
        Some(Bonus::ALL.iter().map(said).collect::<Vec<_>>().join(" · "))
    });
    let is_at_top_level = move || view.read().card.hit_dice.1 >= limits::LEVEL;
    let level_up = move || match campaign.now().moment().party.get(who).map(|it| it.sheet.classes.len()) {
        Some(2..) => dialogs.open(Dialog::LevelUp(who)),
        _ => change(Change::LevelUp(who, 0)),
    };
    let is_present = move || view.read().card.present;
    let presence = move || if is_present() { "Sit out" } else { "Rejoin" };
    view! {
        <article class=move || if is_present() { "card" } else { "card absent" }>
            <CardFace view />
            <p class="hint">{bonuses}</p>
            <div class="row">
                <Button spoken=move || spoken("Edit") on_tap=move || dialogs.open(Dialog::Character(Some(who)))>
                    "Edit"
                </Button>
                <Button spoken=move || spoken("Spend") on_tap=move || dialogs.open(Dialog::Sheet(who))>
                    "Spend"
                </Button>
                <Button spoken=move || spoken("Level up") disabled=is_at_top_level on_tap=level_up>
                    "Level up"
                </Button>
                <Button spoken=move || spoken(presence()) on_tap=move || change(Change::Present(who, !is_present()))>
                    {presence}
                </Button>
                <Button
                    icon="trash-2"
                    spoken=move || format!("Remove {}", view.read().card.name)
                    on_tap=move || change(Change::Leave(who))
                />
            </div>
        </article>
    }
}
