//! Turns a whole reply into the text of a dump, with its header.

use hfilens_base::hosts::short;
use hfilens_base::text::printable;
use hfilens_engine::{Catalog, Config, Dump, Judge, PortReport, ProblemKind, Status, resolve};
use jiff::Timestamp;

use crate::failure::{Cause, Failure};
use crate::reply::{Reply, Sample, Section};

/// Of the stored file. Raise it only with a reader that still opens every earlier one.
const FORMAT_VERSION: u32 = 1;

pub(crate) struct Snapshot {
    pub(crate) text: String,
    pub(crate) status: Status,
    pub(crate) warnings: Vec<String>,
}

pub(crate) fn compose(
    host: &str,
    reply: &Reply,
    catalog: &Catalog,
    config: &Config,
) -> Result<Snapshot, Failure> {
    // The script exits 0 on its errors, and prints nothing that matters when it arms.
    let failed_to_arm = reply
        .preparation
        .iter()
        .filter(|section| !section.has_succeeded || section.output.contains("Bad "));
    let mut warnings: Vec<_> = failed_to_arm
        .map(|section| format!("PCC was not armed: {}", reason(section, catalog)))
        .collect();
    let mut text = String::new();
    let mut status = Status::Unknown;
    for sample in &reply.samples {
        let (kept, skipped): (Vec<_>, Vec<_>) =
            sample.sections.iter().partition(|section| has_data(section, catalog));
        let body: String = kept.iter().map(|section| with_command(section)).collect();
        let mut dump = hfilens_engine::read(&body, host, catalog);
        let Some(read) = dump.hosts.first_mut() else {
            let evidence = skipped.iter().find(|section| is_pcc(section)).or(skipped.first());
            let evidence = evidence.map(|section| reason(section, catalog)).unwrap_or_default();
            let cause = match skipped.first() {
                Some(first) if first.output.starts_with("sudo:") => Cause::PermissionDenied,
                Some(first) if first.output.contains("Unit0:") => Cause::CutShort,
                _ => Cause::NoDriver,
            };
            return Err(Failure::new(cause, &evidence));
        };
        if dump.problems.iter().any(|problem| problem.kind == ProblemKind::CutShort) {
            return Err(Failure::new(
                Cause::CutShort,
                "hfi1stats stopped before its last counters",
            ));
        }
        warnings.extend(dump.problems.iter().map(|problem| problem.message.clone()));
        warnings.extend(
            skipped
                .iter()
                .filter(|section| is_pcc(section))
                .map(|section| format!("no PCC counters: {}", reason(section, catalog))),
        );
        read.samples[0].uptime_s = sample.uptime_s;
        let report = Judge::new(config).brief().report(&resolve(dump.inputs())).hosts.remove(0);
        status = report.status;
        let skipped = skipped
            .iter()
            .map(|section| format!("{}: {}", section.command, reason(section, catalog)));
        text += &header(host, &reply.hostname, sample, &report.ports, skipped);
        text += &body;
    }
    warnings.sort();
    warnings.dedup();
    if text.is_empty() {
        Err(Failure::new(Cause::CutShort, ""))
    } else {
        Ok(Snapshot { text, status, warnings })
    }
}

fn is_pcc(section: &Section) -> bool {
    section.command.contains(" query ")
}

fn read(section: &Section, catalog: &Catalog) -> Dump {
    hfilens_engine::read(&format!("{}\n", section.output), "", catalog)
}

/// These tools exit 0 when they fail, so their text decides.
fn has_data(section: &Section, catalog: &Catalog) -> bool {
    // An opainfo without `-o stats` prints its summary again, which would count as a second sample.
    let is_repeat =
        section.command == "opainfo -o stats" && !section.output.contains("Port Number");
    let has_device = |dump: Dump| {
        dump.hosts.iter().flat_map(|host| &host.samples).any(|sample| !sample.devices.is_empty())
    };
    // A heading is proof enough, and saves reading the longest section twice.
    section.has_succeeded
        && !is_repeat
        && (section.output.contains("\nUnit0:\n") || has_device(read(section, catalog)))
}

fn reason(section: &Section, catalog: &Catalog) -> String {
    let explained = read(section, catalog)
        .problems
        .into_iter()
        .find(|problem| problem.host.is_some())
        .map(|problem| problem.message);
    let last_line = || {
        section
            .output
            .lines()
            .next_back()
            .map(|line| printable(line.trim()).chars().take(200).collect())
    };
    explained.or_else(last_line).unwrap_or_else(|| "it printed nothing".into())
}

/// The command names the device for the tools whose output does not.
fn with_command(section: &Section) -> String {
    match section.command.split(' ').next() {
        Some("hfi1stats" | "grep") => format!("\n{}\n", section.output),
        _ => format!("\n$ {}\n{}\n", section.command, section.output),
    }
}

fn header(
    host: &str,
    hostname: &str,
    sample: &Sample,
    ports: &[PortReport],
    skipped: impl Iterator<Item = String>,
) -> String {
    let collected = sample
        .unix_s
        .and_then(|seconds| Timestamp::from_second(seconds).ok())
        .unwrap_or_else(Timestamp::now);
    let uptime_s = sample.uptime_s.filter(|seconds| (0.0..1e10).contains(seconds));
    let reboot = uptime_s
        .and_then(|seconds| Timestamp::from_second(collected.as_second() - seconds as i64).ok());
    let or_unknown = |value: Option<String>| value.unwrap_or_else(|| "unknown".into());
    let transferred = |of: fn(&PortReport) -> Option<f64>| {
        let total = ports.iter().filter_map(of).reduce(|a, b| a + b)?;
        let speed = uptime_s.filter(|&seconds| seconds > 0.0).map(|seconds| {
            format!("  (avg {}/s since last reboot)", hfilens_base::text::bytes(total / seconds))
        });
        Some(hfilens_base::text::bytes(total) + &speed.unwrap_or_default())
    };
    // The node's own name is used only where it is the same host: lists of hosts must paste back into ssh.
    let is_fuller_name = short(hostname) == host && hfilens_base::hosts::expand(hostname).is_ok();
    let lines = [
        format!("host        : {}", if is_fuller_name { hostname } else { host }),
        format!("collected   : {}", collected.strftime("%Y-%m-%d %H:%M:%S UTC")),
        format!(
            "last reboot : {}",
            or_unknown(reboot.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()))
        ),
        format!(
            "uptime      : {}",
            or_unknown(uptime_s.map(|seconds| format!("{} s", seconds.floor())))
        ),
        String::new(),
        format!("TX transferred : {}", or_unknown(transferred(|port| port.metrics.tx_bytes))),
        format!("RX transferred : {}", or_unknown(transferred(|port| port.metrics.rx_bytes))),
        String::new(),
        format!("format         : {FORMAT_VERSION}"),
        format!("exact uptime   : {}", or_unknown(uptime_s.map(|seconds| format!("{seconds} s")))),
        format!("hostname       : {hostname}"),
    ];
    let lines = lines.into_iter().chain(skipped.map(|what| format!("skipped        : {what}")));
    lines.map(|line| format!("{}\n", format!("# {}", printable(&line)).trim_end())).collect()
}
