//! Code actions, which are offered anywhere in the file.

use hfilens_engine::internal::Droppable;
use tower_lsp_server::ls_types::{
    CodeAction, CodeActionKind, CodeActionResponse, Command, Range, TextEdit, WorkspaceEdit,
};

use crate::snapshot::{Answer, Snapshot};
use crate::{command_ids, to_proto};

/// `only` is the client's filter of kinds.
pub(crate) fn of(
    snapshot: &Snapshot,
    has_prompts: bool,
    only: Option<&[CodeActionKind]>,
) -> Answer<CodeActionResponse> {
    let action = |title: &str| CodeAction {
        title: title.into(),
        kind: Some(CodeActionKind::REFACTOR),
        ..Default::default()
    };
    let running = |title: &str, command: &str| {
        let command = Some(Command::new(
            title.into(),
            command.into(),
            Some(vec![snapshot.uri.as_str().into()]),
        ));
        CodeAction { command, ..action(title) }
    };
    let dropping = drop_edit(snapshot, &snapshot.analysis()?.droppable())
        .map(|edit| CodeAction { edit: Some(edit), ..action("Drop Port 1 Counters") });
    let actions = dropping.into_iter().chain([
        running("Analyze — Full Sanity Check Report", command_ids::ANALYZE),
        running(
            "Compare with Earlier Snapshot",
            if has_prompts { "hfi1stats.compare" } else { command_ids::COMPARE },
        ),
        running(
            "Collect from Remote Node(s) via SSH",
            if has_prompts { "hfi1stats.collect" } else { command_ids::COLLECT },
        ),
    ]);
    let is_wanted = only.is_none_or(|kinds| {
        kinds.iter().any(|kind| CodeActionKind::REFACTOR.as_str().starts_with(kind.as_str()))
    });
    Ok(actions.filter(|_| is_wanted).map(Into::into).collect())
}

/// One edit for every unit, so that it is one step to undo.
pub(crate) fn drop_edit(snapshot: &Snapshot, droppable: &Droppable) -> Option<WorkspaceEdit> {
    let start_of = |line: u32| {
        to_proto::position_of_byte(&snapshot.text, snapshot.text.line_to_byte(line as usize))
    };
    let edits = droppable.lines.iter().map(|lines| {
        TextEdit::new(Range::new(start_of(lines.start), start_of(lines.end)), String::new())
    });
    (!droppable.lines.is_empty())
        .then(|| WorkspaceEdit::new([(snapshot.uri.clone(), edits.collect())].into()))
}
