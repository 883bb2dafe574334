//! Decides what players may know of a campaign. Text is the GM's unless a line here lets it through.

use super::{Omitted, Patch, PlayerView, Recovery, Stand};
use crate::card::Card;
use crate::chronicle::{Passage, Voice};
use crate::dates::Dates;
use crate::document::Document;
use crate::{Named, amounts, status, titles, weather, words};
use campaign::journal::Page;
use campaign::{Campaign, Destination, Ending, Library, OpenLeg, Past, Secret, Settings, Stretch};
use rules::{LegStep, TerrainId, TravelMode};
use std::sync::Arc;

/// Older pages would fit neither a screen nor a link.
const RECENT_PAGES: usize = 40;
const PAGES_IN_A_RECAP: usize = 200;
const LOOKS_SHOWN: usize = 12;
const ITEMS_LISTED: usize = 8;

pub struct Gate<'a> {
    pub(super) campaign: Campaign,
    library: &'a Library,
}

/// The rules that the table plays by. The handout has no use for the terrains' DCs, and is not given them.
pub struct TableRules {
    pub(super) mode: TravelMode,
    pub(super) settings: Arc<Settings>,
    pub(super) tracks_supplies: bool,
    pub(super) is_exploring: bool,
}

fn title(from: &str, to: &Destination) -> String {
    titles::journey(from, if to.is_known { &to.name } else { "" })
}

fn without_results(mut story: Vec<Passage>) -> Vec<Passage> {
    story.retain(|passage| passage.voice != Voice::Result);
    story
}

impl<'a> Gate<'a> {
    pub fn new(campaign: &Campaign, library: &'a Library) -> Self {
        Self { campaign: campaign.as_told(), library }
    }

    /// The journey under way or, until the party sets out, the last one. `forecast` is used only if it is revealed.
    pub fn now(&self, forecast: Option<String>) -> PlayerView {
        self.with_story(self.latest(), RECENT_PAGES, forecast)
    }

    fn latest(&self) -> Option<usize> {
        let state = self.campaign.state();
        state.last_ended().map(|_| state.past.len() - 1)
    }

    /// The latest evening's play, as one message.
    pub fn recap(&self) -> Document {
        let told = self.campaign.latest_evening(self.library);
        let first = told.start.page.max(told.end.page.saturating_sub(PAGES_IN_A_RECAP));
        let pages = self.campaign.pages_within(first..told.end.page + 1, self.library);
        let view = self.view(self.latest(), without_results(self.story(pages, |mark| told.contains(&mark))), None);
        view.message(&view.title, first > told.start.page)
    }

    /// The leg under way or, until something has happened in that, the last one, as one message with its results.
    pub fn leg(&self) -> Document {
        let is_fresh = self.campaign.moment().leg.as_ref().is_none_or(|leg| leg.is_fresh && !leg.has_moved);
        let mut pages = self.campaign.pages(self.latest(), 2, self.library);
        let sealed = self.campaign.state().live.pages;
        let is_last_played = |(number, page): &(usize, Page)| page.leg.is_some() && (*number < sealed) == is_fresh;
        pages.drain(..pages.iter().rposition(is_last_played).unwrap_or(0));
        let leg = pages.iter().find_map(|(_, page)| page.leg).map(|leg| format!("leg {leg}")).unwrap_or_default();
        let view = self.view(self.latest(), self.story(pages, |_| true), None);
        view.message(&words::joined(&[&words::shortened(&view.title, 80), &leg], ", "), false)
    }

    /// A past journey, or the present one, with its whole story.
    pub fn whole_journey(&self, past: Option<usize>) -> PlayerView {
        self.with_story(past, usize::MAX, None)
    }

    pub fn table_rules(&self) -> TableRules {
        let moment = self.campaign.moment();
        let settings = Settings { terrains: Settings::default().terrains, ..Settings::clone(&moment.settings) };
        TableRules {
            mode: moment.plan.mode,
            settings: settings.into(),
            tracks_supplies: moment.party.supplies.tracked,
            is_exploring: moment.plan.is_exploring(),
        }
    }

    pub(super) fn reveals(&self, secret: Secret) -> bool {
        self.campaign.state().live.revealed.contains(secret)
    }

    fn with_story(&self, past: Option<usize>, most_pages: usize, forecast: Option<String>) -> PlayerView {
        let state = self.campaign.state();
        let mut pages = self.campaign.pages(past, most_pages.saturating_add(1), self.library);
        let story_until = (state.pages_of(past).len() > most_pages).then(|| pages.remove(0).1.days().1);
        let mut view = self.view(past, without_results(self.story(pages, |_| true)), forecast);
        view.omitted.story_until = story_until;
        view
    }

    fn view(&self, past: Option<usize>, story: Vec<Passage>, forecast: Option<String>) -> PlayerView {
        let state = self.campaign.state();
        let moment = self.campaign.moment();
        let (cards, badges) = Card::all(&moment.party, &moment.settings);
        // A plan says nothing to players until the party sets out on it.
        let mut view = PlayerView {
            title: titles::journey("", ""),
            stand: Stand::Preparing,
            day: moment.day,
            ended: String::new(),
            date: String::new(),
            moon: String::new(),
            place: String::new(),
            weather: None,
            weather_name: String::new(),
            edition: moment.settings.rulebook.edition,
            quarters: 0,
            travelled: Vec::new(),
            ahead: Vec::new(),
            cards,
            badges,
            facts: status::supplies_left(moment).into_iter().collect(),
            story,
            patch: Patch::of(&self.campaign).unwrap_or_default(),
            is_exploring: false,
            duties: self.duties(),
            recovery: Some(Recovery {
                has_saves: moment.plan.mode.has(LegStep::Travel),
                has_camps: moment.plan.mode.has(LegStep::Camp),
                has_long_rests: moment.plan.mode.rules().long_rests,
                camp_eases: moment.settings.rulebook.camp_eases,
            }),
            omitted: Omitted::default(),
        };
        match (past.and_then(|at| state.past.get(at)), &moment.leg) {
            (Some(past), _) => self.fill_ended(&mut view, past),
            (None, Some(leg)) => self.fill_on_the_road(&mut view, leg, forecast),
            (None, None) => {}
        }
        let dates = Dates::of(&moment.settings);
        (view.date, view.moon) = (dates.in_full(view.day), dates.moon(view.day));
        view
    }

    fn fill_ended(&self, view: &mut PlayerView, past: &Past) {
        view.is_exploring = past.ending == Ending::Explored;
        view.title = if view.is_exploring { titles::past(past) } else { title(&past.from, &past.to) };
        view.stand = match past.ending {
            Ending::Arrived | Ending::Explored => Stand::Arrived,
            Ending::Abandoned => Stand::Abandoned,
        };
        let state = self.campaign.state();
        if state.last_ended() == Some(past) && state.live.clock > past.ended {
            view.ended = Dates::of(&state.settings).day(past.last_day());
        } else {
            view.day = past.last_day();
        }
        view.quarters = past.quarters_behind();
        view.travelled = self.looks(past.route.iter().rev().skip(past.stretches_unseen).rev());
    }

    fn fill_on_the_road(&self, view: &mut PlayerView, leg: &OpenLeg, forecast: Option<String>) {
        let moment = self.campaign.moment();
        let plan = &moment.plan;
        view.is_exploring = plan.is_exploring();
        view.title = if view.is_exploring { titles::plan(plan) } else { title(&plan.from, &plan.to) };
        view.stand = Stand::OnTheRoad;
        let here = &leg.reached;
        view.place = moment.here().into();
        view.weather = Some(moment.settings.climates.counts_as(leg.sky.kind));
        view.weather_name = weather::name(leg.sky.kind, &moment.settings).into();
        view.quarters = plan.quarters_behind();
        view.travelled = self.looks(plan.behind.iter().chain(Some(here).filter(|here| !plan.has_entered(here.id))));
        if self.reveals(Secret::RoadAhead) {
            view.ahead = self.looks(plan.ahead.iter());
        }
        let revealed = Secret::ALL.into_iter().filter(|&secret| self.reveals(secret));
        view.facts.extend(revealed.filter_map(|secret| self.fact(secret, forecast.as_deref())));
    }

    fn looks<'s>(&self, stretches: impl Iterator<Item = &'s Stretch>) -> Vec<TerrainId> {
        let settings = &self.campaign.state().settings;
        let mut looks: Vec<_> = stretches.map(|stretch| settings.terrain(stretch.terrain).look).collect();
        looks.dedup();
        looks.split_off(looks.len().saturating_sub(LOOKS_SHOWN))
    }

    fn fact(&self, secret: Secret, forecast: Option<&str>) -> Option<String> {
        let moment = self.campaign.moment();
        let listed = |lead: &str, items: Vec<String>, separator| {
            (!items.is_empty()).then(|| format!("{lead}: {}", items.join(separator)))
        };
        match secret {
            Secret::Dcs => status::dcs(moment),
            // These would tell a lost party where it really is.
            Secret::JourneyHp | Secret::RoadAhead | Secret::Forecast if moment.plan.is_exploring() => None,
            Secret::JourneyHp => status::pool(moment).or_else(|| Some(words::capitalised(&status::left(moment)))),
            Secret::Danger => {
                let underfoot = moment.leg.as_ref().filter(|leg| leg.course.is_some()).map(|leg| &leg.reached);
                underfoot.or(moment.stretch.as_ref()).map(|it| format!("Danger: {}", it.danger.name().to_lowercase()))
            }
            Secret::RoadAhead => {
                let settings = &moment.settings;
                let stretch = |it: &Stretch| format!("{} ({})", it.title(settings), amounts::route([it], settings));
                listed("Ahead", moment.plan.ahead.iter().take(ITEMS_LISTED).map(stretch).collect(), ", ")
            }
            Secret::PlannedEvents => {
                let texts = moment
                    .planned
                    .iter()
                    .filter(|it| !it.is_thread())
                    .map(|it| &it.event.read)
                    .filter(|text| !text.is_empty());
                listed("To come", texts.take(ITEMS_LISTED).map(|text| words::shortened(text, 60)).collect(), "; ")
            }
            Secret::Forecast => forecast.map(Into::into),
            Secret::Notes => None,
        }
    }
}
