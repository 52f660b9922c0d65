//! `hfilens export`.

use std::path::PathBuf;

use hfilens_engine::internal::{self, Detail};

use crate::options::SettingsArgs;
use crate::output::{self, Exit};

/// Print every value, normalised
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hfilens export dumps/ --format csv -o counters.csv
  hfilens collect --local --out - | hfilens export - --format prometheus -o hfilens.prom")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The form of the values
    #[arg(long, default_value = "csv")]
    format: ExportFormat,
    #[command(flatten)]
    output: output::Args,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ExportFormat {
    Csv,
    Json,
    /// The latest totals and each port's status, for node_exporter's textfile collector
    Prometheus,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let settings = args.settings.load(None)?;
    let mut dump = output::with_progress(|progress| {
        hfilens_store::load(&args.paths, &settings.catalog, progress)
    });
    match args.format {
        // Stale metrics would pass for health, so these are written even when nothing was read.
        ExportFormat::Prometheus => {
            internal::one_entry_per_host(&mut dump);
            let report = hfilens_store::analyze(&dump, &settings, Detail::Brief)?;
            args.output
                .write(&args.paths, |out| internal::export_prometheus(&dump, &report, out))?;
        }
        _ if dump.hosts.is_empty() => {}
        ExportFormat::Csv => {
            args.output.write(&args.paths, |out| internal::export_csv(&dump, out))?
        }
        ExportFormat::Json => {
            args.output.write(&args.paths, |out| internal::export_json(&dump, out))?
        }
    }
    Ok(output::conclude(
        &dump.problems,
        Exit::of_work(!dump.hosts.is_empty(), dump.problems.is_empty()),
    ))
}
