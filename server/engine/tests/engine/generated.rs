//! Files that are made from the code. `UPDATE_DOCS=1` rewrites them.

use std::path::Path;

use hfilens_engine::internal::{catalog_schema, checks_manual};

#[test]
fn files_are_current() {
    for (path, text) in [
        ("docs/checks.md", checks_manual()),
        ("schemas/counters_compiled.schema.json", catalog_schema()),
    ] {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&file, &text).unwrap();
        }
        assert!(
            std::fs::read_to_string(file).unwrap() == text,
            "{path} is out of date: run this test with UPDATE_DOCS=1"
        );
    }
}
