//! The saved campaigns: switching, copying, deleting and backing up.

mod room;

use crate::browser::clock;
use crate::components::{Button, Item, Keyed, Panel, SafariAdvice, Warning};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_notices, use_router, use_saved};
use leptos::prelude::*;
use present::words;
use room::{Room, StorageMeter};
use store::Listed;

#[component]
pub fn CampaignsScreen() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let router = use_router();
    let saved = use_saved();
    let listed = Memo::new(move |_| saved.listed());
    let those = move |trashed| listed.get().into_iter().filter(|it| it.trashed == trashed).collect::<Vec<_>>();
    let kept = Memo::new(move |_| those(false));
    let deleted = Memo::new(move |_| those(true));
    let room = Memo::new(move |_| {
        listed.track();
        let (usage, capacity) = saved.usage();
        Room { usage, capacity }
    });
    let tools = move || {
        view! {
            <Button icon="plus" on_tap=move || router.go(Screen::Start)>
                "New"
            </Button>
            <Button icon="folder-open" on_tap=move || dialogs.open(Dialog::Open)>
                "Restore"
            </Button>
            <Button icon="download" disabled=move || kept.read().is_empty() on_tap=move || campaign.back_up(None)>
                "Back up all"
            </Button>
        }
    };
    view! {
        <div class="page">
            <Panel title="Campaigns" tools>
                <p class="hint">
                    "Campaigns live in this browser alone. A backup is a file that you keep, and can restore on any device."
                </p>
                <SafariAdvice />
                <StorageMeter room />
                <Keyed each=kept key=|listed: &Listed| listed.id.clone() let(listed)>
                    <KeptCampaign listed room />
                </Keyed>
            </Panel>
            <Show when=move || !deleted.read().is_empty()>
                <Panel title="Deleted">
                    <Keyed each=deleted key=|listed: &Listed| listed.id.clone() let(listed)>
                        <DeletedCampaign listed room />
                    </Keyed>
                </Panel>
            </Show>
        </div>
    }
}

fn name_of(listed: &Listed) -> String {
    listed.listing.as_ref().map_or("A campaign that cannot be opened".into(), |listing| listing.name.clone())
}

fn standing_of(listed: &Listed, is_unsaved_elsewhere: bool) -> String {
    let listing = match &listed.listing {
        Ok(listing) => listing,
        Err(why) => return why.to_string(),
    };
    let saved_at = clock::date_and_time(listing.saved_at);
    let saved = match (listed.is_unsaved, is_unsaved_elsewhere) {
        (true, _) => "not saved: back it up before you close this page".into(),
        (false, true) => format!("saved {saved_at}, without another tab’s unsaved play"),
        (false, false) => format!("saved {saved_at}"),
    };
    format!("{} · {saved}", listing.standing)
}

#[component]
fn KeptCampaign(listed: ReadSignal<Listed>, room: Memo<Room>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let notices = use_notices();
    let router = use_router();
    let saved = use_saved();
    let id = move || listed.get_untracked().id;
    let name = move || name_of(&listed.read());
    let spoken = move |verb: &'static str| move || format!("{verb} {}", name());
    let detail = move || {
        let listed = listed.read();
        words::joined(
            &[standing_of(&listed, saved.is_unsaved_elsewhere(&listed.id)), room.read().share_of(&listed.id)],
            " · ",
        )
    };
    let duplicate = move || campaign.duplicate(&id()).unwrap_or_else(|why| notices.refuse(why));
    let open = move || {
        if campaign.switch_to(&id()) {
            router.go(Screen::Travel);
        }
    };
    let delete = move || match campaign.trash(&id()) {
        Ok(()) => notices.tell("Deleted. You can bring it back below."),
        // A store too full for even the mark is the one that most needs the room.
        Err(_) => dialogs.open(Dialog::DestroyCampaign { id: id() }),
    };
    let download = move || view! { <Button on_tap=move || campaign.download_damaged(&id())>"Download it"</Button> };
    view! {
        <Item name detail>
            <Show when=move || listed.read().listing.is_ok() fallback=download>
                <Show
                    when=move || campaign.id() == Some(id())
                    fallback=move || {
                        view! {
                            <Button spoken=spoken("Open") on_tap=open>
                                "Open"
                            </Button>
                        }
                    }
                >
                    <Button class="primary" spoken=spoken("Continue") on_tap=move || router.go(Screen::Travel)>
                        "Continue"
                    </Button>
                </Show>
                <Button icon="download" spoken=spoken("Back up") on_tap=move || campaign.back_up(Some(&id())) />
                <Button
                    icon="pencil"
                    spoken=spoken("Rename")
                    on_tap=move || {
                        dialogs
                            .open(Dialog::RenameCampaign {
                                id: id(),
                                name: name(),
                            })
                    }
                />
                <Button icon="copy" spoken=spoken("Duplicate") on_tap=duplicate />
            </Show>
            <Button icon="trash-2" spoken=spoken("Delete") on_tap=delete />
        </Item>
        <Show when=move || listed.read().has_aside && listed.read().listing.is_ok()>
            <div class="row">
                <Warning>"A damaged save of this campaign is set aside."</Warning>
                {download()}
                <Button on_tap=move || saved.discard_aside(&id())>"Discard it"</Button>
            </div>
        </Show>
    }
}

#[component]
fn DeletedCampaign(listed: ReadSignal<Listed>, room: Memo<Room>) -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let id = move || listed.get_untracked().id;
    let detail = move || words::joined(&["It still takes up room", &room.read().share_of(&id())], " · ");
    view! {
        <Item name=move || name_of(&listed.read()) detail>
            <Button on_tap=move || campaign.bring_back(&id())>"Bring back"</Button>
            <Button on_tap=move || {
                dialogs
                    .open(Dialog::DestroyCampaign {
                        id: id(),
                    })
            }>"Delete for good"</Button>
        </Item>
    }
}
