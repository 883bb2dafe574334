//! Tells the GM what a command did beyond what it said, by comparing the moments before and after it.

use super::Reducer;
use crate::leg::{Question, Roll};
use crate::party::Order;
use crate::{Command, ExploreChoice, Moment, Notice};

/// What to look out for in a command's effects. Inputs that it sets aside are always named.
#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// It may change how rolls that are already in turn out.
    replays: bool,
    /// The GM is the one handing out the jobs.
    gives_jobs: bool,
}

impl Watch {
    pub fn over(command: &Command, before: &Moment) -> Self {
        let is_in = |roll: &Roll| before.record(*roll).is_some();
        let replays = match command {
            Command::Total(roll, _) | Command::Enter(roll, ..) | Command::Roll(roll) => is_in(roll),
            Command::Sky(_) | Command::Terrain(_) | Command::Route(_) | Command::Settings(_) | Command::Rule(..) => {
                true
            }
            Command::Order(Order::LegDays(_)) | Command::Explore(ExploreChoice::Realise) => true,
            Command::Paint(..) => !matches!(before.question(), Some(Question::Terrain(_))),
            _ => false,
        };
        Self { replays, gives_jobs: matches!(command, Command::Order(Order::Crew(..)) | Command::BestCrews) }
    }
}

impl Reducer<'_> {
    pub(super) fn tell_what_changed(&mut self, before: &Moment, watch: Watch) {
        let after = self.moment.clone();
        let (Some(old_leg), Some(new_leg)) = (&before.leg, &after.leg) else { return };
        let mut notices = Vec::new();
        if watch.replays && !old_leg.is_fresh {
            notices.extend(differences(before, &after));
        }
        let is_passed = |moment: &Moment, day| moment.first_day_of_leg() < Some(day) && day <= moment.clock.floor();
        let chosen = self.state.live.chosen_weather.iter().filter(|&&(_, kind)| kind != new_leg.sky.kind);
        let mut passed = chosen.map(|&(day, _)| day).filter(|&day| is_passed(&after, day) && !is_passed(before, day));
        notices.extend(passed.next().map(Notice::WeatherPassedOver));
        if !watch.gives_jobs {
            notices.extend(stand_ins(before, &after));
        }
        for record in after.records() {
            let (Some(roll), Some(rolled)) = (record.roll(), &record.rolled) else { continue };
            let was_stale = before.record(roll).and_then(|it| it.rolled.as_ref()?.called_on).is_some();
            if rolled.called_on.is_some() && !was_stale {
                notices.push(Notice::TermsChanged { roll, verdict: rolled.verdict });
            }
        }
        // Two like inputs, such as two Hit Dice spent, are two things to be told of.
        let mut known = old_leg.set_aside.clone();
        for unused in &new_leg.set_aside {
            match known.iter().position(|old| old == unused) {
                Some(at) => _ = known.swap_remove(at),
                None => notices.push(Notice::SetAside(unused.clone())),
            }
        }
        if notices.is_empty() && matches!(self.report.notices.last(), Some(Notice::Corrected { .. })) {
            notices.push(Notice::NothingElseChanged);
        }
        self.report.notices.extend(notices);
    }
}

fn differences(before: &Moment, after: &Moment) -> Vec<Notice> {
    let mut notices = Vec::new();
    for character in &after.party.characters {
        let Some(old) = before.party.get(character.id) else { continue };
        let who = character.id;
        let was = &old.member;
        let is = &character.member;
        if was.hit_dice.left() != is.hit_dice.left() {
            notices.push(Notice::HitDiceChanged { who, from: was.hit_dice.left(), to: is.hit_dice.left() });
        }
        if was.exhaustion != is.exhaustion {
            notices.push(Notice::ExhaustionChanged { who, from: was.exhaustion, to: is.exhaustion });
        }
    }
    let progress = |it: &Moment| (it.clock, it.plan.length_behind(), it.place.hex);
    if progress(before) != progress(after) {
        notices.push(Notice::ProgressChanged);
    }
    if before.party.supplies.stock != after.party.supplies.stock {
        notices.push(Notice::StockChanged);
    }
    notices
}

/// Those who have taken over a job from someone who has stopped travelling.
fn stand_ins(before: &Moment, after: &Moment) -> Vec<Notice> {
    let taken_over = after.plan.mode.jobs().filter_map(|(job, _)| {
        let (old, new) = (before.crew(job)?.roller, after.crew(job)?.roller);
        after.party.travellers().all(|traveller| traveller.id != old).then_some(Notice::StandsIn { job, who: new })
    });
    taken_over.collect()
}
