//! The Travel screen: the landscape, the open leg, what it asks for, and the party.

pub(super) mod arrival;
mod idle;
mod keypad;
mod leg;
mod night;
pub(super) mod orders;
mod prompt;
pub(super) mod ruling;
pub(super) mod scene;
pub(super) mod sheet;

use crate::components::card::card_face;
use crate::components::kit::*;
use crate::components::landscape::route_landscape;
use crate::screens::later::Pages;
use campaign::leg::Roll;
use campaign::party::Character;
use campaign::{Moment, Secret};
use present::card::Card;
use present::journal::Row;
use present::leg::LegView;
use present::status;

/// Something already answered that the GM has tapped, to answer it again.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Roll(Roll),
    Boon,
}

/// Without a subject, the large panel is for whatever the leg asks next.
#[derive(Clone, Copy)]
struct Focus(RwSignal<Option<Subject>>);

impl Focus {
    fn row(self, leg: &LegView) -> Option<&Row> {
        match self.0.get() {
            Some(Subject::Roll(roll)) => leg.row(roll).or(leg.first_pending()),
            Some(Subject::Boon) | None => leg.first_pending(),
        }
    }

    fn clear(self) {
        self.0.maybe_update(|subject| subject.take().is_some());
    }
}

pub fn screen(app: App, pages: Pages) -> AnyView {
    let focus = Focus(RwSignal::new(None));
    let leg = Memo::new(move |_| app.open.get().and_then(|open| Some(open.moment().leg.as_ref()?.number)));
    Effect::new(move || {
        leg.track();
        focus.clear();
    });
    let under_way = Memo::new(move |_| leg.get().is_some());
    let middle = live(move || match under_way.get() {
        true => block(
            "table",
            vec![
                app.show(move |open| leg::panel(app, open, focus)),
                app.show(move |open| prompt::panel(app, open, focus)),
            ],
        ),
        false => idle::panel(app, pages),
    });
    let said = Memo::new(move |_| {
        let open = app.open.get()?;
        Some(open.leg.rows.iter().filter(|row| !row.is_pending()).map(Row::sentence).collect::<Vec<_>>())
    });
    // Only the sentences that are new are read out.
    let news = Memo::new(move |before: Option<&(Vec<String>, String)>| {
        let now = said.get().unwrap_or_default();
        let fresh: Vec<&str> =
            now.iter().filter(|it| before.is_some_and(|(old, _)| !old.contains(it))).map(String::as_str).collect();
        let fresh = fresh.join(" ");
        (now, fresh)
    });
    let outlook = Memo::new(move |_| app.forecast.read().summary().map(|it| format!("· {}", it.to_lowercase())));
    let announcer = view! { <div class="unseen" aria-live="polite">{move || news.get().1}</div> }.into_any();
    block(
        "travel",
        vec![app.show(move |open| status_bar(open, outlook)), route_landscape(app), middle, cards(app), announcer],
    )
}

fn status_bar(open: &OpenCampaign, outlook: Memo<Option<String>>) -> AnyView {
    let moment = open.moment();
    let notes_are_public = when(open.state().live.revealed.contains(Secret::Notes), || {
        view! { <a class="badge bad strong" href=Screen::Share.fragment()>"Players can read your GM notes"</a> }
            .into_any()
    });
    let (Some(leg), Some(numbers), Some(stretch)) = (&moment.leg, moment.leg_numbers, &moment.stretch) else {
        return block("status", vec![notes_are_public]);
    };
    let steps = open.leg.steps.iter().map(|step| span(if step.is_now { "now" } else { "" }, step.name));
    let speed = if numbers.speed() == 4 { String::new() } else { format!("speed {}", words::speed(numbers.speed())) };
    let supplies = status::supplies_left(moment).unwrap_or_default();
    let place = words::joined(&[stretch.title(&moment.settings), &speed, &supplies], " · ");
    let outlook = live(move || span("hint outlook", &outlook.get().unwrap_or_default()));
    block(
        "status",
        vec![
            block("", vec![span("when", &format!("Day {}, leg {} ", moment.day, leg.number)), span("hint", &place)]),
            notes_are_public,
            block("steps", steps.collect()),
            block("", vec![span("left", &format!("{} ", status::left(moment))), outlook]),
        ],
    )
}

/// "navigates, helps".
fn jobs_of(character: &Character, moment: &Moment) -> String {
    if character.member.must_be_carried(moment.settings.rulebook.edition) {
        return "speed 0: carried".into();
    }
    let crews: Vec<_> = moment.plan.mode.jobs().filter_map(|(job, _)| Some((job, moment.crew(job)?))).collect();
    let leads = crews.iter().filter(|(_, crew)| crew.roller == character.id).map(|&(job, _)| words::job_verb(job));
    let helps = crews.iter().any(|(_, crew)| crew.helper == Some(character.id));
    leads.chain(helps.then_some("helps")).collect::<Vec<_>>().join(", ")
}

fn cards(app: App) -> AnyView {
    let party = Memo::new(move |_| {
        let open = app.open.get()?;
        let moment = open.moment();
        let (cards, badges) = Card::all(&moment.party.characters, &moment.settings);
        let jobs: Vec<_> = moment.party.characters.iter().map(|it| (it.id, jobs_of(it, moment))).collect();
        Some((cards, badges, jobs))
    });
    live(move || {
        let Some((cards, badges, jobs)) = party.get() else { return ().into_any() };
        let card = |(card, (who, jobs)): (&Card, (_, String))| {
            let face = card_face(card, &badges, &jobs, None);
            Button::new("")
                .class(if card.present { "card" } else { "card absent" })
                .holding(face, Box::new(move || sheet::ask(app, who)))
        };
        block("cards", cards.iter().zip(jobs).map(card).collect())
    })
}
