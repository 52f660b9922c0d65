//! All hosts through one `clush`, which brings the site's gateways. It exits 0 when hosts fail, so
//! each is accounted for here.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::bail;
use hfilens_base::hosts::{HostName, expand};
use hfilens_base::limits::{MAX_DOCUMENT_BYTES, MAX_LINE_BYTES};
use hfilens_base::text::printable;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::process::Command;
use tokio::time::sleep;

use crate::failure::{Cause, Failure};
use crate::options::Options;
use crate::process::Process;
use crate::reply::Reply;
use crate::script::Script;
use crate::ssh::{MAX_STDERR_BYTES, NO_REMOTE_COMMAND};

/// A running script prints something every second, so a silence this far past the deadline is clush's own.
const PATIENCE: Duration = Duration::from_secs(15);

/// What ssh says, before it connects, of a host whose configuration has a `RemoteCommand`.
const HAS_REMOTE_COMMAND: &str = "Cannot execute command-line and remote command";

/// The ssh that clush runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ssh {
    /// As `clush.conf` has it.
    OfTheSite,
    /// clush cannot add an option without replacing a setting of the site's, and an old gateway's
    /// ssh does not know this one. So it is only for hosts that have failed without it.
    WithoutRemoteCommand,
}

/// What one run of clush left undone.
struct Undone {
    /// Each with its host's place in the list.
    failures: Vec<(usize, Failure)>,
    /// The ssh for any further try.
    next_ssh: Ssh,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stream {
    Stdout,
    Stderr,
}

/// What a host has printed so far.
#[derive(Default)]
struct Waiting {
    place: usize,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Waiting {
    fn add(&mut self, line: &str, stream: Stream) {
        let hides_last_words =
            line.starts_with("exited with") && !self.stderr.trim_ascii().is_empty();
        let printed = match stream {
            Stream::Stderr if hides_last_words || self.stderr.len() >= MAX_STDERR_BYTES => return,
            Stream::Stderr => &mut self.stderr,
            Stream::Stdout => &mut self.stdout,
        };
        printed.extend(line.bytes().chain([b'\n']));
    }

    fn reply(&self, script: &Script) -> Result<Reply, Failure> {
        Reply::parse(&self.stdout, &script.marker)
            .map_err(|missing| Failure::diagnose(missing, &self.stderr))
    }
}

pub(crate) async fn fetch(
    hosts: &[HostName],
    topology: Option<&Path>,
    script: &Script,
    options: &Options,
    mut on_reply: impl FnMut(usize, Result<Reply, Failure>),
) -> anyhow::Result<()> {
    let mut places: Vec<_> = (0..hosts.len()).collect();
    let mut ssh = Ssh::OfTheSite;
    for tries in 1.. {
        let mut waiting = HashMap::new();
        for place in places.drain(..) {
            waiting.insert(hosts[place].to_string(), Waiting { place, ..Waiting::default() });
        }
        let undone = run(waiting, topology, ssh, script, options, &mut on_reply).await?;
        let mut pause = Duration::ZERO;
        for (place, failure) in undone.failures {
            if let Some(wait) = failure.retry_after(tries) {
                pause = wait;
                places.push(place);
            } else if undone.next_ssh != ssh && failure.cause == Cause::Other {
                places.push(place);
            } else {
                on_reply(place, Err(failure));
            }
        }
        if places.is_empty() {
            break;
        }
        ssh = undone.next_ssh;
        sleep(pause).await;
    }
    Ok(())
}

/// Hands on each reply as it ends.
async fn run(
    mut waiting: HashMap<String, Waiting>,
    topology: Option<&Path>,
    ssh: Ssh,
    script: &Script,
    options: &Options,
    on_reply: &mut impl FnMut(usize, Result<Reply, Failure>),
) -> anyhow::Result<Undone> {
    let host_file = host_file(&waiting)?;
    let clush = command(host_file.path(), topology, ssh, script, options)?;
    let (_process, stdout, stderr) = Process::start(clush, &script.text).await?;
    let (mut stdout, mut stderr) = (Lines::new(stdout), Lines::new(stderr));
    let end = format!("{} end", script.marker);
    // The last error that named no host which is still awaited.
    let mut own_error = String::new();
    let mut has_heard_of_a_host = false;
    let mut next_ssh = ssh;
    while !(stdout.has_ended && stderr.has_ended) {
        let (line, stream) = tokio::select! {
            line = stdout.next(), if !stdout.has_ended => (line, Stream::Stdout),
            line = stderr.next(), if !stderr.has_ended => (line, Stream::Stderr),
            () = sleep(script.deadline + PATIENCE) => {
                own_error = "clush timed out".into();
                break;
            }
        };
        if stream == Stream::Stderr && line.contains(HAS_REMOTE_COMMAND) {
            next_ssh = Ssh::WithoutRemoteCommand;
        }
        let (label, text) = split_label(&line);
        let mut is_about_a_host = false;
        for name in hosts_in(label, &waiting) {
            let Some(host) = waiting.get_mut(&name) else { continue };
            is_about_a_host = true;
            host.add(text, stream);
            if host.stdout.len() > MAX_DOCUMENT_BYTES {
                on_reply(host.place, Err(Failure::new(Cause::TooLarge, "")));
                waiting.remove(&name);
            } else if text == end {
                on_reply(host.place, host.reply(script));
                waiting.remove(&name);
            }
        }
        has_heard_of_a_host |= is_about_a_host;
        if stream == Stream::Stderr && !is_about_a_host && !text.trim().is_empty() {
            own_error = line;
        }
    }
    if !has_heard_of_a_host && next_ssh == ssh {
        bail!("clush reached no host: {}", printable(&own_error));
    }

    let mut failures = Vec::new();
    for mut host in waiting.into_values() {
        // A host that nothing was heard of lies behind a gateway that failed.
        if host.stderr.trim_ascii().is_empty() && host.stdout.is_empty() {
            host.stderr = own_error.clone().into_bytes();
        }
        if let Err(failure) = host.reply(script) {
            failures.push((host.place, failure));
        }
    }
    Ok(Undone { failures, next_ssh })
}

/// A file, because 100,000 names do not fit a command line.
fn host_file(waiting: &HashMap<String, Waiting>) -> io::Result<NamedTempFile> {
    let names: String = waiting.keys().flat_map(|host| [host, "\n"]).collect();
    let mut file = NamedTempFile::new()?;
    file.write_all(names.as_bytes())?;
    Ok(file)
}

/// `n1: text` as `n1` and `text`.
fn split_label(line: &str) -> (&str, &str) {
    let line = line.strip_prefix("clush: ").unwrap_or(line);
    let (label, text) = line.split_once(':').unwrap_or_default();
    (label, text.strip_prefix(' ').unwrap_or(text))
}

/// clush's own remarks name a list: `clush: n[1-2] (2): exited with exit code 255`.
fn hosts_in(label: &str, waiting: &HashMap<String, Waiting>) -> Vec<String> {
    if waiting.contains_key(label) {
        return vec![label.to_owned()];
    }
    let list = label.split(' ').next().unwrap_or_default();
    expand(list).unwrap_or_default().into_iter().map(String::from).collect()
}

fn command(
    host_file: &Path,
    topology: Option<&Path>,
    ssh: Ssh,
    script: &Script,
    options: &Options,
) -> anyhow::Result<Command> {
    let mut command = Command::new("clush");
    // Python would hold lines back while it writes to a pipe.
    command.env("PYTHONUNBUFFERED", "1").args(["--color=never", "--hostfile"]).arg(host_file);
    let connect_seconds = options.timeout.as_secs().max(1);
    let command_seconds = script.deadline.as_secs_f64();
    command.args(["-f", &options.fanout.to_string()]);
    command.args(["-t", &connect_seconds.to_string(), "-u", &command_seconds.to_string()]);
    if let Some(file) = topology {
        command.arg("--topology").arg(file);
    }
    if ssh == Ssh::WithoutRemoteCommand {
        // Such a configuration usually asks for a terminal too.
        command.arg(format!("--option=ssh_path=ssh -T {NO_REMOTE_COMMAND}"));
    }
    if let Some(file) = &options.ssh_config {
        let file = std::path::absolute(file)?;
        command.arg(format!("--options=-F {}", shlex::try_quote(&file.to_string_lossy())?));
    }
    if let Some(user) = &options.user {
        command.args(["-l", user]);
    }
    command.arg("sh -s");
    Ok(command)
}

/// Lines of bounded length. A read that is cancelled loses nothing.
struct Lines<R> {
    reader: BufReader<R>,
    line: Vec<u8>,
    has_ended: bool,
}

impl<R: AsyncRead + Unpin> Lines<R> {
    fn new(reader: R) -> Self {
        Self { reader: BufReader::new(reader), line: Vec::new(), has_ended: false }
    }

    async fn next(&mut self) -> String {
        let mut bounded = (&mut self.reader).take(MAX_LINE_BYTES as u64);
        let read = bounded.read_until(b'\n', &mut self.line).await;
        self.has_ended = !read.is_ok_and(|length| length > 0);
        let line = std::mem::take(&mut self.line);
        String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()
    }
}
