//! Checks requests against Discord's OpenAPI description, if `DISCORD_OPENAPI` names a copy.
//!
//! The description is not part of the project, so without the variable requests are checked only
//! against `limits.rs`. The ignored test below says so in every run, and fails if it is asked for.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Map, Value, json};

static DESCRIPTION: LazyLock<Option<Value>> = LazyLock::new(|| {
    let path = std::env::var_os("DISCORD_OPENAPI")?;
    Some(load(Path::new(&path)))
});

/// By method and path template. Compiling one takes long.
static VALIDATORS: LazyLock<Mutex<HashMap<String, Validator>>> = LazyLock::new(Mutex::default);

fn load(path: &Path) -> Value {
    let fail = |why: String| -> ! { panic!("DISCORD_OPENAPI names {}: {why}", path.display()) };
    let bytes = std::fs::read(path).unwrap_or_else(|error| fail(error.to_string()));
    let description: Value =
        serde_json::from_slice(&bytes).unwrap_or_else(|error| fail(error.to_string()));
    if !description["paths"].is_object() {
        fail("it is no OpenAPI description".to_owned());
    }
    description
}

/// `target` is a path with its query.
pub fn check(method: &str, target: &str, body: &Value) -> Result<(), String> {
    let Some(description) = &*DESCRIPTION else {
        return Ok(());
    };
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let template = template_for(description, path).ok_or(format!("{path} is not in the API"))?;
    let operation = description["paths"][template]
        .get(method.to_lowercase())
        .ok_or(format!("{method} {path} is not in the API"))?;
    for (name, _) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        let mut declared = operation["parameters"].as_array().into_iter().flatten();
        if !declared.any(|parameter| parameter["name"] == name) {
            return Err(format!("{path} has no parameter {name}"));
        }
    }
    let Some(schema) = operation.pointer("/requestBody/content/application~1json/schema") else {
        return Ok(());
    };
    let mut validators = VALIDATORS.lock().unwrap();
    let validator = validators
        .entry(format!("{method} {template}"))
        .or_insert_with(|| compile(description, schema));
    validator
        .validate(body)
        .map_err(|error| format!("{method} {path} at {}: {error}", error.instance_path))
}

/// The template, such as `/channels/{channel_id}`, that fits the path with the fewest variables.
fn template_for<'a>(description: &'a Value, path: &str) -> Option<&'a String> {
    let parts: Vec<&str> = path.split('/').collect();
    let fits = |template: &&String| {
        let wanted: Vec<&str> = template.split('/').collect();
        let agrees = |(wanted, part): (&&str, &&str)| wanted == part || wanted.starts_with('{');
        wanted.len() == parts.len() && wanted.iter().zip(&parts).all(agrees)
    };
    let fitting = description["paths"].as_object()?.keys().filter(fits);
    fitting.min_by_key(|template| template.matches('{').count())
}

fn compile(description: &Value, schema: &Value) -> Validator {
    let mut used = Map::new();
    gather(schema, &description["components"]["schemas"], &mut used);
    let whole = json!({"allOf": [schema], "components": {"schemas": used}});
    jsonschema::validator_for(&whole).unwrap()
}

/// Collects only the schemas that this one refers to, as compiling all of them takes long.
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
#[ignore = "needs Discord's OpenAPI description, named by DISCORD_OPENAPI; without it no request is checked against it"]
fn the_description_refuses_a_wrong_request() {
    assert!(DESCRIPTION.is_some(), "DISCORD_OPENAPI is not set");
    let post = |path, body| check("POST", path, &body);
    let messages = "/channels/1/messages";
    assert_eq!(post(messages, json!({"content": "x"})), Ok(()));
    assert!(post(messages, json!({"content": 5})).is_err());
    assert!(post("/channels/1/nothing", Value::Null).is_err());
    assert!(check("GET", "/channels/1/messages?nothing=1", &Value::Null).is_err());
}

#[test]
#[should_panic(expected = "DISCORD_OPENAPI names")]
fn a_description_that_is_named_but_absent_is_a_failure() {
    let empty_folder = tempfile::tempdir().unwrap();
    load(&empty_folder.path().join("openapi.json"));
}
