//! Decides what players may know of a campaign. Text is the GM's unless a line here lets it through.

use super::{Patch, PlayerView, Stand};
use crate::card::Card;
use crate::chronicle::{Passage, Setting, Voice};
use crate::journal::{Writer, later_notes};
use crate::{Named, amounts, status, titles, words};
use campaign::journal::{Entry, Note, Remark, TextKind};
use campaign::leg::SceneOutcome;
use campaign::{Campaign, Destination, Ending, Library, OpenLeg, Past, Secret, Settings, Stretch};
use rules::{TerrainId, TravelMode};
use std::sync::Arc;

/// Older pages would fit neither a screen nor a link.
const RECENT_PAGES: usize = 40;
const LOOKS_SHOWN: usize = 12;
const ITEMS_LISTED: usize = 8;

pub struct Gate<'a> {
    campaign: Campaign,
    library: &'a Library,
}

/// The rules that the table plays by. The handout has no use for the terrains' DCs, and is not given them.
pub struct TableRules {
    pub(super) mode: TravelMode,
    pub(super) settings: Arc<Settings>,
    pub(super) tracks_supplies: bool,
}

fn title(from: &str, to: &Destination) -> String {
    titles::journey(from, if to.is_known { &to.name } else { "" })
}

impl<'a> Gate<'a> {
    pub fn new(campaign: &Campaign, library: &'a Library) -> Self {
        Self { campaign: campaign.as_told(), library }
    }

    /// The journey under way or, until the party sets out, the last one. `forecast` is used only if it is revealed.
    pub fn now(&self, forecast: Option<String>) -> PlayerView {
        let state = self.campaign.state();
        self.view(state.last_ended().map(|_| state.past.len() - 1), RECENT_PAGES, forecast)
    }

    /// A past journey, or the present one, with its whole story.
    pub fn whole_journey(&self, past: Option<usize>) -> PlayerView {
        self.view(past, usize::MAX, None)
    }

    pub fn table_rules(&self) -> TableRules {
        let moment = self.campaign.moment();
        let settings = Settings { terrains: Settings::default().terrains, ..Settings::clone(&moment.settings) };
        TableRules { mode: moment.plan.mode, settings: settings.into(), tracks_supplies: moment.party.supplies.tracked }
    }

    fn reveals(&self, secret: Secret) -> bool {
        self.campaign.state().live.revealed.contains(secret)
    }

    fn view(&self, past: Option<usize>, pages: usize, forecast: Option<String>) -> PlayerView {
        let (state, moment) = (self.campaign.state(), self.campaign.moment());
        let (cards, badges) = Card::all(&moment.party.characters, &moment.settings);
        // A plan says nothing to players until the party sets out on it.
        let mut view = PlayerView {
            title: titles::journey("", ""),
            stand: Stand::Preparing,
            day: moment.day,
            place: String::new(),
            weather: None,
            edition: moment.settings.rulebook.edition,
            quarters: 0,
            travelled: Vec::new(),
            ahead: Vec::new(),
            cards,
            badges,
            facts: status::supplies_left(moment).into_iter().collect(),
            story: self.story(past, pages),
            patch: state.map.as_ref().map(|map| Patch::of(map, state, moment)).unwrap_or_default(),
        };
        match (past.and_then(|at| state.past.get(at)), &moment.leg) {
            (Some(past), _) => self.fill_ended(&mut view, past),
            (None, Some(leg)) => self.fill_on_the_road(&mut view, leg, forecast),
            (None, None) => {}
        }
        view
    }

    fn fill_ended(&self, view: &mut PlayerView, past: &Past) {
        view.title = title(&past.from, &past.to);
        view.stand = match past.ending {
            Ending::Arrived => Stand::Arrived,
            Ending::Abandoned => Stand::Abandoned,
        };
        view.day = past.last_day();
        view.quarters = past.quarters_behind();
        view.travelled = self.looks(past.route.iter().rev().skip(past.stretches_unseen).rev());
    }

    fn fill_on_the_road(&self, view: &mut PlayerView, leg: &OpenLeg, forecast: Option<String>) {
        let moment = self.campaign.moment();
        let plan = &moment.plan;
        view.title = title(&plan.from, &plan.to);
        view.stand = Stand::OnTheRoad;
        let here = &leg.reached;
        view.place = here.title(&moment.settings).into();
        view.weather = Some(leg.sky.weather);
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
            Secret::JourneyHp => status::pool(moment).or_else(|| Some(words::capitalised(&status::left(moment)))),
            Secret::Danger => moment.stretch.as_ref().map(|it| format!("Danger: {}", it.danger.name().to_lowercase())),
            Secret::RoadAhead => {
                let settings = &moment.settings;
                let stretch = |it: &Stretch| format!("{} ({})", it.title(settings), amounts::route([it], settings));
                listed("Ahead", moment.plan.ahead.iter().take(ITEMS_LISTED).map(stretch).collect(), ", ")
            }
            Secret::PlannedEvents => {
                let texts = moment.planned.iter().map(|it| &it.event.read).filter(|text| !text.is_empty());
                listed("To come", texts.take(ITEMS_LISTED).map(|text| words::shortened(text, 60)).collect(), "; ")
            }
            Secret::Forecast => forecast.map(Into::into),
            Secret::Notes => None,
        }
    }

    fn story(&self, past: Option<usize>, pages: usize) -> Vec<Passage> {
        let state = self.campaign.state();
        let mut story: Vec<Passage> = Vec::new();
        for (number, page) in self.campaign.pages(past, pages, self.library) {
            let setting = Setting::of(&page, page.known_place(), story.last().map(|passage| &passage.setting));
            let writer = Writer::for_page(&page, state);
            let told = page.entries.iter().flat_map(|entry| self.told(entry, &writer));
            let all = told.chain(later_notes(number, state).map(note));
            let shown =
                all.filter(|(voice, text)| !text.is_empty() && (*voice != Voice::Aside || self.reveals(Secret::Notes)));
            story.extend(shown.map(|(voice, text)| Passage { setting: setting.clone(), voice, text }));
        }
        story
    }

    /// Every kind of entry is named here, so that a new one is not shown until someone decides that it may be.
    fn told(&self, entry: &Entry, writer: &Writer) -> Vec<(Voice, String)> {
        match entry {
            Entry::Story(story) => vec![(Voice::Story, writer.story(story))],
            Entry::Narration(narration) => vec![(Voice::Story, writer.narration(narration))],
            Entry::Scene(scene) if scene.outcome == SceneOutcome::Played => {
                vec![(Voice::ReadAloud, scene.event.read.clone()), (Voice::Aside, scene.event.gm.clone())]
            }
            Entry::Remark(Remark::Note(id)) => self.campaign.state().note(*id).map(note).into_iter().collect(),
            Entry::Remark(Remark::Text(text)) => match text.kind {
                TextKind::Story => vec![(Voice::Story, text.text.clone())],
                TextKind::Event => vec![(Voice::ReadAloud, text.text.clone())],
                TextKind::Hook => vec![(Voice::Aside, text.text.clone())],
                TextKind::Roll | TextKind::Choice | TextKind::Override => Vec::new(),
            },
            Entry::Remark(Remark::Corrected { .. } | Remark::Route(_) | Remark::Mode(_) | Remark::HouseRules)
            | Entry::SetOut { .. }
            | Entry::Step(_)
            | Entry::Checks(_)
            | Entry::Scene(_)
            | Entry::Changed(_)
            | Entry::SetAside(_)
            | Entry::Lost => Vec::new(),
        }
    }
}

fn note(note: &Note) -> (Voice, String) {
    (if note.is_public { Voice::Note } else { Voice::Aside }, note.text.clone())
}
