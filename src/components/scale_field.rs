//! The time to cross a hex, typed as miles, kilometres or hexes a day.

use super::{Choice, NumberField, Select};
use crate::services::Entered;
use leptos::prelude::*;
use rules::{Days, Unit};

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    MilesAHex,
    KilometresAHex,
    HexesADay,
}

impl Scale {
    fn amount(self, hex: Days) -> f64 {
        match self {
            Self::MilesAHex => Unit::Miles.amount(hex),
            Self::KilometresAHex => Unit::Kilometres.amount(hex),
            Self::HexesADay => 1.0 / hex.to_f64(),
        }
    }

    fn hex(self, amount: f64) -> Option<Days> {
        match self {
            Self::MilesAHex => Unit::Miles.to_days(amount),
            Self::KilometresAHex => Unit::Kilometres.to_days(amount),
            Self::HexesADay => Days::from_f64(1.0 / amount),
        }
    }
}

#[component]
pub fn ScaleField(
    #[prop(into)] hex: Signal<Days>,
    on_commit: impl Fn(Days) -> Entered + Send + Sync + 'static,
) -> impl IntoView {
    let scale = RwSignal::new(Scale::MilesAHex);
    let scales = Choice::labelled([
        (Scale::MilesAHex, "miles a hex"),
        (Scale::KilometresAHex, "kilometres a hex"),
        (Scale::HexesADay, "hexes a day"),
    ]);
    view! {
        <div class="row fields">
            <NumberField
                label="Scale"
                value=move || scale.get().amount(hex.get())
                on_commit=move |amount| on_commit(scale.get_untracked().hex(amount).unwrap_or_default())
            />
            <Select label="In" options=scales current=scale on_pick=move |picked: Scale| scale.set(picked) />
        </div>
    }
}
