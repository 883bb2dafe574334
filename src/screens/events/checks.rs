//! Setting the encounter checks: how many, on what, and whose dice.

use crate::components::{Choice, Choices, Folded, Indexed, Panel, Select, TextField, WholeField, required};
use crate::services::{Entered, OpenCampaign, use_campaign};
use leptos::prelude::*;
use present::checks;
use rules::{EncounterCheck, EncounterChecks, Hour};

const DICE: [u8; 7] = [4, 6, 8, 10, 12, 20, 100];

#[derive(Clone, Copy)]
struct Editor {
    campaign: OpenCampaign,
    checks: Memo<EncounterChecks>,
}

impl Editor {
    fn command(self, edit: impl FnOnce(&mut EncounterChecks)) -> campaign::Command {
        self.campaign.edit_settings(|settings| edit(&mut settings.rulebook.encounters))
    }

    fn set(self, edit: impl FnOnce(&mut EncounterChecks)) {
        self.campaign.dispatch(self.command(edit));
    }

    fn enter(self, edit: impl FnOnce(&mut EncounterChecks)) -> Entered {
        Ok(self.campaign.try_dispatch(self.command(edit))?)
    }

    fn thresholds(self, threshold: Option<u8>) -> Vec<Choice<Option<u8>>> {
        let sides = self.checks.read().sides;
        let faces = (1..=sides)
            .map(|least| (Some(least), if least == sides { least.to_string() } else { format!("{least} or more") }));
        Choice::labelled(threshold.is_none().then(|| (None, "Each its own".into())).into_iter().chain(faces))
    }
}

#[component]
pub fn ChecksPanel() -> impl IntoView {
    let campaign = use_campaign();
    let checks = campaign.select(|campaign| campaign.state().settings.rulebook.encounters.clone());
    let editor = Editor { campaign, checks };
    let counts = (1..=EncounterChecks::MOST_IN_A_DAY).map(|count| (count, count.to_string()));
    view! {
        <Panel title="Encounter checks">
            <Choices
                label="Checks a day"
                options=Choice::labelled([(0, "Off".into())].into_iter().chain(counts))
                current=move || checks.read().daily.len()
                on_pick=move |count: usize| campaign.dispatch(campaign.edit_settings(|it| it.set_checks_a_day(count)))
            />
            <Show when=move || checks.read().is_on()>
                <SharedFields editor />
                <p class="hint">
                    {move || checks::setting(&checks.read())}
                    " A hit is a scene from your tables or, where none applies, a built-in Encounter."
                </p>
                <Folded summary="Each check’s name, time and roll">
                    <Indexed each=move || checks.get().daily let(place, check)>
                        <CheckFields editor place=place.now() check />
                    </Indexed>
                </Folded>
            </Show>
        </Panel>
    }
}

#[component]
fn SharedFields(editor: Editor) -> impl IntoView {
    let Editor { campaign, checks } = editor;
    let threshold = Memo::new(move |_| checks.read().shared_threshold());
    let settings = campaign.settings();
    let set_threshold = move |least: Option<u8>| {
        editor
            .set(|checks| checks.daily.iter_mut().for_each(|check| check.threshold = least.unwrap_or(check.threshold)));
    };
    view! {
        <div class="row fields">
            <Select
                label="An encounter on"
                options=move || editor.thresholds(threshold.get())
                current=threshold
                on_pick=set_threshold
            />
            <Select
                label="Die"
                options=Choice::labelled(DICE.map(|sides| (sides, format!("d{sides}"))))
                current=move || checks.read().sides
                on_pick=move |sides: u8| editor.set(|checks| checks.change_die(sides))
            />
            <Choices
                label="Rolled with"
                options=Choice::labelled([(false, "The app’s dice"), (true, "My dice")])
                current=move || settings.read().gm_rolls_checks
                on_pick=move |own: bool| campaign.dispatch(campaign.edit_settings(|it| it.gm_rolls_checks = own))
            />
        </div>
    }
}

#[component]
fn CheckFields(editor: Editor, place: usize, check: ReadSignal<EncounterCheck>) -> impl IntoView {
    let edited = move |edit: &dyn Fn(&mut EncounterCheck), checks: &mut EncounterChecks| {
        if let Some(check) = checks.daily.get_mut(place) {
            edit(check);
        }
    };
    let set_threshold = move |least| {
        let least = required(least)? as u8;
        editor.enter(|checks| edited(&|check| check.threshold = least, checks))
    };
    view! {
        <div class="row fields">
            <TextField
                label=format!("Check {}", place + 1)
                value=move || check.get().name
                on_commit=move |name| editor.enter(|checks| edited(&|check| check.name = name.trim().into(), checks))
            />
            <Select
                label=format!("Time of check {}", place + 1)
                options=Choice::hours(|hour| hour)
                current=move || check.read().hour
                on_pick=move |hour: Hour| editor.set(|checks| edited(&|check| check.hour = hour, checks))
            />
            <WholeField
                label=format!("Least roll for check {}", place + 1)
                value=move || Some(i64::from(check.read().threshold))
                range=1..=100
                on_commit=set_threshold
            />
        </div>
    }
}
