//! A page as plain text, with colour for a terminal.

use anstyle::{AnsiColor, Style};
use hfilens_base::text::printable;
use itertools::Itertools;

use super::page::{Mark, Page};

const RULE_WIDTH: usize = 62;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub(crate) struct Terminal {
    pub(crate) text: String,
    has_color: bool,
}

impl Terminal {
    pub(crate) fn new(has_color: bool) -> Self {
        Self { text: String::new(), has_color }
    }

    fn put(&mut self, pieces: &[(Style, &str)]) {
        for &(style, text) in pieces.iter().filter(|(_, text)| !text.is_empty()) {
            let style = if self.has_color { style } else { Style::new() };
            self.text += &format!("{style}{}{style:#}", printable(text));
        }
        self.text.push('\n');
    }

    fn plain(&mut self, text: &str) {
        self.put(&[(Style::new(), text)]);
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}

fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::None | Mark::Ok => Style::new(),
        Mark::NoData => DIM,
        Mark::Note => AnsiColor::Cyan.on_default(),
        Mark::Warning => AnsiColor::Yellow.on_default(),
        Mark::Error => AnsiColor::Red.on_default().bold(),
    }
}

impl Page for Terminal {
    fn title(&mut self, title: &str, fields: &[(&str, String)]) {
        self.gap();
        self.plain(&"═".repeat(RULE_WIDTH));
        self.put(&[(Style::new(), "  "), (BOLD, title)]);
        for (name, value) in fields {
            self.put(&[
                (Style::new(), &format!("  {name:<9}: ")),
                (if *name == "Verdict" { BOLD } else { Style::new() }, value),
            ]);
        }
        self.plain(&"═".repeat(RULE_WIDTH));
    }

    fn heading(&mut self, text: &str) {
        self.gap();
        self.plain(&format!("╔{}╗", "═".repeat(RULE_WIDTH - 2)));
        self.put(&[(Style::new(), "  "), (BOLD, text)]);
        self.plain(&format!("╚{}╝", "═".repeat(RULE_WIDTH - 2)));
    }

    fn section(&mut self, text: &str) {
        self.gap();
        let rule = "─".repeat(RULE_WIDTH.saturating_sub(text.chars().count() + 4).max(2));
        self.put(&[(DIM, "── "), (BOLD, text), (DIM, &format!(" {rule}"))]);
    }

    fn table(&mut self, head: &[&str], rows: &[Vec<String>]) {
        let head: Vec<_> = head.iter().map(ToString::to_string).collect();
        let all = || std::iter::once(&head).chain(rows);
        let widths: Vec<_> = (0..head.len())
            .map(|column| all().map(|row| row[column].chars().count()).max().unwrap_or(0).min(60))
            .collect();
        for (place, row) in all().enumerate() {
            let line =
                row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}")).join("   ");
            self.put(&[(if place == 0 { DIM } else { Style::new() }, line.trim_end())]);
        }
    }

    fn item(&mut self, mark: Mark, lead: &str, aside: &str) {
        let aside = if aside.is_empty() { String::new() } else { format!("  ({aside})") };
        self.put(&[(style_of(mark).bold(), &format!("{}{lead}", mark.symbol())), (DIM, &aside)]);
    }

    fn detail(&mut self, mark: Mark, text: &str) {
        self.put(&[(Style::new(), "   "), (style_of(mark), &format!("{}{text}", mark.symbol()))]);
    }

    fn advice(&mut self, prose: &str) {
        self.plain(&format!("     → {prose}"));
    }

    fn prose(&mut self, label: &str, prose: &str) {
        self.gap();
        self.put(&[
            (BOLD, label),
            (Style::new(), if label.is_empty() || prose.is_empty() { "" } else { " " }),
            (Style::new(), prose),
        ]);
    }

    fn line(&mut self, mark: Mark, text: &str) {
        self.put(&[(style_of(mark), &format!("{}{text}", mark.symbol()))]);
    }

    fn verbatim(&mut self, text: &str) {
        self.plain(text);
    }
}

/// For consoles and mail that mangle anything else.
pub(super) fn to_ascii(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\0'..='\x7f' => ascii.push(c),
            '═' => ascii.push('='),
            '─' | '–' | '—' | '·' => ascii.push('-'),
            '╔' | '╗' | '╚' | '╝' => ascii.push('+'),
            '×' => ascii.push('x'),
            'µ' => ascii.push('u'),
            '…' => ascii += "...",
            '→' => ascii += "->",
            '✅' => ascii += "[ok]",
            'ℹ' => ascii += "[note]",
            '⚠' => ascii += "[warning]",
            '✗' => ascii += "[error]",
            '①'..='⑳' => ascii += &format!("({})", c as u32 - '①' as u32 + 1),
            _ => ascii.extend(c.escape_unicode()),
        }
    }
    ascii
}
