//! `hfilens analyze`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use hfilens_engine::{Format, HostReport, Report, Style};
use hfilens_store::{Configs, Files, ReportKind};
use itertools::Itertools;

use crate::exit::Exit;
use crate::options::{JudgeArgs, ReportArgs};
use crate::{messages, output};

/// Check each port's counters, and say what to do next
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens analyze node01.hfi1stats
  hfilens analyze dumps/ --brief
  pdsh -w 'd[001-016]' hfi1stats | hfilens analyze - --format line
  hfilens analyze capture.tgz --format markdown -o ticket.md")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
    /// Also save the full report as NAME.analyzed.txt beside each source
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    judge: JudgeArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    ensure!(
        !args.write || args.paths.iter().all(|path| path.as_os_str() != "-"),
        "--write needs a file to write beside; use -o with standard input"
    );
    args.report.validate()?;
    let settings = args.judge.settings()?;
    let loaded = messages::with_progress(|progress| {
        hfilens_store::load(&args.paths, &settings.catalog, progress)
    });
    let configs = Configs::of(&loaded, &settings)?;
    let mut judge = configs.judge();
    if !args.write && !args.report.shows_workings() {
        judge = judge.brief();
    }
    let report = judge.report(&loaded.fabric);
    if args.write {
        let mut style = args.judge.output.style();
        style.color = false;
        style.width = None;
        write_beside_sources(&report, &loaded.files, &style)?;
    }
    args.report.print(&report, &args.judge, &loaded.files)
}

/// A host that is in several files gets its report beside each. Sources that would share a name,
/// such as `n1.txt` and `n1.json`, share the report.
fn write_beside_sources(report: &Report, files: &Files, style: &Style) -> anyhow::Result<()> {
    let path_for = |source: &str| report_path(files, source);

    // A fabric's report is of all its hosts and cables at once.
    let of_fabrics = report.fabrics.iter().flat_map(|fabric| &fabric.sources);
    let whole: BTreeSet<_> = of_fabrics.filter_map(|source| path_for(source)).collect();
    for path in &whole {
        save(report, path, style)?;
    }

    let mut hosts_by_path: BTreeMap<PathBuf, Vec<&HostReport>> = BTreeMap::new();
    for host in &report.hosts {
        for path in host.sources().filter_map(path_for).unique() {
            if !whole.contains(&path) {
                hosts_by_path.entry(path).or_default().push(host);
            }
        }
    }
    let problems = report.problems.iter().into_group_map_by(|problem| path_for(&problem.source));
    let cables = cables_by_host(report);
    let mut part = report.clone();
    part.congestion.clear();
    part.fabrics.clear();
    for (path, hosts) in hosts_by_path {
        // Another host's cable would open this report as a fault.
        let own = hosts.iter().filter_map(|host| cables.get(host.host.as_str())).flatten();
        part.cables = own.unique().map(|&place| report.cables[place].clone()).collect();
        part.problems.clear();
        let sources = hosts.iter().flat_map(|host| host.sources()).unique();
        for of_source in sources.map(path_for).unique() {
            part.problems.extend(problems.get(&of_source).into_iter().flatten().copied().cloned());
        }
        part.hosts = hosts.into_iter().cloned().collect();
        save(&part, &path, style)?;
    }
    Ok(())
}

/// A member's report goes beside its archive.
fn report_path(files: &Files, source: &str) -> Option<PathBuf> {
    let path = files.path_of(source);
    let file = path.ancestors().find(|path| path.exists())?;
    Some(hfilens_store::report_path(file, ReportKind::Analysis))
}

/// Each host's cables, by their places in the report.
fn cables_by_host(report: &Report) -> BTreeMap<&str, Vec<usize>> {
    let mut cables: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (place, cable) in report.cables.iter().enumerate() {
        for host in cable.ends.iter().filter_map(|end| end.host.as_deref()) {
            cables.entry(host).or_default().push(place);
        }
    }
    cables
}

fn save(report: &Report, path: &Path, style: &Style) -> anyhow::Result<()> {
    let text = report.render_styled(Format::Text, style);
    output::replace_file(path, |out| out.write_all(text.as_bytes()))?;
    messages::inform(&format!("wrote {}", path.display()));
    Ok(())
}
