//! Part of (11): a link that is slower than its own port shows it could be. What other ports show
//! is in `inventory`.

use crate::catalog::Role;
use crate::checks::check::{Cited, Flag, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::model::{LaneSpeed, Lanes};
use crate::window::PortView;

pub(super) static NOTE_RATE_SHARE: Threshold = Threshold::ours(
    "note-rate-share",
    0.25,
    "InfiniBand: note at this share, or less, of the rate of the model's fastest cards.",
);

const USUAL_LANES: u8 = 4;

pub(super) fn judge(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    match (link.lanes, link.rate_gbps) {
        (Some(Lanes { working, enabled }), _) => {
            out.state(|| format!("{working} of {enabled} lanes at work"))
        }
        (None, Some(rate)) => out.remark(|| format!("{rate} Gb/s")),
        (None, None) => {}
    }
    // sysfs gives an Omni-Path link's width, and not the four lanes that it should have.
    let is_halved = port.is_omni_path() && link.width == Some(2) && !link.may_be_split();
    // A lane that is off explains every lower rate.
    if link.is_narrowed() || is_halved {
        return flag_narrowed(port, out);
    }
    if let (Some(earlier), Some(now)) = (port.standing.highest_rate_gbps, link.rate_gbps)
        && now < earlier
    {
        return out.flag(Flag {
            kind: FindingKind::LinkRateFell,
            severity: Severity::Warning,
            cited: Cited::Roles(&[Role::LinkRate]),
            message: format!("The link runs at {now} Gb/s, and ran at {earlier} in an earlier sample."),
            advice: Some("Unless the change was planned, reseat the cable and restart the link; then swap the cable."),
        });
    }
    note_slower_than_possible(port, out);
}

fn flag_narrowed(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    let Lanes { working, enabled } = match link.lanes {
        Some(lanes) if lanes.working < lanes.enabled => lanes,
        _ => Lanes { working: link.width.unwrap_or(1), enabled: USUAL_LANES },
    };
    let mut message = format!("The link runs on {working} of its {enabled} lanes");
    // Omni-Path's rate is that for sending, and the lost lane may be one for receiving.
    if let Some(rate) = link.rate_gbps
        && !port.is_omni_path()
    {
        message += &format!(", at {rate} Gb/s");
    }
    let advice = if port.is_omni_path() {
        "Reseat the cable and restart the link (`opaportconfig bounce`); if a lane stays off, swap the cable."
    } else {
        "Reseat the cable at both ends, which restarts the link; if a lane stays off, swap the cable."
    };
    // sysfs and ibstatus give the width as a part of the rate.
    let roles: &[Role] =
        if link.lanes.is_some() { &[Role::LinkWidth] } else { &[Role::LinkWidth, Role::LinkRate] };
    out.flag(Flag {
        kind: FindingKind::LinkNarrowed,
        severity: Severity::Warning,
        cited: Cited::Roles(roles),
        message: format!("{message}."),
        advice: Some(advice),
    });
}

/// Only notes, since the switch or the cable may be made for less.
fn note_slower_than_possible(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let link = port.link();
    let (role, message) = if let Some(LaneSpeed { active_gbps, enabled_gbps }) = link.lane_speed
        && active_gbps < enabled_gbps
    {
        (
            Role::LaneSpeed,
            format!("Each lane runs at {active_gbps} Gb/s, though {enabled_gbps} is enabled."),
        )
    } else if let Some(Lanes { working, enabled }) = link.lanes
        && working < enabled
    {
        (
            Role::LinkWidth,
            format!("The link runs on {working} of {enabled} lanes, as on a splitter cable."),
        )
    } else if !link.is_ethernet
        && let Some(rate) = link.rate_gbps
        && let Some(chip) = link.card().known_chip()
        && let Some(best) = chip.best_infiniband_gbps
        && rate <= best * out.limit(&NOTE_RATE_SHARE)
    {
        (
            Role::LinkRate,
            format!("The link runs at {rate} Gb/s, where {} can do up to {best}.", chip.name),
        )
    } else {
        return;
    };
    out.flag(Flag {
        kind: FindingKind::LinkSlowed,
        severity: Severity::Note,
        cited: Cited::Roles(&[role]),
        message,
        advice: Some(
            "If the switch and the cable are made for more, reseat the cable and restart the link.",
        ),
    });
}

#[cfg(test)]
mod tests {
    use crate::checks::port::link_stability::CHECK;
    use crate::checks::testing::{IBSTATUS, assert_close, check, ibstat, port};

    fn at(rate: &str) -> String {
        IBSTATUS.replace("100 Gb/sec (2X HDR)", rate)
    }

    fn port_info(width: &str, speed: &str) -> String {
        format!(
            "# Port info: DR path slid 65535; dlid 65535; 0 port 1\nLinkState:.......Active\n\
             LinkWidthEnabled:....1X or 4X or 2X\nLinkWidthActive:.....{width}\n\
             LinkSpeedActive:.....10.0 Gbps\nLinkSpeedExtEnabled:.25.78125 Gbps or 53.125 Gbps\n\
             LinkSpeedExtActive:..{speed} Gbps\n"
        )
    }

    #[test]
    fn only_lost_lanes_are_a_warning() {
        let connectx_6 = |rate| ibstat("mlx5_0", "Active", "LinkUp").replace("Rate: 200", rate);
        check(
            "link-speed",
            &CHECK,
            &[
                (at("100 Gb/sec (2X HDR)"), ""),
                (at("25 Gb/sec (1X EDR)"), "warning *"),
                (at("25 Gb/sec (1X EDR)") + "\tlink_layer:\t Ethernet\n", ""),
                (at("50 Gb/sec (2X EDR)").replace("mlx5_0", "opap59s0"), "warning *"),
                (port_info("4X", "53.125"), ""),
                (port_info("4X", "25.78125"), "note *"),
                (port_info("2X", "53.125"), "note *"),
                (port_info("2X", "25.78125"), "warning *"),
                (connectx_6("Rate: 56"), ""),
                (connectx_6("Rate: 50"), "note *"),
                (connectx_6("Rate: 2.5"), "warning *"),
            ],
        );
    }

    #[test]
    fn the_data_rate_leaves_out_the_line_code() {
        let bare = |rate| ibstat("mlx5_0", "Active", "LinkUp").replace("Rate: 200", rate);
        for (text, gbps) in [
            (at("40 Gb/sec (4X QDR)"), 32.0),
            (bare("Rate: 40"), 32.0),
            (bare("Rate: 40").replace("InfiniBand", "Ethernet"), 40.0),
            (bare("Rate: 40 (FDR10)"), 40.0),
            (at("56 Gb/sec (4X FDR)"), 54.5),
            (bare("Rate: 56"), 54.5),
            (port_info("4X", "14.0625"), 54.5),
            (at("100 Gb/sec (4X EDR)"), 100.0),
        ] {
            assert_close(port(&text).link.data_rate_gbps(), gbps);
        }
    }
}
