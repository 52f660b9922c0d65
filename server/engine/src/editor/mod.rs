//! One open document, analysed: what an editor shows, in lines and byte columns.

mod diagnostics;
mod hover;
mod structure;

use std::ops::Range;

use rustc_hash::FxHashMap;

pub use self::diagnostics::Diagnostic;
pub use self::structure::{Fold, Symbol};
use crate::analysis::{self, Change, PortReport, Report, Scale, report_of};
use crate::catalog::Hardware;
use crate::catalog::{Catalog, Kind};
use crate::checks::{Detail, Finding, Severity};
use crate::config::Config;
use crate::drop_port::{self, Droppable};
use crate::fleet::{self, PortId};
use crate::model::{Dump, Quality};
use crate::read::{Cell, Reader, SourceMap, Span};
use crate::window::Basis;

/// How a piece of text should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// An error counter above zero, or any counter with an error finding.
    Error,
    /// A counter with a warning, or a value that is stuck or unreadable.
    Warning,
    /// Data and packets moved.
    Traffic,
    /// Any other activity.
    Plain,
    /// Zeros, and counts that every healthy node has.
    Quiet,
    /// A section's heading.
    Heading,
    /// A host's label.
    Label,
}

/// The analysis of one version of a document.
#[derive(Debug)]
pub struct Document {
    dump: Dump,
    map: SourceMap,
    report: Report,
    /// The changes since an earlier snapshot that the user chose.
    comparison: Option<Report>,
    catalog: Catalog,
    config: Config,
    /// For each section, the port that it is judged with.
    section_ports: Vec<Option<PortId>>,
    /// For a cell, the findings of its port that cite it.
    cited: FxHashMap<usize, Vec<usize>>,
}

impl Document {
    /// Reads and judges the text, which comes in pieces. `baseline` is an earlier snapshot to show changes against.
    pub fn new<'a>(
        text: impl IntoIterator<Item = &'a str>,
        source: &str,
        catalog: &Catalog,
        config: &Config,
        baseline: Option<&Dump>,
    ) -> Self {
        let mut reader = Reader::new(catalog).with_source_map();
        text.into_iter().for_each(|piece| reader.feed(piece.as_bytes()));
        let (dump, map) = reader.finish_mapped(source);
        // Only a full analysis puts changes into words.
        let detail =
            |host: &crate::Host| if host.samples.len() > 1 { Detail::Full } else { Detail::Brief };
        let report = report_of(
            dump.hosts.iter().map(|host| analysis::judge(host, config, detail(host))).collect(),
            dump.problems.clone(),
        );
        let comparison =
            baseline.map(|baseline| analysis::diff(baseline.clone(), dump.clone(), config));
        let section_ports = section_ports(&map, &report);
        let (catalog, config) = (catalog.clone(), config.clone());
        let mut document = Self {
            dump,
            map,
            report,
            comparison,
            catalog,
            config,
            section_ports,
            cited: FxHashMap::default(),
        };
        document.cited = document.find_cited();
        document
    }

    /// What was read.
    pub fn dump(&self) -> &Dump {
        &self.dump
    }

    /// The report with all its text.
    pub fn full_report(&self) -> Report {
        analysis::analyze(&self.dump, &self.config)
    }

    /// What Drop Port 1 would remove.
    pub fn droppable(&self) -> Droppable {
        drop_port::find(&self.dump, &self.map, &self.config)
    }

    /// The colours of these lines, in order and without overlap.
    pub fn tones(&self, lines: Range<u32>) -> Vec<(Span, Tone)> {
        let mut tones = Vec::new();
        for id in self.cells_on(lines.clone()) {
            let (cell, tone) = (&self.map.cells[id], self.tone(id));
            tones.extend([(cell.name, tone), (cell.value, tone)]);
        }
        let headings = self.map.sections.iter().filter(|section| section.heading.is_some());
        tones.extend(headings.map(|section| (section.start, Tone::Heading)));
        tones.extend(self.map.labels.iter().map(|&label| (label, Tone::Label)));
        tones.retain(|(span, _)| lines.contains(&span.line) && span.start < span.end);
        tones.sort_by_key(|&(span, _)| span);
        tones.dedup_by(|(later, _), (earlier, _)| {
            later.line == earlier.line && later.start < earlier.end
        });
        tones
    }

    /// Human units and changes, to show after the values on these lines.
    pub fn hints(&self, lines: Range<u32>) -> Vec<(Span, String)> {
        let hint = |id: usize| {
            let cell = &self.map.cells[id];
            let reading = cell.reading()?;
            let change = self.change(cell).map(|change| format!("Δ {}", change.meaning));
            // Counts of interrupts in billions would bury the few figures that matter.
            let is_traffic = cell.counter.kind() == Some(Kind::Traffic);
            let is_telling =
                is_traffic || reading.quality == Quality::Saturated || self.is_timed(cell);
            let text =
                change.or_else(|| self.scale(cell).meaning(reading).filter(|_| is_telling))?;
            // Between columns, a hint would push them out of line.
            Some(match &self.map.cells[self.cells_on(cell.value.line..cell.value.line + 1)] {
                [_, .., last] => (last.value, format!("{}: {text}", cell.counter.name)),
                _ => (cell.value, text),
            })
        };
        self.cells_on(lines).filter_map(hint).collect()
    }

    /// Where a port's counter stands, or else its section. `port` is a label such as `hfi1_0:1`.
    pub fn locate(&self, host: &str, port: &str, counter: Option<&str>) -> Option<Span> {
        let is_wanted = |section: usize| {
            self.section_ports[section].is_some_and(|id| {
                (self.report.hosts[id.0].host == host || self.report.hosts.len() == 1)
                    && self.port(id).inner.label == port
            })
        };
        let cell =
            self.map.cells.iter().rfind(|cell| {
                Some(cell.counter.name.as_str()) == counter && is_wanted(cell.section)
            });
        let section = || {
            (0..self.map.sections.len())
                .rfind(|&section| is_wanted(section))
                .map(|section| self.map.sections[section].start)
        };
        cell.map(|cell| cell.name).or_else(section)
    }

    fn cells_on(&self, lines: Range<u32>) -> Range<usize> {
        let cells = &self.map.cells;
        cells.partition_point(|cell| cell.value.line < lines.start)
            ..cells.partition_point(|cell| cell.name.line < lines.end)
    }

    fn port(&self, id: PortId) -> &PortReport {
        fleet::port(&self.report, id)
    }

    fn port_of(&self, cell: &Cell) -> Option<&PortReport> {
        self.section_ports[cell.section].map(|id| self.port(id))
    }

    fn findings(&self, cell: usize) -> impl Iterator<Item = &Finding> {
        let port = self.port_of(&self.map.cells[cell]);
        self.cited
            .get(&cell)
            .into_iter()
            .flatten()
            .filter_map(move |&finding| port?.findings.get(finding))
    }

    fn scale(&self, cell: &Cell) -> Scale<'_> {
        let port = self.port_of(cell);
        let profile = self.catalog.profile(port.map_or(Hardware::Hfi1, |port| port.hardware));
        Scale {
            profile,
            rate_gbps: port.and_then(|port| port.inner.link.data_rate_gbps()).or(profile.rate_gbps),
        }
    }

    fn is_timed(&self, cell: &Cell) -> bool {
        let scale = self.scale(cell);
        cell.counter.name == "DcGoodLTP"
            || cell.counter.kind() == Some(Kind::Congestion)
                && scale.profile.seconds_per(cell.counter.unit(), scale.rate_gbps).is_some()
    }

    fn tone(&self, id: usize) -> Tone {
        let cell = &self.map.cells[id];
        let severity = self.findings(id).map(|finding| finding.severity).max();
        let is_repeat = || {
            cell.counter.name.starts_with("RcvHdrOvr")
                && self.port_of(cell).is_some_and(|port| !port.inner.owns_unit)
        };
        match (cell.reading(), cell.counter.kind(), severity) {
            (_, _, Some(Severity::Error)) => Tone::Error,
            (Some(reading), ..) if reading.quality == Quality::Unreadable => Tone::Warning,
            (Some(reading), Some(Kind::Error | Kind::FatalHwError), _)
                if reading.raw > 0 && !is_repeat() =>
            {
                Tone::Error
            }
            (_, _, Some(Severity::Warning)) => Tone::Warning,
            (Some(reading), ..) if reading.raw == 0 => Tone::Quiet,
            (_, Some(Kind::Routine | Kind::Error), None) => Tone::Quiet,
            (_, Some(Kind::Traffic), _) => Tone::Traffic,
            _ => Tone::Plain,
        }
    }

    /// The cell's change against the baseline or, in the last of several snapshots, since the first.
    fn change(&self, cell: &Cell) -> Option<&Change> {
        let place = self.map.place(cell)?;
        let (own, samples) = (&self.report.hosts[place.host], &self.dump.hosts[place.host].samples);
        if place.sample + 1 != samples.len() || samples[place.sample].interval_s.is_some() {
            return None;
        }
        let host = match &self.comparison {
            Some(comparison) => comparison.hosts.iter().find(|host| host.host == own.host)?,
            None => own,
        };
        let changes = match (self.port_of(cell), &host.ports[..]) {
            (None, _) => &host.driver_changes,
            (Some(_), [only]) if own.ports.len() == 1 => &only.changes,
            (Some(port), ports) => {
                &ports.iter().find(|other| other.inner.label == port.inner.label)?.changes
            }
        };
        changes.as_ref()?.iter().find(|change| change.counter == cell.counter.name)
    }

    /// Each finding goes on the last cell of each counter that it cites; one from totals, not on a watch's changes.
    fn find_cited(&self) -> FxHashMap<usize, Vec<usize>> {
        let mut wanted: FxHashMap<PortId, Vec<(usize, Basis, &str)>> = FxHashMap::default();
        for (id, port) in fleet::ports(&self.report) {
            for (place, finding) in port.findings.iter().enumerate() {
                wanted.entry(id).or_default().extend(
                    finding.counters.iter().map(|name| (place, finding.basis, name.as_str())),
                );
            }
        }
        let mut cited: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for (id, cell) in self.map.cells.iter().enumerate().rev() {
            let Some(wanted) =
                self.section_ports[cell.section].and_then(|port| wanted.get_mut(&port))
            else {
                continue;
            };
            let is_total = || {
                self.map.place(cell).is_some_and(|place| {
                    self.dump.hosts[place.host].samples[place.sample].interval_s.is_none()
                })
            };
            for (finding, ..) in wanted.extract_if(.., |&mut (_, basis, name)| {
                name == cell.counter.name && (basis == Basis::Interval || is_total())
            }) {
                cited.entry(id).or_default().push(finding);
            }
        }
        cited
    }
}

/// A port's section goes with that port, and a unit's with the port that owns the unit.
fn section_ports(map: &SourceMap, report: &Report) -> Vec<Option<PortId>> {
    let mut ids = FxHashMap::default();
    for (id, port) in fleet::ports(report) {
        ids.insert((id.0, port.inner.device_key.as_str(), Some(port.port)), id);
        if port.inner.owns_unit {
            ids.insert((id.0, port.inner.device_key.as_str(), None), id);
        }
    }
    let id_of = |place: &crate::read::Place| {
        ids.get(&(place.host, place.device.as_deref()?, place.port)).copied()
    };
    map.sections.iter().map(|section| id_of(section.place.as_ref()?)).collect()
}
