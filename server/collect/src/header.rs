//! The `# key : value` lines above each sample of a dump or a sweep.

use hfilens_base::hosts::{expand, short};
use hfilens_base::text::{bytes, printable, written};
use hfilens_engine::PortReport;
use jiff::Timestamp;

use crate::attachment::Port;
use crate::reply::Sample;

/// Of the stored file. Raise it only with a reader that still opens every earlier one.
const FORMAT_VERSION: u32 = 1;
const UNKNOWN: &str = "unknown";

pub(crate) struct Header<'a> {
    /// As it was asked for.
    host: &'a str,
    /// As the node gives it.
    hostname: &'a str,
    collected: Timestamp,
    uptime_s: Option<f64>,
    tx_bytes: Option<f64>,
    rx_bytes: Option<f64>,
    /// What is not in the sample, and why.
    skipped: Vec<String>,
}

impl<'a> Header<'a> {
    pub(crate) fn new(host: &'a str, hostname: &'a str, sample: &Sample) -> Self {
        let collected = match sample.unix_s.map(Timestamp::from_second) {
            Some(Ok(time)) => time,
            _ => Timestamp::now(),
        };
        let uptime_s = sample.uptime_s.filter(|seconds| (0.0..1e10).contains(seconds));
        Self {
            host,
            hostname,
            collected,
            uptime_s,
            tx_bytes: None,
            rx_bytes: None,
            skipped: vec![],
        }
    }

    pub(crate) fn add_traffic(&mut self, port: &PortReport) {
        if let Some(bytes) = port.metrics.tx_bytes {
            *self.tx_bytes.get_or_insert(0.0) += bytes;
        }
        if let Some(bytes) = port.metrics.rx_bytes {
            *self.rx_bytes.get_or_insert(0.0) += bytes;
        }
    }

    /// A tool that is missing is missed for every port, and named once.
    pub(crate) fn add_skipped(&mut self, what: String) {
        if !self.skipped.contains(&what) {
            self.skipped.push(what);
        }
    }

    pub(crate) fn text(&self) -> String {
        let (uptime, exact_uptime) = match self.uptime_s {
            Some(seconds) => (format!("{} s", seconds.floor()), format!("{seconds} s")),
            None => (UNKNOWN.into(), UNKNOWN.into()),
        };
        let mut lines = vec![
            format!("host        : {}", self.name()),
            format!("collected   : {}", written(self.collected)),
            format!("last reboot : {}", self.last_reboot()),
            format!("uptime      : {uptime}"),
            String::new(),
            format!("TX transferred : {}", self.transferred(self.tx_bytes)),
            format!("RX transferred : {}", self.transferred(self.rx_bytes)),
            String::new(),
            format!("format         : {FORMAT_VERSION}"),
            format!("exact uptime   : {exact_uptime}"),
            format!("hostname       : {}", self.hostname),
        ];
        for what in &self.skipped {
            lines.push(format!("skipped        : {what}"));
        }
        as_comments(&lines)
    }

    /// A sweep's counters are not the host's, so the host's uptime and traffic say nothing of them.
    pub(crate) fn text_for_sweep(&self, port: &Port) -> String {
        let from = port.name.as_deref().unwrap_or("the first active port");
        as_comments(&[
            format!("host        : {}", self.name()),
            format!("collected   : {}", written(self.collected)),
            format!("fabric      : {}, from {from}", port.kind.name()),
            format!("format      : {FORMAT_VERSION}"),
        ])
    }

    /// The node's own name is used only where it is the same host: lists of hosts must paste back
    /// into ssh.
    fn name(&self) -> &str {
        let is_fuller = short(self.hostname) == self.host && expand(self.hostname).is_ok();
        if is_fuller { self.hostname } else { self.host }
    }

    fn last_reboot(&self) -> String {
        let Some(uptime_s) = self.uptime_s else { return UNKNOWN.into() };
        match Timestamp::from_second(self.collected.as_second() - uptime_s as i64) {
            Ok(time) => time.strftime("%Y-%m-%d %H:%M").to_string(),
            Err(_) => UNKNOWN.into(),
        }
    }

    fn transferred(&self, total: Option<f64>) -> String {
        match (total, self.uptime_s) {
            (None, _) => UNKNOWN.into(),
            (Some(total), Some(seconds)) if seconds > 0.0 => {
                format!("{}  (avg {}/s since last reboot)", bytes(total), bytes(total / seconds))
            }
            (Some(total), _) => bytes(total),
        }
    }
}

fn as_comments(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines {
        text += format!("# {}", printable(line)).trim_end();
        text.push('\n');
    }
    text
}
