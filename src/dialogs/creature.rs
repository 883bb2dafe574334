//! The GM's own figures for a creature, which every later fight then uses.

use super::modal::{Modal, SaveButton, use_this_dialog};
use crate::components::{Button, Choice, DraftText, Select, WholeField};
use crate::services::Entered;
use campaign::{Command, Creature, CreatureId, limits};
use leptos::prelude::*;
use present::fight::challenge_ratings;

/// It starts from a built-in creature, one of the GM's, or only a name.
#[component]
pub fn CreatureDialog(creature: Creature) -> impl IntoView {
    let dialog = use_this_dialog();
    let id = creature.id;
    // Under another name, its figures would not reach the fight that it was opened from.
    let is_built_in = id == CreatureId::default() && creature.xp.is_some();
    let title =
        if is_built_in { format!("{}: your own figures", creature.name) } else { "A creature’s figures".into() };
    let draft = dialog.form.draft(creature);
    let name = view! { <DraftText label="Name, in the singular" draft part=|it: &mut Creature| &mut it.name /> };
    let put = move |is_ignored| Command::PutCreature(Creature { is_ignored, ..draft.get_untracked() });
    let ratings = challenge_ratings().map(|(xp, name)| (Some(xp), name));
    let bonuses = limits::BONUS.0..=limits::BONUS.1;
    let remove = view! {
        <Button icon="trash-2" on_tap=move || dialog.close_with(Command::RemoveCreature(id))>
            "Remove"
        </Button>
    };
    view! {
        <Modal title>
            <div class="row fields">
                {(!is_built_in).then_some(name)}
                <Select
                    label="Challenge rating"
                    options=Choice::labelled(
                        [(None, "Not given".into()), (Some(0), "0 (no XP)".into())].into_iter().chain(ratings),
                    )
                    current=move || draft.read().xp
                    on_pick=move |xp| draft.write().xp = xp
                />
            </div>
            <div class="row fields">
                <WholeField
                    label="AC"
                    value=move || draft.read().armor_class.map(i64::from)
                    range=0..=40
                    on_commit=move |ac| edit(draft, |it| it.armor_class = ac.map(|ac| ac as u8))
                />
                <WholeField
                    label="Hit points"
                    value=move || draft.read().hit_points.map(i64::from)
                    range=1..=9_999
                    on_commit=move |points| edit(draft, |it| it.hit_points = points.map(|points| points as u16))
                />
                <WholeField
                    label="Stealth"
                    value=move || draft.read().stealth.map(i64::from)
                    range=bonuses.clone()
                    on_commit=move |bonus| edit(draft, |it| it.stealth = bonus.map(|bonus| bonus as i8))
                />
                <WholeField
                    label="Initiative"
                    value=move || draft.read().initiative.map(i64::from)
                    range=bonuses
                    on_commit=move |bonus| edit(draft, |it| it.initiative = bonus.map(|bonus| bonus as i8))
                />
            </div>
            <DraftText label="Speed" draft part=|it: &mut Creature| &mut it.speed />
            <DraftText label="Attacks" multiline=true draft part=|it: &mut Creature| &mut it.attacks />
            <DraftText label="Traits" multiline=true draft part=|it: &mut Creature| &mut it.traits />
            <p class="hint">
                "Any figure may be left empty. Yours are kept under Events, for every fight of this campaign. To change how many there are, tap Rewrite under the scene."
            </p>
            <div class="row">
                <SaveButton command=move || put(false) />
                <Button on_tap=move || dialog.submit(|| put(true))>"Not a creature"</Button>
                {(id != CreatureId::default()).then_some(remove)}
            </div>
        </Modal>
    }
}

fn edit(draft: RwSignal<Creature>, change: impl FnOnce(&mut Creature)) -> Entered {
    draft.update(change);
    Ok(())
}
