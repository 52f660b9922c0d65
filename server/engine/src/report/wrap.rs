//! Breaks a long line of text, but never inside what people copy.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// The text in lines of `width` columns, all but the first indented by `hang` spaces. Colour codes
/// take no room. A host list, a path or a command that is too long sticks out instead.
pub(super) fn wrap(text: &str, width: usize, hang: usize) -> String {
    let body = text.trim_start_matches(' ');
    let hanging = " ".repeat(hang);
    let options = Options::new(width)
        .initial_indent(&text[..text.len() - body.len()])
        .subsequent_indent(&hanging)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(body, options)
}

/// Each word with the spaces after it. A command in backticks is one word, and a mark such as `→`
/// stays with what it marks.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let are_backticks_paired = line.matches('`').count().is_multiple_of(2);
    let mut words = Vec::new();
    let mut start = 0;
    let mut is_in_command = false;
    for (at, c) in line.char_indices() {
        let so_far = &line[start..at];
        if c != ' ' && so_far.ends_with(' ') && !is_in_command && !(start == 0 && is_mark(so_far)) {
            words.push(Word::from(so_far));
            start = at;
        }
        if c == '`' && are_backticks_paired {
            is_in_command = !is_in_command;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

fn is_mark(word: &str) -> bool {
    textwrap::core::display_width(word.trim_end()) <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_and_host_lists_stay_whole() {
        assert_eq!(
            wrap("  → Run `hfilens diff a b` on gpu-[001-004,009],login-1 now.", 16, 4),
            "  → Run\n    `hfilens diff a b`\n    on\n    gpu-[001-004,009],login-1\n    now."
        );
        assert_eq!(wrap("⚠ a/long/path: a ` b c d", 8, 2), "⚠ a/long/path:\n  a ` b\n  c d");
    }

    #[test]
    fn colour_takes_no_room() {
        assert_eq!(wrap("\x1b[1mone two\x1b[0m three", 7, 0), "\x1b[1mone two\x1b[0m\nthree");
    }
}
