//! The command's options, its loop, and how it ends.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use hfilens_collect::{Cause, Failure, News, Pace, Watch, Word};
use hfilens_engine::Judge;
use tokio::io::AsyncWriteExt;
use tokio::sync::mpsc::{self, Receiver};

use super::host::{Host, Rules};
use super::text::Table;
use super::{json, text};
use crate::exit::{Exit, FailOn};
use crate::hosts::HostArgs;
use crate::interrupt::interrupted;
use crate::messages;
use crate::options::{SettingsArgs, config_help, positive};

/// A node's uptime counts in hundredths of a second, which is a tenth of this.
const MIN_EVERY_S: f64 = 0.1;

/// Show each port's traffic, waiting and new errors as they happen
#[derive(clap::Args)]
#[command(mut_arg("config", |config| config.help(config_help("the current folder"))))]
#[command(after_help = "\
Up to 512 hosts, over one connection each. Ctrl-C ends it with a summary.
A figure that is not known is shown as ?.

Examples:
  hfilens watch --local
  hfilens watch 'd[001-016]' --every 10 --sudo
  hfilens watch d001,d002 --count 12 --fail-on warning
  hfilens watch d001 --format json | jq -c 'select(.errors | length > 0)'")]
pub(crate) struct Args {
    #[command(flatten)]
    hosts: HostArgs,
    /// Seconds between samples; each such tick gives a row for each port
    #[arg(long, value_name = "S", default_value_t = 2.0, value_parser = period)]
    every: f64,
    /// Stop after this many ticks [default: at Ctrl-C]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The form of the rows and the summary
    #[arg(long, default_value = "text")]
    format: WatchFormat,
    /// The least severity that makes the exit status 1
    #[arg(long, value_name = "SEVERITY", default_value = "error")]
    fail_on: FailOn,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WatchFormat {
    Text,
    /// One object a line
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let options = args.hosts.options();
    let hosts = args.hosts.resolve(&options.transport)?;
    let settings = args.settings.load(None)?;
    let config = settings.config_for(Path::new(""))?;
    let catalog = &settings.catalog;
    let pace = Pace { every: Duration::from_secs_f64(args.every), ticks: args.count };
    let watch = Watch { hosts: &hosts, options: &options, pace, catalog, config: &config };
    watch.check()?;

    let hosts: Vec<_> = watch.names().into_iter().map(Host::new).collect();
    let mut screen = Screen {
        rules: Rules { judge: Judge::new(&config).brief(), catalog, fail_on: args.fail_on },
        format: args.format,
        table: Table::new(&hosts),
        hosts,
        stdout: tokio::io::stdout(),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let shown = runtime.block_on(screen.show(&watch));
    // A write to a pipe that nobody reads may never return.
    runtime.shutdown_background();
    match shown {
        // A reader that has seen enough, as `head` has, is no error.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => {}
        shown => shown?,
    }
    Ok(exit(&screen.hosts))
}

/// Judges what the hosts send, and prints it.
struct Screen<'a> {
    rules: Rules<'a>,
    format: WatchFormat,
    table: Table,
    hosts: Vec<Host>,
    /// Writes on another thread, so that a full pipe neither times hosts out nor holds up Ctrl-C.
    stdout: tokio::io::Stdout,
}

impl Screen<'_> {
    async fn show(&mut self, watch: &Watch<'_>) -> anyhow::Result<()> {
        let (sender, words) = mpsc::channel(self.hosts.len().max(1));
        tokio::select! {
            biased;
            signal = interrupted() => signal?,
            watched = async { tokio::try_join!(watch.run(sender), self.follow(words)) } => {
                watched?;
            }
        }
        let summary = self.conclude();
        tokio::select! {
            printed = self.print(&summary) => printed,
            signal = interrupted() => Ok(signal?),
        }
    }

    async fn follow(&mut self, mut words: Receiver<Word>) -> anyhow::Result<()> {
        while let Some(Word { place, news }) = words.recv().await {
            let told = self.hosts[place].warnings.len();
            let lines = self.take(place, news);
            self.print(&lines).await?;
            let Host { name, warnings, .. } = &self.hosts[place];
            for warning in &warnings[told..] {
                messages::warn(&format!("{name}: {warning}"));
            }
        }
        Ok(())
    }

    /// Returns what to print.
    fn take(&mut self, place: usize, news: News) -> String {
        let host = &mut self.hosts[place];
        match news {
            News::Sample { input, warnings } => {
                for warning in &warnings {
                    host.warn(warning);
                }
                match (host.add_sample(input, &self.rules), self.format) {
                    (None, _) => String::new(),
                    (Some(tick), WatchFormat::Text) => self.table.rows(host, &tick),
                    (Some(tick), WatchFormat::Json) => json::rows(host, &tick),
                }
            }
            News::Gap(failure) => {
                host.ticks += 1;
                host.warn(&format!("a tick had no counters: {}", failure.message));
                match self.format {
                    WatchFormat::Text => self.table.gap(host),
                    WatchFormat::Json => json::gap(host, &failure),
                }
            }
            News::Lost(failure) => {
                let lines = match self.format {
                    WatchFormat::Text => String::new(),
                    WatchFormat::Json => json::lost(host, &failure),
                };
                lose(host, failure);
                lines
            }
        }
    }

    /// Returns the summary.
    fn conclude(&mut self) -> String {
        for host in &mut self.hosts {
            host.finish(&self.rules);
            if host.ticks == 0 && host.failure.is_none() {
                let message = "stopped before its first tick; watch for longer".into();
                lose(host, Failure { cause: Cause::Cancelled, message });
            }
        }
        match self.format {
            // The warnings have just said all that there is to say.
            WatchFormat::Text if self.hosts.iter().all(|host| host.ticks == 0) => String::new(),
            WatchFormat::Text => text::summary(&self.hosts),
            WatchFormat::Json => json::summary(&self.hosts),
        }
    }

    async fn print(&mut self, text: &str) -> anyhow::Result<()> {
        let written = async {
            self.stdout.write_all(text.as_bytes()).await?;
            self.stdout.flush().await
        };
        written.await.context("cannot write the output")
    }
}

fn lose(host: &mut Host, failure: Failure) {
    host.failure = Some(failure);
    if let Some(ending) = text::ending(host) {
        messages::warn(&format!("{}: {ending}", host.name));
    }
}

fn exit(hosts: &[Host]) -> Exit {
    if hosts.iter().any(|host| host.has_failing_finding) {
        Exit::Finding
    } else if !hosts.iter().any(|host| host.was_judged) {
        Exit::Failed
    } else if hosts.iter().any(|host| host.failure.is_some() || !host.warnings.is_empty()) {
        Exit::Incomplete
    } else {
        Exit::Done
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

fn period(text: &str) -> Result<f64, String> {
    if text.parse().is_ok_and(|seconds: f64| seconds >= MIN_EVERY_S) {
        return positive(text);
    }
    Err(format!("expected {MIN_EVERY_S} seconds or more"))
}
