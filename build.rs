//! Generates the parsers of the formal languages, unpacks the embedded images, and lists the embedded files.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// Each compressed image, and its name in `OUT_DIR`.
const IMAGES: [(&str, &str); 2] = [("kb/image.xz", "kb.image"), ("lexicon/ranker.xz", "ranker.image")];
/// Each embedded folder, and the name of its list of files in `OUT_DIR`.
const FOLDERS: [(&str, &str); 2] = [("games", "games.rs"), ("web/page", "page.rs")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    for (compressed, name) in IMAGES {
        println!("cargo::rerun-if-changed={compressed}");
        unpack(compressed, &out_dir.join(name)).map_err(|error| format!("cannot unpack {compressed}: {error}"))?;
    }
    println!("cargo::rerun-if-changed=src/logic/sexpr.lalrpop");
    println!("cargo::rerun-if-changed=src/game/condition/grammar.lalrpop");
    for (folder, name) in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        let mut files = Vec::new();
        list_files(&Path::new(folder).canonicalize()?, "", &mut files)?;
        std::fs::write(out_dir.join(name), format!("&[{}]", files.concat()))?;
    }
    lalrpop::Configuration::new().use_cargo_dir_conventions().process()
}

/// Adds an item that embeds each file in and below a folder, in order of name. Hidden files are left out.
fn list_files(folder: &Path, prefix: &str, items: &mut Vec<String>) -> io::Result<()> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match () {
            () if name.starts_with('.') => {}
            () if path.is_dir() => list_files(&path, &format!("{prefix}{name}/"), items)?,
            () => items.push(format!("({:?}, include_bytes!({path:?})),\n", format!("{prefix}{name}"))),
        }
    }
    Ok(())
}

fn unpack(from: &str, to: &Path) -> io::Result<u64> {
    let mut reader = lzma_rust2::XzReader::new(io::BufReader::new(File::open(from)?), false);
    io::copy(&mut reader, &mut File::create(to)?)
}
