//! People and places.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::*;

stored_as! {
    Person => PersonForm,
    Player => PlayerForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Person")]
struct PersonForm {
    user: String,
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player")]
struct PlayerForm {
    id: PlayerId,
    person: Person,
}

/// Who can read a place is not stored, since that changes as people join it.
#[derive(Serialize, Deserialize)]
struct PlaceForm {
    platform: Platform,
    community: String,
    channel: String,
    thread: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    answers_only: bool,
}

/// Stands for the community of a direct message.
const DIRECT: &str = "@";

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let community = if self.is_direct() {
            DIRECT
        } else {
            &self.community
        };
        let form = PlaceForm {
            platform: self.platform,
            community: community.to_owned(),
            channel: self.channel.clone(),
            thread: self.thread.clone(),
            answers_only: self.reach == Reach::Answering,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Place, D::Error> {
        let form = PlaceForm::deserialize(deserializer)?;
        if form.community == DIRECT {
            return Ok(Place::direct(form.platform, &Person::new(form.channel, "")));
        }
        let reach = if form.answers_only {
            Reach::Answering
        } else {
            Reach::Posting
        };
        let place = Place::new(form.platform, form.community, form.channel);
        Ok(place.in_thread(form.thread).reached_by(reach))
    }
}
