//! Hosts, sections and switches, with their verdicts.

use hfilens_engine::internal::{Span, Symbol};
use ropey::Rope;
use tower_lsp_server::ls_types::{
    DocumentSymbol, DocumentSymbolResponse, Location, SymbolInformation, SymbolKind, Uri,
};

use crate::snapshot::{Answer, Snapshot};
use crate::to_proto;

pub(crate) fn of(snapshot: &Snapshot) -> Answer<DocumentSymbolResponse> {
    let outline = snapshot.analysis()?.outline();
    let symbols = outline.into_iter().map(|symbol| convert(&snapshot.text, symbol));
    if snapshot.context.abilities.has_nested_symbols {
        return Ok(DocumentSymbolResponse::Nested(symbols.collect()));
    }
    let mut list = Vec::new();
    for symbol in symbols {
        add_flat(&snapshot.uri, &symbol, None, &mut list);
    }
    Ok(DocumentSymbolResponse::Flat(list))
}

fn add_flat(
    uri: &Uri,
    symbol: &DocumentSymbol,
    container: Option<&str>,
    list: &mut Vec<SymbolInformation>,
) {
    list.push(flat(uri, symbol, container));
    for child in symbol.children.iter().flatten() {
        add_flat(uri, child, Some(&symbol.name), list);
    }
}

#[allow(deprecated, reason = "the field must be given")]
fn flat(uri: &Uri, symbol: &DocumentSymbol, container: Option<&str>) -> SymbolInformation {
    SymbolInformation {
        name: symbol.name.clone(),
        kind: symbol.kind,
        location: Location::new(uri.clone(), symbol.range),
        container_name: container.map(str::to_owned),
        tags: None,
        deprecated: None,
    }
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
