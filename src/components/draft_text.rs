//! A name or a paragraph of something that is being written.

use super::TextField;
use campaign::limits;
use leptos::prelude::*;

#[component]
pub fn DraftText<T: Clone + Send + Sync + 'static>(
    label: &'static str,
    draft: RwSignal<T>,
    /// Picks out the text, to read and to write.
    part: fn(&mut T) -> &mut String,
    #[prop(optional)] multiline: bool,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let keep = move |text: String| {
        if multiline { limits::text(&text) } else { limits::optional_name(&text) }?;
        *part(&mut draft.write()) = text.trim().into();
        Ok(())
    };
    view! { <TextField label multiline autofocus value=move || part(&mut draft.get()).clone() on_commit=keep /> }
}
