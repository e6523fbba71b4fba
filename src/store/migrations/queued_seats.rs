//! Format 6: the games inside queued messages get seats and an origin.
//!
//! It works on plain JSON, since it must go on writing format 6 whatever the stored forms become.

use serde_json::{Map, Value, json};

use crate::store::columns::Json;
use crate::store::{Result, Tx};

pub fn seat_queued_games(tx: &Tx) -> Result<()> {
    // A job that cannot be read stays, and is set aside when its turn comes.
    let sql = "SELECT id, errand FROM outbox WHERE json_valid(errand)";
    let jobs: Vec<(i64, Json<Value>)> = tx.readable(sql, (), |row| row.try_into())?;
    for (id, Json(mut job)) in jobs {
        seat_games_in(&mut job);
        tx.run("UPDATE outbox SET errand = ? WHERE id = ?", (Json(job), id))?;
    }
    Ok(())
}

fn seat_games_in(value: &mut Value) {
    match value {
        Value::Object(game) if game.contains_key("to_move") => seat(game),
        Value::Object(listing) if listing.contains_key("others") => name_others(listing),
        Value::Object(fields) => fields.values_mut().for_each(seat_games_in),
        Value::Array(items) => items.iter_mut().for_each(seat_games_in),
        _ => {}
    }
}

fn seat(game: &mut Map<String, Value>) {
    let old = Value::Object(game.clone());
    for field in ["players", "place", "hold", "level", "rematch_of"] {
        game.remove(field);
    }
    let seats =
        [("white", &old["players"][0]), ("black", &old["players"][1])].map(|(side, player)| {
            json!({
                "occupant": occupant(&old, player),
                "place": old["place"],
                "hold": hold(&old, side),
            })
        });
    game.insert("seats".to_owned(), json!(seats));
    game.insert("origin".to_owned(), origin(&old));
}

/// The computer is no player, so a listing holds each of its others as a person.
fn name_others(listing: &mut Map<String, Value>) {
    for other in listing["others"].as_array_mut().into_iter().flatten() {
        *other = other["person"].clone();
    }
}

fn occupant(game: &Value, player: &Value) -> Value {
    if player["person"]["user"] == "COMPUTER" {
        json!({"computer": game["level"]})
    } else {
        json!({"person": player})
    }
}

fn hold(game: &Value, side: &str) -> Option<&'static str> {
    let hold = &game["hold"];
    if hold == "lost" {
        Some("lost")
    } else if hold["awaits"] == side {
        Some("awaits")
    } else if hold == "unseen" && game["to_move"] == side {
        Some("unseen")
    } else {
        None
    }
}

fn origin(game: &Value) -> Value {
    if game["outcome"]["cause"] == "imported" {
        json!("import")
    } else if !game["rematch_of"].is_null() {
        json!({"rematch": game["rematch_of"]})
    } else if !game["level"].is_null() {
        json!("practice")
    } else {
        json!("challenge")
    }
}
