//! What the GM is asked and told while the party has no destination.

use crate::forecast::Report;
use crate::journal::{self, LineKind, Writer};
use crate::{Named, amounts, titles, words};
use campaign::explore::Bound;
use campaign::forecast::ForecastRequest;
use campaign::journal::Entry;
use campaign::leg::{Question, SceneOutcome};
use campaign::map::{Compass, Hex, Sight};
use campaign::{Campaign, Library};
use rules::{Danger, Days, LegStep};

/// The question of where to go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WayView {
    pub title: String,
    pub hint: String,
    /// The hex whose terrain is asked for, in the place of a heading.
    pub unpainted: Option<Hex>,
    /// The leg has covered some ground, so the party makes camp where at first it would stay put.
    pub has_moved: bool,
    /// What searching here would find.
    pub search: String,
    /// "Keep going north-east".
    pub onward: Option<(Bound, String)>,
}

impl WayView {
    /// `None` unless the leg asks the way.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let (moment, map) = (campaign.moment(), campaign.state().map.as_ref()?);
        let leg = moment.leg.as_ref().filter(|leg| leg.asks_the_way())?;
        let (course, party) = (leg.course.as_ref()?, moment.plan.exploration.as_ref()?);
        let unpainted = if let Question::Terrain(hex) = leg.question { Some(hex) } else { None };
        let hexes = |ground: Days| {
            words::count(amounts::rounded(ground.to_f64() / leg.reached.length.to_f64()), "hex", "hexes")
        };
        let (title, hint) = match unpainted {
            Some(hex) => (format!("What is in hex {}?", map.number(hex)), "It has no terrain yet.".into()),
            None if !leg.has_moved => {
                let span = if moment.plan.mode.rules().leg_is_a_day { "A day" } else { "This leg" };
                let reach = hexes(moment.leg_numbers?.reach(&moment.numbers));
                ("Which way?".into(), format!("Tap a hex, near or far. {span} covers {reach} like this one."))
            }
            None if course.ground_left == Days::ZERO => ("Which way now?".into(), "Tap a hex to march on to.".into()),
            None => (
                "Which way now?".into(),
                format!("There is time for {} more like this one.", hexes(course.ground_left)),
            ),
        };
        let hidden = campaign.state().sites.iter().filter(|site| site.at == course.at && site.sight == Sight::Hidden);
        let search = match hidden.filter(|site| !campaign.has_visited(site.id)).count() {
            0 => "Nothing is hidden".into(),
            count => words::count(count, "hidden site", "hidden sites"),
        };
        let onward = campaign.onward().map(|(bound, towards)| {
            let label = match (bound, towards) {
                (Bound::For(goal), _) if goal.distance(party.believed) > 1 => {
                    format!("Keep going to {}", map.number(goal))
                }
                (_, Some(towards)) => format!("Keep going {}", towards.name()),
                (_, None) => "Keep searching".into(),
            };
            (bound, label)
        });
        Some(Self { title, hint, unpainted, has_moved: leg.has_moved, search, onward })
    }
}

/// What players must not hear of where the party is.
#[derive(Clone, Debug, PartialEq)]
pub struct Astray {
    pub text: String,
    /// For the button that ends it.
    pub remedy: &'static str,
}

impl Astray {
    /// `None` while the party is where it believes, and holds its heading.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let (moment, map) = (campaign.moment(), campaign.state().map.as_ref()?);
        let party = moment.plan.exploration.as_ref()?;
        let lost = party.lost_since.map(|day| {
            let are_lost = match moment.day.saturating_sub(day) {
                0 => "got lost today".into(),
                1 => "have been lost since yesterday".into(),
                _ => format!("have been lost since day {day}"),
            };
            let by_luck = if party.believed == party.at { ", which by luck they are" } else { "" };
            format!("They {are_lost}, and think that they are in {}{by_luck}.", map.number(party.believed))
        });
        let veer = party.turn().map(|side| format!("They veer {}.", side.name()));
        let remedy = if party.is_lost() { "They realise" } else { "They hold their course" };
        let text = words::joined(&[lost.unwrap_or_default(), veer.unwrap_or_default()], " ");
        (!text.is_empty()).then_some(Self { text, remedy })
    }
}

/// What the GM is shown while the next leg has nothing to show: the last one's rolls and scenes, a line each, or
/// before the first the notes that were written for it.
pub fn last_leg(campaign: &Campaign, library: &Library) -> (&'static str, Vec<String>) {
    let (state, mut pages) = (campaign.state(), campaign.pages(None, 2, library));
    let page = match pages.iter().rposition(|(number, page)| *number < state.live.pages && page.leg.is_some()) {
        Some(at) => pages.swap_remove(at).1,
        None => {
            let lines = pages.iter().flat_map(|(number, page)| journal::lines(*number, page, state));
            return (
                "Notes",
                lines.filter(|line| matches!(line.kind, LineKind::Note { .. })).map(|line| line.text).collect(),
            );
        }
    };
    let names = words::brief_names(&page.names);
    let writer = Writer { names: &names, ..Writer::for_page(&page, state) };
    let line = |entry: &Entry| match entry {
        Entry::Step(record) if record.rolled.is_some() && record.step.is_test() => {
            let row = writer.row(record);
            Some(format!("{}, {} {}. {}", row.name, row.step.name(), row.total(), row.brief))
        }
        Entry::Scene(scene) if scene.outcome == SceneOutcome::Played => {
            Some(format!("{} · {}", words::capitalised(scene.hour.name()), titles::event(&scene.event)))
        }
        Entry::Step(record) if matches!(record.step, LegStep::Boon | LegStep::Finds | LegStep::Night) => {
            Some(writer.outcomes(record))
        }
        Entry::Story(story) => Some(writer.story(story)),
        _ => None,
    };
    let (first, last) = page.days();
    let is_yesterday = first == last && last + 1 == campaign.moment().day;
    (
        if is_yesterday { "Yesterday" } else { "The last leg" },
        page.entries.iter().filter_map(line).filter(|line| !line.is_empty()).collect(),
    )
}

/// "Hollin is 5 hexes south-east. Arrival on day 9, with high danger. 12% supplies run out."
/// `None` if the party has moved since it was asked.
pub fn way_home(request: &ForecastRequest, report: &Report, campaign: &Campaign) -> Option<String> {
    let (map, (&from, hexes)) = (campaign.state().map.as_ref()?, request.way_home.split_first()?);
    (campaign.moment().place.hex == Some(from)).then_some(())?;
    let name = words::capitalised(&words::brief_name(titles::stop(request.stretches.last()?)));
    let (distance, towards) =
        (words::count(hexes.len(), "hex", "hexes"), Compass::between(from, *hexes.last()?, map.layout));
    let worst = request.stretches.iter().map(|stretch| stretch.danger).max().filter(|&it| it > Danger::Slight);
    let chances = report.chances.iter().map(|chance| format!("{} {}", chance.value, chance.note));
    let risks: Vec<String> =
        [report.summary.clone()].into_iter().chain(worst.map(words::danger)).chain(chances).collect();
    Some(format!("{name} is {distance} {}. {}.", towards.name(), risks.join(" · ")))
}

/// For a party that has no way to a settlement to be forecast.
pub fn no_way_home(campaign: &Campaign) -> &'static str {
    let mut here = campaign.state().map.iter().zip(campaign.moment().place.hex);
    match here.any(|(map, hex)| map.cell(hex).settlement) {
        true => "The party is in a settlement.",
        false => "The party knows of no settlement that it can reach.",
    }
}
