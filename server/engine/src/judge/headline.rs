//! What a list with one line a cable says of it.

use itertools::Itertools;

use crate::checks::cable::{Receivers, Sign};
use crate::checks::{Finding, FindingKind};
use crate::verdict::{CableEnd, CableReport, EndKind, Headline, Tag};

/// `signs` are worst first. Congestion has lines of its own, and notes have none.
pub(super) fn of(cable: &CableReport, signs: &[Sign]) -> Option<Headline> {
    let is_listed = |sign: &&Sign| match sign.finding.kind {
        FindingKind::CongestionRoot => false,
        FindingKind::CableMoved => !sign.finding.is_past,
        _ => sign.finding.is_serious(),
    };
    let listed = signs.iter().filter(is_listed).collect_vec();
    let main = listed.first()?;
    let tag = match main.finding.kind {
        _ if listed.iter().any(|sign| is_gone(&sign.finding)) => Tag::Gone,
        _ if main.finding.is_past => Tag::Cable,
        FindingKind::CableMoved => Tag::Moved,
        FindingKind::LinkDown | FindingKind::PortNotActive => Tag::Down,
        _ => Tag::Cable,
    };
    let receivers = listed.iter().fold(Receivers::Neither, |all, sign| all.and(sign.receivers));
    let sign = match receivers {
        _ if cable.ends.len() < 2 => "—",
        Receivers::One(_) => "→",
        Receivers::Both => "↔",
        Receivers::Neither => "—",
    };
    let is_reversed = starts_at_second_end(cable, receivers);
    let mut labels = cable.ends.iter().map(CableEnd::label).collect_vec();
    if is_reversed {
        labels.reverse();
    }
    Some(Headline {
        tag,
        route: labels.join(&format!(" {sign} ")),
        sign,
        is_reversed,
        gist: listed.iter().map(|sign| gist(sign)).unique().join("; "),
        advice: main.finding.advice.clone(),
    })
}

fn is_gone(finding: &Finding) -> bool {
    finding.kind == FindingKind::CableGone && !finding.is_past
}

fn gist(sign: &Sign) -> String {
    match sign.finding.state_word() {
        Some(state) => format!("{} [{state}]", sign.gist),
        None => sign.gist.clone(),
    }
}

/// An arrow points the way in which the cable is bad. Without one, a host comes first.
fn starts_at_second_end(cable: &CableReport, receivers: Receivers) -> bool {
    let [_, second] = &cable.ends[..] else { return false };
    match receivers {
        Receivers::One(receiver) => receiver == 0,
        Receivers::Both | Receivers::Neither => second.kind == EndKind::Adapter,
    }
}
