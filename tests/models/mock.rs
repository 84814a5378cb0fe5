//! A server on loopback that answers each request as it is told to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};

#[derive(Clone)]
pub enum Answer {
    /// These bytes, and then the connection closes.
    Raw(String),
    /// Nothing, until the client gives up.
    Hang,
    /// A word now and then, for as long as the client listens.
    Trickle,
}

pub fn http(status: &str, headers: &str, body: &str) -> Answer {
    Answer::Raw(format!("HTTP/1.1 {status}\r\nConnection: close\r\n{headers}\r\n{body}"))
}

pub fn chunk(text: &str) -> String {
    format!("data: {}\n\n", json!({ "choices": [{ "index": 0, "delta": { "content": text }, "finish_reason": null }] }))
}

pub fn events(body: &str) -> Answer {
    http("200 OK", "Content-Type: text/event-stream\r\n", body)
}

pub fn stream(text: &str) -> Answer {
    events(&(text.split_inclusive(' ').map(chunk).collect::<String>() + "data: [DONE]\n\n"))
}

pub fn whole(text: &str, finish: &str) -> Answer {
    let choice = json!({ "message": { "role": "assistant", "content": text }, "finish_reason": finish });
    http("200 OK", "Content-Type: application/json\r\n", &format!("{:#}", json!({ "choices": [choice] })))
}

#[derive(Clone)]
pub struct Request {
    /// The request line and the headers.
    pub head: String,
    pub body: Value,
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    /// The last answer repeats.
    pub fn new(answers: Vec<Answer>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let log = requests.clone();
        std::thread::spawn(move || {
            for (at, socket) in listener.incoming().flatten().enumerate() {
                let (answer, log) = (answers[at.min(answers.len() - 1)].clone(), log.clone());
                std::thread::spawn(move || serve(socket, &answer, &log));
            }
        });
        Self { url, requests }
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    pub fn await_request(&self) {
        while self.requests().is_empty() {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

fn serve(mut socket: TcpStream, answer: &Answer, log: &Mutex<Vec<Request>>) -> std::io::Result<()> {
    let (mut reader, mut head) = (BufReader::new(socket.try_clone()?), String::new());
    while reader.read_line(&mut head)? > 2 {}
    let length = head.lines().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    log.lock().unwrap().push(Request { head, body: serde_json::from_slice(&body).unwrap_or_default() });
    match answer {
        Answer::Raw(bytes) => socket.write_all(bytes.as_bytes()),
        Answer::Hang => reader.read_to_end(&mut body).map(drop),
        Answer::Trickle => {
            socket.write_all(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: text/event-stream\r\n\r\n")?;
            loop {
                socket.write_all(chunk("and ").as_bytes())?;
                std::thread::sleep(Duration::from_millis(50));
            }
        }
    }
}
