//! The programs whose names turn up in pastes: in commands, and before their own messages.

use super::sysfs_path::file_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Program {
    /// A layout reads what it prints.
    Read,
    /// It only runs, carries or lists the others.
    Plumbing,
}

/// `word` may have a folder before the name.
pub(super) fn named(word: &str) -> Option<Program> {
    match file_name(word) {
        "ethtool" | "hfi1stats" | "ibstat" | "ibstatus" | "opainfo" | "opapmaquery"
        | "pcc_counters.sh" | "perfquery" | "rdma" => Some(Program::Read),
        "bash" | "cat" | "cd" | "clush" | "grep" | "head" | "ibpanic" | "ibwarn" | "more"
        | "pdsh" | "sh" | "srun" | "ssh" | "sudo" | "tail" | "zsh" => Some(Program::Plumbing),
        _ => None,
    }
}
