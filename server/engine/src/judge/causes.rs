//! Makes one finding of a link's fault, the kernel's message that explains it, and the far end.

use crate::catalog::{Blame, CheckName};
use crate::checks::{Finding, FindingKind};
use crate::verdict::PortReport;

/// The port's findings are sorted, worst first.
pub(super) fn join(port: &mut PortReport) {
    advise_on_the_cause(&mut port.findings);
    if port.findings.iter().any(is_effect) {
        let causes: Vec<_> =
            port.findings.extract_if(.., |finding| is_logged_cause(finding)).collect();
        if let Some(effect) = port.findings.iter_mut().find(|finding| is_effect(finding)) {
            for cause in causes {
                effect.message += &format!(" {}", cause.message);
                effect.counters.extend(cause.counters);
            }
        }
    }
    if let Some(neighbour) = port.link.neighbour()
        && let Some(fault) = port.findings.iter_mut().find(|finding| is_of_link(finding))
    {
        fault.message += &format!(" The far end is {neighbour}.");
    }
}

/// Reseating the cable is the wrong step for a module that is too hot, whatever it leads to.
fn advise_on_the_cause(findings: &mut [Finding]) {
    let Some(cause) = findings.iter().find(|finding| finding.is_fault() && is_cause(finding))
    else {
        return;
    };
    let advice = cause.advice.clone();
    for finding in findings {
        if is_effect(finding) || finding.kind == FindingKind::LinkDown {
            finding.advice.clone_from(&advice);
        }
    }
}

fn is_of_link(finding: &Finding) -> bool {
    finding.is_fault() && finding.blame == Blame::Link
}

fn is_cause(finding: &Finding) -> bool {
    matches!(
        finding.kind,
        FindingKind::ModuleFault
            | FindingKind::ModuleTemperature
            | FindingKind::LightOutOfRange
            | FindingKind::TrainingFailed
            | FindingKind::LinkDownReason
            | FindingKind::LinkErrorsLogged
    )
}

fn is_logged_cause(finding: &Finding) -> bool {
    is_cause(finding) && finding.check_name == CheckName::KernelLog && !finding.is_past
}

fn is_effect(finding: &Finding) -> bool {
    is_of_link(finding) && !is_cause(finding)
}
