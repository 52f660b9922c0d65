//! Human units and changes, after the values.

use hfilens_engine::internal::Hint;
use tower_lsp_server::ls_types::{InlayHint, Range};

use crate::snapshot::{Answer, Snapshot};
use crate::{from_proto, to_proto};

pub(crate) fn inlay(snapshot: &Snapshot, range: Range) -> Answer<Vec<InlayHint>> {
    let hint = |hint: Hint| InlayHint {
        position: to_proto::range(&snapshot.text, hint.after).end,
        label: hint.label.into(),
        padding_left: Some(true),
        padding_right: None,
        kind: None,
        text_edits: None,
        tooltip: hint.in_full.map(Into::into),
        data: None,
    };
    Ok(snapshot.analysis()?.hints(from_proto::lines(range)).into_iter().map(hint).collect())
}
