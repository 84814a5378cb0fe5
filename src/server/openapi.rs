//! The OpenAPI description. `schemas.json` has each op's request and response, and what all ops share is added here.

use serde_json::{Map, Value, json};

use super::{ops, player};

const SCHEMAS: &str = "#/components/schemas/";

const REFUSALS: [(&str, &str); 10] = [
    ("400", "The body is not a JSON object, or a field is missing, unknown or faulty"),
    ("401", "The token is missing, wrong or expired"),
    ("403", "The token, origin or host is not allowed this"),
    ("404", "There is no such game, character, fact or turn"),
    ("408", "The body came too slowly"),
    ("409", "The line cannot be undone, since something later has built on it"),
    ("413", "The body, a text or a name is too long"),
    ("429", "The player has too many requests in hand"),
    ("500", "The server failed"),
    ("503", "The server is busy, or cannot use its memory. Try again with the same `retry_key`"),
];

fn content(description: &str, schema: &str) -> Value {
    let schema = json!({ "$ref": format!("{SCHEMAS}{schema}") });
    json!({ "description": description, "content": { "application/json": { "schema": schema } } })
}

pub(super) fn document() -> Value {
    let mut schemas: Map<String, Value> = serde_json::from_str(include_str!("schemas.json")).unwrap_or_default();
    let mut paths = json!({ "/health": { "get": {
        "operationId": "health",
        "summary": "Whether the server is up",
        "security": [],
        "responses": {
            "200": content("It is", "Health"),
            "403": { "$ref": "#/components/responses/403" },
        },
    } } });
    for op in ops::names() {
        let [request, mut response] = ["Request", "Response"].map(|part| crate::language::capitalised(op) + part);
        // Ops that answer alike share a type in a generated client.
        if let Some(shared) = schemas.get(&response).and_then(|schema| schema["$ref"].as_str()?.strip_prefix(SCHEMAS)) {
            let alias = std::mem::replace(&mut response, shared.to_owned());
            schemas.remove(&alias);
        }
        let id = json!({ "description": "Any value, which the response echoes" });
        schemas.get_mut(&response).into_iter().for_each(|schema| schema["properties"]["id"] = id.clone());
        let Some(schema) = schemas.get_mut(&request) else { continue };
        schema["properties"]["id"] = id;
        schema["properties"]["game"] =
            json!({ "type": ["string", "null"], "description": "A name from `games`. Left out, it is the default" });
        let mut operation = json!({
            "operationId": op,
            "summary": schema["description"],
            "description": match player::check_op(op) {
                Ok(()) => "A player's token may call this, and is shown fewer fields.",
                Err(_) => "A player's token may not call this.",
            },
            "requestBody": content("The op's fields", &request),
            "responses": { "200": content("Done", &response) },
        });
        operation["requestBody"]["required"] = schema.get("required").is_some().into();
        for (status, _) in REFUSALS {
            operation["responses"][status] = json!({ "$ref": format!("#/components/responses/{status}") });
        }
        paths[format!("/v1/{op}")] = json!({ "post": operation });
    }
    let refusals = REFUSALS.map(|(status, description)| (status.to_owned(), content(description, "Refusal")));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Listener",
            "version": env!("CARGO_PKG_VERSION"),
            "description": env!("CARGO_PKG_DESCRIPTION"),
            "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
        },
        "security": [{ "token": [] }, {}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "responses": Map::from_iter(refusals),
            "securitySchemes": { "token": {
                "type": "http",
                "scheme": "bearer",
                "description": "The server's LISTENER_TOKEN, if it has one, or a player's token from the op `token`",
            } },
        },
    })
}
