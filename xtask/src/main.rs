//! Builds the data that Listener embeds. `docs/data.md` gives the commands in order.

mod image;
mod kb;
mod ranker;
mod vectors;
mod writer;

use std::path::{Path, PathBuf};

use clap::Parser;

const IMAGE: &str = "kb/image.xz";
const VECTORS: &str = "vectors/vectors.image";

#[derive(Parser)]
#[command(about = "Builds Listener's embedded data")]
enum Task {
    /// Compile the source packages into kb/image.xz.
    Image {
        /// The folder that xtask/fetch-sources.sh filled.
        #[arg(long)]
        sources: PathBuf,
    },
    /// Steps in training the parser's ranker.
    #[command(subcommand)]
    Ranker(ranker::Task),
    /// Pack word vectors into vectors/vectors.image.
    Vectors {
        /// The file that xtask/python/vectors.py wrote.
        table: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Image { sources } => image::compile(&sources)?.save(&in_repository(IMAGE)),
        Task::Ranker(task) => ranker::run(task),
        Task::Vectors { table } => Ok(std::fs::write(in_repository(VECTORS), vectors::pack(&table)?.finish())?),
    }
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read_text(path: &Path) -> anyhow::Result<String> {
    anyhow::Context::with_context(std::fs::read_to_string(path), || format!("cannot read {}", path.display()))
}
