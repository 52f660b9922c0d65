//! State, rate and link layer, which sysfs, `ibstat`, `ibstatus` and `opainfo` spell in their own ways.

use crate::model::{Link, LinkState};

/// The fact as a link that knows nothing else, if `value` is one that `key` can have.
pub(super) fn parse(key: &str, value: &str) -> Option<Link> {
    // sysfs puts the code first: `4: ACTIVE`.
    let word = value.rsplit(": ").next()?.split_whitespace().next()?.to_ascii_lowercase();
    let mut link = Link::default();
    match key.to_ascii_lowercase().as_str() {
        "state" | "portstate" => link.state = Some(state(&word)?),
        "phys_state" | "phys state" | "physical state" | "physicalstate" => {
            link.is_disabled = word == "disabled";
            if matches!(word.as_str(), "disabled" | "offline" | "polling" | "sleep") {
                link.state = Some(LinkState::Down);
            }
        }
        "link_layer" | "link layer" if word == "ethernet" || word == "infiniband" => {
            link.is_ethernet = word == "ethernet"
        }
        // ibstat's `Rate` is a bare number. Anywhere else, a `rate` without its unit may be anything.
        "rate" if key == "Rate" || value.contains("Gb/sec") => {
            link.rate_gbps = Some(word.parse().ok().filter(|gbps| (0.1..1e5).contains(gbps))?);
            link.is_8b10b = ["SDR", "DDR", "QDR", "X)"].iter().any(|speed| value.contains(speed));
        }
        _ => return None,
    }
    Some(link)
}

fn state(word: &str) -> Option<LinkState> {
    match word {
        "active" => Some(LinkState::Active),
        "init" | "initializing" | "armed" => Some(LinkState::Initializing),
        "down" => Some(LinkState::Down),
        _ => None,
    }
}
