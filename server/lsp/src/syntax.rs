//! The tree-sitter tree of a document: its shape, never its meaning.

use ropey::Rope;
use tree_sitter::{Parser, Point, Tree};

/// `old` is the tree of an earlier version, with the edits since then applied.
pub(crate) fn parse(text: &Rope, old: Option<&Tree>) -> Tree {
    let mut parser = Parser::new();
    parser
        .set_language(&tree_sitter_hfi1stats::LANGUAGE.into())
        .expect("the grammar matches the library");
    // The grammar wants every line ended, the last too.
    let mut chunk_at = |byte: usize, _: Point| match byte.cmp(&text.len_bytes()) {
        std::cmp::Ordering::Less => {
            let (chunk, start, ..) = text.chunk_at_byte(byte);
            &chunk.as_bytes()[byte - start..]
        }
        std::cmp::Ordering::Equal => b"\n",
        std::cmp::Ordering::Greater => b"",
    };
    parser.parse_with_options(&mut chunk_at, old, None).expect("parsing is never cancelled")
}

pub(crate) fn point(text: &Rope, byte: usize) -> Point {
    let row = text.byte_to_line(byte);
    Point { row, column: byte - text.line_to_byte(row) }
}
