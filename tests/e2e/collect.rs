//! Collection from a real sshd on loopback, through ssh and through clush.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use hfilens_testkit::{Node, SshFleet, mlx5_sysfs, perfquery_extended, program, script, simulate};

use crate::{HFILENS, Run, Scratch, eventually};

const FAULTY: &str = "refusing,nameless,reinstalled,stranger,driverless,halfway,hung";
const CAUSES: &str = "refusing refused, nameless no-such-host, reinstalled key-changed, stranger permission-denied, driverless no-driver, halfway cut-short, hung timed-out";

pub(crate) fn command(scratch: &Scratch, fleet: &SshFleet, arguments: &str) -> Command {
    let mut command = scratch.command(&format!("collect {arguments} --ssh-config"));
    command.arg(fleet.config());
    command
}

pub(crate) fn collect(scratch: &Scratch, fleet: &SshFleet, arguments: &str) -> Run {
    Run::of(&mut command(scratch, fleet, &format!("{arguments} --out dumps")))
}

fn causes(run: &Run) -> String {
    let hosts = run.json()["hosts"].as_array().unwrap().clone();
    let failed = hosts.iter().filter_map(|host| {
        Some(format!("{} {}", host["host"].as_str()?, host["failure"]["cause"].as_str()?))
    });
    failed.collect::<Vec<_>>().join(", ")
}

/// Every name in the folder; a dump's without its extension.
pub(crate) fn saved(scratch: &Scratch) -> String {
    let mut names: Vec<_> = fs::read_dir(scratch.path("dumps"))
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names.join(" ").replace(".hfi1stats", "")
}

/// Whether the `hung` host's hfi1stats has started, and not ended.
pub(crate) fn is_running(hung: &Path) -> bool {
    let pid = fs::read_to_string(hung.join("pid")).unwrap_or_default();
    pid.ends_with('\n')
        && fs::read_to_string(format!("/proc/{}/stat", pid.trim()))
            .is_ok_and(|stat| !stat.contains(") Z "))
}

/// Whether any ssh or clush still uses this fleet.
pub(crate) fn has_clients(fleet: &SshFleet) -> bool {
    let config = fleet.config().display().to_string();
    let mut commands = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|process| fs::read_to_string(process.ok()?.path().join("cmdline")).ok());
    commands.any(|command| command.contains(&config))
}

#[test]
fn each_host_succeeds_or_fails_alone() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, node) = (Scratch::new(), Node::opa100("n1", 2, 1));
    script(&fleet.add_node(&node, "").join("bin/hostname"), "echo n1.cluster.example");
    let hung = fleet.add_faulty_hosts();
    let run = collect(&scratch, &fleet, &format!("n1,{FAULTY} --timeout 6 --format json"))
        .exits(3)
        .says("ssh-keygen -R");
    assert_eq!(causes(&run), CAUSES);
    assert_eq!(
        saved(&scratch),
        "driverless.failed halfway.failed hung.failed n1 nameless.failed refusing.failed \
         reinstalled.failed stranger.failed"
    );
    eventually("the hung command ends", || !is_running(&hung));

    let text = scratch.read("dumps/n1.hfi1stats");
    let keys: Vec<_> = text.lines().take(7).map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(
        keys,
        [
            "# host        ",
            "# collected   ",
            "# last reboot ",
            "# uptime      ",
            "#",
            "# TX transferred ",
            "# RX transferred "
        ]
    );
    assert!(
        text.starts_with("# host        : n1.cluster.example\n")
            && text.contains("B/s since last reboot)")
    );
    assert!(text.ends_with(&format!("\n\n{}", node.text())) && !text.contains(" 666\n"));
    scratch.run("analyze dumps/n1.hfi1stats --fail-on never").exits(0);
    scratch.run("fleet dumps").exits(3).prints("7 hosts missing");
    collect(&scratch, &fleet, "refusing").exits(2);
}

#[test]
fn clush_through_a_gateway_accounts_for_every_host() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("clush", "clustershell")) else {
        return;
    };
    let scratch = Scratch::new();
    simulate(4, 9, 1).for_each(|(node, _)| drop(fleet.add_node(&node, "")));
    let (hung, gateway) = (fleet.add_faulty_hosts(), fleet.add_host("gateway", ""));
    fs::write(gateway.join("quiet"), "").unwrap();
    script(&gateway.join("bin/ssh"), "echo \"$*\" >>\"$NODE/relayed\"; exec /usr/bin/ssh \"$@\"");
    let here = Run::of(Command::new("uname").arg("-n")).stdout;
    scratch.write(
        "topology",
        format!(
            "[routes]\n{}: gateway\ngateway: node[01-04],{FAULTY}\n",
            here.trim().split('.').next().unwrap()
        ),
    );
    scratch.write(
        "clustershell/groups.conf",
        "[Main]\ndefault: site\n[site]\nmap: echo 'node[01-04]'\n",
    );

    for route in ["", " --topology topology"] {
        let mut clush = command(
            &scratch,
            &fleet,
            &format!(
                "@compute,{FAULTY} --exclude node02 --via clush{route} --timeout 8 --format json --out dumps"
            ),
        );
        assert_eq!(
            causes(&Run::of(clush.env("XDG_CONFIG_HOME", scratch.path(""))).exits(3)),
            CAUSES,
            "{route}"
        );
        assert_eq!(
            saved(&scratch),
            "driverless.failed halfway.failed hung.failed nameless.failed node01 node03 node04 \
             refusing.failed reinstalled.failed stranger.failed"
        );
        assert_eq!(gateway.join("relayed").exists(), !route.is_empty());
        assert!(
            scratch
                .read("dumps/node03.hfi1stats")
                .ends_with(&simulate(4, 9, 1).nth(2).unwrap().0.text())
        );
        eventually("the hung command ends", || !is_running(&hung));
        fs::remove_dir_all(scratch.path("dumps")).unwrap();
    }
}

#[test]
fn a_jump_host_that_sheds_connections_is_tried_again() {
    let Some(fleet) = SshFleet::start(6) else { return };
    let scratch = Scratch::new();
    simulate(10, 99, 1).for_each(|(node, _)| drop(fleet.add_node(&node, "ProxyJump jump")));
    collect(&scratch, &fleet, "node01-node10")
        .exits(0)
        .prints("Collected 10 hosts into dumps: node[01-10]");
}

#[test]
fn cancelling_leaves_no_process_and_no_dump() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("clush", "clustershell")) else {
        return;
    };
    let (scratch, hung) = (Scratch::new(), fleet.add_faulty_hosts());
    for via in ["ssh", "clush"] {
        let mut collecting =
            command(&scratch, &fleet, &format!("hung --timeout 100 --via {via} --out dumps"))
                .spawn()
                .unwrap();
        eventually("the command starts", || is_running(&hung));
        Run::of(Command::new("sh").args(["-c", &format!("kill -INT {}", collecting.id())]))
            .exits(0);
        assert_eq!(collecting.wait().unwrap().code(), Some(2));
        eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
        assert_eq!(saved(&scratch), "hung.failed");
    }
}

#[test]
fn cancelling_keeps_the_hosts_that_answered_and_leaves_no_process() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("clush", "clustershell")) else {
        return;
    };
    let hung = fleet.add_faulty_hosts();
    fleet.add_node(&Node::opa100("n1", 1, 1), "");
    for via in ["ssh", "clush"] {
        let scratch = Scratch::new();
        let arguments = format!("n1,hung --timeout 100 --via {via} --format json --out dumps");
        let collecting = command(&scratch, &fleet, &arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        eventually("one answers and one hangs", || {
            scratch.path("dumps/n1.hfi1stats").exists() && is_running(&hung)
        });
        Run::of(Command::new("sh").args(["-c", &format!("kill -INT {}", collecting.id())]))
            .exits(0);
        assert_eq!(
            causes(&Run::from(collecting.wait_with_output().unwrap()).exits(3)),
            "hung cancelled"
        );
        eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
        assert_eq!(saved(&scratch), "hung.failed n1");
    }
}

#[test]
fn a_terminal_shows_a_progress_bar() {
    let (Some(fleet), Some(terminal)) = (SshFleet::start(256), program("script", "bsdutils"))
    else {
        return;
    };
    let scratch = Scratch::new();
    fleet.add_faulty_hosts();
    let line = format!(
        "'{HFILENS}' collect refusing,hung --timeout 2 --out dumps --ssh-config '{}'",
        fleet.config().display()
    );
    let mut on_a_terminal = Command::new(terminal);
    on_a_terminal
        .args(["-qec", &line, "/dev/null"])
        .env("TERM", "xterm")
        .stdin(Stdio::null())
        .current_dir(scratch.path(""));
    Run::of(&mut on_a_terminal).exits(2).prints("] 1 of 2 hosts, 1 failed");
    assert!(!collect(&scratch, &fleet, "refusing").stderr.contains("Collecting"));
}

#[test]
fn a_reply_past_the_cap_is_refused() {
    let Some(fleet) = SshFleet::start(256) else { return };
    script(
        &fleet.add_host("n1", "").join("bin/hfi1stats"),
        "head -c 70000000 /dev/zero | tr '\\0' x",
    );
    assert_eq!(
        causes(&collect(&Scratch::new(), &fleet, "n1 --format json").exits(2)),
        "n1 too-large"
    );
}

#[test]
fn collecting_again_keeps_the_earlier_snapshot_as_a_baseline() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, mut node) = (Scratch::new(), Node::opa100("n1", 1, 1));
    let folder = fleet.add_node(&node, "");
    collect(&scratch, &fleet, "n1").exits(0);
    let first = scratch.read("dumps/n1.hfi1stats");
    node.drop_link(0, 1);
    fs::write(folder.join("dump"), node.text()).unwrap();
    let earlier =
        collect(&scratch, &fleet, "n1 --format json").exits(0).json()["hosts"][0]["earlier"]
            .as_str()
            .unwrap()
            .to_owned();
    assert!(scratch.read(&earlier) == first);
    assert_eq!(scratch.run("analyze dumps --format line").stdout.lines().count(), 1);
    scratch
        .run(&format!("diff {} dumps", Path::new(&earlier).parent().unwrap().display()))
        .prints("link drops");

    let second = scratch.read("dumps/n1.hfi1stats");
    fs::write(folder.join("dump"), "").unwrap();
    collect(&scratch, &fleet, "n1").exits(2);
    assert!(scratch.read("dumps/n1.hfi1stats") == second);
}

#[test]
fn without_the_tool_sysfs_is_read_and_sudo_never_prompts() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, node) = (Scratch::new(), Node::cn5000("n1", 1));
    let folder = fleet.add_host("n1", "");
    fleet.add_sysfs(&folder, &node.sysfs_files());
    fleet.add_sudo(&folder);
    script(
        &folder.join("bin/opainfo"),
        "[ \"$AS_ROOT\" ] || { echo 'opainfo: Permission denied'; exit 1; }; printf 'hfi1_0:2\\n Link Quality: 2 (Poor)\\n'",
    );
    collect(&scratch, &fleet, "n1").exits(0);
    assert_eq!(scratch.run("export dumps").exits(0).stdout.lines().count(), 1 + node.rows().len());
    assert!(
        scratch
            .read("dumps/n1.hfi1stats")
            .contains("# skipped        : opainfo: opainfo: Permission denied")
    );
    collect(&scratch, &fleet, "n1 --sudo").exits(0);
    scratch.run("analyze dumps --format line").prints("poor link quality");
}

#[test]
fn a_mixed_node_gives_both_vendors_over_an_interval() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, folder) = (Scratch::new(), fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    fleet.add_sysfs(&folder, &mlx5_sysfs("mlx5_0", 100, 8_000_000, u64::MAX));
    collect(&scratch, &fleet, "n1").exits(0);
    scratch
        .run("analyze dumps")
        .prints("OPA100")
        .prints("port_xmit_wait at least 4,294,967,295")
        .prints("perfquery -x");

    fs::write(folder.join("first"), perfquery_extended(8_000_000, 9_000_000_000)).unwrap();
    fs::write(folder.join("later"), perfquery_extended(9_000_000, 21_500_000_000)).unwrap();
    script(
        &folder.join("bin/perfquery"),
        "[ \"$*\" = '-x -C mlx5_0 -P 1' ] && cat \"$NODE/first\" && cp \"$NODE/later\" \"$NODE/first\"",
    );
    collect(&scratch, &fleet, "n1 --interval 1").exits(0);
    let report = scratch.run("analyze dumps --format json").json();
    let [omni_path, connectx] = &report["hosts"][0]["ports"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    assert_eq!(
        [&omni_path["hardware"], &connectx["hardware"], &connectx["basis"]],
        ["opa100", "connectx", "interval"]
    );
    assert_eq!(connectx["metrics"]["wait_seconds"], 1.0);
    assert!(connectx["metrics"]["elapsed_seconds"].as_f64().unwrap() >= 0.99);
}

#[test]
fn a_roce_port_gets_its_interfaces_statistics() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, folder) = (Scratch::new(), fleet.add_host("n1", ""));
    fleet.add_sysfs(&folder, &mlx5_sysfs("mlx5_0", 100, 8_000_000, 0));
    let roce = [("link_layer", "Ethernet"), ("gid_attrs/ndevs/0", "eth2")];
    fleet.add_sysfs(
        &folder,
        &roce.map(|(name, value)| (format!("mlx5_0/ports/1/{name}"), value.into())),
    );
    script(
        &folder.join("bin/ethtool"),
        "[ \"$*\" = '-S eth2' ] && printf 'NIC statistics:\\n     rx_packets_phy: 9000\\n     rx_crc_errors_phy: 70\\n'",
    );
    collect(&scratch, &fleet, "n1 --sudo").exits(0);
    let report = scratch.run("analyze dumps --format json").json();
    let [port] = &report["hosts"][0]["ports"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!([&port["device"], &port["findings"][0]["title"]], ["mlx5_0", "CRC errors"]);
}

#[test]
fn pcc_is_armed_only_when_asked_and_before_the_query() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, folder) = (Scratch::new(), fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    fleet.add_pcc(&folder);
    let device = "/dev/mst/mt4129_pciconf0";
    collect(&scratch, &fleet, &format!("n1 --pcc {device}")).exits(3).says("not armed");
    collect(&scratch, &fleet, &format!("n1 --pcc {device} --arm")).exits(0);
    assert_eq!(
        fs::read_to_string(folder.join("pcc.log")).unwrap(),
        format!("query {device}\nset {device}\nquery {device}\n")
    );
    scratch.run("export dumps").exits(0).prints("mt4129_pciconf0,,PCC_CNP_COUNT,4608");
    collect(&scratch, &fleet, "n1 --pcc /dev/mst/other --arm").exits(3).says("mst start");
}

#[test]
fn sudo_finds_a_pcc_script_that_is_not_in_the_systems_folders() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (scratch, folder) = (Scratch::new(), fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    fleet.add_pcc(&folder);
    fleet.add_sudo(&folder);
    let device = "/dev/mst/mt4129_pciconf0";
    collect(&scratch, &fleet, &format!("n1 --sudo --pcc {device} --arm")).exits(0);
    scratch.run("export dumps").exits(0).prints("PCC_CNP_COUNT,4608");
    let log = fs::read_to_string(folder.join("sudo.log")).unwrap();
    assert!(log.contains(&format!("/bin/pcc_counters.sh query {device}\n")), "{log}");
}

#[test]
fn a_remote_command_in_the_ssh_configuration_is_set_aside() {
    let (Some(fleet), Some(_)) = (SshFleet::start(256), program("clush", "clustershell")) else {
        return;
    };
    let login = "RemoteCommand tmux new -A\nRequestTTY force";
    fleet.add_node(&Node::opa100("n1", 1, 1), login);
    fleet.add_node(&Node::opa100("n2", 1, 2), "ProxyJump gateway");
    fleet.add_node(&Node::opa100("n3", 1, 3), "");
    fs::write(fleet.add_host("gateway", login).join("quiet"), "").unwrap();
    let here = Run::of(Command::new("uname").arg("-n")).stdout;
    let here = here.trim().split('.').next().unwrap();
    for (hosts, via) in [("n[1-3]", "ssh"), ("n[1-3]", "clush"), ("n1,n3", "clush --topology tree")]
    {
        let scratch = Scratch::new();
        scratch.write("tree", format!("[routes]\n{here}: gateway\ngateway: n[1-3]\n"));
        collect(&scratch, &fleet, &format!("{hosts} --via {via}")).exits(0);
    }
}

#[test]
fn local_reads_this_machine() {
    let scratch = Scratch::new();
    mlx5_sysfs("mlx5_0", 100, 8_000_000, 5)
        .iter()
        .for_each(|(path, value)| drop(scratch.write(&format!("sysfs/{path}"), value)));
    let run = Run::of(
        scratch.command("collect --local --out -").env("HFILENS_SYSFS", scratch.path("sysfs")),
    )
    .exits(0);
    scratch.write("printed", run.stdout);
    scratch.run("export printed").prints("mlx5_0,1,port_xmit_data,8000000");
}

#[test]
fn a_quick_local_collection_takes_the_given_name_and_runs_no_slow_tool() {
    let scratch = Scratch::new();
    for (path, value) in mlx5_sysfs("mlx5_0", 100, 8_000_000, 5) {
        scratch.write(&format!("sysfs/{path}"), value);
    }
    for tool in ["mlxlink", "dmesg"] {
        script(&scratch.write(&format!("bin/{tool}"), ""), ": >ran");
    }
    let path = format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap());
    let collect = |arguments: &str| {
        let mut command = scratch.command(&format!("collect --local --out dumps {arguments}"));
        Run::of(command.env("HFILENS_SYSFS", scratch.path("sysfs")).env("PATH", &path))
    };
    collect("--name ../n7").exits(2).says("not a host name");
    collect("--name n7 --quick").exits(0);
    assert!(!scratch.path("ran").exists());
    assert!(scratch.read("dumps/n7.hfi1stats").contains("the collection was a quick one"));
    assert_eq!(scratch.run("analyze dumps --format json").json()["hosts"][0]["host"], "n7");
    collect("--name n7").exits(0);
    assert!(scratch.path("ran").exists());
}

#[test]
fn what_could_be_an_option_a_path_or_shell_text_is_refused_before_anything_runs() {
    let scratch = Scratch::new();
    script(&scratch.write("bin/ssh", ""), ": >ran");
    scratch.write("hosts", "n1 # fine\nn2;n3\n");
    for (arguments, cause) in [
        ("-- -oProxyCommand=x", "not a host name"),
        ("n1,../n2", "not a host name"),
        ("$(n1)", "not a host name"),
        ("d010-d001", "backwards"),
        ("@all", "--via clush"),
        ("--via clush @a;b", "not a group"),
        ("--hosts-file hosts", "hosts:2"),
        ("n1 --exclude n1", "every host is excluded"),
        ("n1 --user=-oX", "not a user name"),
        ("n1 --pcc a;b", "not an MST device"),
    ] {
        Run::of(
            scratch
                .command(&format!("collect --out dumps {arguments}"))
                .env("PATH", scratch.path("bin")),
        )
        .exits(2)
        .says(cause);
    }
    assert!(!scratch.path("ran").exists() && !scratch.path("dumps").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_whose_name_is_not_utf8_is_reported_in_json() {
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new();
    scratch.write("sysfs/mlx5_0/ports/1/counters/link_downed", "0\n");
    let mut command = scratch.command("collect --local --format json --out");
    command
        .arg(std::ffi::OsStr::from_bytes(b"caf\xe9"))
        .env("HFILENS_SYSFS", scratch.path("sysfs"));
    Run::of(&mut command).exits(0);
    let host = &Run::of(&mut command).exits(0).json()["hosts"][0];
    for path in [&host["file"], &host["earlier"]] {
        assert!(path.as_str().unwrap().starts_with("caf\u{fffd}/"), "{host}");
    }
}
