//! The commands that would drain the hosts at fault.

use hfilens_base::hosts::{expand, short};
use hfilens_base::text::excerpt_of;
use itertools::Itertools;

use super::terminal::to_ascii;
use crate::verdict::{Fleet, HostReport};

/// `sinfo -R` is read in a terminal.
const MAX_REASON_CHARS: usize = 160;

/// One line a host, safe to hand to a shell.
pub(super) fn commands(fleet: &Fleet) -> String {
    let hosts = fleet.report.hosts.iter().into_group_map_by(|host| &host.host);
    let mut text = String::new();
    for name in &fleet.drain {
        // Slurm would read a list, or `ALL`, as other nodes than this one.
        if !is_one_name(name) {
            text += &format!("# {} is no node's name; drain it by hand\n", quoted(name));
            continue;
        }
        // Slurm knows a node by its short name.
        let node = short(name);
        if node.eq_ignore_ascii_case("all") {
            text += &format!("# {node} means every node to Slurm; drain that host by hand\n");
            continue;
        }
        let reports = hosts.get(name).map_or(&[][..], Vec::as_slice);
        let mut reason = reason(reports);
        if fleet.stale.contains(name)
            && let Some(last) = reports.iter().filter_map(|host| host.collected_at).max()
        {
            reason += &format!("; not read since {}", last.strftime("%Y-%m-%d"));
        }
        let reason = quoted(&reason);
        text += &format!("scontrol update nodename={} state=drain reason={reason}\n", quoted(node));
    }
    text
}

fn is_one_name(name: &str) -> bool {
    expand(name).is_ok_and(|names| names.len() == 1 && names[0].as_str() == name)
}

/// A host stands twice where its inputs could not be joined.
fn reason(reports: &[&HostReport]) -> String {
    let mut faults = Vec::new();
    for port in reports.iter().flat_map(|host| &host.ports) {
        for finding in port.findings.iter().filter(|finding| finding.is_fault()) {
            let mut fault = format!("{} {}", port.label, finding.title);
            if let Some(course) = &finding.course {
                fault += &format!(" since {}", course.first_seen.strftime("%Y-%m-%d"));
            }
            faults.push(fault);
        }
    }
    excerpt_of(&format!("hfilens: {}", faults.iter().unique().join("; ")), MAX_REASON_CHARS)
}

/// Between single quotes, which every shell takes as they stand. What could end them is replaced.
fn quoted(text: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || " .,:;_-/()[]%+".contains(c);
    let safe: String = to_ascii(text).chars().map(|c| if is_safe(c) { c } else { '?' }).collect();
    format!("'{safe}'")
}
