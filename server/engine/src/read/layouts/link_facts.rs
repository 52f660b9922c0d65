//! State, rate and link layer, which each tool spells in its own way.

use crate::catalog::Scope;
use crate::model::{Address, LaneSpeed, LineCode, Link, LinkState};
use crate::read::cursor::Cursor;

/// The fact as a link that knows nothing else, if `value` is one that `key` can have.
pub(super) fn parse(key: &str, value: &str) -> Option<Link> {
    // sysfs puts the code first: `4: ACTIVE`.
    let word = value.rsplit(": ").next()?.split_whitespace().next()?.to_ascii_lowercase();
    let mut link = Link::default();
    match key.to_ascii_lowercase().as_str() {
        "state" | "portstate" | "linkstate" => link.state = Some(state(&word)?),
        "phys_state" | "phys state" | "physical state" | "physicalstate" | "physlinkstate" => {
            read_physical_state(&word.replace('_', ""), &mut link);
        }
        "link_layer" | "link layer" if word == "ethernet" || word == "infiniband" => {
            link.is_ethernet = word == "ethernet";
        }
        // ibstat's `Rate` is a bare number. Anywhere else, a `rate` without its unit may be anything.
        "rate" if key == "Rate" || value.contains("Gb/sec") => read_rate(&word, value, &mut link)?,
        _ => return None,
    }
    Some(link)
}

fn state(word: &str) -> Option<LinkState> {
    match word.trim_start_matches("port_") {
        "active" | "active_defer" => Some(LinkState::Active),
        "init" | "initialize" | "initializing" | "armed" => Some(LinkState::Initializing),
        "down" => Some(LinkState::Down),
        _ => None,
    }
}

fn read_physical_state(word: &str, link: &mut Link) {
    link.is_disabled = word == "disabled";
    link.is_physically_up = word == "linkup";
    link.is_training = word.contains("training");
    if link.is_training || matches!(word, "disabled" | "offline" | "polling" | "sleep") {
        link.state = Some(LinkState::Down);
    }
}

/// `100 Gb/sec (2X HDR)`, `10 Gb/sec (4X)`, `56` or `40 (FDR10)`.
fn read_rate(number: &str, value: &str, link: &mut Link) -> Option<()> {
    let gbps = number.parse().ok().filter(|gbps| (0.1..1e5).contains(gbps))?;
    link.rate_gbps = Some(gbps);
    link.width = value.split_once('(').and_then(|(_, inside)| width(inside));
    // Only one lane of SDR is this slow.
    if gbps == 2.5 {
        link.width = Some(1);
    }
    link.line_code = match gbps {
        _ if value.contains("FDR10") => LineCode::Plain,
        2.5 | 5.0 | 10.0 | 20.0 | 30.0 | 40.0 | 60.0 | 80.0 | 120.0 => LineCode::EightInTen,
        14.0 | 28.0 | 56.0 | 112.0 | 168.0 => LineCode::Fdr,
        _ => LineCode::Plain,
    };
    Some(())
}

/// The lanes of `4X`, which may have more after it.
pub(super) fn width(text: &str) -> Option<u8> {
    let (number, _) = text.split_once(['X', 'x'])?;
    number.trim().parse().ok().filter(|lanes| (1..=16).contains(lanes))
}

/// One of InfiniBand's speeds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Generation {
    name: &'static str,
    /// A lane's share of the rate that `ibstat` prints.
    pub(super) lane_gbps: f64,
    pub(super) line_code: LineCode,
}

const fn generation(name: &'static str, lane_gbps: f64, line_code: LineCode) -> Generation {
    Generation { name, lane_gbps, line_code }
}

/// Slowest first. QDR stands after FDR10, so that a bare `10.0 Gbps` is taken for it.
const GENERATIONS: [Generation; 9] = [
    generation("SDR", 2.5, LineCode::EightInTen),
    generation("DDR", 5.0, LineCode::EightInTen),
    generation("FDR10", 10.0, LineCode::Plain),
    generation("QDR", 10.0, LineCode::EightInTen),
    generation("FDR", 14.0, LineCode::Fdr),
    generation("EDR", 25.0, LineCode::Plain),
    generation("HDR", 50.0, LineCode::Plain),
    generation("NDR", 100.0, LineCode::Plain),
    generation("XDR", 200.0, LineCode::Plain),
];

impl Generation {
    pub(super) fn named(name: &str) -> Option<Self> {
        GENERATIONS.into_iter().find(|known| known.name == name)
    }

    /// That of `25.0 Gbps` or `25.78125 Gbps`, which has the line code in it.
    pub(super) fn of_lane(text: &str) -> Option<Self> {
        let gbps: f64 = text.split_once("Gbps")?.0.trim().parse().ok()?;
        GENERATIONS.into_iter().rfind(|known| known.lane_gbps <= gbps)
    }
}

/// Gives the link the rate that its lanes come to, once both their number and speed are known.
pub(super) fn multiply_lanes(link: &mut Link) {
    if let (Some(lanes), Some(speed)) = (link.width, link.lane_speed) {
        link.rate_gbps = Some(f64::from(lanes) * speed.active_gbps);
    }
}

pub(super) fn set_generation(generation: Generation, link: &mut Link) {
    let active_gbps = generation.lane_gbps;
    let enabled_gbps = link.lane_speed.map_or(0.0, |speed| speed.enabled_gbps).max(active_gbps);
    link.lane_speed = Some(LaneSpeed { active_gbps, enabled_gbps });
    link.line_code = generation.line_code;
    multiply_lanes(link);
}

/// Gives a fact to the open part of `ibstat` or `ibv_devinfo`. Where grep has taken the ports'
/// headings away, a fact under an adapter is of its first port, and one that comes again of the next.
pub(super) fn add_to_listed_port(key: &str, fact: &Link, cursor: &mut Cursor<'_>) {
    let Some(part) = cursor.part() else { return };
    let link = &part.link;
    let is_repeat = match key {
        "State" | "state" => link.state.is_some(),
        "Rate" => link.rate_gbps.is_some(),
        _ => false,
    };
    if part.address.scope == Scope::Unit || is_repeat && !part.is_headed {
        let next = Address::port(
            part.address.device.clone(),
            part.address.port.unwrap_or(0).checked_add(1),
        );
        let tool = part.tool;
        cursor.open(tool, next, None);
    }
    if let Some(part) = cursor.part() {
        part.link.fill_from(fact);
    }
}
