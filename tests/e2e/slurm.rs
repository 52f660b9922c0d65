//! The shipped hooks under a real Slurm, whose nodes have made-up adapters.

use hfilens_testkit::Slurm;

use crate::slurm_hooks::Site;

const NODES: [&str; 3] = ["n1", "n2", "n3"];
/// A tenth of a second, at a byte a tick and 200 Gb/s.
const WAIT_TICKS: &str = "2500000000";

/// In `settings`, `HOOKS` stands for the folder of the scripts.
fn start(settings: &str) -> Option<(Site, Slurm)> {
    if !Slurm::is_available() {
        return None;
    }
    let site = Site::new(&NODES);
    let settings = settings.replace("HOOKS", site.scratch.path("hooks").to_str().unwrap());
    let slurm = Slurm::start(&NODES, &settings, |conf| {
        site.add_setting(&format!("export SLURM_CONF='{}'", conf.display()));
    });
    Some((site, slurm))
}

/// Returns the job's id, once its epilogs have ended and left every node in service.
fn run_job(slurm: &Slurm, nodes: &str, command: &str) -> String {
    let job = slurm.submit(nodes, command);
    slurm.wait_until("the job ends", || slurm.job_field(&job, "JobState") == "COMPLETED");
    slurm.wait_until_idle(&NODES);
    job
}

#[test]
fn a_jobs_samples_show_which_node_waited() {
    let settings = "Prolog=HOOKS/prolog\nEpilog=HOOKS/epilog\nPrologFlags=Alloc,DeferBatch\n";
    let Some((site, slurm)) = start(settings) else { return };
    // What a port waited before the job is not the job's.
    site.sysfs("n1").set_port("mlx5_0", "counters/port_xmit_wait", WAIT_TICKS);
    let wait = site.scratch.path("n2/sys/class/infiniband/mlx5_0/ports/1/counters/port_xmit_wait");
    let job =
        run_job(&slurm, "n[1-2]", &format!("echo {WAIT_TICKS} >'{}'; sleep 1", wait.display()));

    let [hosts, from, to] =
        ["NodeList", "StartTime", "EndTime"].map(|name| slurm.job_field(&job, name));
    assert_eq!(hosts, "n[1-2]");
    assert!(from < to, "{from} {to}");

    for which in [format!("--hosts {hosts} --from {from} --to {to}"), "--job".into()] {
        let command = format!("fleet jobs/{job} {which} --format json --fail-on fault");
        let report = site.scratch.run(&command).exits(0).json();
        let mut stalls = Vec::new();
        for host in report["job"]["hosts"].as_array().unwrap() {
            let seconds = host["stalled_seconds"].as_f64().unwrap();
            stalls.push(format!("{} {seconds:.3}", host["host"].as_str().unwrap()));
        }
        assert_eq!(stalls, ["n2 0.100", "n1 0.000"], "{which}");
        assert!(report["job"]["run_seconds"].as_f64() >= Some(1.0), "{}", report["job"]);
    }
}

#[test]
fn a_requeued_jobs_samples_are_of_one_run() {
    let Some((site, slurm)) = start("Prolog=HOOKS/prolog\nEpilog=HOOKS/epilog\n") else { return };
    let job = slurm.submit("n1", "sleep 600");
    slurm.wait_until("the prolog runs", || !site.samples().is_empty());
    slurm.wait_until("the job runs", || slurm.job_field(&job, "JobState") == "RUNNING");
    slurm.run(&["scontrol", "requeuehold", &job]);
    slurm.wait_until_idle(&NODES);
    assert_eq!(site.samples(), ["end", "start"].map(|side| format!("{job}/0/{side}/n1.hfi1stats")));
}

#[test]
fn neither_a_missing_first_sample_nor_a_failing_hfilens_drains_a_node() {
    // Without PrologFlags, a node on which the job starts no step runs only the Epilog.
    let Some((site, slurm)) = start("Prolog=HOOKS/prolog\nEpilog=HOOKS/epilog\n") else { return };
    let job = run_job(&slurm, "n[1-2]", "true");
    let samples = ["end/n1", "end/n2", "start/n1"].map(|name| format!("{job}/0/{name}.hfi1stats"));
    assert_eq!(site.samples(), samples);

    site.replace_hfilens("echo >>\"$0.ran\"; exit 1");
    run_job(&slurm, "n3", "true");
    assert_eq!(site.scratch.read("stand-in.ran").lines().count(), 2);
    assert_eq!(site.samples(), samples);
}

#[test]
fn the_health_check_drains_a_node_with_errors_and_not_one_that_waits() {
    let settings = "HealthCheckProgram=HOOKS/health-check\nHealthCheckInterval=2\n";
    let Some((site, slurm)) = start(settings) else { return };
    let state_of = |node: &str| {
        std::fs::read_to_string(site.scratch.path(&format!("state/{node}.check.json")))
            .unwrap_or_default()
    };
    // A run has surely ended, and drained whatever it would, once a later one has saved its state.
    let wait_for_another_run = |node| {
        let before = state_of(node);
        slurm.wait_until("another check", || state_of(node) != before);
    };
    slurm.wait_until("the first checks", || NODES.iter().all(|node| !state_of(node).is_empty()));

    slurm.run(&["scontrol", "update", "nodename=n3", "state=drain", "reason=new disks"]);
    site.sysfs("n1").set_port("mlx5_0", "counters/port_xmit_wait", WAIT_TICKS);
    for node in ["n2", "n3"] {
        site.sysfs(node).set_port("mlx5_0", "counters/symbol_error", "500");
    }
    slurm.wait_until("n2 is drained", || slurm.state("n2") == "drained");
    let reason = slurm.reason("n2");
    assert!(reason.starts_with("hfilens: mlx5_0:1 symbol errors. Clean and reseat"), "{reason}");
    assert!(reason.contains(". Held until "), "{reason}");

    slurm.wait_until("n1 is seen to wait", || state_of("n1").contains(WAIT_TICKS));
    slurm.wait_until("n3's fault is found", || state_of("n3").contains("symbol errors"));
    wait_for_another_run("n1");
    wait_for_another_run("n3");
    assert_eq!(slurm.state("n1"), "idle");
    assert_eq!(slurm.reason("n3"), "new disks");

    // After the repair the check passes, and the node stays drained until someone resumes it.
    let script = site.scratch.path("hooks/health-check");
    let line = slurm.run(&["env", "SLURMD_NODENAME=n2", script.to_str().unwrap(), "--reset"]);
    assert!(line.starts_with("n2 ok ") && line.ends_with("Reset: released 1 fault."), "{line}");
    wait_for_another_run("n2");
    wait_for_another_run("n2");
    assert_eq!(slurm.state("n2"), "drained");
}
