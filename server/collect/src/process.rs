//! A child process that cannot outlive its owner.

use std::process::Stdio;

use anyhow::Context;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};

/// Dropping it ends the child, and what the child started: a jump host's ssh, or clush's.
pub(crate) struct Process {
    child: Child,
}

/// Our ends of a child's standard streams.
pub(crate) struct Pipes {
    pub(crate) stdin: ChildStdin,
    pub(crate) stdout: ChildStdout,
    pub(crate) stderr: ChildStderr,
}

impl Process {
    /// The child reads `input` and never our own standard input, which may be the editor's protocol.
    pub(crate) async fn start(
        command: Command,
        input: &str,
    ) -> anyhow::Result<(Self, ChildStdout, ChildStderr)> {
        let (process, pipes) = Self::start_open(command, input).await?;
        Ok((process, pipes.stdout, pipes.stderr))
    }

    /// The same, and more can be written after `input`.
    pub(crate) async fn start_open(
        mut command: Command,
        input: &str,
    ) -> anyhow::Result<(Self, Pipes)> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        #[cfg(unix)]
        command.process_group(0);
        let program = command.as_std().get_program().display().to_string();
        let mut process = Self {
            child: command
                .spawn()
                .with_context(|| format!("cannot run {program}; is it installed?"))?,
        };
        let child = &mut process.child;
        let ((mut stdin, stdout), stderr) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take())
            .context("no pipes")?;
        // The script fits a pipe's buffer. If the child has already failed, its stderr says why.
        let _ = stdin.write_all(input.as_bytes()).await;
        Ok((process, Pipes { stdin, stdout, stderr }))
    }

    pub(crate) async fn wait(&mut self) {
        let _ = self.child.wait().await;
    }
}

#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        // There is an id only until the child has been waited for, so it cannot be another's.
        if let Some(group) = self.child.id().and_then(|id| Pid::from_raw(id.cast_signed())) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}
