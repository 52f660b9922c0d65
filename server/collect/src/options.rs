//! How to reach the nodes, and what to ask of them.

use std::path::PathBuf;
use std::time::Duration;

use hfilens_base::hosts::HostName;

/// The default for one sweep. A healthy fabric takes seconds, but the tools wait for each port that
/// does not answer.
pub const SWEEP_TIMEOUT: Duration = Duration::from_secs(600);

/// How to reach the nodes, and what to ask of them.
#[derive(Clone, Debug)]
pub struct Options {
    /// How the hosts are reached.
    pub transport: Transport,
    /// What to call this machine under [`Transport::Local`], in place of its host name.
    pub own_name: Option<HostName>,
    /// `None` leaves it to the ssh configuration.
    pub user: Option<String>,
    /// In place of the user's own ssh configuration.
    pub ssh_config: Option<PathBuf>,
    /// Hosts at a time.
    pub fanout: usize,
    /// For each host, not counting the interval.
    pub timeout: Duration,
    /// Run the tools under `sudo -n`.
    pub sudo: bool,
    /// Leave out the kernel's log and mlxlink, which can take seconds.
    pub is_quick: bool,
    /// Take a second sample after this long.
    pub interval: Option<Duration>,
    /// Also query a device's PCC counters.
    pub pcc: Option<Pcc>,
    /// Also sweep each fabric that the hosts are on, once.
    pub fabric: bool,
    /// For each sweep.
    pub fabric_timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            transport: Transport::Ssh,
            own_name: None,
            user: None,
            ssh_config: None,
            fanout: 32,
            timeout: Duration::from_secs(30),
            sudo: false,
            is_quick: false,
            interval: None,
            pcc: None,
            fabric: false,
            fabric_timeout: SWEEP_TIMEOUT,
        }
    }
}

/// How the hosts are reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transport {
    /// One `ssh` a host.
    Ssh,
    /// One `clush` for all, with a gateway tree other than the site's if one is given.
    Clush(Option<PathBuf>),
    /// This machine.
    Local,
}

/// A query of programmable congestion control.
#[derive(Clone, Debug)]
pub struct Pcc {
    /// As `mst status -v` lists it.
    pub device: String,
    /// The node's own `pcc_counters.sh`, where its `PATH` does not have it.
    pub script: Option<String>,
    /// Run `set` first, which writes to the device.
    pub arm: bool,
}
