//! The language server. Handlers convert a request, ask the engine, and convert the answer.

mod abilities;
mod command_ids;
mod commands;
mod comparison;
mod features;
mod from_proto;
mod history;
mod input;
mod notices;
mod server;
mod snapshot;
mod state;
mod syntax;
mod to_proto;
mod workspace;

use std::sync::Arc;
use std::time::Duration;

use tower_lsp_server::{LspService, Server};

use crate::server::Backend;
use crate::state::Shared;

/// Slow requests, such as a collection, must not hold up the rest.
const CONCURRENT_REQUESTS: usize = 64;
/// The threads that work on documents. The allocator keeps what a thread has freed for that thread,
/// so each one that has analysed a large document holds as much again.
const ANALYSTS: usize = 2;
/// After the input has closed, how long replies that are on their way may take.
const LAST_REPLIES: Duration = Duration::from_millis(500);

/// Serves one client on standard input and output. True if the client asked to shut down before it left.
pub fn serve() -> anyhow::Result<bool> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let analysts =
        tokio::runtime::Builder::new_current_thread().max_blocking_threads(ANALYSTS).build()?;
    let (service, socket) =
        LspService::new(|client| Backend(Arc::new(Shared::new(client, analysts.handle().clone()))));
    let shared = service.inner().0.clone();
    let (to_server, from_client) = tokio::io::duplex(1 << 20);
    let server = Server::new(from_client, tokio::io::stdout(), socket)
        .concurrency_level(CONCURRENT_REQUESTS);
    let client_has_left = async {
        let _ = input::forward(to_server, shared.client.clone()).await;
        tokio::time::sleep(LAST_REPLIES).await;
    };
    runtime.block_on(async {
        // A handler that awaits the client would otherwise wait for ever. Dropping it ends its child processes.
        tokio::select! {
            () = server.serve(service) => {}
            () = client_has_left => {}
        }
    });
    runtime.shutdown_background();
    analysts.shutdown_background();
    Ok(shared.state().has_shut_down)
}
