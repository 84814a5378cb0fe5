//! The full token, origins and hosts.

use super::*;

#[test]
fn ops_need_the_token() {
    let server = plain(&[], Some("open sesame, I say\n"));
    for token in [None, Some(""), Some("open"), Some("open sesame, I say!"), Some("OPEN SESAME, I SAY")] {
        for op in ["say", "games", "dance"] {
            let reply = server.client(token).post(op, &line("fred", "hi"));
            assert_eq!(reply.as_ref().unwrap().headers["www-authenticate"], "Bearer");
            assert_eq!(refused(reply), "401 unauthorized");
        }
    }
    assert_eq!(server.client(FULL).call("history", pair("fred"))["turns"], json!([]));
}

#[test]
fn a_server_that_strangers_could_use_does_not_start() {
    for arguments in [["--host", "0.0.0.0"], ["--host", "::"], ["--allow-origin", "*"], ["--allow-host", "*"]] {
        assert!(complaint(&arguments, None, 1).contains("set LISTENER_TOKEN"));
    }
    assert!(complaint(&[], Some(" "), 1).contains("LISTENER_TOKEN is set but empty"));
    for short in ["x", "fifteen letters"] {
        assert!(complaint(&[], Some(short), 1).contains("at least 16 characters"));
    }
    assert!(complaint(&[], Some("sésame"), 1).contains("ASCII"));
    assert!(complaint(&["--allow-origin", "game.example"], None, 2).contains("such as https://"));
    assert!(complaint(&["--allow-host", "https://game.example"], None, 2).contains("such as game.example.com"));
}

#[test]
fn a_port_that_is_taken_is_named() {
    let server = plain(&[], None);
    let mut second = std::process::Command::new(env!("CARGO_BIN_EXE_listener"));
    second.args([
        "serve",
        "--game",
        "plain",
        "--memory",
        ":memory:",
        "--port",
        server.address.rsplit(':').next().unwrap(),
    ]);
    let output = second.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("cannot listen on {}", server.address)));
}

#[test]
fn only_the_servers_own_and_allowed_origins_may_call() {
    let server = plain(&["--allow-origin", "HTTPS://Game.example:443/"], None);
    let from = |origin: &str, request: &str| {
        server.client(None).request(request, &format!("Origin: {origin}\r\n"), line("fred", origin).to_string())
    };
    for origin in [
        "https://other.example",
        "null",
        "http://game.example",
        "https://game.example.other.example",
        "http://127.0.0.1:1",
    ] {
        for request in ["POST /v1/say", "OPTIONS /v1/say"] {
            let reply = from(origin, request);
            assert!(!reply.as_ref().unwrap().headers.contains_key("access-control-allow-origin"));
            assert_eq!(refused(reply), "403 forbidden");
        }
    }
    let (own, allowed) = (format!("http://{}", server.address), "https://game.example");
    assert_eq!(from(&own, "POST /v1/say").unwrap().status, 200);
    let preflight = from(allowed, "OPTIONS /v1/say").unwrap();
    assert!(preflight.headers["access-control-allow-headers"].contains("Authorization"));
    for (reply, status) in
        [(Ok(preflight), 204), (from(allowed, "POST /v1/say"), 200), (from(allowed, "POST /v1/set"), 400)]
    {
        let reply = reply.unwrap();
        assert_eq!((reply.status, reply.headers["access-control-allow-origin"].as_str()), (status, allowed));
    }
    assert_eq!(each(&server.client(None).call("history", pair("fred"))["turns"], "text"), [&own, allowed]);
}

#[test]
fn a_foreign_host_is_refused_unless_it_is_allowed() {
    let server = plain(&["--allow-host", "Game.example"], None);
    let status = |host: &str| {
        let mut client = server.client(None);
        client.headers = format!("Host: {host}\r\nOrigin: http://{host}\r\n");
        client.request("POST /v1/save", "", "").unwrap().status
    };
    for host in ["localhost", "LOCALHOST:80", "[::1]:5478", "127.0.0.1", "game.example:8443", "game.example."] {
        assert_eq!(status(host), 200, "{host}");
    }
    for host in
        ["other.example", "localhost.other.example", "127.0.0.1.example", "other.example@localhost", "192.0.2.1", ""]
    {
        assert_eq!(status(host), 403, "{host}");
    }
}
