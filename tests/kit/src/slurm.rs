//! A real Slurm of a few nodes, with its own munge key, on a private network that has only loopback.
//!
//! Its daemons are in a PID namespace whose first process waits on a pipe from the test. However the
//! test ends, the pipe closes, that process exits, and the kernel ends all the others.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::program::{program, skip};

const NAMESPACES: [&str; 6] = ["--net", "--uts", "--pid", "--fork", "--kill-child", "--mount-proc"];
const PATIENCE: Duration = Duration::from_secs(90);

/// It runs in the cluster's folder, with the nodes as its arguments.
const START: &str = r#"
set -e
PATH=$PATH:/usr/sbin:/sbin
hostname localhost
ip link set lo up
# glibc takes a machine with only 127.0.0.1 to have no IPv4.
ip address add 127.0.0.2/8 dev lo
mungekey --create --keyfile="$PWD/munge.key"
munged --foreground --origin=127.0.0.1 --key-file="$PWD/munge.key" --socket="$PWD/munge.socket" \
    --pid-file="$PWD/munge.pid" --seed-file="$PWD/munge.seed" &
until [ -S munge.socket ]; do
    kill -0 $!
    sleep 0.05
done
slurmctld -D &
for node; do
    mkdir "spool-$node"
    slurmd -D -N "$node" &
done
touch started
read -r _
"#;

pub struct Slurm {
    folder: TempDir,
    /// `unshare`, which is itself in the network that it made.
    keeper: Child,
}

impl Slurm {
    /// Whether it can run here. If not, the test is skipped aloud.
    pub fn is_available() -> bool {
        let needed = [
            ("slurmctld", "slurmctld"),
            ("slurmd", "slurmd"),
            ("sbatch", "slurm-client"),
            ("munged", "munge"),
            ("ip", "iproute2"),
            ("unshare", "util-linux"),
            ("nsenter", "util-linux"),
        ];
        if needed.iter().any(|(name, package)| program(name, package).is_none()) {
            return false;
        }
        let tried = Command::new("unshare").args(NAMESPACES).arg("true").output().unwrap();
        if !tried.status.success() {
            skip("Slurm's namespaces cannot be made; run as root");
        }
        tried.status.success()
    }

    /// Starts `nodes` with these further lines of `slurm.conf`, and waits until all are idle.
    /// `prepare` is first given the path of that file.
    pub fn start(nodes: &[&str], settings: &str, prepare: impl FnOnce(&Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // munged refuses a socket that not everyone can reach.
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        let conf = folder.path().join("slurm.conf");
        fs::write(&conf, configuration(folder.path(), nodes) + settings).unwrap();
        prepare(&conf);

        let log = File::create(folder.path().join("log")).unwrap();
        let keeper = Command::new("unshare")
            .args(NAMESPACES)
            .args(["sh", "-c", START, "start"])
            .args(nodes)
            .current_dir(&folder)
            .env("SLURM_CONF", &conf)
            .stdin(Stdio::piped())
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap();
        let slurm = Self { folder, keeper };
        // Until then, a command might still enter this machine's own network.
        slurm.wait_until("the daemons start", || slurm.path("started").exists());
        slurm.wait_until_idle(nodes);
        slurm
    }

    /// Runs one of Slurm's commands, which must succeed, and returns what it printed.
    #[track_caller]
    pub fn run(&self, command: &[&str]) -> String {
        let output = Command::new("nsenter")
            .args(["--net", "--uts", "--target", &self.keeper.id().to_string()])
            .args(command)
            .current_dir(&self.folder)
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap_or_default())
            .env("SLURM_CONF", self.path("slurm.conf"))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        assert!(output.status.success(), "{command:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Submits a shell command as a job, and returns its id.
    pub fn submit(&self, nodes: &str, command: &str) -> String {
        self.run(&["sbatch", "--parsable", "--nodelist", nodes, "--wrap", command])
    }

    /// A field of `scontrol show job` that has no spaces, such as `StartTime`.
    pub fn job_field(&self, job: &str, name: &str) -> String {
        let shown = self.run(&["scontrol", "show", "job", job]);
        let mut fields = shown.split_whitespace().filter_map(|field| field.split_once('='));
        fields.find(|&(key, _)| key == name).expect(name).1.to_owned()
    }

    /// Such as `idle` or `drained`.
    pub fn state(&self, node: &str) -> String {
        self.run(&["sinfo", "--noheader", "--nodes", node, "--format", "%T"])
    }

    /// Why it is drained, or `none`.
    pub fn reason(&self, node: &str) -> String {
        self.run(&["sinfo", "--noheader", "--nodes", node, "--format", "%E"])
    }

    /// A node is idle only once its Epilog has ended, and has drained nothing.
    pub fn wait_until_idle(&self, nodes: &[&str]) {
        self.wait_until("the nodes are idle", || {
            nodes.iter().all(|node| self.state(node) == "idle")
        });
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let started = Instant::now();
        while !holds() {
            assert!(started.elapsed() < PATIENCE, "never happened: {what}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

impl Drop for Slurm {
    fn drop(&mut self) {
        // This closes the pipe first.
        let _ = self.keeper.wait();
        if std::thread::panicking() {
            let log = fs::read(self.path("log")).unwrap_or_default();
            let _ = std::io::Write::write_all(&mut std::io::stderr(), &log);
        }
    }
}

fn configuration(folder: &Path, nodes: &[&str]) -> String {
    let folder = folder.display();
    let mut text = format!(
        "ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool-%n
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/%n.pid
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
"
    );
    for (port, node) in (7001..).zip(nodes) {
        text += &format!("NodeName={node} NodeHostname=localhost NodeAddr=127.0.0.1 Port={port}\n");
    }
    text + "PartitionName=all Nodes=ALL Default=YES State=UP\n"
}
