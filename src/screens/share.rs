//! Sharing: the players' link and what it reveals, and the GM's link.

use crate::browser::{location, platform};
use crate::components::{Button, CopyLegButton, Icon, Panel, PlayersMapButtons, Toggle, Warning};
use crate::services::{Route, Screen, use_campaign, use_notices, use_player_view, use_router};
use campaign::{Command, Secret};
use leptos::either::Either;
use leptos::prelude::*;
use present::players::PlayerView;
use present::{Named, handover};
use store::link::{Link, for_qr_code, gm_link, player_link, qr_code, read_link};

/// Longer links are cut by chat programs.
const EASY_LINK: usize = 2_000;

#[component]
pub fn ShareScreen() -> impl IntoView {
    view! {
        <div class="page wide">
            <Show when=location::is_local>
                <Warning>
                    "Waymark is running on this device alone (localhost), so these links will not work for anyone else. Host it first, as the README describes."
                </Warning>
            </Show>
            <div class="beside">
                <ForPlayers />
                <div class="stack">
                    <Reveals />
                    <ForAGm />
                </div>
            </div>
        </div>
    }
}

/// `kind` is "player" or "GM".
#[component]
fn LinkBox(kind: &'static str, #[prop(into)] link: Signal<String>) -> impl IntoView {
    let notices = use_notices();
    view! {
        <div class="row">
            <input
                class="link"
                type="text"
                readonly
                aria-label=present::words::capitalised(&format!("{kind} link"))
                prop:value=link
            />
            <Button icon="copy" on_tap=move || notices.copy(link.get_untracked(), format!("The {kind} link"))>
                {format!("Copy {kind} link")}
            </Button>
            <Show when=platform::can_share>
                <Button icon="share" on_tap=move || platform::share("Waymark", &link.get_untracked())>
                    "Send"
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn ForPlayers() -> impl IntoView {
    let router = use_router();
    let view = use_player_view();
    let second_window = Route::players_of(&use_campaign().id().unwrap_or_default()).fragment().to_owned();
    let link = Memo::new(move |_| player_link(&location::base(), &view.read()));
    let in_link = move || if let Ok(Link::Player(view)) = read_link(&link.read()) { Some(*view) } else { None };
    let code = move || match qr_code(&location::base(), &view.read()) {
        Some((size, path)) => Either::Left(view! {
            <svg
                class="qr"
                role="img"
                aria-label="QR code of the player link"
                viewBox=format!("-4 -4 {0} {0}", size + 8)
            >
                <path d=path />
            </svg>
        }),
        None => {
            Either::Right(view! { <Warning>"This address is too long for a QR code. Copy the link instead."</Warning> })
        }
    };
    let left_out = move |what: &str, fitted: PlayerView| match fitted.left_out() {
        Some(parts) => format!("The {what} has no room for {parts}."),
        None => format!("The {what} has all that players can see."),
    };
    let tools = move || {
        view! {
            <Button icon="eye" on_tap=move || router.go(Screen::Players)>
                "Players’ view"
            </Button>
            <a class="button" href=second_window target="_blank">
                <Icon name="tv" />
                "Second window"
            </a>
        }
    };
    view! {
        <Panel title="For the players" tools>
            {code}
            <p class="hint">{move || left_out("code", for_qr_code(&location::base(), &view.read()))}</p>
            <LinkBox kind="player" link />
            <p class="hint">{move || in_link().map(|view| left_out("link", view))}</p>
            <p class="hint">
                "Both are a read-only snapshot of day " {move || view.read().day}
                ". A second window on this device follows this campaign live, and only that shows your map’s own picture."
            </p>
            <div class="row">
                <CopyLegButton />
            </div>
            <PlayersMapButtons />
        </Panel>
    }
}

#[component]
fn Reveals() -> impl IntoView {
    let campaign = use_campaign();
    let reveal = move |secret: Secret| {
        view! {
            <Toggle
                label=secret.name()
                is_on=campaign.select(move |campaign| campaign.state().live.revealed.contains(secret))
                on_switch=move |is_shown: bool| campaign.dispatch(Command::Reveal(secret, is_shown))
            />
        }
    };
    view! {
        <Panel title="Reveal to the players">
            <p class="hint">
                "Whatever is not ticked is left out of their view, their link and their chronicle. Undo never ticks one again."
            </p>
            <div class="columns">{Secret::ALL.into_iter().map(reveal).collect_view()}</div>
        </Panel>
    }
}

#[component]
fn ForAGm() -> impl IntoView {
    let campaign = use_campaign();
    let link = campaign.select(|campaign| gm_link(&location::base(), campaign).ok());
    let contents = campaign.select(|campaign| {
        format!("{} {}", handover::carried(campaign), handover::left_out(Some(campaign.without_memory().1)))
    });
    let length = move || {
        let length = link.read().as_ref().map(String::len).filter(|&length| length > EASY_LINK)?;
        Some(format!(" At {length} characters it is too long for most chat programs."))
    };
    view! {
        <Panel title="For another GM or device">
            <Warning>
                "Not for players: these hold the whole route, planned events, your tables, and the map with its key."
            </Warning>
            <div class="row">
                <Button icon="download" on_tap=move || campaign.back_up_this()>
                    "Download the file"
                </Button>
                <p class="hint">"The file takes everything."</p>
            </div>
            <Show
                when=move || link.read().is_some()
                fallback=|| view! { <p class="hint">"This campaign is too large for a link."</p> }
            >
                <LinkBox kind="GM" link=move || link.get().unwrap_or_default() />
                <p class="hint">{contents} {length}</p>
            </Show>
        </Panel>
    }
}
