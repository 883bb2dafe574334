//! The scene that is being played.

use crate::components::{Button, Indexed, LinkedText, Scrolls};
use crate::services::{Dialog, use_campaign, use_dialogs};
use campaign::leg::SceneId;
use campaign::{Command, SceneChoice};
use leptos::prelude::*;
use present::leg::{LegView, SceneView};

#[component]
pub fn SceneCard(leg: Memo<LegView>, id: SceneId) -> impl IntoView {
    let (campaign, dialogs) = (use_campaign(), use_dialogs());
    // As the leg moves on, the card outlives its scene for a moment.
    let scene = Memo::new(move |last: Option<&SceneView>| {
        let leg = leg.read();
        leg.scenes.iter().find(|scene| scene.id == id).or(last).cloned().expect("the leg asks about one of its scenes")
    });
    let choose = move |choice| campaign.dispatch(Command::Scene(id, choice));
    let on_link = Callback::new(move |number| dialogs.open(Dialog::Hex(number)));
    let has_no_event = Memo::new(move |_| scene.read().read_aloud.is_none());
    let offers_stop = Memo::new(move |_| scene.read().offers_stop);
    view! {
        <div class="question scene">
            <div class="panel-head">
                <h2>{move || scene.read().heading.clone()}</h2>
                <span class="hint source">{move || scene.read().source.clone()}</span>
            </div>
            <Scrolls label="The event" class="told">
                <p class="read-aloud" hidden=move || scene.read().read_aloud.as_ref().is_none_or(String::is_empty)>
                    {move || scene.read().read_aloud.clone()}
                </p>
                <p hidden=move || {
                    !has_no_event.get()
                }>"No table in use has an event for this ground. Pick one, or write your own."</p>
                <Indexed each=move || scene.read().notes.clone() let(_place, note)>
                    <p class="aside">
                        <span class="mark">{move || note.get().0}</span>
                        " "
                        <LinkedText text=move || note.get().1 on_link />
                    </p>
                </Indexed>
            </Scrolls>
            <p class="hint" hidden=move || !offers_stop.get()>
                "Stop here ends the march at this scene: the leg stops short, and the road beyond it is still to travel."
            </p>
            <div class="actions">
                <Button on_tap=move || choose(SceneChoice::Swap)>"Swap"</Button>
                <Button on_tap=move || dialogs.open(Dialog::PickEvent(id))>"Pick"</Button>
                <Button on_tap=move || dialogs.open(Dialog::RewriteEvent(id))>"Rewrite"</Button>
                <Button disabled=has_no_event on_tap=move || choose(SceneChoice::Later)>
                    "Later"
                </Button>
                <Button on_tap=move || choose(SceneChoice::Skip)>"Skip"</Button>
                <Button disabled=move || !offers_stop.get() on_tap=move || choose(SceneChoice::StopHere(true))>
                    "Stop here"
                </Button>
                <Button class="primary last ahead" on_tap=move || choose(SceneChoice::Played)>
                    "Played"
                </Button>
            </div>
        </div>
    }
}
