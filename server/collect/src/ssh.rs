//! One host over the system's `ssh`, so that the user's jump hosts, agent and host keys all apply.

use std::time::Duration;

use hfilens_base::hosts::HostName;
use hfilens_base::limits::MAX_DOCUMENT_BYTES;
use tokio::io::AsyncReadExt;
use tokio::process::{ChildStderr, Command};
use tokio::time::{sleep, timeout};

use crate::failure::{Cause, Failure};
use crate::options::Options;
use crate::process::Process;
use crate::reply::Reply;
use crate::script::Script;

/// The end of stderr is where ssh gives its reason.
pub(crate) const MAX_STDERR_BYTES: usize = 16 << 10;

/// ssh refuses to run a command on a host whose configuration already gives one.
pub(crate) const NO_REMOTE_COMMAND: &str = "-oRemoteCommand=none";

/// Runs the script on `host`, or here. The outer error is one that no host could get past.
pub(crate) async fn fetch(
    host: Option<&HostName>,
    script: &Script,
    options: &Options,
) -> anyhow::Result<Result<Reply, Failure>> {
    let mut tries = 0;
    loop {
        let attempt = timeout(script.deadline, attempt(command(host, options), script)).await;
        let reply = attempt.unwrap_or_else(|_| Ok(Err(Failure::timed_out(script.deadline))))?;
        tries += 1;
        match reply.as_ref().err().and_then(|failure| failure.retry_after(tries)) {
            Some(pause) => sleep(pause).await,
            None => return Ok(reply),
        }
    }
}

pub(crate) fn command(host: Option<&HostName>, options: &Options) -> Command {
    let mut command = Command::new(if host.is_some() { "ssh" } else { "sh" });
    if let Some(host) = host {
        // No terminal, no prompts, and none of the forwardings or the command of a login.
        command.arg(NO_REMOTE_COMMAND);
        command.args(["-T", "-x", "-o", "BatchMode=yes", "-o", "ClearAllForwardings=yes"]);
        if let Some(file) = &options.ssh_config {
            command.arg("-F").arg(file);
        }
        if let Some(user) = &options.user {
            command.args(["-l", user]);
        }
        // The script comes on standard input, so the login shell, which may be csh, parses only this.
        command.args(["--", host.as_str(), "sh"]);
    }
    command.arg("-s");
    command
}

/// Reads `stderr` to its end. Nothing is lost if it is dropped before that.
pub(crate) async fn keep_last_errors(stderr: &mut ChildStderr, errors: &mut Vec<u8>) {
    while stderr.read_buf(errors).await.is_ok_and(|length| length > 0) {
        errors.drain(..errors.len().saturating_sub(MAX_STDERR_BYTES));
    }
}

async fn attempt(command: Command, script: &Script) -> anyhow::Result<Result<Reply, Failure>> {
    let (mut process, stdout, mut stderr) = Process::start(command, &script.text).await?;
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    {
        let mut read_errors = std::pin::pin!(keep_last_errors(&mut stderr, &mut errors));
        let mut stdout = stdout.take(MAX_DOCUMENT_BYTES as u64 + 1);
        let mut has_all_errors = false;
        loop {
            tokio::select! {
                _ = stdout.read_to_end(&mut output) => break,
                () = &mut read_errors, if !has_all_errors => has_all_errors = true,
            }
        }
        if output.len() > MAX_DOCUMENT_BYTES {
            return Ok(Err(Failure::new(Cause::TooLarge, "")));
        }
        // A persistent master connection may hold stderr open for good.
        if !has_all_errors {
            let _ = timeout(Duration::from_secs(1), read_errors).await;
        }
    }
    process.wait().await;
    Ok(Reply::parse(&output, &script.marker).map_err(|missing| Failure::diagnose(missing, &errors)))
}
