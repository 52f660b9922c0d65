//! InfiniBand's tools do not say what a link should run at, but the same port on other hosts does.

use hfilens_base::text::plural;
use rustc_hash::FxHashMap;

use super::peer::{Peer, median};
use super::thresholds::{MIN_PEERS, USUAL_SHARE};
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Cited, Flag};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;
use crate::model::LinkState;

/// The index of each peer that is slower than the others, and its finding.
pub(crate) fn slow_links(peers: &[Peer<'_>]) -> Vec<(usize, Finding)> {
    let mut same_ports: FxHashMap<_, Vec<(usize, f64)>> = FxHashMap::default();
    for (index, peer) in peers.iter().enumerate() {
        if let Some(rate) = peer.link.rate_gbps
            && peer.link.state != Some(LinkState::Down)
        {
            let key = (peer.hardware, peer.label, peer.link.is_ethernet);
            same_ports.entry(key).or_default().push((index, rate));
        }
    }

    let mut findings = Vec::new();
    for members in same_ports.into_values() {
        let size = members.len() as f64;
        let usual = median(members.iter().map(|&(_, rate)| rate)).unwrap_or(0.0);
        let at_usual = members.iter().filter(|&&(_, rate)| rate == usual).count();
        for (index, rate) in members {
            let peer = &peers[index];
            let is_usual_known = size >= peer.limits.get(&MIN_PEERS)
                && at_usual as f64 >= peer.limits.get(&USUAL_SHARE) * size;
            // A lane that is off explains the lower rate, and has a finding of its own.
            if !is_usual_known || rate >= usual || peer.link.is_narrowed() {
                continue;
            }
            let others = plural(at_usual, "other host");
            let flag = Flag {
                kind: FindingKind::SlowerThanPeers,
                severity: Severity::Note,
                cited: Cited::Roles(&[Role::LinkRate]),
                message: format!(
                    "The link runs at {rate} Gb/s, where this port on {others} runs at {usual}."
                ),
                advice: Some("Unless the node is cabled for less, reseat the cable, then swap it."),
            };
            findings.push((
                index,
                flag.into_finding(CheckName::LinkStability, peer.basis, peer.catalog),
            ));
        }
    }
    findings
}
