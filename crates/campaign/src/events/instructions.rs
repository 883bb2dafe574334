//! Calls to a table that are made in words: "Roll twice on Salvage", "see the Cargo table", "Roll again".

use super::words::{Word, span, words};
use super::{Formula, Sum};
use std::collections::HashMap;
use std::ops::Range;

const MOST_WORDS_IN_NAME: usize = 8;
const ROLLS: &str = "roll rolls reroll rolling draw";
/// These make a call only with the word "table", since "you see wolves" is none.
const POINTERS: &str = "see use consult go refer";
const FILLERS: &str = "a an again once twice thrice two three four times more also and or then to up instead";
/// These may follow a call and add nothing that Waymark does not do.
const REMARKS: &str = "combine combining use using keep both results result rolls ignore ignoring rerolling further \
                       duplicates this these of on table";
const CONDITIONS: &str = "if when whenever unless should must may can chance";
/// With one of these, "roll twice" is about some other roll.
const OTHER_ROLLS: &str = "higher lower highest lowest better worse advantage disadvantage damage save for each every";

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Table(String),
    /// As the text names it.
    Missing(String),
    /// The row's own table.
    Same,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub target: Target,
    pub times: Sum,
    /// Where the text names the table.
    pub named_at: Option<Range<usize>>,
}

/// A sentence that makes calls.
#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub calls: Vec<Call>,
    /// From its first word to its last.
    pub sentence: Range<usize>,
    /// The words that say nothing more once the calls are followed. `None` if the GM still needs them.
    pub spent: Option<Range<usize>>,
}

/// The tables that can be called, by the words that a sentence may use for each.
pub struct TableNames(HashMap<Vec<String>, String>);

fn lowered(word: &Word) -> String {
    word.text.chars().flat_map(char::to_lowercase).collect()
}

/// In lower case, without what a call may add or leave out.
fn key(name: &str) -> Vec<String> {
    let is_spare = |word: &Word| word.is_among("the table") || Formula::parse(word.text).is_some();
    words(name).iter().filter(|word| !is_spare(word)).map(lowered).collect()
}

impl TableNames {
    /// Of two with the same words, the first is called.
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut by_words = HashMap::new();
        for name in names {
            // "Table 2: Salvage" is called by either half.
            for part in [name].into_iter().chain(name.split(':')) {
                by_words.entry(key(part)).or_insert_with(|| name.to_owned());
            }
        }
        by_words.remove(&Vec::new());
        Self(by_words)
    }

    pub fn meant_by(&self, name: &str) -> Option<&str> {
        self.0.get(&key(name)).map(String::as_str)
    }

    /// The longest name that these words start with, and how many it takes.
    fn leading(&self, words: &[Word]) -> Option<(&str, usize)> {
        let lowered: Vec<String> = words.iter().take(MOST_WORDS_IN_NAME).map(lowered).collect();
        (1..=lowered.len()).rev().find_map(|length| Some((self.0.get(&lowered[..length])?.as_str(), length)))
    }
}

/// `names` is asked for only if the text has a word that could start a call.
pub fn instructions<'a>(text: &str, names: &dyn Fn() -> &'a TableNames) -> Vec<Instruction> {
    let all = words(text);
    if !all.iter().any(|word| word.is_among(ROLLS) || word.is_among(POINTERS)) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for sentence in all.chunk_by(|_, next| !next.gap.contains(['.', ';', '!', '?', ')', '\n'])) {
        let significant: Vec<Word> = sentence.iter().filter(|word| !word.is_among("the")).cloned().collect();
        let reader = Reader { text, names: names(), words: &significant, calls: Vec::new(), order: None, start: None };
        found.extend(reader.read(span(sentence)));
    }
    found
}

/// What has been said since a verb such as "roll".
struct Order {
    /// The verb's place in the sentence.
    verb: usize,
    is_roll: bool,
    /// A table's name may come next.
    is_aimed: bool,
    times: Option<Sum>,
    has_called: bool,
}

struct Reader<'a> {
    text: &'a str,
    names: &'a TableNames,
    words: &'a [Word<'a>],
    calls: Vec<Call>,
    order: Option<Order>,
    /// The place of the first verb that led to a call.
    start: Option<usize>,
}

impl Reader<'_> {
    fn read(mut self, sentence: Range<usize>) -> Option<Instruction> {
        let mut at = 0;
        let mut is_all_said = true;
        while let Some(word) = self.words.get(at) {
            let taken = self.take_name(at).or_else(|| self.take_times(at)).or_else(|| self.take_small_word(at));
            if taken.is_none() {
                self.close_order();
            }
            let is_understood = (taken.is_some() || word.is_among(REMARKS)) && !word.is_among("or");
            is_all_said &= is_understood || self.start.is_none();
            at += taken.unwrap_or(1);
        }
        self.close_order();
        let start = self.start?;
        let is_spent = is_all_said && self.opens_a_clause(start) && !self.has(CONDITIONS);
        let joiners = self.words[..start].iter().rev().take_while(|word| word.is_among("and then")).count();
        Some(Instruction { spent: is_spent.then(|| span(&self.words[start - joiners..])), calls: self.calls, sentence })
    }

    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| word.is_among(list))
    }

    fn opens_a_clause(&self, at: usize) -> bool {
        at == 0 || !self.words[at].runs_on() || self.words[at - 1].is_among("and then")
    }

    fn call(&mut self, target: Target, named_at: Option<Range<usize>>) {
        let Some(order) = &mut self.order else { return };
        order.has_called = true;
        self.start.get_or_insert(order.verb);
        self.calls.push(Call { target, times: order.times.clone().unwrap_or(Sum::number(1)), named_at });
    }

    /// "Roll twice" with no table is for the row's own.
    fn close_order(&mut self) {
        if let Some(Order { verb, is_roll: true, is_aimed: false, times: Some(_), has_called: false }) = self.order
            && self.opens_a_clause(verb)
            && !self.has(CONDITIONS)
            && !self.has(OTHER_ROLLS)
        {
            self.call(Target::Same, None);
        }
        self.order = None;
    }

    /// Each `take_` gives how many words it has understood.
    fn take_name(&mut self, at: usize) -> Option<usize> {
        let order = self.order.as_ref()?;
        let rest = &self.words[at..];
        let is_before_table = |length: usize| rest.get(length).is_some_and(|word| word.is_among("table chart"));
        let known = self.names.leading(rest).filter(|&(_, length)| order.is_aimed || is_before_table(length));
        let may_name = order.is_aimed && order.is_roll && !rest[0].is_among(FILLERS) && !is_before_table(0);
        let is_title = |word: &Word| word.text.starts_with(char::is_uppercase);
        let titled =
            (order.verb == 0 && rest.len() <= MOST_WORDS_IN_NAME && rest.iter().all(is_title)).then_some(rest.len());
        let mut runs = (1..=MOST_WORDS_IN_NAME).take_while(|&length| rest.get(length).is_some_and(Word::runs_on));
        let written = runs.find(|&length| is_before_table(length)).or(titled).filter(|_| may_name);
        // "The Dead Explorer table" is not the table called "Dead".
        let is_longer =
            |length: usize| written.is_some_and(|all| rest[length.min(all)..all].iter().all(is_title) && all > length);
        let (target, length) = match (known, written) {
            (Some((name, length)), _) if !is_longer(length) => (Target::Table(name.into()), length),
            (_, Some(1)) if rest[0].is_among("this same") => (Target::Same, 1),
            (_, Some(length)) if !order.has_called || is_title(&rest[0]) => {
                (Target::Missing(self.text[span(&rest[..length])].into()), length)
            }
            _ => return None,
        };
        self.call(target, Some(span(&rest[..length])));
        Some(length)
    }

    /// "Twice", "three times", "1d4 + 1 times".
    fn take_times(&mut self, at: usize) -> Option<usize> {
        let order = self.order.as_mut()?;
        let word = &self.words[at];
        let is_times = |place: usize| self.words.get(place).is_some_and(|next| next.is_among("times more"));
        let (times, length) = match (word.place_in("once twice thrice"), word.place_in("one two three four five six")) {
            (Some(times), _) => (Sum::number(times), 1),
            (_, Some(times)) if is_times(at + 1) => (Sum::number(times), 1),
            _ if word.is_among("again") => (order.times.take().unwrap_or(Sum::number(1)), 1),
            _ => {
                let (sum, rest) = Sum::read(&self.text[word.start..])?;
                let length = self.words[at..].partition_point(|it| it.start < self.text.len() - rest.len());
                is_times(at + length).then_some((sum, length))?
            }
        };
        order.times = Some(times);
        Some(length)
    }

    fn take_small_word(&mut self, at: usize) -> Option<usize> {
        let word = &self.words[at];
        let is_number = word.text.parse::<u8>().is_ok() || Formula::parse(word.text).is_some();
        match &mut self.order {
            _ if word.is_among(ROLLS) || word.is_among(POINTERS) => {
                self.close_order();
                let times = word.is_among("reroll").then(|| Sum::number(1));
                self.order =
                    Some(Order { verb: at, is_roll: word.is_among(ROLLS), is_aimed: false, times, has_called: false });
            }
            Some(order) if word.is_among("on from") => order.is_aimed = order.is_roll,
            Some(order) if word.is_among("table chart") => order.is_aimed = true,
            Some(_) if is_number || word.is_among(FILLERS) => {}
            _ => return None,
        }
        Some(1)
    }
}
