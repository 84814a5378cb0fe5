//! Downloads from the Hugging Face hub, into the cache that its own clients use.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ureq::config::RedirectAuthHeaders;
use ureq::http::{Method, Request, Response};
use ureq::{Agent, Body};

use super::Result;

const ENDPOINT: &str = "https://huggingface.co";
const BRANCH: &str = "main";
/// How long the hub may keep silent.
const PATIENCE: Duration = Duration::from_secs(120);
/// A part of a file that has not grown for this long was left by a process that is gone.
const ABANDONED: Duration = Duration::from_secs(3600);
/// A smaller file comes with no word of its progress.
const NOTABLE: u64 = 1 << 20;

/// One revision of a model.
pub(super) struct Repository {
    name: String,
    /// Its place in the cache.
    root: PathBuf,
    revision: String,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn cache() -> Result<PathBuf> {
    let under = |name, rest| variable(name).map(|folder| Path::new(&folder).join(rest));
    let named = under("HF_HUB_CACHE", "").or(under("HF_HOME", "hub")).or(under("XDG_CACHE_HOME", "huggingface/hub"));
    let usual = || Some(std::env::home_dir()?.join(".cache/huggingface/hub"));
    Ok(named.or_else(usual).ok_or("there is no home folder to keep it in; set HF_HOME")?)
}

/// Whether a text is `model` or `owner/model`, as the hub spells them. Such a name is safe in a path and an address.
pub(super) fn is_name(text: &str) -> bool {
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    text.splitn(2, '/').all(is_part)
}

fn is_commit(text: &str) -> bool {
    text.len() == 40 && text.chars().all(|c| c.is_ascii_hexdigit())
}

impl Repository {
    /// The revision that is in the cache, or else the hub's latest.
    pub fn open(name: &str) -> Result<Self> {
        let root = cache()?.join(format!("models--{}", name.replace('/', "--")));
        let mut repository = Self { name: name.to_owned(), root, revision: BRANCH.to_owned() };
        let reference = repository.root.join("refs").join(BRANCH);
        if let Some(known) = fs::read_to_string(&reference).ok().filter(|text| is_commit(text.trim())) {
            repository.revision = known.trim().to_owned();
        } else if !repository.folder().is_dir() {
            let response = repository.request(Method::HEAD, "config.json")?;
            let response = response.ok_or("there is no such folder, and the hub has no such model")?;
            // A mirror may not say which commit it has.
            let commit = response.headers().get("x-repo-commit").and_then(|value| value.to_str().ok());
            if let Some(commit) = commit.filter(|commit| is_commit(commit)) {
                put(&reference, |file| Ok(io::Write::write_all(file, commit.as_bytes())?))?;
                repository.revision = commit.to_owned();
            }
        }
        Ok(repository)
    }

    pub fn folder(&self) -> PathBuf {
        self.root.join("snapshots").join(&self.revision)
    }

    /// Brings a file into [`Self::folder`], unless the model is known to lack it.
    pub fn fetch(&self, file: &str) -> Result<()> {
        let absence = self.root.join(".no_exist").join(&self.revision).join(file);
        if absence.exists() {
            return Ok(());
        }
        let Some(response) = self.request(Method::GET, file)? else { return put(&absence, |_| Ok(())) };
        if response.body().mime_type() == Some("text/html") {
            return Err(
                format!("the hub sent a web page in place of {file}; is HF_ENDPOINT or a proxy at fault?").into()
            );
        }
        let bar = self.progress(file, response.body().content_length());
        let mut body = bar.wrap_read(response.into_body().into_reader());
        put(&self.folder().join(file), |part| match io::copy(&mut body, part) {
            Ok(_) => Ok(()),
            Err(error) => Err(format!("the download of {file} stopped: {error}").into()),
        })
    }

    /// `None` if there is no such file.
    fn request(&self, method: Method, file: &str) -> Result<Option<Response<Body>>> {
        if variable("HF_HUB_OFFLINE").is_some_and(|value| value != "0" && !value.eq_ignore_ascii_case("false")) {
            return Err(format!("its {file} is not in the cache, and HF_HUB_OFFLINE is set").into());
        }
        let endpoint = variable("HF_ENDPOINT").unwrap_or_else(|| ENDPOINT.to_owned());
        let address = format!("{}/{}/resolve/{}/{file}", endpoint.trim_end_matches('/'), self.name, self.revision);
        let mut request = Request::builder().method(method).uri(address);
        if let Some(token) = variable("HF_TOKEN") {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let request = request.body(()).map_err(|error| format!("HF_ENDPOINT or HF_TOKEN is faulty: {error}"))?;
        let response = agent()
            .run(request)
            .map_err(|error| format!("there is no such folder, and the hub cannot be reached for {file}: {error}"))?;
        match response.status().as_u16() {
            200 => Ok(Some(response)),
            404 => Ok(None),
            // The hub does not tell a model that is private from one that is not there.
            401 | 403 => {
                Err("there is no such folder, and the hub has no such model, or none without the right HF_TOKEN".into())
            }
            status => Err(format!("the hub answered {status} for {file}; try again later").into()),
        }
    }

    fn progress(&self, file: &str, length: Option<u64>) -> ProgressBar {
        let Some(length) = length.filter(|&length| length >= NOTABLE) else { return ProgressBar::hidden() };
        let title = format!("Downloading {}/{file}", self.name);
        if !io::stderr().is_terminal() {
            eprintln!("{title} ({} MB)", length / 1_000_000);
        }
        let style = ProgressStyle::with_template("{msg}\n{wide_bar} {decimal_bytes}/{decimal_total_bytes}, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(length).with_style(style).with_message(title).with_finish(ProgressFinish::AndClear)
    }
}

fn agent() -> Agent {
    Agent::config_builder()
        .tls_config(crate::models::tls::config())
        .http_status_as_error(false)
        .redirect_auth_headers(RedirectAuthHeaders::SameHost)
        .timeout_connect(Some(PATIENCE / 4))
        .timeout_per_read(Some(PATIENCE))
        .user_agent(concat!("listener/", env!("CARGO_PKG_VERSION")))
        .build()
        .into()
}

/// Writes a file under another name and then moves it, so that it is in the cache whole or not at all.
fn put(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    static PARTS: AtomicU32 = AtomicU32::new(0);
    let folder = path.parent().unwrap_or(path);
    let fault = |error: io::Error| format!("cannot write in {}: {error}", folder.display());
    fs::create_dir_all(folder).map_err(fault)?;
    sweep(folder);
    let part = path.with_extension(format!("{}-{}.part", std::process::id(), PARTS.fetch_add(1, Ordering::Relaxed)));
    let mut file = File::create(&part).map_err(fault)?;
    let written = write(&mut file).and_then(|()| Ok(file.sync_all().map_err(fault)?));
    drop(file);
    let moved = written.and_then(|()| Ok(fs::rename(&part, path).map_err(fault)?));
    moved.inspect_err(|_| drop(fs::remove_file(&part)))
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if entry.path().extension().is_some_and(|it| it == "part") && age.is_some_and(|age| age > ABANDONED) {
            drop(fs::remove_file(entry.path()));
        }
    }
}
