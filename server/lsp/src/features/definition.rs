//! Go to Definition, which on a cable goes to its other end.

use tower_lsp_server::ls_types::{GotoDefinitionResponse, Location, Position};

use crate::snapshot::{Answer, Snapshot};
use crate::to_proto;

/// An empty list where the line is of no cable, or the other end has no line of its own.
pub(crate) fn at(snapshot: &Snapshot, position: Position) -> Answer<GotoDefinitionResponse> {
    let far_end = snapshot.analysis()?.far_end(position.line);
    let location =
        |span| Location::new(snapshot.uri.clone(), to_proto::range(&snapshot.text, span));
    Ok(GotoDefinitionResponse::Array(far_end.map(location).into_iter().collect()))
}
