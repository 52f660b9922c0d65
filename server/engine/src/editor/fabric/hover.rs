//! Hovers: a port with its cable, and a counter with what it means there.

use hfilens_base::text::grouped;
use itertools::Itertools;

use super::findings::CableFindingId;
use super::text::{FabricText, is_same_port};
use crate::editor::hover_parts;
use crate::model::SweptPort;
use crate::read::{PortCell, Span};
use crate::report::{Format, Page, Style, cable_verdict};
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
        let covers = |span: Span| hover_parts::covers(span, line, column);
        let style = Style::default();
        for cell in self.cells_on(&(line..line + 1)) {
            let extent = if cell.name.line == cell.value.line {
                Span { end: cell.value.end, ..cell.name }
            } else {
                cell.value
            };
            if covers(extent) {
                let text = style.page(format, |page| self.write_cell(cell, is_underlined, page));
                return Some((extent, text));
            }
        }
        if let Some(id) = self.mark_at(line) {
            let mark = &self.marks.ports[id];
            let mut spans = [Some(mark.own), mark.far, mark.link].into_iter().flatten();
            if let Some(span) = spans.find(|&span| covers(span)) {
                let port = self.port(id)?;
                let text =
                    style.page(format, |page| self.write_port(id, port, is_underlined, page));
                return Some((span, text));
            }
        }
        let node = self.nodes().into_iter().find(|node| covers(node.start))?;
        let (label, verdict) = (format!("{}:", node.name), self.node_verdict(&node));
        Some((node.start, style.page(format, |page| page.prose(&label, &verdict))))
    }

    fn write_cell(self, cell: &PortCell, is_underlined: IsUnderlined<'_>, page: &mut dyn Page) {
        let mut value = String::new();
        if let (Some(reading), Some(port), Some(subnet)) =
            (cell.reading(), self.port(cell.mark), self.subnet(cell.mark))
        {
            let profile = subnet.catalog.profile(subnet.now.hardware_of(port));
            let scale = Scale { profile, rate_gbps: port.wire.sending_gbps() };
            value = hover_parts::value(reading, scale);
        }
        page.prose(&cell.counter.name, &value);
        if let Some(change) = self.change(cell) {
            page.prose("Change:", &format!("+{}", grouped(change)));
        }
        let mut citing = self.findings_of(cell.mark);
        citing.retain(|&id| self.finding(id).cites(&cell.counter.name));
        hover_parts::write_meaning(&cell.counter, citing.is_empty(), page);
        self.write_findings(citing, is_underlined, page);
    }

    fn write_port(
        self,
        mark: usize,
        port: &SweptPort,
        is_underlined: IsUnderlined<'_>,
        page: &mut dyn Page,
    ) {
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
        self.write_findings(self.findings_of(mark), is_underlined, page);
    }

    /// Those of the mark's cable that concern its end.
    fn findings_of(self, mark: usize) -> Vec<CableFindingId> {
        let Some(cable) = self.cable_index(mark) else { return Vec::new() };
        let mut found = Vec::new();
        for (index, finding) in self.report.cables[cable].findings.iter().enumerate() {
            if self.concerns(mark, finding) {
                found.push(CableFindingId { cable, index });
            }
        }
        found
    }

    fn write_findings(
        self,
        findings: Vec<CableFindingId>,
        is_underlined: IsUnderlined<'_>,
        page: &mut dyn Page,
    ) {
        for id in findings.into_iter().filter(|&id| !is_underlined(id)) {
            hover_parts::write_finding(self.finding(id), page);
        }
    }
}
