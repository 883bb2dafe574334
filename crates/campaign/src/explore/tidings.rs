//! Setting what happened on a trek among the leg's rolls and scenes, in the order of the day.

use crate::journal::{Entry, Story};
use crate::leg::{Replay, Scene};
use rules::{Days, LegStep};

/// Each story comes with the ground that was covered before it. Any that lies beyond a scene to be played waits.
pub(super) fn tell(replay: &mut Replay, tidings: &[(Days, Story)]) {
    let sets_out = |entry: &Entry| matches!(entry, Entry::SetOut { .. } | Entry::Story(Story::StaysPut));
    let mut place = replay.entries.iter().position(sets_out).map_or(replay.entries.len(), |at| at + 1);
    for (after, story) in tidings {
        if *after > Days::ZERO {
            let Some(due) = place_of(replay, *after, story) else { return };
            place = place.max(due);
        }
        replay.entries.insert(place, story.clone().into());
        place += 1;
    }
}

fn place_of(replay: &Replay, after: Days, story: &Story) -> Option<usize> {
    let march = replay.march?;
    let clock = march.starts + (march.ends - march.starts).share(after, march.distance);
    // The party comes to a hex before its site, and leaves it after.
    let is_leaving = matches!(story, Story::Heads(_) | Story::Searches | Story::IsBarred { .. });
    let is_earlier = |scene: &&Scene| if is_leaving { clock.reaches(scene.clock) } else { !scene.clock.reaches(clock) };
    let earlier: Vec<&Scene> =
        replay.scenes.iter().filter(|scene| scene.step == LegStep::Scenes).filter(is_earlier).collect();
    if !replay.is_cut_short && earlier.iter().any(|scene| scene.outcome.is_none()) {
        return None;
    }
    let mut scenes_to_pass = earlier.iter().filter(|scene| scene.event.is_some()).count();
    let last_step = if march.distance.reaches(after) { LegStep::Scenes } else { LegStep::ForcedMarch };
    let is_later = |entry: &Entry| match entry {
        Entry::Step(record) => record.step > last_step,
        Entry::Story(Story::RanOut { .. }) => true,
        Entry::Scene(_) if scenes_to_pass == 0 => true,
        Entry::Scene(_) => {
            scenes_to_pass -= 1;
            false
        }
        _ => false,
    };
    Some(replay.entries.iter().position(is_later).unwrap_or(replay.entries.len()))
}
