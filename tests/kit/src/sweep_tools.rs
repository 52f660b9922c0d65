//! Stand-ins for infiniband-diags, on made-up fabrics of one switch and four hosts.

use std::fs;
use std::path::Path;

use crate::sshd::script;
use crate::sysfs::Sysfs;

const HOSTS: u64 = 4;

/// Puts the adapter `mlx5_UNIT` of the host whose folder is `node` on a port of a fabric's switch.
/// Fabrics and ports are numbered from 1.
pub fn add_infiniband_port(node: &Path, unit: u8, fabric: u64, switch_port: u64) {
    let (sysfs, device) = (Sysfs::of(node), format!("mlx5_{unit}"));
    let guid = switch_guid(fabric) + 0x10 * switch_port;
    sysfs.add_connectx(&device, &format!("0000:{:02x}:00.0", 0x17 + unit));
    sysfs.set_guids(&device, guid, guid + 1);
    sysfs.set_port(&device, "lid", &format!("{:#x}", lid(fabric, switch_port)));
    for (tool, output) in outputs(fabric) {
        fs::write(node.join(format!("{tool}.{device}")), output).unwrap();
    }
}

/// Each logs its call to `$NODE/sweep.log`, and prints the file `$NODE/TOOL.DEVICE`.
pub fn add_infiniband_tools(node: &Path) {
    let body = "tool=${0##*/}\necho \"$tool $*\" >>\"$NODE/sweep.log\"\n\
                [ \"$1\" != --counters ] || tool=traffic\n\
                until [ \"$1\" = -C ]; do shift; done\ncat \"$NODE/$tool.$2\"\n\
                [ \"$tool\" != ibqueryerrors ]";
    for tool in ["ibnetdiscover", "iblinkinfo", "ibqueryerrors"] {
        script(&node.join("bin").join(tool), body);
    }
    script(&node.join("bin/perfquery"), "exit 1");
}

fn switch_guid(fabric: u64) -> u64 {
    0x0002_c903_00f0_0000 + 0x1000 * fabric
}

fn lid(fabric: u64, switch_port: u64) -> u64 {
    10 * fabric + switch_port
}

/// Port 2 of the switch has symbol errors.
fn outputs(fabric: u64) -> [(&'static str, String); 4] {
    let (switch, name) = (switch_guid(fabric), format!("switch{fabric}"));
    let mut topology = format!(
        "switchguid={switch:#x}({switch:x})\n\
         Switch\t{HOSTS} \"S-{switch:016x}\"\t\t# \"{name}\" base port 0 lid 9 lmc 0\n"
    );
    let (mut adapters, mut links) = (String::new(), String::new());
    let mut traffic = format!("Data Counters for {switch:#x} \"{name}\"\n");
    for port in 1..=HOSTS {
        let (node, host) = (switch + 0x10 * port, format!("n{port} mlx5_{}", fabric - 1));
        let (own, lid) = (node + 1, lid(fabric, port));
        topology +=
            &format!("[{port}]\t\"H-{node:016x}\"[1]({own:x}) \t\t# \"{host}\" lid {lid} 4xHDR\n");
        adapters += &format!(
            "\ncaguid={node:#x}\nCa\t1 \"H-{node:016x}\"\t\t# \"{host}\"\n\
             [1]({own:x}) \t\"S-{switch:016x}\"[{port}]\t\t# lid {lid} lmc 0 \"{name}\" lid 9 4xHDR\n"
        );
        links += &format!(
            "{switch:#018x} \"{name}\" 9 {port}[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==>  \
             {own:#018x} {lid} 1[  ] \"{host}\" ( )\n"
        );
        traffic += &format!(
            "   GUID {switch:#x} port {port}: [PortXmitData == 0 (0.000B)] [PortRcvData == 0 (0.000B)]\n"
        );
    }
    let footer = |bad: u8| {
        format!(
            "\n## Summary: {} nodes checked, {bad} bad nodes found\n\
             ##          {} ports checked, {bad} ports have errors beyond threshold\n\
             ## Thresholds: \n## Suppressed:\n",
            HOSTS + 1,
            2 * HOSTS
        )
    };
    let errors = format!(
        "Errors for {switch:#x} \"{name}\"\n   GUID {switch:#x} port 2: [SymbolErrorCounter == 4100]\n"
    );
    [
        ("ibnetdiscover", topology + &adapters),
        ("iblinkinfo", links),
        ("ibqueryerrors", errors + &footer(1)),
        ("traffic", traffic + &footer(0)),
    ]
}
