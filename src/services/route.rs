//! The screens, by their fragments. These are part of the public interface.

use store::link::is_link;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Plan,
    Travel,
    Party,
    Map,
    Journal,
    Events,
    Share,
    Players,
    Handout,
    Campaigns,
    Settings,
    Help,
    Start,
    Calendar,
}

const SCREENS: [(Screen, &str, &str, &str); 14] = [
    (Screen::Plan, "#/plan", "Plan", "route"),
    (Screen::Travel, "#/travel", "Travel", "footprints"),
    (Screen::Party, "#/party", "Party", "users"),
    (Screen::Map, "#/map", "Map", "map"),
    (Screen::Journal, "#/journal", "Journal", "book-open"),
    (Screen::Events, "#/events", "Events", "scroll-text"),
    (Screen::Share, "#/share", "Share", "qr-code"),
    (Screen::Players, "#/players", "Players’ view", "eye"),
    (Screen::Handout, "#/handout", "Rules handout", "printer"),
    (Screen::Campaigns, "#/campaigns", "Campaigns", "library"),
    (Screen::Settings, "#/settings", "Settings", "settings"),
    (Screen::Help, "#/help", "Help", "circle-question-mark"),
    (Screen::Start, "#/start", "New campaign", "plus"),
    (Screen::Calendar, "#/calendar", "Calendar", "calendar"),
];

impl Screen {
    pub fn fragment(self) -> &'static str {
        SCREENS[self as usize].1
    }

    pub fn title(self) -> &'static str {
        SCREENS[self as usize].2
    }

    pub fn icon(self) -> &'static str {
        SCREENS[self as usize].3
    }

    /// Start takes its place while no campaign is open.
    pub fn needs_campaign(self) -> bool {
        !matches!(self, Self::Players | Self::Campaigns | Self::Help | Self::Start)
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Route {
    Screen(Screen),
    /// The players' view of one campaign, as its whole fragment.
    PlayersOf(String),
    /// The fragment, which has not been read yet.
    Link(String),
}

const PLAYERS_OF: &str = "#/players/";

impl Route {
    pub fn players_of(campaign: &str) -> Self {
        Self::PlayersOf([PLAYERS_OF, campaign].concat())
    }

    /// The id of the campaign that it names.
    pub fn campaign(&self) -> Option<&str> {
        self.fragment().strip_prefix(PLAYERS_OF).filter(|id| !id.is_empty())
    }

    /// A fragment that names nothing is the Travel screen.
    pub fn of(fragment: &str) -> Self {
        if is_link(fragment) {
            return Self::Link(fragment.into());
        }
        if fragment.starts_with(PLAYERS_OF) {
            return Self::PlayersOf(fragment.into());
        }
        Self::Screen(SCREENS.iter().find(|it| it.1 == fragment).map_or(Screen::Travel, |it| it.0))
    }

    pub fn screen(&self) -> Option<Screen> {
        match self {
            Self::Screen(screen) => Some(*screen),
            Self::PlayersOf(_) => Some(Screen::Players),
            Self::Link(_) => None,
        }
    }

    pub fn fragment(&self) -> &str {
        match self {
            Self::Screen(screen) => screen.fragment(),
            Self::PlayersOf(fragment) | Self::Link(fragment) => fragment,
        }
    }
}
