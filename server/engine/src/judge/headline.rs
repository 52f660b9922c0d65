//! What a list with one line a cable says of it.

use itertools::Itertools;

use crate::checks::FindingKind;
use crate::checks::cable::{Receivers, Sign};
use crate::verdict::{CableReport, EndKind, Headline, Tag};

/// `signs` are worst first. Congestion has lines of its own, and notes have none.
pub(super) fn of(cable: &CableReport, signs: &[Sign]) -> Option<Headline> {
    let is_listed = |sign: &&Sign| match sign.finding.kind {
        FindingKind::CongestionRoot => false,
        FindingKind::CableMoved => true,
        _ => sign.finding.is_serious(),
    };
    let listed = signs.iter().filter(is_listed).collect_vec();
    let main = listed.first()?;
    let tag = match main.finding.kind {
        _ if listed.iter().any(|sign| sign.finding.kind == FindingKind::CableGone) => Tag::Gone,
        FindingKind::CableMoved => Tag::Moved,
        FindingKind::LinkDown | FindingKind::PortNotActive => Tag::Down,
        _ => Tag::Cable,
    };
    let receivers = listed.iter().fold(Receivers::Neither, |all, sign| all.and(sign.receivers));
    Some(Headline {
        tag,
        route: route(cable, receivers),
        gist: listed.iter().map(|sign| &sign.gist).unique().join("; "),
        advice: main.finding.advice.clone(),
    })
}

/// An arrow points the way in which the cable is bad.
fn route(cable: &CableReport, receivers: Receivers) -> String {
    let [first, second] = &cable.ends[..] else { return cable.label() };
    let (from, sign, to) = match receivers {
        Receivers::One(0) => (second, "→", first),
        Receivers::One(_) => (first, "→", second),
        Receivers::Both if second.kind == EndKind::Adapter => (second, "↔", first),
        Receivers::Both => (first, "↔", second),
        Receivers::Neither if second.kind == EndKind::Adapter => (second, "—", first),
        Receivers::Neither => (first, "—", second),
    };
    format!("{} {sign} {}", from.label(), to.label())
}
