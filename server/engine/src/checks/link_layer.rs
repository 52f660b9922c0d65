//! ⑨ Bit errors on this port's own cable.

use hfilens_base::text::{percent, ratio, whole};

use super::outcome::{Outcome, advice_for, graded, listed, named};
use super::{Check, Threshold, always};
use crate::analysis::{Basis, PortView, Severity, per};
use crate::catalog::Hardware;
use crate::model::Reading;

pub(super) static CHECK: Check = Check {
    name: "link-layer",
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
    ],
    applies: always,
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

const LANES: [&str; 4] = ["DcCrcLn0", "DcCrcLn1", "DcCrcLn2", "DcCrcLn3"];
const UNCORRECTABLE: [&str; 2] = ["DcUnctblErr", "Uncorrectable Errors"];
const REPLAYS: [&str; 3] = ["DcRxReplay", "DcTxReplay", "Local Link Integ Err"];
const MARKS: [&str; 4] = ["DcRcvFcn", "DcRcvBcn", "Rcv FECN", "Rcv BECN"];
const SYMBOL_ERRORS: [&str; 3] = ["symbol_error", "rx_pcs_symbol_err_phy", "rx_symbol_err_phy"];

fn run(port: &PortView<'_>, out: &mut Outcome) {
    if !port.is_omni_path() {
        judge_symbols_and_frames(port, out);
        return out.lacks("no symbol, CRC or corrected-bit counters");
    }
    judge_bit_errors(port, out);
    if let Some(errors) = port.counters.highest(&UNCORRECTABLE) {
        out.state(|| named(errors));
        if errors.count() > port.limit(&MAX_UNCORRECTABLE) {
            let message = format!(
                "{} is above the limit of {}.",
                named(errors),
                port.limit(&MAX_UNCORRECTABLE)
            );
            out.flag(
                Severity::Warning,
                "uncorrectable link errors",
                message,
                advice_for(errors),
                &port.counters.nonzero(&UNCORRECTABLE),
            );
        }
    }
    for (names, none) in [
        (&REPLAYS[..], "no replays"),
        (&MARKS[..], "no FECN or BECN marks, which does not rule out congestion"),
    ] {
        if port.counters.sum(names).is_some() {
            out.remark(|| {
                Some(listed(&port.counters.nonzero(names)))
                    .filter(|list| !list.is_empty())
                    .unwrap_or_else(|| none.into())
            });
        }
    }
    out.lacks(match port.hardware() {
        Hardware::Cn5000 => {
            "CN5000 has no link counters in hfi1stats; add the output of `opainfo -o stats`"
        }
        _ => "no DcTotCrc and DcGoodLTP; `opainfo` shows the link's quality",
    });
}

fn judge_bit_errors(port: &PortView<'_>, out: &mut Outcome) {
    let Some(errors) = port.counters.get("DcTotCrc") else { return };
    let Some((bits, rate)) = port.link_bits().zip(port.metrics.bit_error_rate) else {
        if errors.count() >= port.limit(&MIN_EVENTS) {
            let message = format!("{}, at an unknown rate: DcGoodLTP is not here.", named(errors));
            out.flag(
                Severity::Note,
                "bit errors on the link",
                message,
                "Take a whole dump, which gives the rate.",
                &[errors],
            );
        }
        return;
    };
    if errors.raw == 0 {
        // With no errors in n bits, the rate is below 3 / n at 95% confidence.
        return out.state(|| {
            format!(
                "no CRC errors in {} bits: bit error rate below {}",
                format_args!("{bits:.2e}"),
                ratio(3.0 / bits)
            )
        });
    }
    let lane = LANES.iter().zip(0..).find_map(|(name, number)| {
        let lane = port.counters.get(name)?;
        (lane.count() >= port.limit(&LANE_SHARE) * errors.count())
            .then(|| (lane, lane_remark(number, lane.count() / errors.count())))
    });
    let remark = lane.as_ref().map_or("", |(_, remark)| remark);
    let figures =
        format!("{} / {bits:.2e} bits = bit error rate {}{remark}", named(errors), ratio(rate));
    let limits =
        [(port.limit(&WARNING_BER), Severity::Warning), (port.limit(&ERROR_BER), Severity::Error)];
    if let Some(severity) =
        graded(rate, limits).filter(|_| errors.count() >= port.limit(&MIN_EVENTS))
    {
        let counters: Vec<_> = [errors].into_iter().chain(lane.map(|(lane, _)| lane)).collect();
        out.flag(
            severity,
            "bit errors on the link",
            format!("{figures}."),
            CHECK.action,
            &counters,
        );
    }
    let is_too_few = errors.count() < port.limit(&MIN_EVENTS) && rate >= port.limit(&WARNING_BER);
    out.state(|| {
        if is_too_few {
            format!("{}: too few errors to give a rate", named(errors))
        } else {
            figures
        }
    });
}

fn lane_remark(number: u32, share: f64) -> String {
    format!("; lane {number} has {} of the errors", percent(share.min(1.0)))
}

fn judge_symbols_and_frames(port: &PortView<'_>, out: &mut Outcome) {
    let counters = &port.counters;
    let lanes = counters.nonzero(&["rx_err_lane_{n}_phy"]);
    let lane_errors: f64 = lanes.iter().map(Reading::count).sum();
    let lane =
        lanes.first().copied().filter(|lane| lane.count() >= port.limit(&LANE_SHARE) * lane_errors);
    let lane = lane.filter(|_| counters.each("rx_err_lane_{n}_phy").count() > 1);
    let remark = lane
        .map(|lane| lane_remark(lane.counter.index.unwrap_or(0), lane.count() / lane_errors))
        .unwrap_or_default();
    let mut has_lost_data = false;

    if let Some(errors) = counters.highest(&SYMBOL_ERRORS) {
        out.state(|| named(errors));
        if errors.raw > 0 {
            has_lost_data = true;
            let (is_serious, why) = match port.basis {
                Basis::Interval => (true, " in the interval".into()),
                Basis::Total => (
                    errors.count() > port.limit(&MAX_SYMBOL_ERRORS),
                    format!(", against a limit of {}", port.limit(&MAX_SYMBOL_ERRORS)),
                ),
            };
            let cited: Vec<_> = counters.nonzero(&SYMBOL_ERRORS).into_iter().chain(lane).collect();
            flag_wire(
                out,
                is_serious,
                "symbol errors",
                format!("{}{why}{remark}.", named(errors)),
                &cited,
            );
        }
    }
    if let Some(errors) = counters.get("rx_crc_errors_phy") {
        out.state(|| named(errors));
        if errors.raw > 0 {
            has_lost_data = true;
            let frames = counters.count("rx_packets_phy").or(port.metrics.rx_packets);
            let rate = per(Some(errors.count()), frames);
            let figures = rate.zip(frames).map(|(rate, frames)| {
                format!(" / {} frames = {} a frame", whole(frames), ratio(rate))
            });
            let is_serious = rate.is_some_and(|rate| rate >= port.limit(&WARNING_CRC_RATE));
            flag_wire(
                out,
                is_serious,
                "CRC errors",
                format!("{}{}{remark}.", named(errors), figures.unwrap_or_default()),
                &[errors],
            );
        }
    }
    if let Some(corrected) = counters.get("rx_corrected_bits_phy") {
        out.state(|| named(corrected));
        if corrected.raw > 0 && !has_lost_data {
            let message = format!(
                "{}{remark}. Corrected bits are normal on PAM4 links, and lose no data.",
                named(corrected)
            );
            out.flag(
                Severity::Note,
                "corrected bits",
                message,
                advice_for(corrected),
                &[corrected],
            );
        }
    }
}

fn flag_wire(
    out: &mut Outcome,
    is_serious: bool,
    title: &'static str,
    message: String,
    counters: &[Reading<'_>],
) {
    match is_serious {
        true => out.flag(Severity::Warning, title, message, advice_for(counters[0]), counters),
        false => out.flag(
            Severity::Note,
            title,
            message,
            "Take a second snapshot; reseat the cable only if it grows.",
            counters,
        ),
    }
}
