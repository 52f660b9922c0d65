//! Messages and progress, which go to standard error.

use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style as TextStyle};
use hfilens_base::text::printable;
use hfilens_engine::Problem;
use hfilens_store::Progress;
use indicatif::{ProgressBar, ProgressStyle};

use crate::exit::Exit;

/// More problems than this are counted; the JSON has them all.
const MAX_LISTED_PROBLEMS: usize = 25;
const WAIT_BEFORE_BAR: Duration = Duration::from_millis(250);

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
    for problem in problems.iter().take(MAX_LISTED_PROBLEMS) {
        tell(&problem.to_string());
    }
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
    let started = Instant::now();
    let totals = Mutex::new(Bytes::default());
    read(&|done, found| {
        let Ok(mut totals) = totals.lock() else { return };
        totals.done += done;
        totals.found += found;
        if started.elapsed() > WAIT_BEFORE_BAR && !bar.is_hidden() {
            bar.update(|state| state.set_len(totals.found.max(totals.done)));
            bar.set_position(totals.done);
        }
    })
}

#[derive(Default)]
struct Bytes {
    done: u64,
    found: u64,
}
