//! Which part of the reducer carries out each command. They are in three lists, one for each of the app's wasm files,
//! so that an earlier file can leave out the code for a later one's.

use super::Reducer;
use crate::extras::{Extras, NOT_LOADED};
use crate::limits::Checked;
use crate::{Command, State};

/// How much of the reducer is at hand.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub carry_out: fn(&mut Reducer, Command) -> Checked,
    /// A state, and the last that passed.
    pub check: fn(&State, &State) -> Checked,
    pub settle: fn(&mut Reducer) -> Checked,
    /// `None` leaves a state with those that it has.
    pub extras: Option<&'static Extras>,
}

impl Reach {
    pub const KEYPAD: Self =
        Self { carry_out: at_keypad, check: |state, _| state.check_live(), settle: |_| Ok(()), extras: None };
    pub const PLAY: Self = Self {
        carry_out: in_play,
        check: |state, last| state.check(Some(last)),
        settle: |reducer| reducer.settle(),
        extras: Some(Extras::ALL),
    };
    pub const WHOLE: Self = Self { carry_out: any, ..Self::PLAY };
}

fn at_keypad(reducer: &mut Reducer, command: Command) -> Checked {
    match command {
        Command::SetOut => reducer.set_out(),
        Command::Total(roll, total) => reducer.total(roll, total),
        Command::Enter(roll, verdict, reason) => reducer.enter(roll, verdict, &reason),
        Command::Roll(roll) => reducer.roll(roll),
        Command::RollTheRest => reducer.roll_the_rest(),
        _ => Err(NOT_LOADED),
    }
}

fn in_play(reducer: &mut Reducer, command: Command) -> Checked {
    match command {
        Command::Change(change) => reducer.change(change),
        Command::StayPut(stays) => reducer.stay_put(stays),
        Command::Boon(boon) => reducer.boon(boon),
        Command::RollOn => reducer.roll_on(),
        Command::SetOff => reducer.set_off(),
        Command::Dusk(choice) => reducer.dusk(choice),
        Command::Check(choice) => reducer.check(choice),
        Command::Scene(id, choice) => reducer.scene(id, choice),
        Command::CampOnArrival(camps) => reducer.camp_on_arrival(camps),
        Command::Night(choice) => reducer.night(choice),
        Command::Fate(who, fate) => reducer.fate(who, fate),
        Command::GoShort(hardships) => reducer.go_short(hardships),
        Command::CutShort(how) => reducer.cut_short(how),
        _ => at_keypad(reducer, command),
    }
}

fn any(reducer: &mut Reducer, command: Command) -> Checked {
    match command {
        Command::Rename(name) => reducer.state.live.name = name.trim().into(),
        Command::Settings(settings) => reducer.change_settings(*settings)?,
        Command::Calendar(calendar) => reducer.set_calendar(calendar.map(|it| *it))?,
        Command::Reveal(secret, revealed) => reducer.state.live.revealed.set(secret, revealed),
        Command::Recruit(characters) => reducer.recruit(characters)?,
        Command::Plan(edit) => reducer.edit_plan(edit)?,
        Command::Route(edit) => reducer.edit_route(edit)?,
        Command::TakeWay { way, passed_by } => reducer.take_way(&way, &passed_by)?,
        Command::RollHitPoints(id) => reducer.roll_hit_points(id)?,
        Command::Reverse(past) => reducer.reverse(past)?,
        Command::Order(order) => reducer.order(order)?,
        Command::BestCrews => reducer.assign_best_crews()?,
        Command::Tune(tuning) => reducer.tune(tuning)?,
        Command::RestoreWrittenRules => reducer.restore_written_rules()?,
        Command::Explore(choice) => reducer.explore(choice)?,
        Command::Sky(sky) => reducer.inputs()?.sky = sky,
        Command::WeatherOn(day, weather) => reducer.choose_weather(day, weather)?,
        Command::Terrain(terrain) => reducer.correct_terrain(terrain)?,
        Command::Rule(rolls, ruling, reason) => reducer.rule(&rolls, ruling, &reason)?,
        Command::PlanEvent(planned) => reducer.plan_event(planned)?,
        Command::RemoveEvent(id) => reducer.remove_event(id)?,
        Command::Note(edit) => reducer.edit_note(edit)?,
        Command::Retell(mark, change) => reducer.retell(mark, change)?,
        Command::EndEvening => reducer.end_evening(),
        Command::AddTables(tables) => reducer.add_tables(tables),
        Command::EditTable(table) => reducer.edit_table(table)?,
        Command::RemoveTable(id) => reducer.remove_table(id)?,
        Command::RollTable(table, throw) => reducer.roll_table(table, throw)?,
        Command::PutCreature(creature) => reducer.put_creature(creature),
        Command::RemoveCreature(id) => reducer.remove_creature(id)?,
        Command::OpenMap(map) => reducer.open_map(map)?,
        Command::EditMap(map) => reducer.edit_map(map)?,
        Command::RedrawMap(map) => reducer.redraw_map(map)?,
        Command::PartyIsAt(hex) => reducer.place_party(hex)?,
        Command::PutSites(sites) => reducer.put_sites(sites)?,
        Command::RemoveSites(ids) => reducer.remove_sites(&ids),
        Command::MarkVisited(id, is_visited) => reducer.mark_visited(id, is_visited)?,
        Command::Paint(hexes, paint) => reducer.paint(&hexes, &paint)?,
        Command::Together(_) => reducer.apply(command)?,
        Command::Change(_)
        | Command::StayPut(_)
        | Command::SetOut
        | Command::Total(..)
        | Command::Enter(..)
        | Command::Roll(_)
        | Command::RollTheRest
        | Command::RollOn
        | Command::SetOff
        | Command::Dusk(_)
        | Command::Boon(_)
        | Command::Check(_)
        | Command::Scene(..)
        | Command::CampOnArrival(_)
        | Command::Night(_)
        | Command::Fate(..)
        | Command::GoShort(_)
        | Command::CutShort(_) => in_play(reducer, command)?,
    }
    Ok(())
}
