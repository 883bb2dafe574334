//! The GM's own material: notes, tables and creatures.

use super::Reducer;
use crate::events::EventTable;
use crate::journal::{Anchor, Note, Remark};
use crate::limits::{Checked, Refusal};
use crate::{Creature, CreatureId, NoteEdit, NoteId, RowId, TableId, are_namesakes};
use std::collections::HashSet;
use std::sync::Arc;

impl Reducer<'_> {
    pub(super) fn edit_note(&mut self, edit: NoteEdit) -> Checked {
        match edit {
            NoteEdit::Add { text, is_public, past } => self.add_note(text.trim(), is_public, past)?,
            NoteEdit::Change { id, text, is_public } => {
                Note::check_text(&text)?;
                let at = self.place_of_note(id)?;
                let note = &mut Arc::make_mut(&mut self.state.notes)[at];
                note.text = text.trim().into();
                note.is_public = is_public;
            }
            NoteEdit::Remove(id) => {
                let at = self.place_of_note(id)?;
                Arc::make_mut(&mut self.state.notes).remove(at);
            }
        }
        Ok(())
    }

    fn place_of_note(&self, id: NoteId) -> Checked<usize> {
        self.state.notes.iter().position(|note| note.id == id).ok_or(Refusal::Gone)
    }

    fn add_note(&mut self, text: &str, is_public: bool, past: Option<usize>) -> Checked {
        Note::check_text(text)?;
        let id = self.state.live.ids.note();
        let anchor = match past {
            Some(at) => {
                Anchor::EndOfPage(self.state.past.get(at).and_then(|it| it.pages.clone().last()).ok_or(Refusal::Gone)?)
            }
            None if self.moment.leg.is_none() => Anchor::NextJourney,
            None => self.remark(Remark::Note(id)).map(|()| Anchor::Marked)?,
        };
        Arc::make_mut(&mut self.state.notes).push(Note { id, text: text.into(), is_public, anchor });
        Ok(())
    }

    pub(super) fn add_tables(&mut self, tables: Vec<EventTable>) {
        for table in tables {
            let id = self.state.live.ids.table();
            self.keep_table(EventTable { id, ..table });
        }
    }

    pub(super) fn edit_table(&mut self, table: EventTable) -> Checked {
        let (old, new) = (self.state.table(table.id).ok_or(Refusal::Gone)?.name.clone(), table.name.clone());
        let names = (old != new).then(|| self.state.table_names(self.library));
        self.keep_table(table);
        // Calls go by name, so they follow a table to its new one, unless another still has the old.
        let Some(names) = names.filter(|_| self.state.tables.iter().all(|it| !are_namesakes(&it.name, &old))) else {
            return Ok(());
        };
        for table in &mut self.state.tables {
            let mut renamed = EventTable::clone(table);
            renamed.rows.iter_mut().for_each(|row| row.follow_renaming(&old, &new, &names));
            if renamed != **table {
                *table = Arc::new(renamed);
            }
        }
        Ok(())
    }

    pub(super) fn remove_table(&mut self, id: TableId) -> Checked {
        self.state.table(id).ok_or(Refusal::Gone)?;
        self.state.set_table(id, None);
        Ok(())
    }

    pub(super) fn put_creature(&mut self, mut creature: Creature) {
        let creatures = Arc::make_mut(&mut self.state.creatures);
        creatures.retain(|other| other.id != creature.id && !are_namesakes(&other.name, &creature.name));
        if creature.id == CreatureId::default() {
            creature.id = self.state.live.ids.creature();
        }
        creatures.insert(creatures.partition_point(|other| other.id < creature.id), creature);
    }

    pub(super) fn remove_creature(&mut self, id: CreatureId) -> Checked {
        let at = self.state.creatures.iter().position(|creature| creature.id == id).ok_or(Refusal::Gone)?;
        Arc::make_mut(&mut self.state.creatures).remove(at);
        Ok(())
    }

    /// Gives each row an id, if it has none that is its own.
    fn keep_table(&mut self, mut table: EventTable) {
        let mut taken = HashSet::from([RowId::default()]);
        for row in table.rows.iter_mut().filter(|row| !taken.insert(row.id)) {
            row.id = self.state.live.ids.row();
        }
        self.state.set_table(table.id, Some(Arc::new(table)));
    }
}
