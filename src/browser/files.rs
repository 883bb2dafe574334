//! Files in and out, and the app's own content.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, Response};

#[wasm_bindgen]
extern "C" {
    /// In `page/recovery.js`, which needs it once the wasm is gone.
    #[wasm_bindgen(js_namespace = waymarkRecovery, js_name = download)]
    fn download_text(name: &str, text: &str);
}

/// `stem` may be anything that a GM typed.
pub fn download(stem: &str, extension: &str, text: &str) {
    let words: Vec<&str> =
        stem.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).take(12).collect();
    let stem: String = words.join("-").chars().take(80).collect();
    download_text(&format!("{}.{extension}", if stem.is_empty() { "waymark" } else { &stem }), text);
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
