//! The wake lock, the clipboard and the share sheet, as `page/platform.js` offers them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = waymarkPlatform)]
extern "C" {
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
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(png: &js_sys::Promise) -> js_sys::Promise;
}
