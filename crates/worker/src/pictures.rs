//! What `public/file-worker.js` calls. It has the browser decode a picture, and hands over the pixels.

use campaign::map::{Map, PictureId};
use js_sys::Function;
use picture::{Looks, Pixels};
use store::Parcel;
use wasm_bindgen::prelude::*;

/// The width and height at which the two functions below take a picture's pixels.
#[wasm_bindgen]
pub fn working_size(width: u32, height: u32) -> Vec<u32> {
    <[u32; 2]>::from(picture::working_size((width, height))).into()
}

fn pixels(rgba: &[u8], full_size: (u32, u32)) -> Result<Pixels<'_>, JsError> {
    Pixels::new(rgba, full_size).ok_or_else(|| JsError::new("the picture is not the size that it was"))
}

/// An `Option` of the grid.
#[wasm_bindgen]
pub fn find_grid(rgba: &[u8], width: u32, height: u32, progress: &Function) -> Result<String, JsError> {
    let tell = |share: f64| _ = progress.call1(&JsValue::NULL, &share.into());
    Ok(serde_json::to_string(&picture::find_grid(&pixels(rgba, (width, height))?, &tell))?)
}

#[wasm_bindgen]
pub fn looks(rgba: &[u8], width: u32, height: u32, map: &str) -> Result<String, JsError> {
    let map: Map = serde_json::from_str(map)?;
    Ok(serde_json::to_string(&Looks::of(&pixels(rgba, (width, height))?, &map.grid(), map.hexes()))?)
}

/// The backup with these files in it, or nothing if that is too large.
#[wasm_bindgen]
pub fn with_pictures(backup: &str, files: Vec<js_sys::Uint8Array>) -> Result<Option<Vec<u8>>, JsError> {
    let mut parcel = Parcel::open(backup)?;
    files.iter().for_each(|file| parcel.add(&file.to_vec()));
    Ok(parcel.text().map(String::into_bytes))
}

#[wasm_bindgen]
pub fn picture_in(backup: &[u8], id: String) -> Option<Vec<u8>> {
    import::picture_in(backup, &PictureId(id))
}
