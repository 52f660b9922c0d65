//! Bytes 128 to 255 of a QSFP module's memory, as SFF-8636 lays them out.

use std::ops::RangeInclusive;

use crate::model::CablePart;

pub(super) const BYTES: usize = 128;

const FIRST_ADDRESS: usize = 128;
const IDENTIFIER: usize = 128;
const CONNECTOR: usize = 130;
const LENGTH_M: usize = 146;
const TECHNOLOGY: usize = 147;
const VENDOR: RangeInclusive<usize> = 148..=163;
const PART_NUMBER: RangeInclusive<usize> = 168..=183;
const SERIAL: RangeInclusive<usize> = 196..=211;

/// QSFP, QSFP+ and QSFP28. Later modules keep other things at these addresses.
const KNOWN_MODULES: [u8; 3] = [0x0c, 0x0d, 0x11];
/// Technologies from this one up are copper.
const FIRST_COPPER: u8 = 0xa0;
const NO_SEPARABLE_CONNECTOR: u8 = 0x23;

pub(super) fn part(page: &[u8; BYTES]) -> Option<CablePart> {
    let byte = |address: usize| page[address - FIRST_ADDRESS];
    if !KNOWN_MODULES.contains(&byte(IDENTIFIER)) {
        return None;
    }
    let text = |addresses: RangeInclusive<usize>| {
        let printed = addresses.map(byte).filter(|byte| (b' '..=b'~').contains(byte));
        match printed.map(char::from).collect::<String>().trim() {
            "" => None,
            text => Some(text.to_owned()),
        }
    };
    let is_copper = byte(TECHNOLOGY) >= FIRST_COPPER;
    // A transceiver that takes any fibre gives its reach there, in other units.
    let has_its_cable = is_copper || byte(CONNECTOR) == NO_SEPARABLE_CONNECTOR;
    Some(CablePart {
        length_m: match byte(LENGTH_M) {
            metres @ 1.. if has_its_cable => Some(metres.into()),
            _ => None,
        },
        medium: Some(if is_copper { "copper" } else { "optical" }),
        vendor: text(VENDOR),
        part_number: text(PART_NUMBER),
        serial: text(SERIAL),
    })
}
