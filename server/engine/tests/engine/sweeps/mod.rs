//! The output of fabric tools.

mod comparing;
mod editing;
mod history;
mod infiniband;
mod joining;
mod judging;
mod omni_path;
mod reading;
mod support;
