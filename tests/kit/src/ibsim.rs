//! A made-up InfiniBand fabric under Debian's ibsim, with a real opensm and the real tools.
//!
//! The simulator listens only on a local socket with a name of its own. It carries no traffic, so
//! every counter is planted.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::program::program;
use crate::sshd::script;
use crate::sysfs::Sysfs;

const TOOLS: [&str; 4] = ["ibnetdiscover", "iblinkinfo", "ibqueryerrors", "perfquery"];
/// What the simulator calls the adapter of whichever host a tool runs on.
const ADAPTER: &str = "ibsim0";
const SWITCH_PORTS: u8 = 16;
const PATIENCE: Duration = Duration::from_secs(60);

/// Each is numbered from 1. opensm and the tools run on the first host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SimNode {
    Host(u8),
    Leaf(u8),
    Spine(u8),
}

impl SimNode {
    pub fn port(self, number: u8) -> SimPort {
        SimPort { node: self, number }
    }

    pub fn guid(self) -> u64 {
        match self {
            Self::Host(number) => 0x0002_c903_00e1_0000 + 0x10 * u64::from(number),
            Self::Leaf(number) => 0x0002_c903_00e2_0000 + 0x100 * u64::from(number),
            Self::Spine(number) => 0x0002_c903_00e3_0000 + 0x100 * u64::from(number),
        }
    }

    fn id(self) -> String {
        let letter = if matches!(self, Self::Host(_)) { 'H' } else { 'S' };
        format!("\"{letter}-{:016x}\"", self.guid())
    }

    fn description(self) -> String {
        match self {
            Self::Host(number) => format!("node{number:02} {ADAPTER}"),
            Self::Leaf(number) => format!("leaf{number:02}"),
            Self::Spine(number) => format!("spine{number:02}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SimPort {
    pub node: SimNode,
    pub number: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct SimCable {
    pub ends: [SimPort; 2],
    /// As ibnetdiscover spells it, such as `4xHDR`.
    pub rate: &'static str,
}

pub struct Ibsim {
    folder: TempDir,
    simulator: Child,
    manager: Option<Child>,
    /// How many batches of commands the console has been given.
    batches: usize,
}

impl Ibsim {
    /// Returns once opensm has brought the subnet up.
    pub fn start(cables: &[SimCable]) -> Option<Self> {
        let simulator = program("ibsim", "ibsim-utils")?;
        let runner = program("ibsim-run", "ibsim-utils")?;
        let manager = program("opensm", "opensm")?;
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let socket = format!("hfilens{:016x}", fastrand::u64(..));

        // A client would take IBSIM_SERVER_NAME for a simulator on another machine. It also makes a
        // copy of sysfs in its working folder.
        let wrap = |real: &Path| {
            let body = format!(
                "unset IBSIM_SERVER_NAME IBSIM_SERVER_PORT SIM_HOST\ncd '{}' || exit\n\
                 IBSIM_SOCKNAME={socket} exec '{}' '{}' \"$@\"",
                root.display(),
                runner.display(),
                real.display()
            );
            script(&root.join("bin").join(real.file_name().unwrap()), &body);
        };
        fs::create_dir(root.join("bin")).unwrap();
        wrap(&manager);
        for tool in TOOLS {
            wrap(&program(tool, "infiniband-diags")?);
        }
        add_first_host(root);

        fs::write(root.join("net"), net_file(cables)).unwrap();
        let console = File::create(root.join("console")).unwrap();
        let simulator = Command::new(simulator)
            .args(["-s", "net"])
            .env("IBSIM_SOCKNAME", socket)
            .current_dir(root)
            .stdin(Stdio::piped())
            .stdout(console.try_clone().unwrap())
            .stderr(console)
            .spawn()
            .unwrap();
        let mut fabric = Self { folder, simulator, manager: None, batches: 0 };
        fabric.tell(&[]);
        fabric.start_manager();
        Some(fabric)
    }

    /// Makes `command` run as if on the first host.
    pub fn enter(&self, command: &mut Command) {
        command.env("PATH", format!("{}:/usr/bin:/bin", self.path("bin").display()));
        command.env("HFILENS_SYSFS", self.path("sys/class/infiniband"));
    }

    /// `counter` is named as `ibqueryerrors` prints it.
    pub fn plant(&mut self, port: SimPort, counter: &str, value: u64) {
        let is_traffic = counter.ends_with("Data") || counter.ends_with("Pkts");
        let group = if is_traffic { "PortCountersExtended" } else { "PortCounters" };
        let (node, number) = (port.node.id(), port.number);
        self.tell(&[format!("PerformanceSet {node}[{number}] {group}.{counter}={value}")]);
    }

    pub fn unplug(&mut self, port: SimPort) {
        self.tell(&[format!("Unlink {}[{}]", port.node.id(), port.number)]);
    }

    /// Has `ibqueryerrors` take these thresholds unless it is given others, as it takes a site's.
    pub fn set_site_thresholds(&self, thresholds: &str) {
        fs::write(self.path("thresholds"), thresholds).unwrap();
        let wrapper = self.path("bin/ibqueryerrors");
        let text = fs::read_to_string(&wrapper).unwrap();
        fs::write(wrapper, text.replace("\"$@\"", "--threshold-file thresholds \"$@\"")).unwrap();
    }

    pub fn stop_manager(&mut self) {
        if let Some(mut manager) = self.manager.take() {
            let _ = manager.kill();
            let _ = manager.wait();
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn start_manager(&mut self) {
        // No settings of this machine's, no periodic sweep, and a log that is flushed at each line.
        let manager = Command::new(self.path("bin/opensm"))
            .args(["-F", "/dev/null", "-s", "0", "-d2", "-f", "manager.log"])
            .env("OSM_CACHE_DIR", self.folder.path())
            .env("OSM_TMP_DIR", self.folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        self.manager = Some(manager.unwrap());
        self.wait_for("manager.log", "SUBNET UP");
    }

    /// Returns once the simulator has carried the commands out.
    fn tell(&mut self, commands: &[String]) {
        self.batches += 1;
        // The console prints a comment back.
        let receipt = format!("# batch {} is done", self.batches);
        let console = self.simulator.stdin.as_mut().unwrap();
        writeln!(console, "{}\n{receipt}", commands.join("\n")).unwrap();
        self.wait_for("console", &receipt);
    }

    fn wait_for(&self, log: &str, words: &str) {
        let started = Instant::now();
        loop {
            let text = fs::read_to_string(self.path(log)).unwrap_or_default();
            if text.contains(words) {
                return;
            }
            assert!(started.elapsed() < PATIENCE, "{log} never said {words:?}:\n{text}");
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Ibsim {
    fn drop(&mut self) {
        self.stop_manager();
        let _ = self.simulator.kill();
        let _ = self.simulator.wait();
    }
}

/// What the first host says of itself, apart from the tools.
fn add_first_host(root: &Path) {
    script(&root.join("bin/hostname"), "echo node01");
    script(&root.join("bin/dmesg"), "echo '[    0.000000] Linux version 5.14.0'");
    let sysfs = Sysfs::of(root);
    sysfs.add_connectx(ADAPTER, "0000:17:00.0");
    let guid = SimNode::Host(1).guid();
    sysfs.set_guids(ADAPTER, guid, guid + 1);
}

/// The topology, as ibnetdiscover would print it.
fn net_file(cables: &[SimCable]) -> String {
    let mut blocks: BTreeMap<SimNode, String> = BTreeMap::new();
    for &SimCable { ends: [first, second], rate } in cables {
        for (near, far) in [(first, second), (second, first)] {
            *blocks.entry(near.node).or_insert_with(|| heading(near.node)) += &format!(
                "[{}]\t{}[{}]\t\t# \"{}\" lid 0 {rate}\n",
                near.number,
                far.node.id(),
                far.number,
                far.node.description()
            );
        }
    }
    blocks.into_values().collect::<Vec<_>>().join("\n")
}

fn heading(node: SimNode) -> String {
    let (guid, id, description) = (node.guid(), node.id(), node.description());
    let common = format!("vendid=0x2c9\nsysimgguid={guid:#x}\n");
    match node {
        SimNode::Host(_) => {
            format!("{common}devid=0x101b\ncaguid={guid:#x}\nCa\t1 {id}\t\t# \"{description}\"\n")
        }
        SimNode::Leaf(_) | SimNode::Spine(_) => format!(
            "{common}devid=0xd2f0\nswitchguid={guid:#x}\n\
             Switch\t{SWITCH_PORTS} {id}\t\t# \"{description}\" enhanced port 0 lid 0 lmc 0\n"
        ),
    }
}
