//! The client's messages, screened: the protocol library stops reading at the first one that it cannot parse.

use std::io;
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex};
use tokio::io::{
    AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader,
};
use tower_lsp_server::Client;
use tower_lsp_server::jsonrpc::{Request, Response};
use tower_lsp_server::ls_types::MessageType;

/// An escaped backslash, a whole surrogate pair, or (captured) half of one.
static SURROGATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F]..|(\\u[dD][89a-fA-F]..)")
        .expect("a valid pattern")
});

/// Passes standard input on to `server` until it closes.
pub(crate) async fn forward(mut server: impl AsyncWrite + Unpin, client: Client) -> io::Result<()> {
    let mut stdin = BufReader::with_capacity(64 << 10, tokio::io::stdin());
    while let Some(body) = read_message(&mut stdin).await? {
        match parsable(body) {
            Some(body) => {
                let header = format!("Content-Length: {}\r\n\r\n", body.len());
                server.write_all(header.as_bytes()).await?;
                server.write_all(&body).await?;
            }
            None => {
                client
                    .log_message(MessageType::ERROR, "ignored a message that is not JSON-RPC")
                    .await
            }
        }
    }
    Ok(())
}

async fn read_message(stdin: &mut (impl AsyncBufRead + Unpin)) -> io::Result<Option<Vec<u8>>> {
    let (mut length, mut header) = (0, String::new());
    while header != "\r\n" {
        header.clear();
        if stdin.read_line(&mut header).await? == 0 {
            return Ok(None);
        }
        if let Some((name, value)) = header.split_once(':')
            && name.eq_ignore_ascii_case("content-length")
            && let Ok(value) = value.trim().parse()
        {
            length = value;
        }
    }
    let mut body = Vec::new();
    stdin.take(length).read_to_end(&mut body).await?;
    Ok(Some(body))
}

/// Editors hold UTF-16, in which half of a pair is possible. Its replacement is as long, so positions still hold.
fn parsable(body: Vec<u8>) -> Option<Vec<u8>> {
    let parses = |body: &Vec<u8>| {
        serde_json::from_slice::<Request>(body).is_ok()
            || serde_json::from_slice::<Response>(body).is_ok()
    };
    if parses(&body) {
        return Some(body);
    }
    let mend = |found: &Captures<'_>| {
        if found.get(1).is_some() { br"\ufffd".to_vec() } else { found[0].to_vec() }
    };
    let mended = SURROGATE.replace_all(&body, mend).into_owned();
    if parses(&mended) { Some(mended) } else { None }
}
