//! The set-up that the manual gives for Neovim, in a real one.

use std::path::Path;
use std::process::Command;

use hfilens_testkit::{Node, program};

use crate::{HFILENS, Run, Scratch};

const SESSION: &str = r#"
assert(vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostics")
print("diagnostic: " .. vim.diagnostic.get(0)[1].code)

vim.fn.search([[\<TxWait ]])
local hover = vim.lsp.buf_request_sync(0, "textDocument/hover", vim.lsp.util.make_position_params(0, "utf-16"), 20000)
print("hover: " .. hover[1].result.contents.value)

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == "Drop Port 1 Counters" end })
assert(vim.wait(20000, function() return vim.fn.search("Port0,1:", "n") == 0 end), "port 1 is still there")
vim.cmd.write()
"#;

#[test]
fn hover_diagnostics_and_the_code_action_work() {
    let Some(nvim) = program("nvim", "nvim 0.11 or later, from conda-forge") else { return };
    let scratch = Scratch::new();
    let manual = include_str!("../../docs/install.md");
    scratch
        .write("init.lua", manual.split("```lua\n").nth(1).unwrap().split("```").next().unwrap());
    scratch.write("session.lua", SESSION);
    scratch.write("n1.hfi1stats", Node::cn5000("n1", 1).with(0, "RxRbufDataUncErr", 1).dump());

    let path = format!("{}:/usr/bin:/bin", Path::new(HFILENS).parent().unwrap().display());
    let mut session = Command::new(nvim);
    session.args([
        "--headless",
        "-i",
        "NONE",
        "-n",
        "-u",
        "init.lua",
        "n1.hfi1stats",
        "-S",
        "session.lua",
        "-c",
        "qa!",
    ]);
    session
        .current_dir(scratch.path(""))
        .env("PATH", path)
        .env("HOME", scratch.path(""))
        .env("XDG_STATE_HOME", scratch.path("state"));
    Run::of(&mut session).exits(0).says("diagnostic: hardware-errors").says("hover: **TxWait**");
    let saved = scratch.read("n1.hfi1stats");
    assert!(!saved.contains("Port0,1:") && saved.contains("Port0,2:"));
}
