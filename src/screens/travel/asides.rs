//! What the GM should know, or may do, beside the leg's question.

use crate::components::{Button, Lines};
use crate::services::use_campaign;
use campaign::leg::Question;
use campaign::party::Change;
use campaign::{Campaign, Command, SceneChoice};
use leptos::prelude::*;
use present::leg::LegView;
use rules::{LegStep, Rest};

/// Something that the app offers and never does by itself.
#[derive(Clone, PartialEq)]
struct Offer {
    lead: String,
    label: &'static str,
    command: Command,
}

#[component]
pub fn Asides(leg: Memo<LegView>) -> impl IntoView {
    let (campaign, let_the_app_roll) = (use_campaign(), super::apps_dice::use_apps_dice());
    let offer = move |Offer { lead, label, command }| {
        view! {
            <div class="offer">
                <p>{lead}</p>
                <Button on_tap=move || _ = let_the_app_roll(command.clone())>{label}</Button>
            </div>
        }
    };
    view! {
        <div class="asides">
            <Lines each=move || leg.read().set_aside.clone() class="peril" />
            <Lines each=move || Vec::from_iter(leg.read().waiting.clone()) class="hint" />
            {move || offers(&campaign.get(), &leg.read()).into_iter().map(offer).collect_view()}
        </div>
    }
}

fn offers(campaign: &Campaign, view: &LegView) -> Vec<Offer> {
    let moment = campaign.moment();
    let offer = |lead: &str, label, command| Offer { lead: lead.into(), label, command };
    if let Some((id, setting)) = &view.stop {
        let go_on = Command::Scene(*id, SceneChoice::StopHere(false));
        return vec![offer(&format!("{setting}: the party stops here."), "Go on after all", go_on)];
    }
    // Later rolls of the day have Roll the rest for me, and need the room for their odds.
    let is_at_later_roll = moment.pending().iter().any(|roll| roll.step != LegStep::Navigation);
    let label = match moment.question() {
        _ if moment.plan.exploration.is_none() => (!is_at_later_roll).then_some("Roll on until something happens"),
        Some(Question::Heading) => Some("Make camp and roll the rest"),
        Some(Question::Boon | Question::Dusk { .. } | Question::Night(_)) => None,
        _ => Some("Roll the whole leg for me"),
    };
    let roll_on = label.filter(|_| moment.can_roll_on()).map(|label| offer("App’s dice:", label, Command::RollOn));
    let Some(leg) = moment.leg.as_ref().filter(|leg| leg.is_fresh && !leg.has_moved && !leg.is_cut_short) else {
        return roll_on.into_iter().collect();
    };
    if leg.stays_put {
        return vec![offer("Staying put for a day.", "Travel after all", Command::StayPut(false))];
    }
    let rests = moment.numbers.rests_on_offer().into_iter().filter_map(|rest| {
        let take = Command::Change(Change::Rest(rest));
        match rest {
            Rest::Settlement => Some(offer("The party is in a settlement.", "Rest two days", take)),
            Rest::Long if !moment.party.has_rested => Some(offer("Before the next leg:", "Long rest", take)),
            Rest::Long | Rest::Short => None,
        }
    });
    let is_spent = moment.numbers.is_due_a_rest_day() && !moment.numbers.progress.in_settlement;
    let rest_day = is_spent.then(|| offer("The road is tuned for a rest day now.", "Stay put", Command::StayPut(true)));
    rests.chain(rest_day).chain(roll_on).collect()
}
