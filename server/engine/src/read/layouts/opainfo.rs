//! `opainfo`: a port's state, width, speed and quality, and its traffic in megabytes.

use super::{link_facts, word_after};
use crate::model::{LaneSpeed, Lanes, Link};
use crate::read::cursor::{Cursor, decimal, is_digits};
use crate::read::stream::{Address, Tool};
use crate::read::wrappers::offset_in;

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let words: Vec<_> = line.split_whitespace().take(7).collect();
    if let Some(address) = words.first().and_then(|word| port_name(word)) {
        cursor.open(Tool::Opainfo, address, Some(words[0]));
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
            part.lid = range.split('-').next().and_then(link_facts::lid);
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
            let data_label = &line[..offset_in(line, words[1]) + "Data".len()];
            let (data, packet_name) = if direction == "Xmit" {
                ("Xmit Data MB", "Xmit Pkts")
            } else {
                ("Recv Data MB", "Rcv Pkts")
            };
            let (data, packet_name) = (cursor.names.intern(data), cursor.names.intern(packet_name));
            cursor.record(data, cursor.span(data_label), megabytes, decimal(megabytes));
            cursor.record(packet_name, cursor.span(&packets_label[..4]), packets, decimal(packets));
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

/// `hfi1_0:1`.
fn port_name(word: &str) -> Option<Address> {
    let (device, port) = word.split_once(':')?;
    let (driver, unit) = device.split_once('_')?;
    let is_port = matches!(driver, "hfi1" | "hfi2") && is_digits(unit);
    Some(Address::port(Some(device.to_owned()), Some(port.parse().ok().filter(|_| is_port)?)))
}

/// A fact that comes again with no name between belongs to the next port.
fn open_for_picked_row(row: &str, cursor: &mut Cursor<'_>) {
    let number = cursor.stream.parts.len() + 1;
    let is_repeat = |link: &Link| match row {
        "Link" => link.quality.is_some(),
        "LinkSpeed" => link.lane_speed.is_some(),
        "LinkWidth" => link.lanes.is_some(),
        _ => false,
    };
    let alias = match cursor.part_of(Tool::Opainfo) {
        Some(part) if part.is_headed || !is_repeat(&part.link) => return,
        Some(_) => Some(format!("#{number}")),
        None => None,
    };
    cursor.open(Tool::Opainfo, Address { alias, ..Address::default() }, None);
}

/// The key of the state that the line gives.
fn read_state<'a>(line: &'a str, link: &mut Link) -> Option<&'a str> {
    link.is_uncabled |= line.contains("OfflineDisabledReason:") && line.contains("Media");
    ["PortState", "PhysicalState"].iter().find_map(|key| {
        let at = line.find(&format!("{key}:"))?;
        link.fill_from(&link_facts::parse(
            key,
            line[at + key.len() + 1..].split_whitespace().next()?,
        )?);
        Some(&line[at..at + key.len()])
    })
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
