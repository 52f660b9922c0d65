//! The way from each line of a fabric tool's output to its port, its cable and the cable's other end.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::model::{Fabric, Guid, Subnet, SweptPort};
use crate::read::{FabricMarks, PortCell, PortMark, Span};
use crate::verdict::{CableEnd, CableReport, Report};
use crate::window::End;

/// The same for a port in a survey and in a report.
#[derive(Debug, PartialEq, Eq, Hash)]
struct PortKey {
    guid: Option<Guid>,
    /// Only where there is no GUID.
    lid: Option<u32>,
    number: Option<u32>,
}

impl PortKey {
    fn new(guid: Option<Guid>, lid: Option<u32>, number: Option<u32>) -> Self {
        Self { guid, lid: if guid.is_none() { lid } else { None }, number }
    }

    fn of_port(port: &SweptPort) -> Self {
        Self::new(port.id.guid(), port.id.lid, Some(port.id.number))
    }

    fn of_end(end: &CableEnd) -> Self {
        Self::new(end.guid, end.lid, end.port)
    }
}

/// Indexes of one of the fabric's subnets, and of a port in its latest survey.
#[derive(Clone, Copy, Debug)]
struct PortIndex {
    subnet: usize,
    port: usize,
}

/// Made once for each version of a text.
#[derive(Debug, Default)]
pub(in crate::editor) struct Cabling {
    /// One for each mark.
    ports: Vec<Option<PortIndex>>,
    /// The marks of each port, in the order of the text.
    marks: FxHashMap<PortKey, Vec<usize>>,
    /// An index into the report's cables.
    cables: FxHashMap<PortKey, usize>,
}

#[derive(Clone, Copy)]
pub(in crate::editor) struct FabricText<'a> {
    pub(in crate::editor) marks: &'a FabricMarks,
    pub(in crate::editor) cabling: &'a Cabling,
    pub(in crate::editor) fabric: &'a Fabric,
    /// That of `fabric`.
    pub(in crate::editor) report: &'a Report,
}

pub(super) fn is_same_port(end: &CableEnd, port: &SweptPort) -> bool {
    PortKey::of_end(end) == PortKey::of_port(port)
}

impl Cabling {
    /// `report` is that of `fabric`.
    pub(in crate::editor) fn of(marks: &FabricMarks, fabric: &Fabric, report: &Report) -> Self {
        let mut cabling = Self::default();
        let mut guidless = FxHashMap::default();
        for (index, subnet) in fabric.subnets.iter().enumerate() {
            for (place, port) in subnet.now.ports.iter().enumerate() {
                if port.id.guid().is_none() {
                    guidless.insert(
                        (port.id.lid, port.id.number),
                        PortIndex { subnet: index, port: place },
                    );
                }
            }
        }
        for (id, PortMark { port, .. }) in marks.ports.iter().enumerate() {
            let found = match port.guid() {
                Some(_) => fabric.subnets.iter().enumerate().find_map(|(index, subnet)| {
                    Some(PortIndex { subnet: index, port: subnet.now.find(port)? })
                }),
                None => guidless.get(&(port.lid, port.number)).copied(),
            };
            if let Some(index) = found {
                let key = PortKey::of_port(&fabric.subnets[index.subnet].now.ports[index.port]);
                cabling.marks.entry(key).or_default().push(id);
            }
            cabling.ports.push(found);
        }
        for (index, cable) in report.cables.iter().enumerate() {
            for end in &cable.ends {
                // A port that has lost one cable and got another has the new one, which is first.
                cabling.cables.entry(PortKey::of_end(end)).or_insert(index);
            }
        }
        cabling
    }
}

impl<'a> FabricText<'a> {
    pub(super) fn subnet(self, mark: usize) -> Option<&'a Subnet> {
        Some(&self.fabric.subnets[self.cabling.ports[mark]?.subnet])
    }

    pub(super) fn port(self, mark: usize) -> Option<&'a SweptPort> {
        Some(&self.subnet(mark)?.now.ports[self.cabling.ports[mark]?.port])
    }

    pub(super) fn far_port(self, mark: usize) -> Option<&'a SweptPort> {
        self.subnet(mark)?.now.far_of(self.port(mark)?)
    }

    /// The port, with what it was in an earlier sweep.
    pub(super) fn end(self, mark: usize) -> Option<End<'a>> {
        let (port, before) = (self.port(mark)?, self.subnet(mark)?.before.as_ref());
        let earlier = before.and_then(|before| Some(&before.ports[before.find(&port.id)?]));
        Some(End { port, earlier })
    }

    pub(super) fn cable_index(self, mark: usize) -> Option<usize> {
        self.cabling.cables.get(&PortKey::of_port(self.port(mark)?)).copied()
    }

    pub(super) fn cable(self, mark: usize) -> Option<&'a CableReport> {
        Some(&self.report.cables[self.cable_index(mark)?])
    }

    pub(super) fn marks_of(self, end: &CableEnd) -> &'a [usize] {
        self.cabling.marks.get(&PortKey::of_end(end)).map_or(&[], Vec::as_slice)
    }

    /// The indexes of the marks that start on these lines.
    pub(super) fn marks_on(self, lines: &Range<u32>) -> Range<usize> {
        let first_from = |line| self.marks.ports.partition_point(|mark| mark.own.line < line);
        first_from(lines.start)..first_from(lines.end).max(first_from(lines.start))
    }

    /// The mark that has this line among its own.
    pub(super) fn mark_at(self, line: u32) -> Option<usize> {
        let last = self.marks_on(&(0..line.saturating_add(1))).next_back()?;
        let mark = &self.marks.ports[last];
        if line <= mark.last_line.max(mark.own.line) { Some(last) } else { None }
    }

    pub(super) fn cells_on(self, lines: &Range<u32>) -> &'a [PortCell] {
        let cells = &self.marks.cells;
        let start = cells.partition_point(|cell| cell.value.line < lines.start);
        &cells[start..cells.partition_point(|cell| cell.name.line < lines.end).max(start)]
    }

    pub(super) fn cells_of(self, mark: usize) -> impl Iterator<Item = &'a PortCell> {
        let PortMark { own, last_line, .. } = self.marks.ports[mark];
        self.cells_on(&(own.line..last_line + 1)).iter().filter(move |cell| cell.mark == mark)
    }

    /// Where a host's port has a line of its own. `port` is a label such as `hfi1_0:1`.
    pub(in crate::editor) fn locate(self, host: &str, port: &str) -> Option<Span> {
        let label = format!("{host} {port}");
        let is_wanted = |&mark: &usize| self.port(mark).is_some_and(|port| port.label() == label);
        Some(self.marks.ports[(0..self.marks.ports.len()).find(is_wanted)?].own)
    }

    /// Where the other end of the cable on this line has a line of its own: in the same tool's
    /// output if it can be.
    pub(in crate::editor) fn far_end(self, line: u32) -> Option<Span> {
        let mark = self.mark_at(line)?;
        let marks = self.cabling.marks.get(&PortKey::of_port(self.far_port(mark)?))?;
        let sweep_line = self.marks.ports[mark].sweep_line;
        let best = marks
            .iter()
            .map(|&far| &self.marks.ports[far])
            .min_by_key(|far| far.sweep_line.abs_diff(sweep_line));
        Some(best?.own)
    }
}
