//! `hfilens fleet`.

use std::path::PathBuf;

use hfilens_engine::Format;
use hfilens_store::Configs;

use crate::exit::Exit;
use crate::messages;
use crate::options::JudgeArgs;

/// Compare ports across hosts, and name the ports and cables that need action
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens fleet dumps/
  hfilens fleet today/ --since yesterday/
  hfilens fleet ibnetdiscover.txt ibqueryerrors.txt
  hfilens fleet snapshot.xml --format csv -o cables.csv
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
    /// The cables to look at, one to a row, for a technician
    Csv,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let settings = args.judge.settings()?;
    let loaded = messages::with_progress(|progress| match &args.since {
        Some(earlier) => {
            hfilens_store::load_since(earlier, &args.paths, &settings.catalog, progress)
        }
        None => hfilens_store::load(&args.paths, &settings.catalog, progress),
    });
    let fleet = Configs::of(&loaded, &settings)?.judge().fleet(&loaded.fabric);
    let style = args.judge.output.style();
    let text = match args.format {
        FleetFormat::Text => fleet.render(Format::Text, &style),
        FleetFormat::Markdown => fleet.render(Format::Markdown, &style),
        FleetFormat::Json => fleet.render(Format::Json, &style),
        FleetFormat::Html => fleet.render_html(&style),
        FleetFormat::Csv => fleet.render_cable_csv(),
    };
    args.judge.write(&loaded.files, &text)?;
    let exit =
        messages::conclude(&fleet.report.problems, Exit::of(&fleet.report, args.judge.fail_on));
    // The process is about to end, and freeing a large fleet piece by piece takes a twentieth of
    // the whole run.
    std::mem::forget((loaded, fleet));
    Ok(exit)
}
