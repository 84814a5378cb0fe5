//! The client, against servers that misbehave. One that never finishes would hang its test if the time-out failed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use listener::llm::{Client, ClientBuilder, Llm};
use listener::{Engine, Say, Settings, Strategy, Turn};

use super::mock::{Answer, Server, chunk, events, http, stream, whole};

const LINE: &str = "The road was long.";
const GOOD: &str = "That sounds tiring, friend.";
const KEY: &str = "sk-0123456789abcdef";

struct Host {
    engine: Engine,
    warnings: Arc<Mutex<Vec<String>>>,
}

impl Host {
    fn new(client: ClientBuilder) -> Self {
        let warnings = Arc::<Mutex<Vec<String>>>::default();
        let log = warnings.clone();
        let llm = Llm::new(client.build().unwrap()).on_warning(move |it| log.lock().unwrap().push(it.into()));
        Self { engine: Engine::open(&Settings::new().llm(llm)).unwrap(), warnings }
    }

    fn say(&self) -> Turn {
        self.engine.say("wub", "fred", LINE).unwrap()
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.lock().unwrap().clone()
    }
}

fn symbolic() -> Turn {
    Engine::open(&Settings::new()).unwrap().say("wub", "fred", LINE).unwrap()
}

#[test]
fn streams_and_whole_answers_are_read_alike() {
    let finish = r#"data:{"choices":[{"delta":{},"finish_reason":"stop"}]}"#;
    let parts = r#"{"choices":[{"message":{"content":[{"type":"text","text":"That sounds tiring, friend."}]}}]}"#;
    let sized: String = [chunk("That sounds "), chunk("tiring, friend."), "data: [DONE]\n\n".into(), String::new()]
        .map(|part| format!("{:x}\r\n{part}\r\n", part.len()))
        .concat();
    for answer in [
        stream(GOOD),
        whole(GOOD, "stop"),
        whole(&format!("{GOOD} And then the"), "length"),
        http("200 OK", "", parts),
        http("200 OK", "Transfer-Encoding: chunked\r\n", &sized),
        events(&format!(": ping\n\ndata: {{\"choices\":[]}}\n\n{}{finish}\n\n", chunk(GOOD)).replace('\n', "\r\n")),
    ] {
        let host = Host::new(Client::builder(Server::new(vec![answer]).url));
        let turn = host.say();
        assert_eq!((&turn.reply[..], turn.source, host.warnings()), (GOOD, Strategy::Llm, Vec::new()));
    }
}

#[test]
fn every_failure_gives_the_symbolic_reply_and_one_warning() {
    let symbolic = symbolic();
    let cases = [
        (Answer::Hang, "did not answer within"),
        (Answer::Trickle, "did not answer within"),
        (http("429 Too Many Requests", "", ""), "429"),
        (http("500 Internal Server Error", "", r#"{"error":{"message":"out of memory"}}"#), "out of memory"),
        (http("404 Not Found", "", ""), "should end in /v1"),
        (Answer::Raw(String::new()), "closed the connection"),
        (Answer::Raw("\u{1}\u{2} junk\r\n\r\n".into()), "cannot be reached"),
        (events(&chunk(GOOD)), "broke off"),
        (events(&format!("{}data: {{\"choi", chunk(GOOD))), "broke off"),
        (http("200 OK", "Content-Length: 900\r\n", "{\"choices\":"), "closed the connection"),
        (events(&format!("{}data: {{\"error\":\"overloaded\"}}\n\n", chunk(GOOD))), "overloaded"),
        (http("200 OK", "", r#"{"choices":[]}"#), "no text"),
        (events("data: {\"choices\":[]}\n\ndata: [DONE]\n\n"), "no text"),
        (http("200 OK", "", "<html>Welcome</html>"), "not a chat completion"),
        (whole(GOOD, "content_filter"), "withheld"),
        (stream("\u{1b}[2J #$@ ~~"), "not a usable line"),
        (stream("Your brother Aldric owes me 40 gold."), "new name"),
    ];
    for (answer, cause) in cases {
        let timeout = Duration::from_secs(if matches!(answer, Answer::Raw(_)) { 30 } else { 1 });
        let host = Host::new(Client::builder(Server::new(vec![answer]).url).timeout(timeout).retries(1));
        assert_eq!(host.say(), symbolic, "{cause}");
        let warnings = host.warnings();
        assert!(warnings.len() == 1 && warnings[0].contains(cause), "{cause}: {warnings:?}");
        assert!(host.engine.why("wub", "fred").unwrap().drafts[0].fault.is_some());
    }
}

#[test]
fn retries_are_bounded_and_wait_as_long_as_the_server_asks() {
    let failing = Server::new(vec![http("503 Service Unavailable", "", "")]);
    Host::new(Client::builder(&failing.url)).say();
    assert_eq!(failing.requests().len(), 3);

    let busy = Server::new(vec![http("429 Too Many Requests", "Retry-After: 1\r\n", ""), stream(GOOD)]);
    let (host, start) = (Host::new(Client::builder(&busy.url)), Instant::now());
    assert_eq!((&host.say().reply[..], host.warnings()), (GOOD, Vec::new()));
    assert!(start.elapsed() >= Duration::from_secs(1));

    // A wait that is longer than the time-out is kept by leaving the server alone.
    for after in ["600".into(), httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(600))] {
        let server = Server::new(vec![http("429 Too Many Requests", &format!("Retry-After: {after}\r\n"), "")]);
        let host = Host::new(Client::builder(&server.url));
        assert_ne!([host.say().source, host.say().source], [Strategy::Llm; 2]);
        assert_eq!((server.requests().len(), host.warnings().len()), (1, 1));
    }
}

#[test]
fn repeated_failures_bring_a_pause_and_no_more_warnings() {
    let server = Server::new(vec![http("500 Oops", "", "")]);
    let host = Host::new(Client::builder(&server.url).retries(0));
    (0..6).for_each(|_| drop(host.say()));
    assert_eq!((server.requests().len(), host.warnings().len()), (3, 1));

    let server = Server::new(vec![http("500 Oops", "", ""), stream(GOOD), http("500 Oops", "", "")]);
    let host = Host::new(Client::builder(&server.url).retries(0).pause(1, Duration::from_millis(50)));
    host.say();
    std::thread::sleep(Duration::from_millis(60));
    assert_eq!(host.say().reply, GOOD);
    host.say();
    assert_eq!(host.warnings().len(), 2);
}

#[test]
fn a_turn_asks_nothing_more_once_its_time_is_up() {
    let server = Server::new(vec![Answer::Hang]);
    let host = Host::new(Client::builder(&server.url).timeout(Duration::from_secs(1)));
    host.engine.say("wub", "fred", "sister of mine, Anna, baker she is").unwrap();
    assert_eq!((server.requests().len(), host.warnings().len()), (1, 1));
}

#[test]
fn a_host_can_cancel_the_wait_and_other_pairs_do_not_share_it() {
    let server = Server::new(vec![Answer::Hang, stream(GOOD)]);
    let (host, flag) =
        (Host::new(Client::builder(&server.url).timeout(Duration::from_secs(3600))), Arc::new(AtomicBool::new(false)));
    let turn = std::thread::scope(|scope| {
        let waiting = scope.spawn(|| host.engine.speak(&Say::new("wub", "fred", LINE).cancelled_by(flag.clone())));
        server.await_request();
        assert_eq!(host.engine.say("wub", "wilma", LINE).unwrap().reply, GOOD);
        flag.store(true, Ordering::Relaxed);
        waiting.join().unwrap().unwrap()
    });
    assert_eq!((turn.reply, host.warnings()), (symbolic().reply, Vec::new()));
}

#[test]
fn a_field_that_the_server_refuses_is_left_out() {
    let server =
        Server::new(vec![http("400 Bad Request", "", r#"{"error":{"message":"unknown: seed"}}"#), stream(GOOD)]);
    assert_eq!(Host::new(Client::builder(&server.url)).say().reply, GOOD);
    assert_eq!(Vec::from_iter(server.requests().iter().map(|it| it.body["seed"].is_null())), [false, true]);
}

#[test]
fn a_redirect_is_not_followed() {
    let other = Server::new(vec![stream(GOOD)]);
    let location = format!("Location: {}/chat/completions\r\n", other.url);
    let host =
        Host::new(Client::builder(Server::new(vec![http("307 Temporary Redirect", &location, "")]).url).key(KEY));
    assert_ne!(host.say().reply, GOOD);
    assert!(other.requests().is_empty() && host.warnings()[0].contains("redirects are not followed"));
}

#[test]
fn no_key_or_password_is_shown_or_stored() {
    let echo = |secret: &str| http("500 Oops", "", &format!(r#"{{"error":{{"message":"bad key {secret}"}}}}"#));
    let server = Server::new(vec![echo(&KEY[..12]), echo("hunter22"), echo("q-secret")]);
    let clients = [
        Client::builder(&server.url).key(format!("{KEY}\r\n")),
        Client::builder(server.url.replace("//", "//me:hunter22@")),
        Client::builder(format!("{}/?key=q-secret", server.url)),
    ];
    for client in clients {
        let debugged = format!("{client:?}");
        let host = Host::new(client.retries(0));
        host.say();
        let shown = format!("{debugged} {:?} {}", host.warnings(), host.engine.save().unwrap());
        assert!(
            shown.contains("500") && !["sk-01", "hunter22", "q-secret"].iter().any(|it| shown.contains(it)),
            "{shown}"
        );
    }
    let heads: Vec<String> = server.requests().into_iter().map(|request| request.head).collect();
    assert!(heads[0].starts_with("POST /v1/chat/completions ") && heads[0].contains(&format!("Bearer {KEY}\r\n")));
    assert!(heads[1].contains("Basic bWU6aHVudGVyMjI="), "{}", heads[1]);
    assert!(heads[2].starts_with("POST /v1/chat/completions?key=q-secret "));

    for url in
        ["localhost:8080/v1", "ftp://me:hunter22@localhost/v1", "http://me:hunter22/x@localhost/v1", "http://", ""]
    {
        let message = Client::builder(url).build().unwrap_err().message;
        assert!(message.contains("URL must be like") && !message.contains("hunter22"), "{url}");
    }
    assert!(!Client::builder(&server.url).key("sk-01\nx").build().unwrap_err().message.contains("sk-01"));
}
