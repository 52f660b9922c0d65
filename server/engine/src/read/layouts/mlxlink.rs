//! `mlxlink` and `mstlink`, as text or JSON. Their output names no device, so that comes from the
//! command or from a line above. JSON is read key by key, so that it too may stand among other text.

use std::sync::LazyLock;

use hfilens_base::text::excerpt;
use regex::Regex;

use super::mlxlink_rows;
use crate::catalog::Hardware;
use crate::model::{Address, DeviceName, PciAddress, ProblemKind, Tool};
use crate::read::cursor::Cursor;
use crate::read::stream::Pending;
use crate::read::value::single_spaced;

const TITLES: [&str; 6] = [
    "Operational Info",
    "Supported Info",
    "Troubleshooting Info",
    "Tool Information",
    "Module Info",
    "Physical Counters and BER Info",
];

/// A key, and its value if that is a string.
static MEMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""([^"]+)"[ \t]*:[ \t]*(?:"([^"]*)")?"#).expect("a valid pattern")
});

/// A script's own heading, such as `=== mlx5_0 ===` or `Device: mlx5_0`.
static DEVICE_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    let device = r"(?:/dev/mst/)?(mlx5_(?:bond_)?[0-9]+|mt[0-9]+_pciconf[0-9.]+)";
    Regex::new(&format!(r"^(?:[=#*-]{{2,}} ?[A-Za-z: ]*{device}\b.*|(?:[Dd]evice:? )?{device}:?)$"))
        .expect("a valid pattern")
});

pub(super) fn is_title(line: &str) -> bool {
    TITLES.contains(&line)
}

pub(super) fn read(line: &str, cursor: &mut Cursor<'_>) -> bool {
    if line.starts_with(['"', '{']) {
        return read_json(line, cursor);
    }
    match line.split_once(':') {
        Some((key, value)) if read_row(key.trim_end(), value.trim(), cursor) => true,
        None if is_title(line) => read_title(line, cursor),
        _ => {
            note_device_heading(line, cursor);
            false
        }
    }
}

fn read_json(line: &str, cursor: &mut Cursor<'_>) -> bool {
    let mut is_own = false;
    for member in MEMBER.captures_iter(line) {
        let Some(key) = member.get(1).map(|key| key.as_str()) else { continue };
        is_own |= match member.get(2).map(|value| value.as_str()) {
            Some(value) if key == "message" => read_status(value, cursor),
            Some(value) => read_row(key, value, cursor),
            None => is_title(key) && read_title(key, cursor),
        };
    }
    is_own
}

fn read_status(message: &str, cursor: &mut Cursor<'_>) -> bool {
    let has_failed = cursor.stream.command.is_mlxlink && message != "success";
    if has_failed {
        let message = format!(
            "mlxlink says `{}` (run it as root, on a device that `ibstat -l` lists)",
            excerpt(message)
        );
        cursor.complain(ProblemKind::Failed, message);
    }
    has_failed
}

fn note_device_heading(line: &str, cursor: &mut Cursor<'_>) {
    if (line.contains("mlx5_") || line.contains("_pciconf"))
        && let Some(found) = DEVICE_HEADING.captures(line)
        && let Some(name) = found.get(1).or(found.get(2))
    {
        cursor.stream.headed_device = Some(DeviceName::named(name.as_str()));
        if cursor.open_tool() == Some(Tool::Mlxlink) {
            cursor.stream.open = None;
        }
    }
}

fn read_title(title: &str, cursor: &mut Cursor<'_>) -> bool {
    open_for(title, Some(title), cursor);
    true
}

fn read_row(printed: &str, value: &str, cursor: &mut Cursor<'_>) -> bool {
    // Keys are capitalised, unlike the names of sysfs and ethtool.
    if !printed.starts_with(|c: char| c.is_ascii_uppercase()) {
        return false;
    }
    let key = single_spaced(printed);
    let Some(row) = mlxlink_rows::Row::of(&key) else { return false };
    let is_expected = cursor.stream.command.is_mlxlink || cursor.open_tool() == Some(Tool::Mlxlink);
    if !is_expected && !row.is_unmistakable() {
        return false;
    }
    open_for(&key, None, cursor);
    row.read(printed, value, cursor);
    true
}

/// Makes sure that the open part has not had this title or key, which comes once in an output.
fn open_for(key: &str, heading: Option<&str>, cursor: &mut Cursor<'_>) {
    if cursor.open_tool() == Some(Tool::Mlxlink)
        && let Pending::MlxlinkKeys(seen) = &mut cursor.stream.pending
        && !seen.iter().any(|known| known == key)
    {
        seen.push(key.to_owned());
    } else {
        open(heading, cursor);
        cursor.stream.pending = Pending::MlxlinkKeys(vec![key.to_owned()]);
    }
}

fn open(heading: Option<&str>, cursor: &mut Cursor<'_>) {
    let previous = cursor.part_of(Tool::Mlxlink).map(|part| part.address.device.clone());
    let command = cursor.stream.command.clone();
    let device = match (cursor.stream.headed_device.take(), &command.device, previous) {
        (_, DeviceName::Named(_), _) => command.device.clone(),
        (Some(headed), _, _) => headed,
        // Outputs that follow one another with no command between are a loop's over devices.
        (None, _, Some(previous)) if command.remote.is_none() => previous.next_unnamed(),
        _ => DeviceName::Unnamed,
    };
    let pci_address = device.name().and_then(PciAddress::parse);
    let part = cursor.open(Tool::Mlxlink, Address::port(device, command.port), heading);
    if let Some(remote) = command.remote {
        part.is_remote = true;
        part.lid = remote.lid;
    } else {
        let card = part.link.card_mut();
        card.hardware = Some(Hardware::ConnectX);
        card.pci_address = pci_address;
    }
}
