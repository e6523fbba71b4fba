//! Checks requests against Discord's OpenAPI description, where a copy lies beside the project.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Map, Value, json};

static DESCRIPTION: LazyLock<Option<Value>> = LazyLock::new(|| {
    let required = std::env::var("DISCORD_OPENAPI").ok();
    let usual = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/discord/openapi.json"
    );
    match std::fs::read(required.as_deref().unwrap_or(usual)) {
        Ok(bytes) => Some(serde_json::from_slice(&bytes).unwrap()),
        Err(error) => required.map(|path| panic!("DISCORD_OPENAPI names {path}: {error}")),
    }
});

pub fn check(method: &str, target: &str, body: &Value) -> Result<(), String> {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);
    let Some(description) = &*DESCRIPTION else {
        return Ok(());
    };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let fits = |template: &&String| {
        template.split('/').count() == path.split('/').count()
            && template
                .split('/')
                .zip(path.split('/'))
                .all(|(wanted, part)| wanted == part || wanted.starts_with('{'))
    };
    let template = description["paths"]
        .as_object()
        .unwrap()
        .keys()
        .filter(fits)
        .min_by_key(|template| template.matches('{').count());
    let template = template.ok_or(format!("{path} is not in the API"))?;
    let operation = description["paths"][template]
        .get(method.to_lowercase())
        .ok_or(format!("{method} {path} is not in the API"))?;
    for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let mut declared = operation["parameters"].as_array().into_iter().flatten();
        declared
            .find(|parameter| parameter["name"] == name)
            .ok_or(format!("{path} has no parameter {name}"))?;
    }
    let Some(schema) = operation.pointer("/requestBody/content/application~1json/schema") else {
        return Ok(());
    };
    let mut validators = VALIDATORS.lock().unwrap();
    let validator = validators
        .entry(format!("{method} {template}"))
        .or_insert_with(|| {
            let mut used = Map::new();
            gather(schema, &description["components"]["schemas"], &mut used);
            jsonschema::validator_for(&json!({"allOf": [schema], "components": {"schemas": used}}))
                .unwrap()
        });
    validator
        .validate(body)
        .map_err(|error| format!("{method} {path} at {}: {error}", error.instance_path))
}

/// Only the schemas that one refers to, as compiling all of them takes long.
fn gather(schema: &Value, all: &Value, used: &mut Map<String, Value>) {
    match schema {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/components/schemas/")
                && used.insert(name.to_owned(), all[name].clone()).is_none()
            {
                gather(&all[name], all, used);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| gather(item, all, used)),
        Value::Object(fields) => fields.values().for_each(|field| gather(field, all, used)),
        _ => {}
    }
}

#[test]
fn the_description_refuses_a_wrong_request() {
    let has_description = DESCRIPTION.is_some();
    assert_eq!(
        check("POST", "/channels/1/messages", &json!({"content": "x"})),
        Ok(())
    );
    assert_eq!(
        check("POST", "/channels/1/messages", &json!({"content": 5})).is_err(),
        has_description
    );
    assert_eq!(
        check("POST", "/channels/1/nothing", &Value::Null).is_err(),
        has_description
    );
}
