//! Forecasts that follow a question, worked out by the worker.

use super::{OpenCampaign, use_campaign, use_forecasts};
use crate::browser::page;
use crate::browser::worker::{self, Task};
use campaign::forecast::{ForecastRequest, Lacking};
use leptos::prelude::*;
use present::forecast::{Report, report};
use std::sync::Arc;
use std::time::Duration;

/// In play, the forecast waits for the table to pause, so that a run of rolls starts it once.
const PAUSE: Duration = Duration::from_millis(1_500);
const CHANCE_OF_DEATH_TO_WARN_OF: f64 = 0.05;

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

/// The forecast of the open campaign's plan.
#[derive(Clone, Copy)]
pub struct Forecasts {
    state: RwSignal<ForecastState>,
    /// The campaign has changed, and the forecast waits for the table to pause.
    is_behind: RwSignal<bool>,
    /// How many places show it in full. Advice is most of the work, so it is sought only for those.
    shown_in_full: RwSignal<u32>,
    /// The campaign, and the number of its journey, whose danger the GM was last warned of.
    warned_of: StoredValue<Option<(String, usize)>>,
}

impl Forecasts {
    pub(super) fn new() -> Self {
        Self {
            state: RwSignal::default(),
            is_behind: RwSignal::default(),
            shown_in_full: RwSignal::new(0),
            warned_of: StoredValue::default(),
        }
    }

    pub fn state(self) -> ForecastState {
        self.state.get()
    }

    pub fn is_behind(self) -> bool {
        self.is_behind.get()
    }

    pub fn summary(self) -> Option<String> {
        match &*self.state.read() {
            ForecastState::Known { report, .. } => Some(report.summary.clone()),
            _ => None,
        }
    }

    /// For the Travel screen. A verdict on the deadline is not left standing while it may be wrong.
    pub fn outlook(self) -> Option<String> {
        match &*self.state.read() {
            ForecastState::Known { request, is_stale, .. }
                if request.question.deadline.is_some() && (*is_stale || self.is_behind()) =>
            {
                None
            }
            ForecastState::Known { report, .. } => Some(report.outlook.clone()),
            _ => None,
        }
    }

    /// The chance of a death, if that is high and the GM has neither tuned this journey nor been told.
    pub fn take_warning(self, campaign: OpenCampaign) -> Option<f64> {
        let now = campaign.now();
        let journey = Some((untrack(|| campaign.id())?, now.state().past.len()));
        let is_news = now.state().plan.tuned.is_none() && *self.warned_of.read_value() != journey;
        let asked = ForecastRequest::of(now.state(), now.moment()).ok().filter(|_| is_news)?;
        let chance = match &*self.state.read_untracked() {
            ForecastState::Known { request, report, .. } if **request == asked => report.chance_of_death,
            _ => asked.rough_chance_of_death(),
        };
        (chance > CHANCE_OF_DEATH_TO_WARN_OF).then(|| {
            self.warned_of.set_value(journey);
            chance
        })
    }

    /// Until the calling component goes, the forecast follows every change at once, and seeks advice.
    pub fn show_in_full(self) {
        *self.shown_in_full.write() += 1;
        on_cleanup(move || *self.shown_in_full.write() -= 1);
    }
}

/// Keeps [`Forecasts`] up to date for as long as the caller lasts.
pub fn follow_the_plan() {
    let campaign = use_campaign();
    let forecasts = use_forecasts();
    let is_shown_in_full = Memo::new(move |_| forecasts.shown_in_full.get() > 0);
    let settled = RwSignal::new(campaign.now());
    Effect::new(move |last_id: Option<Option<String>>| {
        let id = campaign.id();
        let latest = campaign.get();
        let is_another = last_id.is_some_and(|last_id| last_id != id);
        if is_another {
            forecasts.state.set(ForecastState::Waiting);
        }
        let settle = move || {
            settled.set(latest);
            forecasts.is_behind.set(false);
        };
        if is_shown_in_full.get() || is_another {
            settle();
        } else if let Ok(timer) = set_timeout_with_handle(settle, PAUSE) {
            forecasts.is_behind.set(true);
            on_cleanup(move || timer.clear());
        }
        id
    });
    let request = Memo::new(move |_| {
        let settled = settled.get();
        campaign.id().map(|id| (id, ForecastRequest::of(settled.state(), settled.moment())))
    });
    let request = Signal::derive(move || request.get().map(|(_, request)| request));
    follow_forecast(0, is_shown_in_full.into(), request, forecasts.state);
}

/// Writes the answer to `state`, again whenever the request changes. Each forecast needs a channel of its own.
pub fn follow_forecast(
    channel: u32,
    advises: Signal<bool>,
    request: Signal<Option<Result<ForecastRequest, Lacking>>>,
    state: RwSignal<ForecastState>,
) {
    Effect::new(move || {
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
        // It goes when the request next changes.
        let is_current = StoredValue::new(());
        on_cleanup(move || worker::hang_up(channel));
        // The tap that raised the question is painted first.
        page::after_paint(move || {
            if !is_current.is_disposed() {
                ask(channel, request, advises, state);
            }
        });
    });
}

fn ask(channel: u32, request: Arc<ForecastRequest>, advises: bool, state: RwSignal<ForecastState>) {
    let task = if advises { Task::Advise } else { Task::Forecast };
    worker::ask(channel, task, &campaign::to_json(&request.question), move |answer| {
        let answer = answer.and_then(|answer| serde_json::from_str(&answer).ok());
        state.try_set(answer.map_or(ForecastState::Failed, |answer| ForecastState::Known {
            request: request.clone(),
            report: Arc::new(report(&request, &answer)),
            is_stale: false,
        }));
    });
}
