//! What a line leaves out: the far end of its port, and how its counters have changed.

use std::ops::Range;

use hfilens_base::text::grouped;

use super::text::FabricText;
use crate::catalog::Kind;
use crate::editor::hint::Hint;
use crate::model::SweepTool;
use crate::read::PortCell;

impl FabricText<'_> {
    pub(in crate::editor) fn hints(self, lines: &Range<u32>) -> Vec<Hint> {
        let mut hints = Vec::new();
        for id in self.marks_on(lines) {
            let mark = &self.marks.ports[id];
            // opareport's lists have the far end on the next line.
            let is_in_a_pair = matches!(
                mark.tool,
                SweepTool::Links | SweepTool::LinkErrors | SweepTool::SlowLinks
            );
            if mark.far.is_none()
                && !is_in_a_pair
                && let Some(far) = self.far_port(id)
            {
                let label = format!("to {}", far.label());
                hints.push(Hint { after: mark.own, label, in_full: None });
            }
        }
        for cell in self.cells_on(lines) {
            if cell.counter.kind() != Some(Kind::Traffic)
                && let Some(change @ 1..) = self.change(cell)
            {
                let label = format!("Δ +{}", grouped(change));
                hints.push(Hint { after: cell.value, label, in_full: None });
            }
        }
        hints
    }

    /// Since the earlier sweep, if the cell is of the later one.
    pub(super) fn change(self, cell: &PortCell) -> Option<u64> {
        let count = self.end(cell.mark)?.count_of(&cell.counter.name)?;
        if count.total.raw == cell.reading()?.raw { count.change } else { None }
    }
}
