//! How the runs of a forecast are spread: their usual range, and the bars of a chart.

use super::{Bar, Figure};
use crate::dates::Dates;
use rules::{Histogram, Tally};

/// Eight runs in ten fall from `low` to `high`.
#[derive(Clone, Copy)]
pub struct Spread {
    pub low: u32,
    pub middle: u32,
    pub high: u32,
}

impl Spread {
    pub fn of(histogram: &Histogram, offset: u32) -> Option<Self> {
        let at = |share| Some(offset + histogram.quantile(share)?);
        Some(Self { low: at(0.1)?, middle: at(0.5)?, high: at(0.9)? })
    }

    pub fn figure(self, value: String, dates: Dates) -> Figure {
        let Self { low, high, .. } = self;
        Figure {
            value,
            note: if low == high { "nearly always".into() } else { format!("usually {}", dates.between(low, high)) },
        }
    }
}

pub fn bars(tally: &Tally, days_before: u32, dates: Dates) -> Vec<Bar> {
    const MOST: u32 = 16;
    let days = &tally.arrival_day;
    let (Some(first), Some(last), Some(Spread { low, high, .. })) =
        (days.quantile(0.005), days.quantile(0.995), Spread::of(days, 0))
    else {
        return Vec::new();
    };
    let width = (last - first + 1).div_ceil(MOST).next_multiple_of(days.width());
    let bar = |from: u32| {
        let runs = days.buckets().filter(|(day, _)| (from..from + width).contains(day)).map(|(_, runs)| runs).sum();
        let (first, last) = (days_before + from, days_before + from + width - 1);
        Bar {
            number: dates.number(first),
            days: match dates.0 {
                _ if first == last => dates.day(first),
                Some(_) => dates.between(first, last),
                None => format!("days {}", dates.between(first, last)),
            },
            share: tally.share(runs),
            usual: from <= high && from + width > low,
        }
    };
    (first..=last).step_by(width as usize).map(bar).collect()
}
