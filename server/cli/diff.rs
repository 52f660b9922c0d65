//! `hfilens diff`.

use std::path::PathBuf;

use hfilens_store::Configs;

use crate::exit::Exit;
use crate::messages;
use crate::options::{JudgeArgs, ReportArgs};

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
    #[command(flatten)]
    report: ReportArgs,
    #[command(flatten)]
    judge: JudgeArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    args.report.validate()?;
    let settings = args.judge.settings()?;
    let loaded = messages::with_progress(|progress| {
        hfilens_store::load_since(
            &args.before,
            std::slice::from_ref(&args.after),
            &settings.catalog,
            progress,
        )
    });
    let configs = Configs::of(&loaded, &settings)?;
    let mut judge = configs.judge();
    if !args.report.shows_workings() {
        judge = judge.brief();
    }
    args.report.print(&judge.report(&loaded.fabric), &args.judge, &loaded.files)
}
