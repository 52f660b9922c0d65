//! Every reading, one to a row, as CSV or JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::model::{Fabric, Guid, Node, Problem, Quality, Survey};

#[derive(Serialize)]
struct Row<'a> {
    host: Cow<'a, str>,
    sample: usize,
    interval_s: Option<f64>,
    device: Option<Cow<'a, str>>,
    port: Option<u32>,
    counter: Cow<'a, str>,
    value: Option<i128>,
    quality: Quality,
    collected: Option<Timestamp>,
    guid: Option<Guid>,
    lid: Option<u32>,
}

const COLUMNS: [&str; 11] = [
    "host",
    "sample",
    "interval_s",
    "device",
    "port",
    "counter",
    "value",
    "quality",
    "collected",
    "guid",
    "lid",
];

/// Writes every reading as CSV, each node's samples oldest first.
pub fn export_csv(fabric: &Fabric, out: impl Write) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    writer.write_record(COLUMNS).map_err(io_error)?;
    each_row(fabric, |row| {
        let (host, counter) = (inert(row.host), inert(row.counter));
        writer.serialize(Row { host, device: row.device.map(inert), counter, ..row })
    })
    .map_err(io_error)?;
    writer.flush()
}

/// Writes the same rows as JSON, with the problems.
pub fn export_json(fabric: &Fabric, mut out: impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Export<'a> {
        schema: u32,
        #[serde(serialize_with = "all_rows")]
        readings: &'a Fabric,
        problems: &'a [Problem],
    }
    let export = Export { schema: 1, readings: fabric, problems: &fabric.problems };
    serde_json::to_writer_pretty(&mut out, &export)?;
    writeln!(out)
}

fn all_rows<S: Serializer>(fabric: &Fabric, serializer: S) -> Result<S::Ok, S::Error> {
    let mut rows = serializer.serialize_seq(None)?;
    each_row(fabric, |row| rows.serialize_element(&row))?;
    rows.end()
}

fn each_row<E>(fabric: &Fabric, mut write: impl FnMut(Row<'_>) -> Result<(), E>) -> Result<(), E> {
    for node in &fabric.nodes {
        rows_of_node(node, &mut write)?;
    }
    for subnet in &fabric.subnets {
        for (sample, survey) in subnet.before.iter().chain([&subnet.now]).enumerate() {
            rows_of_survey(survey, sample, &mut write)?;
        }
    }
    Ok(())
}

/// A switch, or an adapter whose host is not known, stands in place of a host.
fn rows_of_survey<E>(
    survey: &Survey,
    sample: usize,
    mut write: impl FnMut(Row<'_>) -> Result<(), E>,
) -> Result<(), E> {
    for port in &survey.ports {
        let names = &port.names;
        for reading in port.readings.iter() {
            write(Row {
                host: Cow::from(&**names.host.as_ref().unwrap_or(&names.node)),
                sample,
                interval_s: None,
                device: names.device.as_deref().map(Cow::from),
                port: Some(port.id.number),
                counter: reading.name().into(),
                value: reading.value(),
                quality: reading.quality,
                collected: survey.collected,
                guid: port.id.port_guid.or(port.id.node_guid),
                lid: port.id.lid,
            })?;
        }
    }
    Ok(())
}

fn rows_of_node<E>(node: &Node, mut write: impl FnMut(Row<'_>) -> Result<(), E>) -> Result<(), E> {
    for block in node.blocks() {
        let when = node.moments[block.moment].when;
        for reading in block.joined.readings.iter() {
            write(Row {
                host: node.name.as_str().into(),
                sample: block.moment,
                // Ticks are printed to the millisecond, and their difference should be too.
                interval_s: when.interval_s.map(|seconds| (seconds * 1e3).round() / 1e3),
                device: block.adapter.and_then(|adapter| adapter.name.name()).map(Cow::from),
                port: block.port.and_then(|port| port.number),
                counter: reading.name().into(),
                value: reading.value(),
                quality: reading.quality,
                collected: when.collected,
                guid: block.port.and_then(|port| port.guid),
                lid: block.port.and_then(|port| port.lid),
            })?;
        }
    }
    Ok(())
}

/// A spreadsheet runs a cell that starts like a formula; a leading apostrophe makes it text.
pub(super) fn inert(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
