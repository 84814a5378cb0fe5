//! Keeps the OpenAPI description in step with the ops and with what they really take and give.

use std::collections::BTreeSet;

use super::*;

fn document(server: &Server) -> Value {
    server.client(None).request("GET /openapi.json", "", "").unwrap().json()
}

pub fn described_ops(server: &Server) -> BTreeSet<String> {
    let document = document(server);
    document["paths"]
        .as_object()
        .unwrap()
        .keys()
        .filter_map(|path| Some(path.strip_prefix("/v1/")?.to_owned()))
        .collect()
}

fn resolve<'a>(document: &'a Value, item: &'a Value) -> &'a Value {
    item["$ref"].as_str().map_or(item, |path| document.pointer(&path[1..]).unwrap_or_else(|| panic!("no {path}")))
}

/// Stricter than JSON Schema, in that a field must be described.
fn check(document: &Value, schema: &Value, value: &Value, place: &str) {
    let schema = resolve(document, schema);
    let kinds: &[&str] = match value {
        Value::Null => &["null"],
        Value::Bool(_) => &["boolean"],
        Value::Number(number) if number.is_f64() => &["number"],
        Value::Number(_) => &["number", "integer"],
        Value::String(_) => &["string"],
        Value::Array(_) => &["array"],
        Value::Object(_) => &["object"],
    };
    let Some(allowed) = schema.get("type") else { return };
    let allowed = allowed.as_array().map_or(std::slice::from_ref(allowed), Vec::as_slice);
    assert!(allowed.iter().any(|kind| kinds.contains(&kind.as_str().unwrap())), "{place} is {value}, not {allowed:?}");
    value.as_array().into_iter().flatten().for_each(|item| check(document, &schema["items"], item, place));
    if let (Some(fields), Some(described)) = (value.as_object(), schema["properties"].as_object()) {
        for name in schema["required"].as_array().into_iter().flatten() {
            assert!(fields.contains_key(name.as_str().unwrap()), "{place} lacks {name}");
        }
        for (name, value) in fields {
            let schema = described.get(name).unwrap_or_else(|| panic!("src/server/schemas.json lacks {place}.{name}"));
            check(document, schema, value, &format!("{place}.{name}"));
        }
    }
}

fn body<'a>(document: &'a Value, message: &'a Value) -> &'a Value {
    resolve(document, &resolve(document, message)["content"]["application/json"]["schema"])
}

#[test]
fn every_op_is_described_as_it_behaves() {
    let server = plain(&["--game", "inn", "--memory", ":memory:"], FULL);
    let (document, mut tried) = (document(&server), BTreeSet::new());
    let mut call = |token: Option<&str>, op: &str, fields: Value, status: u16| {
        let operation = &document["paths"][format!("/v1/{op}")]["post"];
        check(&document, body(&document, &operation["requestBody"]), &fields, &format!("the request {op}"));
        let reply = server.client(token).post(op, &fields).unwrap();
        assert_eq!(reply.status, status, "{op}: {}", reply.text);
        let schema = body(&document, &operation["responses"][status.to_string()]);
        assert!(schema.is_object(), "{op} has no response {status}");
        check(&document, schema, &reply.json(), op);
        tried.insert(op.to_owned());
        reply.json()
    };
    let requests: Vec<Value> =
        include_str!("requests.jsonl").lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let token = player_token(&server, json!({ "player": "fred", "game": "inn" }));
    for mut fields in requests {
        let op = fields.as_object_mut().unwrap().remove("op").unwrap();
        let op = op.as_str().unwrap();
        call(FULL, op, fields.clone(), 200);
        if fields["game"] == "inn" && ["say", "history", "game", "games"].contains(&op) {
            call(Some(&token), op, fields, 200);
        }
    }
    let saved = call(FULL, "save", json!({}), 200);
    call(FULL, "load", saved, 200);
    call(FULL, "why", with(pair("nobody"), "id", 1), 404);
    call(None, "save", json!({}), 401);

    let unknown = server.client(FULL).post("dance", &json!({})).unwrap().json();
    let served = unknown["error"]["message"].as_str().unwrap().rsplit_once(": ").unwrap().1.split(", ");
    let served: BTreeSet<String> = served.map(str::to_owned).collect();
    assert_eq!(described_ops(&server), served, "src/server/schemas.json is to describe each op");
    assert_eq!(tried, served, "tests/server/requests.jsonl is to try each op");
}

#[test]
fn every_field_of_a_request_is_read() {
    let server = plain(&["--memory", ":memory:"], FULL);
    let (document, mut client) = (document(&server), server.client(FULL));
    for op in described_ops(&server) {
        let schema = body(&document, &document["paths"][format!("/v1/{op}")]["post"]["requestBody"]);
        let fields = schema["properties"].as_object().unwrap();
        let is_needed = |name: &str| {
            ["npc", "player", "text"].contains(&name)
                || schema["required"].as_array().is_some_and(|it| it.contains(&name.into()))
        };
        let least: Value =
            fields.keys().filter(|name| is_needed(name)).map(|name| (name.clone(), name.clone())).collect();
        for (name, _) in fields.iter().filter(|(_, field)| resolve(&document, field).get("type").is_some()) {
            let reply = client.post(&op, &with(least.clone(), name, json!([[0.5]]))).unwrap();
            assert!(reply.status == 400 && reply.text.contains(name), "{op} took a faulty `{name}`: {}", reply.text);
        }
    }
}
