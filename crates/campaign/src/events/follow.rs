//! Making one event of a row and of everything that it calls.

use super::calls::{Mention, RowCalls};
use super::instructions::{Call, TableNames, Target};
use super::{Drawn, Event, EventTable, Field, How, Lookup, Row, Snag, Source, Spot};
use crate::{Library, State, limits};
use rules::Dice;
use std::cell::OnceCell;
use std::ops::Range;

/// Where a result goes.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    /// It is an event in its own right, which its table says whether to read aloud.
    Whole,
    /// Its text goes into a sentence of its caller's.
    Sentence { is_heard: bool },
}

pub(crate) struct Follower<'a> {
    state: &'a State,
    library: &'a Library,
    spot: Option<Spot>,
    dice: &'a mut Dice,
    names: &'a OnceCell<TableNames>,
    /// The rows whose calls are being followed, outermost first.
    open: Vec<(&'a EventTable, &'a Row)>,
    source: Source,
    characters: usize,
}

impl<'a> Follower<'a> {
    pub fn run(
        state: &State,
        library: &Library,
        spot: Option<Spot>,
        dice: &mut Dice,
        (table, row, how): (&EventTable, Option<&Row>, How),
    ) -> Drawn {
        let names = &OnceCell::new();
        let source = Source::default();
        let mut follower = Follower { state, library, spot, dice, names, open: Vec::new(), source, characters: 0 };
        let mut event = follower.result(table, row, how, Slot::Whole).unwrap_or_default();
        if event.heading().is_empty() {
            event.title.clone_from(&table.name);
        }
        if event.cut_to_limits() {
            follower.snag(Snag::TooLong);
        }
        Drawn { event, source: Some(follower.source) }
    }

    fn snag(&mut self, snag: Snag) {
        if !self.source.snags.contains(&snag) {
            self.source.snags.push(snag);
        }
    }

    fn result(&mut self, table: &'a EventTable, row: Option<&'a Row>, how: How, slot: Slot) -> Option<Event> {
        let dice = table.dice;
        let is_card = !table.is_rolled;
        self.source.lookups.push(Lookup { table: table.name.clone(), dice, how, row: row.map(|it| it.id), is_card });
        let row = row?;
        let state = self.state;
        let library = self.library;
        let names = self.names;
        let calls = RowCalls::of(row, &|| names.get_or_init(|| state.table_names(library)));
        self.characters += row.event.read.chars().count() + row.event.gm.chars().count();
        self.open.push((table, row));
        let event = self.follow(row.event.clone(), &calls, table, slot);
        self.open.pop();
        Some(event)
    }

    fn follow(&mut self, mut event: Event, calls: &RowCalls, table: &EventTable, slot: Slot) -> Event {
        let is_heard = if let Slot::Sentence { is_heard } = slot { is_heard } else { !table.for_gm };
        let mut changes = Changes::default();
        for mention in &calls.mentions {
            self.fill_in(mention, is_heard && mention.field == Field::Read, &mut changes);
        }
        for (field, instruction) in &calls.instructions {
            let snags = self.source.snags.len();
            let results: Vec<Event> = instruction.calls.iter().flat_map(|call| self.call(call, Slot::Whole)).collect();
            let spent = instruction.spent.clone().filter(|_| !results.is_empty() && snags == self.source.snags.len());
            // A call that hangs on something is for the GM to bring in, and no instruction is read aloud.
            let is_sure = *field == Field::Read && instruction.spent.is_some();
            changes.results.extend(results.into_iter().map(|result| if is_sure { result } else { result.unheard() }));
            match spent {
                Some(spent) => changes.cut(*field, event.text(*field), spent),
                None if is_heard && *field == Field::Read => {
                    let moved = instruction.spent.clone().unwrap_or(instruction.sentence.clone());
                    changes.notes.push(format!("{}.", &event.read[moved.clone()]));
                    changes.cut(*field, &event.read, moved);
                }
                None => {}
            }
        }
        changes.results.extend(calls.unspoken.iter().flat_map(|call| self.call(call, Slot::Whole)));
        changes.edit(&mut event);
        if slot == Slot::Whole && table.for_gm {
            event = event.unheard();
        }
        changes.add_results(event, slot)
    }

    /// What players are not to hear cannot go into a sentence that they do, and follows it instead.
    fn fill_in(&mut self, mention: &Mention, is_heard: bool, changes: &mut Changes) {
        if is_heard && self.table_for(&mention.call.target).is_some_and(|table| table.for_gm) {
            return changes.results.extend(self.call(&mention.call, Slot::Whole));
        }
        let mut said = Vec::new();
        for mut result in self.call(&mention.call, Slot::Sentence { is_heard }) {
            let has_text = !result.read.is_empty() || is_heard;
            said.push(std::mem::take(if has_text { &mut result.read } else { &mut result.title }));
            changes.results.push(result);
        }
        said.retain(|text| !text.is_empty());
        if !said.is_empty() {
            changes.edits.push((mention.field, mention.at.clone(), said.join(", ")));
        }
    }

    fn table_for(&self, target: &Target) -> Option<&'a EventTable> {
        match target {
            Target::Same => self.open.last().map(|(table, _)| *table),
            Target::Table(name) => self.state.table_called(name, self.library, self.names.get()?),
            Target::Missing(_) => None,
        }
    }

    fn call(&mut self, call: &Call, slot: Slot) -> Vec<Event> {
        let mut results = Vec::new();
        for _ in 0..call.times.roll(self.dice) {
            match self.look_up(&call.target) {
                Ok((table, row, how)) => results.extend(self.result(table, row, how, slot)),
                Err(snag) => {
                    self.snag(snag);
                    break;
                }
            }
        }
        results
    }

    /// A row that is still being followed is rolled again, so "roll twice" never brings itself.
    fn look_up(&mut self, target: &Target) -> Result<(&'a EventTable, Option<&'a Row>, How), Snag> {
        let table = match (self.table_for(target), target) {
            (Some(table), _) => table,
            (None, Target::Table(name) | Target::Missing(name)) => return Err(Snag::Missing(name.clone())),
            (None, Target::Same) => unreachable!("only an open row makes calls"),
        };
        if self.open.len() > limits::CALL_DEPTH {
            return Err(Snag::TooDeep);
        } else if self.source.lookups.len() >= limits::DRAWS {
            return Err(Snag::TooManyDraws);
        } else if self.characters >= limits::TEXT {
            return Err(Snag::TooLong);
        }
        let is_free = |row: &Row| self.open.iter().all(|(_, open)| !std::ptr::eq(*open, row));
        let is_here = |row: &Row| self.spot.is_none_or(|spot| row.place.holds(&spot, &self.state.settings));
        let seen: Vec<_> = self.state.seen.rows.iter().copied().chain(self.source.cards()).collect();
        let (row, how) =
            table.turn_to_preferring(&is_here, &is_free, &seen, self.dice).ok_or_else(|| self.dead_end(table))?;
        Ok((table, row, how))
    }

    fn dead_end(&self, table: &EventTable) -> Snag {
        let round = self.open.iter().map(|(open, _)| *open).skip_while(|open| !std::ptr::eq(*open, table));
        let mut names: Vec<String> = round.map(|open| open.name.clone()).collect();
        if names.is_empty() {
            return Snag::NoRows(table.name.clone());
        }
        names.push(table.name.clone());
        Snag::Loop(names)
    }
}

/// What a row's calls do to its event. They are gathered first, since each edit moves the text after it.
#[derive(Default)]
struct Changes {
    edits: Vec<(Field, Range<usize>, String)>,
    /// Instructions that were taken out of what is read aloud.
    notes: Vec<String>,
    results: Vec<Event>,
}

impl Changes {
    /// Takes words out, with the marks that joined them to the rest.
    fn cut(&mut self, field: Field, text: &str, words: Range<usize>) {
        let (before, after) = (text[..words.start].trim_end_matches(' '), &text[words.end..]);
        let after = after.strip_prefix(')').filter(|_| before.ends_with('(')).unwrap_or(after);
        let kept = before.trim_end_matches([' ', '(', ',', ';', ':', '-', '–', '—']);
        let is_own_sentence = kept.is_empty() || kept.ends_with(['.', '!', '?', '\n']);
        let (start, after) = match is_own_sentence {
            true => (before.trim_end_matches('(').len(), after.trim_start_matches(['.', ';', '!', ')'])),
            false => (kept.len(), after),
        };
        self.edits.push((field, start..text.len() - after.len(), String::new()));
    }

    fn edit(&mut self, event: &mut Event) {
        self.edits.sort_unstable_by_key(|(_, at, _)| at.start);
        for field in [Field::Read, Field::Gm] {
            let Some(text) = event.text_mut(field) else { continue };
            let mut edited_from = text.len();
            for (_, at, new) in self.edits.iter().rev().filter(|(other, ..)| *other == field) {
                // Two cuts in a row may both claim the mark between them.
                text.replace_range(at.start..at.end.min(edited_from), new);
                edited_from = at.start;
            }
            *text = text.trim().into();
        }
    }

    fn add_results(self, mut event: Event, slot: Slot) -> Event {
        self.notes.iter().for_each(|note| add_line(&mut event.gm, note));
        let is_only_a_call = event.heading().is_empty() && self.results.len() == 1;
        for result in self.results {
            let result = if slot == Slot::Whole { result } else { result.unheard() };
            event.kind = event.kind.or(result.kind);
            add_line(&mut event.read, &result.read);
            match (result.title.as_str(), result.gm.as_str()) {
                (_, gm) if is_only_a_call => (event.title, event.gm) = (result.title.clone(), gm.into()),
                ("", line) | (line, "") => add_line(&mut event.gm, line),
                (title, gm) => add_line(&mut event.gm, &format!("{title}: {gm}")),
            }
            add_line(&mut event.ground, &result.ground);
            event.foes.resize(event.foes.len().max(result.foes.len()), String::new());
            event.foes.iter_mut().zip(&result.foes).for_each(|(foes, more)| add_line(foes, more));
        }
        event
    }
}

fn add_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

impl Event {
    /// With its text at the head of the GM's note.
    pub(super) fn unheard(mut self) -> Self {
        let mut gm = std::mem::take(&mut self.read);
        add_line(&mut gm, &self.gm);
        Self { gm, ..self }
    }
}
