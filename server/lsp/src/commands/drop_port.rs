//! Drop Port 1, as a command.

use anyhow::ensure;
use serde_json::{Value, json};
use tower_lsp_server::ls_types::Uri;

use super::support::{ask, open, tell};
use crate::features::actions;
use crate::snapshot::Snapshot;
use crate::state::Shared;

pub(super) async fn drop_port1(shared: &Shared, uri: &Uri) -> anyhow::Result<Value> {
    let find = |snapshot: &Snapshot| {
        let droppable = snapshot.analysis()?.droppable();
        Ok((snapshot.version, actions::drop_edit(snapshot, &droppable), droppable))
    };
    let (version, edit, droppable) = ask(shared, uri, find).await?;
    let Some(edit) = edit else {
        tell(shared, &actions::drop_outcome(&droppable)).await;
        return Ok(json!({ "dropped": false, "kept": droppable.kept }));
    };
    let can_apply_edits = shared.state().abilities.can_apply_edits;
    ensure!(
        can_apply_edits,
        "this editor does not let a command change the text; \
         use the code action, or run `hfilens drop-port1`"
    );
    ensure!(open(shared, uri)?.version == version, "the text changed meanwhile; try again");
    let is_dropped = shared.client.apply_edit(edit).await?.applied;
    if is_dropped {
        tell(shared, &actions::drop_outcome(&droppable)).await;
    } else {
        tell(shared, "Nothing was dropped: the editor refused the change. Is the file read-only?")
            .await;
    }
    Ok(json!({ "dropped": is_dropped, "kept": droppable.kept }))
}
