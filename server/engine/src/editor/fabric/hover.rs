//! Hovers: a port with its cable, and a counter with what it means there.

use hfilens_base::text::grouped;
use itertools::Itertools;

use super::findings::CableFindingId;
use super::text::{FabricText, is_same_port};
use crate::editor::counter_words;
use crate::read::{PortCell, Span};
use crate::report::{Format, Mark, Page, Style, cable_verdict};
use crate::window::Scale;

/// Whether the editor shows this finding by itself at the place that is hovered.
type IsUnderlined<'f> = &'f dyn Fn(CableFindingId) -> bool;

impl FabricText<'_> {
    pub(in crate::editor) fn hover(
        self,
        line: u32,
        column: u32,
        format: Format,
        is_underlined: IsUnderlined<'_>,
    ) -> Option<(Span, String)> {
        let covers = |span: &Span| span.line == line && (span.start..=span.end).contains(&column);
        let style = Style::default();
        for cell in self.cells_on(&(line..line + 1)) {
            let extent = if cell.name.line == cell.value.line {
                Span { end: cell.value.end, ..cell.name }
            } else {
                cell.value
            };
            if covers(&extent) {
                return Some((
                    extent,
                    style.page(format, |page| self.write_cell(cell, is_underlined, page)),
                ));
            }
        }
        if let Some(id) = self.mark_at(line) {
            let mark = &self.marks.ports[id];
            if let Some(span) =
                [Some(mark.own), mark.far, mark.link].into_iter().flatten().find(covers)
            {
                self.port(id)?;
                return Some((
                    span,
                    style.page(format, |page| self.write_port(id, is_underlined, page)),
                ));
            }
        }
        let node = self.nodes().into_iter().find(|node| covers(&node.start))?;
        Some((
            node.start,
            style.page(format, |page| {
                page.prose(&format!("{}:", node.name), &self.node_verdict(&node))
            }),
        ))
    }

    fn write_cell(self, cell: &PortCell, is_underlined: IsUnderlined<'_>, page: &mut dyn Page) {
        let mut value = String::new();
        if let (Some(reading), Some(port), Some(subnet)) =
            (cell.reading(), self.port(cell.mark), self.subnet(cell.mark))
        {
            let profile = subnet.catalog.profile(subnet.now.hardware_of(port));
            value = counter_words::value(
                reading,
                Scale { profile, rate_gbps: port.wire.sending_gbps() },
            );
        }
        page.prose(&cell.counter.name, &value);
        if let Some(change) = self.change(cell) {
            page.prose("Change:", &format!("+{}", grouped(change)));
        }
        let citing =
            self.findings_of(cell.mark).filter(|&id| self.finding(id).cites(&cell.counter.name));
        let citing = citing.collect_vec();
        counter_words::write_meaning(&cell.counter, citing.is_empty(), page);
        self.write_findings(citing, is_underlined, page);
    }

    fn write_port(self, mark: usize, is_underlined: IsUnderlined<'_>, page: &mut dyn Page) {
        let Some(port) = self.port(mark) else { return };
        let Some(cable) = self.cable(mark) else {
            let what = match self.far_port(mark) {
                Some(_) => "a link inside the switch, and no cable",
                None if port.wire.is_down() => {
                    "down: unused, unless an earlier topology has a cable here"
                }
                None => "no far end is known; add the fabric's topology",
            };
            return page.prose(&format!("{}:", port.label()), what);
        };
        page.prose(&format!("{}:", cable.route()), &cable_verdict(cable));
        let rate = cable.rate_gbps.map(|gbps| format!("{gbps} Gb/s"));
        let part = cable.part.as_ref().map(ToString::to_string);
        page.prose("", &rate.into_iter().chain(part).join(", "));
        for tree in &self.report.congestion {
            if tree.victims.iter().any(|victim| is_same_port(victim, port)) {
                page.prose("Waits", &format!("behind {}, and is not the cause.", tree.route()));
            }
        }
        self.write_findings(self.findings_of(mark).collect(), is_underlined, page);
    }

    fn findings_of(self, mark: usize) -> impl Iterator<Item = CableFindingId> {
        let cable = self.cable_index(mark);
        let all = cable.into_iter().flat_map(move |cable| {
            (0..self.report.cables[cable].findings.len())
                .map(move |index| CableFindingId { cable, index })
        });
        all.filter(move |&id| self.concerns(mark, self.finding(id)))
    }

    fn write_findings(
        self,
        findings: Vec<CableFindingId>,
        is_underlined: IsUnderlined<'_>,
        page: &mut dyn Page,
    ) {
        for id in findings.into_iter().filter(|&id| !is_underlined(id)) {
            let finding = self.finding(id);
            let title =
                format!("{}{}:", Mark::from(finding.severity).symbol(), finding.title_and_state());
            page.prose(&title, &format!("{} → {}", finding.message, finding.advice));
        }
    }
}
