//! The protocol's messages, each handed to its feature.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use tower_lsp_server::LanguageServer;
use tower_lsp_server::jsonrpc::{Error, Result};
use tower_lsp_server::ls_types::*;

use crate::abilities::Abilities;
use crate::features::{
    actions, definition, folding, hints, hover, lenses, outline, selection, tokens,
};
use crate::snapshot::{Answer, Snapshot};
use crate::state::{Shared, Unanswered};
use crate::{command_ids, commands, from_proto, history, to_proto};

pub(crate) struct Backend(pub(crate) Arc<Shared>);

/// `initializationOptions`, or the `hfilens` section of the settings.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ClientOptions {
    catalog: Option<String>,
    has_prompts: bool,
}

impl Backend {
    fn reload_after<'a>(&self, changed: impl IntoIterator<Item = &'a Uri>) {
        let paths: Vec<_> = changed.into_iter().filter_map(from_proto::path).collect();
        // A collection keeps a file of each host, which is no reason to judge every document anew.
        if !paths.is_empty() && paths.iter().all(|path| history::is_kept(path)) {
            return self.0.reload_histories(&paths);
        }
        for path in paths {
            self.0.state().workspace.note_file(path);
        }
        self.0.reload();
    }

    /// Answers from the document as it is now. Positions in the request mean nothing after an edit.
    async fn answer<T: Send + 'static>(
        &self,
        document: &TextDocumentIdentifier,
        question: impl Fn(&Snapshot) -> Answer<T> + Send + Sync + 'static,
    ) -> Result<Option<T>> {
        let version = self.0.snapshot(&document.uri).map(|snapshot| snapshot.version);
        match self.0.ask(&document.uri, version, question).await {
            Ok(answer) => Ok(Some(answer)),
            Err(Unanswered::Closed) => Ok(None),
            Err(Unanswered::Edited) => Err(Error::content_modified()),
            Err(Unanswered::Panicked) => Err(Error::internal_error()),
        }
    }
}

fn paths(folders: &[WorkspaceFolder]) -> Vec<PathBuf> {
    folders.iter().filter_map(|folder| from_proto::path(&folder.uri)).collect()
}

fn capabilities(abilities: Abilities) -> ServerCapabilities {
    let tokens = SemanticTokensOptions {
        legend: tokens::legend(),
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let folders = WorkspaceFoldersServerCapabilities {
        supported: Some(true),
        change_notifications: Some(OneOf::Left(true)),
    };
    ServerCapabilities {
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: Some(folders),
            ..Default::default()
        }),
        text_document_sync: Some(TextDocumentSyncKind::INCREMENTAL.into()),
        semantic_tokens_provider: Some(tokens.into()),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        inlay_hint_provider: Some(OneOf::Left(true)),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: None }),
        document_symbol_provider: Some(OneOf::Left(!abilities.registers_outline)),
        folding_range_provider: Some(true.into()),
        selection_range_provider: Some(true.into()),
        code_action_provider: Some(true.into()),
        execute_command_provider: Some(ExecuteCommandOptions {
            commands: command_ids::ALL.iter().map(ToString::to_string).collect(),
            ..Default::default()
        }),
        ..Default::default()
    }
}

impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        #[allow(deprecated, reason = "some clients send only rootUri")]
        let roots = match params.workspace_folders {
            Some(folders) if !folders.is_empty() => paths(&folders),
            _ => params.root_uri.iter().filter_map(from_proto::path).collect(),
        };
        let options = params.initialization_options.unwrap_or_default();
        let options = ClientOptions::deserialize(options).unwrap_or_default();

        let mut state = self.0.state();
        state.workspace.roots = roots;
        state.workspace.named_catalog = options.catalog;
        state.abilities = Abilities::new(&params.capabilities, options.has_prompts);
        let server_info = Some(ServerInfo {
            name: "hfilens".into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        Ok(InitializeResult {
            capabilities: capabilities(state.abilities),
            server_info,
            ..Default::default()
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.0.reload();
        self.0.register();
    }

    async fn shutdown(&self) -> Result<()> {
        self.0.state().has_shut_down = true;
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        if let Some(section) = params.settings.get("hfilens")
            && let Ok(options) = ClientOptions::deserialize(section)
        {
            self.0.state().workspace.named_catalog = options.catalog;
        }
        self.0.reload();
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        let removed = paths(&params.event.removed);
        self.0.state().workspace.roots.retain(|root| !removed.contains(root));
        self.0.state().workspace.roots.extend(paths(&params.event.added));
        self.0.reload();
    }

    async fn did_change_watched_files(&self, params: DidChangeWatchedFilesParams) {
        self.reload_after(params.changes.iter().map(|change| &change.uri));
    }

    /// A file that is not open as a dump may be one of settings.
    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        let uri = params.text_document.uri;
        if self.0.snapshot(&uri).is_none() {
            self.reload_after([&uri]);
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let document = params.text_document;
        self.0.open(document.uri, document.version, &document.text);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        if let Some(snapshot) = self.0.snapshot(&params.text_document.uri) {
            self.0.put(snapshot.edited(params.text_document.version, &params.content_changes));
        }
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.close(params.text_document.uri).await;
    }

    /// Answered in place: a hover never queues behind a long analysis.
    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        let snapshot = self.0.snapshot(&at.text_document.uri);
        catch_unwind(AssertUnwindSafe(|| hover::at(&*snapshot?, at.position)))
            .map_err(|_| Error::internal_error())
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        let question = |snapshot: &Snapshot| Ok(tokens::on(snapshot, 0..u32::MAX)?.into());
        self.answer(&params.text_document, question).await
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        let lines = from_proto::lines(params.range);
        let question = move |snapshot: &Snapshot| Ok(tokens::on(snapshot, lines.clone())?.into());
        self.answer(&params.text_document, question).await
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        let TextDocumentPositionParams { text_document, position } =
            params.text_document_position_params;
        self.answer(&text_document, move |snapshot| definition::at(snapshot, position)).await
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        let range = params.range;
        self.answer(&params.text_document, move |snapshot| hints::inlay(snapshot, range)).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.answer(&params.text_document, lenses::of).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.answer(&params.text_document, outline::of).await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        self.answer(&params.text_document, folding::of).await
    }

    async fn selection_range(
        &self,
        params: SelectionRangeParams,
    ) -> Result<Option<Vec<SelectionRange>>> {
        let positions = params.positions;
        self.answer(&params.text_document, move |snapshot| selection::at(snapshot, &positions))
            .await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let only = params.context.only;
        let question = move |snapshot: &Snapshot| actions::of(snapshot, only.as_deref());
        self.answer(&params.text_document, question).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        match commands::run(&self.0, &params.command, params.arguments).await {
            Ok(result) => Ok(Some(result)),
            Err(error) => Err(Error::invalid_params(to_proto::message(&format!("{error:#}")))),
        }
    }
}
