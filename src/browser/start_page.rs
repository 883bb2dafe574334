//! The Start screen. It is in `index.html`, so that it takes taps before the wasm has come: see `page/start.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = waymarkStart)]
extern "C" {
    #[wasm_bindgen(js_name = setShown)]
    pub fn set_shown(is_shown: bool);
    fn listen(listener: &JsValue);
}

/// `listener` hears a button's `data-start` and the chosen mode's name. It hears of an earlier tap at once.
pub fn on_choice(listener: impl Fn(String, String) + 'static) {
    listen(&Closure::<dyn Fn(String, String)>::new(listener).into_js_value());
}
