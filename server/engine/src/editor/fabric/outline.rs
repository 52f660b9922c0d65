//! The text by switch: its outline, what folds, and the verdict above each switch that needs a look.

use std::ops::{Range, RangeInclusive};

use hfilens_base::text::plural;
use itertools::Itertools;

use super::text::FabricText;
use crate::editor::symbol::Symbol;
use crate::read::Span;
use crate::report::{Mark, cable_verdict};
use crate::verdict::{CableReport, Status};

/// The lines of one switch or one adapter, with nothing else between them.
pub(super) struct Node {
    pub(super) name: String,
    /// Its heading, or else its first port.
    pub(super) start: Span,
    last_line: u32,
    is_switch: bool,
    /// Indexes into the marks.
    marks: Range<usize>,
}

impl<'a> FabricText<'a> {
    /// In the order of the text.
    pub(super) fn nodes(self) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut last_owner = None;
        for (id, mark) in self.marks.ports.iter().enumerate() {
            let Some(port) = self.port(id) else { continue };
            let owner = Some((mark.sweep_line, mark.heading, port.id.guid()));
            if owner == last_owner
                && let Some(node) = nodes.last_mut()
            {
                node.marks.end = id + 1;
                node.last_line = mark.last_line;
                continue;
            }
            last_owner = owner;
            // A heading that several nodes stand under is the first one's.
            let is_free =
                |heading: &Span| nodes.last().is_none_or(|last| last.last_line < heading.line);
            let start = mark.heading.filter(is_free).unwrap_or(mark.own);
            nodes.push(Node {
                name: port.node_label(),
                start,
                last_line: mark.last_line,
                is_switch: port.is_switch(),
                marks: id..id + 1,
            });
        }
        nodes
    }

    fn cables_of(self, node: &Node) -> Vec<&'a CableReport> {
        let indexes = node.marks.clone().filter_map(|mark| self.cable_index(mark)).unique();
        indexes.map(|index| &self.report.cables[index]).collect()
    }

    /// `1 of 10 cables needs action`.
    pub(super) fn node_verdict(self, node: &Node) -> String {
        let cables = self.cables_of(node);
        let all = plural(cables.len(), "cable");
        match (&cables[..], cables.iter().filter(|cable| cable.needs_hands()).count()) {
            ([], _) => "no cable is known".into(),
            ([only], _) if !node.is_switch => cable_verdict(only),
            (_, 0) => all,
            (_, 1) => format!("1 of {all} needs action"),
            (_, bad) => format!("{bad} of {all} need action"),
        }
    }

    /// Each switch with its cables. Where a tool lists its adapters together, they are one entry.
    pub(in crate::editor) fn outline(self) -> Vec<Symbol> {
        let nodes = self.nodes();
        let sweep_line = |node: &Node| self.marks.ports[node.marks.start].sweep_line;
        let mut sweeps = Vec::new();
        for of_sweep in nodes.chunk_by(|a, b| sweep_line(a) == sweep_line(b)) {
            let mut symbols = Vec::new();
            for run in of_sweep.chunk_by(|a, b| !a.is_switch && !b.is_switch) {
                let own = run.iter().map(|node| self.symbol_of(node)).collect_vec();
                match own.len() {
                    1 => symbols.extend(own),
                    count => symbols.push(around(plural(count, "adapter"), own)),
                }
            }
            let tool = self.marks.ports[of_sweep[0].marks.start].tool;
            sweeps.push(around(tool.command().into(), symbols));
        }
        match sweeps.len() {
            1 => sweeps.remove(0).children,
            _ => sweeps,
        }
    }

    fn symbol_of(self, node: &Node) -> Symbol {
        let mut children = Vec::new();
        if node.is_switch {
            children.extend(node.marks.clone().filter_map(|id| self.symbol_of_port(id)));
        }
        let (name, detail) = (node.name.clone(), self.node_verdict(node));
        Symbol { name, detail, start: node.start, last_line: node.last_line, children }
    }

    /// `None` for a port with no cable.
    fn symbol_of_port(self, id: usize) -> Option<Symbol> {
        let (cable, mark) = (self.cable(id)?, &self.marks.ports[id]);
        let mut name = format!("port {}", mark.port.number);
        if let Some(far) = self.far_port(id) {
            name += &format!(" to {}", far.label());
        }
        let detail = if cable.findings.is_empty() { String::new() } else { cable_verdict(cable) };
        Some(Symbol {
            name,
            detail,
            start: mark.own,
            last_line: mark.last_line,
            children: Vec::new(),
        })
    }

    pub(in crate::editor) fn folds(self) -> Vec<RangeInclusive<u32>> {
        self.nodes().iter().map(|node| node.start.line..=node.last_line).collect()
    }

    /// Sound switches get none: a fabric has hundreds.
    pub(in crate::editor) fn switch_verdicts(self) -> Vec<(Span, String)> {
        let mut verdicts = Vec::new();
        for node in self.nodes().iter().filter(|node| node.is_switch && node.marks.len() > 1) {
            let bad = self.cables_of(node).into_iter().filter(|cable| cable.needs_hands());
            if let Some(worst @ (Status::Warning | Status::Error)) =
                bad.map(|cable| cable.status).max()
            {
                let symbol = Mark::from(worst).symbol();
                let text = format!("{symbol}{}: {}", node.name, self.node_verdict(node));
                verdicts.push((node.start, text));
            }
        }
        verdicts
    }
}

/// `children` is not empty.
fn around(name: String, children: Vec<Symbol>) -> Symbol {
    let (start, last_line) = (children[0].start, children[children.len() - 1].last_line);
    Symbol { name, detail: String::new(), start, last_line, children }
}
