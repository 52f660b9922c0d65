//! (13) Faults in the adapter's own logic and memory.

use hfilens_base::text::plural;

use crate::catalog::{CheckName, Kind};
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::words::listed;
use crate::window::{PortView, Tally};

pub(super) static CHECK: Check = Check {
    name: CheckName::HardwareErrors,
    title: "Hardware Errors",
    formula: "the chip's error counters",
    measures: "The counters that the driver keeps for each of the chip's error flags. Those of kind `fatal-hw-error` in the catalogue are errors; corrected errors and other flags are notes.",
    matters: "A parity or uncorrectable error means that the chip lost data, and many make the driver restart it. SDmaHaltErr, SDMAErrCt and CceErrInt come with every link drop and are left alone.",
    action: "Drain the node, save the kernel log and an `opacapture` bundle, and power-cycle it. If the error comes back, have the adapter replaced.",
    source: "The hfi1 driver's error handlers. There is no public register manual, so most meanings are read from the names.",
    thresholds: &[],
    on_unused_port: OnUnusedPort::Run,
    applies: |port| port.is_omni_path() && port.standing.owns_unit,
    run,
};

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let Tally { watched: may_be_fatal, counted: fatal } = port.counters.of_kind(Kind::FatalHwError);
    let Tally { watched: may_be_corrected, counted: corrected } =
        port.counters.of_kind(Kind::CorrectedHwError);
    let watched = may_be_fatal + may_be_corrected;
    if watched == 0 {
        return out.lacks("none of the chip's error counters is here");
    }
    out.state(|| match fatal.len() + corrected.len() {
        0 => format!("no fault in {}", plural(watched, "counter")),
        faults => format!("{faults} of {} above zero", plural(watched, "counter")),
    });
    if !fatal.is_empty() {
        out.flag(Flag {
            kind: FindingKind::HardwareFault,
            severity: Severity::Error,
            cited: Cited::Readings(&fatal),
            message: format!("{}: the adapter's own logic or memory failed.", listed(&fatal)),
            advice: None,
        });
    }
    if !corrected.is_empty() {
        out.flag(Flag {
            kind: FindingKind::CorrectedHardwareErrors,
            severity: Severity::Note,
            cited: Cited::Readings(&corrected),
            message: format!("{}: the adapter repaired these itself.", listed(&corrected)),
            advice: None,
        });
    }
}

#[cfg(test)]
mod tests {
    use hfilens_testkit::Node;

    use super::CHECK;
    use crate::Status;
    use crate::checks::testing::{check, opa, report};

    #[test]
    fn only_a_fatal_flag_is_an_error() {
        check(
            "hardware-errors",
            &CHECK,
            &[
                (opa("RxRbufDataUncErr 0, SDmaHaltErr 16, SDMAErrCt0 1, CceErrInt 16"), ""),
                (opa("RxRbufDataCorErr 3"), "note *"),
                (opa("PioWriteOverflowErr 3"), "note *"),
                (opa("RxRbufDataUncErr 1"), "error *"),
                ("Unit0:\nCceCsrParityErr 0\nPort0,2:\nTxPkt 5\nRxPkt 5\n".into(), ""),
            ],
        );
    }

    #[test]
    fn a_units_fault_goes_on_its_first_port_in_use() {
        let ports = report(&Node::cn5000("n1", 1).with(0, "RxRbufDataUncErr", 1).text())
            .hosts
            .remove(0)
            .ports;
        assert_eq!([ports[0].status, ports[1].status], [Status::Unused, Status::Error]);
    }
}
