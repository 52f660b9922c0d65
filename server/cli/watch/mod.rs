//! `hfilens watch`: `row` is what one tick says of a port, `tally` adds the rows up, `host` judges
//! each sample against the one before, and `text` and `json` print.

mod command;
mod host;
mod json;
mod row;
mod tally;
mod text;

pub(crate) use self::command::{Args, run};
