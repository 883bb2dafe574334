//! A forecast that follows a question, worked out by the worker.

use super::OpenCampaign;
use crate::browser::{page, worker};
use campaign::Settings;
use campaign::forecast::{ForecastRequest, Lacking};
use leptos::prelude::*;
use present::forecast::{Report, report};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq)]
pub enum ForecastState {
    #[default]
    Waiting,
    Lacking(Lacking),
    Failed,
    /// `is_stale` while it answers an earlier question, and stays up so that the screen does not jump.
    Known {
        request: Arc<ForecastRequest>,
        report: Arc<Report>,
        is_stale: bool,
    },
}

impl ForecastState {
    pub fn summary(&self) -> Option<String> {
        if let Self::Known { report, .. } = self { Some(report.summary.clone()) } else { None }
    }
}

type Asked = Option<Result<ForecastRequest, Lacking>>;

pub fn follow_forecast(
    channel: u32,
    advises: Signal<bool>,
    open: Memo<Option<Arc<OpenCampaign>>>,
    request: impl Fn() -> Asked + Send + Sync + 'static,
) -> Signal<ForecastState> {
    follow(channel, advises, open, Memo::new(move |_| request()))
}

fn follow(
    channel: u32,
    advises: Signal<bool>,
    open: Memo<Option<Arc<OpenCampaign>>>,
    request: Memo<Asked>,
) -> Signal<ForecastState> {
    let state = RwSignal::new(ForecastState::Waiting);
    Effect::new(move || {
        worker::hang_up(channel);
        let request = match request.get() {
            Some(Ok(request)) => Arc::new(request),
            Some(Err(lacking)) => return state.set(ForecastState::Lacking(lacking)),
            None => return state.set(ForecastState::Waiting),
        };
        state.update(|state| match state {
            ForecastState::Known { is_stale, .. } => *is_stale = true,
            _ => *state = ForecastState::Waiting,
        });
        let advises = advises.get();
        let settings = open.get_untracked().map(|open| open.state().settings.clone()).unwrap_or_default();
        // The tap that raised the question is painted first.
        let is_current = StoredValue::new(());
        page::after_paint(move || {
            _ = is_current.try_get_value().map(|()| ask(channel, request, settings, advises, state))
        });
    });
    state.into()
}

fn ask(
    channel: u32,
    request: Arc<ForecastRequest>,
    settings: Arc<Settings>,
    advises: bool,
    state: RwSignal<ForecastState>,
) {
    let question = serde_json::to_string(&request.question).unwrap_or_default();
    worker::ask(channel, "forecast", [&question.into(), &advises.into()], move |answer| {
        let report = answer
            .and_then(|answer| serde_json::from_str(&answer).ok())
            .map(|answer| Arc::new(report(&request, &answer, &settings)));
        state.try_set(report.map_or(ForecastState::Failed, |report| ForecastState::Known {
            request: request.clone(),
            report,
            is_stale: false,
        }));
    });
}
