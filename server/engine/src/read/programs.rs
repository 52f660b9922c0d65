//! The programs whose names turn up in pastes: in commands, and before their own messages.

use super::sysfs_path::file_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Program {
    /// A layout reads what it prints.
    Read,
    /// It tells of ports or cables, and no layout reads it.
    Unread,
    /// It only runs, carries or lists the others.
    Plumbing,
}

/// `word` may have a folder before the name.
pub(super) fn named(word: &str) -> Option<Program> {
    match file_name(word) {
        "ethtool" | "hfi1stats" | "ibportstate" | "ibstat" | "ibstatus" | "ibv_devinfo"
        | "mlxlink" | "mstlink" | "opainfo" | "opapmaquery" | "pcc_counters.sh" | "perfquery"
        | "rdma" => Some(Program::Read),
        "ibcheckerrors" | "ibchecknet" | "ibdiagnet" | "iblinkinfo" | "ibnetdiscover"
        | "ibqueryerrors" | "opaextracterror" | "opaextractperf" | "opaextractperf2"
        | "opaextractstat" | "opaextractstat2" | "opalinkanalysis" | "opapaquery"
        | "opaportinfo" | "opareport" => Some(Program::Unread),
        "bash" | "cat" | "cd" | "clush" | "dmesg" | "grep" | "head" | "ibpanic" | "ibwarn"
        | "more" | "pdsh" | "sh" | "srun" | "ssh" | "sudo" | "tail" | "zsh" => {
            Some(Program::Plumbing)
        }
        _ => None,
    }
}

/// How a line starts that only this tool prints, for where its command does not show.
const SIGNS_OF_UNREAD: [(&str, &str); 18] = [
    ("-I- Discovering", "ibdiagnet"),
    ("-I- Fabric Discover", "ibdiagnet"),
    ("-I- PM Counters", "ibdiagnet"),
    ("-W- lid=", "ibdiagnet"),
    ("-E- lid=", "ibdiagnet"),
    ("START_PM_INFO", "ibdiagnet"),
    ("Errors for 0x", "ibqueryerrors"),
    ("Errors for \"", "ibqueryerrors"),
    ("Data Counters for ", "ibqueryerrors"),
    ("## Summary: ", "ibqueryerrors"),
    ("Switch: 0x", "iblinkinfo"),
    ("# Topology file:", "ibnetdiscover"),
    ("switchguid=0x", "ibnetdiscover"),
    ("Getting All Node Records", "opareport"),
    ("Links with errors ", "opareport"),
    ("PCIe Operational", "mlxlink --port_type PCIE"),
    ("<Snapshot ", "opareport"),
    ("NodeDesc;", "opaextractperf"),
];

/// The tool that is not read, if the line is surely its output.
pub(super) fn unread_by_output(line: &str) -> Option<&'static str> {
    if let Some(&(_, tool)) = SIGNS_OF_UNREAD.iter().find(|(start, _)| line.starts_with(start)) {
        return Some(tool);
    }
    if line.contains(" ==(") && line.contains(")==> ") {
        Some("iblinkinfo")
    } else if line.contains(" Links Checked, ") || line.contains(" Exceeds Threshold: ") {
        Some("opareport")
    } else if line.starts_with("LnkSta:") && line.contains("downgraded") {
        Some("lspci")
    } else {
        None
    }
}
