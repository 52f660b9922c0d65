//! One small reader for each tool's output. Each takes a trimmed line, and says whether it was its own.

mod card_facts;
mod ethtool_module;
mod header;
mod hfi1stats;
mod hfi1stats_cells;
mod hfi1stats_cut;
mod hfi1stats_json;
mod hfi1stats_predicted;
mod ibportstate;
mod ibstat;
mod ibv_devinfo;
mod kernel_log;
mod kernel_messages;
mod link_facts;
mod listing;
mod mlxlink;
mod mlxlink_rows;
mod opainfo;
mod pcc;
mod perfquery;
mod port_status;
mod rdma;

pub(super) use self::header::{host as header_host, is_own_line as is_header};
pub(super) use self::hfi1stats::read_heading as read_hfi1stats_heading;
pub(super) use self::hfi1stats_cells::aligned_length;
pub(super) use self::hfi1stats_predicted::OpenSection;
pub(super) use self::listing::read_file;
use super::cursor::Cursor;
use super::fabric;
use super::names::Names;

/// The stricter a layout's shape, the earlier it stands.
const LAYOUTS: [fn(&str, &mut Cursor<'_>) -> bool; 18] = [
    fabric::read,
    listing::read_file_block,
    kernel_log::read,
    mlxlink::read,
    ibportstate::read,
    ibv_devinfo::read,
    ethtool_module::read,
    hfi1stats::read_heading,
    hfi1stats_json::read,
    perfquery::read,
    header::read,
    pcc::read,
    opainfo::read,
    ibstat::read,
    port_status::read,
    rdma::read,
    listing::read,
    hfi1stats::read_row,
];

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    // Nearly every line of a ConnectX fleet is a path, which only a listing has.
    if line.starts_with("/sys/")
        && (listing::read_file_block(line, cursor) || listing::read(line, cursor))
    {
        return true;
    }
    // Every collected dump starts with a header, and no other layout has begun that could want it.
    if cursor.stream.is_blank() && header::is_own_line(line) {
        return header::read(line, cursor);
    }
    LAYOUTS.iter().any(|layout| layout(line, cursor))
}

/// Reports what only the end of the input shows.
pub(super) fn finish(cursor: &mut Cursor<'_>) {
    listing::end_file_block(cursor);
    hfi1stats_cut::report(cursor);
    pcc::report_not_armed(cursor);
    fabric::finish(cursor);
}

/// Whether `word:` starts a line of some layout, and so is no host label.
pub(super) fn is_own_word(word: &str, names: &mut Names) -> bool {
    hfi1stats::section(word).is_some() || names.known(word).is_some()
}

/// Whether the line has a tool's own shape, which no prose and no error message has.
pub(super) fn is_unmistakable(line: &str, names: &mut Names) -> bool {
    let is_listed_file = line.starts_with("/sys/") && !line.contains(": ");
    is_listed_file
        || line.contains(":....")
        || header::host(line).is_some()
        || fabric::is_record(line)
        || hfi1stats::is_own_line(line, names)
}

/// Whether a tool that is read begins its output, or a section of it, with such a line.
pub(super) fn starts_an_output(line: &str, names: &mut Names) -> bool {
    const STARTS: [&str; 13] = [
        "/sys/",
        "==> ",
        "CA '",
        "Infiniband device '",
        "NIC statistics:",
        "# Port counters:",
        "# Port extended counters:",
        "link ",
        "hfi1_",
        "Counter: ",
        "Port Number ",
        "hca_id:",
        "# Port info:",
    ];
    STARTS.iter().any(|start| line.starts_with(start))
        || header::is_own_line(line)
        || fabric::starts_an_output(line)
        || mlxlink::is_title(line)
        || kernel_log::is_own_line(line)
        || hfi1stats::is_own_line(line, names)
}

/// Whether the line is a known counter with its value, in the spacing of hfi1stats or perfquery.
pub(super) fn is_counter_row(line: &str, names: &mut Names) -> bool {
    let name = line.split([' ', ':']).next().unwrap_or(line);
    names.known(name).is_some() && is_unmistakable(line, names)
}
