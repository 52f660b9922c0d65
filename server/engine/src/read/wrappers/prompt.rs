//! Shell prompts, and what a visible command says about the output below it.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::read::cursor::is_digits;
use crate::read::layouts::{number, sysfs_address};
use crate::read::stream::Address;

/// Every form captures a host and a folder, which may be empty.
static PROMPT: LazyLock<Regex> = LazyLock::new(|| {
    let name = "[A-Za-z0-9._-]+";
    let forms = [
        format!(r"\[{name}@({name})[ :]?([^\]]*)\] ?[#$%]"),
        format!(r"{name}@({name})[ :]?([^ ]*) ?[#$%>]"),
        format!(r"({name}):([~/][^ ]*) ?#"),
        r"()()(?:\$|(?:ba)?sh-[0-9.]+[#$]|PS [^>]*>)".into(),
    ];
    Regex::new(&format!(r"^(?:\({name}\) )?(?:{})(?: |$)", forms.join("|")))
        .expect("a valid pattern")
});

/// After a bare `#`, these mark a root prompt rather than a comment.
const PROGRAMS: [&str; 14] = [
    "cat",
    "cd",
    "clush",
    "ethtool",
    "grep",
    "hfi1stats",
    "ibstat",
    "ibstatus",
    "opainfo",
    "opapmaquery",
    "pdsh",
    "perfquery",
    "rdma",
    "ssh",
];

/// ssh's options that take a value.
const SSH_VALUE_OPTIONS: &str = "BbcDEeFIiJLlmOoPpQRSWw";

pub(super) struct Prompt<'a> {
    pub(super) host: Option<&'a str>,
    folder: &'a str,
    words: Vec<&'a str>,
}

/// What the last visible command says.
#[derive(Debug, Default)]
pub(in crate::read) struct Command {
    /// Counted from 1.
    pub(in crate::read) line: usize,
    pub(in crate::read) device: Option<String>,
    pub(in crate::read) port: Option<u8>,
    /// The sysfs folder that the shell is in, or that the command lists.
    pub(in crate::read) folder: Option<Address>,
    pub(in crate::read) is_ethtool: bool,
    pub(in crate::read) is_extended: bool,
    /// It asks for a port by its LID, which need not be this host's. The LID, if the command shows it.
    pub(in crate::read) remote: Option<Option<u32>>,
    /// It runs ssh on several hosts, or on a variable as a loop does.
    pub(in crate::read) hides_hosts: bool,
    /// Where an earlier `cd` left the shell.
    working_folder: Option<Address>,
}

impl Command {
    /// The address of the port that it asks for. An alias keeps another host's port from being taken for this one's.
    pub(in crate::read) fn address(&self, port: Option<u8>) -> Address {
        Address {
            alias: self.remote.map(|_| "remote".into()),
            ..Address::port(self.device.clone(), port)
        }
    }
}

impl<'a> Prompt<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        if let Some(command) = line.strip_prefix('#') {
            let program = command.split_whitespace().next()?;
            let is_command = PROGRAMS.contains(&program) || program.ends_with("pcc_counters.sh");
            return is_command.then(|| Self { host: None, folder: "", words: words(command) });
        }
        if !line.contains(['#', '$', '%', '>']) {
            return None;
        }
        let (prompt, [host, folder]) = PROMPT.captures(line)?.extract();
        Some(Self {
            host: Some(host).filter(|host| !host.is_empty()),
            folder,
            words: words(&line[prompt.len()..]),
        })
    }

    /// The one host that the command reaches with ssh.
    pub(super) fn ssh_target(&self) -> Option<&'a str> {
        self.agreed("ssh", ssh_destination).filter(|host| is_literal(host))
    }

    pub(super) fn command(&self, line: usize, previous: &Command) -> Command {
        let listed = self
            .words
            .iter()
            .filter(|word| word.contains("/infiniband/"))
            .find_map(|word| folder_address(word));
        let working_folder = if self.words.first() == Some(&"cd") {
            listed.clone()
        } else {
            previous.working_folder.clone()
        };
        let folder =
            listed.or_else(|| folder_address(self.folder)).or_else(|| working_folder.clone());
        let runs = |program| self.runs_of(program).next().is_some();
        let may_vary = self.words.contains(&"do") || self.runs_of("ssh").count() > 1;
        let hides_hosts = runs("ssh") && may_vary && self.ssh_target().is_none();
        let mut command =
            Command { line, folder, working_folder, hides_hosts, ..Command::default() };
        let given =
            |program, names: &[&str]| self.agreed(program, |arguments| option(arguments, names));
        if runs("perfquery") {
            command.is_extended = self
                .runs_of("perfquery")
                .flatten()
                .any(|word| matches!(*word, "-x" | "--extended"));
            // With a LID given, -C is only the adapter that the query leaves by.
            if self.runs_of("perfquery").any(names_a_lid) {
                command.remote = Some(None);
            } else {
                command.device = given("perfquery", &["-C", "--Ca"]).map(str::to_owned);
                command.port =
                    given("perfquery", &["-P", "--Port"]).and_then(|port| port.parse().ok());
            }
        } else if runs("ethtool") {
            command.is_ethtool = true;
            command.device = given("ethtool", &["-S", "--statistics"]).map(str::to_owned);
        } else if runs("opapmaquery") {
            let is_remote = self.runs_of("opapmaquery").flatten().any(|&word| word == "-l");
            command.remote = is_remote.then(|| given("opapmaquery", &["-l"]).and_then(number));
            // Its adapters count from 1.
            let unit = given("opapmaquery", &["-h"])
                .and_then(|number| number.parse::<u32>().ok()?.checked_sub(1));
            command.device = unit.filter(|_| !is_remote).map(|unit| format!("hfi1_{unit}"));
        } else {
            let mst_device = |word: &&'a str| word.strip_prefix("/dev/mst/");
            let pci_address =
                |word: &&'a str| word.strip_suffix("/diag_cnt/dump")?.rsplit('/').next();
            let device =
                self.words.iter().find_map(|word| mst_device(word).or_else(|| pci_address(word)));
            command.device = device.filter(|name| is_literal(name)).map(str::to_owned);
        }
        command
    }

    /// The arguments of each run of `program`.
    fn runs_of(&self, program: &str) -> impl Iterator<Item = &[&'a str]> {
        self.words.split(|word| matches!(*word, ";" | "|" | "&&" | ">")).filter_map(move |words| {
            Some(
                &words
                    [words.iter().position(|word| word.rsplit('/').next() == Some(program))? + 1..],
            )
        })
    }

    /// What every run of `program` says, since nothing shows which run printed what.
    fn agreed(
        &self,
        program: &str,
        read: impl Fn(&[&'a str]) -> Option<&'a str>,
    ) -> Option<&'a str> {
        self.runs_of(program).map(read).all_equal_value().ok()?
    }
}

/// Without quotes, and with each `;` as a word of its own.
fn words(command: &str) -> Vec<&str> {
    let words = command.split(';').flat_map(|part| part.split_whitespace().chain([";"]));
    words.map(|word| word.trim_matches(['\'', '"'])).collect()
}

/// The host of `ssh [options] [user@]HOST`.
fn ssh_destination<'a>(arguments: &[&'a str]) -> Option<&'a str> {
    let mut words = arguments.iter();
    while let Some(word) = words.next() {
        match word.strip_prefix('-') {
            Some(option) if option.len() == 1 && SSH_VALUE_OPTIONS.contains(option) => {
                words.next();
            }
            Some(_) => {}
            None => return word.rsplit('@').next(),
        }
    }
    None
}

fn names_a_lid(perfquery_arguments: &[&str]) -> bool {
    let after = ["perfquery"].iter().chain(perfquery_arguments);
    after
        .zip(perfquery_arguments)
        .any(|(before, word)| is_digits(word) && !matches!(*before, "-P" | "--Port" | "-t"))
}

fn option<'a>(arguments: &[&'a str], names: &[&str]) -> Option<&'a str> {
    arguments
        .windows(2)
        .find(|pair| names.contains(&pair[0]))
        .map(|pair| pair[1])
        .filter(|value| is_literal(value))
}

fn folder_address(path: &str) -> Option<Address> {
    sysfs_address(path).filter(|address| address.device.as_deref().is_some_and(is_literal))
}

/// Not a variable or a pattern that the shell would have replaced.
fn is_literal(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_.:-".contains(c))
}
