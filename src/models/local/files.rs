//! The files of a model, as the Transformers library saves them.

use std::path::{Path, PathBuf};

use candle_core::{Device, pickle, safetensors};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokenizers::Tokenizer;
use tokenizers::models::wordpiece::WordPiece;
use tokenizers::normalizers::BertNormalizer;
use tokenizers::pre_tokenizers::bert::BertPreTokenizer;
use tokenizers::processors::bert::BertProcessing;

use super::Result;
use super::hub::{self, Repository};
use super::layers::Weights;
use crate::logic::Source;

pub(super) struct Files {
    folder: PathBuf,
    /// Where those that are not yet in the folder come from.
    repository: Option<Repository>,
}

fn damaged(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{} cannot be read: {cause}", path.display())
}

impl Files {
    pub fn find(name: &Path) -> Result<Self> {
        if name.is_dir() {
            return Ok(Self { folder: name.to_owned(), repository: None });
        }
        if name.exists() {
            return Err("that is a file; name the folder that has the model's config.json".into());
        }
        let name = name.to_str().filter(|name| hub::is_name(name));
        let repository = Repository::open(name.ok_or("there is no such folder, and it is no name like owner/model")?)?;
        Ok(Self { folder: repository.folder(), repository: Some(repository) })
    }

    fn path(&self, file: &str) -> Result<Option<PathBuf>> {
        let path = self.folder.join(file);
        self.repository.iter().filter(|_| !path.is_file()).try_for_each(|repository| repository.fetch(file))?;
        Ok(path.is_file().then_some(path))
    }

    /// `None` if the model has no such file.
    fn read<T>(&self, file: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let Some(path) = self.path(file)? else { return Ok(None) };
        let bytes = std::fs::read(&path).map_err(|error| damaged(&path, error))?;
        Ok(Some(parse(Source::decode(file, &bytes).text()).map_err(|error| damaged(&path, error))?))
    }

    pub fn json<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>> {
        self.read(file, |text| Ok(serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))?))
    }

    /// The configuration of a model that must be of one of these types.
    pub fn config<T: DeserializeOwned>(&self, types: &[&str]) -> Result<T> {
        const CONFIG: &str = "config.json";
        let missing = || format!("it has no {CONFIG}");
        let config: Value = self.json(CONFIG)?.ok_or_else(missing)?;
        let kind = config["model_type"].as_str().ok_or(format!("its {CONFIG} has no `model_type`"))?;
        if !types.contains(&kind) {
            return Err(format!("its type is `{kind}`, and Listener needs one of: {}", types.join(", ")).into());
        }
        Ok(self.json(CONFIG)?.ok_or_else(missing)?)
    }

    /// One that neither pads nor truncates.
    pub fn tokenizer(&self) -> Result<Tokenizer> {
        let mut tokenizer = match self.read("tokenizer.json", str::parse::<Tokenizer>)? {
            Some(tokenizer) => tokenizer,
            None => self.word_pieces()?.ok_or("it has no tokenizer.json or vocab.txt")?,
        };
        tokenizer.with_padding(None).with_truncation(None)?;
        Ok(tokenizer)
    }

    /// BERT's tokenizer, for the older checkpoints that have only its vocabulary.
    fn word_pieces(&self) -> Result<Option<Tokenizer>> {
        let Some(vocabulary) = self.read("vocab.txt", |text| WordPiece::read_bytes(text.as_bytes()))? else {
            return Ok(None);
        };
        let settings: Value = self.json("tokenizer_config.json")?.unwrap_or_default();
        let special = |token: &str| {
            vocabulary.get(token).map(|&id| (token.to_owned(), id)).ok_or(format!("its vocab.txt has no {token}"))
        };
        let marks = BertProcessing::new(special("[SEP]")?, special("[CLS]")?);
        let mut tokenizer = Tokenizer::new(WordPiece::builder().vocab(vocabulary).build()?);
        tokenizer
            .with_normalizer(Some(BertNormalizer::new(true, true, None, settings["do_lower_case"] != false)))?
            .with_pre_tokenizer(Some(BertPreTokenizer))
            .with_post_processor(Some(marks));
        Ok(Some(tokenizer))
    }

    /// A PyTorch file is read as data. Nothing in it is run.
    pub fn weights(&self) -> Result<Weights> {
        if let Some(path) = self.path("model.safetensors")? {
            return Weights::new(safetensors::load(&path, &Device::Cpu).map_err(|error| damaged(&path, error))?);
        }
        let path = self.path("pytorch_model.bin")?.ok_or("it has no model.safetensors or pytorch_model.bin")?;
        let fault = |error| damaged(&path, format!("it is damaged, or from before PyTorch 1.6 ({error})"));
        Weights::new(pickle::read_all(&path).map_err(fault)?)
    }
}
