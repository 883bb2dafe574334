//! The GM's word on one roll, for a spell, a guide or an inn.

use crate::components::kit::*;
use campaign::leg::Roll;
use rules::{Edge, LegStep, Tier, Verdict};

pub fn ask(app: App, roll: Roll) {
    app.ask("GM ruling", move || {
        let Some(open) = app.now() else { return ().into_any() };
        let (ruling, why) = open.moment().ask(roll).and_then(|ask| ask.terms.ruling()).unwrap_or_default();
        let (ruling, reason, for_all) = (RwSignal::new(ruling), RwSignal::new(why.to_owned()), RwSignal::new(false));
        let others = open.moment().pending().iter().copied().filter(|&other| other != roll && other.step == roll.step);
        let saves: Vec<Roll> = [roll].into_iter().chain(others).collect();
        let (several, saves) = (roll.step == LegStep::Travel && saves.len() > 1, StoredValue::new(saves));
        let rolls = move || if for_all.get_untracked() { saves.get_value() } else { vec![roll] };
        let settle = move |verdict| {
            move || {
                app.finish(Command::Together(
                    rolls().into_iter().map(|roll| Command::Enter(roll, verdict, reason.get_untracked())).collect(),
                ))
            }
        };
        live(move || {
            let edges =
                [(Edge::Straight, "Neither"), (Edge::Advantage, "Advantage"), (Edge::Disadvantage, "Disadvantage")];
            let (now, named) =
                (ruling.get(), Tier::ALL.map(|tier| Button::new(tier.name()).on(settle(Verdict::Named(tier)))));
            let reasons = ["a spell", "a guide", "an inn", "a good idea"]
                .map(|why| Button::new(why).pressed(reason.get() == why).on(move || reason.set(why.into())));
            let keep = move |why: String| {
                campaign::limits::optional_name(&why).map(|()| reason.set(why)).map_err(|why| why.to_string())
            };
            block(
                "stack",
                vec![
                    row(reasons.into()),
                    text_field("Reason, for the journal", &reason.get(), keep),
                    when(several, || {
                        toggle("For everyone who has yet to save", for_all.get(), move |all| for_all.set(all))
                    }),
                    heading("Change the roll"),
                    choices(
                        "Grant",
                        edges.map(|(edge, name)| (edge, Button::new(name))).into(),
                        now.edge,
                        move |edge| ruling.update(|it| it.edge = edge),
                    ),
                    row(vec![
                        stepper(
                            "DC",
                            &format!("DC {}", words::signed(now.dc_shift)),
                            (now.dc_shift > -20, now.dc_shift < 20),
                            move |by| ruling.update(|it| it.dc_shift += by),
                        ),
                        Button::new("Apply").primary().on(move || {
                            app.finish(Command::Rule(rolls(), ruling.get_untracked(), reason.get_untracked()))
                        }),
                    ]),
                    heading("Or settle it without a roll"),
                    row(named.into_iter().chain([Button::new("Skip the roll").on(settle(Verdict::Skipped))]).collect()),
                ],
            )
        })
    });
}
