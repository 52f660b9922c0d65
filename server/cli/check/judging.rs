//! Asks the engine, and picks from its findings those that are of now.

use hfilens_engine::internal::{self, Totals};
use hfilens_engine::{
    Blame, Catalog, Config, Finding, FindingKind, HostReport, Input, Judge, PortReport, Report,
    Severity, read_input, resolve, resolve_since,
};
use jiff::SignedDuration;

use super::fault::Fault;

/// What a run goes by.
pub(super) struct Rules<'a> {
    pub(super) catalog: &'a Catalog,
    pub(super) config: &'a Config,
    pub(super) hold: SignedDuration,
}

impl Rules<'_> {
    pub(super) fn read(&self, text: &str, source: &str) -> Input {
        read_input(text, source, self.catalog)
    }

    pub(super) fn judge(&self, input: &Input) -> Report {
        Judge::new(self.config).brief().report(&resolve(vec![input.clone()]))
    }

    /// `None` if the engine knows of no change from one to the other, as when they share no device.
    pub(super) fn compare(&self, earlier: &Input, later: &Input) -> Option<HostReport> {
        let fabric = resolve_since(vec![earlier.clone()], vec![later.clone()]);
        let hosts = Judge::new(self.config).brief().report(&fabric).hosts;
        hosts.into_iter().find(|host| host.ports.iter().any(|port| port.changes.is_some()))
    }

    pub(super) fn suppresses(&self, fault: &Fault, host: &str) -> bool {
        internal::is_suppressed(self.config, &fault.check, host, fault.device.as_deref())
    }
}

/// The findings that a run has picked, each once.
#[derive(Default)]
pub(super) struct Picked {
    pub(super) faults: Vec<Fault>,
    /// Warnings and errors whose cause is not on this node.
    pub(super) elsewhere: Vec<Fault>,
}

impl Picked {
    /// What one sample shows of the present. A file may have an interval of its own, too.
    pub(super) fn add_present(&mut self, host: &HostReport) {
        self.add(host, |finding, port| {
            internal::holds_now(finding, port) || internal::has_grown(finding, port)
        });
    }

    /// What came about from `before` to `after`, which `compared` compares.
    pub(super) fn add_new(
        &mut self,
        compared: &HostReport,
        before: &[HostReport],
        after: &HostReport,
    ) {
        self.add(compared, |finding, port| {
            let is_same = |other: &&PortReport| other.label == port.label;
            let earlier = before.iter().flat_map(|host| &host.ports).find(is_same);
            match (earlier, after.ports.iter().find(is_same)) {
                (Some(before), Some(after)) => {
                    internal::is_new(finding, port, Totals { before, after })
                }
                _ => internal::has_grown(finding, port),
            }
        });
    }

    /// The faults in what was counted over a comparison. Others' troubles may be long over.
    pub(super) fn add_grown(&mut self, compared: &HostReport) {
        self.add(compared, |finding, port| {
            finding.is_fault() && internal::has_grown(finding, port)
        });
    }

    /// Every total, for a host that has booted since the last run.
    pub(super) fn add_totals(&mut self, host: &HostReport) {
        self.add(host, |_, _| true);
    }

    pub(super) fn add_fault(&mut self, fault: Fault) {
        add_once(&mut self.faults, fault);
    }

    pub(super) fn absorb(&mut self, other: Self) {
        for fault in other.faults {
            add_once(&mut self.faults, fault);
        }
        for fault in other.elsewhere {
            add_once(&mut self.elsewhere, fault);
        }
    }

    fn add(&mut self, host: &HostReport, is_wanted: impl Fn(&Finding, &PortReport) -> bool) {
        for port in &host.ports {
            for finding in &port.findings {
                if finding.severity == Severity::Note || !is_wanted(finding, port) {
                    continue;
                }
                if finding.is_fault() {
                    add_once(&mut self.faults, Fault::of(finding, port));
                } else if finding.blame == Blame::Elsewhere {
                    add_once(&mut self.elsewhere, Fault::of(finding, port));
                }
            }
        }
    }
}

fn add_once(known: &mut Vec<Fault>, fault: Fault) {
    if !known.iter().any(|other| other.is_same_as(&fault)) {
        known.push(fault);
    }
}

/// The counters that are full, so that nothing they would have counted is seen.
pub(super) fn stuck_counters(host: &HostReport) -> Vec<String> {
    let stuck = host.findings().filter(|finding| finding.kind == FindingKind::CounterStuck);
    stuck.flat_map(|finding| finding.counters.clone()).collect()
}
