//! The tasks of `public/file-worker.js`. Each has a worker of its own, which ends when its future is dropped.

use campaign::map::{Grid, Map, PictureId};
use import::{Choices, Opened};
use js_sys::{Array, Promise, Reflect};
use picture::Looks;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, MessageEvent, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Missing,
    Broken,
    Full,
    Blocked,
    TooLarge,
    /// The worker could not be fetched, or ran out of memory.
    Other,
}

impl Failure {
    /// To follow "because".
    pub fn cause(self) -> &'static str {
        match self {
            Self::Missing => "it is not in this browser’s storage",
            Self::Broken => "it is damaged, or too large for this device",
            Self::Full => "this browser’s storage is full",
            Self::Blocked => "this browser does not let Waymark store pictures",
            Self::TooLarge => "the file would be past the limit of 250 MB",
            Self::Other => "this device could not finish the work. Reload the page and try again",
        }
    }

    fn named(name: &JsValue) -> Self {
        match name.as_string().as_deref() {
            Some("missing") => Self::Missing,
            Some("broken") => Self::Broken,
            Some("full") => Self::Full,
            Some("blocked") => Self::Blocked,
            Some("large") => Self::TooLarge,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum PictureSource {
    File(Blob),
    Stored(PictureId),
}

impl PictureSource {
    fn value(&self) -> JsValue {
        match self {
            Self::File(file) => file.into(),
            Self::Stored(id) => id.0.as_str().into(),
        }
    }
}

/// A decoded picture.
#[derive(Clone, PartialEq)]
pub struct Art {
    /// That of its file.
    pub size: (u32, u32),
    /// Each is half the size of the last. The first may be smaller than the file.
    pub levels: Vec<ImageBitmap>,
}

fn field(answer: &JsValue, name: &str) -> JsValue {
    Reflect::get(answer, &name.into()).unwrap_or_default()
}

fn parsed<T: DeserializeOwned>(json: &JsValue) -> Result<T, Failure> {
    serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(|_| Failure::Other)
}

impl Art {
    fn of(answer: &JsValue) -> Self {
        let side = |name| field(answer, name).as_f64().unwrap_or(1.0) as u32;
        let levels = field(answer, "levels").unchecked_into::<Array>().iter().map(JsCast::unchecked_into).collect();
        Self { size: (side("width"), side("height")), levels }
    }
}

struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

async fn run(task: &str, given: &[JsValue], progress: Option<Box<dyn Fn(f64)>>) -> Result<JsValue, Failure> {
    let worker = Running(Worker::new("file-worker.js").map_err(|_| Failure::Other)?);
    let mut settle = None;
    let answer = Promise::new(&mut |resolve, reject| settle = Some((resolve, reject)));
    let (resolve, reject) = settle.ok_or(Failure::Other)?;
    worker.0.set_onerror(Some(&reject));
    let hear = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        let message: Array = message.data().unchecked_into();
        match message.get(0).as_string().as_deref() {
            Some("progress") => progress.iter().for_each(|tell| tell(message.get(1).as_f64().unwrap_or(0.0))),
            Some("done") => _ = resolve.call1(&JsValue::NULL, &message.get(1)),
            _ => _ = reject.call1(&JsValue::NULL, &message.get(1)),
        }
    });
    worker.0.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    let message: Array = [task.into()].iter().chain(given).collect();
    worker.0.post_message(&message).map_err(|_| Failure::Other)?;
    JsFuture::from(answer).await.map_err(|cause| Failure::named(&cause))
}

pub async fn open(name: &str, file: &Blob, choices: &Choices) -> Result<Opened, Failure> {
    let answer = run("open", &[name.into(), file.into(), campaign::to_json(choices).into()], None).await?;
    parsed(&answer)
}

pub async fn show(source: &PictureSource) -> Result<Art, Failure> {
    Ok(Art::of(&run("show", &[source.value()], None).await?))
}

/// The picture, and its grid if it has one. `progress` hears the share that is done.
pub async fn study(source: &PictureSource, progress: impl Fn(f64) + 'static) -> Result<(Art, Option<Grid>), Failure> {
    let answer = run("study", &[source.value()], Some(Box::new(progress))).await?;
    Ok((Art::of(&answer), parsed(&field(&answer, "grid"))?))
}

pub async fn looks(source: &PictureSource, map: &Map) -> Result<Looks, Failure> {
    let answer = run("looks", &[source.value(), campaign::to_json(map).into()], None).await?;
    parsed(&answer)
}

pub async fn keep(id: &PictureId, file: &Blob) -> Result<(), Failure> {
    run("keep", &[id.0.as_str().into(), file.into()], None).await.map(drop)
}

pub async fn stored() -> Result<Vec<PictureId>, Failure> {
    let ids: Array = run("stored", &[], None).await?.unchecked_into();
    Ok(ids.iter().filter_map(|id| id.as_string()).map(PictureId).collect())
}

pub async fn remove(id: &PictureId) -> Result<(), Failure> {
    run("remove", &[id.0.as_str().into()], None).await.map(drop)
}

/// The backup with those of the pictures that could be read, and how many they are.
pub async fn pack(backup: &str, pictures: &[PictureSource]) -> Result<(Blob, usize), Failure> {
    let sources: Array = pictures.iter().map(PictureSource::value).collect();
    let answer: Array = run("pack", &[backup.into(), sources.into()], None).await?.unchecked_into();
    Ok((answer.get(0).unchecked_into(), answer.get(1).as_f64().unwrap_or(0.0) as usize))
}

/// One picture's file, out of a backup.
pub async fn unpack(backup: &Blob, id: &PictureId) -> Result<Blob, Failure> {
    Ok(run("unpack", &[backup.into(), id.0.as_str().into()], None).await?.unchecked_into())
}
