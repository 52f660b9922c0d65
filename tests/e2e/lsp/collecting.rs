//! Collecting from the editor.

use hfilens_testkit::SshFleet;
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
