//! The form for a character. It edits a draft, and asks for little.

use crate::components::field::{Entered, required};
use crate::components::kit::*;
use campaign::party::Character;
use campaign::{Settings, limits};
use rules::{Bonus, Casting, ClassLevels, Die, Edition, Feature, Pool, Skill};
use std::sync::Arc;

type Draft = RwSignal<Character>;

fn name(text: String) -> Result<String, String> {
    limits::name(&text).map(|()| text.trim().into()).map_err(|why| why.to_string())
}

fn edit(draft: Draft, change: impl FnOnce(&mut Character)) -> Entered {
    draft.update(change);
    Ok(())
}

pub fn bonus_field(draft: Draft, bonus: Bonus) -> AnyView {
    let value = draft.read().member.bonus(bonus).map(Into::into);
    whole_field(bonus.name(), value, limits::BONUS, move |value| {
        edit(draft, |it| it.member.set_bonus(bonus, value.map(|value| value as i8)))
    })
}

pub fn character_form(draft: Draft, settings: Arc<Settings>) -> AnyView {
    live(move || {
        let (character, edition) = (draft.get(), settings.rulebook.edition);
        let (training, classes) = (character.member.training, &character.sheet.classes);
        let skills =
            || [Skill::Untrained, Skill::Proficient, Skill::Expert].map(|skill| (skill, skill.name().into())).into();
        let multiclass = Button::new("Add a class").icon("plus").enabled(character.member.level() < limits::LEVEL);
        block(
            "stack",
            vec![
                text_field("Name", &character.sheet.name, move |text| {
                    name(text).and_then(|name| edit(draft, |it| it.sheet.name = name))
                }),
                block(
                    "stack",
                    classes
                        .iter()
                        .enumerate()
                        .map(|(at, class)| class_line(draft, edition, at, class, classes.len() > 1))
                        .collect(),
                ),
                when(!classes[0].name.is_empty(), || {
                    row(vec![multiclass.on(move || {
                        _ = reclass(draft, edition, &|all| all.push(ClassLevels::named("Fighter", 1, edition)))
                    })])
                }),
                hint(
                    "Bonuses come straight from the sheet. They are needed only for odds, the forecast and the app’s own dice.",
                ),
                block("row fields", Bonus::ALL.iter().map(|&bonus| bonus_field(draft, bonus)).collect()),
                block(
                    "row fields",
                    vec![
                        select("Training in Survival", skills(), training.survival, move |skill| {
                            draft.update(|it| it.member.training.survival = skill)
                        }),
                        select("Training in cartography", skills(), training.cartography, move |skill| {
                            draft.update(|it| it.member.training.cartography = skill)
                        }),
                        toggle("Cook’s utensils", training.cooking, move |cooks| {
                            draft.update(|it| it.member.training.cooking = cooks)
                        }),
                    ],
                ),
                folded("Slots and features", resources(draft, &character)),
                folded("Rangers, Outlanders and goodberry", wilds(draft, &character, &settings)),
            ],
        )
    })
}

fn reclass(draft: Draft, edition: Edition, change: &dyn Fn(&mut Vec<ClassLevels>)) -> Entered {
    let mut classes = draft.read_untracked().sheet.classes.clone();
    change(&mut classes);
    if classes.iter().map(|class| u32::from(class.levels)).sum::<u32>() > limits::LEVEL.into() {
        return Err(format!("The levels can add up to {} at most.", limits::LEVEL));
    }
    edit(draft, |it| it.set_classes(classes, edition))
}

fn class_line(draft: Draft, edition: Edition, at: usize, class: &ClassLevels, removable: bool) -> AnyView {
    let known: Vec<&'static str> = [""].into_iter().chain(ClassLevels::known_names()).collect();
    let current = known.iter().copied().find(|name| *name == class.name);
    let names =
        known.iter().map(|&name| (Some(name), if name.is_empty() { "None, or another".into() } else { name.into() }));
    let names = names.chain(current.is_none().then(|| (None, class.name.clone()))).collect();
    let change = move |change: &dyn Fn(&mut ClassLevels)| {
        reclass(draft, edition, &|all| all.get_mut(at).into_iter().for_each(change))
    };
    let castings = [
        (Casting::None, "None"),
        (Casting::Third, "A third"),
        (Casting::Half, "Half"),
        (Casting::HalfUp, "Half, rounded up"),
        (Casting::Full, "Full"),
        (Casting::Pact, "Pact"),
    ];
    block(
        "row fields",
        vec![
            select("Class", names, current, move |name| {
                _ = name.map(|name| change(&|class| *class = ClassLevels::named(name, class.levels, edition)))
            }),
            whole_field("Level", Some(class.levels.into()), (1, limits::LEVEL.into()), move |levels| {
                required(levels).and_then(|levels| change(&|class| class.levels = levels as u8))
            }),
            select("Hit Die", Die::ALL.map(|die| (die, format!("d{}", die.sides()))).into(), class.die, move |die| {
                _ = change(&|class| class.die = die)
            }),
            select("Spellcasting", castings.map(|(it, name)| (it, name.into())).into(), class.casting, move |it| {
                _ = change(&|class| class.casting = it)
            }),
            when(removable, || {
                Button::symbol("trash-2", "Remove this class")
                    .on(move || _ = reclass(draft, edition, &|all| _ = all.remove(at)))
            }),
        ],
    )
}

fn resources(draft: Draft, character: &Character) -> Vec<AnyView> {
    let resources = &character.member.resources;
    let slots = resources.slots.iter().chain([&resources.pact]).enumerate().map(|(at, pool)| {
        let label = if at < 9 { words::ordinal(at as u8 + 1) } else { "Pact".into() };
        whole_field(&label, Some(pool.max().into()), (0, 20), move |max| {
            edit(draft, |it| {
                let resources = &mut it.member.resources;
                let pool = resources.slots.get_mut(at).unwrap_or(&mut resources.pact);
                *pool = pool.resized(max.unwrap_or(0) as u8);
            })
        })
    });
    let features = resources.features.iter().enumerate().map(|(at, feature)| {
        let change = move |change: &dyn Fn(&mut Feature)| {
            edit(draft, |it| it.member.resources.features.get_mut(at).into_iter().for_each(change))
        };
        block(
            "row fields",
            vec![
                text_field("Feature", &feature.name, move |text| {
                    name(text).and_then(|name| change(&|it| it.name.clone_from(&name)))
                }),
                whole_field("Uses", Some(feature.uses.max().into()), (1, 255), move |max| {
                    required(max).and_then(|max| change(&|it| it.uses = it.uses.resized(max as u8)))
                }),
                toggle("Short rest", feature.short_rest, move |short| _ = change(&|it| it.short_rest = short)),
                Button::symbol("trash-2", &format!("Remove {}", feature.name))
                    .on(move || draft.update(|it| _ = it.member.resources.features.remove(at))),
            ],
        )
    });
    let name = format!("Feature {}", resources.features.len() + 1);
    let add = move || {
        draft.update(|it| {
            it.member.resources.features.push(Feature { name: name.clone(), uses: Pool::full(1), short_rest: false })
        })
    };
    vec![
        toggle("Keep track of these in the app", character.member.tracked, move |tracked| {
            draft.update(|it| it.member.tracked = tracked)
        }),
        block("slot-fields", slots.collect()),
        block("stack", features.collect()),
        row(vec![
            Button::new("Add a feature").icon("plus").enabled(resources.features.len() < limits::FEATURES).on(add),
        ]),
    ]
}

fn wilds(draft: Draft, character: &Character, settings: &Settings) -> Vec<AnyView> {
    let member = &character.member;
    let favored = settings.terrains.iter().map(|terrain| {
        let id = terrain.numbers.id;
        toggle(&terrain.name, member.favored.contains(&id), move |favors| {
            draft.update(|it| {
                it.member.favored.retain(|&other| other != id);
                it.member.favored.extend(favors.then_some(id));
            });
        })
    });
    vec![
        span("field-label", "A 2014 ranger’s favored terrain"),
        block("columns narrow", favored.collect()),
        toggle("Outlander: feeds and waters six where the land allows", member.outlander, move |on| {
            draft.update(|it| it.member.outlander = on)
        }),
        toggle("Casts goodberry each day: feeds ten, for a slot", member.goodberry, move |on| {
            draft.update(|it| it.member.goodberry = on)
        }),
    ]
}
