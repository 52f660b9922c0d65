//! The words of a command line, and the programs and options among them.

use itertools::Itertools;

use super::programs::{self, Program};
use super::sysfs_path::file_name;

/// ssh's options that take a value.
const SSH_VALUE_OPTIONS: &str = "BbcDEeFIiJLlmOoPpQRSWw";

/// A command line without its quotes. Whatever ends a simple command is the word `;`.
pub(super) struct Words<'a> {
    pub(super) all: Vec<&'a str>,
    /// Some output goes into a file or another program, and so may not be shown.
    pub(super) is_diverted: bool,
}

impl<'a> Words<'a> {
    /// Quotes are only dropped, because the command that matters is often inside ssh's or pdsh's.
    pub(super) fn of(line: &'a str) -> Self {
        let (command, _comment) = line.split_once(" #").unwrap_or((line, ""));
        let mut words = Vec::new();
        for simple in command.split([';', '|', '&']) {
            let before_redirection =
                simple.split_whitespace().take_while(|word| !word.contains('>'));
            words.extend(before_redirection.map(|word| word.trim_matches(['\'', '"'])));
            words.push(";");
        }
        Self { all: words, is_diverted: command.replace("2>&1", "").contains(['>', '|']) }
    }

    /// The one host that the command reaches with ssh.
    pub(super) fn ssh_target(&self) -> Option<&'a str> {
        self.agreed("ssh", ssh_destination).filter(|host| is_literal(host))
    }

    /// The first program of this sort that it runs. `which ibdiagnet` and `man opareport` only
    /// name one.
    pub(super) fn tool(&self, sort: Program) -> Option<&'a str> {
        for words in self.all.split(|&word| word == ";") {
            let is_run_by_another = matches!(
                words.first(),
                Some(&("clush" | "do" | "pdsh" | "srun" | "ssh" | "sudo" | "time" | "watch"))
            );
            let mut candidates = words.iter().take(if is_run_by_another { words.len() } else { 1 });
            if let Some(word) = candidates.find(|word| programs::named(word) == Some(sort)) {
                return Some(file_name(word));
            }
        }
        None
    }

    pub(super) fn query(&self) -> Option<String> {
        let place =
            self.all.iter().position(|word| programs::named(word) == Some(Program::Read))?;
        let arguments = self.all[place + 1..].iter().take_while(|&&word| word != ";");
        Some(std::iter::once(&file_name(self.all[place])).chain(arguments).join(" "))
    }

    pub(super) fn runs(&self, program: &str) -> bool {
        self.runs_of(program).next().is_some()
    }

    /// The arguments of each run of `program`.
    pub(super) fn runs_of(&self, program: &str) -> impl Iterator<Item = &[&'a str]> {
        self.all.split(|&word| word == ";").filter_map(move |words| {
            let place = words.iter().position(|word| file_name(word) == program)?;
            Some(&words[place + 1..])
        })
    }

    pub(super) fn has_flag(&self, program: &str, names: &[&str]) -> bool {
        self.runs_of(program).flatten().any(|word| names.contains(word))
    }

    pub(super) fn option(&self, program: &str, names: &[&str]) -> Option<&'a str> {
        self.agreed(program, |arguments| {
            let place = arguments.iter().position(|word| names.contains(word))?;
            arguments.get(place + 1).copied()
        })
    }

    /// What every run of `program` says, since nothing shows which run printed what.
    pub(super) fn agreed(
        &self,
        program: &str,
        read: impl Fn(&[&'a str]) -> Option<&'a str>,
    ) -> Option<&'a str> {
        self.runs_of(program).map(read).all_equal_value().ok()?
    }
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

/// Not a variable or a pattern that the shell would have replaced.
pub(super) fn is_literal(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_.:-".contains(c))
}
