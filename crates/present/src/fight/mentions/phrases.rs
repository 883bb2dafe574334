//! Which words make a creature's name, and whether they mean that it is there.

use super::Scanner;
use super::numbers::{Number, Numbering, spelled};
use crate::fight::names::Named;
use campaign::events::words::Word;
use std::ops::Range;

const MOST_WORDS_IN_NAME: usize = 3;
/// Spaces, Markdown's emphasis, and the bracket that closes an average.
const BEFORE_A_NAME: [char; 5] = [' ', '\u{a0}', '_', '*', ')'];
/// A name ends before one of these.
const SMALL_WORDS: &str = "a an the and or of in on at to by for from with without who that which is are was were has \
                           have as if but plus led near under over into each per more times x";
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
                      carcass bodies statue statues teeth feathers droppings meat mask masks stone tree river stream ford \
                      waterfall pool well bridge cave camp campsite ruin ruins shrine tower cairn grave landslide \
                      rockfall storm fog rain road path trail sign clearing box map letter trap";
/// The "carcass of a mammoth" is no fight.
const REMAINS: &str = "carcass corpse corpses body bodies bones remains skull statue statues tracks lair nest den";
/// These mean a creature only with a number, or by themselves.
const EVERYDAY: &str = "shadow shadows nightmare nightmares solar guard guards";

pub(super) struct Name<'a> {
    pub words: Range<usize>,
    pub named: Option<Named<'a>>,
    /// Its creature is named in brackets after it, and not by its own words.
    pub is_in_brackets: bool,
}

impl<'a> Name<'a> {
    fn new(words: Range<usize>, named: Option<Named<'a>>) -> Self {
        Self { words, named, is_in_brackets: false }
    }

    /// The place of the word after it, and after any brackets.
    pub fn end(&self) -> usize {
        self.words.end + self.named.filter(|_| self.is_in_brackets).map_or(0, |named| named.length)
    }

    pub fn is_qualified(&self) -> bool {
        self.is_in_brackets || self.named.is_some_and(|named| named.length < self.words.len())
    }
}

fn looks_plural(word: &Word) -> bool {
    word.text.ends_with('s') && !word.text.ends_with("ss") && !word.text.ends_with("us")
}

/// After the name of one creature: "waits", "hunting".
fn looks_like_a_verb(word: &Word) -> bool {
    looks_plural(word) || word.text.ends_with("ing")
}

impl<'a> Scanner<'_, 'a> {
    /// How many words from this place could be a name.
    fn phrase_at(&self, start: usize) -> usize {
        let is_part = |(place, word): &(usize, &Word)| {
            let is_a_number = word.text.starts_with(char::is_numeric) || spelled(word).is_some();
            (*place == 0 || word.runs_on()) && !word.is_among(SMALL_WORDS) && !is_a_number
        };
        self.words.iter().skip(start).take(MOST_WORDS_IN_NAME).enumerate().take_while(is_part).count()
    }

    /// "3 hungry wolves", "2 × Goblin".
    pub(super) fn name_after(&self, number: &Number) -> Option<Name<'a>> {
        let start = number.end + usize::from(self.running(number.end).is_some_and(|word| word.is_among("x")));
        self.words.get(start).filter(|word| matches!(word.gap.trim_matches(BEFORE_A_NAME), "" | "×"))?;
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
        let is_verb = |&at: &usize| looks_like_a_verb(&self.words[at]);
        let end = match head {
            Some(head) if !is_one => head + 1,
            _ => phrase.clone().skip(1).find(is_verb).unwrap_or(phrase.end),
        };
        let hides_a_creature = (start..end).any(|at| self.names.leading(&self.words[at..]).is_some());
        let named = self.in_brackets(end);
        (end > start && !hides_a_creature).then(|| Name { words: start..end, named, is_in_brackets: named.is_some() })
    }

    /// Whose figures the text says to use: "trappers (commoners)".
    fn in_brackets(&self, at: usize) -> Option<Named<'a>> {
        let named = self.words.get(at).filter(|word| word.gap == " (").and(self.names.leading(&self.words[at..]))?;
        let is_closed = self.text[self.words[at + named.length - 1].end()..].starts_with(')');
        is_closed.then_some(named)
    }

    /// The name that runs from `start` through a known one at `at`.
    fn known_at(&self, start: usize, at: usize, is_one: bool) -> Option<Name<'a>> {
        let mut named = self.names.leading(&self.words[at..])?;
        let mut own = at;
        let mut end = at + named.length;
        // "Drow mages" are the tougher of the two, and "shadow mastiffs" are no shadows.
        let next = self.running(end).and_then(|_| self.names.leading(&self.words[end..]));
        if let Some(next) = next.filter(|next| !named.is_plural && next.is_plural != is_one) {
            let is_next_meant = next.creature.xp > named.creature.xp || self.words[at].is_among(EVERYDAY);
            (named, own) =
                if is_next_meant { (next, end) } else { (Named { is_plural: next.is_plural, ..named }, own) };
            end += next.length;
        }
        // "Gnoll pack lord".
        let after = if named.is_plural || self.running(end).is_none() { 0 } else { self.phrase_at(end).min(2) };
        let nouns = self.words[end..end + after].iter().take_while(|it| it.is_among(RANKS) || !looks_like_a_verb(it));
        let ranks = nouns.enumerate().filter(|(_, it)| it.is_among(RANKS)).last().map_or(0, |(place, _)| place + 1);
        let is_ranked = ranks > 0 || self.words[start..own].iter().any(|word| word.is_among(RANKS));
        let is_trade = |word: &&Word| looks_plural(word) && !word.is_among(SMALL_WORDS) && !word.is_among(THINGS);
        let has_a_trade = ranks == 0
            && !is_one
            && !named.is_plural
            && self.running(end).filter(is_trade).is_some_and(|it| it.gap == " ");
        // "1 fire giant dreadnought".
        let has_a_title = ranks == 0
            && is_one
            && self.words[..start].last().is_some_and(|number| number.text == "1")
            && after == 1
            && !looks_like_a_verb(&self.words[end])
            && !self.words[end].is_among(THINGS);
        let named = Named { is_plural: named.is_plural || has_a_trade, ..named };
        let end = end + ranks + usize::from(has_a_trade || has_a_title);
        Some(Name::new(start..end, Some(named).filter(|_| !is_ranked)))
    }

    /// "Goblins (2d6)", "Wolf x3", "Wolves", or a name on a line of its own.
    pub(super) fn name_before_number(&self, at: usize) -> Option<(Name<'a>, Option<Number>)> {
        let known = self.known_at(at, at, true);
        let is_known = known.is_some();
        let unknown = Name::new(at..at + self.phrase_at(at), None);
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

    pub(super) fn is_a_creature(&self, name: &Name, number: Option<&Number>) -> bool {
        let own = &self.words[name.words.clone()];
        let next = self.words.get(name.words.end);
        let is_owner =
            next.is_some_and(|it| it.gap.starts_with(['\'', '’']) && (it.text == "s" || it.gap.ends_with(' ')));
        let is_thing = match name.named {
            Some(named) => !named.is_plural && self.running(name.words.end).is_some_and(|it| it.is_among(THINGS)),
            // "A motorized drilling machine".
            None => {
                own.iter().any(|word| word.is_among(THINGS))
                    || (self.running(name.words.end).is_some() && own.iter().all(|word| word.text.ends_with("ed")))
            }
        };
        let start = number.map_or(name.words.start, |it| it.start.min(name.words.start));
        let stands_alone = self.running(name.words.end).is_none() && self.opens_a_line(start);
        let is_everyday = number.is_none_or(|it| it.numbering <= Numbering::Article)
            && name.named.is_some_and(|named| named.length == 1)
            && own.last().is_some_and(|word| word.is_among(EVERYDAY));
        let is_remains =
            self.words[start.saturating_sub(1)..name.words.end].iter().any(|it| it.is_among("dead slain butchered"))
                || matches!(&self.words[..start], [.., thing, of] if of.is_among("of") && thing.is_among(REMAINS));
        // "No wolves tonight", "disguised as a commoner".
        let is_absent = self.running(start).and(self.words[..start].last()).is_some_and(|it| it.is_among("no as like"));
        !is_owner && !is_thing && !is_remains && !is_absent && (!is_everyday || stands_alone)
    }
}
