//! In every crate, modules import one way only.
//!
//! An import counts at the place where two modules' paths part: `read::log` using
//! `model::problem` is `read` importing `model`. No siblings may import each other in a circle, and
//! no module may import from its own parent, which only gathers its children.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const CRATES: [&str; 7] = [
    "server/base/src",
    "server/engine/src",
    "server/store/src",
    "server/collect/src",
    "server/lsp/src",
    "server/cli",
    "tests/kit/src",
];

type Module = Vec<String>;
/// What each module imports, by names such as `read::log`.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_crate_has_a_circle_of_imports() {
    for folder in CRATES {
        let imports = imports(&sources(folder));
        assert!(!imports.is_empty(), "{folder}");
        assert_eq!(in_circles(imports), Imports::new(), "in {folder}");
    }
}

#[test]
fn the_engines_modules_stand_in_the_order_of_the_manual() {
    let manual = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let table = manual.split("| Module |").nth(1).unwrap().split("\n\n").next().unwrap();
    let mut above = BTreeSet::new();
    let imports = imports(&sources("server/engine/src"));
    for row in table.lines().skip(2) {
        let module = row.split('`').nth(1).unwrap();
        let imported = imports.get(module).cloned().unwrap_or_default();
        assert!(imported.is_subset(&above), "{module} imports {imported:?}");
        above.insert(module.to_owned());
    }
    for module in imports.keys().filter(|module| !module.contains("::")) {
        assert!(above.contains(module), "the manual lacks {module}");
    }
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (first, second) in [
        ("use crate::{b::{self, B}, c};", "fn f() { assert!(crate::a::x::f()) }"),
        ("use super::super::b::B;", "use super::a;"),
        ("use super::Gathered;", ""),
    ] {
        let files = [("a", ""), ("a::x", first), ("b", second), ("c", "")];
        let files =
            files.map(|(name, text)| (name.split("::").map(Into::into).collect(), text.into()));
        assert_ne!(in_circles(imports(&files.into())), Imports::new(), "{first}");
    }
}

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// Each module's text, without its tests.
fn sources(folder: &str) -> BTreeMap<Module, String> {
    fn add(path: &Path, mut module: Module, sources: &mut BTreeMap<Module, String>) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !["mod", "lib", "main"].contains(&name) {
            module.push(name.into());
        }
        if path.is_dir() {
            for entry in fs::read_dir(path).unwrap() {
                add(&entry.unwrap().path(), module.clone(), sources);
            }
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "testing" {
            let text = fs::read_to_string(path).unwrap();
            let source = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            *sources.entry(module).or_default() += source;
        }
    }
    let mut sources = BTreeMap::new();
    for entry in fs::read_dir(root().join(folder)).unwrap() {
        add(&entry.unwrap().path(), Vec::new(), &mut sources);
    }
    sources
}

fn imports(sources: &BTreeMap<Module, String>) -> Imports {
    let mut imports = Imports::new();
    for (module, text) in sources {
        for path in paths(text.parse().unwrap()) {
            let mut target = if path[0] == "crate" { Vec::new() } else { module.clone() };
            for name in path {
                match name.as_str() {
                    "crate" | "self" => {}
                    "super" => drop(target.pop()),
                    _ => target.push(name),
                }
            }
            while !target.is_empty() && !sources.contains_key(&target) {
                target.pop();
            }
            let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            if shared == module.len() {
                continue;
            }
            // An import from a parent is a circle of one.
            let from = module[..=shared].join("::");
            let to = target.get(..=shared).map_or(from.clone(), |to| to.join("::"));
            imports.entry(from).or_default().insert(to);
        }
    }
    imports
}

/// Every path that starts with `crate` or `super`, in macros too.
fn paths(tokens: TokenStream) -> Vec<Vec<String>> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let before = tokens[..place].last().map(ToString::to_string).unwrap_or_default();
        match token {
            // `pub(in crate::read)` imports nothing.
            TokenTree::Group(group) if before != "pub" => found.extend(paths(group.stream())),
            TokenTree::Ident(word)
                if (word == "crate" || word == "super") && !is_in_path(&tokens[..place]) =>
            {
                found.extend(expanded(&tokens[place..]));
            }
            _ => {}
        }
    }
    found
}

fn is_in_path(before: &[TokenTree]) -> bool {
    matches!(before, [.., TokenTree::Punct(a), TokenTree::Punct(b)] if a.as_char() == ':' && b.as_char() == ':')
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn expanded(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            let goes_on = rest.get(..2).is_some_and(is_in_path);
            let tails = if goes_on { expanded(&rest[2..]) } else { vec![Vec::new()] };
            tails.into_iter().map(|tail| [vec![name.to_string()], tail].concat()).collect()
        }
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<_> = group.stream().into_iter().collect();
            let branches = inside.split(|token| token.to_string() == ",");
            branches.filter(|branch| !branch.is_empty()).flat_map(expanded).collect()
        }
        _ => vec![Vec::new()],
    }
}

/// What is left when modules that import none of the others, or that none imports, are taken away.
fn in_circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|others| others.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}
