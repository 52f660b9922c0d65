//! The latest totals and the verdict, for node_exporter's textfile collector.

use std::io::{self, Write};

use super::places::{Labelled, Places};
use super::text::{Exposition, Family, Labels};
use super::{counters, ports, roles};
use crate::judge::Judge;
use crate::model::Fabric;
use crate::verdict::CableReport;

const CABLE: Family =
    Family { name: "hfilens_cable_status", help: "1, with the cable's status and its two ends." };
const COLLECTED: Family = Family {
    name: "hfilens_collected_timestamp_seconds",
    help: "When the host's counters were collected.",
};
const PROBLEMS: Family = Family {
    name: "hfilens_problems",
    help: "How many lines, files and hosts could not be read or judged.",
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Series {
    All,
    Key,
}

/// Writes each host's latest totals, and the judge's verdict on its ports, in the text format of
/// Prometheus.
pub fn export_prometheus(
    fabric: &Fabric,
    judge: &Judge<'_>,
    mut out: impl Write,
) -> io::Result<()> {
    export(fabric, judge, Series::All, &mut out)
}

/// The same without the families that have every counter.
pub fn export_key_series(
    fabric: &Fabric,
    judge: &Judge<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    export(fabric, judge, Series::Key, out)
}

fn export(
    fabric: &Fabric,
    judge: &Judge<'_>,
    series: Series,
    out: &mut dyn Write,
) -> io::Result<()> {
    let report = judge.clone().brief().report(fabric);
    let places = Places::of(fabric, &report);
    let mut out = Exposition::new(out);
    out.add(PROBLEMS, &Labels::default(), report.problems.len())?;
    for Labelled { labels, item: host } in &places.hosts {
        if let Some(time) = host.collected_at {
            out.add(COLLECTED, labels, time.as_second())?;
        }
    }
    ports::write(&places.ports, &mut out)?;
    for cable in report.cables.iter().filter(|cable| cable.is_swept) {
        out.add(CABLE, &labels_of_cable(cable), 1)?;
    }
    roles::write(&places.links, &mut out)?;
    counters::write_saturated(&places.blocks, &mut out)?;
    if series == Series::All {
        counters::write_all(&places.blocks, &mut out)?;
    }
    out.finish()
}

fn labels_of_cable(cable: &CableReport) -> Labels {
    let mut labels = Labels::default().with("status", &cable.status.to_string());
    for (end, letter) in cable.ends.iter().zip(["a", "b"]) {
        let guid = end.guid.map(|guid| guid.to_string()).unwrap_or_default();
        labels = labels.with(letter, &end.label()).with(&format!("{letter}_guid"), &guid);
    }
    labels
}
