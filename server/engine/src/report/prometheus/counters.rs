//! Every counter for Prometheus, in the family that its unit puts it in.

use std::io;

use super::places::{Block, Labelled};
use super::text::{Exposition, Family};
use crate::catalog::{Kind, Unit};
use crate::model::{Quality, Reading};
use crate::window::Scale;

const BYTES: Family =
    Family { name: "hfilens_bytes_total", help: "A counter of data, converted to bytes." };
const SECONDS: Family =
    Family { name: "hfilens_seconds_total", help: "A counter of time, converted to seconds." };
const PACKETS: Family =
    Family { name: "hfilens_packets_total", help: "A counter of packets or frames." };
const EVENTS: Family =
    Family { name: "hfilens_events_total", help: "Any other counter, as the device holds it." };
const LEVEL: Family =
    Family { name: "hfilens_level", help: "A value that rises and falls, as the device holds it." };
const SATURATED: Family =
    Family { name: "hfilens_saturated", help: "1 for a counter that is stuck at its ceiling." };

/// Goes through the readings once for each family, which costs less than holding the text.
pub(super) fn write_all(
    blocks: &[Labelled<Block<'_>>],
    out: &mut Exposition<'_>,
) -> io::Result<()> {
    for family in [BYTES, EVENTS, LEVEL, PACKETS, SECONDS] {
        for block in blocks {
            write_family(family, block, out)?;
        }
    }
    Ok(())
}

pub(super) fn write_saturated(
    blocks: &[Labelled<Block<'_>>],
    out: &mut Exposition<'_>,
) -> io::Result<()> {
    for Labelled { labels, item: block } in blocks {
        for reading in block.readings.iter().filter(|found| found.quality == Quality::Saturated) {
            out.add(SATURATED, &labels.with("counter", reading.name()), 1)?;
        }
    }
    Ok(())
}

fn write_family(
    family: Family,
    block: &Labelled<Block<'_>>,
    out: &mut Exposition<'_>,
) -> io::Result<()> {
    let Block { readings, scale } = &block.item;
    for reading in readings.iter() {
        let (own_family, factor) = in_base_units(reading, *scale);
        if own_family.name != family.name {
            continue;
        }
        let Some(value) = reading.value() else { continue };
        // A zero that nothing can raise would pass for health on a dashboard.
        if value == 0 && reading.counter.never_counts_on(scale.profile.hardware) {
            continue;
        }
        let labels = block.labels.with("counter", reading.name());
        match factor {
            Some(factor) => out.add(family, &labels, value as f64 * factor)?,
            None => out.add(family, &labels, value)?,
        }
    }
    Ok(())
}

/// The reading's family, and what its value is multiplied by.
fn in_base_units(reading: Reading<'_>, scale: Scale<'_>) -> (Family, Option<f64>) {
    let unit = reading.counter.unit();
    match (scale.profile.bytes_per(unit), scale.profile.seconds_per(unit, scale.rate_gbps)) {
        _ if reading.counter.kind() == Some(Kind::Gauge) => (LEVEL, None),
        (Some(bytes), _) => (BYTES, Some(bytes)),
        (_, Some(seconds)) => (SECONDS, Some(seconds)),
        _ if matches!(unit, Unit::Packets | Unit::Frames) => (PACKETS, None),
        _ => (EVENTS, None),
    }
}
