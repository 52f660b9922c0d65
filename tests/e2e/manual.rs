//! The manual shows what the program prints, and its links lead somewhere.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the other lines are its
//! output. `UPDATE_DOCS=1` rewrites the output.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{HFILENS, Run, Scratch};

const TASK_PAGES: [&str; 6] = [
    "docs/read-a-dump.md",
    "docs/find-the-sick-port.md",
    "docs/find-the-cable.md",
    "docs/accept-a-rack.md",
    "docs/explain-a-slow-job.md",
    "docs/set-up-monitoring.md",
];
const FENCE: &str = "```";
const CONSOLE_FENCE: &str = "```console";
const PROMPT: &str = "$ ";

/// Prints each argument behind a prompt and runs it. All run in one shell, and `$?` is the status
/// of the one before, as at a terminal.
const TERMINAL: &str = r#"
last_status=0
for typed in "$@"; do
    printf '$ %s\n' "$typed"
    eval "(exit $last_status); $typed"
    last_status=$?
done
"#;

#[test]
fn every_console_block_shows_what_its_commands_print() {
    let mut outdated = String::new();
    for page in pages() {
        let text = read(&page);
        let current = with_current_output(&text);
        if current == text {
            continue;
        }
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&page, current).unwrap();
        } else {
            outdated += &format!("{}:{}\n", page.display(), first_difference(&text, &current));
        }
    }
    assert!(outdated.is_empty(), "{outdated}To rewrite these, run this test with UPDATE_DOCS=1");
}

#[test]
fn each_task_starts_with_a_command_and_its_output() {
    for page in TASK_PAGES {
        let text = read(&root().join(page));
        // The title and one paragraph may stand before it.
        let start = text.split("\n\n").take(3).find(|part| part.starts_with(CONSOLE_FENCE));
        let Some(block) = start else { panic!("{page} does not start with a console block") };
        let mut lines = block.lines().take_while(|&line| line != FENCE);
        assert!(lines.any(|line| line.starts_with("$ hfilens ")), "{page} starts with no command");
        assert!(lines.any(|line| !line.starts_with(PROMPT)), "{page} starts with no output");
    }
}

#[test]
fn every_link_anchor_and_picture_exists() {
    let mut broken = Vec::new();
    for page in pages() {
        for link in relative_links(&read(&page)) {
            if !leads_somewhere(&page, link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap_or_else(|error| panic!("{}: {error}", page.display()))
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![root().join("README.md"), root().join("CONTRIBUTING.md")];
    for entry in fs::read_dir(root().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages.sort();
    pages
}

/// The page, with each `console` block as its commands make it now.
fn with_current_output(text: &str) -> String {
    let mut current = String::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        current += &format!("{line}\n");
        if line.trim_start() == CONSOLE_FENCE {
            assert_eq!(line, CONSOLE_FENCE, "a console block cannot be indented");
            let block = lines.by_ref().take_while(|&line| line != FENCE);
            let commands: Vec<_> = block.filter_map(|line| line.strip_prefix(PROMPT)).collect();
            current += &format!("{}{FENCE}\n", transcript(&commands));
        }
    }
    current
}

/// The output goes to a pipe, so no terminal's width wraps it.
fn transcript(commands: &[&str]) -> String {
    assert!(!commands.is_empty(), "a console block has no command");
    let scratch = Scratch::new();
    let programs = Path::new(HFILENS).parent().unwrap();
    let mut shell = Command::new("sh");
    shell
        .args(["-c", TERMINAL, "sh"])
        .args(commands)
        .current_dir(root())
        .stdin(Stdio::null())
        .env_clear()
        .env("PATH", format!("{}:/usr/bin:/bin", programs.display()))
        .env("TMPDIR", scratch.path(""))
        .env("TZ", "UTC0")
        .env("NO_COLOR", "1");
    let run = Run::of(&mut shell).exits(0);
    // Otherwise an update would save the error of a mistyped command as its output.
    assert_eq!(run.stderr, "", "from {commands:?}");
    run.stdout
}

fn first_difference(shown: &str, printed: &str) -> String {
    let same = shown.lines().zip(printed.lines()).take_while(|(old, new)| old == new).count();
    let [shown, printed] = [shown, printed].map(|text| text.lines().nth(same).unwrap_or(""));
    format!("{}\n  shown:   {shown}\n  printed: {printed}", same + 1)
}

/// The lines outside fenced blocks.
fn prose(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut is_in_a_block = false;
    for line in text.lines() {
        if line.trim_start().starts_with(FENCE) {
            is_in_a_block = !is_in_a_block;
        } else if !is_in_a_block {
            lines.push(line);
        }
    }
    lines
}

fn relative_links(text: &str) -> Vec<&str> {
    let mut links = Vec::new();
    for line in prose(text) {
        for rest in line.split("](").skip(1) {
            let (link, _) = rest.split_once(')').expect("a link ends on its own line");
            if !link.contains("://") {
                links.push(link);
            }
        }
    }
    links
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    if !target.exists() {
        return false;
    }
    anchor.is_empty() || anchors(&read(&target)).iter().any(|known| known == anchor)
}

/// One for each heading, spelled as GitHub spells it.
fn anchors(text: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    for heading in prose(text).into_iter().filter(|line| line.starts_with('#')) {
        let mut anchor = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        anchor.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
        anchors.push(anchor);
    }
    anchors
}
