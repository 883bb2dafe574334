//! Whatever the leg asks for next.

use super::{Focus, Subject, keypad, night, scene};
use crate::components::kit::{panel as titled, *};
use crate::screens::later::{self, Form};
use campaign::leg::{CutShort, Fate, Question, Shortage};
use campaign::{CharacterId, Moment};
use present::choices;
use rules::{Job, LegStep};

pub fn panel(app: App, open: &OpenCampaign, focus: Focus) -> AnyView {
    let moment = open.moment();
    let changes_boon = focus.0.get() == Some(Subject::Boon) && moment.records().any(|it| it.step == LegStep::Boon);
    let (class, body) = match (focus.row(&open.leg), moment.question()) {
        _ if changes_boon => ("prompt", boon(app, moment, focus)),
        (Some(row), _) => ("prompt", keypad::keypad(app, moment, row, focus)),
        (_, Some(&Question::Scene(id))) => ("prompt broad", scene::scene(app, open, id)),
        (_, Some(Question::Night(tonight))) => ("prompt broad", night::night(app, open, tonight)),
        (_, Some(Question::Boon)) => ("prompt", boon(app, moment, focus)),
        (_, Some(Question::Arrival)) => ("prompt", arrival(app)),
        (_, Some(Question::Collapse(collapse))) => ("prompt", fate(app, moment, collapse.who)),
        (_, Some(&Question::Shortage(shortage))) => ("prompt", going_short(app, moment, shortage)),
        (_, Some(Question::NoParty)) => ("prompt", no_party(app)),
        (_, Some(Question::Rolls(_) | Question::Over) | None) => return ().into_any(),
    };
    block(class, vec![body])
}

fn boon(app: App, moment: &Moment, focus: Focus) -> AnyView {
    let boons = choices::boons(moment).map(|boon| {
        Button::new(&boon.label).detail(&boon.detail).class("big").on(move || {
            app.run(Command::Boon(boon.value));
            focus.clear();
        })
    });
    let navigator = moment.crew(Job::Navigate).map(|crew| moment.names().of(crew.roller).to_owned());
    let lead = hint(&format!("{}’s player picks one.", navigator.unwrap_or_default()));
    titled("A great route", vec![], [lead].into_iter().chain(boons).collect())
}

fn arrival(app: App) -> AnyView {
    titled(
        "The journey’s end",
        vec![],
        vec![
            text("", "The route is done. No more rolls are needed."),
            Button::new("Arrive").icon("flag").primary().on(app.does(Command::CampOnArrival(false))),
            Button::new("Make camp first").icon("tent").on(app.does(Command::CampOnArrival(true))),
        ],
    )
}

fn fate(app: App, moment: &Moment, who: CharacterId) -> AnyView {
    let names = moment.names();
    let name = names.of(who);
    let choice =
        |label, detail, fate| Button::new(label).detail(detail).class("big").on(app.does(Command::Fate(who, fate)));
    titled(
        &format!("{name} has collapsed"),
        vec![],
        vec![
            warning(&format!("{name} is at exhaustion 6, which by the rules is death. What happens is your call.")),
            choice("Clings to life", "Back to exhaustion 5", Fate::ClingsToLife),
            choice(
                "Travels no further",
                "Dead or left behind. They sit out, and their sheet is kept.",
                Fate::TravelsNoFurther,
            ),
        ],
    )
}

fn going_short(app: App, moment: &Moment, shortage: Shortage) -> AnyView {
    let hardships = present::leg::hardships(moment).into_iter().map(|(hardship, label)| (Some(hardship), label));
    let choices = hardships.chain([(None, "Let it pass".into())]);
    let choices = choices.map(|(hardship, label)| Button::new(&label).on(app.does(Command::GoShort(hardship))));
    let restock = Button::new("Forage or shop").icon("apple").on(move || later::ask(app, Form::Supplies));
    let lead = text("", "What follows is your call. If the party finds or buys more now, nothing does.");
    titled(
        &present::leg::shortage_title(shortage),
        vec![],
        [lead].into_iter().chain(choices).chain([restock]).collect(),
    )
}

fn no_party(app: App) -> AnyView {
    titled(
        "Nobody is travelling",
        vec![],
        vec![
            text("", "Bring someone back into the party, or end the journey."),
            Button::new("Go to the party").primary().on(move || app.go(Screen::Party)),
            Button::new("Abandon the journey").on(app.does(Command::CutShort(CutShort::Abandon))),
        ],
    )
}
