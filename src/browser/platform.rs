//! Updates, the wake lock, the clipboard and the share sheet, as `page/platform.js` offers them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = waymarkPlatform)]
extern "C" {
    #[wasm_bindgen(js_name = watchForUpdates)]
    fn watch(ready: &JsValue);
    #[wasm_bindgen(js_name = acceptUpdate)]
    pub fn accept_update();
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);
    /// Asks the browser not to clear the storage when space runs short.
    pub fn persist();
    /// Safari in a tab, where storage may be deleted after a week.
    #[wasm_bindgen(js_name = needsInstalling)]
    pub fn needs_installing() -> bool;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(title: &str, url: &str);
    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<JsValue, JsValue>;
}

/// Installs the app for use offline. `ready` is called once a newer build is waiting.
pub fn watch_for_updates(ready: impl Fn() + 'static) {
    watch(&Closure::<dyn Fn()>::new(ready).into_js_value());
}
