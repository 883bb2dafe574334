//! Taking a result from a table by hand: for the scene on the table, or at any other time.

use super::modal::{Modal, use_this_dialog};
use crate::components::{Button, Choice, FightCard, FightTools, ResultText, Scrolls, Select, WholeField, required};
use crate::services::{use_campaign, use_content, use_dialogs, use_notices};
use campaign::events::{EventTable, Kind, Planned, Row, TableKey, Throw};
use campaign::leg::SceneId;
use campaign::{Command, EventId, SceneChoice};
use leptos::prelude::*;
use present::fight::FightView;
use present::results::ResultView;
use present::{Named, tables, titles};

const ROWS_AT_FIRST: usize = 100;
const ROWS_MORE: usize = 400;
/// A table with more totals has a field for them.
const MOST_KEYS: usize = 100;

#[component]
pub fn PickEventDialog(id: SceneId) -> impl IntoView {
    let dialog = use_this_dialog();
    let now = use_campaign().now();
    let library = use_content().library;
    dialog.rely_on_scene(id);
    let scene = now.moment().scene(id);
    let in_use = scene.and_then(|scene| scene.table_in_use(now.state(), &library.read_untracked()));
    let chosen = RwSignal::new(in_use.unwrap_or(TableKey::BuiltIn(0)));
    let is_on_road = scene.is_some_and(|it| it.spot.road);
    let take = move |throw| dialog.submit(|| Command::Scene(id, SceneChoice::Pick(chosen.get_untracked(), throw)));
    view! {
        <Modal title="Roll or pick an event">
            <TableChooser chosen on_throw=take />
            <RowButtons chosen is_on_road on_throw=take />
        </Modal>
    }
}

/// With no `table`, it opens on the one that was rolled last.
#[component]
pub fn RollTableDialog(table: Option<TableKey>) -> impl IntoView {
    let campaign = use_campaign();
    let content = use_content();
    let dialogs = use_dialogs();
    let notices = use_notices();
    content.fetch_creatures();
    let fight = campaign.select(move |campaign| FightView::of_loose_roll(campaign, content.bestiary.read().as_ref()?));
    let last = campaign.select(|campaign| campaign.state().loose_roll().cloned());
    let chosen = RwSignal::new(
        table.unwrap_or_else(|| campaign.now().state().table_rolled_last(&content.library.read_untracked())),
    );
    let roll = move |throw| campaign.dispatch(Command::RollTable(chosen.get_untracked(), throw));
    let result = move || {
        let last = last.get()?;
        let level = campaign.now().moment().party.level();
        let result = ResultView::of(&last.drawn.event, &last.counts, last.drawn.source.as_ref(), Some(level));
        let plan = move || {
            let planned = Planned::next(EventId::default(), last.drawn.event.with_counts(&last.counts));
            campaign.dispatch_then(Command::PlanEvent(planned), || {
                dialogs.close();
                notices.tell("It is the next planned event.");
            });
        };
        Some(view! {
            <div class="panel-head">
                <h3>{if result.title.is_empty() { "The last result".into() } else { result.title.clone() }}</h3>
                <span class="hint">{result.source.clone()}</span>
            </div>
            <ResultText result />
            {move || fight.get().map(|fight| view! { <FightCard fight /> })}
            <div class="row">
                {move || fight.get().map(|fight| view! { <FightTools fight /> })}
                <Button icon="scroll-text" on_tap=plan>
                    "Keep it for the next event"
                </Button>
            </div>
        })
    };
    view! {
        <Modal title="Roll a table">
            <TableChooser chosen on_throw=roll>
                <Scrolls label="The result" class="told loose-roll">
                    <div class="told" aria-live="polite">
                        {result}
                    </div>
                    <p class="hint" hidden=move || last.read().is_some()>
                        "The result shows here."
                    </p>
                </Scrolls>
            </TableChooser>
        </Modal>
    }
}

fn chosen_table(chosen: RwSignal<TableKey>) -> Memo<Option<EventTable>> {
    let library = use_content().library;
    use_campaign().select(move |campaign| campaign.state().table_at(chosen.get(), &library.read()).cloned())
}

/// Its children stand between the app's dice and the keys for the GM's.
#[component]
fn TableChooser(
    chosen: RwSignal<TableKey>,
    #[prop(into)] on_throw: Callback<Throw>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let library = use_content().library;
    let table = chosen_table(chosen);
    let names = use_campaign().select(move |campaign| {
        let library = library.read();
        Choice::labelled(
            campaign.state().all_tables(&library).map(|(key, it)| (key, format!("{} ({})", it.name, it.dice))),
        )
    });
    let dice = Memo::new(move |_| table.read().as_ref().map(|table| table.dice));
    let key = move |(total, _): (u32, f64)| {
        view! { <Button on_tap=move || on_throw.run(Throw::Total(total))>{total}</Button> }
    };
    let real_roll = move || {
        let (label, totals) = dice.get().map(|dice| (format!("Or your own roll of {dice}"), dice.totals()))?;
        let range = i64::from(totals[0].0)..=i64::from(totals[totals.len() - 1].0);
        if totals.len() > MOST_KEYS {
            let enter = move |total| required(total).map(|total: i64| on_throw.run(Throw::Total(total as u32)));
            return Some(view! { <WholeField label value=Signal::stored(None) range on_commit=enter /> }.into_any());
        }
        let keys = view! {
            <span class="field-label">{label.clone()}</span>
            <div class="keys totals" role="group" aria-label=label>
                {totals.into_iter().map(key).collect_view()}
            </div>
        };
        Some(keys.into_any())
    };
    let is_rolled = move || table.read().as_ref().is_some_and(|table| table.is_rolled);
    view! {
        <div class="row fields">
            <Select label="Table" options=names current=chosen on_pick=move |key: TableKey| chosen.set(key) />
            <Button class="primary" icon="dices" on_tap=move || on_throw.run(Throw::ByTheApp)>
                {move || if is_rolled() { "Roll it" } else { "Deal one" }}
            </Button>
        </div>
        {children.map(|children| children())}
        {real_roll}
    }
}

#[component]
fn RowButtons(chosen: RwSignal<TableKey>, is_on_road: bool, #[prop(into)] on_throw: Callback<Throw>) -> impl IntoView {
    let table = chosen_table(chosen);
    let shown = RwSignal::new(ROWS_AT_FIRST);
    let button = move |row: &Row| {
        let id = row.id;
        let label = format!("{}. {}", tables::range(row), titles::event(&row.event));
        let detail = match row.event.kind {
            Some(Kind::Discovery) if is_on_road => "Roads have no Discoveries",
            kind => kind.map_or("", Named::name),
        };
        view! {
            <Button detail on_tap=move || on_throw.run(Throw::Row(id))>
                {label}
            </Button>
        }
    };
    view! {
        <span class="field-label">"Or a row"</span>
        <div class="menu">
            {move || table.read().iter().flat_map(|table| &table.rows).take(shown.get()).map(button).collect_view()}
        </div>
        <Show when=move || table.read().as_ref().is_some_and(|table| table.rows.len() > shown.get())>
            <Button on_tap=move || *shown.write() += ROWS_MORE>"More rows"</Button>
        </Show>
    }
}
