//! The Map screen: painting, and planning a route across it.

mod routing;
mod setup;

pub use setup::scale_field;

use crate::components::hex_canvas::hex_canvas;
use crate::components::hex_painter::Chart;
use crate::components::kit::*;
use crate::components::pickers::terrain_picker;
use campaign::map::{Hex, Paint};
use routing::Routing;
use rules::{Danger, TerrainId};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Route,
    Terrain,
    Danger,
    Road,
    Settlement,
    Label,
    Reveal,
}

const TOOLS: [(Tool, &str, &str); 7] = [
    (Tool::Route, "Route", "route"),
    (Tool::Terrain, "Terrain", "paintbrush"),
    (Tool::Danger, "Danger", "skull"),
    (Tool::Road, "Road", "milestone"),
    (Tool::Settlement, "Town", "house"),
    (Tool::Label, "Label", "tag"),
    (Tool::Reveal, "Reveal", "eye"),
];

#[derive(Clone, Copy, PartialEq)]
struct Brush {
    tool: Tool,
    terrain: TerrainId,
    danger: Danger,
    /// It takes away what the tool adds.
    erases: bool,
}

impl Brush {
    /// `None` for a tool that is tapped, so that dragging pans.
    fn paint(self) -> Option<Paint> {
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

pub fn screen(app: App) -> AnyView {
    let has_map = Memo::new(move |_| app.open.get().is_some_and(|open| open.state().map.is_some()));
    live(move || if has_map.get() { untrack(|| workbench(app)) } else { setup::no_map(app) })
}

fn workbench(app: App) -> AnyView {
    let brush =
        RwSignal::new(Brush { tool: Tool::Route, terrain: TerrainId::FOREST, danger: Danger::High, erases: false });
    let (tool, routing) = (Memo::new(move |_| brush.get().tool), Routing::new(app));
    let chart = Memo::new(move |_| {
        let open = app.open.get()?;
        let (plan, party) = (&open.moment().plan, open.moment().place.hex);
        let ahead = plan
            .trail()
            .last()
            .into_iter()
            .chain(plan.ahead.iter().flat_map(|stretch| stretch.path.iter().copied()))
            .collect();
        let offered = routing.lines();
        let planned = offered.is_empty().then_some((ahead, "--accent", true));
        Some(Chart {
            map: open.state().map.clone(),
            looks: open.moment().settings.terrains.iter().map(|terrain| terrain.look).collect(),
            party: party.or(plan.origin),
            lines: [(plan.trail().collect(), "--accent", false)].into_iter().chain(planned).chain(offered).collect(),
            points: routing.points.get(),
            shows_danger: matches!(tool.get(), Tool::Danger | Tool::Route),
            dims_hidden: tool.get() == Tool::Reveal,
            outlines_blank: true,
        })
    });
    let touched = Callback::new(move |hexes: Vec<Hex>| match (brush.get_untracked().paint(), hexes.first()) {
        (Some(paint), _) => _ = app.run(Command::Paint(hexes, paint)),
        (None, Some(&hex)) if tool.get_untracked() == Tool::Label => ask_label(app, hex),
        (None, Some(&hex)) => routing.tap(hex),
        _ => {}
    });
    let tools = live(move || {
        let buttons = TOOLS.map(|(tool, name, icon)| (tool, Button::new(name).icon(icon)));
        block(
            "map-tools",
            vec![choices("Tool", buttons.into(), tool.get(), move |tool| {
                brush.update(|it| (it.tool, it.erases) = (tool, false))
            })],
        )
    });
    let options = live(move || {
        if tool.get() == Tool::Route { routing.panel() } else { app.show(move |open| brush_options(open, brush)) }
    });
    let side = panel(
        "Map",
        vec![Button::new("Size and scale").icon("settings").on(move || setup::ask(app))],
        vec![tools, block("scrolls stack", vec![options])],
    );
    block("map", vec![hex_canvas(app, chart, Signal::derive(move || brush.get().paint().is_some()), touched), side])
}

fn brush_options(open: &OpenCampaign, brush: RwSignal<Brush>) -> AnyView {
    let now = brush.get();
    let either = |adds, erases| {
        choices("The brush", vec![(false, Button::new(adds)), (true, Button::new(erases))], now.erases, move |erases| {
            brush.update(|it| it.erases = erases)
        })
    };
    let options = match now.tool {
        Tool::Terrain => {
            let pick = move |terrain| brush.update(|it| (it.terrain, it.erases) = (terrain, false));
            block(
                "stack",
                vec![
                    terrain_picker("Terrain", &open.moment().settings, Some(now.terrain), pick),
                    either("Paints", "Erases"),
                ],
            )
        }
        Tool::Danger => named_choices("Danger: unmarked hexes are slight", &Danger::ALL, now.danger, move |danger| {
            brush.update(|it| it.danger = danger)
        }),
        Tool::Road => either("Lays road", "Removes road"),
        Tool::Settlement => either("Adds a settlement", "Removes one"),
        Tool::Reveal => block(
            "stack",
            vec![
                either("Reveals", "Hides"),
                hint("Players see only revealed hexes, and those that the party has passed through."),
            ],
        ),
        Tool::Route | Tool::Label => return hint("Tap a hex to name it."),
    };
    block("stack", vec![options, hint("Tap or drag to paint. Two fingers, or scrolling, move the map.")])
}

fn ask_label(app: App, hex: Hex) {
    if !app.now().is_some_and(|open| open.state().map.iter().any(|map| map.holds(hex))) {
        return;
    }
    app.ask_live(format!("Hex {hex}"), move |open| {
        let label = open.state().map.as_ref().map_or("", |map| map.label(hex));
        let field = text_field("Label", label, move |label| app.enter(Command::Paint(vec![hex], Paint::Label(label))));
        block("stack", vec![field, row(vec![done(app)])])
    });
}
