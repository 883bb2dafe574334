//! What holds for the whole journey: its mode, and the forecast with what that assumes.

use super::modal::{DoneButton, Modal, use_this_dialog};
use crate::components::{Choice, Choices, DeadlineFields, Item, Stepper};
use crate::services::use_campaign;
use campaign::{Command, PlanEdit, limits};
use leptos::prelude::*;
use present::{Named, terms, words};
use rules::{Fights, TravelMode};

const PERCENT_A_STEP: i8 = 25;

#[component]
pub fn ModeDialog() -> impl IntoView {
    let dialog = use_this_dialog();
    let modes = TravelMode::ALL.iter().map(|&mode| Choice::new(mode, mode.name()).detail(terms::mode_line(mode)));
    let modes: Vec<_> = modes.collect();
    view! {
        <Modal title="Mode">
            <div class="modes">
                <Choices
                    label="How travel works"
                    options=modes
                    current=use_campaign().select(|campaign| campaign.moment().plan.mode)
                    on_pick=move |mode: TravelMode| dialog.close_with(Command::Plan(PlanEdit::Mode(mode)))
                />
            </div>
        </Modal>
    }
}

#[component]
pub fn AssumptionsDialog() -> impl IntoView {
    let campaign = use_campaign();
    let fights = campaign.select(|campaign| campaign.moment().plan.fights);
    let share = move || fights.get().percent_of_legs;
    let cost = move || fights.get().hit_dice;
    let assume = move |fights| campaign.dispatch(Command::Plan(PlanEdit::Fights(fights)));
    let shift_share = move |by: i8| {
        assume(Fights {
            percent_of_legs: share().saturating_add_signed(PERCENT_A_STEP * by).min(100),
            hit_dice: cost().max(1),
        });
    };
    let shift_cost =
        move |by: i8| assume(Fights { percent_of_legs: share(), hit_dice: cost().saturating_add_signed(by) });
    view! {
        <Modal title="Deadline and fights">
            <DeadlineFields />
            <Item name="Fights" detail="The share of legs with one, for the forecast">
                <Stepper
                    what="Legs with a fight"
                    can_lower=move || share() != 0
                    can_raise=move || share() != 100
                    on_step=shift_share
                >
                    {share}
                    "%"
                </Stepper>
            </Item>
            <Show when=move || share() != 0>
                <Item name="Each fight costs" detail="Spent by everyone, on a short rest">
                    <Stepper
                        what="Hit Dice a fight"
                        can_lower=move || { cost() > 1 }
                        can_raise=move || { cost() < limits::LEVEL }
                        on_step=shift_cost
                    >
                        {move || words::hit_dice(cost())}
                    </Stepper>
                </Item>
            </Show>
            <p class="hint">
                "A run ends at arrival, or when anyone reaches exhaustion 6. “Usually” covers eight runs in ten."
            </p>
            <div class="row">
                <DoneButton />
            </div>
        </Modal>
    }
}
