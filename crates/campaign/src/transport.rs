//! The campaign's transports, and a stretch's ride on one.

use crate::limits::{self, Checked};
use crate::{Settings, Stretch, TransportId};
use rules::{Days, TerrainId};
use serde::{Deserialize, Serialize};

const USUAL_FLYING_SPEED: u16 = 60;
/// With room for more.
const LAST_STANDARD_ID: u32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transport {
    pub id: TransportId,
    pub name: String,
    pub numbers: rules::Transport,
}

/// A stretch keeps its own copy of the transport, so that ground behind the party never changes with the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ride {
    pub transport: Transport,
    /// What difficult ground multiplies the days by, in percent. It is kept for when a flyer or a boat is left.
    roughness: u16,
}

impl Transport {
    pub(crate) fn standard() -> Vec<Self> {
        let all = [
            ("Mounted", rules::Transport::ON_FOOT),
            ("Wagon", rules::Transport::WAGON),
            ("Rowboat or canoe", rules::Transport::ROWBOAT),
            ("Sailing ship", rules::Transport::SAILING_SHIP),
            ("Flying", rules::Transport::flying(USUAL_FLYING_SPEED)),
        ];
        all.into_iter()
            .zip(1..)
            .map(|((name, numbers), id)| Self { id: TransportId(id), name: name.into(), numbers })
            .collect()
    }

    pub fn crosses(&self, stretch: &Stretch, settings: &Settings) -> bool {
        self.numbers.crosses(&stretch.numbers(settings), settings.is_open_water(stretch.terrain))
    }

    pub(crate) fn check(&self) -> Checked {
        limits::name(&self.name)?;
        let mut miles = [self.numbers.miles].into_iter().chain(self.numbers.miles_downstream);
        miles.try_for_each(|miles| limits::within(miles, 1, limits::MILES_A_DAY.into(), "The miles of a day"))
    }
}

impl Settings {
    pub fn is_open_water(&self, terrain: TerrainId) -> bool {
        self.terrain(terrain).look == TerrainId::OPEN_WATER
    }

    pub fn transport(&self, id: TransportId) -> Option<&Transport> {
        self.transports.iter().find(|transport| transport.id == id)
    }

    /// Replaces the one with its id, or adds it.
    pub fn put_transport(&mut self, mut transport: Transport) {
        match self.transports.iter_mut().find(|old| old.id == transport.id) {
            Some(old) => *old = transport,
            None => {
                let last = self.transports.iter().map(|it| it.id.0).fold(LAST_STANDARD_ID, u32::max);
                transport.id = TransportId(last.wrapping_add(1));
                self.transports.push(transport);
            }
        }
    }

    /// The standard ones come back as they were, and the GM's own stay.
    pub fn reset_transports(&mut self) {
        self.transports.retain(|transport| transport.id.0 > LAST_STANDARD_ID);
        self.transports.splice(..0, Transport::standard());
    }
}

impl Stretch {
    pub fn transport(&self) -> Option<&Transport> {
        self.ride.as_ref().map(|ride| &ride.transport)
    }

    /// It is over land, with no transport.
    pub fn is_walked(&self, settings: &Settings) -> bool {
        self.ride.is_none() && !settings.is_open_water(self.terrain)
    }

    /// The planned days of ground that takes so long on foot.
    pub(crate) fn planned_days(&self, on_foot: Days) -> Days {
        match self.transport() {
            Some(transport) => transport.numbers.days_over(on_foot, self.downstream),
            None => on_foot.scaled(self.mount.into(), 100),
        }
    }

    /// The days on foot of ground that takes so many of its planned days.
    pub fn walking_days(&self, planned: Days) -> Days {
        match self.transport() {
            Some(transport) => transport.numbers.days_on_foot(planned, self.downstream),
            None => planned.scaled(100, self.mount.into()),
        }
    }

    /// The same distance by this transport or on foot, in the place of any plain multiplier.
    pub(crate) fn go_by(&mut self, transport: Option<&Transport>, downstream: bool) {
        let is_spared = |transport: &Transport| !transport.numbers.ground.can_be_difficult();
        let distance = self.distance();
        let roughness = match &self.ride {
            Some(ride) if is_spared(&ride.transport) => ride.roughness,
            _ => Days::whole(100).share(self.walking_days(self.length), distance).floor().clamp(1, u16::MAX.into())
                as u16,
        };
        let on_foot = if transport.is_some_and(is_spared) { distance } else { distance.scaled(roughness.into(), 100) };
        self.ride = transport.map(|transport| Ride { transport: transport.clone(), roughness });
        (self.mount, self.downstream) = (100, downstream);
        self.take(self.planned_days(on_foot));
    }

    /// A plain multiplier stays as it is.
    pub(crate) fn set_downstream(&mut self, downstream: bool) {
        match self.transport().cloned() {
            Some(transport) => self.go_by(Some(&transport), downstream),
            None => self.downstream = downstream,
        }
    }
}
