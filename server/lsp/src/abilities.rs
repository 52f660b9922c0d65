//! What the client has announced that it can do. It is sent nothing else.

use serde_json::Value;
use tower_lsp_server::ls_types::ClientCapabilities;

#[derive(Clone, Copy, Default)]
pub(crate) struct Abilities {
    pub(crate) has_markdown: bool,
    pub(crate) has_nested_symbols: bool,
    pub(crate) has_action_literals: bool,
    pub(crate) has_related_information: bool,
    pub(crate) can_apply_edits: bool,
    pub(crate) can_show_documents: bool,
    pub(crate) can_watch_files: bool,
    pub(crate) can_refresh_tokens: bool,
    pub(crate) can_refresh_hints: bool,
    pub(crate) can_refresh_lenses: bool,
    /// The outline is registered after the start. Other clients may look for it only at the start.
    pub(crate) registers_outline: bool,
    /// It has the `hfi1stats.*` commands, which can ask questions.
    pub(crate) has_prompts: bool,
}

impl Abilities {
    pub(crate) fn new(capabilities: &ClientCapabilities, has_prompts: bool) -> Self {
        // As JSON, a path through several optional levels is one look-up.
        let announced = serde_json::to_value(capabilities).unwrap_or_default();
        let at = |path: &str| announced.pointer(path).unwrap_or(&Value::Null);
        let hover_formats = at("/textDocument/hover/contentFormat").as_array();
        Self {
            has_markdown: hover_formats.is_some_and(|all| all.contains(&"markdown".into())),
            has_nested_symbols: at(
                "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
            ) == true,
            has_action_literals: at("/textDocument/codeAction/codeActionLiteralSupport")
                .is_object(),
            has_related_information: at("/textDocument/publishDiagnostics/relatedInformation")
                == true,
            can_apply_edits: at("/workspace/applyEdit") == true,
            can_show_documents: at("/window/showDocument/support") == true,
            can_watch_files: at("/workspace/didChangeWatchedFiles/dynamicRegistration") == true,
            can_refresh_tokens: at("/workspace/semanticTokens/refreshSupport") == true,
            can_refresh_hints: at("/workspace/inlayHint/refreshSupport") == true,
            can_refresh_lenses: at("/workspace/codeLens/refreshSupport") == true,
            registers_outline: has_prompts
                && at("/textDocument/documentSymbol/dynamicRegistration") == true,
            has_prompts,
        }
    }
}
