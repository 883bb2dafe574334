//! The Party screen.

mod form;
mod supplies;

pub use form::{bonus_field, character_form};
pub use supplies::stock;

use crate::components::kit::*;
use crate::screens::{open, travel};
use campaign::party::{Change, Character};
use campaign::{CharacterId, limits};
use present::titles;
use rules::{Bonus, ClassLevels};

pub fn screen(app: App) -> AnyView {
    app.show(move |open| {
        let moment = open.moment();
        let tools = vec![
            Button::new("Open a file").icon("folder-open").on(move || open::ask(app)),
            Button::new("Add a character")
                .icon("plus")
                .class(if moment.party.characters.is_empty() { "primary" } else { "" })
                .on(move || ask_to_edit(app, None)),
        ];
        let empty =
            "A name and a level make a character. Or open characters from Foundry, D&D Beyond or a spreadsheet.";
        let next = when(!moment.party.characters.is_empty() && moment.leg.is_none(), || {
            row(vec![Button::new("Plan the route").icon("route").primary().on(move || app.go(Screen::Plan))])
        });
        let lines = block("", moment.party.characters.iter().map(|character| line(app, character)).collect());
        block(
            "page",
            vec![
                panel("Party", tools, vec![when(moment.party.characters.is_empty(), || hint(empty)), lines, next]),
                supplies::panel(app, open),
            ],
        )
    })
}

fn line(app: App, character: &Character) -> AnyView {
    let (who, name, member) = (character.id, &character.sheet.name, &character.member);
    let bonuses = Bonus::ALL
        .iter()
        .map(|&bonus| format!("{} {}", bonus.name(), member.bonus(bonus).map_or("?".into(), words::signed)))
        .collect::<Vec<_>>();
    let detail = format!(
        "{}{} · {}",
        titles::calling(&character.sheet.classes),
        if member.present { "" } else { ", sitting out" },
        bonuses.join(", ")
    );
    let button = |verb: &str| Button::new(verb).spoken(&format!("{verb}: {name}"));
    item(
        name,
        &detail,
        vec![
            button("Edit").on(move || ask_to_edit(app, Some(who))),
            button("Spend").on(move || travel::sheet::ask(app, who)),
            button("Level up").enabled(member.level() < limits::LEVEL).on(move || level_up(app, who)),
            button(if member.present { "Sit out" } else { "Rejoin" })
                .on(app.changes(Change::Present(who, !member.present))),
            Button::symbol("trash-2", &format!("Remove {name}")).on(app.changes(Change::Leave(who))),
        ],
    )
}

fn level_up(app: App, who: CharacterId) {
    let Some(classes) = app.now().and_then(|open| Some(open.moment().party.get(who)?.sheet.classes.clone())) else {
        return;
    };
    let raise = move |class| app.does_and_closes(Command::Change(Change::LevelUp(who, class)));
    if classes.len() == 1 {
        return raise(0)();
    }
    app.ask("In which class?", move || {
        let button = |(at, class): (usize, &ClassLevels)| {
            Button::new(&format!("{} {}", class.name, class.levels + 1)).on(raise(at))
        };
        row(classes.iter().enumerate().map(button).collect())
    });
}

/// `None` adds a character.
pub fn ask_to_edit(app: App, who: Option<CharacterId>) {
    app.ask(if who.is_some() { "Edit a character" } else { "Add a character" }, move || {
        let Some(open) = app.now() else { return ().into_any() };
        let (settings, edition) = (open.moment().settings.clone(), open.moment().settings.rulebook.edition);
        let level = open.moment().party.level().max(1);
        let blank = move |level| Character::new("", vec![ClassLevels::named("", level, edition)], edition);
        let draft =
            RwSignal::new(who.and_then(|who| open.moment().party.get(who).cloned()).unwrap_or_else(|| blank(level)));
        let command = move || {
            let character = Box::new(draft.get_untracked());
            Command::Change(if who.is_some() { Change::Refit(character) } else { Change::Join(character) })
        };
        let another = move || {
            if !crate::browser::page::has_bad_entry() && app.run(command()) {
                app.tell(format!("{} is added.", draft.read_untracked().sheet.name));
                draft.update(|draft| *draft = blank(draft.member.level()));
            }
        };
        let buttons = vec![
            Button::new("Save").primary().on(move || app.finish(command())),
            when(who.is_none(), || Button::new("Save and add another").on(another)),
        ];
        vec![character_form(draft, settings), row(buttons)].into_any()
    });
}

/// Asked for only when the app must roll or forecast with them. Buttons keep the system keyboard down.
pub fn ask_for_bonuses(app: App, needed: Vec<(CharacterId, Bonus)>) {
    app.ask_live("The app needs these bonuses", move |open| {
        let pickers = needed.iter().filter_map(|&(who, bonus)| {
            let character = open.moment().party.get(who)?.clone();
            let (label, current) =
                (format!("{}’s {}", character.sheet.name, bonus.name()), character.member.bonus(bonus));
            let values = (-2..=13).map(|value: i8| (Some(value), Button::new(&words::signed(value)))).collect();
            let closes = needed.len() == 1;
            Some(choices(&label, values, current, move |value| {
                let mut character = character.clone();
                character.member.set_bonus(bonus, value);
                let command = Command::Change(Change::Refit(Box::new(character)));
                if closes { app.finish(command) } else { _ = app.run(command) }
            }))
        });
        let finished = done(app);
        block(
            "stack",
            pickers.chain([hint("Any other number can be typed under Party."), row(vec![finished])]).collect(),
        )
    });
}
