//! The gate's part that decides what each player is told of their own job and rolls.

use super::{Duties, Gate};
use crate::journal::Writer;
use crate::{Named, terms, words};
use campaign::leg::{Ask, Asked, Reason, Terms};
use campaign::party::Character;
use campaign::{CharacterId, Secret};
use rules::{Edge, Job, LegStep, Ruling};

impl Gate<'_> {
    /// In the order of the party.
    pub(super) fn duties(&self) -> Vec<Duties> {
        let moment = self.campaign.moment();
        let asks = moment.rolls_to_come();
        let names = words::brief_names(&moment.names());
        let writer = Writer { settings: &moment.settings, names: &names, mode: moment.plan.mode };
        let of = |Character { id, member, .. }: &Character| Duties {
            job: self.job(*id, &writer),
            rolls: asks.iter().filter(|ask| ask.roll.who == *id).map(|ask| self.roll(ask, &writer)).collect(),
            rolls_now: moment.pending().iter().any(|roll| roll.who == *id),
            camps_left: member.conditions.iter().map(|it| member.conditions.camps_left(it).min(99) as u8).collect(),
            forgets: member.conditions.forgets().map_or("", |check| terms::check_name(check, writer.mode)).into(),
        };
        moment.party.players_characters().map(of).collect()
    }

    /// A plan says nothing to players until the party sets out on it.
    fn job(&self, who: CharacterId, writer: &Writer) -> String {
        let moment = self.campaign.moment();
        let jobs = moment.plan.mode.jobs().filter(|_| moment.leg.is_some()).filter_map(|(job, _)| {
            let crew = moment.crew(job)?;
            let work = if job == Job::Camp { "make camp" } else { "find the way" };
            match crew.helper {
                Some(helper) if crew.roller == who => Some(format!("You {work}, with {}.", writer.name(helper))),
                None if crew.roller == who => Some(format!("You {work}.")),
                Some(helper) if helper == who => Some(format!("You help {} {work}.", writer.name(crew.roller))),
                _ => None,
            }
        });
        let forages = moment.leg.is_some() && moment.foragers().contains(&who);
        jobs.chain(forages.then(|| "You forage.".into())).collect::<Vec<_>>().join(" ")
    }

    /// "Travel: Con save +5, −d4 (Hungry)".
    fn roll(&self, ask: &Ask, writer: &Writer) -> String {
        let mut ask = ask.clone();
        let is_way_secret = self.campaign.moment().is_way_secret();
        if let (Terms::Check { reasons, edge, .. }, Asked::Test(mut test)) = (&mut ask.terms, ask.asked) {
            *reasons = reasons.iter().filter_map(without_the_gms_part).collect();
            // What a secret Orientation gives is for the GM to say at the table.
            if is_way_secret {
                reasons.retain(|reason| !matches!(reason, Reason::GoodRoute | Reason::BadRoute));
                (test.good_route, test.bad_route) = (false, false);
                *edge = test.edge();
            }
        }
        let may_differ = is_way_secret && matches!(ask.roll.step, LegStep::Travel | LegStep::Camp);
        let caveat = if may_differ { ", and whatever the GM adds" } else { "" };
        let mut row = writer.pending_row(&ask);
        // The size of the die is the danger of the ground.
        if let Terms::Damage { count, die, .. } = ask.terms
            && ask.roll.step == LegStep::Damage
            && !self.reveals(Secret::Danger)
        {
            row.sum =
                row.sum.replacen(&format!("{count}d{}", die.sides()), &format!("{count} dice that the GM names"), 1);
        }
        format!("{}: {}{caveat}", row.step.name(), row.terms().replace("+?", "from your sheet"))
    }
}

/// A ruling's reason and its shift of the DC are the GM's.
fn without_the_gms_part(reason: &Reason) -> Option<Reason> {
    match *reason {
        Reason::Ruling(Ruling { edge: Edge::Straight, .. }, _) => None,
        Reason::Ruling(ruling, _) => Some(Reason::Ruling(Ruling { dc_shift: 0, ..ruling }, String::new())),
        _ => Some(reason.clone()),
    }
}
