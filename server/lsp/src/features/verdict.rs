//! The verdict on the whole file, for its first line and for a status bar.

use hfilens_engine::Status;
use serde::Serialize;
use tower_lsp_server::ls_types::Range;

use crate::snapshot::{Answer, Snapshot};
use crate::to_proto;

/// As many as an editor lists under Problems.
const MAX_FINDINGS: usize = 1000;

#[derive(Serialize)]
pub(crate) struct FileVerdict {
    pub(crate) status: Status,
    /// With what it rests on.
    pub(crate) text: String,
    /// The warnings, errors and problems, worst first.
    pub(crate) findings: Vec<Finding>,
    #[serde(skip)]
    pub(crate) finding_count: usize,
    #[serde(skip)]
    pub(crate) lacks_time: bool,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) status: Status,
    pub(crate) label: String,
    pub(crate) detail: String,
    pub(crate) range: Range,
}

/// `None` while there is no text.
pub(crate) fn of(snapshot: &Snapshot) -> Answer<Option<FileVerdict>> {
    if snapshot.is_blank() {
        return Ok(None);
    }
    if snapshot.is_too_large() {
        return Ok(Some(FileVerdict {
            status: Status::Unknown,
            text: "not checked: too large for the editor".into(),
            findings: Vec::new(),
            finding_count: 0,
            lacks_time: false,
        }));
    }
    let analysis = snapshot.analysis()?;
    let verdict = analysis.verdict();
    let mut text = verdict.text;
    if !analysis.is_empty() {
        text += &format!(" · judged {}", verdict.basis);
    }

    let pointers = analysis.pointers();
    let finding_count = pointers.len();
    let mut findings = Vec::new();
    for pointer in pointers.into_iter().take(MAX_FINDINGS) {
        findings.push(Finding {
            status: pointer.status,
            label: to_proto::label(&pointer.label),
            detail: to_proto::label(&pointer.detail),
            range: to_proto::range_between(&snapshot.text, pointer.spans.0, pointer.spans.1),
        });
    }
    let text = to_proto::label(&text);
    Ok(Some(FileVerdict {
        status: verdict.status,
        text,
        findings,
        finding_count,
        lacks_time: verdict.lacks_time,
    }))
}
