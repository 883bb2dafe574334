//! The map's tools, and what each paints.

use super::regions::RegionPicker;
use super::teacher::Teacher;
use crate::components::hex_map::{Drag, Emphasis};
use crate::components::{Choice, Choices, PlayersMapButtons, TerrainSelector};
use campaign::RegionId;
use campaign::map::Paint;
use leptos::prelude::*;
use rules::{Danger, TerrainId};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Route,
    Sites,
    Party,
    Reveal,
    Label,
    Terrain,
    Road,
    River,
    Settlement,
    Danger,
    Region,
}

impl Tool {
    pub fn choices() -> Vec<Choice<Self>> {
        vec![
            Choice::new(Self::Route, "Route").icon("route"),
            Choice::new(Self::Sites, "Sites").icon("book-open"),
            Choice::new(Self::Party, "Party").icon("footprints"),
            Choice::new(Self::Reveal, "Reveal").icon("eye"),
            Choice::new(Self::Label, "Label").icon("tag"),
            Choice::new(Self::Terrain, "Terrain").icon("paintbrush"),
            Choice::new(Self::Road, "Road").icon("milestone"),
            Choice::new(Self::River, "River").icon("waves-horizontal"),
            Choice::new(Self::Settlement, "Town").icon("house"),
            Choice::new(Self::Danger, "Danger").icon("skull"),
            Choice::new(Self::Region, "Region").icon("flag"),
        ]
    }

    pub fn emphasis(self) -> Emphasis {
        match self {
            Self::Route | Self::Danger => Emphasis::Danger,
            Self::Terrain => Emphasis::Terrain,
            Self::Region => Emphasis::Regions,
            Self::Reveal => Emphasis::Hidden,
            Self::Sites | Self::Party | Self::Label | Self::Road | Self::River | Self::Settlement => Emphasis::None,
        }
    }

    /// What its brush does, and what it does when it erases. Empty for a tool that cannot erase.
    fn strokes(self) -> Vec<Choice<bool>> {
        let (adds, erases) = match self {
            Self::Terrain | Self::Region => ("Paints", "Erases"),
            Self::Road => ("Lays road", "Removes road"),
            Self::River => ("Lays river", "Removes river"),
            Self::Settlement => ("Adds a settlement", "Removes one"),
            Self::Reveal => ("Reveals", "Hides"),
            Self::Route | Self::Sites | Self::Party | Self::Danger | Self::Label => return Vec::new(),
        };
        Choice::labelled([(false, adds), (true, erases)])
    }

    fn covers_areas(self) -> bool {
        matches!(self, Self::Terrain | Self::Danger | Self::Region | Self::Reveal)
    }
}

/// Which hexes a touch paints.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The one that is tapped, and all that look like it in the picture.
    Example,
    Stroke,
    Fill,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    pub reach: Reach,
    pub terrain: TerrainId,
    pub danger: Danger,
    pub region: Option<RegionId>,
    /// It takes away what the tool adds.
    pub erases: bool,
}

impl Brush {
    pub fn new(tool: Tool, can_teach: bool) -> Self {
        let terrain = TerrainId::FOREST;
        let danger = Danger::High;
        Self { tool, reach: Reach::Stroke, terrain, danger, region: None, erases: false }.with(tool, can_teach)
    }

    pub fn with(self, tool: Tool, can_teach: bool) -> Self {
        let reach = if can_teach && tool == Tool::Terrain { Reach::Example } else { Reach::Stroke };
        Self { tool, reach, erases: false, ..self }
    }

    /// `None` for a tool that does not paint, or has nothing to paint with.
    pub fn paint(self) -> Option<Paint> {
        Some(match self.tool {
            Tool::Route | Tool::Sites | Tool::Party | Tool::Label => return None,
            Tool::Terrain => Paint::Terrain(Some(self.terrain).filter(|_| !self.erases)),
            Tool::Danger => Paint::Danger(self.danger),
            Tool::Road => Paint::Road(!self.erases),
            Tool::River => Paint::River(!self.erases),
            Tool::Settlement => Paint::Settlement(!self.erases),
            Tool::Reveal => Paint::Revealed(!self.erases),
            Tool::Region if self.erases => Paint::Region(None),
            Tool::Region => Paint::Region(Some(self.region?)),
        })
    }

    pub fn drag(self) -> Drag {
        if self.paint().is_some() && self.reach == Reach::Stroke { Drag::Paints } else { Drag::Pans }
    }

    fn advice(self) -> &'static str {
        match (self.tool, self.reach) {
            (Tool::Label, _) => "Tap a hex to name it.",
            (Tool::Party, _) => "Tap the hex where the party is. It takes no time.",
            (Tool::Region, _) if self.paint().is_none() => {
                "A region is a named part of the map. Add one, then paint it."
            }
            (_, Reach::Example) => {
                "Pick a terrain and tap a hex of it: those that look like it follow. Correct any that are wrong in the same way. Yours are ringed, and never change."
            }
            (_, Reach::Fill) => "Tap a hex to paint all the like ground that joins it, up to the edge of its region.",
            (_, Reach::Stroke) => "Tap or drag to paint. Two fingers, or scrolling, move the map.",
        }
    }
}

#[component]
pub fn BrushOptions(brush: RwSignal<Brush>, teacher: Teacher) -> impl IntoView {
    let tool = Memo::new(move |_| brush.get().tool);
    let pick_terrain =
        move |terrain: TerrainId| brush.update(|brush| *brush = Brush { terrain, erases: false, ..*brush });
    let reaches = move || {
        let example = (tool.get() == Tool::Terrain && teacher.can_teach()).then_some((Reach::Example, "By example"));
        Choice::labelled(example.into_iter().chain([(Reach::Stroke, "Brush"), (Reach::Fill, "Fill")]))
    };
    view! {
        <p class="hint">{move || brush.get().advice()}</p>
        <Show when=move || tool.get() == Tool::Terrain>
            <TerrainSelector label="Terrain" current=move || brush.get().terrain on_pick=pick_terrain />
            <p class="hint" role="status">
                {move || teacher.standing()}
            </p>
        </Show>
        <Show when=move || tool.get() == Tool::Danger>
            <Choices
                label="Danger: unmarked hexes are slight"
                options=Choice::named(&Danger::ALL)
                current=move || brush.get().danger
                on_pick=move |danger: Danger| brush.write().danger = danger
            />
        </Show>
        <Show when=move || tool.get() == Tool::Region>
            <RegionPicker brush />
        </Show>
        <div class="row unlabelled">
            <Show when=move || tool.get().covers_areas()>
                <Choices
                    label="How"
                    options=reaches
                    current=move || brush.get().reach
                    on_pick=move |reach: Reach| brush.write().reach = reach
                />
            </Show>
            <Show when=move || !tool.get().strokes().is_empty()>
                <Choices
                    label="The brush"
                    options=move || tool.get().strokes()
                    current=move || brush.get().erases
                    on_pick=move |erases: bool| brush.write().erases = erases
                />
            </Show>
        </div>
        <Show when=move || tool.get() == Tool::Reveal>
            <p class="hint">"Players see only revealed hexes, and those that the party has passed through."</p>
            <PlayersMapButtons />
        </Show>
    }
}
