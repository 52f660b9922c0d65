//! `hfilens export`.

use std::path::PathBuf;

use anyhow::ensure;
use hfilens_engine::internal::export_key_series;
use hfilens_engine::{export_csv, export_json, export_prometheus};
use hfilens_store::Configs;

use crate::exit::Exit;
use crate::options::SettingsArgs;
use crate::{messages, output};

/// Print every counter as CSV, JSON or Prometheus metrics
#[derive(clap::Args)]
#[command(mut_arg("ascii", |ascii| ascii.help(output::ASCII_DOES_NOTHING)))]
#[command(after_help = "\
Examples:
  hfilens export dumps/ --format csv -o counters.csv
  hfilens collect --local --out - |
    hfilens export - --format prometheus --series key -o hfilens.prom")]
pub(crate) struct Args {
    /// Files, folders or archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The form of the values
    #[arg(long, default_value = "csv")]
    format: ExportFormat,
    /// With --format prometheus, which series to write
    #[arg(long, default_value = "all")]
    series: Series,
    #[command(flatten)]
    output: output::Args,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ExportFormat {
    Csv,
    Json,
    /// The latest totals and each port's status, for node_exporter's textfile collector
    Prometheus,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Series {
    /// The key series, and one for every counter: about 500 series for an Omni-Path adapter
    All,
    /// About 25 series a port: traffic, waiting, the main errors, the link and the verdict
    Key,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    ensure!(
        args.series == Series::All || args.format == ExportFormat::Prometheus,
        "--series key picks among Prometheus's series; add --format prometheus"
    );
    let settings = args.settings.load(None)?;
    let loaded = messages::with_progress(|progress| {
        hfilens_store::load(&args.paths, &settings.catalog, progress)
    });
    let (fabric, inputs) = (&loaded.fabric, &args.settings.inputs(loaded.files.paths()));
    match args.format {
        // Stale metrics would pass for health, so these are written even when nothing was read.
        ExportFormat::Prometheus => {
            let configs = Configs::of(&loaded, &settings)?;
            args.output.write(inputs, |out| match args.series {
                Series::All => export_prometheus(fabric, &configs.judge(), out),
                Series::Key => export_key_series(fabric, &configs.judge(), out),
            })?;
        }
        _ if fabric.is_empty() => {}
        ExportFormat::Csv => args.output.write(inputs, |out| export_csv(fabric, out))?,
        ExportFormat::Json => args.output.write(inputs, |out| export_json(fabric, out))?,
    }
    let exit = if fabric.is_empty() {
        Exit::Failed
    } else if fabric.problems.is_empty() {
        Exit::Done
    } else {
        Exit::Incomplete
    };
    Ok(messages::conclude(&fabric.problems, exit))
}
