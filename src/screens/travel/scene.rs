//! The scene that is being played.

use crate::components::{Button, FightCard, FightTools, ResultText, Scrolls, TextField};
use crate::services::{Dialog, use_campaign, use_content, use_dialogs};
use campaign::leg::SceneId;
use campaign::{Command, SceneChoice};
use leptos::prelude::*;
use present::leg::SceneView;

#[component]
pub fn SceneCard(id: SceneId) -> impl IntoView {
    let campaign = use_campaign();
    let content = use_content();
    let dialogs = use_dialogs();
    content.fetch_creatures();
    // As the leg moves on, the card outlives its scene for a moment.
    let scene = Memo::new(move |last: Option<&SceneView>| {
        let campaign = campaign.get();
        let bestiary = content.bestiary.get();
        let scene = campaign.moment().scene(id).map(|scene| SceneView::of(scene, &campaign, bestiary.as_deref()));
        scene.or(last.cloned()).unwrap_or_default()
    });
    let choose = move |choice| campaign.dispatch(Command::Scene(id, choice));
    let result = Memo::new(move |_| scene.read().result.clone());
    let fight = Memo::new(move |_| scene.read().fight.clone());
    let has_no_event = Memo::new(move |_| result.read().is_none());
    let offers_stop = Memo::new(move |_| scene.read().offers_stop);
    let comes_back = Memo::new(move |_| scene.read().comes_back);
    view! {
        <div class="question scene">
            <div class="panel-head">
                <h2>{move || scene.read().heading.clone()}</h2>
                <span class="hint source">{move || scene.read().source.clone()}</span>
                {move || fight.get().map(|fight| view! { <FightTools fight /> })}
            </div>
            <Scrolls label="The event" class="told">
                {move || result.get().map(|result| view! { <ResultText result /> })}
                <p hidden=move || {
                    !has_no_event.get()
                }>"No table in use has an event for this ground. Pick one, or write your own."</p>
                {move || fight.get().map(|fight| view! { <FightCard fight /> })}
                <p class="hint" hidden=move || !content.lacks_creatures()>
                    "The creatures’ figures could not be loaded. They need the network once."
                </p>
                <div class="at-foot">
                    <div class="ending">
                        <TextField
                            label="What happened? Players will read it"
                            value=move || scene.read().ending.clone()
                            on_commit=move |line| Ok(
                                campaign.try_dispatch(Command::Scene(id, SceneChoice::Ending(line)))?,
                            )
                        />
                        <Button
                            pressed=comes_back
                            disabled=has_no_event
                            on_tap=move || choose(SceneChoice::BringBack(!comes_back.get_untracked()))
                        >
                            "Keep as a thread"
                        </Button>
                    </div>
                </div>
            </Scrolls>
            <div class="actions">
                <Button on_tap=move || choose(SceneChoice::Swap)>"Swap"</Button>
                <Button on_tap=move || dialogs.open(Dialog::PickEvent(id))>"Pick"</Button>
                <Button on_tap=move || dialogs.open(Dialog::RewriteEvent(id))>"Rewrite"</Button>
                <Button
                    spoken="Later"
                    detail="next leg"
                    disabled=has_no_event
                    on_tap=move || choose(SceneChoice::Later)
                >
                    "Later"
                </Button>
                <Button on_tap=move || choose(SceneChoice::Skip)>"Skip"</Button>
                <Button
                    spoken="Stop here"
                    detail="ends the march"
                    disabled=move || !offers_stop.get()
                    on_tap=move || choose(SceneChoice::StopHere(true))
                >
                    "Stop here"
                </Button>
                <Button class="primary last ahead" on_tap=move || choose(SceneChoice::Played)>
                    "Played"
                </Button>
            </div>
        </div>
    }
}
