//! What a visible command says about the fabric tool that it runs.

use super::command_words::Words;
use super::programs::Program;

/// The reports of opareport that are read.
const READ_REPORTS: [&str; 10] = [
    "errors",
    "extislinks",
    "extlinks",
    "filinks",
    "islinks",
    "links",
    "slowconfiglinks",
    "slowconnlinks",
    "slowlinks",
    "snapshot",
];

/// The options by which each tool is asked for only some nodes or ports.
const NARROWING: [(&str, &[&str]); 5] = [
    (
        "ibqueryerrors",
        &["-G", "--port-guid", "-S", "-D", "--Direct", "--switch", "--ca", "--router"],
    ),
    (
        "iblinkinfo",
        &[
            "-G",
            "--port-guid",
            "-S",
            "-D",
            "--Direct",
            "-n",
            "--hops",
            "-d",
            "--down",
            "--cas-only",
        ],
    ),
    ("ibnetdiscover", &["-m", "--max_hops"]),
    ("opareport", &["-F", "--focus"]),
    ("opaextractperf2", &["-F", "--focus"]),
];

/// Options with which a tool lists names or help, and no links.
const LISTING: [&str; 12] = [
    "-h",
    "--help",
    "-V",
    "--version",
    "--diff",
    "--list",
    "-H",
    "--Hca_list",
    "-S",
    "--Switch_list",
    "-R",
    "--Router_list",
];

#[derive(Debug)]
pub(super) struct Sweeping {
    pub(super) program: String,
    /// It asks for only a part of the fabric, or filters what it is told.
    pub(super) is_partial: bool,
    /// It prints below its prompt whenever it works.
    pub(super) must_print: bool,
}

impl Sweeping {
    pub(super) fn of(words: &Words<'_>) -> Option<Self> {
        let program = words.tool(Program::Fabric)?;
        if unread_form(words).is_some() {
            return None;
        }
        let is_filtered = ["grep", "egrep", "head", "tail"].iter().any(|filter| words.runs(filter));
        let is_narrowed = NARROWING.iter().any(|(tool, options)| words.has_flag(tool, options));
        let is_partial = is_filtered || is_narrowed;
        let only_lists =
            words.has_flag(program, &LISTING) || words.has_flag("ibnetdiscover", &["-l"]);
        let must_print = !words.is_diverted && !is_partial && !only_lists;
        Some(Self { program: program.to_owned(), is_partial, must_print })
    }
}

/// The tool with its option, if that makes it print something that is not read.
pub(super) fn unread_form(words: &Words<'_>) -> Option<String> {
    if words.tool(Program::Fabric)? != "opareport" {
        return None;
    }
    let mut arguments = words.runs_of("opareport").flatten();
    if !arguments.any(|word| word.starts_with("-o") || word.starts_with("--output")) {
        return Some("opareport".into());
    }
    let report = words.option("opareport", &["-o", "--output"])?;
    if !READ_REPORTS.contains(&report) {
        return Some(format!("opareport -o {report}"));
    }
    None
}
