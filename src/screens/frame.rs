//! The bar along the top, standing warnings, the dialog and passing notices.

use super::later::{self, Form};
use crate::browser::platform;
use crate::components::kit::*;
use leptos::html::Dialog;

const TABS: [Screen; 5] = [Screen::Plan, Screen::Travel, Screen::Party, Screen::Map, Screen::Journal];
const MORE: [Screen; 7] = [
    Screen::Players,
    Screen::Share,
    Screen::Events,
    Screen::Handout,
    Screen::Campaigns,
    Screen::Settings,
    Screen::Help,
];

pub fn framed(app: App, screen: Option<Screen>, body: AnyView) -> AnyView {
    let has_campaign = app.now().is_some();
    let title = Memo::new(move |_| {
        app.open.get().map_or("Waymark".into(), |open| {
            match open.state().plan.ahead.is_empty() || open.moment().plan.to.name.is_empty() {
                true => open.state().live.name.clone(),
                false => present::titles::plan(&open.moment().plan),
            }
        })
    });
    document().set_title(&screen.map_or("Waymark".into(), |screen| format!("{} · Waymark", screen.title())));
    let tabs = if has_campaign { &TABS[..] } else { &[Screen::Start, Screen::Campaigns, Screen::Help] };
    let tab = |&tab: &Screen| {
        let current = (Some(tab) == screen).then_some("page");
        view! { <a href=tab.fragment() aria-current=current>{icon(tab.icon())}{tab.title()}</a> }
    };
    let fills = matches!(screen, Some(Screen::Travel | Screen::Plan | Screen::Map));
    view! {
        <div class="frame" class:fills=fills class:upright=screen == Some(Screen::Travel)>
            <header>
                <h1>{icon("signpost")}<span>{move || title.get()}</span></h1>
                <nav aria-label="Screens">{tabs.iter().map(tab).collect_view()}</nav>
                {when(has_campaign, || tools(app))}
            </header>
            <main>{banners(app)}{body}</main>
        </div>
    }
    .into_any()
}

fn tools(app: App) -> AnyView {
    let can = Memo::new(move |_| {
        app.open
            .get()
            .map(|open| {
                (
                    !open.campaign.history().undo.is_empty(),
                    !open.campaign.history().redo.is_empty(),
                    app.is_backup_due(),
                )
            })
            .unwrap_or_default()
    });
    live(move || {
        let (undo, redo, backup) = can.get();
        block(
            "row tools",
            vec![
                Button::new("Undo").spoken("Undo").icon("undo-2").enabled(undo).on(move || app.step(true)),
                Button::symbol("redo-2", "Redo").enabled(redo).on(move || app.step(false)),
                match backup {
                    true => Button::new("Back up")
                        .spoken("Back up: you have played since the last backup")
                        .icon("download")
                        .class("due")
                        .on(move || app.back_up_open()),
                    false => Button::new("Players")
                        .spoken("Players")
                        .icon("eye")
                        .class("roomy")
                        .on(move || app.go(Screen::Players)),
                },
                Button::new("Share").spoken("Share").icon("qr-code").class("roomy").on(move || app.go(Screen::Share)),
                Button::symbol("menu", "Menu").on(move || app.ask("Menu", move || menu(app))),
            ],
        )
    })
}

fn menu(app: App) -> AnyView {
    let screens = MORE.map(|screen| Button::new(screen.title()).icon(screen.icon()).on(move || app.go(screen)));
    let open = Button::new("Open a file or link").icon("folder-open").on(move || later::ask(app, Form::Open));
    let back_up = Button::new("Back up now").icon("download").on(move || {
        app.close();
        app.back_up_open();
    });
    block("menu", screens.into_iter().chain([open, back_up]).collect())
}

fn banners(app: App) -> AnyView {
    let banner = |class, words: &str, button| {
        view! { <div class=class role="status">{text("", words)}{button}</div> }.into_any()
    };
    live(move || {
        let unsaved = "Not saved: this browser’s storage is full or blocked. Play goes on, but back up before you close this page.";
        vec![
            when(app.is_unsaved.get(), || {
                banner("banner alarm", unsaved, Button::new("Back up all").on(move || app.back_up(None)))
            }),
            // Updating reloads the page, which would lose what is not saved.
            when(app.has_update.get() && !app.is_unsaved.get(), || {
                let later = Button::new("Later").on(move || app.has_update.set(false));
                banner(
                    "banner",
                    "A new version of Waymark is ready.",
                    row(vec![Button::new("Update now").on(platform::accept_update), later]),
                )
            }),
            app.banner.get().map_or(().into_any(), |words| {
                banner("banner", &words, Button::symbol("x", "Dismiss").on(move || app.banner.set(None)))
            }),
        ]
        .into_any()
    })
}

pub fn dialog(app: App) -> AnyView {
    let node = NodeRef::<Dialog>::new();
    Effect::new(move || match (node.get(), app.dialog.with(Option::is_some)) {
        (Some(node), true) if !node.open() => _ = node.show_modal(),
        (Some(node), false) => node.close(),
        _ => {}
    });
    let body = move || app.dialog.get().map(|dialog| block("stack dialog-body", vec![untrack(|| (dialog.body)())]));
    // The event comes late, when another dialog may have opened.
    let closed = move |_| node.get_untracked().filter(|node| !node.open()).into_iter().for_each(|_| app.close());
    view! {
        <dialog node_ref=node aria-labelledby="dialog-title" on:close=closed>
            <div class="panel-head">
                <h2 id="dialog-title">{move || app.dialog.get().map(|dialog| dialog.title)}</h2>
                {Button::symbol("x", "Close").on(move || app.close())}
            </div>
            {body}
            {notice(app, true)}
        </dialog>
    }
    .into_any()
}

/// An open dialog hides the page from everyone, so it has a place for notices of its own.
pub fn notice(app: App, in_dialog: bool) -> AnyView {
    let shown = move || {
        let notice = app.notice.get().filter(|_| app.dialog.with(Option::is_some) == in_dialog)?;
        Some(text(if notice.is_refusal { "notice refusal" } else { "notice" }, &notice.text))
    };
    view! { <div class="notices" role="status">{shown}</div> }.into_any()
}
