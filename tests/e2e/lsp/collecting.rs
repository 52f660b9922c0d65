//! Collecting from the editor.

use hfilens_testkit::{LspClient, Node, SshFleet, script};
use serde_json::{Value, json};

use super::{Editor, TEXT};
use crate::collect::{has_clients, is_running};
use crate::collect_fabric::{HANGS, add_host};
use crate::eventually;

const DEVICE: &str = "/dev/mst/mt4129_pciconf0";

/// A request for these hosts, with more fields.
fn request(editor: &Editor, fleet: &SshFleet, hosts: &str, mut fields: Value) -> Value {
    fields["hosts"] = hosts.into();
    fields["folder"] = json!(editor.scratch.path("dumps"));
    fields["sshConfig"] = json!(fleet.config());
    json!([fields])
}

#[test]
fn a_collection_ends_when_it_is_cancelled_or_the_editor_goes_away() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let (hung, mut editor) = (fleet.add_faulty_hosts(), Editor::with(TEXT));
    let arguments = request(&editor, &fleet, "hung", json!({}));
    for is_cancelled in [true, false] {
        let id = editor.begin("collect", arguments.clone());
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

#[test]
fn a_fault_that_the_history_shows_to_be_fixed_needs_no_attention() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let mut node = Node::opa100("n1", 1, 1).with(0, "SwLinkDown", 41).with(0, "TxWait", 0);
    let dump = fleet.add_node(&node, "").join("dump");
    let mut editor = Editor::with(TEXT);
    editor.scratch.write("dumps/hfilens.toml", "[thresholds.history]\nfixed-seconds = 0\n");
    for expected in ["Collected 1 host. Needs attention: n1.", "Collected 1 host."] {
        let arguments = request(&editor, &fleet, "n1", json!({}));
        assert_eq!(editor.execute("collect", arguments)["result"]["summary"], expected);
        for counter in ["TxWords", "TxPkt", "DcGoodLTP"] {
            node.add(0, counter, 1_000_000);
        }
        std::fs::write(&dump, node.text()).unwrap();
    }
    editor.client.shut_down();
}

#[test]
fn a_stopped_collection_says_what_became_of_each_host() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let hung = fleet.add_faulty_hosts();
    fleet.add_pcc(&fleet.add_node(&Node::opa100("n1", 1, 1).with(0, "SwLinkDown", 41), ""));
    let mut editor = Editor::with(TEXT);
    let fields = json!({ "id": "one", "pccDevice": DEVICE, "arm": true, "timeout": 100 });
    let arguments = request(&editor, &fleet, "hung,n1,refusing", fields);
    let id = editor.begin("collect", arguments);

    assert_eq!(editor.client.expect("hfilens/collectProgress")["awaited"], "hung,n1,refusing");
    let progress = editor.client.wait_for(|message| message["params"]["done"] == 2);
    let expected = json!({ "id": "one", "done": 2, "failed": 1, "total": 3, "awaited": "hung" });
    assert_eq!(progress["params"], expected);
    eventually("the hung command starts", || is_running(&hung));
    editor.execute("stopCollecting", json!(["one"]));

    let result = editor.client.reply(id)["result"].take();
    assert_eq!(
        (&result["saved"][0]["host"], &result["retry"]),
        (&json!("n1"), &json!("hung,refusing"))
    );
    let summary = result["summary"].as_str().unwrap();
    let start = "Collected 1 of 3 hosts. Needs attention: n1. PCC may be armed, though no reply came: hung.";
    assert!(summary.starts_with(start), "{summary}");
    assert!(
        summary.contains("refusing: connection refused") && summary.contains("hung: cancelled")
    );
    eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
}

#[test]
fn an_outcome_names_what_would_help_and_no_flag() {
    let Some(fleet) = SshFleet::start(256) else { return };
    fleet.add_faulty_hosts();
    fleet.add_pcc(&fleet.add_node(&Node::opa100("n1", 1, 1), ""));
    let mut editor = Editor::with(TEXT);

    let arguments = request(&editor, &fleet, "n1", json!({ "pccDevice": DEVICE }));
    let result = editor.execute("collect", arguments)["result"].take();
    assert_eq!((&result["unarmed"], &result["retry"]), (&json!("n1"), &json!("")));
    let summary = result["summary"].as_str().unwrap();
    assert!(summary.contains("not armed") && !summary.contains("--"), "{summary}");

    let arguments = request(&editor, &fleet, "hung", json!({ "timeout": 1.5 }));
    let result = editor.execute("collect", arguments)["result"].take();
    assert_eq!((&result["remedy"], &result["retry"]), (&json!("timeout"), &json!("hung")));
    editor.client.shut_down();
}

#[test]
fn a_collection_over_an_interval_is_judged_on_its_changes() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let node = Node::opa100("n1", 1, 1).with(0, "TxWait", 0).with(0, "SwLinkDown", 1);
    let folder = fleet.add_node(&node, "");
    // One more drop is nothing in the totals, and a warning within a second.
    std::fs::write(folder.join("later"), node.with(0, "SwLinkDown", 2).text()).unwrap();
    script(
        &folder.join("bin/hfi1stats"),
        "cat \"$NODE/dump\" && cp \"$NODE/later\" \"$NODE/dump\"",
    );
    let mut editor = Editor::with(TEXT);
    let mut needs_attention = |fields| {
        let result = editor.execute("collect", request(&editor, &fleet, "n1", fields));
        result["result"]["summary"].as_str().unwrap().contains("Needs attention: n1")
    };
    assert!(needs_attention(json!({ "interval": 1 })));
    assert!(!needs_attention(json!({})));

    let arguments = request(&editor, &fleet, "n1", json!({ "interval": -1 }));
    assert!(editor.refusal("collect", arguments).contains("above 0"));
    editor.client.shut_down();
}

#[test]
fn the_user_and_the_folder_are_checked_before_any_host_is_asked() {
    let mut editor = Editor::unprivileged(TEXT);
    for user in ["", " admin ", "me@site.example"] {
        assert_eq!(editor.execute("checkUser", json!([user])).get("error"), None);
    }
    for user in ["-v", "two words"] {
        assert!(editor.refusal("checkUser", json!([user])).contains("not a user name"));
    }

    let new = editor.scratch.path("new/dumps");
    assert_eq!(editor.execute("checkFolder", json!([new]))["result"]["exists"], false);
    assert!(!editor.scratch.path("new").exists());
    let read_only = editor.read_only_folder("shared");
    let file = editor.scratch.write("notes", "");
    for (folder, cause) in [
        (read_only.join("dumps"), "permission denied"),
        (read_only, "permission denied"),
        (file.join("dumps"), "is a file"),
        ("dumps".into(), "full path"),
    ] {
        assert!(editor.refusal("checkFolder", json!([folder])).contains(cause), "{folder:?}");
        // With this configuration, no name leads anywhere.
        let config = editor.scratch.write("ssh_config", "ProxyCommand false\n");
        let request = json!({ "hosts": "n1", "folder": folder, "sshConfig": config });
        assert!(editor.refusal("collect", json!([request])).contains(cause));
    }
    editor.client.shut_down();
}

#[test]
fn collecting_a_dump_anew_ends_its_comparison() {
    let Some(fleet) = SshFleet::start(256) else { return };
    fleet.add_node(&Node::opa100("n1", 1, 1), "");
    let mut editor = Editor::with(TEXT);
    editor.open("dumps/n1.hfi1stats", TEXT);
    let earlier = editor.scratch.write("before", TEXT.replace("SwLinkDown 9", "SwLinkDown 1"));
    editor.execute("compare", json!([editor.uri, LspClient::uri(&earlier)]));
    assert!(editor.lenses()[0].contains("judged on changes"));
    editor.execute("collect", request(&editor, &fleet, "n1", json!({})));
    assert!(editor.lenses()[0].ends_with("judged on totals"));
    editor.client.shut_down();
}

#[test]
fn a_host_that_was_never_asked_is_not_said_to_be_armed() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let hung = fleet.add_faulty_hosts();
    let mut editor = Editor::with(TEXT);
    let fields = json!({ "id": "one", "pccDevice": DEVICE, "arm": true, "fanout": 1 });
    let arguments = request(&editor, &fleet, "hung,halfway,driverless", fields);
    let id = editor.begin("collect", arguments);
    eventually("the hung command starts", || is_running(&hung));
    editor.execute("stopCollecting", json!(["one"]));
    let summary = editor.client.reply(id)["result"]["summary"].take();
    assert!(summary.as_str().unwrap().contains("though no reply came: hung. "), "{summary}");
    eventually("both ends stop", || !is_running(&hung) && !has_clients(&fleet));
}

#[test]
fn a_fabric_is_swept_on_request_and_a_failed_sweep_names_its_remedy() {
    let Some(fleet) = SshFleet::start(256) else { return };
    let nodes = [1, 2].map(|number| add_host(&fleet, number));
    let mut editor = Editor::with(TEXT);
    let arguments = request(&editor, &fleet, "n1,n2", json!({ "id": "one", "fabric": true }));
    let id = editor.begin("collect", arguments);
    let progress = editor.client.wait_for(|message| message["params"]["sweeping"] == "n1");
    assert_eq!(progress["params"]["done"], 2);
    let result = editor.client.reply(id)["result"].take();
    let file = LspClient::uri(&editor.scratch.path("dumps/n1.fabric.txt"));
    assert_eq!((&result["sweeps"], &result["unswept"]), (&json!([file]), &json!(false)));
    let summary = "Collected 2 hosts. Swept the InfiniBand fabric from n1 mlx5_0:1.";
    assert_eq!(result["summary"], summary);

    script(&nodes[0].join("bin/ibnetdiscover"), HANGS);
    let arguments =
        request(&editor, &fleet, "n1,n2", json!({ "fabric": true, "fabricTimeout": 1.5 }));
    let result = editor.execute("collect", arguments)["result"].take();
    assert_eq!((&result["unswept"], &result["remedy"]), (&json!(true), &json!("fabricTimeout")));
    let summary = result["summary"].as_str().unwrap();
    assert!(summary.contains("could not sweep") && !summary.contains("--"), "{summary}");
    editor.client.shut_down();
}
