//! (14) Counters that are stuck at their ceiling.

use crate::catalog::CheckName;
use crate::checks::check::{Check, Cited, Flag, OnUnusedPort, Outcome};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::words::listed;
use crate::model::{Quality, Reading};
use crate::window::PortView;

pub(super) static CHECK: Check = Check {
    name: CheckName::SaturatedCounter,
    title: "Saturated Counters",
    formula: "value = the register's ceiling",
    measures: "InfiniBand's port counters stop when full: at 15, 255, 65,535 or 4,294,967,295. A 64-bit reading of the same counter, where the input has one, is used instead.",
    matters: "A full counter means \"at least this many\", and hides everything that has happened since. On Omni-Path these narrow copies fill on healthy links and hfi1stats has the true counts, so there it is only a note.",
    action: "Read the 64-bit counters with `perfquery -x`. If the port has none, note the values, reset them with `perfquery -R`, and measure again.",
    source: "The widths are those of the Linux kernel and rdma-core.",
    thresholds: &[],
    on_unused_port: OnUnusedPort::Skip,
    applies: |port| stuck(port).next().is_some(),
    run,
};

fn stuck<'a>(port: &PortView<'a>) -> impl Iterator<Item = Reading<'a>> {
    port.counters.above_zero().filter(|reading| reading.quality == Quality::Saturated)
}

fn run(port: &PortView<'_>, out: &mut Outcome<'_>) {
    let stuck: Vec<_> = stuck(port).collect();
    let (severity, advice) = if port.is_omni_path() {
        (Severity::Note, "Read the full counts with hfi1stats or `opainfo -o stats`.")
    } else if port.is_ethernet() {
        (Severity::Warning, "Read the port's 64-bit counters with `ethtool -S`.")
    } else if port.link().was_asked_for_wide {
        (
            Severity::Warning,
            "This port has no 64-bit copy. Note the values, reset them with `perfquery -R`, and measure again.",
        )
    } else {
        (Severity::Warning, CHECK.action)
    };
    out.flag(Flag {
        kind: FindingKind::CounterStuck,
        severity,
        cited: Cited::Readings(&stuck),
        message: format!("{}: full, and no longer counting.", listed(&stuck)),
        advice: Some(advice),
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::checks::testing::{check, mlx5};

    #[test]
    fn a_full_counter_is_a_warning_unless_a_wider_one_exists() {
        check(
            "saturated-counter",
            &CHECK,
            &[
                (mlx5("port_xmit_wait 4294967294"), ""),
                (mlx5("port_xmit_wait 4294967295"), "warning *"),
                (mlx5("local_link_integrity_errors 15").replace("mlx5", "hfi1"), "note *"),
            ],
        );
    }
}
