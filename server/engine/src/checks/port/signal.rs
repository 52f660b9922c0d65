//! (19) What `mlxlink` says of the signal, and the firmware's own diagnosis.

use hfilens_base::text::{duration, ratio};

use super::module;
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::{Finding, Severity};
use crate::checks::kind::FindingKind;
use crate::checks::threshold::Threshold;
use crate::checks::words::named;
use crate::model::{Diagnosis, LinkState, Reading};
use crate::window::{PortView, per};

pub(super) static CHECK: Check = Check {
    name: CheckName::Signal,
    title: "Signal and Module",
    formula: "bit error rate, light, temperature",
    measures: "From `mlxlink -c -m` or `ethtool -m`: the bit error rate that is left after the link's repairs, and the module's light, temperature and voltage against its own limits. Symbol errors always lose packets, and effective errors do on Ethernet and up to EDR. Between two samples it is their change over the bits that the link carried.",
    matters: "These errors arise on this port's own cable. Raw errors alone are normal, and are never judged. A status opcode other than 0 is the firmware's complaint; 0 proves nothing.",
    action: "Clean and reseat both ends of the cable. If the errors go on, swap the cable or its modules.",
    source: "The limits on InfiniBand's rates and on temperature are those of NVIDIA's UFM plugins. 1e-12 is what Ethernet expects after correction.",
    thresholds: &[
        &WARNING_SYMBOL_BER,
        &WARNING_EFFECTIVE_BER,
        &WARNING_RETRANSMITTED_BER,
        &WARNING_ETHERNET_BER,
        &ERROR_BER,
        &MIN_EVENTS,
        &module::NOTE_CELSIUS,
    ],
    on_unused_port: OnUnusedPort::OnlyWarn,
    applies,
    run,
};

static WARNING_SYMBOL_BER: Threshold =
    Threshold::vendors("warning-symbol-ber", 1e-14, "Warning from this symbol error rate.");
static WARNING_EFFECTIVE_BER: Threshold = Threshold::vendors(
    "warning-effective-ber",
    1e-13,
    "Up to EDR: warning from this effective error rate.",
);
static WARNING_RETRANSMITTED_BER: Threshold = Threshold::ours(
    "warning-retransmitted-ber",
    1e-9,
    "HDR and later, which send those packets again: warning from this effective error rate.",
);
static WARNING_ETHERNET_BER: Threshold = Threshold::ours(
    "warning-ethernet-ber",
    1e-12,
    "Ethernet: warning from this effective error rate.",
);
static ERROR_BER: Threshold =
    Threshold::ours("error-ber", 1e-9, "Error from this rate of errors that lose packets.");
static MIN_EVENTS: Threshold =
    Threshold::vendors("min-events", 3.0, "Fewer errors than this are at most a note.");

const TOO_FEW: &str = "Too few errors to be sure. Measure for ten minutes under load.";

/// From HDR on, the link sends again what its error correction cannot repair.
const RETRANSMITS_FROM_LANE_GBPS: f64 = 50.0;

fn applies(port: &PortView<'_>) -> bool {
    port.link().diagnosis().is_some()
        || port.counters.has(Role::ResidualErrors)
        || port.counters.has(Role::EffectiveErrors)
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let unknown = Diagnosis::default();
    let diagnosis = port.link().diagnosis().unwrap_or(&unknown);
    module::judge(port, diagnosis, out);
    judge_errors(port, diagnosis, out);
    // A link that is down has the complaint in its own finding.
    if port.link().state != Some(LinkState::Down) {
        judge_complaint(port, diagnosis, out);
    }
    out.lacks("no error rates, light or temperature; `mlxlink -c -m` has them");
}

fn judge_complaint(port: &PortView<'_>, diagnosis: &Diagnosis, out: &mut Outcome<'_>) {
    let Some(complaint) = diagnosis.complaint() else { return };
    let mut message = format!("The firmware says {complaint}.");
    if let Some(rate) = port.link().rate_gbps {
        message += &format!(" The link runs at {rate} Gb/s.");
    }
    if let (Some(cable), Some(enabled)) = (&diagnosis.cable_speeds, &diagnosis.enabled_speeds) {
        message += &format!(" The cable supports {cable}, and the port offers {enabled}.");
    }
    out.flag(Flag {
        kind: FindingKind::FirmwareComplaint,
        severity: Severity::Warning,
        cited: Cited::Roles(&[Role::LinkDiagnosis]),
        message,
        advice: None,
    });
}

/// One kind of errors, as far as the input has it.
struct Errors<'a> {
    name: &'static str,
    count: Option<Reading<'a>>,
    /// The row that has their rate.
    row: Role,
    rate: Option<f64>,
    seconds: Option<f64>,
}

impl<'a> Errors<'a> {
    fn read(port: &PortView<'a>, diagnosis: &Diagnosis, counter: Role) -> Option<Self> {
        let (name, row, printed) = match counter {
            Role::ResidualErrors => ("symbol", Role::SymbolBer, diagnosis.symbol_ber),
            _ => ("effective", Role::EffectiveBer, diagnosis.effective_ber),
        };
        let count = port.counters.get(counter);
        let seconds = if port.is_interval() {
            port.metrics.elapsed_seconds
        } else {
            diagnosis.seconds_since_clear
        };
        let bits = seconds.zip(port.link().rate_gbps).map(|(seconds, gbps)| seconds * gbps * 1e9);
        let counted = per(count.map(|count| count.count()), bits);
        let rate = match count {
            Some(count) if count.raw == 0 => Some(0.0),
            // The printed rate is over all the time since the last clear.
            _ if port.is_interval() => counted.or(printed),
            _ => printed.or(counted),
        };
        if count.is_none() && rate.is_none() {
            return None;
        }
        Some(Self { name, count, row, rate, seconds })
    }

    fn figures(&self) -> String {
        let mut figures = self.count.map(|count| format!("{}: ", named(count))).unwrap_or_default();
        figures +=
            &format!("{} bit error rate {}", self.name, self.rate.map_or("unknown".into(), ratio));
        if let Some(seconds) = self.seconds {
            figures += &format!(" over {}", duration(seconds));
        }
        figures
    }
}

/// The rate from which one kind of errors is a warning.
struct Limit {
    warning: &'static Threshold,
    /// The link sends those packets again, so none is lost, and no rate is an error.
    is_resent: bool,
}

const OF_SYMBOLS: Limit = Limit { warning: &WARNING_SYMBOL_BER, is_resent: false };
const UP_TO_EDR: Limit = Limit { warning: &WARNING_EFFECTIVE_BER, is_resent: false };
const FROM_HDR: Limit = Limit { warning: &WARNING_RETRANSMITTED_BER, is_resent: true };
const OF_ETHERNET: Limit = Limit { warning: &WARNING_ETHERNET_BER, is_resent: false };

fn judge_errors(port: &PortView<'_>, diagnosis: &Diagnosis, out: &mut Outcome<'_>) {
    let link = port.link();
    if let Some(raw) = diagnosis.raw_ber
        && !port.is_interval()
    {
        out.remark(|| {
            format!("raw bit error rate {}: before correction, and not judged", ratio(raw))
        });
    }
    let symbol = Errors::read(port, diagnosis, Role::ResidualErrors);
    let effective = Errors::read(port, diagnosis, Role::EffectiveErrors);
    let effective_limit = match link.lane_speed {
        Some(speed) if speed.active_gbps < RETRANSMITS_FROM_LANE_GBPS => UP_TO_EDR,
        Some(_) => FROM_HDR,
        // grep has left no speed. Only newer chips count symbol errors, and only on InfiniBand.
        None if symbol.is_some() && !link.is_ethernet => FROM_HDR,
        None => OF_ETHERNET,
    };
    // Symbol errors are among the effective ones, so one finding tells of both.
    if let Some(errors) = symbol {
        judge_rate(&errors, OF_SYMBOLS, diagnosis, out);
    }
    let is_told = |found: &Finding| found.kind == FindingKind::BitErrors && found.is_serious();
    if let Some(errors) = effective
        && !out.findings.iter().any(is_told)
    {
        judge_rate(&errors, effective_limit, diagnosis, out);
    }
}

fn judge_rate(
    errors: &Errors<'_>,
    Limit { warning, is_resent }: Limit,
    diagnosis: &Diagnosis,
    out: &mut Outcome<'_>,
) {
    let limit = out.limit(warning);
    let is_few = errors.count.is_some_and(|count| count.count() < out.limit(&MIN_EVENTS));
    let (severity, advice) = match errors.rate {
        None => {
            (Severity::Note, Some("Give the whole output of `mlxlink -c`, which has the rate."))
        }
        Some(rate) if rate == 0.0 || rate < limit => return out.state(|| errors.figures()),
        Some(_) if is_few => (Severity::Note, Some(TOO_FEW)),
        Some(rate) if rate >= out.limit(&ERROR_BER) && !is_resent => (Severity::Error, None),
        Some(_) => (Severity::Warning, None),
    };
    let row = [errors.row];
    out.flag(Flag {
        kind: FindingKind::BitErrors,
        severity,
        cited: if errors.count.is_some() {
            Cited::Readings(errors.count.as_slice())
        } else {
            Cited::Roles(&row)
        },
        message: format!(
            "{}, against a limit of {}.{}",
            errors.figures(),
            ratio(limit),
            module::remark(diagnosis)
        ),
        advice,
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, mlxlink, ten_seconds};

    #[test]
    fn each_generation_is_judged_on_the_errors_that_it_cannot_repair() {
        let effective =
            |rate| format!("Effective Physical Errors : 900\nEffective Physical BER : {rate}");
        let symbol = |count: u32, rate| format!("Symbol Errors : {count}\nSymbol BER : {rate}");
        check(
            "signal",
            &CHECK,
            &[
                (
                    mlxlink(
                        "IB-NDR",
                        &format!(
                            "{}\n{}\nRaw Physical BER : 1E-5",
                            symbol(0, "15E-255"),
                            effective("1E-10")
                        ),
                    ),
                    "",
                ),
                (mlxlink("IB-NDR", &symbol(3, "1E-14")), "warning *"),
                (mlxlink("IB-NDR", &symbol(2, "1E-14")), "note *"),
                (
                    mlxlink("IB-HDR", &format!("{}\nRaw Physical BER : 1E-8", effective("1E-10"))),
                    "",
                ),
                (mlxlink("IB-HDR", &effective("9E-10")), ""),
                (mlxlink("IB-HDR", &effective("1E-9")), "warning *"),
                (mlxlink("IB-EDR", &symbol(900, "1E-11")), "warning *"),
                (
                    mlxlink(
                        "IB-SDR",
                        "Enabled Link Speed : 0x41 (HDR,SDR)\nSupported Cable Speed : 0x61 (HDR,EDR,SDR)",
                    ),
                    "note link-stability",
                ),
                (mlxlink("IB-EDR", &effective("9E-14")), ""),
                (mlxlink("IB-EDR", &effective("1E-13")), "warning *"),
                (mlxlink("100G", &effective("9E-13")), ""),
                (mlxlink("100G", &effective("1E-12")), "warning *"),
                (mlxlink("100G", &effective("9E-10")), "warning *"),
                (mlxlink("100G", &effective("1E-9")), "error *"),
                (mlxlink("IB-NDR", &symbol(3, "9E-15")), ""),
                (mlxlink("IB-NDR", "Symbol Errors : 5"), "note *"),
                (
                    mlxlink(
                        "IB-SDR",
                        "Status Opcode : 25\nRecommendation : Cable speed not enabled",
                    ),
                    "warning *",
                ),
                (mlxlink("IB-EDR", "Status Opcode : 0"), ""),
            ],
        );
    }

    #[test]
    fn an_interval_has_a_rate_of_its_own() {
        // 1e12 bits in ten seconds, and a rate since the last clear that hides them.
        let sample = |count: u32| {
            mlxlink(
                "100G",
                &format!("Effective Physical Errors : {count}\nEffective Physical BER : 1E-16"),
            )
        };
        check(
            "signal-interval",
            &CHECK,
            &[
                (ten_seconds(&sample(50), &sample(50)), ""),
                (ten_seconds(&sample(50), &sample(53)), "warning *"),
            ],
        );
    }
}
