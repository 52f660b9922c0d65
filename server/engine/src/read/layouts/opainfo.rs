//! `opainfo`: a port's state, width, speed and quality, and its traffic in megabytes.

use super::link_facts;
use crate::model::{Address, DeviceName, LaneSpeed, Lanes, Link, Tool};
use crate::read::clean::offset_in;
use crate::read::cursor::Cursor;
use crate::read::value::{decimal, guid, is_identifier, lid, word_after};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words: Vec<_> = line.split_whitespace().take(7).collect();
    if let Some(address) = words.first().and_then(|word| port_name(word, line)) {
        open(address, words[0], line, cursor);
        return true;
    }
    // Rows that grep has picked come without the port's name.
    let is_own_row = matches!(
        words[..],
        ["Link", "Quality:", ..]
            | ["LinkWidth" | "LinkWidthDnGrd" | "LinkSpeed", "Act:" | "ActTx:", ..]
    );
    if is_own_row {
        open_for_picked_row(words[0], cursor);
    }
    let Some(part) = cursor.part_of(Tool::Opainfo) else { return false };
    let link = &mut part.link;
    let name = match words[..] {
        ["LID:", range, ..] => {
            part.lid = range.split('-').next().and_then(lid);
            return true;
        }
        [
            direction @ ("Xmit" | "Recv"),
            "Data:",
            megabytes,
            "MB",
            packets_label @ "Pkts:",
            packets,
        ] => {
            let (data_name, packets_name) = match direction {
                "Xmit" => ("Xmit Data MB", "Xmit Pkts"),
                _ => ("Recv Data MB", "Rcv Pkts"),
            };
            record(data_name, &line[..offset_in(line, words[1]) + "Data".len()], megabytes, cursor);
            record(packets_name, packets_label.trim_end_matches(':'), packets, cursor);
            return true;
        }
        ["Link", label @ "Quality:", grade, ..] => {
            link.quality = grade.parse().ok();
            &line[..offset_in(line, label) + "Quality".len()]
        }
        [name @ ("LinkSpeed" | "LinkWidth" | "LinkWidthDnGrd"), ..] => {
            read_lanes(name, line, link);
            name
        }
        _ => match read_state(line, link) {
            Some(name) => name,
            None => return false,
        },
    };
    let value = line[offset_in(line, name) + name.len()..].trim_start_matches(':').trim();
    cursor.mark_fact(name, value);
    true
}

fn open(address: Address, heading: &str, line: &str, cursor: &mut Cursor<'_>) {
    // Only the tool shows that a device which udev has renamed is Omni-Path's.
    let is_named_anew = !address.device.is_omni_path();
    let part = cursor.open(Tool::Opainfo, address, Some(heading));
    part.guid = word_after(line, "PortGID:").or(word_after(line, "PortGUID:")).and_then(guid);
    if is_named_anew {
        part.link.card_mut().set_driver("hfi1");
    }
}

/// `label` is what the tool prints for the catalogue's `name`.
fn record(name: &str, label: &str, text: &str, cursor: &mut Cursor<'_>) {
    let id = cursor.names.intern(name);
    cursor.record(id, cursor.span(label), text, decimal(text));
}

/// `hfi1_0:1`, or `opap59s0:1` as udev names it. Any other name needs the GUID beside it.
fn port_name(word: &str, line: &str) -> Option<Address> {
    let (device, port) = word.split_once(':')?;
    if !is_identifier(device) {
        return None;
    }
    let device = DeviceName::named(device);
    let has_guid = line.contains("PortGID:") || line.contains("PortGUID:");
    if !device.is_omni_path() && !has_guid {
        return None;
    }
    Some(Address::port(device, Some(port.parse().ok()?)))
}

/// A fact that comes again with no name between belongs to the next port.
fn open_for_picked_row(row: &str, cursor: &mut Cursor<'_>) {
    let is_repeat = |link: &Link| match row {
        "Link" => link.quality.is_some(),
        "LinkSpeed" => link.lane_speed.is_some(),
        "LinkWidth" => link.lanes.is_some(),
        _ => false,
    };
    let device = match cursor.part_of(Tool::Opainfo) {
        Some(part) if part.is_headed || !is_repeat(&part.link) => return,
        Some(part) => part.address.device.next_unnamed(),
        None => DeviceName::Unnamed,
    };
    cursor.open(Tool::Opainfo, Address::port(device, None), None);
}

/// Returns the key of the state that the line gives.
fn read_state<'a>(line: &'a str, link: &mut Link) -> Option<&'a str> {
    link.is_uncabled |= line.contains("OfflineDisabledReason:") && line.contains("Media");
    for label in ["PortState:", "PhysicalState:"] {
        let key = label.trim_end_matches(':');
        if let Some(start) = line.find(label)
            && let Some(fact) =
                word_after(line, label).and_then(|word| link_facts::parse(key, word))
        {
            link.fill_from(&fact);
            return Some(&line[start..start + key.len()]);
        }
    }
    None
}

fn read_lanes(row: &str, line: &str, link: &mut Link) {
    let active = highest(line, "Act:");
    let enabled = highest(line, "En:");
    let sending_lanes = match (row, active) {
        ("LinkSpeed", Some(active_gbps)) => {
            let enabled_gbps = enabled.unwrap_or(active_gbps);
            link.lane_speed = Some(LaneSpeed { active_gbps, enabled_gbps });
            // `opainfo -o info` gives the speed after the width, and the summary before it.
            link.lanes.map(|lanes| f64::from(lanes.working))
        }
        ("LinkWidth", Some(active)) => {
            let enabled = enabled.unwrap_or(active) as u8;
            link.lanes = Some(Lanes { working: active as u8, enabled });
            Some(active)
        }
        ("LinkWidthDnGrd", _) => {
            let (Some(sending), Some(receiving)) = (highest(line, "ActTx:"), highest(line, "Rx:"))
            else {
                return;
            };
            let enabled = match link.lanes {
                Some(lanes) => lanes.enabled,
                None => enabled.unwrap_or(sending) as u8,
            };
            link.lanes = Some(Lanes { working: sending.min(receiving) as u8, enabled });
            Some(sending)
        }
        _ => None,
    };
    if let (Some(lanes), Some(speed)) = (sending_lanes, link.lane_speed) {
        link.rate_gbps = Some(lanes * speed.active_gbps);
    }
}

/// The number after `key`: that of `25Gb` or `4`, or the highest of `3,4`.
fn highest(line: &str, key: &str) -> Option<f64> {
    let items = word_after(line, key)?.split(',');
    let numbers = items.filter_map(|item| item.trim_end_matches("Gb").parse::<f64>().ok());
    numbers.filter(|number| (1.0..1e4).contains(number)).reduce(f64::max)
}
