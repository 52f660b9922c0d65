//! One host's name: its short form, its order, and the name that a path stands for.

use crate::text::printable;

/// Extensions that say "these are counters" and no more.
pub const DUMP_EXTENSIONS: [&str; 4] = ["hfi1stats", "hfi1", "ibstats", "pcc"];

/// Extensions that people give to any saved output.
pub const TEXT_EXTENSIONS: [&str; 4] = ["txt", "log", "out", "json"];

/// A file named after the tool takes its host from the folder or the extension.
const TOOL: &str = "hfi1stats";

/// A file with exactly one of these names takes its host from the folder.
const OTHER_TOOLS: [&str; 7] =
    ["dmesg", "ibstat", "ibstatus", "ibv_devinfo", "mlxlink", "mstlink", "opainfo"];

/// The name up to its first dot; an address stays whole.
pub fn short(name: &str) -> &str {
    match name.split_once('.') {
        Some((first, _)) if name.parse::<std::net::IpAddr>().is_err() => first,
        _ => name,
    }
}

/// What all the spellings of a host's name share: its short name, in lower case.
pub fn short_key(name: &str) -> String {
    short(name).to_lowercase()
}

/// The name without its digits and domain: `gpu` for `GPU07.lan`. Sites name nodes by their kind.
pub fn family(name: &str) -> String {
    short_key(name).replace(|c: char| c.is_ascii_digit(), "")
}

/// `n1` may be `N1.lan`, but `n1.a` is never `n1.b`.
pub fn may_be_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
        || short(one).eq_ignore_ascii_case(other)
        || one.eq_ignore_ascii_case(short(other))
}

/// The host that a file's name stands for.
pub fn from_path(path: &str) -> String {
    printable(host_in(without_compression_extension(path))).into_owned()
}

fn host_in(path: &str) -> &str {
    let mut parts = path.rsplit(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let file = parts.next().unwrap_or(path);
    let folder = parts.next();

    // `hfi1stats.n1` and `hfi1stats.n1.txt`.
    if let Some((TOOL, rest)) = file.split_once('.')
        && !TEXT_EXTENSIONS.contains(&rest)
    {
        return match rest.rsplit_once('.') {
            Some((host, extension)) if TEXT_EXTENSIONS.contains(&extension) => host,
            _ => rest,
        };
    }
    let stem = match file.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => file,
    };
    match folder {
        Some(folder) if stem == TOOL => without_archive_extension(folder),
        Some(folder) if OTHER_TOOLS.contains(&file) => folder,
        _ => stem,
    }
}

/// `n1.tgz` as `n1`.
pub fn without_archive_extension(name: &str) -> &str {
    without_any(name, &[".tgz", ".tar.gz", ".tar"])
}

/// `n1.hfi1stats.gz` as `n1.hfi1stats`.
pub fn without_compression_extension(name: &str) -> &str {
    without_any(name, &[".gz", ".xz", ".bz2", ".zst", ".lz4"])
}

fn without_any<'a>(name: &'a str, extensions: &[&str]) -> &'a str {
    extensions.iter().find_map(|extension| name.strip_suffix(extension)).unwrap_or(name)
}

/// Sorts `n2` before `n10`.
pub fn natural_key(name: &str) -> Vec<(String, u128)> {
    let mut key = Vec::new();
    let mut rest = name;
    while !rest.is_empty() {
        let first_digit = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
        let (text, tail) = rest.split_at(first_digit);
        rest = tail.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &tail[..tail.len() - rest.len()];
        key.push((text.to_owned(), digits.parse().unwrap_or(0)));
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_its_host() {
        for path in [
            "n1.hfi1stats",
            "n1.hfi1stats.xz",
            "a/n1.txt",
            "n1/hfi1stats",
            "n1/opainfo",
            "n1/dmesg",
            "hfi1stats.n1",
            "hfi1stats.n1.txt",
            r"C:\n1\hfi1stats.txt",
            "n1",
        ] {
            assert_eq!(from_path(path), "n1", "{path}");
        }
        assert_eq!(from_path("n1.example.org.hfi1stats"), "n1.example.org");
    }
}
