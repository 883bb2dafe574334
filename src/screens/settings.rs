//! The Settings screen: the theme, and this campaign's house rules, terrains, transports and conditions.

use crate::components::{
    Button, Choice, Choices, Keyed, NumberField, Panel, Toggle, WholeField, required, terrain_icon,
};
use crate::services::{Dialog, use_campaign, use_dialogs, use_display};
use campaign::{Measure, Settings, TransportId};
use leptos::prelude::*;
use present::{Named, terms, transport, words};
use rules::{Days, Edition, Exploring, Mood, Rulebook};

const THEMES: [(&str, &str); 3] = [("", "As the device"), ("light", "Light"), ("dark", "Dark")];

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let display = use_display();
    let theme =
        move || THEMES.into_iter().map(|(theme, _)| theme).find(|&theme| theme == display.theme()).unwrap_or_default();
    view! {
        <div class="page">
            <Panel title="Settings">
                <Choices
                    label="Theme"
                    options=Choice::labelled(THEMES)
                    current=theme
                    on_pick=move |theme: &'static str| display.set_theme(theme)
                />
            </Panel>
            <HouseRules />
            <ExploringRules />
            <Terrains />
            <Transports />
            <Conditions />
        </div>
    }
}

#[component]
fn HouseRules() -> impl IntoView {
    let campaign = use_campaign();
    let settings = campaign.settings();
    let editions = [(Edition::Y2014, "Disadvantage, then worse"), (Edition::Y2024, "−2 a level")]
        .map(|(edition, effect)| Choice::new(edition, edition.name()).detail(effect));
    let reset = move || campaign.dispatch(campaign.edit_settings(Settings::reset_rules));
    let set_hexes = move |hexes: f64| {
        let hex = Days::from_f64(1.0 / hexes).unwrap_or_default();
        Ok(campaign.try_dispatch(campaign.edit_settings(|settings| settings.hex = hex))?)
    };
    view! {
        <Panel
            title="House rules"
            tools=move || {
                view! {
                    <Button spoken="Reset the house rules" on_tap=reset>
                        "Reset"
                    </Button>
                }
            }
        >
            <p class="hint">"These belong to this campaign. Undo takes back any change."</p>
            <Choices
                label="Exhaustion and long rests"
                options=editions.to_vec()
                current=move || settings.read().rulebook.edition
                on_pick=move |edition: Edition| {
                    campaign.dispatch(campaign.edit_settings(|it| it.rulebook.edition = edition))
                }
            />
            <RuleSwitch
                label="Mercy: each camp ends by removing a level of exhaustion"
                rule=|book| &mut book.camp_eases
            />
            <RuleSwitch label="Mercy: at most one level of exhaustion in a leg" rule=|book| &mut book.one_level_a_leg />
            <RuleSwitch label="A natural 20 on Navigation hits and doubles the dice" rule=|book| &mut book.criticals />
            <div class="row fields">
                <PaceShift label="Slow pace: DC and progress" rule=|book| &mut book.slow_shift />
                <PaceShift label="Fast pace: DC and progress" rule=|book| &mut book.fast_shift />
            </div>
            <div class="row fields">
                <Choices
                    label="Measure routes in"
                    options=Choice::named(&Measure::ALL)
                    current=move || settings.read().measure
                    on_pick=move |measure: Measure| campaign.dispatch(campaign.edit_settings(|it| it.measure = measure))
                />
                <Show
                    when=move || campaign.get().state().map.is_none()
                    fallback=|| view! { <p class="hint">"A hex is the size that it has on the map."</p> }
                >
                    <NumberField
                        label="Hexes a day"
                        value=move || 1.0 / settings.read().hex.to_f64()
                        on_commit=set_hexes
                    />
                </Show>
            </div>
        </Panel>
    }
}

#[component]
fn ExploringRules() -> impl IntoView {
    let campaign = use_campaign();
    let settings = campaign.settings();
    let sights: Vec<_> =
        (0..=Exploring::FURTHEST_SIGHT).map(|hexes| Choice::new(hexes, words::count(hexes, "hex", "hexes"))).collect();
    view! {
        <Panel title="Exploring">
            <RuleSwitch
                label="Getting lost: the navigator’s rolls are secret, and the party may veer"
                rule=|book| &mut book.exploring.gets_lost
            />
            <Toggle
                label="Draw the terrain of an unpainted hex without asking"
                is_on=move || settings.read().draws_terrain
                on_switch=move |draws: bool| campaign.dispatch(campaign.edit_settings(|it| it.draws_terrain = draws))
            />
            <Choices
                label="Range of sight"
                options=sights
                current=move || settings.read().rulebook.exploring.sight
                on_pick=move |sight: u8| {
                    campaign.dispatch(campaign.edit_settings(|it| it.rulebook.exploring.sight = sight))
                }
            />
        </Panel>
    }
}

/// `rule` picks out the field of the rulebook, to read and to write.
#[component]
fn RuleSwitch(label: &'static str, rule: fn(&mut Rulebook) -> &mut bool) -> impl IntoView {
    let campaign = use_campaign();
    let is_on = campaign.select(move |campaign| *rule(&mut campaign.state().settings.rulebook.clone()));
    let switch = move |is_on: bool| campaign.dispatch(campaign.edit_settings(|it| *rule(&mut it.rulebook) = is_on));
    view! { <Toggle label is_on on_switch=switch /> }
}

#[component]
fn PaceShift(label: &'static str, rule: fn(&mut Rulebook) -> &mut i8) -> impl IntoView {
    let campaign = use_campaign();
    let value =
        campaign.select(move |campaign| Some(i64::from(*rule(&mut campaign.state().settings.rulebook.clone()))));
    let set = move |by| {
        let by = required(by)? as i8;
        Ok(campaign.try_dispatch(campaign.edit_settings(|it| *rule(&mut it.rulebook) = by))?)
    };
    view! { <WholeField label value range=-10..=10 on_commit=set /> }
}

/// A button that opens a terrain, a transport or a condition.
#[derive(Clone, PartialEq, Hash)]
struct Listed {
    id: u32,
    name: String,
    detail: String,
    icon: &'static str,
}

#[component]
fn Terrains() -> impl IntoView {
    let entries = use_campaign().select(|campaign| {
        let terrains = campaign.state().settings.listed_terrains().map(|terrain| {
            let rules::Terrain { id, biome, navigation_dc, hit_die, .. } = terrain.numbers;
            let detail = format!("DC {}, navigation {navigation_dc}, d{}", biome.dc(), hit_die.sides());
            Listed { id: id.0.into(), name: terrain.name.clone(), detail, icon: terrain_icon(terrain.look) }
        });
        terrains.collect()
    });
    view! {
        <List
            title="Terrains"
            entries
            reset=Settings::reset_terrains
            editor=|id| Dialog::Terrain(id.map(|id| rules::TerrainId(id as u8)))
        />
    }
}

#[component]
fn Transports() -> impl IntoView {
    let entries = use_campaign().select(|campaign| {
        let settings = &campaign.state().settings;
        let transports = settings.transports.iter().map(|it| Listed {
            id: it.id.0,
            name: it.name.clone(),
            detail: transport::figures(&it.numbers, settings),
            icon: "caravan",
        });
        transports.collect()
    });
    view! {
        <List
            title="Transports"
            entries
            reset=Settings::reset_transports
            editor=|id| Dialog::TransportEditor(id.map(TransportId))
        />
    }
}

#[component]
fn Conditions() -> impl IntoView {
    let entries = use_campaign().select(|campaign| {
        let settings = &campaign.state().settings;
        let conditions = settings.listed_conditions().map(|(id, condition)| Listed {
            id: id.0.into(),
            name: settings.condition_name(id).into(),
            detail: if condition.retired { "not given at camp".into() } else { terms::condition_effect(id, settings) },
            icon: if condition.mood == Mood::Positive { "plus" } else { "minus" },
        });
        conditions.collect()
    });
    view! {
        <List
            title="Conditions"
            entries
            reset=Settings::reset_conditions
            editor=|id| Dialog::Condition(id.map(|id| rules::ConditionId(id as u8)))
        />
    }
}

#[component]
fn List(
    title: &'static str,
    entries: Memo<Vec<Listed>>,
    reset: fn(&mut Settings),
    /// For the entry with an id, or for a new one.
    editor: fn(Option<u32>) -> Dialog,
) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let what = title.to_lowercase();
    let tools = move || {
        view! {
            <Button icon="plus" spoken=format!("Add to the {what}") on_tap=move || dialogs.open(editor(None))>
                "Add"
            </Button>
            <Button spoken=format!("Reset the {what}") on_tap=move || campaign.dispatch(campaign.edit_settings(reset))>
                "Reset"
            </Button>
        }
    };
    let button = move |entry: ReadSignal<Listed>| {
        let Listed { id, name, detail, icon } = entry.get_untracked();
        view! {
            <Button icon detail on_tap=move || dialogs.open(editor(Some(id)))>
                {name}
            </Button>
        }
    };
    view! {
        <Panel title tools>
            <div class="menu">
                <Keyed each=entries key=Listed::clone children=button />
            </div>
        </Panel>
    }
}
