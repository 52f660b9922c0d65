//! Shell prompts, and the commands after them.

use std::sync::LazyLock;

use regex::Regex;

use crate::read::command::Command;
use crate::read::command_words::Words;
use crate::read::programs::{self, Program};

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

pub(super) struct Prompt<'a> {
    /// Empty if the prompt does not show it.
    host: &'a str,
    folder: &'a str,
    words: Words<'a>,
}

impl<'a> Prompt<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        // After a bare `#`, only a known program tells a root prompt from a comment.
        if let Some(command) = line.strip_prefix('#') {
            programs::named(command.split_whitespace().next()?)?;
            return Some(Self { host: "", folder: "", words: Words::of(command) });
        }
        if is_bare_command(line) {
            return Some(Self { host: "", folder: "", words: Words::of(line) });
        }
        if !line.contains(['#', '$', '%', '>']) {
            return None;
        }
        let (prompt, [host, folder]) = PROMPT.captures(line)?.extract();
        Some(Self { host, folder, words: Words::of(&line[prompt.len()..]) })
    }

    /// The host that the command runs on, if that shows.
    pub(super) fn host(&self) -> Option<&'a str> {
        let host = self.words.ssh_target().unwrap_or(self.host);
        if host.is_empty() { None } else { Some(host) }
    }

    /// `line` counts from 1.
    pub(super) fn command(&self, line: usize, previous: &Command) -> Command {
        Command::new(&self.words, self.folder, line, previous)
    }
}

/// Whether the line is a command that was pasted without its prompt, and not a sentence that starts
/// with a program's name.
fn is_bare_command(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|&word| word == "sudo");
    let Some(first) = words.next() else { return false };
    if first == "for" {
        return line.contains("; do ") && line.contains("done");
    }
    // sysfs has files and folders with such names too.
    if first.starts_with("/sys/") {
        return false;
    }
    let Some(program) = programs::named(first) else { return false };
    match words.next() {
        None => program != Program::Plumbing,
        Some("statistic" | "query" | "set") => true,
        Some(word) => {
            word.starts_with(['-', '/', '.', '|']) || word.contains(|c: char| c.is_ascii_digit())
        }
    }
}
