//! What the server tells the client unasked, apart from a dump's diagnostics.

use hfilens_store::{CATALOG_FILE, CONFIG_FILE, HISTORY, SettingsFault};
use serde_json::json;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::{MessageType, Registration, Unregistration};

use crate::abilities::Abilities;
use crate::features::diagnostics;
use crate::to_proto;

const OUTLINE: &str = "textDocument/documentSymbol";

/// Asks the client for what it can only be asked once it has started.
pub(crate) async fn register(client: Client, abilities: Abilities) {
    if abilities.registers_outline {
        register_outline(&client).await;
    }
    if abilities.can_watch_files {
        let in_history = format!("{HISTORY}/**");
        let watchers = [CATALOG_FILE, CONFIG_FILE, &in_history]
            .map(|name| json!({ "globPattern": format!("**/{name}") }));
        let registration = Registration {
            id: "settings".into(),
            method: "workspace/didChangeWatchedFiles".into(),
            register_options: Some(json!({ "watchers": watchers })),
        };
        let _ = client.register_capability(vec![registration]).await;
    }
}

/// Has the client ask again for what it shows, when that changed without an edit.
pub(crate) async fn refresh(client: Client, abilities: Abilities) {
    if abilities.can_refresh_tokens {
        let _ = client.semantic_tokens_refresh().await;
    }
    if abilities.can_refresh_hints {
        let _ = client.inlay_hint_refresh().await;
    }
    refresh_lenses(client.clone(), abilities).await;
    // The protocol has no refresh for the outline, which holds verdicts too. A new provider has
    // that effect.
    if abilities.registers_outline {
        let old = Unregistration { id: OUTLINE.into(), method: OUTLINE.into() };
        let _ = client.unregister_capability(vec![old]).await;
        register_outline(&client).await;
    }
}

pub(crate) async fn refresh_lenses(client: Client, abilities: Abilities) {
    if abilities.can_refresh_lenses {
        let _ = client.code_lens_refresh().await;
    }
}

async fn register_outline(client: &Client) {
    let register_options = Some(json!({ "documentSelector": null }));
    let registration =
        Registration { id: OUTLINE.into(), method: OUTLINE.into(), register_options };
    let _ = client.register_capability(vec![registration]).await;
}

/// Tells of each new fault and marks its line, and clears the marks of those that were mended.
pub(crate) async fn report_faults(
    client: Client,
    told: Vec<SettingsFault>,
    now: Vec<SettingsFault>,
) {
    for mended in told.iter().filter(|fault| !now.contains(fault)) {
        if let Some(uri) = to_proto::uri(&mended.path) {
            client.publish_diagnostics(uri, Vec::new(), None).await;
        }
    }
    for fault in now.iter().filter(|fault| !told.contains(fault)) {
        let message = format!("{fault}. The built-in settings stay in use.");
        client.show_message(MessageType::WARNING, to_proto::message(&message)).await;
        if let Some(uri) = to_proto::uri(&fault.path)
            && let Some(line) = fault.line
        {
            let marks = diagnostics::of_settings(line, &fault.message);
            client.publish_diagnostics(uri, marks, None).await;
        }
    }
}
