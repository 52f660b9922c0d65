//! `hfilens fleet`.

use std::path::PathBuf;

use hfilens_engine::Format;
use hfilens_engine::internal::Excerpt;
use hfilens_store::{Configs, Earlier, Judged, Progress, Request, Settings};

use crate::exit::Exit;
use crate::options::JudgeArgs;
use crate::{excerpt, messages};

/// Compare ports across hosts, and name the ports and cables that need action
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens fleet dumps/
  hfilens fleet dumps/ --history
  hfilens fleet dumps/ --history --format slurm
  hfilens fleet jobs/4711 --hosts 'd[001-016]' --from 2026-04-26T09:00:00 --to 2026-04-26T13:20:41
  hfilens fleet today/ --since yesterday/
  hfilens fleet ibnetdiscover.txt ibqueryerrors.txt
  hfilens fleet snapshot.xml --format csv -o cables.csv
  hfilens fleet pdsh.log --format html -o fleet.html")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Judge the changes since this earlier collection, instead of totals
    #[arg(long, value_name = "PATH", conflicts_with_all = ["history", "from", "to", "job"])]
    since: Option<PathBuf>,
    /// Also read the earlier snapshots that collect has kept in .history
    #[arg(long)]
    history: bool,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: FleetFormat,
    #[command(flatten)]
    judge: JudgeArgs,
    #[command(flatten)]
    excerpt: excerpt::Args,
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
    /// A scontrol command for each host to drain; nothing is run
    Slurm,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let settings = args.judge.settings()?;
    let excerpt = args.excerpt.excerpt()?;
    let Judged { fleet, loaded } =
        messages::with_progress(|progress| judge(args, &excerpt, &settings, progress))?;
    let style = args.judge.output.style();
    let text = match args.format {
        FleetFormat::Text => fleet.render(Format::Text, &style),
        FleetFormat::Markdown => fleet.render(Format::Markdown, &style),
        FleetFormat::Json => fleet.render(Format::Json, &style),
        FleetFormat::Html => fleet.render_html(&style),
        FleetFormat::Csv => fleet.render_cable_csv(),
        FleetFormat::Slurm => fleet.render_slurm(),
    };
    args.judge.write(&loaded.files, &text)?;
    let exit =
        messages::conclude(&fleet.report.problems, Exit::of(&fleet.report, args.judge.fail_on));
    // The process is about to end, and freeing a large fleet piece by piece takes a twentieth of
    // the whole run.
    std::mem::forget((loaded, fleet));
    Ok(exit)
}

fn judge(
    args: &Args,
    excerpt: &Excerpt,
    settings: &Settings,
    progress: Progress<'_>,
) -> anyhow::Result<Judged> {
    let paths = &args.paths;
    let Some(baseline) = &args.since else {
        let earlier = if args.history { Earlier::Read } else { Earlier::LeftOut };
        return Ok(hfilens_store::judge_fleet(
            Request { paths, earlier, excerpt },
            settings,
            progress,
        )?);
    };
    let loaded =
        hfilens_store::load_hosts_since(baseline, paths, excerpt, &settings.catalog, progress);
    let fleet = Configs::of(&loaded, settings)?.judge().fleet(&loaded.fabric);
    Ok(Judged { fleet, loaded })
}
