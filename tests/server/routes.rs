//! Ops, refusals and the page.

use listener::{Engine, Settings};

use super::*;

#[test]
fn an_op_answers_as_it_does_in_process() {
    let (server, engine) = (plain(&[], None), Engine::open(&Settings::new().game("plain")).unwrap());
    let mut client = server.client(None);
    for (op, fields) in [
        ("say", line("fred", "Bill Gates authors software. Bill Gates is rich.")),
        ("end", with(pair("fred"), "id", json!([1, "a"]))),
        ("say", line("fred", "Richard Stallman writes software.")),
        ("why", pair("fred")),
        ("say", with(line("fred", " "), "id", 7)),
        ("history", pair("fred")),
    ] {
        let expected: Value =
            serde_json::from_str(&engine.respond(with(fields.clone(), "op", op).to_string())).unwrap();
        assert_eq!(client.post(op, &fields).unwrap().json(), expected);
    }
}

#[test]
fn a_body_cannot_change_the_op() {
    let server = plain(&[], None);
    let mut client = server.client(None);
    client.call("say", line("fred", "I like dogs."));
    client.call("history", with(pair("fred"), "op", "forget"));
    assert_eq!(each(&client.call("history", pair("fred"))["turns"], "text"), ["I like dogs."]);
}

#[test]
fn a_body_may_be_empty_chunked_or_of_any_content_type() {
    let server = plain(&[], None);
    let mut client = server.client(None);
    assert_eq!(client.request("POST /v1/game", "", "").unwrap().json()["name"], "plain");
    let form = "Content-Type: application/x-www-form-urlencoded\r\n";
    assert_eq!(
        client.request("POST /v1/parse?x=1", form, "\u{feff}{\"text\": \"hi\"}\r\n").unwrap().json()["act"],
        "greeting"
    );
    let chunks = "8\r\n{\"text\":\r\n6\r\n\"bye\"}\r\n0\r\n\r\n";
    client
        .send(format!("POST /v1/parse HTTP/1.1\r\n{}Transfer-Encoding: chunked\r\n\r\n{chunks}", client.headers))
        .unwrap();
    assert_eq!(client.receive().unwrap().json()["act"], "goodbye");
}

#[test]
fn every_refusal_has_a_fitting_status_and_the_protocols_shape() {
    let server = plain(&[], None);
    let (late, long) =
        (with(line("fred", "hi"), "time", "noon").to_string(), line("fred", &"a".repeat(16_001)).to_string());
    let (deep, blank, silent) = ("[".repeat(100_000), line("fred", "").to_string(), pair("fred").to_string());
    for (request, body, expected) in [
        ("POST /v1/say", &b"{"[..], "400 bad_request"),
        ("POST /v1/say", b"[]", "400 bad_request"),
        ("POST /v1/say", b"{\"text\": \"\xff\"}", "400 bad_request"),
        ("POST /v1/say", b"", "400 bad_request"),
        ("POST /v1/say", deep.as_bytes(), "400 bad_request"),
        ("POST /v1/say", blank.as_bytes(), "400 empty_text"),
        ("POST /v1/say", late.as_bytes(), "400 bad_time"),
        ("POST /v1/say", long.as_bytes(), "413 too_long"),
        ("POST /v1/load", b"{\"snapshot\": \"x\"}", "400 bad_snapshot"),
        ("POST /v1/why", silent.as_bytes(), "404 not_found"),
        ("POST /v1/token", silent.as_bytes(), "403 forbidden"),
        ("POST /v1/dance", b"{}", "404 unknown_op"),
        ("POST /v1/", b"{}", "404 unknown_op"),
        ("GET /../Cargo.toml", b"", "404 not_found"),
        ("GET /v1/save", b"", "405 method_not_allowed"),
        ("POST /health", b"", "405 method_not_allowed"),
    ] {
        assert_eq!(refused(server.client(None).request(request, "", body)), expected, "{request}");
    }
    let mut client = server.client(None);
    assert_eq!(client.request("GET /v1/save", "", "").unwrap().headers["allow"], "POST");
    assert_eq!(client.call("history", pair("fred"))["turns"], json!([]));
}

#[test]
fn the_page_and_the_health_check_need_no_token() {
    let server = plain(&[], FULL);
    let mut client = server.client(None);
    assert_eq!(client.request("GET /health", "", "").unwrap().json()["status"], "ok");
    let page = client.request("GET /", "", "").unwrap();
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    assert!(page.headers["content-security-policy"].starts_with("default-src 'self';"));
    assert!(!page.headers["content-security-policy"].contains("unsafe"));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/page")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        if !name.starts_with('.') {
            let served = client.request(&format!("GET /{name}"), "", "").unwrap();
            assert_eq!(served.text, std::fs::read_to_string(file.path()).unwrap());
            assert_ne!(served.headers["content-type"], "application/octet-stream", "{name}");
        }
    }
}
