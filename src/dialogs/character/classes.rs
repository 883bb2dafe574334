//! A character's classes and levels, from which their Hit Dice and slots follow.

use crate::components::{Button, Choice, Indexed, Place, Select, WholeField, required};
use crate::services::{Entered, use_campaign};
use campaign::limits;
use campaign::party::Character;
use leptos::prelude::*;
use rules::{Casting, ClassLevels, Die, Edition};

const CASTINGS: [(Casting, &str); 6] = [
    (Casting::None, "None"),
    (Casting::Third, "A third"),
    (Casting::Half, "Half"),
    (Casting::HalfUp, "Half, rounded up"),
    (Casting::Full, "Full"),
    (Casting::Pact, "Pact"),
];

#[derive(Clone, Copy)]
struct Classes {
    draft: RwSignal<Character>,
    edition: Edition,
}

impl Classes {
    /// For a change that adds no levels beyond the limit.
    fn edit(self, change: impl FnOnce(&mut Vec<ClassLevels>)) {
        let mut classes = self.draft.read_untracked().sheet.classes.clone();
        change(&mut classes);
        self.draft.write().set_classes(classes, self.edition);
    }

    fn replace(self, place: Place, class: ClassLevels) {
        self.edit(|all| all[place.now()] = class);
    }

    fn remove(self, place: Place) {
        self.edit(|all| _ = all.remove(place.now()));
        place.give_up();
    }
}

#[component]
pub fn ClassFields(draft: RwSignal<Character>) -> impl IntoView {
    let edition = use_campaign().now().state().settings.rulebook.edition;
    let classes = Classes { draft, edition };
    let add = move || classes.edit(|all| all.push(ClassLevels::named("Fighter", 1, edition)));
    view! {
        <Indexed each=move || draft.read().sheet.classes.clone() let(place, class)>
            <ClassLine classes place class />
        </Indexed>
        <Show when=move || !draft.read().sheet.classes[0].name.is_empty()>
            <div class="row">
                <Button icon="plus" disabled=move || { draft.read().member.level() >= limits::LEVEL } on_tap=add>
                    "Add a class"
                </Button>
            </div>
        </Show>
    }
}

#[component]
fn ClassLine(classes: Classes, place: Place, class: ReadSignal<ClassLevels>) -> impl IntoView {
    // `None` is a class that the app does not know, as an opened file named it.
    let known_name = move || [""].into_iter().chain(ClassLevels::known_names()).find(|&name| name == class.read().name);
    let names = move || {
        let mut names = vec![Choice::new(Some(""), "None, or another")];
        names.extend(ClassLevels::known_names().map(|name| Choice::new(Some(name), name)));
        names.extend(known_name().is_none().then(|| Choice::new(None, class.get().name)));
        names
    };
    let rename = move |name: Option<&'static str>| {
        if let Some(name) = name {
            classes.replace(place, ClassLevels::named(name, class.get_untracked().levels, classes.edition));
        }
    };
    let set_levels = move |levels: Option<i64>| -> Entered {
        let levels = required(levels)? as u8;
        let old = class.get_untracked();
        if classes.draft.read_untracked().member.level() - old.levels + levels > limits::LEVEL {
            return Err(format!("The levels can add up to {} at most.", limits::LEVEL));
        }
        classes.replace(place, ClassLevels { levels, ..old });
        Ok(())
    };
    view! {
        <div class="row fields">
            <Select label="Class" options=names current=known_name on_pick=rename />
            <WholeField
                label="Level"
                value=move || Some(i64::from(class.read().levels))
                range=1..=i64::from(limits::LEVEL)
                on_commit=set_levels
            />
            <Select
                label="Hit Die"
                options=Choice::dice()
                current=move || class.read().die
                on_pick=move |die: Die| {
                    classes
                        .replace(
                            place,
                            ClassLevels {
                                die,
                                ..class.get_untracked()
                            },
                        )
                }
            />
            <Select
                label="Spellcasting"
                options=Choice::labelled(CASTINGS)
                current=move || class.read().casting
                on_pick=move |casting: Casting| {
                    classes
                        .replace(
                            place,
                            ClassLevels {
                                casting,
                                ..class.get_untracked()
                            },
                        )
                }
            />
            <Show when=move || { classes.draft.read().sheet.classes.len() > 1 }>
                <Button icon="trash-2" spoken="Remove this class" on_tap=move || classes.remove(place) />
            </Show>
        </div>
    }
}
