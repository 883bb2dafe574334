//! Who a scene's fight is with: which of the creatures that it mentions count, and how many there are of each.

use super::Bestiary;
use super::mentions::{Mention, Numbering, Scanner};
use super::names::{Names, singular};
use campaign::events::{Count, Event, Field, Kind};
use campaign::{Creature, are_namesakes};

#[derive(Clone, Debug, PartialEq)]
pub struct Foe<'a> {
    /// As it was typed.
    pub name: String,
    /// `None` if the text gives none.
    pub number: Option<u64>,
    /// The dice that gave the number, if any did.
    pub formula: String,
    pub creature: Option<&'a Creature>,
    /// The name says more than its creature's does: "goblin archers".
    pub is_qualified: bool,
    pub doubt: Option<Doubt>,
}

/// Why a foe may not be in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It follows an "or".
    Alternative,
    Chance,
}

impl Foe<'_> {
    /// What figures for it would be filed under.
    pub fn kind(&self) -> String {
        self.creature.map_or_else(|| singular(&self.name), |creature| creature.name.clone())
    }

    fn is_same_kind(&self, other: &Self) -> bool {
        are_namesakes(&self.kind(), &other.kind())
    }
}

/// An event's list of foes for this level says it all, if it has one. Otherwise they are sought in its text.
pub fn foes<'a>(
    event: &Event,
    counts: &[Count],
    level: u8,
    own: &'a [Creature],
    bestiary: &'a Bestiary,
) -> Vec<Foe<'a>> {
    let names = Names::new(own, bestiary);
    let listed = Field::Foes(Event::band_of(level));
    let fields = if event.text(listed).is_empty() { vec![Field::Read, Field::Gm, Field::Title] } else { vec![listed] };
    let mentions_in = |field: Field| {
        let counts = counts.iter().filter(|count| count.field == field).collect();
        let mentions = Scanner::new(event.text(field), counts, &names).mentions();
        if field == listed { mentions } else { believed(mentions, event.kind, field) }
    };
    let by_field: Vec<Vec<Mention>> = fields.into_iter().map(mentions_in).collect();
    // "7 wolves. They want the mule."
    let is_in_passing =
        |it: &Mention| it.numbering == Numbering::Definite && !it.opens_a_sentence && it.joint.is_none();
    let has_others = !by_field.iter().flatten().all(is_in_passing);
    let mut foes: Vec<Foe> = Vec::new();
    for mut mentions in by_field {
        mentions.retain(|mention| !(has_others && is_in_passing(mention)));
        // A note or a title that speaks of them again adds none.
        let earlier = foes.len();
        for foe in added_up(mentions, bestiary) {
            let sureness = |foe: &Foe| (!foe.formula.is_empty(), foe.number);
            match foes[..earlier].iter_mut().find(|known| known.is_same_kind(&foe)) {
                Some(known) if sureness(known) < sureness(&foe) => *known = foe,
                Some(_) => {}
                None => foes.push(foe),
            }
        }
    }
    foes.retain(|foe| foe.number != Some(0));
    foes
}

/// Prose counts many things, so a word that is no known creature needs more to go on.
fn believed(mentions: Vec<Mention>, kind: Option<Kind>, field: Field) -> Vec<Mention> {
    let may_be_a_fight = matches!(kind, None | Some(Kind::Encounter));
    let is_known = |mention: &Mention| {
        mention.creature.is_some_and(|it| !it.is_ignored) && (may_be_a_fight || mention.numbering >= Numbering::Figure)
    };
    let mut kept = Vec::new();
    let mut kept_the_last = false;
    for (at, mention) in mentions.iter().enumerate() {
        let follows_one = kept_the_last && mention.joint.is_some();
        let leads_to_one = mentions.get(at + 1).is_some_and(|next| next.joint.is_some() && is_known(next));
        kept_the_last = match mention.numbering {
            _ if mention.creature.is_some() => is_known(mention),
            Numbering::None | Numbering::Definite => false,
            Numbering::Article if mention.sounds_like_one => may_be_a_fight,
            Numbering::Article if mention.is_whole_text => kind == Some(Kind::Encounter) && field != Field::Title,
            Numbering::Article => follows_one && mention.joint.as_deref() != Some("with"),
            Numbering::Word => follows_one || leads_to_one,
            Numbering::Figure => follows_one || leads_to_one || (may_be_a_fight && mention.opens_a_line),
            Numbering::Dice => {
                follows_one || leads_to_one || (may_be_a_fight && (mention.opens_a_line || mention.name.ends_with('s')))
            }
        };
        kept.extend(kept_the_last.then(|| mention.clone()));
    }
    kept
}

/// Dice, a new line or the next in a list bring more of a kind. "Once 3 wolves are down" does not.
fn added_up<'a>(mentions: Vec<Mention<'a>>, bestiary: &'a Bestiary) -> Vec<Foe<'a>> {
    let mut foes: Vec<Foe> = Vec::new();
    for mention in mentions {
        let Mention { name, number, numbering, formula, creature, is_qualified, .. } = mention;
        // A word that the GM has ruled out of prose is still a creature in a list of foes.
        let built_in = |it: &Creature| bestiary.creatures().iter().find(|other| are_namesakes(&other.name, &it.name));
        let creature = creature.and_then(|it| if it.is_ignored { built_in(it) } else { Some(it) });
        let doubt = match mention.joint.as_deref() {
            Some("or") => Some(Doubt::Alternative),
            _ => (mention.is_by_chance && !foes.is_empty()).then_some(Doubt::Chance),
        };
        let is_alternative = doubt == Some(Doubt::Alternative);
        let brings_more = |known: &Foe| match numbering {
            Numbering::None | Numbering::Definite | Numbering::Word => false,
            Numbering::Article => mention.opens_a_line && known.formula.is_empty() && !known.name.ends_with('s'),
            Numbering::Figure => mention.opens_a_line || (mention.joint.is_some() && !is_alternative),
            Numbering::Dice => !is_alternative,
        };
        let foe = Foe { name, number, formula, creature, is_qualified, doubt };
        match foes.iter_mut().find(|known| known.is_same_kind(&foe)) {
            None => foes.push(foe),
            Some(known) if known.number.is_none() => *known = foe,
            Some(known) if brings_more(known) && (known.is_qualified || is_qualified || doubt.is_some()) => {
                foes.push(foe)
            }
            Some(known) if brings_more(known) => {
                let part = |foe: &Foe| {
                    if foe.formula.is_empty() { foe.number.unwrap_or(0).to_string() } else { foe.formula.clone() }
                };
                if !known.formula.is_empty() || !foe.formula.is_empty() {
                    known.formula = format!("{} + {}", part(known), part(&foe));
                }
                known.number = known.number.zip(foe.number).map(|(some, more)| some.saturating_add(more));
                if foe.name.len() > known.name.len() {
                    known.name = foe.name;
                }
            }
            Some(_) => {}
        }
    }
    foes
}
