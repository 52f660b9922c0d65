//! Results go to stdout or a file; messages and progress go to stderr.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style as TextStyle};
use hfilens_base::text::printable;
use hfilens_engine::internal::Style;
use hfilens_engine::{Problem, Report};
use hfilens_store::Progress;
use indicatif::{ProgressBar, ProgressStyle};

use crate::options::FailOn;

/// More problems than this are counted on stderr; the JSON has them all.
const MAX_LISTED_PROBLEMS: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Done = 0,
    Finding = 1,
    Failed = 2,
    Incomplete = 3,
}

impl Exit {
    pub(crate) fn of(report: &Report, fail_on: FailOn) -> Self {
        match report.worst() {
            Some(worst) if fail_on.is_reached_by(worst) => Self::Finding,
            _ => Self::of_work(report.has_judged(), report.problems.is_empty()),
        }
    }

    pub(crate) fn of_work(is_any_done: bool, is_all_done: bool) -> Self {
        match (is_any_done, is_all_done) {
            (false, _) => Self::Failed,
            (true, false) => Self::Incomplete,
            (true, true) => Self::Done,
        }
    }
}

#[derive(clap::Args)]
#[group(id = "output-args")]
pub(crate) struct Args {
    /// Write to this file, atomically, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Keep text to ASCII
    #[arg(long)]
    ascii: bool,
}

impl Args {
    pub(crate) fn style(&self) -> Style {
        let color =
            self.file().is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Style { color, ascii: self.ascii, generated: Some(hfilens_store::now()) }
    }

    /// `inputs` are never written over.
    pub(crate) fn write(
        &self,
        inputs: &[PathBuf],
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let Some(file) = self.file() else { return print(write) };
        let is_input = file.canonicalize().is_ok_and(|file| {
            inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == file))
        });
        anyhow::ensure!(!is_input, "{} is an input; give -o another file", file.display());
        hfilens_store::write_atomically(file, write)
    }

    pub(crate) fn write_text(&self, inputs: &[PathBuf], text: &str) -> anyhow::Result<()> {
        self.write(inputs, |out| out.write_all(text.as_bytes()))
    }

    fn file(&self) -> Option<&PathBuf> {
        self.output.as_ref().filter(|file| file.as_os_str() != "-")
    }
}

/// A reader that has seen enough, as `head` has, is no error.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(AutoStream::always_ansi(io::stdout().lock()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot write the output"))
        }
        _ => Ok(()),
    }
}

pub(crate) fn error(message: &str) {
    tell(AnsiColor::Red.on_default().bold(), "error: ", message);
}

pub(crate) fn warn(message: &str) {
    tell(AnsiColor::Yellow.on_default().bold(), "warning: ", message);
}

pub(crate) fn inform(message: &str) {
    tell(TextStyle::new(), "", message);
}

fn tell(style: TextStyle, label: &str, message: &str) {
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", printable(message));
}

/// Lists the problems, as errors if they left nothing to report, and passes the exit status on.
pub(crate) fn conclude(problems: &[Problem], exit: Exit) -> Exit {
    let tell = if exit == Exit::Failed { error } else { warn };
    problems.iter().take(MAX_LISTED_PROBLEMS).for_each(|problem| tell(&problem.to_string()));
    if problems.len() > MAX_LISTED_PROBLEMS {
        tell(&format!(
            "and {} more problems; --format json lists all",
            problems.len() - MAX_LISTED_PROBLEMS
        ));
    }
    exit
}

/// A bar on stderr, if that is a terminal.
pub(crate) fn progress_bar(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).expect("a valid template").progress_chars("=> ");
    ProgressBar::new(0).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Runs `read` with a bar that appears once it has taken long enough to need one.
pub(crate) fn with_progress<T>(read: impl FnOnce(Progress<'_>) -> T) -> T {
    let bar = progress_bar("Reading [{bar:40}] {decimal_bytes} of {decimal_total_bytes}");
    let (started, counts) = (std::time::Instant::now(), std::sync::Mutex::new((0, 0)));
    read(&|done, found| {
        let Ok(mut counts) = counts.lock() else { return };
        *counts = (counts.0 + done, counts.1 + found);
        if started.elapsed() > Duration::from_millis(250) && !bar.is_hidden() {
            bar.update(|state| state.set_len(counts.1.max(counts.0)));
            bar.set_position(counts.0);
        }
    })
}
