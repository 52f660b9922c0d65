//! Folds. Runs of zeros are regions, so that "fold all regions" leaves only what counted.

use tower_lsp_server::ls_types::{FoldingRange, FoldingRangeKind};

use crate::snapshot::{Answer, Snapshot};

pub(crate) fn of(snapshot: &Snapshot) -> Answer<Vec<FoldingRange>> {
    // The tree knows the tool's own text. The engine knows it under any wrapper, and the other
    // tools too.
    let mut folds = by_tree(snapshot)?;
    for found in snapshot.analysis()?.folds() {
        let kind = if found.is_zeros { Some(FoldingRangeKind::Region) } else { None };
        folds.push(fold(*found.lines.start(), *found.lines.end(), kind));
    }
    folds.retain(|fold| fold.start_line < fold.end_line);
    folds.sort_by_key(|fold| fold.start_line);
    folds.dedup_by_key(|fold| fold.start_line);
    Ok(folds)
}

fn by_tree(snapshot: &Snapshot) -> Answer<Vec<FoldingRange>> {
    let root = snapshot.tree()?.root_node();
    let line_of =
        |byte: usize| snapshot.text.byte_to_line(byte.min(snapshot.text.len_bytes())) as u32;
    let mut folds = Vec::new();
    for node in root.named_children(&mut root.walk()) {
        let (last_kind, kind) = match node.kind() {
            "header" => ("field", Some(FoldingRangeKind::Comment)),
            "section" => ("row", None),
            _ => continue,
        };
        // Prose after the last row is no part of the section.
        let mut cursor = node.walk();
        let rows = node.named_children(&mut cursor).filter(|child| child.kind() == last_kind);
        if let Some(last) = rows.last() {
            folds.push(fold(line_of(node.start_byte()), line_of(last.start_byte()), kind));
        }
    }
    Ok(folds)
}

fn fold(start_line: u32, end_line: u32, kind: Option<FoldingRangeKind>) -> FoldingRange {
    FoldingRange { start_line, end_line, kind, ..Default::default() }
}
