//! InfiniBand's tools do not say what a link should run at, but other ports do.

use hfilens_base::text::plural;
use rustc_hash::FxHashMap;

use super::outfit::{Fitting, Found, Model, Outfit};
use crate::catalog::{CheckName, Hardware, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::rank::{Rank, is_far_below};
use crate::checks::threshold::Limits;

/// Two ports of one host at one rate, from this one up, are cabled that way, unless like hosts show
/// otherwise.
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

/// The rates that a port's is held against.
struct Others {
    /// The same port on like hosts.
    in_place: Rank,
    in_model: Option<Rank>,
    /// For InfiniBand, the middle rate of the host's other such ports.
    beside_gbps: Option<f64>,
}

struct Slowness {
    severity: Severity,
    /// The start of a sentence, up to the others' rate: `… run at 200`.
    others: String,
}

impl<'a> Rates<'a> {
    fn of(hosts: &[Outfit<'a>]) -> Self {
        let mut groups: FxHashMap<_, Vec<f64>> = FxHashMap::default();
        for host in hosts {
            for port in &host.ports {
                let Some(rate) = port.link.running_rate_gbps() else { continue };
                groups.entry(Likeness::of_place(host, port)).or_default().push(rate);
                if let Some(model) = Likeness::of_model(port) {
                    groups.entry(model).or_default().push(rate);
                }
            }
        }
        for rates in groups.values_mut() {
            rates.sort_by(f64::total_cmp);
        }
        Self(groups)
    }

    fn rank(&self, likeness: &Likeness<'a>, rate: f64) -> Rank {
        Rank::among(self.0.get(likeness), rate)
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
    let others = Others {
        in_place: rates.rank(&Likeness::of_place(host, port), rate),
        in_model: Likeness::of_model(port).map(|model| rates.rank(&model, rate)),
        beside_gbps: if is_infiniband(port) { middle_of_others(on_host, rate) } else { None },
    };
    let slowness = slowness(port, rate, &others, host.limits)?;
    let mut severity = slowness.severity;
    let mut message = format!("{} Gb/s, and this link at {rate}.", slowness.others);

    let in_place = &others.in_place;
    // Storage ports are often slower than those for computing, on every host of a kind.
    if in_place.is_by_design() {
        severity = Severity::Note;
        message += &format!(" It is no faster on {}.", plural(in_place.as_slow() - 1, "like host"));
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

/// By the most telling comparison that the port falls short in.
fn slowness(port: &Fitting<'_>, rate: f64, others: &Others, limits: &Limits) -> Option<Slowness> {
    if let Some(in_model) = &others.in_model
        && in_model.is_unusual(limits)
    {
        let Rank { all, faster, faster_gbps, .. } = *in_model;
        let others =
            format!("{faster} of {} of its model run at {faster_gbps}", plural(all, "port"));
        return Some(Slowness { severity: Severity::Warning, others });
    }

    let in_place = &others.in_place;
    let against_other_hosts = |severity| {
        let hosts = plural(in_place.faster, "other host");
        let others = format!("This port on {hosts} runs at {}", in_place.faster_gbps);
        Some(Slowness { severity, others })
    };
    if is_infiniband(port)
        && in_place.faster >= in_place.as_slow()
        && is_far_below(rate, in_place.faster_gbps, limits)
        && !is_at_its_best(port, rate)
    {
        return against_other_hosts(Severity::Warning);
    }
    if let Some(beside) = others.beside_gbps
        && beside > rate
    {
        let severity =
            if is_far_below(rate, beside, limits) { Severity::Warning } else { Severity::Note };
        let others = format!("The host's other InfiniBand ports run at {beside}");
        return Some(Slowness { severity, others });
    }
    if in_place.is_unusual(limits) { against_other_hosts(Severity::Note) } else { None }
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
