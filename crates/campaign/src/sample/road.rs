//! The journey that a first visit offers.

use super::{painted, party};
use crate::map::{Hex, Map, Paint, Way};
use crate::party::Character;
use crate::{Campaign, Command, Destination, Library, Plan, State};
use rules::{Days, Season, Stop, TravelMode};
use std::sync::Arc;

const COUNTRY: [&str; 9] = [
    "gggwwffffhhmmmm",
    "ggfffffffhmmmmm",
    "gwfffffffhhmmmm",
    "ggffffffhhmmmmh",
    "cggwwfffhhhmmhh",
    "ccggwwwghhhhhhw",
    "occgggggbbhhwww",
    "ooccggbbbsbgwwf",
    "oooccgbbsssggff",
];
const THORNWICK: Hex = Hex(2, 3);
const HIGH_CAIRN: Hex = Hex(13, 3);
const THORNWOOD: Hex = Hex(6, 3);
const GREY_PASS: Hex = Hex(11, 4);
const HOLLIN: Hex = Hex(9, 4);

impl Campaign {
    /// Four travellers at the first roll of a journey through forest and mountains.
    pub fn sample(mode: TravelMode, seed: u32, library: &Library) -> Self {
        let mut campaign = Self::starting_from(planned(State::new("The road to High Cairn", mode, seed)));
        campaign.apply_at_keypad(Command::SetOut, library).expect("the sample is tested in every mode");
        campaign.without_undo()
    }
}

/// Written out, since the commands that would plan it are not in the app's first load.
fn planned(mut state: State) -> State {
    let live = &mut state.live;
    live.party.characters = party().map(|character| Character { id: live.ids.character(), ..character }).into();
    let mut map = country();
    map.id = state.live.ids.map();
    let mut ahead =
        Way::through(&[THORNWICK, THORNWOOD, HOLLIN, GREY_PASS, HIGH_CAIRN]).stretches(&map, &[], &state.settings);
    ahead.iter_mut().for_each(|stretch| stretch.id = state.live.ids.stretches(1));
    state.plan = Arc::new(Plan {
        from: map.label(THORNWICK).into(),
        start: Stop::Settlement,
        to: Destination { is_known: true, ..Destination::at(HIGH_CAIRN, &map) },
        ahead,
        origin: Some(THORNWICK),
        season: Season::Autumn,
        ..Plan::new(state.plan.mode)
    });
    Arc::make_mut(&mut state.settings).hex = map.hex;
    state.map = Some(Arc::new(map));
    state
}

fn country() -> Map {
    let mut map = painted(&COUNTRY);
    map.hex = Days::ONE.scaled(3, 2);
    map.difficult_ground = false;

    map.paint(&Way::through(&[THORNWICK, Hex(3, 6), Hex(7, 7), HOLLIN]).0, &Paint::Road(true));
    map.paint(&[THORNWICK, HOLLIN, HIGH_CAIRN, Hex(3, 6)], &Paint::Settlement(true));
    map.paint(&[&THORNWICK.neighbours()[..], &[THORNWICK, THORNWOOD, GREY_PASS]].concat(), &Paint::Revealed(true));
    let labels = [
        (THORNWICK, "Thornwick"),
        (HOLLIN, "Hollin"),
        (HIGH_CAIRN, "High Cairn"),
        (Hex(3, 6), "Saltgate"),
        (THORNWOOD, "Thornwood"),
        (GREY_PASS, "The Grey Pass"),
        (Hex(10, 8), "The Sallows"),
    ];
    for (hex, label) in labels {
        map.paint(&[hex], &Paint::Label(label.into()));
    }
    map
}
