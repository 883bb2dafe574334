//! The Start screen. It is in `index.html`, so that it takes taps before the wasm has come: see `page/start.js`.

use present::Named;
use rules::TravelMode;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = waymarkStart)]
extern "C" {
    #[wasm_bindgen(js_name = setShown)]
    pub fn set_shown(is_shown: bool);
    #[wasm_bindgen(js_name = modeName)]
    fn mode_name() -> String;
    fn listen(listener: &JsValue);
}

/// `listener` hears a button's `data-start`. It hears of an earlier tap at once.
pub fn on_choice(listener: impl Fn(String) + 'static) {
    listen(&Closure::<dyn Fn(String)>::new(listener).into_js_value());
}

pub fn chosen_mode() -> TravelMode {
    let name = mode_name();
    TravelMode::ALL.iter().copied().find(|mode| mode.name() == name).expect("Start's modes are tested")
}
