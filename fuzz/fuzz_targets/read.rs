//! Any bytes as a dump or a sweep: through the readers and the checks, into every report, export
//! and query of the editor.

#![no_main]

use std::io;
use std::sync::Arc;

use hfilens_engine::internal::{
    Document, Earlier, Excerpt, Terms, recognize, resolve_excerpt, without_port1,
};
use hfilens_engine::{
    Catalog, Config, Fabric, Format, Input, Judge, Reader, Style, export_csv, export_json,
    export_prometheus, read_input, resolve, resolve_since,
};

/// More only slow the search.
const MAX_HOSTS: usize = 50;
/// A form feed cuts a text into an earlier and a later collection.
const CUT: char = '\x0c';

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (catalog, config) = (Catalog::default(), Config::default());
    let (judge, terms) = (Judge::new(&config), Terms::new(&catalog, &config));
    let text = String::from_utf8_lossy(bytes);
    if has_a_long_range(&text) {
        return;
    }
    let mut reader = Reader::new(&catalog);
    let whole = resolve(vec![read_in_pieces(bytes, usize::MAX, &mut reader)]);
    if whole.sources().count() > MAX_HOSTS {
        return;
    }
    if let Some((earlier, later)) = text.split_once(CUT) {
        return compare(earlier, later, &judge, terms);
    }
    // By the second time the reader has learned the names, and by the third the sections.
    let expected = as_json(&whole, &judge);
    for piece_bytes in [usize::MAX, 1 + bytes.len() % 1000] {
        let again = resolve(vec![read_in_pieces(bytes, piece_bytes, &mut reader)]);
        assert_eq!(as_json(&again, &judge), expected);
    }

    report(&whole, &judge);
    export_csv(&whole, io::sink()).unwrap();
    export_prometheus(&whole, &judge, io::sink()).unwrap();
    without_port1(bytes, "n1", &catalog, &config);
    recognize(&text, &catalog);
    edit(&text, terms);
});

/// A label such as `n[1-99999]` is valid, and takes as long as hundreds of other inputs.
fn has_a_long_range(text: &str) -> bool {
    text.split('-').skip(1).any(|after_dash| {
        let rest = after_dash.trim_start_matches(|c: char| c.is_ascii_digit());
        after_dash.len() - rest.len() > 3 && rest.starts_with([']', ','])
    })
}

fn read_in_pieces(bytes: &[u8], piece_bytes: usize, reader: &mut Reader) -> Input {
    for piece in bytes.chunks(piece_bytes) {
        reader.feed(piece);
    }
    reader.finish_input("n1")
}

/// Every value, verdict and problem.
fn as_json(fabric: &Fabric, judge: &Judge<'_>) -> String {
    let mut values = Vec::new();
    export_json(fabric, &mut values).unwrap();
    String::from_utf8(values).unwrap() + &judge.report(fabric).render(Format::Json)
}

/// As `--since`, as a history, as a job, and in the editor.
fn compare(earlier: &str, later: &str, judge: &Judge<'_>, terms: Terms<'_>) {
    let before = vec![read_input(earlier, "before/n1", terms.catalog)];
    let after = vec![read_input(later, "n1", terms.catalog)];
    let both = [before.clone(), after.clone()].concat();
    report(&resolve_since(before.clone(), after), judge);
    report(&resolve(both.clone()), judge);
    report(&resolve_excerpt(both, &Excerpt { is_job: true, ..Excerpt::default() }), judge);

    edit(later, Terms { baseline: Some(&before), ..terms });
    let kept = Arc::new(Earlier { snapshots: before, unread: 0 });
    edit(later, Terms { earlier: Some(&|_| kept.clone()), ..terms });
}

fn report(fabric: &Fabric, judge: &Judge<'_>) {
    let (report, fleet, style) = (judge.report(fabric), judge.fleet(fabric), Style::default());
    assert!(report.has_judged() || !report.problems.is_empty(), "dropped in silence");
    for format in [Format::Text, Format::Markdown, Format::Line] {
        let text = report.render(format) + &fleet.render(format, &style);
        assert!(!text.contains('\x1b'), "the input's escape codes reach the terminal");
    }
    fleet.render(Format::Json, &style);
    fleet.render_html(&style);
    fleet.render_cable_csv();
    fleet.render_slurm();
}

fn edit(text: &str, terms: Terms<'_>) {
    let document = Document::new([text], "n1", terms);
    let lines: Vec<_> = text.split("\r\n").flat_map(|piece| piece.split(['\n', '\r'])).collect();
    let tones = document.tones(0..u32::MAX);
    for (span, _) in &tones {
        assert!(lines[span.line as usize].get(span.start as usize..span.end as usize).is_some());
    }
    // A hover on each would take most of the time.
    for (span, _) in tones.iter().step_by(10) {
        document.hover(span.line, span.start, Format::Markdown);
        document.far_end(span.line);
    }
    let _ = (
        document.diagnostics().count(),
        document.verdict(),
        document.pointers(),
        document.outline(),
        document.folds(),
        document.port_verdicts(),
        document.hints(0..u32::MAX),
    );
}
