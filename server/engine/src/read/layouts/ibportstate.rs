//! `ibportstate` and `smpquery portinfo`: a port's state, and its lanes beside those enabled.

use super::link_facts::{self, Generation};
use crate::model::{Address, DeviceName, LaneSpeed, Lanes, LineCode, Link, Tool};
use crate::read::cursor::Cursor;
use crate::read::stream::{Pending, PortInfo};
use crate::read::value::{is_identifier, lid, word_after};

/// Ports that enable 8X and 12X still have cables of four lanes.
const MOST_LANES: u8 = 4;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if let Some(target) = line.strip_prefix("# Port info:") {
        open(target, line, cursor);
        return true;
    }
    let (Some(open), Pending::PortInfo(info)) = (cursor.stream.open, &mut cursor.stream.pending)
    else {
        return false;
    };
    let part = &mut cursor.stream.parts[open];
    if part.tool != Tool::Ibportstate {
        return false;
    }
    if line.starts_with("# MLNX ext Port info:") {
        info.is_in_extension = true;
        return true;
    }
    let Some((key, dotted)) = line.split_once(":.") else { return false };
    let value = dotted.trim_start_matches('.').trim();
    if info.is_in_extension {
        if (key, value) == ("LinkSpeedActive", "0x01") {
            part.link.line_code = LineCode::Plain;
        }
    } else if key == "Lid" {
        part.lid = part.lid.or(lid(value));
    } else if read_row(key, value, info, &mut part.link) {
        cursor.mark_fact(key, value);
        return true;
    }
    is_identifier(key) && cursor.names.known(key).is_none_or(|id| cursor.names.get(id).is_setting())
}

/// `target` is such as `Lid 12 port 1` or `DR path slid 65535; dlid 65535; 0,1 port 3`.
fn open(target: &str, heading: &str, cursor: &mut Cursor<'_>) {
    let port = word_after(target, " port ").and_then(|port| port.parse().ok());
    // The path `0` has no hops, and so ends at the host's own adapter.
    let is_own = target.contains("; 0 port ") && !target.contains("Lid ");
    let device = if is_own { cursor.stream.command.device.clone() } else { DeviceName::Unnamed };
    let part = cursor.open(Tool::Ibportstate, Address::port(device, port), Some(heading));
    part.is_remote = !is_own;
    if !target.contains("DR path") {
        part.lid = word_after(target, "Lid ").and_then(lid);
    }
    cursor.stream.pending = Pending::PortInfo(PortInfo::default());
}

/// Returns whether the row tells of the link as it is now.
fn read_row(key: &str, value: &str, info: &mut PortInfo, link: &mut Link) -> bool {
    let choices = value.split(" or ");
    let is_present = match key {
        "LinkWidthEnabled" => {
            info.enabled_lanes = choices.filter_map(link_facts::width).max();
            false
        }
        "LinkSpeedEnabled" | "LinkSpeedExtEnabled" | "LinkSpeedExtEnabled2" => {
            let speeds = choices.filter_map(Generation::of_lane).map(|speed| speed.lane_gbps);
            info.enabled_lane_gbps = speeds.fold(info.enabled_lane_gbps, f64::max);
            false
        }
        "LinkWidthActive" => {
            link.width = link_facts::width(value);
            true
        }
        // An extended speed comes later, and outranks the plain one.
        "LinkSpeedActive" | "LinkSpeedExtActive" | "LinkSpeedExtActive2" => {
            let Some(generation) = Generation::of_lane(value) else { return false };
            link_facts::set_generation(generation, link);
            true
        }
        _ => {
            let Some(fact) = link_facts::parse(key, value) else { return false };
            link.fill_from(&fact);
            true
        }
    };

    // The two tools give these rows in different orders.
    link_facts::multiply_lanes(link);
    if let (Some(working), Some(enabled)) = (link.width, info.enabled_lanes) {
        link.lanes = Some(Lanes { working, enabled: enabled.min(MOST_LANES).max(working) });
    }
    if let Some(LaneSpeed { enabled_gbps, .. }) = &mut link.lane_speed {
        *enabled_gbps = enabled_gbps.max(info.enabled_lane_gbps);
    }
    is_present
}
