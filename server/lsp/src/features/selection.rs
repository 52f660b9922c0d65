//! Expanding the selection: value, cell, row, section, document.

use tower_lsp_server::ls_types::{Position, Range, SelectionRange};

use crate::snapshot::Snapshot;
use crate::{from_proto, to_proto};

pub(crate) fn at(snapshot: &Snapshot, position: Position) -> SelectionRange {
    let byte = from_proto::byte(&snapshot.text, position);
    let innermost = snapshot.tree().root_node().named_descendant_for_byte_range(byte, byte);
    let nodes =
        std::iter::successors(innermost, |node| node.parent()).map(|node| node.byte_range());
    let mut ranges: Vec<_> =
        nodes.filter(|bytes| bytes.start <= byte && byte <= bytes.end).collect();
    ranges.dedup();
    let nest = |parent: Option<SelectionRange>, bytes: std::ops::Range<usize>| {
        let [start, end] =
            [bytes.start, bytes.end].map(|byte| to_proto::position_of_byte(&snapshot.text, byte));
        Some(SelectionRange { range: Range::new(start, end), parent: parent.map(Box::new) })
    };
    ranges
        .into_iter()
        .rev()
        .fold(None, nest)
        .unwrap_or(SelectionRange { range: Range::new(position, position), parent: None })
}
