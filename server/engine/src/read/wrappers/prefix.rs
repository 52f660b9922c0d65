//! What logs and job launchers put before every line: a time, and a host or a rank.

use std::sync::LazyLock;

use regex::Regex;

use super::label::has_a_digit;
use crate::read::fabric;

/// A time at the start of a line, in brackets or not. The first capture is one that has a year.
static TIME: LazyLock<Regex> = LazyLock::new(|| {
    let clock = "[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?";
    let zone = "(?:Z| ?[+-][0-9]{2}:?[0-9]{2}| (?:UTC|GMT|[A-Z]{1,3}[SDE]T))";
    let day = "(?:[A-Z][a-z]{2} )?";
    let month = "[A-Z][a-z]{2} +[0-9]{1,2}";
    let dated = [
        format!("{day}[0-9]{{4}}[-/][0-9]{{2}}[-/][0-9]{{2}}[T _]{clock}{zone}?"),
        format!("{day}{month} {clock}{zone}? [0-9]{{4}}"),
        r"[0-9]{10}\.[0-9]+".into(),
    ];
    let undated = format!(r"{day}{month} {clock}|{clock}| *[0-9]+\.[0-9]{{3,}}");
    Regex::new(&format!(r"^\[?(?:({})|{undated})\]?(?::| -| \|)?(?:[ \t]+|$)", dated.join("|")))
        .expect("a valid pattern")
});

/// After a time: `HOST PROGRAM[PID]: `.
static SYSLOG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^([A-Za-z0-9._-]+) [A-Za-z/][A-Za-z0-9._/@-]*(\[[0-9]+\])?:(?: |$)")
        .expect("a valid pattern")
});

/// Open MPI's `[1,0]<stdout>:`, and Intel MPI's and MPICH's `[0] `.
static MPI_RANK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:\[[^\]]*,([0-9]+)\]<std(?:out|err)>:|\[([0-9]+)\](?: |$))")
        .expect("a valid pattern")
});

pub(super) struct Timed<'a> {
    /// Present if the time has a year.
    pub(super) date: Option<&'a str>,
    pub(super) rest: &'a str,
}

pub(super) fn time(line: &str) -> Option<Timed<'_>> {
    // Every form has a number near its start, and in most lines any digit there is part of a name.
    let start = &line.as_bytes()[..line.len().min(12)];
    let starts_a_number = |pair: &[u8]| matches!(pair, [b' ' | b'[', b'0'..=b'9']);
    if !start.first()?.is_ascii_digit() && !start.windows(2).any(starts_a_number) {
        return None;
    }
    let found = TIME.captures(line)?;
    Some(Timed {
        date: found.get(1).map(|date| date.as_str()),
        rest: &line[found.get_match().end()..],
    })
}

/// Who a line came from.
pub(super) struct Sender<'a> {
    /// A host's name, or a rank's number.
    pub(super) name: &'a str,
    pub(super) kind: SenderKind,
    /// The prefix has a form that nothing else has. Otherwise the rest of the line must show it.
    pub(super) is_sure: bool,
    pub(super) rest: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SenderKind {
    /// A host, among all that write to a log.
    Logger,
    /// A host or a container that was asked for its counters.
    Host,
    /// A task of a parallel job.
    Rank,
}

impl Sender<'_> {
    /// What it is called in place of a host, unless its output names one.
    pub(super) fn title(&self) -> String {
        match self.name.parse::<u64>() {
            Ok(rank) if self.kind == SenderKind::Rank => format!("rank {rank}"),
            _ => self.name.to_owned(),
        }
    }
}

/// `line` has had its time taken off.
pub(super) fn logger(line: &str) -> Option<Sender<'_>> {
    let found = SYSLOG.captures(line)?;
    let name = found.get(1)?.as_str();
    // `Link Quality: 5` has the same form.
    let is_sure = found.get(2).is_some() || has_a_digit(name);
    Some(Sender {
        name,
        kind: SenderKind::Logger,
        is_sure,
        rest: line[found.get_match().end()..].trim_start(),
    })
}

/// The prefixes of mpirun, `kubectl logs --prefix`, `docker compose` and `parallel --tag`.
pub(super) fn launcher(line: &str) -> Option<Sender<'_>> {
    if line.starts_with('[')
        && let Some(found) = MPI_RANK.captures(line)
    {
        let name = found.get(1).or(found.get(2))?.as_str();
        return Some(Sender {
            name,
            kind: SenderKind::Rank,
            is_sure: true,
            rest: line[found.get_match().end()..].trim_start(),
        });
    }
    let (word, after) = line.split_once([' ', '\t'])?;
    let rest = after.trim_start();
    let (name, rest) = if let Some(bracketed) = word.strip_prefix('[') {
        let inside = bracketed.trim_end_matches(':').strip_suffix(']')?;
        // kubectl's is `pod/POD/CONTAINER`.
        (
            inside.strip_prefix("pod/").and_then(|path| path.split('/').next()).unwrap_or(inside),
            rest,
        )
    } else if let Some(rest) = rest.strip_prefix('|') {
        (word, rest.trim_start())
    } else if line[word.len()..].starts_with('\t') || rest.starts_with("/sys/") {
        (word, rest)
    } else {
        return None;
    };
    let is_a_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    if !is_a_name {
        return None;
    }
    Some(Sender { name, kind: SenderKind::Host, is_sure: false, rest })
}

/// A line that starts with a number and a colon, as both `srun --label` and `grep -n` print.
pub(super) struct Numbered<'a> {
    pub(super) digits: &'a str,
    /// With its spaces.
    pub(super) rest: &'a str,
}

impl<'a> Numbered<'a> {
    pub(super) fn parse(line: &'a str) -> Option<Self> {
        let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &line[..line.len() - rest.len()];
        let rest = rest.strip_prefix(':')?;
        // A time of day or a PCI address goes on with another number.
        if digits.is_empty()
            || rest.starts_with(|c: char| c.is_ascii_digit())
                && !rest.starts_with("0x")
                && !fabric::is_record(rest)
        {
            return None;
        }
        Some(Self { digits, rest })
    }

    pub(super) fn as_rank(&self) -> Sender<'a> {
        Sender {
            name: self.digits,
            kind: SenderKind::Rank,
            is_sure: true,
            rest: self.rest.trim_start(),
        }
    }
}
