//! What has been typed in a dialog: whether it is sound, and whether closing would lose any of it.

use leptos::prelude::*;
use web_sys::HtmlElement;

/// What a field's owner makes of its text. The error is shown at the field.
pub type Entered = Result<(), String>;

/// One field. What is typed stays in it, whatever changes in other fields, until its owner accepts it.
#[derive(Clone, Copy)]
pub struct Entry {
    label: Signal<String>,
    value: Signal<String>,
    accept: Callback<String, Entered>,
    typed: RwSignal<Option<(String, HtmlElement)>>,
    error: RwSignal<Option<String>>,
    accepted: Trigger,
}

impl Entry {
    /// It joins the form of the dialog that it is in, if there is one.
    pub fn new(label: Signal<String>, value: Signal<String>, accept: Callback<String, Entered>) -> Self {
        let typed = RwSignal::new(None);
        let error = RwSignal::new(None);
        let entry = Self { label, value, accept, typed, error, accepted: Trigger::new() };
        // A value that is set some other way, as by a button beside the field, takes the place of refused text.
        let settled = Memo::new(move |_| value.get());
        let drop_refused_text = move || {
            if error.read_untracked().is_some() {
                entry.show_value();
            }
        };
        Effect::watch(move || settled.get(), move |_, _, _| drop_refused_text(), false);
        if let Some(form) = use_context::<Form>() {
            form.entries.write_value().push(entry);
        }
        entry
    }

    /// It does not follow the keys, since writing to a field while it is typed in would disturb the caret.
    pub fn shown(self) -> String {
        self.accepted.track();
        let value = self.value.get();
        self.pending().unwrap_or(value)
    }

    pub fn error(self) -> Option<String> {
        self.error.get()
    }

    /// The error with the field's name, for saying away from the field.
    pub fn refusal(self) -> Option<String> {
        let error = self.error.try_get_untracked()??;
        Some(format!("{}: {error}", self.label.try_get_untracked()?))
    }

    pub fn type_in(self, text: String, field: HtmlElement) {
        self.typed.set(Some((text, field)));
    }

    /// `None` too for a field that has left the page.
    fn pending(self) -> Option<String> {
        self.typed.try_get_untracked().flatten().map(|(text, _)| text)
    }

    pub fn commit(self) {
        let Some(text) = self.pending() else { return };
        let outcome = if text == self.value.get_untracked() { Ok(()) } else { self.accept.run(text) };
        match outcome {
            Ok(()) => self.show_value(),
            Err(why) => self.error.set(Some(why)),
        }
    }

    fn show_value(self) {
        self.typed.set(None);
        self.error.set(None);
        self.accepted.notify();
    }
}

#[derive(Clone, Copy, Default)]
pub struct Form {
    entries: StoredValue<Vec<Entry>>,
    /// Each says whether a draft differs from what it started as.
    drafts: StoredValue<Vec<Signal<bool>>>,
    requirements: StoredValue<Vec<Callback<(), Entered>>>,
}

impl Form {
    /// Something that is edited in the form, and kept only when the form is saved.
    pub fn draft<T: Clone + PartialEq + Send + Sync + 'static>(self, original: T) -> RwSignal<T> {
        let draft = RwSignal::new(original.clone());
        self.protect(move || *draft.read() != original);
        draft
    }

    pub fn protect(self, would_be_lost: impl Fn() -> bool + Send + Sync + 'static) {
        self.drafts.write_value().push(Signal::derive(would_be_lost));
    }

    /// A check beside those of the fields.
    pub fn require(self, check: impl Fn() -> Entered + Send + Sync + 'static) {
        self.requirements.write_value().push(Callback::new(move |()| check()));
    }

    pub(super) fn holds_unsaved_text(self) -> bool {
        self.entries.read_value().iter().any(|entry| entry.pending().is_some())
            || self.drafts.read_value().iter().any(|is_changed| is_changed.try_get_untracked() == Some(true))
    }

    /// Commits every field. The first that is refused gets the focus, and is named in the error.
    pub fn check(self) -> Entered {
        self.requirements.get_value().into_iter().try_for_each(|check| check.run(()))?;
        let entries = self.entries.get_value();
        entries.iter().for_each(|entry| entry.commit());
        let refused = entries.iter().find_map(|entry| Some((entry, entry.refusal()?)));
        let Some((entry, refusal)) = refused else { return Ok(()) };
        if let Some((_, field)) = entry.typed.get_untracked() {
            field.focus().ok();
        }
        Err(refusal)
    }
}
