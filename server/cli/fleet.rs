//! `hfilens fleet`.

use std::path::PathBuf;

use hfilens_engine::Format;

use crate::options::JudgeArgs;
use crate::output::{self, Exit};

/// Compare ports across hosts, and name those that need action
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens fleet dumps/
  hfilens fleet today/ --since yesterday/
  hfilens fleet pdsh.log --format html -o fleet.html")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Rank the changes since this earlier collection, instead of totals
    #[arg(long, value_name = "PATH")]
    since: Option<PathBuf>,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: FleetFormat,
    #[command(flatten)]
    judge: JudgeArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FleetFormat {
    Text,
    Markdown,
    Json,
    /// One page that works offline
    Html,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let settings = args.judge.settings()?;
    let fleet = output::with_progress(|progress| {
        hfilens_store::fleet(&args.paths, args.since.as_deref(), &settings, progress)
    })?;
    let style = args.judge.output.style();
    let text = match args.format {
        FleetFormat::Text => fleet.render(Format::Text, &style),
        FleetFormat::Markdown => fleet.render(Format::Markdown, &style),
        FleetFormat::Json => fleet.render(Format::Json, &style),
        FleetFormat::Html => fleet.render_html(&style),
    };
    let inputs: Vec<_> = args.paths.iter().chain(&args.since).cloned().collect();
    args.judge.output.write_text(&inputs, &text)?;
    Ok(output::conclude(&fleet.report.problems, Exit::of(&fleet.report, args.judge.fail_on)))
}
