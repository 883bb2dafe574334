//! One short form, from nothing planned to the first roll.

use super::finding::Finding;
use super::scene_choices;
use crate::components::{Button, Choice, Choices, ModeButton, NumberField, TerrainSelector, TextField, Warning};
use crate::dialogs::modal::{Modal, use_this_dialog};
use crate::services::{TuningState, follow_tuning, use_campaign, use_content, use_router};
use campaign::forecast::{Lacking, Risk, TuningQuestion, Wish};
use campaign::{Campaign, Command, PlanEdit, RouteEdit, limits};
use leptos::prelude::*;
use present::{Named, amounts, words};
use rules::{Days, TerrainId};

const LENGTHS: [u32; 6] = [1, 2, 3, 5, 7, 14];

#[derive(Clone, Copy)]
struct Trip {
    extent: RwSignal<Days>,
    terrain: RwSignal<TerrainId>,
}

impl Trip {
    fn route(self, campaign: &Campaign) -> Command {
        let moment = campaign.moment();
        let stretch = moment.plan.new_stretch(self.terrain.get(), self.extent.get(), &moment.settings);
        Command::Route(RouteEdit::Replace(vec![stretch], None))
    }
}

#[component]
pub fn SuddenTripDialog() -> impl IntoView {
    let campaign = use_campaign();
    let dialog = use_this_dialog();
    let library = use_content().library;
    let router = use_router();
    dialog.rely_on(|campaign| campaign.moment().leg.is_some(), "A journey has begun in another tab.");
    let to = dialog.form.draft(String::new());
    let wish = RwSignal::new(Wish { risk: Risk::HardButFair, scenes: Some(3), keeps_pace: true });
    let trip = Trip { extent: RwSignal::new(Days::whole(3)), terrain: RwSignal::new(TerrainId::FOREST) };
    let request = campaign.select(move |campaign| {
        let mut planned = campaign.clone();
        planned.apply(trip.route(campaign), &library.read_untracked()).map_err(|_| Lacking::Route)?;
        TuningQuestion::of(planned.state(), planned.moment(), wish.get())
    });
    let state = follow_tuning(request);
    // A tap that comes before the search has ended waits for it.
    let is_leaving = RwSignal::new(false);
    let set_out = move |state: TuningState| {
        let now = campaign.now();
        let tuning = if let TuningState::Found(found) = state { found.0.command(now.state()) } else { None };
        let plan = [trip.route(&now), Command::Plan(PlanEdit::To(to.get()))];
        dialog.set_out_after(plan.into_iter().chain(tuning), router);
    };
    Effect::new(move || {
        if is_leaving.get() && !matches!(*state.read(), TuningState::Searching { .. }) {
            is_leaving.set(false);
            untrack(|| set_out(state.get()));
        }
    });
    let name = move |name: String| {
        limits::optional_name(&name)?;
        to.set(name.trim().into());
        Ok(())
    };
    let has_route = campaign.select(|campaign| !campaign.moment().plan.ahead.is_empty());
    view! {
        <Modal title="A sudden trip">
            <TextField label="Where to?" value=to on_commit=name />
            <HowFar extent=trip.extent />
            <TerrainSelector
                label="What ground?"
                current=trip.terrain
                on_pick=move |id: TerrainId| trip.terrain.set(id)
            />
            <Choices
                label="About how many scenes?"
                options=Choice::labelled(scene_choices())
                current=move || wish.read().scenes
                on_pick=move |scenes| wish.write().scenes = scenes
            />
            <Show when=move || has_route.get()>
                <Warning>"This takes the place of the route that you have planned. Undo brings that back."</Warning>
            </Show>
            <div class="row">
                <Button class="primary" icon="footprints" on_tap=move || is_leaving.set(dialog.is_sound())>
                    {move || if is_leaving.get() { "Setting out…" } else { "Set out" }}
                </Button>
                <ModeButton />
            </div>
            <Finding request state wish is_brief=true />
        </Modal>
    }
}

#[component]
fn HowFar(extent: RwSignal<Days>) -> impl IntoView {
    let settings = use_campaign().settings();
    let lengths =
        move || Choice::labelled(LENGTHS.map(Days::whole).map(|it| (it, amounts::extent(it, &settings.read()))));
    let set = move |amount: f64| {
        let typed = settings.read_untracked().unit().to_days(amount);
        let possible = typed.filter(|&days| days > Days::ZERO && days <= Days::whole(limits::ROUTE_DAYS));
        extent
            .set(possible.ok_or_else(|| format!("A trip is longer than 0, and at most {} days.", limits::ROUTE_DAYS))?);
        Ok(())
    };
    view! {
        <div class="row fields">
            <Choices label="How far?" options=lengths current=extent on_pick=move |days: Days| extent.set(days) />
            <NumberField
                label=move || format!("Or so many {}", words::lower(settings.read().measure.name()))
                value=move || settings.read().unit().amount(extent.get())
                on_commit=set
            />
        </div>
    }
}
