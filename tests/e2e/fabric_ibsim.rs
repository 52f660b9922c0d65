//! A simulated InfiniBand fabric, collected with the real tools. Every count is planted.

use std::collections::BTreeSet;

use hfilens_testkit::SimNode::{Host, Leaf, Spine};
use hfilens_testkit::{Ibsim, SimCable, SimPort};
use serde_json::{Value, json};

use crate::{Run, Scratch};

const LEAVES: u8 = 3;
const HOSTS_A_LEAF: u8 = 4;

/// Hosts are on each leaf's ports 1 to 4, and the two spines on its ports 11 and 12.
fn fat_tree() -> Vec<SimCable> {
    let mut cables = Vec::new();
    let mut join = |near, far| cables.push(SimCable { ends: [near, far], rate: "4xHDR" });
    for leaf in 1..=LEAVES {
        for port in 1..=HOSTS_A_LEAF {
            join(Leaf(leaf).port(port), Host((leaf - 1) * HOSTS_A_LEAF + port).port(1));
        }
        for spine in 1..=2 {
            join(Leaf(leaf).port(10 + spine), Spine(spine).port(leaf));
        }
    }
    cables
}

fn cable_at(cables: &mut [SimCable], port: SimPort) -> &mut SimCable {
    cables.iter_mut().find(|cable| cable.ends.contains(&port)).unwrap()
}

/// Gives every port traffic, and the small waits that come with it.
fn load(fabric: &mut Ibsim, cables: &[SimCable], words: u64) {
    for port in cables.iter().flat_map(|cable| cable.ends) {
        fabric.plant(port, "PortXmitData", words);
        fabric.plant(port, "PortRcvData", words);
        fabric.plant(port, "PortXmitWait", words / 1_000_000 * u64::from(port.number));
    }
}

fn collect(scratch: &Scratch, fabric: &Ibsim) -> Run {
    let mut command = scratch.command("collect --local --fabric --out dumps --format json");
    fabric.enter(&mut command);
    Run::of(&mut command)
}

/// A cable's ends, each as `GUID:PORT`.
type Ends = BTreeSet<String>;

fn cables_at(ports: &[SimPort]) -> BTreeSet<Ends> {
    let spelled = |port: SimPort| format!("{:#018x}:{}", port.node.guid(), port.number);
    let mut cables = BTreeSet::new();
    for &port in ports {
        cables.insert(cable_at(&mut fat_tree(), port).ends.map(spelled).into());
    }
    cables
}

fn bad_cables(fleet: &Value) -> BTreeSet<Ends> {
    let is_fault = |finding: &Value| finding["blame"] == "link" && finding["severity"] != "note";
    let spelled = |end: &Value| format!("{}:{}", end["guid"].as_str().unwrap(), end["port"]);
    let mut cables = BTreeSet::new();
    for cable in fleet["cables"].as_array().unwrap() {
        if cable["findings"].as_array().unwrap().iter().any(is_fault) {
            cables.insert(cable["ends"].as_array().unwrap().iter().map(spelled).collect());
        }
    }
    cables
}

#[test]
fn planted_faults_are_found_and_nothing_else() {
    let (scratch, mut cables) = (Scratch::new(), fat_tree());
    let Some(mut fabric) = Ibsim::start(&cables) else { return };
    load(&mut fabric, &cables, 2_000_000_000_000);
    collect(&scratch, &fabric).exits(0);
    let healthy = scratch.run("fleet dumps --format json --fail-on warning").exits(0).json();
    assert_eq!(healthy["cables"].as_array().unwrap().len(), cables.len());
    assert_eq!((bad_cables(&healthy), &healthy["drain"]), (BTreeSet::new(), &json!([])));

    // The simulator fixes each link's rate when it starts.
    let (narrow, slow) = (Host(6).port(1), Host(11).port(1));
    cable_at(&mut cables, narrow).rate = "1xHDR";
    cable_at(&mut cables, slow).rate = "4xSDR";
    drop(fabric);
    let mut fabric = Ibsim::start(&cables).unwrap();
    load(&mut fabric, &cables, 2_001_000_000_000);

    // node03's own end is clean, and the site's thresholds would hide the switch's.
    let noisy = Leaf(1).port(3);
    fabric.set_site_thresholds("SymbolErrorCounter=5000\nPortRcvErrors=100\n");
    fabric.plant(noisy, "SymbolErrorCounter", 1800);
    fabric.plant(noisy, "PortRcvErrors", 60);
    let uplink = Leaf(2).port(12);
    for end in cable_at(&mut cables, uplink).ends {
        fabric.plant(end, "SymbolErrorCounter", 30_000);
        fabric.plant(end, "PortRcvErrors", 900);
        fabric.plant(end, "LinkErrorRecoveryCounter", 12);
    }
    let unplugged = Host(9).port(1);
    fabric.unplug(unplugged);
    fabric.plant(Leaf(3).port(1), "LinkDownedCounter", 1);

    // None of these is its cable's fault: node02's reboot and what was sent to it meanwhile,
    // multicast, the manager's own packets, and the uplink's damage as the next hops see it.
    fabric.plant(Leaf(1).port(2), "LinkDownedCounter", 1);
    fabric.plant(Leaf(1).port(2), "PortXmitDiscards", 9);
    fabric.plant(Leaf(3).port(4), "PortRcvSwitchRelayErrors", 310);
    fabric.plant(Host(4).port(1), "VL15Dropped", 17);
    fabric.plant(Host(7).port(1), "PortRcvRemotePhysicalErrors", 400);
    fabric.plant(Leaf(1).port(12), "PortRcvRemotePhysicalErrors", 350);

    let summary = collect(&scratch, &fabric).exits(0).json();
    let totals = scratch.run("fleet dumps --format json --fail-on fault").exits(1).json();
    assert_eq!(bad_cables(&totals), cables_at(&[noisy, uplink, narrow, slow]));
    assert_eq!(totals["drain"], json!(["node03", "node06", "node11"]));

    let (before, _) = summary["sweeps"][0]["earlier"].as_str().unwrap().rsplit_once('/').unwrap();
    let since = format!("fleet dumps --since {before} --format json --fail-on fault");
    let changes = scratch.run(&since).exits(1).json();
    assert_eq!(bad_cables(&changes), cables_at(&[noisy, uplink, narrow, slow, unplugged]));
    assert_eq!(changes["drain"], json!(["node03", "node06", "node09", "node11"]));
}

#[test]
fn a_sweep_clears_nothing_and_fails_without_a_manager() {
    let scratch = Scratch::new();
    let Some(mut fabric) = Ibsim::start(&fat_tree()) else { return };
    fabric.plant(Leaf(1).port(3), "SymbolErrorCounter", 1800);
    fabric.plant(Leaf(1).port(16), "PortXmitData", 123_456_789);
    for _ in 0..2 {
        collect(&scratch, &fabric).exits(0);
        let sweep = scratch.read("dumps/node01.fabric.txt");
        assert!(sweep.contains("port 3: [SymbolErrorCounter == 1800]"), "{sweep}");
        assert!(sweep.contains("port 16: [PortXmitData == 123456789 "), "{sweep}");
    }

    let last_good = scratch.read("dumps/node01.fabric.txt");
    fabric.stop_manager();
    let summary = collect(&scratch, &fabric).exits(3).says("check that opensm").json();
    assert_eq!(summary["sweeps"][0]["failure"]["cause"], "no-manager");
    assert_eq!(scratch.read("dumps/node01.fabric.txt"), last_good);
    scratch.run("fleet dumps --fail-on never").exits(3).says("the fabric was not swept");
}
