//! The outline, the verdict above each port, and what folds.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Document;
use crate::analysis::Status;
use crate::read::{Place, Span};
use crate::report::{Mark, port_summary, port_verdict, verdict};

/// Fewer lines of zeros than this are not worth folding.
const MIN_ZERO_LINES: u32 = 3;

/// An entry of the outline.
#[derive(Debug)]
pub struct Symbol {
    /// A host, or a section.
    pub name: String,
    /// Its verdict.
    pub detail: String,
    /// Its heading or first name.
    pub start: Span,
    /// Its last line.
    pub last_line: u32,
    /// A host's sections.
    pub children: Vec<Symbol>,
}

/// Lines that fold under the first of them.
#[derive(Debug)]
pub struct Fold {
    /// Counted from 0.
    pub lines: RangeInclusive<u32>,
    /// A run of zeros, as opposed to a section or a host.
    pub is_zeros: bool,
}

impl Document {
    /// The sections, under their hosts if there are several.
    pub fn outline(&self) -> Vec<Symbol> {
        let mut sections: Vec<Vec<Symbol>> = self.report.hosts.iter().map(|_| Vec::new()).collect();
        for (section, port) in self.map.sections.iter().zip(&self.section_ports) {
            let Some(place) = &section.place else { continue };
            let port = port.map(|id| self.port(id));
            let name = match (port, place.port) {
                (Some(port), Some(_)) => port.inner.label.clone(),
                _ => place
                    .device
                    .clone()
                    .filter(|key| !key.is_empty())
                    .unwrap_or_else(|| "driver".into()),
            };
            let name = if self.dump.hosts[place.host].samples.len() > 1 {
                format!("{name}, sample {}", place.sample)
            } else {
                name
            };
            let detail =
                port.filter(|_| place.port.is_some()).map(port_verdict).unwrap_or_default();
            sections[place.host].push(Symbol {
                name,
                detail,
                start: section.start,
                last_line: section.last_line,
                children: Vec::new(),
            });
        }
        if sections.len() == 1 {
            return sections.remove(0);
        }
        let host = |(children, host): (Vec<Symbol>, &crate::HostReport)| {
            let last_line = children.iter().map(|child| child.last_line).max()?;
            Some(Symbol {
                name: host.host.clone(),
                detail: verdict(host),
                start: children.first()?.start,
                last_line,
                children,
            })
        };
        sections.into_iter().zip(&self.report.hosts).filter_map(host).collect()
    }

    /// Each port's verdict, at its first section in its last snapshot. A unit repeats it, being hundreds of lines above.
    pub fn verdicts(&self) -> Vec<(Span, String)> {
        let is_tick =
            |place: &Place| self.dump.hosts[place.host].samples[place.sample].interval_s.is_some();
        let sections = self
            .map
            .sections
            .iter()
            .zip(&self.section_ports)
            .filter_map(|(section, id)| Some((section, section.place.as_ref()?, (*id)?)));
        let best_first = sections
            .sorted_by_key(|(_, place, _)| (is_tick(place), std::cmp::Reverse(place.sample)));
        let lens = |(section, _, id): (&crate::read::Section, _, crate::fleet::PortId)| {
            let port = self.port(id);
            let host = if self.report.hosts.len() > 1 {
                format!("{} ", self.report.hosts[id.0].host)
            } else {
                String::new()
            };
            let summary = Some(port_summary(port))
                .filter(|summary| !summary.is_empty() && port.status != Status::Unused);
            let summary = summary.map(|summary| format!(" · {summary}")).unwrap_or_default();
            (
                section.start,
                format!(
                    "{}{host}{}: {}{summary}",
                    Mark::from(port.status).symbol(),
                    port.inner.label,
                    port_verdict(port)
                ),
            )
        };
        best_first
            .unique_by(|(_, place, id)| (*id, place.port.is_some()))
            .map(lens)
            .sorted()
            .collect()
    }

    /// Hosts, sections and runs of zeros. Interleaved hosts have no extent of their own, and do not fold.
    pub fn folds(&self) -> Vec<Fold> {
        let apart = |extents: Vec<RangeInclusive<u32>>| {
            let is_apart = extents.windows(2).all(|pair| pair[0].end() < pair[1].start());
            extents
                .into_iter()
                .filter(move |lines| is_apart && lines.start() < lines.end())
                .map(|lines| Fold { lines, is_zeros: false })
        };
        let hosts = self.outline().into_iter().filter(|symbol| !symbol.children.is_empty());
        // A host folds from the banner or header line above its first section, so that the two folds start apart.
        let hosts = hosts.map(|host| host.start.line.saturating_sub(1)..=host.last_line).collect();
        let sections = self
            .map
            .sections
            .iter()
            .map(|section| section.start.line..=section.last_line)
            .collect();
        apart(hosts).chain(apart(sections)).chain(self.zero_runs()).collect()
    }

    fn zero_runs(&self) -> impl Iterator<Item = Fold> {
        let lines = self.map.cells.chunk_by(|a, b| a.name.line == b.name.line);
        let zeros = lines.filter(|cells| {
            cells
                .iter()
                .all(|cell| cell.reading().is_some_and(|reading| reading.value() == Some(0)))
        });
        let is_section_start = |cells: &&[crate::read::Cell]| {
            self.map.sections[cells[0].section].start.line == cells[0].name.line
        };
        zeros
            .filter(move |cells| !is_section_start(cells))
            .map(|cells| (cells[0].section, cells[0].name.line..=cells[0].value.line))
            .coalesce(|a, b| {
                if a.0 == b.0 && a.1.end() + 1 == *b.1.start() {
                    Ok((a.0, *a.1.start()..=*b.1.end()))
                } else {
                    Err((a, b))
                }
            })
            .filter(|(_, lines)| lines.end() + 1 - lines.start() >= MIN_ZERO_LINES)
            .map(|(_, lines)| Fold { lines, is_zeros: true })
    }
}
