//! The night in camp: a resource for each, and the condition.

use crate::components::kit::*;
use campaign::leg::{Night, Question};
use campaign::{CharacterId, Moment, NightChoice};
use present::choices;
use rules::{Gift, Mood};

pub fn night(app: App, open: &OpenCampaign, night: &Night) -> AnyView {
    let (moment, names) = (open.moment(), open.moment().names());
    let choose = move |choice| _ = app.run(Command::Night(choice));
    let offers = night.offers.iter().map(|offer| {
        let who = offer.who;
        let options = choices::recoveries(offer, moment).into_iter().map(|(resource, name)| (Some(resource), name));
        let options = options.chain([(None, "Nothing".into())]).collect();
        select(&format!("{} recovers", names.of(who)), options, offer.pick, move |pick| {
            choose(NightChoice::Recover(who, pick))
        })
    });
    let untracked = moment.party.travellers().filter(|it| night.camp.recovers && !it.member.tracked);
    let untracked: Vec<_> = untracked.map(|it| &it.sheet.name).collect();
    let condition = night.camp.mood.map_or(().into_any(), |mood| {
        let each = Button::symbol("users", "A condition for each character").on(move || ask_for_each(app));
        let again =
            Button::symbol("dices", "Roll the condition again").on(move || choose(NightChoice::Roll { each: false }));
        let picker = match night.shared_gift() {
            Some(gift) => gift_picker(app, "Everyone’s condition", moment, mood, None, gift),
            None => hint("Each has a condition of their own."),
        };
        block("row fields", vec![picker, again, each])
    });
    let preview = if open.leg.night_preview.is_empty() {
        "The night passes, and nothing more changes."
    } else {
        &open.leg.night_preview
    };
    let choices = vec![
        block("columns", offers.collect()),
        when(!untracked.is_empty(), || {
            hint(&format!("{}: recover one resource on your own sheet.", words::list(&untracked)))
        }),
        condition,
        text("preview", preview),
    ];
    panel(
        "The night in camp",
        vec![],
        vec![
            view! { <div class="scrolls stack" tabindex="0" role="group" aria-label="Tonight">{choices}</div> }
                .into_any(),
            Button::new("End the leg").icon("sunrise").primary().on(app.does(Command::Night(NightChoice::Done))),
        ],
    )
}

fn gift_picker(
    app: App,
    label: &str,
    moment: &Moment,
    mood: Mood,
    who: Option<CharacterId>,
    gift: Option<Gift>,
) -> AnyView {
    let gifts = choices::gifts(&moment.settings, moment.plan.mode, mood);
    let options = gifts.into_iter().map(|(gift, name)| (Some(gift), name)).chain([(None, "None".into())]);
    select(label, options.collect(), gift, move |gift| _ = app.run(Command::Night(NightChoice::Give(who, gift))))
}

fn ask_for_each(app: App) {
    app.ask_live("A condition for each", move |open| {
        let (moment, names) = (open.moment(), open.moment().names());
        let Some(Question::Night(night)) = moment.question() else { return ().into_any() };
        let pickers = night.gifts.iter().filter_map(|&(who, gift)| {
            Some(gift_picker(app, names.of(who), moment, night.camp.mood?, Some(who), gift))
        });
        let roll =
            Button::new("Roll for each").icon("dices").on(app.does(Command::Night(NightChoice::Roll { each: true })));
        block("stack", pickers.chain([row(vec![roll, done(app)])]).collect())
    });
}
