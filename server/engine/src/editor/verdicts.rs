//! The verdict above each port.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::document::Document;
use crate::catalog::Scope;
use crate::read::Span;
use crate::report::{Mark, basis, port_summary, port_verdict};
use crate::verdict::{Row, Status};
use crate::window::Basis;

impl Document {
    /// Each port's verdict, at its first section in its latest sample. A unit repeats it, being
    /// hundreds of lines above.
    pub fn port_verdicts(&self) -> Vec<(Span, String)> {
        let mut best_first = Vec::new();
        for (section, place) in self.places.iter().enumerate() {
            if let Some(place) = place {
                best_first.push((section, place));
            }
        }
        best_first.sort_by_key(|(_, place)| (place.is_tick, Reverse(place.sample)));
        let counters = self.map.cells.iter().filter(|cell| cell.reading().is_some());
        let with_counters: FxHashSet<_> = counters.map(|cell| cell.section).collect();

        let mut shown = FxHashSet::default();
        let mut verdicts = Vec::new();
        for (section, place) in best_first {
            let Some(row) = place.row else { continue };
            // An adapter's model and firmware stand right beside its port, and need no second
            // verdict.
            let is_beside_its_port = place.scope == Scope::Unit
                && !with_counters.contains(&section)
                && self.report.port(row).number.is_some();
            if !is_beside_its_port && shown.insert((row, place.scope)) {
                verdicts.push((self.map.sections[section].start, self.port_line(row)));
            }
        }
        verdicts.sort();
        verdicts
    }

    fn port_line(&self, row: Row) -> String {
        let port = self.report.port(row);
        let name =
            if self.needs_host_name(row) { self.report.name_of(row) } else { port.label.clone() };
        let mut text =
            format!("{}{name}: {}", Mark::from(port.status).symbol(), port_verdict(port));
        if port.basis == Basis::Interval && port.status != Status::Unused {
            text += &format!(" · over {}", basis::time(port));
        }
        let summary = port_summary(port);
        if !summary.is_empty() && port.status != Status::Unused {
            text += &format!(" · {summary}");
        }
        text
    }
}
