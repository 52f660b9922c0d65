//! Results as people and programs read them.

mod analysis;
mod export;
mod fleet;
mod html;
mod markdown;
mod page;
mod prometheus;
mod terminal;

use std::fmt::Write;

use hfilens_base::text::printable;
use itertools::Itertools;

pub use self::analysis::verdict;
pub(crate) use self::analysis::{port_summary, port_verdict};
pub use self::export::{export_csv, export_json};
pub(crate) use self::markdown::Markdown;
pub(crate) use self::page::{Mark, Page};
pub use self::prometheus::export_prometheus;
pub(crate) use self::terminal::Terminal;
use crate::analysis::{Report, Status};
use crate::checks::Severity;

/// The first line of each kind of report, by which a reader knows to pass one over.
pub(crate) const TITLES: [&str; 2] = [analysis::TITLE, fleet::TITLE];

/// The forms of a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For a terminal or a text file.
    Text,
    /// For a ticket or a wiki.
    Markdown,
    /// For programs; `schema` is its version.
    Json,
    /// One line a host, for health checks.
    Line,
}

/// How text is dressed.
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// Use terminal colour codes.
    pub color: bool,
    /// Keep to ASCII.
    pub ascii: bool,
    /// The time to print in the header.
    pub generated: Option<String>,
}

impl Report {
    /// The whole report, without colour.
    pub fn render(&self, format: Format) -> String {
        render_report(self, format, &Style::default())
    }
}

/// [`Report::render`] in a given style.
pub fn render_report(report: &Report, format: Format, style: &Style) -> String {
    match format {
        Format::Json => json(report),
        Format::Line => style.finish(lines(report)),
        Format::Text | Format::Markdown => {
            style.page(format, |page| analysis::write(report, style, page))
        }
    }
}

impl Style {
    pub(crate) fn page(&self, format: Format, write: impl FnOnce(&mut dyn Page)) -> String {
        if format == Format::Markdown {
            let mut page = Markdown::default();
            write(&mut page);
            self.finish(page.text)
        } else {
            let mut page = Terminal::new(self.color);
            write(&mut page);
            self.finish(page.text)
        }
    }

    fn finish(&self, text: String) -> String {
        if self.ascii { terminal::to_ascii(&text) } else { text }
    }
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(value).expect("reports have only string keys") + "\n"
}

/// `HOST STATUS key=count… [detail]`, with a line for each host that failed too.
fn lines(report: &Report) -> String {
    let mut text = String::new();
    let mut problems = report
        .problems
        .iter()
        .filter_map(|problem| Some((problem.host.as_deref()?, problem)))
        .into_group_map();
    let mut line = |host: &str, status: Status, counts: [usize; 7], detail: String| {
        let keys = ["ports", "errors", "warnings", "notes", "problems", "no_data", "suppressed"];
        let host = host.replace(char::is_whitespace, "_");
        let counts = keys.iter().zip(counts).map(|(key, count)| format!("{key}={count}")).join(" ");
        let _ = writeln!(text, "{}", format!("{host} {status} {counts} {detail}").trim_end());
    };
    for host in &report.hosts {
        let count =
            |severity| host.findings().filter(|finding| finding.severity == severity).count();
        let in_use = host.ports_in_use().count();
        let own_problems = problems.remove(host.host.as_str()).unwrap_or_default();
        let serious = host
            .ports
            .iter()
            .flat_map(|port| port.findings.iter().map(move |finding| (port, finding)));
        let serious = serious
            .filter(|(_, finding)| finding.severity > Severity::Note)
            .sorted_by_key(|(_, finding)| std::cmp::Reverse(finding.severity));
        let detail = serious
            .map(|(port, finding)| {
                format!("{} {}: {}", port.inner.label, finding.check, finding.title)
            })
            .unique();
        let detail =
            detail.chain(own_problems.first().map(|problem| problem.message.clone())).join("; ");
        let counts = [
            in_use,
            count(Severity::Error),
            count(Severity::Warning),
            count(Severity::Note),
            own_problems.len(),
            host.checks_without_data(),
            host.suppressed(),
        ];
        line(&printable(&host.host), host.status, counts, detail);
    }
    for (host, problems) in problems
        .into_iter()
        .sorted_by_cached_key(|(host, _)| hfilens_base::hosts::natural_key(host))
    {
        line(
            host,
            Status::Unknown,
            [0, 0, 0, 0, problems.len(), 0, 0],
            problems[0].message.clone(),
        );
    }
    text
}
