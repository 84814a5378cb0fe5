//! Starts `listener serve`, and speaks HTTP to it byte for byte.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// It is killed when it is dropped.
pub struct Server {
    child: Child,
    pub address: String,
    /// Its home, data and working folder, which also has its log.
    pub folder: TempDir,
}

pub struct Client {
    stream: BufReader<TcpStream>,
    /// Each ends in a line break.
    pub headers: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
    pub text: String,
}

/// The command for a server on any free port, which keeps all of its files in `folder`.
pub fn command(program: impl AsRef<OsStr>, folder: &TempDir, arguments: &[&str], token: Option<&str>) -> Command {
    let mut command = Command::new(program);
    command.args(["serve", "--port", "0"]).args(arguments).current_dir(folder).env_remove("LISTENER_TOKEN");
    command.env("HOME", folder.path()).env("XDG_DATA_HOME", folder.path());
    command.envs(token.map(|token| ("LISTENER_TOKEN", token)));
    command
}

impl Server {
    pub fn start(arguments: &[&str], token: Option<&str>) -> Self {
        Self::start_program(env!("CARGO_BIN_EXE_listener"), arguments, token)
    }

    pub fn start_program(program: impl AsRef<OsStr>, arguments: &[&str], token: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let log = File::create(folder.path().join("log")).unwrap();
        let child = command(program, &folder, arguments, token).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let (mut server, mut line) = (Self { child, address: String::new(), folder }, String::new());
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let Some(address) = line.trim().strip_prefix("Listening on http://") else { panic!("{}", server.log()) };
        address.clone_into(&mut server.address);
        server
    }

    pub fn client(&self, token: Option<&str>) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        let token = token.map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
        Client { stream: BufReader::new(stream), headers: format!("Host: {}\r\n{token}", self.address) }
    }

    /// Sends a signal, named as `kill` names it.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Client {
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.stream.get_mut().write_all(bytes.as_ref())
    }

    /// The start of a request such as `GET /`, with further headers.
    pub fn head(&self, line: &str, more: &str, length: usize) -> String {
        format!("{line} HTTP/1.1\r\n{}{more}Content-Length: {length}\r\n\r\n", self.headers)
    }

    pub fn receive(&mut self) -> io::Result<Reply> {
        let mut lines = self.stream.by_ref().lines();
        let first = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
        let mut headers = BTreeMap::new();
        while let Some((name, value)) = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??.split_once(": ") {
            headers.insert(name.to_ascii_lowercase(), value.to_owned());
        }
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        self.stream.read_exact(&mut body)?;
        Ok(Reply { status: first[9..12].parse().unwrap(), headers, text: String::from_utf8(body).unwrap() })
    }

    pub fn request(&mut self, line: &str, more: &str, body: impl AsRef<[u8]>) -> io::Result<Reply> {
        self.send([self.head(line, more, body.as_ref().len()).as_bytes(), body.as_ref()].concat())?;
        self.receive()
    }

    pub fn post(&mut self, op: &str, fields: &Value) -> io::Result<Reply> {
        self.request(&format!("POST /v1/{op}"), "Content-Type: application/json\r\n", fields.to_string())
    }

    /// The response to an op that must succeed.
    #[track_caller]
    pub fn call(&mut self, op: &str, fields: Value) -> Value {
        let reply = self.post(op, &fields).unwrap();
        assert_eq!(reply.status, 200, "{op}: {}", reply.text);
        reply.json()
    }
}

impl Reply {
    pub fn json(&self) -> Value {
        assert_eq!(self.headers["content-type"], "application/json");
        serde_json::from_str(&self.text).unwrap()
    }
}
