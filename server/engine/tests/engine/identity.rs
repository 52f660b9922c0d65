//! Which host and port an output is of.

use hfilens_engine::Guid;

use crate::port;

#[test]
fn each_tool_gives_the_guid() {
    let gid = "fe80:0000:0000:0000:0002:c903:00aa:0161";
    let folder = "/sys/class/infiniband/mlx5_0/ports/1";
    for text in [
        "CA 'mlx5_0'\n\tNode GUID: 0x0002c90300aa0160\n\tPort 1:\n\t\tState: Active\n\t\tPort GUID: 0x0002c90300aa0161\n".into(),
        format!("Infiniband device 'mlx5_0' port 1 status:\n\tdefault gid:\t {gid}\n\tstate:\t 4: ACTIVE\n"),
        "hfi1_0:1   PortGID:0xfe80000000000000:0002c90300aa0161\n   PortState:     Active\n".into(),
        format!("{folder}/gids/0:{gid}\n{folder}/gids/1:{}\n{folder}/counters/link_downed:0\n", gid.replace("61", "62")),
    ] {
        assert_eq!(port(&text).guid, Some(Guid(0x0002_c903_00aa_0161)), "{text}");
    }
}
