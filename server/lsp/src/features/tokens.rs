//! Colours. The engine gives those that depend on a value, and the tree those of headers and comments.

use std::ops::Range;

use hfilens_engine::internal::{Span, Tone};
use ropey::Rope;
use tower_lsp_server::ls_types::{
    Position, SemanticToken, SemanticTokenType, SemanticTokens, SemanticTokensLegend,
};
use tree_sitter::Node;

use crate::snapshot::{Answer, Snapshot};
use crate::{syntax, to_proto};

/// Its number is its place in [`NAMES`], by which the protocol names it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TokenType {
    Error,
    Warning,
    Traffic,
    Value,
    Quiet,
    Heading,
    Label,
    Comment,
    Note,
}

const NAMES: [&str; 9] = [
    "hfiError",
    "hfiWarning",
    "hfiTraffic",
    "hfiValue",
    "hfiQuiet",
    "keyword",
    "namespace",
    "comment",
    "hfiNote",
];

/// A token takes 160 bytes on its way out, and several replies may wait for a slow client.
const MAX_SEPARATE_TOKENS: usize = 100_000;

pub(crate) fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: NAMES.map(SemanticTokenType::new).into(),
        token_modifiers: Vec::new(),
    }
}

fn token_type(tone: Tone) -> TokenType {
    match tone {
        Tone::Error => TokenType::Error,
        Tone::Warning => TokenType::Warning,
        Tone::Traffic => TokenType::Traffic,
        Tone::Plain => TokenType::Value,
        Tone::Quiet => TokenType::Quiet,
        Tone::Heading => TokenType::Heading,
        Tone::Label => TokenType::Label,
        Tone::Note => TokenType::Note,
    }
}

pub(crate) fn on(snapshot: &Snapshot, lines: Range<u32>) -> Answer<SemanticTokens> {
    let tones = snapshot.analysis()?.tones(lines.clone());
    let mut spans: Vec<_> =
        tones.into_iter().map(|(span, tone)| (span, token_type(tone))).collect();
    add_comments(snapshot, snapshot.tree()?.root_node(), &lines, &mut spans);
    // perfquery's heading is a comment to the tree; the stable sort lets the engine's token win.
    spans.sort_by_key(|(span, _)| (span.line, span.start));
    spans.dedup_by(|(later, _), (earlier, _)| {
        later.line == earlier.line && later.start < earlier.end
    });
    if spans.len() > MAX_SEPARATE_TOKENS {
        join_neighbours(&mut spans);
    }
    Ok(SemanticTokens { result_id: None, data: encode(&snapshot.text, spans) })
}

/// The protocol gives each token's place as its distance from the one before.
fn encode(text: &Rope, spans: Vec<(Span, TokenType)>) -> Vec<SemanticToken> {
    let mut data = Vec::with_capacity(spans.len());
    let mut previous = Position::default();
    for (span, token_type) in spans {
        let range = to_proto::range(text, span);
        let delta_line = range.start.line - previous.line;
        let line_start = if delta_line == 0 { previous.character } else { 0 };
        data.push(SemanticToken {
            delta_line,
            delta_start: range.start.character - line_start,
            length: range.end.character - range.start.character,
            token_type: token_type as u32,
            token_modifiers_bitset: 0,
        });
        previous = range.start;
    }
    data
}

/// A name and its value look the same as one token.
fn join_neighbours(spans: &mut Vec<(Span, TokenType)>) {
    spans.dedup_by(|(later, later_type), (earlier, earlier_type)| {
        let joins = later.line == earlier.line && later_type == earlier_type;
        if joins {
            earlier.end = later.end;
        }
        joins
    });
}

fn add_comments(
    snapshot: &Snapshot,
    parent: Node<'_>,
    lines: &Range<u32>,
    spans: &mut Vec<(Span, TokenType)>,
) {
    let byte_of =
        |line: u32| snapshot.text.line_to_byte((line as usize).min(snapshot.text.len_lines()));
    let bytes = byte_of(lines.start)..byte_of(lines.end);
    for node in parent.named_children(&mut parent.walk()) {
        if node.start_byte() >= bytes.end || node.end_byte() <= bytes.start {
            continue;
        }
        match node.kind() {
            "header" | "section" => add_comments(snapshot, node, lines, spans),
            "field" | "comment" => {
                let start = syntax::point(&snapshot.text, node.start_byte());
                let span = Span {
                    line: start.row as u32,
                    start: start.column as u32,
                    end: (start.column + node.byte_range().len()) as u32,
                };
                spans.push((span, TokenType::Comment));
            }
            _ => {}
        }
    }
}
