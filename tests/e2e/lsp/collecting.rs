//! Collecting from the editor.

use hfilens_testkit::{Node, SshFleet, script};
use serde_json::json;

use super::{Editor, TEXT};
use crate::collect::{has_clients, is_running};
use crate::eventually;

#[test]
fn a_collection_ends_when_it_is_cancelled_or_the_editor_goes_away() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (hung, mut editor) = (fleet.add_faulty_hosts(), Editor::with(TEXT));
    let request = json!({ "hosts": "hung", "folder": editor.scratch.path("dumps"), "sshConfig": fleet.config() });
    for is_cancelled in [true, false] {
        let id = editor.client.begin(
            "workspace/executeCommand",
            json!({ "command": "hfilens.collect", "arguments": [request] }),
        );
        eventually("the command starts", || is_running(&hung));
        if is_cancelled {
            assert!(editor.hover(8, 3).contains("TxWords"));
            editor.client.notify("$/cancelRequest", json!({ "id": id }));
            assert_eq!(editor.client.reply(id)["error"]["code"], -32800);
        } else {
            editor.client.close_input();
            eventually("the server exits", || editor.client.server.try_wait().unwrap().is_some());
        }
        eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
    }
}

const DEVICE: &str = "/dev/mst/mt4129_pciconf0";

#[test]
fn devices_are_listed_by_whichever_host_answers() {
    let Some(fleet) = SshFleet::start(256) else { return };
    fleet.add_faulty_hosts();
    script(&fleet.add_host("stuck", "").join("bin/mst"), "exec sleep 120");
    fleet.add_pcc(&fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    let mut editor = Editor::with(TEXT);
    let request = |hosts| json!([{ "hosts": hosts, "sshConfig": fleet.config(), "timeout": 100 }]);

    let listed = editor.execute("mstDevices", request("refusing,stuck,driverless,n1"));
    assert_eq!(listed["result"], json!([DEVICE]));
    let refusal = editor.refusal("mstDevices", request("refusing,driverless"));
    assert!(refusal.starts_with("refusing: connection refused"), "{refusal}");
    assert!(refusal.contains("driverless: `mst status -v` lists no device"), "{refusal}");
    editor.client.shut_down();
}
