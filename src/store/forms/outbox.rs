//! The jobs of the outbox, and the choices that their messages offer.

use serde::{Deserialize, Serialize};

use crate::model::*;

stored_as! {
    OutboxJob => OutboxJobForm,
    Notice => NoticeForm,
    Choice => ChoiceForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "OutboxJob", rename_all = "kebab-case")]
enum OutboxJobForm {
    Say(Box<Notice>),
    Retire {
        place: Place,
        message: String,
        #[serde(default)]
        delete: bool,
    },
    OpenThread {
        place: Place,
        name: String,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Notice")]
struct NoticeForm {
    place: Place,
    language: Language,
    event: Event,
    reply_to: Option<String>,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    piece_set: PieceSet,
    #[serde(default)]
    zone: Zone,
    #[serde(default)]
    fallback: Option<Place>,
    #[serde(default)]
    asker: Option<String>,
    #[serde(default)]
    reader: Option<PlayerId>,
    #[serde(default)]
    about: Option<GameId>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Choice")]
struct ChoiceForm {
    mark: String,
    button: String,
}
