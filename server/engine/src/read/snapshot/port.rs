//! What a `PortInfo` element says of its link.

use super::tags::number;
use crate::model::{Gear, Guid, LinkState, LoggedDrop, Sighting, Speed, WhyDown};

/// The bit of `PortNeighborMode` that is set for a switch.
const NEIGHBOR_IS_SWITCH: u64 = 1;

// The codes of `PortState_Int`.
const INIT: u64 = 2;
const ARMED: u64 = 3;
const ACTIVE: u64 = 4;

// The codes of `PhysState_Int`.
const DISABLED: u64 = 3;
const TRAINING: u64 = 4;
const LINK_UP: u64 = 5;
const RECOVERING: u64 = 6;

/// Takes one of the element's own values. Most of them say nothing of health.
pub(super) fn read_field(name: &[u8], text: &[u8], sighting: &mut Sighting) -> Option<()> {
    let wire = &mut sighting.wire;
    match name {
        b"PortNum" => sighting.port.number = number(text)?.try_into().ok()?,
        b"GUID" => sighting.port.port_guid = guid(text),
        b"EndPortLID" => {
            sighting.port.lid = u32::try_from(number(text)?).ok().filter(|&lid| lid != 0)
        }
        b"PortState_Int" => {
            wire.state = Some(match number(text)? {
                ACTIVE => LinkState::Active,
                INIT | ARMED => LinkState::Initializing,
                _ => LinkState::Down,
            })
        }
        b"PhysState_Int" => {
            wire.why_down = match number(text)? {
                LINK_UP => None,
                DISABLED => Some(WhyDown::Disabled),
                TRAINING | RECOVERING => Some(WhyDown::Training),
                _ => Some(WhyDown::Silent),
            }
        }
        b"LinkWidthActive_Int" => wire.lanes = most_lanes(number(text)?),
        b"LinkWidthEnabled_Int" => wire.lanes_enabled = most_lanes(number(text)?),
        b"LinkWidthDowngradeTxActive_Int" => wire.lanes_sending = most_lanes(number(text)?),
        b"LinkWidthDowngradeRxActive_Int" => wire.lanes_receiving = most_lanes(number(text)?),
        b"LinkSpeedActive_Int" => wire.speed = best_speed(number(text)?),
        b"LinkSpeedEnabled_Int" => wire.speed_enabled = best_speed(number(text)?),
        b"NeighborNodeGUID" => sighting.far.get_or_insert_default().node_guid = guid(text),
        b"NeighborPortNum" => {
            sighting.far.get_or_insert_default().number = number(text)?.try_into().ok()?
        }
        b"PortNeighborMode" if number(text)? & NEIGHBOR_IS_SWITCH != 0 => {
            sighting.far.get_or_insert_default().gear = Some(Gear::Switch)
        }
        _ => {}
    }
    Some(())
}

/// The same for an entry of the port's `LinkDownReasonLog`.
pub(super) fn read_drop_field(name: &[u8], text: &[u8], drop: &mut LoggedDrop) -> Option<()> {
    match name {
        b"LinkDownReason_Int" => drop.own_reason = number(text)?.try_into().ok()?,
        b"NeighborLinkDownReason_Int" => drop.far_reason = number(text)?.try_into().ok()?,
        b"Timestamp" => drop.unix_s = number(text)?.try_into().ok()?,
        _ => {}
    }
    Some(())
}

pub(super) fn guid(text: &[u8]) -> Option<Guid> {
    number(text).filter(|&guid| guid != 0).map(Guid)
}

/// Bits 0 to 3 stand for one to four lanes.
fn most_lanes(bits: u64) -> Option<u8> {
    Some((bits & 0b1111).checked_ilog2()? as u8 + 1)
}

fn best_speed(bits: u64) -> Option<Speed> {
    let by_bit = [Speed::OmniPath12, Speed::OmniPath25, Speed::OmniPath50, Speed::OmniPath100];
    by_bit.get(bits.checked_ilog2()? as usize).copied()
}
