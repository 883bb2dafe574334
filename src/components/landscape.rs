//! The journey's progress bar, drawn as the land that it crosses.

use super::kit::*;
use super::motif::{HOUSE, Motif, motif, shade};
use campaign::{Campaign, Settings, Stretch};
use present::players::PlayerView;
use rules::{Dice, Stop, TerrainId, Weather};
use std::fmt::Write;

const HEIGHT: f64 = 84.0;
const GROUND: f64 = 70.0;
const MARGIN: f64 = 18.0;

#[derive(Clone, PartialEq)]
struct Band {
    /// `None` is fog.
    look: Option<TerrainId>,
    share: f64,
    road: bool,
    stop: Stop,
}

#[derive(Clone, PartialEq)]
pub struct Scenery {
    bands: Vec<Band>,
    /// `None` before the party sets out.
    progress: Option<f64>,
    weather: Option<Weather>,
    spoken: String,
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

    pub fn of(campaign: &Campaign) -> Self {
        let moment = campaign.moment();
        if let Some(past) = campaign.state().just_ended() {
            return Self { progress: Some(1.0), ..Self::along(past.route.iter(), &moment.settings) };
        }
        let (behind, ahead) = (moment.plan.length_behind(), moment.plan.length_ahead());
        let progress = moment.leg.is_some().then(|| behind.to_f64() / (behind + ahead).to_f64());
        let scenery = Self::along(moment.plan.behind.iter().chain(&moment.plan.ahead), &moment.settings);
        Self {
            progress,
            weather: moment.leg.as_ref().map(|leg| leg.sky.weather),
            spoken: present::status::left(moment),
            ..scenery
        }
    }

    /// Every width comes from the quarter and the number of grounds, so none gives a length away.
    pub fn for_players(view: &PlayerView) -> Self {
        let progress = (f64::from(view.quarters) / 4.0 + 0.125).min(1.0);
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

/// SVG made only of numbers and our own paths.
fn drawing(bands: &[Band], width: f64) -> String {
    let (mut far, mut near, mut marks, mut left) = (String::new(), String::new(), String::new(), 0.0);
    let stand = |out: &mut String, motif: Motif, class: &str, x: f64, scale: f64| {
        let (x, scale) = (x as i32, words::number(scale));
        write!(out, r#"<g class="{class}" transform="translate({x} {GROUND}) scale({scale})"><path d="{}"/><path class="cap" d="{}"/></g>"#, motif.path, motif.cap).ok();
    };
    let mut covered = 0.0;
    for (at, band) in bands.iter().enumerate() {
        covered += band.share;
        let right = if at + 1 == bands.len() { width } else { MARGIN + covered * (width - 2.0 * MARGIN) };
        let (span, mut dice) = (right - left, Dice::keyed(&[at as u64]));
        let rect = |class: &str, y: f64, height: f64| {
            format!(
                r#"<rect class="{class}" x="{}" y="{y}" width="{}" height="{height}"/>"#,
                left as i32,
                span as i32 + 1
            )
        };
        match band.look {
            Some(look) => {
                let (motif, class) = (motif(look), format!("land-{}", shade(look)));
                let fit = (span / motif.width * 1.3).clamp(0.3, 1.0);
                let (step, edge) = (motif.width * 0.72 * fit, (motif.width * 0.3 * fit).min(span / 2.0));
                let count = ((span - 2.0 * edge) / step).ceil().max(1.0);
                for place in (0..count as u32).filter(|_| span > 2.0) {
                    for (layer, size, shift) in [(&mut far, 1.05, 0.15), (&mut near, 0.72, 0.6)] {
                        let along = (f64::from(place) + shift + f64::from(dice.below(30)) / 100.0) / count;
                        stand(
                            layer,
                            motif,
                            &class,
                            left + edge + along * (span - 2.0 * edge),
                            fit * size * (0.75 + f64::from(dice.below(35)) / 100.0),
                        );
                    }
                }
                near += &rect(&class, GROUND - 2.0, 3.0);
            }
            None if span > MARGIN + 1.0 => marks += &rect("fog", 0.0, GROUND),
            None => {}
        }
        if band.road {
            write!(marks, r#"<path class="road" d="M{} 77H{}"/>"#, left as i32, right as i32).ok();
        }
        match band.stop {
            Stop::Settlement => stand(&mut marks, HOUSE, "house", right.min(width - MARGIN), 1.0),
            Stop::Halt => {
                _ = write!(
                    marks,
                    r#"<path class="house" d="M{} 70v-28l14 5-12 5v18z"/>"#,
                    right.min(width - MARGIN) as i32
                )
            }
            Stop::None => {}
        }
        left = right;
    }
    format!(
        r#"<svg viewBox="0 0 {width} {HEIGHT}" preserveAspectRatio="none"><g class="far">{far}</g>{near}{marks}</svg>"#
    )
}

fn sky(weather: Option<Weather>) -> &'static str {
    use Weather::*;
    match weather {
        None => "sky",
        Some(Clear) => "sky sunny",
        Some(Cloudy) => "sky cloudy",
        Some(Heat | Drought) => "sky sunny hot",
        Some(Wildfire) => "sky cloudy hot burning",
        Some(LightRain) => "sky cloudy rain",
        Some(Downpour | Hurricane) => "sky cloudy rain heavy",
        Some(Wind) => "sky windy",
        Some(StrongWind) => "sky windy heavy",
        Some(LightFog) => "sky foggy",
        Some(DeepFog) => "sky foggy heavy",
        Some(Cold) => "sky cold",
        Some(Snowfall) => "sky cold snow",
        Some(Blizzard) => "sky cold snow heavy",
    }
}

pub fn landscape(app: App, scenery: Memo<Option<Scenery>>) -> AnyView {
    let bands = Memo::new(move |_| scenery.get().map(|scenery| scenery.bands).unwrap_or_default());
    let progress = move || scenery.with(|scenery| scenery.as_ref()?.progress);
    let along = move || {
        progress().map_or("0".into(), |share| {
            format!("calc({MARGIN}px + (100% - {}px) * {} / 1000)", 2.0 * MARGIN, (share * 1000.0) as u32)
        })
    };
    view! {
        <div class="landscape" role="img" aria-label=move || scenery.get().map(|scenery| scenery.spoken)>
            <div class=move || sky(scenery.with(|scenery| scenery.as_ref()?.weather))></div>
            <div class="covered" style:width=along></div>
            <div class="land" inner_html=move || drawing(&bands.read(), (app.width.get().min(1400.0) - 32.0).round())></div>
            <div class="marker" hidden=move || progress().is_none() style:left=along>{icon("footprints")}</div>
        </div>
    }
    .into_any()
}

/// The GM's own.
pub fn route_landscape(app: App) -> AnyView {
    landscape(app, Memo::new(move |_| app.open.get().map(|open| Scenery::of(&open.campaign))))
}
