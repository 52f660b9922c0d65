//! ⑬ Faults in the adapter's own logic and memory.

use hfilens_base::text::plural;

use super::outcome::{Outcome, advice_for, listed};
use super::{Check, once_a_unit};
use crate::analysis::{PortView, Severity};
use crate::catalog::Kind;

pub(super) static CHECK: Check = Check {
    name: "hardware-errors",
    title: "Hardware Errors",
    formula: "the chip's error counters",
    measures: "The counters that the driver keeps for each of the chip's error flags. Those of kind `fatal-hw-error` in the catalogue are errors; corrected errors and other flags are notes.",
    matters: "A parity or uncorrectable error means that the chip lost data, and many make the driver restart it. SDmaHaltErr, SDMAErrCt and CceErrInt come with every link drop and are left alone.",
    action: "Drain the node, save the kernel log and an `opacapture` bundle, and power-cycle it. If the error comes back, have the adapter replaced.",
    source: "The hfi1 driver's error handlers. There is no public register manual, so most meanings are read from the names.",
    thresholds: &[],
    applies: once_a_unit,
    run,
};

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let mut watched = 0;
    let (mut fatal, mut corrected) = (Vec::new(), Vec::new());
    for reading in port.counters.all() {
        let list = match reading.counter.kind() {
            Some(Kind::FatalHwError) => &mut fatal,
            Some(Kind::CorrectedHwError) => &mut corrected,
            _ => continue,
        };
        watched += 1;
        list.extend((reading.raw > 0).then_some(reading));
    }
    if watched == 0 {
        return out.lacks("none of the chip's error counters is here");
    }
    out.state(|| match fatal.len() + corrected.len() {
        0 => format!("no fault in {}", plural(watched, "counter")),
        faults => format!("{faults} of {} above zero", plural(watched, "counter")),
    });
    if let Some(&first) = fatal.first() {
        let message = format!("{}: the adapter's own logic or memory failed.", listed(&fatal));
        out.flag(Severity::Error, "adapter hardware fault", message, advice_for(first), &fatal);
    }
    if let Some(&first) = corrected.first() {
        let message = format!("{}: the adapter repaired these itself.", listed(&corrected));
        out.flag(
            Severity::Note,
            "corrected hardware errors",
            message,
            advice_for(first),
            &corrected,
        );
    }
}
