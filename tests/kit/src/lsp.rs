//! A language client over a real server's pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct LspClient {
    pub server: Child,
    stdin: Option<ChildStdin>,
    inbox: Receiver<Value>,
    /// What has arrived and has not been asked for.
    unread: Vec<Value>,
    last_id: u64,
    version: u64,
}

impl LspClient {
    /// As a client that can do all that the server asks about, but for refreshing and registering.
    pub fn start(server: &mut Command, root: &Path, options: Value) -> Self {
        let capabilities = json!({
            "window": { "showDocument": { "support": true } },
            "workspace": { "applyEdit": true },
            "textDocument": {
                "diagnostic": {},
                "publishDiagnostics": { "relatedInformation": true },
                "hover": { "contentFormat": ["markdown", "plaintext"] },
                "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
                "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
            },
        });
        let params = json!({
            "rootUri": Self::uri(root),
            "capabilities": capabilities,
            "initializationOptions": options,
        });
        Self::initialize(server, params)
    }

    /// With these parameters of `initialize`.
    pub fn initialize(server: &mut Command, params: Value) -> Self {
        let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        let (sender, inbox) = channel();
        std::thread::spawn(move || {
            while let Some(message) = read_message(&mut stdout) {
                if sender.send(message).is_err() {
                    return;
                }
            }
        });
        let mut client = Self {
            stdin: server.stdin.take(),
            server,
            inbox,
            unread: Vec::new(),
            last_id: 0,
            version: 0,
        };
        client.ask("initialize", params);
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(path: &Path) -> String {
        format!("file://{}", path.display())
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// Sends a request, and returns its id.
    pub fn begin(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        let mut request = json!({ "jsonrpc": "2.0", "id": self.last_id, "method": method });
        if !params.is_null() {
            request["params"] = params;
        }
        self.send(&request.to_string());
        self.last_id
    }

    /// The whole reply, with its `result` or `error`.
    pub fn reply(&mut self, id: u64) -> Value {
        self.wait_for(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let id = self.begin(method, params);
        let mut reply = self.reply(id);
        assert!(reply.get("error").is_none(), "{method}: {reply}");
        reply["result"].take()
    }

    /// The parameters of the server's next notification or request of this method.
    pub fn expect(&mut self, method: &str) -> Value {
        self.wait_for(|message| message["method"] == method)["params"].take()
    }

    pub fn open(&mut self, uri: &str, language: &str, text: &str) {
        self.version += 1;
        let document =
            json!({ "uri": uri, "languageId": language, "version": self.version, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// Replaces the characters `columns` of one line.
    pub fn edit(&mut self, uri: &str, line: usize, columns: std::ops::Range<usize>, text: &str) {
        self.version += 1;
        let range = json!({
            "start": { "line": line, "character": columns.start },
            "end": { "line": line, "character": columns.end },
        });
        let params = json!({
            "textDocument": { "uri": uri, "version": self.version },
            "contentChanges": [{ "range": range, "text": text }],
        });
        self.notify("textDocument/didChange", params);
    }

    /// Those of the version that was opened or edited last.
    pub fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let message = self.wait_for(|message| {
            message["method"] == "textDocument/publishDiagnostics"
                && message["params"]["version"] == version
        });
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    /// Whether a message of this method has arrived, and has not been asked for.
    pub fn has_received(&self, method: &str) -> bool {
        self.unread.iter().any(|message| message["method"] == method)
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    pub fn shut_down(mut self) {
        self.ask("shutdown", Value::Null);
        self.send(r#"{"jsonrpc":"2.0","method":"exit"}"#);
        assert!(self.server.wait().unwrap().success());
    }

    pub fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
    }

    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(place) = self.unread.iter().position(&is_wanted) {
                return self.unread.remove(place);
            }
            let message =
                self.inbox.recv_timeout(PATIENCE).expect("the server ended or went silent");
            if message.get("id").is_some() && message.get("method").is_some() {
                // One answer does for every request of the server's.
                let result = json!({ "success": true, "applied": true });
                let reply = json!({ "jsonrpc": "2.0", "id": message["id"], "result": result });
                self.send(&reply.to_string());
            }
            self.unread.push(message);
        }
    }
}

impl Drop for LspClient {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn read_message(stdout: &mut impl BufRead) -> Option<Value> {
    let mut length = None;
    for line in stdout.by_ref().lines() {
        let line = line.ok()?;
        if line.is_empty() {
            break;
        }
        if let Some(digits) = line.strip_prefix("Content-Length: ") {
            length = digits.parse().ok();
        }
    }
    let mut body = vec![0; length?];
    stdout.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
