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
    // An earlier snapshot may be of any size.
    let is_quick =
        snapshot.text.len_bytes() <= QUICK_BYTES && snapshot.context.comparison.is_none();
    let analysis = if is_quick { snapshot.analysis().ok() } else { snapshot.finished_analysis() };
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
