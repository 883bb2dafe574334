//! The map's tools, and what each paints.

use crate::components::{Choice, Choices, TerrainSelector};
use campaign::map::Paint;
use leptos::prelude::*;
use rules::{Danger, TerrainId};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Route,
    Terrain,
    Danger,
    Road,
    Settlement,
    Label,
    Reveal,
}

impl Tool {
    pub fn choices() -> Vec<Choice<Self>> {
        vec![
            Choice::new(Self::Route, "Route").icon("route"),
            Choice::new(Self::Terrain, "Terrain").icon("paintbrush"),
            Choice::new(Self::Danger, "Danger").icon("skull"),
            Choice::new(Self::Road, "Road").icon("milestone"),
            Choice::new(Self::Settlement, "Town").icon("house"),
            Choice::new(Self::Label, "Label").icon("tag"),
            Choice::new(Self::Reveal, "Reveal").icon("eye"),
        ]
    }

    /// What its brush does, and what it does when it erases. Empty for a tool that cannot erase.
    fn strokes(self) -> Vec<Choice<bool>> {
        let (adds, erases) = match self {
            Self::Terrain => ("Paints", "Erases"),
            Self::Road => ("Lays road", "Removes road"),
            Self::Settlement => ("Adds a settlement", "Removes one"),
            Self::Reveal => ("Reveals", "Hides"),
            Self::Route | Self::Danger | Self::Label => return Vec::new(),
        };
        Choice::labelled([(false, adds), (true, erases)])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    pub terrain: TerrainId,
    pub danger: Danger,
    /// It takes away what the tool adds.
    pub erases: bool,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Route, terrain: TerrainId::FOREST, danger: Danger::High, erases: false }
    }
}

impl Brush {
    /// `None` for a tool that is tapped, so that dragging pans.
    pub fn paint(self) -> Option<Paint> {
        Some(match self.tool {
            Tool::Route | Tool::Label => return None,
            Tool::Terrain => Paint::Terrain(Some(self.terrain).filter(|_| !self.erases)),
            Tool::Danger => Paint::Danger(self.danger),
            Tool::Road => Paint::Road(!self.erases),
            Tool::Settlement => Paint::Settlement(!self.erases),
            Tool::Reveal => Paint::Revealed(!self.erases),
        })
    }
}

#[component]
pub fn BrushOptions(brush: RwSignal<Brush>) -> impl IntoView {
    let tool = Memo::new(move |_| brush.get().tool);
    let pick_terrain =
        move |terrain: TerrainId| brush.update(|brush| *brush = Brush { terrain, erases: false, ..*brush });
    let advice = move || match tool.get() {
        Tool::Route | Tool::Label => "Tap a hex to name it.",
        _ => "Tap or drag to paint. Two fingers, or scrolling, move the map.",
    };
    view! {
        <Show when=move || tool.get() == Tool::Terrain>
            <TerrainSelector label="Terrain" current=move || brush.get().terrain on_pick=pick_terrain />
        </Show>
        <Show when=move || tool.get() == Tool::Danger>
            <Choices
                label="Danger: unmarked hexes are slight"
                options=Choice::named(&Danger::ALL)
                current=move || brush.get().danger
                on_pick=move |danger: Danger| brush.write().danger = danger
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
        <Show when=move || tool.get() == Tool::Reveal>
            <p class="hint">"Players see only revealed hexes, and those that the party has passed through."</p>
        </Show>
        <p class="hint">{advice}</p>
    }
}
