//! The web worker that forecasts. Each channel has one request at a time: a new one takes the
//! place of the last, and answers to the old one are dropped by their number.

use js_sys::Array;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// Hears `None` if the worker could not answer.
type Listener = Rc<dyn Fn(Option<String>)>;

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    asked: u32,
    listeners: BTreeMap<u32, (u32, Listener)>,
}

thread_local!(static LINE: RefCell<Line> = RefCell::default());

fn start() -> Option<Worker> {
    let worker = Worker::new("worker.js").ok()?;
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        let message: Array = message.data().unchecked_into();
        let number = message.get(0).as_f64().map(|number| number as u32);
        let listener =
            LINE.with_borrow(|line| line.listeners.values().find(|it| Some(it.0) == number).map(|it| it.1.clone()));
        if let Some(listener) = listener {
            listener(message.get(1).as_string());
        }
    });
    let fail =
        Closure::<dyn Fn()>::new(|| LINE.take().listeners.into_values().for_each(|(_, listener)| listener(None)));
    worker.set_onmessage(Some(hear.into_js_value().unchecked_ref()));
    worker.set_onerror(Some(fail.into_js_value().unchecked_ref()));
    Some(worker)
}

#[derive(Clone, Copy)]
pub enum Task {
    Forecast,
    /// A forecast, and then other plans.
    Advise,
    Tune,
}

pub fn ask(channel: u32, task: Task, question: &str, listener: impl Fn(Option<String>) + 'static) {
    let listener = Rc::new(listener);
    let task = match task {
        Task::Forecast => "forecast",
        Task::Advise => "advise",
        Task::Tune => "tune",
    };
    let sent = LINE.with_borrow_mut(|line| {
        line.asked += 1;
        line.listeners.insert(channel, (line.asked, listener.clone()));
        line.worker = line.worker.take().or_else(start);
        let message = Array::of4(&channel.into(), &line.asked.into(), &task.into(), &question.into());
        line.worker.as_ref()?.post_message(&message).ok()
    });
    if sent.is_none() {
        listener(None);
    }
}

/// Also stops the work, which would compete with the page for the processor.
pub fn hang_up(channel: u32) {
    LINE.with_borrow_mut(|line| {
        let worker = line.listeners.remove(&channel).and(line.worker.as_ref());
        worker.map(|worker| worker.post_message(&Array::of3(&channel.into(), &0.into(), &"stop".into())));
    });
}
