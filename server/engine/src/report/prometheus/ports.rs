//! Each port's link and verdict, for Prometheus. What is not known has no series.

use std::io;

use itertools::Itertools;

use super::places::Labelled;
use super::text::{Exposition, Family};
use crate::catalog::Blame;
use crate::checks::Finding;
use crate::model::LinkState;
use crate::verdict::{PortReport, Status};

/// A family that has at most one series for each port.
struct Gauge {
    family: Family,
    value: fn(&PortReport) -> Option<f64>,
}

const GAUGES: [Gauge; 6] = [
    Gauge {
        family: Family { name: "hfilens_link_up", help: "1 if the port is active, else 0." },
        value: |port| Some((port.link.state? == LinkState::Active).into()),
    },
    Gauge {
        family: Family {
            name: "hfilens_link_rate_bytes_per_second",
            help: "The data that the link can send, after its line code.",
        },
        value: |port| Some((running(port)?.link.data_rate_gbps()? * 1e9 / 8.0).round()),
    },
    Gauge {
        family: Family { name: "hfilens_link_lanes", help: "The link's lanes at work." },
        value: |port| {
            let link = &running(port)?.link;
            link.lanes.map(|lanes| lanes.working).or(link.width).map(f64::from)
        },
    },
    Gauge {
        family: Family {
            name: "hfilens_link_lanes_enabled",
            help: "The most lanes that the port's settings allow.",
        },
        value: |port| Some(port.link.lanes?.enabled.into()),
    },
    Gauge {
        family: Family {
            name: "hfilens_link_degraded",
            help: "1 if a warning or an error says that the link is too narrow or too slow, else 0.",
        },
        value: |port| {
            if faults(port).any(|finding| finding.kind.is_about_rate()) {
                return Some(1.0);
            }
            running(port)?.link.rate_gbps.and(Some(0.0))
        },
    },
    Gauge {
        family: Family {
            name: "hfilens_port_faults",
            help: "How many present warnings and errors blame the port's own link or host.",
        },
        value: |port| Some(faults(judged(port)?).count() as f64),
    },
];

const STATUS: Family =
    Family { name: "hfilens_port_status", help: "1 for the port's status, and 0 for the others." };
const FINDINGS: Family = Family {
    name: "hfilens_findings",
    help: "How many findings of a check and severity the port has.",
};
const BY_BLAME: Family = Family {
    name: "hfilens_findings_by_blame",
    help: "How many of the port's warnings and errors have their cause there.",
};

const STATUSES: [Status; 6] =
    [Status::Unused, Status::Unknown, Status::Ok, Status::Note, Status::Warning, Status::Error];
const BLAMES: [(Blame, &str); 4] = [
    (Blame::Link, "link"),
    (Blame::Host, "host"),
    (Blame::Elsewhere, "elsewhere"),
    (Blame::None, "none"),
];

pub(super) fn write(ports: &[Labelled<&PortReport>], out: &mut Exposition<'_>) -> io::Result<()> {
    for Gauge { family, value } in GAUGES {
        for Labelled { labels, item: port } in ports {
            if let Some(value) = value(port) {
                out.add(family, labels, value)?;
            }
        }
    }
    for Labelled { labels, item: port } in ports {
        for status in STATUSES {
            let labels = labels.with("status", &status.to_string());
            out.add(STATUS, &labels, u8::from(status == port.status))?;
        }
    }
    for Labelled { labels, item: port } in ports {
        let counts = port.findings.iter().counts_by(|finding| (finding.check, finding.severity));
        for ((check, severity), count) in counts.into_iter().sorted() {
            let labels = labels.with("check", check).with("severity", &severity.to_string());
            out.add(FINDINGS, &labels, count)?;
        }
    }
    for Labelled { labels, item: port } in ports {
        let Some(port) = judged(port) else { continue };
        for (blame, name) in BLAMES {
            let blamed = |finding: &&Finding| finding.is_serious() && finding.blame == blame;
            let count = port.findings.iter().filter(blamed).count();
            out.add(BY_BLAME, &labels.with("blame", name), count)?;
        }
    }
    Ok(())
}

/// For a link that is down, tools show a rate and a width that mean nothing.
fn running(port: &PortReport) -> Option<&PortReport> {
    if port.link.state == Some(LinkState::Down) { None } else { Some(port) }
}

/// Where no check had data, a count of zero would pass for health.
fn judged(port: &PortReport) -> Option<&PortReport> {
    if port.status == Status::Unknown { None } else { Some(port) }
}

fn faults(port: &PortReport) -> impl Iterator<Item = &Finding> {
    port.findings.iter().filter(|finding| finding.is_fault())
}
