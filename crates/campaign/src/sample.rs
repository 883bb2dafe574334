//! The journey that a first visit offers.

use crate::map::{Hex, Map, Paint, Way};
use crate::party::Character;
use crate::{Campaign, Command, Destination, Library, Plan, State};
use rules::{Bonuses, ClassLevels, Danger, Days, Edition, Season, Skill, Stop, TerrainId, Training, TravelMode};
use std::sync::Arc;

/// A letter for each hex, row by row.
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

fn party() -> [Character; 4] {
    use Skill::{Proficient, Untrained};
    let character =
        |name, classes: &[(&str, u8)], bonuses: [i8; 4], passive_perception, cartography, survival, cooking| {
            let classes =
                classes.iter().map(|&(class, levels)| ClassLevels::named(class, levels, Edition::Y2014)).collect();
            let mut character = Character::new(name, classes, Edition::Y2014);
            let [con_save, maps, wilds, wisdom] = bonuses.map(Some);
            character.member.bonuses = Bonuses { con_save, cartography: maps, survival: wilds, wisdom };
            character.member.passive_perception = Some(passive_perception);
            character.member.training = Training { cartography, survival, cooking };
            character
        };
    [
        character("Bren", &[("Fighter", 2), ("Wizard", 3)], [5, 6, 0, 0], 13, Proficient, Untrained, false),
        character("Vex", &[("Warlock", 5)], [2, 4, 1, 1], 11, Proficient, Untrained, false),
        character("Rook", &[("Ranger", 5)], [2, 0, 6, 3], 16, Untrained, Proficient, false),
        character("Ilse", &[("Cleric", 5)], [2, 0, 4, 4], 14, Untrained, Untrained, true),
    ]
}

fn country() -> Map {
    use TerrainId as T;
    let mut map = Map::new(COUNTRY[0].len() as u8, COUNTRY.len() as u8, None);
    map.hex = Days::ONE.scaled(3, 2);
    map.difficult_ground = false;
    for (hex, letter) in map.hexes().zip(COUNTRY.concat().chars()) {
        let (terrain, danger) = match letter {
            'g' => (T::GRASSLAND, Danger::Slight),
            'w' => (T::LIGHT_WOODS, Danger::Slight),
            'f' => (T::FOREST, Danger::Moderate),
            'h' => (T::HILLS, Danger::Slight),
            'm' => (T::MOUNTAINS, Danger::High),
            'c' => (T::COAST, Danger::Slight),
            'b' => (T::BOG, Danger::Moderate),
            's' => (T::SWAMP, Danger::Deadly),
            _ => (T::OPEN_WATER, Danger::Slight),
        };
        map.paint(&[hex], &Paint::Terrain(Some(terrain)));
        map.paint(&[hex], &Paint::Danger(danger));
    }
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
    labels.into_iter().for_each(|(hex, label)| map.paint(&[hex], &Paint::Label(label.into())));
    map
}
