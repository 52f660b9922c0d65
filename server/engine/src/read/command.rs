//! What a visible command says about the output below it.

use super::command_words::{Words, is_literal};
use super::fabric_command::{self, Sweeping};
use super::programs::Program;
use super::sysfs_path::{self, file_name};
use super::value::lid;
use crate::model::{Address, DeviceName};

const PERFQUERY_VALUE_OPTIONS: [&str; 12] = [
    "-C",
    "--Ca",
    "-P",
    "--Port",
    "-t",
    "--timeout",
    "-s",
    "--sm_port",
    "-y",
    "--m_key",
    "-z",
    "--config",
];

#[derive(Debug, Default)]
pub(super) struct Command {
    /// Counted from 1; 0 when no command has been seen.
    pub(super) line: usize,
    pub(super) device: DeviceName,
    pub(super) port: Option<u32>,
    /// The sysfs folder that the shell is in, or that the command lists.
    pub(super) folder: Option<Address>,
    pub(super) is_ethtool: bool,
    pub(super) is_extended: bool,
    pub(super) is_mlxlink: bool,
    /// Present when it asks for a port that need not be this host's.
    pub(super) remote: Option<Remote>,
    /// It runs ssh on several hosts, or on a variable as a loop does.
    pub(super) hides_hosts: bool,
    /// It asks for one device after another, and nothing shows which printed what.
    pub(super) hides_devices: bool,
    /// The tool that it runs, if that is one whose output is not read.
    pub(super) unread_tool: Option<String>,
    /// Present when it runs a tool that reads a whole fabric.
    pub(super) sweeping: Option<Sweeping>,
    /// The first tool that it runs, with its arguments.
    query: Option<String>,
    /// Where an earlier `cd` left the shell.
    working_folder: Option<Address>,
}

/// What a command shows of a port that it asks for across the fabric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Remote {
    pub(super) lid: Option<u32>,
}

impl Command {
    /// `prompt_folder` is the folder that the prompt shows, if it shows one.
    pub(super) fn new(
        words: &Words<'_>,
        prompt_folder: &str,
        line: usize,
        previous: &Self,
    ) -> Self {
        let mut in_sysfs = words.all.iter().filter(|word| word.contains("/infiniband/"));
        let listed = in_sysfs.find_map(|word| folder_address(word));
        let working_folder = match words.all.first() {
            Some(&"cd") => listed.clone(),
            _ => previous.working_folder.clone(),
        };
        let may_vary = words.all.contains(&"do") || words.runs_of("ssh").count() > 1;
        let mut command = Self {
            line,
            folder: listed.or_else(|| folder_address(prompt_folder)).or(working_folder.clone()),
            working_folder,
            query: words.query(),
            unread_tool: match words.tool(Program::Unread) {
                Some(tool) => Some(tool.to_owned()),
                None => fabric_command::unread_form(words),
            },
            sweeping: Sweeping::of(words),
            hides_hosts: words.runs("ssh") && may_vary && words.ssh_target().is_none(),
            ..Self::default()
        };

        if words.runs("perfquery") {
            command.read_perfquery(words);
        } else if words.runs("ethtool") {
            command.is_ethtool = true;
            command.read_device(words, "ethtool", &["-S", "--statistics", "-m", "--module-info"]);
        } else if let Some(program) =
            ["mlxlink", "mstlink"].into_iter().find(|name| words.runs(name))
        {
            command.read_mlxlink(words, program);
        } else if words.runs("ibportstate") {
            command.read_device(words, "ibportstate", &["-C", "--Ca"]);
        } else if words.runs("opapmaquery") {
            command.read_opapmaquery(words);
        } else {
            command.device = device(words.all.iter().find_map(|word| pcc_device(word)));
        }
        command
    }

    /// Whether it asks a tool the same as `earlier` did.
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        self.query.is_some() && self.query == earlier.query
    }

    /// The port that it asks for, where the output gives only its number or not even that.
    pub(super) fn address(&self, port: Option<u32>) -> Address {
        Address::port(self.device.clone(), port.or(self.port))
    }

    fn read_device(&mut self, words: &Words<'_>, program: &str, options: &[&str]) {
        self.device = device(words.option(program, options));
        self.hides_devices = self.device == DeviceName::Unnamed && words.has_flag(program, options);
    }

    fn read_perfquery(&mut self, words: &Words<'_>) {
        self.is_extended = words.has_flag("perfquery", &["-x", "--extended"]);
        if words.runs_of("perfquery").all(|arguments| perfquery_operands(arguments).is_empty()) {
            self.read_device(words, "perfquery", &["-C", "--Ca"]);
            self.port =
                words.option("perfquery", &["-P", "--Port"]).and_then(|port| port.parse().ok());
            return;
        }
        // With a destination given, -C and -P are only the way by which the query leaves.
        let operand = |place: usize| {
            words.agreed("perfquery", |arguments| perfquery_operands(arguments).get(place).copied())
        };
        self.remote = Some(Remote { lid: operand(0).and_then(lid) });
        self.port = operand(1).and_then(|port| port.parse().ok());
    }

    fn read_mlxlink(&mut self, words: &Words<'_>, program: &str) {
        self.is_mlxlink = true;
        let target = words.option(program, &["-d", "--device"]).map(file_name).unwrap_or_default();
        // A switch, or another host's adapter, is reached as `lid-5` or `SW_MT54000_lid-0x0005`.
        match target.split_once("lid-") {
            Some((_, rest)) => {
                self.remote = Some(Remote { lid: rest.split(',').next().and_then(lid) });
                self.port =
                    words.option(program, &["-p", "--port"]).and_then(|port| port.parse().ok());
            }
            None => self.device = device(Some(target)),
        }
    }

    fn read_opapmaquery(&mut self, words: &Words<'_>) {
        if words.has_flag("opapmaquery", &["-l"]) {
            self.remote = Some(Remote { lid: words.option("opapmaquery", &["-l"]).and_then(lid) });
            return;
        }
        // Its adapters count from 1, and the driver's from 0.
        if let Some(adapter) = words.option("opapmaquery", &["-h"])
            && let Ok(adapter @ 1..) = adapter.parse::<u32>()
        {
            self.device = DeviceName::named(&format!("hfi1_{}", adapter - 1));
        }
    }
}

/// The destination and the port of `perfquery [options] [DESTINATION [PORT]]`.
fn perfquery_operands<'a>(arguments: &[&'a str]) -> Vec<&'a str> {
    let mut operands = Vec::new();
    let mut words = arguments.iter();
    while let Some(&word) = words.next() {
        if PERFQUERY_VALUE_OPTIONS.contains(&word) {
            words.next();
        } else if word.starts_with(|c: char| c.is_ascii_digit() || c == '$') {
            operands.push(word);
        }
    }
    operands
}

/// The device of `/dev/mst/DEVICE`, or of `…/DEVICE/diag_cnt/dump`.
fn pcc_device(word: &str) -> Option<&str> {
    word.strip_prefix("/dev/mst/").or(word.strip_suffix("/diag_cnt/dump").map(file_name))
}

fn device(word: Option<&str>) -> DeviceName {
    match word {
        Some(name) if is_literal(name) => DeviceName::named(name),
        _ => DeviceName::Unnamed,
    }
}

fn folder_address(path: &str) -> Option<Address> {
    sysfs_path::address_of(path).filter(|address| address.device.name().is_some_and(is_literal))
}
