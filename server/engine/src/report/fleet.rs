//! The fleet on one screen, however many hosts it has.

use hfilens_base::hosts::{fold, fold_to_paste};
use hfilens_base::text::plural;
use itertools::Itertools;

use super::page::{Mark, Page};
use super::{Format, Style, analysis, html};
use crate::checks::Severity;
use crate::checks::fleet::MEASURES;
use crate::fleet::{self, Fleet, Ranked, Shared};
use crate::window::Basis;

pub(super) const TITLE: &str = "hfilens Fleet Report";

/// What fits a screen. The HTML page and the JSON hold the rest.
const MAX_ACTIONS: usize = 6;
const MAX_ROWS: usize = 4;
const MAX_LIST_CHARS: usize = 90;

impl Fleet {
    /// The report as text, Markdown or JSON.
    pub fn render(&self, format: Format, style: &Style) -> String {
        match format {
            Format::Json => super::json(self),
            _ => style.page(format, |page| self.write(page)),
        }
    }

    /// One page that needs nothing else.
    pub fn render_html(&self, style: &Style) -> String {
        html::render(self, style)
    }

    pub(super) fn scope(&self) -> String {
        let has = |basis| fleet::ports(&self.report).any(|(_, port)| port.basis == basis);
        let basis = match (has(Basis::Total), has(Basis::Interval)) {
            (_, false) => "totals",
            (false, true) => "changes",
            (true, true) => "changes where there are two samples, else totals",
        };
        format!("{}, judged on {basis}", plural(self.report.hosts.len(), "host"))
    }

    /// One port by name, or many as a folded list of hosts.
    pub(super) fn who(&self, shared: &Shared<'_>) -> String {
        let hosts: Vec<_> = shared
            .ports
            .iter()
            .map(|&(host, _)| self.report.hosts[host].host.as_str())
            .dedup()
            .collect();
        match shared.ports[..] {
            [only] => format!("{} {}", hosts[0], fleet::port(&self.report, only).inner.label),
            _ if hosts.len() == self.report.hosts.len() => {
                format!("every host ({})", plural(shared.ports.len(), "port"))
            }
            _ => format!("{} ({})", shortened(fold(hosts)), plural(shared.ports.len(), "port")),
        }
    }

    /// The hosts that are not as the rest, with a heading for each list.
    pub(super) fn host_lists(&self) -> impl Iterator<Item = (&'static str, String)> {
        let lists = [
            ("Missing", &self.missing),
            ("Rebooted or reloaded", &self.rebooted),
            ("Stale dumps", &self.stale),
        ];
        lists
            .into_iter()
            .filter(|(_, hosts)| !hosts.is_empty())
            .map(|(title, hosts)| (title, fold_to_paste(hosts)))
    }

    fn write(&self, page: &mut dyn Page) {
        let unchecked = Some(self.mostly_unchecked().join(", ")).filter(|names| !names.is_empty());
        let fields = [
            Some(("Hosts", self.scope())),
            Some(("Verdict", self.verdict())),
            unchecked.map(|names| ("No data", names)),
        ];
        page.title(TITLE, &fields.into_iter().flatten().collect::<Vec<_>>());
        let (actions, notes): (Vec<_>, Vec<_>) = self
            .shared_findings()
            .into_iter()
            .partition(|shared| shared.finding.severity > Severity::Note);

        write_some("Needs action", &actions, MAX_ACTIONS, page, |shared, page| {
            let finding = shared.finding;
            page.item(
                finding.severity.into(),
                &format!("{}: {}", self.who(shared), finding.title),
                finding.check,
            );
            let first = &self.report.hosts[shared.ports[0].0].host;
            page.detail(
                Mark::None,
                &if shared.ports.len() > 1 {
                    format!("on {first}: {}", finding.message)
                } else {
                    finding.message.clone()
                },
            );
            page.advice(&finding.advice);
        });
        write_some("Notes", &notes, MAX_ROWS, page, |shared, page| {
            page.line(
                Mark::Note,
                &format!(
                    "{}: {} ({})",
                    self.who(shared),
                    shared.finding.title,
                    shared.finding.check
                ),
            );
        });
        write_some("Outliers among like ports", &self.outliers, MAX_ROWS, page, |outlier, page| {
            page.line(
                outlier.severity.into(),
                &format!("{} {}: {}", outlier.host, outlier.label, outlier.place.describe()),
            );
        });
        self.write_top(page);
        if self.host_lists().next().is_some() {
            page.section("Hosts");
            self.host_lists().for_each(|(title, hosts)| {
                page.line(Mark::None, &format!("{title}: {}", shortened(hosts)))
            });
        }
        analysis::write_problems(&self.report.problems, 2, page);
        if !self.needs_action.is_empty() {
            page.section("Hosts that need action");
            page.verbatim(&fold_to_paste(&self.needs_action));
        }
    }

    /// In the order of the measures, leaving out those that are zero everywhere.
    pub(super) fn top_lists(&self) -> impl Iterator<Item = &[Ranked]> {
        MEASURES
            .iter()
            .filter_map(|measure| self.top.get(measure.counter))
            .map(Vec::as_slice)
            .filter(|ranked| !ranked.is_empty())
    }

    fn write_top(&self, page: &mut dyn Page) {
        let mut rows = Vec::new();
        for ranked in self.top_lists() {
            let cell = |port: &Ranked| {
                format!(
                    "{} {} {} ({})",
                    port.host,
                    port.label,
                    port.place.impact(),
                    port.place.against_peers("")
                )
            };
            for (place, ports) in ranked.chunks(3).enumerate() {
                let name = if place == 0 { ranked[0].counter.to_owned() } else { String::new() };
                rows.push(
                    [name]
                        .into_iter()
                        .chain(ports.iter().map(cell))
                        .pad_using(4, |_| String::new())
                        .collect(),
                );
            }
        }
        if !rows.is_empty() {
            page.section("Top five by impact (× the median rate of like ports)");
            page.table(&["Counter", "1st, 4th", "2nd, 5th", "3rd"], &rows);
        }
    }
}

fn write_some<T>(
    title: &str,
    items: &[T],
    limit: usize,
    page: &mut dyn Page,
    write: impl Fn(&T, &mut dyn Page),
) {
    if !items.is_empty() {
        page.section(title);
        items.iter().take(limit).for_each(|item| write(item, page));
    }
    if items.len() > limit {
        page.line(
            Mark::None,
            &format!("and {} more; --format html or json lists all", items.len() - limit),
        );
    }
}

fn shortened(list: String) -> String {
    if list.chars().count() <= MAX_LIST_CHARS {
        list
    } else {
        list.chars().take(MAX_LIST_CHARS).chain(['…']).collect()
    }
}
