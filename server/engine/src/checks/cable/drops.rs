//! Tells a link that drops by itself from one whose host was rebooted.

use hfilens_base::text::plural;
use itertools::Itertools;

use super::sign::{Circumstances, Sign, quoted};
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::{LoggedDrop, SweptPort};
use crate::window::{Basis, CableView, Count, End};

pub(super) static MAX_DROPS: Threshold = Threshold::vendors(
    "max-drops",
    3.0,
    "Note above this many drops in all, or warning at an InfiniBand adapter. One reboot explains as many.",
);

const IF_UNEXPLAINED: &str =
    "Unless someone was at work on it, clean and reseat both ends of the cable, then swap it.";
const IF_IN_DOUBT: &str = "Reboots count too. If the node at either end was not restarted as often, reseat both ends of the cable.";

#[derive(Default)]
pub(super) struct Drops {
    pub(super) sign: Option<Sign>,
    /// The link went down between the sweeps because an end restarted, or may have.
    pub(super) has_restarted: bool,
}

/// One end's count of drops.
struct Counted<'a> {
    port: &'a SweptPort,
    count: Count<'a>,
}

/// Why the link went down between the sweeps.
enum Why {
    Restart,
    /// Nothing tells.
    Unknown,
    /// With what shows it.
    NoRestart(String),
}

pub(super) fn judge(cable: &CableView<'_>, given: &Circumstances<'_>) -> Drops {
    let mut counts = Vec::new();
    for end in &cable.ends {
        if let Some(count) = end.count(Role::LinkDrops) {
            counts.push(Counted { port: end.port, count });
        }
    }
    let Some(new @ 1..) = counts.iter().filter_map(|end| end.count.change).max() else {
        return Drops { sign: of_totals(cable, &counts, given), has_restarted: false };
    };
    let why = why(cable, &counts, given);
    let is_many = new as f64 > given.limits.get(&MAX_DROPS);
    let has_restarted = !matches!(why, Why::NoRestart(_));
    let (severity, reason) = match why {
        Why::Restart if !is_many => {
            return Drops { sign: of_totals(cable, &counts, given), has_restarted };
        }
        Why::Restart => (Severity::Note, " An end was restarted.".into()),
        Why::Unknown if is_many => {
            (Severity::Warning, " One reboot does not explain so many.".into())
        }
        Why::Unknown => (Severity::Note, String::new()),
        Why::NoRestart(evidence) => (Severity::Warning, format!(" {evidence}")),
    };
    let message = format!("{} {}.{reason}", figures(&counts, Basis::Interval), given.span());
    Drops {
        sign: Some(sign(&counts, severity, Basis::Interval, message, new, given)),
        has_restarted,
    }
}

fn why(cable: &CableView<'_>, counts: &[Counted<'_>], given: &Circumstances<'_>) -> Why {
    let limit = given.limits.get(&MAX_DROPS);
    let has_restarted = given.has_host_restarted
        || cable.ends.iter().flat_map(newly_logged).any(|drop| drop.was_on_purpose());
    let unasked = unasked_drops(cable);
    if unasked > 0 && !has_restarted {
        return Why::NoRestart("Neither end logged a reboot or a command as the reason.".into());
    }
    if unasked as f64 > limit {
        return Why::NoRestart(format!("The log has {unasked} that nobody asked for."));
    }
    let changes = counts.iter().filter_map(|end| end.count.change).collect_vec();
    if !given.subnet.now.is_omni_path
        && changes.len() == 2
        && changes.iter().all(|&change| change as f64 > limit)
    {
        return Why::NoRestart("Both ends count more than a restart explains.".into());
    }
    if has_restarted {
        return Why::Restart;
    }
    // The performance manager keeps its totals through a reboot.
    if given.subnet.now.is_omni_path {
        return Why::Unknown;
    }
    match changes[..] {
        _ if cable.ends.iter().any(has_begun_again) => Why::Restart,
        [one, other] if one > 0 && other > 0 => {
            Why::NoRestart("Both ends count it, so neither was restarted.".into())
        }
        // The host's end counts none, having started from zero.
        [_, _] if cable.adapter_end().is_some() => Why::Restart,
        _ => Why::Unknown,
    }
}

/// How many drops were logged since the earlier sweep, with no reboot or command as the reason.
fn unasked_drops(cable: &CableView<'_>) -> usize {
    let at = |end| newly_logged(end).filter(|drop| !drop.was_on_purpose()).count();
    // Both ends log the same drop.
    cable.ends.iter().map(at).max().unwrap_or(0)
}

fn has_begun_again(end: &End<'_>) -> bool {
    let roles = [Role::LinkDrops, Role::DataSent, Role::CreditWaitTicks];
    roles.iter().any(|&role| end.count(role).is_some_and(|count| count.has_fallen))
}

fn newly_logged<'a>(end: &End<'a>) -> impl Iterator<Item = &'a LoggedDrop> {
    let known = end.earlier.map_or(&[][..], |earlier| &earlier.drops);
    end.port.drops.iter().filter(move |drop| !known.contains(drop))
}

fn of_totals(
    cable: &CableView<'_>,
    counts: &[Counted<'_>],
    given: &Circumstances<'_>,
) -> Option<Sign> {
    let limit = given.limits.get(&MAX_DROPS);
    // A comparison leaves out what an end had counted before it.
    let is_past_limit = |count: &Count<'_>| {
        count.total.count() > limit && !(given.subnet.is_comparison && count.change.is_some())
    };
    let many = counts.iter().filter(|end| is_past_limit(&end.count)).collect_vec();
    let most = many.iter().map(|end| end.count.total.raw).max()?;
    if !cable.is_up() {
        return None;
    }
    // An InfiniBand adapter counts only since its host booted.
    let is_since_boot =
        !given.subnet.now.is_omni_path && many.iter().any(|end| !end.port.is_switch());
    let severity = if is_since_boot { Severity::Warning } else { Severity::Note };
    let message = format!("{}, against a limit of {limit}.", figures(counts, Basis::Total));
    Some(sign(counts, severity, Basis::Total, message, most, given))
}

fn figures(counts: &[Counted<'_>], basis: Basis) -> String {
    let told =
        |end: &Counted<'_>| format!("{} counts {}", end.port.label(), quoted(end.count, basis));
    counts.iter().map(told).join(", and ")
}

fn sign(
    counts: &[Counted<'_>],
    severity: Severity,
    basis: Basis,
    message: String,
    drops: u64,
    given: &Circumstances<'_>,
) -> Sign {
    let most = counts.iter().map(|end| end.count.total).max_by_key(|total| total.raw);
    let flag = Flag {
        kind: FindingKind::LinkDrops,
        severity,
        cited: Cited::Readings(most.as_slice()),
        message,
        advice: Some(if severity == Severity::Note { IF_IN_DOUBT } else { IF_UNEXPLAINED }),
    };
    given.sign(CheckName::CableState, basis, flag, plural(drops as usize, "link drop"))
}
