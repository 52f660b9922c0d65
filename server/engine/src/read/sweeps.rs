//! The output of fabric tools, while it is being read.

use std::sync::Arc;

use jiff::Timestamp;

use super::fabric_marks::{PortCell, PortMark};
use super::log::Log;
use super::names::{NameId, Names};
use super::span::Span;
use super::value::Value;
use crate::model::{GrowingValues, Mention, NodeName, Readings, Sighting, Sweep, SweepTool};

/// One stream's.
#[derive(Debug, Default)]
pub(super) struct Sweeps {
    pub(super) drafts: Vec<Draft>,
    /// Rows may still be added to the last.
    is_open: bool,
    pub(super) node_names: Vec<NodeName>,
}

#[derive(Debug)]
pub(super) struct Draft {
    pub(super) sweep: Sweep,
    /// It was asked for only a part of the fabric, so nothing is missing from it.
    pub(super) is_partial: bool,
    /// Its last line has come, where the tool has one.
    pub(super) has_ended: bool,
    /// Some line of it could not be read, or some port did not answer.
    pub(super) has_holes: bool,
    /// The node whose ports follow, and where its heading names it.
    pub(super) node: Option<Mention>,
    pub(super) heading: Option<Span>,
    /// ibnetdiscover: the chip of the node that comes next.
    pub(super) model: Option<u32>,
    /// opareport: how many links it says that it lists.
    pub(super) promised_links: Option<usize>,
    /// How many ports (ibqueryerrors) or links (opareport) its footer says that it found fault with.
    pub(super) promised_faults: usize,
    /// ibqueryerrors: how many of its rows are a switch's total, and so no port.
    pub(super) totals: usize,
    /// ibqueryerrors: the counters that it leaves out although they are not zero.
    pub(super) hidden: Vec<NameId>,
    /// opaextractperf2: the names of its columns, in lower case.
    pub(super) columns: Arc<[String]>,
    /// The editor's mark for the last sighting.
    mark: Option<usize>,
}

/// Where a port's first line names things.
#[derive(Clone, Copy, Default)]
pub(super) struct Spans {
    pub(super) own: Span,
    pub(super) far: Option<Span>,
    pub(super) link: Option<Span>,
}

/// A port's counters, as they come.
#[derive(Debug, Default)]
pub(super) struct Counts {
    ids: Vec<NameId>,
    values: GrowingValues,
}

impl Sweeps {
    pub(super) fn begin(&mut self, draft: Draft) -> &mut Draft {
        self.is_open = true;
        self.drafts.push_mut(draft)
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
    }

    pub(super) fn open(&mut self) -> Option<&mut Draft> {
        if self.is_open { self.drafts.last_mut() } else { None }
    }

    pub(super) fn open_of(&mut self, tool: SweepTool) -> Option<&mut Draft> {
        self.open().filter(|draft| draft.sweep.tool == tool)
    }
}

impl Draft {
    /// `line` counts from 1.
    pub(super) fn new(tool: SweepTool, line: usize, collected: Option<Timestamp>) -> Self {
        let sweep = Sweep {
            tool,
            stream: 0,
            line,
            collected,
            printed: None,
            sightings: Vec::new(),
            is_whole: false,
            checked: None,
            omitted: Readings::default(),
            remarks: Vec::new(),
        };
        Self {
            sweep,
            is_partial: false,
            has_ended: false,
            has_holes: false,
            node: None,
            heading: None,
            model: None,
            promised_links: None,
            promised_faults: 0,
            totals: 0,
            hidden: Vec::new(),
            columns: Arc::default(),
            mark: None,
        }
    }

    /// Whether the port is the first one again, as it is where one output follows another.
    pub(super) fn began_with(&self, port: &Mention) -> bool {
        let [first, _, ..] = &self.sweep.sightings[..] else { return false };
        (first.port.guid(), first.port.number) == (port.guid(), port.number)
    }

    pub(super) fn add(&mut self, mut sighting: Sighting, spans: Spans, log: &mut Log) {
        log.count_sighting();
        sighting.line = spans.own.line + 1;
        if let Some(marks) = &mut log.marks {
            self.mark = Some(marks.fabric.ports.len());
            marks.fabric.ports.push(PortMark {
                port: sighting.port.clone(),
                tool: self.sweep.tool,
                sweep_line: self.sweep.line,
                heading: self.heading,
                own: spans.own,
                far: spans.far,
                link: spans.link,
                last_line: spans.own.line,
            });
        }
        self.sweep.sightings.push(sighting);
    }

    pub(super) fn last(&mut self) -> Option<&mut Sighting> {
        self.sweep.sightings.last_mut()
    }

    /// The editor's mark for the last sighting, which now reaches to the line being read.
    pub(super) fn extend_mark<'l>(&self, log: &'l mut Log) -> Option<&'l mut PortMark> {
        let mark = &mut log.marks.as_mut()?.fabric.ports[self.mark?];
        mark.last_line = (log.at.line + log.at.breaks.len()) as u32;
        Some(mark)
    }

    /// Lets the editor explain a counter of the last sighting.
    pub(super) fn mark_cell(&self, cell: CellText, names: &Names, log: &mut Log) {
        self.extend_mark(log);
        if let (Some(marks), Some(mark)) = (&mut log.marks, self.mark) {
            let CellText { id, name, value, count } = cell;
            let counter = names.get(id).counter.clone();
            marks.fabric.cells.push(PortCell { mark, name, value, counter, count });
        }
    }
}

/// A counter, where its name and its value stand, and its value if it is a count.
pub(super) struct CellText {
    pub(super) id: NameId,
    pub(super) name: Span,
    pub(super) value: Span,
    pub(super) count: Option<Value>,
}

impl Counts {
    pub(super) fn push(&mut self, id: NameId, value: Value, names: &Names) {
        self.ids.push(names.get(id).canonical);
        self.values.push(value.raw, value.quality);
    }

    pub(super) fn finish(self, names: &mut Names) -> Readings {
        Readings { counters: names.list(self.ids), values: self.values.finish() }
    }
}
