//! Measures hfilens beside its baselines, on input that it makes up: `cargo bench [-- fleet history fabric editor collect]`.

#[cfg(target_os = "linux")]
mod collect;
#[cfg(target_os = "linux")]
mod editor;
#[cfg(target_os = "linux")]
mod fabric;
#[cfg(target_os = "linux")]
mod fleet;
#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod measure;

#[cfg(target_os = "linux")]
fn main() {
    let wanted: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    measure::heading();
    for (name, run) in [
        ("fleet", fleet::run as fn()),
        ("history", history::run),
        ("fabric", fabric::run),
        ("editor", editor::run),
        ("collect", collect::run),
    ] {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}

/// Memory is read from Linux's `/proc`.
#[cfg(not(target_os = "linux"))]
fn main() {}
