//! Hosts and sections, with their verdicts.

use hfilens_engine::internal::{Span, Symbol};
use ropey::Rope;
use tower_lsp_server::ls_types::{DocumentSymbol, SymbolKind};

use crate::snapshot::{Answer, Snapshot};
use crate::to_proto;

pub(crate) fn of(snapshot: &Snapshot) -> Answer<Vec<DocumentSymbol>> {
    let symbols = snapshot.analysis()?.outline();
    Ok(symbols.into_iter().map(|symbol| convert(&snapshot.text, symbol)).collect())
}

#[allow(deprecated, reason = "the field must be given")]
fn convert(text: &Rope, symbol: Symbol) -> DocumentSymbol {
    let end = Span { line: symbol.last_line, start: 0, end: u32::MAX };
    DocumentSymbol {
        name: symbol.name,
        detail: Some(symbol.detail),
        kind: if symbol.children.is_empty() {
            SymbolKind::INTERFACE
        } else {
            SymbolKind::NAMESPACE
        },
        range: to_proto::range_between(text, Span { start: 0, ..symbol.start }, end),
        selection_range: to_proto::range(text, symbol.start),
        children: Some(symbol.children.into_iter().map(|child| convert(text, child)).collect()),
        tags: None,
        deprecated: None,
    }
}
