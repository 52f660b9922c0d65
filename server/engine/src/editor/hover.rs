//! Hovers: a counter with what its value means here, and a section with its port's summary.

use hfilens_base::text::written;

use super::document::Document;
use super::hover_parts;
use super::spots::{FindingId, Spot, Spots, Subject};
use crate::read::{Cell, Span};
use crate::report::{Format, Page, Style, port_summary, port_verdict};
use crate::verdict::Row;

/// VS Code draws no more in one file, and so shows no message for the rest.
const UNDERLINES_DRAWN: usize = 500;

impl Document {
    /// What to show at a byte column of a line, and the text that it is about.
    pub fn hover(&self, line: u32, column: u32, format: Format) -> Option<(Span, String)> {
        let covers = |span: Span| hover_parts::covers(span, line, column);
        let style = Style::default();
        for id in self.cells_on(line..line + 1) {
            let span = extent_on(line, &self.map.cells[id]);
            if covers(span) {
                return Some((span, style.page(format, |page| self.write_cell(id, page))));
            }
        }
        let is_underlined = |id| {
            self.underlined().any(|spot| {
                let (first, last) = spot.spans;
                matches!(spot.subject, Subject::Cable { id: marked, .. } if marked == id)
                    && covers(Span { end: last.end, ..first })
            })
        };
        if let Some(hover) = self.fabric_text().hover(line, column, format, &is_underlined) {
            return Some(hover);
        }
        let mut sections = self.map.sections.iter();
        let section =
            sections.position(|section| section.heading.is_some() && covers(section.start))?;
        let row = self.row_of(section)?;
        let heading = self.map.sections[section].start;
        Some((heading, style.page(format, |page| self.write_port(row, heading, page))))
    }

    /// The same for a line that was read alone, where nothing is known of its port.
    pub fn hover_without_findings(mut self, column: u32, format: Format) -> Option<(Span, String)> {
        if self.cells_on(0..1).is_empty() {
            return None;
        }
        self.spots = Spots::default();
        self.hover(0, column, format)
    }

    /// The spots whose messages an editor shows by itself. A note is not one: VS Code marks only
    /// its first two letters, and shows nothing for the rest.
    fn underlined(&self) -> impl Iterator<Item = &Spot> {
        self.spots.serious().take(UNDERLINES_DRAWN)
    }

    fn write_cell(&self, id: usize, page: &mut dyn Page) {
        let cell = &self.map.cells[id];
        let printed = self.map.printed_name(cell);
        let mut title = match cell.reading() {
            Some(reading) => hover_parts::value(reading, self.scale(cell)),
            None => String::new(),
        };
        // Findings and reports go by the catalogue's name.
        if printed != cell.counter.name {
            title = format!("(`{}`) {title}", cell.counter.name);
        }
        page.prose(printed, title.trim_end());
        if let Some(change) = self.change(cell) {
            let label = match self.port_of(cell).and_then(|port| port.workings.history.as_ref()) {
                Some(history) => format!("Change since {}:", written(history.period.from)),
                None => "Change:".to_owned(),
            };
            page.prose(&label, &change.meaning);
        }
        let findings = self.spots.findings_on(id);
        hover_parts::write_meaning(&cell.counter, findings.is_empty(), page);
        for &finding in findings {
            self.write_finding(finding, cell.name, page);
        }
    }

    fn write_port(&self, row: Row, heading: Span, page: &mut dyn Page) {
        let port = self.report.port(row);
        let hardware = &self.catalog().profile(port.hardware).title;
        page.prose(&self.report.name_of(row), &format!("({hardware}): {}", port_verdict(port)));
        page.prose("", &port_summary(port));
        for index in 0..port.findings.len() {
            self.write_finding(FindingId { row, index }, heading, page);
        }
        if !port.no_data.is_empty() {
            page.prose("No data for:", &port.no_data.join(", "));
        }
    }

    /// Leaves out a finding that is underlined at `hovered`: editors show that by themselves.
    fn write_finding(&self, id: FindingId, hovered: Span, page: &mut dyn Page) {
        for spot in self.underlined() {
            if let Subject::Finding(marked, _) = spot.subject
                && marked == id
                && spot.spans.0 == hovered
            {
                return;
            }
        }
        hover_parts::write_finding(self.finding(id), page);
    }
}

/// The cell's name and value, or whichever of them is on this line.
fn extent_on(line: u32, cell: &Cell) -> Span {
    if cell.name.line == cell.value.line {
        Span { end: cell.value.end, ..cell.name }
    } else if cell.name.line == line {
        cell.name
    } else {
        cell.value
    }
}
