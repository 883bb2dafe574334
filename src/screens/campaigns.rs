//! The saved campaigns: switching, copying, deleting and backing up.

use crate::browser::clock;
use crate::components::{Button, Item, Keyed, Panel, SafariAdvice, Warning};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_notices, use_router, use_saved};
use leptos::prelude::*;
use store::Listed;

#[component]
pub fn CampaignsScreen() -> impl IntoView {
    let (campaign, dialogs, router, saved) = (use_campaign(), use_dialogs(), use_router(), use_saved());
    let listed = Memo::new(move |_| saved.listed());
    let those = move |trashed| listed.get().into_iter().filter(|it| it.trashed == trashed).collect::<Vec<_>>();
    let (kept, deleted) = (Memo::new(move |_| those(false)), Memo::new(move |_| those(true)));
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
                <Keyed each=kept key=|listed: &Listed| listed.id.clone() let(listed)>
                    <KeptCampaign listed />
                </Keyed>
            </Panel>
            <Show when=move || !deleted.read().is_empty()>
                <Panel title="Deleted">
                    <Keyed each=deleted key=|listed: &Listed| listed.id.clone() let(listed)>
                        <DeletedCampaign listed />
                    </Keyed>
                </Panel>
            </Show>
        </div>
    }
}

fn name_of(listed: &Listed) -> String {
    listed.listing.as_ref().map_or("A campaign that cannot be opened".into(), |listing| listing.name.clone())
}

#[component]
fn KeptCampaign(listed: ReadSignal<Listed>) -> impl IntoView {
    let (campaign, dialogs, notices, router) = (use_campaign(), use_dialogs(), use_notices(), use_router());
    let saved = use_saved();
    let id = move || listed.get_untracked().id;
    let name = move || name_of(&listed.read());
    let spoken = move |verb: &'static str| move || format!("{verb} {}", name());
    let detail = move || match &listed.read().listing {
        Ok(listing) => format!("{} · saved {}", listing.standing, clock::date_and_time(listing.saved_at)),
        Err(why) => why.to_string(),
    };
    let open = move || {
        if campaign.switch_to(&id()) {
            router.go(Screen::Travel);
        }
    };
    let delete = move || match campaign.set_trashed(&id(), true) {
        Ok(()) => notices.tell("Deleted. You can bring it back below."),
        // A store too full for even the mark is the one that most needs the room.
        Err(_) => dialogs.open(Dialog::DestroyCampaign { id: id() }),
    };
    let download = move || view! { <Button on_tap=move || saved.download_damaged(&id())>"Download it"</Button> };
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
                    <Button class="primary" spoken=spoken("Continue") on_tap=open>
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
                <Button icon="copy" spoken=spoken("Duplicate") on_tap=move || campaign.duplicate(&id()) />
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
fn DeletedCampaign(listed: ReadSignal<Listed>) -> impl IntoView {
    let (campaign, dialogs, notices) = (use_campaign(), use_dialogs(), use_notices());
    let id = move || listed.get_untracked().id;
    let bring_back = move || campaign.set_trashed(&id(), false).unwrap_or_else(|why| notices.refuse(why.to_string()));
    view! {
        <Item name=move || name_of(&listed.read()) detail="It still takes up room.">
            <Button on_tap=bring_back>"Bring back"</Button>
            <Button on_tap=move || {
                dialogs
                    .open(Dialog::DestroyCampaign {
                        id: id(),
                    })
            }>"Delete for good"</Button>
        </Item>
    }
}
