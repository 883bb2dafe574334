//! Whether a command may be carried over to a campaign that someone else has changed in the meantime.

use crate::party::Change;
use crate::{Campaign, Command, NoteEdit};

fn same<'a, T: PartialEq>(both: [&'a Campaign; 2], pick: impl Fn(&'a Campaign) -> T) -> bool {
    pick(both[0]) == pick(both[1])
}

impl Command {
    /// Whether what it answers, or replaces, is in `now` as it was in the campaign that it was `meant_for`.
    pub fn means_the_same(&self, meant_for: &Campaign, now: &Campaign) -> bool {
        let both = [meant_for, now];
        match self {
            Self::Together(commands) => commands.iter().all(|command| command.means_the_same(meant_for, now)),
            Self::Rename(_)
            | Self::Plan(_)
            | Self::Reveal(..)
            | Self::WeatherOn(..)
            | Self::AddTables(_)
            | Self::Note(NoteEdit::Add { .. }) => true,
            Self::Note(NoteEdit::Change { id, .. } | NoteEdit::Remove(id)) => same(both, |it| it.state().note(*id)),
            Self::PlanEvent(planned) => same(both, |it| it.state().planned_event(planned.id)),
            Self::RemoveEvent(id) => same(both, |it| it.state().planned_event(*id)),
            Self::EditTable(table) => same(both, |it| it.state().table(table.id)),
            Self::RemoveTable(id) => same(both, |it| it.state().table(*id)),
            Self::RollTable(..) => same(both, |it| it.state().loose_roll()),
            Self::PutCreature(_) | Self::RemoveCreature(_) => same(both, |it| &it.state().creatures),
            Self::Settings(_) | Self::Calendar(_) => same(both, |it| &it.state().settings),
            Self::OpenMap(_) | Self::EditMap(_) | Self::RedrawMap(_) => same(both, |it| &it.state().map),
            Self::Paint(..) | Self::PartyIsAt(_) => same(both, |it| it.state().map.as_ref().map(|map| map.id)),
            Self::PutSites(_) | Self::RemoveSites(_) | Self::MarkVisited(..) => {
                same(both, |it| (&it.state().sites, it.state().map.as_ref().map(|map| (map.id, map.layout))))
            }
            Self::Change(Change::Refit(_) | Change::LevelUp(..) | Change::Followers(_) | Change::Rest(_))
            | Self::Recruit(_) => same(both, |it| &it.moment().party),
            Self::Change(Change::StayInTown(_)) => same(both, |it| it.moment().clock),
            Self::Change(_) => true,
            Self::Retell(..) => same(both, |it| (it.state().live.pages, &it.moment().pages, &it.state().retold)),
            Self::Route(_) | Self::TakeWay { .. } | Self::RollHitPoints(_) | Self::Reverse(_) => {
                same(both, |it| &it.moment().plan)
            }
            Self::Tune(_) | Self::RestoreWrittenRules => {
                same(both, |it| (&it.moment().plan, &it.moment().party, &it.state().settings))
            }
            Self::Order(_)
            | Self::BestCrews
            | Self::StayPut(_)
            | Self::SetOut
            | Self::Sky(_)
            | Self::EndEvening
            | Self::Terrain(_)
            | Self::Total(..)
            | Self::Enter(..)
            | Self::Roll(_)
            | Self::RollTheRest
            | Self::RollOn
            | Self::SetOff
            | Self::Explore(_)
            | Self::Dusk(_)
            | Self::Rule(..)
            | Self::Boon(_)
            | Self::Check(_)
            | Self::Scene(..)
            | Self::CampOnArrival(_)
            | Self::Night(_)
            | Self::Fate(..)
            | Self::GoShort(_)
            | Self::CutShort(_) => same(both, |it| {
                let scenes = it.moment().leg.as_ref().map(|leg| (&leg.scenes, &leg.checks));
                (it.state().live.pages, it.moment().question(), scenes, &it.moment().plan.exploration)
            }),
        }
    }
}
