//! (24) A cable that runs narrower or slower than it should.

use std::cmp::Reverse;

use super::peers::Peers;
use super::sign::{Circumstances, Receivers, Sign};
use crate::catalog::CheckName;
use crate::checks::check::{Check, Cited, Flag, OF_CABLES};
use crate::checks::finding::Severity;
use crate::checks::inventory::is_expected_rate;
use crate::checks::kind::FindingKind;
use crate::window::{Basis, CableView, End, Fate};

pub(super) static CHECK: Check = Check {
    name: CheckName::CableRate,
    title: "Cable Rate",
    formula: "lanes × speed",
    measures: "A link's lanes and their speed, against what both ends allow, what it ran at in an earlier sweep, `[[expect]]`, and like links. Like links join the same models and, at a host, the same adapter of hosts whose names differ only in their digits.",
    matters: "A link that has lost lanes or speed may count no errors at all, and holds up every job that crosses it. Split cables and older cards are slower by design, so without evidence a slow link is only a note, and a whole kind of slow links is none.",
    action: "Reseat both ends of the cable, which retrains the link. If it comes up no faster, check the speed settings of both ports, then swap the cable.",
    source: "The limits are `min-peers`, `usual-share` and `slow-share`, under `[thresholds.fleet]`.",
    ..OF_CABLES
};

const IF_BY_DESIGN: &str = "Nothing, if it is cabled for less. Otherwise reseat both ends of the cable, check the speed settings of both ports, then swap the cable.";
/// The lanes of a port that nothing is wrong with.
const USUAL_LANES: u8 = 4;

/// One reason to think that it is too slow.
struct Reason {
    kind: FindingKind,
    severity: Severity,
    gist: String,
    /// A whole sentence.
    message: String,
    receivers: Receivers,
}

impl Reason {
    fn warning(kind: FindingKind, gist: String, message: String) -> Self {
        Self { kind, severity: Severity::Warning, gist, message, receivers: Receivers::Neither }
    }
}

/// One fault is one finding, however many things show it.
pub(super) fn judge<'a>(
    cable: &CableView<'a>,
    peers: &Peers<'a>,
    given: &Circumstances<'_>,
) -> Option<Sign> {
    let rate = cable.rate_gbps()?;
    let mut reasons = Vec::new();
    reasons.extend(lost_lanes(cable));
    reasons.extend(fall(cable, rate));
    reasons.extend(against_others(cable, rate, peers, given));
    reasons.extend(lost_speed(cable));
    let main = reasons.iter().min_by_key(|reason| Reverse(reason.severity))?;

    let wire = cable.ends[0].port.wire;
    let mut message = match (wire.lanes, wire.speed) {
        (Some(lanes), Some(speed)) if wire.working_lanes() == wire.lanes => {
            format!("It runs at {rate} Gb/s ({lanes}X {speed}).")
        }
        (_, Some(_)) | (None, None) => format!("It runs at {rate} Gb/s."),
        // Its stated rate is the one that it had before it lost a lane.
        (Some(_), None) => String::new(),
    };
    for reason in &reasons {
        message += &format!(" {}", reason.message);
    }
    let flag = Flag {
        kind: main.kind,
        severity: main.severity,
        cited: Cited::Names(&[]),
        message: message.trim_start().to_owned(),
        advice: Some(if main.severity == Severity::Note { IF_BY_DESIGN } else { CHECK.action }),
    };
    let basis = if main.kind == FindingKind::LinkRateFell { Basis::Interval } else { Basis::Total };
    Some(Sign {
        receivers: main.receivers,
        ..given.sign(CHECK.name, basis, flag, main.gist.clone())
    })
}

fn lost_lanes(cable: &CableView<'_>) -> Option<Reason> {
    let wires = || cable.ends.iter().map(|end| &end.port.wire);
    let working = wires().filter_map(|wire| wire.working_lanes()).min()?;
    let trained = wires().filter_map(|wire| wire.lanes).max().unwrap_or(working);
    let whole = match wires().filter_map(|wire| wire.lanes_enabled).min() {
        _ if wires().any(|wire| wire.may_be_split()) => trained,
        Some(enabled) => enabled.max(trained),
        // Nothing is cabled for one lane.
        None if trained == 1 => USUAL_LANES,
        None => trained,
    };
    if working >= whole {
        return None;
    }
    let mut receivers = Receivers::Neither;
    for (index, wire) in wires().enumerate() {
        if wire.lanes_receiving.is_some_and(|lanes| lanes < trained) {
            receivers = receivers.and(Receivers::One(index));
        }
    }
    let gist = format!("{working} of {whole} lanes");
    let message = match receivers {
        Receivers::One(index) => {
            format!("It has {gist} towards {}.", cable.ends[index].port.label())
        }
        _ => format!("It has {gist}."),
    };
    Some(Reason { receivers, ..Reason::warning(FindingKind::LinkNarrowed, gist, message) })
}

fn lost_speed(cable: &CableView<'_>) -> Option<Reason> {
    let wires = || cable.ends.iter().map(|end| &end.port.wire);
    let speed = wires().find_map(|wire| wire.speed)?;
    let enabled = wires().filter_map(|wire| wire.speed_enabled);
    let best = enabled.min_by(|a, b| a.data_gbps().total_cmp(&b.data_gbps()))?;
    if speed.data_gbps() >= best.data_gbps() {
        return None;
    }
    let (gist, message) =
        (format!("{speed}, and could be {best}"), format!("Both ends can run {best}."));
    Some(Reason::warning(FindingKind::LinkSlowed, gist, message))
}

fn fall(cable: &CableView<'_>, rate: f64) -> Option<Reason> {
    // A host that has moved to an older switch is slower all the same.
    let ends = match cable.fate {
        Fate::Stayed => &cable.ends[..],
        Fate::Moved { end, .. } | Fate::Replaced { end, .. } => &cable.ends[end..=end],
        Fate::Unknown | Fate::Gone | Fate::Down => return None,
    };
    let earlier =
        ends.iter().filter_map(|end| end.earlier?.wire.rate_gbps()).min_by(f64::total_cmp)?;
    // opareport's whole rate hides a lane that was lost then already.
    let is_exact = |end: &End<'_>| end.earlier.is_some_and(|port| port.wire.speed.is_some());
    let are_alike = ends.iter().any(is_exact) == cable.ends[0].port.wire.speed.is_some();
    if rate >= earlier || !are_alike {
        return None;
    }
    let gist = format!("{rate} Gb/s, down from {earlier}");
    Some(Reason::warning(
        FindingKind::LinkRateFell,
        gist,
        format!("It ran at {earlier} Gb/s before."),
    ))
}

/// What the site expects outranks what other links happen to do.
fn against_others<'a>(
    cable: &CableView<'a>,
    rate: f64,
    peers: &Peers<'a>,
    given: &Circumstances<'_>,
) -> Option<Reason> {
    if let Some(expected) = given.expected_gbps {
        if rate > expected || is_expected_rate(rate, expected) {
            return None;
        }
        let gist = format!("{rate} Gb/s, where {expected} is expected");
        let message = format!("[[expect]] asks for {expected} Gb/s.");
        return Some(Reason::warning(FindingKind::UnexpectedRate, gist, message));
    }
    let slowness = peers.judge(cable, rate, given.limits)?;
    let gist = format!("{rate} Gb/s, where others run at {}", slowness.usual_gbps);
    let reason = Reason::warning(FindingKind::SlowerThanPeers, gist, slowness.message);
    Some(Reason { severity: slowness.severity, ..reason })
}
