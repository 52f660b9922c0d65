//! `hfilens collect`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::ValueEnum;
use hfilens_base::hosts::fold;
use hfilens_base::text::{plural, printable};
use hfilens_collect::{
    Cause, Collection, Event, Options, Pcc, SWEEP_TIMEOUT, SharedFailure, Sweep, Transport,
    grouped_failures,
};
use hfilens_store::Thinned;

use crate::exit::Exit;
use crate::hosts::HostArgs;
use crate::interrupt::interrupted;
use crate::options::{SettingsArgs, config_help, positive};
use crate::thin::{self, ThinArgs};
use crate::{messages, output};

/// Fetch counters from nodes over SSH, and save each node's as HOST.hfi1stats
#[derive(clap::Args)]
// Thinning needs no hosts.
#[command(mut_arg("hosts", |hosts| hosts.required_unless_present_any(["thin", "forget"])))]
#[command(mut_arg("config", |config| config.help(config_help("the folder of --out"))))]
#[command(after_help = "\
Examples:
  hfilens collect d001-d010 --out dumps
  hfilens collect 'r[1-2]n[01-16]' --exclude r1n07 --user admin --sudo --out dumps
  hfilens collect @compute --via clush --interval 10 --out dumps
  hfilens collect login1 --fabric --sudo --out dumps
  hfilens collect --hosts-file rack3 --out dumps --thin 7 --forget 90
  hfilens collect --out dumps --forget 30
  hfilens collect --local --out - | hfilens analyze - --format line")]
pub(crate) struct Args {
    #[command(flatten)]
    hosts: HostArgs,
    /// The folder to save into; - prints the dumps
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many hosts to ask at a time
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..))]
    fanout: u16,
    /// How to reach the hosts; clush also takes @group for hosts
    #[arg(long, default_value = "ssh", conflicts_with = "local")]
    via: Via,
    /// A gateway tree for clush, in place of the site's topology.conf
    #[arg(long, value_name = "FILE")]
    topology: Option<PathBuf>,
    /// Leave out the kernel's log and mlxlink, which can take seconds
    #[arg(long)]
    quick: bool,
    /// Take a second sample after this many seconds, over the same connection
    #[arg(long, value_name = "S", value_parser = positive)]
    interval: Option<f64>,
    /// Also save the fabric's topology and its ports' counters, read from the first host that can
    #[arg(long)]
    fabric: bool,
    /// Seconds that a sweep of the fabric may take
    #[arg(long, value_name = "S", default_value_t = SWEEP_TIMEOUT.as_secs_f64(), value_parser = positive, requires = "fabric")]
    fabric_timeout: f64,
    /// Also query this device's PCC (programmable congestion control) counters
    #[arg(long, value_name = "MST_DEVICE")]
    pcc: Option<String>,
    /// The node's pcc_counters.sh [default: on its PATH, or in /opt/mellanox/doca/tools]
    #[arg(long, value_name = "PATH", requires = "pcc")]
    pcc_script: Option<String>,
    /// Arm the PCC counters first; this writes to the device
    #[arg(long, requires = "pcc")]
    arm: bool,
    /// The form of the summary
    #[arg(long, default_value = "text")]
    format: SummaryFormat,
    #[command(flatten)]
    thin: ThinArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Via {
    Ssh,
    /// ClusterShell, with its groups and gateways
    Clush,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SummaryFormat {
    Text,
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let folder = if args.out.as_os_str() == "-" { None } else { Some(args.out.as_path()) };
    ensure!(
        folder.is_some() || args.format == SummaryFormat::Text,
        "--out - prints the dumps, so it cannot print JSON too"
    );
    ensure!(args.topology.is_none() || args.via == Via::Clush, "--topology needs --via clush");
    let retention = args.thin.retention()?;
    ensure!(
        folder.is_some() || retention.is_none(),
        "--out - keeps no history to thin; give --out a folder"
    );
    let collection = if args.hosts.is_empty() {
        Collection { hosts: Vec::new(), sweeps: Vec::new() }
    } else {
        collect(args, folder)?
    };
    let mut complaints = complaints(&collection);

    let mut thinned = None;
    if let Some(retention) = retention
        && !was_cancelled(&collection)
    {
        match retention.apply(&args.out) {
            Ok(done) => thinned = Some(done),
            Err(error) if args.hosts.is_empty() => return Err(error),
            // The dumps are saved, which must still be said.
            Err(error) => complaints.push(format!("{error:#}")),
        }
    }
    complaints.extend(thinned.iter().flat_map(thin::complaints));

    match folder {
        None => output::print(|out| print_texts(&collection, out))?,
        Some(folder) => print_summary(&collection, thinned.as_ref(), folder, args.format)?,
    }
    for complaint in &complaints {
        messages::warn(complaint);
    }
    if !args.arm && collection.hosts.iter().any(|outcome| outcome.needs_arming) {
        messages::inform("--arm arms the PCC counters first, which writes to the device");
    }
    if has_failed_wholly(&collection) {
        return Ok(Exit::Failed);
    }
    Ok(if complaints.is_empty() { Exit::Done } else { Exit::Incomplete })
}

fn collect(args: &Args, folder: Option<&Path>) -> anyhow::Result<Collection> {
    let options = args.options();
    let hosts = args.hosts.resolve(&options.transport)?;
    let settings = args.settings.load(None)?;
    let config = settings.config_for(&args.out)?;

    let bar = messages::progress_bar("Collecting [{bar:40}] {pos} of {len} hosts{msg}");
    bar.set_length(hosts.len().max(1) as u64);
    let mut failed = 0;
    let on_event = |event: Event<'_>| match event {
        Event::Done(outcome) => {
            if outcome.failure.is_some() {
                failed += 1;
                bar.set_message(format!(", {failed} failed"));
            }
            bar.inc(1);
        }
        Event::Sweeping(host) => bar.set_message(format!("; sweeping the fabric from {host}")),
    };
    let collecting = hfilens_collect::collect(
        &hosts,
        folder.map(Path::to_owned),
        &options,
        &settings.catalog,
        &config,
        interrupted(),
        on_event,
    );
    let collection =
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(collecting)?;
    bar.finish_and_clear();
    Ok(collection)
}

/// Each failure and warning once, with its hosts.
fn complaints(collection: &Collection) -> Vec<String> {
    let mut complaints = Vec::new();
    for SharedFailure { hosts, message, .. } in grouped_failures(&collection.hosts) {
        complaints.push(format!("{hosts}: {message}"));
    }
    complaints.extend(collection.sweeps.iter().flat_map(Sweep::complaints));
    complaints
}

/// A run that only thins has asked no host, and so none has failed.
fn has_failed_wholly(collection: &Collection) -> bool {
    let Collection { hosts, sweeps } = collection;
    !hosts.is_empty()
        && hosts.iter().all(|outcome| outcome.failure.is_some())
        && sweeps.iter().all(|sweep| sweep.failure.is_some())
}

/// Whoever presses Ctrl-C wants nothing more done, and least of all deleted.
fn was_cancelled(collection: &Collection) -> bool {
    let of_hosts = collection.hosts.iter().map(|outcome| &outcome.failure);
    let of_sweeps = collection.sweeps.iter().map(|sweep| &sweep.failure);
    of_hosts.chain(of_sweeps).flatten().any(|failure| failure.cause == Cause::Cancelled)
}

fn print_summary(
    collection: &Collection,
    thinned: Option<&Thinned>,
    folder: &Path,
    format: SummaryFormat,
) -> anyhow::Result<()> {
    let Collection { hosts, sweeps } = collection;
    let text = match format {
        SummaryFormat::Json => {
            let summary = serde_json::json!({
                "schema": 1, "hosts": hosts, "sweeps": sweeps, "thinned": thinned,
            });
            format!("{summary:#}\n")
        }
        SummaryFormat::Text => {
            let of_history = thinned.map(|thinned| thin::summary(thinned, folder));
            summary(collection, &folder.to_string_lossy()) + &of_history.unwrap_or_default()
        }
    };
    output::print(|out| out.write_all(text.as_bytes()))
}

impl Args {
    fn options(&self) -> Options {
        let shared = self.hosts.options();
        Options {
            transport: match self.via {
                Via::Ssh => shared.transport.clone(),
                Via::Clush => Transport::Clush(self.topology.clone()),
            },
            fanout: self.fanout.into(),
            is_quick: self.quick,
            interval: self.interval.map(Duration::from_secs_f64),
            pcc: self.pcc.clone().map(|device| Pcc {
                device,
                script: self.pcc_script.clone(),
                arm: self.arm,
            }),
            fabric: self.fabric,
            fabric_timeout: Duration::from_secs_f64(self.fabric_timeout),
            ..shared
        }
    }
}

fn print_texts(collection: &Collection, out: &mut dyn Write) -> io::Result<()> {
    for text in collection.hosts.iter().filter_map(|outcome| outcome.text.as_ref()) {
        out.write_all(text.as_bytes())?;
    }
    for text in collection.sweeps.iter().filter_map(|sweep| sweep.text.as_ref()) {
        io::copy(&mut text.reader(), out)?;
    }
    Ok(())
}

fn summary(collection: &Collection, folder: &str) -> String {
    let Collection { hosts: outcomes, sweeps } = collection;
    let (mut saved, mut failed) = (Vec::new(), Vec::new());
    for outcome in outcomes {
        match outcome.failure {
            None => saved.push(outcome.host.as_str()),
            Some(_) => failed.push(outcome.host.as_str()),
        }
    }
    let mut lines = Vec::new();
    if !saved.is_empty() {
        lines.push(format!(
            "Collected {} into {folder}: {}",
            plural(saved.len(), "host"),
            fold(saved)
        ));
    }
    if !failed.is_empty() {
        lines.push(format!("Failed on {}: {}", plural(failed.len(), "host"), fold(failed)));
    }
    for sweep in sweeps {
        if let Some(file) = &sweep.file {
            lines.push(format!("Swept {} into {}", sweep.subject(), file.display()));
        }
    }
    let earlier_dumps = outcomes.iter().map(|outcome| &outcome.earlier);
    let earlier_sweeps = sweeps.iter().map(|sweep| &sweep.earlier);
    if let Some(history) =
        earlier_dumps.chain(earlier_sweeps).find_map(|kept| kept.as_ref()?.parent())
    {
        lines.push(format!("The earlier snapshots are in {}", history.display()));
    }
    lines.iter().map(|line| format!("{}\n", printable(line))).collect()
}
