//! One long connection to a host, which gives a sample whenever it is asked for one.

use std::time::Duration;

use hfilens_base::hosts::HostName;
use hfilens_base::limits::MAX_DOCUMENT_BYTES;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::time::{Instant, sleep_until, timeout};

use crate::failure::{Cause, Failure};
use crate::options::Options;
use crate::process::{Pipes, Process};
use crate::reply::{Missing, Reply};
use crate::script::Script;
use crate::ssh::{command, keep_last_errors};

const LOST: &str = "the connection ended; check that the node is up, and watch it again";

/// Dropping it hangs up, at which the node's script ends all that it started.
pub(crate) struct Session<'a> {
    script: &'a Script,
    _process: Process,
    stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
    stderr: ChildStderr,
    /// The end of `stderr`. The node's watchdog writes there every second, so it must be read.
    errors: Vec<u8>,
    /// What it has been doing if its output ends now.
    missing: Missing,
}

impl<'a> Session<'a> {
    /// Logs in to `host`, or starts a shell here. The outer error is one that no host could get past.
    pub(crate) async fn open(
        host: Option<&HostName>,
        script: &'a Script,
        options: &Options,
    ) -> anyhow::Result<Result<Self, Failure>> {
        let opening = async {
            let (process, Pipes { stdin, stdout, stderr }) =
                Process::start_open(command(host, options), &script.text).await?;
            let mut session = Self {
                script,
                _process: process,
                stdin,
                stdout: BufReader::new(stdout),
                stderr,
                errors: Vec::new(),
                missing: Missing::NeverBegan,
            };
            // A request that came any sooner could be read as a part of the script.
            let begun = session.read_through("begin").await;
            session.missing = Missing::NeverEnded;
            Ok(begun.map(|_| session))
        };
        match timeout(script.deadline, opening).await {
            Ok(opened) => opened,
            Err(_) => Ok(Err(Failure::timed_out(script.deadline))),
        }
    }

    /// After a failure the session is of no more use.
    pub(crate) async fn sample(&mut self) -> Result<Reply, Failure> {
        // If the connection has ended, so has its output, and reading that finds out why.
        let _ = self.stdin.write_all(b"\n").await;
        match timeout(self.script.deadline, self.read_through("end")).await {
            Ok(output) => Reply::parse(&output?, &self.script.marker)
                .map_err(|_| Failure::new(Cause::CutShort, "")),
            Err(_) => Err(Failure::timed_out(self.script.deadline)),
        }
    }

    /// Waits, unless the connection ends first.
    pub(crate) async fn idle_until(&mut self, time: Instant) -> Result<(), Failure> {
        tokio::select! {
            () = sleep_until(time) => Ok(()),
            // The script says nothing unasked.
            failure = self.read_through("end") => match failure {
                Ok(_) => Err(Failure::explained(Cause::CutShort, LOST, "")),
                Err(failure) => Err(failure),
            },
        }
    }

    /// The output up to the end of the script's own line with this word.
    async fn read_through(&mut self, word: &str) -> Result<Vec<u8>, Failure> {
        let last_line = format!("{} {word}", self.script.marker);
        let mut output = Vec::new();
        {
            let mut read_errors =
                std::pin::pin!(keep_last_errors(&mut self.stderr, &mut self.errors));
            let mut has_all_errors = false;
            let mut stdout = (&mut self.stdout).take(MAX_DOCUMENT_BYTES as u64 + 1);
            loop {
                tokio::select! {
                    read = stdout.read_until(b'\n', &mut output) => {
                        if !read.is_ok_and(|length| length > 0) {
                            break;
                        }
                        if ends_in_line(&output, &last_line) {
                            return Ok(output);
                        }
                    }
                    () = &mut read_errors, if !has_all_errors => has_all_errors = true,
                }
            }
            if output.len() > MAX_DOCUMENT_BYTES {
                return Err(Failure::new(Cause::TooLarge, ""));
            }
            // A persistent master connection may hold stderr open for good.
            if !has_all_errors {
                let _ = timeout(Duration::from_secs(1), read_errors).await;
            }
        }
        Err(self.why_it_ended())
    }

    fn why_it_ended(&self) -> Failure {
        if self.missing == Missing::NeverBegan {
            return Failure::diagnose(self.missing, &self.errors);
        }
        let errors = String::from_utf8_lossy(&self.errors);
        Failure::explained(Cause::CutShort, LOST, errors.trim().lines().next_back().unwrap_or(""))
    }
}

/// Looks only at the last line, so that a flood of empty ones costs no more than its length.
fn ends_in_line(output: &[u8], line: &str) -> bool {
    let Some(output) = output.strip_suffix(b"\n") else { return false };
    output.strip_suffix(b"\r").unwrap_or(output).ends_with(line.as_bytes())
}
