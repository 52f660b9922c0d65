//! ⑭ Counters that are stuck at their ceiling.

use super::Check;
use super::outcome::{Outcome, listed};
use crate::analysis::{PortView, Severity};
use crate::model::{Quality, Reading};

pub(super) static CHECK: Check = Check {
    name: "saturated-counter",
    title: "Saturated Counters",
    formula: "value = the register's ceiling",
    measures: "InfiniBand's port counters stop when full: at 15, 255, 65,535 or 4,294,967,295. A 64-bit reading of the same counter, where the input has one, is used instead.",
    matters: "A full counter means \"at least this many\", and hides everything that has happened since. On Omni-Path these narrow copies fill on healthy links and hfi1stats has the true counts, so there it is only a note.",
    action: "Read the 64-bit counters with `perfquery -x`. If the port has none, note the values, reset them with `perfquery -R`, and measure again.",
    source: "The widths are those of the Linux kernel and rdma-core.",
    thresholds: &[],
    applies: |port| stuck(port).next().is_some(),
    run,
};

fn stuck<'a>(port: &PortView<'a>) -> impl Iterator<Item = Reading<'a>> {
    port.counters.all().filter(|reading| reading.quality == Quality::Saturated)
}

fn run(port: &PortView<'_>, out: &mut Outcome) {
    let counters: Vec<_> = stuck(port).collect();
    let (severity, advice) = match port.is_omni_path() {
        true => (Severity::Note, "Read the full counts with hfi1stats or `opainfo -o stats`."),
        false => (Severity::Warning, CHECK.action),
    };
    out.flag(
        severity,
        "counter stuck",
        format!("{}: full, and no longer counting.", listed(&counters)),
        advice,
        &counters,
    );
}
