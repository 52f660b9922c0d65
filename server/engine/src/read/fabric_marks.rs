//! Where a fabric tool's ports and counters stand in the text. Only the editor asks for it.

use std::sync::Arc;

use super::span::Span;
use super::value::Value;
use crate::catalog::Counter;
use crate::model::{Mention, Reading, SweepTool};

/// Each list is in the order of the text.
#[derive(Debug, Default)]
pub(crate) struct FabricMarks {
    pub(crate) ports: Vec<PortMark>,
    pub(crate) cells: Vec<PortCell>,
}

/// The lines that tell of one port.
#[derive(Debug)]
pub(crate) struct PortMark {
    pub(crate) port: Mention,
    pub(crate) tool: SweepTool,
    /// The first line of its sweep, which tells one tool's output from another's.
    pub(crate) sweep_line: usize,
    /// The node's name in the heading that it stands under.
    pub(crate) heading: Option<Span>,
    /// Where it is named itself.
    pub(crate) own: Span,
    /// Where its own lines name the other end.
    pub(crate) far: Option<Span>,
    /// Its link's width, speed or state.
    pub(crate) link: Option<Span>,
    pub(crate) last_line: u32,
}

/// One of a port's counters.
#[derive(Debug)]
pub(crate) struct PortCell {
    /// An index into the ports.
    pub(crate) mark: usize,
    pub(crate) name: Span,
    pub(crate) value: Span,
    pub(crate) counter: Arc<Counter>,
    /// `None` for what is no count.
    pub(super) count: Option<Value>,
}

impl PortCell {
    pub(crate) fn reading(&self) -> Option<Reading<'_>> {
        let Value { raw, quality } = self.count?;
        Some(Reading { counter: &self.counter, raw, quality })
    }
}
