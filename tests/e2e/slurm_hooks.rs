//! The scripts of `contrib`, run as their schedulers run them, without a scheduler.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hfilens_testkit::{Sysfs, program, script};

use crate::{HFILENS, Run, Scratch};

/// A copy of `contrib/slurm` with settings of its own, and nodes with a made-up ConnectX each.
pub(crate) struct Site {
    pub(crate) scratch: Scratch,
}

impl Site {
    pub(crate) fn new(nodes: &[&str]) -> Self {
        let site = Self { scratch: Scratch::new() };
        let mut copy = Command::new("cp");
        Run::of(copy.arg("-R").arg(contrib("slurm")).arg(site.scratch.path("hooks"))).exits(0);
        for node in nodes {
            site.sysfs(node).add_connectx("mlx5_0", "0000:17:00.0");
        }
        let root = site.scratch.path("");
        let root = root.display();
        site.scratch.write(
            "hooks/slurm.env",
            format!(
                "HFILENS='{HFILENS}'\nHFILENS_JOBS='{root}jobs'\nHFILENS_STATE='{root}state'\n\
                 HFILENS_HOOK_TIMEOUT=60\nHFILENS_CHECK_OPTIONS=--quick\n\
                 export HFILENS_SYSFS='{root}'$SLURMD_NODENAME/sys/class/infiniband\n"
            ),
        );
        site
    }

    pub(crate) fn sysfs(&self, node: &str) -> Sysfs {
        Sysfs::of(&self.scratch.path(node))
    }

    pub(crate) fn add_setting(&self, line: &str) {
        let settings = self.scratch.read("hooks/slurm.env");
        // A hook may be reading it.
        let new = self.scratch.write("new.env", format!("{settings}{line}\n"));
        fs::rename(new, self.scratch.path("hooks/slurm.env")).unwrap();
    }

    /// Puts a shell script in the place of hfilens.
    pub(crate) fn replace_hfilens(&self, body: &str) {
        let stand_in = self.scratch.path("stand-in");
        script(&stand_in, body);
        self.add_setting(&format!("HFILENS='{}'", stand_in.display()));
    }

    /// The samples of all jobs, as `7/0/start/n1.hfi1stats`.
    pub(crate) fn samples(&self) -> Vec<String> {
        let mut find = Command::new("find");
        let found = Run::of(find.args([".", "-name", "*.hfi1stats"]).current_dir(&self.scratch.0));
        let paths = found.stdout.lines().map(|path| path.trim_start_matches("./jobs/").to_owned());
        let mut paths: Vec<_> = paths.collect();
        paths.sort();
        paths
    }

    fn hook(&self, name: &str, job: &str) -> Command {
        let mut command = Command::new(self.scratch.path("hooks").join(name));
        command
            .env_clear()
            .env("SLURMD_NODENAME", "n1")
            .env("SLURM_JOB_ID", job)
            .stdin(Stdio::null());
        command
    }
}

fn contrib(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("contrib").join(path)
}

#[test]
fn each_run_of_a_job_keeps_its_own_samples() {
    let site = Site::new(&["n1"]);
    for run in ["0", "1"] {
        for hook in ["prolog", "epilog"] {
            Run::of(site.hook(hook, "7").env("SLURM_JOB_RESTART_COUNT", run)).exits(0);
        }
    }
    let samples = ["7/0/end", "7/0/start", "7/1/end", "7/1/start"];
    assert_eq!(site.samples(), samples.map(|folder| format!("{folder}/n1.hfi1stats")));
}

#[test]
fn a_hook_exits_0_and_leaves_no_sample_whatever_goes_wrong() {
    for setting in [
        "HFILENS=no-such-program",
        "HFILENS=false",
        "HFILENS_JOBS=/dev/null/jobs",
        "HFILENS_SYSFS=/dev/null",
        "SLURM_JOB_ID=../7",
        "unset SLURMD_NODENAME",
        "if then 'not shell",
        "exit 1",
    ] {
        let site = Site::new(&["n1"]);
        site.add_setting(setting);
        for hook in ["prolog", "epilog"] {
            Run::of(&mut site.hook(hook, "7")).exits(0);
        }
        assert_eq!(site.samples(), [""; 0], "{setting}");
    }
}

#[test]
fn a_hook_gives_up_on_a_program_that_hangs() {
    let site = Site::new(&["n1"]);
    site.replace_hfilens("trap '' TERM; sleep 120; touch \"$0.finished\"");
    site.add_setting("HFILENS_HOOK_TIMEOUT=0.2");
    Run::of(&mut site.hook("epilog", "7")).exits(0);
    assert!(!site.scratch.path("stand-in.finished").exists());
}

#[test]
fn a_broken_check_asks_slurm_for_nothing() {
    let site = Site::new(&["n1"]);
    site.add_setting("scontrol() { echo \"scontrol $*\"; }");
    for (body, status) in [("echo crashed; exit 1", 1), ("echo n1 unknown; exit 2", 2)] {
        site.replace_hfilens(body);
        let run = Run::of(&mut site.hook("health-check", "")).exits(status);
        assert!(!run.stdout.contains("scontrol"), "{}", run.stdout);
    }
}

/// `die` and `log` stand in for NHC's own, and the line is run as NHC runs one.
#[test]
fn the_line_for_nhc_fails_with_the_fault_as_its_reason() {
    let Some(bash) = program("bash", "bash") else { return };
    let site = Site::new(&["n1"]);
    let conf = fs::read_to_string(contrib("nhc/nhc.conf")).unwrap();
    let check = conf.lines().find_map(|line| line.strip_prefix("* || ")).unwrap();
    let check = check.replace("/usr/local/bin/hfilens", HFILENS).replace("/var/lib/hfilens/", "");
    let run = || {
        let driver = r#"die() { echo "died: $2"; exit "$1"; }; log() { echo "$*"; }; . "$0"; eval "$1 --quick""#;
        Run::of(
            Command::new(&bash)
                .args(["-c", driver])
                .arg(contrib("nhc/hfilens.nhc"))
                .arg(&check)
                .env("HFILENS_SYSFS", site.scratch.path("n1/sys/class/infiniband"))
                .current_dir(&site.scratch.0),
        )
    };
    run().exits(0);
    site.sysfs("n1").set_port("mlx5_0", "counters/symbol_error", "500");
    run().exits(1).prints("died: hfilens: ").prints(" fault mlx5_0:1 symbol errors. ");
}
