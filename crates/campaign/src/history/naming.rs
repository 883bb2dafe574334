//! Which [`Action`] a command is.

use super::{Action, ActionKind};
use crate::events::Event;
use crate::explore::Bound;
use crate::leg::{DuskChoice, Scene};
use crate::party::{Change, Order};
use crate::{Command, ExploreChoice, Moment, NightChoice, NoteEdit, PlanEdit, RouteEdit, SceneChoice, Settings, State};
use rules::{LegStep, Rest};

/// An event with no title goes by so many characters of its text.
const OPENING_CHARACTERS: usize = 80;

impl ActionKind {
    fn on(self, subject: &str) -> Action {
        Action { kind: self, subject: subject.into() }
    }

    fn on_event(self, event: Option<&Event>) -> Action {
        let name = event.map_or("", Event::heading);
        Action { kind: self, subject: name.chars().take(OPENING_CHARACTERS).collect() }
    }
}

impl From<ActionKind> for Action {
    fn from(kind: ActionKind) -> Self {
        kind.on("")
    }
}

impl Action {
    /// `state` and `moment` are as the command finds them.
    pub(crate) fn of(command: &Command, state: &State, moment: &Moment) -> Self {
        use ActionKind as Kind;
        let names = moment.names();
        match command {
            Command::Rename(_) => Kind::Rename.into(),
            Command::Settings(settings) => of_settings(&state.settings, settings).into(),
            Command::Calendar(_) => Kind::Calendar.into(),
            Command::Reveal(..) => Kind::Reveal.into(),
            Command::Change(change) => of_change(change, moment),
            Command::Recruit(_) => Kind::Recruit.into(),
            Command::Plan(edit) => of_plan(edit).into(),
            Command::Route(edit) => of_route(edit, moment),
            Command::TakeWay { .. } | Command::Reverse(_) => Kind::Route.into(),
            Command::RollHitPoints(id) => Kind::EditStretch.on(stretch_title(*id, moment)),
            Command::Order(Order::Pace(_)) => Kind::Pace.into(),
            Command::Order(Order::LegDays(_)) => Kind::LegLength.into(),
            Command::Order(Order::Crew(..) | Order::Forage(..)) | Command::BestCrews => Kind::Jobs.into(),
            Command::Tune(_) => Kind::Tune.into(),
            Command::RestoreWrittenRules => Kind::WrittenRules.into(),
            Command::StayPut(true) => Kind::StayPut.into(),
            Command::StayPut(false) => Kind::TravelAfterAll.into(),
            Command::SetOut => Kind::SetOut.into(),
            Command::Explore(choice) => of_exploring(*choice).into(),
            Command::Sky(_) | Command::WeatherOn(..) => Kind::Weather.into(),
            Command::Terrain(_) => Kind::Ground.into(),
            Command::Total(roll, _) | Command::Enter(roll, ..) | Command::Roll(roll) => match moment.record(*roll) {
                Some(_) => Kind::Correction(roll.step).on(names.of(roll.who)),
                None => Kind::Roll(roll.step).on(names.of(roll.who)),
            },
            Command::RollTheRest => Kind::Rolls.into(),
            Command::RollOn => Kind::RollOn.into(),
            Command::SetOff => Kind::SetOff.into(),
            Command::Dusk(DuskChoice::MarchAnHour) => Kind::MarchOn.into(),
            Command::Dusk(DuskChoice::MakeCamp) => Kind::MakeCamp.into(),
            Command::Rule(rolls, ..) => Kind::Ruling(rolls.first().map_or(LegStep::Travel, |roll| roll.step)).into(),
            Command::Boon(_) => Kind::Boon.into(),
            Command::Check(_) => Kind::Check.into(),
            Command::Scene(id, choice) => {
                of_scene(choice).on_event(moment.scene(*id).and_then(Scene::as_rolled).as_ref())
            }
            Command::CampOnArrival(true) => Kind::CampFirst.into(),
            Command::CampOnArrival(false) | Command::CutShort(_) => Kind::EndJourney.into(),
            Command::Night(NightChoice::Done) => Kind::EndLeg.into(),
            Command::Night(_) => Kind::NightChoice.into(),
            Command::Fate(who, _) => Kind::Fate.on(names.of(*who)),
            Command::GoShort(_) => Kind::GoShort.into(),
            Command::PlanEvent(planned) => Kind::PlanEvent.on_event(Some(&planned.event)),
            Command::RemoveEvent(id) => Kind::RemoveEvent.on_event(state.planned_event(*id).map(|it| &it.event)),
            Command::Note(NoteEdit::Add { .. }) => Kind::AddNote.into(),
            Command::Note(NoteEdit::Change { .. }) => Kind::EditNote.into(),
            Command::Note(NoteEdit::Remove(_)) => Kind::RemoveNote.into(),
            Command::Retell(..) => Kind::Retell.into(),
            Command::EndEvening => Kind::EndEvening.into(),
            Command::AddTables(_) => Kind::AddTables.into(),
            Command::EditTable(table) => Kind::EditTable.on(&table.name),
            Command::RemoveTable(id) => Kind::RemoveTable.on(state.table(*id).map_or("", |table| &table.name)),
            Command::RollTable(..) => Kind::RollTable.into(),
            Command::PutCreature(creature) => Kind::EditCreature.on(&creature.name),
            Command::RemoveCreature(id) => {
                Kind::RemoveCreature.on(state.creatures.iter().find(|it| it.id == *id).map_or("", |it| &it.name))
            }
            Command::OpenMap(Some(_)) => Kind::OpenMap.into(),
            Command::OpenMap(None) => Kind::RemoveMap.into(),
            Command::EditMap(_) | Command::RedrawMap(_) => Kind::EditMap.into(),
            Command::PartyIsAt(_) => Kind::PlaceParty.into(),
            Command::PutSites(sites) if sites.len() > 1 => Kind::Key.into(),
            Command::PutSites(_) | Command::RemoveSites(_) | Command::MarkVisited(..) => Kind::EditSite.into(),
            Command::Paint(..) => Kind::Paint.into(),
            Command::Together(commands) => match &commands[..] {
                [Command::Enter(..), _, ..] => Kind::Rolls.into(),
                [.., last] => Self::of(last, state, moment),
                [] => Kind::Route.into(),
            },
        }
    }
}

fn of_settings(old: &Settings, new: &Settings) -> ActionKind {
    let only_the_measure = Settings { measure: new.measure, hex: new.hex, ..old.clone() };
    let draws = |it: &Settings| (it.mix, it.built_in_events, it.rulebook.events_in_three_checks);
    if old.terrains != new.terrains || old.removed_terrains != new.removed_terrains {
        ActionKind::Terrains
    } else if old.condition_names != new.condition_names
        || old.removed_conditions != new.removed_conditions
        || old.rulebook.conditions() != new.rulebook.conditions()
    {
        ActionKind::Conditions
    } else if old.rulebook.encounters != new.rulebook.encounters || old.gm_rolls_checks != new.gm_rolls_checks {
        ActionKind::EncounterChecks
    } else if draws(old) != draws(new) {
        ActionKind::EventMix
    } else if (old.tone, old.is_narration_off) != (new.tone, new.is_narration_off) {
        ActionKind::Tone
    } else if old.transports != new.transports {
        ActionKind::Transports
    } else if old.climates != new.climates {
        ActionKind::Climates
    } else if only_the_measure == *new {
        ActionKind::Measure
    } else {
        ActionKind::HouseRules
    }
}

fn of_change(change: &Change, moment: &Moment) -> Action {
    use ActionKind as Kind;
    let (kind, who) = match *change {
        Change::Join(ref character) => return Kind::Join.on(&character.sheet.name),
        Change::Refit(ref character) => (Kind::Sheet, Some(character.id)),
        Change::LevelUp(who, _) => (Kind::LevelUp, Some(who)),
        Change::Leave(who) => (Kind::Leave, Some(who)),
        Change::Present(who, false) => (Kind::SitOut, Some(who)),
        Change::Present(who, true) => (Kind::Rejoin, Some(who)),
        Change::HitDie(who, ..) => (Kind::HitDice, Some(who)),
        Change::Spend(who, ..) => (Kind::Resource, Some(who)),
        Change::Exhaust(who, _) => (Kind::Exhaustion, who),
        Change::Give(who, _) => (Kind::Condition, who),
        Change::End(who, _) | Change::Extend(who, _) => (Kind::Condition, Some(who)),
        Change::Rest(Rest::Short) => (Kind::ShortRest, None),
        Change::Rest(Rest::Long) => (Kind::LongRest, None),
        Change::Rest(Rest::Settlement) => (Kind::SettlementRest, None),
        Change::StayInTown(_) => (Kind::StayInTown, None),
        Change::Restock { .. } | Change::Count { .. } | Change::TrackSupplies(_) => (Kind::Supplies, None),
        Change::Followers(_) => (Kind::Followers, None),
        Change::Clock(_) => (Kind::Clock, None),
        Change::SpeedShift(_) => (Kind::Speed, None),
    };
    kind.on(who.and_then(|who| moment.party.get(who)).map_or("", |character| &character.sheet.name))
}

fn of_plan(edit: &PlanEdit) -> ActionKind {
    match edit {
        PlanEdit::From(_) | PlanEdit::To(_) => ActionKind::Ends,
        PlanEdit::ToIsKnown(_) => ActionKind::Reveal,
        PlanEdit::Mode(_) => ActionKind::Mode,
        PlanEdit::Climate(_) | PlanEdit::Season(_) | PlanEdit::FixedWeather(_) => ActionKind::Climate,
        PlanEdit::Fights(_) => ActionKind::Assumptions,
        PlanEdit::Deadline(_) => ActionKind::Deadline,
    }
}

fn stretch_title(id: crate::StretchId, moment: &Moment) -> &str {
    moment.plan.ahead.iter().find(|stretch| stretch.id == id).map_or("", |stretch| stretch.title(&moment.settings))
}

fn of_route(edit: &RouteEdit, moment: &Moment) -> Action {
    match *edit {
        RouteEdit::Add(ref stretch) => ActionKind::AddStretch.on(stretch.title(&moment.settings)),
        RouteEdit::Change(id, _) | RouteEdit::Move { id, .. } | RouteEdit::SettleWithin(id) => {
            ActionKind::EditStretch.on(stretch_title(id, moment))
        }
        RouteEdit::Remove(id) => ActionKind::RemoveStretch.on(stretch_title(id, moment)),
        RouteEdit::Replace(..) | RouteEdit::Place(_) | RouteEdit::Rescale { .. } => ActionKind::Route.into(),
        RouteEdit::GoBy(..) | RouteEdit::Refit(_) => ActionKind::Transport.into(),
        RouteEdit::TurnBack => ActionKind::TurnBack.into(),
    }
}

fn of_exploring(choice: ExploreChoice) -> ActionKind {
    match choice {
        ExploreChoice::Begin => ActionKind::Explore,
        ExploreChoice::Head(Bound::Searching) => ActionKind::Search,
        ExploreChoice::Head(_) | ExploreChoice::TurnAside => ActionKind::Heading,
        ExploreChoice::MakeCamp => ActionKind::MakeCamp,
        ExploreChoice::Realise => ActionKind::Realise,
        ExploreChoice::DrawTerrain => ActionKind::Paint,
    }
}

fn of_scene(choice: &SceneChoice) -> ActionKind {
    match choice {
        SceneChoice::Played => ActionKind::PlayScene,
        SceneChoice::Later => ActionKind::PutOffScene,
        SceneChoice::Skip => ActionKind::SkipScene,
        SceneChoice::Swap | SceneChoice::Pick(..) => ActionKind::ReplaceScene,
        SceneChoice::Rewrite(_) => ActionKind::RewriteScene,
        SceneChoice::StopHere(true) => ActionKind::StopAtScene,
        SceneChoice::StopHere(false) => ActionKind::GoOnFromScene,
        SceneChoice::Ending(_) => ActionKind::SceneEnding,
        SceneChoice::BringBack(_) => ActionKind::BringBack,
    }
}
