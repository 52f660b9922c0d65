//! Every reading, one to a row, as CSV or JSON.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::model::{Dump, Host, Problem, Quality, Readings};

#[derive(Serialize)]
struct Row<'a> {
    host: Cow<'a, str>,
    sample: usize,
    #[serde(serialize_with = "plain_seconds")]
    interval_s: Option<f64>,
    device: Option<Cow<'a, str>>,
    port: Option<u8>,
    counter: Cow<'a, str>,
    value: Option<i128>,
    quality: Quality,
    collected: Option<jiff::Timestamp>,
}

const COLUMNS: [&str; 9] =
    ["host", "sample", "interval_s", "device", "port", "counter", "value", "quality", "collected"];

/// Writes the readings as CSV.
pub fn export_csv(dump: &Dump, out: impl Write) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    writer.write_record(COLUMNS).map_err(io_error)?;
    for row in dump.hosts.iter().flat_map(rows) {
        let row = Row {
            host: inert(row.host),
            device: row.device.map(inert),
            counter: inert(row.counter),
            ..row
        };
        writer.serialize(row).map_err(io_error)?;
    }
    writer.flush()
}

/// Writes the same rows as JSON, with the problems.
pub fn export_json(dump: &Dump, mut out: impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Export<'a> {
        schema: u32,
        #[serde(serialize_with = "all_rows")]
        readings: &'a [Host],
        problems: &'a [Problem],
    }
    fn all_rows<S: Serializer>(hosts: &[Host], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(hosts.iter().flat_map(rows))
    }
    serde_json::to_writer_pretty(
        &mut out,
        &Export { schema: 1, readings: &dump.hosts, problems: &dump.problems },
    )?;
    writeln!(out)
}

/// Each set of readings in a sample, with its device and port.
pub(super) fn blocks(
    sample: &crate::Sample,
) -> impl Iterator<Item = (Option<&crate::Device>, Option<u8>, &Readings)> {
    let devices = sample.devices.iter().flat_map(|device| {
        let ports =
            device.ports.iter().map(move |port| (Some(device), port.number, &port.readings));
        std::iter::once((Some(device), None, &device.readings)).chain(ports)
    });
    std::iter::once((None, None, &sample.driver)).chain(devices)
}

fn rows(host: &Host) -> impl Iterator<Item = Row<'_>> {
    host.samples.iter().enumerate().flat_map(move |(number, sample)| {
        blocks(sample).flat_map(move |(device, port, readings)| {
            readings.iter().map(move |reading| Row {
                host: host.name.as_str().into(),
                sample: number,
                interval_s: sample.interval_s,
                device: device.and_then(|device| device.name.as_deref()).map(Cow::from),
                port,
                counter: reading.name().into(),
                value: reading.value(),
                quality: reading.quality,
                collected: sample.collected,
            })
        })
    })
}

/// A spreadsheet runs a cell that starts like a formula; a leading apostrophe makes it text.
fn inert(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text
    }
}

/// Ticks are printed to the millisecond; their difference should be too.
fn plain_seconds<S: Serializer>(seconds: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    seconds.map(|seconds| (seconds * 1e3).round() / 1e3).serialize(serializer)
}

/// Keeps the kind of an I/O error, so that a closed pipe is still known as one.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
