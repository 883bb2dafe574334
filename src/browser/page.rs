//! The document itself.

use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{FocusOptions, HtmlElement};

#[wasm_bindgen(js_namespace = waymarkRecovery)]
extern "C" {
    #[wasm_bindgen(js_name = show)]
    pub fn show_recovery(reason: &str);
    /// Takes down the message that stands until the wasm runs.
    pub fn started();
    /// The records of play that is not saved. While there are any, leaving the page asks first.
    #[wasm_bindgen(js_name = keepUnsaved)]
    pub fn keep_for_recovery(records: Option<String>);
}

/// What the app is drawn in.
pub fn root() -> HtmlElement {
    document().get_element_by_id("app").expect("index.html has it").unchecked_into()
}

pub fn width() -> f64 {
    window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(1180.0)
}

/// "light", "dark", or anything else to follow the device.
pub fn set_theme(theme: &str) {
    document().document_element().map(|root| root.set_attribute("data-theme", theme));
}

/// The value of a CSS custom property.
pub fn token(name: &str) -> String {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}

/// Commits the field that is being typed in. Safari does not, when a button is tapped.
pub fn finish_typing() {
    if let Some(field) = focused().filter(|it| ["INPUT", "TEXTAREA"].contains(&it.tag_name().as_str())) {
        field.blur().ok();
    }
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// Gives it the focus if what had that is gone or hidden, so that the keyboard goes on from there.
pub fn catch_focus(element: &HtmlElement) {
    let is_lost =
        |focused: HtmlElement| focused.tag_name() == "BODY" || matches!(focused.closest("[hidden]"), Ok(Some(_)));
    if focused().is_none_or(is_lost) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

/// A hidden page is never painted, so there it does not wait.
pub fn after_paint(work: impl FnOnce() + 'static) {
    let soon = move || set_timeout(work, Duration::ZERO);
    if document().hidden() { soon() } else { request_animation_frame(soon) }
}

pub fn print() {
    window().print().ok();
}

/// Scrolls no further than it must.
pub fn bring_into_view(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
