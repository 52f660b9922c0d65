//! The node's counters as they are now: collected here, or read from a file.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use hfilens_base::hosts;
use hfilens_collect::{Cause, Options};
use hfilens_engine::internal::{self, SampleTime};
use hfilens_engine::{HostReport, Input, ProblemKind};
use jiff::Timestamp;

use super::judging::Rules;
use super::known_ports::Listing;
use crate::interrupt::interrupted;

pub(super) struct Sample {
    pub(super) text: String,
    pub(super) input: Input,
    /// The verdict on this sample alone.
    pub(super) host: HostReport,
    pub(super) time: SampleTime,
    /// Some check had a counter to judge. A link's state alone can show a fault, but not health.
    pub(super) has_counters: bool,
    pub(super) listing: Listing,
    /// What could not be read.
    pub(super) problems: Vec<String>,
    /// The text names its host, and not only its file does.
    is_named: bool,
}

/// Why this machine gave no counters.
pub(super) struct Unread {
    pub(super) host: String,
    pub(super) message: String,
    pub(super) has_no_adapter: bool,
}

pub(super) fn read(path: &Path, rules: &Rules<'_>) -> anyhow::Result<Sample> {
    ensure!(!path.is_dir(), "{} is a folder; give one host's dump", path.display());
    Sample::of(hfilens_store::read_text(path)?, &name_of(path), rules)
}

/// The host's name if the file's text has none.
pub(super) fn name_of(path: &Path) -> String {
    if path == "-" { "stdin".into() } else { hosts::from_path(&path.to_string_lossy()) }
}

pub(super) fn collect(
    options: &Options,
    rules: &Rules<'_>,
) -> anyhow::Result<Result<Sample, Unread>> {
    let Rules { catalog, config, .. } = rules;
    let collecting =
        hfilens_collect::collect(&[], None, options, catalog, config, interrupted(), |_| ());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(collecting)?.hosts.pop().context("nothing was collected")?;
    if let Some(failure) = outcome.failure {
        let has_no_adapter = failure.cause == Cause::NoDriver;
        return Ok(Err(Unread { host: outcome.host, message: failure.message, has_no_adapter }));
    }
    let mut sample = Sample::of(outcome.text.unwrap_or_default(), &outcome.host, rules)?;
    for warning in outcome.warnings {
        if !sample.problems.contains(&warning) {
            sample.listing = Listing::Partial;
            sample.problems.push(warning);
        }
    }
    Ok(Ok(sample))
}

impl Sample {
    fn of(text: String, source: &str, rules: &Rules<'_>) -> anyhow::Result<Self> {
        let input = rules.read(&text, source);
        let mut report = rules.judge(&input);
        let has_counters = report.has_judged() && internal::has_counters(&input);
        if report.hosts.len() > 1 {
            let names = hosts::fold(report.hosts.iter().map(|host| host.host.as_str()));
            bail!("the input has several hosts ({names}); give one, or use `hfilens fleet`");
        }
        let Some(host) = report.hosts.pop() else {
            match report.problems.first() {
                Some(problem) => bail!("{}", problem.message),
                None => bail!("the input has no host's counters; give one host's dump"),
            }
        };

        let mut listing = Listing::Whole;
        let mut problems = Vec::new();
        for problem in report.problems {
            if matches!(
                problem.kind,
                ProblemKind::CutShort | ProblemKind::Failed | ProblemKind::Limit
            ) {
                listing = Listing::Partial;
            }
            problems.push(match problem.line {
                Some(line) => format!("line {line}: {}", problem.message),
                None => problem.message,
            });
        }
        let is_named = names_host(&text, source, &host.host, rules);
        let collected = host.collected.as_ref().and_then(|date| date.parse().ok());
        let time =
            SampleTime { date: collected.unwrap_or_else(Timestamp::now), uptime_s: host.uptime_s };
        Ok(Self { text, input, host, time, has_counters, listing, problems, is_named })
    }

    /// Files called `before` and `after` name no host, and are taken to be of the same one.
    pub(super) fn stated_host(&self) -> Option<&str> {
        if self.is_named { Some(&self.host.host) } else { None }
    }
}

/// A name that the text gives stays the same whatever the file is called.
fn names_host(text: &str, source: &str, host: &str, rules: &Rules<'_>) -> bool {
    if host != hosts::from_path(source) {
        return true;
    }
    let renamed = rules.judge(&rules.read(text, "any-other"));
    renamed.hosts.iter().any(|other| other.host == host)
}
