//! A page as plain text, with colour for a terminal.

use anstyle::{AnsiColor, Style};
use hfilens_base::text::printable;
use itertools::Itertools;

use super::page::{Mark, Page};
use super::wrap::wrap;

const RULE_WIDTH: usize = 62;
/// In less room than this, wrapped text is harder to read than text that sticks out.
const MIN_ROOM: usize = 16;
/// A longer cell shifts the rest of its own row, and no other.
const MAX_COLUMN_WIDTH: usize = 60;
const COLUMN_GAP: &str = "   ";
const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// What the text will be shown on.
pub(super) struct Screen {
    pub(super) has_color: bool,
    pub(super) is_ascii: bool,
    pub(super) width: Option<usize>,
}

pub(super) struct Terminal {
    pub(super) text: String,
    screen: Screen,
}

impl Terminal {
    pub(super) fn new(screen: Screen) -> Self {
        Self { text: String::new(), screen }
    }

    /// Adds one line. Where it is wrapped, the rest is indented by `hang` spaces.
    fn put(&mut self, hang: usize, pieces: &[(Style, &str)]) {
        let mut line = self.dress(pieces);
        if let Some(width) = self.screen.width
            && hang + MIN_ROOM <= width
        {
            line = wrap(&line, width, hang);
        }
        self.text += &line;
        self.text.push('\n');
    }

    /// Adds one line that is never wrapped.
    fn plain(&mut self, text: &str) {
        self.text += &self.dress(&[(PLAIN, text)]);
        self.text.push('\n');
    }

    fn dress(&self, pieces: &[(Style, &str)]) -> String {
        let mut line = String::new();
        for &(style, text) in pieces.iter().filter(|(_, text)| !text.is_empty()) {
            let style = if self.screen.has_color { style } else { PLAIN };
            line += &format!("{style}{}{style:#}", printable(text));
        }
        // ASCII spells some marks as words, which must be known before the line is measured.
        if self.screen.is_ascii { to_ascii(&line) } else { line }
    }

    fn rule_width(&self) -> usize {
        self.screen.width.unwrap_or(RULE_WIDTH).clamp(MIN_ROOM, RULE_WIDTH)
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}

fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::None | Mark::Ok => PLAIN,
        Mark::NoData => DIM,
        Mark::Note => AnsiColor::Cyan.on_default(),
        Mark::Warning => AnsiColor::Yellow.on_default(),
        Mark::Error => AnsiColor::Red.on_default().bold(),
    }
}

impl Page for Terminal {
    fn title(&mut self, title: &str, fields: &[(&str, String)]) {
        let rule = "═".repeat(self.rule_width());
        self.gap();
        self.plain(&rule);
        self.put(2, &[(PLAIN, "  "), (BOLD, title)]);
        for (name, value) in fields {
            let label = format!("  {name:<9}: ");
            let style = if *name == "Verdict" { BOLD } else { PLAIN };
            self.put(label.len(), &[(PLAIN, &label), (style, value)]);
        }
        self.plain(&rule);
    }

    fn heading(&mut self, text: &str) {
        let rule = "═".repeat(self.rule_width() - 2);
        self.gap();
        self.plain(&format!("╔{rule}╗"));
        self.put(2, &[(PLAIN, "  "), (BOLD, text)]);
        self.plain(&format!("╚{rule}╝"));
    }

    fn section(&mut self, text: &str) {
        self.gap();
        let rule = "─".repeat(self.rule_width().saturating_sub(text.chars().count() + 4).max(2));
        self.put(3, &[(DIM, "── "), (BOLD, text), (DIM, &format!(" {rule}"))]);
    }

    fn table(&mut self, head: &[&str], rows: &[Vec<String>]) {
        // ASCII spells an arrow in several letters, which a column's width must count.
        let spelled = |cell: &str| {
            if self.screen.is_ascii { to_ascii(&printable(cell)) } else { cell.to_owned() }
        };
        let mut all = vec![head.iter().map(|cell| spelled(cell)).collect_vec()];
        for row in rows {
            all.push(row.iter().map(|cell| spelled(cell)).collect());
        }
        let mut widths = vec![0; head.len()];
        for row in &all {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.chars().count().clamp(*width, MAX_COLUMN_WIDTH);
            }
        }
        // Only the last column is prose, so only it wraps.
        let hang = widths.iter().rev().skip(1).map(|width| width + COLUMN_GAP.len()).sum();
        for (place, row) in all.iter().enumerate() {
            let mut cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:<width$}"));
            let style = if place == 0 { DIM } else { PLAIN };
            self.put(hang, &[(style, cells.join(COLUMN_GAP).trim_end())]);
        }
    }

    fn item(&mut self, mark: Mark, lead: &str, aside: &str) {
        let aside = if aside.is_empty() { String::new() } else { format!("  ({aside})") };
        self.put(2, &[(style_of(mark).bold(), &format!("{}{lead}", mark.symbol())), (DIM, &aside)]);
    }

    fn detail(&mut self, mark: Mark, text: &str) {
        self.put(5, &[(PLAIN, "   "), (style_of(mark), &format!("{}{text}", mark.symbol()))]);
    }

    fn advice(&mut self, prose: &str) {
        self.put(7, &[(PLAIN, "     → "), (PLAIN, prose)]);
    }

    fn prose(&mut self, label: &str, prose: &str) {
        let space = if label.is_empty() || prose.is_empty() { "" } else { " " };
        self.gap();
        self.put(0, &[(BOLD, label), (PLAIN, space), (PLAIN, prose)]);
    }

    fn line(&mut self, mark: Mark, text: &str) {
        self.put(2, &[(style_of(mark), &format!("{}{text}", mark.symbol()))]);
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
            '↔' => ascii += "<->",
            '✓' => ascii += "[ok]",
            'ℹ' => ascii += "[note]",
            '⚠' => ascii += "[warning]",
            '✗' => ascii += "[error]",
            '①'..='⑩' => ascii += &format!("({})", c as u32 - '①' as u32 + 1),
            _ => ascii.extend(c.escape_unicode()),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_where_ascii_spells_out_an_arrow() {
        let mut page = Terminal::new(Screen { has_color: false, is_ascii: true, width: None });
        let rows = ["a ↔ b", "a → b", "a — b"].map(|ends| vec![ends.into(), "errors".into()]);
        page.table(&["Where", "Why"], &rows);
        assert_eq!(
            page.text.lines().collect_vec(),
            ["Where     Why", "a <-> b   errors", "a -> b    errors", "a - b     errors"]
        );
    }
}
