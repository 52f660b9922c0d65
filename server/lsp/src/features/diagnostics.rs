//! Findings and unreadable lines, as squiggles.

use hfilens_engine::{Severity, internal};
use tower_lsp_server::ls_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
    Position, Range,
};

use crate::snapshot::{Answer, Snapshot};
use crate::to_proto;

/// VS Code keeps no more for one file. The worst come first, so those are the ones kept.
const MAX_DIAGNOSTICS: usize = 1000;

pub(crate) fn of(snapshot: &Snapshot) -> Answer<Vec<Diagnostic>> {
    if snapshot.is_too_large() {
        let message = "This file is larger than the editor's limit of 64 MiB, and is not checked \
                       here. Run `hfilens fleet` or `hfilens analyze` on it.";
        let severity = DiagnosticSeverity::WARNING;
        return Ok(vec![diagnostic(Range::default(), severity, "too-large", message.into())]);
    }
    if snapshot.is_blank() {
        return Ok(Vec::new());
    }
    let worst = snapshot.analysis()?.diagnostics().take(MAX_DIAGNOSTICS);
    Ok(worst.map(|found| convert(snapshot, found)).collect())
}

fn convert(snapshot: &Snapshot, found: internal::Diagnostic) -> Diagnostic {
    let range_of = |(first, last)| to_proto::range_between(&snapshot.text, first, last);
    let severity = match found.severity {
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        _ => DiagnosticSeverity::HINT,
    };
    let mut converted = diagnostic(range_of(found.spans), severity, found.code, found.message);
    if snapshot.context.abilities.has_related_information {
        for other in found.related {
            let location = Location::new(snapshot.uri.clone(), range_of(other.spans));
            let related = DiagnosticRelatedInformation { location, message: other.message };
            converted.related_information.get_or_insert_default().push(related);
        }
    }
    converted
}

/// No diagnostics would look like health.
pub(crate) fn of_panic() -> Vec<Diagnostic> {
    let message =
        "hfilens failed on this file, so it is not checked. Please report it, with the file.";
    vec![diagnostic(Range::default(), DiagnosticSeverity::ERROR, "internal-error", message.into())]
}

/// `line` counts from 1.
pub(crate) fn of_settings(line: usize, message: &str) -> Vec<Diagnostic> {
    let range = Range::new(Position::new(line as u32 - 1, 0), Position::new(line as u32, 0));
    vec![diagnostic(range, DiagnosticSeverity::ERROR, "settings", message.into())]
}

fn diagnostic(
    range: Range,
    severity: DiagnosticSeverity,
    code: &str,
    message: String,
) -> Diagnostic {
    Diagnostic {
        range,
        severity: Some(severity),
        code: Some(NumberOrString::String(code.into())),
        source: Some("hfilens".into()),
        message,
        ..Diagnostic::default()
    }
}
