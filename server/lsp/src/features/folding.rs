//! Folds. Runs of zeros are regions, so that "fold all regions" leaves only what counted.

use tower_lsp_server::ls_types::{FoldingRange, FoldingRangeKind};

use crate::snapshot::Snapshot;

pub(crate) fn of(snapshot: &Snapshot) -> Vec<FoldingRange> {
    let fold = |start_line, end_line, kind| FoldingRange {
        start_line,
        end_line,
        kind,
        ..Default::default()
    };
    let root = snapshot.tree().root_node();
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
        let last =
            node.named_children(&mut node.walk()).filter(|child| child.kind() == last_kind).last();
        folds.extend(
            last.map(|last| fold(line_of(node.start_byte()), line_of(last.start_byte()), kind)),
        );
    }
    // The tree knows the tool's own text. The engine knows it under any wrapper, and the other tools too.
    let by_engine = snapshot.analysis().folds().into_iter();
    folds.extend(by_engine.map(|found| {
        fold(
            *found.lines.start(),
            *found.lines.end(),
            found.is_zeros.then_some(FoldingRangeKind::Region),
        )
    }));
    folds.retain(|fold| fold.start_line < fold.end_line);
    folds.sort_by_key(|fold| fold.start_line);
    folds.dedup_by_key(|fold| fold.start_line);
    folds
}
