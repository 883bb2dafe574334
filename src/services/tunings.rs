//! A search for a tuned road that follows a question, worked out by the worker.

use crate::browser::worker::{self, Task};
use campaign::forecast::{ForecastRequest, Lacking, Offer, Progress, TuningQuestion};
use leptos::prelude::*;
use present::tuning::OfferView;
use std::sync::Arc;

/// The plan's forecast has 0, and the map's two ways 1 and 2.
const CHANNEL: u32 = 3;

pub type TuningRequest = Result<(TuningQuestion, ForecastRequest), Lacking>;

#[derive(Clone, PartialEq)]
pub enum TuningState {
    Lacking(Lacking),
    Searching {
        percent: u8,
    },
    Failed,
    /// Nothing makes the road safe enough.
    Hopeless,
    Found(Arc<(Offer, OfferView)>),
}

/// It searches again whenever the request changes, for as long as the caller lasts.
pub fn follow_tuning(request: Memo<TuningRequest>) -> ReadSignal<TuningState> {
    let state = RwSignal::new(TuningState::Searching { percent: 0 });
    Effect::new(move || {
        let (question, request) = match request.get() {
            Ok(asked) => asked,
            Err(lacking) => return state.set(TuningState::Lacking(lacking)),
        };
        state.set(TuningState::Searching { percent: 0 });
        on_cleanup(|| worker::hang_up(CHANNEL));
        worker::ask(CHANNEL, Task::Tune, &campaign::to_json(&question), move |news| {
            state.try_set(match news.and_then(|news| serde_json::from_str(&news).ok()) {
                Some(Progress::Percent(percent)) => TuningState::Searching { percent },
                Some(Progress::Done(Some(offer))) => {
                    let view = OfferView::of(&offer, &question, &request);
                    TuningState::Found(Arc::new((*offer, view)))
                }
                Some(Progress::Done(None)) => TuningState::Hopeless,
                None => TuningState::Failed,
            });
        });
    });
    state.read_only()
}
