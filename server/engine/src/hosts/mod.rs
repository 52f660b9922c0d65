//! Host names: lists of them, and telling them from paths.

mod expand;
mod fold;

pub use self::expand::{HostListError, HostName, expand};
pub use self::fold::fold;
pub(crate) use self::fold::fold_to_paste;

/// Extensions that say "these are counters" and no more.
pub const DUMP_EXTENSIONS: [&str; 4] = ["hfi1stats", "hfi1", "ibstats", "pcc"];

/// Extensions that people give to any saved output.
pub const TEXT_EXTENSIONS: [&str; 4] = ["txt", "log", "out", "json"];

/// A file named after the tool takes its host from the folder or the extension.
const TOOL: &str = "hfi1stats";

/// The name up to its first dot; an address stays whole.
pub fn short(name: &str) -> &str {
    if name.parse::<std::net::IpAddr>().is_ok() {
        name
    } else {
        name.split('.').next().unwrap_or(name)
    }
}

/// The host that a file's name stands for.
pub fn from_path(path: &str) -> String {
    let path = path.strip_suffix(".gz").unwrap_or(path);
    let mut parts = path.rsplit(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let file = parts.next().unwrap_or(path);
    let is_plain_text = |extension| TEXT_EXTENSIONS.contains(&extension);
    let name = match file.split_once('.') {
        Some((TOOL, rest)) if !is_plain_text(rest) => rest
            .rsplit_once('.')
            .filter(|&(_, extension)| is_plain_text(extension))
            .map_or(rest, |(host, _)| host),
        _ => match file
            .rsplit_once('.')
            .filter(|(stem, _)| !stem.is_empty())
            .map_or(file, |(stem, _)| stem)
        {
            TOOL => parts.next().map_or(TOOL, without_archive_extension),
            _ if file == "opainfo" => parts.next().unwrap_or(file),
            stem => stem,
        },
    };
    crate::text::printable(name).into_owned()
}

/// `n1.tgz` as `n1`.
pub fn without_archive_extension(name: &str) -> &str {
    [".tgz", ".tar.gz", ".tar"]
        .iter()
        .find_map(|extension| name.strip_suffix(extension))
        .unwrap_or(name)
}

/// Sorts `n2` before `n10`.
pub(crate) fn natural_key(name: &str) -> Vec<(String, u128)> {
    let mut key = Vec::new();
    let mut rest = name;
    while !rest.is_empty() {
        let (text, tail) =
            rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        rest = tail.trim_start_matches(|c: char| c.is_ascii_digit());
        key.push((text.to_owned(), tail[..tail.len() - rest.len()].parse().unwrap_or(0)));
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
            "a/n1.txt",
            "n1/hfi1stats",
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
