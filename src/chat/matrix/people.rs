//! Who is in a room, and whom a name means.

use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::{Room, RoomMemberships};

use super::trouble::{Trouble, retrying};
use crate::command::{Directory, quoted};
use crate::model::{Person, Refusal};
use crate::text::spelling::fold;

const MODERATOR: i32 = 50;

/// Those who have joined a room or are invited to it.
pub struct Roster {
    me: String,
    people: Vec<Person>,
    /// The text of a file that came with a command.
    pub file: Option<Result<String, Refusal>>,
}

impl Roster {
    pub async fn of(room: &Room) -> Result<Roster, Trouble> {
        let members = retrying(Trouble::may_pass, || room.members(RoomMemberships::ACTIVE)).await?;
        let people = members
            .iter()
            .map(|member| Person::new(member.user_id().as_str(), member.name()))
            .collect();
        Ok(Roster {
            me: room.own_user_id().to_string(),
            people,
            file: None,
        })
    }

    /// How many there are besides the bot.
    pub fn others(&self) -> usize {
        self.people
            .iter()
            .filter(|person| person.user != self.me)
            .count()
    }

    pub fn is_alone_with(&self, user: &str) -> bool {
        self.others() == 1 && self.people.iter().any(|person| person.user == user)
    }

    /// Someone who has left goes by their ID.
    pub fn by_id(&self, id: &str) -> Person {
        self.people
            .iter()
            .find(|person| person.user == id)
            .cloned()
            .unwrap_or_else(|| Person::new(id, localpart(id)))
    }

    /// By Matrix ID, display name or the ID's first part; exactly, or else in any spelling.
    pub fn find(&self, typed: &str) -> Result<Person, Refusal> {
        let name = typed.trim().trim_end_matches([':', ',']);
        let bare = name.strip_prefix('@').unwrap_or(name);
        let is_id = name.starts_with('@') && name.contains(':');
        let folded = fold(bare);
        let tests: [&dyn Fn(&Person) -> bool; 3] = [
            &|person| {
                person
                    .user
                    .get(1..)
                    .is_some_and(|id| id.eq_ignore_ascii_case(bare))
            },
            // A display name that imitates an ID must not catch what is meant for that ID.
            &|person| {
                !is_id
                    && (person.name == name
                        || person.name == bare
                        || localpart(&person.user) == bare)
            },
            &|person| {
                !is_id
                    && !folded.is_empty()
                    && [&person.name, localpart(&person.user)]
                        .map(fold)
                        .contains(&folded)
            },
        ];
        let matching = |test: &&dyn Fn(&Person) -> bool| {
            self.people
                .iter()
                .filter(|person| test(person))
                .collect::<Vec<_>>()
        };
        match tests
            .iter()
            .map(matching)
            .find(|found| !found.is_empty())
            .unwrap_or_default()[..]
        {
            [] => Err(Refusal::UnknownPerson {
                typed: quoted(name),
            }),
            [person] if person.user == self.me => Ok(Person::computer()),
            [person] => Ok(person.clone()),
            ref several => Err(Refusal::SeveralPeople {
                typed: quoted(name),
                ids: several
                    .iter()
                    .take(5)
                    .map(|person| person.user.clone())
                    .collect(),
            }),
        }
    }
}

impl Directory for Roster {
    fn person(&self, typed: &str) -> Result<Person, Refusal> {
        self.find(typed)
    }

    fn file(&self, _: Option<&str>) -> Result<Option<String>, Refusal> {
        self.file.clone().transpose()
    }
}

fn localpart(id: &str) -> &str {
    id.trim_start_matches('@').split(':').next().unwrap_or(id)
}

/// What people may call the bot.
pub async fn own_names(room: &Room) -> Vec<String> {
    let me = room.own_user_id();
    let shown = room
        .get_member_no_sync(me)
        .await
        .ok()
        .flatten()
        .map(|member| member.name().to_owned());
    [me.to_string()]
        .into_iter()
        .chain(shown)
        .chain([me.localpart().to_owned()])
        .collect()
}

pub async fn is_moderator(room: &Room, user: &str) -> bool {
    let Ok(user) = <&UserId>::try_from(user) else {
        return false;
    };
    // A creator's level, from room version 12 on, is above every number.
    room.power_levels_or_default().await.for_user(user) >= UserPowerLevel::Int(MODERATOR.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_mean_one_person() {
        let people = [
            ("@bot:hs", "Sixtyfour"),
            ("@bob:hs", "Bob van Dyke"),
            ("@a:hs", "Sam"),
            ("@b:hs", "Sam"),
            ("@eve:hs", "@gone:hs"),
        ];
        let roster = Roster {
            me: "@bot:hs".into(),
            people: people.map(|(id, name)| Person::new(id, name)).into(),
            file: None,
        };
        for typed in ["@bob:hs", "BOB:hs", "@bob", "bob van dyke", "Bob van Dyke:"] {
            assert_eq!(roster.find(typed).unwrap().user, "@bob:hs", "{typed}");
        }
        assert!(
            matches!(roster.find("Sam"), Err(Refusal::SeveralPeople { ids, .. }) if ids == ["@a:hs", "@b:hs"])
        );
        assert!(matches!(
            roster.find("@gone:hs"),
            Err(Refusal::UnknownPerson { .. })
        ));
    }
}
