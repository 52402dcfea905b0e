//! Turns text into sentence embeddings with all-MiniLM-L6-v2, on the processor, or with a small
//! table that was fitted to it.

mod static_model;
mod tokenizer;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rten::{ModelOptions, RunOptions, ThreadPool};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;
pub use static_model::StaticModel;
pub use tokenizer::Tokenizer;

/// The model's name, for its folder and for telling its embeddings from another model's.
pub const MODEL_NAME: &str = "all-MiniLM-L6-v2";

/// Where the [`FILES`] are published. The model is by Sentence Transformers, under Apache-2.0.
pub const ORIGIN: &str = "https://huggingface.co";

/// The repository at [`ORIGIN`], and the commit of it that has these very files.
pub const REPOSITORY: &str = "Xenova/all-MiniLM-L6-v2";
pub const REVISION: &str = "751bff37182d3f1213fa05d7196b954e230abad9";

/// How many numbers an embedding has.
pub const DIMENSIONS: usize = 384;

/// One file of the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ModelFile {
    /// Its name in the model's folder.
    pub name: &'static str,
    /// Its place in the [`REPOSITORY`].
    pub path: &'static str,
    pub bytes: u64,
    /// In lower-case hexadecimal.
    pub sha256: &'static str,
}

const NETWORK: ModelFile = ModelFile {
    name: "model_quantized.onnx",
    path: "onnx/model_quantized.onnx",
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
};

const TOKENIZER: ModelFile = ModelFile {
    name: "tokenizer.json",
    path: "tokenizer.json",
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
};

/// Everything that [`Model::load`] needs in its folder.
pub const FILES: [ModelFile; 2] = [NETWORK, TOKENIZER];

#[derive(Debug, thiserror::Error)]
pub enum EmbedError {
    #[error("the language model's file {} cannot be loaded: {cause}", file.display())]
    Load { file: PathBuf, cause: String },
    #[error("the language model failed: {0}")]
    Run(String),
}

/// The loaded model. It can be shared between threads.
pub struct Model {
    network: rten::Model,
    tokenizer: Tokenizer,
    threads: Arc<ThreadPool>,
}

pub type Failure = Box<dyn std::error::Error + Send + Sync>;

impl Model {
    /// Loads [`FILES`] from `folder`. Checking their hashes is the caller's job.
    pub fn load(folder: &Path) -> Result<Self, EmbedError> {
        let (network, tokenizer) = (folder.join(NETWORK.name), folder.join(TOKENIZER.name));
        let loaded = ModelOptions::with_all_ops().prepack_weights(true).load_file(&network);
        let pieces = fs::read(&tokenizer).map_err(Failure::from);
        Ok(Self {
            network: loaded.map_err(|cause| unloadable(network, cause))?,
            tokenizer: pieces
                .and_then(|json| Tokenizer::from_json(&json))
                .map_err(|cause| unloadable(tokenizer, cause))?,
            threads: Arc::new(ThreadPool::with_num_threads(rayon::current_num_threads())),
        })
    }

    pub fn tokenizer(&self) -> &Tokenizer {
        &self.tokenizer
    }

    /// A unit vector for each text, in their order. The work has threads of its own, and does not
    /// hold up rayon's.
    ///
    /// Each text goes through the network alone. The quantised model scales its numbers over the
    /// whole input, so in a batch a text's embedding would depend on the texts beside it.
    pub fn embed(&self, texts: &[impl AsRef<str>]) -> Result<Vec<[f32; DIMENSIONS]>, EmbedError> {
        let texts: Vec<&str> = texts.iter().map(AsRef::as_ref).collect();
        let embed = |text| self.run(self.tokenizer.encode(text));
        let all = self.threads.run(|| texts.into_par_iter().map(embed).collect::<Result<_, _>>());
        all.map_err(|cause| EmbedError::Run(cause.to_string()))
    }

    fn run(&self, ids: Vec<u32>) -> Result<[f32; DIMENSIONS], Failure> {
        let ids: Vec<i32> = ids.into_iter().map(u32::cast_signed).collect();
        let shape = [1, ids.len()];
        let inputs = vec![
            (self.network.node_id("input_ids")?, NdTensor::from_data(shape, ids).into()),
            (self.network.node_id("attention_mask")?, NdTensor::full(shape, 1).into()),
            (self.network.node_id("token_type_ids")?, NdTensor::full(shape, 0).into()),
        ];
        let options = RunOptions::default().with_thread_pool(Some(Arc::clone(&self.threads)));
        let [states] = self.network.run_n(
            inputs,
            [self.network.node_id("last_hidden_state")?],
            Some(options),
        )?;
        Ok(mean_direction(&NdTensor::<f32, 3>::try_from(states)?.to_vec()))
    }
}

fn unloadable(file: PathBuf, cause: impl ToString) -> EmbedError {
    EmbedError::Load { file, cause: cause.to_string() }
}

fn mean_direction(states: &[f32]) -> [f32; DIMENSIONS] {
    let mut sum = [0.0; DIMENSIONS];
    for state in states.chunks(DIMENSIONS) {
        sum.iter_mut().zip(state).for_each(|(sum, value)| *sum += value);
    }
    let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
    sum.map(|value| value / length)
}
