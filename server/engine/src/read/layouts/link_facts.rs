//! State, rate and link layer, which sysfs, `ibstat`, `ibstatus` and `opainfo` spell in their own ways.

use crate::model::{Link, LinkState};

/// The fact as a link that knows nothing else, if `value` is one that `key` can have.
pub(super) fn parse(key: &str, value: &str) -> Option<Link> {
    // sysfs puts the code first: `4: ACTIVE`.
    let word = value.rsplit(": ").next()?.split_whitespace().next()?.to_ascii_lowercase();
    let mut link = Link::default();
    match (key, word.as_str()) {
        ("state" | "State" | "PortState", "active") => link.state = Some(LinkState::Active),
        ("state" | "State" | "PortState", "init" | "initializing" | "armed") => {
            link.state = Some(LinkState::Initializing)
        }
        ("state" | "State" | "PortState", "down") => link.state = Some(LinkState::Down),
        ("phys_state" | "phys state" | "Physical state" | "PhysicalState", word) => {
            link.is_disabled = word == "disabled";
            link.state = matches!(word, "disabled" | "offline" | "polling" | "sleep")
                .then_some(LinkState::Down);
        }
        ("link_layer" | "Link layer", "ethernet" | "infiniband") => {
            link.is_ethernet = word == "ethernet"
        }
        ("rate" | "Rate", _) if key == "Rate" || value.contains("Gb/sec") => {
            link.rate_gbps = Some(word.parse().ok().filter(|gbps| (0.1..1e5).contains(gbps))?);
            link.is_8b10b = ["SDR", "DDR", "QDR", "X)"].iter().any(|speed| value.contains(speed));
        }
        _ => return None,
    }
    Some(link)
}
