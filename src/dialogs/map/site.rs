//! Adding or editing a site of the key.

use crate::components::{Button, Choice, Choices, DraftText, TextField, Toggle};
use crate::dialogs::modal::{Modal, SaveButton, use_this_dialog};
use crate::services::use_campaign;
use campaign::map::{Number, Sight, Site};
use campaign::{Command, SiteId};
use leptos::prelude::*;
use present::Named;

#[component]
pub fn SiteDialog(id: Option<SiteId>, at: Number) -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let site =
        dialog.subject(move |campaign| id.map_or(Some(Site::new(at)), |id| campaign.state().site(id).cloned()))?;
    let was_visited = id.is_some_and(|id| campaign.now().has_visited(id));
    let draft = dialog.form.draft(site.get_untracked());
    let is_visited = dialog.form.draft(was_visited);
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
