//! One command that a node ran: whether it gave anything, why not, and how a dump shows it.

use hfilens_base::text::printable;
use hfilens_engine::{Catalog, Dump};

const MAX_REASON_CHARS: usize = 200;

#[derive(Debug)]
pub(crate) struct Section {
    pub(crate) command: String,
    pub(crate) tool: Tool,
    pub(crate) output: String,
    /// Its standard error, where the script keeps that apart from the output.
    pub(crate) errors: String,
    pub(crate) ending: Ending,
}

/// The commands that have rules of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Hfi1stats,
    Sysfs,
    OpainfoStats,
    Pcc,
    Mlxlink,
    KernelLog,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Succeeded,
    Failed,
    /// The script stopped waiting for it.
    OutOfTime,
}

impl Section {
    /// Until its exit status is known, it has not ended.
    pub(crate) fn new(command: &str, output: &str) -> Self {
        let tool = match command.split(' ').next().unwrap_or_default() {
            _ if command.contains(" query ") => Tool::Pcc,
            _ if command == "opainfo -o stats" => Tool::OpainfoStats,
            "hfi1stats" => Tool::Hfi1stats,
            "sysfs" => Tool::Sysfs,
            "mlxlink" | "mstlink" => Tool::Mlxlink,
            "dmesg" | "journalctl" => Tool::KernelLog,
            _ => Tool::Other,
        };
        // mlxlink writes its colours even into a pipe.
        let output = match tool {
            Tool::Mlxlink => anstream::adapter::strip_str(output).to_string().trim_end().to_owned(),
            _ => output.to_owned(),
        };
        let output = output.trim_matches('\n').to_owned();
        Self {
            command: command.into(),
            tool,
            output,
            errors: String::new(),
            ending: Ending::OutOfTime,
        }
    }

    /// Whether it only adds to the counters, so that a node with nothing else has given no dump.
    pub(crate) fn is_supplement(&self) -> bool {
        matches!(self.tool, Tool::Mlxlink | Tool::KernelLog)
    }

    /// Most of these tools exit 0 when they fail, so their text decides.
    pub(crate) fn has_data(&self, catalog: &Catalog) -> bool {
        match (self.tool, self.ending) {
            (_, Ending::OutOfTime) => false,
            // It may fail on the module or the counters after it has shown the link.
            (Tool::Mlxlink, _) => self.output.contains("Operational Info"),
            (_, Ending::Failed) => false,
            (Tool::KernelLog | Tool::Sysfs, _) => !self.output.is_empty(),
            // A heading is proof enough, and saves reading the longest section twice.
            (Tool::Hfi1stats, _) if self.output.contains("\nUnit0:\n") => true,
            // An opainfo without `-o stats` prints its summary again, which would count as a second
            // sample.
            (Tool::OpainfoStats, _) if !self.output.contains("Port Number") => false,
            _ => self.has_device(catalog),
        }
    }

    /// Until it is armed, a device answers a PCC query with the banner alone.
    pub(crate) fn is_unarmed_query(&self) -> bool {
        self.tool == Tool::Pcc && self.output.trim_end_matches(['-', ' ']).ends_with("PCC Counters")
    }

    /// Why it gave nothing.
    pub(crate) fn reason(&self, catalog: &Catalog) -> String {
        if self.ending == Ending::OutOfTime {
            return "it did not finish in time".into();
        }
        let problems = self.read(catalog).problems;
        if let Some(explained) = problems.into_iter().find(|problem| problem.host.is_some()) {
            return explained.message;
        }
        match self.output.lines().next_back() {
            Some(line) => printable(line.trim()).chars().take(MAX_REASON_CHARS).collect(),
            None => "it printed nothing".into(),
        }
    }

    /// As it stands in a dump. `sysfs` is where the node has `/sys/class/infiniband`.
    pub(crate) fn text(&self, sysfs: &str) -> String {
        match self.tool {
            Tool::Hfi1stats => format!("\n{}\n", self.output),
            Tool::Sysfs => format!("\n{}", with_usual_paths(&self.output, sysfs)),
            // The command names the device, which these tools' output does not.
            _ => format!("\n$ {}\n{}\n", self.command, self.output),
        }
    }

    fn has_device(&self, catalog: &Catalog) -> bool {
        let dump = self.read(catalog);
        let mut samples = dump.hosts.iter().flat_map(|host| &host.samples);
        samples.any(|sample| !sample.devices.is_empty())
    }

    fn read(&self, catalog: &Catalog) -> Dump {
        hfilens_engine::read(&format!("{}\n", self.output), "", catalog)
    }
}

/// The reader knows these files by their paths, wherever the node has mounted them.
fn with_usual_paths(listing: &str, sysfs: &str) -> String {
    let (classes, _) = sysfs.rsplit_once('/').unwrap_or((sysfs, ""));
    let (devices, interfaces) = (format!("{sysfs}/"), format!("{classes}/net/"));
    let mut text = String::new();
    for line in listing.lines() {
        let entry = line.strip_prefix("grep: ").unwrap_or(line);
        let before = &line[..line.len() - entry.len()];
        if let Some(rest) = entry.strip_prefix(&devices) {
            text += &format!("{before}/sys/class/infiniband/{rest}\n");
        } else if let Some(rest) = entry.strip_prefix(&interfaces) {
            text += &format!("{before}/sys/class/net/{rest}\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    text
}
