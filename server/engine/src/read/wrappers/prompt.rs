//! Shell prompts, and the commands after them.

use std::sync::LazyLock;

use regex::Regex;

use crate::read::command::{Command, Words};
use crate::read::programs;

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
