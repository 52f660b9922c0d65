//! (23) Errors at either end of a cable.

use std::cmp::Reverse;

use itertools::Itertools;

use super::evidence::{Evidence, Grade, GradedCount, bits, error_rate};
use super::sign::{Circumstances, Receivers, Sign, quoted};
use crate::catalog::{CheckName, Role};
use crate::checks::check::{Check, Cited, Flag, OF_CABLES};
use crate::checks::finding::Severity;
use crate::checks::kind::FindingKind;
use crate::checks::level::{Level, Whole};
use crate::checks::threshold::Threshold;
use crate::window::{Basis, CableView, Count, End};

pub(super) static CHECK: Check = Check {
    name: CheckName::CableErrors,
    title: "Cable Errors",
    formula: "errors counted at either end",
    measures: "What each end of a cable receives: symbol errors, receive errors, overruns and retraining; on Omni-Path also link quality and replays. Both ends make one finding, which says in which direction the signal is bad. Uncorrectable errors, which arise inside a device, and packets refused by partition are findings of their own. Remote physical errors, relay errors, VL15 drops and discards never blame a cable.",
    matters: "The receiver counts the errors, so a host's counters can be clean while the switch's end is not. A switch's totals may be years old, and every link counts some errors as it comes up, so growth between two sweeps says more than a total.",
    action: "Clean and reseat both ends of the cable. If the errors go on, swap the cable; if they still do, suspect the port at either end.",
    source: "The limits on link quality and Omni-Path's errors are opamon.conf's. 10 symbol errors is rdma-core's example limit.",
    thresholds: &[
        &MAX_SYMBOL_ERRORS,
        &MAX_PORT_ERRORS,
        &MIN_EVENTS,
        &MIN_QUALITY,
        &WARNING_BER,
        &ERROR_BER,
        &MAX_REPLAYS,
        &NOTE_RECOVERIES,
        &LINK_UP_ERRORS,
        &MAX_CONSTRAINT_ERRORS,
    ],
    ..OF_CABLES
};

static MAX_SYMBOL_ERRORS: Threshold = Threshold::ours(
    "max-symbol-errors",
    10.0,
    "InfiniBand: warning above this many symbol errors, or receive errors, in all.",
);
static MAX_PORT_ERRORS: Threshold = Threshold::vendors(
    "max-port-errors",
    1.0,
    "Warning above this many overruns, bursts of errors, and Omni-Path's receive, configuration or uncorrectable errors.",
);
static MIN_EVENTS: Threshold = Threshold::ours(
    "min-events",
    5.0,
    "Between two sweeps: warning from this many symbol or receive errors on InfiniBand; fewer are a note. Fewer replays give no verdict on their rate.",
);
static MIN_QUALITY: Threshold = Threshold::vendors(
    "min-quality",
    4.0,
    "Warning below this link quality, out of 5; 1 is an error.",
);
static WARNING_BER: Threshold =
    Threshold::ours("warning-ber", 1e-12, "Omni-Path: warning from this many replays a bit…");
static ERROR_BER: Threshold = Threshold::ours("error-ber", 1e-9, "…error from this many…");
static MAX_REPLAYS: Threshold = Threshold::ours(
    "max-replays",
    1e6,
    "…or, over an unknown time, warning above this many, which take four months at a rate of 1e-12.",
);
static NOTE_RECOVERIES: Threshold = Threshold::ours(
    "note-recoveries",
    10.0,
    "Note above this many recoveries in all, or any between two sweeps.",
);
static LINK_UP_ERRORS: Threshold = Threshold::ours(
    "link-up-errors",
    1000.0,
    "Where an end restarted between two sweeps, up to this many symbol errors, bursts of errors or replays are only a note.",
);
static MAX_CONSTRAINT_ERRORS: Threshold = Threshold::vendors(
    "max-constraint-errors",
    10.0,
    "Note above this many packets refused for their partition key.",
);

const IF_OLD: &str = "These are totals, and may be old. Sweep the fabric again and compare: if they grow, clean and reseat both ends of the cable, then swap it.";
const IF_QUIET: &str = "They did not grow between the sweeps. If they do under load, clean and reseat both ends of the cable, then swap it.";
const IF_STUCK: &str = "A full counter no longer counts, so clean and reseat both ends of the cable, clear the port's counters, and sweep again. If the errors come back, swap the cable.";
const IF_FEW: &str =
    "Nothing for now. Compare two more sweeps, and reseat the cable if the errors go on.";

/// The counters of a bad signal, the most telling first.
const OF_THE_SIGNAL: [Role; 8] = [
    Role::SymbolErrors,
    Role::Replays,
    Role::MalformedPackets,
    Role::ReceiveErrors,
    Role::ErrorBursts,
    Role::ConfigurationErrors,
    Role::BufferOverruns,
    Role::LinkRecoveries,
];

pub(super) struct Errors {
    pub(super) signs: Vec<Sign>,
    /// A comparison has left out errors that are older than it, and no warning tells of any.
    pub(super) has_older: bool,
}

struct Grading<'a> {
    given: &'a Circumstances<'a>,
    /// An end restarted between the sweeps.
    has_restarted: bool,
    /// A port that is down keeps the totals of a cable that is long gone.
    is_up: bool,
    /// Set once a count has been left out that was past its limit before the earlier sweep.
    has_older: bool,
}

pub(super) fn judge(
    cable: &CableView<'_>,
    has_restarted: bool,
    given: &Circumstances<'_>,
) -> Errors {
    let mut grading = Grading { given, has_restarted, is_up: cable.is_up(), has_older: false };
    let evidence = cable.ends.iter().map(|&end| grading.evidence(end)).collect_vec();
    let mut signs = Vec::from_iter(of_the_signal(cable, &evidence, given));
    let is_told = signs.iter().any(|sign| sign.finding.is_serious());
    let has_older = grading.has_older && !is_told;
    for end in &cable.ends {
        signs.extend(grading.of_the_device(end));
        signs.extend(grading.of_partitions(end));
    }
    Errors { signs, has_older }
}

impl Grading<'_> {
    fn limit(&self, threshold: &'static Threshold) -> f64 {
        self.given.limits.get(threshold)
    }

    fn evidence<'e>(&mut self, end: End<'e>) -> Evidence<'e> {
        let mut counts = Vec::new();
        for role in OF_THE_SIGNAL {
            if let Some(count) = end.count(role)
                && count.total.raw > 0
            {
                counts.push(GradedCount { count, grade: self.grade(role, count, &end) });
            }
        }
        // 0 is the grade of a link that is down.
        let is_low = |&grade: &u8| grade > 0 && f64::from(grade) < self.limit(&MIN_QUALITY);
        Evidence { end, counts, quality: end.port.wire.quality.filter(is_low) }
    }

    fn grade(&mut self, role: Role, count: Count<'_>, end: &End<'_>) -> Option<Grade> {
        let of_change = self.grade_change(role, count, end);
        let severity = self.severity_of_total(role, count.total.count());
        let of_total = severity.map(|severity| Grade { severity, basis: Basis::Total });
        if !self.is_up {
            return of_change;
        }
        // A counter that has just filled up is news, however little it had left to count.
        let has_filled_up = count.is_stuck() && count.change != Some(0);
        if let Some(change) = count.change
            && self.given.subnet.is_comparison
            && !has_filled_up
        {
            let older = count.total.raw - change;
            self.has_older |= self.severity_of_total(role, older as f64) > Some(Severity::Note);
            return of_change;
        }
        of_change.max(of_total)
    }

    fn grade_change(&self, role: Role, count: Count<'_>, end: &End<'_>) -> Option<Grade> {
        let Some(change @ 1..) = count.change else { return None };
        let change = change as f64;
        let mut severity = self.severity_of_change(role, change, end)?;
        let comes_with_training =
            matches!(role, Role::SymbolErrors | Role::Replays | Role::ErrorBursts);
        if self.has_restarted && comes_with_training && change <= self.limit(&LINK_UP_ERRORS) {
            severity = Severity::Note;
        }
        Some(Grade { severity, basis: Basis::Interval })
    }

    fn severity_of_total(&self, role: Role, total: f64) -> Option<Severity> {
        let (threshold, severity) = match role {
            Role::SymbolErrors | Role::MalformedPackets => (&MAX_SYMBOL_ERRORS, Severity::Warning),
            Role::Replays => (&MAX_REPLAYS, Severity::Warning),
            Role::LinkRecoveries => (&NOTE_RECOVERIES, Severity::Note),
            Role::SendPartitionErrors | Role::ReceivePartitionErrors => {
                (&MAX_CONSTRAINT_ERRORS, Severity::Note)
            }
            _ => (&MAX_PORT_ERRORS, Severity::Warning),
        };
        if total > self.limit(threshold) { Some(severity) } else { None }
    }

    fn severity_of_change(&self, role: Role, change: f64, end: &End<'_>) -> Option<Severity> {
        let is_enough = change >= self.limit(&MIN_EVENTS);
        if role == Role::Replays
            && let Some(rate) = error_rate(change, end, self.given)
        {
            return if !is_enough || rate < self.limit(&WARNING_BER) {
                None
            } else if rate < self.limit(&ERROR_BER) {
                Some(Severity::Warning)
            } else {
                Some(Severity::Error)
            };
        }
        match role {
            Role::SymbolErrors | Role::MalformedPackets if is_enough => Some(Severity::Warning),
            Role::SymbolErrors | Role::MalformedPackets | Role::LinkRecoveries => {
                Some(Severity::Note)
            }
            _ => self.severity_of_total(role, change),
        }
    }

    /// These errors arise inside the node that counts them.
    fn of_the_device(&mut self, end: &End<'_>) -> Option<Sign> {
        let count = end.count(Role::UncorrectableErrors)?;
        let Grade { severity, basis } = self.grade(Role::UncorrectableErrors, count, end)?;
        let (label, figure) = (end.port.label(), quoted(count, basis));
        let flag = Flag {
            kind: FindingKind::UncorrectableErrors,
            severity,
            cited: Cited::Readings(&[count.total]),
            message: format!("{label} counts {figure}, which arise inside that device."),
            advice: Some(
                "Restart that switch or host. If the count grows again, move the cable to another port, and tell the vendor.",
            ),
        };
        let gist = format!("uncorrectable errors in {}", end.port.node_label());
        Some(self.given.sign(CHECK.name, basis, flag, gist))
    }

    fn of_partitions(&mut self, end: &End<'_>) -> Option<Sign> {
        for role in [Role::ReceivePartitionErrors, Role::SendPartitionErrors] {
            let Some(count) = end.count(role) else { continue };
            let Some(Grade { severity, basis }) = self.grade(role, count, end) else { continue };
            let flag = Flag {
                kind: FindingKind::PacketsRefused,
                severity,
                cited: Cited::Readings(&[count.total]),
                message: format!("{} counts {}.", end.port.label(), quoted(count, basis)),
                advice: Some(
                    "The cable is not the cause. Check the partition keys of the jobs and the manager.",
                ),
            };
            let gist = flag.kind.title().to_owned();
            return Some(self.given.sign(CHECK.name, basis, flag, gist));
        }
        None
    }
}

/// How near the replays of its worse direction are to the rate from which they are a warning.
pub(crate) fn level(cable: &CableView<'_>, given: &Circumstances<'_>) -> Option<Level> {
    let counts = cable.ends.iter().filter_map(|end| Some((end, end.count(Role::Replays)?)));
    let (end, replays) = counts.max_by_key(|(_, replays)| replays.change)?;
    Some(Level {
        check: CHECK.name,
        kind: FindingKind::CableErrors,
        counter: replays.total.counter.clone(),
        count: replays.change? as f64,
        whole: Whole::Bits(bits(end, given)?),
        limit: given.limits.get(&WARNING_BER),
    })
}

/// One finding for both ends.
fn of_the_signal(
    cable: &CableView<'_>,
    evidence: &[Evidence<'_>],
    given: &Circumstances<'_>,
) -> Option<Sign> {
    let Grade { severity, basis } = evidence.iter().filter_map(Evidence::worst).max()?;
    // Beside a warning, an end with only a note is not called bad.
    let mut receivers = Receivers::Neither;
    for (index, end) in evidence.iter().enumerate() {
        if end.worst().is_some_and(|own| own.severity >= severity.min(Severity::Warning)) {
            receivers = receivers.and(Receivers::One(index));
        }
    }
    let worst_first = evidence.iter().sorted_by_key(|end| Reverse(end.worst())).collect_vec();
    let counts =
        worst_first.iter().flat_map(|end| end.cited(basis)).map(|cited| cited.count).collect_vec();
    let readings =
        counts.iter().map(|count| count.total).unique_by(|total| total.name()).collect_vec();
    let quality = evidence.iter().filter_map(|end| end.quality).min();

    let mut message = worst_first.iter().map(|end| end.in_words(basis, given)).join("; ") + ".";
    if basis == Basis::Interval {
        message += &format!(" The changes are those {}.", given.span());
    }
    let advice = match basis {
        _ if severity == Severity::Note => IF_FEW,
        _ if quality.is_some() => CHECK.action,
        Basis::Interval => CHECK.action,
        Basis::Total if counts.iter().any(Count::is_stuck) => IF_STUCK,
        Basis::Total if counts.iter().all(|count| count.change == Some(0)) => IF_QUIET,
        Basis::Total => IF_OLD,
    };
    let flag = Flag {
        kind: FindingKind::CableErrors,
        severity,
        cited: if readings.is_empty() {
            Cited::Roles(&[Role::LinkQuality])
        } else {
            Cited::Readings(&readings)
        },
        message,
        advice: Some(advice),
    };
    let mut gist = where_counted(cable, receivers);
    if let Some(grade) = quality {
        gist += &format!(", link quality {grade}");
    }
    Some(Sign { receivers, ..given.sign(CHECK.name, basis, flag, gist) })
}

fn where_counted(cable: &CableView<'_>, receivers: Receivers) -> String {
    let Receivers::One(index) = receivers else { return "errors both ways".into() };
    let switches = cable.ends.iter().filter(|end| end.port.is_switch()).count();
    let port = cable.ends[index].port;
    match (port.is_switch(), switches) {
        _ if cable.ends.len() == 1 => "errors at this end".into(),
        (true, 1) => "errors at the switch's end".into(),
        (false, 1) => "errors at the host's end".into(),
        _ => "errors at the receiving end".into(),
    }
}
