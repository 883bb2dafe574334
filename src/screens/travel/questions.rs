//! The leg's short questions, each answered with one tap.

use super::Focus;
use crate::components::{Button, Indexed};
use crate::services::{Dialog, Screen, use_campaign, use_dialogs, use_router};
use campaign::leg::{CutShort, DuskChoice, Fate, Question};
use campaign::{CharacterId, Command};
use leptos::prelude::*;
use present::{Named, choices, leg, words};
use rules::{Boon, Job};

/// Its children are the answers.
#[component]
fn ShortQuestion(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] lead: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="question">
            <h2>{title}</h2>
            <p>{lead}</p>
            <div class="answers">{children()}</div>
        </div>
    }
}

#[component]
pub fn BoonQuestion(focus: Focus) -> impl IntoView {
    let campaign = use_campaign();
    let lead = campaign.select(|campaign| {
        let moment = campaign.moment();
        let names = words::brief_names(&campaign.moment().names());
        format!("{}’s player picks one.", moment.crew(Job::Navigate).map_or("", |crew| names.of(crew.roller)))
    });
    let boon = move |boon: Boon| {
        let detail = campaign.select(move |campaign| choices::boon(boon, campaign.moment()));
        let pick = move || campaign.dispatch_then(Command::Boon(boon), || focus.clear());
        view! {
            <Button detail on_tap=pick>
                {boon.name()}
            </Button>
        }
    };
    view! {
        <ShortQuestion title="A great route" lead>
            {boon(Boon::Speed)}
            {boon(Boon::Advantage)}
        </ShortQuestion>
    }
}

#[component]
pub fn SetOffQuestion() -> impl IntoView {
    let campaign = use_campaign();
    view! {
        <ShortQuestion title="The way is plain" lead="On a road or a river, nobody needs to navigate.">
            <Button class="primary" icon="footprints" on_tap=move || campaign.dispatch(Command::SetOff)>
                "Travel the day"
            </Button>
        </ShortQuestion>
    }
}

#[component]
pub fn DuskQuestion() -> impl IntoView {
    let campaign = use_campaign();
    let dusk = campaign.select(|campaign| leg::DuskView::of(campaign.moment()).unwrap_or_default());
    let choose = move |choice| campaign.dispatch(Command::Dusk(choice));
    view! {
        <ShortQuestion title="Dusk" lead=move || dusk.get().lead>
            <Show when=move || dusk.read().next_hour.is_some()>
                <Button
                    icon="footprints"
                    detail=move || dusk.get().next_hour.unwrap_or_default()
                    on_tap=move || choose(DuskChoice::MarchAnHour)
                >
                    "March one hour more"
                </Button>
            </Show>
            <Button class="primary" icon="tent" on_tap=move || choose(DuskChoice::MakeCamp)>
                "End the day"
            </Button>
        </ShortQuestion>
    }
}

#[component]
pub fn ArrivalQuestion() -> impl IntoView {
    let campaign = use_campaign();
    view! {
        <ShortQuestion title="The journey’s end" lead="The route is done, and the party need not make camp.">
            <Button icon="tent" on_tap=move || campaign.dispatch(Command::CampOnArrival(true))>
                "Make camp first"
            </Button>
            <Button class="primary" icon="flag" on_tap=move || campaign.dispatch(Command::CampOnArrival(false))>
                "Arrive"
            </Button>
        </ShortQuestion>
    }
}

#[component]
pub fn FateQuestion(who: CharacterId) -> impl IntoView {
    let campaign = use_campaign();
    let name = campaign.select(move |campaign| words::brief_names(&campaign.moment().names()).of(who).to_owned());
    let decide = move |fate| campaign.dispatch(Command::Fate(who, fate));
    view! {
        <ShortQuestion
            title=move || format!("{} has collapsed", name.get())
            lead=move || {
                format!("{} is at exhaustion 6, which by the rules is death. What happens is your call.", name.get())
            }
        >
            <Button detail="Back to exhaustion 5" on_tap=move || decide(Fate::ClingsToLife)>
                "Clings to life"
            </Button>
            <Button
                detail="Dead or left behind. They sit out, and their sheet is kept."
                on_tap=move || decide(Fate::TravelsNoFurther)
            >
                "Travels no further"
            </Button>
        </ShortQuestion>
    }
}

#[component]
pub fn ShortageQuestion() -> impl IntoView {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let shortage = campaign.select(|campaign| match campaign.moment().question() {
        Some(&Question::Shortage(shortage)) => shortage,
        _ => Default::default(),
    });
    let hardships = campaign.select(move |campaign| leg::hardships(shortage.get(), campaign.moment()));
    view! {
        <ShortQuestion
            title=move || leg::shortage_title(shortage.get())
            lead="What follows is your call. If anything does, tonight eases no exhaustion."
        >
            <Indexed each=hardships let(_place, choice)>
                <Button
                    detail=move || choice.get().detail
                    on_tap=move || campaign.dispatch(Command::GoShort(choice.get_untracked().value))
                >
                    {move || choice.get().label}
                </Button>
            </Indexed>
            <Button icon="apple" on_tap=move || dialogs.open(Dialog::Supplies)>
                "Add supplies"
            </Button>
        </ShortQuestion>
    }
}

#[component]
pub fn NoPartyQuestion() -> impl IntoView {
    let campaign = use_campaign();
    let router = use_router();
    view! {
        <ShortQuestion title="Nobody is travelling" lead="Bring someone back into the party, or end the journey.">
            <Button on_tap=move || {
                campaign.dispatch(Command::CutShort(CutShort::Abandon))
            }>"Abandon the journey"</Button>
            <Button class="primary" on_tap=move || router.go(Screen::Party)>
                "Go to the party"
            </Button>
        </ShortQuestion>
    }
}
