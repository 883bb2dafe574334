//! The dialogs that are open. One that lies under another keeps what was typed in it.

use super::{Dialog, Form, Notices};
use crate::browser::page;
use leptos::ev;
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone)]
pub struct Layer {
    pub key: u32,
    pub dialog: Dialog,
}

type Discard = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Dialogs {
    /// The last is on top.
    layers: RwSignal<Vec<Layer>>,
    opened: StoredValue<u32>,
    /// By their layers' keys.
    forms: StoredValue<Vec<(u32, Form)>>,
    /// While the GM is asked whether to give up what they typed, what a yes does.
    discard: RwSignal<Option<Discard>>,
    notices: Notices,
}

impl Dialogs {
    pub(super) fn new(notices: Notices) -> Self {
        let dialogs = Self {
            layers: RwSignal::default(),
            opened: StoredValue::default(),
            forms: StoredValue::default(),
            discard: RwSignal::default(),
            notices,
        };
        window_event_listener(ev::beforeunload, move |event| {
            page::finish_typing();
            if dialogs.holds_unsaved_text() {
                event.prevent_default();
            }
        });
        dialogs
    }

    pub fn layers(self) -> Vec<Layer> {
        self.layers.get()
    }

    pub fn is_open(self) -> bool {
        !self.layers.read().is_empty()
    }

    pub fn top(self) -> Option<u32> {
        self.layers.read().last().map(|layer| layer.key)
    }

    /// In the place of any that are open.
    pub fn open(self, dialog: Dialog) {
        self.dismiss_all_then(move || self.push(dialog.clone()));
    }

    /// Over any that are open, which come back when it closes.
    pub fn push(self, dialog: Dialog) {
        self.notices.clear_toast();
        self.keep_editing();
        *self.opened.write_value() += 1;
        self.layers.write().push(Layer { key: self.opened.get_value(), dialog });
    }

    /// Closes the top one without asking, once its work is done.
    pub fn close(self) {
        let under = self.layers.read_untracked().len().saturating_sub(1);
        self.close_down_to(under);
    }

    pub fn close_all(self) {
        self.close_down_to(0);
    }

    fn close_down_to(self, count: usize) {
        self.keep_editing();
        if self.layers.read_untracked().len() > count {
            let closed = self.layers.write().split_off(count);
            self.forms.write_value().retain(|(key, _)| closed.iter().all(|layer| layer.key != *key));
        }
    }

    /// The form of the layer with this key, which is asked before that layer is dismissed.
    pub fn register(self, key: u32, form: Form) {
        self.forms.write_value().push((key, form));
    }

    pub fn holds_unsaved_text(self) -> bool {
        self.forms.read_value().iter().any(|(_, form)| form.holds_unsaved_text())
    }

    /// What Close and Escape do: closes the top one, after asking if anything typed would be lost.
    pub fn dismiss(self) {
        page::finish_typing();
        let top = untrack(|| self.top());
        let would_lose =
            self.forms.read_value().iter().any(|(key, form)| Some(*key) == top && form.holds_unsaved_text());
        self.ask_or_do(would_lose, Arc::new(move || self.close()));
    }

    pub fn dismiss_all_then(self, next: impl Fn() + Send + Sync + 'static) {
        let leave = move || {
            self.close_all();
            next();
        };
        self.ask_or_do(self.holds_unsaved_text(), Arc::new(leave));
    }

    fn ask_or_do(self, would_lose: bool, discard: Discard) {
        if would_lose { self.discard.set(Some(discard)) } else { discard() }
    }

    pub fn is_asking(self) -> bool {
        self.discard.read().is_some()
    }

    pub fn keep_editing(self) {
        self.discard.maybe_update(|discard| discard.take().is_some());
    }

    pub fn discard(self) {
        if let Some(discard) = self.discard.get_untracked() {
            discard();
        }
    }
}
