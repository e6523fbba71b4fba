//! What an event could mean to the bot, as far as the event alone tells.

use serde_json::Value;

use super::markup;

#[derive(Debug, PartialEq)]
pub struct Heard {
    pub id: String,
    pub sender: String,
    /// The root of the thread that it is in.
    pub thread: Option<String>,
    /// Its sender changed it before the bot read it.
    pub is_edited: bool,
    pub what: What,
}

#[derive(Debug, PartialEq)]
pub enum What {
    /// Text, with each pill replaced by its Matrix ID.
    Words {
        text: String,
        reply_to: Option<String>,
        file: Option<Value>,
    },
    /// A thumb or a tick on a message: up, or down.
    Verdict {
        on: String,
        agrees: bool,
    },
    /// The event, whose key has not come.
    Sealed(Value),
    Edit {
        of: String,
    },
    OwnInvitation,
    OwnJoin,
    OwnDeparture,
    Departure,
    Upgrade,
}

impl Heard {
    /// `None` for all that the bot never acts on: notices, redactions and its own messages among them.
    pub fn read(event: &Value, me: &str) -> Option<Heard> {
        let (content, sender) = (&event["content"], event["sender"].as_str()?);
        let relation = &content["m.relates_to"];
        let related = |kind: &str| {
            relation["event_id"]
                .as_str()
                .filter(|_| relation["rel_type"] == kind)
                .map(str::to_owned)
        };
        let what = match event["type"].as_str()? {
            "m.room.member" => match content["membership"].as_str()? {
                "join"
                    if event["state_key"] == me
                        && event["unsigned"]["prev_content"]["membership"] != "join" =>
                {
                    What::OwnJoin
                }
                "invite" if event["state_key"] == me => What::OwnInvitation,
                "leave" | "ban" if event["state_key"] == me => What::OwnDeparture,
                "leave" | "ban" => What::Departure,
                _ => return None,
            },
            "m.room.tombstone" => What::Upgrade,
            _ if sender == me => return None,
            _ if relation["rel_type"] == "m.replace" => What::Edit {
                of: related("m.replace")?,
            },
            "m.room.encrypted" if content.get("ciphertext").is_some() => {
                What::Sealed(event.clone())
            }
            "m.reaction" => What::Verdict {
                on: related("m.annotation")?,
                agrees: agrees(relation["key"].as_str()?)?,
            },
            "m.room.message" if content["msgtype"] == "m.text" || has_caption(content) => {
                let quoted = relation["m.in_reply_to"]["event_id"].as_str();
                // In a thread, every message names the one before it, as a fallback for clients without threads.
                let reply_to = quoted
                    .filter(|_| relation["is_falling_back"] != true)
                    .map(str::to_owned);
                What::Words {
                    text: text(content, quoted.is_some())?,
                    reply_to,
                    file: has_caption(content).then(|| content.clone()),
                }
            }
            _ => return None,
        };
        let (id, thread) = (event["event_id"].as_str()?.to_owned(), related("m.thread"));
        let is_edited = event["unsigned"]["m.relations"]["m.replace"]["sender"] == sender;
        Some(Heard {
            id,
            sender: sender.to_owned(),
            thread,
            is_edited,
            what,
        })
    }
}

fn has_caption(content: &Value) -> bool {
    content["msgtype"] == "m.file"
        && content["filename"].is_string()
        && content["filename"] != content["body"]
}

/// By the first character, so that skin tones and variation selectors make no difference.
fn agrees(key: &str) -> Option<bool> {
    match key.chars().next()? {
        '👍' | '✅' | '✔' | '☑' | '🤝' | '👌' => Some(true),
        '👎' | '❌' | '❎' | '✖' | '🚫' => Some(false),
        _ => None,
    }
}

fn text(content: &Value, is_reply: bool) -> Option<String> {
    let html = content["formatted_body"]
        .as_str()
        .filter(|_| content["format"] == "org.matrix.custom.html");
    if let Some(text) = html.and_then(markup::with_pills_as_ids) {
        return Some(text.trim().to_owned());
    }
    let lines = content["body"]
        .as_str()?
        .lines()
        .skip_while(|line| is_reply && line.starts_with('>'));
    Some(lines.collect::<Vec<_>>().join("\n").trim().to_owned())
}

/// The command in a message, without its `!`, and whether the bot was addressed by one of its `names`.
pub fn command_line<'a>(text: &'a str, names: &[String]) -> Option<(&'a str, bool)> {
    let after_name = |name: &String| {
        let bare = text.strip_prefix('@').filter(|_| !name.starts_with('@'));
        let (start, rest) = bare.unwrap_or(text).split_at_checked(name.len())?;
        // A name alone could begin any sentence, so it needs an @ or a colon.
        let is_address = rest.starts_with([':', ','])
            && rest[1..].chars().next().is_none_or(char::is_whitespace)
            || text.starts_with('@') && rest.chars().next().is_none_or(char::is_whitespace);
        (start.to_lowercase() == name.to_lowercase() && is_address)
            .then(|| rest.trim_start_matches([':', ',']).trim())
    };
    match names.iter().find_map(after_name) {
        Some(rest) => Some((rest.trim_start_matches(['!', '！', '/']), true)),
        None => text.strip_prefix(['!', '！']).map(|line| (line, false)),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(kind: &str, content: Value) -> Option<What> {
        let event =
            json!({"type": kind, "event_id": "$e", "sender": "@ann:hs", "content": content});
        Heard::read(&event, "@bot:hs").map(|heard| heard.what)
    }

    fn words(text: &str, reply_to: Option<&str>) -> Option<What> {
        Some(What::Words {
            text: text.into(),
            reply_to: reply_to.map(Into::into),
            file: None,
        })
    }

    #[test]
    fn notices_edits_and_redacted_events_hold_no_words() {
        let edit = json!({"msgtype": "m.text", "body": "!resign", "m.relates_to": {"rel_type": "m.replace", "event_id": "$1"}});
        assert_eq!(
            read("m.room.message", edit),
            Some(What::Edit { of: "$1".into() })
        );
        assert_eq!(
            read(
                "m.room.message",
                json!({"msgtype": "m.notice", "body": "!resign"})
            ),
            None
        );
        assert_eq!(
            [
                read("m.room.message", json!({})),
                read("m.room.encrypted", json!({}))
            ],
            [None, None]
        );
    }

    #[test]
    fn a_reply_loses_its_quotation() {
        let relation = json!({"m.in_reply_to": {"event_id": "$board"}});
        let reply = json!({"msgtype": "m.text", "body": "> <@bot:hs> Byte\n> !resign\n\nc3-d4", "m.relates_to": relation});
        assert_eq!(
            read("m.room.message", reply),
            words("c3-d4", Some("$board"))
        );
    }

    #[test]
    fn a_pill_becomes_its_id() {
        let html = "<mx-reply><a href=\"https://matrix.to/#/@x:hs\">x</a></mx-reply>\
                    !challenge byte <a href='https://matrix.to/#/%40bob%3Ahs?via=hs'>white &amp; <b>co</b></a>";
        let content = json!({"msgtype": "m.text", "body": "!challenge byte white & co",
                             "format": "org.matrix.custom.html", "formatted_body": html});
        assert_eq!(
            read("m.room.message", content),
            words("!challenge byte @bob:hs", None)
        );
    }

    #[test]
    fn the_bot_is_addressed_as_people_write() {
        let names = ["@bot:hs", "Sixtyfour", "bot"].map(String::from);
        for text in [
            "@bot:hs: board",
            "@bot:hs board",
            "sixtyfour: !board",
            "Sixtyfour, /board",
            "@Bot board",
        ] {
            assert_eq!(command_line(text, &names), Some(("board", true)), "{text}");
        }
        assert_eq!(command_line("!board", &names), Some(("board", false)));
        for text in [
            "Sixtyfour board games are fun",
            "@bot:hs2 board",
            "bother: board",
            "żżżż",
        ] {
            assert_eq!(command_line(text, &names), None, "{text}");
        }
    }
}
