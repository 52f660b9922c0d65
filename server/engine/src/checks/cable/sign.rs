//! What a cable's checks are given, and what they give back.

use hfilens_base::text::{duration, grouped};

use crate::catalog::CheckName;
use crate::checks::check::Flag;
use crate::checks::finding::Finding;
use crate::checks::history::Carrier;
use crate::checks::threshold::Limits;
use crate::checks::words::named;
use crate::model::{Period, Subnet};
use crate::window::{Basis, Count};

/// What is known besides the cable itself.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances<'a> {
    pub(crate) subnet: &'a Subnet,
    pub(crate) limits: &'a Limits,
    /// Between the two sweeps.
    pub(crate) seconds: Option<f64>,
    /// The dump of its host shows a restart in that time.
    pub(crate) has_host_restarted: bool,
    /// What `[[expect]]` asks of its host's port.
    pub(crate) expected_gbps: Option<f64>,
}

/// A finding, and what a list with one line a cable says of it.
#[derive(Clone, Debug)]
pub(crate) struct Sign {
    pub(crate) finding: Finding,
    /// `3 of 4 lanes`.
    pub(crate) gist: String,
    pub(crate) receivers: Receivers,
}

impl From<Finding> for Sign {
    fn from(finding: Finding) -> Self {
        Self { gist: finding.title.into(), finding, receivers: Receivers::Neither }
    }
}

impl Carrier for Sign {
    fn finding(&self) -> &Finding {
        &self.finding
    }

    fn finding_mut(&mut self) -> &mut Finding {
        &mut self.finding
    }
}

/// The ends that receive badly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Receivers {
    /// The fault has no direction.
    Neither,
    /// By its index.
    One(usize),
    Both,
}

impl Receivers {
    pub(crate) fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Neither, only) | (only, Self::Neither) => only,
            _ if self == other => self,
            _ => Self::Both,
        }
    }
}

impl<'a> Circumstances<'a> {
    /// For any cable of the subnet. `given_seconds` stands in where its sweeps have no dates.
    pub(crate) fn of(subnet: &'a Subnet, limits: &'a Limits, given_seconds: Option<f64>) -> Self {
        let seconds = match subnet.period() {
            None if subnet.before.is_some() => given_seconds,
            period => period.map(Period::seconds),
        };
        Self { subnet, limits, seconds, has_host_restarted: false, expected_gbps: None }
    }

    pub(super) fn sign(
        &self,
        check: CheckName,
        basis: Basis,
        flag: Flag<'_>,
        gist: String,
    ) -> Sign {
        let finding = flag.into_finding(check, basis, &self.subnet.catalog);
        Sign { finding, gist, receivers: Receivers::Neither }
    }

    /// `in 10 min`, or `between the sweeps`.
    pub(super) fn span(&self) -> String {
        match self.seconds {
            Some(seconds) => format!("in {}", duration(seconds)),
            None => "between the sweeps".into(),
        }
    }
}

/// `symbol_error +450` for a change, and `symbol_error 1,650` for a total.
pub(super) fn quoted(count: Count<'_>, basis: Basis) -> String {
    match count.change {
        Some(change) if basis == Basis::Interval => {
            let bound = if count.is_stuck() { " or more" } else { "" };
            format!("{} +{}{bound}", count.total.name(), grouped(change))
        }
        _ => named(count.total),
    }
}
