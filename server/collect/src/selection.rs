//! Which hosts: a list, a file of them, ClusterShell's groups, and exclusions.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, ensure};
use hfilens_base::hosts::{HostName, expand};

/// The hosts as the user named them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection<'a> {
    /// Such as `d[001-010],login1`.
    pub hosts: &'a str,
    /// Holds lists too, with `#` comments.
    pub file: Option<&'a Path>,
    /// Hosts to leave out.
    pub exclude: &'a str,
    /// Whether `@group` may be looked up with ClusterShell's `nodeset`.
    pub has_groups: bool,
}

impl Selection<'_> {
    /// The hosts, or why the whole selection is refused.
    pub fn resolve(self) -> anyhow::Result<Vec<HostName>> {
        let mut list = self.hosts.to_owned();
        if let Some(file) = self.file {
            for (line, number) in hfilens_store::read_text(file)?.lines().zip(1..) {
                let line = line.split('#').next().unwrap_or_default().trim();
                if !line.is_empty() && !line.contains('@') {
                    expand(line).with_context(|| format!("{}:{number}", file.display()))?;
                }
                list += &format!(" {line}");
            }
        }
        let mut hosts = self.expand(&list)?;
        if !self.exclude.trim().is_empty() {
            let excluded: HashSet<_> = self.expand(self.exclude)?.into_iter().collect();
            hosts.retain(|host| !excluded.contains(host));
            ensure!(!hosts.is_empty(), "every host is excluded");
        }
        Ok(hosts)
    }

    fn expand(self, list: &str) -> anyhow::Result<Vec<HostName>> {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        let mut plain = String::new();
        for item in list.split_inclusive(is_separator) {
            match item.trim_end_matches(is_separator).strip_prefix('@') {
                Some(group) => plain += &format!("{} ", self.members(group)?),
                None => plain += item,
            }
        }
        Ok(expand(&plain)?)
    }

    fn members(self, group: &str) -> anyhow::Result<String> {
        ensure!(
            self.has_groups,
            "groups such as @{} need ClusterShell: run `hfilens collect --via clush`",
            group.escape_debug()
        );
        // ClusterShell hands the name to a shell.
        let is_plain = group.starts_with(|c: char| c.is_ascii_alphanumeric())
            && group.chars().all(|c| c.is_ascii_alphanumeric() || "._:-".contains(c));
        ensure!(is_plain, "@{} is not a group's name", group.escape_debug());
        let nodeset =
            std::process::Command::new("nodeset").args(["-f", &format!("@{group}")]).output();
        let nodeset = nodeset.context("cannot run nodeset, which comes with ClusterShell")?;
        let members = String::from_utf8_lossy(&nodeset.stdout).trim().to_owned();
        ensure!(
            !members.is_empty(),
            "the group @{group} has no hosts. {}",
            String::from_utf8_lossy(&nodeset.stderr).trim()
        );
        Ok(members)
    }
}
