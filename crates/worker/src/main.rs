//! Internal to Waymark: the forecast and the importers, as the workers in `public/` call them. JSON goes in and out.

mod pictures;

use campaign::forecast::{self, ForecastJob};
use import::Opened;
use rules::Forecast;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub struct Forecaster(ForecastJob);

#[wasm_bindgen]
impl Forecaster {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str, advises: bool) -> Result<Self, JsError> {
        Ok(Self(ForecastJob::new(serde_json::from_str(question)?, advises)))
    }

    pub fn step(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.step().map(|answer| serde_json::to_string(&answer)).transpose()?)
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }
}

#[wasm_bindgen]
pub struct Tuner(forecast::Tuner);

#[wasm_bindgen]
impl Tuner {
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str) -> Result<Self, JsError> {
        Ok(Self(forecast::Tuner::new(serde_json::from_str(question)?)))
    }

    pub fn step(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.step().map(|news| serde_json::to_string(&news)).transpose()?)
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }
}

/// What [`open_file`] would answer, if the file's first bytes show that it is too large to read.
#[wasm_bindgen]
pub fn refuse_by_size(head: &[u8], size: f64) -> Result<Option<String>, JsError> {
    let refusal = import::check_size(head, size as usize).err().map(|why| Opened::refused(why.to_string()));
    Ok(refusal.map(|refusal| serde_json::to_string(&refusal)).transpose()?)
}

/// What the file holds and how it was read, given the GM's choices.
#[wasm_bindgen]
pub fn open_file(name: &str, bytes: &[u8], choices: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&import::open(name, bytes, &serde_json::from_str(choices)?))?)
}

/// Plays so many runs in one go, for `./dev bench`, and returns the share with a death.
#[wasm_bindgen]
pub fn play_runs(question: &str, runs: u32) -> Result<f64, JsError> {
    let mut forecast = Forecast::new(serde_json::from_str(question)?);
    forecast.run_until(runs, u64::MAX);
    Ok(forecast.tally().share(forecast.tally().deaths))
}
