//! What the progress bar shows: the ground along the route, how far the party has come, and the sky.

use campaign::{Campaign, Ending, Past, Settings, Stretch};
use present::players::PlayerView;
use rules::{Stop, TerrainId, Weather};

#[derive(Clone, PartialEq)]
pub(super) struct Band {
    /// `None` is fog.
    pub(super) look: Option<TerrainId>,
    pub(super) share: f64,
    pub(super) road: bool,
    pub(super) stop: Stop,
}

#[derive(Clone, PartialEq)]
pub struct Scenery {
    pub(super) bands: Vec<Band>,
    /// `None` before the party sets out.
    pub(super) progress: Option<f64>,
    pub(super) weather: Option<Weather>,
    pub(super) spoken: String,
}

fn middle_of_quarter(quarters_behind: u8) -> f64 {
    (f64::from(quarters_behind) / 4.0 + 0.125).min(1.0)
}

impl Scenery {
    fn along<'a>(stretches: impl Iterator<Item = &'a Stretch> + Clone, settings: &Settings) -> Self {
        let total: f64 = stretches.clone().map(|stretch| stretch.length.to_f64()).sum();
        let mut bands: Vec<Band> = Vec::new();
        for stretch in stretches {
            let band = Band {
                look: Some(settings.terrain(stretch.terrain).look),
                share: stretch.length.to_f64() / total,
                road: stretch.road,
                stop: stretch.stop,
            };
            // The stretch underfoot comes in two pieces, and must not be redrawn as the party moves.
            match bands
                .last_mut()
                .filter(|last| (last.look, last.road, last.stop) == (band.look, band.road, Stop::None))
            {
                Some(last) => (last.share, last.stop) = (last.share + band.share, band.stop),
                None => bands.push(band),
            }
        }
        bands.iter_mut().for_each(|band| band.share = (band.share * 1e6).round() / 1e6);
        Self { bands, progress: None, weather: None, spoken: "The route".into() }
    }

    /// The picture on the Start screen.
    pub fn for_start() -> Self {
        let band = |look, share, stop| Band { look: Some(look), share, road: false, stop };
        let bands = vec![
            band(TerrainId::FOREST, 0.55, Stop::None),
            band(TerrainId::HILLS, 0.17, Stop::Settlement),
            band(TerrainId::MOUNTAINS, 0.28, Stop::Settlement),
        ];
        let spoken = "A road through forest and hills to the mountains".into();
        Self { bands, progress: Some(0.0), weather: Some(Weather::Clear), spoken }
    }

    /// An abandoned journey stops short, with fog where the rest of its way was.
    fn after(past: &Past, settings: &Settings) -> Self {
        let mut scenery = Self::along(past.route.iter(), settings);
        let progress = middle_of_quarter(past.quarters_behind());
        if past.ending == Ending::Abandoned {
            scenery.bands.iter_mut().for_each(|band| band.share *= progress);
            let share = if scenery.bands.is_empty() { 1.0 } else { 1.0 - progress };
            scenery.bands.push(Band { look: None, share, road: false, stop: Stop::None });
        }
        Self { progress: Some(progress), ..scenery }
    }

    pub fn of(campaign: &Campaign) -> Self {
        let moment = campaign.moment();
        if let Some(past) = campaign.state().just_ended() {
            return Self::after(past, &moment.settings);
        }
        let behind = moment.plan.length_behind();
        let ahead = moment.plan.length_ahead();
        let progress = moment.leg.is_some().then(|| behind.to_f64() / (behind + ahead).to_f64());
        let scenery = Self::along(moment.plan.behind.iter().chain(&moment.plan.ahead), &moment.settings);
        Self {
            progress,
            weather: moment.leg.as_ref().map(|leg| moment.settings.climates.counts_as(leg.sky.kind)),
            spoken: present::status::left(moment),
            ..scenery
        }
    }

    /// Every width comes from the quarter and the number of grounds, so none gives a length away.
    pub fn for_players(view: &PlayerView) -> Self {
        let progress = middle_of_quarter(view.quarters);
        let spread = |looks: Vec<Option<TerrainId>>, share: f64| {
            let looks = if looks.is_empty() { vec![None] } else { looks };
            let share = share / looks.len() as f64;
            looks.into_iter().map(move |look| Band { look, share, road: false, stop: Stop::None })
        };
        let known = |looks: &[TerrainId]| looks.iter().take(24).copied().map(Some).collect();
        let bands =
            spread(known(&view.travelled), progress).chain(spread(known(&view.ahead), 1.0 - progress)).collect();
        Self { bands, progress: Some(progress), weather: view.weather, spoken: view.progress().into() }
    }
}
