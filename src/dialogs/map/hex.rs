//! One hex, and the things that are named on the map: labels, sites and regions.

use crate::components::{Button, Choice, Choices, DraftText, HexCard, TextField, ThresholdField, Toggle};
use crate::dialogs::modal::{DoneButton, Modal, SaveButton, use_this_dialog};
use crate::services::use_campaign;
use campaign::map::{Hex, Map, Number, Paint, Sight, Site};
use campaign::{Command, RegionId, SiteId};
use leptos::prelude::*;
use present::Named;

/// For a link that is followed away from the Map screen.
#[component]
pub fn HexDialog(number: Number) -> impl IntoView {
    let shown = RwSignal::new(number);
    view! {
        <Modal title="From the key">
            <HexCard number=shown on_link=Callback::new(move |number| shown.set(number)) />
        </Modal>
    }
}

#[component]
pub fn HexLabelDialog(hex: Hex) -> impl IntoView {
    let campaign = use_campaign();
    let map = use_this_dialog().subject(|campaign| campaign.state().map.clone())?;
    let set = move |label| Ok(campaign.try_dispatch(Command::Paint(vec![hex], Paint::Label(label)))?);
    Some(view! {
        <Modal title=format!("Hex {}", map.read_untracked().number(hex))>
            <TextField label="Label" autofocus=true value=move || map.read().label(hex).to_owned() on_commit=set />
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    })
}

#[component]
pub fn SiteDialog(id: Option<SiteId>, at: Number) -> impl IntoView {
    let (campaign, dialog) = (use_campaign(), use_this_dialog());
    let site =
        dialog.subject(move |campaign| id.map_or(Some(Site::new(at)), |id| campaign.state().site(id).cloned()))?;
    let was_visited = id.is_some_and(|id| campaign.now().has_visited(id));
    let (draft, is_visited) = (dialog.form.draft(site.get_untracked()), dialog.form.draft(was_visited));
    let set_hex = move |text: String| {
        let is_on_map = |&at: &Number| campaign.now().state().map.iter().any(|map| map.hex_numbered(at).is_some());
        draft.write().at =
            Number::parse(&text).filter(is_on_map).ok_or("Type the number of a hex on this map, such as 0412.")?;
        Ok(())
    };
    let command = move || {
        let visit =
            id.filter(|_| is_visited.get_untracked() != was_visited).map(|id| Command::MarkVisited(id, !was_visited));
        Command::Together([Command::PutSites(vec![draft.get_untracked()])].into_iter().chain(visit).collect())
    };
    let sights = Sight::ALL.map(|sight| {
        Choice::new(sight, sight.name()).detail(match sight {
            Sight::Landmark => "Players see its name on the map",
            Sight::Visible => "A scene on entering the hex",
            Sight::Hidden => "Never comes up by itself",
        })
    });
    Some(view! {
        <Modal title=if id.is_some() { "This site" } else { "A new site" }>
            <div class="row fields">
                <DraftText label="Name" autofocus=id.is_none() draft part=|it: &mut Site| &mut it.name />
                <TextField label="Hex" value=move || draft.read().at.to_string() on_commit=set_hex />
            </div>
            <DraftText label="Read aloud" multiline=true draft part=|it: &mut Site| &mut it.read />
            <DraftText label="For the GM only" multiline=true draft part=|it: &mut Site| &mut it.gm />
            <p class="hint">"Write [[0402]], or a site’s name in those brackets, for a link."</p>
            <Choices
                label="It is"
                options=sights.to_vec()
                current=move || draft.read().sight
                on_pick=move |sight: Sight| draft.write().sight = sight
            />
            <Show when=move || id.is_some()>
                <Toggle
                    label="The party has visited it, so it is no scene again"
                    is_on=is_visited
                    on_switch=move |is_on: bool| is_visited.set(is_on)
                />
            </Show>
            <div class="row">
                <SaveButton command />
                <Show when=move || id.is_some()>
                    <Button
                        icon="trash-2"
                        on_tap=move || dialog.close_with(Command::RemoveSites(id.into_iter().collect()))
                    >
                        "Remove"
                    </Button>
                </Show>
            </div>
        </Modal>
    })
}

#[component]
pub fn RegionDialog(id: Option<RegionId>) -> impl IntoView {
    let dialog = use_this_dialog();
    let map = dialog.subject(|campaign| campaign.state().map.clone())?;
    let region = map.read_untracked().regions().iter().find(|region| Some(region.id) == id).cloned();
    let threshold = dialog.form.draft(region.as_ref().and_then(|region| region.threshold));
    let name = dialog.form.draft(region.map(|region| region.name).unwrap_or_default());
    let edited = move |edit: &dyn Fn(&mut Map)| {
        let mut map = Map::clone(&map.get_untracked());
        edit(&mut map);
        Command::EditMap(map)
    };
    let set_threshold = move |least: Option<u8>| {
        threshold.set(least);
        Ok(())
    };
    let save = move |map: &mut Map| {
        let id = map.name_region(id, &name.get_untracked());
        map.set_threshold(id, threshold.get_untracked());
    };
    let remove = move |id| {
        view! {
            <Button icon="trash-2" on_tap=move || dialog.close_with(edited(&|map| map.remove_region(id)))>
                "Remove"
            </Button>
        }
    };
    Some(view! {
        <Modal title=if id.is_some() { "This region" } else { "A new region" }>
            <DraftText label="Name, for the GM only" autofocus=true draft=name part=|name: &mut String| name />
            <ThresholdField value=threshold on_commit=set_threshold />
            <div class="row">
                <SaveButton command=move || edited(&save) />
                {id.map(remove)}
            </div>
        </Modal>
    })
}
