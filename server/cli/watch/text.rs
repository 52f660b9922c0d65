//! A watch as a table, and its summary in words.

use hfilens_base::text::{bit_rate, duration, grouped, percent, plural, printable};
use hfilens_engine::{Change, Hardware, How, LinkState, PortReport, Severity, Status};
use itertools::Itertools;

use super::host::{Host, Tick};
use super::row::Row;
use super::tally::{Level, Seen, Tally};

const UNKNOWN: &str = "?";

/// Rows are printed before later ones are known, so only the hosts' column fits its content.
pub(super) struct Table {
    host_width: usize,
    has_heading: bool,
}

/// One line of the table.
struct Cells<'a> {
    time: &'a str,
    host: &'a str,
    port: &'a str,
    sent: &'a str,
    received: &'a str,
    waiting: &'a str,
    errors: &'a str,
}

const HEADING: Cells<'_> = Cells {
    time: "UTC",
    host: "HOST",
    port: "PORT",
    sent: "SENT",
    received: "RECEIVED",
    waiting: "WAITING",
    errors: "NEW ERRORS",
};

impl Table {
    pub(super) fn new(hosts: &[Host]) -> Self {
        let widest = hosts.iter().map(|host| host.name.len()).max().unwrap_or(0);
        Self { host_width: widest.max(HEADING.host.len()), has_heading: false }
    }

    pub(super) fn rows(&mut self, host: &Host, tick: &Tick) -> String {
        // The time of day in `2026-04-26T09:15:03Z`.
        let time = tick.collected.as_ref().and_then(|time| time.get(11..19)).unwrap_or(UNKNOWN);
        let mut text = String::new();
        for row in &tick.rows {
            text += &self.line(&Cells {
                time,
                host: &host.name,
                port: &row.port.label,
                sent: &row.metrics.tx_gbps.map_or(UNKNOWN.into(), bit_rate),
                received: &row.metrics.rx_gbps.map_or(UNKNOWN.into(), bit_rate),
                waiting: &row.wait_share().map_or(UNKNOWN.into(), |share| waited(share, &row.port)),
                errors: &(new_errors(row) + &remarks(row)),
            });
        }
        text
    }

    /// A tick in which the host gave no counters.
    pub(super) fn gap(&mut self, host: &Host) -> String {
        self.line(&Cells {
            time: UNKNOWN,
            host: &host.name,
            port: UNKNOWN,
            sent: UNKNOWN,
            received: UNKNOWN,
            waiting: UNKNOWN,
            errors: &format!("{UNKNOWN}  [no counters]"),
        })
    }

    fn line(&mut self, cells: &Cells<'_>) -> String {
        let mut text = String::new();
        if !self.has_heading {
            self.has_heading = true;
            text = self.line(&HEADING);
        }
        let Cells { time, host, port, sent, received, waiting, errors } = cells;
        let width = self.host_width;
        let line = format!(
            "{time:8}  {host:width$}  {port:10} {sent:>10} {received:>10} {waiting:>8}  {errors}"
        );
        text + &printable(&line) + "\n"
    }
}

/// On ConnectX it rests on the size of a tick, which NVIDIA's documents disagree on.
fn waited(share: f64, port: &PortReport) -> String {
    let is_estimate = port.hardware == Hardware::ConnectX && share > 0.0;
    format!("{}{}", if is_estimate { "~" } else { "" }, percent(share))
}

fn new_errors(row: &Row) -> String {
    let described = |Change { counter, delta, how, .. }: &Change| match (delta, how) {
        (Some(delta), _) => format!("{counter} +{}", grouped(*delta)),
        (None, How::Saturated) => format!("{counter} stuck"),
        (None, _) => format!("{counter} {UNKNOWN}"),
    };
    match &row.errors[..] {
        [] if row.has_counted_errors => "none".into(),
        [] => UNKNOWN.into(),
        errors => errors.iter().map(described).join(", "),
    }
}

/// The link's state and a reset are told from the sample itself, so no suppression hides them.
fn remarks(row: &Row) -> String {
    let mut remarks = Vec::new();
    if row.port.status == Status::Unused {
        remarks.push("unused");
    }
    match row.port.link.state {
        None | Some(LinkState::Active) => {}
        Some(LinkState::Initializing) => remarks.push("link not active"),
        Some(_) => remarks.push("link down"),
    }
    if row.has_reset {
        remarks.push("counters reset");
    }
    let serious = row.port.findings.iter().filter(|finding| finding.severity > Severity::Note);
    remarks.extend(serious.map(|finding| finding.title));
    if remarks.is_empty() {
        return String::new();
    }
    format!("  [{}]", remarks.iter().unique().join("; "))
}

pub(super) fn summary(hosts: &[Host]) -> String {
    let mut lines = Vec::new();
    for host in hosts {
        for tally in &host.ports {
            lines.push(String::new());
            lines.extend(port_summary(&host.name, tally));
        }
    }
    for host in hosts {
        let mut troubles = host.warnings.clone();
        troubles.extend(ending(host));
        if !troubles.is_empty() {
            lines.push(String::new());
        }
        lines.extend(troubles.iter().map(|trouble| format!("{}: {trouble}", host.name)));
    }
    lines.iter().map(|line| format!("{}\n", printable(line))).collect()
}

/// Why the host was not watched to the end.
pub(super) fn ending(host: &Host) -> Option<String> {
    let message = &host.failure.as_ref()?.message;
    Some(match host.ticks {
        0 => format!("not watched: {message}"),
        ticks => format!("lost after {}: {message}", in_ticks(ticks)),
    })
}

fn port_summary(host: &str, tally: &Tally) -> Vec<String> {
    let rates = |level: &Level| match (level.mean(), level.peak) {
        (Some(mean), Some(peak)) => {
            format!("mean {}, peak {}{}", bit_rate(mean), bit_rate(peak), coverage(level, tally))
        }
        _ => "unknown".into(),
    };
    let waiting = match (tally.waiting.total(), tally.waiting.mean()) {
        (Some(seconds), Some(share)) => format!(
            "{}, {} of the time{}",
            duration(seconds),
            waited(share, &tally.port),
            coverage(&tally.waiting, tally)
        ),
        _ => "unknown".into(),
    };
    let mut lines = vec![
        format!("{host} {}, {}: {}", tally.port.label, in_ticks(tally.ticks), verdict(tally)),
        format!("  sent      {}", rates(&tally.sent)),
        format!("  received  {}", rates(&tally.received)),
        format!("  waiting   {waiting}"),
        format!("  errors    {}", all_errors(tally)),
    ];
    if !tally.no_data.is_empty() {
        lines.push(format!("  no data   {}", tally.no_data.iter().join(", ")));
    }
    for Seen { finding, ticks } in tally.findings() {
        let when = match ticks {
            0 => "over the whole watch".into(),
            _ => format!("in {}", in_ticks(*ticks)),
        };
        lines.push(format!(
            "  {}, {when}: {}. {}",
            finding.severity, finding.title, finding.message
        ));
        lines.push(format!("    Next: {}", finding.advice));
    }
    if tally.older > 0 {
        lines.push(format!(
            "  Its totals have {} too; to see that, run `hfilens collect` and `hfilens analyze`.",
            plural(tally.older, "older finding")
        ));
    }
    lines
}

fn verdict(tally: &Tally) -> String {
    match tally.status {
        Status::Unknown => "not judged, as no check had data".into(),
        Status::Ok => "no fault found in what was read".into(),
        status => status.to_string(),
    }
}

fn coverage(level: &Level, tally: &Tally) -> String {
    match tally.ticks - level.ticks {
        0 => String::new(),
        unknown => format!("; unknown in {}", in_ticks(unknown)),
    }
}

fn all_errors(tally: &Tally) -> String {
    let mut sums = tally.errors.iter().map(|(name, &delta)| format!("{name} +{}", grouped(delta)));
    let counted = if tally.errors.is_empty() { "none".into() } else { sums.join(", ") };
    match tally.uncounted_ticks {
        0 => counted,
        all if all == tally.ticks && tally.errors.is_empty() => "unknown".into(),
        some => format!("{counted}; not all were counted in {}", in_ticks(some)),
    }
}

fn in_ticks(ticks: u64) -> String {
    plural(ticks as usize, "tick")
}
