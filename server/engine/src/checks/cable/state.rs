//! (25) A cable that is gone, has moved, or does not come up. Its drops are in `drops`.

use hfilens_base::text::{duration, written};

use super::drops::MAX_DROPS;
use super::sign::{Circumstances, Sign};
use crate::catalog::{Blame, CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OF_CABLES};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::model::{LinkState, SweptPort, WhyDown};
use crate::window::{Basis, CableView, End, Fate};

pub(super) static CHECK: Check = Check {
    name: CheckName::CableState,
    title: "Cable State",
    formula: "up, down, gone or moved",
    measures: "Against an earlier sweep: cables that are gone or plugged in elsewhere, nodes that were replaced, and link drops that no reboot explains. In any sweep: links that the manager has not activated, ends that see each other and do not come up, and a port that is down with its cable in after carrying traffic.",
    matters: "An unplugged host looks like an unused port, and takes its counters with it: only an earlier topology shows that it was there. A switch outlives its hosts' reboots, so its total of link drops is only a note.",
    action: "Each finding has its own advice.",
    source: "Omni-Path logs why each link went down. On InfiniBand an adapter's counters restart with its host, so drops that both ends count were no reboot.",
    thresholds: &[&MAX_DROPS],
    ..OF_CABLES
};

const IF_HOST_GONE: &str =
    "Check that the host is on. If it is, reseat both ends of the cable, then swap it.";
const IF_SWITCH_GONE: &str = "Check that switch's power, and its cables to the other switches.";
const IF_TRUNK_GONE: &str =
    "Check that neither port was disabled. Reseat both ends of the cable, then swap it.";

pub(super) fn judge(cable: &CableView<'_>, given: &Circumstances<'_>) -> Option<Sign> {
    match cable.fate {
        Fate::Gone => Some(gone(cable, given)),
        Fate::Down => down(&cable.ends[0], given),
        Fate::Moved { end, from } => {
            not_active(cable, given).or_else(|| Some(moved(cable, end, from, given)))
        }
        Fate::Replaced { end, from } => not_active(cable, given)
            .or_else(|| Some(replaced(cable.ends[1 - end].port, from, given))),
        Fate::Stayed | Fate::Unknown => not_active(cable, given),
    }
}

fn flag(kind: FindingKind, severity: Severity, message: String, advice: &str) -> Flag<'_> {
    Flag { kind, severity, cited: Cited::Names(&[]), message, advice: Some(advice) }
}

fn gone(cable: &CableView<'_>, given: &Circumstances<'_>) -> Sign {
    let now = &given.subnet.now;
    let then = given.subnet.before.as_ref().and_then(|before| before.collected);
    let mut gist = match given.seconds {
        Some(seconds) => format!("was up {} earlier", duration(seconds)),
        None => "was up in the earlier sweep".into(),
    };
    let mut message = match then {
        Some(time) => format!("It was up on {}, and has no link now.", written(time)),
        None => "It was up in the earlier sweep, and has no link now.".into(),
    };
    let mut advice = if cable.adapter_end().is_some() { IF_HOST_GONE } else { IF_TRUNK_GONE };
    for End { port, .. } in &cable.ends {
        let present = now.find(&port.id).map(|place| &now.ports[place]);
        if present.is_some_and(|port| port.wire.why_down == Some(WhyDown::Disabled)) {
            message += &format!(" {} is disabled.", port.label());
            gist += "; the port is disabled";
            advice = "If it was not disabled on purpose, enable the port.";
        } else if port.is_switch() && now.has_whole_topology && !now.has_node(&port.id) {
            message += &format!(" The whole of {} is gone.", port.node_label());
            gist += &format!("; so was all of {}", port.node_label());
            advice = IF_SWITCH_GONE;
        }
    }
    let flag = flag(FindingKind::CableGone, Severity::Warning, message, advice);
    given.sign(CHECK.name, Basis::Interval, flag, gist)
}

fn moved(cable: &CableView<'_>, end: usize, from: &SweptPort, given: &Circumstances<'_>) -> Sign {
    let (stayed, to) = (cable.ends[end].port, cable.ends[1 - end].port);
    let message =
        format!("{} was cabled to {}, and now to {}.", stayed.label(), from.label(), to.label());
    // A host works from any port, but a fat tree routes well only as it was designed.
    let (severity, advice) = if stayed.is_switch() && from.id.guid() != to.id.guid() {
        (
            Severity::Warning,
            "Unless the fabric was recabled on purpose, put the cable back: routes may now be longer or uneven.",
        )
    } else {
        (
            Severity::Note,
            "If it was moved on purpose, update the cable's labels and the scheduler's topology. Otherwise put it back.",
        )
    };
    let flag = flag(FindingKind::CableMoved, severity, message, advice);
    given.sign(CHECK.name, Basis::Interval, flag, format!("was in {}", from.label()))
}

fn replaced(port: &SweptPort, from: &SweptPort, given: &Circumstances<'_>) -> Sign {
    let guid = |port: &SweptPort| port.id.guid().map(|guid| guid.to_string()).unwrap_or_default();
    let message = format!("{} is now {}, where {} was.", from.names.node, guid(port), guid(from));
    let advice = "Nothing, if it was replaced. Update any list that goes by GUID, such as the node-name map.";
    let flag = flag(FindingKind::NodeReplaced, Severity::Note, message, advice);
    given.sign(CHECK.name, Basis::Interval, flag, "has a new GUID".into())
}

fn not_active(cable: &CableView<'_>, given: &Circumstances<'_>) -> Option<Sign> {
    let end = cable.ends.iter().find(|end| end.port.wire.state == Some(LinkState::Initializing))?;
    let message =
        format!("The link is up, and the manager has not activated {}.", end.port.label());
    let advice = "The cable is sound. Sweep again in a minute; if the port is still not active, read the manager's log.";
    let flag = flag(FindingKind::PortNotActive, Severity::Warning, message, advice);
    let mut sign =
        given.sign(CHECK.name, Basis::Total, flag, "up, and not activated by the manager".into());
    if cable.adapter_end().is_none() {
        sign.finding.blame = Blame::Elsewhere;
    }
    Some(sign)
}

/// Most ports that are down are unused, and keep the counts of cables that were taken out long ago.
fn down(end: &End<'_>, given: &Circumstances<'_>) -> Option<Sign> {
    let port = end.port;
    let has_carried = end.count(Role::DataReceived).is_some_and(|count| count.total.raw > 0);
    let (gist, advice) = match port.wire.why_down? {
        WhyDown::Training => (
            "down, though it sees its far end",
            "Sweep again in a minute. If it is still training, reseat both ends of the cable, then swap it.",
        ),
        WhyDown::Silent if has_carried && port.part.is_some() => (
            "down with its cable in, after carrying traffic",
            "Check that the far end is on. If it is, reseat both ends of the cable, then swap it.",
        ),
        WhyDown::Silent | WhyDown::Disabled => return None,
    };
    let mut message = format!("{} is {gist}.", port.label());
    let last = port.drops.iter().max_by_key(|drop| drop.unix_s);
    if let Some(time) = last.and_then(|drop| jiff::Timestamp::from_second(drop.unix_s).ok()) {
        message += &format!(" It went down on {}.", written(time));
    }
    let is_meant = last.is_some_and(|drop| drop.was_on_purpose());
    let severity = if is_meant { Severity::Note } else { Severity::Warning };
    let flag = flag(FindingKind::LinkDown, severity, message, advice);
    Some(given.sign(CHECK.name, Basis::Total, flag, gist.into()))
}
