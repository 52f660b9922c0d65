//! Any bytes, through the readers, the checks and the editor's queries.

#![no_main]

use hfilens_engine::internal::{Document, Terms, recognize, without_port1};
use hfilens_engine::{Catalog, Config, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (catalog, config) = (Catalog::default(), Config::default());
    without_port1(bytes, "input", &catalog, &config);

    let text = String::from_utf8_lossy(bytes);
    recognize(&text, &catalog);
    let document = Document::new([&*text], "input", Terms::new(&catalog, &config));
    // A label such as n[1-99999] is valid, and only slows the search.
    if document.host_count() > 50 {
        return;
    }
    let lines: Vec<_> = text.split("\r\n").flat_map(|piece| piece.split(['\n', '\r'])).collect();
    for (span, _) in document.tones(0..u32::MAX) {
        assert!(lines[span.line as usize].get(span.start as usize..span.end as usize).is_some());
    }
    let _ = (
        document.diagnostics().count(),
        document.verdict(),
        document.pointers(),
        document.outline(),
        document.folds(),
        document.port_verdicts(),
        document.hints(0..u32::MAX),
        document.far_end(1),
        document.hover(1, 1, Format::Text),
    );
    let report = document.full_report();
    assert!(report.has_judged() || !report.problems.is_empty());
    report.render(Format::Text);
});
