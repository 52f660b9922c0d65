//! Made-up input for what is not written in Rust: the examples, and the tests of the page and the extension.

use std::fs;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use hfilens_testkit::{
    Bottleneck, FabricFault, Fault, MadeUpFabric, Node, Scenario, SshFleet, mlx5_sysfs, pcc_query,
    perfquery_extended, simulate, week_of_fleet,
};

const MADE_UP: &str = "# These values are made up.\n";
const USAGE: &str = "usage: hfilens-testkit examples DIR | fleet DIR NODES | sshd \
    | fabric FILE [--hosts N] [--seed N] [--faults] [--at SECONDS] [--infiniband] \
    | congestion DIR SCENARIO SEED";
const DAY_S: u64 = 86_400;

fn main() -> io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["examples", folder] => write_examples(Path::new(folder)),
        ["fleet", folder, nodes] => {
            let mut nodes = simulate(nodes.parse().map_err(io::Error::other)?, 211, 1);
            nodes.try_for_each(|(node, _)| {
                save(Path::new(folder), &format!("{}.hfi1stats", node.host), &node.dump())
            })
        }
        ["fabric", file, ref options @ ..] => write_fabric(Path::new(file), options),
        ["congestion", folder, scenario, seed] => {
            write_congestion(Path::new(folder), scenario, seed.parse().map_err(io::Error::other)?)
        }
        ["sshd"] => serve(),
        _ => Err(io::Error::other(USAGE)),
    }
}

fn save(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join(name), text)
}

/// An Omni-Path snapshot, or a transcript of InfiniBand's tools. Faults begin just after time 0.
fn write_fabric(file: &Path, options: &[&str]) -> io::Result<()> {
    let (mut hosts, mut seed, mut at_s) = (24, 1, DAY_S);
    let mut faults: &[FabricFault] = &[];
    let mut is_infiniband = false;
    let mut options = options.iter();
    while let Some(&option) = options.next() {
        let mut number = || match options.next().map(|word| word.parse::<u64>()) {
            Some(Ok(number)) => Ok(number),
            _ => Err(io::Error::other(format!("{option} needs a number"))),
        };
        match option {
            "--hosts" => hosts = number()? as usize,
            "--seed" => seed = number()?,
            "--at" => at_s = number()?,
            "--faults" => faults = &FabricFault::ALL,
            "--infiniband" => is_infiniband = true,
            _ => return Err(io::Error::other(USAGE)),
        }
    }
    let sample = MadeUpFabric::healthy(hosts, seed).with(faults).at(at_s);
    let mut out = BufWriter::new(fs::File::create(file)?);
    if is_infiniband {
        write!(out, "{}", sample.infiniband())?;
        write!(out, "$ ibqueryerrors --counters\n{}", sample.ibqueryerrors_counters())?;
    } else {
        sample.write_snapshot(&mut out)?;
    }
    out.flush()
}

/// Saves a simulation's two snapshots, and prints where waiting really started.
fn write_congestion(folder: &Path, name: &str, seed: u64) -> io::Result<()> {
    let Some(scenario) = Scenario::ALL.into_iter().find(|one| format!("{one:?}") == name) else {
        return Err(io::Error::other(format!("the scenarios are {:?}", Scenario::ALL)));
    };
    let simulated = scenario.simulate(seed);
    save(folder, "earlier.xml", &simulated.earlier.snapshot())?;
    save(folder, "later.xml", &simulated.later.snapshot())?;
    writeln!(io::stdout(), "{}", simulated.story)?;
    for bottleneck in &simulated.bottlenecks {
        if bottleneck.harm() >= Bottleneck::SLIGHT {
            writeln!(io::stdout(), "{bottleneck}")?;
        }
    }
    Ok(())
}

fn write_examples(folder: &Path) -> io::Result<()> {
    let mut node = Node::opa100("node07", 1, 7).with(0, "RxICrcErr", 212);
    Fault::BadLane.plant(&mut node, 0, 3);
    save(folder, "opa100-bad-cable.hfi1stats", &(node.header() + &node.in_columns(2)))?;
    save(folder, "cn5000.hfi1stats", &Node::cn5000_cards("node21", 2, 21).dump())?;

    let mut node = Node::opa100("node03", 1, 3);
    save(folder, "before.hfi1stats", &node.dump())?;
    node.run(60, 4);
    node.wait(0, 21.0);
    save(folder, "after.hfi1stats", &node.dump())?;

    let connectx = |seconds: u64| {
        let (words, ticks) =
            (900_000_000_000 + seconds * 4_000_000_000, 7_000_000_000 + seconds * 3_000_000_000);
        let files = mlx5_sysfs("mlx5_0", 200, words, ticks)
            .into_iter()
            .map(|(path, value)| format!("/sys/class/infiniband/{path}:{value}\n"));
        let header = format!(
            "# host        : gpu01\n# collected   : 2026-04-26 09:00:{seconds:02} UTC\n{MADE_UP}"
        );
        format!(
            "{header}{}$ perfquery -x -C mlx5_0 -P 1\n{}",
            files.collect::<String>(),
            perfquery_extended(words, ticks)
        )
    };
    save(folder, "connectx.ibstats", &(connectx(0) + &connectx(10)))?;
    let pcc = [
        ("PCC_CNP_COUNT", 48_211),
        ("CNP_EVENT_WRED_DROP", 9_120),
        ("HANDLED_SXW_EVENTS", 410_000),
        ("HANDLED_RXT_EVENTS", 52_000),
    ];
    save(folder, "bluefield.pcc", &(MADE_UP.to_owned() + &pcc_query(&pcc)))?;

    save(
        folder,
        "connectx-hot-module.ibstats",
        &format!("# host        : gpu02\n{MADE_UP}{HOT_MODULE}"),
    )?;
    write_rack(&folder.join("rack"))?;
    write_fabric_examples(&folder.join("fabric"))?;
    for (day, text) in week_of_fleet().iter().enumerate() {
        save(&folder.join("history"), &format!("day{day}.hfi1stats"), text)?;
    }

    for (node, _) in simulate(12, 3, 2) {
        save(&folder.join("fleet"), &format!("{}.hfi1stats", node.host), &node.dump())?;
    }
    Ok(())
}

/// Eighteen hosts: on Omni-Path before and after all five faults, and on InfiniBand with three.
fn write_fabric_examples(folder: &Path) -> io::Result<()> {
    let healthy = MadeUpFabric::healthy(18, 1);
    save(folder, "yesterday.xml", &healthy.at(0).snapshot())?;
    save(folder, "today.xml", &healthy.clone().with(&FabricFault::ALL).at(DAY_S).snapshot())?;

    let bad_cables = [FabricFault::SwitchEnd, FabricFault::BothWays, FabricFault::LostLane];
    save(folder, "infiniband.ibstats", &healthy.with(&bad_cables).at(DAY_S).infiniband())
}

const HOT_MODULE: &str = "\
$ mlxlink -d 0000:3b:00.0 -m -c

Operational Info
----------------
State                              : Active
Physical state                     : LinkUp
Speed                              : IB-NDR
Width                              : 4x

Module Info
-----------
Vendor Name                        : MADE UP
Vendor Part Number                 : X400-SR4
Vendor Serial Number               : S0017
Temperature [C]                    : 78 [-10..80]
Rx Power Current [dBm]             : 0.41,0.38,0.52,0.44 [-8.5..6]

Physical Counters and BER Info
------------------------------
Time Since Last Clear [Min]        : 1440.0
Symbol Errors                      : 6912
Symbol BER                         : 2E-13
Raw Physical BER                   : 4E-6
Link Down Counter                  : 2

$ dmesg | grep mlx5
[    6.104211] mlx5_core 0000:3b:00.0: firmware version: 28.39.1002
[81230.551093] mlx5_core 0000:3b:00.0: Port module event[error]: module 0, Cable error, High Temperature
";

/// Eight hosts of two ports, of which one has a narrow slot, one a slow link and one a card too few.
fn write_rack(folder: &Path) -> io::Result<()> {
    for host in 1..=8 {
        let mut text = format!("# host        : gpu{host:02}\n{MADE_UP}");
        for adapter in 0..if host == 7 { 1 } else { 2 } {
            let lanes = if (host, adapter) == (2, 1) { 8 } else { 16 };
            let rate = if (host, adapter) == (5, 0) {
                "200 Gb/sec (4X HDR)"
            } else {
                "400 Gb/sec (4X NDR)"
            };
            for file in [
                "hca_type:MT4129",
                "fw_ver:28.39.1002",
                &format!("device/current_link_width:{lanes}"),
                "device/max_link_width:16",
                "ports/1/state:4: ACTIVE",
                &format!("ports/1/rate:{rate}"),
                "ports/1/counters/symbol_error:0",
                "ports/1/counters/link_downed:0",
            ] {
                text += &format!("/sys/class/infiniband/mlx5_{adapter}/{file}\n");
            }
        }
        save(folder, &format!("gpu{host:02}.ibstats"), &text)?;
    }
    let expected = "hosts = \"gpu[01-08]\"\nports = 2\nrate-gbps = 400\nfirmware = \"28.39.1002\"";
    save(folder, "hfilens.toml", &format!("[[expect]]\n{expected}\n"))
}

/// Prints the path of an ssh configuration, and serves its hosts until standard input closes.
fn serve() -> io::Result<()> {
    let fleet = SshFleet::start(256).ok_or_else(|| io::Error::other("no sshd"))?;
    for (node, _) in simulate(12, 3, 1) {
        // Weeks of waiting would be judged against this machine's own uptime.
        let node = node.with(0, "TxWait", 0).with(1, "TxWait", 0);
        fleet.add_pcc(&fleet.add_node(&node, ""));
    }
    fleet.add_faulty_hosts();
    #[cfg(unix)]
    {
        let node = fleet.add_host("n1", "");
        hfilens_testkit::add_infiniband_port(&node, 0, 1, 1);
        hfilens_testkit::add_infiniband_tools(&node);
    }
    writeln!(io::stdout(), "{}", fleet.config().display())?;
    io::stdin().read_to_end(&mut Vec::new()).map(drop)
}
