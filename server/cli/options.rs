//! The options that several subcommands share.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::ValueEnum;
use hfilens_base::hosts::{HostName, expand};
use hfilens_engine::{Catalog, Format, Hardware, Report};
use hfilens_store::{Files, Overrides, Settings};

use crate::exit::{Exit, FailOn};
use crate::{messages, output};

#[derive(clap::Args)]
pub(crate) struct CatalogArgs {
    /// Your own counter descriptions, merged over the built-in ones [default: ./counters_compiled.json, if it exists]
    #[arg(long, value_name = "FILE")]
    catalog: Option<PathBuf>,
}

impl CatalogArgs {
    pub(crate) fn file(&self) -> &[PathBuf] {
        self.catalog.as_slice()
    }

    /// A broken edit is reported, and the built-in catalogue stays in use.
    pub(crate) fn load(&self) -> anyhow::Result<Catalog> {
        match hfilens_store::load_catalog(self.catalog.as_deref(), Some(Path::new(""))) {
            Err(fault) if fault.line.is_some() => {
                messages::warn(&format!("{fault}; using the built-in catalogue"));
                Ok(Catalog::default())
            }
            loaded => Ok(loaded?),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub(crate) struct SettingsArgs {
    #[command(flatten)]
    catalog: CatalogArgs,
    /// Thresholds and suppressions [default: the nearest hfilens.toml above each input]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The adapter to assume where the input does not show it: opa100, cn5000 or connectx
    #[arg(long, value_name = "NAME")]
    hardware: Option<Hardware>,
    /// Bytes that a ConnectX port could send in one tick of port_xmit_wait, to estimate its waiting time [default: 1]
    #[arg(long, value_name = "N", value_parser = positive)]
    tick_bytes: Option<f64>,
}

impl SettingsArgs {
    /// All the files that a command reads: `dumps`, and those that these options name.
    pub(crate) fn inputs(&self, dumps: &[PathBuf]) -> Vec<PathBuf> {
        [dumps, self.catalog.file(), self.config.as_slice()].concat()
    }

    pub(crate) fn load(&self, interval_s: Option<f64>) -> anyhow::Result<Settings> {
        let overrides = Overrides {
            config_file: self.config.clone(),
            hardware: self.hardware,
            tick_bytes: self.tick_bytes,
            interval_s,
        };
        Ok(Settings { catalog: self.catalog.load()?, overrides })
    }
}

/// The options of every command that judges.
#[derive(clap::Args)]
pub(crate) struct JudgeArgs {
    /// Seconds between samples, where their headers do not say
    #[arg(long, value_name = "S", value_parser = positive)]
    seconds: Option<f64>,
    /// The least severity that makes the exit status 1
    #[arg(long, value_name = "SEVERITY", default_value = "error")]
    pub(crate) fail_on: FailOn,
    #[command(flatten)]
    pub(crate) output: output::Args,
    #[command(flatten)]
    settings: SettingsArgs,
}

impl JudgeArgs {
    pub(crate) fn settings(&self) -> anyhow::Result<Settings> {
        self.settings.load(self.seconds)
    }

    pub(crate) fn write(&self, files: &Files, report: &str) -> anyhow::Result<()> {
        self.output.write_text(&self.settings.inputs(files.paths()), report)
    }
}

/// The options of the commands that report on each port.
#[derive(clap::Args)]
pub(crate) struct ReportArgs {
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: ReportFormat,
    /// A few lines a port: its verdict, findings and traffic
    #[arg(long)]
    brief: bool,
}

impl ReportArgs {
    pub(crate) fn validate(&self) -> anyhow::Result<()> {
        ensure!(
            !self.brief || self.format.is_for_people(),
            "--brief shortens text and markdown; leave it out with this --format"
        );
        Ok(())
    }

    /// Whether the tables and each check's figures will be shown.
    pub(crate) fn shows_workings(&self) -> bool {
        self.format.is_for_people() && !self.brief
    }

    /// Prints a report and its problems. With no host and no fabric, only programs get more than
    /// the problems.
    pub(crate) fn print(
        &self,
        report: &Report,
        judge: &JudgeArgs,
        files: &Files,
    ) -> anyhow::Result<Exit> {
        let is_empty = report.hosts.is_empty() && report.fabrics.is_empty();
        if !is_empty || !self.format.is_for_people() {
            let mut style = judge.output.style();
            style.brief = self.brief;
            judge.write(files, &report.render_styled(self.format.format(), &style))?;
        }
        Ok(messages::conclude(&report.problems, Exit::of(report, judge.fail_on)))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum ReportFormat {
    Text,
    Markdown,
    Json,
    /// One line a host, for health-check scripts
    Line,
}

impl ReportFormat {
    fn format(self) -> Format {
        match self {
            Self::Text => Format::Text,
            Self::Markdown => Format::Markdown,
            Self::Json => Format::Json,
            Self::Line => Format::Line,
        }
    }

    fn is_for_people(self) -> bool {
        matches!(self, Self::Text | Self::Markdown)
    }
}

/// The help of `--config`, for a command that looks for the file from `start` and not from an input.
pub(crate) fn config_help(start: &str) -> String {
    format!("Thresholds and suppressions [default: the nearest hfilens.toml in or above {start}]")
}

pub(crate) fn positive(text: &str) -> Result<f64, String> {
    match text.parse() {
        Ok(number) if number > 0.0 && number < 1e9 => Ok(number),
        Ok(number) if number >= 1e9 => Err("expected a number below 1,000,000,000".into()),
        _ => Err("expected a number above 0".into()),
    }
}

pub(crate) fn one_host(text: &str) -> Result<HostName, String> {
    match &expand(text).map_err(|error| error.to_string())?[..] {
        [host] => Ok(host.clone()),
        _ => Err("expected the name of one host".into()),
    }
}
