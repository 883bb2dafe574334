//! Finding creatures and their numbers in one text.

use super::names::{Named, Names};
use campaign::Creature;
use campaign::events::words::{Word, span, words};
use campaign::events::{Count, Sum};
use std::ops::Range;

const MOST_WORDS_IN_NAME: usize = 3;
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";
const ARTICLES: &str = "a an the";
/// A name ends before one of these.
const SMALL_WORDS: &str = "a an the and or of in on at to by for from with without who that which is are was were has \
                           have as if but plus led near under over into each per more times x";
/// The number after one of these counts nothing.
const FIGURES: &str = "dc ac cr hp level day hex area room page p table";
/// With one of these beside its name, it is some other creature.
const RANKS: &str = "boss bosses captain captains chief chiefs chieftain chieftains warlord warlords shaman shamans \
                     lord lords king queen matriarch alpha champion champions war giant dire young elder greater lesser \
                     undead zombie zombies skeleton skeletons skeletal half winged spawn cub cubs pup pups";
/// These are no creatures, and nor is one whose name they follow.
const THINGS: &str = "cp sp ep gp pp gold silver copper platinum coin coins gem gems feet foot ft mile miles yards \
                      inches lb lbs pounds gallons round rounds minute minutes hour hours day days night nights week \
                      weeks months years level levels point points damage hp ration rations potion potions scroll \
                      scrolls dose doses barrel barrels crate crates chest chests sack sacks bottle bottles cart carts \
                      wagon wagons boat boats stones trees items pieces arrows torches tents huts graves tracks \
                      footprints prints pelt pelts hide skin egg eggs nest lair den bones skull skulls corpse corpses \
                      carcass bodies statue statues teeth feathers droppings meat mask masks";
/// The "carcass of a mammoth" is no fight.
const REMAINS: &str = "carcass corpse corpses body bodies bones remains skull statue statues tracks lair nest den";
/// These mean a creature only with a number, or by themselves.
const EVERYDAY: &str = "shadow shadows nightmare nightmares solar guard guards";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Numbering {
    /// "Wolves".
    None,
    /// "The wolf", which may be one that has been counted.
    Definite,
    /// "A wolf", or a name by itself.
    Article,
    Word,
    Figure,
    Dice,
}

#[derive(Clone, Debug)]
pub(super) struct Mention<'a> {
    /// As it was typed.
    pub name: String,
    pub number: Option<u64>,
    pub numbering: Numbering,
    pub formula: String,
    pub creature: Option<&'a Creature>,
    /// The name says more than its creature's does: "goblin archers".
    pub is_qualified: bool,
    pub opens_a_line: bool,
    pub is_whole_text: bool,
    /// The words that tie it to the mention before, if they make a list: "and", "led by", or none after a comma.
    pub joint: Option<String>,
}

struct Number {
    value: u64,
    numbering: Numbering,
    formula: String,
    /// The places of its first word, and of the word after it.
    start: usize,
    end: usize,
}

struct Name<'a> {
    words: Range<usize>,
    named: Option<Named<'a>>,
}

pub(super) struct Scanner<'t, 'a> {
    text: &'t str,
    words: Vec<Word<'t>>,
    counts: Vec<&'t Count>,
    names: &'t Names<'a>,
}

fn looks_plural(word: &Word) -> bool {
    word.text.ends_with('s') && !word.text.ends_with("ss") && !word.text.ends_with("us")
}

impl<'t, 'a> Scanner<'t, 'a> {
    /// `counts` are those of this text.
    pub fn new(text: &'t str, counts: Vec<&'t Count>, names: &'t Names<'a>) -> Self {
        Self { text, words: words(text), counts, names }
    }

    /// Every creature that it names, and everything else that it counts and that might be one.
    pub fn mentions(&self) -> Vec<Mention<'a>> {
        let (mut found, mut at, mut last_end) = (Vec::new(), 0, None);
        while at < self.words.len() {
            let number = self.number_at(at);
            let counted = number.as_ref().and_then(|number| self.name_after(number));
            let (name, number) = match counted {
                Some(name) => (Some(name), number),
                None if number.is_some() => (None, number),
                None => self.name_before_number(at).map_or((None, None), |(name, number)| (Some(name), number)),
            };
            let in_brackets = name.iter().filter(|it| it.named.is_some_and(|named| named.length == 0));
            let closed = in_brackets
                .filter_map(|it| Some(it.words.end + self.names.leading(&self.words[it.words.end..])?.length));
            let end = closed
                .chain(number.iter().map(|it| it.end))
                .chain(name.iter().map(|it| it.words.end))
                .max()
                .unwrap_or(at + 1);
            if let Some(name) = name.filter(|name| self.is_a_creature(name, number.as_ref())) {
                found.push(self.mention(at..end, name, number, last_end));
                last_end = Some(end);
            }
            at = end;
        }
        found
    }

    fn mention(
        &self,
        all: Range<usize>,
        name: Name<'a>,
        number: Option<Number>,
        last_end: Option<usize>,
    ) -> Mention<'a> {
        let joint = last_end.filter(|&end| self.words[end..=all.start].iter().all(|it| !it.gap.contains(['.', '\n'])));
        let joint = joint.map(|end| &self.words[end..all.start]);
        let joint = joint.filter(|between| between.iter().all(|word| word.is_among("and or with plus led by riding")));
        Mention {
            name: self.text[span(&self.words[name.words.clone()])].into(),
            number: number.as_ref().map(|number| number.value),
            numbering: number.as_ref().map_or(Numbering::None, |number| number.numbering),
            formula: number.map(|number| number.formula).unwrap_or_default(),
            creature: name.named.map(|named| named.creature),
            is_qualified: name.named.is_some_and(|named| named.length < name.words.len()),
            opens_a_line: self.opens_a_line(all.start),
            is_whole_text: all == (0..self.words.len()),
            joint: joint.map(|between| self.text[span(between)].to_ascii_lowercase()),
        }
    }

    fn opens_a_line(&self, at: usize) -> bool {
        at == 0 || self.words[at].gap.contains(['\n', ':'])
    }

    /// The word at this place, if no mark comes before it.
    fn running(&self, at: usize) -> Option<&Word<'t>> {
        self.words.get(at).filter(|word| word.runs_on())
    }

    fn number_at(&self, at: usize) -> Option<Number> {
        let word = self.words.get(at)?;
        let plain =
            |value, numbering, length| Number { value, numbering, formula: String::new(), start: at, end: at + length };
        let leads = |place: usize, list| self.running(at + place).is_some_and(|next| next.is_among(list));
        if let Some(count) = self.counts.iter().find(|count| count.at == word.start) {
            let length = self.words[at..].partition_point(|it| it.start < count.place().end);
            return Some(Number {
                formula: count.formula.clone(),
                ..plain(count.total, Numbering::Dice, length.max(1))
            });
        }
        if let Ok(value) = word.text.trim_matches('x').parse() {
            let before = at.checked_sub(1).map(|place| &self.words[place]);
            // The end of a range, or of dice that are no count.
            let is_a_tail = word.gap.contains(['-', '–', '+']) && before.is_some_and(|it| Sum::read(it.text).is_some());
            let is_a_figure = word.runs_on() && before.is_some_and(|it| it.is_among(FIGURES));
            return (!is_a_tail && !is_a_figure).then(|| plain(value, Numbering::Figure, 1));
        }
        match NUMBERS.split(' ').position(|number| word.is_among(number)) {
            Some(place) => Some(plain(place as u64 + 1, Numbering::Word, 1)),
            None if !word.is_among(ARTICLES) => None,
            None if leads(1, "pair couple") && leads(2, "of") => Some(plain(2, Numbering::Word, 3)),
            None if leads(1, "dozen") => Some(plain(12, Numbering::Word, 2)),
            None if word.is_among("the") => Some(plain(1, Numbering::Definite, 1)),
            None => Some(plain(1, Numbering::Article, 1)),
        }
    }

    /// How many words from this place could be a name.
    fn phrase_at(&self, start: usize) -> usize {
        let is_part = |(place, word): &(usize, &Word)| {
            let is_a_number = word.text.starts_with(char::is_numeric) || word.is_among(NUMBERS);
            (*place == 0 || word.runs_on()) && !word.is_among(SMALL_WORDS) && !is_a_number
        };
        self.words.iter().skip(start).take(MOST_WORDS_IN_NAME).enumerate().take_while(is_part).count()
    }

    /// "3 hungry wolves", "2 × Goblin".
    fn name_after(&self, number: &Number) -> Option<Name<'a>> {
        let start = number.end + usize::from(self.running(number.end).is_some_and(|word| word.is_among("x")));
        self.words.get(start).filter(|word| matches!(word.gap.trim_matches([' ', '\u{a0}']), "" | "×"))?;
        let is_one = number.value == 1 && number.numbering != Numbering::Dice;
        let mut phrase = start..start + self.phrase_at(start);
        // "Smelly, hooting apes".
        let is_before_a_comma = self.words.get(start + 1).is_some_and(|next| next.gap == ", ");
        if is_before_a_comma && phrase.len() == 1 && self.words[start].text.ends_with(['y', 'g', 'd', 'l', 'e']) {
            phrase.end += self.phrase_at(phrase.end);
        }
        // A plural is the last word of its name: "3 peasants fleeing wolves" counts peasants.
        let head = phrase.clone().find(|&at| looks_plural(&self.words[at]) || self.words[at].is_among(THINGS));
        let known = (start..head.map_or(phrase.end, |head| head + 1)).find_map(|at| self.known_at(start, at, is_one));
        if let Some(name) = known {
            // "The wolves" and "a farmer fights wolves" give no number.
            return Some(name).filter(|name| !is_one || name.named.is_none_or(|named| !named.is_plural));
        }
        let is_verb = |&at: &usize| looks_plural(&self.words[at]) || self.words[at].text.ends_with("ing");
        let end = match head {
            _ if is_one => phrase.clone().skip(1).find(is_verb).unwrap_or(phrase.end),
            Some(head) => head + 1,
            None => phrase.clone().skip(1).find(is_verb).unwrap_or(phrase.end),
        };
        let hides_a_creature = (start..end).any(|at| self.names.leading(&self.words[at..]).is_some());
        (end > start && !hides_a_creature).then(|| Name { words: start..end, named: self.in_brackets(end) })
    }

    /// Whose figures the text says to use: "trappers (commoners)".
    fn in_brackets(&self, at: usize) -> Option<Named<'a>> {
        let named = self.words.get(at).filter(|word| word.gap == " (").and(self.names.leading(&self.words[at..]))?;
        let is_closed = self.text[self.words[at + named.length - 1].end()..].starts_with(')');
        // None of its own words is in the name that is shown.
        is_closed.then_some(Named { length: 0, ..named })
    }

    /// The name that runs from `start` through a known one at `at`.
    fn known_at(&self, start: usize, at: usize, is_one: bool) -> Option<Name<'a>> {
        let mut named = self.names.leading(&self.words[at..])?;
        let (mut own, mut end) = (at, at + named.length);
        // "Drow mages" are the tougher of the two, and "shadow mastiffs" are no shadows.
        let next = self.running(end).and_then(|_| self.names.leading(&self.words[end..]));
        if let Some(next) = next.filter(|next| !named.is_plural && next.is_plural != is_one) {
            let is_next_meant = next.creature.xp > named.creature.xp || self.words[at].is_among(EVERYDAY);
            (named, own) =
                if is_next_meant { (next, end) } else { (Named { is_plural: next.is_plural, ..named }, own) };
            end += next.length;
        }
        let ranks =
            (end..end + 2).take_while(|&at| self.running(at).is_some_and(|it| it.is_among(RANKS) && !named.is_plural));
        let ranks = ranks.count();
        let is_ranked = ranks > 0 || self.words[start..own].iter().any(|word| word.is_among(RANKS));
        let is_trade = |word: &&Word| looks_plural(word) && !word.is_among(SMALL_WORDS) && !word.is_among(THINGS);
        let has_a_trade = ranks == 0
            && !is_one
            && !named.is_plural
            && self.running(end).filter(is_trade).is_some_and(|it| it.gap == " ");
        let named = Named { is_plural: named.is_plural || has_a_trade, ..named };
        Some(Name { words: start..end + ranks + usize::from(has_a_trade), named: Some(named).filter(|_| !is_ranked) })
    }

    /// "Goblins (2d6)", "Wolf x3", "Wolves", or a name on a line of its own.
    fn name_before_number(&self, at: usize) -> Option<(Name<'a>, Option<Number>)> {
        let known = self.known_at(at, at, true);
        let is_known = known.is_some();
        let unknown = Name { words: at..at + self.phrase_at(at), named: None };
        let name = known.or(Some(unknown).filter(|name| self.opens_a_line(at) && !name.words.is_empty()))?;
        let end = name.words.end;
        let is_marked = |word: &&Word| matches!(word.gap.trim(), "(" | "×" | ":" | ",") || word.text.starts_with('x');
        let skipped = usize::from(self.running(end).is_some_and(|word| word.is_among("x")));
        let number = self.words.get(end).filter(is_marked).and_then(|_| self.number_at(end + skipped));
        match number.filter(|it| it.numbering >= Numbering::Figure && self.running(it.end).is_none()) {
            Some(number) if is_known || number.numbering == Numbering::Dice => Some((name, Some(number))),
            _ if name.named.is_some_and(|named| named.is_plural) => Some((name, None)),
            _ if is_known && self.opens_a_line(at) && self.running(end).is_none() => Some((
                name,
                Some(Number { value: 1, numbering: Numbering::Article, formula: String::new(), start: at, end }),
            )),
            _ => None,
        }
    }

    fn is_a_creature(&self, name: &Name, number: Option<&Number>) -> bool {
        let (own, next) = (&self.words[name.words.clone()], self.words.get(name.words.end));
        let is_owner =
            next.is_some_and(|it| it.gap.starts_with(['\'', '’']) && (it.text == "s" || it.gap.ends_with(' ')));
        let is_thing = match name.named {
            Some(named) => !named.is_plural && self.running(name.words.end).is_some_and(|it| it.is_among(THINGS)),
            None => own.iter().any(|word| word.is_among(THINGS)),
        };
        let start = number.map_or(name.words.start, |it| it.start.min(name.words.start));
        let stands_alone = self.running(name.words.end).is_none() && self.opens_a_line(start);
        let is_everyday = number.is_none_or(|it| it.numbering <= Numbering::Article)
            && name.named.is_some_and(|named| named.length == 1)
            && own.last().is_some_and(|word| word.is_among(EVERYDAY));
        let is_remains = self.words[start.saturating_sub(1)..name.words.end].iter().any(|it| it.is_among("dead slain"))
            || matches!(&self.words[..start], [.., thing, of] if of.is_among("of") && thing.is_among(REMAINS));
        !is_owner && !is_thing && !is_remains && (!is_everyday || stands_alone)
    }
}
