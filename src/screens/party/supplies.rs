//! Food and water, and the companions and mounts who share them.

use crate::components::kit::{panel as titled, *};
use campaign::party::{Change, Follower};
use rules::Days;

pub fn panel(app: App, open: &OpenCampaign) -> AnyView {
    let on = open.moment().party.supplies.tracked;
    let switch = toggle("Track food and water", on, move |on| _ = app.run(Command::Change(Change::TrackSupplies(on))));
    let change = move |edit: &dyn Fn(&mut Vec<Follower>)| {
        let mut followers = app.now().map(|open| open.moment().party.supplies.followers.clone()).unwrap_or_default();
        edit(&mut followers);
        app.enter(Command::Change(Change::Followers(followers)))
    };
    let followers = open.moment().party.supplies.followers.iter().enumerate().map(|(at, follower)| {
        block(
            "row fields",
            vec![
                text_field("Companion or mount", &follower.name, move |name| {
                    change(&|all| all[at].name = name.trim().into())
                }),
                whole_field("Rations a day", Some(follower.rations.into()), (0, 100), move |it| {
                    change(&|all| all[at].rations = it.unwrap_or(0) as u8)
                }),
                Button::symbol("trash-2", &format!("Remove {}", follower.name))
                    .on(move || _ = change(&|all| _ = all.remove(at))),
            ],
        )
    });
    let add = |label, name: &'static str, rations| {
        Button::new(label).icon("plus").on(move || {
            change(&|all| all.push(Follower { name: name.into(), rations })).unwrap_or_else(|why| app.refuse(why))
        })
    };
    titled(
        "Supplies",
        vec![switch],
        vec![when(on, || {
            block(
                "stack",
                vec![
                    stock(app, open),
                    block("stack", followers.collect()),
                    row(vec![add("Add a companion", "Companion", 1), add("Add a mount", "Horse", 4)]),
                ],
            )
        })],
    )
}

#[derive(Clone, Copy)]
enum Ration {
    Food,
    Water,
}

impl Ration {
    fn more(self, rations: Days) -> Change {
        match self {
            Self::Food => Change::Restock { food: rations, water: Days::ZERO },
            Self::Water => Change::Restock { food: Days::ZERO, water: rations },
        }
    }

    fn counted(self, rations: Days) -> Change {
        match self {
            Self::Food => Change::Count { food: Some(rations), water: None },
            Self::Water => Change::Count { food: None, water: Some(rations) },
        }
    }
}

pub fn stock(app: App, open: &OpenCampaign) -> AnyView {
    let moment = open.moment();
    let Some(supplies) = moment.numbers.supplies else { return ().into_any() };
    let day = Days::whole(moment.numbers.daily_rations(false).max(1) as u32);
    let line = |what: &str, held: Days, ration: Ration| {
        let typed = move |rations| {
            let rations = Days::from_f64(rations).ok_or("Rations must be from 0 to 100000.")?;
            app.enter(Command::Change(ration.counted(rations)))
        };
        block(
            "row fields",
            vec![
                number_field(&format!("Rations of {what}"), held.to_f64(), typed),
                Button::new("+1").spoken(&format!("+1 ration of {what}")).on(app.changes(ration.more(Days::ONE))),
                Button::new("+1 day for all")
                    .spoken(&format!("+1 day for all: {what}"))
                    .on(app.changes(ration.more(day))),
            ],
        )
    };
    let left = present::status::supplies_left(moment).unwrap_or_default();
    block(
        "stack",
        vec![
            line("food", supplies.food, Ration::Food),
            line("water", supplies.water, Ration::Water),
            hint(&format!("{left}. A ration lasts one mouth a day.")),
        ],
    )
}
