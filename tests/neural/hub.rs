//! Downloads, from a stand-in for the hub on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::tiny::classifier;
use super::{listener, run};

const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";
const TOKEN: &str = "open-sesame";

#[derive(Clone, Copy, Default, PartialEq)]
enum Fault {
    #[default]
    None,
    CutOff,
    WebPage,
    Overloaded,
}

#[derive(Default)]
struct State {
    fault: Fault,
    /// The first line of each request.
    requests: Vec<String>,
}

/// Has one model, `acme/moods`, which is private. Its faults touch only the weights.
struct Hub {
    endpoint: String,
    state: Arc<Mutex<State>>,
    home: TempDir,
}

fn answer(mut stream: TcpStream, model: &TempDir, state: &mut State) {
    let head: Vec<String> =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    state.requests.push(head[0].clone());
    let path = head[0].split(' ').nth(1).unwrap();
    let file = path.strip_prefix("/acme/moods/resolve/").and_then(|rest| Some(rest.split_once('/')?.1));
    let body = file.and_then(|file| std::fs::read(model.path().join(file)).ok());
    let fault = if file == Some("model.safetensors") { state.fault } else { Fault::None };
    let status = match () {
        () if !head.contains(&format!("authorization: Bearer {TOKEN}")) => 401,
        () if body.is_none() => 404,
        () if fault == Fault::Overloaded => 503,
        () => 200,
    };
    let (body, kind) = (body.unwrap_or_default(), if fault == Fault::WebPage { "text/html" } else { "text/plain" });
    let length = body.len();
    let headers = format!("content-length: {length}\r\ncontent-type: {kind}\r\nx-repo-commit: {COMMIT}");
    let sent = if head[0].starts_with("HEAD") { 0 } else { length / if fault == Fault::CutOff { 2 } else { 1 } };
    let response = format!("HTTP/1.1 {status} -\r\nconnection: close\r\n{headers}\r\n\r\n");
    drop(stream.write_all(&[response.as_bytes(), &body[..sent]].concat()));
}

impl Hub {
    fn start() -> Self {
        let (socket, state) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<State>>::default());
        let (endpoint, shared) = (format!("http://{}/", socket.local_addr().unwrap()), state.clone());
        std::thread::spawn(move || {
            for stream in socket.incoming().flatten() {
                answer(stream, &classifier("bert"), &mut shared.lock().unwrap());
            }
        });
        Self { endpoint, state, home: TempDir::new().unwrap() }
    }

    /// The program's complaint, if it has one, and the requests that it made.
    fn load(&self, name: &str, variables: &[(&str, &str)]) -> (Option<String>, Vec<String>) {
        let mut program = listener("chat");
        program.args(["--emotion-model", name]).env_clear().env("HF_HOME", self.home.path());
        program.env("HF_ENDPOINT", &self.endpoint).env("HF_TOKEN", TOKEN).envs(variables.iter().copied());
        let (succeeded, _, complaint) = run(&mut program, "Hello.\n");
        ((!succeeded).then_some(complaint), std::mem::take(&mut self.state.lock().unwrap().requests))
    }

    fn cached(&self) -> Vec<String> {
        let folder = self.home.path().join("hub/models--acme--moods/snapshots").join(COMMIT);
        let mut files: Vec<String> =
            folder.read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        files.sort();
        files
    }
}

#[test]
fn a_model_is_downloaded_once() {
    let hub = Hub::start();
    let (complaint, requests) = hub.load("acme/moods", &[]);
    assert_eq!(complaint, None);
    assert!(requests.contains(&format!("GET /acme/moods/resolve/{COMMIT}/model.safetensors HTTP/1.1")));
    assert_eq!(hub.cached(), ["config.json", "model.safetensors", "vocab.txt"]);
    assert_eq!(hub.load("acme/moods", &[]), (None, vec![]));
}

#[test]
fn a_failed_download_leaves_nothing_broken_and_is_tried_again() {
    let hub = Hub::start();
    for (fault, cause) in [
        (Fault::CutOff, "the download of model.safetensors stopped"),
        (Fault::WebPage, "a web page in place of model.safetensors"),
        (Fault::Overloaded, "the hub answered 503"),
    ] {
        hub.state.lock().unwrap().fault = fault;
        let complaint = hub.load("acme/moods", &[]).0.unwrap();
        assert!(complaint.contains(cause), "{complaint}");
        assert_eq!(hub.cached(), ["config.json", "vocab.txt"]);
    }
    hub.state.lock().unwrap().fault = Fault::None;
    let (complaint, requests) = hub.load("acme/moods", &[]);
    assert_eq!((complaint, requests.len()), (None, 1));
}

#[test]
fn a_model_that_cannot_be_had_says_why_and_leaves_no_trace() {
    let hub = Hub::start();
    for (name, variables, cause, asked) in [
        ("acme/nothing", &[][..], "there is no such folder, and the hub has no such model", 1),
        ("acme/moods", &[("HF_TOKEN", "wrong-key")], "without the right HF_TOKEN", 1),
        ("acme/moods", &[("HF_HUB_OFFLINE", "1")], "HF_HUB_OFFLINE is set", 0),
        ("../acme/moods", &[], "it is no name like owner/model", 0),
        ("acme/moods/extra", &[], "it is no name like owner/model", 0),
    ] {
        let (complaint, requests) = hub.load(name, variables);
        let complaint = complaint.unwrap();
        assert!(
            complaint.contains(cause) && complaint.contains(name) && !complaint.contains("wrong-key"),
            "{complaint}"
        );
        assert_eq!(requests.len(), asked);
    }
    assert_eq!(hub.home.path().read_dir().unwrap().count(), 0);
}
