//! Code actions, which are offered anywhere in the file.

use hfilens_engine::internal::Droppable;
use tower_lsp_server::ls_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionResponse, Command, Range, TextEdit,
    WorkspaceEdit,
};

use crate::snapshot::{Answer, Snapshot};
use crate::{command_ids, to_proto};

const KIND: CodeActionKind = CodeActionKind::REFACTOR;
const DROP_PORT1: &str = "Drop Port 1 Counters";

/// `only` is the client's filter of kinds.
pub(crate) fn of(
    snapshot: &Snapshot,
    only: Option<&[CodeActionKind]>,
) -> Answer<CodeActionResponse> {
    let mut actions = Vec::new();
    if let Some(kinds) = only
        && !kinds.iter().any(|kind| KIND.as_str().starts_with(kind.as_str()))
    {
        return Ok(actions);
    }
    let abilities = snapshot.context.abilities;
    let droppable = snapshot.analysis()?.droppable();
    if let Some(edit) = drop_edit(snapshot, &droppable) {
        if abilities.has_action_literals {
            // The client runs the command once it has made the edit.
            let outcome = Some(vec![drop_outcome(&droppable).into()]);
            let command = Some(Command::new(DROP_PORT1.into(), command_ids::TELL.into(), outcome));
            actions.push(CodeAction { edit: Some(edit), command, ..literal(DROP_PORT1) }.into());
        } else if abilities.can_apply_edits {
            actions.push(running(snapshot, DROP_PORT1, command_ids::DROP_PORT1));
        }
    }

    let (compare, collect) = if abilities.has_prompts {
        (command_ids::ASK_AND_COMPARE, command_ids::ASK_AND_COLLECT)
    } else {
        (command_ids::COMPARE, command_ids::COLLECT)
    };
    actions.push(running(snapshot, "Analyze — Full Sanity Check Report", command_ids::ANALYZE));
    actions.push(running(snapshot, "Compare with Earlier Snapshot", compare));
    actions.push(running(snapshot, "Collect from Remote Node(s) via SSH", collect));
    Ok(actions)
}

fn literal(title: &str) -> CodeAction {
    CodeAction { title: title.into(), kind: Some(KIND), ..Default::default() }
}

/// An action that runs a command on the document.
fn running(snapshot: &Snapshot, title: &str, id: &str) -> CodeActionOrCommand {
    let command = Command::new(title.into(), id.into(), Some(vec![snapshot.uri.as_str().into()]));
    if snapshot.context.abilities.has_action_literals {
        CodeAction { command: Some(command), ..literal(title) }.into()
    } else {
        command.into()
    }
}

/// One edit for every unit, so that it is one step to undo.
pub(crate) fn drop_edit(snapshot: &Snapshot, droppable: &Droppable) -> Option<WorkspaceEdit> {
    if droppable.lines.is_empty() {
        return None;
    }
    let start_of = |line: u32| {
        to_proto::position_of_byte(&snapshot.text, snapshot.text.line_to_byte(line as usize))
    };
    let mut edits = Vec::new();
    for lines in &droppable.lines {
        let range = Range::new(start_of(lines.start), start_of(lines.end));
        edits.push(TextEdit::new(range, String::new()));
    }
    Some(WorkspaceEdit::new([(snapshot.uri.clone(), edits)].into()))
}

/// What to tell the user afterwards.
pub(crate) fn drop_outcome(droppable: &Droppable) -> String {
    let kept = droppable.kept.join("; ");
    if droppable.lines.is_empty() {
        format!("Nothing to drop: {kept}.")
    } else if kept.is_empty() {
        format!("Removed {}.", droppable.removed)
    } else {
        format!("Removed {}, but {kept}.", droppable.removed)
    }
}
