//! What a counter, a value or a section means.

use hfilens_engine::Format;
use hfilens_engine::internal::{Document, Span, Terms};
use tower_lsp_server::ls_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position};

use crate::snapshot::{Context, Snapshot};
use crate::{from_proto, to_proto};

/// Up to this size, a whole analysis takes about a millisecond.
const QUICK_BYTES: usize = 256 << 10;

pub(crate) fn at(snapshot: &Snapshot, position: Position) -> Option<Hover> {
    let column = from_proto::column(&snapshot.text, position);
    let (format, kind) = if snapshot.context.abilities.has_markdown {
        (Format::Markdown, MarkupKind::Markdown)
    } else {
        (Format::Text, MarkupKind::PlainText)
    };
    let analysis = match snapshot.finished_analysis() {
        None if is_quick(snapshot) => snapshot.analysis().ok(),
        finished => finished,
    };
    let (span, value) = match analysis {
        Some(analysis) => analysis.hover(position.line, column, format)?,
        // The analysis is still running, so the line is read alone.
        None => {
            let line = from_proto::line(&snapshot.text, position.line)?;
            let Context { catalog, config, .. } = &snapshot.context;
            let alone = Document::new(line.chunks().chain(["\n"]), "", Terms::new(catalog, config));
            alone.hover_without_findings(column, format)?
        }
    };
    let range = to_proto::range(&snapshot.text, Span { line: position.line, ..span });
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value }),
        range: Some(range),
    })
}

/// Earlier snapshots may be of any size, and may have yet to be read.
fn is_quick(snapshot: &Snapshot) -> bool {
    let Context { comparison, history, .. } = &snapshot.context;
    snapshot.text.len_bytes() <= QUICK_BYTES && comparison.is_none() && history.is_empty()
}
