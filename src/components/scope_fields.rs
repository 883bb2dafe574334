//! Where and when a table applies.

use super::{Button, Choice, Select, terrain_choices};
use crate::services::use_campaign;
use campaign::events::{Light, Place, Scope};
use campaign::{RegionId, State};
use leptos::prelude::*;
use present::tables;

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    Place(Place),
    Region(RegionId),
}

fn bounds(scope: &Scope) -> impl Iterator<Item = Bound> + '_ {
    scope.places.iter().copied().map(Bound::Place).chain(scope.regions.iter().copied().map(Bound::Region))
}

fn name(bound: Bound, state: &State) -> String {
    match bound {
        Bound::Place(place) => tables::place(place, &state.settings).into(),
        Bound::Region(id) => {
            let region = state.map.iter().flat_map(|map| map.regions()).find(|region| region.id == id);
            region.map_or("In a region that is gone".into(), |region| format!("In {}", region.name))
        }
    }
}

fn choices(scope: &Scope, state: &State) -> Vec<Choice<Option<Bound>>> {
    let regions = state.map.iter().flat_map(|map| map.regions()).map(|region| Bound::Region(region.id));
    let others = [Place::Road, Place::River].map(Bound::Place).into_iter().chain(regions);
    let mut all = vec![Choice::new(None, if bounds(scope).next().is_some() { "Add another…" } else { "Anywhere" })];
    all.extend(others.map(|bound| Choice::new(Some(bound), name(bound, state))));
    all.extend(terrain_choices(&state.settings, |id| Some(Bound::Place(Place::Terrain(id)))));
    all
}

#[component]
pub fn ScopeFields(#[prop(into)] scope: Signal<Scope>, #[prop(into)] on_change: Callback<Scope>) -> impl IntoView {
    let campaign = use_campaign();
    let set = move |bound: Bound, holds: bool| {
        let mut scope = scope.get_untracked();
        scope.places.retain(|&place| Bound::Place(place) != bound);
        scope.regions.retain(|&region| Bound::Region(region) != bound);
        match bound {
            Bound::Place(place) => scope.places.extend(holds.then_some(place)),
            Bound::Region(region) => scope.regions.extend(holds.then_some(region)),
        }
        on_change.run(scope);
    };
    let add = move |bound: Option<Bound>| {
        if let Some(bound) = bound {
            set(bound, true);
        }
    };
    let held = campaign
        .select(move |it| bounds(&scope.read()).map(|bound| (bound, name(bound, it.state()))).collect::<Vec<_>>());
    let chip = move |(bound, name): (Bound, String)| {
        view! {
            <Button icon="x" spoken=format!("Remove {name}") on_tap=move || set(bound, false)>
                {name}
            </Button>
        }
    };
    view! {
        <div class="row fields">
            {move || held.get().into_iter().map(chip).collect_view()}
            <Select
                label="Where"
                options=campaign.select(move |campaign| choices(&scope.read(), campaign.state()))
                current=Signal::stored(None)
                on_pick=add
            />
            <Select
                label="When"
                options=Choice::named(&[Light::Any, Light::Day, Light::Night])
                current=move || scope.read().light
                on_pick=move |light: Light| {
                    on_change
                        .run(Scope {
                            light,
                            ..scope.get_untracked()
                        })
                }
            />
        </div>
    }
}
