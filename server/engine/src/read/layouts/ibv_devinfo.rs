//! `ibv_devinfo`, with or without `-v`.

use super::card_facts;
use super::link_facts::{self, Generation};
use crate::model::{Address, DeviceName, Tool};
use crate::read::cursor::Cursor;
use crate::read::stream::Pending;
use crate::read::value::{is_identifier, lid, number};

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let Some((key, value)) = line.split_once(':') else { return false };
    let value = value.trim();
    if key == "hca_id" && !value.is_empty() {
        cursor.open(Tool::IbvDevinfo, Address::unit(DeviceName::named(value)), None);
        cursor.stream.pending = Pending::Nothing;
        return true;
    }
    let Some(part) = cursor.part_of(Tool::IbvDevinfo) else { return false };
    match key {
        "port" => {
            let address = Address::port(part.address.device.clone(), value.parse().ok());
            cursor.open(Tool::IbvDevinfo, address, Some(line));
        }
        "port_lid" => part.lid = lid(value),
        "vendor_id" => cursor.stream.pending = Pending::Vendor(number(value).unwrap_or(0)),
        "vendor_part_id" => read_model(key, value, cursor),
        "active_width" => {
            part.link.width = link_facts::width(value);
            link_facts::multiply_lanes(&mut part.link);
            cursor.mark_fact(key, value);
        }
        "active_speed" => {
            // FDR10 prints as QDR does, with its own code in brackets.
            let is_fdr10 = value.ends_with("(8)");
            let speed =
                if is_fdr10 { Generation::named("FDR10") } else { Generation::of_lane(value) };
            if let Some(generation) = speed {
                link_facts::set_generation(generation, &mut part.link);
            }
            cursor.mark_fact(key, value);
        }
        _ => match link_facts::parse(key, value) {
            Some(fact) => {
                link_facts::add_to_listed_port(key, &fact, cursor);
                cursor.mark_fact(key, value);
            }
            // `-v` adds dozens of limits, such as `max_qp: 262144`, which are no counters.
            None => {
                return card_facts::read(key, value, cursor)
                    || is_identifier(key) && cursor.names.known(key).is_none();
            }
        },
    }
    true
}

fn read_model(key: &str, value: &str, cursor: &mut Cursor<'_>) {
    if let (&Pending::Vendor(vendor), Some(device)) = (&cursor.stream.pending, number(value))
        && let Some(part) = cursor.part()
    {
        part.link.card_mut().set_ids(vendor, device);
    }
    cursor.mark_fact(key, value);
}
