//! InfiniBand's tools do not say what a link should run at, but other ports do.

use hfilens_base::text::plural;
use rustc_hash::FxHashMap;

use super::outfit::{Fitting, Found, Model, Outfit};
use crate::catalog::{CheckName, Hardware, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::fleet::SLOW_SHARE;
use crate::checks::kind::FindingKind;

/// So many like hosts with one port at one lower rate are cabled that way.
const HOSTS_OF_A_DESIGN: usize = 3;

/// So are two ports of one host at one rate, from this one up, unless like hosts show otherwise.
const SLOWEST_DESIGN_GBPS: f64 = 100.0;

/// Ports that should run at one rate.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Likeness<'a> {
    Model {
        model: Model<'a>,
        is_ethernet: bool,
    },
    /// The same port on like hosts.
    Place {
        family: String,
        label: &'a str,
        hardware: Hardware,
        is_ethernet: bool,
    },
}

impl<'a> Likeness<'a> {
    fn of_model(port: &Fitting<'a>) -> Option<Self> {
        Some(Self::Model { model: port.model()?, is_ethernet: port.link.is_ethernet })
    }

    fn of_place(host: &Outfit<'_>, port: &Fitting<'a>) -> Self {
        let Fitting { label, hardware, link, .. } = *port;
        Self::Place { family: host.family(), label, hardware, is_ethernet: link.is_ethernet }
    }
}

/// The rates of each group, lowest first.
struct Rates<'a>(FxHashMap<Likeness<'a>, Vec<f64>>);

/// How one rate stands among others.
struct Rank {
    all: usize,
    faster: usize,
    /// The middle one of those that are faster.
    faster_gbps: f64,
}

impl<'a> Rates<'a> {
    fn of(hosts: &[Outfit<'a>]) -> Self {
        let mut groups: FxHashMap<_, Vec<f64>> = FxHashMap::default();
        for host in hosts {
            for port in &host.ports {
                let Some(rate) = port.link.running_rate_gbps() else { continue };
                for likeness in
                    Likeness::of_model(port).into_iter().chain([Likeness::of_place(host, port)])
                {
                    groups.entry(likeness).or_default().push(rate);
                }
            }
        }
        for rates in groups.values_mut() {
            rates.sort_by(f64::total_cmp);
        }
        Self(groups)
    }

    fn rank(&self, likeness: &Likeness<'a>, rate: f64) -> Rank {
        let rates = self.0.get(likeness).map_or(&[][..], Vec::as_slice);
        let faster = &rates[rates.partition_point(|&other| other <= rate)..];
        let faster_gbps = faster.get(faster.len() / 2).copied().unwrap_or(rate);
        Rank { all: rates.len(), faster: faster.len(), faster_gbps }
    }
}

pub(super) fn find(hosts: &[Outfit<'_>], found: &mut Vec<Found>) {
    let rates = Rates::of(hosts);
    for host in hosts {
        let infiniband = host.ports.iter().filter(|port| is_infiniband(port));
        let mut on_host: Vec<_> =
            infiniband.filter_map(|port| port.link.running_rate_gbps()).collect();
        on_host.sort_by(f64::total_cmp);
        for port in &host.ports {
            // What the site expects outranks what other ports happen to do.
            let is_expected = host.expected_of(port).any(|expected| expected.rate_gbps.is_some());
            if !is_expected
                && let Some(rate) = port.link.running_rate_gbps()
                && let Some(flag) = judge(host, port, rate, &rates, &on_host)
            {
                found.push(host.found_on(port, CheckName::LinkStability, flag));
            }
        }
    }
}

/// `on_host` are the rates of the host's InfiniBand ports, lowest first.
fn judge<'a>(
    host: &Outfit<'a>,
    port: &Fitting<'a>,
    rate: f64,
    rates: &Rates<'a>,
    on_host: &[f64],
) -> Option<Flag<'static>> {
    let in_place = rates.rank(&Likeness::of_place(host, port), rate);
    let in_model = Likeness::of_model(port).map(|model| rates.rank(&model, rate));
    let beside = if is_infiniband(port) { middle_of_others(on_host, rate) } else { None };

    let is_far_below = |others: f64| rate < others && rate <= others * host.limits.get(&SLOW_SHARE);
    let on_other_hosts = || {
        format!(
            "This port on {} runs at {}",
            plural(in_place.faster, "other host"),
            in_place.faster_gbps
        )
    };

    let (mut severity, others) = if let Some(Rank { all, faster, faster_gbps }) = in_model
        && host.is_usual(faster, all)
    {
        (
            Severity::Warning,
            format!("{faster} of {} of its model run at {faster_gbps}", plural(all, "port")),
        )
    } else if is_infiniband(port)
        && 2 * in_place.faster >= in_place.all
        && is_far_below(in_place.faster_gbps)
        && !is_at_its_best(port, rate)
    {
        (Severity::Warning, on_other_hosts())
    } else if let Some(others) = beside
        && others > rate
    {
        let severity = if is_far_below(others) { Severity::Warning } else { Severity::Note };
        (severity, format!("The host's other InfiniBand ports run at {others}"))
    } else if host.is_usual(in_place.faster, in_place.all) {
        (Severity::Note, on_other_hosts())
    } else {
        return None;
    };

    let mut message = format!("{others} Gb/s, and this link at {rate}.");
    // Storage ports are often slower than those for computing, on every host of a kind.
    let as_slow = in_place.all - in_place.faster;
    if as_slow >= HOSTS_OF_A_DESIGN && as_slow > in_place.faster {
        severity = Severity::Note;
        message += &format!(" It is no faster on {}.", plural(as_slow - 1, "like host"));
    } else if in_place.faster == 0
        && rate >= SLOWEST_DESIGN_GBPS
        && is_infiniband(port)
        && count_of(on_host, rate) > 1
    {
        severity = Severity::Note;
        message += " Another of its ports is as slow.";
    }
    Some(Flag {
        kind: FindingKind::SlowerThanPeers,
        severity,
        cited: Cited::Roles(&[Role::LinkRate]),
        message,
        advice: Some(
            "Unless the port is cabled for less, check the switch port's speed setting, reseat the cable, then swap it.",
        ),
    })
}

/// Ethernet ports of one host differ by design, and Omni-Path's have one rate.
fn is_infiniband(port: &Fitting<'_>) -> bool {
    !port.link.is_ethernet && !port.hardware.is_omni_path()
}

/// An older card in a newer fabric has no fault to mend.
fn is_at_its_best(port: &Fitting<'_>, rate: f64) -> bool {
    let best = port.link.card().known_chip().and_then(|chip| chip.best_infiniband_gbps);
    best.is_some_and(|best| rate >= best)
}

/// `rates` are sorted.
fn count_of(rates: &[f64], rate: f64) -> usize {
    rates.partition_point(|&other| other <= rate) - rates.partition_point(|&other| other < rate)
}

/// The middle one of the rates, once `own` is taken out. They are sorted, and have `own` among them.
fn middle_of_others(rates: &[f64], own: f64) -> Option<f64> {
    let middle = rates.len().checked_sub(1)? / 2;
    let is_before_own = middle < rates.partition_point(|&rate| rate < own);
    rates.get(if is_before_own { middle } else { middle + 1 }).copied()
}
