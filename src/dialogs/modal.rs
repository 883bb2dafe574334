//! The frame round every dialog, and the ways in which one is finished.

use crate::browser::page;
use crate::components::{Button, Toast};
use crate::services::{Dialogs, Form, Notices, OpenCampaign, Router, Screen, use_campaign, use_dialogs, use_notices};
use campaign::leg::{Question, SceneId};
use campaign::{Campaign, Command};
use leptos::html;
use leptos::prelude::*;

/// The dialog that a component is in.
#[derive(Clone, Copy)]
pub struct ThisDialog {
    key: u32,
    pub form: Form,
    campaign: OpenCampaign,
    dialogs: Dialogs,
    notices: Notices,
}

pub fn use_this_dialog() -> ThisDialog {
    expect_context()
}

impl ThisDialog {
    pub(super) fn provide(key: u32) {
        let form = Form::default();
        let dialogs = use_dialogs();
        dialogs.register(key, form);
        provide_context(form);
        provide_context(Self { key, form, campaign: use_campaign(), dialogs, notices: use_notices() });
    }

    /// Whether every field is sound. If one is not, the GM is told which.
    pub fn is_sound(self) -> bool {
        self.form.check().map_err(|why| self.notices.refuse(why)).is_ok()
    }

    /// If every field is sound, makes the command from what they hold, and closes once it is accepted.
    pub fn submit(self, command: impl FnOnce() -> Command) {
        if self.is_sound() {
            self.close_with(command());
        }
    }

    /// For a command that has no use for the fields, such as removing what they describe.
    pub fn close_with(self, command: Command) {
        self.campaign.dispatch_then(command, || self.dialogs.close());
    }

    /// Sets out, in one step with the commands that prepare for it, and shows the road.
    pub fn set_out_after(self, preparations: impl IntoIterator<Item = Command>, router: Router) {
        let command = Command::Together(preparations.into_iter().chain([Command::SetOut]).collect());
        self.campaign.dispatch_then(command, || {
            self.dialogs.close_all();
            router.go(Screen::Travel);
        });
    }

    /// For a dialog whose edits have been applied as they were made.
    pub fn finish(self) {
        if self.is_sound() {
            self.dialogs.close();
        }
    }

    /// The form cannot be saved once this differs from what it is now, as it may after a tap in another tab.
    pub fn rely_on<T: PartialEq + Send + Sync + 'static>(
        self,
        pick: impl Fn(&Campaign) -> T + Send + Sync + 'static,
        otherwise: &'static str,
    ) {
        let original = pick(&self.campaign.now());
        self.form.require(move || if pick(&self.campaign.now()) == original { Ok(()) } else { Err(otherwise.into()) });
    }

    /// A roll or a drawn scene has the same id in every leg.
    pub fn rely_on_this_leg(self) {
        let leg =
            |campaign: &Campaign| campaign.state().live.journey.as_ref().map(|journey| (journey.started, journey.leg));
        self.rely_on(leg, "That leg is over: play has gone on in another tab.");
    }

    pub fn rely_on_scene(self, id: SceneId) {
        self.rely_on_this_leg();
        let is_open = move |campaign: &Campaign| campaign.moment().question() == Some(&Question::Scene(id));
        self.rely_on(is_open, "That scene is over: play has gone on in another tab.");
    }

    /// Something that the dialog is about. If that goes, as in another tab, the dialog goes on showing it as it was,
    /// so that nothing typed is lost. `None` if it is gone from the start.
    pub fn subject<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        find: impl Fn(&Campaign) -> Option<T> + Send + Sync + 'static,
    ) -> Option<Memo<T>> {
        let Some(first) = untrack(|| find(&self.campaign.now())) else {
            self.dialogs.close();
            return None;
        };
        Some(Memo::new(move |last: Option<&T>| {
            find(&self.campaign.get()).unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    }
}

#[component]
pub fn Modal(#[prop(into)] title: Signal<String>, children: Children) -> impl IntoView {
    let ThisDialog { key, dialogs, .. } = use_this_dialog();
    let node = NodeRef::<html::Dialog>::new();
    let is_on_top = Memo::new(move |_| dialogs.top() == Some(key));
    let keep_in_step = move || match (node.try_get().flatten(), is_on_top.try_get()) {
        (Some(node), Some(true)) if !node.open() => _ = node.show_modal(),
        (Some(node), Some(false)) => node.close(),
        _ => {}
    };
    Effect::new(keep_in_step);
    let opener = page::focused();
    on_cleanup(move || request_animation_frame(move || _ = opener.map(|opener| opener.focus())));
    // A phone's back gesture comes as this.
    let cancel = move |event: web_sys::Event| {
        event.prevent_default();
        dialogs.dismiss();
    };
    view! {
        <dialog node_ref=node aria-label=title on:cancel=cancel on:close=move |_| keep_in_step()>
            <div class="dialog-head">
                <div class="panel-head">
                    <h2>{title}</h2>
                    <Button icon="x" spoken="Close" on_tap=move || dialogs.dismiss() />
                </div>
                <Show when=move || is_on_top.get() && dialogs.is_asking()>
                    <div class="banner alarm" role="alert">
                        <p>"What you have entered here is not saved."</p>
                        <div class="row">
                            <Button class="primary" on_tap=move || dialogs.keep_editing()>
                                "Keep editing"
                            </Button>
                            <Button on_tap=move || dialogs.discard()>"Discard it"</Button>
                        </div>
                    </div>
                </Show>
            </div>
            <div class="stack dialog-body">{children()}</div>
            <Toast is_shown=is_on_top />
        </dialog>
    }
}

/// Closes a dialog whose edits have been applied as they were made.
#[component]
pub fn DoneButton() -> impl IntoView {
    let dialog = use_this_dialog();
    view! {
        <Button class="primary" on_tap=move || dialog.finish()>
            "Done"
        </Button>
    }
}

#[component]
pub fn SaveButton(command: impl Fn() -> Command + Send + Sync + 'static) -> impl IntoView {
    let dialog = use_this_dialog();
    view! {
        <Button class="primary" on_tap=move || dialog.submit(&command)>
            "Save"
        </Button>
    }
}
