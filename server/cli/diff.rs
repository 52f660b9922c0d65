//! `hfilens diff`.

use std::path::PathBuf;

use crate::options::{JudgeArgs, ReportFormat};
use crate::output::{self, Exit};

/// Compare two snapshots: changes, rates, and every check over the interval
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens diff before.hfi1stats after.hfi1stats
  hfilens diff monday/ tuesday/ --format line
  hfilens diff perfquery-1.txt perfquery-2.txt --seconds 10")]
pub(crate) struct Args {
    /// The earlier file, folder or archive
    before: PathBuf,
    /// The later one
    after: PathBuf,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    judge: JudgeArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let settings = args.judge.settings()?;
    let inputs = [args.before.clone(), args.after.clone()];
    let [before, after] = output::with_progress(|progress| {
        inputs.clone().map(|path| hfilens_store::load(&[path], &settings.catalog, progress))
    });
    let report = hfilens_store::diff(before, after, &settings, args.format.detail())?;
    crate::analyze::print(&report, args.format, &args.judge, &inputs)
}
