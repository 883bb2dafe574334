//! Files in and out, and the app's own content.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, HtmlCanvasElement, Response};

#[wasm_bindgen(js_namespace = waymarkFiles)]
extern "C" {
    #[wasm_bindgen(js_name = offer)]
    fn offer_content(name: &str, content: &JsValue) -> Promise;
    #[wasm_bindgen(js_name = pngOf)]
    pub fn png_of(canvas: &HtmlCanvasElement) -> Promise;
}

/// What came of offering a file, in the words of `page/files.js`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offered {
    Downloaded,
    Shared,
    Cancelled,
    /// It could not be shared, in an app where the download that followed may do nothing.
    Unsure,
}

/// `stem` may be anything that a GM typed, and `content` is text or a `Blob`. The file is offered at once, since a share
/// sheet opens only during a tap.
pub fn offer(stem: &str, extension: &str, content: &JsValue) -> impl Future<Output = Offered> + use<> {
    let words: Vec<&str> =
        stem.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).take(12).collect();
    let stem: String = words.join("-").chars().take(80).collect();
    let name = format!("{}.{extension}", if stem.is_empty() { "waymark" } else { &stem });
    let outcome = JsFuture::from(offer_content(&name, content));
    async move {
        match outcome.await.ok().and_then(|word| word.as_string()).as_deref() {
            Some("downloaded") => Offered::Downloaded,
            Some("shared") => Offered::Shared,
            Some("cancelled") => Offered::Cancelled,
            _ => Offered::Unsure,
        }
    }
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))).collect()
}

/// The request is sent at once, so that several can be awaited in turn and still travel together.
pub fn fetch_text(path: &str) -> impl Future<Output = Option<String>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(path));
    async move {
        let response: Response = request.await.ok()?.unchecked_into();
        JsFuture::from(Some(response).filter(Response::ok)?.text().ok()?).await.ok()?.as_string()
    }
}
