//! The modules keep to the table in `docs/architecture.md`.

use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The modules of each row, from the top.
fn layers() -> Vec<Vec<String>> {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| Module")).skip(2).take_while(|it| it.starts_with('|'));
    rows.map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).map(Into::into).collect()).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn without_comments(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The first name of each path that starts with a prefix: `a` and `b` of `crate::{a::{x, y}, b}`.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let mut depth = 0;
        names.push(word(rest));
        for (at, mark) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (mark, depth) {
                (_, 0) => break,
                ('{' | ',', 1) => names.push(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn paths_are_found_in_groups() {
    assert_eq!(names_after("use crate::{a::{x, y}, B}; crate::c::d()", "crate::"), ["a", "B", "c"]);
}

#[test]
fn no_module_uses_one_below_it() {
    let (layers, lib) = (layers(), without_comments(&root().join("src/lib.rs")));
    let layer = |module: &str| layers.iter().position(|row| row.iter().any(|name| name == module));
    // What the crate's root exports belongs to the module that it comes from.
    let home = |name: &str| {
        let exports = lib.split("pub use ").skip(1).map(|export| export.split(';').next().unwrap());
        exports.into_iter().find(|export| export.split([':', ',', '{', '}', ' ', '\n']).any(|it| it == name)).map(word)
    };
    let mut faults = Vec::new();
    for path in sources(&root().join("src")).iter().filter(|path| path.extension().is_some_and(|it| it != "json")) {
        let within = path.strip_prefix(root().join("src")).unwrap();
        let module = word(within.to_str().unwrap());
        if matches!(module, "lib" | "main") {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("the table has no row for `{module}`"));
        let depth = within.components().count() - usize::from(within.ends_with("mod.rs"));
        let code = without_comments(path);
        let upwards = names_after(code.split("mod tests {").next().unwrap(), &"super::".repeat(depth));
        for name in names_after(&code, "crate::").into_iter().chain(upwards) {
            let used = layer(name).or_else(|| layer(home(name)?));
            faults.extend(used.is_none_or(|used| used > own).then(|| format!("{} uses {name}", within.display())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
