//! A character's sheet at the table: spending after a fight, conditions and rests.

use super::orders;
use crate::components::kit::*;
use crate::screens::later::{self, Form};
use campaign::CharacterId;
use campaign::party::Change;
use present::{choices, titles};
use rules::{Member, Mood, Pool};

pub fn ask(app: App, who: CharacterId) {
    let name = app.now().map(|open| open.moment().names().of(who).to_owned()).unwrap_or_default();
    app.ask_live(name, move |open| {
        let moment = open.moment();
        let Some(character) = moment.party.get(who) else { return ().into_any() };
        let (member, settings) = (&character.member, &moment.settings);
        let counter = |what: &str, pool: Pool, change: Box<dyn Fn(i8) -> Change + Send + Sync>| {
            let value = format!("{} of {}", pool.left(), pool.max());
            item(
                what,
                "",
                vec![stepper(what, &value, (pool.left() > 0, pool.spent() > 0), move |by| {
                    _ = app.run(Command::Change(change(by)))
                })],
            )
        };
        let dice = member.hit_dice.sizes().map(|(die, pool)| {
            counter(&format!("Hit Dice (d{})", die.sides()), pool, Box::new(move |by| Change::HitDie(who, die, by)))
        });
        let resources = member.resources.iter().filter(|_| member.tracked);
        let resources = resources.map(|(it, pool)| {
            counter(
                &titles::resource(&character.resource_name(it)),
                pool,
                Box::new(move |by| Change::Spend(who, it, by)),
            )
        });
        let tire = move |by| _ = app.run(Command::Change(Change::Exhaust(Some(who), by)));
        let level = member.exhaustion;
        let effect = if level > 0 { words::exhaustion_effect(level, settings.rulebook.edition) } else { String::new() };
        let exhaustion = item(
            "Exhaustion",
            &effect,
            vec![stepper("Exhaustion", &level.to_string(), (level > 0, level < Member::COLLAPSE), tire)],
        );
        let conditions = member.conditions.iter().map(|id| {
            let (name, forgets) = (
                settings.condition_name(id),
                settings.rulebook.condition(id).is_some_and(|it| it.has(rules::Effect::Forget)),
            );
            let check = member
                .conditions
                .forgets()
                .filter(|_| forgets)
                .map(|check| format!(" ({})", words::check_name(check, moment.plan.mode)));
            let lasts = words::count(member.conditions.camps_left(id), "more camp", "more camps");
            item(
                name,
                &format!(
                    "{}{}; lasts through {lasts}",
                    words::condition_effect(id, settings),
                    check.unwrap_or_default()
                ),
                vec![
                    Button::new("Extend").spoken(&format!("Extend {name}")).on(app.changes(Change::Extend(who, id))),
                    Button::new("End").spoken(&format!("End {name}")).on(app.changes(Change::End(who, id))),
                ],
            )
        });
        let gifts = [Mood::Positive, Mood::Negative]
            .into_iter()
            .flat_map(|mood| choices::gifts(settings, moment.plan.mode, mood));
        let gifts =
            [(None, "Choose…".into())].into_iter().chain(gifts.map(|(gift, name)| (Some(gift), name))).collect();
        let give = move |gift: Option<_>| _ = gift.map(|gift| app.run(Command::Change(Change::Give(Some(who), gift))));
        block(
            "stack",
            vec![
                block("columns counters", dice.chain([exhaustion]).chain(resources).collect()),
                block("", conditions.collect()),
                block(
                    "row fields",
                    vec![
                        select("Give a condition", gifts, None, give),
                        Button::new(if member.present { "Sit out" } else { "Rejoin" })
                            .on(app.changes(Change::Present(who, !member.present))),
                        Button::new("Edit").icon("pencil").on(move || later::ask(app, Form::Character(who))),
                    ],
                ),
                heading("Rest the party"),
                orders::rests(app, moment),
            ],
        )
    });
}
