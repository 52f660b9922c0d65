//! All that these comparisons may know about a host, and what they give back.

use hfilens_base::hosts;

use super::expectation::Expectation;
use crate::catalog::{Catalog, CheckName, Hardware};
use crate::checks::check::Flag;
use crate::checks::finding::Finding;
use crate::checks::fleet::{MIN_PEERS, USUAL_SHARE};
use crate::checks::threshold::Limits;
use crate::model::{Link, LinkState};
use crate::window::Basis;

pub(crate) struct Outfit<'a> {
    /// An index into the fabric's nodes.
    pub(crate) node: usize,
    pub(crate) name: &'a str,
    /// Without its virtual functions, and with a bond's members in place of the bond.
    pub(crate) ports: Vec<Fitting<'a>>,
    /// It uses InfiniBand or Omni-Path, or is meant to.
    pub(crate) has_fabric: bool,
    /// Its input ends early, or a tool failed, so an adapter may only be unread.
    pub(crate) is_partial: bool,
    pub(crate) expectations: Vec<&'a Expectation>,
    pub(crate) limits: &'a Limits,
    pub(crate) catalog: &'a Catalog,
}

/// One port of a host.
pub(crate) struct Fitting<'a> {
    /// An index into the host's report.
    pub(crate) place: usize,
    /// Such as `hfi1_0:1`.
    pub(crate) label: &'a str,
    pub(crate) device: Option<&'a str>,
    pub(crate) number: Option<u32>,
    pub(crate) hardware: Hardware,
    pub(crate) link: &'a Link,
    pub(crate) basis: Basis,
    pub(crate) is_unused: bool,
    pub(crate) findings: &'a [Finding],
}

pub(crate) struct Found {
    /// An index into the fabric's nodes.
    pub(crate) node: usize,
    pub(crate) target: Target,
    pub(crate) finding: Finding,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    /// An index into the host's report.
    Port(usize),
    /// A port that the input does not have, as far as it can be named.
    Absent { device: Option<String>, number: Option<u32>, hardware: Hardware },
}

/// Cards that should behave alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Model<'a> {
    hardware: Hardware,
    chip: Option<u32>,
    board: Option<&'a str>,
}

impl<'a> Outfit<'a> {
    /// Beside a fabric, Ethernet at another rate is for management, unless `devices` names it.
    pub(super) fn is_about(&self, expected: &Expectation, port: &Fitting<'_>) -> bool {
        let is_for_management = self.has_fabric
            && port.link.is_ethernet
            && expected.rate_gbps.is_some()
            && port.link.running_rate_gbps() != expected.rate_gbps;
        match &expected.devices {
            Some(names) => names.iter().any(|name| Some(name.as_str()) == port.device),
            None => !is_for_management,
        }
    }

    /// Those that the expectation is about.
    pub(super) fn active_ports(
        &self,
        expected: &Expectation,
    ) -> impl Iterator<Item = &Fitting<'a>> {
        self.ports.iter().filter(|port| self.is_about(expected, port) && port.is_active())
    }

    pub(super) fn expected_of(&self, port: &Fitting<'_>) -> impl Iterator<Item = &'a Expectation> {
        self.expectations.iter().copied().filter(|expected| self.is_about(expected, port))
    }

    /// Whether the site has said how many ports it wants, and the host has them.
    pub(super) fn has_expected_number(&self) -> bool {
        self.expectations.iter().any(|expected| match expected.active_ports {
            Some(wanted) if expected.devices.is_none() => {
                self.active_ports(expected).count() >= wanted
            }
            _ => false,
        })
    }

    pub(super) fn family(&self) -> String {
        hosts::family(self.name)
    }

    /// Whether `some` of `all` are enough to say what is usual.
    pub(super) fn is_usual(&self, some: usize, all: usize) -> bool {
        let (some, all) = (some as f64, all as f64);
        all >= self.limits.get(&MIN_PEERS) && some >= self.limits.get(&USUAL_SHARE) * all
    }

    pub(super) fn found_on(&self, port: &Fitting<'_>, check: CheckName, flag: Flag<'_>) -> Found {
        let finding = flag.into_finding(check, port.basis, self.catalog);
        Found { node: self.node, target: Target::Port(port.place), finding }
    }

    /// `target` is a port that the input does not have.
    pub(super) fn found_absent(&self, target: Target, flag: Flag<'_>) -> Found {
        let finding = flag.into_finding(CheckName::Inventory, Basis::Total, self.catalog);
        Found { node: self.node, target, finding }
    }
}

impl<'a> Fitting<'a> {
    /// It is in use, or a finding of its own already says that it should be.
    pub(crate) fn is_meant_for_use(&self) -> bool {
        !self.is_unused || self.findings.iter().any(Finding::is_serious)
    }

    /// Where no tool gave its state, a port that is not known to be unused is taken to work.
    pub(super) fn is_active(&self) -> bool {
        match self.link.state {
            Some(state) => state == LinkState::Active,
            None => !self.is_unused,
        }
    }

    /// `None` where the input does not tell the chip. Omni-Path has one for each generation.
    pub(super) fn model(&self) -> Option<Model<'a>> {
        let card = self.link.card();
        let is_known = card.chip.is_some()
            || card.board.is_some()
            || matches!(self.hardware, Hardware::Opa100 | Hardware::Cn5000);
        if !is_known {
            return None;
        }
        Some(Model { hardware: self.hardware, chip: card.chip, board: card.board.as_deref() })
    }
}
