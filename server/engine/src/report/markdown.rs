//! A page as Markdown, in which names from files stay text.

use hfilens_base::text::printable;
use itertools::Itertools;

use super::page::{Mark, Page};

#[derive(Default)]
pub(crate) struct Markdown {
    pub(crate) text: String,
    is_in_list: bool,
}

impl Markdown {
    fn block(&mut self, block: &str) {
        self.text += &format!("{}{block}\n", if self.text.is_empty() { "" } else { "\n" });
        self.is_in_list = false;
    }

    fn bullet(&mut self, depth: usize, text: &str) {
        let gap = if self.is_in_list || self.text.is_empty() { "" } else { "\n" };
        self.text += &format!("{gap}{}- {text}\n", "  ".repeat(depth));
        self.is_in_list = true;
    }
}

impl Page for Markdown {
    fn title(&mut self, title: &str, fields: &[(&str, String)]) {
        self.block(&format!("# {}", escape(title)));
        for (name, value) in fields {
            self.bullet(0, &format!("**{name}:** {}", escape(value)));
        }
    }

    fn heading(&mut self, text: &str) {
        self.block(&format!("## {}", escape(text)));
    }

    fn section(&mut self, text: &str) {
        self.block(&format!("### {}", escape(text)));
    }

    fn table(&mut self, head: &[&str], rows: &[Vec<String>]) {
        let mut table = format!("| {} |\n|{}", head.join(" | "), "---|".repeat(head.len()));
        for row in rows {
            table += &format!("\n| {} |", row.iter().map(|cell| escape(cell)).join(" | "));
        }
        self.block(&table);
    }

    fn item(&mut self, mark: Mark, lead: &str, aside: &str) {
        let aside = if aside.is_empty() { String::new() } else { format!(" ({})", escape(aside)) };
        self.bullet(0, &format!("{}**{}**{aside}", mark.symbol(), escape(lead.trim())));
    }

    fn detail(&mut self, mark: Mark, text: &str) {
        self.bullet(1, &format!("{}{}", mark.symbol(), escape(text)));
    }

    fn advice(&mut self, prose: &str) {
        self.bullet(1, &format!("→ {}", escape_prose(prose)));
    }

    fn prose(&mut self, label: &str, prose: &str) {
        let label =
            if label.is_empty() { String::new() } else { format!("**{}** ", escape(label)) };
        self.block(format!("{label}{}", escape_prose(prose)).trim_end());
    }

    fn line(&mut self, mark: Mark, text: &str) {
        self.bullet(0, &format!("{}{}", mark.symbol(), escape(text)));
    }

    fn verbatim(&mut self, text: &str) {
        let fence = "`".repeat(text.matches('`').count() + 3);
        self.block(&format!("{fence}text\n{}\n{fence}", printable(text)));
    }
}

/// Text that renders as itself: no emphasis, links, images, HTML, mentions or table cells.
fn escape(text: &str) -> String {
    let text = printable(text);
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_active = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '|' | '#' | '~' | '&' | '$' | '@' => true,
            '_' => {
                !(before.ends_with(char::is_alphanumeric)
                    && after.starts_with(char::is_alphanumeric))
            }
            ':' => after.starts_with("//"),
            '.' => before.ends_with("www"),
            '-' | '+' => at == 0,
            _ => false,
        };
        if is_active {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// As `escape`, but what stands in backticks is code.
fn escape_prose(prose: &str) -> String {
    if !prose.matches('`').count().is_multiple_of(2) || prose.contains("``") {
        return escape(prose);
    }
    let mut escaped = String::with_capacity(prose.len());
    // The pieces alternate between text and code.
    for (place, piece) in prose.split('`').enumerate() {
        if place % 2 == 0 {
            escaped += &escape(piece);
        } else {
            escaped += &format!("`{}`", printable(piece));
        }
    }
    escaped
}
