//! How much was judged, so that a clean verdict cannot pass for more than it is.

use hfilens_base::text::plural;
use itertools::Itertools;

use crate::catalog::CheckName;
use crate::checks;
use crate::verdict::{HostReport, PortReport, Report, Status};

/// Why it says little that a port has no fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    NotJudged,
    MostlyUnchecked,
    /// The host gave nothing but PCC's counters, which say nothing of a link.
    OnlyCongestionControl,
}

impl Gap {
    pub(super) fn of(host: &HostReport, port: &PortReport) -> Option<Self> {
        let is_pcc =
            |port: &PortReport| port.workings.runs().all(|run| run.check.name == CheckName::Pcc);
        match port.status {
            // What its cable lacks is said of the cable.
            _ if port.workings.is_swept => return None,
            Status::Unknown => return Some(Self::NotJudged),
            Status::Unused | Status::Warning | Status::Error => return None,
            Status::Ok | Status::Note => {}
        }
        let with_data = checks_with_data(port);
        if port.no_data.len() > with_data {
            Some(Self::MostlyUnchecked)
        } else if with_data > 0 && host.ports_in_use().all(is_pcc) {
            Some(Self::OnlyCongestionControl)
        } else {
            None
        }
    }

    /// What is said after the ports' names.
    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::NotJudged => "not judged, since no check had data",
            Self::MostlyUnchecked => "most checks had no data",
            Self::OnlyCongestionControl => {
                "only congestion control was judged; give the port's counters too, to have its link checked"
            }
        }
    }

    fn clause(self, ports: usize) -> String {
        let ports = plural(ports, "port");
        match self {
            Self::NotJudged => format!("{ports} not judged"),
            Self::MostlyUnchecked => format!("most checks had no data on {ports}"),
            Self::OnlyCongestionControl => format!("only congestion control judged on {ports}"),
        }
    }
}

/// What a verdict on these hosts has to add, such as `2 ports not judged`.
pub(super) fn clauses(hosts: &[HostReport]) -> Vec<String> {
    let mut gaps = Vec::new();
    for host in hosts {
        gaps.extend(host.ports.iter().filter_map(|port| Gap::of(host, port)));
    }
    gaps.sort();
    gaps.into_iter().dedup_with_count().map(|(ports, gap)| gap.clause(ports)).collect()
}

/// Whether it says little that no fault was found on this port.
pub(crate) fn has_gap(host: &HostReport, port: &PortReport) -> bool {
    Gap::of(host, port).is_some()
}

pub(super) fn checks_with_data(port: &PortReport) -> usize {
    let with_data = port.workings.runs().filter(|run| run.has_data);
    // A check runs once on the totals, and once on an interval.
    with_data.map(|run| run.check.name).sorted_unstable().dedup().count()
}

/// `2 of 13 checks had no data: link-layer, rc-ratios`.
pub(super) fn missing_data(port: &PortReport) -> Option<String> {
    if port.no_data.is_empty() {
        return None;
    }
    let all = plural(checks_with_data(port) + port.no_data.len(), "check");
    Some(format!("{} of {all} had no data: {}", port.no_data.len(), port.no_data.join(", ")))
}

/// The checks that had no data on most ports in use.
pub(super) fn mostly_unchecked(report: &Report) -> Vec<&'static str> {
    let in_use: Vec<_> = report
        .dumped_ports()
        .map(|(_, port)| port)
        .filter(|port| port.status != Status::Unused)
        .collect();
    let counts = in_use.iter().flat_map(|port| port.no_data.iter().copied()).counts();
    let names = checks::port::ALL.iter().map(|check| check.name.as_str());
    names.filter(|name| counts.get(name).is_some_and(|count| 2 * count > in_use.len())).collect()
}
