//! Expanding the selection: value, cell, row, section, document.

use ropey::Rope;
use tower_lsp_server::ls_types::{Position, Range, SelectionRange};
use tree_sitter::Tree;

use crate::snapshot::{Answer, Snapshot};
use crate::{from_proto, to_proto};

pub(crate) fn at(snapshot: &Snapshot, positions: &[Position]) -> Answer<Vec<SelectionRange>> {
    let tree = snapshot.tree()?;
    Ok(positions.iter().map(|&position| around(&snapshot.text, tree, position)).collect())
}

fn around(text: &Rope, tree: &Tree, position: Position) -> SelectionRange {
    let byte = from_proto::byte(text, position);
    let mut inside_out = Vec::new();
    let mut next = tree.root_node().named_descendant_for_byte_range(byte, byte);
    while let Some(node) = next {
        if (node.start_byte()..=node.end_byte()).contains(&byte) {
            inside_out.push(node.byte_range());
        }
        next = node.parent();
    }
    inside_out.dedup();

    let mut selection = None;
    for bytes in inside_out.into_iter().rev() {
        let start = to_proto::position_of_byte(text, bytes.start);
        let end = to_proto::position_of_byte(text, bytes.end);
        let parent = selection.map(Box::new);
        selection = Some(SelectionRange { range: Range::new(start, end), parent });
    }
    selection.unwrap_or(SelectionRange { range: Range::new(position, position), parent: None })
}
