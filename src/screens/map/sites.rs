//! Looking things up in the map's key.

use crate::components::{Button, HexCard, Indexed, SearchField};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::map::Number;
use leptos::prelude::*;
use present::key::{self, Match};
use present::words;

const MATCHES_LISTED: usize = 40;

#[component]
pub fn SelectedHex(selected: RwSignal<Option<Number>>) -> impl IntoView {
    let number = Memo::new(move |last: Option<&Number>| selected.get().or(last.copied()).unwrap_or(Number(1, 1)));
    view! {
        <Show when=move || selected.read().is_some()>
            <HexCard number on_link=Callback::new(move |number| selected.set(Some(number))) />
        </Show>
    }
}

#[component]
pub fn SiteOptions(selected: RwSignal<Option<Number>>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let query = RwSignal::new(String::new());
    let matches = campaign.select(move |campaign| key::search(campaign.state(), &query.read()));
    let is_listing = move || !query.read().trim().is_empty() && selected.read().is_none();
    let listed = move || matches.read().iter().take(MATCHES_LISTED).cloned().collect::<Vec<Match>>();
    let count = move || match matches.read().len() {
        0 => "Nothing matches.".into(),
        count @ ..=MATCHES_LISTED => words::count(count, "match.", "matches."),
        count => format!("The first {MATCHES_LISTED} of {count} matches."),
    };
    let sites = campaign.select(|campaign| words::count(campaign.state().sites.len(), "site", "sites"));
    let search = move |typed: String| {
        query.set(typed);
        selected.set(None);
    };
    view! {
        <SearchField label="Search the sites" hint="Search, or type a hex number" on_type=search />
        <Show when=is_listing>
            <p class="hint" role="status">
                {count}
            </p>
            <div class="menu">
                <Indexed each=listed let(_place, found)>
                    <Button
                        detail=move || found.get().excerpt
                        on_tap=move || selected.set(Some(found.get_untracked().at))
                    >
                        {move || found.get().title}
                    </Button>
                </Indexed>
            </div>
        </Show>
        <Show when=move || selected.read().is_some() && !matches.read().is_empty()>
            <Button on_tap=move || selected.set(None)>"Back to the matches"</Button>
        </Show>
        <SelectedHex selected />
        <Show when=move || selected.read().is_none() && !is_listing()>
            <p class="hint">
                "Tap a hex to see what is in it, or to add a site. The key has " {sites}
                ". Each that is not hidden becomes a scene when the party first enters its hex."
            </p>
            <div class="row">
                <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                    "Open a key"
                </Button>
            </div>
        </Show>
    }
}
