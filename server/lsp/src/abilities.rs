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
        let is_set = |path: &str| at(path) == true;
        let hover_formats = at("/textDocument/hover/contentFormat").as_array();
        let action_literals = at("/textDocument/codeAction/codeActionLiteralSupport");
        Self {
            has_markdown: hover_formats.is_some_and(|all| all.contains(&"markdown".into())),
            has_nested_symbols: is_set(
                "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
            ),
            has_action_literals: action_literals.is_object(),
            has_related_information: is_set("/textDocument/publishDiagnostics/relatedInformation"),
            can_apply_edits: is_set("/workspace/applyEdit"),
            can_show_documents: is_set("/window/showDocument/support"),
            can_watch_files: is_set("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            can_refresh_tokens: is_set("/workspace/semanticTokens/refreshSupport"),
            can_refresh_hints: is_set("/workspace/inlayHint/refreshSupport"),
            can_refresh_lenses: is_set("/workspace/codeLens/refreshSupport"),
            registers_outline: has_prompts
                && is_set("/textDocument/documentSymbol/dynamicRegistration"),
            has_prompts,
        }
    }
}
