//! What draws each [`Dialog`]. None of this is in the first load.

mod bonuses;
mod calendar;
mod campaigns;
mod character;
mod checks;
mod climate;
mod condition;
mod counters;
mod creature;
mod endings;
mod evening;
mod event;
mod explore;
mod fight;
mod ground_and_sky;
mod guide;
mod help;
mod jobs;
mod leg_menu;
mod map;
mod menu;
mod modal;
mod night;
mod note;
mod open;
mod orders;
mod plan;
mod rests;
mod roll;
mod roll_table;
mod sheet;
mod story;
mod stretch;
mod supplies;
mod table;
mod table_row;
mod terrain;
mod timing;
mod town;
mod transport;
mod tuning;

use crate::services::{Dialog, use_dialogs};
use leptos::ev;
use leptos::prelude::*;

#[component]
pub fn DialogStack() -> impl IntoView {
    let dialogs = use_dialogs();
    // Left to itself, a browser closes a dialog at a second Escape, whatever the page says.
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && !event.is_composing() && dialogs.is_open() {
            event.prevent_default();
            match (event.repeat(), dialogs.is_asking()) {
                (true, _) => {}
                (false, true) => dialogs.keep_editing(),
                (false, false) => dialogs.dismiss(),
            }
        }
    });
    view! {
        <For each=move || dialogs.layers() key=|layer| layer.key let(layer)>
            <Layer key=layer.key dialog=layer.dialog />
        </For>
    }
}

#[component]
fn Layer(key: u32, dialog: Dialog) -> impl IntoView {
    modal::ThisDialog::provide(key);
    match dialog {
        Dialog::Menu => view! { <menu::MenuDialog /> }.into_any(),
        Dialog::Help => view! { <help::ScreenHelpDialog /> }.into_any(),
        Dialog::HowToExport => view! { <help::HelpDialog first="files" /> }.into_any(),
        Dialog::LeavePlayersView { link } => view! { <menu::LeavePlayersViewDialog link /> }.into_any(),
        Dialog::Open => view! { <open::OpenDialog /> }.into_any(),
        Dialog::Preview(sources) => view! { <open::PreviewDialog sources /> }.into_any(),
        Dialog::RenameCampaign { id, name } => view! { <campaigns::RenameDialog id name /> }.into_any(),
        Dialog::DestroyCampaign { id } => view! { <campaigns::DestroyDialog id /> }.into_any(),

        Dialog::Character(who) => view! { <character::CharacterDialog who /> }.into_any(),
        Dialog::LevelUp(who) => view! { <character::LevelUpDialog who /> }.into_any(),
        Dialog::Sheet(who) => view! { <sheet::SheetDialog who /> }.into_any(),
        Dialog::Bonus { who, bonus, then } => view! { <bonuses::BonusDialog who bonus then=*then /> }.into_any(),
        Dialog::Guide(who) => view! { <guide::GuideDialog who /> }.into_any(),

        Dialog::Mode => view! { <plan::ModeDialog /> }.into_any(),
        Dialog::Climate => view! { <climate::ClimateDialog /> }.into_any(),
        Dialog::ClimateOdds => view! { <climate::ClimateOddsDialog /> }.into_any(),
        Dialog::WeatherKind(place) => view! { <climate::WeatherKindDialog place /> }.into_any(),
        Dialog::Calendar => view! { <calendar::CalendarDialog /> }.into_any(),
        Dialog::StayInTown => view! { <town::StayInTownDialog /> }.into_any(),
        Dialog::Assumptions => view! { <plan::AssumptionsDialog /> }.into_any(),
        Dialog::Tune { chance_of_death } => view! { <tuning::TuneDialog chance_of_death /> }.into_any(),
        Dialog::Explore => view! { <explore::ExploreDialog /> }.into_any(),
        Dialog::SuddenTrip => view! { <tuning::SuddenTripDialog /> }.into_any(),
        Dialog::Transport => view! { <transport::TransportDialog /> }.into_any(),
        Dialog::TransportEditor(id) => view! { <transport::TransportEditorDialog id /> }.into_any(),
        Dialog::Stretch(id) => view! { <stretch::StretchDialog id /> }.into_any(),

        Dialog::Ground => view! { <ground_and_sky::GroundDialog /> }.into_any(),
        Dialog::Weather => view! { <ground_and_sky::WeatherDialog /> }.into_any(),
        Dialog::Pace => view! { <orders::PaceDialog /> }.into_any(),
        Dialog::LegLength => view! { <orders::LegLengthDialog /> }.into_any(),
        Dialog::Jobs => view! { <jobs::JobsDialog /> }.into_any(),
        Dialog::LegMenu => view! { <leg_menu::LegMenuDialog /> }.into_any(),
        Dialog::Endings => view! { <endings::EndingsDialog /> }.into_any(),
        Dialog::Supplies => view! { <supplies::SuppliesDialog /> }.into_any(),
        Dialog::AnotherTotal { roll, natural_20 } => view! { <roll::AnotherTotalDialog roll natural_20 /> }.into_any(),
        Dialog::Ruling(roll) => view! { <roll::RulingDialog roll /> }.into_any(),
        Dialog::NightConditions => view! { <night::NightConditionsDialog /> }.into_any(),
        Dialog::StorySoFar => view! { <story::StoryDialog /> }.into_any(),
        Dialog::Reword { mark, text, ending } => view! { <story::RewordDialog mark text ending /> }.into_any(),
        Dialog::EveningEnded => view! { <evening::EveningEndedDialog /> }.into_any(),
        Dialog::Previously => view! { <evening::PreviouslyDialog /> }.into_any(),
        Dialog::Checks => view! { <checks::ChecksDialog /> }.into_any(),
        Dialog::Perception => view! { <fight::PerceptionDialog /> }.into_any(),
        Dialog::Cost => view! { <fight::CostDialog /> }.into_any(),
        Dialog::Creature(creature) => view! { <creature::CreatureDialog creature=*creature /> }.into_any(),
        Dialog::RollTable(table) => view! { <roll_table::RollTableDialog table /> }.into_any(),
        Dialog::PickEvent(id) => view! { <roll_table::PickEventDialog id /> }.into_any(),

        Dialog::RewriteEvent(id) => view! { <event::RewriteEventDialog id /> }.into_any(),
        Dialog::PlannedEvent(id, pin) => view! { <event::PlannedEventDialog id pin /> }.into_any(),
        Dialog::TableRow { row, for_gm, on_save } => {
            view! { <table_row::TableRowDialog row for_gm on_save /> }.into_any()
        }
        Dialog::Table(id) => view! { <table::TableDialog id /> }.into_any(),
        Dialog::NewNote { past } => view! { <note::NewNoteDialog past /> }.into_any(),
        Dialog::Note(id) => view! { <note::NoteDialog id /> }.into_any(),
        Dialog::Terrain(id) => view! { <terrain::TerrainDialog id /> }.into_any(),
        Dialog::Condition(id) => view! { <condition::ConditionDialog id /> }.into_any(),
        Dialog::MapSize => view! { <map::MapSizeDialog /> }.into_any(),
        Dialog::HexNumbers => view! { <map::NumbersDialog /> }.into_any(),
        Dialog::Grid => view! { <map::GridDialog /> }.into_any(),
        Dialog::Hex(number) => view! { <map::HexDialog number /> }.into_any(),
        Dialog::Site(id, at) => view! { <map::SiteDialog id at /> }.into_any(),
        Dialog::Region(id) => view! { <map::RegionDialog id /> }.into_any(),
        Dialog::HexLabel(hex) => view! { <map::HexLabelDialog hex /> }.into_any(),
    }
}
