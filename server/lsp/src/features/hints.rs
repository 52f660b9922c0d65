//! What the editor writes between the lines: human units and changes after values, and a verdict above each port.

use hfilens_engine::internal::Hint;
use tower_lsp_server::ls_types::{CodeLens, Command, InlayHint, Range};

use crate::snapshot::{Answer, Snapshot};
use crate::{command_ids, from_proto, to_proto};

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

pub(crate) fn lenses(snapshot: &Snapshot) -> Answer<Vec<CodeLens>> {
    let lens = |(heading, verdict): (_, String)| {
        // VS Code would draw `$(name)` in a host's name as an icon.
        let command = Command::new(
            verdict.replace("$(", "$ ("),
            command_ids::ANALYZE.into(),
            Some(vec![snapshot.uri.as_str().into()]),
        );
        CodeLens {
            range: to_proto::range(&snapshot.text, heading),
            command: Some(command),
            data: None,
        }
    };
    Ok(snapshot.analysis()?.port_verdicts().into_iter().map(lens).collect())
}
