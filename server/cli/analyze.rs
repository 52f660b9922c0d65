//! `hfilens analyze`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use hfilens_engine::{Format, Report, Style};
use hfilens_store::{Configs, Files};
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
    let judge = if args.write || args.report.shows_workings() {
        configs.judge()
    } else {
        configs.judge().brief()
    };
    let report = judge.report(&loaded.fabric);
    if args.write {
        let mut style = args.judge.output.style();
        style.color = false;
        style.width = None;
        write_beside_sources(&report, &loaded.files, &style)?;
    }
    print(&report, &args.report, &args.judge, &loaded.files)
}

/// Prints a report and its problems. With no host and no fabric, only programs get more than the problems.
pub(crate) fn print(
    report: &Report,
    form: &ReportArgs,
    judge: &JudgeArgs,
    files: &Files,
) -> anyhow::Result<Exit> {
    if !report.hosts.is_empty() || !report.fabrics.is_empty() || !form.format.is_for_people() {
        let mut style = judge.output.style();
        style.brief = form.brief;
        judge.write(files, &report.render_styled(form.format.format(), &style))?;
    }
    Ok(messages::conclude(&report.problems, Exit::of(report, judge.fail_on)))
}

/// A host that is in several files gets its report beside each. Sources that would share a name,
/// such as `n1.txt` and `n1.json`, share the report.
fn write_beside_sources(report: &Report, files: &Files, style: &Style) -> anyhow::Result<()> {
    // A member's report goes beside its archive.
    let path_for = |source: &str| {
        let path = files.path_of(source);
        let file = path.ancestors().find(|path| path.exists())?;
        Some(hfilens_store::report_path(file, hfilens_store::ReportKind::Analysis))
    };
    let mut empty = report.clone();
    empty.hosts.clear();
    empty.cables.clear();
    empty.congestion.clear();
    empty.fabrics.clear();
    empty.problems.clear();

    let mut reports: BTreeMap<PathBuf, Report> = BTreeMap::new();
    // A fabric's report is of all its hosts and cables at once.
    let of_fabrics = report.fabrics.iter().flat_map(|fabric| &fabric.sources);
    let whole: BTreeSet<_> = of_fabrics.filter_map(|source| path_for(source)).collect();
    for path in &whole {
        save(report, path, style)?;
    }
    for host in &report.hosts {
        for path in
            host.sources().filter_map(path_for).unique().filter(|path| !whole.contains(path))
        {
            reports.entry(path).or_insert_with(|| empty.clone()).hosts.push(host.clone());
        }
    }
    let problems = report.problems.iter().into_group_map_by(|problem| path_for(&problem.source));
    let mut cables: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, cable) in report.cables.iter().enumerate() {
        for host in cable.ends.iter().filter_map(|end| end.host.as_deref()) {
            cables.entry(host).or_default().push(index);
        }
    }
    let all_cables = &report.cables;
    for (path, mut report) in reports {
        // Another host's cable would open this report as a fault.
        let own = report.hosts.iter().filter_map(|host| cables.get(host.host.as_str())).flatten();
        report.cables = own.unique().map(|&index| all_cables[index].clone()).collect();
        let sources = report.hosts.iter().flat_map(|host| host.sources()).unique();
        for path in sources.map(path_for).unique() {
            report.problems.extend(problems.get(&path).into_iter().flatten().copied().cloned());
        }
        save(&report, &path, style)?;
    }
    Ok(())
}

fn save(report: &Report, path: &Path, style: &Style) -> anyhow::Result<()> {
    let text = report.render_styled(Format::Text, style);
    output::replace_file(path, |out| out.write_all(text.as_bytes()))?;
    messages::inform(&format!("wrote {}", path.display()));
    Ok(())
}
