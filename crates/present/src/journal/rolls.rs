//! A row for each roll: who rolls what and why, and a sentence for what came of it.

use super::Writer;
use crate::Named;
use crate::words::{self, signed};
use campaign::journal::{Outcome, Rolled, Shown, StepRecord};
use campaign::leg::{Ask, Asked, Basis, Peril, Reason, Roll, Terms};
use rules::{Edge, LegStep, Odds, Tier, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub step: LegStep,
    /// The hour of a forced march, or the day of hunger. Otherwise 0.
    pub round: u8,
    /// `None` for something that happened without a roll.
    pub roll: Option<Roll>,
    /// `None` while the roll is pending.
    pub verdict: Option<Verdict>,
    pub dc: Option<i16>,
    pub name: String,
    /// "Con save +5".
    pub sum: String,
    /// Every advantage and d4, with its reason.
    pub reasons: Vec<String>,
    /// What the app's dice showed.
    pub faces: String,
    pub tier: Option<Tier>,
    /// "Fails by 12."
    pub result: String,
    pub outcome: String,
    /// The result and its cost in a few words: "Fails: −1 Hit Die".
    pub brief: String,
    /// The terms have changed since the total was called.
    pub stale: Option<String>,
    pub odds: Option<Odds>,
    /// What this roll can cost.
    pub peril: Option<String>,
}

/// The total, or a word in its place.
pub(crate) fn verdict_word(verdict: Verdict) -> String {
    match verdict {
        Verdict::Total { total, natural_20: false } => words::integer(total),
        Verdict::Total { total, natural_20: true } => format!("{} (natural 20)", words::integer(total)),
        Verdict::Named(tier) => tier.name().into(),
        Verdict::Skipped => "Skip".into(),
    }
}

impl Row {
    fn blank(step: LegStep) -> Self {
        Self {
            step,
            round: 0,
            roll: None,
            verdict: None,
            dc: None,
            name: String::new(),
            sum: String::new(),
            reasons: Vec::new(),
            faces: String::new(),
            tier: None,
            result: String::new(),
            outcome: String::new(),
            brief: String::new(),
            stale: None,
            odds: None,
            peril: None,
        }
    }

    pub fn is_pending(&self) -> bool {
        self.roll.is_some() && self.verdict.is_none()
    }

    /// What its small box shows.
    pub fn total(&self) -> String {
        match self.verdict {
            Some(Verdict::Total { total, .. }) => words::integer(total),
            Some(Verdict::Named(_)) => "GM".into(),
            Some(Verdict::Skipped) => "Skip".into(),
            None => String::new(),
        }
    }

    /// "Con save +5, advantage (Ilse helps)".
    pub fn terms(&self) -> String {
        [std::slice::from_ref(&self.sum), &self.reasons].concat().join(", ")
    }

    /// The whole row, for the journal and for screen readers.
    pub fn sentence(&self) -> String {
        let dc = self.dc.map(|dc| format!(" against DC {dc}")).unwrap_or_default();
        let faces = if self.faces.is_empty() { String::new() } else { format!(" ({})", self.faces) };
        let roller = format!("{}’s {} roll, {}", self.name, self.step.name(), self.terms());
        let rolled = match self.verdict {
            Some(Verdict::Total { .. }) => format!("{roller}: {}{faces}{dc}.", self.total()),
            Some(Verdict::Named(_) | Verdict::Skipped) => format!("{roller}{dc}:"),
            None => String::new(),
        };
        words::joined(&[&rolled, &self.result, &self.outcome], " ")
    }
}

impl Writer<'_> {
    pub fn row(&self, record: &StepRecord) -> Row {
        let outcome = self.outcomes(record);
        let (Some(roll), Some(rolled)) = (record.roll(), &record.rolled) else {
            let round = if let [Outcome::MarchedOn { hour, .. }, ..] = record.outcomes[..] { hour } else { 0 };
            return Row { round, brief: outcome.clone(), outcome, ..Row::blank(record.step) };
        };
        let mut row =
            Row { verdict: Some(rolled.verdict), tier: rolled.tier, outcome, ..self.asking(roll, &rolled.terms) };
        row.result = row.dc.map(|dc| result(rolled, dc)).unwrap_or_default();
        row.brief = brief(record, rolled, &row.outcome);
        row.stale = rolled
            .called_on
            .map(|old| format!("Called with {}; now it has {}.", basis(old), basis(rolled.terms.basis())));
        match &rolled.shown {
            Shown::Called(reason) => row.reasons.extend((!reason.is_empty()).then(|| reason.clone())),
            Shown::Dice(dice, plus_d4, minus_d4) => {
                let dice: Vec<_> = dice.iter().map(u8::to_string).collect();
                row.faces = format!("rolled {}", dice.join(if row.dc.is_some() { " and " } else { ", " }));
                row.faces.extend(plus_d4.map(|face| format!(", d4 +{face}")));
                row.faces.extend(minus_d4.map(|face| format!(", d4 −{face}")));
            }
        }
        row
    }

    pub fn pending_row(&self, ask: &Ask) -> Row {
        let odds = match &ask.asked {
            Asked::Test(test) => test.bonus.map(|_| Odds::of(test)),
            Asked::Damage(_) => None,
        };
        Row { odds, peril: self.peril(&ask.perils, odds.is_some()), ..self.asking(ask.roll, &ask.terms) }
    }

    pub fn correction(&self, roll: Roll, from: Verdict, to: Verdict) -> String {
        format!("{}’s {} is changed to {}.", self.name(roll.who), verdict_word(from), verdict_word(to))
    }

    fn peril(&self, perils: &[Peril], knows_odds: bool) -> Option<String> {
        let deadly = perils.iter().any(|peril| peril.death > 0.0);
        let chance = |peril: &Peril| if deadly { peril.death } else { peril.exhaustion };
        let names: Vec<_> = perils.iter().filter(|it| chance(it) > 0.0).map(|it| self.name(it.who)).collect();
        let worst = perils.iter().map(chance).fold(0.0, f64::max);
        let odds = if knows_odds { format!(": {}", words::percent(worst)) } else { String::new() };
        (!names.is_empty())
            .then(|| format!("Can {} {}{odds}", if deadly { "kill" } else { "exhaust" }, words::list(&names)))
    }

    fn asking(&self, roll: Roll, terms: &Terms) -> Row {
        let known = |bonus: Option<i8>| bonus.map_or("+?".into(), signed);
        let row =
            Row { roll: Some(roll), round: roll.round, name: self.name(roll.who).into(), ..Row::blank(roll.step) };
        match *terms {
            Terms::Check { dc, bonus, edge, ref reasons } => {
                let sum = format!("{} {}", roll.step.bonus().map_or("", Named::name), known(bonus));
                Row { dc: Some(dc), sum, reasons: self.reasons(edge, reasons), ..row }
            }
            Terms::Damage { count, die, wisdom, pace, critical } => {
                let pace = (pace != 0).then(|| format!("{} (pace)", signed(pace)));
                let critical = critical.then(|| "dice doubled (natural 20)".into());
                let sum = format!("{count}d{} {} (Wisdom)", die.sides(), known(wisdom));
                Row { sum, reasons: pace.into_iter().chain(critical).collect(), ..row }
            }
        }
    }

    fn reasons(&self, edge: Edge, reasons: &[Reason]) -> Vec<String> {
        let (mut up, mut down, mut others): (Vec<String>, Vec<String>, Vec<String>) = (vec![], vec![], vec![]);
        let condition = |id| self.settings.condition_name(id);
        for reason in reasons {
            match *reason {
                Reason::Helper(who) => up.push(format!("{} helps", self.name(who))),
                Reason::GoodRoute => up.push("good route".into()),
                Reason::Rides => up.push("riding".into()),
                Reason::Pace(_, Edge::Advantage) => up.push("slow pace".into()),
                Reason::Pace(_, Edge::Disadvantage) => down.push("fast pace".into()),
                Reason::Pace(by, Edge::Straight) => others.push(format!("{} (pace)", signed(by))),
                Reason::Exhausted => down.push("exhaustion".into()),
                Reason::Forgetful(id) => down.push(condition(id).into()),
                Reason::BadRoute => down.push("bad route".into()),
                Reason::PlusD4(id) => others.push(format!("+d4 ({})", condition(id))),
                Reason::MinusD4(id) => others.push(format!("−d4 ({})", condition(id))),
                Reason::Favored(by) => others.push(format!("{} (favored terrain)", signed(by))),
                Reason::Fatigue(by) => others.push(format!("{} (exhaustion)", signed(by))),
                Reason::StandsInFor(who) => others.push(format!("standing in for {}", self.name(who))),
                Reason::Ruling(ruling, ref why) => {
                    let why = if why.is_empty() { "GM’s ruling" } else { why };
                    match ruling.edge {
                        Edge::Advantage => up.push(why.into()),
                        Edge::Disadvantage => down.push(why.into()),
                        Edge::Straight => {}
                    }
                    others.extend((ruling.dc_shift != 0).then(|| format!("DC {} ({why})", signed(ruling.dc_shift))));
                }
            }
        }
        let up = up.join(", ");
        let down = down.join(", ");
        let edge = match edge {
            Edge::Advantage => Some(format!("advantage ({up})")),
            Edge::Disadvantage => Some(format!("disadvantage ({down})")),
            Edge::Straight => (!up.is_empty()).then(|| format!("straight roll ({up}, but {down})")),
        };
        edge.into_iter().chain(others).collect()
    }
}

fn result(rolled: &Rolled, dc: i16) -> String {
    match (rolled.verdict, rolled.tier) {
        _ if rolled.critical => "Natural 20!".into(),
        (Verdict::Total { total, .. }, Some(tier)) => {
            let margin = i32::from(total).abs_diff(dc.into());
            match tier {
                Tier::Great => format!("Great, by {margin}."),
                Tier::Success => "Succeeds.".into(),
                Tier::Fail => format!("Fails by {margin}."),
                Tier::Disaster => format!("Disaster: fails by {margin}."),
            }
        }
        (_, Some(tier)) => format!("{}, by the GM’s word.", tier.name()),
        (_, None) => "Not rolled.".into(),
    }
}

fn brief(record: &StepRecord, rolled: &Rolled, outcome: &str) -> String {
    let word = match rolled.tier {
        _ if rolled.critical => "Natural 20",
        Some(Tier::Success) => "Succeeds",
        Some(Tier::Fail) => "Fails",
        Some(tier) => tier.name(),
        None if rolled.verdict == Verdict::Skipped => "Not rolled",
        None => return outcome.into(),
    };
    if !record.step.is_save() {
        return words::joined(&[word, outcome], ". ");
    }
    let mut costs = Vec::new();
    for outcome in &record.outcomes {
        let (sign, dice, level) = match *outcome {
            Outcome::Lost { dice, had, exhausted, .. } => ('−', dice.min(had), exhausted),
            Outcome::Recovered { dice, eased, .. } => ('+', dice, eased),
            Outcome::Exhausted { level, .. } => ('−', 0, level),
            _ => continue,
        };
        costs.extend((dice > 0).then(|| format!("{sign}{}", words::hit_dice(dice))));
        costs.extend(level.map(|level| format!("exhaustion {level}")));
    }
    words::joined(&[word, &costs.join(", ")], ": ")
}

fn basis(basis: Basis) -> String {
    match basis {
        Basis::Damage { count, die, pace } => format!("{count}d{}, pace {}", die.sides(), signed(pace)),
        Basis::Check { edge, plus_d4, minus_d4, shift } => {
            let d20 = match edge {
                Edge::Straight => "a straight roll",
                Edge::Advantage => "advantage",
                Edge::Disadvantage => "disadvantage",
            };
            let shift = if shift == 0 { String::new() } else { signed(shift) };
            words::joined(&[d20, if plus_d4 { "+d4" } else { "" }, if minus_d4 { "−d4" } else { "" }, &shift], " ")
        }
    }
}
