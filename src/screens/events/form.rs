//! Writing one event.

use crate::components::field::required;
use crate::components::kit::*;
use campaign::events::{Event, Kind, Pin, Planned};
use campaign::{EventId, Refusal, limits};
use rules::Hour;

pub fn event_form(draft: RwSignal<Event>) -> AnyView {
    let keep = move |check: fn(&str) -> Result<(), Refusal>, field: fn(&mut Event) -> &mut String| {
        move |text: String| {
            check(&text)
                .map(|()| draft.update(|event| *field(event) = text.trim().into()))
                .map_err(|why| why.to_string())
        }
    };
    live(move || {
        let event = draft.get();
        let kinds =
            [(None, "Any".into())].into_iter().chain(Kind::ALL.map(|kind| (Some(kind), kind.name().into()))).collect();
        block(
            "stack",
            vec![
                block(
                    "row fields",
                    vec![
                        text_field(
                            "Title, for the GM only",
                            &event.title,
                            keep(limits::optional_name, |it| &mut it.title),
                        ),
                        select("Kind", kinds, event.kind, move |kind| draft.update(|it| it.kind = kind)),
                    ],
                ),
                text_area("Read aloud", &event.read, keep(limits::text, |it| &mut it.read)),
                text_area("For the GM only", &event.gm, keep(limits::text, |it| &mut it.gm)),
            ],
        )
    })
}

pub fn ask_for_event(
    app: App,
    title: &str,
    event: Event,
    command: impl Fn(Event) -> Command + Copy + Send + Sync + 'static,
) {
    app.ask(title, move || {
        let draft = RwSignal::new(event.clone());
        vec![
            event_form(draft),
            row(vec![Button::new("Save").primary().on(move || app.finish(command(draft.get_untracked())))]),
        ]
        .into_any()
    });
}

/// `None` plans a new one.
pub fn ask_to_plan(app: App, id: Option<EventId>, pin: Pin) {
    app.ask("A planned event", move || {
        let known =
            app.now().and_then(|open| Some(open.moment().planned.iter().find(|it| Some(it.id) == id)?.event.clone()));
        let (draft, pin) = (RwSignal::new(known.unwrap_or_default()), RwSignal::new(pin));
        let save = move || {
            let planned =
                Planned { id: id.unwrap_or_default(), pin: pin.get_untracked(), event: draft.get_untracked() };
            app.finish(Command::PlanEvent(planned))
        };
        let point = app.show(move |open| pin_fields(open, pin));
        vec![point, event_form(draft), row(vec![Button::new("Save").primary().on(save)])].into_any()
    });
}

fn pin_fields(open: &OpenCampaign, pin: RwSignal<Pin>) -> AnyView {
    let (moment, now) = (open.moment(), pin.get());
    let (day, hour) = if let Pin::Day(day, hour) = now { (day, hour) } else { (moment.day + 1, None) };
    let stretches = moment.plan.ahead.iter().enumerate().map(|(at, stretch)| {
        let title = stretch.title(&moment.settings);
        let has_namesake = moment.plan.ahead.iter().filter(|other| other.title(&moment.settings) == title).count() > 1;
        let which = if has_namesake { format!(" (stretch {})", at + 1) } else { String::new() };
        (Pin::Stretch(stretch.id), format!("In {title}{which}"))
    });
    let mut pins = vec![(Pin::Next, "At the next event".into()), (Pin::Day(day, hour), "On a day".into())];
    pins.extend(stretches);
    if pins.iter().all(|(offered, _)| *offered != now) {
        pins.push((now, present::titles::pin(now, moment)));
    }
    let hours = Hour::ALL.iter().map(|&hour| (Some(hour), words::capitalised(hour.name())));
    let hours = [(None, "Any time".into())].into_iter().chain(hours).collect();
    let day_fields = when(now == Pin::Day(day, hour), || {
        let label = format!("Day (now {})", moment.day);
        let set_day = move |day| required(day).map(|day: i64| pin.set(Pin::Day(day as u32, hour)));
        let day_field = whole_field(&label, Some(day.into()), (1, limits::CAMPAIGN_DAYS.into()), set_day);
        vec![day_field, select("Time of day", hours, hour, move |hour| pin.set(Pin::Day(day, hour)))].into_any()
    });
    block("row fields", vec![select("When", pins, now, move |picked| pin.set(picked)), day_fields])
}
