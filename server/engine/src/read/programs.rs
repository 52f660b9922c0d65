//! The programs whose names turn up in pastes: in commands, and before their own messages.

use super::sysfs_path::file_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Program {
    /// A layout reads what it prints.
    Read,
    /// It reads a whole fabric, and a layout reads what it prints.
    Fabric,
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
        "iblinkinfo" | "ibnetdiscover" | "ibqueryerrors" | "opaextractperf2" | "opareport" => {
            Some(Program::Fabric)
        }
        "ibcheckerrors" | "ibchecknet" | "ibdiagnet" | "opaextracterror" | "opaextractperf"
        | "opaextractstat" | "opaextractstat2" | "opalinkanalysis" | "opapaquery"
        | "opaportinfo" => Some(Program::Unread),
        "bash" | "cat" | "cd" | "clush" | "dmesg" | "grep" | "head" | "ibpanic" | "ibwarn"
        | "more" | "pdsh" | "sh" | "srun" | "ssh" | "sudo" | "tail" | "zsh" => {
            Some(Program::Plumbing)
        }
        _ => None,
    }
}

/// How a line starts that only this tool prints, for where its command does not show.
const SIGNS_OF_UNREAD: [(&str, &str); 17] = [
    ("-I- Discovering", "ibdiagnet"),
    ("-I- Fabric Discover", "ibdiagnet"),
    ("-I- PM Counters", "ibdiagnet"),
    ("-W- lid=", "ibdiagnet"),
    ("-E- lid=", "ibdiagnet"),
    ("START_PM_INFO", "ibdiagnet"),
    ("PCIe Operational", "mlxlink --port_type PCIE"),
    ("<Report ", "opareport -x"),
    ("Component Brief Summary", "opareport -o brcomps"),
    ("Component Summary", "opareport -o comps"),
    ("LinkInfo Summary", "opareport -o linkinfo"),
    ("Links Topology Verification", "opareport -o verifylinks"),
    ("Node Type Brief Summary", "opareport -o brnodes"),
    ("Node Type Summary", "opareport -o nodes"),
    ("Other Ports Summary", "opareport -o otherports"),
    ("Routes Summary Between", "opareport -o route"),
    ("NodeDesc;SystemImageGUID;", "opaextractperf or opaextracterror"),
];

/// What opareport says on standard error before any of its reports.
pub(super) fn is_progress_of_opareport(line: &str) -> bool {
    line.trim_start_matches("Done ").starts_with("Getting All ")
}

/// The tool that is not read, if the line is surely its output.
pub(super) fn unread_by_output(line: &str) -> Option<&'static str> {
    if let Some(&(_, tool)) = SIGNS_OF_UNREAD.iter().find(|(start, _)| line.starts_with(start)) {
        return Some(tool);
    }
    if line.starts_with("LnkSta:") && line.contains("downgraded") { Some("lspci") } else { None }
}
