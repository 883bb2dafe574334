//! Sharing: the players' link and what it reveals, the GM's link, and a link that has been opened.

use crate::browser::{location, platform};
use crate::components::kit::*;
use campaign::{Campaign, Secret};
use present::players::PlayerView;
use store::link::{Link, LinkError, gm_link, player_link, qr_code};

/// Longer links are cut by chat programs.
const EASY_LINK: usize = 2_000;

pub fn screen(app: App) -> AnyView {
    let view = super::players::live_view(app);
    let local = "Waymark is running on this device alone (localhost), so these links will not work for anyone else. Host it first, as the README describes.";
    block(
        "page wide",
        vec![
            when(location::is_local(), || warning(local)),
            block(
                "beside",
                vec![
                    live(move || view.get().map_or(().into_any(), |view| for_players(app, &view))),
                    block(
                        "stack",
                        vec![
                            app.show(move |open| reveals(app, open)),
                            app.show(move |open| for_a_gm(app, &open.campaign)),
                        ],
                    ),
                ],
            ),
        ],
    )
}

fn link_box(app: App, label: &'static str, link: String, what: &'static str) -> AnyView {
    let (copied, shared) = (link.clone(), link.clone());
    let field = view! { <input class="link" type="text" readonly aria-label=label prop:value=link /> }.into_any();
    row(vec![
        field,
        Button::new(&format!("Copy {}", label.replace("Player", "player")))
            .icon("copy")
            .on(move || app.copy(copied.clone(), what)),
        when(platform::can_share(), || {
            Button::new("Send").icon("share").on(move || platform::share("Waymark", &shared))
        }),
    ])
}

fn for_players(app: App, view: &PlayerView) -> AnyView {
    let base = location::base();
    let code = match qr_code(&base, view) {
        Some((size, path)) => {
            let area = format!("-4 -4 {0} {0}", size + 8);
            view! { <svg class="qr" role="img" aria-label="QR code of the player link" viewBox=area><path d=path /></svg> }.into_any()
        }
        None => warning("This address is too long for a QR code. Copy the link instead."),
    };
    let second_window =
        view! { <a class="button" href=Screen::Players.fragment() target="_blank">{icon("tv")}"Second window"</a> }
            .into_any();
    panel(
        "For the players",
        vec![Button::new("Turn the tablet round").icon("eye").on(move || app.go(Screen::Players)), second_window],
        vec![
            code,
            link_box(app, "Player link", player_link(&base, view), "The player link"),
            hint(&format!(
                "Both are a read-only snapshot of day {}. The code holds the party’s state, and the link adds the latest story and map. A second window on this device follows live.",
                view.day
            )),
        ],
    )
}

fn reveals(app: App, open: &OpenCampaign) -> AnyView {
    let reveal = |secret: Secret| {
        let is_shown = open.state().live.revealed.contains(secret);
        toggle(secret.name(), is_shown, move |shown| _ = app.run(Command::Reveal(secret, shown)))
    };
    panel(
        "Reveal to the players",
        vec![],
        vec![
            hint(
                "Whatever is not ticked is left out of their view, their link and their chronicle. Undo never ticks one again.",
            ),
            block("columns", Secret::ALL.map(reveal).into()),
        ],
    )
}

fn for_a_gm(app: App, campaign: &Campaign) -> AnyView {
    let file = Button::new("Download the file").icon("download").on(move || app.back_up_open());
    let body = match gm_link(&location::base(), campaign) {
        Ok(link) => {
            let long = link.len() > EASY_LINK;
            let advice = when(long, || {
                hint(&format!(
                    "At {} characters it is too long for most chat programs. Send the file there instead.",
                    link.len()
                ))
            });
            vec![link_box(app, "GM link", link, "The GM link"), advice, when(long, || file)]
        }
        Err(_) => vec![text("", "This campaign is too large for a link. Send the file instead."), file],
    };
    let secrets = warning(
        "Not for players: this holds the whole route, planned events, your tables and the map. It goes on from this moment, without the journal or notes.",
    );
    panel("For another GM or device", vec![], vec![secrets, block("stack", body)])
}

pub fn offer_journey(app: App, campaign: Campaign) -> AnyView {
    let state = campaign.state();
    let holds = format!(
        "{}, {}.",
        words::count(campaign.moment().party.characters.len(), "character", "characters"),
        words::count(campaign.moment().plan.ahead.len(), "stretch", "stretches")
    );
    let detail = format!(
        "{}: {holds} It has no journal or notes. It is added beside your campaigns, and replaces none.",
        present::titles::plan(&state.plan)
    );
    let name = state.live.name.clone();
    let screen = if state.live.journey.is_some() { Screen::Travel } else { Screen::Plan };
    item(
        &name,
        &detail,
        vec![Button::new("Add as a new campaign").primary().on(move || {
            location::replace(screen.fragment());
            app.begin(&campaign, screen);
        })],
    )
}

pub fn opened_link(app: App, link: Result<Link, LinkError>) -> AnyView {
    block(
        "page",
        vec![match link {
            Ok(Link::Gm(campaign)) => panel(
                "A GM’s link",
                vec![],
                vec![
                    warning("This holds a GM’s secrets. If you are a player, close it."),
                    offer_journey(app, *campaign),
                ],
            ),
            other => panel(
                "This link cannot be opened",
                vec![],
                vec![warning(&other.err().unwrap_or(LinkError::Foreign).to_string())],
            ),
        }],
    )
}
