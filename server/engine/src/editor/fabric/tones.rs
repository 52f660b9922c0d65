//! Colours. A cable's finding shows at both its ends.

use std::ops::Range;

use super::text::FabricText;
use crate::catalog::Kind;
use crate::checks::{Finding, FindingKind};
use crate::editor::tone::Tone;
use crate::model::Quality;
use crate::read::{PortCell, Span};

impl FabricText<'_> {
    /// In any order, and perhaps some of the lines around these.
    pub(in crate::editor) fn tones(self, lines: &Range<u32>) -> Vec<(Span, Tone)> {
        let mut tones = Vec::new();
        for cell in self.cells_on(lines) {
            let tone = self.tone_of_cell(cell);
            tones.extend([(cell.name, tone), (cell.value, tone)]);
        }
        // A heading stands above its first port, and a port's details below its first line.
        let on_lines = self.marks_on(lines);
        for id in on_lines.start.saturating_sub(1)..self.marks.ports.len().min(on_lines.end + 1) {
            self.add_tones_of_port(id, &mut tones);
        }
        tones
    }

    fn add_tones_of_port(self, id: usize, tones: &mut Vec<(Span, Tone)>) {
        let mark = &self.marks.ports[id];
        let is_down = self.port(id).is_none_or(|port| port.wire.is_down());
        let calm = |tone| if is_down { Tone::Quiet } else { tone };
        if let Some(heading) = mark.heading {
            tones.push((heading, Tone::Heading));
        }

        let of_cable = self.worst(id, |finding| finding.kind != FindingKind::CongestionRoot);
        let of_ends = of_cable.unwrap_or(calm(Tone::Plain));
        tones.push((mark.own, of_ends));
        if let Some(far) = mark.far {
            tones.push((far, of_ends));
        }
        if let Some(link) = mark.link {
            let of_link = self.worst(id, |finding| finding.kind.is_about_rate() || is_down);
            tones.push((link, of_link.unwrap_or(calm(Tone::Traffic))));
        }
    }

    /// The tone of the worst such finding on the mark's cable.
    fn worst(self, mark: usize, is_meant: impl Fn(&Finding) -> bool) -> Option<Tone> {
        let findings = self.cable(mark)?.findings.iter();
        let meant = findings.filter(|finding| is_meant(finding) && self.concerns(mark, finding));
        meant.map(|finding| finding.severity).max().map(Tone::from)
    }

    fn tone_of_cell(self, cell: &PortCell) -> Tone {
        let cited = self.worst(cell.mark, |finding| finding.cites(&cell.counter.name));
        let Some(reading) = cell.reading() else { return cited.unwrap_or(Tone::Plain) };
        match (cited, cell.counter.kind()) {
            _ if reading.quality == Quality::Unreadable => Tone::Warning,
            _ if reading.raw == 0 => Tone::Quiet,
            (Some(tone), _) => tone,
            (None, Some(Kind::Traffic)) => Tone::Traffic,
            // Every switch has counted something, and what no finding cites is harmless.
            (None, Some(Kind::Error | Kind::Routine)) => Tone::Quiet,
            (None, _) => Tone::Plain,
        }
    }
}
