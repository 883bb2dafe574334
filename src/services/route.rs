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

struct Naming {
    fragment: &'static str,
    title: &'static str,
    icon: &'static str,
}

impl Screen {
    const ALL: [Self; 14] = [
        Self::Plan,
        Self::Travel,
        Self::Party,
        Self::Map,
        Self::Journal,
        Self::Events,
        Self::Share,
        Self::Players,
        Self::Handout,
        Self::Campaigns,
        Self::Settings,
        Self::Help,
        Self::Start,
        Self::Calendar,
    ];

    fn naming(self) -> Naming {
        let named = |fragment, title, icon| Naming { fragment, title, icon };
        match self {
            Self::Plan => named("#/plan", "Plan", "route"),
            Self::Travel => named("#/travel", "Travel", "footprints"),
            Self::Party => named("#/party", "Party", "users"),
            Self::Map => named("#/map", "Map", "map"),
            Self::Journal => named("#/journal", "Journal", "book-open"),
            Self::Events => named("#/events", "Events", "scroll-text"),
            Self::Share => named("#/share", "Share", "qr-code"),
            Self::Players => named("#/players", "Players’ view", "eye"),
            Self::Handout => named("#/handout", "Rules handout", "printer"),
            Self::Campaigns => named("#/campaigns", "Campaigns", "library"),
            Self::Settings => named("#/settings", "Settings", "settings"),
            Self::Help => named("#/help", "Help", "circle-question-mark"),
            Self::Start => named("#/start", "New campaign", "plus"),
            Self::Calendar => named("#/calendar", "Calendar", "calendar"),
        }
    }

    pub fn fragment(self) -> &'static str {
        self.naming().fragment
    }

    pub fn title(self) -> &'static str {
        self.naming().title
    }

    pub fn icon(self) -> &'static str {
        self.naming().icon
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
        Self::Screen(Screen::ALL.into_iter().find(|screen| screen.fragment() == fragment).unwrap_or(Screen::Travel))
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
