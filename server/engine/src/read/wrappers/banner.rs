//! The lines that name a host above its output.

use hfilens_base::hosts;
use hfilens_base::text::excerpt;

use super::label::is_dump_file;

const MIN_RULE_LENGTH: usize = 10;

/// dshbak and `clush -b` put a list of hosts between two of these.
pub(super) fn is_rule(line: &str) -> bool {
    line.len() >= MIN_RULE_LENGTH && line.bytes().all(|byte| byte == b'-')
}

/// That list, without the number of hosts that clush adds: `n[1-3] (3)`.
pub(super) fn host_list(line: &str) -> &str {
    line.split_once(" (").map_or(line, |(list, _)| list)
}

/// `n1 | CHANGED | rc=0 >>`, which Ansible's ad hoc commands print.
pub(super) struct AnsibleHeading<'a> {
    pub(super) host: &'a str,
    /// What to tell the user, if the host failed.
    pub(super) failure: Option<String>,
}

impl<'a> AnsibleHeading<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let (host, outcome) = line.split_once('|')?;
        let (host, outcome) = (host.strip_suffix(' ')?, outcome.strip_prefix(' ')?);
        let failure = match outcome.split([' ', '!']).next()? {
            "CHANGED" | "SUCCESS" => None,
            "FAILED" | "UNREACHABLE" => {
                let words = excerpt(line.trim_end_matches([' ', '=', '>', '{']));
                Some(format!("{words} (collect from this host again)"))
            }
            _ => return None,
        };
        Some(Self { host, failure })
    }
}

/// The host of `==> n1.hfi1stats <==`, which `tail -n +1` puts between dumps.
pub(super) fn host_of_file(line: &str) -> Option<String> {
    let path = line.strip_prefix("==> ")?.strip_suffix(" <==")?;
    if is_dump_file(path) { Some(hosts::from_path(path)) } else { None }
}
