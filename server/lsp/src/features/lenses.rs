//! The verdicts between the lines: the whole file's on the first, and each port's above it.

use hfilens_engine::internal::marked;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::{CodeLens, Command, Range};

use super::verdict::{self, FileVerdict};
use crate::snapshot::{Answer, Snapshot};
use crate::{command_ids, to_proto};

/// More would not fit on the first line.
const MAX_LINKED_FINDINGS: usize = 2;

pub(crate) fn of(snapshot: &Snapshot) -> Answer<Vec<CodeLens>> {
    let mut lenses = Vec::new();
    let Some(verdict) = verdict::of(snapshot)? else { return Ok(lenses) };
    for command in first_line(snapshot, &verdict) {
        lenses.push(CodeLens { range: Range::default(), command: Some(command), data: None });
    }
    for (heading, title) in snapshot.analysis()?.port_verdicts() {
        let range = to_proto::range(&snapshot.text, heading);
        let command = opening_the_report(snapshot, to_proto::label(&title));
        lenses.push(CodeLens { range, command: Some(command), data: None });
    }
    Ok(lenses)
}

fn first_line(snapshot: &Snapshot, verdict: &FileVerdict) -> Vec<Command> {
    let (uri, abilities) = (&snapshot.uri, snapshot.context.abilities);
    let title = marked(verdict.status, &format!("This file: {}", verdict.text));
    let mut commands = vec![opening_the_report(snapshot, title)];

    if snapshot.context.comparison.is_some() {
        commands.push(command("Stop Comparing", command_ids::STOP_COMPARING, vec![json!(uri)]));
        if verdict.lacks_time && abilities.has_prompts {
            let arguments = vec![json!(uri)];
            commands.push(command("Give the Seconds…", command_ids::ASK_FOR_SECONDS, arguments));
        }
    }
    if abilities.can_show_documents {
        for finding in verdict.findings.iter().take(MAX_LINKED_FINDINGS) {
            let arguments = vec![json!(uri), json!(finding.range)];
            commands.push(command(&finding.label, command_ids::GO_TO, arguments));
        }
    }
    if abilities.has_prompts && verdict.finding_count > MAX_LINKED_FINDINGS {
        let title = format!("{} more…", verdict.finding_count - MAX_LINKED_FINDINGS);
        commands.push(command(&title, command_ids::LIST_FINDINGS, vec![json!(uri)]));
    }
    commands
}

/// The report that gives the verdict which the dump is showing.
fn opening_the_report(snapshot: &Snapshot, title: String) -> Command {
    let id = match snapshot.context.comparison {
        Some(_) => command_ids::SHOW_CHANGES,
        None => command_ids::ANALYZE,
    };
    command(&title, id, vec![json!(snapshot.uri)])
}

fn command(title: &str, id: &str, arguments: Vec<Value>) -> Command {
    Command::new(title.into(), id.into(), Some(arguments))
}
