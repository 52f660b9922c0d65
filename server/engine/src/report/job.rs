//! Whether it was the network: a job's answer, and the time that each of its hosts was stalled.

use hfilens_base::hosts::fold;
use hfilens_base::text::{duration, grouped, percent, plural, written};
use itertools::Itertools;

use super::page::{Field, Mark, Page};
use super::{cables, names};
use crate::catalog::Blame;
use crate::checks::{Finding, FindingKind};
use crate::verdict::{Fleet, JobHost, JobReport, Report, Row};

/// More would push the findings off the first screen.
const MAX_ROWS: usize = 16;
const MAX_NAMED_CAUSES: usize = 3;
/// Samples fit a job if they differ from it by less than this share, or than a hook's delay.
const FITTING_SHARE: f64 = 0.1;
const FITTING_SECONDS: f64 = 5.0;
/// Of its time. A host that was stalled for less has lost nothing that its user would see.
const NOTICEABLE_SHARE: f64 = 0.01;

pub(super) const COLUMNS: [&str; 5] = ["Host", "Stalled", "Of", "Share", "Port"];

/// What a report says of a job, whatever its form.
pub(super) struct Account {
    pub(super) mark: Mark,
    pub(super) answer: String,
    /// Sentences on where the fault lies, and on what was not measured.
    pub(super) remarks: Vec<String>,
    /// Under [`COLUMNS`]: each host, the most stalled first, and then all of them together.
    pub(super) rows: Vec<Vec<String>>,
}

pub(super) fn field(job: &JobReport) -> Option<Field> {
    let (from, to) = (written(job.from?), written(job.to?));
    Some(("Job", format!("{from} to {to}, {}", duration(job.run_seconds?))))
}

pub(super) fn write(fleet: &Fleet, page: &mut dyn Page) {
    let Some(Account { mark, answer, remarks, mut rows }) = account(fleet) else { return };
    page.section("Was it the network?");
    page.item(mark, &answer, "");
    for remark in remarks {
        page.detail(Mark::None, &remark);
    }
    // The last row is the sum, and stays.
    let hidden = rows.len().saturating_sub(MAX_ROWS + 1);
    if hidden > 0 {
        rows.drain(MAX_ROWS..MAX_ROWS + hidden);
    }
    if !rows.is_empty() {
        page.table(&COLUMNS, &rows);
    }
    if hidden > 0 {
        let more =
            format!("and {} that stalled less; --format json lists all", plural(hidden, "host"));
        page.line(Mark::None, &more);
    }
}

pub(super) fn account(fleet: &Fleet) -> Option<Account> {
    let (job, report) = (fleet.job.as_ref()?, &fleet.report);
    let faults = ports_with(report, |finding| matches!(finding.blame, Blame::Link | Blame::Host));
    let waiting = ports_with(report, |finding| finding.blame == Blame::Elsewhere);
    let trunks = bad_trunks(report);
    let gaps = gaps(fleet, job);

    let (mark, answer) = match job.stalled_share {
        _ if !waiting.is_empty() || !report.congestion.is_empty() => {
            (Mark::Warning, "Yes: the network held it up")
        }
        _ if !faults.is_empty() => {
            (Mark::Warning, "It may have been: one of its own links or hosts had a fault")
        }
        _ if !trunks.is_empty() => {
            (Mark::Warning, "It may have been: a link between switches had a fault")
        }
        None => (Mark::NoData, "Not known: no host's waiting was measured"),
        Some(_) if !gaps.is_empty() => (Mark::NoData, "Not in what was measured"),
        Some(_) if job.hosts[0].stalled_share >= Some(NOTICEABLE_SHARE) => {
            (Mark::Note, "In small part: it waited, as busy jobs do, and no link had a fault")
        }
        Some(_) => (Mark::Ok, "No sign of it"),
    };
    let mut remarks = Vec::from_iter(stalling(job));
    for tree in report.congestion.iter().take(MAX_NAMED_CAUSES) {
        remarks.push(format!("The waiting seems to start at {}.", tree.route()));
    }
    remarks.extend(named("At fault", faults.iter().map(|case| case.describe(report))));
    remarks.extend(named("Between switches, on its way or not", trunks.into_iter()));
    if !waiting.is_empty() && report.congestion.is_empty() {
        remarks.extend(named("Held up", waiting.iter().map(|case| case.describe(report))));
        remarks.push(if report.fabrics.is_empty() {
            "To find the link that it waited for, add sweeps of the fabric from before and after: `hfilens collect HOST --fabric`.".into()
        } else {
            "The sweeps show no one link at which that starts.".into()
        });
    }
    remarks.extend(gaps);
    remarks.extend(spare_time(job));
    Some(Account { mark, answer: format!("{answer}."), remarks, rows: rows(job, report) })
}

/// A warning or an error at any time of the job, and its port.
struct Case<'a> {
    row: Row,
    finding: &'a Finding,
}

impl Case<'_> {
    fn describe(&self, report: &Report) -> String {
        format!("{}, {}", names::port(report, self.row), self.finding.title)
    }
}

fn ports_with(report: &Report, is_wanted: impl Fn(&Finding) -> bool) -> Vec<Case<'_>> {
    let mut cases = Vec::new();
    for (row, port) in report.ports() {
        let worst = port.findings.iter().find(|found| found.was_serious() && is_wanted(found));
        if let Some(finding) = worst {
            cases.push(Case { row, finding });
        }
    }
    cases
}

fn bad_trunks(report: &Report) -> Vec<String> {
    let is_fault =
        |found: &&Finding| found.was_serious() && found.kind != FindingKind::CongestionRoot;
    let mut trunks = Vec::new();
    for cable in cables::without_a_host(report) {
        if let Some(worst) = cable.findings.iter().find(is_fault) {
            trunks.push(format!("{}, {}", cable.route(), worst.title));
        }
    }
    trunks
}

fn named(lead: &str, cases: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let more = match cases.len() {
        0 => return None,
        1..=MAX_NAMED_CAUSES => String::new(),
        all => format!("; and {} more below", grouped((all - MAX_NAMED_CAUSES) as u64)),
    };
    Some(format!("{lead}: {}{more}.", cases.take(MAX_NAMED_CAUSES).join("; ")))
}

/// A job whose ranks wait for each other loses what its worst host does, so both figures count.
fn stalling(job: &JobReport) -> Option<String> {
    let worst = job.hosts.first()?;
    let mut text = format!(
        "{} was stalled for {} of {} ({})",
        worst.host,
        duration(worst.stalled_seconds?),
        duration(worst.covered_seconds?),
        percent(worst.stalled_share?)
    );
    let measured = job.hosts.iter().filter(|host| host.stalled_share.is_some()).count();
    if job.stalled_seconds? == 0.0 {
        return Some(format!("No stall on the {} measured.", plural(measured, "host")));
    }
    if measured > 1 {
        text +=
            &format!(", and the {measured} hosts for {} on average", percent(job.stalled_share?));
    }
    Some(text + ".")
}

/// By how many seconds samples may differ from the job, and still fit it.
fn tolerance_s(job: &JobReport) -> f64 {
    (FITTING_SHARE * job.run_seconds.unwrap_or(0.0)).max(FITTING_SECONDS)
}

/// What keeps a clean answer from being the whole one.
fn gaps(fleet: &Fleet, job: &JobReport) -> Vec<String> {
    let mut gaps = Vec::new();
    if !fleet.missing.is_empty() {
        gaps.push(format!("Not measured: {}.", listed(fleet.missing.iter().map(String::as_str))));
    }
    let unread = job.hosts.iter().filter(|host| host.stalled_share.is_none()).collect_vec();
    if !unread.is_empty() {
        gaps.push(format!(
            "No time stalled is known for {}: that takes a count of waiting that was not reset, and the link's rate.",
            listed(unread.iter().map(|host| host.host.as_str()))
        ));
    }
    let missed = |host: &JobHost| host.missed_seconds.unwrap_or(0.0);
    let short = job.hosts.iter().filter(|host| missed(host) > tolerance_s(job)).collect_vec();
    if let Some(most) = short.iter().map(|host| missed(host)).reduce(f64::max) {
        let hosts = listed(short.iter().map(|host| host.host.as_str()));
        gaps.push(format!("The samples of {hosts} miss up to {} of the job.", duration(most)));
    }
    gaps
}

/// A remark, if the samples cover much more than the job.
fn spare_time(job: &JobReport) -> Option<String> {
    let longest = job.hosts.iter().filter_map(|host| host.covered_seconds).reduce(f64::max)?;
    if longest - job.run_seconds? <= tolerance_s(job) {
        return None;
    }
    Some(format!(
        "The samples span up to {}, so they also count what ran before or after; Slurm's hooks take a job's own.",
        duration(longest)
    ))
}

fn listed<'a>(hosts: impl Iterator<Item = &'a str>) -> String {
    names::shortened(fold(hosts))
}

fn rows(job: &JobReport, report: &Report) -> Vec<Vec<String>> {
    let cell = |value: Option<f64>, show: fn(f64) -> String| value.map_or("?".into(), show);
    let mut rows = Vec::new();
    for host in &job.hosts {
        let port = report.hosts[host.row.host].ports.get(host.row.port);
        rows.push(vec![
            host.host.clone(),
            cell(host.stalled_seconds, duration),
            cell(host.covered_seconds, duration),
            cell(host.stalled_share, percent),
            port.map(|port| format!("{}{}", port.label, names::far_end(port))).unwrap_or_default(),
        ]);
    }
    if rows.len() > 1 {
        let measured = job.hosts.iter().filter(|host| host.stalled_share.is_some());
        let covered = measured.filter_map(|host| host.covered_seconds).reduce(|a, b| a + b);
        rows.push(vec![
            "in all".into(),
            cell(job.stalled_seconds, duration),
            cell(covered, duration),
            cell(job.stalled_share, percent),
            String::new(),
        ]);
    }
    rows
}
