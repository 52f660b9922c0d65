//! ⑨ Bit errors on this port's own cable.

use hfilens_base::text::{percent, ratio, whole};

use crate::catalog::{CheckName, Hardware, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::level::Whole;
use crate::checks::threshold::Threshold;
use crate::checks::unrated::{Graded, Unrated};
use crate::checks::words::{listed, named};
use crate::model::Reading;
use crate::window::{Basis, PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::LinkLayer,
    title: "Link-Layer Health",
    formula: "errors on the wire / bits or frames",
    measures: "On OPA100, the bit error rate DcTotCrc / ((DcGoodLTP + DcTotCrc) × 1056), the lane at fault, replays and congestion marks. CN5000 has none of these counters; use `opainfo`. On ConnectX, symbol errors, CRC errors and corrected bits.",
    matters: "These errors arise on this port's own cable, so here pulling the cable is the right move. The rate assumes one bad bit for each bad packet and covers the receiving direction, so it is a floor. Corrected bits alone are normal on links of 50 Gb/s a lane and up.",
    action: "Clean and reseat both ends of the cable. If the errors go on, swap the cable; if they still do, suspect the adapter or the switch port.",
    source: "A link transfer packet of 1056 bits fits OPA100's line rate exactly. The limit on uncorrectable errors is opamon.conf's; 10 symbol errors is rdma-core's example limit.",
    thresholds: &[
        &WARNING_BER,
        &ERROR_BER,
        &MIN_EVENTS,
        &LANE_SHARE,
        &MAX_UNCORRECTABLE,
        &WARNING_CRC_RATE,
        &MAX_SYMBOL_ERRORS,
        &WARNING_CRC_A_SECOND,
        &WARNING_CRC_ERRORS,
        &WARNING_LINK_CRC_ERRORS,
    ],
    on_unused_port: OnUnusedPort::OnlyWarn,
    applies,
    run,
};

static WARNING_BER: Threshold =
    Threshold::ours("warning-ber", 1e-12, "Warning from this bit error rate.");
static ERROR_BER: Threshold = Threshold::ours("error-ber", 1e-9, "Error from this bit error rate.");
static MIN_EVENTS: Threshold = Threshold::ours(
    "min-events",
    5.0,
    "Fewer CRC errors than this give no verdict on the rate: one error in a second would pass 1e-12.",
);
static LANE_SHARE: Threshold =
    Threshold::ours("lane-share", 0.8, "Name a lane that has this share of the errors.");
static MAX_UNCORRECTABLE: Threshold =
    Threshold::vendors("max-uncorrectable", 1.0, "Warning above this many uncorrectable errors.");
static WARNING_CRC_RATE: Threshold = Threshold::ours(
    "warning-crc-rate",
    1e-6,
    "ConnectX: warning from this many CRC errors a frame; any is a note.",
);
static MAX_SYMBOL_ERRORS: Threshold = Threshold::ours(
    "max-symbol-errors",
    10.0,
    "ConnectX: warning above this many symbol errors in all, or any in an interval.",
);

static WARNING_CRC_A_SECOND: Threshold = Threshold::ours(
    "warning-crc-a-second",
    1.0,
    "With nothing to divide by: warning from this many CRC errors a second…",
);
static WARNING_CRC_ERRORS: Threshold = Threshold::ours(
    "warning-crc-errors",
    10_000.0,
    "…or, with no interval, this many in all on ConnectX…",
);
static WARNING_LINK_CRC_ERRORS: Threshold = Threshold::ours(
    "warning-link-crc-errors",
    5e6,
    "…and this many on OPA100, where a year at a rate of 1e-12 gives 3.2 million.",
);

static UNRATED_FRAMES: Unrated =
    Unrated { a_second: &WARNING_CRC_A_SECOND, in_all: &WARNING_CRC_ERRORS };
static UNRATED_LINK_PACKETS: Unrated =
    Unrated { a_second: &WARNING_CRC_A_SECOND, in_all: &WARNING_LINK_CRC_ERRORS };

const WHILE_RARE: &str = "Clean and reseat both ends of the cable at the next chance, and sooner if the errors speed up.";
const WAIT_AND_SEE: &str = "Take a second snapshot; reseat the cable only if it grows.";

/// Old counts on an unused link that is known to be off are only history.
fn applies(port: &PortView<'_>) -> bool {
    port.is_interval() || !port.standing.is_shelved()
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    if port.is_omni_path() {
        judge_bit_errors(port, out);
        judge_uncorrectable(port, out);
        mention(port, Role::Replays, "no replays", out);
        let unmarked = "no FECN or BECN marks, which does not rule out congestion";
        mention(port, Role::CongestionMarks, unmarked, out);
    } else {
        judge_symbols(port, out);
        judge_frames(port, out);
        judge_corrected_bits(port, out);
    }
    out.lacks(match port.hardware() {
        Hardware::Cn5000 => {
            "CN5000 has no link counters in hfi1stats; add the output of `opainfo -o stats`"
        }
        _ if port.is_omni_path() && port.link().quality.is_some() => "no DcTotCrc and DcGoodLTP",
        _ if port.is_ethernet() => {
            "no CRC or symbol counters; `ethtool -S` has them, for each member of a bond"
        }
        _ if port.is_omni_path() => "no DcTotCrc and DcGoodLTP; `opainfo` shows the link's quality",
        _ => "no symbol, CRC or corrected-bit counters",
    });
}

fn judge_bit_errors(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.get(Role::LinkCrcErrors) else { return };
    let is_enough = errors.count() >= out.limit(&MIN_EVENTS);
    let (Some(bits), Some(rate)) = (port.link_bits(), port.metrics.bit_error_rate) else {
        if is_enough {
            flag_unrated_bit_errors(port, errors, out);
        }
        return;
    };
    out.gauge(FindingKind::BitErrors, errors, Whole::Bits(bits), &WARNING_BER);
    if errors.raw == 0 {
        // With no errors in n bits, the rate is below 3 / n at 95% confidence.
        let bound = 3.0 / bits;
        return out.state(|| {
            format!("no CRC errors in {bits:.2e} bits: bit error rate below {}", ratio(bound))
        });
    }

    let lane = BadLane::among(port, Role::LaneCrcErrors, errors.count(), out);
    let figures = || {
        let (errors, rate, lane) = (named(errors), ratio(rate), BadLane::remark(lane));
        format!("{errors} / {bits:.2e} bits = bit error rate {rate}{lane}")
    };
    let severity = if rate >= out.limit(&ERROR_BER) {
        Severity::Error
    } else if rate >= out.limit(&WARNING_BER) {
        Severity::Warning
    } else {
        return out.state(figures);
    };
    if !is_enough {
        return out.state(|| format!("{}: too few errors to give a rate", named(errors)));
    }
    out.state_of(&[errors], figures);
    let mut cited = vec![errors];
    cited.extend(lane.map(|lane| lane.errors));
    out.flag(Flag {
        kind: FindingKind::BitErrors,
        severity,
        cited: Cited::Readings(&cited),
        message: format!("{}.", figures()),
        advice: Some(CHECK.action),
    });
}

fn flag_unrated_bit_errors(port: &PortView<'_>, errors: Reading<'_>, out: &mut Outcome<'_>) {
    let severity = UNRATED_LINK_PACKETS.grade(errors.count(), port, out).severity;
    let advice = match severity {
        Severity::Note => "Take a whole dump, which gives the rate.",
        _ => CHECK.action,
    };
    out.flag(Flag {
        kind: FindingKind::BitErrors,
        severity,
        cited: Cited::Readings(&[errors]),
        message: format!("{}, at an unknown rate: DcGoodLTP is not here.", named(errors)),
        advice: Some(advice),
    });
}

fn judge_uncorrectable(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.highest(Role::UncorrectableErrors) else { return };
    out.state_of(&[errors], || named(errors));
    let limit = out.limit(&MAX_UNCORRECTABLE);
    if errors.count() > limit {
        out.flag(Flag {
            kind: FindingKind::UncorrectableErrors,
            severity: Severity::Warning,
            cited: Cited::Readings(&port.counters.nonzero(&[Role::UncorrectableErrors])),
            message: format!("{} is above the limit of {limit}.", named(errors)),
            advice: None,
        });
    }
}

/// Shows counts that are no fault in themselves.
fn mention(port: &PortView<'_>, role: Role, if_zero: &str, out: &mut Outcome<'_>) {
    if port.counters.has(role) {
        out.remark(|| match &port.counters.nonzero(&[role])[..] {
            [] => if_zero.to_owned(),
            counted => listed(counted),
        });
    }
}

fn judge_symbols(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.highest(Role::SymbolErrors) else { return };
    out.state_of(&[errors], || named(errors));
    if errors.raw == 0 {
        return;
    }
    let limit = out.limit(&MAX_SYMBOL_ERRORS);
    let (is_serious, against) = match port.basis {
        Basis::Interval => (true, " in the interval".to_owned()),
        Basis::Total => (errors.count() > limit, format!(", against a limit of {limit}")),
    };
    let lane = BadLane::by_corrected_bits(port, out);
    let mut cited = port.counters.nonzero(&[Role::SymbolErrors]);
    cited.extend(lane.map(|lane| lane.errors));
    let flag = Flag {
        kind: FindingKind::SymbolErrors,
        severity: if is_serious { Severity::Warning } else { Severity::Note },
        cited: Cited::Readings(&cited),
        message: format!("{}{against}{}.", named(errors), BadLane::remark(lane)),
        advice: if is_serious { None } else { Some(WAIT_AND_SEE) },
    };
    out.flag_unconfirmed(flag, WHILE_RARE);
}

fn judge_frames(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(errors) = port.counters.get(Role::FrameCrcErrors) else { return };
    out.state_of(&[errors], || named(errors));
    let frames = port.counters.count(Role::FramesReceived).or(port.metrics.rx_packets);
    if let Some(frames) = frames {
        out.gauge(FindingKind::CrcErrors, errors, Whole::Frames(frames), &WARNING_CRC_RATE);
    }
    if errors.raw == 0 {
        return;
    }
    let Graded { severity, figures } = match frames {
        Some(frames) if frames > 0.0 => {
            let rate = errors.count() / frames;
            let figures = format!(" / {} frames = {} a frame", whole(frames), ratio(rate));
            Graded::against(rate, out.limit(&WARNING_CRC_RATE), figures)
        }
        _ => UNRATED_FRAMES.grade(errors.count(), port, out),
    };
    let lane = BadLane::remark(BadLane::by_corrected_bits(port, out));
    let flag = Flag {
        kind: FindingKind::CrcErrors,
        severity,
        cited: Cited::Readings(&[errors]),
        message: format!("{}{figures}{lane}.", named(errors)),
        advice: if severity == Severity::Note { Some(WAIT_AND_SEE) } else { None },
    };
    out.flag_unconfirmed(flag, WHILE_RARE);
}

fn judge_corrected_bits(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Some(corrected) = port.counters.get(Role::CorrectedBits) else { return };
    out.state_of(&[corrected], || named(corrected));
    let losses = port.counters.nonzero(&[Role::SymbolErrors, Role::FrameCrcErrors]);
    if corrected.raw == 0 || !losses.is_empty() {
        return;
    }
    let lane = BadLane::remark(BadLane::by_corrected_bits(port, out));
    out.flag(Flag {
        kind: FindingKind::CorrectedBits,
        severity: Severity::Note,
        cited: Cited::Readings(&[corrected]),
        message: format!(
            "{}{lane}. Corrected bits are normal on PAM4 links, and lose no data.",
            named(corrected)
        ),
        advice: None,
    });
}

/// The physical lane that has most of the errors.
#[derive(Clone, Copy)]
struct BadLane<'a> {
    errors: Reading<'a>,
    share: f64,
}

impl<'a> BadLane<'a> {
    fn among(port: &PortView<'a>, role: Role, all_errors: f64, out: &Outcome<'_>) -> Option<Self> {
        let errors = port.counters.highest(role)?;
        let share = per(Some(errors.count()), Some(all_errors))?;
        if share < out.limit(&LANE_SHARE) {
            return None;
        }
        Some(Self { errors, share: share.min(1.0) })
    }

    fn by_corrected_bits(port: &PortView<'a>, out: &Outcome<'_>) -> Option<Self> {
        let role = Role::LaneCorrectedBits;
        // A lane that is listed alone has all of the errors, which says nothing.
        if port.counters.each(role).count() < 2 {
            return None;
        }
        Self::among(port, role, port.counters.sum(role)?, out)
    }

    fn remark(lane: Option<Self>) -> String {
        let Some(Self { errors, share }) = lane else { return String::new() };
        let number: String = errors.name().chars().filter(char::is_ascii_digit).collect();
        format!("; lane {number} has {} of the errors", percent(share))
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::Status;
    use crate::checks::testing::{
        IBSTATUS, assert_close, check, mlx5, opa, port, report, ten_seconds,
    };

    #[test]
    fn omni_path_is_judged_on_its_bit_error_rate() {
        // 1.056e15 bits.
        let link = "DcGoodLTP 1000000000K";
        assert_close(port(&opa(&format!("{link}, DcTotCrc 1056"))).metrics.bit_error_rate, 1e-12);
        check(
            "link-layer",
            &CHECK,
            &[
                (
                    opa(&format!(
                        "{link}, DcTotCrc 0, DcAccLTP 999999998K, DcRxReplay 0, DcRcvFcn 0"
                    )),
                    "",
                ),
                (opa(&format!("{link}, DcTotCrc 1000, DcRxReplay 990")), ""),
                (opa(&format!("{link}, DcTotCrc 1100, DcCrcLn0 200, DcCrcLn3 900")), "warning *"),
                (
                    opa(&format!("{link}, DcTotCrc 1100000, DcCrcLn0 600000, DcCrcLn3 500000")),
                    "error *",
                ),
                (opa("DcGoodLTP 97656250, DcTotCrc 1"), ""),
                (opa("DcUnctblErr 2"), "warning *"),
                ("Port0,2:\nTxPkt 5\nRxPkt 5\n".into(), ""),
            ],
        );
    }

    #[test]
    fn connectx_is_judged_on_symbols_and_frames() {
        let lanes = "rx_corrected_bits_phy 1000, rx_err_lane_0_phy 100, rx_err_lane_1_phy 900";
        check(
            "link-layer-connectx",
            &CHECK,
            &[
                (mlx5(lanes), "note link-layer"),
                (
                    mlx5(&format!("{lanes}, rx_packets_phy 1000000, rx_crc_errors_phy 1")),
                    "warning link-layer",
                ),
                (mlx5("rx_packets_phy 2000000, rx_crc_errors_phy 1"), "note link-layer"),
                (mlx5("symbol_error 10"), "note link-layer"),
                (mlx5("symbol_error 11"), "warning link-layer"),
                (
                    ten_seconds(&mlx5("symbol_error 0"), &mlx5("symbol_error 1")),
                    "warning link-layer, note link-layer",
                ),
            ],
        );
    }

    #[test]
    fn errors_with_nothing_to_divide_by_are_judged_on_their_number() {
        let crc = |count: u32| mlx5(&format!("rx_crc_errors_phy {count}"));
        let ethernet = format!("{IBSTATUS}\tlink_layer:\t Ethernet\n");
        check(
            "link-layer-unrated",
            &CHECK,
            &[
                (crc(9_999), "note *"),
                (crc(10_000), "warning *"),
                (ten_seconds(&crc(0), &crc(9)), "note *"),
                (ten_seconds(&crc(0), &crc(10)), "warning *, note *"),
                (ten_seconds(&crc(7), &crc(7)), "note *"),
                (opa("DcTotCrc 4999999"), "note *"),
                (opa("DcTotCrc 5000000"), "warning *"),
                (ethernet + &mlx5("symbol_error 0"), ""),
            ],
        );
    }

    #[test]
    fn a_bad_cable_is_reported_on_a_port_that_carried_nothing_unless_the_link_is_off() {
        let in_use = mlx5("port_rcv_data 9").replace("mlx5_0", "mlx5_1");
        let status = |text: &str| report(&format!("{text}{in_use}")).hosts[0].ports[0].status;
        let idle =
            |errors| mlx5(&format!("port_xmit_data 0, port_rcv_data 0, symbol_error {errors}"));
        assert_eq!([status(&idle(5000)), status(&idle(3))], [Status::Warning, Status::Unused]);
        assert_eq!(
            status(&format!("{}{}", IBSTATUS.replace("4: ACTIVE", "1: DOWN"), idle(5000))),
            Status::Unused
        );
    }
}
