//! The options that say which hosts to read, and how to log in to them.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use hfilens_base::hosts::HostName;
use hfilens_collect::{Options, Selection, Transport};

use crate::options::{one_host, positive};

#[derive(clap::Args)]
pub(crate) struct HostArgs {
    /// Host names or lists, such as node6, d001-d010 or 'd[001-010,042]'
    #[arg(required_unless_present_any = ["hosts_file", "local"])]
    hosts: Vec<String>,
    /// A file of host lists, with # comments
    #[arg(long, value_name = "FILE")]
    hosts_file: Option<PathBuf>,
    /// Hosts to leave out
    #[arg(long, value_name = "HOSTS")]
    exclude: Vec<String>,
    /// Read this machine, without ssh
    #[arg(long, conflicts_with_all = ["hosts", "hosts_file", "exclude"])]
    local: bool,
    /// The name to give this machine, such as its scheduler's [default: its host name]
    #[arg(long, value_name = "NAME", requires = "local", conflicts_with_all = ["hosts", "hosts_file"], value_parser = one_host)]
    name: Option<HostName>,
    /// Log in as this user [default: as your ssh config says]
    #[arg(long)]
    user: Option<String>,
    /// Use this ssh config in place of your own
    #[arg(long, value_name = "FILE")]
    ssh_config: Option<PathBuf>,
    /// Seconds that a host may take to answer, not counting the time between samples
    #[arg(long, value_name = "S", default_value_t = 30.0, value_parser = positive)]
    timeout: f64,
    /// Run the tools under sudo -n
    #[arg(long)]
    sudo: bool,
}

impl HostArgs {
    /// Whether they name no host, not even this one.
    pub(crate) fn is_empty(&self) -> bool {
        self.hosts.is_empty() && self.hosts_file.is_none() && !self.local
    }

    /// Empty with `--local`.
    pub(crate) fn resolve(&self, transport: &Transport) -> anyhow::Result<Vec<HostName>> {
        if let Some(file) = &self.ssh_config
            && !file.exists()
        {
            bail!("cannot read {}: there is no such file", file.display());
        }
        if self.local {
            return Ok(Vec::new());
        }
        let selection = Selection {
            hosts: &self.hosts.join(","),
            file: self.hosts_file.as_deref(),
            exclude: &self.exclude.join(","),
            has_groups: matches!(transport, Transport::Clush(_)),
        };
        selection.resolve()
    }

    /// What these flags do not set is at its default.
    pub(crate) fn options(&self) -> Options {
        Options {
            transport: if self.local { Transport::Local } else { Transport::Ssh },
            own_name: self.name.clone(),
            user: self.user.clone().filter(|user| !user.is_empty()),
            ssh_config: self.ssh_config.clone(),
            timeout: Duration::from_secs_f64(self.timeout),
            sudo: self.sudo,
            ..Options::default()
        }
    }
}
