//! One small reader for each tool that reads a whole fabric. Each adds to its stream's open sweep.

mod ending;
mod extract_perf;
mod iblinkinfo;
mod ibnetdiscover;
mod ibnetdiscover_ports;
mod ibqueryerrors;
mod layout;
mod link_row;
mod markup;
mod name_map;
mod opareport;
mod records;
mod scanner;
mod speeds;

pub(super) use self::ending::{finish, report_silence};
pub(super) use self::markup::read_markup;
pub(super) use self::records::{
    goes_on, is_record, is_whole, read, record_in, report_stray, starts_an_output,
};
