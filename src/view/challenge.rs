use serde_json::json;

use super::{Message, Style, Text, Words, clock};
use crate::command::Tap;
use crate::model::{Challenge, Closing};

pub fn issued(words: Words, challenge: &Challenge) -> Message {
    let Challenge {
        id,
        kind,
        host,
        host_side,
        rated,
        ..
    } = challenge;
    let guest = challenge.guest.as_ref().map(|guest| guest.person.clone());
    let key = match guest {
        None => "challenge-open",
        Some(_) if challenge.rematch_of.is_some() => "challenge-rematch",
        Some(_) => "challenge-personal",
    };
    let variables = json!({
        "id": id, "kind": kind, "host": host.person, "guest": guest.as_ref().map(Text::mention),
        "side": host_side, "rated": rated, "open": guest.is_none(),
        "pace": clock::pace(words, challenge.pace), "moves": challenge.opening.moves.len(),
    });
    let pitch = if challenge.rematch_of.is_none() {
        words.get(&format!("pitch-{}", kind.id()))
    } else {
        Text::default()
    };
    let [opening, terms, how] =
        [key, "challenge-terms", "challenge-how"].map(|key| words.say(key, variables.clone()));

    let mut buttons = vec![words.button("accept", Tap::Accept(*id), Style::Main)];
    buttons.extend(
        guest
            .iter()
            .map(|_| words.button("decline", Tap::Decline(*id), Style::Plain)),
    );
    buttons.push(words.button("cancel", Tap::Cancel(*id), Style::Plain));
    buttons.push(words.button("rules", Tap::Rules(*kind), Style::Plain));
    Message {
        text: Text::lines([opening, pitch, terms, how]),
        pings: Vec::from_iter(guest),
        buttons,
        ..Message::default()
    }
}

pub fn closed(words: Words, challenge: &Challenge, why: Closing) -> Message {
    let guest = challenge.guest.as_ref().map(|guest| &guest.person);
    let variables = json!({"id": challenge.id, "kind": challenge.kind, "host": challenge.host.person, "guest": guest, "why": why});
    words.say("challenge-closed", variables).into()
}
