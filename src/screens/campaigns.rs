//! The saved campaigns: switching, copying, deleting and backing up.

use crate::browser::{clock, platform};
use crate::components::kit::*;
use std::sync::Arc;
use store::Listed;

pub fn safari_advice() -> AnyView {
    when(platform::needs_installing(), || {
        warning(
            "Safari may delete this site’s campaigns after seven days without a visit. To keep them, tap Share, then Add to Home Screen (on a Mac, Add to Dock). The installed app has its own storage, so back up here and open the file there.",
        )
    })
}

pub fn screen(app: App) -> AnyView {
    live(move || {
        let (trashed, kept): (Vec<_>, Vec<_>) = app.listed().into_iter().partition(|it| it.trashed);
        let tools = vec![
            Button::new("New").icon("plus").on(move || app.go(Screen::Start)),
            Button::new("Restore").icon("folder-open").on(move || super::open::ask(app)),
            Button::new("Back up all").icon("download").enabled(!kept.is_empty()).on(move || app.back_up(None)),
        ];
        let intro = hint(
            "Campaigns live in this browser alone. A backup is a file that you keep, and can restore on any device.",
        );
        let rows = kept.iter().map(|it| campaign(app, it));
        block(
            "page",
            vec![
                panel("Campaigns", tools, [intro, safari_advice()].into_iter().chain(rows).collect()),
                when(!trashed.is_empty(), || {
                    panel("Deleted", vec![], trashed.iter().map(|it| deleted(app, it)).collect())
                }),
            ],
        )
    })
}

fn name(listed: &Listed) -> &str {
    listed.listing.as_ref().map_or("A campaign that cannot be opened", |listing| &listing.name)
}

/// A button about one campaign.
fn about(listed: &Listed, button: Button, action: impl Fn(&Arc<str>) + Send + Sync + 'static) -> AnyView {
    let id: Arc<str> = listed.id.as_str().into();
    button.on(move || action(&id))
}

fn campaign(app: App, listed: &Listed) -> AnyView {
    let symbol = |icon, verb: &str| Button::symbol(icon, &format!("{verb} {}", name(listed)));
    let delete = about(listed, symbol("trash-2", "Delete"), move |id| match app.set_trashed(id, true) {
        true => app.tell("Deleted. You can bring it back below."),
        // A store too full for even the mark is the one that most needs the room.
        false => ask_to_destroy(app, id.clone()),
    });
    let download = || about(listed, Button::new("Download it"), move |id| app.download_damaged(id));
    let listing = match &listed.listing {
        Ok(listing) => listing,
        Err(why) => return item(name(listed), &why.to_string(), vec![download(), delete]),
    };
    let (is_open, old_name) = (app.open_id().is_some_and(|id| id == listed.id), listing.name.clone());
    let rename = about(listed, symbol("pencil", "Rename"), move |id| {
        let (id, old_name) = (id.clone(), old_name.clone());
        app.ask("Rename", move || {
            let id = id.clone();
            let finished = done(app);
            vec![text_field("Name", &old_name, move |name| app.rename(&id, &name)), finished].into_any()
        });
    });
    let verb = if is_open { "Continue" } else { "Open" };
    let open = Button::new(verb).spoken(&format!("{verb} {}", listing.name));
    let tools = vec![
        about(listed, if is_open { open.primary() } else { open }, move |id| app.switch_to(id)),
        about(listed, symbol("download", "Back up"), move |id| app.back_up(Some(id.to_string()))),
        rename,
        about(listed, symbol("copy", "Duplicate"), move |id| app.duplicate(id)),
        delete,
    ];
    let aside = when(listed.has_aside, || {
        let discard =
            about(listed, Button::new("Discard it"), move |id| app.change_saves(&|saves| saves.discard_aside(id)));
        row(vec![warning("A damaged save of this campaign is set aside."), download(), discard])
    });
    vec![
        item(&listing.name, &format!("{} · saved {}", listing.standing, clock::date_and_time(listing.saved_at)), tools),
        aside,
    ]
    .into_any()
}

fn deleted(app: App, listed: &Listed) -> AnyView {
    item(
        name(listed),
        "It still takes up room.",
        vec![
            about(listed, Button::new("Bring back"), move |id| _ = app.set_trashed(id, false)),
            about(listed, Button::new("Delete for good"), move |id| ask_to_destroy(app, id.clone())),
        ],
    )
}

fn ask_to_destroy(app: App, id: Arc<str>) {
    app.ask("Delete for good?", move || {
        let (backed_up, destroyed) = (id.clone(), id.clone());
        let destroy = move || {
            app.change_saves(&|saves| saves.destroy(&destroyed));
            app.leave_if_gone();
            app.close();
        };
        let buttons = vec![
            Button::new("Download it first").on(move || app.back_up(Some(backed_up.to_string()))),
            Button::new("Delete it").primary().on(destroy),
        ];
        vec![text("", "This cannot be undone."), row(buttons)].into_any()
    });
}
