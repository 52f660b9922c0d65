//! `hfilens analyze`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use hfilens_engine::internal::{Detail, Style, render_report};
use hfilens_engine::{Format, Report};

use crate::options::{JudgeArgs, ReportFormat};
use crate::output::{self, Exit};

/// Check each port's counters, and say what to do next
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens analyze node01.hfi1stats
  pdsh -w 'd[001-016]' hfi1stats | hfilens analyze - --format line
  hfilens analyze capture.tgz --format markdown -o ticket.md")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: ReportFormat,
    /// Also save NAME.analyzed.txt beside each source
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
    let settings = args.judge.settings()?;
    let dump = output::with_progress(|progress| {
        hfilens_store::load(&args.paths, &settings.catalog, progress)
    });
    let report = hfilens_store::analyze(
        &dump,
        &settings,
        if args.write { Detail::Full } else { args.format.detail() },
    )?;
    if args.write {
        write_beside_sources(&report, &Style { color: false, ..args.judge.output.style() })?;
    }
    print(&report, args.format, &args.judge, &args.paths)
}

/// Prints a report and its problems. With no host at all, only programs get more than the problems.
pub(crate) fn print(
    report: &Report,
    format: ReportFormat,
    judge: &JudgeArgs,
    inputs: &[PathBuf],
) -> anyhow::Result<Exit> {
    if !report.hosts.is_empty() || format.detail() == Detail::Brief {
        judge
            .output
            .write_text(inputs, &render_report(report, format.format(), &judge.output.style()))?;
    }
    Ok(output::conclude(&report.problems, Exit::of(report, judge.fail_on)))
}

/// Sources that would share a name, such as `n1.txt` and `n1.json`, share the report.
fn write_beside_sources(report: &Report, style: &Style) -> anyhow::Result<()> {
    // A member's report goes beside its archive.
    let path_for = |source: &str| {
        Path::new(source).ancestors().find(|path| path.exists()).map(hfilens_store::report_path)
    };
    let mut empty = report.clone();
    let (hosts, problems) = (std::mem::take(&mut empty.hosts), std::mem::take(&mut empty.problems));
    let mut reports = BTreeMap::new();
    for host in hosts {
        reports.entry(path_for(&host.source)).or_insert_with(|| empty.clone()).hosts.push(host);
    }
    for problem in problems {
        reports.entry(path_for(&problem.source)).and_modify(|report| report.problems.push(problem));
    }
    for (path, report) in reports.iter().filter_map(|(path, report)| Some((path.as_ref()?, report)))
    {
        hfilens_store::write_atomically(path, |out| {
            out.write_all(render_report(report, Format::Text, style).as_bytes())
        })?;
        output::inform(&format!("wrote {}", path.display()));
    }
    Ok(())
}
