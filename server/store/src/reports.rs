//! Where a dump's report goes, and which dump a report is of.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use hfilens_base::hosts::{DUMP_EXTENSIONS, TEXT_EXTENSIONS};

pub(crate) const REPORT_SUFFIX: &str = ".analyzed.txt";

const SECOND: &str = ".2";

/// The two reports that a dump can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportKind {
    /// Of the dump alone.
    Analysis,
    /// Of its changes since an earlier snapshot.
    Changes,
}

impl ReportKind {
    fn suffix(self) -> &'static str {
        match self {
            Self::Analysis => REPORT_SUFFIX,
            Self::Changes => ".changes.analyzed.txt",
        }
    }
}

/// Beside the source, with the suffix in place of a known extension. If that is the report of
/// another file, as for `n1.hfi1stats` and `n1.ibstats`, the extension stays; and if that is too, a
/// number follows it.
pub fn report_path(source: &Path, kind: ReportKind) -> PathBuf {
    let numbered = appended(&appended(source, SECOND), kind.suffix());
    let mut choices = vec![appended(source, kind.suffix()), numbered.clone()];
    let extension = source.extension().unwrap_or_default();
    if known_extensions().any(|known| extension == known) {
        choices.insert(0, appended(&source.with_extension(""), kind.suffix()));
    }
    let mut first_free = None;
    for choice in choices {
        let owners = sources_of_report(&choice);
        if owners.iter().any(|owner| owner == source) {
            return choice;
        }
        if owners.is_empty() {
            first_free.get_or_insert(choice);
        }
    }
    first_free.unwrap_or(numbered)
}

/// The files beside a report that it is both named after and made from.
pub fn sources_of_report(report: &Path) -> Vec<PathBuf> {
    let Some(stated) = stated_source(report) else { return Vec::new() };
    let name = report.file_name().unwrap_or_default().to_string_lossy();
    let mut candidates = Vec::new();
    for kind in [ReportKind::Changes, ReportKind::Analysis] {
        let Some(stem) = name.strip_suffix(kind.suffix()) else { continue };
        candidates.push(stem.to_owned());
        candidates.extend(stem.strip_suffix(SECOND).map(str::to_owned));
        candidates.extend(known_extensions().map(|extension| format!("{stem}.{extension}")));
    }
    // A comma follows the path if anything does, and a member's path goes on after its archive's.
    let stated = format!(" {stated},").replace(['/', '\\', ':'], ", ");
    let mut sources = Vec::new();
    for name in candidates {
        let path = report.with_file_name(&name);
        if stated.contains(&format!(" {},", name.replace(':', ", "))) && path.is_file() {
            sources.push(path);
        }
    }
    sources
}

/// The first `Source` or `After` of the report's headings, joined again where it was wrapped.
fn stated_source(report: &Path) -> Option<String> {
    const CONTINUATION: &str = "             ";
    if !report.is_file() {
        return None;
    }
    let mut lines = BufReader::new(File::open(report).ok()?).lines().map_while(Result::ok);
    let mut stated = lines.find_map(|line| match line.split_once(':') {
        Some((label, value)) if matches!(label.trim(), "Source" | "After") => {
            Some(value.trim().to_owned())
        }
        _ => None,
    })?;
    for line in lines.take_while(|line| line.starts_with(CONTINUATION)) {
        stated += &format!(" {}", line.trim());
    }
    Some(stated)
}

fn known_extensions() -> impl Iterator<Item = &'static str> {
    DUMP_EXTENSIONS.into_iter().chain(TEXT_EXTENSIONS).chain(["tgz"])
}

fn appended(path: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_named_after_its_source() {
        for (source, report) in [
            ("a/n1.lan.hfi1stats", "a/n1.lan.analyzed.txt"),
            ("hfi1stats.n1", "hfi1stats.n1.analyzed.txt"),
        ] {
            assert_eq!(report_path(Path::new(source), ReportKind::Analysis), Path::new(report));
        }
    }
}
