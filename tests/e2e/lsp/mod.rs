//! The language server, over its real pipes.

mod collecting;
mod commands;
mod fabric;
mod history;
mod protocol;
mod reading;
mod reports;
mod settings;
mod verdicts;

use std::fs::DirBuilder;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use hfilens_testkit::LspClient;
use serde_json::{Value, json};

use crate::Scratch;

const TEXT: &str = "# host : n1\r\nUnit0:\r\n  RxICrcErr 3\r\n  SDmaHaltErr 16\r\n  DcRecvErr 0\r\n  DcFmCfgErr 0\r\n  DcEsc0 0\r\n\
                    Port0,1:\r\n  TxWords 824762647032K\r\n  SwLinkDown 9\r\n";

struct Editor {
    client: LspClient,
    scratch: Scratch,
    uri: String,
}

impl Editor {
    fn with(text: &str) -> Self {
        let scratch = Scratch::new();
        let client = LspClient::start(&mut scratch.command("lsp"), &scratch.path(""), json!({}));
        Self::opening(client, scratch, text)
    }

    fn announcing(capabilities: Value, text: &str) -> Self {
        let scratch = Scratch::new();
        let params = json!({ "capabilities": capabilities });
        Self::opening(LspClient::initialize(&mut scratch.command("lsp"), params), scratch, text)
    }

    /// With a server that a folder's permissions hold for, which they do not for root.
    fn unprivileged(text: &str) -> Self {
        const NOBODY: u32 = 65534;
        let scratch = Scratch::new();
        let mut server = scratch.command("lsp");
        if scratch.path("").metadata().unwrap().uid() == 0 {
            // The build's own folder may be closed to other users. Copying in a child keeps the file
            // from being open for writing here while another test forks.
            let copy = scratch.path("hfilens");
            assert!(Command::new("cp").arg(crate::HFILENS).arg(&copy).status().unwrap().success());
            std::os::unix::fs::chown(scratch.path(""), Some(NOBODY), None).unwrap();
            server = Command::new(copy);
            server.arg("lsp").uid(NOBODY).gid(NOBODY);
        }
        server.env("TMPDIR", scratch.path(""));
        let client = LspClient::start(&mut server, &scratch.path(""), json!({}));
        Self::opening(client, scratch, text)
    }

    fn read_only_folder(&self, name: &str) -> PathBuf {
        let folder = self.scratch.path(name);
        DirBuilder::new().mode(0o555).create(&folder).unwrap();
        folder
    }

    fn opening(mut client: LspClient, scratch: Scratch, text: &str) -> Self {
        let uri = LspClient::uri(&scratch.path("n1.hfi1stats"));
        client.open(&uri, "hfi1stats", text);
        Self { client, scratch, uri }
    }

    /// Opens another file, which later questions are then about.
    fn open(&mut self, name: &str, text: &str) {
        self.uri = LspClient::uri(&self.scratch.path(name));
        self.client.open(&self.uri, "hfi1stats", text);
    }

    /// The next message to the user.
    fn message(&mut self) -> String {
        self.client.expect("window/showMessage")["message"].as_str().unwrap().to_owned()
    }

    /// With the whole document as the range, and the given position.
    fn ask_at(&mut self, method: &str, line: usize, character: usize) -> Value {
        let position = json!({ "line": line, "character": character });
        let range = json!({
            "start": { "line": 0, "character": 0 },
            "end": { "line": 99_999, "character": 0 },
        });
        let params = json!({
            "textDocument": { "uri": self.uri },
            "position": position,
            "positions": [position],
            "range": range,
            "context": { "diagnostics": [] },
        });
        self.client.ask(&format!("textDocument/{method}"), params)
    }

    fn list(&mut self, method: &str, show: impl Fn(&Value) -> String) -> Vec<String> {
        let items = self.ask_at(method, 0, 0);
        items.as_array().unwrap().iter().map(|item| show(item).replace('"', "")).collect()
    }

    fn lenses(&mut self) -> Vec<String> {
        self.list("codeLens", |lens| lens["command"]["title"].to_string())
    }

    /// Each lens as `line title`.
    fn placed_lenses(&mut self) -> Vec<String> {
        self.list("codeLens", |lens| {
            format!("{} {}", lens["range"]["start"]["line"], lens["command"]["title"])
        })
    }

    fn hints(&mut self) -> Vec<String> {
        self.list("inlayHint", |hint| hint["label"].to_string())
    }

    /// Runs the command of the first lens whose title has these words.
    fn click(&mut self, words: &str) -> Value {
        let lenses = self.ask_at("codeLens", 0, 0);
        let mut commands = lenses.as_array().unwrap().iter().map(|lens| &lens["command"]);
        let command = commands.find(|command| command["title"].as_str().unwrap().contains(words));
        self.client.ask("workspace/executeCommand", command.unwrap().clone())
    }

    fn verdict(&mut self) -> Value {
        self.execute("verdict", json!([self.uri]))["result"].take()
    }

    fn hover(&mut self, line: usize, character: usize) -> String {
        self.ask_at("hover", line, character)["contents"]["value"]
            .as_str()
            .unwrap_or_default()
            .to_owned()
    }

    /// Each token as `line:column+length type`.
    fn tokens(&mut self, method: &str) -> Vec<String> {
        let types = [
            "error", "warning", "traffic", "value", "quiet", "heading", "label", "comment", "note",
        ];
        let data: Vec<usize> =
            serde_json::from_value(self.ask_at(method, 0, 0)["data"].take()).unwrap();
        let (mut line, mut column) = (0, 0);
        let mut tokens = Vec::new();
        for &[lines_down, columns_on, length, kind, _] in data.as_chunks().0 {
            line += lines_down;
            column = if lines_down == 0 { column + columns_on } else { columns_on };
            tokens.push(format!("{line}:{column}+{length} {}", types[kind]));
        }
        tokens
    }

    /// Each diagnostic as `range severity code`.
    fn marks(&mut self) -> Vec<String> {
        let mut marks = Vec::new();
        for found in self.client.diagnostics() {
            let code = found["code"].as_str().unwrap();
            marks.push(format!("{} {} {code}", span(&found["range"]), found["severity"]));
        }
        marks
    }

    /// Starts a command, and returns its request's id.
    fn begin(&mut self, command: &str, arguments: Value) -> u64 {
        let params = json!({ "command": format!("hfilens.{command}"), "arguments": arguments });
        self.client.begin("workspace/executeCommand", params)
    }

    fn execute(&mut self, command: &str, arguments: Value) -> Value {
        let id = self.begin(command, arguments);
        self.client.reply(id)
    }

    #[track_caller]
    fn refusal(&mut self, command: &str, arguments: Value) -> String {
        let reply = self.execute(command, arguments);
        reply["error"]["message"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
    }
}

fn span(range: &Value) -> String {
    let (start, end) = (&range["start"], &range["end"]);
    format!("{}:{}-{}:{}", start["line"], start["character"], end["line"], end["character"])
}
